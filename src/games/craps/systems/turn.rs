//! The orders that a system gives before a roll.

use super::bettor::Bettor;
use super::system::{Condition, Odds, Rule, Run, Skip, Spot, System, Test};
use super::why::{Cause, Why};
use crate::rules::craps::{Bet, BoxBet, Order, Point, Table, units};
use crate::rules::money::Money;

/// What one turn knows that spares the next some work. The default spares none.
#[derive(Debug, Clone, Copy, Default)]
pub struct Recap {
    /// No order was due, so none is until a roll moves a bet or the puck.
    pub is_idle: bool,
    /// All the odds that are up are as large as the system wants.
    has_whole_odds: bool,
    /// How many bets the turn has made, leaving out those that it only raised.
    pub bets_made: u32,
}

/// Gives the orders that are due, and reports those that the table accepts. One that it refuses is
/// simply not made.
#[inline]
pub fn take_turn(
    system: &System,
    bettor: &Bettor,
    table: &mut Table,
    last: Recap,
    report: impl FnMut(Order, Why<'_>),
) -> Recap {
    let is_steady = !bettor.needs_history;
    // A put bet can grow under its odds, and shares them with a come bet.
    let recap = Recap {
        is_idle: is_steady,
        has_whole_odds: is_steady && !bettor.has_put_bets,
        bets_made: 0,
    };
    let mut turn = Turn { system, bettor, table, last, recap, report };
    if let Some(stage) = bettor.left_stage {
        turn.leave_stage(stage);
    }
    for rule in system.rules_of(bettor.stage) {
        turn.follow(rule);
    }
    turn.recap
}

struct Turn<'a, R> {
    system: &'a System,
    bettor: &'a Bettor,
    table: &'a mut Table,
    last: Recap,
    recap: Recap,
    report: R,
}

impl<R: FnMut(Order, Why<'_>)> Turn<'_, R> {
    #[inline]
    fn give(&mut self, order: Order, cause: Cause<'_>) {
        let bets_before = self.table.bet_count();
        // Nearly every order is a bet, which is spared the choice among them.
        let outcome = match order {
            Order::Bet(bet, amount) => self.table.bet(bet, amount),
            _ => self.table.order(order),
        };
        if outcome.is_ok() {
            self.recap.is_idle = false;
            self.recap.bets_made += u32::from(self.table.bet_count() > bets_before);
            let stage = self.system.stages.get(self.bettor.stage);
            (self.report)(order, Why { cause, stage });
        }
    }

    #[inline]
    fn follow(&mut self, rule: &Rule) {
        if rule.only_while.is_some() || rule.skip.is_some() {
            self.take_down(rule);
        }
        if let [spot] = rule.spots.as_slice() {
            self.bet_alone(rule, spot);
            self.bet_odds(spot, rule.odds);
        } else {
            self.bet_group(rule);
        }
        if let Some(working) = &rule.working {
            self.call(rule, working);
        }
    }

    /// The bets on the table that a rule made, in their places now.
    fn bets_of(&self, rule: &Rule) -> Vec<Bet> {
        self.table.bets().map(|(bet, _)| bet).filter(|&bet| rule.owns(bet)).collect()
    }

    #[inline(never)]
    fn leave_stage(&mut self, stage: usize) {
        for rule in self.system.rules.iter().filter(|rule| rule.stage == Some(stage)) {
            for bet in self.bets_of(rule) {
                let is_kept = self.system.rules_of(self.bettor.stage).any(|next| next.owns(bet));
                // A don't bet with a point is the favourite, so nobody would take it down.
                let is_favourite = bet.boxed(self.table.point()).in_box() == Some(BoxBet::DontCome);
                if !is_kept && !is_favourite {
                    self.give(Order::Take(bet), Cause::StageEnded);
                }
                let called = bet.odds().unwrap_or(bet);
                if self.table.called_on(called).is_some() {
                    self.give(Order::Uncall(called), Cause::CallEnded);
                }
            }
        }
    }

    #[inline(never)]
    fn take_down(&mut self, rule: &Rule) {
        let condition = rule.only_while.as_ref();
        if let Some(test) = condition.and_then(|it| it.broken_by(self.table, &self.bettor.history))
        {
            for bet in self.bets_of(rule) {
                self.give(Order::Take(bet), Cause::NoLonger(test));
            }
        }
        for spot in &rule.spots {
            if let Some((skip, total)) = self.skipped(rule, spot) {
                self.give(Order::Take(spot.bet), Cause::Skipped(skip, total));
            }
        }
    }

    /// Why a rule keeps off a spot's number for now, and that number.
    #[inline]
    fn skipped(&self, rule: &Rule, spot: &Spot) -> Option<(Skip, u8)> {
        let skip = rule.skip?;
        let number = Point::new(spot.total()?)?;
        let puck = self.table.point();
        let covering = Bet::on(BoxBet::Come, number);
        let applies = match skip {
            Skip::Point => puck == Some(number),
            Skip::Covered => self.table.bets().any(|(bet, _)| bet.boxed(puck) == covering),
        };
        applies.then_some((skip, number.total()))
    }

    /// Settles the usual cases itself, since most of a simulation's time is spent here.
    #[inline]
    fn bet_alone(&mut self, rule: &Rule, spot: &Spot) {
        let staked = self.table.stake_on(spot.id);
        let run = &self.bettor.runs[spot.index];
        let is_full = |most: u8| self.table.count_made_as(spot.id) >= most.into();
        let is_too_soon = spot.id.is_coming() && self.table.point().is_none();
        if staked == run.stake || is_too_soon || rule.most.is_some_and(is_full) {
            return;
        }
        let has_no_strings = rule.when.is_none()
            && rule.only_while.is_none()
            && rule.skip.is_none()
            && rule.replace.is_none();
        if has_no_strings
            && run.change.is_none()
            && self.system.budget.is_none()
            && staked < run.stake
        {
            self.give(Order::Bet(spot.bet, run.stake - staked), Cause::Due(rule, [&[], &[]]));
        } else {
            self.bet_flat(rule);
        }
    }

    #[inline(never)]
    fn bet_group(&mut self, rule: &Rule) {
        self.bet_flat(rule);
        for spot in &rule.spots {
            self.bet_odds(spot, rule.odds);
        }
    }

    #[inline(never)]
    fn bet_flat(&mut self, rule: &Rule) {
        let Some(when) = self.met(rule.when.as_ref()) else { return };
        let Some(only_while) = self.met(rule.only_while.as_ref()) else { return };
        let mut passed_over = None;
        for spot in &rule.spots {
            if let Some(skipped) = self.skipped(rule, spot) {
                passed_over = passed_over.or(rule.most.and(Some(skipped)));
                continue;
            }
            let run = &self.bettor.runs[spot.index];
            let staked = self.table.stake_on(spot.id);
            // A full group may still change the stakes that it has.
            if staked == run.stake
                || staked == Money::ZERO
                    && (self.is_full_group(rule) || self.is_used_up(rule, spot))
            {
                continue;
            }
            let wanted = self.affordable(spot, run, staked);
            let cause = match (run.change, passed_over) {
                _ if wanted != run.stake => Cause::Short,
                (Some(change), _) => Cause::Progressed(change, spot),
                (None, Some((skip, total))) if is_reserve(rule, spot) => Cause::Moved(skip, total),
                _ => Cause::Due(rule, [when, only_while]),
            };
            if wanted < staked {
                self.give(Order::Reduce(spot.bet, staked - wanted), cause);
            } else if self.is_within_budget(spot.bet, staked, wanted) {
                self.give(Order::Bet(spot.bet, wanted - staked), cause);
            }
        }
    }

    /// The tests that meet a condition. A missing one is met by none.
    #[inline]
    fn met<'c>(&self, condition: Option<&'c Condition>) -> Option<&'c [Test]> {
        condition.map_or(Some(&[]), |condition| condition.met_by(self.table, &self.bettor.history))
    }

    #[inline]
    fn is_full_group(&self, rule: &Rule) -> bool {
        let counts = rule.spots.iter().map(|spot| self.table.count_made_as(spot.id));
        rule.spots.len() > 1 && rule.most.is_some_and(|most| counts.sum::<usize>() >= most.into())
    }

    /// Whether the bet has been replaced as often as it may be with this shooter.
    #[inline]
    fn is_used_up(&self, rule: &Rule, spot: &Spot) -> bool {
        let Some(replace) = rule.replace.map(usize::from) else { return false };
        let gone = usize::from(self.bettor.history.times_gone(spot.id));
        match rule.most {
            Some(most) if spot.id.is_coming() => {
                gone + self.table.count_made_as(spot.id) >= usize::from(most) + replace
            }
            _ => gone > replace,
        }
    }

    /// A progression that has outrun the money bets what is left.
    #[inline]
    fn affordable(&self, spot: &Spot, run: &Run, staked: Money) -> Money {
        if run.stake <= spot.first_stake() {
            return run.stake;
        }
        let funds = self.spendable() + self.table.cost(spot.bet, staked);
        if self.table.cost(spot.bet, run.stake) <= funds {
            return run.stake;
        }
        self.table.rules().affordable_stake(spot.bet, funds).max(spot.first_stake())
    }

    #[inline]
    fn spendable(&self) -> Money {
        let bankroll = self.table.bankroll();
        let left = |budget| self.bettor.history.left_of(budget, self.table);
        self.system.budget.map_or(bankroll, |budget| left(budget).clamp(Money::ZERO, bankroll))
    }

    #[inline]
    fn is_within_budget(&self, bet: Bet, staked: Money, wanted: Money) -> bool {
        self.system.budget.is_none()
            || self.table.cost(bet, wanted) - self.table.cost(bet, staked) <= self.spendable()
    }

    #[inline]
    fn bet_odds(&mut self, spot: &Spot, odds: Option<Odds>) {
        let Some(odds) = odds else { return };
        for point in self.table.points_of(spot.id, !self.last.has_whole_odds) {
            self.top_up(spot, point, odds);
        }
    }

    #[inline(never)]
    fn top_up(&mut self, spot: &Spot, point: Point, odds: Odds) {
        let backing = self.table.backing(spot.id, point);
        let bet = match spot.bet {
            Bet::Pass => Bet::PassOdds,
            Bet::DontPass => Bet::DontPassOdds,
            Bet::DontCome => Bet::on(BoxBet::DontComeOdds, point),
            _ => Bet::on(BoxBet::ComeOdds, point),
        };
        let rules = self.table.rules();
        let mut wanted = odds.behind(backing.flat, point, backing.is_laid);
        if wanted < backing.limit && (self.system.is_scaled || rules.whole_dollars) {
            wanted = wanted.rounded_up_to(units::unit(bet, Some(point), rules));
        }
        let funds = rules.in_chips(self.spendable()).min(Money::LIMIT);
        let lacking = wanted.min(backing.limit) - backing.odds;
        let more = lacking.min(funds);
        self.recap.has_whole_odds &= more == lacking;
        if more > Money::ZERO {
            let is_all = backing.odds + more == wanted;
            self.give(Order::Bet(bet, more), Cause::Odds { odds, is_all });
        }
    }

    /// A line bet always works, so the call is for its odds.
    #[inline(never)]
    fn call(&mut self, rule: &Rule, condition: &Condition) {
        let met = condition.met_by(self.table, &self.bettor.history);
        let broken = condition.broken_by(self.table, &self.bettor.history);
        let working = met.is_some();
        for bet in self.bets_of(rule).into_iter().map(|bet| bet.odds().unwrap_or(bet)) {
            if self.table.is_working(bet) != working {
                let tests = met.unwrap_or(broken.as_slice());
                self.give(Order::Call { bet, working }, Cause::Called { working, tests });
            }
        }
    }
}

/// Whether a spot is bet only in place of one that its rule prefers.
fn is_reserve(rule: &Rule, spot: &Spot) -> bool {
    rule.most.is_some_and(|most| spot.index - rule.spots[0].index >= most.into())
}
