//! A session of craps. The dice and the point are the table's; each seat has its own money.

pub mod advice;
pub mod drill;
mod ledger;
mod player;
pub mod practice;
mod rolling;
mod seating;
mod tables;
#[cfg(test)]
mod tests;
pub mod tutor;

pub use ledger::Ledger;
pub use seating::Visit;
pub use tables::CrapsTable;

use self::player::Player;
use super::script::{self as script, Header};
use super::systems::{Explained, Strategy};
use crate::rules::craps::{self, Dealer, HouseRules, Order, Point, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::{Dice, GameKind, Play, Seat, SeatId, Stage};
use crate::support::name::Name;
use crate::support::toml_text::named_choices;

pub const CRAPS: GameKind = GameKind("craps");

pub const MOST_SEATS: usize = 6;

named_choices! {
    pub enum CrapsGame { Classic = "classic", Casino = "casino" }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Brings money to a seat: at the start, or at the casino table at any time.
    BuyIn(Money),
    /// All of them or none. One undo takes them back together.
    Orders(Vec<Order>),
    Undo,
    /// The strategies make their bets, and the shooter throws.
    Roll,
    /// The same, again and again, until something is decided.
    RollOn,
    /// The same for real dice that show this.
    RollAs(Roll),
    CashOut,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    BoughtIn,
    Ordered(SeatId),
    /// With each seat's table as it was before the roll.
    Rolled {
        before: Vec<Table>,
    },
    RollTakenBack,
    CashedOut,
}

/// One line of the table's history. Playing them again gives the same session.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum HistoryLine {
    Orders(SeatId, Vec<Order>),
    Undo(SeatId),
    Leave(SeatId),
    /// A seat is added, so the dice can come to it from now on.
    Join(SeatId),
    /// The computer takes over a seat's rack and bets.
    HandOver(SeatId),
    BuyIn(SeatId, Money),
    /// From here on, rolls may have been typed.
    RealDice,
    Roll(Roll),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", craps::words::refusal(*.0))]
    Rules(#[from] craps::Refusal),
    #[error("money is brought once, at the start")]
    BoughtInAlready,
    #[error("a seat can bring at most {} in all", Money::LIMIT)]
    TooMuchBrought,
    #[error("that seat is out of money, and must buy in again first")]
    OutOfMoney,
    #[error("that seat is not in play")]
    NotPlaying,
    #[error("there is nothing to undo since the last roll")]
    NothingToUndo,
    #[error("a strategy makes this seat's bets")]
    NotAPerson,
}

#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub roll: Roll,
    /// The point before the roll.
    pub puck: Option<Point>,
}

impl Throw {
    pub const fn is_seven_out(self) -> bool {
        self.puck.is_some() && self.roll.total() == 7
    }
}

#[derive(Debug, Clone)]
pub struct CrapsPlay {
    game: CrapsGame,
    dealer: Dealer,
    dice: Dice,
    throws: Vec<Throw>,
    players: Vec<Player>,
    /// The people whose seats the computer has taken over, as they were then.
    predecessors: Vec<(SeatId, Player)>,
    shooter: SeatId,
    history: Vec<HistoryLine>,
    has_real_dice: bool,
    /// The session before the last roll, if that was typed.
    before_typed_roll: Option<Box<Self>>,
}

impl Default for CrapsPlay {
    fn default() -> Self {
        Self::classic(Name::default())
    }
}

impl CrapsPlay {
    pub fn new(game: CrapsGame, rules: HouseRules, name: Name, brought: Money) -> Self {
        let dealer = Dealer::new(rules);
        Self {
            game,
            dealer,
            dice: Dice::unpredictable(),
            throws: Vec::new(),
            players: vec![Player::new(Seat::person(name), brought, &dealer)],
            predecessors: Vec::new(),
            shooter: SeatId::FIRST,
            history: Vec::new(),
            has_real_dice: false,
            before_typed_roll: None,
        }
    }

    /// The classic game, which begins by asking how much the player brings.
    pub fn classic(name: Name) -> Self {
        Self::new(CrapsGame::Classic, HouseRules::classic(), name, Money::ZERO)
    }

    /// A casino table where each seat brings the same. Without any, one person sits there.
    pub fn seating(seats: Vec<Seat<Strategy>>, rules: HouseRules, brought: Money) -> Self {
        let mut play = Self::new(CrapsGame::Casino, rules, Name::default(), brought);
        if !seats.is_empty() {
            let player = |seat| Player::new(seat, brought, &play.dealer);
            play.players = seats.into_iter().map(player).collect();
        }
        play
    }

    pub const fn set_dice(&mut self, dice: Dice) {
        self.dice = dice;
    }

    pub const fn game(&self) -> CrapsGame {
        self.game
    }

    pub const fn rules(&self) -> &HouseRules {
        self.dealer.rules()
    }

    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub fn history(&self) -> &[HistoryLine] {
        &self.history
    }

    pub fn seats(&self) -> impl ExactSizeIterator<Item = SeatId> + Clone + use<> {
        (0..self.players.len()).map(SeatId)
    }

    pub fn seat(&self, seat: SeatId) -> &Seat<Strategy> {
        &self.players[seat.0].seat
    }

    pub fn people(&self) -> impl Iterator<Item = SeatId> {
        self.seats().filter(|&seat| self.seat(seat).is_person())
    }

    pub fn first_person(&self) -> SeatId {
        self.people().next().unwrap_or(SeatId::FIRST)
    }

    pub const fn shooter(&self) -> SeatId {
        self.shooter
    }

    /// The table with one seat's money and bets.
    pub fn table(&self, seat: SeatId) -> Table {
        self.players[seat.0].table(&self.dealer)
    }

    pub fn ledger(&self, seat: SeatId) -> &Ledger {
        &self.players[seat.0].ledger
    }

    /// What an undo would take back.
    pub fn last_orders(&self, seat: SeatId) -> &[Order] {
        self.players[seat.0].last_orders()
    }

    /// A strategy's orders for the coming roll with their reasons, once it has given them.
    pub fn explanations(&self, seat: SeatId) -> Option<&[Explained]> {
        self.players[seat.0].decided.as_deref()
    }

    /// One seat's session as a script that replays to the same money under any config. It brings
    /// every buy-in at the start.
    pub fn script(&self, seat: SeatId) -> String {
        let ledger = self.ledger(seat);
        let header = Header { bankroll: Some(ledger.brought()), rules: Some(*self.rules()) };
        script::write(header, ledger.steps())
    }

    pub fn has_left(&self, seat: SeatId) -> bool {
        self.players[seat.0].has_left
    }

    /// Whether a seat has left, has no money, or has a strategy that has stopped.
    pub fn is_out(&self, seat: SeatId) -> bool {
        self.players[seat.0].is_out(&self.dealer)
    }

    pub fn can_buy_in_again(&self, seat: SeatId) -> bool {
        self.game == CrapsGame::Casino && self.seat(seat).has_person() && !self.has_left(seat)
    }

    /// The seats that keep the session going: its people's, or without any its strategies'.
    fn lasting_seats(&self) -> impl Iterator<Item = SeatId> {
        let has_people = self.people().next().is_some();
        self.seats().filter(move |&seat| !has_people || self.seat(seat).has_person())
    }

    /// Whether the dice have nobody to roll for, at least until somebody buys in again.
    pub fn has_no_players(&self) -> bool {
        self.lasting_seats().all(|seat| self.is_out(seat))
    }

    /// A seat's gain or loss. Contract bets are lost by leaving, and until then count as stakes.
    pub fn net(&self, seat: SeatId) -> Money {
        let Player { account, ledger, .. } = &self.players[seat.0];
        account.worth() - ledger.brought()
    }

    /// The most rolls by one shooter, the seven-out included.
    pub fn longest_hand(&self) -> usize {
        let hands = self.throws.split_inclusive(|throw| throw.is_seven_out());
        hands.map(<[Throw]>::len).max().unwrap_or(0)
    }

    /// Does again what was done, as in a saved game. A refusal changes nothing.
    pub fn replay(&mut self, entry: HistoryLine) -> Result<(), Refusal> {
        let dealer = self.dealer;
        match entry {
            HistoryLine::Orders(seat, ref orders) => self.present(seat)?.order(orders, &dealer)?,
            HistoryLine::Undo(seat) => {
                if !self.present(seat)?.undo() {
                    return Err(Refusal::NothingToUndo);
                }
            }
            HistoryLine::Leave(seat) => {
                self.present(seat)?.leave(&dealer);
                self.before_typed_roll = None;
                if seat == self.shooter {
                    self.pass_the_dice();
                }
            }
            HistoryLine::Join(seat) => self.join(seat)?,
            HistoryLine::HandOver(seat) => self.hand_over(seat)?,
            HistoryLine::BuyIn(seat, amount) => {
                let player = self.present(seat)?;
                if player.ledger.brought() + amount > Money::LIMIT {
                    return Err(Refusal::TooMuchBrought);
                }
                player.buy_in(amount);
                self.before_typed_roll = None;
                if self.is_out(self.shooter) {
                    self.pass_the_dice();
                }
            }
            HistoryLine::RealDice => self.has_real_dice = true,
            HistoryLine::Roll(roll) => self.settle(roll),
        }
        self.history.push(entry);
        Ok(())
    }

    fn present(&mut self, seat: SeatId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(seat.0).filter(|player| !player.has_left).ok_or(Refusal::NotPlaying)
    }
}

impl Play for CrapsPlay {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, seat: SeatId, command: Command) -> Result<Event, Refusal> {
        let dealer = self.dealer;
        let (is_over, is_casino) = (self.stage() == Stage::Over, self.game == CrapsGame::Casino);
        let player = self.present(seat)?;
        let (is_out, is_person) = (player.is_out(&dealer), player.seat.is_person());
        match command {
            _ if is_over || is_out && !is_person => Err(Refusal::NotPlaying),
            Command::Roll | Command::RollOn | Command::RollAs(_) | Command::Orders(_) if is_out => {
                Err(Refusal::OutOfMoney)
            }
            Command::Roll => Ok(self.roll(None)),
            Command::RollOn => Ok(self.roll_on()),
            Command::RollAs(roll) => Ok(self.roll_as_typed(roll)),
            _ if !is_person => Err(Refusal::NotAPerson),
            Command::BuyIn(amount) if amount <= Money::ZERO => {
                Err(craps::Refusal::NotPositive.into())
            }
            Command::BuyIn(amount) if player.ledger.brought() == Money::ZERO => {
                *player = Player::new(player.seat.clone(), amount, &dealer);
                Ok(Event::BoughtIn)
            }
            Command::BuyIn(amount) if is_casino => {
                self.replay(HistoryLine::BuyIn(seat, amount)).map(|()| Event::BoughtIn)
            }
            Command::BuyIn(_) => Err(Refusal::BoughtInAlready),
            Command::Orders(orders) if orders.is_empty() => Ok(Event::Ordered(seat)),
            Command::Orders(orders) => {
                player.table(&dealer).after(&orders)?;
                self.replay(HistoryLine::Orders(seat, orders)).map(|()| Event::Ordered(seat))
            }
            Command::Undo if player.last_orders().is_empty() => self.take_back_roll(),
            Command::Undo => self.replay(HistoryLine::Undo(seat)).map(|()| Event::Ordered(seat)),
            Command::CashOut => self.replay(HistoryLine::Leave(seat)).map(|()| Event::CashedOut),
        }
    }

    fn stage(&self) -> Stage {
        if self.has_no_players() && !self.seats().any(|seat| self.can_buy_in_again(seat)) {
            Stage::Over
        } else if self.history.iter().all(|line| *line == HistoryLine::RealDice) {
            Stage::Untouched
        } else {
            Stage::Unfinished
        }
    }
}
