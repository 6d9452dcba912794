//! Finds the games that reached a position.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::sync::Arc;

use super::segment::{Row, Segment};
use super::stored_game::Text;
use super::{Collection, Fault, Filter, SegmentNumber, Source};
use crate::ai::othello::book;
use crate::ai::othello::continuation::{self, Continuation, Tally};
use crate::ai::{Cancel, Cancelled};
use crate::records::othello::Record;
use crate::rules::othello::{Color, Outcome, Position, Square};
use crate::support::text::Closeness;

/// What was played in a position.
pub struct Survey {
    pub source: Source,
    /// The most played first.
    pub moves: Vec<Continuation>,
    /// Whether any game passes the filter, whatever its moves.
    pub has_games: bool,
    /// There are no games at all.
    pub is_empty: bool,
    pub faults: Vec<Fault>,
}

impl Survey {
    pub fn of_book(position: &Position) -> Self {
        let moves = book::entry(position).map(|entry| entry.moves).unwrap_or_default();
        Self { source: Source::Book, moves, has_games: true, is_empty: false, faults: Vec::new() }
    }

    /// What to say where there are no moves.
    pub fn why_empty(&self, filter: &Filter) -> String {
        let game = if self.source == Source::Own { "game of yours" } else { "imported game" };
        match self.source {
            Source::Book => "this position is not in the book".to_owned(),
            Source::Imported if self.is_empty => "no games have been imported yet".to_owned(),
            Source::Own if self.is_empty => {
                "the games that you finish will be counted here".to_owned()
            }
            _ if filter.is_empty() => format!("no {game} goes on from here"),
            _ if !self.has_games => format!("no {game} fits \"{filter}\""),
            _ => format!("no game that fits \"{filter}\" goes on from here"),
        }
    }
}

/// A position in each of its symmetries.
struct Target {
    images: [Position; 8],
    empties: u8,
}

impl Target {
    fn new(position: &Position) -> Self {
        let images = std::array::from_fn(|symmetry| position.settled().transformed(symmetry as u8));
        Self { images, empties: position.empties() }
    }

    /// The symmetry that takes a game's squares to the target's, and its next move, if it gets there.
    fn reached_by(&self, row: Row<'_>) -> Option<(u8, Option<Square>)> {
        let start = row.start();
        let played = usize::from(start.empties().checked_sub(self.empties)?);
        let empty = row
            .moves()
            .take(played)
            .fold(start.board().empty(), |empty, square| empty & !square.bit());
        if self.images.iter().all(|image| image.board().empty() != empty) {
            return None;
        }
        let position = row.position_after(played)?;
        let symmetry_of =
            |position: Position| self.images.iter().position(|&image| image == position);
        let symmetry = symmetry_of(position).or_else(|| symmetry_of(position.settled()))? as u8;
        Some((symmetry, row.moves().nth(played).map(|square| square.transformed(symmetry))))
    }
}

/// A filter, with what it makes of each name and event of one segment.
struct Matcher<'a> {
    filter: &'a Filter,
    players: Vec<OnceCell<Option<Closeness>>>,
    events: Vec<OnceCell<bool>>,
}

impl<'a> Matcher<'a> {
    fn new(filter: &'a Filter, segment: &Segment) -> Self {
        let count = segment.text_count();
        Self { filter, players: vec![OnceCell::new(); count], events: vec![OnceCell::new(); count] }
    }

    /// How well the better of a game's names fits, whichever side the filter asks for.
    fn best_name(&self, row: Row<'_>) -> Option<Closeness> {
        self.name(row, Color::Black).max(self.name(row, Color::White))
    }

    fn name(&self, row: Row<'_>, color: Color) -> Option<Closeness> {
        let text = if color == Color::Black { Text::Black } else { Text::White };
        let known = self.players.get(row.text_number(text))?;
        *known.get_or_init(|| self.filter.player.closeness(row.text(text)))
    }

    /// How well the player's name fits, if the game passes.
    fn passes(&self, row: Row<'_>) -> Option<Closeness> {
        let is_in_event = *self
            .events
            .get(row.text_number(Text::Event))?
            .get_or_init(|| self.filter.event.fits(row.text(Text::Event)));
        let is_in_years = self
            .filter
            .years
            .is_none_or(|years| row.year().is_some_and(|year| years.contains(year)));
        let name =
            self.filter.color.map_or_else(|| self.best_name(row), |color| self.name(row, color));
        if is_in_event && is_in_years { name } else { None }
    }
}

struct Hit {
    segment: u32,
    row: u16,
    symmetry: u8,
    next: Option<Square>,
    outcome: Outcome,
    closeness: Closeness,
}

#[derive(Default)]
struct Scan {
    hits: Vec<Hit>,
    segments_read: u32,
    /// The best fit of any name, and of any name in a game that passes the filter.
    closest: Option<Closeness>,
    closest_passing: Option<Closeness>,
    faults: Vec<Fault>,
}

impl Scan {
    fn add(&mut self, segment: &Segment, target: Option<&Target>, filter: &Filter) {
        let matcher = Matcher::new(filter, segment);
        for (index, row) in (0..).zip(segment.rows()) {
            self.closest = self.closest.max(matcher.best_name(row));
            let Some(closeness) = matcher.passes(row) else { continue };
            self.closest_passing = self.closest_passing.max(Some(closeness));
            if let Some((symmetry, next)) =
                target.map_or(Some((0, None)), |target| target.reached_by(row))
            {
                let (segment, outcome) = (self.segments_read, row.outcome());
                self.hits.push(Hit { segment, row: index, symmetry, next, outcome, closeness });
            }
        }
        self.segments_read += 1;
    }
}

impl Collection {
    fn scan(
        &self,
        position: Option<&Position>,
        filter: &Filter,
        cancel: &Cancel,
        mut keep: impl FnMut(SegmentNumber, Arc<Segment>),
    ) -> Result<Scan, Cancelled> {
        let target = position.map(Target::new);
        let mut scan = Scan::default();
        scan.faults = self.each_segment(cancel, |number, segment| {
            scan.add(&segment, target.as_ref(), filter);
            keep(number, segment);
        })?;
        scan.hits.retain(|hit| Some(hit.closeness) == scan.closest);
        Ok(scan)
    }

    /// What the games played in a position.
    pub fn survey(
        &self,
        position: &Position,
        filter: &Filter,
        cancel: &Cancel,
    ) -> Result<Survey, Cancelled> {
        let position = position.settled();
        let Scan { hits, segments_read, closest, closest_passing, faults } =
            self.scan(Some(&position), filter, cancel, |_, _| {})?;
        let mut tallies = [Tally::default(); 64];
        for hit in hits {
            if let Some(square) = hit.next {
                tallies[square.index()] += Tally::of(hit.outcome, position.turn());
            }
        }
        let played = position
            .legal_moves()
            .iter()
            .map(|square| Continuation { square, tally: tallies[square.index()] });
        Ok(Survey {
            source: self.source(),
            is_empty: segments_read == 0 && faults.is_empty(),
            moves: continuation::merged(&position, played.filter(|each| each.tally.games > 0)),
            has_games: closest.is_some() && closest_passing == closest,
            faults,
        })
    }

    /// The games that reached a position, or without one all, the latest first.
    pub fn select(
        &self,
        position: Option<&Position>,
        filter: &Filter,
        cancel: &Cancel,
    ) -> Result<Selection, Cancelled> {
        let mut segments = Vec::new();
        let Scan { mut hits, faults, .. } =
            self.scan(position, filter, cancel, |number, segment| {
                segments.push((number, segment));
            })?;
        hits.reverse();
        hits.sort_by_cached_key(|hit| {
            Reverse(segments[hit.segment as usize].1.row(hit.row.into()).year())
        });
        Ok(Selection {
            segments,
            hits,
            empties: position.map_or(u8::MAX, Position::empties),
            faults,
        })
    }
}

/// Games that were found. Those that reached a position are turned to lie as it does.
pub struct Selection {
    segments: Vec<(SegmentNumber, Arc<Segment>)>,
    hits: Vec<Hit>,
    empties: u8,
    pub faults: Vec<Fault>,
}

impl Selection {
    pub fn len(&self) -> usize {
        self.hits.len()
    }

    fn row(&self, index: usize) -> Row<'_> {
        let hit = &self.hits[index];
        self.segments[hit.segment as usize].1.row(hit.row.into())
    }

    /// The segment that a game was read from, and its row there.
    pub(super) fn place(&self, index: usize) -> (SegmentNumber, &Segment, usize) {
        let hit = &self.hits[index];
        let (number, segment) = &self.segments[hit.segment as usize];
        (*number, segment, hit.row.into())
    }

    /// Some of the games as they were imported, the oldest first.
    pub fn as_imported(
        &self,
        indices: impl Iterator<Item = usize>,
    ) -> impl Iterator<Item = Record> {
        let mut indices: Vec<usize> = indices.collect();
        indices.sort_by_key(|&index| (self.hits[index].segment, self.hits[index].row));
        indices.into_iter().map(|index| self.row(index).entry().record())
    }

    pub fn start(&self, index: usize) -> Position {
        self.row(index).start()
    }

    /// A game with notes stays as it was written, as they name squares.
    pub fn record(&self, index: usize) -> Record {
        self.row(index).entry().record().transformed(self.hits[index].symmetry)
    }

    /// How many moves a game took to reach the position.
    pub fn moves_to_position(&self, index: usize) -> usize {
        self.row(index).start().empties().saturating_sub(self.empties).into()
    }

    /// A game's names, event and date, and its moves, without the work of replaying it.
    pub fn outline(&self, index: usize) -> ([&str; 4], impl Iterator<Item = Square>) {
        let (row, symmetry) = (self.row(index), self.hits[index].symmetry);
        (
            Text::TAGS.map(|(text, _)| row.text(text)),
            row.moves().map(move |square| square.transformed(symmetry)),
        )
    }
}
