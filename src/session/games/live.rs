//! One game with its save. Every command passes through here, so each decision is saved before it
//! is shown, and the game's ending is recorded once.

use jiff::Timestamp;

use crate::session::party::Listen;
use crate::session::save::{Save, Stored, Unavailable};
use crate::session::{SeatId, Seated, Stage};
use crate::store::data::{DataDir, GameId, Trouble};
use crate::store::disk::Write;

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
        let saved = Save::find::<G>(data, troubles);
        let ids: Vec<GameId> = saved.iter().map(|(save, _)| save.id()).collect();
        let mut writes = Vec::new();
        let mut unfinished = None;
        for (save, play) in saved {
            let has_saved_sequel = ids.contains(&save.id().next());
            let mut found = Self {
                play,
                listen: save.listen,
                save: Some(save),
                ..Self::untouched(data, wall_clock)
            };
            let mut is_unfinished = found.play.stage() != Stage::Over;
            if !is_unfinished && found.catch_up().is_ok() {
                if found.play.stage() == Stage::Over {
                    found.end(if has_saved_sequel { None } else { found.play.sequel() });
                }
                found.release();
                is_unfinished = found.is_unfinished();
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

    /// Claims the save, and takes in whatever another arcade has played meanwhile.
    fn catch_up(&mut self) -> Result<(), Unavailable> {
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
        Ok(())
    }
}

impl<G: Stored> LiveGame<G> {
    pub const fn play(&self) -> &G {
        &self.play
    }

    /// For what is no command, and is not saved at once: the dice and the passing of time.
    pub const fn play_mut(&mut self) -> &mut G {
        &mut self.play
    }

    pub fn send(&mut self, seat: SeatId, command: G::Command) -> Result<(), G::Refusal> {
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
        let save = self.save.get_or_insert_with(|| Save::new(&self.data, G::KIND, self.listen));
        self.writes.push(save.update(&self.play));
        if stage == Stage::Over {
            self.end(self.play.sequel());
        }
    }

    fn end(&mut self, sequel: Option<G>) {
        let Some(save) = self.save.take() else { return };
        self.sequel = sequel.map(|next| (next, save.for_sequel(&self.data, G::KIND)));
        self.writes.push(save.close(self.play.result(), self.wall_clock, self.sequel.as_mut()));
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

    fn set_listen(&mut self, listen: Listen);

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

    fn set_listen(&mut self, listen: Listen) {
        if self.listen.replace(listen) != self.listen {
            self.save.iter_mut().for_each(|save| save.listen = Some(listen));
            self.checkpoint();
        }
    }

    fn claim(&mut self) -> Result<(), Unavailable> {
        self.move_on_to_sequel();
        self.catch_up()?;
        if self.play.stage() == Stage::Over {
            self.store();
            self.move_on_to_sequel();
        }
        if self.is_unfinished() { Ok(()) } else { Err(Unavailable::Gone) }
    }

    fn checkpoint(&mut self) {
        if let Some(save) = &mut self.save {
            save.start_afresh();
            self.store();
        } else if let Some(((next, save), reseated)) = self.sequel.as_mut().zip(self.play.sequel())
        {
            *next = reseated;
            self.writes.push(save.update(next));
        }
    }

    fn release(&mut self) {
        self.move_on_to_sequel();
        self.writes.extend(self.save.as_mut().and_then(Save::release));
    }

    fn discard(&mut self) {
        self.writes
            .extend(self.save.take().map(|save| save.close::<G>(None, self.wall_clock, None)));
    }

    fn set_time(&mut self, wall_clock: Timestamp) {
        self.wall_clock = wall_clock;
    }

    fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.writes)
    }
}
