//! How a simple rule's chance changes with its number.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::turns::Turns;
use crate::ai::pig::Solution;
use crate::games::pig::ai::{Strategy, lab};
use crate::games::pig::screens::percent;
use crate::rules::pig::{Rules, Variant};
use crate::store::keys::Action;
use crate::support::jobs::{Job, Workers};
use crate::tui::canvas::{Canvas, bottom, top};
use crate::tui::widgets::graph::{Graph, Side};

pub struct Curve {
    pub rival: Strategy,
    rules: Rules,
    job: Job<f64>,
    /// For each number from 1 up, as far as they have been worked out.
    chances: Vec<f64>,
    /// The index that is read off; none for the best.
    marked: Option<usize>,
}

impl Curve {
    pub fn new(rival: Strategy, solution: &Arc<Solution>, workers: &Workers) -> Self {
        let (rules, solution) = (solution.rules(), Arc::clone(solution));
        let opponent = rival.clone();
        let job = workers.stream(move |reporter| {
            lab::curve(&opponent, &solution, &reporter.cancel, |chance| reporter.report(chance))
        });
        Self { rival, rules, job, chances: Vec::new(), marked: None }
    }

    pub fn tick(&mut self) {
        self.chances.extend(self.job.news());
    }

    fn best(&self) -> usize {
        (0..self.chances.len())
            .rev()
            .max_by(|&a, &b| self.chances[a].total_cmp(&self.chances[b]))
            .unwrap_or(0)
    }

    pub fn step(&mut self, action: Action) {
        let step = if action == Action::Left { -1 } else { 1 };
        let marked = self.marked.unwrap_or_else(|| self.best()).saturating_add_signed(step);
        self.marked = Some(marked.min(self.chances.len().saturating_sub(1)));
    }

    /// Why the number that wins most is not the one that scores most in a turn.
    fn why(&self, best: usize, turns: &Turns) -> String {
        let (for_a_turn, target) = (turns.best(), self.rules.target());
        if turns.is_among_the_best(best) {
            return "Here, what scores most in a turn also wins most.".to_owned();
        }
        let [needed, usually] = [best, for_a_turn].map(|index| turns.good_turns_needed(index));
        let (number, other) = (best + 1, for_a_turn + 1);
        let reason = if needed < usually {
            format!(
                "With {number}, {needed} turns without a 1 usually get there, where {other} needs {usually}."
            )
        } else if best > for_a_turn {
            "This opponent wins most races at the usual pace, so more risk pays.".to_owned()
        } else if needed == usually {
            format!("With {number}, {needed} turns without a 1 still get there, and each is safer.")
        } else {
            "This opponent is slow, so safer turns are quick enough.".to_owned()
        };
        format!(
            "A turn scores more with {other} ({:.2} points against {:.2}), but the game is a race to {target}. {reason}",
            turns.mean(for_a_turn),
            turns.mean(best)
        )
    }

    pub fn draw(&self, turns: &Turns, area: Rect, canvas: &mut Canvas<'_>) {
        const WORDS: u16 = 5;
        let look = canvas.look;
        let rule =
            if self.rules.variant() == Variant::Hog { "throwing N dice" } else { "hold-at-N" };
        let inside =
            canvas.section(area, &format!("How often {rule} beats {}, for each N", self.rival));
        let values: Vec<Option<f64>> =
            self.chances.iter().map(|chance| Some(100.0 * chance)).collect();
        let count = lab::family(self.rules).len();
        let graph = Graph {
            values: &values,
            first: 1,
            span: count - 1,
            reach: 10.0,
            above: Side { color: look.inks.theme.good, name: "" },
            under: None,
            ground: look.inks.theme.background,
            tick: |share| format!("{share}%"),
        };
        let plot = graph.draw(top(inside, inside.height.saturating_sub(WORDS)), canvas);
        let Some(plot) = plot else { return };
        if self.chances.len() < count {
            return;
        }
        let (best, marked) = (self.best(), self.marked.unwrap_or_else(|| self.best()));
        let marker = plot.mark(marked, canvas);
        canvas.rest_cursor(marker);
        let told = |index: usize| {
            format!("{}, which wins {}", turns.rule(index), percent(self.chances[index]))
        };
        let text = if marked == best {
            format!("The best is {}. {}", told(best), self.why(best, turns))
        } else {
            format!("The mark is on {}. The best is {}.", told(marked), told(best))
        };
        canvas.paragraph(bottom(inside, WORDS - 1), &text, look.text());
    }
}
