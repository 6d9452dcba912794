//! The opening explorer: how often each move of a position was played, and how it scored.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::words;
use crate::ai::othello::continuation::{self, Continuation};
use crate::ai::othello::symmetry::customary;
use crate::ai::othello::{book, openings};
use crate::games::othello::actions;
use crate::games::othello::coaching::values::Values;
use crate::games::othello::database::{Fault, Scope, Source, Sources, Survey};
use crate::rules::othello::{Move, Position, Square};
use crate::session::host::Host;
use crate::support::jobs::{Job, finished};
use crate::support::text::{counted, grouped, sentence};
use crate::tui::canvas::{Canvas, below, clipped};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form;

pub struct Explorer {
    position: Position,
    scope: Scope,
    job: Option<Job<Survey>>,
    survey: Option<Survey>,
}

impl Explorer {
    pub fn new(position: Position, scope: &Scope, sources: &Sources, host: &Host) -> Self {
        let (games, Scope { source, filter }) =
            (sources.games_for(scope.source).clone(), scope.clone());
        let job = host.workers.run(move |cancel| match source {
            Source::Book => Ok(Survey::of_book(&position)),
            Source::Imported | Source::Own => games.survey(&position, &filter, cancel),
        });
        Self { position, scope: scope.clone(), job: Some(job), survey: None }
    }

    pub fn is_about(&self, position: &Position, scope: &Scope) -> bool {
        self.position == *position && self.scope == *scope
    }

    pub fn tick(&mut self) {
        self.survey = finished(&mut self.job).or(self.survey.take());
    }

    /// The most played first.
    pub fn moves(&self) -> &[Continuation] {
        self.survey.as_ref().map_or(&[], |survey| &survey.moves)
    }

    pub const fn source(&self) -> Source {
        self.scope.source
    }

    /// How the game should end after a move, by the book's deeper search.
    pub fn outlook_after(&self, square: Square) -> Option<String> {
        let value = book::entry(&self.position)?.value_of(customary(&self.position, square))?;
        Some(words::outlook(Move { before: self.position, square }, value, false))
    }

    /// The games of a move, in a sentence.
    pub fn about(&self, square: Square) -> Option<String> {
        let twin = customary(&self.position, square);
        let tally = self.moves().iter().find(|each| each.square == twin)?.tally;
        let [wins, draws, losses] =
            [tally.wins, tally.draws, tally.losses].map(|count| grouped(count.into()));
        Some(format!(
            "In {} with {square}, {} won {wins}, drew {draws} and lost {losses}.",
            counted(tally.games as usize, "game"),
            self.position.turn()
        ))
    }

    /// `values` stand in where the book has none.
    pub fn draw(
        &self,
        cursor: Square,
        values: Option<&Values>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let Some(survey) = &self.survey else {
            canvas.section(area, "");
            return;
        };
        let games = counted(continuation::total(&survey.moves) as usize, "game");
        let title = match survey.source {
            Source::Book => format!("Book: {games} from WTHOR"),
            Source::Imported if self.scope.filter.is_empty() => format!("Your database: {games}"),
            Source::Own if self.scope.filter.is_empty() => format!("Played here: {games}"),
            Source::Own => format!("{games} played here: {}", self.scope.filter),
            Source::Imported => format!("{games}: {}", self.scope.filter),
        };
        let mut rest = canvas.section(area, &title);
        if let Some(notice) = Fault::notice(&survey.faults) {
            rest = canvas.paragraph(rest, &notice, canvas.look.bad());
        }
        if survey.moves.is_empty() && !survey.faults.is_empty() {
            return;
        }
        if survey.moves.is_empty() {
            let mut why = sentence(survey.why_empty(&self.scope.filter));
            if survey.is_empty && survey.source == Source::Imported {
                why = format!("{why} Press {} to import some.", canvas.key(actions::FILTER));
            }
            canvas.paragraph(rest, &why, canvas.look.dim());
        } else {
            let table = Table {
                position: self.position,
                moves: &survey.moves,
                values,
                chosen: cursor,
                is_live: true,
            };
            table.draw(rest, canvas);
        }
    }
}

/// A row for each move that was played in a position.
pub struct Table<'a> {
    pub position: Position,
    pub moves: &'a [Continuation],
    pub values: Option<&'a Values>,
    pub chosen: Square,
    /// Whether the position is the one on the board, so that a row can be picked.
    pub is_live: bool,
}

impl Table<'_> {
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let entry = book::entry(&self.position);
        let value = |square: Square| match &entry {
            Some(entry) => entry.value_of(square).map(book::written),
            None => {
                Some(self.values?.scores.iter().find(|(known, _)| *known == square)?.1.to_string())
            }
        };
        let most = self.moves.first().map_or(0, |each| grouped(each.tally.games.into()).len());
        let width = most.max("games".len());
        let valued_by = if entry.is_some() { "book" } else { "value" };
        let heading = format!("    {:>width$} score {valued_by:>5}  opening", "games");
        canvas.line(area, Span::styled(heading, look.dim()));

        let list = below(area, 1);
        let twin = customary(&self.position, self.chosen);
        let chosen = self.moves.iter().position(|each| each.square == twin);
        let first = form::page_start(chosen.unwrap_or(0), list.height);
        for (&Continuation { square, tally }, row) in self.moves.iter().skip(first).zip(list.rows())
        {
            let is_chosen = square == twin;
            let (marker, style, quiet) = match (is_chosen, self.is_live) {
                (true, true) => ('▸', look.focus(), look.focus().not_bold()),
                (true, false) => ('▸', look.accent(), look.accent()),
                (false, _) => (' ', look.text(), look.dim()),
            };
            let figures = format!(
                "{marker}{} {:>width$} {:>5} {:>5}  ",
                if is_chosen { self.chosen } else { square },
                grouped(tally.games.into()),
                tally.percent(),
                value(square).unwrap_or_default()
            );
            let name = self.position.play(square).ok().and_then(|next| openings::name_of(&next));
            let name =
                clipped(name.unwrap_or_default(), row.width.saturating_sub(width as u16 + 18));
            canvas.fill(row, style);
            canvas.line(
                row,
                Line::from_iter([Span::styled(figures, style), Span::styled(name, quiet)]),
            );
            if self.is_live {
                canvas.target(row, Target::item(Item::own(square)));
            }
        }
        if first + usize::from(list.height) < self.moves.len() {
            canvas.right(area, "▾", look.dim());
        }
    }
}
