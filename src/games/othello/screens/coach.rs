//! The values of the legal moves, which sharpen for as long as the player looks at them.

use std::cmp::Ordering;

use itertools::join;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Label;
use super::panels;
use super::words::{self, Remark};
use crate::ai::othello::{Horizon, Score};
use crate::games::othello::coaching::deepening::{Activity, Deepening, Depths, Goal, Progress};
use crate::games::othello::coaching::reasons::{Reason, Vocabulary};
use crate::games::othello::coaching::review::{Critique, Scrutiny};
use crate::games::othello::coaching::values::{Certainty, LINES, Values};
use crate::games::othello::engines::Analyst;
use crate::games::othello::naming::Called;
use crate::rules::othello::{ByColor, Color, Game, Move, Position, Square};
use crate::support::jobs::Job;
use crate::tui::canvas::{Canvas, below, beside, clipped, left, top, width_of};

/// From this depth on, a reason stays for as long as its move does, so that it can be read.
pub const READING_DEPTH: u8 = 10;

const fn outcome_in_words(outcome: Ordering) -> &'static str {
    match outcome {
        Ordering::Greater => "win",
        Ordering::Equal => "draw",
        Ordering::Less => "loss",
    }
}

pub struct Coach {
    position: Position,
    job: Job<Progress>,
    values: Option<Values>,
    /// None once it has finished.
    activity: Option<Activity>,
    is_finished: bool,
}

impl Coach {
    /// The rows that `draw_lines` takes.
    pub const LINES_HEIGHT: u16 = LINES as u16 + 1;
    /// The rows that `draw` takes, with a gap below.
    pub const HEIGHT: u16 = Self::LINES_HEIGHT + 2;

    pub fn new(position: Position, analyst: &Analyst, depths: Depths) -> Self {
        Self::resuming(position, None, None, analyst, Goal::Scores(depths))
    }

    /// Goes on from values that are known already. Once it looks as closely as `judging`, it also
    /// judges every move.
    pub fn resuming(
        position: Position,
        values: Option<Values>,
        judging: Option<Scrutiny>,
        analyst: &Analyst,
        goal: Goal,
    ) -> Self {
        let known = values.clone();
        let job = analyst.stream(move |engine, reporter| {
            let report = &|progress| reporter.report(progress);
            Deepening { position, judging, cancel: &reporter.cancel, report }
                .run(engine, known, goal)
        });
        Self { position, job, values, activity: None, is_finished: false }
    }

    /// The values that go with the judgement of the game's next move. They go no deeper than it did.
    pub fn agreeing_with(critique: &Critique, values: Option<Values>, analyst: &Analyst) -> Self {
        let (position, critique, is_known) =
            (critique.before(), critique.clone(), values.is_some());
        let job = analyst.stream(move |engine, reporter| {
            if !is_known {
                let values = Values::agreeing_with(engine, &critique, &reporter.cancel)?;
                reporter.report(Progress::Found(values.into()));
            }
            Ok(())
        });
        Self { position, job, values, activity: None, is_finished: false }
    }

    pub fn tick(&mut self) {
        for progress in self.job.news() {
            match progress {
                Progress::Begun(activity) => self.activity = Some(activity),
                Progress::Finished => (self.activity, self.is_finished) = (None, true),
                Progress::Found(mut deeper) => {
                    if let Some(known) = self.values.take()
                        && known.depth >= READING_DEPTH
                        && known.best() == deeper.best()
                        && !deeper.is_exact
                    {
                        deeper.reasons = known.reasons;
                    }
                    self.values = Some(*deeper);
                }
            }
        }
    }

    pub const fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub const fn activity(&self) -> Option<Activity> {
        self.activity
    }

    pub const fn position(&self) -> Position {
        self.position
    }

    pub const fn values(&self) -> Option<&Values> {
        self.values.as_ref()
    }

    pub fn best(&self) -> Option<Square> {
        self.values.as_ref()?.best()
    }

    /// Best play from one of the best few moves.
    pub fn line_of(&self, square: Square) -> Option<Vec<Move>> {
        let mut lines = self.values.as_ref()?.lines.iter().map(Game::moves);
        lines
            .find(|line| line.first().is_some_and(|first| first.square == square))
            .map(<[Move]>::to_vec)
    }

    /// Labels for every move, or for the best alone. Each is the mover's final margin.
    pub fn labels(&self, every_move: bool) -> Vec<Label> {
        let Some(values @ Values { scores, .. }) = &self.values else { return Vec::new() };
        let label = |&(square, score): &(Square, Score)| Label {
            square,
            text: match values.certainty(square) {
                Some(Certainty::Outcome(outcome)) => outcome_in_words(outcome)[..1].to_uppercase(),
                _ => score.to_string(),
            },
            is_best: score == scores[0].1,
            is_unproved: values.is_left_unproved(square),
        };
        scores.iter().take(if every_move { scores.len() } else { 1 }).map(label).collect()
    }

    /// How the game should end after a move.
    pub fn outlook_after(&self, square: Square, sides: &ByColor<Called>) -> Option<String> {
        let values = self.values.as_ref()?;
        let played = Move { before: self.position, square };
        let is_exact = values.certainty(square) == Some(Certainty::Exact);
        Some(words::outlook_of(sides, played, values.score(square)?, is_exact))
    }

    /// The best move and where it leads.
    pub fn advice(&self, sides: &ByColor<Called>) -> String {
        match self.best().and_then(|best| Some((best, self.outlook_after(best, sides)?))) {
            Some((best, outlook)) => format!("Best is {best}, after which {outlook}."),
            None => "The coach is thinking…".to_owned(),
        }
    }

    /// The advice with its reasons.
    pub fn hint(&self, sides: &ByColor<Called>, vocabulary: Vocabulary) -> Remark {
        Remark::new(self.advice(sides), self.reasons()).in_words_of(vocabulary).with_names(sides)
    }

    /// Why the best move is best.
    pub fn reasons(&self) -> &[Reason] {
        self.values.as_ref().map_or(&[], |values| &values.reasons)
    }

    /// How far the values look, or how sure they are.
    fn title(&self, values: &Values) -> String {
        let turn = self.position.turn();
        match (values.best().and_then(|best| values.certainty(best)), values.best_outcome()) {
            _ if values.is_exact => "Best lines, exact to the end".to_owned(),
            (Some(Certainty::Exact), _) => "Best move exact, ~ for estimates".to_owned(),
            (_, Some(Ordering::Greater)) => format!("Proved: {turn} wins"),
            (_, Some(Ordering::Equal)) => "Proved: a draw".to_owned(),
            (_, Some(Ordering::Less)) => format!("Proved: {turn} loses"),
            (Some(Certainty::Likely), _) => "Best move to the end, not yet proved".to_owned(),
            _ if Horizon::of(values.depth, self.position.empties()) == Horizon::LikelyEnd => {
                "Best lines to the end, not proved".to_owned()
            }
            _ => format!("Best lines, looking {} moves ahead", values.depth),
        }
    }

    /// Draws the best moves with what would follow them.
    pub fn draw_lines(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let title = self
            .values
            .as_ref()
            .map_or_else(|| "Best lines".to_owned(), |values| self.title(values));
        let inside = canvas.section(area, &title);
        let Some(values) = &self.values else { return };
        for (row, ((square, score), line)) in (0..).zip(values.scores.iter().zip(&values.lines)) {
            let turns = line.turns().into_iter().skip(1).map(|(_, square)| {
                square.map_or_else(|| "--".to_owned(), |square| square.to_string())
            });
            let value = match values.certainty(*square) {
                Some(Certainty::Outcome(outcome)) => outcome_in_words(outcome).to_owned(),
                _ if values.is_left_unproved(*square) => format!("~{score}"),
                _ => score.to_string(),
            };
            let fitting = turns.take(usize::from(inside.width.saturating_sub(8) / 3));
            let style = if row == 0 { look.accent() } else { look.text().bold() };
            let spans = [
                Span::styled(square.to_string(), style),
                Span::styled(format!("{value:>5}  "), look.text()),
                Span::styled(join(fitting, " "), look.dim()),
            ];
            canvas.line(below(inside, row), Line::from_iter(spans));
        }
    }

    /// Draws the best lines, and who stands better.
    pub fn draw(&self, sides: &ByColor<Called>, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        self.draw_lines(area, canvas);
        if let Some(&(_, best)) = self.values.as_ref().and_then(|values| values.scores.first()) {
            let for_black = if self.position.turn() == Color::Black { best } else { -best };
            let row = top(below(area, Self::LINES_HEIGHT), 1);
            let [black, white] =
                Color::BOTH.map(|color| clipped(sides[color].first(), row.width / 4));
            canvas.put(row.x, row.y, &black, look.dim());
            canvas.right(row, &white, look.dim());
            let bar = left(row, row.width.saturating_sub(width_of(&white) + 1));
            let bar = beside(bar, width_of(&black) + 1);
            panels::draw_balance(for_black.discs(), bar, canvas);
        }
    }
}
