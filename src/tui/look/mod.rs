//! How things look on this terminal. The choice between colour, few colours, no colour and ASCII
//! is made in this module alone; widgets ask it for styles, glyphs and shapes.

mod areas;
mod discs;
mod glyphs;
mod graphics;
mod inks;
pub mod palette;
mod people;

use std::time::Duration;

pub use discs::Sprite;
pub use glyphs::{Brackets, Glyphs};
pub use graphics::{Graphics, Protocol, Question, Support};
pub use inks::{Chip, Ink, Inks, SPOKEN_OF};
pub use palette::Colors;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Style};

use crate::store::config::Config;
use crate::store::dice_art::{DiceArt, Faces, Finish};
use crate::store::settings::{Animation, Ascii, GraphicsChoice};
use crate::store::theme::Theme;
use crate::support::text;

/// What the terminal and the command line say about drawing.
#[derive(Debug, Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Abilities {
    /// It gets the line mode, and nothing is drawn.
    pub is_plain: bool,
    pub colors: Colors,
    pub reads_utf8: bool,
    pub ascii_flag: bool,
    /// It is tmux or the like.
    pub is_multiplexed: bool,
    pub support: Support,
}

/// What pictures are made of.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Medium {
    /// Coloured blocks, with tints for highlights.
    Color,
    /// Coloured blocks, with marks for highlights whose tints come out the same.
    SixteenColors,
    /// Blocks and lines in the terminal's own colours, and discs of letters.
    NoColor,
    /// Letters and punctuation, with whatever colours there are. Consoles with eight colours get
    /// this too, since their fonts lack most blocks.
    Ascii,
}

#[derive(Debug, Clone)]
pub struct Look {
    pub inks: Inks,
    pub glyphs: &'static Glyphs,
    /// None where boards are drawn in text.
    pub graphics: Option<Graphics>,
    /// What the terminal must be asked, to know that.
    pub question: Option<Question>,
    /// The theme as it is written, for pictures.
    pub theme: Theme,
    medium: Medium,
    colors: Colors,
    /// Even names must be ASCII.
    is_ascii_only: bool,
    dice: DiceArt,
    dice_finish: Finish,
    disc_shapes: discs::Shapes,
    animation: Animation,
}

impl Look {
    pub fn new(config: &Config, abilities: Abilities) -> Self {
        let display = &config.settings.display;
        let is_ascii_only = abilities.ascii_flag
            || display.ascii == Ascii::On
            || display.ascii == Ascii::Auto && !abilities.reads_utf8;
        let medium = match abilities.colors {
            _ if is_ascii_only => Medium::Ascii,
            Colors::None => Medium::NoColor,
            Colors::Eight => Medium::Ascii,
            Colors::Sixteen => Medium::SixteenColors,
            Colors::Indexed | Colors::Full => Medium::Color,
        };
        let has_ascii_dice = medium == Medium::Ascii || display.ascii_dice;
        let inks = Inks::new(&config.theme, abilities.colors, medium);
        let choice = if medium == Medium::Color { display.graphics } else { GraphicsChoice::Off };
        let question = Question::of(choice, abilities.is_multiplexed);
        Self {
            graphics: question.and_then(|_| Graphics::of(choice, abilities.support)),
            question,
            theme: config.theme,
            glyphs: Glyphs::of(medium, inks.has_tints()),
            inks,
            medium,
            colors: abilities.colors,
            is_ascii_only,
            dice: config.dice.clone(),
            dice_finish: if has_ascii_dice { Finish::Ascii } else { Finish::Blocks },
            disc_shapes: discs::Shapes::default(),
            animation: if abilities.is_plain { Animation::None } else { display.animation },
        }
    }

    /// How long something lasts that takes `length` at normal speed.
    pub fn pace(&self, length: Duration) -> Duration {
        self.animation.scale(length)
    }

    /// Leaves in a cell only what the terminal can show as text.
    pub fn finish(&self, cell: &mut Cell) {
        let symbol = cell.symbol();
        let is_plain_ascii = matches!(symbol.as_bytes(), [b' '..=b'~']);
        if is_plain_ascii {
        } else if symbol.contains(text::is_control) {
            cell.set_symbol(" ");
        } else if self.colors >= Colors::Indexed && symbol == "█" {
            // Many fonts leave seams between whole blocks, and a background has none.
            cell.bg = cell.fg;
            cell.set_char(' ');
        } else if self.medium == Medium::Ascii {
            match glyphs::ascii_for(symbol) {
                Some(stand_in) => drop(cell.set_char(stand_in)),
                None if self.is_ascii_only => drop(cell.set_char('?')),
                None => {}
            }
        }
        self.colors.keep_readable(cell);
    }

    /// The largest dice that fit.
    pub fn dice(&self, width: u16, height: u16) -> Option<&Faces> {
        self.dice.fitting(self.dice_finish, width, height)
    }

    pub fn numbered_dice(&self) -> Faces {
        Faces::numbered(self.dice_finish)
    }

    /// Whether a coloured surface needs a line round it to be seen at all.
    pub(super) fn outlines_surfaces(&self) -> bool {
        self.colors == Colors::None
    }

    pub fn text(&self) -> Style {
        Style::new().fg(self.inks.theme.text)
    }

    pub fn dim(&self) -> Style {
        Style::new().fg(self.inks.theme.dim)
    }

    pub fn accent(&self) -> Style {
        Style::new().fg(self.inks.theme.accent).bold()
    }

    pub fn good(&self) -> Style {
        Style::new().fg(self.inks.theme.good).bold()
    }

    pub fn bad(&self) -> Style {
        Style::new().fg(self.inks.theme.bad).bold()
    }

    /// For the name or marker of whoever has a seat, on the background or a card.
    pub fn person(&self, seat: usize) -> Style {
        Style::new().fg(self.person_color(seat)).bold()
    }

    /// Seats count from 0, and the ninth has the colour of the first.
    pub const fn person_color(&self, seat: usize) -> Color {
        self.inks.people[seat % people::SEATS]
    }

    /// For what is not yet that person's to keep.
    pub const fn person_faded(&self, seat: usize) -> Color {
        self.inks.faded_people[seat % people::SEATS]
    }

    /// For words on a strip of a seat's colour.
    pub fn person_banner(&self, seat: usize) -> Style {
        self.solid(Ink { text: self.inks.theme.background, ground: self.person_color(seat) })
    }

    /// For a gain, a loss or neither.
    pub fn by_sign(&self, sign: i64) -> Style {
        match sign {
            1.. => self.good(),
            0 => self.text(),
            _ => self.bad(),
        }
    }

    /// Print on the felt for what is not in play.
    pub fn faded_print(&self) -> Style {
        let style = Style::new().fg(self.inks.faded_print);
        if self.colors <= Colors::Sixteen { style.dim() } else { style }
    }

    pub fn focus(&self) -> Style {
        self.solid(Ink { text: self.inks.theme.on_accent, ground: self.inks.theme.accent })
    }

    /// Something that stands out from what it lies on, such as a chip.
    pub fn solid(&self, ink: Ink) -> Style {
        let style = ink.style().bold();
        if self.colors == Colors::None { style.reversed() } else { style }
    }

    /// One cell of a graph's column, filled by eighths from below or, hanging, from above.
    pub fn column(
        &self,
        eighths: u8,
        is_hanging: bool,
        ink: Color,
        ground: Color,
    ) -> (char, Style) {
        let upright = Style::new().fg(ink).bg(ground);
        match (self.medium, eighths, is_hanging) {
            (_, 8.., _) | (Medium::Ascii, 4.., _) => ('█', upright),
            (Medium::Ascii, _, true) => ('"', upright),
            (Medium::Ascii, _, false) => ('.', upright),
            (Medium::NoColor, _, true) => ('▀', upright),
            (_, _, true) => {
                (discs::LOWER[usize::from(8 - eighths)], Style::new().fg(ground).bg(ink))
            }
            (_, _, false) => (discs::LOWER[usize::from(eighths)], upright),
        }
    }

    /// The cell where a column meets the axis, which runs through its middle.
    pub fn column_foot(&self, is_hanging: bool, ink: Color) -> Option<(char, Style)> {
        let half = if is_hanging { '▄' } else { '▀' };
        (self.medium != Medium::Ascii).then_some((half, Style::new().fg(ink)))
    }

    /// Whether colours alone can tell the two halves of a cell apart.
    pub fn has_shaded_halves(&self) -> bool {
        self.medium == Medium::Color
    }

    /// One cell of a map of two regions. Each half has a colour and, for want of that, a letter.
    pub fn halves(&self, lower: (char, Color), upper: (char, Color)) -> (char, Style) {
        match self.medium {
            Medium::Color | Medium::SixteenColors => ('▄', Style::new().fg(lower.1).bg(upper.1)),
            Medium::NoColor | Medium::Ascii => (lower.0, Style::new().fg(lower.1)),
        }
    }
}
