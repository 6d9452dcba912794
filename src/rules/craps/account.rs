//! One player's money and bets. The point and the house rules are the [`Dealer`]'s.

use super::verdict::{Marks, Verdict, decide};
use super::{Bet, BoxBet, Commission, Dealer, Order, Outcome, Refusal, Settlement};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Wager {
    bet: Bet,
    stake: Money,
    /// The player's call of on or off, which overrides the house rule on every roll.
    called_on: Option<bool>,
    marks: Marks,
}

impl Wager {
    fn works(&self, dealer: &Dealer) -> bool {
        let by_house_rule =
            || dealer.point.is_some() || dealer.rules.works_on_come_out(self.bet) != Some(false);
        self.called_on.unwrap_or_else(by_house_rule)
    }

    fn is_contract(&self, dealer: &Dealer) -> bool {
        match self.bet {
            Bet::Pass => dealer.point.is_some(),
            Bet::Fire => !dealer.is_new_shooter,
            bet => {
                matches!(bet.in_box(), Some(BoxBet::Come | BoxBet::Put)) || !self.marks.is_empty()
            }
        }
    }

    /// What a roll does to the wager; nothing while it stays as it is or only gains a mark.
    #[inline]
    fn outcome(&mut self, dealer: &Dealer, roll: Roll) -> Option<Outcome> {
        let Self { bet, stake, marks, .. } = *self;
        match decide(bet, marks, dealer.point, roll, &dealer.rules) {
            Verdict::Wait => None,
            Verdict::Mark(marks) => {
                self.marks = marks;
                None
            }
            // Odds that are off cannot outlive their flat bet.
            _ if !self.works(dealer) => bet.is_odds().then_some(Outcome::Pushed),
            Verdict::Travel(spot) => Some(Outcome::Travelled(spot)),
            Verdict::Win(payout) => Some(Outcome::Won(dealer.rules.winnings(bet, stake, payout))),
            Verdict::Lose => Some(Outcome::Lost),
            Verdict::Push | Verdict::Barred => Some(Outcome::Pushed),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Account {
    bankroll: Money,
    wagers: Vec<Wager>,
    settlements: Vec<Settlement>,
}

impl Account {
    pub const fn new(bankroll: Money) -> Self {
        Self { bankroll, wagers: Vec::new(), settlements: Vec::new() }
    }

    pub const fn bankroll(&self) -> Money {
        self.bankroll
    }

    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.wagers.iter().map(|wager| (wager.bet, wager.stake))
    }

    pub fn stake(&self, bet: Bet) -> Money {
        self.wager(bet).map_or(Money::ZERO, |wager| wager.stake)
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

    /// Whether nothing is on the table and the bankroll is under the smallest bet.
    pub fn is_broke(&self, dealer: &Dealer) -> bool {
        self.wagers.is_empty() && self.bankroll < dealer.rules.minimum_for(Bet::Any7)
    }

    pub fn order(&mut self, dealer: &Dealer, order: Order) -> Result<(), Refusal> {
        match order {
            Order::Bet(bet, amount) => self.bet(dealer, bet, amount),
            Order::Take(bet) => self.take(dealer, bet),
            Order::Reduce(bet, amount) => self.reduce(dealer, bet, amount),
            Order::Call { bet, working } => self.call(dealer, bet, Some(working)),
            Order::Uncall(bet) => self.call(dealer, bet, None),
        }
    }

    pub(super) fn bet(&mut self, dealer: &Dealer, bet: Bet, amount: Money) -> Result<(), Refusal> {
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        if amount > Money::LIMIT {
            return Err(Refusal::AboveMaximum(Money::LIMIT.min(dealer.rules.maximum)));
        }
        self.check_timing(dealer, bet)?;
        let staked = self.stake(bet);
        self.check_limits(dealer, bet, staked + amount)?;
        let needed = dealer.cost(bet, staked + amount) - dealer.cost(bet, staked);
        if needed > self.bankroll {
            return Err(Refusal::CannotAfford { needed, available: self.bankroll });
        }
        self.bankroll -= needed;
        self.add_stake(bet, amount);
        Ok(())
    }

    pub(super) fn take(&mut self, dealer: &Dealer, bet: Bet) -> Result<(), Refusal> {
        if self.wager(bet).ok_or(Refusal::NoSuchBet(bet))?.is_contract(dealer) {
            return Err(Refusal::Contract(bet));
        }
        for bet in std::iter::once(bet).chain(bet.odds()) {
            self.bankroll += dealer.cost(bet, self.stake(bet));
            self.wagers.retain(|wager| wager.bet != bet);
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
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        } else if amount > wager.stake {
            return Err(Refusal::MoreThanStaked(wager.stake));
        } else if amount == wager.stake || wager.is_contract(dealer) {
            return self.take(dealer, bet);
        }
        let left = wager.stake - amount;
        self.check_limits(dealer, bet, left)?;
        self.bankroll += dealer.cost(bet, wager.stake) - dealer.cost(bet, left);
        self.add_stake(bet, -amount);

        let Some(odds) = bet.odds() else { return Ok(()) };
        let excess = self.stake(odds) - self.odds_limit(dealer, odds);
        if excess > Money::ZERO { self.reduce(dealer, odds, excess) } else { Ok(()) }
    }

    pub(super) fn call(
        &mut self,
        dealer: &Dealer,
        bet: Bet,
        working: Option<bool>,
    ) -> Result<(), Refusal> {
        dealer.rules.works_on_come_out(bet).ok_or(Refusal::AlwaysWorks(bet))?;
        let wager = self.wagers.iter_mut().find(|wager| wager.bet == bet);
        wager.ok_or(Refusal::NoSuchBet(bet))?.called_on = working;
        Ok(())
    }

    /// Pays, takes and moves the bets for a roll, before the dealer moves the puck.
    #[inline]
    pub fn settle(&mut self, dealer: &Dealer, roll: Roll) {
        let Self { bankroll, wagers, settlements } = self;
        settlements.clear();
        wagers.retain_mut(|wager| {
            let Some(outcome) = wager.outcome(dealer, roll) else { return true };
            let Wager { bet, stake, .. } = *wager;
            settlements.push(Settlement { bet, stake, outcome });
            let stays =
                matches!(outcome, Outcome::Won(_)) && dealer.rules.stays_up_after_a_win(bet);
            *bankroll += match outcome {
                // A bet that stays up is made afresh, and so pays its commission again.
                Outcome::Won(winnings) if stays => {
                    winnings - dealer.rules.commission_on(bet, stake, Commission::UpFront)
                }
                Outcome::Won(winnings) => stake + winnings,
                Outcome::Pushed => stake,
                Outcome::Lost | Outcome::Travelled(_) => Money::ZERO,
            };
            stays
        });
        // Only now, so that the roll which moves a bet does not also decide it.
        for index in 0..self.settlements.len() {
            let Settlement { stake, outcome, .. } = self.settlements[index];
            if let Outcome::Travelled(spot) = outcome {
                self.add_stake(spot, stake);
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

    /// The most that may stand on an odds bet now.
    fn odds_limit(&self, dealer: &Dealer, odds: Bet) -> Money {
        let multiple = match odds.boxed(dealer.point).on_number() {
            Some((BoxBet::ComeOdds, point)) => dealer.rules.odds.multiple(point),
            Some((BoxBet::DontComeOdds, _)) => dealer.rules.lay_odds,
            _ => 0,
        };
        self.flat_stake(odds).scaled(multiple.into(), 1)
    }

    /// How much more the limit and the bankroll allow on an odds bet.
    pub fn odds_room(&self, dealer: &Dealer, odds: Bet) -> Money {
        let funds = dealer.rules.in_chips(self.bankroll).min(Money::LIMIT);
        (self.odds_limit(dealer, odds) - self.stake(odds)).min(funds)
    }

    /// The stakes that an odds bet stands behind.
    pub fn flat_stake(&self, odds: Bet) -> Money {
        self.bets().filter(|(flat, _)| flat.odds() == Some(odds)).map(|(_, stake)| stake).sum()
    }

    /// Whether the moment allows a bet, whatever its amount.
    pub fn check_timing(&self, dealer: &Dealer, bet: Bet) -> Result<(), Refusal> {
        match (bet, dealer.point) {
            _ if !dealer.rules.offers(bet) => Err(Refusal::NotOffered(bet)),
            _ if bet != bet.as_made() => Err(Refusal::OnlyByTravel(bet)),
            (_, None) if bet.in_box() == Some(BoxBet::Put) => Err(Refusal::NeedsPoint(bet)),
            (Bet::Come | Bet::DontCome | Bet::PassOdds | Bet::DontPassOdds, None) => {
                Err(Refusal::NeedsPoint(bet))
            }
            (Bet::Pass | Bet::DontPass | Bet::All | Bet::Tall | Bet::Small, Some(point)) => {
                Err(point
                    .point()
                    .map_or(Refusal::PointIsOn(bet), |point| Refusal::NeedsComeOut(bet, point)))
            }
            (Bet::Fire, _) if !dealer.is_new_shooter => Err(Refusal::NeedsNewShooter),
            _ if bet.is_odds() && self.flat_stake(bet) == Money::ZERO => {
                Err(Refusal::NeedsFlatBet(bet))
            }
            _ if !self.marks(bet).is_empty() => Err(Refusal::Contract(bet)),
            _ => Ok(()),
        }
    }

    fn check_limits(&self, dealer: &Dealer, bet: Bet, stake: Money) -> Result<(), Refusal> {
        let maximum = dealer.rules.maximum.min(Money::LIMIT);
        let minimum = dealer.rules.minimum_for(bet);
        if dealer.rules.in_chips(stake) != stake {
            Err(Refusal::WholeDollarsOnly)
        } else if bet.is_odds() {
            let limit = self.odds_limit(dealer, bet);
            if stake > limit { Err(Refusal::AboveOddsLimit(limit)) } else { Ok(()) }
        } else if stake < minimum {
            Err(Refusal::BelowMinimum(minimum))
        } else if stake > maximum {
            Err(Refusal::AboveMaximum(maximum))
        } else {
            Ok(())
        }
    }

    fn wager(&self, bet: Bet) -> Option<&Wager> {
        self.wagers.iter().find(|wager| wager.bet == bet)
    }

    fn add_stake(&mut self, bet: Bet, amount: Money) {
        if let Some(wager) = self.wagers.iter_mut().find(|wager| wager.bet == bet) {
            wager.stake += amount;
        } else {
            self.wagers.push(Wager {
                bet,
                stake: amount,
                called_on: None,
                marks: Marks::default(),
            });
        }
    }
}
