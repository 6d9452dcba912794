//! A game of Othello with its players, its clock and its undo history.

mod bot;
mod clock;
mod outcome;
mod stake;
mod start;

use std::cmp::Ordering;
use std::time::Duration;

pub use bot::{Bot, computer_seat, engine_seat};
pub use clock::{Clock, TimeControl};
pub use outcome::{Challenge, Standing, Stop, result_for};
pub use stake::has_made_a_few_moves;
pub use start::{Start, Terms};

use jiff::civil::Date;

use super::external::Failure;
use crate::ai::othello::Opponent;
use crate::records::othello::{Cause, Record, Tag};
use crate::rules::othello::{ByColor, Color, Game, IllegalMove, Move, Position, Square};
use crate::session::{GameKind, Leaver, Play, Seat, SeatId, Stage};
use crate::support::name::Name;

pub const KIND: GameKind = GameKind("othello");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Place(Square),
    /// Back to a person's last decision.
    Undo,
    /// Back to the sender's own last decision.
    TakeBack,
    /// Forward to a person's next decision.
    Redo,
    Stop(Stop),
    /// The player has been shown a hint or the coach's values.
    AcceptHelp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Placed {
        played: Move,
        /// The other side had to pass just before.
        is_after_pass: bool,
    },
    /// The game went back or forward through its history.
    Stepped,
    Stopped,
    Helped,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    #[error("it is {0}'s turn")]
    OutOfTurn(Color),
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    #[error("the game is over")]
    Over,
    #[error("there is time left on the clock")]
    TimeLeft,
    #[error("{0}. Your game is kept, and any key tries again")]
    Engine(Box<Failure>),
}

impl From<Color> for SeatId {
    fn from(color: Color) -> Self {
        Self(usize::from(color == Color::White))
    }
}

impl From<SeatId> for Color {
    fn from(seat: SeatId) -> Self {
        if seat == SeatId::FIRST { Self::Black } else { Self::White }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct OthelloPlay {
    seats: ByColor<Seat<Bot>>,
    game: Game,
    /// The moves taken back, the next one last.
    undone: Vec<Square>,
    /// With the position, it decides the computer's move.
    seed: u32,
    standing: Standing,
    /// How many of the first moves were dealt. Nobody can take them back.
    dealt: usize,
    clock: Option<Clock>,
    /// What the mover's clock showed after each of the latest moves.
    clock_times: Vec<Duration>,
    stop: Option<Stop>,
    leavers: Vec<Leaver>,
    /// It follows a game with the colours the other way round.
    is_rematch: bool,
    /// The sides for which losing or leaving is a rated loss, though the game is otherwise unrated.
    at_stake: ByColor<bool>,
    /// The name that "You" had been given when the game began.
    first_person: Option<Name>,
}

impl Default for OthelloPlay {
    fn default() -> Self {
        Self::new(Game::default(), ByColor::from_fn(|_| Seat::person(Name::default())), 0)
    }
}

impl OthelloPlay {
    pub fn new(game: Game, seats: ByColor<Seat<Bot>>, seed: u32) -> Self {
        let standing = if game == Game::default() { Standing::Unaided } else { Standing::Assisted };
        Self {
            seats,
            game,
            undone: Vec::new(),
            seed,
            standing,
            dealt: 0,
            clock: None,
            clock_times: Vec::new(),
            stop: None,
            leavers: Vec::new(),
            is_rematch: false,
            at_stake: ByColor::default(),
            first_person: None,
        }
    }

    /// A new game. A handicap is help unless the computer gets it.
    pub fn begin(seats: ByColor<Seat<Bot>>, Terms { start, clock }: Terms, seed: u32) -> Self {
        let is_helped = matches!(start, Start::Handicap(color, _) if seats[color].is_person());
        let game = start.deal(seed);
        let dealt = game.moves().len();
        Self::new(game, seats, seed)
            .with_standing(if is_helped { Standing::Assisted } else { Standing::Unaided })
            .with_dealt(dealt)
            .with_clock(Clock::new(clock))
    }

    pub fn with_dealt(self, moves: usize) -> Self {
        Self { dealt: moves.min(self.game.moves().len()), ..self }
    }

    pub fn with_clock(self, clock: Option<Clock>) -> Self {
        Self { clock, ..self }
    }

    pub fn with_clock_times(self, clock_times: Vec<Duration>) -> Self {
        Self { clock_times, ..self }
    }

    pub fn with_leavers(self, leavers: Vec<Leaver>) -> Self {
        Self { leavers, ..self }
    }

    pub fn with_rematch(self, is_rematch: bool) -> Self {
        Self { is_rematch, ..self }
    }

    pub fn with_standing(self, standing: Standing) -> Self {
        Self { standing, ..self }
    }

    pub fn with_at_stake(self, at_stake: ByColor<bool>) -> Self {
        Self { at_stake, ..self }
    }

    pub fn with_first_person(self, first_person: Option<Name>) -> Self {
        Self { first_person, ..self }
    }

    pub fn set_first_person(&mut self, first_person: Option<Name>) {
        self.first_person = first_person;
    }

    /// As a file says that it ended.
    pub fn with_stop(mut self, stop: Stop) -> Result<Self, Refusal> {
        self.stop_by(stop)?;
        Ok(self)
    }

    /// With its last moves taken back, ready to be redone.
    pub fn with_undone(mut self, moves: usize) -> Self {
        for _ in 0..moves {
            self.undo_one();
        }
        self
    }

    /// A new game on the same terms, with the colours swapped.
    pub fn return_game(&self, seed: u32) -> Self {
        self.next_game(self.seats.clone(), self.start().unwrap_or_default(), seed)
    }

    /// The same against another opponent, and without any handicap.
    pub fn game_against(&self, opponent: Opponent, seed: u32) -> Self {
        let seats = ByColor::from_fn(|color| match &self.seats[color] {
            seat if seat.is_person() => seat.clone(),
            _ => computer_seat(opponent),
        });
        let start = self.start().filter(|&start| start == Start::Balanced).unwrap_or_default();
        self.next_game(seats, start, seed)
    }

    fn next_game(&self, seats: ByColor<Seat<Bot>>, start: Start, seed: u32) -> Self {
        let clock = self.clock.map(|clock| clock.control).unwrap_or_default();
        Self::begin(seats.swapped(), Terms { start: start.swapped(), clock }, seed)
            .with_rematch(true)
            .with_first_person(self.first_person.clone())
    }

    pub const fn at_stake(&self) -> ByColor<bool> {
        self.at_stake
    }

    pub const fn first_person(&self) -> Option<&Name> {
        self.first_person.as_ref()
    }

    pub const fn is_rematch(&self) -> bool {
        self.is_rematch
    }

    /// None for a game that began in a loaded position.
    pub fn start(&self) -> Option<Start> {
        Start::of(&self.game, self.dealt)
    }

    pub const fn dealt(&self) -> usize {
        self.dealt
    }

    /// Whether the players have made a move of their own.
    pub fn has_begun(&self) -> bool {
        self.game.moves().len() > self.dealt
    }

    pub const fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn clock_times(&self) -> &[Duration] {
        &self.clock_times
    }

    /// The time left to the side to move, while a timed game goes on.
    pub fn time_left(&self) -> Option<Duration> {
        if self.is_over() {
            return None;
        }
        Some(self.clock?.left[self.game.position().turn()])
    }

    /// Runs the clock of the side to move.
    pub fn spend(&mut self, time: Duration) {
        if let Some((left, clock)) = self.time_left().zip(self.clock.as_mut()) {
            clock.left[self.game.position().turn()] = left.saturating_sub(time);
        }
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn seats(&self) -> &ByColor<Seat<Bot>> {
        &self.seats
    }

    pub fn leavers(&self) -> &[Leaver] {
        &self.leavers
    }

    /// The moves taken back, the next one first.
    pub fn undone(&self) -> impl Iterator<Item = Square> {
        self.undone.iter().rev().copied()
    }

    pub const fn seed(&self) -> u32 {
        self.seed
    }

    pub const fn standing(&self) -> Standing {
        self.standing
    }

    pub const fn stop(&self) -> Option<Stop> {
        self.stop
    }

    /// None while the game goes on, and after a draw or an early end.
    pub fn winner(&self) -> Option<Color> {
        let has_won = |&color: &Color| {
            result_for(color, &self.game.position(), self.stop) == Some(Ordering::Greater)
        };
        Color::BOTH.into_iter().find(has_won)
    }

    pub fn is_over(&self) -> bool {
        self.stop.is_some() || self.game.position().is_over()
    }

    /// The seat whose move it is; none once the game is over.
    pub fn mover(&self) -> Option<&Seat<Bot>> {
        (!self.is_over()).then(|| &self.seats[self.game.position().turn()])
    }

    pub fn has_computer(&self) -> bool {
        Color::BOTH.iter().any(|&color| !self.seats[color].is_person())
    }

    /// Who the computer is, if it is one of the ladder.
    pub fn opponent(&self) -> Option<Opponent> {
        Color::BOTH.iter().find_map(|&color| self.seats[color].opponent())
    }

    /// The name of the external engine, if one is playing.
    pub fn engine(&self) -> Option<&Name> {
        let mut seats = Color::BOTH.into_iter().map(|color| &self.seats[color]);
        seats.find(|seat| seat.style() == Some(&Bot::External)).map(|seat| &seat.name)
    }

    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::of(&self.seats, &self.game.position(), self.stop, self.standing)
    }

    pub fn record(&self, day: Date) -> Record {
        let mut record = Record::from(self.game.clone());
        record.set_tag(Tag::Date, &day.to_string());
        record.set_tag(Tag::Black, self.seats.black.name.as_str());
        record.set_tag(Tag::White, self.seats.white.name.as_str());
        for color in Color::BOTH {
            if let Some(opponent) = self.seats[color].opponent() {
                record.add_rating(color, opponent.rating().points());
            }
        }
        record.set_dealt(self.dealt);
        if let Some(timing) = self.clock.and_then(|clock| clock.control.timing()) {
            record.add_clocks(timing, &self.clock_times);
        }
        match self.stop {
            Some(Stop::OutOfTime) => record.set_loser(self.game.position().turn(), Cause::Time),
            Some(Stop::Resigned(color)) => record.set_loser(color, Cause::Resignation),
            Some(Stop::Early) | None => {}
        }
        record
    }

    /// The moves taken back are kept for as long as the game follows them.
    fn place(&mut self, square: Square) -> Result<Event, IllegalMove> {
        let played = Move { before: self.game.position(), square };
        let is_after_pass = self.game.passed().is_some();
        self.game.play(square)?;
        if self.undone.pop() != Some(square) {
            self.undone.clear();
        }
        self.clock_times.extend(self.clock.map(|clock| clock.left[played.before.turn()]));
        Ok(Event::Placed { played, is_after_pass })
    }

    fn undo_one(&mut self) {
        self.clock_times.pop();
        self.undone.extend(self.game.undo().map(|played| played.square));
    }

    /// The index of the latest move that one of some sides chose.
    pub fn last_move_by(&self, is_side: impl Fn(Color) -> bool) -> Option<usize> {
        let index = self.game.moves().iter().rposition(|played| is_side(played.before.turn()));
        index.filter(|&index| index >= self.dealt)
    }

    fn undo_to(&mut self, kept: Option<usize>) -> Result<Event, Refusal> {
        let kept = kept.ok_or(Refusal::NothingToUndo)?;
        if self.is_over() {
            self.standing = Standing::Study;
            self.stop = None;
            self.clock = None;
            self.clock_times.clear();
        }
        self.accept_help();
        while self.game.moves().len() > kept {
            self.undo_one();
        }
        Ok(Event::Stepped)
    }

    fn redo(&mut self) -> Result<Event, Refusal> {
        if self.undone.is_empty() {
            return Err(Refusal::NothingToRedo);
        }
        while let Some(&square) = self.undone.last() {
            self.place(square)?;
            if self.is_decision(&self.game.position()) {
                break;
            }
        }
        Ok(Event::Stepped)
    }

    fn stop_by(&mut self, stop: Stop) -> Result<Event, Refusal> {
        if self.is_over() {
            return Err(Refusal::Over);
        }
        if stop == Stop::OutOfTime && self.time_left() != Some(Duration::ZERO) {
            return Err(Refusal::TimeLeft);
        }
        self.stop = Some(stop);
        Ok(Event::Stopped)
    }

    /// Whether it has been a fair test of the two who began it.
    fn is_fair(&self) -> bool {
        self.standing == Standing::Unaided && self.leavers.is_empty() && !self.is_over()
    }

    /// The game is about to become unrated, which must be no way out of a lost position.
    fn hold_loser_to_it(&mut self) {
        if self.is_fair()
            && let Some(loser) = stake::clearly_lost(&self.game.position())
            && self.seats[loser].is_person()
        {
            self.at_stake[loser] = true;
        }
    }

    pub(super) fn accept_help(&mut self) {
        self.hold_loser_to_it();
        if self.standing == Standing::Unaided {
            self.standing = Standing::Assisted;
        }
    }

    pub(super) fn set_seat(&mut self, seat: SeatId, taken_by: Seat<Bot>) {
        self.seats[seat.into()] = taken_by;
    }

    /// Whoever had the seat has left the game.
    pub(super) fn hand_over(&mut self, seat: SeatId, successor: Seat<Bot>) {
        let color = seat.into();
        self.hold_loser_to_it();
        if self.is_fair() && has_made_a_few_moves(color, self.game.moves().len() - self.dealt) {
            self.at_stake[color] = true;
        }
        let former = std::mem::replace(&mut self.seats[color], successor);
        if self.stage() == Stage::Unfinished {
            self.leavers.extend(former.leaver(seat, self.game.moves().len()));
        }
    }

    fn is_decision(&self, position: &Position) -> bool {
        self.seats[position.turn()].is_person()
    }
}

impl Play for OthelloPlay {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, seat: SeatId, command: Command) -> Result<Event, Refusal> {
        let turn = self.game.position().turn();
        match command {
            Command::Undo => self.undo_to(self.last_move_by(|color| self.seats[color].is_person())),
            _ if self.is_over() => Err(Refusal::Over),
            Command::Place(_) if seat != turn.into() => Err(Refusal::OutOfTurn(turn)),
            Command::Place(square) => {
                let event = self.place(square)?;
                if let Some((clock, shown)) = self.clock.as_mut().zip(self.clock_times.last_mut()) {
                    clock.left[turn] = clock.left[turn].saturating_add(clock.increment());
                    *shown = clock.left[turn];
                }
                Ok(event)
            }
            Command::TakeBack => self.undo_to(self.last_move_by(|color| color == seat.into())),
            Command::Redo => self.redo(),
            Command::Stop(stop) => {
                // Of two people, nothing else tells who is walking away.
                if stop == Stop::Early && !self.has_computer() {
                    self.hold_loser_to_it();
                }
                self.stop_by(stop)
            }
            Command::AcceptHelp => {
                self.accept_help();
                Ok(Event::Helped)
            }
        }
    }

    fn stage(&self) -> Stage {
        if self.is_over() {
            Stage::Over
        } else if !self.has_begun() && self.undone.is_empty() && self.start().is_some() {
            Stage::Untouched
        } else {
            Stage::Unfinished
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seat_moves_only_in_its_turn_and_a_refusal_changes_nothing() {
        let mut play = OthelloPlay::default();
        let f5 = Command::Place("f5".parse().unwrap());
        assert_eq!(play.apply(Color::White.into(), f5), Err(Refusal::OutOfTurn(Color::Black)));
        assert_eq!(play, OthelloPlay::default());

        play.apply(Color::Black.into(), f5).unwrap();
        play.apply(Color::Black.into(), Command::Stop(Stop::Early)).unwrap();
        assert_eq!(play.apply(Color::White.into(), Command::Stop(Stop::Early)), Err(Refusal::Over));
    }
}
