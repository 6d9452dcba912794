//! One player's money and bets. The point and the house rules are the [`Dealer`]'s.

mod odds;

pub use odds::Backing;

use super::bet_id::{BetId, Triggers};
use super::verdict::Marks;
use super::wager::Wager;
use super::wagers::Wagers;
use super::{Bet, BoxBet, Commission, Dealer, Order, Outcome, Refusal, Settlement};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    bankroll: Money,
    wagers: Wagers,
    settlements: Vec<Settlement>,
}

impl Account {
    pub const fn new(bankroll: Money) -> Self {
        Self { bankroll, wagers: Wagers::new(), settlements: Vec::new() }
    }

    pub const fn bankroll(&self) -> Money {
        self.bankroll
    }

    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.wagers.iter().map(|(wager, stake)| (wager.bet, stake))
    }

    #[inline]
    pub fn stake(&self, bet: Bet) -> Money {
        self.wagers.stake(BetId::of(bet))
    }

    #[inline]
    pub fn stake_on(&self, id: BetId) -> Money {
        self.wagers.stake(id)
    }

    #[inline]
    pub const fn bet_count(&self) -> usize {
        self.wagers.count()
    }

    /// How many of the bets were made as this one, wherever they have travelled since.
    #[inline]
    pub fn count_made_as(&self, id: BetId) -> usize {
        let travelled = if id.is_coming() { self.wagers.numbers_like(id).count() } else { 0 };
        travelled + usize::from(self.wagers.has(id))
    }

    pub fn on_table(&self) -> Money {
        self.bets().map(|(_, stake)| stake).sum()
    }

    /// The bankroll and the stakes together.
    pub fn worth(&self) -> Money {
        self.bankroll + self.on_table()
    }

    /// The bankroll, the stakes and the commission paid on them, which only a decided bet moves.
    pub fn worth_at_cost(&self, dealer: &Dealer) -> Money {
        self.bankroll + self.bets().map(|(bet, stake)| dealer.cost(bet, stake)).sum()
    }

    /// What the last roll did.
    pub fn settlements(&self) -> &[Settlement] {
        &self.settlements
    }

    pub fn marks(&self, bet: Bet) -> Marks {
        self.wager(bet).map(|wager| wager.marks).unwrap_or_default()
    }

    pub fn is_working(&self, dealer: &Dealer, bet: Bet) -> bool {
        self.wager(bet).is_some_and(|wager| wager.works(dealer))
    }

    /// The player's standing call of on or off.
    pub fn called_on(&self, bet: Bet) -> Option<bool> {
        self.wager(bet)?.called_on
    }

    pub fn is_off_once(&self, bet: Bet) -> bool {
        self.wager(bet).is_some_and(|wager| wager.is_off_once)
    }

    pub fn buy_in(&mut self, amount: Money) {
        self.bankroll += amount;
    }

    /// Whether nothing is on the table and the bankroll is under the smallest bet.
    pub fn is_broke(&self, dealer: &Dealer) -> bool {
        self.wagers.is_empty() && self.bankroll < dealer.rules.minimum_for(Bet::Any7)
    }

    #[inline]
    pub fn order(&mut self, dealer: &Dealer, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Bet(bet, amount) => self.bet(dealer, bet, amount),
            Order::Take(bet) => self.take(dealer, bet),
            Order::Reduce(bet, amount) => self.reduce(dealer, bet, amount),
            Order::Call { bet, working } => self.call(dealer, bet, Some(working)),
            Order::Uncall(bet) => self.call(dealer, bet, None),
            Order::OffOnce(bet) => {
                dealer.rules.works_on_come_out(bet).ok_or(Refusal::AlwaysWorks(bet))?;
                self.wagers.turn_off_once(bet).ok_or(Refusal::NoSuchBet(bet))
            }
        }
    }

    pub(super) fn bet(&mut self, dealer: &Dealer, bet: Bet, amount: Money) -> Result<(), Refusal> {
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        if amount > Money::LIMIT {
            return Err(Refusal::AboveMaximum(Money::LIMIT.min(dealer.rules.maximum)));
        }
        let id = BetId::of(bet);
        self.check_moment(dealer, bet, id)?;
        let staked = self.wagers.stake(id);
        self.check_limits(dealer, bet, id, staked + amount)?;
        let needed = if id.is(BoxBet::Buy) || id.is(BoxBet::Lay) {
            dealer.cost(bet, staked + amount) - dealer.cost(bet, staked)
        } else {
            amount
        };
        if needed > self.bankroll {
            return Err(Refusal::CannotAfford { needed, available: self.bankroll });
        }
        self.bankroll -= needed;
        self.wagers.add(bet, id, amount);
        Ok(())
    }

    pub(super) fn take(&mut self, dealer: &Dealer, bet: Bet) -> Result<(), Refusal> {
        if self.wager(bet).ok_or(Refusal::NoSuchBet(bet))?.is_contract(dealer) {
            return Err(Refusal::Contract(bet));
        }
        for bet in std::iter::once(bet).chain(bet.odds()) {
            self.bankroll += dealer.cost(bet, self.stake(bet));
            self.wagers.retain(|wager, _| wager.bet != bet);
        }
        Ok(())
    }

    pub(super) fn reduce(
        &mut self,
        dealer: &Dealer,
        bet: Bet,
        amount: Money,
    ) -> Result<(), Refusal> {
        let wager = *self.wager(bet).ok_or(Refusal::NoSuchBet(bet))?;
        let staked = self.stake(bet);
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        } else if amount > staked {
            return Err(Refusal::MoreThanStaked(staked));
        } else if amount == staked || wager.is_contract(dealer) {
            return self.take(dealer, bet);
        }
        let left = staked - amount;
        self.check_limits(dealer, bet, wager.id, left)?;
        self.bankroll += dealer.cost(bet, staked) - dealer.cost(bet, left);
        self.wagers.add(bet, wager.id, -amount);

        let Some(odds) = bet.odds() else { return Ok(()) };
        let excess = self.stake(odds) - self.odds_limit(dealer, BetId::of(odds));
        if excess > Money::ZERO { self.reduce(dealer, odds, excess) } else { Ok(()) }
    }

    pub(super) fn call(
        &mut self,
        dealer: &Dealer,
        bet: Bet,
        working: Option<bool>,
    ) -> Result<(), Refusal> {
        dealer.rules.works_on_come_out(bet).ok_or(Refusal::AlwaysWorks(bet))?;
        let wager = self.wagers.get_mut(bet).ok_or(Refusal::NoSuchBet(bet))?;
        wager.called_on = working;
        wager.end_off_once();
        Ok(())
    }

    /// Pays, takes and moves the bets for a roll, before the dealer moves the puck.
    #[inline]
    pub fn settle(&mut self, dealer: &Dealer, roll: Roll) {
        self.settlements.clear();
        let triggers = Triggers::of_roll(roll.total(), dealer.point);
        if self.wagers.may_be_decided_by(triggers) {
            self.settle_wagers(dealer, roll, triggers);
        }
    }

    fn settle_wagers(&mut self, dealer: &Dealer, roll: Roll, triggers: Triggers) {
        let Self { bankroll, wagers, settlements } = self;
        let mut payer = Payer { bankroll, settlements, has_travellers: false };
        wagers.retain(|wager, stake| {
            !wager.triggers.meet(triggers) || payer.settle(wager, stake, dealer, roll)
        });
        // Only now, so that the roll which moves a bet does not also decide it.
        if payer.has_travellers {
            for &Settlement { stake, outcome, .. } in &*settlements {
                if let Outcome::Travelled(spot) = outcome {
                    wagers.add(spot, BetId::of(spot), stake);
                }
            }
        }
    }

    /// The account with every bet taken down that can be. Contract bets are still on the table.
    pub fn cashed_out(&self, dealer: &Dealer) -> Self {
        let mut account = self.clone();
        for (bet, _) in self.bets() {
            let _ = account.take(dealer, bet);
        }
        account
    }

    /// Whether the moment allows a bet, whatever its amount.
    pub fn check_timing(&self, dealer: &Dealer, bet: Bet) -> Result<(), Refusal> {
        self.check_moment(dealer, bet, BetId::of(bet))
    }

    #[inline]
    fn check_moment(&self, dealer: &Dealer, bet: Bet, id: BetId) -> Result<(), Refusal> {
        match (bet, dealer.point) {
            _ if !dealer.rules.offers(bet) => Err(Refusal::NotOffered(bet)),
            _ if id.has_travelled() => Err(Refusal::OnlyByTravel(bet)),
            (_, None) if id.is(BoxBet::Put) => Err(Refusal::NeedsPoint(bet)),
            (Bet::Come | Bet::DontCome | Bet::PassOdds | Bet::DontPassOdds, None) => {
                Err(Refusal::NeedsPoint(bet))
            }
            (Bet::Pass | Bet::DontPass | Bet::All | Bet::Tall | Bet::Small, Some(point)) => {
                Err(Refusal::NeedsComeOut(bet, point))
            }
            (Bet::Fire, _) if !dealer.is_new_shooter => Err(Refusal::NeedsNewShooter),
            _ if id.is_odds() && self.stake_backed_by(id) == Money::ZERO => {
                Err(Refusal::NeedsFlatBet(bet))
            }
            _ if bet.is_side_bet() && !self.marks(bet).is_empty() => Err(Refusal::Contract(bet)),
            _ => Ok(()),
        }
    }

    #[inline]
    fn check_limits(
        &self,
        dealer: &Dealer,
        bet: Bet,
        id: BetId,
        stake: Money,
    ) -> Result<(), Refusal> {
        let rules = &dealer.rules;
        let maximum = rules.maximum.min(Money::LIMIT);
        if rules.in_chips(stake) != stake {
            Err(Refusal::WholeDollarsOnly)
        } else if id.is_odds() {
            let limit = self.odds_limit(dealer, id);
            if stake > limit { Err(Refusal::AboveOddsLimit(limit)) } else { Ok(()) }
        } else if stake < rules.minimum && stake < rules.minimum_for(bet) {
            Err(Refusal::BelowMinimum(rules.minimum_for(bet)))
        } else if stake > maximum {
            Err(Refusal::AboveMaximum(maximum))
        } else {
            Ok(())
        }
    }

    fn wager(&self, bet: Bet) -> Option<&Wager> {
        self.wagers.get(bet)
    }
}

/// What one roll's settling writes to.
struct Payer<'a> {
    bankroll: &'a mut Money,
    settlements: &'a mut Vec<Settlement>,
    has_travellers: bool,
}

impl Payer<'_> {
    /// Pays or takes one wager, and tells whether it stays on the table.
    // Inlined, every kind of bet's verdict is worked out ahead of the loop over the wagers.
    #[inline(never)]
    fn settle(&mut self, wager: &mut Wager, stake: Money, dealer: &Dealer, roll: Roll) -> bool {
        let outcome = wager.outcome(stake, dealer, roll);
        if wager.is_off_once {
            wager.end_off_once();
        }
        let Some(outcome) = outcome else { return true };
        let bet = wager.bet;
        self.settlements.push(Settlement { bet, stake, outcome });
        let stays = matches!(outcome, Outcome::Won(_)) && dealer.rules.stays_up_after_a_win(bet);
        *self.bankroll += match outcome {
            // A bet that stays up is made afresh, and so pays its commission again.
            Outcome::Won(winnings) if stays => {
                winnings - dealer.rules.commission_on(bet, stake, Commission::UpFront)
            }
            Outcome::Won(winnings) => stake + winnings,
            Outcome::Pushed => stake,
            Outcome::Lost => Money::ZERO,
            Outcome::Travelled(_) => {
                self.has_travellers = true;
                Money::ZERO
            }
        };
        stays
    }
}
