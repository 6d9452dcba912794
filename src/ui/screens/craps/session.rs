//! A craps session in figures: the bankroll, the dice, and the result against expectation.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::chips::compact;
use crate::records;
use crate::rules::craps::session::Session;
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::store::files;
use crate::store::keys::Action;
use crate::store::saves::GameKind;
use crate::text::counted;
use crate::ui::canvas::{Canvas, middle};
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{Binding, Flow, Screen, bind};
use crate::ui::widgets::export;
use crate::ui::widgets::graph::{Graph, columns};
use crate::ui::widgets::message::Message;

pub struct SessionPage {
    session: Session,
    expected: Money,
    /// Set once the session has ended.
    rematch: Option<Box<Route>>,
    message: Message,
}

impl SessionPage {
    pub fn new(session: Session, rematch: Option<Box<Route>>) -> Self {
        Self { expected: session.expected_net(), session, rematch, message: Message::default() }
    }

    /// Contract bets that were left behind count as lost.
    fn net(&self) -> Money {
        if self.rematch.is_some() {
            self.session.table().cashed_out().bankroll() - self.session.brought()
        } else {
            self.session.net()
        }
    }

    fn draw_bankroll(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (look, inside) = (canvas.look, canvas.panel(area, "Bankroll"));
        let [axis, plot] =
            Layout::horizontal([Constraint::Length(6), Constraint::Fill(1)]).areas(inside);
        let brought = self.session.brought();
        let worths = || {
            std::iter::once(brought).chain(self.session.throws().iter().map(|throw| throw.worth))
        };
        let (low, high) = (worths().fold(brought, Money::min), self.session.best_worth());
        let cents = |amount: Money| amount.cents() as f64;
        let values: Vec<Option<f64>> = worths().map(cents).map(Some).collect();
        Graph {
            values: &values,
            baseline: cents(brought),
            low: cents(low),
            high: cents(high),
            above: look.theme.good,
            under: look.theme.bad,
        }
        .draw(plot, canvas);
        canvas.put(axis.x, axis.y, &compact(high), look.dim());
        canvas.put(axis.x, axis.bottom().saturating_sub(1), &compact(low), look.dim());
    }

    fn draw_dice(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (look, inside) = (canvas.look, canvas.panel(area, "Totals rolled (│ expected)"));
        let throws = self.session.throws();
        let rolled =
            |total: u8| throws.iter().filter(|throw| throw.roll.total() == total).count() as f64;
        let expected = |total: u8| throws.len() as f64 * f64::from(Roll::ways(total)) / 36.0;
        let (most, width) = (
            (2..=12).map(rolled).fold(expected(7).max(1.0), f64::max),
            inside.width.saturating_sub(17),
        );
        for (total, row) in (2..=12).zip(inside.rows()) {
            canvas.line(
                row,
                Line::from(vec![
                    Span::raw(format!("{total:>2} ")),
                    Span::styled(
                        "▒".repeat(columns(rolled(total) / most, width)),
                        Style::new().fg(look.theme.good),
                    ),
                ]),
            );
            canvas.put(
                row.x + 3 + columns(expected(total) / most, width) as u16,
                row.y,
                "│",
                look.accent(),
            );
            canvas.line(
                row,
                Line::styled(format!("{} ({:.1})", rolled(total), expected(total)), look.dim())
                    .right_aligned(),
            );
        }
    }

    fn draw_figures(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (look, inside, session) = (canvas.look, canvas.panel(area, "Result"), &self.session);
        let figure = |label: &str, value: String, style| {
            let room = usize::from(inside.width).saturating_sub(label.len());
            Line::from(vec![
                Span::raw(label.to_owned()),
                Span::styled(format!("{value:>room$}"), style),
            ])
        };
        let signed =
            |label, amount: Money| figure(label, amount.signed(), look.by_sign(amount.cents()));
        let lines = [
            figure("Brought", session.brought().to_string(), look.text()),
            figure("Best", session.best_worth().to_string(), look.text()),
            figure("Now", (session.brought() + self.net()).to_string(), look.text().bold()),
            Line::default(),
            figure("Bets decided", session.wagered().to_string(), look.text()),
            signed("Actual result", self.net()),
            signed("Expected result", self.expected),
            signed("Luck", self.net() - self.expected),
            Line::default(),
            figure("Longest hand", counted(session.longest_hand(), "roll"), look.text()),
        ];
        canvas.lines(inside, lines);
    }
}

impl Screen for SessionPage {
    fn heading(&self) -> (String, String) {
        let title = if self.rematch.is_some() { "Cashed out" } else { "Session" };
        (title.to_owned(), counted(self.session.throws().len(), "roll"))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self) -> Vec<Binding> {
        let confirm = if self.rematch.is_some() {
            bind(&[Action::Confirm], "play again", "Start a new session")
        } else {
            bind(&[Action::Confirm], "table", "Go back to the table")
        };
        vec![confirm, bind(&[Action::Save], "save script", "Save the session as a script")]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        if action == Action::Save {
            export::ask_name("craps", "txt", cx)
        } else {
            self.rematch.take().map_or(Flow::Back, |route| Flow::NewGame(*route))
        }
    }

    fn submit(&mut self, purpose: Action, text: &str, _cx: &mut Context) -> Flow {
        if purpose == Action::Save {
            self.message =
                export::write(&files::typed_path(text), &records::craps::write(&self.session));
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let whole = middle(area, 140, 40).inner(Margin::new(1, 0));
        let [top, bottom, message] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(13), Constraint::Length(1)])
                .areas(whole);
        let [dice, figures] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(34)])
            .spacing(1)
            .areas(bottom);
        self.draw_bankroll(top, canvas);
        self.draw_dice(dice, canvas);
        self.draw_figures(figures, canvas);
        self.message.draw(message, canvas);
    }
}
