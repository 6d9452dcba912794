//! One setting with its type, for the screens that show and change it.

use std::fmt::Display;

use toml::Value;

use super::config::Change;
use super::settings::{Animation, Ascii, GraphicsChoice, Settings};
use crate::support::name::Name;

/// What a setting can hold. Unless it says otherwise, the file and the screen have it as it prints.
pub trait SettingValue: PartialEq + Display {
    fn to_toml(&self) -> Value {
        self.to_string().into()
    }

    fn shown(&self) -> String {
        self.to_string()
    }
}

impl SettingValue for bool {
    fn to_toml(&self) -> Value {
        (*self).into()
    }

    fn shown(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }
}

impl SettingValue for u8 {
    fn to_toml(&self) -> Value {
        (*self).into()
    }
}

impl SettingValue for u16 {
    fn to_toml(&self) -> Value {
        i64::from(*self).into()
    }
}

impl SettingValue for GraphicsChoice {}

impl SettingValue for Ascii {
    fn to_toml(&self) -> Value {
        self.switch().map_or_else(|| self.to_string().into(), Value::from)
    }

    fn shown(&self) -> String {
        self.switch().map_or_else(|| self.to_string(), |switch| switch.shown())
    }
}

impl Ascii {
    const fn switch(self) -> Option<bool> {
        match self {
            Self::Auto => None,
            Self::On => Some(true),
            Self::Off => Some(false),
        }
    }
}

impl SettingValue for Animation {}
impl SettingValue for Name {}
impl SettingValue for String {}

pub struct Setting<T> {
    /// Such as `display.theme`.
    pub key: &'static str,
    get: fn(&Settings) -> T,
}

/// A line of the Settings screen.
pub struct SettingRow {
    pub key: &'static str,
    pub label: &'static str,
    pub about: &'static str,
    pub value: String,
    pub edit: Edit,
}

pub enum Edit {
    /// Each value as it is shown, with the change that sets it.
    Choose(Vec<(String, Change)>),
    /// The name of the first or a later person, which is typed.
    Name(usize),
}

impl<T> Setting<T> {
    pub const fn new(key: &'static str, get: fn(&Settings) -> T) -> Self {
        Self { key, get }
    }
}

impl<T: SettingValue> Setting<T> {
    pub fn to(&self, value: &T) -> Change {
        Change::new(self.key, None, value.to_toml())
    }

    pub fn row(
        &self,
        settings: &Settings,
        label: &'static str,
        choices: &[T],
        about: &'static str,
    ) -> SettingRow {
        let current = (self.get)(settings);
        let edit = Edit::among(choices, |value| self.to(value));
        SettingRow { key: self.key, label, about, value: current.shown(), edit }
    }
}

impl Setting<bool> {
    pub fn switch(
        &self,
        settings: &Settings,
        label: &'static str,
        about: &'static str,
    ) -> SettingRow {
        self.row(settings, label, &[true, false], about)
    }
}

impl<T: SettingValue> Setting<Vec<T>> {
    pub fn to_all(&self, values: &[T]) -> Change {
        Change::new(self.key, None, Value::Array(values.iter().map(T::to_toml).collect()))
    }

    /// It leaves the rest of the list as another arcade may have set it.
    pub fn item_to(&self, item: usize, value: &T) -> Change {
        Change::new(self.key, Some(item), value.to_toml())
    }
}

impl Edit {
    pub fn among<T: SettingValue>(choices: &[T], to: impl Fn(&T) -> Change) -> Self {
        Self::Choose(choices.iter().map(|choice| (choice.shown(), to(choice))).collect())
    }
}

pub const NAMES: Setting<Vec<Name>> =
    Setting::new("players.names", |all| all.players.names.clone());
pub const KNOWN_NAMES: Setting<Vec<Name>> =
    Setting::new("players.known", |all| all.players.known.clone());
