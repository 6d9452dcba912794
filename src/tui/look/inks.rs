//! Every colour in use. The quiet ones are mixed from the theme's, so they suit any theme.

use ratatui::style::{Color, Style};

use super::areas::AreaInks;
use super::palette::mixed;
use super::{Colors, Medium, people};
use crate::rules::money::Money;
use crate::store::theme::{Shade, Theme};

/// A ground with the colour of text on it.
#[derive(Debug, Clone, Copy)]
pub struct Ink {
    pub text: Color,
    pub ground: Color,
}

impl Ink {
    pub const fn style(self) -> Style {
        Style::new().fg(self.text).bg(self.ground)
    }
}

const WHITE: Shade = Shade { rgb: [0xf7, 0xf5, 0xee], indexed: Some(231) };
const GOLD: Shade = Shade { rgb: [0xf5, 0xd0, 0x3c], indexed: Some(220) };
/// For a square that the coach speaks of.
pub const SPOKEN_OF: Shade = Shade { rgb: [0x8b, 0x62, 0xd9], indexed: Some(98) };
const BLACK: Shade = Shade { rgb: [0x14, 0x14, 0x16], indexed: Some(16) };

/// A casino's chips: dollars, colour and the colour of the figure. No theme changes them.
const CHIPS: [(i64, Shade, Shade); 6] = [
    (1, WHITE, BLACK),
    (5, Shade { rgb: [0xc9, 0x25, 0x2b], indexed: Some(160) }, WHITE),
    (25, Shade { rgb: [0x4a, 0xd6, 0x7e], indexed: Some(77) }, BLACK),
    (100, Shade { rgb: [0x2c, 0x2c, 0x32], indexed: Some(236) }, WHITE),
    (500, Shade { rgb: [0x7f, 0x3f, 0xbf], indexed: Some(91) }, WHITE),
    (1000, Shade { rgb: [0xf0, 0x7d, 0x1e], indexed: Some(208) }, BLACK),
];

/// A chip of one denomination. From the side it has stripes, and every other one is in shade.
#[derive(Debug, Clone, Copy)]
pub struct Chip {
    pub worth: Money,
    pub face: Ink,
    pub shaded: Color,
    pub stripe: Color,
}

#[derive(Debug, Clone)]
pub struct Inks {
    pub theme: Theme<Color>,
    /// A card on the background, and one that has the turn.
    pub card: Color,
    pub lit_card: Color,
    /// The unfilled part of a bar.
    pub track: Color,
    /// What is printed on felt: lines and small words, and what is not in play.
    pub print: Color,
    pub faded_print: Color,
    pub gold_print: Color,
    pub red_print: Color,
    /// Felt under the cursor, under a bet that has won, and under a 1 at Pig.
    pub lit_felt: Color,
    pub winning_felt: Color,
    pub hurt_felt: Color,
    /// The rail that holds a player's chips.
    pub rail: Ink,
    /// Black's part of a bar, which must show on a black background too.
    pub black_bar: Color,
    /// The mark of a legal move.
    pub dot: Color,
    /// A square that the coach speaks of.
    pub spoken_of: Color,
    /// An earlier die of the turn.
    pub spent_die: Color,
    pub(super) people: [Color; people::SEATS],
    pub(super) faded_people: [Color; people::SEATS],
    /// None with few colours, where lines part the areas instead.
    pub areas: Option<AreaInks>,
    /// From the smallest to the largest.
    pub chips: [Chip; 6],
}

impl Inks {
    pub(super) fn new(theme: &Theme, colors: Colors, medium: Medium) -> Self {
        // With few colours there are no shades in between, so each is one of its two ends.
        let either =
            |fine, coarse| colors.fit(if colors <= Colors::Sixteen { coarse } else { fine });
        let mix = |from, to, share: f64, coarse| either(mixed(from, to, share), coarse);
        let Theme { background, text, felt, felt_alt, on_felt, die, accent, bad, flip, .. } =
            *theme;
        let chip = |(dollars, ground, text)| {
            // With few colours a green chip would be the felt's own green.
            let ground = if colors.fit(ground) == colors.fit(felt_alt) { flip } else { ground };
            Chip {
                worth: Money::from_dollars(dollars),
                face: Ink { text: colors.fit(text), ground: colors.fit(ground) },
                shaded: mix(ground, BLACK, 0.2, ground),
                stripe: mix(ground, if dollars == 1 { BLACK } else { WHITE }, 0.55, text),
            }
        };
        Self {
            theme: theme.map(|shade| colors.fit(shade)),
            card: mix(background, text, 0.07, background),
            lit_card: mix(background, text, 0.17, background),
            track: mix(background, text, if medium == Medium::Color { 0.14 } else { 0.4 }, text),
            print: mix(felt_alt, on_felt, 0.66, on_felt),
            faded_print: mix(felt_alt, on_felt, 0.27, on_felt),
            gold_print: mix(accent, on_felt, 0.15, accent),
            red_print: mix(bad, on_felt, 0.2, bad),
            lit_felt: mix(felt, WHITE, 0.2, accent),
            winning_felt: mix(felt, GOLD, 0.25, felt),
            hurt_felt: mix(felt_alt, theme.craps_die, 0.7, theme.craps_die),
            rail: Ink {
                text: either(theme.on_frame, text),
                ground: either(theme.frame, background),
            },
            black_bar: mix(theme.black, theme.white, 0.28, felt),
            dot: mix(felt, on_felt, 0.45, on_felt),
            spoken_of: either(SPOKEN_OF, flip),
            spent_die: mix(die, felt_alt, 0.25, die),
            people: people::colors(theme, colors, 0.0),
            faded_people: people::colors(theme, colors, 0.45),
            areas: (medium == Medium::Color).then(|| AreaInks::new(theme, colors)),
            chips: CHIPS.map(chip),
        }
    }

    /// Whether the last move and the discs that would flip stand out from the felt and each other.
    pub(super) fn has_tints(&self) -> bool {
        let Theme { felt, felt_alt, last_move, flip, .. } = self.theme;
        last_move != flip && [last_move, flip].iter().all(|tint| ![felt, felt_alt].contains(tint))
    }

    /// A stack has the colour of the largest chip in it.
    pub fn chip(&self, amount: Money) -> Ink {
        let largest = self.chips.iter().rev().find(|chip| chip.worth <= amount);
        largest.unwrap_or(&self.chips[0]).face
    }
}
