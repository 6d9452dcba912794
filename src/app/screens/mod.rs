//! Every screen, and which route opens which.

mod arrival;
mod friends;
mod menu;
mod results;
mod settings;

use super::route::Route;
use crate::games::craps::play::CrapsGame;
use crate::games::craps::screens as craps;
use crate::games::othello::engines::Engines;
use crate::games::othello::screens as othello;
use crate::games::pig::screens as pig;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::session::host::Host;
use crate::tui::access::Access;
use crate::tui::context::{Context, Scene};
use crate::tui::page;
use crate::tui::screen::{Flow, Screen};

pub fn menu(games: &Games, host: &Host) -> Box<dyn Screen> {
    Box::new(menu::Menu::new(games, host))
}

/// Starts a game for friends to join, as it was last set up.
pub fn invite(kind: GameKind, host: &mut Host) -> Flow {
    match kind {
        GameKind::Othello => othello::Setup::new(&host.setup).invite(host),
        GameKind::Pig => pig::Setup::new(&host.setup).invite(host),
        GameKind::Craps => craps::Setup::new(&host.setup).invite(host),
    }
}

/// The screen of the game that has just been opened.
pub fn game<A: Access>(kind: GameKind, engines: &Engines, scene: Scene<'_>) -> Box<dyn Screen<A>> {
    match kind {
        _ if scene.games.table().is_some() && scene.party().is_none() => Box::new(arrival::Arrival),
        GameKind::Othello => Box::new(othello::OthelloScreen::new(engines, scene)),
        GameKind::Pig => Box::new(pig::PigScreen::new(engines.pig.clone(), scene)),
        GameKind::Craps => match scene.games.craps.play().game() {
            CrapsGame::Classic => Box::new(craps::ClassicScreen::new(scene)),
            CrapsGame::Casino => Box::new(craps::CasinoScreen::new(scene)),
        },
    }
}

/// The screens that need nothing of the machine; none for any other.
pub fn open_for_anybody<A: Access>(
    route: Route,
    engines: &Engines,
    scene: Scene<'_>,
) -> Option<Box<dyn Screen<A>>> {
    let pig = scene.games.pig.play();
    Some(match route {
        Route::Rules(kind) => {
            let in_play = scene.games.is_open(GameKind::Pig).then(|| pig.game().rules().variant());
            Box::new(page::Page::rules(kind, in_play.unwrap_or(scene.setup.pig.variant)))
        }
        Route::Page { title, text } => Box::new(page::Page::new(title, text)),
        Route::Friends => Box::new(friends::Friends::new(scene)),
        Route::Summary(game, critiques, pupil) => {
            Box::new(othello::SummaryScreen::new(&game, &critiques, pupil))
        }
        Route::PigReport => Box::new(pig::ReportScreen::new(pig, scene.role(), &engines.pig)),
        Route::PigMap(rules, situation) => {
            Box::new(pig::PolicyMap::new(rules, situation, &engines.pig))
        }
        Route::CrapsSession(play, seat) => Box::new(craps::SessionPage::new(*play, seat)),
        _ => return None,
    })
}

pub fn open(route: Route, engines: &Engines, cx: &mut Context<'_>) -> Option<Box<dyn Screen>> {
    let settings = &cx.host.setup;
    let (analyst, judge) = (engines.othello.clone(), engines.judge.clone());
    Some(match route {
        Route::Setup(GameKind::Othello) => Box::new(othello::Setup::new(settings)),
        Route::Setup(GameKind::Pig) => Box::new(pig::Setup::new(settings)),
        Route::Setup(GameKind::Craps) => Box::new(craps::Setup::new(settings)),
        Route::Results => Box::new(results::Results::new(cx.host)),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Review(record) => {
            Box::new(othello::AnalysisBoard::reviewing(record, engines, cx.host))
        }
        Route::Analysis(record) => Box::new(othello::AnalysisBoard::new(record, engines, cx.host)),
        Route::KeptStudies => Box::new(othello::KeptStudies::default()),
        Route::Editor(position) => Box::new(othello::Editor::new(position)),
        Route::Learn => Box::new(othello::ProgressPage::new(judge, cx.host)),
        Route::Lesson(lesson) => Box::new(othello::LessonScreen::new(lesson, judge, cx.host)),
        Route::Practice(practice) => {
            Box::new(othello::PracticeScreen::new(practice, judge, cx.host))
        }
        Route::Games(list) => Box::new(othello::Picker::of_file(list)),
        Route::ReviewAt(record, moves) => {
            Box::new(othello::AnalysisBoard::reviewing(record, engines, cx.host).after(moves))
        }
        Route::GamesAt(position) => Box::new(othello::Picker::of_database(position, cx)),
        Route::ExplorerFilter => Box::new(othello::FilterScreen::new(cx.personal.scope.clone())),
        Route::Openings => Box::new(othello::OpeningList::default()),
        Route::Opening(opening, color) => {
            Box::new(othello::OpeningScreen::new(opening, color, cx.host))
        }
        Route::Puzzles => Box::new(othello::PuzzleMenu::new(&cx.host.progress)),
        Route::Puzzle(kind) => Box::new(othello::PuzzleScreen::new(kind, analyst, cx.host)),
        Route::PigLab(rules) => Box::new(pig::Lab::new(rules, &engines.pig)),
        Route::CrapsTutor => Box::new(craps::TutorScreen::new(cx.host)),
        Route::PayoutDrill => Box::new(craps::DrillScreen::new(cx.host)),
        Route::Watch(play) => Box::new(craps::WatchScreen::new(*play, cx.host)),
        Route::Strategies => Box::new(craps::Strategies::new(cx.host)),
        Route::Rules(_)
        | Route::Page { .. }
        | Route::Friends
        | Route::Summary(..)
        | Route::PigReport
        | Route::PigMap(..)
        | Route::CrapsSession(..) => {
            return open_for_anybody(route, engines, cx.host.scene(cx.games));
        }
    })
}
