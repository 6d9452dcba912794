//! Craps as the arcade and the command line reach it.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use ratatui::layout::Rect;

use super::Craps;
use super::commands::{self, Arguments};
use super::play::{CRAPS, CrapsGame, CrapsPlay};
use super::screens::{self, CasinoScreen, ClassicScreen, Setup};
use super::settings::{self, CrapsSettings};
use crate::games::{Environment, Frontend, Launch};
use crate::session::GameType;
use crate::session::host::Host;
use crate::store::setting::SettingRow;
use crate::store::settings::Settings;
use crate::tui::canvas::Canvas;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Flow, SharedScreen};

impl Frontend for Craps {
    fn game(&self) -> GameType {
        GameType::of::<CrapsPlay>()
    }

    fn about(&self) -> &'static str {
        "Two dice and play money, at the table that a casino has."
    }

    fn setup_in_short(&self, setup: &Settings) -> String {
        match setup.of::<CrapsSettings>().game {
            CrapsGame::Classic => "pass line",
            CrapsGame::Casino => "casino table",
        }
        .to_owned()
    }

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>) {
        screens::draw_poster(area, canvas);
    }

    fn start(&self, host: &mut Host) -> Flow {
        Setup::when_ready(host, |setup, host| setup.start(host))
    }

    fn invite(&self, host: &mut Host) -> Flow {
        Setup::when_ready(host, |setup, host| setup.invite(host))
    }

    fn options(&self, host: &mut Host) -> Flow {
        Setup::when_ready(host, |setup, _| Flow::open(setup))
    }

    fn screen(&self, scene: Scene<'_>) -> Box<dyn SharedScreen> {
        match scene.session.play::<CrapsPlay>().game() {
            CrapsGame::Classic => Box::new(ClassicScreen::new(scene)),
            CrapsGame::Casino => Box::new(CasinoScreen::new(scene)),
        }
    }

    fn rules(&self, _scene: Scene<'_>) -> Page {
        let text = include_str!("../../../assets/rules/craps.txt");
        Page::rules(&CRAPS.title(), text, screens::draw_poster)
    }

    fn table_status(&self, scene: Scene<'_>, canvas: &Canvas<'_>) -> Option<String> {
        screens::table_status(scene, canvas)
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
