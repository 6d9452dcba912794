//! A game of Pig with its players, its dice, every roll and hold, and the match that it is part of.

use std::num::NonZeroU16;

use super::ai::Strategy;
use super::ai::coach::Report;
use super::ai::outlook::Forecaster;
use crate::ai::pig::Solution;
use crate::rules::pig::{self, Decision, Game, Move, Outcome, Points, Rules, Throw};
use crate::session::{Attendance, Dice, Leaver, Place, Play, Seat, SeatId, Seated, Stage};
use crate::store::settings::Settings;
use crate::support::name::Name;
use crate::support::text::capitalised;

/// The computer player that takes a seat unless another is chosen.
pub const HOLD_AT_TWENTY: Strategy = Strategy::HoldAt(NonZeroU16::MIN.saturating_add(19));
/// The longest match.
pub const MOST_GAMES: u8 = 15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Take(Decision),
    /// A roll of real dice that show this.
    RollAs(Throw),
    /// Takes back a hold that no roll has followed, or with real dice a person's last move.
    Undo,
    /// The player has been shown the coach's advice or the map.
    AcceptHelp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Moved(Move, Outcome),
    TakenBack,
    Helped,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Rules(#[from] pig::Refusal),
    #[error("{0} has the die")]
    OutOfTurn(Name),
    #[error("only a hold can be taken back, and only before the next roll")]
    NothingToUndo,
}

/// A roll or a hold, with what came of it.
#[derive(Debug, Clone)]
pub struct Moment {
    pub before: Game,
    pub played: Move,
    pub outcome: Outcome,
}

/// A match of so many games, of which some have been played. A single game is a match of one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Match {
    pub games: u8,
    /// The winner of each game so far.
    pub winners: Vec<SeatId>,
}

impl Match {
    pub const fn of(games: u8) -> Self {
        Self { games, winners: Vec::new() }
    }

    pub fn wins(&self, seat: SeatId) -> usize {
        self.winners.iter().filter(|&&winner| winner == seat).count()
    }

    /// The player whom nobody can catch any more. A match that ends level goes on until one leads.
    pub fn winner(&self) -> Option<SeatId> {
        let left = usize::from(self.games).saturating_sub(self.winners.len());
        let is_clear = |&seat: &SeatId| {
            let others = self.winners.iter().filter(|&&other| other != seat);
            self.wins(seat) > left + others.map(|&other| self.wins(other)).max().unwrap_or(0)
        };
        self.winners.iter().copied().find(is_clear)
    }
}

#[derive(Debug, Clone)]
pub struct PigPlay {
    seats: Vec<Seat<Strategy>>,
    game: Game,
    history: Vec<Moment>,
    dice: Dice,
    is_assisted: bool,
    has_real_dice: bool,
    /// As it stood when this game began.
    earlier: Match,
    leavers: Vec<Leaver>,
}

impl Default for PigPlay {
    fn default() -> Self {
        Self {
            seats: vec![Seat::person(Name::default()); 2],
            game: Game::default(),
            history: Vec::new(),
            dice: Dice::unpredictable(),
            is_assisted: false,
            has_real_dice: false,
            earlier: Match::of(1),
            leavers: Vec::new(),
        }
    }
}

impl PigPlay {
    pub fn new(
        seats: Vec<Seat<Strategy>>,
        rules: Rules,
        starter: SeatId,
        earlier: Match,
    ) -> Result<Self, Refusal> {
        let game = Game::new(seats.len(), rules, starter.0)?;
        Ok(Self { seats, game, earlier, ..Self::default() })
    }

    /// Before the first roll: the points that each seat begins every game with.
    pub fn with_head_start(self, points: &[Points]) -> Self {
        Self { game: self.game.with_head_start(points), ..self }
    }

    pub fn has_head_start(&self) -> bool {
        self.start().scores().iter().any(|&points| points > 0)
    }

    pub fn with_real_dice(self, has_real_dice: bool) -> Self {
        Self { has_real_dice, ..self }
    }

    /// Whether any roll may have been typed.
    pub const fn has_real_dice(&self) -> bool {
        self.has_real_dice
    }

    /// The move that an undo would take back, with its place in the history.
    pub fn undoable(&self) -> Option<(usize, &Moment)> {
        let is_persons = |moment: &Moment| self.seats[moment.before.current()].is_person();
        let place = self.history.iter().rposition(is_persons)?;
        let is_last_hold =
            place + 1 == self.history.len() && self.history[place].played == Move::Hold;
        (self.winner().is_none() && (is_last_hold || self.has_real_dice))
            .then(|| (place, &self.history[place]))
    }

    /// The match as it stood when this game began.
    pub const fn earlier(&self) -> &Match {
        &self.earlier
    }

    /// The match with this game, once that has a winner.
    pub fn standing(&self) -> Match {
        let winners = self.earlier.winners.iter().copied().chain(self.winner()).collect();
        Match { games: self.earlier.games, winners }
    }

    /// A host who resigned is back in the next game.
    fn followed_by(&self, standing: Match) -> Option<Self> {
        let starter = SeatId((self.start().current() + 1) % self.seats.len());
        let mut seats = self.seats.clone();
        for host in self.leavers.iter().filter(|leaver| !leaver.is_guest) {
            seats[host.seat.0] = Seat::person(host.name.clone());
        }
        let next = Self::new(seats, self.game.rules(), starter, standing).ok()?;
        Some(next.with_head_start(self.start().scores()).with_real_dice(self.has_real_dice))
    }

    /// The next game of a match that is not decided, which the next player starts.
    pub fn next_game(&self) -> Option<Self> {
        let standing = self.standing();
        if self.winner().is_none() || standing.winner().is_some() {
            return None;
        }
        self.followed_by(standing)
    }

    /// A new match that the next player starts.
    pub fn next_match(&self) -> Option<Self> {
        self.followed_by(Match::of(self.earlier.games))
    }

    pub const fn set_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }

    pub fn seats(&self) -> &[Seat<Strategy>] {
        &self.seats
    }

    pub fn leavers(&self) -> &[Leaver] {
        &self.leavers
    }

    /// The leavers must be of this game's seats and moves.
    pub fn with_leavers(self, leavers: Vec<Leaver>) -> Self {
        Self { leavers, ..self }
    }

    fn hand_over(&mut self, seat: SeatId, successor: Seat<Strategy>) {
        let former = std::mem::replace(&mut self.seats[seat.0], successor);
        // A guest who goes before the first roll has played nothing, but a host always has a result.
        let counts = !self.history.is_empty() || !former.is_for_a_guest();
        if counts && self.winner().is_none() {
            self.leavers.extend(former.leaver(seat, self.history.len()));
        }
    }

    pub fn people(&self) -> impl Iterator<Item = SeatId> {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_person()).map(SeatId)
    }

    /// The seat that has the die.
    pub const fn current(&self) -> SeatId {
        SeatId(self.game.current())
    }

    pub fn winner(&self) -> Option<SeatId> {
        self.game.winner().map(SeatId)
    }

    /// Whether the die has come to a person from another person, who may still be at the keys.
    pub fn has_changed_hands(&self) -> bool {
        let mut movers = self.history.iter().rev().map(|moment| moment.before.current());
        let last_person = movers.find(|&mover| self.seats[mover].is_person());
        let mover = self.game.current();
        self.winner().is_none()
            && self.seats[mover].is_person()
            && last_person.is_some_and(|last| last != mover)
    }

    pub fn start(&self) -> &Game {
        self.history.first().map_or(&self.game, |first| &first.before)
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn history(&self) -> &[Moment] {
        &self.history
    }

    pub const fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// The strategy that has the die, unless a person does or the game is over.
    pub fn computer(&self) -> Option<&Strategy> {
        if self.winner().is_some() {
            return None;
        }
        self.seats[self.game.current()].style()
    }

    /// What the computer with the die wants to do. `optimal` has no answer without the solution.
    pub fn computer_decision(&mut self, solution: Option<&Solution>) -> Option<Decision> {
        self.computer()?.clone().decide(&self.game, solution, self.dice.rng())
    }

    /// One seat's game, split into luck and skill.
    pub fn report(&self, seat: SeatId, forecaster: &Forecaster) -> Report {
        self.report_until(self.history.len(), seat, forecaster)
    }

    /// The same for the game's first moves.
    pub fn report_until(&self, moves: usize, seat: SeatId, forecaster: &Forecaster) -> Report {
        let moves: Vec<Move> = self.history.iter().take(moves).map(|each| each.played).collect();
        Report::new(self.start().clone(), &moves, seat.0, forecaster)
    }

    /// Plays a move whose dice are known already, as in a saved game.
    pub fn replay(&mut self, played: Move) -> Result<Event, Refusal> {
        let before = self.game.clone();
        let outcome = self.game.play(played)?;
        self.history.push(Moment { before, played, outcome });
        Ok(Event::Moved(played, outcome))
    }

    pub const fn accept_help(&mut self) {
        self.is_assisted = true;
    }
}

impl Play for PigPlay {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, seat: SeatId, command: Command) -> Result<Event, Refusal> {
        match command {
            _ if self.winner().is_some() => Err(pig::Refusal::GameOver.into()),
            Command::AcceptHelp => {
                self.accept_help();
                Ok(Event::Helped)
            }
            Command::Undo => {
                let (place, moment) = self.undoable().ok_or(Refusal::NothingToUndo)?;
                self.game = moment.before.clone();
                self.history.truncate(place);
                Ok(Event::TakenBack)
            }
            Command::Take(_) | Command::RollAs(_) if seat != self.current() => {
                Err(Refusal::OutOfTurn(self.seats[self.game.current()].name.clone()))
            }
            Command::Take(decision) => {
                let played = decision.carried_out(self.dice.rng());
                self.replay(played)
            }
            Command::RollAs(throw) => {
                self.replay(Move::Roll(throw)).inspect(|_| self.has_real_dice = true)
            }
        }
    }

    fn stage(&self) -> Stage {
        match self.winner() {
            Some(_) => Stage::Over,
            None if self.history.is_empty() && self.earlier.winners.is_empty() => Stage::Untouched,
            None => Stage::Unfinished,
        }
    }
}

impl Seated for PigPlay {
    fn places(&self) -> Vec<Place> {
        self.seats.iter().map(|seat| seat.place(self.stage() != Stage::Untouched)).collect()
    }

    fn seat_person(&mut self, seat: SeatId, name: Name, attendance: Attendance) {
        self.seats[seat.0] = Seat { attendance, ..Seat::person(name) };
    }

    fn seat_computer(&mut self, seat: SeatId, _settings: &Settings) {
        self.hand_over(seat, computer_seat(HOLD_AT_TWENTY, &self.seats));
    }

    fn free_seat(&mut self, seat: SeatId, stand_in: Name) {
        self.hand_over(seat, Seat::invited(stand_in));
    }

    /// Only before the first roll of a match.
    fn add_seat(&mut self) -> Option<SeatId> {
        if self.stage() != Stage::Untouched {
            return None;
        }
        self.game = Game::new(self.seats.len() + 1, self.game.rules(), self.game.current()).ok()?;
        self.seats.push(Seat::invited(Name::default()));
        Some(SeatId(self.seats.len() - 1))
    }
}

/// A computer whose name is taken gets a number.
pub fn computer_seat(strategy: Strategy, others: &[Seat<Strategy>]) -> Seat<Strategy> {
    let name = capitalised(&strategy.to_string());
    let numbered = (2..=others.len() + 1).map(|number| format!("{name} #{number}"));
    let mut names = [name.clone()].into_iter().chain(numbered).map(Name::from);
    let free = names.find(|name| others.iter().all(|other| !other.name.is_same_as(name)));
    Seat::computer(free.unwrap_or_default(), strategy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_roll_out_of_turn_is_refused_and_uses_no_dice() {
        let first_roll = |tries_out_of_turn: bool| {
            let mut play = PigPlay::default();
            play.set_dice(Dice::seeded(3));
            let roll = Command::Take(Decision::Roll(1));
            if tries_out_of_turn {
                assert_eq!(play.apply(SeatId(1), roll), Err(Refusal::OutOfTurn(Name::default())));
            }
            play.apply(SeatId::FIRST, roll).unwrap()
        };
        assert_eq!(first_roll(true), first_roll(false));
    }

    #[test]
    fn a_match_is_won_once_nobody_can_catch_up_and_a_tie_goes_on() {
        let winner = |games, winners: &[usize]| {
            Match { games, winners: winners.iter().copied().map(SeatId).collect() }.winner()
        };
        assert_eq!(
            [winner(1, &[1]), winner(3, &[1]), winner(3, &[1, 1])],
            [Some(SeatId(1)), None, Some(SeatId(1))]
        );
        assert_eq!([winner(3, &[0, 1, 2]), winner(3, &[0, 1, 2, 1])], [None, Some(SeatId(1))]);
    }
}
