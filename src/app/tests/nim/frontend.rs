use clap::{ArgMatches, Command};
use ratatui::layout::Rect;

use super::play::{self, NimPlay, Take};
use super::settings::{NimSettings, STICKS, TAKE_TWO};
use crate::games::{Environment, Frontend, Launch, MenuEntry};
use crate::session::host::Host;
use crate::session::save::Stored;
use crate::session::{GameType, Seat};
use crate::store::keys::Action;
use crate::store::setting::SettingRow;
use crate::store::settings::Settings;
use crate::support::name::{Name, StandIn};
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, SharedScreen, bind};
use crate::tui::widgets::message::Message;

const ABOUT: &str = "Take the last stick.";

pub struct Nim;

fn new_game(seats: [Seat<()>; 2], host: &Host) -> NimPlay {
    NimPlay::new(seats, host.setup.of::<NimSettings>().sticks)
}

impl Frontend for Nim {
    fn game(&self) -> GameType {
        GameType::of::<NimPlay>()
    }

    fn menu_entries(&self, host: &Host) -> Vec<MenuEntry> {
        vec![MenuEntry {
            label: self.kind().title(),
            note: format!("{} sticks", host.setup.of::<NimSettings>().sticks),
            about: ABOUT,
            picture: |area, canvas| Self.draw_poster(area, canvas),
            start: |host| {
                let seats = [Seat::person(host.setup.players.name(0)), play::computer()];
                Flow::new_game(new_game(seats, host))
            },
            options: |host| Self.options(host),
        }]
    }

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>) {
        canvas.line(area, "| | |");
    }

    fn invite(&self, host: &mut Host) -> Flow {
        let guest = Seat::invited(Name::unnamed(StandIn::Guest(1)));
        Flow::invite(new_game([Seat::person(host.setup.players.host_name()), guest], host))
    }

    fn options(&self, host: &mut Host) -> Flow {
        self.invite(host)
    }

    fn screen(&self, _scene: Scene<'_>) -> Box<dyn SharedScreen> {
        Box::new(Sticks)
    }

    fn rules(&self, _scene: Scene<'_>) -> Page {
        Page::new("Nim", ABOUT)
    }

    fn settings(&self, settings: &Settings) -> Vec<SettingRow> {
        vec![STICKS.row(settings, "Sticks", &[5, 7], "How many a game starts with.")]
    }

    fn command(&self) -> Command {
        Command::new("nim")
    }

    fn run(
        &self,
        _arguments: &ArgMatches,
        _environment: &Environment,
    ) -> anyhow::Result<Option<Launch>> {
        Ok(Some(Launch::Options(NimPlay::KIND)))
    }
}

struct Sticks;

impl<A: Access> Screen<A> for Sticks {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Nim", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let one = bind(&[Action::Confirm], "take one", "Take one stick");
        Controls::of_game(NimPlay::KIND, [one, bind(&[TAKE_TWO], "take two", "Take two sticks")])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        let take = match event {
            Event::Action(Action::Confirm) => Take::One,
            Event::Action(TAKE_TWO) => Take::Two,
            _ => return Flow::Stay,
        };
        match cx.send::<NimPlay>(cx.session.play::<NimPlay>().turn(), take) {
            Ok(()) => Flow::Stay,
            Err(why) => Flow::Notice(Message::complaint(why)),
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        canvas.line(area, format!("Sticks left: {}", scene.session.play::<NimPlay>().left()));
    }
}
