//! The payout drill: a bet, the roll that wins it, and what the dealer must pay.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::rules::craps::verdict::{Marks, Payout, Verdict, decide};
use crate::rules::craps::{Bet, BoxBet, Hardway, HouseRules, Point, units, words};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

pub const QUESTIONS: usize = 10;

#[derive(Debug, Clone)]
pub struct Question {
    pub bet: Bet,
    pub stake: Money,
    pub puck: Option<Point>,
    pub roll: Roll,
    payout: Payout,
}

/// The bets of a round's questions, from the plainest to those that dealers practise.
fn bets_for(index: usize, point: Point) -> Vec<Bet> {
    match index {
        0 => vec![Bet::Field],
        1 | 2 | 5 | 7 => vec![Bet::on(BoxBet::Place, point)],
        3 | 4 | 8 => vec![Bet::PassOdds],
        6 => Hardway::ALL.map(Bet::Hard).to_vec(),
        _ => vec![Bet::DontPassOdds, Bet::Horn, Bet::Eleven, Bet::AnyCraps],
    }
}

impl Question {
    /// Later questions of a round have larger stakes.
    pub fn random(index: usize, rules: &HouseRules, rng: &mut impl Rng) -> Option<Self> {
        let point = *rules.numbers().collect::<Vec<_>>().choose(rng)?;
        let mut bets = bets_for(index, point);
        bets.retain(|&bet| rules.offers(bet));
        let bet = *bets.choose(rng)?;
        let puck = bet.is_odds().then_some(point);
        let wins =
            Roll::all().filter_map(|roll| match decide(bet, Marks::default(), puck, roll, rules) {
                Verdict::Win(payout) => Some((roll, payout)),
                _ => None,
            });
        let &(roll, payout) = wins.collect::<Vec<_>>().choose(rng)?;
        let chip = if bet.is_centre_bet() { 1 } else { 5 };
        let least = Money::from_dollars(chip * rng.random_range(1..=2 + index as i64));
        Some(Self { bet, stake: units::proper(bet, least, puck, rules), puck, roll, payout })
    }

    pub fn answer(&self) -> Money {
        self.stake.scaled(self.payout.0, self.payout.1)
    }

    pub fn text(&self) -> String {
        let Self { stake, roll, .. } = self;
        let point = self.puck.map(|point| format!("The point is {point}. ")).unwrap_or_default();
        let title = words::title(self.bet);
        format!(
            "{point}You have {stake} on {title}, and the dice show {}-{}. What does it win?",
            roll.0, roll.1
        )
    }

    /// The sum as a dealer does it.
    pub fn working(&self) -> String {
        let Self { stake, payout: payout @ Payout(win, unit), .. } = *self;
        let (title, answer) = (words::title(self.bet), self.answer());
        let [win, unit] = [win, unit].map(|dollars| Money::from_dollars(dollars.into()));
        let units = stake.cents() / unit.cents();
        let total = self.roll.total();
        if unit == Money::DOLLAR || units == 1 {
            format!("{title} pays {payout} on that {total}, so {stake} wins {answer}.")
        } else {
            format!(
                "{title} pays {payout} on that {total}. {stake} is {units} units of {unit}, and each wins {win}: {answer}."
            )
        }
    }
}
