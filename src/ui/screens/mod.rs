//! Every screen, and which route opens which.

mod craps;
mod menu;
mod othello;
mod page;
mod pig;
mod results;
mod settings;

use super::context::Context;
use super::route::Route;
use super::screen::Screen;
use crate::store::saves::{GameKind, Save};
use crate::store::settings::CrapsGame;

pub fn menu(cx: &Context) -> Box<dyn Screen> {
    Box::new(menu::Menu::new(cx))
}

pub fn open(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Setup(GameKind::Othello) => Box::new(othello::Setup::new(cx)),
        Route::Setup(GameKind::Pig) => Box::new(pig::Setup::new(cx)),
        Route::Setup(GameKind::Craps) => Box::new(craps::Setup::new(cx)),
        Route::Play(Save::Othello(play)) => Box::new(othello::OthelloScreen::new(play, cx)),
        Route::Play(Save::Pig(play)) => Box::new(pig::PigScreen::new(play, cx)),
        Route::Play(Save::Craps(play)) => match play.table {
            CrapsGame::Classic => Box::new(craps::ClassicScreen::resume(play.session)),
            CrapsGame::Casino => Box::new(craps::CasinoScreen::new(play.session)),
        },
        Route::Rules(kind) => Box::new(page::Page::rules(kind)),
        Route::Page(title, text) => Box::new(page::Page::new(title, text)),
        Route::Results => Box::new(results::Results::new(cx)),
        Route::Settings => Box::new(settings::SettingsScreen::default()),
        Route::Review(record) => Box::new(othello::Review::new(record)),
        Route::Games(list) => Box::new(othello::Picker::new(list)),
        Route::Puzzles => Box::new(othello::PuzzleMenu::default()),
        Route::Puzzle(difficulty) => Box::new(othello::PuzzleScreen::new(difficulty, cx)),
        Route::PigReport(play) => Box::new(pig::ReportScreen::new(play)),
        Route::PigMap(target, situation) => Box::new(pig::PolicyMap::new(target, situation)),
        Route::ClassicCraps => Box::new(craps::ClassicScreen::new(cx)),
        Route::CrapsSession { session, rematch } => {
            Box::new(craps::SessionPage::new(session, rematch))
        }
        Route::Strategies => Box::new(craps::Strategies::new(cx)),
    }
}
