use serde::Deserialize;

use crate::store::keys::{Action, DefaultKeys};
use crate::store::setting::Setting;
use crate::store::settings::GameSettings;

pub const TAKE_TWO: Action = Action::Own("take_two");

pub const STICKS: Setting<u8> = Setting::new("nim.sticks", |all| all.of::<NimSettings>().sticks);

#[derive(Deserialize)]
pub struct NimSettings {
    pub sticks: u8,
}

impl GameSettings for NimSettings {
    const DEFAULTS: &'static str = "sticks = 5";
    const KEYS: &'static [DefaultKeys] = &[DefaultKeys::new(TAKE_TWO, &["2"])];
}
