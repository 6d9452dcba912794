//! After a game of Pig: how much was dice, and how much was decisions.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::percent;
use crate::games::pig::ai::coach::{Mistake, Report};
use crate::games::pig::ai::outlook;
use crate::games::pig::play::PigPlay;
use crate::games::pig::solver::Solving;
use crate::rules::pig::Decision;
use crate::session::SeatId;
use crate::session::save::Stored;
use crate::store::keys::Action;
use crate::support::order::Order;
use crate::support::text::{capitalised, counted};
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, clipped, middle, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Target;
use crate::tui::widgets::form;
use crate::tui::widgets::graph::{Graph, Side};

pub struct ReportScreen {
    /// A copy, since a hosted table may go on to another game meanwhile.
    play: PigPlay,
    solving: Solving,
    player: SeatId,
    /// With the costliest mistake first.
    report: Option<Report>,
    first_mistake: usize,
}

impl ReportScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let (play, solver) = (scene.session.play::<PigPlay>(), scene.session.tools::<PigPlay>());
        let player = super::view::point_of_view(play, scene.role());
        let solving = solver.solve(play.game().rules());
        Self { play: play.clone(), solving, player, report: None, first_mistake: 0 }
    }

    fn draw_mistakes(&self, report: &Report, area: Rect, canvas: &mut Canvas<'_>) {
        let title = format!(
            "Mistakes: {} in {}",
            report.mistakes.len(),
            counted(report.decisions, "decision")
        );
        let look = canvas.look;
        let inside = titled(area, &title, canvas);
        if report.mistakes.is_empty() {
            canvas.line(inside, Line::styled("Every decision was the best one.", look.good()));
        }
        let line = |mistake: &Mistake| {
            Line::from(vec![
                Span::styled(format!("{:>6.2}% ", -100.0 * mistake.cost), look.bad()),
                Span::raw(deed(mistake)),
            ])
        };
        canvas.scrolling_lines(inside, report.mistakes.iter().skip(self.first_mistake).map(line));
    }

    fn act(&mut self, action: Action) {
        if matches!(action, Action::Up | Action::Down) {
            self.first_mistake = form::walked(
                self.first_mistake,
                self.report.as_ref().map_or(0, |report| report.mistakes.len()),
                action,
            );
        } else {
            self.player = form::cycled(
                &(0..self.play.seats().len()).map(SeatId).collect::<Vec<_>>(),
                &self.player,
                action,
            );
            self.report = None;
            self.first_mistake = 0;
        }
    }

    fn tick(&mut self) {
        self.solving.tick();
        if let (None, Some(forecaster)) = (&self.report, self.solving.forecaster()) {
            let report = self.report.insert(self.play.report(self.player, forecaster));
            report.mistakes.order_by(|a, b| b.cost.total_cmp(&a.cost));
        }
    }
}

/// `held with 12, at 40-55`.
fn deed(&Mistake { situation, played, best, .. }: &Mistake) -> String {
    let total = situation.turn_total;
    let deed = match (played, best) {
        (Decision::Hold, _) => format!("held with {total}"),
        (_, Decision::Hold) => format!("rolled on with {total}"),
        (Decision::Roll(dice), Decision::Roll(best)) => format!("threw {dice}, not {best}"),
    };
    format!("{deed}, at {}-{}", situation.score, situation.opponent)
}

/// What changed the chance to win, in tenths of a point.
fn changes(report: &Report) -> [(&'static str, f64); 3] {
    [
        ("The dice", report.luck()),
        ("Own decisions", -report.given_away()),
        ("Others' decisions", report.gifts),
    ]
    .map(|(label, change)| (label, (1000.0 * change).round() + 0.0))
}

/// A narrow window has no room for frames.
fn titled(area: Rect, title: &str, canvas: &mut Canvas<'_>) -> Rect {
    if canvas.is_narrow() { canvas.section(area, title) } else { canvas.panel(area, title) }
}

/// The places of the graph, the account and the mistakes.
fn layout(area: Rect, is_narrow: bool) -> [Rect; 3] {
    let whole = middle(area, 170, 50).inner(Margin::new(1, 0));
    if is_narrow {
        let graph = Constraint::Length(whole.height * 2 / 5);
        let rows = [graph, Constraint::Length(7), Constraint::Fill(1)];
        return Layout::vertical(rows).areas(whole);
    }
    let rows = [Constraint::Fill(1), Constraint::Length((area.height / 3).clamp(7, 14))];
    let [graph, bottom] = Layout::vertical(rows).areas(whole);
    let [account, mistakes] =
        Layout::horizontal([Constraint::Length(32), Constraint::Fill(1)]).spacing(1).areas(bottom);
    [graph, account, mistakes]
}

fn draw_account(report: &Report, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let title =
        if report.is_estimate { "Where it came from, roughly" } else { "Where it came from" };
    let inside = titled(area, title, canvas);
    let level = |label: &str, chance: f64| Line::from(format!("{label:<20}{:>8}", percent(chance)));
    let change = |(label, tenths): (&str, f64)| {
        Line::from(vec![
            Span::raw(format!("{label:<20}")),
            Span::styled(format!("{:>+7.1}%", tenths / 10.0), look.by_sign(tenths as i64)),
        ])
    };
    let end = level("At the end", report.chances.last().copied().unwrap_or(0.0));
    let start = [level("Chance at the start", report.opening_chance)].into_iter();
    let lines = start.chain(changes(report).map(change)).chain([end.style(look.accent())]);
    canvas.lines(inside, lines);
}

impl<A> Narrator<A> for ReportScreen {
    fn narrate(&self, _scene: Scene<'_>) -> Narration {
        const MOST_MISTAKES: usize = 3;
        let Some(report) = &self.report else { return Narration::busy() };
        let changes =
            changes(report).map(|(label, tenths)| format!("{label}: {:+.1}%.", tenths / 10.0));
        let mistakes = report.mistakes.iter().take(MOST_MISTAKES);
        let mistakes = mistakes.map(|mistake| {
            format!("{}: it cost {:.2}%.", capitalised(&deed(mistake)), 100.0 * mistake.cost)
        });
        let account = format!(
            "{}: chance to win at the start {}.\n{}\n{} in {}.\n{}",
            self.play.seats()[self.player.0].name,
            percent(report.opening_chance),
            changes.join(" "),
            counted(report.mistakes.len(), "mistake"),
            counted(report.decisions, "decision"),
            itertools::join(mistakes, "\n"),
        );
        Narration {
            remarks: vec![account],
            cue: "Type next for another player, or back.".to_owned(),
            phrases: vec![phrase(&["next"], Action::Right, "another player's game")],
            ..Narration::default()
        }
    }
}

impl<A: Access> Screen<A> for ReportScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let basis = if outlook::is_estimate(self.play.game()) {
            "Estimates, with more than two players"
        } else {
            "Measured against perfect play"
        };
        Heading::new("Luck or skill?", basis)
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            PigPlay::KIND,
            [
                bind(LEFT_RIGHT, "player", "See another player's game"),
                bind(UP_DOWN, "scroll", "Scroll the mistakes"),
            ],
        )
    }

    fn handle(&mut self, event: Event<'_>, _cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => self.act(action),
            Event::Tick => self.tick(),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(report) = &self.report else {
            return canvas.centered(middle(area, area.width, 1), "Solving the game…", look.dim());
        };
        let [chances, account, mistakes] = layout(area, canvas.is_narrow());
        let name = self.play.seats()[self.player.0].name.as_str();
        let title = if canvas.is_narrow() {
            // The footer has no room to say that the arrows change the player.
            canvas.target(top(chances, 1), Target::action(Action::Right));
            format!("Chance to win: ‹ {} ›", clipped(name, 15))
        } else {
            let estimated = if report.is_estimate { "estimated " } else { "" };
            format!("{}: {estimated}chance to win", clipped(name, 30))
        };
        let inside = titled(chances, &title, canvas);
        let values: Vec<Option<f64>> =
            report.chances.iter().map(|chance| Some(100.0 * chance - 50.0)).collect();
        let graph = Graph {
            values: &values,
            first: 0,
            span: values.len().max(2) - 1,
            reach: 50.0,
            above: Side { color: look.inks.theme.good, name: "" },
            under: Some(Side { color: look.inks.theme.bad, name: "" }),
            ground: look.inks.theme.background,
            tick: |from_even| format!("{}%", 50.0 + from_even),
        };
        graph.draw(inside, canvas);
        draw_account(report, account, canvas);
        self.draw_mistakes(report, mistakes, canvas);
    }
}
