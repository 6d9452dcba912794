//! A live game without its type, so that the session can treat all three alike.

use std::any::Any;
use std::time::Instant;

use jiff::Timestamp;

use super::{Claim, LiveGame};
use crate::session::game::{Computers, Game, GameEvent, Hurried, OpenGame, Turn};
use crate::session::host::Host;
use crate::session::party::{Finish, Person, Refusal};
use crate::session::play::{GameKind, Stage};
use crate::session::save::{Save, Unavailable};
use crate::session::{Dice, SeatId, Seated};
use crate::store::disk::Write;
use crate::store::listen::Listen;
use crate::store::settings::Settings;
use crate::support::jobs::Job;

/// What can be told of a game of any kind. [`Game`] says what each of these means.
pub trait AnyGame: Any {
    fn kind(&self) -> GameKind;
    fn stage(&self) -> Stage;
    fn seats(&self) -> &dyn Seated;
    fn progress(&self) -> String;
    fn cost_of_replacing(&self) -> String;
    fn cost_of_leaving(&self) -> &'static str;
    fn has_fixed_seats(&self) -> bool;
    fn seat_label(&self, seat: SeatId) -> String;
    fn seat_in_rematch(&self) -> fn(SeatId) -> SeatId;
    fn clocks(&self) -> Option<String>;
    fn can_take_back(&self, seat: SeatId) -> bool;
    fn turn(&self) -> Option<Turn>;
    fn can_close_freely(&self) -> bool;
    fn is_spent(&self) -> bool;
    fn finishes(&self) -> Vec<Finish>;
    fn settle_table(&mut self, settings: &mut Settings, host: &Host);

    /// Whether there is a saved game to come back to.
    fn is_unfinished(&self) -> bool;

    fn is_aside(&self) -> bool;

    /// Whether a result has yet to be handed to the disk.
    fn is_recording(&self) -> bool;

    fn listen(&self) -> Option<Listen>;

    fn wake_at(&self) -> Option<Instant>;

    /// A change to them is saved by [`checkpoint`](Self::checkpoint).
    fn seats_mut(&mut self) -> &mut dyn Seated;

    /// Saves what has changed without a command: the clocks or the seats.
    fn checkpoint(&mut self);

    fn set_listen(&mut self, listen: Listen);

    /// Begins to keep other arcades from the game.
    fn claim(&mut self) -> Job<Claim>;

    fn take_claim(&mut self, claim: Claim) -> Result<(), Unavailable>;

    /// Ends any game that this arcade has claimed, to make way for another.
    fn make_way(&mut self);

    /// Sets the computers going.
    fn open(&mut self, dice: &mut Dice);

    /// Stops the game, and lets other arcades have it.
    fn release(&mut self);

    /// Goes on to the next game of a match, or else to a rematch.
    fn begin_next(&mut self, dice: &mut Dice);

    fn take_back(&mut self, seat: SeatId, asker: Person);

    /// Sets the time that any result will have, and stops the game's clock.
    fn set_time(&mut self, now: Instant, wall_clock: Timestamp);

    fn run_clock(&mut self, now: Instant);

    fn advance(&mut self, host: &Host);

    fn hurry(&mut self, host: &Host) -> Hurried;

    /// Gives how each game that has ended came out.
    fn note_endings(&mut self, host: &mut Host) -> Vec<Vec<Finish>>;

    /// The computers hear each of them first.
    fn take_events(&mut self, host: &Host) -> Vec<GameEvent>;

    /// With `is_last`, it waits for the results that are being worked out.
    fn take_writes(&mut self, is_last: bool) -> Vec<Write>;
}

impl<G: Game> AnyGame for LiveGame<G> {
    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn stage(&self) -> Stage {
        self.play.stage()
    }

    fn seats(&self) -> &dyn Seated {
        &self.play
    }

    fn progress(&self) -> String {
        self.play.progress()
    }

    fn cost_of_replacing(&self) -> String {
        self.play.cost_of_replacing()
    }

    fn cost_of_leaving(&self) -> &'static str {
        G::COST_OF_LEAVING
    }

    fn has_fixed_seats(&self) -> bool {
        G::HAS_FIXED_SEATS
    }

    fn seat_label(&self, seat: SeatId) -> String {
        G::seat_label(seat)
    }

    fn seat_in_rematch(&self) -> fn(SeatId) -> SeatId {
        G::seat_in_rematch
    }

    fn clocks(&self) -> Option<String> {
        self.play.clocks()
    }

    fn can_take_back(&self, seat: SeatId) -> bool {
        self.play.take_back(seat).is_some()
    }

    fn turn(&self) -> Option<Turn> {
        self.play.turn()
    }

    fn can_close_freely(&self) -> bool {
        self.play.can_close_freely()
    }

    fn is_spent(&self) -> bool {
        self.play.is_spent()
    }

    fn finishes(&self) -> Vec<Finish> {
        self.play.finishes()
    }

    fn settle_table(&mut self, settings: &mut Settings, host: &Host) {
        self.play.settle_table(settings, host);
    }

    fn is_unfinished(&self) -> bool {
        self.save.is_some()
    }

    fn is_aside(&self) -> bool {
        self.shelved.is_some()
    }

    fn is_recording(&self) -> bool {
        !self.recordings.is_empty()
    }

    fn listen(&self) -> Option<Listen> {
        self.listen
    }

    fn wake_at(&self) -> Option<Instant> {
        self.computers.as_ref()?.wake_at(&self.play)
    }

    fn seats_mut(&mut self) -> &mut dyn Seated {
        &mut self.play
    }

    fn checkpoint(&mut self) {
        if let Some(save) = &mut self.save {
            save.start_afresh();
            self.store();
        } else if let (Some((next, save)), Some(reseated)) = (&mut self.sequel, self.play.sequel())
        {
            *next = reseated;
            self.writes.push(save.update(next));
        }
    }

    fn set_listen(&mut self, listen: Listen) {
        if self.listen.replace(listen) != self.listen {
            self.save.iter_mut().for_each(|save| save.listen = Some(listen));
            self.checkpoint();
        }
    }

    fn claim(&mut self) -> Job<Claim> {
        match &self.save {
            Some(save) if !save.is_claimed() => {
                let claiming = save.claiming::<G>();
                self.workers.run(move |_| Ok(Claim(Some(Box::new(claiming())))))
            }
            _ => Job::ready(Claim(None)),
        }
    }

    fn take_claim(&mut self, Claim(claimed): Claim) -> Result<(), Unavailable> {
        if let Some(Ok(claimed)) = claimed.map(<Box<dyn Any + Send>>::downcast) {
            self.catch_up(*claimed)?;
            if self.play.stage() == Stage::Over {
                self.store();
            }
        }
        self.move_on_to_sequel();
        if self.is_unfinished() { Ok(()) } else { Err(Unavailable::Gone) }
    }

    fn make_way(&mut self) {
        if self.save.as_ref().is_some_and(Save::is_claimed) {
            for (seat, command) in self.play.closing_commands() {
                let sent = self.send(seat, command);
                self.report(Person::Host, sent);
            }
            self.writes.extend(self.save.take().map(|save| save.close(None, None)));
        }
    }

    fn open(&mut self, dice: &mut Dice) {
        self.play.take_dice(dice);
        self.computers = Some(G::Computers::new(&self.play, &self.tools));
    }

    fn release(&mut self) {
        if let Some((play, save)) = self.shelved.take() {
            self.computers = None;
            self.set(play, save);
        }
        if self.computers.take().is_some() && self.play.clocks().is_some() {
            self.checkpoint();
        }
        self.move_on_to_sequel();
        self.writes.extend(self.save.as_mut().and_then(Save::release));
    }

    fn begin_next(&mut self, dice: &mut Dice) {
        if !self.move_on_to_sequel()
            && let Some(next) = self.play.rematch(dice)
        {
            self.start(next, self.listen);
        }
    }

    fn take_back(&mut self, seat: SeatId, asker: Person) {
        if let Some(command) = self.play.take_back(seat) {
            let sent = self.send(seat, command);
            self.report(asker, sent);
        } else {
            let why = Refusal::NothingToUndo.to_string();
            self.events.push(GameEvent::Refused { person: asker, why });
        }
    }

    fn set_time(&mut self, now: Instant, wall_clock: Timestamp) {
        self.wall_clock = wall_clock;
        self.with_computers(|computers, game| computers.stop_clock(game, now));
    }

    fn run_clock(&mut self, now: Instant) {
        if let Some(computers) = &mut self.computers {
            computers.run_clock(&self.play, now);
        }
    }

    fn advance(&mut self, host: &Host) {
        self.with_computers(|computers, game| computers.advance(game, host));
    }

    fn hurry(&mut self, host: &Host) -> Hurried {
        self.with_computers(|computers, game| computers.hurry(game, host)).unwrap_or(Hurried::Done)
    }

    fn note_endings(&mut self, host: &mut Host) -> Vec<Vec<Finish>> {
        let note = |(play, finished): (G, Timestamp)| {
            play.note_ending(finished, host);
            play.finishes()
        };
        self.ended.drain(..).map(note).collect()
    }

    fn take_events(&mut self, host: &Host) -> Vec<GameEvent> {
        if let Some(computers) = &mut self.computers {
            for event in self.events.iter().filter_map(GameEvent::of::<G>) {
                computers.observe(event, &self.play, host);
            }
        }
        std::mem::take(&mut self.events)
    }

    fn take_writes(&mut self, is_last: bool) -> Vec<Write> {
        for recording in std::mem::take(&mut self.recordings) {
            let job = &recording.result;
            match if is_last { job.wait() } else { job.news().next() } {
                Some(Ok(result)) => {
                    self.writes.push(recording.save.close(result, recording.sequel));
                }
                Some(Err(error)) => self.writes.push(recording.save.fail(error.to_string())),
                None => self.recordings.push(recording),
            }
        }
        std::mem::take(&mut self.writes)
    }
}
