use super::verdict::{Marks, Verdict, decide, next_puck};
use super::{Bet, Commission, HouseRules, Point, Refusal};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// What a roll did to a bet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// It won this much, on top of the stake.
    Won(Money),
    /// The stake was lost.
    Lost,
    /// The stake came back.
    Pushed,
    /// It moved to this spot.
    Travelled(Bet),
}

/// One bet's part in a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settlement {
    /// The spot that the stake was on.
    pub bet: Bet,
    /// The stake.
    pub stake: Money,
    /// What became of it.
    pub outcome: Outcome,
}

impl Settlement {
    /// The gain or loss, leaving out commission paid when the bet was made.
    pub fn net(&self) -> Money {
        match self.outcome {
            Outcome::Won(winnings) => winnings,
            Outcome::Lost => -self.stake,
            Outcome::Pushed | Outcome::Travelled(_) => Money::ZERO,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Wager {
    bet: Bet,
    stake: Money,
    /// The player's call of on or off, which overrides the house rule on every roll.
    called_on: Option<bool>,
    marks: Marks,
}

impl Wager {
    fn works(&self, rules: &HouseRules, puck: Option<Point>) -> bool {
        self.called_on
            .unwrap_or_else(|| puck.is_some() || rules.works_on_come_out(self.bet) != Some(false))
    }
}

/// One player's money and bets at a craps table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    rules: HouseRules,
    bankroll: Money,
    point: Option<Point>,
    is_new_shooter: bool,
    wagers: Vec<Wager>,
    settlements: Vec<Settlement>,
}

impl Table {
    /// An empty table before a new shooter's come-out roll.
    pub const fn new(rules: HouseRules, bankroll: Money) -> Self {
        Self {
            rules,
            bankroll,
            point: None,
            is_new_shooter: true,
            wagers: Vec::new(),
            settlements: Vec::new(),
        }
    }

    /// The house rules.
    pub const fn rules(&self) -> &HouseRules {
        &self.rules
    }

    /// The money that is not on the table.
    pub const fn bankroll(&self) -> Money {
        self.bankroll
    }

    /// The point; none on the come-out roll.
    pub const fn point(&self) -> Option<Point> {
        self.point
    }

    /// Each bet on the table with its stake, oldest first.
    pub fn bets(&self) -> impl Iterator<Item = (Bet, Money)> {
        self.wagers.iter().map(|wager| (wager.bet, wager.stake))
    }

    /// The stake on one spot.
    pub fn stake(&self, bet: Bet) -> Money {
        self.wager(bet).map_or(Money::ZERO, |wager| wager.stake)
    }

    /// All the stakes together.
    pub fn on_table(&self) -> Money {
        self.bets().map(|(_, stake)| stake).sum()
    }

    /// Whether a bet is on the table and would count in the next roll.
    pub fn is_working(&self, bet: Bet) -> bool {
        self.wager(bet).is_some_and(|wager| wager.works(&self.rules, self.point))
    }

    /// Makes a bet or adds to it.
    pub fn bet(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        }
        if amount > Money::LIMIT {
            return Err(Refusal::AboveMaximum(Money::LIMIT.min(self.rules.maximum)));
        }
        self.check_timing(bet)?;
        let staked = self.stake(bet);
        self.check_limits(bet, staked + amount)?;
        let needed = self.cost(bet, staked + amount) - self.cost(bet, staked);
        if needed > self.bankroll {
            return Err(Refusal::CannotAfford { needed, available: self.bankroll });
        }
        self.bankroll -= needed;
        self.add_stake(bet, amount);
        Ok(())
    }

    /// Takes a bet down, with its odds and its commission.
    pub fn take(&mut self, bet: Bet) -> Result<(), Refusal> {
        let wager = self.wager(bet).ok_or(Refusal::NoSuchBet(bet))?;
        if self.is_contract(wager) {
            return Err(Refusal::Contract(bet));
        }
        for bet in std::iter::once(bet).chain(bet.odds()) {
            self.bankroll += self.cost(bet, self.stake(bet));
            self.wagers.retain(|wager| wager.bet != bet);
        }
        Ok(())
    }

    /// Takes part of a bet down. Odds that the rest no longer supports come down with it.
    pub fn reduce(&mut self, bet: Bet, amount: Money) -> Result<(), Refusal> {
        let wager = *self.wager(bet).ok_or(Refusal::NoSuchBet(bet))?;
        if amount <= Money::ZERO {
            return Err(Refusal::NotPositive);
        } else if amount > wager.stake {
            return Err(Refusal::MoreThanStaked(wager.stake));
        } else if amount == wager.stake || self.is_contract(&wager) {
            return self.take(bet);
        }
        let left = wager.stake - amount;
        self.check_limits(bet, left)?;
        self.bankroll += self.cost(bet, wager.stake) - self.cost(bet, left);
        self.add_stake(bet, -amount);
        match bet.odds().map(|odds| (odds, self.stake(odds) - self.odds_limit(odds))) {
            Some((odds, excess)) if excess > Money::ZERO => self.reduce(odds, excess),
            _ => Ok(()),
        }
    }

    /// Calls a bet on or off for every roll, until it is called again or comes down.
    pub fn set_working(&mut self, bet: Bet, working: bool) -> Result<(), Refusal> {
        self.rules.works_on_come_out(bet).ok_or(Refusal::AlwaysWorks(bet))?;
        let wager = self.wagers.iter_mut().find(|wager| wager.bet == bet);
        wager.ok_or(Refusal::NoSuchBet(bet))?.called_on = Some(working);
        Ok(())
    }

    /// Settles every bet that a roll decides or moves, and says what became of each.
    pub fn roll(&mut self, roll: Roll) -> &[Settlement] {
        let Self { rules, bankroll, point: puck, wagers, settlements, .. } = self;
        settlements.clear();
        wagers.retain_mut(|wager| {
            let Wager { bet, stake, marks, .. } = *wager;
            let outcome = match decide(bet, marks, *puck, roll, rules) {
                Verdict::Wait => return true,
                Verdict::Mark(marks) => {
                    wager.marks = marks;
                    return true;
                }
                // Odds that are off cannot outlive their flat bet.
                _ if !wager.works(rules, *puck) && bet.is_odds() => Outcome::Pushed,
                _ if !wager.works(rules, *puck) => return true,
                Verdict::Travel(spot) => Outcome::Travelled(spot),
                Verdict::Win(payout) => Outcome::Won(
                    stake.scaled(payout.0, payout.1)
                        - rules.commission_on(bet, stake, Commission::OnWin),
                ),
                Verdict::Lose => Outcome::Lost,
                Verdict::Push | Verdict::Barred => Outcome::Pushed,
            };
            settlements.push(Settlement { bet, stake, outcome });
            let stays = matches!(outcome, Outcome::Won(_)) && bet.stays_up_after_a_win();
            *bankroll += match outcome {
                Outcome::Won(winnings) if stays => winnings,
                Outcome::Won(winnings) => stake + winnings,
                Outcome::Pushed => stake,
                Outcome::Lost | Outcome::Travelled(_) => Money::ZERO,
            };
            stays
        });
        // Only now, so that the roll which moves a bet does not also decide it.
        for index in 0..self.settlements.len() {
            if let Settlement { stake, outcome: Outcome::Travelled(spot), .. } =
                self.settlements[index]
            {
                self.add_stake(spot, stake);
            }
        }
        let before = self.point;
        self.point = next_puck(before, roll);
        self.is_new_shooter = match before {
            None => self.is_new_shooter && self.point.is_none(),
            Some(_) => roll.total() == 7,
        };
        &self.settlements
    }

    /// What the last roll did.
    pub(crate) fn settlements(&self) -> &[Settlement] {
        &self.settlements
    }

    pub(crate) fn marks(&self, bet: Bet) -> Marks {
        self.wager(bet).map(|wager| wager.marks).unwrap_or_default()
    }

    /// The bankroll and the stakes together.
    pub(crate) fn worth(&self) -> Money {
        self.bankroll + self.on_table()
    }

    /// The table with every bet taken down that can be. Contract bets are still on it.
    pub(crate) fn cashed_out(&self) -> Self {
        let mut table = self.clone();
        for (bet, _) in self.bets() {
            let _ = table.take(bet);
        }
        table
    }

    /// Whether nothing is on the table and the bankroll is under the minimum bet.
    pub(crate) fn is_broke(&self) -> bool {
        self.wagers.is_empty() && self.bankroll < self.rules.minimum
    }

    /// The most that may stand on an odds bet now.
    pub(crate) fn odds_limit(&self, odds: Bet) -> Money {
        let multiple = match (odds, self.point) {
            (Bet::PassOdds, Some(point)) | (Bet::ComeOdds(point), _) => {
                self.rules.odds.multiple(point)
            }
            (Bet::DontPassOdds, Some(_)) | (Bet::DontComeOdds(_), _) => self.rules.lay_odds,
            _ => 0,
        };
        self.flat_stake(odds).scaled(multiple.into(), 1)
    }

    /// How much more the limit and the bankroll allow on an odds bet.
    pub(crate) fn odds_room(&self, odds: Bet) -> Money {
        (self.odds_limit(odds) - self.stake(odds)).min(self.bankroll).min(Money::LIMIT)
    }

    pub(crate) fn flat_stake(&self, odds: Bet) -> Money {
        self.bets().filter(|(flat, _)| flat.odds() == Some(odds)).map(|(_, stake)| stake).sum()
    }

    /// A stake with the commission paid up front on it.
    pub(crate) fn cost(&self, bet: Bet, stake: Money) -> Money {
        stake + self.rules.commission_on(bet, stake, Commission::UpFront)
    }

    /// Whether the moment allows a bet, whatever its amount.
    pub(crate) fn check_timing(&self, bet: Bet) -> Result<(), Refusal> {
        match (bet, self.point) {
            (Bet::ComeOn(_) | Bet::DontComeOn(_), _) => Err(Refusal::OnlyByTravel(bet)),
            (Bet::Come | Bet::DontCome | Bet::Put(_) | Bet::PassOdds | Bet::DontPassOdds, None) => {
                Err(Refusal::NeedsPoint(bet))
            }
            (Bet::Pass | Bet::DontPass | Bet::All | Bet::Tall | Bet::Small, Some(point)) => {
                Err(Refusal::NeedsComeOut(bet, point))
            }
            (Bet::Fire, _) if !self.is_new_shooter => Err(Refusal::NeedsNewShooter),
            _ if bet.is_odds() && self.flat_stake(bet) == Money::ZERO => {
                Err(Refusal::NeedsFlatBet(bet))
            }
            _ if !self.marks(bet).is_empty() => Err(Refusal::Contract(bet)),
            _ => Ok(()),
        }
    }

    fn check_limits(&self, bet: Bet, stake: Money) -> Result<(), Refusal> {
        let maximum = self.rules.maximum.min(Money::LIMIT);
        if bet.is_odds() {
            let limit = self.odds_limit(bet);
            if stake > limit { Err(Refusal::AboveOddsLimit(limit)) } else { Ok(()) }
        } else if stake < self.rules.minimum {
            Err(Refusal::BelowMinimum(self.rules.minimum))
        } else if stake > maximum {
            Err(Refusal::AboveMaximum(maximum))
        } else {
            Ok(())
        }
    }

    fn is_contract(&self, wager: &Wager) -> bool {
        match wager.bet {
            Bet::Pass => self.point.is_some(),
            Bet::ComeOn(_) | Bet::Put(_) => true,
            Bet::Fire => !self.is_new_shooter,
            _ => !wager.marks.is_empty(),
        }
    }

    fn wager(&self, bet: Bet) -> Option<&Wager> {
        self.wagers.iter().find(|wager| wager.bet == bet)
    }

    fn add_stake(&mut self, bet: Bet, amount: Money) {
        match self.wagers.iter_mut().find(|wager| wager.bet == bet) {
            Some(wager) => wager.stake += amount,
            None => self.wagers.push(Wager {
                bet,
                stake: amount,
                called_on: None,
                marks: Marks::default(),
            }),
        }
    }
}
