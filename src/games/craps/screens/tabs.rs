//! The bets as a narrow window lists them: a few kinds under each tab.

use itertools::Itertools;

use super::layout::{Centre, Spot};
use crate::rules::craps::{Bet, BoxBet, HouseRules, Settlement, Table};
use crate::support::toml_text::named_choices;

named_choices! {
    pub enum Tab {
        Main = "Main", Place = "Place", Buy = "Buy", Come = "Come", Dont = "Don't", Centre = "Centre"
    }
}

impl Tab {
    /// Those that have a bet at a table.
    pub fn offered(rules: &HouseRules) -> Vec<Self> {
        let has_bets = |tab: &Self| !tab.spots(Centre::Usual, rules).is_empty();
        Self::ALL.iter().copied().filter(has_bets).collect()
    }

    /// The spots that it always lists.
    pub fn spots(self, centre: Centre, rules: &HouseRules) -> Vec<Spot> {
        let on_numbers = |kinds: &[BoxBet]| -> Vec<Bet> {
            rules.numbers().cartesian_product(kinds).map(|(on, &kind)| Bet::on(kind, on)).collect()
        };
        let bets = match self {
            Self::Main => vec![Bet::Pass, Bet::PassOdds, Bet::Come, Bet::Field],
            Self::Place => [on_numbers(&[BoxBet::Place]), vec![Bet::Big6, Bet::Big8]].concat(),
            Self::Buy => on_numbers(&[BoxBet::Buy]),
            Self::Come => [vec![Bet::Come], on_numbers(&[BoxBet::Put, BoxBet::ComeOdds])].concat(),
            Self::Dont => [
                vec![Bet::DontPass, Bet::DontPassOdds, Bet::DontCome],
                on_numbers(&[BoxBet::Lay]),
                on_numbers(&[BoxBet::DontCome, BoxBet::DontComeOdds]),
            ]
            .concat(),
            Self::Centre => centre.bets().collect(),
        };
        let mut spots: Vec<Spot> =
            bets.into_iter().filter(|&bet| rules.offers(bet)).map(Spot::Bet).collect();
        match (self, centre) {
            (Self::Centre, Centre::Usual) => spots.push(Spot::HopSwitch),
            (Self::Centre, Centre::Hops) => spots.insert(0, Spot::HopSwitch),
            _ => {}
        }
        spots
    }

    /// This tab if it lists a spot, and otherwise one that does: the cursor may have moved on the
    /// felt of a wider window.
    pub fn showing(self, spot: Spot, centre: Centre, rules: &HouseRules) -> Self {
        match spot {
            _ if self.spots(centre, rules).contains(&spot) => self,
            Spot::HopSwitch => Self::Centre,
            Spot::Bet(_) => Self::Main,
        }
    }

    /// Its rows. The main tab adds every bet that is in use, and the chosen one.
    pub fn rows(
        self,
        chosen: Spot,
        centre: Centre,
        table: &Table,
        settlements: &[Settlement],
    ) -> Vec<Spot> {
        let own = self.spots(centre, table.rules());
        if self != Self::Main {
            return own;
        }
        let used = in_use(table, settlements);
        let is_listed = |spot: &Spot| *spot == chosen || own.contains(spot) || used.contains(spot);
        every_spot(table.rules()).filter(is_listed).collect()
    }
}

fn every_spot(rules: &HouseRules) -> impl Iterator<Item = Spot> {
    let usual = Tab::ALL.iter().flat_map(|tab| tab.spots(Centre::Usual, rules));
    usual.chain(Tab::Centre.spots(Centre::Hops, rules)).unique()
}

/// The spots with chips or a result on them, in the order of the tabs.
pub fn in_use(table: &Table, settlements: &[Settlement]) -> Vec<Spot> {
    let bets = table.bets().map(|(bet, _)| bet).chain(settlements.iter().map(|each| each.bet));
    let used: Vec<Spot> = bets.map(Spot::of).collect();
    every_spot(table.rules()).filter(|spot| used.contains(spot)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::craps::Variant;

    #[test]
    fn the_tabs_list_every_bet_of_a_table() {
        for variant in [Variant::Standard, Variant::Crapless] {
            let rules = HouseRules { variant, ..HouseRules::default() };
            let all: HashSet<Spot> = rules.bets().map(Spot::of).chain([Spot::HopSwitch]).collect();
            assert_eq!(every_spot(&rules).collect::<HashSet<_>>(), all);
        }
    }
}
