//! A session of craps. The dice and the point are the table's; each seat has its own money.

mod ledger;
mod tables;

pub use ledger::Ledger;
pub use tables::CrapsTable;

use super::{Dice, Name, Play, Seat, SeatId, Stage};
use crate::ai::craps::Strategy;
use crate::records::craps::{self as script, Header};
use crate::rules::craps::{self, Account, Dealer, HouseRules, Number, Order, Step, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::toml_text::named_choices;

pub const MOST_SEATS: usize = 6;

named_choices! {
    pub enum CrapsGame { Classic = "classic", Casino = "casino" }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// Brings money to a seat that has had none.
    BuyIn(Money),
    Order(Order),
    Roll,
    CashOut,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Event {
    BoughtIn,
    Ordered,
    /// With each seat's table as it was before the roll.
    Rolled {
        before: Vec<Table>,
    },
    CashedOut,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Rules(#[from] craps::Refusal),
    #[error("money is brought once, at the start")]
    BoughtInAlready,
    #[error("that seat is not in play")]
    NotPlaying,
}

#[derive(Debug, Clone, Copy)]
pub struct Throw {
    pub roll: Roll,
    /// The point before the roll.
    pub puck: Option<Number>,
}

#[derive(Debug, Clone)]
struct Player {
    seat: Seat<Strategy>,
    account: Account,
    ledger: Ledger,
    has_left: bool,
}

impl Player {
    fn new(seat: Seat<Strategy>, brought: Money) -> Self {
        Self { seat, account: Account::new(brought), ledger: Ledger::new(brought), has_left: false }
    }

    fn is_out(&self, dealer: &Dealer) -> bool {
        self.has_left || self.ledger.has_seen_a_roll() && self.account.is_broke(dealer)
    }
}

#[derive(Debug, Clone)]
pub struct CrapsPlay {
    game: CrapsGame,
    dealer: Dealer,
    dice: Dice,
    throws: Vec<Throw>,
    players: Vec<Player>,
}

impl Default for CrapsPlay {
    fn default() -> Self {
        Self::classic(Name::default())
    }
}

impl CrapsPlay {
    pub fn new(game: CrapsGame, rules: HouseRules, name: Name, brought: Money) -> Self {
        Self {
            game,
            dealer: Dealer::new(rules),
            dice: Dice::unpredictable(),
            throws: Vec::new(),
            players: vec![Player::new(Seat::person(name), brought)],
        }
    }

    /// The classic game, which begins by asking how much the player brings.
    pub fn classic(name: Name) -> Self {
        Self::new(CrapsGame::Classic, HouseRules::classic(), name, Money::ZERO)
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

    pub fn seat(&self, seat: SeatId) -> &Seat<Strategy> {
        &self.players[seat.0].seat
    }

    /// The table with one seat's money and bets.
    pub fn table(&self, seat: SeatId) -> Table {
        Table::seen_by(self.players[seat.0].account.clone(), self.dealer)
    }

    pub fn ledger(&self, seat: SeatId) -> &Ledger {
        &self.players[seat.0].ledger
    }

    /// One seat's session as a script that replays to the same money under any config.
    pub fn script(&self, seat: SeatId) -> String {
        let ledger = self.ledger(seat);
        let header = Header { bankroll: Some(ledger.brought()), rules: Some(*self.rules()) };
        script::write(header, ledger.steps())
    }

    pub fn has_left(&self, seat: SeatId) -> bool {
        self.players[seat.0].has_left
    }

    /// A seat's gain or loss. Contract bets are lost by leaving, and until then count as stakes.
    pub fn net(&self, seat: SeatId) -> Money {
        let Player { account, ledger, has_left, .. } = &self.players[seat.0];
        let worth =
            if *has_left { account.cashed_out(&self.dealer).bankroll() } else { account.worth() };
        worth - ledger.brought()
    }

    /// The most rolls by one shooter, the seven-out included.
    pub fn longest_hand(&self) -> usize {
        let is_seven_out = |throw: &Throw| throw.puck.is_some() && throw.roll.total() == 7;
        self.throws.split_inclusive(is_seven_out).map(<[Throw]>::len).max().unwrap_or(0)
    }

    /// Takes a step whose dice are known already, as in a saved game.
    pub fn replay(&mut self, seat: SeatId, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Order(order) => {
                let player = self.players.get_mut(seat.0).ok_or(Refusal::NotPlaying)?;
                player.account.order(&self.dealer, order)?;
                player.ledger.note_order(order);
            }
            Step::Roll(roll) => {
                for player in self.players.iter_mut().filter(|player| !player.has_left) {
                    player.account.settle(&self.dealer, roll);
                    player.ledger.note_roll(roll, &player.account, &self.dealer);
                }
                self.throws.push(Throw { roll, puck: self.dealer.puck() });
                self.dealer.move_puck(roll);
            }
        }
        Ok(())
    }
}

impl Play for CrapsPlay {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, seat: SeatId, command: Command) -> Result<Event, Refusal> {
        let player = self.players.get_mut(seat.0).filter(|player| !player.is_out(&self.dealer));
        let player = player.ok_or(Refusal::NotPlaying)?;
        match command {
            Command::BuyIn(_) if player.ledger.brought() > Money::ZERO => {
                Err(Refusal::BoughtInAlready)
            }
            Command::BuyIn(amount) if amount <= Money::ZERO => {
                Err(craps::Refusal::NotPositive.into())
            }
            Command::BuyIn(amount) => {
                *player = Player::new(player.seat.clone(), amount);
                Ok(Event::BoughtIn)
            }
            Command::Order(order) => self.replay(seat, Step::Order(order)).map(|()| Event::Ordered),
            Command::Roll => {
                let before = (0..self.players.len()).map(|seat| self.table(SeatId(seat))).collect();
                let roll = Roll::random(self.dice.rng());
                self.replay(seat, Step::Roll(roll)).map(|()| Event::Rolled { before })
            }
            Command::CashOut => {
                player.has_left = true;
                Ok(Event::CashedOut)
            }
        }
    }

    fn stage(&self) -> Stage {
        if self.players.iter().all(|player| player.is_out(&self.dealer)) {
            Stage::Over
        } else if self.players.iter().all(|player| player.ledger.steps().is_empty()) {
            Stage::Untouched
        } else {
            Stage::Unfinished
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::craps::Bet;

    #[test]
    fn a_classic_script_brings_its_own_limits() {
        let mut play = CrapsPlay::default();
        play.apply(SeatId::FIRST, Command::BuyIn(Money::from_dollars(50_000))).unwrap();
        for cents in [5, 2_000_000] {
            let bet = Order::Bet(Bet::Pass, Money::from_cents(cents));
            for step in [Step::Order(bet), Step::Roll(Roll::new(3, 4).unwrap())] {
                play.replay(SeatId::FIRST, step).unwrap();
            }
        }
        let exported = play.script(SeatId::FIRST);
        let (header, steps) = script::read(&exported).unwrap();
        let mut table = Table::new(header.rules.unwrap(), header.bankroll.unwrap());
        steps.for_each(|step| table.apply(step.unwrap().1).unwrap());
        assert_eq!(table, play.table(SeatId::FIRST));
        assert_eq!(table.bankroll(), Money::from_cents(7_000_005));
    }

    #[test]
    fn two_seats_share_the_dice_and_the_point_but_not_their_money() {
        let dollars = Money::from_dollars;
        let (right, wrong) = (SeatId(0), SeatId(1));
        let mut play =
            CrapsPlay::new(CrapsGame::Casino, HouseRules::default(), "A".into(), dollars(100));
        play.players.push(Player::new(Seat::person("B".into()), dollars(50)));
        play.apply(right, Command::Order(Order::Bet(Bet::Pass, dollars(10)))).unwrap();
        play.apply(wrong, Command::Order(Order::Bet(Bet::DontPass, dollars(5)))).unwrap();
        for _ in 0..2 {
            play.replay(right, Step::Roll(Roll::new(2, 2).unwrap())).unwrap();
            assert_eq!(play.table(right).point(), play.table(wrong).point());
        }
        assert_eq!([play.net(right), play.net(wrong)], [dollars(10), dollars(-5)]);

        play.apply(right, Command::CashOut).unwrap();
        assert_eq!(play.apply(right, Command::CashOut), Err(Refusal::NotPlaying));
        assert_eq!(play.stage(), Stage::Unfinished);
        play.apply(wrong, Command::CashOut).unwrap();
        assert_eq!(play.stage(), Stage::Over);
    }
}
