//! The settings screen. Each change takes effect at once and is written to the player's file.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;
use toml::Value;

use crate::games::othello::play::{Start, TimeControl};
use crate::session::Name;
use crate::session::games::Games;
use crate::store::config::{Change, Config};
use crate::store::files;
use crate::store::keys::Action;
use crate::support::text;
use crate::tui::canvas::{Canvas, left, top};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{
    Binding, Flow, Heading, JUMPS, LEFT_RIGHT, Prompt, Screen, UP_DOWN, bind,
};
use crate::tui::target::Item;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::{self, Spread};

#[derive(Clone, Copy)]
enum Choices {
    Switch,
    Words(&'static [&'static str]),
    Numbers(&'static [i64]),
    Themes,
    Starts,
    /// The name of the first or second person, which is typed.
    Name(usize),
    /// The last of the Pig players.
    Opponent,
}

struct Setting {
    key: &'static str,
    label: &'static str,
    choices: Choices,
    about: &'static str,
}

const fn setting(
    key: &'static str,
    label: &'static str,
    choices: Choices,
    about: &'static str,
) -> Setting {
    Setting { key, label, choices, about }
}

const SEATS: Choices = Choices::Words(&["human", "computer"]);
const OPPONENTS: [&str; 6] =
    ["hunch", "daredevil", "hold-at-20", "hold-at-25", "keep-pace", "optimal"];
const COME_OUT: &str =
    "Whether these bets work on the come-out roll, unless you call them on or off.";

#[rustfmt::skip]
const SETTINGS: &[Setting] = &[
    setting("display.theme", "Theme", Choices::Themes, "Add your own as themes/NAME.toml beside the config file."),
    setting("display.ascii", "ASCII only", Choices::Words(&["auto", "true", "false"]), "For terminals and fonts without block characters. Auto follows the locale."),
    setting("display.ascii_dice", "ASCII dice", Choices::Switch, "Plain dice of letters and punctuation, with everything else as usual."),
    setting("display.animation", "Animation", Choices::Words(&["none", "fast", "normal", "slow"]), "How long dice tumble and discs turn. Any key skips an animation."),
    setting("display.mouse", "Mouse", Choices::Switch, "Off leaves the mouse to the terminal, for selecting text."),
    setting("players.names", "Your name", Choices::Name(0), "Used in new games."),
    setting("players.names", "Second player", Choices::Name(1), "Used in new games for two people."),
    setting("othello.black", "Othello: Black", SEATS, "Who plays Black by default. Black moves first."),
    setting("othello.white", "Othello: White", SEATS, "Who plays White by default."),
    setting("othello.level", "Othello: level", Choices::Numbers(&[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), "The computer's strength by default."),
    setting("othello.clock", "Othello: clock", Choices::Words(TimeControl::USUAL), "Each side's minutes by default, and after a + the seconds gained with each move."),
    setting("othello.start", "Othello: start", Choices::Starts, "Balanced deals eight random moves; black+2 gives Black two corners."),
    setting("othello.legal_moves", "Mark legal moves", Choices::Switch, "A dot on each square that you may play."),
    setting("othello.flip_preview", "Preview flips", Choices::Switch, "Marks the discs that the move under the cursor would flip."),
    setting("othello.coach", "Othello: coach", Choices::Switch, "Starts each game with every move's value on its square."),
    setting("pig.players", "Pig: opponent", Choices::Opponent, "The computer player by default."),
    setting("pig.target", "Pig: target", Choices::Numbers(&[10, 25, 50, 75, 100, 150, 200, 300, 500]), "The score that wins by default."),
    setting("pig.variant", "Pig: game", Choices::Words(&["classic", "two-dice", "big-pig", "hog"]), "Which game of the Pig family."),
    setting("pig.games", "Pig: match length", Choices::Numbers(&[1, 2, 3, 4, 5, 7, 9, 15]), "The games in a match."),
    setting("pig.coach", "Pig: coach", Choices::Switch, "Starts each game with the chances of rolling and holding shown."),
    setting("craps.game", "Craps: game", Choices::Words(&["classic", "casino"]), "The pass line alone, or the whole table."),
    setting("craps.bankroll", "Bankroll ($)", Choices::Numbers(&[100, 200, 500, 1000, 5000, 10_000]), "The play money that you are offered."),
    setting("craps.table", "Craps: table", Choices::Words(&["house", "five-dollar", "fifteen-dollar", "crapless"]), "The house table follows the rules below; the others have a casino's."),
    setting("craps.coach", "Craps: coach", Choices::Switch, "Start with what your bets cost, and what each total would pay, in view."),
    setting("craps.house.variant", "Variant", Choices::Words(&["standard", "crapless"]), "In crapless craps 2, 3, 11 and 12 are points too, and there is no don't side."),
    setting("craps.house.odds", "Odds limit", Choices::Words(&["0x", "1x", "2x", "3-4-5x", "5x", "10x", "20x", "100x"]), "House rules apply to new games; a game in progress keeps its own."),
    setting("craps.house.lay_odds", "Lay odds limit (x)", Choices::Numbers(&[0, 2, 4, 6, 10, 20, 40, 200]), "The most odds behind a don't bet, as a multiple of it."),
    setting("craps.house.field_two", "Field pays on 2", Choices::Numbers(&[1, 2, 3]), "To 1. Double on 2 and triple on 12 gives an edge of 2.78%."),
    setting("craps.house.field_twelve", "Field pays on 12", Choices::Numbers(&[1, 2, 3]), "To 1. Double on both 2 and 12 gives an edge of 5.56%."),
    setting("craps.house.commission", "Commission", Choices::Words(&["up-front", "on-win"]), "When buy and lay bets pay it. On a win only is the better deal."),
    setting("craps.house.commission_percent", "Commission (%)", Choices::Numbers(&[0, 1, 2, 3, 4, 5]), "Of a buy's stake or a lay's win."),
    setting("craps.house.minimum", "Table minimum ($)", Choices::Numbers(&[1, 5, 10, 15, 25, 100]), "The smallest bet, odds apart."),
    setting("craps.house.maximum", "Table maximum ($)", Choices::Numbers(&[500, 1000, 5000, 10_000, 100_000]), "The largest bet, odds apart."),
    setting("craps.house.whole_dollars", "Whole dollars", Choices::Switch, "Take only whole dollars, and round payouts down to the dollar."),
    setting("craps.house.dollar_centre_bets", "$1 centre bets", Choices::Switch, "Take centre bets from $1, whatever the minimum."),
    setting("craps.house.winners_stay_up", "Winners stay up", Choices::Switch, "Leave buy bets and one-roll centre bets up after a win."),
    setting("craps.house.come_out.place", "Come-out: place", Choices::Switch, COME_OUT),
    setting("craps.house.come_out.buy", "Come-out: buy", Choices::Switch, COME_OUT),
    setting("craps.house.come_out.lay", "Come-out: lay", Choices::Switch, COME_OUT),
    setting("craps.house.come_out.hardways", "Come-out: hardways", Choices::Switch, COME_OUT),
    setting("craps.house.come_out.come_odds", "Come-out: come odds", Choices::Switch, COME_OUT),
    setting("craps.house.come_out.dont_come_odds", "Come-out: don't odds", Choices::Switch, COME_OUT),
];

impl Setting {
    fn section(&self) -> Option<&str> {
        self.key.split('.').next()
    }

    /// The value as the choices spell it.
    fn current(&self, config: &Config) -> String {
        let value = match (self.choices, config.get(self.key)) {
            (Choices::Name(person), _) => return config.settings.players.name(person).to_string(),
            (Choices::Opponent, Some(Value::Array(players))) => players.last(),
            (_, value) => value,
        };
        value
            .map(|value| {
                text::keyword(&value.as_str().map_or_else(|| value.to_string(), text::printable))
            })
            .unwrap_or_default()
    }

    fn row(&self, config: &Config) -> Row {
        match (self.choices, self.current(config).as_str()) {
            (Choices::Name(_), name) => Row::link(self.label, self.about).noting(name),
            (_, "true") => Row::choice(self.label, "on", self.about),
            (_, "false") => Row::choice(self.label, "off", self.about),
            (_, value) => Row::choice(self.label, value, self.about),
        }
    }

    /// The change that a left or right key makes.
    fn stepped(&self, config: &Config, action: Action) -> Option<Change> {
        let step = |choices: Vec<String>| form::cycled(&choices, &self.current(config), action);
        let owned = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        let typed = |word: String| word.parse().map_or(Value::String(word), Value::Boolean);
        let value = match self.choices {
            Choices::Switch => typed(step(owned(&["true", "false"]))),
            Choices::Words(words) => typed(step(owned(words))),
            Choices::Numbers(numbers) => {
                Value::Integer(step(numbers.iter().map(i64::to_string).collect()).parse().ok()?)
            }
            Choices::Themes => {
                step(config.theme_names().iter().map(|name| text::keyword(name)).collect()).into()
            }
            Choices::Starts => step(Start::all().iter().map(Start::to_string).collect()).into(),
            Choices::Name(_) => return None,
            Choices::Opponent => {
                let last = config.settings.pig.players.len() - 1;
                return Some(Change::of_item(self.key, last, step(owned(&OPPONENTS))));
            }
        };
        Some(Change::new(self.key, value))
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    chosen: usize,
    message: Message,
    /// Shows the speed of animation.
    throw: Option<Throw>,
}

impl SettingsScreen {
    fn change(&mut self, change: Change, cx: &mut Context<'_>) {
        let key = change.place.key;
        if let Err(error) = cx.change_setting(change) {
            self.message = Message::complaint(error);
        } else if key == "display.animation" {
            self.throw = Some(Throw::new(cx, Duration::ZERO));
        }
    }
}

impl Screen for SettingsScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Settings", "Changes are saved at once")
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![
            bind(UP_DOWN, "choose", "Choose a setting"),
            bind(LEFT_RIGHT, "change", "Change it"),
            bind(&[Action::Confirm], "edit", "Change it, or type a name"),
            bind(JUMPS, "", "Move further"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        let setting = &SETTINGS[self.chosen];
        if !matches!(action, Action::Left | Action::Right | Action::Confirm) {
            self.chosen = form::walked(self.chosen, SETTINGS.len(), action);
        } else if let Choices::Name(person) = setting.choices {
            return Flow::prompt(
                Prompt::PersonName(person),
                "Name",
                cx.host.config.settings.players.name(person).to_string(),
            );
        } else if let Some(change) = setting.stepped(&cx.host.config, action) {
            self.change(change, cx);
        }
        Flow::Stay
    }

    fn submit(&mut self, prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        if let Prompt::PersonName(person) = prompt {
            // People before this one who have no name yet get the one that they go by.
            let players = cx.host.config.settings.players.clone();
            let unnamed = (players.names.len()..person).map(|other| (other, players.name(other)));
            for (index, name) in unnamed.chain([(person, Name::from(text))]) {
                self.change(Change::of_item("players.names", index, name.as_str()), cx);
            }
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(SETTINGS.len() - 1);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        self.throw.take_if(|throw| !throw.is_tumbling(cx.now()));
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let config = scene.config;
        let mut rows = Vec::new();
        for (index, setting) in SETTINGS.iter().enumerate() {
            let row = setting.row(config);
            rows.push(if index > 0 && SETTINGS[index - 1].section() != setting.section() {
                row.apart()
            } else {
                row
            });
        }
        let Spread { words, picture } = Spread::within(area);
        poster::draw_medley(self.throw, picture, canvas);
        let list = top(words, words.height.saturating_sub(2));
        form::draw(&rows, self.chosen, left(list, list.width - 1), canvas);

        let notes = Rect { y: words.bottom() - 1, height: 2, ..words.union(picture) };
        let rest = canvas.paragraph(notes, rows[self.chosen].about(), canvas.look.text());
        canvas.paragraph(
            rest,
            &format!("File: {}", files::shown(config.path())),
            canvas.look.dim(),
        );
        self.message.draw_over(notes, canvas);
    }
}
