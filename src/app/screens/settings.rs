//! The settings screen. Each change takes effect at once and is written to the player's file.

use std::time::{Duration, Instant};

use ratatui::layout::{Margin, Rect};

use crate::games::Catalog;
use crate::session::host::Host;
use crate::store::files;
use crate::store::keys::Action;
use crate::store::setting::{Edit, NAMES, Setting, SettingRow};
use crate::store::settings::{Animation, Ascii, GraphicsChoice, Settings};
use crate::support::name::Name;
use crate::support::text::keyword;
use crate::tui::canvas::{Canvas, bottom, left, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::poster::{self, Spread};

const PLAIN: Setting<bool> = Setting::new("display.plain", |all| all.display.plain);
const THEME: Setting<String> = Setting::new("display.theme", |all| keyword(&all.display.theme));
const ASCII: Setting<Ascii> = Setting::new("display.ascii", |all| all.display.ascii);
const GRAPHICS: Setting<GraphicsChoice> =
    Setting::new("display.graphics", |all| all.display.graphics);
const ASCII_DICE: Setting<bool> = Setting::new("display.ascii_dice", |all| all.display.ascii_dice);
const ANIMATION: Setting<Animation> =
    Setting::new("display.animation", |all| all.display.animation);
const MOUSE: Setting<bool> = Setting::new("display.mouse", |all| all.display.mouse);
const BELL: Setting<bool> = Setting::new("hosting.bell", |all| all.hosting.bell);

pub const ABOUT_THE_BELL: &str = "With friends, the bell and the window's title tell you when your turn comes after a long wait.";

pub struct SettingsScreen {
    games: Catalog,
    themes: Vec<String>,
    chosen: usize,
    /// The speed that the dice last showed.
    animation: Animation,
    throw: Option<Throw>,
}

impl SettingsScreen {
    pub fn open(games: Catalog, host: &Host) -> Flow {
        let config = host.config.clone();
        let themes = move || config.theme_names().iter().map(|name| keyword(name)).collect();
        Flow::after(&host.workers, themes, move |themes, host| {
            let animation = host.config.settings.display.animation;
            Flow::open(Self { games, themes, chosen: 0, animation, throw: None })
        })
    }

    fn rows(&self, settings: &Settings) -> Vec<SettingRow> {
        let name = |person, label, about| {
            let value = settings.players.name(person).into();
            SettingRow { key: NAMES.key, label, about, value, edit: Edit::Name(person) }
        };
        let common = [
            THEME.row(
                settings,
                "Theme",
                &self.themes,
                "Add your own as themes/NAME.toml beside the config file.",
            ),
            GRAPHICS.row(
                settings,
                "Pictures",
                GraphicsChoice::ALL,
                "Othello in pixels. Auto asks the terminal; name a protocol only if it speaks that.",
            ),
            ASCII.row(
                settings,
                "ASCII only",
                Ascii::ALL,
                "For terminals and fonts without block characters. Auto follows the locale.",
            ),
            ASCII_DICE.switch(
                settings,
                "ASCII dice",
                "Plain dice of letters and punctuation, with everything else as usual.",
            ),
            ANIMATION.row(
                settings,
                "Animation",
                Animation::ALL,
                "How long dice tumble and discs turn. Any key skips an animation.",
            ),
            MOUSE.switch(
                settings,
                "Mouse",
                "Off leaves the mouse to the terminal, for selecting text.",
            ),
            PLAIN.switch(
                settings,
                "Start in lines",
                "From the next start, plain lines of text take the place of screens, for a screen reader.",
            ),
            BELL.switch(settings, "Turn bell", ABOUT_THE_BELL),
            name(0, "Your name", "Used in new games."),
            name(1, "Second player", "Used in new games for two people."),
        ];
        common
            .into_iter()
            .chain(self.games.iter().flat_map(|game| game.settings(settings)))
            .collect()
    }

    fn act(&mut self, action: Action, host: &Host) -> Flow {
        let mut rows = self.rows(&host.config.settings);
        if !matches!(action, Action::Left | Action::Right | Action::Confirm | Action::Pick(_)) {
            self.chosen = form::walked(self.chosen, rows.len(), action);
            return Flow::Stay;
        }
        let row = rows.swap_remove(self.chosen);
        match row.edit {
            Edit::Name(_) if action == Action::Confirm => Flow::prompt("Name", row.value),
            Edit::Name(_) if action == Action::Left => Flow::Back,
            Edit::Name(_) => Flow::Stay,
            Edit::Choose(values) => {
                let shown: Vec<&String> = values.iter().map(|(shown, _)| shown).collect();
                let wanted = form::cycled(&shown, &&row.value, action);
                let change = values.iter().find(|(shown, _)| shown == wanted);
                Flow::change_settings(Vec::from_iter(change.map(|(_, its)| its.clone())), host)
            }
        }
    }

    /// People before this one who have no name yet get the one that they go by.
    fn rename(&self, typed: &str, host: &Host) -> Flow {
        let settings = &host.config.settings;
        let Edit::Name(person) = self.rows(settings).swap_remove(self.chosen).edit else {
            return Flow::Stay;
        };
        let players = &settings.players;
        let unnamed = (players.names.len()..person).map(|other| (other, players.name(other)));
        let names = unnamed.chain([(person, Name::from(typed))]);
        Flow::change_settings(
            names.map(|(index, name)| NAMES.item_to(index, &name)).collect(),
            host,
        )
    }
}

impl Narrator for SettingsScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let is_heard =
            |key: &str| key == PLAIN.key || !key.starts_with("display.") && key != BELL.key;
        let rows = self.rows(&scene.config.settings).into_iter().enumerate();
        Narration::menu(rows.filter(|(_, row)| is_heard(row.key)).map(|(index, row)| {
            let choice = Row::choice(row.label, row.value, row.about).into_choice(index);
            match row.edit {
                Edit::Choose(values) => choice.among(values.into_iter().map(|(shown, _)| shown)),
                Edit::Name(_) => choice,
            }
        }))
    }
}

impl Screen for SettingsScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Settings", "Changes are saved at once")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(UP_DOWN, "choose", "Choose a setting"),
            bind(LEFT_RIGHT, "change", "Change it; on a name, left goes back"),
            bind(&[Action::Confirm], "edit", "Change it, or type a name"),
            form::JUMP_KEYS,
        ])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Typed(name) => return self.rename(name, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Tick => {
                let animation = cx.host.config.settings.display.animation;
                if std::mem::replace(&mut self.animation, animation) != animation {
                    self.throw = Some(Throw::new(cx, Duration::ZERO));
                }
                self.throw.take_if(|throw| !throw.is_tumbling(cx.now()));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let mut rows = Vec::new();
        let mut last_section = None;
        for SettingRow { key, label, about, value, edit } in self.rows(&scene.config.settings) {
            let row = match edit {
                Edit::Name(_) => Row::link(label, about).noting(value),
                Edit::Choose(_) => Row::choice(label, value, about),
            };
            let section = key.split('.').next();
            rows.push(if std::mem::replace(&mut last_section, section) == section {
                row
            } else {
                row.apart()
            });
        }
        let spread = Spread::within(area);
        spread.draw_picture(|area, canvas| poster::draw_medley(self.throw, area, canvas), canvas);
        let words = spread.words;
        let notes = match spread.picture {
            Some(picture) => Rect { y: words.bottom() - 1, height: 2, ..words.union(picture) },
            None => bottom(words.inner(Margin::new(1, 0)), 5),
        };
        let list = top(words, (notes.y - words.y).saturating_sub(1));
        form::draw(&rows, self.chosen, left(list, list.width - 1), canvas);

        let rest = canvas.paragraph(notes, rows[self.chosen].about(), canvas.look.text());
        let file = format!("File: {}", files::shown(scene.config.path()));
        // A long explanation takes its row.
        if !rest.is_empty() {
            canvas.paragraph(rest, &file, canvas.look.dim());
        }
    }
}
