//! Turns frames into a terminal's codes, sending only the cells that changed. ratatui's backend
//! would write even the 16 named colours in a form that only 256-colour terminals read.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, RgbColor};
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use crate::tui::canvas::Cursor;

#[derive(Default)]
pub struct Painter {
    /// What the terminal shows; empty when that is not known.
    shown: Buffer,
    next: Buffer,
}

impl Painter {
    /// Has the next frame painted in full.
    pub fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub fn paint(
        &mut self,
        size: Size,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer) -> Cursor,
    ) -> io::Result<()> {
        let area = Rect::from((Position::ORIGIN, size));
        self.next.resize(area);
        self.next.reset();
        let cursor = draw(&mut self.next);

        // A terminal that knows these marks never shows half a frame; others ignore them.
        queue!(out, BeginSynchronizedUpdate, cursor::Hide)?;
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            queue!(out, Clear(ClearType::All))?;
        }
        self.paint_changes(out)?;
        let (Cursor::Resting(at) | Cursor::Typing(at)) = cursor;
        queue!(out, cursor::MoveTo(at.x, at.y))?;
        if matches!(cursor, Cursor::Typing(_)) {
            queue!(out, cursor::Show)?;
        }
        queue!(out, EndSynchronizedUpdate)?;
        std::mem::swap(&mut self.shown, &mut self.next);
        out.flush()
    }

    fn paint_changes(&self, out: &mut impl Write) -> io::Result<()> {
        let mut pen = anstyle::Style::new();
        let mut at = None;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if at != Some((x, y)) {
                queue!(out, cursor::MoveTo(x, y))?;
            }
            let style = style_of(cell);
            if style != pen {
                pen.write_reset_to(out)?;
                style.write_to(out)?;
                pen = style;
            }
            out.write_all(cell.symbol().as_bytes())?;
            at = Some((x + 1, y));
        }
        pen.write_reset_to(out)
    }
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
