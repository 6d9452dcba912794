//! An endgame puzzle, played out against perfect defence.

use std::time::Instant;

use jiff::civil::Date;
use rand::Rng;
use ratatui::layout::Rect;

use super::coach::Coach;
use super::panels;
use crate::ai::othello::puzzle::{self, Difficulty};
use crate::rules::othello::{Color, Game, Position, Square, Squares};
use crate::store::keys::Action;
use crate::store::results::{GameResult, PuzzleResult};
use crate::store::saves::GameKind;
use crate::text::joined;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::{Job, finished};
use crate::ui::screen::{ARROWS, Binding, Flow, Screen, bind};
use crate::ui::widgets::board::{self, Board, Places};
use crate::ui::widgets::message::Message;
use crate::ui::widgets::timing::Animation;

enum Stage {
    Making(Option<Job<Position>>),
    Solving,
    /// The engine plays out the move just made, perfectly for both sides.
    Checking(Option<Job<Game>>),
    /// The move was wrong. It came after so many moves.
    Refuted(usize),
    Solved,
}

pub struct PuzzleScreen {
    result: PuzzleResult,
    stage: Stage,
    game: Game,
    cursor: Square,
    message: Message,
    flip: Option<Animation>,
    /// The defence holds its reply until then.
    pause_until: Option<Instant>,
    hint: Option<Coach>,
}

impl PuzzleScreen {
    /// Without a difficulty, the puzzle of the day. The day is UTC's, so it is everybody's.
    pub fn new(difficulty: Option<Difficulty>, cx: &mut Context) -> Self {
        let day = difficulty
            .is_none()
            .then(|| cx.wall_clock.to_zoned_datetime(jiff::tz::TimeZone::UTC).date());
        let day_number = |day: Date| {
            (i64::from(day.year()) * 10_000 + i64::from(day.month()) * 100 + i64::from(day.day()))
                as u64
        };
        let (difficulty, seed) = (
            difficulty.unwrap_or(Difficulty::Medium),
            day.map_or_else(|| cx.rng.next_u64(), day_number),
        );
        Self {
            result: PuzzleResult { difficulty, day, assisted: false },
            stage: Stage::Making(Some(
                cx.think(move |engine, cancel| puzzle::generate(engine, difficulty, seed, cancel)),
            )),
            game: Game::from_position(Position::from_fn(Color::Black, |_| None)),
            cursor: Square::from_index(0),
            message: Message::news("Making a puzzle…"),
            flip: None,
            pause_until: None,
            hint: None,
        }
    }

    fn solver(&self) -> Color {
        self.game.start().turn()
    }

    fn await_move(&mut self, message: String) {
        self.cursor = self.game.position().legal_moves().iter().next().unwrap_or(self.cursor);
        (self.stage, self.message) = (Stage::Solving, Message::news(message));
    }

    fn try_move(&mut self, cx: &mut Context) {
        if let Err(why) = self.game.play(self.cursor) {
            self.message = panels::refusal(why);
            return;
        }
        let position = self.game.position();
        (self.hint, self.message) = (None, Message::default());
        (self.flip, self.pause_until) = (Some(cx.animation(260)), Some(cx.animation(550).end));
        self.stage = Stage::Checking(Some(
            cx.think(move |engine, cancel| puzzle::perfect_play(engine, position, cancel)),
        ));
    }

    /// Plays the defence's replies from the perfect line, and says what the move was worth.
    fn answer(&mut self, line: &Game, cx: &mut Context) {
        let (solver, made) = (self.solver(), self.game.moves().len());
        for reply in line.moves().iter().take_while(|played| played.before.turn() != solver) {
            if self.game.play(reply.square).is_ok() {
                self.flip = Some(cx.animation(260));
            }
        }
        let end = panels::standing(&line.position());
        if line.position().leader() != Some(solver) {
            let moves = joined(line.moves().iter().map(|played| played.square), " ");
            let refutation = if moves.is_empty() {
                String::new()
            } else {
                format!(" Best play now goes {moves}.")
            };
            self.message = Message::complaint(format_args!(
                "{} does not win.{refutation} {end}",
                self.game.moves()[made - 1].square
            ));
            (self.stage, self.result.assisted) = (Stage::Refuted(made - 1), true);
        } else if self.game.position().is_over() {
            (self.stage, self.message) = (Stage::Solved, Message::news(format!("Solved! {end}.")));
            cx.record(GameResult::Puzzle(self.result.clone()));
            cx.celebrate();
        } else {
            let praise =
                if made == 1 { "That is the move! Now finish the game." } else { "Still winning." };
            self.await_move(joined(
                std::iter::once(praise.to_owned()).chain(panels::pass_notice(&self.game)),
                " ",
            ));
        }
    }
}

impl Screen for PuzzleScreen {
    fn heading(&self) -> (String, String) {
        let kind = self.result.day.map_or_else(
            || self.result.difficulty.to_string(),
            |day| format!("Puzzle of the day, {day}"),
        );
        ("Othello puzzle".to_owned(), crate::text::capitalised(&kind))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self) -> Vec<Binding> {
        match self.stage {
            Stage::Making(_) | Stage::Checking(_) => Vec::new(),
            Stage::Solving => vec![
                bind(ARROWS, "move", "Move the cursor"),
                bind(&[Action::Confirm], "play", "Play on the square under the cursor"),
                bind(&[Action::Hint], "hint", "Show the best move"),
            ],
            Stage::Refuted(_) => vec![
                bind(&[Action::Confirm], "try again", "Take the move back"),
                bind(&[Action::Undo], "", "The same"),
            ],
            Stage::Solved => vec![bind(&[Action::Confirm], "next puzzle", "Start another puzzle")],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (&self.stage, action) {
            (Stage::Solved, _) => *self = Self::new(Some(self.result.difficulty), cx),
            (&Stage::Refuted(moves), _) => {
                self.game = self.game.truncated(moves);
                self.await_move("Try another move.".to_owned());
            }
            (_, Action::Confirm) => self.try_move(cx),
            (_, Action::Hint) => {
                (self.hint, self.result.assisted) =
                    (Some(Coach::new(self.game.position(), cx)), true);
            }
            _ => self.cursor = board::moved(self.cursor, action),
        }
        Flow::Stay
    }

    fn point(&mut self, item: usize) {
        self.cursor = Square::from_index(item as u32);
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        self.flip.take_if(|flip| flip.is_over(cx.now));
        self.pause_until.take_if(|until| cx.now >= *until);
        self.hint.iter_mut().for_each(Coach::tick);
        if let Stage::Making(job) = &mut self.stage
            && let Some(position) = finished(job)
        {
            self.game = Game::from_position(position);
            self.await_move(format!("{} to play and win. Only one move does.", position.turn()));
        } else if let (Stage::Checking(job), None) = (&mut self.stage, self.pause_until)
            && let Some(line) = finished(job)
        {
            self.answer(&line, cx);
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now)).or(self.pause_until)
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        let was_checking = matches!(self.stage, Stage::Checking(_));
        self.pause_until = None;
        let _ = self.tick(cx);
        self.flip = None;
        !was_checking || matches!(self.stage, Stage::Solving)
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (position, places) = (self.game.position(), Places::within(area));
        let cursor = matches!(self.stage, Stage::Solving).then_some(self.cursor);
        let previews = canvas.cx.config.settings.othello.flip_preview;
        let board = Board {
            position,
            last: self.game.moves().last().copied(),
            flip: self.flip,
            cursor,
            dots: cursor.map_or_else(Squares::default, |_| position.legal_moves()),
            preview: cursor
                .filter(|_| previews)
                .map(|cursor| position.flips(cursor))
                .unwrap_or_default(),
            labels: self.hint.as_ref().map(|hint| hint.labels(false)).unwrap_or_default(),
        };
        board.draw(places.board, canvas);
        let name = |color| {
            if color == self.solver() {
                canvas.cx.config.settings.players.name(0).to_string()
            } else {
                "Defence".to_owned()
            }
        };
        let side = panels::draw_score(&position, Color::BOTH.map(name), places.side, canvas);
        panels::draw_moves(&self.game, side, canvas);
        let rest = self.message.draw(places.messages, canvas);
        if let Some(hint) = &self.hint {
            canvas.paragraph(rest, &hint.advice(), canvas.look.good());
        }
    }
}
