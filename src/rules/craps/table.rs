use super::account::Backing;
use super::verdict::Marks;
use super::wagers::Points;
use super::{Account, Bet, BetId, Dealer, HouseRules, Order, Point, Refusal, Settlement, Step};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// One player's money and bets at a craps table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    dealer: Dealer,
    account: Account,
}

impl Table {
    /// An empty table before a new shooter's come-out roll.
    pub const fn new(rules: HouseRules, bankroll: Money) -> Self {
        Self::seen_by(Account::new(bankroll), Dealer::new(rules))
    }

    /// The house rules.
    pub const fn rules(&self) -> &HouseRules {
        self.dealer.rules()
    }

    /// The money that is not on the table.
    pub const fn bankroll(&self) -> Money {
        self.account.bankroll()
    }

    /// The point; none on the come-out roll.
    pub const fn point(&self) -> Option<Point> {
        self.dealer.point()
    }

    /// Each bet on the table with its stake, oldest first.
    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.account.bets()
    }

    /// The stake on one spot.
    #[inline]
    pub fn stake(&self, bet: Bet) -> Money {
        self.account.stake(bet)
    }

    /// All the stakes together.
    pub fn on_table(&self) -> Money {
        self.account.on_table()
    }

    /// Whether a bet is on the table and would count in the next roll.
    pub fn is_working(&self, bet: Bet) -> bool {
        self.account.is_working(&self.dealer, bet)
    }

    /// Makes a bet or adds to it.
    #[inline]
    pub fn bet(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        self.account.bet(&self.dealer, bet, amount)
    }

    /// Takes a bet down, with its odds and its commission.
    pub fn take(&mut self, bet: Bet) -> Result<(), Refusal> {
        self.account.take(&self.dealer, bet)
    }

    /// Takes part of a bet down. Odds that the rest no longer supports come down with it.
    pub fn reduce(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        self.account.reduce(&self.dealer, bet, amount)
    }

    /// Calls a bet on or off for every roll, until it is called again or comes down.
    pub fn set_working(&mut self, bet: Bet, working: bool) -> Result<(), Refusal> {
        self.account.call(&self.dealer, bet, Some(working))
    }

    /// Settles every bet that a roll decides or moves, and says what became of each.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a plain hint is ignored, and the simulator slows")]
    pub fn roll(&mut self, roll: Roll) -> &[Settlement] {
        self.account.settle(&self.dealer, roll);
        self.dealer.move_puck(roll);
        self.account.settlements()
    }

    /// A table of several players, as one of them sees it.
    pub(crate) const fn seen_by(account: Account, dealer: Dealer) -> Self {
        Self { dealer, account }
    }

    #[inline]
    pub(crate) fn order(&mut self, order: Order) -> Result<(), Refusal> {
        self.account.order(&self.dealer, order)
    }

    #[inline]
    pub(crate) const fn bet_count(&self) -> usize {
        self.account.bet_count()
    }

    #[inline]
    pub(crate) fn count_made_as(&self, id: BetId) -> usize {
        self.account.count_made_as(id)
    }

    #[inline]
    pub(crate) fn stake_on(&self, id: BetId) -> Money {
        self.account.stake_on(id)
    }

    pub(crate) fn called_on(&self, bet: Bet) -> Option<bool> {
        self.account.called_on(bet)
    }

    pub(crate) fn is_off_once(&self, bet: Bet) -> bool {
        self.account.is_off_once(bet)
    }

    /// The table after a person's new orders. They must keep split bets even, which the orders of
    /// older saves, scripts and strategies need not.
    pub(crate) fn after(&self, orders: &[Order]) -> Result<Self, Refusal> {
        let mut table = self.clone();
        orders.iter().try_for_each(|&order| table.order(order))?;
        let is_uneven = |&bet: &Bet| {
            let stake = table.stake(bet);
            stake.rounded_down_to(self.rules().step_of(bet)) != stake
        };
        let uneven = orders.iter().map(|order| order.bet()).find(is_uneven);
        uneven.map_or(Ok(table), |bet| Err(Refusal::Uneven(bet)))
    }

    pub(crate) fn apply(&mut self, step: Step) -> Result<(), Refusal> {
        match step {
            Step::Order(order) => self.order(order),
            Step::Roll(roll) => {
                self.roll(roll);
                Ok(())
            }
        }
    }

    /// Whether a bet is on the table but would not count in the next roll.
    pub(crate) fn is_off(&self, bet: Bet) -> bool {
        self.stake(bet) > Money::ZERO && !self.is_working(bet)
    }

    pub(crate) fn settlements(&self) -> &[Settlement] {
        self.account.settlements()
    }

    pub(crate) fn marks(&self, bet: Bet) -> Marks {
        self.account.marks(bet)
    }

    pub(crate) fn worth(&self) -> Money {
        self.account.worth()
    }

    pub(crate) fn worth_at_cost(&self) -> Money {
        self.account.worth_at_cost(&self.dealer)
    }

    pub(crate) fn cashed_out(&self) -> Account {
        self.account.cashed_out(&self.dealer)
    }

    #[inline]
    pub(crate) fn points_of(&self, made: BetId, with_backed: bool) -> Points {
        self.account.points_of(&self.dealer, made, with_backed)
    }

    #[inline]
    pub(crate) fn backing(&self, made: BetId, point: Point) -> Backing {
        self.account.backing(&self.dealer, made, point)
    }

    pub(crate) fn odds_limit(&self, odds: Bet) -> Money {
        self.account.odds_limit(&self.dealer, BetId::of(odds))
    }

    pub(crate) fn odds_room(&self, odds: Bet) -> Money {
        self.account.odds_room(&self.dealer, odds)
    }

    pub(crate) fn cost(&self, bet: Bet, stake: Money) -> Money {
        self.dealer.cost(bet, stake)
    }

    pub(crate) fn check_timing(&self, bet: Bet) -> Result<(), Refusal> {
        self.account.check_timing(&self.dealer, bet)
    }
}
