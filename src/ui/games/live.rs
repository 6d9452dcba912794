//! One game with its save. Every command passes through here, so each decision is saved before it
//! is shown, and the game's ending is recorded once.

use jiff::Timestamp;

use crate::play::party::Listen;
use crate::play::{SeatId, Seated, Stage};
use crate::store::data::{DataDir, Trouble};
use crate::store::disk::Write;
use crate::store::saves::{Save, Stored, Unavailable};

pub struct LiveGame<G: Stored> {
    play: G,
    /// None while there is nothing to come back to.
    save: Option<Save>,
    events: Vec<G::Event>,
    /// The next game of a match, saved as soon as this one ended.
    sequel: Option<(G, Save)>,
    /// Where the game's guests are invited, if it is hosted.
    listen: Option<Listen>,
    data: DataDir,
    wall_clock: Timestamp,
    /// What the disk has yet to be told.
    writes: Vec<Write>,
}

impl<G: Stored + Default> LiveGame<G> {
    /// The latest unfinished game, or else an untouched one. A game that ended without its result
    /// being written is recorded now.
    pub(super) fn load(data: &DataDir, wall_clock: Timestamp, troubles: &mut Vec<Trouble>) -> Self {
        let mut writes = Vec::new();
        let mut unfinished = None;
        for (save, play) in Save::find::<G>(data, troubles) {
            let mut found = Self {
                play,
                listen: save.listen,
                save: Some(save),
                ..Self::untouched(data, wall_clock)
            };
            let mut is_unfinished = found.play.stage() != Stage::Over;
            if !is_unfinished {
                let is_claimed = found.claim().is_ok();
                is_unfinished = !is_claimed && found.sequel.is_some();
                if is_claimed || is_unfinished {
                    found.release();
                }
            }
            writes.append(&mut found.writes);
            unfinished = unfinished.or(is_unfinished.then_some(found));
        }
        Self { writes, ..unfinished.unwrap_or_else(|| Self::untouched(data, wall_clock)) }
    }

    fn untouched(data: &DataDir, wall_clock: Timestamp) -> Self {
        Self {
            play: G::default(),
            save: None,
            events: Vec::new(),
            sequel: None,
            listen: None,
            data: data.clone(),
            wall_clock,
            writes: Vec::new(),
        }
    }

    pub(super) fn start(&mut self, play: G, listen: Option<Listen>) {
        let writes = std::mem::take(&mut self.writes);
        *self = Self { play, listen, writes, ..Self::untouched(&self.data, self.wall_clock) };
        self.store();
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

    pub(super) fn send(&mut self, seat: SeatId, command: G::Command) -> Result<(), G::Refusal> {
        self.events.push(self.play.apply(seat, command)?);
        self.store();
        Ok(())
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

    fn store(&mut self) {
        let stage = self.play.stage();
        if stage == Stage::Untouched {
            return;
        }
        let new_save = || Save::new(&self.data, G::KIND, self.listen);
        let mut save = self.save.take().unwrap_or_else(new_save);
        self.writes.push(save.update(&self.play));
        if stage == Stage::Over {
            self.writes.push(save.close(self.play.result(), self.wall_clock));
            self.sequel = self.play.sequel().map(|next| {
                let mut save = new_save();
                self.writes.push(save.update(&next));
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

    fn stage(&self) -> Stage;

    fn seats(&self) -> &dyn Seated;

    /// A change to them is saved by [`checkpoint`](Self::checkpoint).
    fn seats_mut(&mut self) -> &mut dyn Seated;

    fn listen(&self) -> Option<Listen>;

    /// Keeps other arcades from the game, and catches up with what they have played.
    fn claim(&mut self) -> Result<(), Unavailable>;

    /// Saves what has changed without a command: the clocks or the seats.
    fn checkpoint(&mut self);

    fn release(&mut self);

    /// Gives up a claimed game without a result.
    fn discard(&mut self);

    /// The time that any result will have.
    fn set_time(&mut self, wall_clock: Timestamp);

    fn take_writes(&mut self) -> Vec<Write>;
}

impl<G: Stored + Default> AnyGame for LiveGame<G> {
    fn is_unfinished(&self) -> bool {
        self.save.is_some()
    }

    fn stage(&self) -> Stage {
        self.play.stage()
    }

    fn seats(&self) -> &dyn Seated {
        &self.play
    }

    fn seats_mut(&mut self) -> &mut dyn Seated {
        &mut self.play
    }

    fn listen(&self) -> Option<Listen> {
        self.listen
    }

    fn claim(&mut self) -> Result<(), Unavailable> {
        self.move_on_to_sequel();
        let save = self.save.as_mut().ok_or(Unavailable::Gone)?;
        match save.claim() {
            Ok(None) => {}
            Ok(Some(later)) => {
                self.play = later;
                self.listen = save.listen;
            }
            Err(Unavailable::Busy) => return Err(Unavailable::Busy),
            Err(lost) => {
                self.start(G::default(), None);
                return Err(lost);
            }
        }
        if self.play.stage() == Stage::Over {
            self.store();
            return Err(Unavailable::Gone);
        }
        Ok(())
    }

    fn checkpoint(&mut self) {
        if let Some(save) = &mut self.save {
            save.start_afresh();
            self.store();
        }
    }

    fn release(&mut self) {
        self.move_on_to_sequel();
        self.writes.extend(self.save.as_ref().map(Save::release));
    }

    fn discard(&mut self) {
        self.writes.extend(self.save.take().map(|save| save.close(None, self.wall_clock)));
    }

    fn set_time(&mut self, wall_clock: Timestamp) {
        self.wall_clock = wall_clock;
    }

    fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }
}
