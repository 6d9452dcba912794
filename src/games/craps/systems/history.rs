//! What a system may ask about a session so far.

use crate::rules::craps::verdict::{Marks, Verdict, decide};
use crate::rules::craps::{Bet, BetId, BoxBet, Outcome, Point, Settlement, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum Figure {
        Hits = "hits", Rolls = "rolls", Points = "points", ShooterProfit = "shooter-profit",
        StageHits = "stage-hits", StageRolls = "stage-rolls", StageProfit = "stage-profit",
        Shooter = "shooter", Profit = "profit", Bankroll = "bankroll", LineBets = "line-bets",
        RollsSinceSeven = "rolls-since-7", WinStreak = "win-streak", LossStreak = "loss-streak",
    }
}

/// How far back the totals are remembered, and so the longest streak that can be tested.
pub const LONGEST_STREAK: u8 = 32;

/// Wins in a row, or below zero losses.
#[derive(Debug, Clone, Copy, Default)]
pub struct Streak(i16);

impl Streak {
    fn note(&mut self, is_win: bool) {
        self.0 =
            if is_win { self.0.max(0).saturating_add(1) } else { self.0.min(0).saturating_sub(1) };
    }

    pub fn wins(self) -> i64 {
        self.0.max(0).into()
    }

    pub fn losses(self) -> i64 {
        -i64::from(self.0.min(0))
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
    /// Four bits for each total, the latest lowest.
    totals: u128,
    rolls_since_seven: i64,
    /// Of the pass line, whether or not it is bet.
    line: Streak,
    /// Points made, against seven-outs.
    pub points: Streak,
    /// By the id of the bet, both as it was made and where it travelled.
    bets: [Streak; BetId::COUNT],
    /// How often each bet, as it was made, has been decided and come down with this shooter.
    gone: [u8; BetId::COUNT],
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
            totals: 0,
            rolls_since_seven: 0,
            line: Streak::default(),
            points: Streak::default(),
            bets: [Streak::default(); BetId::COUNT],
            gone: [0; BetId::COUNT],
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

    /// Notes the same roll for streaks and replacements, which few systems ask about.
    #[inline(never)]
    pub fn note_runs(&mut self, table: &Table, roll: Roll, puck_before: Option<Point>) {
        self.totals = self.totals << 4 | u128::from(roll.total());
        self.rolls_since_seven = if roll.total() == 7 { 0 } else { self.rolls_since_seven + 1 };
        if let verdict @ (Verdict::Win(_) | Verdict::Lose) =
            decide(Bet::Pass, Marks::default(), puck_before, roll, table.rules())
        {
            self.line.note(verdict != Verdict::Lose);
            if puck_before.is_some() {
                self.points.note(verdict != Verdict::Lose);
            }
        }
        for &Settlement { bet, outcome, .. } in table.settlements() {
            let is_win = match outcome {
                Outcome::Won(_) => true,
                Outcome::Lost => false,
                Outcome::Pushed | Outcome::Travelled(_) => continue,
            };
            let made = BetId::of(bet.as_made()).index();
            self.bets[made].note(is_win);
            if bet != bet.as_made() {
                self.bets[BetId::of(bet).index()].note(is_win);
            }
            let is_gone = !is_win || !table.rules().stays_up_after_a_win(bet);
            self.gone[made] = self.gone[made].saturating_add(is_gone.into());
        }
        if self.was_seven_out() {
            self.gone.fill(0);
        }
    }

    /// The latest first, and 0 for rolls before the first.
    pub fn totals(&self) -> impl Iterator<Item = u8> {
        (0..LONGEST_STREAK).map(|age| (self.totals >> (4 * age)) as u8 & 15)
    }

    pub const fn streak_of(&self, bet: Bet) -> Streak {
        self.bets[BetId::of(bet).index()]
    }

    pub const fn times_gone(&self, made: BetId) -> u8 {
        self.gone[made.index()]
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
            Figure::RollsSinceSeven => self.rolls_since_seven,
            Figure::WinStreak => self.line.wins(),
            Figure::LossStreak => self.line.losses(),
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
