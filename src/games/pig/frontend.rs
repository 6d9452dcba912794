//! What Pig gives the front ends.

use clap::{ArgMatches, Args, Command, FromArgMatches};
use ratatui::layout::Rect;

use super::Pig;
use super::commands::{self, Arguments};
use super::play::PigPlay;
use super::screens::{PigScreen, Setup, poster};
use super::settings::{self, PigSettings};
use crate::games::{Environment, Frontend, Launch, MenuEntry};
use crate::rules::pig::Variant;
use crate::session::host::Host;
use crate::session::{GameType, Occupant};
use crate::store::setting::SettingRow;
use crate::store::settings::Settings;
use crate::support::text::counted;
use crate::tui::canvas::Canvas;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Flow, SharedScreen};

impl Frontend for Pig {
    fn game(&self) -> GameType {
        GameType::of::<PigPlay>()
    }

    fn menu_entries(&self, host: &Host) -> Vec<MenuEntry> {
        let PigSettings { variant, players, head_start, real_dice, .. } =
            PigSettings::of(&host.setup);
        let has_a_computer = players.iter().any(|player| *player != Occupant::Person);
        let note = match (variant, players.len()) {
            _ if *real_dice => "with real dice".to_owned(),
            _ if head_start.iter().take(players.len()).any(|&points| points > 0) => {
                "with a head start".to_owned()
            }
            (Variant::Classic, 2) if !has_a_computer => "two people".to_owned(),
            (Variant::Classic, 2) if players.contains(&Occupant::Person) => {
                "against a computer".to_owned()
            }
            (Variant::Classic, count) => counted(count, "player"),
            (_, count) => format!("{} for {count}", variant.title()),
        };
        let about = match variant {
            Variant::Classic => "Roll as often as you dare, then bank the points. A 1 loses them.",
            Variant::TwoDice => {
                "Pig with two dice. A 1 loses the turn's points, and two 1s lose all."
            }
            Variant::BigPig => {
                "Pig with two dice. Doubles count twice, and a single 1 ends the turn."
            }
            Variant::Hog => "Pig in one throw, of as many dice as you dare. Any 1 scores nothing.",
        };
        vec![MenuEntry {
            label: self.kind().title(),
            note,
            about,
            picture: poster::of(*variant),
            start: |host| Setup::new(&host.setup).start(host),
            options: |host| Self.options(host),
        }]
    }

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>) {
        poster::of(Variant::Classic)(area, canvas);
    }

    fn invite(&self, host: &mut Host) -> Flow {
        Setup::new(&host.setup).invite(host)
    }

    fn options(&self, host: &mut Host) -> Flow {
        Flow::open(Setup::new(&host.setup))
    }

    fn screen(&self, scene: Scene<'_>) -> Box<dyn SharedScreen> {
        Box::new(PigScreen::new(scene))
    }

    fn rules(&self, scene: Scene<'_>) -> Page {
        let variant = if scene.session.is_open(self.kind()) {
            scene.session.play::<PigPlay>().game().rules().variant()
        } else {
            PigSettings::of(scene.setup).variant
        };
        let text = match variant {
            Variant::Classic => include_str!("../../../assets/rules/pig.txt"),
            Variant::TwoDice => include_str!("../../../assets/rules/pig-two-dice.txt"),
            Variant::BigPig => include_str!("../../../assets/rules/pig-big-pig.txt"),
            Variant::Hog => include_str!("../../../assets/rules/pig-hog.txt"),
        };
        Page::rules(variant.title(), text, poster::of(variant))
    }

    fn settings(&self, settings: &Settings) -> Vec<SettingRow> {
        settings::rows(settings)
    }

    fn command(&self) -> Command {
        Arguments::augment_args(Command::new(self.kind().0))
    }

    fn run(
        &self,
        arguments: &ArgMatches,
        environment: &Environment,
    ) -> anyhow::Result<Option<Launch>> {
        let Arguments { resume, variant, command } = Arguments::from_arg_matches(arguments)?;
        if let Some(command) = command {
            commands::run(&command, variant.unwrap_or_default(), environment)?;
            return Ok(None);
        }
        let Some(variant) = variant else { return Ok(Some(Launch::game(self.kind(), resume))) };
        anyhow::ensure!(!resume, "a game that is continued keeps its own variant");
        Ok(Some(Launch::own(move |host| {
            host.remember([settings::VARIANT.to(&variant)]);
            Self.options(host)
        })))
    }
}
