//! A theme's colours as a terminal can show them.

use anstyle::RgbColor;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use crate::store::theme::Shade;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colors {
    None,
    Eight,
    Sixteen,
    Indexed,
    Full,
}

const BLACK: u8 = 0;
const LIGHT_GREY: u8 = 7;
/// Added to one of the first eight colours, it gives the bright one.
const BRIGHT: u8 = 8;
const WHITE: u8 = LIGHT_GREY + BRIGHT;
/// The contrast ratio below which text is given black or white instead of its own colour.
const LEAST_CONTRAST: f64 = 2.4;

impl Colors {
    pub fn fit(self, shade: Shade) -> Color {
        let [red, green, blue] = shade.rgb;
        match self {
            Self::None => Color::Reset,
            Self::Eight | Self::Sixteen => Color::Indexed(self.named(shade.rgb)),
            Self::Indexed => {
                let nearest = || anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).0;
                Color::Indexed(shade.indexed.unwrap_or_else(nearest))
            }
            Self::Full => Color::Rgb(red, green, blue),
        }
    }

    /// The named colour of the same hue. The nearest by distance is grey for most soft colours.
    fn named(self, rgb: [u8; 3]) -> u8 {
        const LEAST_CHROMA: u8 = 40;
        let high = rgb.into_iter().max().unwrap_or(0);
        let low = rgb.into_iter().min().unwrap_or(0);
        let bright = if self == Self::Sixteen && high > 200 { BRIGHT } else { 0 };
        if high - low < LEAST_CHROMA {
            return if high < 128 { BLACK } else { LIGHT_GREY + bright };
        }
        // The numbers of the named colours have a bit each for red, green and blue.
        let is_lit = |channel: u8| u8::from(channel - low > (high - low) / 2);
        is_lit(rgb[0]) + 2 * is_lit(rgb[1]) + 4 * is_lit(rgb[2]) + bright
    }

    /// Whether the terminal has a named colour, and text in it reads on a ground.
    pub(super) fn reads(self, ink: u8, ground: u8) -> bool {
        (self == Self::Sixteen || ink < BRIGHT) && contrast(ink, ground) >= LEAST_CONTRAST
    }

    /// With few colours, two of a theme's can become the same or nearly so. Text must still read.
    pub fn keep_readable(self, cell: &mut Cell) {
        let (Self::Eight | Self::Sixteen, Color::Indexed(ink), Color::Indexed(paper)) =
            (self, cell.fg, cell.bg)
        else {
            return;
        };
        if is_block(cell.symbol()) {
            return;
        }
        let lightest = if self == Self::Sixteen { WHITE } else { LIGHT_GREY };
        if contrast(ink, paper) < LEAST_CONTRAST {
            let is_dark = contrast(lightest, paper) > contrast(BLACK, paper);
            cell.fg = Color::Indexed(if is_dark { lightest } else { BLACK });
        }
        // These terminals show bold as a brighter colour, which fades on a light ground.
        if luminance(paper) > luminance(ink) || cell.fg == Color::Indexed(BLACK) {
            cell.modifier.remove(Modifier::BOLD);
        }
    }
}

pub(super) fn mixed(from: Shade, to: Shade, share: f64) -> Shade {
    let channel = |index: usize| {
        (f64::from(from.rgb[index]) * (1.0 - share) + f64::from(to.rgb[index]) * share).round()
            as u8
    };
    Shade { rgb: [0, 1, 2].map(channel), indexed: None }
}

/// The WCAG contrast ratio of two shades.
pub(super) fn contrast_of(one: Shade, other: Shade) -> f64 {
    let [one, other] = [one, other].map(|shade| luminance_of(shade) + 0.05);
    one.max(other) / one.min(other)
}

pub(super) fn luminance_of(shade: Shade) -> f64 {
    let [red, green, blue] = shade.rgb.map(|channel| {
        let share = f64::from(channel) / 255.0;
        if share <= 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Whether a cell is part of a picture, where another colour would change its shape.
pub fn is_block(symbol: &str) -> bool {
    symbol.starts_with(|glyph| ('▀'..='▟').contains(&glyph))
}

/// The WCAG contrast ratio of two named colours, as a VGA console shows them.
pub fn contrast(one: u8, other: u8) -> f64 {
    let [one, other] = [one, other].map(|color| luminance(color) + 0.05);
    one.max(other) / one.min(other)
}

const fn luminance(color: u8) -> f64 {
    const OF_NAMED: [f64; 16] = [
        0.0, 0.085, 0.287, 0.150, 0.029, 0.114, 0.316, 0.402, //
        0.091, 0.284, 0.741, 0.934, 0.156, 0.350, 0.807, 1.0,
    ];
    OF_NAMED[color as usize % 16]
}
