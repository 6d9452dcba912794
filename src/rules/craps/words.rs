//! Bets and rolls in plain words. What wins and what it pays is read from the rules.

use std::fmt;

use itertools::join;

use super::verdict::{Marks, Payout, Verdict, decide};
use super::{Bet, BoxBet, Commission, Hop, HouseRules, Outcome, Point, Refusal, Settlement, Table};
use crate::rules::dice::Roll;
use crate::support::text::{capitalised, listed};

/// A bet's name as a player says it: `Don't come odds 6`.
pub fn title(bet: Bet) -> String {
    match bet {
        Bet::Pass => "Pass line".to_owned(),
        Bet::CAndE => "C and E".to_owned(),
        Bet::Hop(Hop(low, high)) => format!("Hop {low}-{high}"),
        _ => capitalised(&bet.to_string().replace('-', " ").replace("dont", "don't")),
    }
}

/// A refusal as a player is told it: without a script's names, or terms that the felt does not show.
pub fn refusal(why: Refusal) -> String {
    match why {
        Refusal::CannotAfford { needed, available } => {
            format!("you have only {available}, and would need {needed}")
        }
        Refusal::NeedsPoint(bet) => {
            format!("{} needs a point: wait until a roll turns the puck ON", title(bet))
        }
        Refusal::NeedsComeOut(bet, point) => format!(
            "{} can be bet only while the puck is OFF: wait for the {point} or a 7",
            title(bet)
        ),
        Refusal::NeedsFlatBet(bet) => {
            format!("{} adds to another bet, so make that bet first", title(bet))
        }
        Refusal::Contract(bet) => {
            format!("{} is in play now, and cannot come down until it wins or loses", title(bet))
        }
        Refusal::OnlyByTravel(bet)
        | Refusal::NoSuchBet(bet)
        | Refusal::AlwaysWorks(bet)
        | Refusal::Uneven(bet)
        | Refusal::NotOffered(bet) => why.to_string().replacen(&bet.to_string(), &title(bet), 1),
        _ => why.to_string(),
    }
}

/// The totals on which the next roll would win, grouped by what they pay.
fn prizes(bet: Bet, puck: Option<Point>, rules: &HouseRules) -> Vec<(Payout, Vec<u8>)> {
    let mut prizes: Vec<(Payout, Vec<u8>)> = Vec::new();
    let mut rolls: Vec<Roll> = Roll::all().collect();
    rolls.sort_by_key(|roll| roll.total());
    for roll in rolls {
        if let Verdict::Win(payout) = decide(bet, Marks::default(), puck, roll, rules) {
            match prizes.iter_mut().find(|(known, _)| *known == payout) {
                Some((_, totals)) if totals.contains(&roll.total()) => {}
                Some((_, totals)) => totals.push(roll.total()),
                None => prizes.push((payout, vec![roll.total()])),
            }
        }
    }
    prizes
}

fn either(totals: &[u8]) -> String {
    match totals {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", join(others, ", ")),
        _ => join(totals, ""),
    }
}

/// What a bet that collects totals pays, found by rolling every total but 7 for it.
fn collector_prize(bet: Bet, rules: &HouseRules) -> String {
    let mut marks = Marks::default();
    for roll in Roll::all().filter(|roll| roll.total() != 7) {
        match decide(bet, marks, None, roll, rules) {
            Verdict::Mark(more) => marks = more,
            Verdict::Win(payout) => return payout.to_string(),
            _ => {}
        }
    }
    String::new()
}

/// What a bet pays: `7:6`, or `27:4 on 2 or 12; 3:1 on 3 or 11`.
pub fn pays(bet: Bet, puck: Option<Point>, rules: &HouseRules) -> String {
    let on_totals = |prizes: &[(Payout, Vec<u8>)]| {
        join(prizes.iter().map(|(payout, totals)| format!("{payout} on {}", either(totals))), "; ")
    };
    match (bet, puck) {
        (Bet::Fire, _) => {
            join(Marks::FIRE.map(|(points, payout)| format!("{payout} for {points}")), "; ")
        }
        (Bet::All | Bet::Tall | Bet::Small, _) => collector_prize(bet, rules),
        (Bet::PassOdds | Bet::DontPassOdds, None) => {
            let on = |point: Point| {
                format!("{} on {point} or {}", pays(bet, Some(point), rules), 14 - point.total())
            };
            join(rules.numbers().filter(|point| point.total() < 7).map(on), "; ")
        }
        _ => match prizes(bet, puck, rules).as_slice() {
            [(payout, _)]
                if rules.commission_percent > 0
                    && matches!(bet.in_box(), Some(BoxBet::Buy | BoxBet::Lay)) =>
            {
                let base = if bet.in_box() == Some(BoxBet::Buy) { "stake" } else { "win" };
                let moment =
                    if rules.commission == Commission::UpFront { "up front" } else { "on a win" };
                format!("{payout}, less {}% of the {base} {moment}", rules.commission_percent)
            }
            [(payout, _)] => payout.to_string(),
            several if bet == Bet::Field => {
                let (even, more): (Vec<_>, Vec<_>) =
                    several.iter().cloned().partition(|(payout, _)| payout.0 == 1);
                format!("{}; {}", join(even.iter().map(|(payout, _)| payout), ""), on_totals(&more))
            }
            several => on_totals(several),
        },
    }
}

/// The most that a bet can pay, as the felt prints it.
pub fn top_payout(bet: Bet, rules: &HouseRules) -> String {
    match bet {
        Bet::All | Bet::Tall | Bet::Small => collector_prize(bet, rules),
        Bet::Fire => join(Marks::FIRE.last().map(|(_, payout)| payout), ""),
        _ => join(super::units::payout(bet, None, rules), ""),
    }
}

/// When a bet wins, as a phrase that follows its title.
pub fn wins(bet: Bet, puck: Option<Point>, rules: &HouseRules) -> String {
    match bet.boxed(puck).on_number() {
        Some((kind, number)) if kind.is_dont() => {
            return format!("wins if 7 comes before {number}");
        }
        Some((_, number)) => return format!("wins if {number} comes before 7"),
        None => {}
    }
    match (bet, puck) {
        (Bet::Pass | Bet::Come, _) if rules.is_crapless() => {
            "wins on 7; any other number must come again before 7".to_owned()
        }
        (Bet::Pass | Bet::Come, _) => {
            "wins on 7 or 11, loses on 2, 3 or 12; any other number must come again before 7"
                .to_owned()
        }
        (Bet::DontPass | Bet::DontCome, _) => {
            "wins on 2 or 3, loses on 7 or 11, pushes on 12; else 7 must come before the number"
                .to_owned()
        }
        (Bet::PassOdds, None) => "backs a pass bet once it has a point".to_owned(),
        (Bet::DontPassOdds, None) => "backs a don't pass bet once it has a point".to_owned(),
        (Bet::Big6, _) => "wins if 6 comes before 7".to_owned(),
        (Bet::Big8, _) => "wins if 8 comes before 7".to_owned(),
        (Bet::Hard(way), _) => {
            format!("wins if {0}-{0} comes before 7 or any other {1}", way.total() / 2, way.total())
        }
        (Bet::Hop(Hop(low, high)), _) => format!("wins if the next roll is a {low} and a {high}"),
        (Bet::Fire, _) => "wins if the shooter makes four or more different points".to_owned(),
        (Bet::All, _) => "wins if every other total comes before any 7".to_owned(),
        (Bet::Tall, _) => "wins if 8, 9, 10, 11 and 12 all come before any 7".to_owned(),
        (Bet::Small, _) => "wins if 2, 3, 4, 5 and 6 all come before any 7".to_owned(),
        _ => {
            let mut totals: Vec<u8> =
                prizes(bet, puck, rules).into_iter().flat_map(|(_, totals)| totals).collect();
            totals.sort_unstable();
            let push = if bet == Bet::World { ", and pushes on 7" } else { "" };
            format!("wins if the next roll is {}{push}", either(&totals))
        }
    }
}

/// The stickman's call. `puck` is the point before the roll.
pub fn call(roll: Roll, puck: Option<Point>, rules: &HouseRules) -> String {
    call_total(roll.total(), way_of(roll), puck, rules)
}

/// The same for somebody with no bet on the pass line, to whom its fate is no news.
pub(crate) fn call_without_line(roll: Roll, puck: Option<Point>, rules: &HouseRules) -> String {
    let total = roll.total();
    let name = roll_name(total, way_of(roll), rules);
    match puck {
        None if total == 7 || total == 11 && !rules.is_crapless() => format!("{name}, a natural."),
        None if rules.point_for(total).is_none() => format!("{name}."),
        Some(point) if point.total() == total => format!("{name}. The point is made."),
        _ => call(roll, puck, rules),
    }
}

fn way_of(roll: Roll) -> &'static str {
    if roll.is_pair() { ", the hard way" } else { ", the easy way" }
}

/// `Nine, centre field`.
fn roll_name(total: u8, way: &str, rules: &HouseRules) -> String {
    const NAMES: [&str; 11] = [
        "Two",
        "Three",
        "Four",
        "Five",
        "Six",
        "Seven",
        "Eight",
        "Nine",
        "Ten",
        "Yo eleven",
        "Twelve",
    ];
    let name = NAMES[usize::from(total - 2)];
    let manner = match total {
        2 if rules.is_crapless() => ", aces",
        3 if rules.is_crapless() => ", ace-deuce",
        12 if rules.is_crapless() => ", boxcars",
        2 => " craps, aces",
        3 => " craps, ace-deuce",
        12 => " craps, boxcars",
        4 | 6 | 8 | 10 => way,
        5 => ", no field five",
        9 => ", centre field",
        _ => "",
    };
    format!("{name}{manner}")
}

/// The call for a total. `way` is what is said of a 4, 6, 8 or 10.
pub(crate) fn call_total(total: u8, way: &str, puck: Option<Point>, rules: &HouseRules) -> String {
    let name = roll_name(total, way, rules);
    match (puck, total) {
        (None, _) if rules.point_for(total).is_some() => {
            format!("{name}. The point is {total}.")
        }
        (None, 7 | 11) => format!("{name}, a natural! Pay the line."),
        (None, _) => format!("{name}. The line loses."),
        (Some(_), 7) => "Seven out! New shooter coming out.".to_owned(),
        (Some(point), _) if point.total() == total => {
            format!("{name}. Winner! Pay the line.")
        }
        (Some(point), _) => format!("{name}. The point is still {point}."),
    }
}

/// Why a roll left alone the bets that it would have decided, given the table before it. Odds
/// are left out, since they come back with a settlement of their own.
pub fn passed_over(before: &Table, roll: Roll) -> Vec<String> {
    let off = before.bets().map(|(bet, _)| bet).filter(|&bet| before.is_off(bet) && !bet.is_odds());
    let verdict = |bet| decide(bet, before.marks(bet), before.point(), roll, before.rules());
    let (winners, others): (Vec<Bet>, Vec<Bet>) =
        off.partition(|&bet| matches!(verdict(bet), Verdict::Win(_)));
    let losers: Vec<Bet> =
        others.into_iter().filter(|&bet| verdict(bet) == Verdict::Lose).collect();
    let sentence = |bets: Vec<Bet>, fate: &str| {
        let first = *bets.first()?;
        let why = match before.called_on(first) {
            _ if before.is_off_once(first) => "off for this roll",
            Some(_) => "called off",
            None => "off until there was a point",
        };
        let verb = if bets.len() == 1 { "was" } else { "were" };
        Some(format!(
            "{} {verb} {why}, and so {verb} not {fate}",
            listed(bets.into_iter().map(title))
        ))
    };
    sentence(winners, "paid").into_iter().chain(sentence(losers, "lost")).collect()
}

/// `Place 6 wins $14`.
impl fmt::Display for Settlement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let title = title(self.bet);
        let stake = self.stake;
        match self.outcome {
            Outcome::Won(winnings) => write!(f, "{title} wins {winnings}"),
            Outcome::Lost => write!(f, "{title} loses {stake}"),
            Outcome::Pushed if self.bet.is_odds() => write!(f, "{title} was off: {stake} returned"),
            Outcome::Pushed => write!(f, "{title} pushes: {stake} returned"),
            Outcome::Travelled(spot) => match spot.on_number() {
                Some((_, number)) => write!(f, "{title} {stake} travels to {number}"),
                None => write!(f, "{title} {stake} travels to {spot}"),
            },
        }
    }
}
