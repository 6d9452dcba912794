//! A `[[bet]]` as it is written, and the rule that it stands for.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Value;

use super::progression::Progression;
use super::spoken::Spoken;
use super::{Condition, Odds, Rule, Skip, Spot, Step};
use crate::games::craps::dollars;
use crate::games::craps::systems::StrategyError;
use crate::rules::craps::{Bet, HouseRules, ParseBetError};
use crate::rules::money::Money;
use crate::support::text;
use crate::support::toml_text::Reader;
use crate::support::toml_text::{self, NotAChoice};

const MOST_STAKES: usize = 100;
const LONGEST_REASON: usize = 200;

const KINDS: [&str; 5] = ["place", "buy", "lay", "put", "hard"];
const GROUPS: [(&str, &[u8]); 3] =
    [("inside", &[5, 6, 8, 9]), ("outside", &[4, 5, 9, 10]), ("across", &[4, 5, 6, 8, 9, 10])];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenBet {
    /// In place of the next three.
    call: Option<Parsed<Spoken>>,
    name: Option<Parsed<Name>>,
    numbers: Option<Numbers>,
    amount: Option<Stakes>,
    when: Option<Parsed<Condition>>,
    #[serde(rename = "while")]
    only_while: Option<Parsed<Condition>>,
    working: Option<Parsed<Condition>>,
    skip: Option<Skip>,
    odds: Option<Parsed<Odds>>,
    most: Option<u8>,
    replace: Option<u8>,
    #[serde(default)]
    after_loss: Parsed<Step>,
    #[serde(default)]
    after_win: Parsed<Step>,
    #[serde(default)]
    repeat: bool,
    goal: Option<Amount>,
    why: Option<String>,
}

impl WrittenBet {
    /// One rule, or one for each bet that a call lists.
    pub fn rules(&self, stage: Option<usize>) -> Result<Vec<Rule>, StrategyError> {
        let odds = self.odds.as_ref().map(|odds| odds.0);
        match (&self.call, &self.name, &self.amount) {
            (Some(Parsed(Spoken(bets))), None, None) if self.numbers.is_none() => bets
                .iter()
                .map(|bet| self.rule(bet.spots.clone(), bet.odds.or(odds), stage))
                .collect(),
            (Some(_), ..) => Err(StrategyError::CallAndName),
            (None, Some(name), Some(amount)) => {
                Ok(vec![self.rule(self.spots(name.0, &amount.0)?, odds, stage)?])
            }
            (None, Some(_), None) => Err(StrategyError::MissingKey("amount")),
            (None, None, _) => Err(StrategyError::MissingKey("name")),
        }
    }

    fn rule(
        &self,
        spots: Vec<Spot>,
        odds: Option<Odds>,
        stage: Option<usize>,
    ) -> Result<Rule, StrategyError> {
        let condition =
            |written: &Option<Parsed<Condition>>| written.as_ref().map(|it| it.0.clone());
        let rule = Rule {
            spots,
            stage,
            when: condition(&self.when),
            only_while: condition(&self.only_while),
            working: condition(&self.working),
            skip: self.skip,
            most: self.most,
            replace: self.replace,
            odds: odds.filter(|&odds| odds != Odds::Times(0)),
            progression: Progression {
                after_win: self.after_win.0,
                after_loss: self.after_loss.0,
                repeats: self.repeat,
                goal: self.goal.as_ref().map(|amount| amount.0),
            },
            why: reason(self.why.as_deref()),
        };
        rule.spots.iter().try_for_each(|spot| check_keys(&rule, spot))?;
        Ok(rule)
    }

    fn spots(&self, name: Name, stakes: &[Money]) -> Result<Vec<Spot>, StrategyError> {
        let (kind, totals) = match (name, &self.numbers) {
            (Name::Bet(bet), None) => {
                return Ok(vec![Spot::new(bet, stakes.to_vec())]);
            }
            (Name::Bet(bet), Some(_)) => return Err(StrategyError::TakesNoNumbers(bet)),
            (Name::Kind(kind), None) => return Err(StrategyError::NeedsNumbers(kind)),
            (Name::Kind(kind), Some(Numbers(totals))) => (kind, totals),
        };
        let is_six_or_eight = |total: &u8| matches!(total, 6 | 8);
        let is_mixed = kind == "place" && !totals.iter().all(is_six_or_eight);
        let spot = |total: &u8| {
            let bet = format!("{kind}-{total}").parse();
            let bet = bet.map_err(|_| StrategyError::NoSuchSpot(kind, *total))?;
            // As a dealer sets up "$22 inside": $6 on the 6 and 8 for each $5 on the others.
            let sixths = if is_mixed && is_six_or_eight(total) { 6 } else { 5 };
            let stakes = stakes.iter().map(|stake| stake.scaled(sixths, 5)).collect();
            Ok(Spot::new(bet, stakes))
        };
        totals.iter().map(spot).collect()
    }
}

/// Fails for a key that could have no effect on the rule's kind of bet.
fn check_keys(rule: &Rule, spot: &Spot) -> Result<(), StrategyError> {
    let bet = spot.bet;
    let Progression { after_win, after_loss, repeats, .. } = rule.progression;
    let steps = [after_win, after_loss];
    let is_list = spot.stakes.len() > 1;
    let takes_odds = bet.odds().is_some() || matches!(bet, Bet::Come | Bet::DontCome);
    let has_come_odds = rule.odds.is_some() && !matches!(bet, Bet::Pass | Bet::DontPass);
    let can_be_called = has_come_odds || HouseRules::default().works_on_come_out(bet).is_some();
    if bet.is_odds() || bet != bet.as_made() {
        Err(StrategyError::NotFlat(bet))
    } else if rule.odds.is_some() && !takes_odds {
        Err(StrategyError::TakesNoOdds(bet))
    } else if rule.skip.is_some() && spot.total().is_none() {
        Err(StrategyError::NothingToSkip(bet))
    } else if rule.working.is_some() && !can_be_called {
        Err(StrategyError::AlwaysWorks(bet))
    } else if is_list && steps.iter().any(|step| matches!(step, Step::Double | Step::Press(_))) {
        Err(StrategyError::DoublesAList(bet))
    } else if is_list && !steps.iter().any(|step| matches!(step, Step::Up(_))) {
        Err(StrategyError::StuckOnFirstStake(bet))
    } else if repeats && !is_list {
        Err(StrategyError::NothingToRepeat(bet))
    } else {
        Ok(())
    }
}

/// An author's `why`, made safe to show.
pub fn reason(typed: Option<&str>) -> Option<String> {
    let reason: String = text::printable(typed?).chars().take(LONGEST_REASON).collect();
    (!reason.is_empty()).then_some(reason)
}

/// A word or a number, read by the type's own parser.
#[derive(Debug, Default)]
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        toml_text::by_name(deserializer).map(Self)
    }
}

#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Amount(#[serde(with = "dollars")] pub Money);

#[derive(Debug, Clone, Copy)]
enum Name {
    Bet(Bet),
    /// The start of the names of a group's bets.
    Kind(&'static str),
}

#[derive(Debug, thiserror::Error)]
enum NotAName {
    #[error(transparent)]
    Unknown(#[from] ParseBetError),
    #[error("that is a call to the dealer, so write it as call = \"{0}\"")]
    Call(String),
}

impl FromStr for Name {
    type Err = NotAName;

    fn from_str(typed: &str) -> Result<Self, NotAName> {
        match KINDS.into_iter().find(|&kind| kind == text::keyword(typed)) {
            Some(kind) => Ok(Self::Kind(kind)),
            None if typed.parse::<Bet>().is_err() && typed.parse::<Spoken>().is_ok() => {
                Err(NotAName::Call(text::excerpt(typed)))
            }
            None => Ok(Self::Bet(typed.parse()?)),
        }
    }
}

#[derive(Debug)]
struct Stakes(Vec<Money>);

impl<'de> Deserialize<'de> for Stakes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stakes: Vec<Amount> = one_or_more(deserializer, MOST_STAKES)?;
        Ok(Self(stakes.into_iter().map(|amount| amount.0).collect()))
    }
}

#[derive(Debug)]
struct Numbers(Vec<u8>);

impl FromStr for Numbers {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let word = text::keyword(typed);
        let group = GROUPS.iter().find(|(name, _)| *name == word).map(|(_, all)| all.to_vec());
        group.or_else(|| Some(vec![word.parse().ok()?])).map(Self).ok_or_else(|| {
            NotAChoice::new(typed, "inside, outside, across, or a list such as [6, 8]")
        })
    }
}

impl<'de> Deserialize<'de> for Numbers {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let parts: Vec<Parsed<Self>> = one_or_more(deserializer, 10)?;
        Ok(Self(parts.into_iter().flat_map(|part| part.0.0).collect()))
    }
}

/// A list, or a single value that stands for a list of one.
fn one_or_more<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
    most: usize,
) -> Result<Vec<T>, D::Error> {
    let values = match Value::deserialize(deserializer)? {
        Value::Array(values) => values,
        value => vec![value],
    };
    if !(1..=most).contains(&values.len()) {
        return Err(D::Error::custom(format!("a list here has 1 to {most} entries")));
    }
    values.iter().map(|value| T::deserialize(Reader(value)).map_err(D::Error::custom)).collect()
}
