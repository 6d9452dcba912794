//! One game with its save. Every command passes through here, so each decision is saved before it
//! is shown, and the game's ending is recorded once.

use crate::play::{SeatId, Stage};
use crate::store::data::Trouble;
use crate::store::saves::{Save, Stored, Unavailable};
use crate::ui::host::Host;

pub struct LiveGame<G: Stored> {
    play: G,
    /// None while there is nothing to come back to.
    save: Option<Save>,
    events: Vec<G::Event>,
    /// The next game of a match, saved as soon as this one ended.
    sequel: Option<(G, Save)>,
}

impl<G: Stored + Default> LiveGame<G> {
    /// The latest unfinished game, or else an untouched one. A game that ended without its result
    /// being written is recorded now.
    pub(super) fn load(host: &mut Host, troubles: &mut Vec<Trouble>) -> Self {
        let mut unfinished = None;
        for (save, play) in Save::find::<G>(&host.data, troubles) {
            let mut found = Self { play, save: Some(save), events: Vec::new(), sequel: None };
            if found.play.stage() != Stage::Over {
                unfinished.get_or_insert(found);
            } else if found.claim(host).is_ok() {
                found.release(host);
            } else if found.sequel.is_some() {
                found.release(host);
                unfinished.get_or_insert(found);
            }
        }
        unfinished.unwrap_or_else(Self::untouched)
    }

    fn untouched() -> Self {
        Self { play: G::default(), save: None, events: Vec::new(), sequel: None }
    }

    pub(super) fn start(&mut self, play: G, host: &mut Host) {
        *self = Self { play, save: None, events: Vec::new(), sequel: None };
        self.store(host);
    }
}

impl<G: Stored> LiveGame<G> {
    pub const fn play(&self) -> &G {
        &self.play
    }

    /// For what is no command, and is not saved at once: the dice and the passing of time.
    pub(super) const fn play_mut(&mut self) -> &mut G {
        &mut self.play
    }

    pub fn send(
        &mut self,
        seat: SeatId,
        command: G::Command,
        host: &mut Host,
    ) -> Result<(), G::Refusal> {
        self.events.push(self.play.apply(seat, command)?);
        self.store(host);
        Ok(())
    }

    /// Saves what has changed without a command.
    pub(super) fn checkpoint(&mut self, host: &mut Host) {
        if self.play.stage() == Stage::Unfinished {
            self.store(host);
        }
    }

    pub(super) fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    fn move_on_to_sequel(&mut self) {
        if let Some((play, save)) = self.sequel.take() {
            self.play = play;
            self.save = Some(save);
        }
    }

    fn store(&mut self, host: &mut Host) {
        let stage = self.play.stage();
        if stage == Stage::Untouched {
            return;
        }
        let mut save = self.save.take().unwrap_or_else(|| Save::new(&host.data, G::KIND));
        host.write(save.update(&self.play));
        if stage == Stage::Over {
            host.write(save.close(self.play.result(), host.wall_clock));
            self.sequel = self.play.sequel().map(|next| {
                let mut save = Save::new(&host.data, G::KIND);
                host.write(save.update(&next));
                (next, save)
            });
        } else {
            self.save = Some(save);
        }
    }
}

/// What can be done with a game of any kind.
pub(super) trait AnyGame {
    fn is_unfinished(&self) -> bool;

    /// Keeps other arcades from the game, and catches up with what they have played.
    fn claim(&mut self, host: &mut Host) -> Result<(), Unavailable>;

    fn release(&mut self, host: &mut Host);

    /// Gives up a claimed game without a result.
    fn discard(&mut self, host: &mut Host);
}

impl<G: Stored + Default> AnyGame for LiveGame<G> {
    fn is_unfinished(&self) -> bool {
        self.save.is_some()
    }

    fn claim(&mut self, host: &mut Host) -> Result<(), Unavailable> {
        self.move_on_to_sequel();
        match self.save.as_mut().ok_or(Unavailable::Gone)?.claim() {
            Ok(None) => {}
            Ok(Some(later)) => self.play = later,
            Err(Unavailable::Busy) => return Err(Unavailable::Busy),
            Err(lost) => {
                *self = Self::untouched();
                return Err(lost);
            }
        }
        if self.play.stage() == Stage::Over {
            self.store(host);
            return Err(Unavailable::Gone);
        }
        Ok(())
    }

    fn release(&mut self, host: &mut Host) {
        self.move_on_to_sequel();
        if let Some(save) = &self.save {
            host.write(save.release());
        }
    }

    fn discard(&mut self, host: &mut Host) {
        if let Some(save) = self.save.take() {
            host.write(save.close(None, host.wall_clock));
        }
    }
}
