//! Gathers what there is to show of both colours' repertoires, from the studies, the results and
//! the database.

use std::sync::Arc;

use super::Repertoire;
use super::findings::{self, Finding};
use super::memory::{self, Memory};
use super::replies::{Replies, games_of};
use crate::ai::Cancel;
use crate::games::othello::database::{Collection, Database, Filter};
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::stats;
use crate::games::othello::study::files::{self, Shelf};
use crate::rules::othello::{ByColor, Color, Game};
use crate::session::host::Host;
use crate::session::results::Results;
use crate::store::data::DataDir;
use crate::support::name::{Name, StandIn};
use crate::support::text::{Closeness, Query};

pub struct OfColor {
    pub repertoire: Arc<Repertoire>,
    pub size: usize,
    pub replies: Arc<Replies>,
    pub departures: Vec<Finding>,
    pub gaps: Vec<Finding>,
}

pub struct Overview {
    pub shelf: Shelf,
    pub memory: Memory,
    pub colors: ByColor<OfColor>,
}

/// The imported games in which the player of just this name had a colour.
fn imported_games(name: &str, color: Color, data: &DataDir) -> Vec<Game> {
    let (games, cancel) = (Collection::Imported(Database::of(data)), Cancel::default());
    let filter = Filter { player: Query::new(name), color: Some(color), ..Filter::default() };
    let players = games.players(&filter.player, &cancel).unwrap_or_default();
    if !players.iter().any(|player| filter.player.closeness(&player.name) == Some(Closeness::Whole))
    {
        return Vec::new();
    }
    games.select(None, &filter, &cancel).map(|found| games_of(&found).collect()).unwrap_or_default()
}

/// Those that were played here, unless their opening was dealt, and those imported under the name.
fn own_games(me: &Name, color: Color, results: &Results, data: &DataDir) -> Vec<Game> {
    let is_me = |name: &Name| {
        name.is_same_as(me) || matches!(name.stand_in(), Some(StandIn::You | StandIn::Host))
    };
    let own = stats::finished_games(results).filter(|(_, finished)| {
        let seat = &finished.game.seats()[color];
        seat.is_person() && is_me(&seat.name)
    });
    let plays =
        own.filter_map(|(_, finished)| finished.game.play().ok()).filter(|play| play.dealt() == 0);
    let imported =
        if me.is_given() { imported_games(me.as_str(), color, data) } else { Vec::new() };
    plays.map(|play| play.game().clone()).chain(imported).collect()
}

/// The work of reading it, for a [`Reading`](crate::session::reading::Reading).
pub fn reader(host: &Host) -> impl FnOnce(&DataDir) -> Overview + Send + use<> {
    let (me, read_results) = (Learner::present(host).name, host.results_reader());
    move |data| {
        let (mut shelf, results) = (files::load_all(data), read_results(data));
        let memory =
            memory::load(data).map_err(|trouble| shelf.troubles.push(trouble)).unwrap_or_default();
        let colors = ByColor::from_fn(|color| {
            let repertoire = Repertoire::new(color, &shelf.studies);
            let size = repertoire.size();
            let replies = match &memory.player {
                Some(name) if size > 0 => {
                    Replies::of_player(imported_games(name, !color, data).into_iter(), &repertoire)
                }
                _ => Replies::default(),
            };
            let games = if size > 0 { own_games(&me, color, &results, data) } else { Vec::new() };
            OfColor {
                departures: findings::departures(games.into_iter(), &repertoire),
                gaps: findings::gaps(&replies, &repertoire),
                size,
                replies: Arc::new(replies),
                repertoire: Arc::new(repertoire),
            }
        });
        Overview { shelf, memory, colors }
    }
}
