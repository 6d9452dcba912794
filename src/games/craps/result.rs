//! A finished session of craps, with each person's money.

use serde::{Deserialize, Serialize};

use super::play::{CrapsGame, CrapsPlay, Visit};
use crate::support::name::Name;

/// The first format that lists all the players.
pub const WITH_PLAYERS: i64 = 4;
/// The first that marks real dice, which an older release would count as luck.
pub const WITH_REAL_DICE: i64 = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CrapsResult {
    pub table: CrapsGame,
    pub rolls: u32,
    pub longest_hand: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
    pub players: Vec<CrapsPlayer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CrapsPlayer {
    /// Version 1 has none.
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    /// Those that were thrown while they were at the table.
    pub rolls: u32,
    pub best_bankroll_cents: i64,
    pub net_cents: i64,
    pub expected_net_cents: i64,
}

impl CrapsResult {
    pub fn of(play: &CrapsPlay) -> Self {
        let player = |visit: Visit<'_>| CrapsPlayer {
            name: Some(visit.name.clone()),
            guest: visit.is_guest,
            rolls: visit.rolls as u32,
            best_bankroll_cents: visit.ledger.best_worth().cents(),
            net_cents: visit.net.cents(),
            expected_net_cents: visit.ledger.expected_net(play.rules()).cents(),
        };
        Self {
            table: play.game(),
            rolls: play.throws().len() as u32,
            longest_hand: play.longest_hand() as u32,
            real_dice: play.has_real_dice(),
            players: play.visits().into_iter().map(player).collect(),
        }
    }
}

/// Version 1, which has the first person alone.
#[derive(Deserialize)]
pub struct OnePerson {
    table: CrapsGame,
    rolls: u32,
    longest_hand: u32,
    best_bankroll_cents: i64,
    net_cents: i64,
    expected_net_cents: i64,
}

impl From<OnePerson> for CrapsResult {
    fn from(old: OnePerson) -> Self {
        let player = CrapsPlayer {
            name: None,
            guest: false,
            rolls: old.rolls,
            best_bankroll_cents: old.best_bankroll_cents,
            net_cents: old.net_cents,
            expected_net_cents: old.expected_net_cents,
        };
        let OnePerson { table, rolls, longest_hand, .. } = old;
        Self { table, rolls, longest_hand, real_dice: false, players: vec![player] }
    }
}
