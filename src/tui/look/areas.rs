//! The grounds of the areas that are printed on a craps table, mixed from the theme's felt.

use ratatui::style::Color;

use super::palette::{Colors, luminance_of, mixed};
use crate::store::theme::Theme;

#[derive(Debug, Clone, Copy)]
pub struct AreaInks {
    /// The cloth between the areas.
    pub cloth: Color,
    /// Most areas, and those of the two sides.
    pub plain: Color,
    pub pass: Color,
    pub dont: Color,
    /// The box of the number that the puck is on.
    pub point: Color,
    pub cursor: Color,
}

impl AreaInks {
    pub(super) fn new(theme: &Theme, colors: Colors) -> Self {
        let Theme { background, felt, felt_alt, on_felt, accent, white, .. } = *theme;
        let plain = mixed(felt_alt, background, 0.33);
        // Among 256 colours, the nearest to a darker felt is a grey.
        let [cloth, plain, pass] = if colors == Colors::Full {
            [felt_alt, plain, mixed(felt, on_felt, 0.04)]
        } else {
            [felt, felt_alt, felt_alt]
        };
        let is_pale = luminance_of(felt) > luminance_of(on_felt);
        Self {
            cloth: colors.fit(cloth),
            plain: colors.fit(plain),
            pass: colors.fit(pass),
            dont: colors.fit(mixed(felt_alt, background, 0.6)),
            point: colors.fit(mixed(plain, accent, 0.22)),
            cursor: colors.fit(mixed(felt, white, if is_pale { 0.9 } else { 0.24 })),
        }
    }
}
