//! What a system may ask about a session so far.

use crate::rules::craps::{Bet, BoxBet, Outcome, Point, Settlement, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum Figure {
        Hits = "hits", Rolls = "rolls", Points = "points", ShooterProfit = "shooter-profit",
        StageHits = "stage-hits", StageRolls = "stage-rolls", StageProfit = "stage-profit",
        Shooter = "shooter", Profit = "profit", Bankroll = "bankroll", LineBets = "line-bets",
    }
}

/// What has happened since some moment.
#[derive(Debug, Clone, Copy)]
struct Span {
    opening_worth: Money,
    rolls: i64,
    /// Rolls on which a place or buy bet won.
    hits: i64,
    points: i64,
}

impl Span {
    fn starting_at(table: &Table) -> Self {
        Self { opening_worth: table.worth_at_cost(), rolls: 0, hits: 0, points: 0 }
    }
}

#[derive(Debug, Clone)]
pub struct History {
    opening_worth: Money,
    shooter: Span,
    stage: Span,
    /// From 1.
    shooter_number: i64,
    /// The last total, and the point before it.
    last: Option<(u8, Option<Point>)>,
}

impl History {
    pub fn new(table: &Table) -> Self {
        let span = Span::starting_at(table);
        Self {
            opening_worth: span.opening_worth,
            shooter: span,
            stage: span,
            shooter_number: 1,
            last: None,
        }
    }

    pub fn note(&mut self, table: &Table, roll: Roll, puck_before: Option<Point>) {
        self.last = Some((roll.total(), puck_before));
        let is_hit = table.settlements().iter().any(is_hit);
        let is_point_made = self.was_point_made();
        for span in [&mut self.shooter, &mut self.stage] {
            span.rolls += 1;
            span.hits += i64::from(is_hit);
            span.points += i64::from(is_point_made);
        }
        if self.was_seven_out() {
            self.shooter = Span::starting_at(table);
            self.shooter_number += 1;
        }
    }

    pub fn begin_stage(&mut self, table: &Table) {
        self.stage = Span::starting_at(table);
    }

    pub fn last_total(&self) -> Option<u8> {
        self.last.map(|(total, _)| total)
    }

    pub const fn was_seven_out(&self) -> bool {
        matches!(self.last, Some((7, Some(_))))
    }

    pub const fn was_point_made(&self) -> bool {
        matches!(self.last, Some((total, Some(point))) if total == point.total())
    }

    /// Making a bet is no loss, so an open one counts at its cost until it is decided.
    #[inline]
    pub fn profit(&self, table: &Table) -> Money {
        table.worth_at_cost() - self.opening_worth
    }

    /// What a budget for this shooter still allows to be bet.
    pub fn left_of(&self, budget: Money, table: &Table) -> Money {
        table.bankroll() - (self.shooter.opening_worth - budget)
    }

    /// A count, or an amount in cents.
    pub fn figure(&self, figure: Figure, table: &Table) -> i64 {
        let profit_in = |span: Span| (table.worth_at_cost() - span.opening_worth).cents();
        match figure {
            Figure::Hits => self.shooter.hits,
            Figure::Rolls => self.shooter.rolls,
            Figure::Points => self.shooter.points,
            Figure::ShooterProfit => profit_in(self.shooter),
            Figure::StageHits => self.stage.hits,
            Figure::StageRolls => self.stage.rolls,
            Figure::StageProfit => profit_in(self.stage),
            Figure::Shooter => self.shooter_number,
            Figure::Profit => self.profit(table).cents(),
            Figure::Bankroll => table.bankroll().cents(),
            Figure::LineBets => table.bets().filter(|&(bet, _)| is_line_bet(bet)).count() as i64,
        }
    }
}

const fn is_hit(settled: &Settlement) -> bool {
    matches!(settled.outcome, Outcome::Won(_))
        && matches!(settled.bet.in_box(), Some(BoxBet::Place | BoxBet::Buy))
}

const fn is_line_bet(bet: Bet) -> bool {
    matches!(bet.as_made(), Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome)
}
