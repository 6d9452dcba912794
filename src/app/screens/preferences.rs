//! The few settings that a guest has. They last for as long as the table does.

use ratatui::layout::Rect;

use super::settings::ABOUT_THE_BELL;
use crate::store::config::Config;
use crate::store::keys::Action;
use crate::store::setting::SettingValue;
use crate::store::settings::Animation;
use crate::store::theme::Theme;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::poster;

#[derive(Clone, Copy)]
enum Preference {
    Theme,
    Animation,
    Bell,
}

const ALL: [Preference; 3] = [Preference::Theme, Preference::Animation, Preference::Bell];

impl Preference {
    fn row(self, config: &Config) -> Row {
        let settings = &config.settings;
        match self {
            Self::Theme => {
                Row::choice("Theme", &settings.display.theme, "The colours of your own screen.")
            }
            Self::Animation => Row::choice(
                "Animation",
                settings.display.animation,
                "How fast dice and discs move.",
            ),
            Self::Bell => Row::choice("Turn bell", settings.hosting.bell.shown(), ABOUT_THE_BELL),
        }
    }

    fn change(self, action: Action, config: &mut Config) {
        match self {
            Self::Theme => {
                let themes = Theme::built_in();
                let names: Vec<String> =
                    themes.iter().map(|(name, _)| (*name).to_owned()).collect();
                let next = form::cycled(&names, &config.settings.display.theme, action);
                if let Some(&(_, theme)) = themes.iter().find(|(name, _)| *name == next) {
                    (config.theme, config.settings.display.theme) = (theme, next);
                }
            }
            Self::Animation => {
                let speed = &mut config.settings.display.animation;
                *speed = form::cycled(Animation::ALL, speed, action);
            }
            Self::Bell => config.settings.hosting.bell ^= true,
        }
    }
}

#[derive(Default)]
pub struct Preferences {
    chosen: usize,
}

impl<A: Access> Screen<A> for Preferences {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Settings", "Yours alone")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::new([
            bind(UP_DOWN, "choose", "Choose a setting"),
            bind(LEFT_RIGHT, "change", "Change it"),
            bind(&[Action::Confirm], "", "Change it"),
        ])
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match (event, cx.host.preferences()) {
            (Event::Action(action), _) if form::walks(action) => {
                self.chosen = form::walked(self.chosen, ALL.len(), action);
            }
            (Event::Action(action), Some(config)) => {
                ALL[self.chosen].change(action, config);
                cx.personal.restyle(config);
            }
            (Event::Point(&Item::Row(row)), _) => self.chosen = row.min(ALL.len() - 1),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = ALL.map(|preference| preference.row(scene.config));
        let picture = |area, canvas: &mut Canvas<'_>| poster::draw_medley(None, area, canvas);
        form::draw_page(picture, "Your settings", &rows, self.chosen, area, canvas);
    }
}
