//! Othello's section of the config file.

use std::fmt;
use std::num::NonZeroUsize;
use std::str::FromStr;

use itertools::join;
use serde::Deserialize;
use toml::Value;

use super::actions;
use super::external::EngineList;
use super::naming::opponent_in_words;
use super::play::{Bot, Start, Terms, TimeControl};
use crate::ai::othello::{Opponent, Resources};
use crate::rules::othello::ByColor;
use crate::session::Seat;
use crate::store::config::Change;
use crate::store::keys::DefaultKeys;
use crate::store::setting::{Setting, SettingRow, SettingValue};
use crate::store::settings::{GameSettings, Players, Settings};
use crate::support::jobs::MOST_THREADS;
use crate::support::name::Name;
use crate::support::text;
use crate::support::toml_text::{Bounded, NotAChoice, by_name, named_choices};

named_choices! {
    /// Who plays a side. One opponent serves both.
    pub enum Who { Human = "human", Computer = "computer" }
}

impl Who {
    pub const fn of(seat: &Seat<Bot>) -> Self {
        if seat.is_person() { Self::Human } else { Self::Computer }
    }
}

/// Who the computer is in a new game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OpponentChoice {
    /// Whoever gives the person an even game.
    Even,
    Fixed(Opponent),
}

const AUTO: &str = "auto";

impl OpponentChoice {
    pub fn all() -> Vec<Self> {
        std::iter::once(Self::Even).chain(Opponent::all().map(Self::Fixed)).collect()
    }
}

/// Who takes the seats that are no person's.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum BotChoice {
    Ladder(OpponentChoice),
    Engine(Name),
}

impl BotChoice {
    pub fn all(engines: &EngineList) -> Vec<Self> {
        let ladder = OpponentChoice::all().into_iter().map(Self::Ladder);
        ladder.chain(engines.names().cloned().map(Self::Engine)).collect()
    }

    pub fn named(typed: &str, engines: &EngineList) -> Result<Self, NotAChoice> {
        match engines.named(typed) {
            Some(engine) => Ok(Self::Engine(engine.name.0.clone())),
            None if text::keyword(typed) == AUTO => Ok(Self::Ladder(OpponentChoice::Even)),
            None => {
                let others = [AUTO].into_iter().chain(engines.names().map(Name::as_str));
                let opponent = opponent_named(typed, &format!("{}, ", join(others, ", ")))?;
                Ok(Self::Ladder(OpponentChoice::Fixed(opponent)))
            }
        }
    }

    pub fn shown(&self) -> String {
        match self {
            Self::Ladder(choice) => choice.shown(),
            Self::Engine(name) => name.to_string(),
        }
    }

    /// What makes it the choice for the next game.
    pub fn changes(&self) -> Vec<Change> {
        match self {
            Self::Ladder(choice) => vec![LEVEL.to(choice), ENGINE.to(&String::new())],
            Self::Engine(name) => vec![ENGINE.to(&name.to_string())],
        }
    }
}

/// Reads a name or a level. The refusal has any other words that would do, and the nearest name.
pub fn opponent_named(typed: &str, others: &str) -> Result<Opponent, NotAChoice> {
    typed.parse().map_err(|_| {
        let hint = text::suggestion(typed, Opponent::all().map(Opponent::name));
        let allowed = "a level from 1 to 10 or a name that `arcade othello opponents` lists";
        NotAChoice::new(typed, format_args!("{others}{allowed}{hint}"))
    })
}

impl FromStr for OpponentChoice {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        if text::keyword(typed) == AUTO {
            return Ok(Self::Even);
        }
        opponent_named(typed, "auto, ").map(Self::Fixed)
    }
}

impl fmt::Display for OpponentChoice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Even => f.pad(AUTO),
            Self::Fixed(opponent) => opponent.fmt(f),
        }
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct OthelloSettings {
    pub black: Who,
    pub white: Who,
    names: Vec<Name>,
    #[serde(deserialize_with = "by_name")]
    pub level: OpponentChoice,
    engine: String,
    pub engines: EngineList,
    #[serde(deserialize_with = "by_name")]
    pub clock: TimeControl,
    #[serde(deserialize_with = "by_name")]
    pub start: Start,
    pub legal_moves: bool,
    pub flip_preview: bool,
    pub coach: bool,
    table_megabytes: Bounded<1, { Resources::MOST_MEGABYTES as u16 }>,
    threads: Bounded<0, { MOST_THREADS as u16 }>,
}

impl GameSettings for OthelloSettings {
    const DEFAULTS: &'static str = include_str!("defaults.toml");
    const KEYS: &'static [DefaultKeys] = actions::KEYS;
}

impl OthelloSettings {
    pub fn of(settings: &Settings) -> &Self {
        settings.of()
    }

    /// The people at the keyboard, with those who were chosen for Othello first.
    pub fn people(settings: &Settings) -> Players {
        settings.players.chosen_first(&Self::of(settings).names)
    }

    /// A preview would tell which moves are legal.
    pub const fn previews_flips(&self) -> bool {
        self.flip_preview && self.legal_moves
    }

    pub fn bot(&self) -> BotChoice {
        Name::new(&self.engine).map_or(BotChoice::Ladder(self.level), BotChoice::Engine)
    }

    pub const fn sides(&self) -> ByColor<Who> {
        ByColor { black: self.black, white: self.white }
    }

    pub const fn terms(&self) -> Terms {
        Terms { start: self.start, clock: self.clock }
    }

    pub fn resources(&self) -> Resources {
        let threads = NonZeroUsize::new(self.threads.get().into())
            .unwrap_or_else(|| Resources::default().threads);
        Resources { table_megabytes: self.table_megabytes.get().into(), threads }
    }
}

impl SettingValue for Who {}
impl SettingValue for TimeControl {}
impl SettingValue for Start {}

impl SettingValue for OpponentChoice {
    /// A level's number, where there is one, since earlier releases read that too.
    fn to_toml(&self) -> Value {
        match self {
            Self::Fixed(opponent) => opponent
                .level()
                .map_or_else(|| opponent.name().into(), |level| level.number().into()),
            Self::Even => AUTO.into(),
        }
    }

    fn shown(&self) -> String {
        match self {
            Self::Even => "Even game".to_owned(),
            Self::Fixed(opponent) => opponent_in_words(*opponent),
        }
    }
}

/// The default of [`LEVEL`] before there were ratings.
pub fn former_level() -> Change {
    Change::new(LEVEL.key, None, 3.into())
}

pub const BLACK: Setting<Who> = Setting::new("othello.black", |all| OthelloSettings::of(all).black);
pub const WHITE: Setting<Who> = Setting::new("othello.white", |all| OthelloSettings::of(all).white);
pub const NAMES: Setting<Vec<Name>> =
    Setting::new("othello.names", |all| OthelloSettings::of(all).names.clone());
pub const LEVEL: Setting<OpponentChoice> =
    Setting::new("othello.level", |all| OthelloSettings::of(all).level);
const ENGINE: Setting<String> =
    Setting::new("othello.engine", |all| OthelloSettings::of(all).engine.clone());
pub const CLOCK: Setting<TimeControl> =
    Setting::new("othello.clock", |all| OthelloSettings::of(all).clock);
pub const START: Setting<Start> =
    Setting::new("othello.start", |all| OthelloSettings::of(all).start);
const LEGAL_MOVES: Setting<bool> =
    Setting::new("othello.legal_moves", |all| OthelloSettings::of(all).legal_moves);
const FLIP_PREVIEW: Setting<bool> =
    Setting::new("othello.flip_preview", |all| OthelloSettings::of(all).flip_preview);
const COACH: Setting<bool> = Setting::new("othello.coach", |all| OthelloSettings::of(all).coach);

pub fn rows(settings: &Settings) -> Vec<SettingRow> {
    vec![
        BLACK.row(
            settings,
            "Othello: Black",
            Who::ALL,
            "Who plays Black by default. Black moves first.",
        ),
        WHITE.row(settings, "Othello: White", Who::ALL, "Who plays White by default."),
        LEVEL.row(
            settings,
            "Othello: level",
            &OpponentChoice::all(),
            "Who the computer is by default. An even game follows your rating.",
        ),
        CLOCK.row(
            settings,
            "Othello: clock",
            TimeControl::USUAL,
            "Each side's minutes by default, and after a + the seconds gained with each move.",
        ),
        START.row(
            settings,
            "Othello: start",
            &Start::all(),
            "Balanced deals eight random moves; black+2 is a handicap of two corners.",
        ),
        LEGAL_MOVES.switch(
            settings,
            "Mark legal moves",
            "A dot on each square that you may play. When off, the cursor gives none away.",
        ),
        FLIP_PREVIEW.switch(
            settings,
            "Preview flips",
            "Marks the discs that the move under the cursor would flip.",
        ),
        COACH.switch(
            settings,
            "Othello: coach",
            "Starts each game with every move's value on its square.",
        ),
    ]
}
