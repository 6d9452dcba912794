//! A game as the list of games holds it.

use super::game::Game;
use super::host::Host;
use super::live::{AnyGame, LiveGame};
use super::play::GameKind;
use super::results::ResultKind;
use crate::store::data::Trouble;
use crate::store::settings::Section;

/// A [`Game`], whatever its type.
#[derive(Clone, Copy)]
pub struct GameType {
    pub kind: GameKind,
    pub settings: Section,
    pub results: ResultKind,
    pub(super) load: fn(&Host, &mut Vec<Trouble>) -> Box<dyn AnyGame>,
}

impl GameType {
    pub const fn of<G: Game>() -> Self {
        Self {
            kind: G::KIND,
            settings: Section::of::<G::Settings>(G::KIND.0),
            results: ResultKind::of::<G::Result>(G::KIND),
            load: |host, troubles| Box::new(LiveGame::<G>::load(host, troubles)),
        }
    }
}
