//! The invitation on the host's page: the line to send, and what a friend should know of it.

use std::net::IpAddr;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, top};
use crate::tui::chrome;
use crate::tui::screen::Binding;
use crate::tui::target::Target;

pub struct Card<'a> {
    pub line: String,
    pub address: IpAddr,
    pub fingerprint: &'a str,
}

/// Returns the rows that are left below it.
pub fn draw_title(area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    if canvas.is_narrow() {
        canvas.section(area, "Send your friends this, as one line")
    } else {
        below(canvas.section(area, "Send your friends this line, to run in any terminal"), 1)
    }
}

pub const fn reach(address: IpAddr) -> &'static str {
    if address.is_loopback() {
        "The line works only on this computer."
    } else {
        "It works on your own network; from elsewhere it needs a forwarded port or a VPN."
    }
}

impl Card<'_> {
    /// Returns the rows that are left below it.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        canvas.target(top(area, 1), Target::action(Action::Copy));
        let rest = below(canvas.paragraph(area, &self.line, look.accent()), 1);
        let rest = canvas.paragraph(
            rest,
            "The first time, ssh asks whether to trust this fingerprint:",
            look.dim(),
        );
        let rest = canvas.paragraph(rest, self.fingerprint, look.text());
        below(canvas.paragraph(rest, reach(self.address), look.dim()), 1)
    }

    /// The same in fewer words, with the line's keys, for which the footer has no room.
    pub fn draw_narrow(&self, keys: &[Binding], area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let rest = draw_folded(&self.line, look.accent(), area, canvas);
        canvas.target(top(area, rest.y - area.y), Target::action(Action::Copy));
        chrome::draw_footer(keys, top(rest, 1), canvas);
        let rest =
            canvas.paragraph(below(rest, 1), "ssh asks to trust this fingerprint:", look.dim());
        let rest = draw_folded(self.fingerprint, look.text(), rest, canvas);
        let reach = if self.address.is_loopback() {
            "The line works only on this computer."
        } else {
            "From outside your own network, the line needs a forwarded port or a VPN."
        };
        canvas.paragraph(rest, reach, look.dim())
    }
}

/// Draws ASCII text that must be typed exactly, so it never breaks at a space, which would be lost.
/// Returns the rows that are left below it.
fn draw_folded(text: &str, style: Style, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let (mut rows, mut rest) = (Vec::new(), text);
    while let Some((row, _)) =
        rest.split_at_checked(area.width.max(1).into()).filter(|(_, overflow)| !overflow.is_empty())
    {
        let (row, after) = rest.split_at(row.rfind(['-', '@']).map_or(row.len(), |at| at + 1));
        rows.push(row);
        rest = after;
    }
    rows.push(rest);
    canvas.lines(area, rows.iter().map(|&row| Line::styled(row, style)));
    below(area, rows.len() as u16)
}
