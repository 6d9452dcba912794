//! The craps coach: what bets cost, what each total would do, and where the same action is cheaper.

use crate::rules::craps::edge::{BarredTwelve, expected_loss};
use crate::rules::craps::verdict::{Marks, Verdict, decide};
use crate::rules::craps::{
    Bet, BoxBet, Commission, HouseRules, Point, Settlement, Table, units, words,
};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::order::Order;

/// A usual pace for a fairly busy table.
pub const ROLLS_AN_HOUR: f64 = 100.0;
/// A smaller saving an hour is not worth a sentence.
const WORTH_SAYING: Money = Money::from_cents(25);

/// The mean number of rolls from a come-out to the line's decision.
fn rolls_a_round(rules: &HouseRules) -> f64 {
    let after_point = |number: Point| f64::from(number.ways()) / f64::from(number.ways() + 6);
    1.0 + rules.numbers().map(after_point).sum::<f64>()
}

/// How often a bet that is always kept up is decided, for each roll of the dice. `called_on` is
/// the player's call of working or off, if there is one.
fn decisions_a_roll(bet: Bet, called_on: Option<bool>, rules: &HouseRules) -> f64 {
    let round = rolls_a_round(rules);
    match bet {
        Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome => 1.0 / round,
        // A sixth of the rolls with a point on are seven-outs.
        Bet::Fire => (1.0 - 1.0 / round) / 6.0,
        _ if bet.is_side_bet() => 1.0 / 6.0,
        _ => {
            let decides =
                |&roll: &Roll| decide(bet, Marks::default(), None, roll, rules) != Verdict::Wait;
            let working = match (called_on, rules.works_on_come_out(bet)) {
                (Some(false), Some(_)) => 0.0,
                (None, Some(false)) => 1.0 - 1.0 / round,
                _ => 1.0,
            };
            working * Roll::all().filter(decides).count() as f64 / 36.0
        }
    }
}

/// What a bet loses in an hour on average, if it is made again whenever it is decided.
fn hourly_cost(bet: Bet, stake: Money, called_on: Option<bool>, rules: &HouseRules) -> Money {
    let made = bet.as_made();
    let loss = expected_loss(made, stake, rules, BarredTwelve::Counted);
    Money::from_cents(
        (loss * decisions_a_roll(made, called_on, rules) * ROLLS_AN_HOUR).round() as i64
    )
}

/// The same for a bet as it stands on a table, at any stake.
fn cost_on(table: &Table, bet: Bet, stake: Money) -> Money {
    hourly_cost(bet.boxed_if_odds(table.point()), stake, table.called_on(bet), table.rules())
}

/// The same for all the bets on a table.
pub fn table_cost(table: &Table) -> Money {
    table.bets().map(|(bet, stake)| cost_on(table, bet, stake)).sum()
}

/// What a total would win or lose on the next roll: the easy way, and if that differs as a pair.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Prospect {
    pub total: u8,
    pub net: Money,
    pub depends_on_faces: bool,
}

pub fn prospects(table: &Table) -> Vec<Prospect> {
    let prospect = |total| {
        let mut rolls: Vec<Roll> = Roll::all().filter(|roll| roll.total() == total).collect();
        rolls.order_by_key(|roll| roll.is_pair());
        let nets: Vec<Money> =
            rolls.into_iter().map(|roll| Settlement::total(table.clone().roll(roll))).collect();
        let net = nets.first().copied().unwrap_or_default();
        Prospect { total, net, depends_on_faces: nets.iter().any(|&other| other != net) }
    };
    (2..=12).map(prospect).collect()
}

/// Why a stake that the table rounds down is a poor one.
pub fn about_rounding(bet: Bet, stake: Money, table: &Table) -> Option<String> {
    let (puck, rules) = (table.point(), table.rules());
    if !rules.whole_dollars {
        return None;
    }
    let payout = units::payout(bet, puck, rules)?;
    let proper = units::proper(bet, stake, puck, rules);
    let is_charged = rules.commission_on(bet, proper, Commission::OnWin) > Money::ZERO;
    let commission = if is_charged { ", less commission" } else { "" };
    (proper != stake).then(|| {
        format!(
            "{} pays {payout} in whole dollars{commission}, so {stake} wins only {}, where {proper} wins {}.",
            words::title(bet),
            rules.winnings(bet, stake, payout),
            rules.winnings(bet, proper, payout),
        )
    })
}

/// Bets that win on the same number, or for a bet without one the cheapest place bet.
fn alternatives(bet: Bet) -> Vec<Bet> {
    let on = |number: Point| vec![Bet::on(BoxBet::Place, number), Bet::on(BoxBet::Buy, number)];
    match (bet, bet.on_number()) {
        (_, Some((BoxBet::Place | BoxBet::Buy | BoxBet::Put, number))) => on(number),
        (_, Some((BoxBet::Lay, _))) | (Bet::Any7, _) => vec![Bet::DontCome, Bet::Place(Point::Six)],
        (Bet::Big6, _) => on(Point::Six),
        (Bet::Big8, _) => on(Point::Eight),
        (Bet::Hard(way), _) => Point::new(way.total()).map(on).unwrap_or_default(),
        _ if bet == Bet::Field || bet.is_centre_bet() => vec![Bet::Place(Point::Six)],
        _ => Vec::new(),
    }
}

/// The saving an hour, and the sentence that offers it.
type Tip = (Money, String);

fn swap_tip(bet: Bet, stake: Money, table: &Table) -> Option<Tip> {
    let rules = table.rules();
    let cost = cost_on(table, bet, stake);
    let others = alternatives(bet).into_iter().filter(|&other| other != bet && rules.offers(other));
    let priced = others.map(|other| {
        let stake = units::proper(other, stake, table.point(), rules);
        (hourly_cost(other, stake, table.called_on(bet), rules), other, stake)
    });
    let opening = format!("{} for {stake} costs {cost} of that", words::title(bet));
    match priced.filter(|&(.., other_stake)| other_stake <= stake + stake).min() {
        Some((less, other, other_stake)) => Some((
            cost - less,
            format!("{opening}; {} for {other_stake} would cost {less}.", words::title(other)),
        )),
        // Nothing cheaper can be had for so little.
        None => bet.is_centre_bet().then(|| (cost, format!("{opening}. It is best left off."))),
    }
}

fn rounding_tip(bet: Bet, stake: Money, table: &Table) -> Option<Tip> {
    let text = about_rounding(bet, stake, table)?;
    let proper = units::proper(bet, stake, table.point(), table.rules());
    let cost = |stake| cost_on(table, bet, stake);
    Some(((cost(stake) - cost(proper)).max(WORTH_SAYING), text))
}

/// A line bet above the minimum, whose extra money could stand behind it for nothing.
fn odds_tip(bet: Bet, stake: Money, table: &Table) -> Option<Tip> {
    let rules = table.rules();
    let made = bet.as_made();
    let is_line = matches!(made, Bet::Pass | Bet::DontPass | Bet::Come | Bet::DontCome);
    let has_odds = bet.odds().is_some_and(|odds| table.stake(odds) > Money::ZERO);
    let least_multiple = match made {
        _ if made.is_dont() => rules.lay_odds,
        _ => rules.odds.multiple(Point::Four),
    };
    let flat = stake
        .scaled(1, u32::from(least_multiple) + 1)
        .rounded_up_to(Money::DOLLAR)
        .max(rules.minimum);
    let saving = (is_line && !has_odds && flat < stake)
        .then(|| cost_on(table, bet, stake) - cost_on(table, bet, flat))?;
    let title = words::title(made);
    Some((
        saving,
        format!(
            "{title} for {flat}, with {} in odds behind it, would save {saving}: odds are free.",
            stake - flat
        ),
    ))
}

/// The change that would save the most, if any is worth saying.
pub fn cheaper_way(table: &Table) -> Option<String> {
    let tips = table.bets().flat_map(|(bet, stake)| {
        [swap_tip, odds_tip, rounding_tip].into_iter().filter_map(move |tip| tip(bet, stake, table))
    });
    tips.filter(|&(saving, _)| saving >= WORTH_SAYING)
        .max_by_key(|&(saving, _)| saving)
        .map(|(_, text)| text)
}

/// The chance that a bet with a point wins, as ways out of so many.
pub fn chance_now(bet: Bet, puck: Option<Point>) -> Option<(u8, u8)> {
    match bet.boxed(puck).on_number()? {
        (BoxBet::Come, number) => Some((number.ways(), number.ways() + 6)),
        (BoxBet::DontCome, number) => Some((6, number.ways() + 6)),
        _ => None,
    }
}
