//! Puts runs of moves together into games. What fits in none is reported.

use std::ops::Range;

use itertools::join;

use super::buried::Buried;
use super::comments::Comments;
use super::current::Current;
use super::facts::{self, Facts};
use super::layout::{Layout, Survey};
use super::numbered_board::NumberedBoard;
use super::opening::{legal_steps, opening_steps};
use super::runs::{Certainty, Item, Run, SEVERAL, Step};
use crate::records::othello::board_text::SetUp;
use crate::records::othello::decision::Decision;
use crate::records::othello::tokens::Turn;
use crate::records::othello::{Problem, Sink};
use crate::rules::othello::{Color, Position};
use crate::support::text;

/// The moves after a slip never make so long a game by chance.
const SURELY_A_GAME: usize = 8;
/// How many lines away a caption or a remark on the ending may be.
const NEAR: usize = 2;

/// Where a run belongs.
enum Place {
    Game,
    Prose,
    Unknown,
}

/// Squares that may be moves. They are reported unless the game goes on without them.
struct Unplaced {
    line: usize,
    text: String,
    may_be_name: bool,
}

pub(super) struct Games<'s, 'e> {
    sink: &'s mut Sink<'e>,
    layout: Layout,
    survey: Survey,
    current: Option<Current>,
    unplaced: Option<Unplaced>,
    buried: Buried,
    /// The board after a first move that prose has named: `I opened with f5`.
    told: Option<Position>,
    follows_heading: bool,
    /// The side to move in the next position, from a caption above it.
    next_side: Option<Color>,
    /// What the labels above the next game say.
    next_facts: Facts,
    comments: Comments,
    /// Whether the line after the one being read has text.
    pub touches_next: bool,
    /// The latest line with moves, and how many of its squares have been played.
    played: (usize, usize),
}

impl<'s, 'e> Games<'s, 'e> {
    pub fn new(layout: Layout, comments: Comments, sink: &'s mut Sink<'e>) -> Self {
        Self {
            sink,
            layout,
            survey: Survey::default(),
            current: None,
            unplaced: None,
            buried: Buried::default(),
            told: None,
            follows_heading: false,
            next_side: None,
            next_facts: Facts::default(),
            comments,
            touches_next: false,
            played: (0, 0),
        }
    }

    pub const fn is_full(&self) -> bool {
        self.sink.is_full()
    }

    pub const fn layout_seen(&self) -> Layout {
        self.survey.layout()
    }

    pub fn is_amid_game(&self) -> bool {
        self.current.as_ref().is_some_and(|game| !game.is_over())
    }

    /// The position in hand, until a move is played from it.
    pub fn lone_position(&self) -> Option<Position> {
        let game = self.current.as_ref()?;
        (!game.has_moves() && !game.replay.has_failed()).then(|| game.replay.game().start())
    }

    /// Labels are those of the game that they touch. Between two, they are the first one's unless
    /// it has its own, though a result at their head may still close it.
    pub fn label(&mut self, lines: Range<usize>, mut facts: Facts) {
        if facts.is_empty() {
            return;
        }
        self.follows_heading = true;
        if let Some(game) = &mut self.current {
            let touches_last = lines.start == game.last_line + 1;
            let is_below =
                if touches_last == self.touches_next { !game.is_labelled } else { touches_last };
            if is_below {
                game.last_label = lines.end - 1;
                return game.label(facts);
            }
            if touches_last && facts.begins_with_ending && game.ending.is_empty() {
                game.ending = std::mem::take(&mut facts.ending);
            }
        }
        self.next_facts.join(facts);
    }

    /// A board of move numbers is a game of its own, unless it shows the game in hand.
    pub fn add_numbered(&mut self, lines: Range<usize>, board: &NumberedBoard) {
        let replay = board.replay(self.sink.side);
        let is_shown = |game: &Current| !replay.has_failed() && game.replay.game() == replay.game();
        if !self.current.as_ref().is_some_and(is_shown) {
            self.close();
            let game = Current { replay, last_line: lines.end - 1, ..Current::new(lines.start) };
            self.current.insert(game).label(std::mem::take(&mut self.next_facts));
            self.follows_heading = false;
        }
    }

    /// Hands on the game in hand.
    fn close(&mut self) {
        if let Some(mut game) = self.current.take() {
            game.ending.give_to(&mut game.replay);
            self.buried.forget_copies_of(game.replay.game());
            self.sink.push(Some(game.first_line), game.replay.finish());
        }
        if let Some(Unplaced { line, text, .. }) = self.unplaced.take() {
            self.sink.push_unused(line, &text);
        }
    }

    /// Gives the game in hand the comments that are on its lines or just below them.
    pub fn place_comments_above(&mut self, line: usize) {
        let Some(game) = &mut self.current else { return };
        let end = line.min(game.last_line + 2);
        while let Some(comment) = self.comments.next_if(|next| next.line < end) {
            game.comment(comment);
        }
    }

    pub fn finish(mut self) {
        while let Some(comment) = self.comments.next_if(|_| true) {
            if let Some(game) = &mut self.current {
                game.comment(comment);
            } else {
                let problem = Problem::UnusedNote(text::excerpt(&comment.text));
                self.sink.hand_on(Some(comment.line), Err(problem));
            }
        }
        if let Some(game) = &mut self.current {
            game.label(std::mem::take(&mut self.next_facts));
        }
        self.close();
        self.buried.report(self.sink);
    }

    /// Looks for a game in text that is not read as moves.
    pub fn search(&mut self, line: usize, word: &str) {
        self.buried.search(line, word, self.sink);
    }

    /// Notes that a comment of the file's own is in no game.
    pub fn skip_comment(&mut self, line: usize) {
        self.sink.skipped.first_comment.get_or_insert(line);
    }

    pub fn report_unused(&mut self, line: usize, text: &str) {
        self.close();
        self.sink.push_unused(line, text);
    }

    /// Begins a game from a position.
    pub fn set_up(&mut self, line: usize, set_up: Result<SetUp, Problem>) {
        self.close();
        let game = self.current.insert(Current::new(line));
        game.label(std::mem::take(&mut self.next_facts));
        match set_up {
            Ok(set_up) => {
                game.replay.set_up(set_up, self.sink.side);
                game.is_side_open = !set_up.is_side_stated;
            }
            Err(problem) => game.replay.fail(problem),
        }
        if let Some(side) = self.next_side.take() {
            self.settle_side(side);
        }
    }

    /// A diagram is a position of its own, unless it shows the game in hand.
    pub fn show(&mut self, line: usize, set_up: Result<SetUp, Problem>) {
        if let (Some(game), Ok(SetUp { position, .. })) = (&self.current, &set_up)
            && game.has_moves()
            && game.replay.game().position().with_turn(position.turn()) == *position
        {
            return;
        }
        self.set_up(line, set_up);
    }

    /// A caption is that of the position above it if that has none, and else of the one below.
    pub fn state_side(&mut self, side: Color) {
        if self.current.as_ref().is_some_and(|game| game.is_side_open) {
            self.settle_side(side);
        } else {
            self.next_side = Some(side);
        }
    }

    /// Gives the position in hand its side to move, if it lacks one.
    pub fn settle_side(&mut self, side: Color) {
        if let Some(game) = self.current.as_mut().filter(|game| game.is_side_open) {
            game.settle_side(side);
        }
    }

    /// A comment on a position's own line must agree with it, and any other is a caption.
    pub fn comment_on_side(&mut self, line: usize, side: Color) {
        match &mut self.current {
            Some(game) if game.last_line == line && game.has_moves() => {}
            Some(game) if game.last_line == line && !game.is_side_open => {
                if game.replay.game().start().turn() != side {
                    game.replay.fail(Problem::TwoSides);
                }
            }
            _ => self.state_side(side),
        }
    }

    /// A result is that of the game above it, unless it is a part of the next one's heading.
    fn add_tail(&mut self, line: usize, text: &str) {
        let has_result_above = self.current.as_ref().is_some_and(|game| !game.ending.is_empty());
        let reach = match (self.touches_next, has_result_above) {
            (true, true) => 0,
            (true, false) => 1,
            (false, _) => NEAR,
        };
        if let Some(game) = &mut self.current
            && (line <= game.last_line + reach && !self.follows_heading
                || line == game.last_label + 1)
        {
            // After a lone position, `White wins` is a problem's answer.
            if game.has_moves() {
                facts::read_result_after(&mut game.replay, text);
            }
        } else if self.follows_heading || self.touches_next || self.current.is_none() {
            self.add_lead(text);
        } else if let Some(game) = &mut self.current
            && let Some(result) = facts::results_in(text).next()
        {
            game.replay.warn(Problem::UnusedNote(text::excerpt(result)));
        }
    }

    fn add_lead(&mut self, text: &str) {
        self.next_facts.ending.results.extend(facts::results_in(text).map(str::to_owned));
    }

    pub fn add(&mut self, line: usize, item: Item<'_, '_>) {
        match item {
            Item::Heading => self.follows_heading = true,
            Item::Lead(text) | Item::Tail(text) if text.trim().len() < 2 => {}
            Item::Lead(text) => self.add_lead(text),
            Item::Tail(text) => self.add_tail(line, text),
            Item::Run(run) => self.add_run(line, &run),
            Item::Words(words) => {
                for word in words {
                    self.search(line, word);
                }
                if let Some(game) = &mut self.current
                    && line <= game.last_line + NEAR
                    && !self.follows_heading
                {
                    let to_move = game.replay.game().position().turn();
                    game.replay.decide(Decision::in_words(words, to_move));
                }
            }
        }
    }

    fn add_run(&mut self, line: usize, run: &Run<'_, '_>) {
        match self.place_for(line, run) {
            Place::Game => {
                self.unplaced.take_if(|unplaced| unplaced.may_be_name);
                self.told = None;
                self.play(line, run);
            }
            Place::Unknown if self.unplaced.is_none() => {
                let may_be_name = run.certainty == Certainty::MoveOrName;
                self.unplaced = Some(Unplaced { line, text: written(run.steps), may_be_name });
            }
            Place::Unknown => {}
            Place::Prose => {
                if let [Step { turn: Turn::Disc(first), .. }] = *run.steps {
                    self.told = Position::default().play(first).ok();
                }
            }
        }
    }

    fn place_for(&self, line: usize, run: &Run<'_, '_>) -> Place {
        if run.certainty == Certainty::Sure {
            return Place::Game;
        }
        let whole = run.steps.len();
        let unfinished = self.current.as_ref().filter(|game| !game.is_over());
        let as_next = unfinished.map_or(0, |game| game.takes(run.steps));
        let is_opening = opening_steps(run.steps) == whole;
        if run.certainty == Certainty::Mention {
            let as_reply = match self.told {
                Some(told) if unfinished.is_none() => legal_steps(told, run.steps),
                _ => 0,
            };
            let is_next_move =
                run.steps[..as_next.max(as_reply)].iter().any(|step| step.turn != Turn::Pass);
            // What follows a position on its line is OBF's comment.
            let is_comment =
                unfinished.is_some_and(|game| game.first_line == line && !game.has_moves());
            return match run.discs() {
                _ if is_comment => Place::Prose,
                SEVERAL.. if is_opening && as_next < whole => Place::Game,
                SEVERAL.. => Place::Unknown,
                _ if is_next_move => Place::Unknown,
                _ => Place::Prose,
            };
        }
        if as_next == whole || is_opening && (unfinished.is_none() || self.follows_heading) {
            Place::Game
        } else if run.discs() > 0 || unfinished.is_some_and(Current::has_moves) {
            Place::Unknown
        } else {
            Place::Prose
        }
    }

    fn play(&mut self, line: usize, run: &Run<'_, '_>) {
        if self.layout == Layout::Flowing {
            self.survey.note(self.current.as_ref(), line, run);
        }
        if self.begins_game(line, run) {
            self.close();
        } else if self.current.is_some() && run.discs() > 0 {
            self.unplaced = None;
        }
        self.follows_heading = false;
        self.next_side = None;
        if self.played.0 != line {
            self.played = (line, 0);
        }
        for (index, step) in run.steps.iter().enumerate() {
            if index > 0 && self.begins_game_amid_run(&run.steps[index..]) {
                self.close();
            }
            let game = self.current.get_or_insert_with(|| Current::new(line));
            if index == 0 {
                game.label(std::mem::take(&mut self.next_facts));
            }
            let has_comments = !self.comments.is_empty();
            if has_comments {
                game.take_comments(&mut self.comments, self.played);
            }
            game.replay.play(step.turn, step.color);
            self.played.1 += usize::from(matches!(step.turn, Turn::Disc(_)));
            if has_comments {
                game.take_comments(&mut self.comments, self.played);
            }
        }
        if let Some(game) = &mut self.current {
            game.last_line = line;
            game.is_one_word = run.is_one_word && game.first_line == line;
            game.is_side_open = false;
        }
    }

    /// Whether the next game begins amid a run, with nothing to mark the place.
    fn begins_game_amid_run(&self, steps: &[Step<'_>]) -> bool {
        let as_opening = opening_steps(steps);
        as_opening >= SEVERAL
            && self.current.as_ref().is_some_and(|game| {
                game.is_over() || as_opening >= SURELY_A_GAME && as_opening > game.takes(steps)
            })
    }

    /// A run carries on the game in hand unless it reads better as a game of its own.
    fn begins_game(&self, line: usize, run: &Run<'_, '_>) -> bool {
        let Some(game) = &self.current else { return false };
        let is_new_line = line > game.last_line;
        if is_new_line && game.is_over() {
            return run.steps.iter().any(|step| step.turn != Turn::Pass);
        }
        let whole = run.steps.len();
        let as_next = game.takes(run.steps);
        let as_opening = opening_steps(run.steps);
        let is_list = is_new_line && self.layout == Layout::GameALine;
        if !game.has_moves() && !game.replay.has_failed() {
            // Moves on a position's own line are always played from it.
            is_new_line && as_opening > as_next && as_opening >= whole.min(SEVERAL)
        } else if (self.follows_heading || game.replay.record.decision.is_some())
            && as_opening >= as_next.max(1)
        {
            true
        } else if as_next == whole {
            let is_alike = whole >= SEVERAL || run.is_one_word && game.is_one_word;
            is_list && as_opening == whole && is_alike
        } else {
            is_list || as_opening > as_next && as_opening >= SEVERAL
        }
    }
}

/// The start of a run, for a message.
fn written(steps: &[Step<'_>]) -> String {
    let word = |step: &Step<'_>| match step.turn {
        Turn::Disc(square) => square.to_string(),
        Turn::Pass => "pass".to_owned(),
        Turn::Malformed(word) => word.to_owned(),
    };
    join(steps.iter().take(20).map(word), " ")
}
