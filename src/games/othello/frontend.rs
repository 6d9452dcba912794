//! What Othello gives the menu, the settings, the results and the command line.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use ratatui::layout::Rect;

use super::commands::{self, Arguments};
use super::learning::progress::Progress;
use super::learning::{debrief, progress_file};
use super::naming::opponent_in_words;
use super::play::{KIND, OthelloPlay};
use super::screens::{
    self, MyGames, OthelloScreen, ProgressPage, PuzzleMenu, ReviewScreen, Setup, Studies, board,
};
use super::settings::{self, BotChoice, OpponentChoice, OthelloSettings, Who};
use super::study::files::{self as study_files, StudyIds};
use super::{Othello, actions, ratings, review_files, stats};
use crate::games::{Environment, Frontend, Launch, MenuEntry, MenuLink, Review, Shortcut};
use crate::session::host::Host;
use crate::session::results::Results;
use crate::session::{GameType, Session};
use crate::store::data::Trouble;
use crate::store::disk::Write;
use crate::store::setting::SettingRow;
use crate::store::settings::Settings;
use crate::support::text::grouped;
use crate::tui::canvas::Canvas;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Flow, SharedScreen, bind};

impl Frontend for Othello {
    fn game(&self) -> GameType {
        GameType::of::<OthelloPlay>()
    }

    fn load(&self, host: &mut Host) -> Vec<Trouble> {
        let even = settings::LEVEL.to(&OpponentChoice::Even);
        let setup = host.carry_over(&settings::former_level(), &even);
        ratings::load(host);
        *host.kept_mut() = StudyIds(study_files::ids(&host.data));
        setup.err().into_iter().chain(progress_file::load(host).err()).collect()
    }

    fn work(&self, session: &Session, host: &mut Host) {
        debrief::advance(session.tools::<OthelloPlay>(), host);
    }

    fn menu_entries(&self, host: &Host) -> Vec<MenuEntry> {
        let settings = OthelloSettings::of(&host.setup);
        let note = match (settings.black, settings.white, settings.bot()) {
            (Who::Human, Who::Human, _) => "two people".to_owned(),
            (Who::Computer, Who::Computer, _) => "two computers".to_owned(),
            (.., BotChoice::Engine(name)) => format!("vs {name}"),
            (.., BotChoice::Ladder(level)) => match ratings::opponent(level, host) {
                Some(opponent) => format!("vs {}", opponent_in_words(opponent)),
                None => "an even game".to_owned(),
            },
        };
        vec![MenuEntry {
            label: KIND.title(),
            note,
            about: "Trap discs between yours to flip them. Whoever has more at the end wins.",
            picture: board::draw_poster,
            start: |host| Setup::new(&host.setup).start(host),
            options: |host| Self.options(host),
        }]
    }

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>) {
        board::draw_poster(area, canvas);
    }

    fn draw_unfinished(&self, session: &Session, area: Rect, canvas: &mut Canvas<'_>) {
        board::draw_game(session.play::<OthelloPlay>().game(), area, canvas);
    }

    fn menu_link(&self, host: &Host) -> Option<MenuLink> {
        let StudyIds(studies) = host.kept()?;
        (!studies.is_empty()).then(|| MenuLink {
            label: "Studies".to_owned(),
            note: format!("{} kept", grouped(studies.len() as u64)),
            about: "Your variations and notes from Othello's analysis board.",
            open: |_| Flow::open(Studies::default()),
        })
    }

    fn next_step(&self, host: &Host) -> Option<MenuLink> {
        screens::next_step(host)
    }

    fn shortcuts(&self) -> &'static [Shortcut] {
        &[
            Shortcut {
                label: "Learn",
                about: "Sixteen short lessons, your mistakes as exercises, and your progress.",
                open: |host| Flow::open(ProgressPage::new(host)),
            },
            Shortcut {
                label: "Puzzles",
                about: "Find the best move, at your own level. There is a new ending every day.",
                open: |host| Flow::open(PuzzleMenu::new(Progress::of(&*host))),
            },
            Shortcut {
                label: "My games",
                about: "The games that you have finished, each with its review.",
                open: |_| MyGames::open(),
            },
            Shortcut {
                label: "Invite",
                about: "Play a friend at another computer. They need only ssh.",
                open: |host| Self.invite(host),
            },
        ]
    }

    fn invite(&self, host: &mut Host) -> Flow {
        Setup::new(&host.setup).invite(host)
    }

    fn options(&self, host: &mut Host) -> Flow {
        Flow::open(Setup::new(&host.setup))
    }

    fn screen(&self, scene: Scene<'_>) -> Box<dyn SharedScreen> {
        Box::new(OthelloScreen::new(scene))
    }

    fn rules(&self, _scene: Scene<'_>) -> Page {
        Page::rules(
            &KIND.title(),
            include_str!("../../../assets/rules/othello.txt"),
            board::draw_poster,
        )
    }

    fn review(&self) -> Option<Review> {
        Some(|session, role, host| ReviewScreen::open(session.play(), role, host))
    }

    fn settings(&self, settings: &Settings) -> Vec<SettingRow> {
        settings::rows(settings)
    }

    fn results_key(&self, results: &Results) -> Option<Binding> {
        let has_games = stats::finished_games(results).next().is_some();
        has_games.then_some(bind(
            &[actions::REVIEW],
            "review a game",
            "List the finished games, to review one",
        ))
    }

    fn open_results(&self) -> Flow {
        MyGames::open()
    }

    fn forget_results(&self, host: &mut Host) {
        ratings::forget(host);
        debrief::forget(host);
        progress_file::forget_games(host);
        host.write(Write::update(review_files::delete_all));
    }

    fn command(&self) -> Command {
        Arguments::augment_args(Command::new(KIND.0))
    }

    fn run(
        &self,
        arguments: &ArgMatches,
        environment: &Environment,
    ) -> anyhow::Result<Option<Launch>> {
        commands::run(Arguments::from_arg_matches(arguments)?, environment)
    }
}
