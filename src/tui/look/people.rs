//! A colour for each seat. They are fitted to the theme's background, so a theme need not name them.

use ratatui::style::Color;

use super::palette::{self, Colors, mixed};
use crate::store::theme::{Shade, Theme};

pub const SEATS: usize = 8;

/// WCAG's ratio for text.
const LEAST_CONTRAST: f64 = 4.5;

const fn shade(rgb: u32, indexed: u8) -> Shade {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Shade { rgb: [red, green, blue], indexed: Some(indexed) }
}

/// Blue, orange, pink, green, violet, turquoise, yellow and red. The first two are the pair that
/// colour-blind eyes tell apart best.
const ON_DARK: [Shade; SEATS] = [
    shade(0x5f_b8_ff, 75),
    shade(0xff_a0_45, 215),
    shade(0xff_8a_d0, 212),
    shade(0xa4_dd_55, 149),
    shade(0xb6_9b_ff, 141),
    shade(0x4f_e0_d0, 80),
    shade(0xf5_ea_70, 227),
    shade(0xff_70_6b, 203),
];
const ON_LIGHT: [Shade; SEATS] = [
    shade(0x10_5f_c0, 25),
    shade(0xb0_4c_00, 130),
    shade(0xb8_1f_80, 162),
    shade(0x3a_72_08, 22),
    shade(0x6b_3c_c8, 56),
    shade(0x00_6f_70, 23),
    shade(0x6e_60_00, 58),
    shade(0xb8_18_20, 124),
];

/// The named colours, in as nearly that order as they allow.
const NAMED_ON_DARK: [u8; 15] = [14, 11, 13, 10, 12, 9, 15, 6, 3, 5, 2, 1, 7, 4, 0];
const NAMED_ON_LIGHT: [u8; 11] = [4, 3, 5, 2, 12, 6, 1, 9, 0, 7, 15];

pub fn colors(theme: &Theme, colors: Colors) -> [Color; SEATS] {
    let ground = theme.background;
    let is_dark = palette::luminance_of(ground) < palette::luminance_of(theme.text);
    if let (Colors::Eight | Colors::Sixteen, Color::Indexed(ground)) = (colors, colors.fit(ground))
    {
        let order: &[u8] = if is_dark { &NAMED_ON_DARK } else { &NAMED_ON_LIGHT };
        let usable = order.iter().filter(|&&named| colors.reads(named, ground));
        // Eight colours are too few to go round, so the last seats share with the first.
        let mut usable = usable.cycle();
        return [(); SEATS].map(|()| usable.next().map_or(Color::Reset, |&it| Color::Indexed(it)));
    }
    let shades = if is_dark { ON_DARK } else { ON_LIGHT };
    shades.map(|shade| colors.fit(legible(shade, theme)))
}

/// The shade, moved towards the theme's text as far as its background requires.
fn legible(shade: Shade, theme: &Theme) -> Shade {
    let paler = (1..10).map(|tenths| mixed(shade, theme.text, f64::from(tenths) / 10.0));
    std::iter::once(shade)
        .chain(paler)
        .find(|&shade| palette::contrast_of(shade, theme.background) >= LEAST_CONTRAST)
        .unwrap_or(theme.text)
}
