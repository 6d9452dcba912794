//! The shape of a strategy file, and the system that it describes.

use std::collections::HashSet;
use std::fmt;

use itertools::Itertools;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::written_bet::{Amount, Parsed, WrittenBet, reason};
use super::{Condition, Rule, Stage, System};
use crate::games::craps::systems::StrategyError;
use crate::support::text::{excerpt, keyword, suggestion};

const MOST_STAGES: usize = 64;
const MOST_BETS: usize = 512;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(default)]
    pub description: String,
    unit: Option<Amount>,
    stop_win: Option<Amount>,
    stop_loss: Option<Amount>,
    budget: Option<Amount>,
    restart: Option<Parsed<Condition>>,
    #[serde(default, rename = "bet")]
    bets: Vec<WrittenBet>,
    #[serde(default, rename = "stage")]
    stages: Vec<WrittenStage>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStage {
    name: Parsed<String>,
    why: Option<String>,
    #[serde(default, deserialize_with = "exits_in_order")]
    go_to: Vec<(String, Parsed<Condition>)>,
    #[serde(default, rename = "bet")]
    bets: Vec<WrittenBet>,
}

impl File {
    pub fn system(self) -> Result<System, StrategyError> {
        if self.stages.len() > MOST_STAGES {
            return Err(StrategyError::TooMany(MOST_STAGES, "stages"));
        }
        let stages = stages(&self.stages)?;
        let staged =
            self.stages.iter().enumerate().flat_map(|(index, stage)| {
                stage.bets.iter().map(move |bet| bet.rules(Some(index)))
            });
        let common = self.bets.iter().map(|bet| bet.rules(None));
        let rules: Vec<Rule> = common.chain(staged).flatten_ok().collect::<Result<_, _>>()?;
        check_bets(&rules)?;
        let money = |amount: Option<Amount>| amount.map(|amount| amount.0);
        Ok(System {
            rules,
            stages,
            restart: self.restart.map(|condition| condition.0),
            stop_win: money(self.stop_win),
            stop_loss: money(self.stop_loss),
            budget: money(self.budget),
            unit: money(self.unit),
            is_scaled: false,
        })
    }
}

/// Two rules for one bet at the same time would undo each other.
fn check_bets(rules: &[Rule]) -> Result<(), StrategyError> {
    let mut listed = HashSet::new();
    for rule in rules {
        for spot in &rule.spots {
            if listed.contains(&(None, spot.bet)) || !listed.insert((rule.stage, spot.bet)) {
                return Err(StrategyError::Repeated(spot.bet));
            }
        }
    }
    match listed.len() {
        0 => Err(StrategyError::NoBets),
        1..=MOST_BETS => Ok(()),
        _ => Err(StrategyError::TooMany(MOST_BETS, "bets")),
    }
}

fn stages(written: &[WrittenStage]) -> Result<Vec<Stage>, StrategyError> {
    let names: Vec<String> = written.iter().map(|stage| keyword(&stage.name.0)).collect();
    let mut stages = Vec::new();
    for (index, stage) in written.iter().enumerate() {
        let name = excerpt(&stage.name.0);
        if names[..index].contains(&names[index]) {
            return Err(StrategyError::RepeatedStage(name));
        }
        let exit = |(to, condition): &(String, Parsed<Condition>)| {
            let wanted = keyword(to);
            let stage = names.iter().position(|known| *known == wanted);
            stage.map(|stage| (condition.0.clone(), stage)).ok_or_else(|| {
                let hint = suggestion(to, names.iter().map(|known| excerpt(known)));
                StrategyError::NoSuchStage { from: name.clone(), to: excerpt(to), hint }
            })
        };
        let exits = stage.go_to.iter().map(exit).collect::<Result<_, _>>()?;
        stages.push(Stage { name, why: reason(stage.why.as_deref()), exits });
    }
    check_reached(&stages)?;
    Ok(stages)
}

fn check_reached(stages: &[Stage]) -> Result<(), StrategyError> {
    let mut reached = HashSet::new();
    let mut waiting = vec![0];
    while let Some(index) = waiting.pop() {
        if let Some(stage) = stages.get(index)
            && reached.insert(index)
        {
            waiting.extend(stage.exits.iter().map(|&(_, next)| next));
        }
    }
    match (0..stages.len()).find(|index| !reached.contains(index)) {
        Some(index) => Err(StrategyError::UnreachedStage(stages[index].name.clone())),
        None => Ok(()),
    }
}

/// The first exit that holds is taken, so a sorted map would not do.
fn exits_in_order<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<(String, Parsed<Condition>)>, D::Error> {
    struct Exits;

    impl<'de> Visitor<'de> for Exits {
        type Value = Vec<(String, Parsed<Condition>)>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a stage and its condition, as in go_to.two = \"hits >= 1\"")
        }

        fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    deserializer.deserialize_map(Exits)
}
