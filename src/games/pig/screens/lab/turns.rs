//! What one turn scores on average as a simple rule's number changes, and how its scores spread.

use ratatui::layout::Rect;

use crate::games::pig::ai::{TurnScores, lab};
use crate::games::pig::screens::percent;
use crate::games::pig::screens::players::dice_in_words;
use crate::rules::pig::{Rules, Variant};
use crate::store::keys::Action;
use crate::support::text::{capitalised, one_of};
use crate::tui::canvas::{Canvas, beside, bottom, left, top};
use crate::tui::widgets::graph::{self, Graph, Side};

pub struct Turns {
    rules: Rules,
    /// For each number from 1 up.
    scores: Vec<TurnScores>,
    best_mean: f64,
    /// The index that is read off; none for the best.
    marked: Option<usize>,
}

impl Turns {
    pub fn new(rules: Rules) -> Self {
        let scores: Vec<TurnScores> =
            lab::family(rules).iter().map(|rule| TurnScores::first(rule, rules, None)).collect();
        let best_mean = scores.iter().map(TurnScores::mean).fold(0.0, f64::max);
        Self { rules, scores, best_mean, marked: None }
    }

    pub fn mean(&self, index: usize) -> f64 {
        self.scores[index].mean()
    }

    pub fn is_among_the_best(&self, index: usize) -> bool {
        self.best_mean < self.mean(index) + 1e-9
    }

    fn all_the_best(&self) -> impl Iterator<Item = usize> {
        (0..self.scores.len()).filter(|&index| self.is_among_the_best(index))
    }

    pub fn best(&self) -> usize {
        self.all_the_best().next().unwrap_or(0)
    }

    /// How many turns of its average size reach the target, leaving out those that score nothing.
    pub fn good_turns_needed(&self, index: usize) -> u32 {
        let banked = self.mean(index) / (1.0 - self.scores[index].chance_of_nothing());
        (f64::from(self.rules.target().points()) / banked).ceil() as u32
    }

    pub fn rule(&self, index: usize) -> String {
        match self.rules.variant() {
            Variant::Hog => format!("throwing {}", dice_in_words(index as u8 + 1)),
            _ => format!("holding at {}", index + 1),
        }
    }

    pub fn step(&mut self, action: Action) {
        let step = if action == Action::Left { -1 } else { 1 };
        let marked = self.marked.unwrap_or_else(|| self.best()).saturating_add_signed(step);
        self.marked = Some(marked.min(self.scores.len() - 1));
    }

    pub fn draw(&self, next_page: &str, area: Rect, canvas: &mut Canvas<'_>) {
        const WORDS: u16 = 4;
        let look = canvas.look;
        let marked = self.marked.unwrap_or_else(|| self.best());
        let charts = top(area, area.height.saturating_sub(WORDS));
        let split = charts.width.saturating_sub((charts.width / 4).max(24));
        let rule =
            if self.rules.variant() == Variant::Hog { "throwing N dice" } else { "holding at N" };
        let inside = canvas.section(
            left(charts, split.saturating_sub(1)),
            &format!("The average points of a turn, {rule}"),
        );
        let values: Vec<Option<f64>> =
            self.scores.iter().map(|scores| Some(scores.mean())).collect();
        let graph = Graph {
            values: &values,
            first: 1,
            span: values.len() - 1,
            reach: 1.0,
            above: Side { color: look.inks.theme.good, name: "" },
            under: None,
            ground: look.inks.theme.background,
            tick: |points| points.to_string(),
        };
        if let Some(plot) = graph.draw(inside, canvas) {
            let marker = plot.mark(marked, canvas);
            canvas.rest_cursor(marker);
        }
        self.draw_spread(marked, beside(charts, split + 1), canvas);

        let best = one_of(self.all_the_best().map(|index| index + 1));
        let text = format!(
            "{} scores {:.2} on average, and nothing in {} of turns. The most is {:.2}, with {best}.",
            capitalised(&self.rule(marked)),
            self.mean(marked),
            percent(self.scores[marked].chance_of_nothing()),
            self.best_mean
        );
        let rest = canvas.paragraph(bottom(area, WORDS - 1), &text, look.text());
        let onward = format!("Does that number also win most games? Press {next_page} to see.");
        canvas.paragraph(rest, &onward, look.dim());
    }

    /// Where the rows are too few for every score, neighbours share one.
    fn draw_spread(&self, index: usize, area: Rect, canvas: &mut Canvas<'_>) {
        const LABEL: u16 = 6;
        const FIGURE: u16 = 7;
        let look = canvas.look;
        let inside = canvas.section(area, &format!("Its scores, with {}", index + 1));
        let chances: Vec<(usize, f64)> = self.scores[index].chances().collect();
        let (nothing, scores) = chances.split_at(1);
        let in_a_row = scores.len().div_ceil(usize::from(inside.height.max(2) - 1)).max(1);
        let bands = [nothing].into_iter().chain(scores.chunks(in_a_row));
        for (band, row) in bands.zip(inside.rows()) {
            let chance: f64 = band.iter().map(|(_, chance)| chance).sum();
            let label = match band {
                [(least, _), .., (most, _)] => format!("{least}-{most}"),
                _ => band[0].0.to_string(),
            };
            let color = if band[0].0 == 0 { look.inks.theme.bad } else { look.inks.theme.good };
            canvas.right(left(row, LABEL - 1), &label, look.text());
            graph::draw_bar(
                chance,
                color,
                beside(left(row, row.width.saturating_sub(FIGURE)), LABEL),
                canvas,
            );
            canvas.right(row, &percent(chance), look.dim());
        }
    }
}
