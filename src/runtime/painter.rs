//! Turns frames into a terminal's codes, sending only the cells that changed. ratatui's backend
//! would write even the 16 named colours in a form that only 256-colour terminals read.

use std::io::{self, Write};
use std::time::Instant;

use anstyle::{Ansi256Color, AnsiColor, Effects, RgbColor};
use crossterm::style::Print;
use crossterm::terminal::{
    BeginSynchronizedUpdate, Clear, ClearType, DisableLineWrap, EnableLineWrap,
    EndSynchronizedUpdate,
};
use crossterm::{cursor, queue};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::alert::Alert;
use super::pictures::Pictures;
use super::survey;
use crate::tui::canvas::Cursor;
use crate::tui::drawn::Drawn;
use crate::tui::image::UNDER_AN_IMAGE;
use crate::tui::look::Question;

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows; empty when that is not known.
    shown: Buffer,
    next: Buffer,
    /// None while the terminal gets text alone.
    pictures: Option<Pictures>,
    alert: Alert,
    /// Its answers would come as keys.
    is_deaf: bool,
    has_asked: bool,
    /// When a question was asked that has not been answered.
    asked_at: Option<Instant>,
}

impl Painter {
    /// For a terminal whose input is not decoded by us, and that is therefore asked nothing.
    pub fn deaf() -> Self {
        Self { is_deaf: true, ..Self::default() }
    }

    pub const fn asked_at(&self) -> Option<Instant> {
        self.asked_at
    }

    pub const fn note_answer(&mut self) {
        self.asked_at = None;
    }

    /// The window may have lost its pictures while it was hidden.
    pub fn note_focus(&mut self) {
        self.pictures.iter_mut().for_each(Pictures::forget);
    }

    /// What undoes the pictures and the title, where leaving the screen would not.
    pub fn removal(&self) -> String {
        [self.removal_of_pictures(), self.alert.removal()].concat()
    }

    /// The terminal has been sent the [removal](Self::removal), and will be painted on again.
    pub const fn note_removal(&mut self) {
        self.alert.note_removal();
    }

    fn removal_of_pictures(&self) -> &'static str {
        self.pictures.as_ref().map_or("", Pictures::removal)
    }

    /// Has the next frame painted in full.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn paint(
        &mut self,
        size: Size,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer) -> Drawn,
    ) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, size));
        self.next.resize(area);
        self.next.reset();
        let Drawn { cursor, images, graphics, question, alert } = draw(&mut self.next);

        // A terminal that knows these marks never shows half a frame; others ignore them.
        queue!(out, BeginSynchronizedUpdate, cursor::Hide)?;
        let is_resized = self.shown.area != area;
        // A window often changes because its font has, and with that the size of a cell.
        let question = match question {
            Some(_) if self.has_asked => {
                (is_resized && graphics.is_some()).then_some(Question::CellSize)
            }
            first => first,
        };
        let question = question.filter(|_| !self.is_deaf);
        if let Some(question) = question {
            // Before the screen is cleared, since some terminals print what they do not know.
            out.write_all(survey::text_of(question).as_bytes())?;
            (self.has_asked, self.asked_at) = (true, Some(Instant::now()));
        }
        if is_resized
            || question.is_some()
            || self.pictures.as_ref().map(Pictures::graphics) != graphics
        {
            queue!(out, Print(self.removal_of_pictures()), Clear(ClearType::All))?;
            self.shown = Buffer::empty(area);
            self.pictures = graphics.map(Pictures::new);
            queue!(out, Print(self.pictures.as_ref().map_or("", Pictures::preparation)))?;
        }
        self.paint_changes(out)?;
        if let Some(pictures) = &mut self.pictures {
            pictures.paint(&images, out)?;
        }
        let (Cursor::Resting(at) | Cursor::Typing(at)) = cursor;
        queue!(out, cursor::MoveTo(at.x, at.y))?;
        if matches!(cursor, Cursor::Typing(_)) {
            queue!(out, cursor::Show)?;
        }
        self.alert.paint(alert, is_resized, out)?;
        queue!(out, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        out.flush()
    }

    fn paint_changes(&self, out: &mut impl Write) -> io::Result<()> {
        let mut pen = anstyle::Style::new();
        let width = usize::from(self.next.area.width).max(1);
        let rows = self.shown.content.chunks(width).zip(self.next.content.chunks(width));
        for (y, (shown, next)) in (0..).zip(rows) {
            paint_row(y, shown, next, &mut pen, out)?;
        }
        pen.write_reset_to(out)
    }
}

fn paint_row(
    y: u16,
    shown: &[Cell],
    next: &[Cell],
    pen: &mut anstyle::Style,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut cursor_column = None;
    let mut covered_until = 0;
    // A symbol that is not simple may spill over its neighbours, so the rest of its row is painted.
    let mut may_have_spilt = false;
    for (x, (old, cell)) in (0..u16::MAX).zip(shown.iter().zip(next)) {
        if x < covered_until {
            continue;
        }
        let width = cell.cell_width().max(1);
        covered_until = x.saturating_add(width);
        let is_under_an_image = cell.symbol() == UNDER_AN_IMAGE;
        // Writing there would wipe out a part of the image.
        if old == cell && !may_have_spilt || is_under_an_image && old.symbol() == UNDER_AN_IMAGE {
            continue;
        }
        if cursor_column != Some(x) {
            queue!(out, cursor::MoveTo(x, y))?;
        }
        let style = style_of(cell);
        if style != *pen {
            pen.write_reset_to(out)?;
            style.write_to(out)?;
            *pen = style;
        }
        if is_simple(cell) {
            out.write_all(if is_under_an_image { " " } else { cell.symbol() }.as_bytes())?;
            cursor_column = Some(x + 1);
        } else {
            // The blanks show where the terminal draws it narrower.
            let blanks = " ".repeat(width.into());
            queue!(out, DisableLineWrap, Print(blanks), cursor::MoveTo(x, y))?;
            queue!(out, Print(cell.symbol()), EnableLineWrap)?;
            cursor_column = None;
        }
        may_have_spilt |= !is_simple(cell) || !is_simple(old);
    }
    Ok(())
}

/// One character in one column. Terminals disagree on the width of anything else: a red heart takes
/// one column or two, and a family two or six.
fn is_simple(cell: &Cell) -> bool {
    cell.symbol().chars().count() == 1 && cell.cell_width() == 1
}

fn style_of(cell: &Cell) -> anstyle::Style {
    const EFFECTS: [(Modifier, Effects); 5] = [
        (Modifier::DIM, Effects::DIMMED),
        (Modifier::BOLD, Effects::BOLD),
        (Modifier::ITALIC, Effects::ITALIC),
        (Modifier::UNDERLINED, Effects::UNDERLINE),
        (Modifier::REVERSED, Effects::INVERT),
    ];
    let set = EFFECTS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier));
    let effects = set.fold(Effects::new(), |effects, &(_, effect)| effects | effect);
    anstyle::Style::new().fg_color(code_of(cell.fg)).bg_color(code_of(cell.bg)).effects(effects)
}

fn code_of(color: Color) -> Option<anstyle::Color> {
    match color {
        Color::Rgb(red, green, blue) => Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => {
            let indexed = Ansi256Color(index);
            Some(indexed.into_ansi().map_or(indexed.into(), AnsiColor::into))
        }
        // The look uses no colour by name.
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    const TURN: Option<&str> = Some("Your turn");
    const PUSH: &str = "\x1b[22;0t";
    const TITLE: &str = "\x1b]0;Your turn\x1b\\";
    const BELL: &str = "\x07";
    const POP: &str = "\x1b]0;\x1b\\\x1b[23;0t";

    /// What an empty frame has beside the codes that every such frame has.
    fn codes_of(painter: &mut Painter, alert: Option<&'static str>) -> String {
        let mut bytes = Vec::new();
        let draw = |_: &mut Buffer| Drawn { alert, ..Drawn::default() };
        painter.paint(Size::new(80, 24), &mut bytes, draw).unwrap();
        ["\x1b[?2026h", "\x1b[?25l", "\x1b[2J", "\x1b[1;1H", "\x1b[?2026l"]
            .iter()
            .fold(String::from_utf8(bytes).unwrap(), |frame, usual| frame.replace(usual, ""))
    }

    #[test]
    fn a_terminal_that_gets_no_alert_is_sent_nothing_about_titles() {
        let mut painter = Painter::default();
        assert_eq!([codes_of(&mut painter, None), codes_of(&mut painter, None)], ["", ""]);
        assert_eq!(painter.removal(), "");
    }

    #[test]
    fn each_alert_rings_once_and_holds_the_title_until_it_ends() {
        let mut painter = Painter::default();
        for _ in 0..2 {
            assert_eq!(codes_of(&mut painter, TURN), [PUSH, TITLE, BELL].concat());
            assert_eq!(codes_of(&mut painter, TURN), "");
            assert_eq!(codes_of(&mut painter, Some("Roll")), "\x1b]0;Roll\x1b\\");
            assert_eq!(painter.removal(), POP);
            assert_eq!(codes_of(&mut painter, None), POP);
            assert_eq!(codes_of(&mut painter, None), "");
            assert_eq!(painter.removal(), "");
        }
    }

    #[test]
    fn a_frame_painted_anew_sets_the_title_again_with_no_second_push_or_bell() {
        let mut painter = Painter::default();
        codes_of(&mut painter, TURN);
        painter.forget();
        assert_eq!(codes_of(&mut painter, TURN), TITLE);
    }

    #[test]
    fn a_title_that_was_given_back_is_taken_again_in_silence_and_never_popped_twice() {
        for (alert, codes, removal) in
            [(TURN, [PUSH, TITLE].concat(), POP), (None, String::new(), "")]
        {
            let mut painter = Painter::default();
            codes_of(&mut painter, TURN);
            painter.note_removal();
            assert_eq!(codes_of(&mut painter, alert), codes);
            assert_eq!(painter.removal(), removal);
        }
    }

    #[test]
    fn what_follows_a_heart_is_placed_by_its_column_however_wide_a_terminal_draws_that() {
        let (mut painter, mut bytes) = (Painter::default(), Vec::new());
        for name in ["Guest 1", "A❤️Lee"] {
            let draw = |buffer: &mut Buffer| {
                buffer.set_string(0, 0, name, Style::new());
                Drawn::default()
            };
            painter.paint(Size::new(80, 24), &mut bytes, draw).unwrap();
        }
        let output = String::from_utf8(bytes).unwrap();
        assert!(output.contains("❤️\x1b[?7h\x1b[1;4HLee"), "{output:?}");
    }

    #[test]
    fn the_rest_of_a_row_keeps_its_columns_whatever_name_comes_or_goes() {
        let names = ["Guest 1", "A❤️Lee", "日本語", "x日本", "👨‍👩‍👧", "🇳🇴 e\u{301}", "Bo"];
        for (first, second) in itertools::iproduct!(names, names) {
            let (mut painter, mut terminal) = (Painter::default(), vt100::Parser::default());
            for name in [first, second] {
                let mut bytes = Vec::new();
                let draw = |buffer: &mut Buffer| {
                    buffer.set_string(0, 0, format!("{name}|is here"), Style::new());
                    Drawn::default()
                };
                painter.paint(Size::new(80, 24), &mut bytes, draw).unwrap();
                terminal.process(&bytes);
                let column = name.cell_width();
                let rest = terminal.screen().contents_between(0, column, 0, 80);
                assert_eq!(rest.trim_end(), "|is here", "{first} and then {second}");
            }
        }
    }
}
