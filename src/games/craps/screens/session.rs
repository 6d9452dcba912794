//! A craps session in figures: the bankroll, the dice, and the result against expectation.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{side, visit};
use crate::games::craps::play::{CRAPS, CrapsPlay};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::SeatId;
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::support::toml_text::named_choices;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, clipped, middle};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::graph::columns;

named_choices! {
    enum Part { Result = "Result", Dice = "Dice" }
}

pub struct SessionPage {
    play: CrapsPlay,
    seat: SeatId,
    expected: Money,
    /// A narrow window shows one at a time.
    parts: Buttons<Part>,
    is_narrow: bool,
}

impl SessionPage {
    pub fn show(play: &CrapsPlay, seat: SeatId) -> Flow {
        let expected = play.ledger(seat).expected_net(play.rules());
        let parts = Buttons::new(Part::ALL);
        Flow::show(Self { play: play.clone(), seat, expected, parts, is_narrow: false })
    }

    fn draw_part(&self, area: Rect, canvas: &mut Canvas<'_>) {
        if self.parts.chosen() == Part::Dice {
            return Self::draw_dice(&self.play, below(area, 1), canvas);
        }
        let [graph, figures] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(12)]).areas(area);
        self.draw_graph(graph, canvas);
        self.draw_figures(&self.play, figures, canvas);
    }

    fn draw_graph(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let rolls = 0..self.play.ledger(self.seat).nets().len();
        side::draw_result(&self.play, self.seat, rolls, area, canvas);
    }

    fn draw_dice(play: &CrapsPlay, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let title = if canvas.is_narrow() { "Rolled" } else { "Totals rolled" };
        let inside = canvas.section(area, &format!("{title} (│ marks the expected number)"));
        let throws = play.throws();
        let rolled =
            |total: u8| throws.iter().filter(|throw| throw.roll.total() == total).count() as f64;
        let expected = |total: u8| throws.len() as f64 * f64::from(Roll::ways(total)) / 36.0;
        let most = (2..=12).map(rolled).fold(expected(7).max(1.0), f64::max);
        let width = inside.width.saturating_sub(17);
        for (total, row) in
            (2..=12).zip(inside.rows().step_by(if inside.height >= 21 { 2 } else { 1 }))
        {
            canvas.line(
                row,
                Line::from(vec![
                    Span::raw(format!("{total:>2} ")),
                    Span::styled(
                        "▆".repeat(columns(rolled(total) / most, width).into()),
                        Style::new().fg(look.inks.theme.good),
                    ),
                ]),
            );
            canvas.put(
                row.x + 3 + columns(expected(total) / most, width),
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

    fn draw_figures(&self, play: &CrapsPlay, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let inside = canvas.section(area, "Result");
        let ledger = play.ledger(self.seat);
        let net = play.net(self.seat);
        let figure = |label: &str, value: String, style| {
            let room = usize::from(inside.width).saturating_sub(label.len());
            Line::from(vec![
                Span::raw(label.to_owned()),
                Span::styled(format!("{value:>room$}"), style),
            ])
        };
        let signed =
            |label, amount: Money| figure(label, amount.signed(), look.by_sign(amount.cents()));
        let mut lines = vec![
            figure("Brought", ledger.brought().to_string(), look.text()),
            signed("Best result", ledger.best_worth() - ledger.opening()),
            figure("Now", (ledger.brought() + net).to_string(), look.text().bold()),
            Line::default(),
            figure("Bets decided", ledger.wagered().to_string(), look.text()),
            signed("Actual result", net),
            signed("Expected result", self.expected),
        ];
        if ledger.given_up() > Money::ZERO {
            lines.push(signed("  of it, given up", -ledger.given_up()));
        }
        lines.extend([
            signed("Luck", net - self.expected),
            Line::default(),
            figure("Longest hand", counted(play.longest_hand(), "roll"), look.text()),
        ]);
        canvas.lines(inside, lines);
    }
}

impl<A> Narrator<A> for SessionPage {
    fn narrate(&self, _scene: Scene<'_>) -> Narration {
        let (ledger, net) = (self.play.ledger(self.seat), self.play.net(self.seat));
        Narration::page([
            format!("Brought {}, and now {}.", ledger.brought(), ledger.brought() + net),
            format!("Bets decided: {}.", ledger.wagered()),
            format!(
                "Result: {}. Expected: {}. Luck: {}.",
                net.signed(),
                self.expected.signed(),
                (net - self.expected).signed()
            ),
            format!("Longest hand: {}.", counted(self.play.longest_hand(), "roll")),
        ])
    }
}

impl<A: Access> Screen<A> for SessionPage {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let whose = (self.play.seats().len() > 1)
            .then(|| format!(": {}", clipped(self.play.seat(self.seat).name.as_str(), 30)));
        Heading::new(
            format!("Session{}", whose.unwrap_or_default()),
            counted(
                self.play.throws().len(),
                if self.play.has_real_dice() { "real roll" } else { "roll" },
            ),
        )
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let mut bindings = vec![bind(&[Action::Confirm], "table", "Go back to the table")];
        if scene.host.is_some() {
            bindings.push(bind(&[Action::Save], "save script", "Save the session as a script"));
        }
        if self.is_narrow {
            bindings.insert(1, bind(LEFT_RIGHT, "turn", "Turn between the result and the dice"));
        }
        Controls::of_game(CRAPS, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(Action::Save) => return visit::export(&self.play, self.seat),
            Event::Action(action @ (Action::Left | Action::Right)) => self.parts.cycle(action),
            Event::Action(_) => return Flow::Back,
            Event::Point(item) => self.parts.point(item),
            Event::Tick => self.is_narrow = cx.personal.is_narrow,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = &self.play;
        let whole = middle(area, 170, 50).inner(Margin::new(1, 0));
        if canvas.is_narrow() {
            self.parts.draw_as_tabs(whole, canvas);
            return self.draw_part(below(whole, 1), canvas);
        }
        let lower = if whole.height >= 44 { 23 } else { 12 };
        let [graph, rest] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(lower)]).areas(whole);
        let [dice, figures] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(30)])
            .spacing(3)
            .areas(rest);
        self.draw_graph(graph, canvas);
        Self::draw_dice(play, dice, canvas);
        self.draw_figures(play, figures, canvas);
    }
}
