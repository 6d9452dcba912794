//! The values of the legal moves, which sharpen for as long as the player looks at them.

use itertools::join;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::board::Label;
use super::panels;
use super::words::{self, Remark};
use crate::ai::othello::Score;
use crate::games::othello::coaching::reasons::{Reason, Vocabulary};
use crate::games::othello::coaching::review::{Critique, Scrutiny};
use crate::games::othello::coaching::values::{LINES, Values};
use crate::games::othello::engines::{Analyst, Depths};
use crate::games::othello::naming::Called;
use crate::rules::othello::{ByColor, Color, Game, Move, Position, Square};
use crate::support::jobs::Job;
use crate::tui::canvas::{Canvas, below, beside, clipped, left, top, width_of};

/// From this depth on, a reason stays for as long as its move does, so that it can be read.
pub const READING_DEPTH: u8 = 10;

pub struct Coach {
    position: Position,
    job: Job<Values>,
    values: Option<Values>,
}

impl Coach {
    /// The rows that `draw_lines` takes.
    pub const LINES_HEIGHT: u16 = LINES as u16 + 1;
    /// The rows that `draw` takes, with a gap below.
    pub const HEIGHT: u16 = Self::LINES_HEIGHT + 2;

    pub fn new(position: Position, analyst: &Analyst, depths: Depths) -> Self {
        Self::resuming(position, None, None, analyst, depths)
    }

    /// Goes on from values that are known already. Once it looks as closely as `judging`, it also
    /// judges every move.
    pub fn resuming(
        position: Position,
        values: Option<Values>,
        judging: Option<Scrutiny>,
        analyst: &Analyst,
        depths: Depths,
    ) -> Self {
        let known = values.as_ref().map_or(0, |values| values.depth);
        let empties = position.empties();
        let deepest = depths.deepest.min(empties.saturating_sub(8));
        let exact = (empties <= depths.solves_from).then_some(empties);
        let steps = (4..=deepest).step_by(2).chain(exact).filter(move |&depth| depth > known);
        let job = analyst.stream(move |engine, reporter| {
            engine.reset();
            for depth in steps {
                let mut values = Values::of(engine, &position, depth, &reporter.cancel)?;
                if judging.is_some_and(|scrutiny| depth >= scrutiny.depth_at(&position)) {
                    values.judge_every_move(engine, &position, &reporter.cancel)?;
                }
                reporter.report(values);
            }
            Ok(())
        });
        Self { position, job, values }
    }

    /// The values that go with the judgement of the game's next move. They go no deeper than it did.
    pub fn agreeing_with(critique: &Critique, values: Option<Values>, analyst: &Analyst) -> Self {
        let (position, critique, is_known) =
            (critique.before(), critique.clone(), values.is_some());
        let job = analyst.stream(move |engine, reporter| {
            if !is_known {
                reporter.report(Values::agreeing_with(engine, &critique, &reporter.cancel)?);
            }
            Ok(())
        });
        Self { position, job, values }
    }

    pub fn tick(&mut self) {
        for mut deeper in self.job.news() {
            if let Some(known) = self.values.take()
                && known.depth >= READING_DEPTH
                && known.best() == deeper.best()
                && !deeper.is_exact
            {
                deeper.reasons = known.reasons;
            }
            self.values = Some(deeper);
        }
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
        let scores = self.values.as_ref().map_or(&[][..], |values| &values.scores);
        let label = |&(square, score): &(Square, Score)| Label {
            square,
            text: score.to_string(),
            is_best: score == scores[0].1,
        };
        scores.iter().take(if every_move { scores.len() } else { 1 }).map(label).collect()
    }

    /// How the game should end after a move.
    pub fn outlook_after(&self, square: Square, sides: &ByColor<Called>) -> Option<String> {
        let values = self.values.as_ref()?;
        let &(_, score) = values.scores.iter().find(|(known, _)| *known == square)?;
        Some(words::outlook_of(
            sides,
            Move { before: self.position, square },
            score,
            values.is_exact,
        ))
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

    /// Draws the best moves with what would follow them.
    pub fn draw_lines(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let title = match &self.values {
            None => "Best lines".to_owned(),
            Some(values) if values.is_exact => "Best lines, exact to the end".to_owned(),
            Some(values) => format!("Best lines, looking {} moves ahead", values.depth),
        };
        let inside = canvas.section(area, &title);
        let Some(values) = &self.values else { return };
        for (row, ((square, score), line)) in (0..).zip(values.scores.iter().zip(&values.lines)) {
            let turns = line.turns().into_iter().skip(1).map(|(_, square)| {
                square.map_or_else(|| "--".to_owned(), |square| square.to_string())
            });
            let fitting = turns.take(usize::from(inside.width.saturating_sub(7) / 3));
            let style = if row == 0 { look.accent() } else { look.text().bold() };
            let spans = [
                Span::styled(square.to_string(), style),
                Span::styled(format!("{score:>4}  "), look.text()),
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
