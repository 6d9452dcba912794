//! Craps as the arcade and the command line reach it.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use ratatui::layout::Rect;

use super::Craps;
use super::commands::{self, Arguments};
use super::play::{CRAPS, CrapsGame, CrapsPlay};
use super::screens::{self, CasinoScreen, ClassicScreen, Setup};
use super::settings::{self, CrapsSettings};
use crate::games::{Environment, Frontend, Launch, MenuEntry};
use crate::session::host::Host;
use crate::session::{GameType, Session};
use crate::store::setting::SettingRow;
use crate::store::settings::Settings;
use crate::tui::canvas::Canvas;
use crate::tui::key_names::KeyNames;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Flow, SharedScreen};

/// The game that is meant where neither row of the menu has been chosen.
fn usual_game(host: &Host) -> CrapsGame {
    host.setup.of::<CrapsSettings>().game
}

fn start(game: CrapsGame, host: &Host) -> Flow {
    Setup::when_ready(game, host, |setup, host| setup.start(host))
}

fn options(game: CrapsGame, host: &Host) -> Flow {
    Setup::when_ready(game, host, |setup, _| Flow::open(setup))
}

impl Frontend for Craps {
    fn game(&self) -> GameType {
        GameType::of::<CrapsPlay>()
    }

    fn menu_entries(&self, _host: &Host) -> Vec<MenuEntry> {
        let classic = MenuEntry {
            label: "Craps".to_owned(),
            note: "one simple bet".to_owned(),
            about: "Bet some play money and roll two dice. A 7 or an 11 wins at once.",
            picture: screens::poster_of(CrapsGame::Classic),
            start: |host| start(CrapsGame::Classic, host),
            options: |host| options(CrapsGame::Classic, host),
        };
        let casino = MenuEntry {
            label: "Casino craps".to_owned(),
            note: "the whole table".to_owned(),
            about: "Every bet of a casino, for up to six players. Each says what it pays.",
            picture: screens::poster_of(CrapsGame::Casino),
            start: |host| start(CrapsGame::Casino, host),
            options: |host| options(CrapsGame::Casino, host),
        };
        vec![classic, casino]
    }

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>) {
        screens::draw_poster(area, canvas);
    }

    fn draw_unfinished(&self, session: &Session, area: Rect, canvas: &mut Canvas<'_>) {
        screens::poster_of(session.play::<CrapsPlay>().game())(area, canvas);
    }

    fn invite(&self, host: &mut Host) -> Flow {
        Setup::when_ready(usual_game(host), host, |setup, host| setup.invite(host))
    }

    fn options(&self, host: &mut Host) -> Flow {
        options(usual_game(host), host)
    }

    fn screen(&self, scene: Scene<'_>) -> Box<dyn SharedScreen> {
        match scene.session.play::<CrapsPlay>().game() {
            CrapsGame::Classic => Box::new(ClassicScreen::default()),
            CrapsGame::Casino => Box::new(CasinoScreen::new(scene)),
        }
    }

    fn rules(&self, _scene: Scene<'_>) -> Page {
        let text = include_str!("../../../assets/rules/craps.txt");
        Page::rules(&CRAPS.title(), text, screens::draw_poster)
    }

    fn table_status(&self, scene: Scene<'_>, keys: KeyNames<'_>) -> Option<String> {
        screens::table_status(scene, keys)
    }

    fn settings(&self, settings: &Settings) -> Vec<SettingRow> {
        settings::rows(settings)
    }

    fn command(&self) -> Command {
        Arguments::augment_args(Command::new(CRAPS.0))
    }

    fn run(
        &self,
        arguments: &ArgMatches,
        environment: &Environment,
    ) -> anyhow::Result<Option<Launch>> {
        let Arguments { resume, command } = Arguments::from_arg_matches(arguments)?;
        let Some(command) = command else { return Ok(Some(Launch::game(CRAPS, resume))) };
        commands::run(command, environment)?;
        Ok(None)
    }
}
