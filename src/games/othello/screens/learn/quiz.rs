//! One exercise on the board: find a move.

use std::time::Instant;

use ratatui::layout::Rect;

use super::reason::{ReasonScreen, WATCH};
use super::refutation::Refutation;
use super::sheet::Sheet;
use super::{WHY, slides};
use crate::games::othello::actions;
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::attempt::{Attempt, Hints};
use crate::games::othello::learning::course::{Exercise, Explanation, Goal};
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::screens::analysis::AnalysisBoard;
use crate::games::othello::screens::board::{self, Board, Rotation};
use crate::games::othello::screens::cursor::{self, Cursor};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::questions;
use crate::games::othello::screens::words;
use crate::games::othello::settings::OthelloSettings;
use crate::rules::othello::{Game, Move, Squares};
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Phrase, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Flow, LEFT_RIGHT, bind};
use crate::tui::target::Item;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::timing::Animation;

enum Stage {
    Asking,
    /// A wrong move is on the board, and the engine is finding out what is wrong with it.
    Judging(Move, Option<Job<Critique>>),
    Refuted(Refutation),
    Solved(Move, Explanation),
}

pub struct Quiz {
    attempt: Attempt,
    stage: Stage,
    cursor: Cursor,
    message: Message,
    flip: Option<Animation>,
}

impl Quiz {
    pub fn new(attempt: Attempt) -> Self {
        // A cursor that began on a legal move would sometimes begin on the answer.
        let cursor = Cursor::in_the_centre();
        Self { attempt, stage: Stage::Asking, cursor, message: Message::default(), flip: None }
    }

    pub const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub const fn is_solved(&self) -> bool {
        self.attempt.is_solved()
    }

    const fn shows_result(&self) -> bool {
        !matches!(self.stage, Stage::Asking)
    }

    /// Once it is solved, the confirm key is for the screen to handle.
    pub fn controls(&self, scene: Scene<'_>) -> Controls {
        let shows_moves = OthelloSettings::of(&scene.config.settings).legal_moves;
        Controls {
            shows_result: self.shows_result(),
            ..Controls::of_game(KIND, cursor::allowed(self.bindings(), shows_moves))
        }
    }

    /// Those that are on show.
    fn reasons(&self) -> &[Reason] {
        match &self.stage {
            Stage::Asking | Stage::Judging(..) => &[],
            Stage::Refuted(refutation) => &refutation.why.reasons,
            Stage::Solved(_, why) => &why.reasons,
        }
    }

    fn bindings(&self) -> Vec<Binding> {
        let analyse = bind(&[actions::REVIEW], "analyse", "Open it on the analysis board");
        let mut bindings = match self.stage {
            Stage::Asking => vec![
                cursor::STEP,
                cursor::NEXT,
                bind(&[Action::Confirm], "play", "Play on the square under the cursor"),
                bind(&[actions::HINT], "hint", "Give a nudge, and the second time the answer"),
                analyse,
                cursor::PREVIOUS,
                bind(&[Action::Type], "", "Type a move"),
            ],
            Stage::Judging(..) => Vec::new(),
            Stage::Refuted(_) => vec![
                bind(&[Action::Confirm], "try again", "Take the move back"),
                bind(LEFT_RIGHT, "step", "Step through what would follow"),
                analyse,
                bind(&[actions::UNDO], "", "Take the move back"),
                bind(&[actions::HINT], "", "Take it back, and give a hint"),
            ],
            Stage::Solved(..) => vec![bind(&[Action::Confirm], "next", "Go on"), analyse],
        };
        if !self.reasons().is_empty() {
            bindings.insert(1, WATCH);
        }
        bindings
    }

    pub fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        self.message = Message::default();
        match (&mut self.stage, action) {
            (_, actions::REVIEW) => {
                let Some(host) = cx.host.machine() else { return Flow::host_only() };
                self.attempt.reveal();
                let game = Game::from_position(self.attempt.exercise().position);
                return Flow::open(AnalysisBoard::new(game.into(), host));
            }
            (_, actions::WATCH) => {
                return ReasonScreen::open(self.reasons(), Rotation::default(), cx);
            }
            (Stage::Refuted(refutation), Action::Left) => refutation.playback.step(-1),
            (Stage::Refuted(refutation), Action::Right) => refutation.playback.step(1),
            (Stage::Refuted(_), actions::HINT) => {
                self.stage = Stage::Asking;
                return self.act(action, cx);
            }
            (Stage::Refuted(_), _) => self.stage = Stage::Asking,
            (Stage::Asking, Action::Confirm)
                if self.cursor.is_too_soon(cx.personal.is_key_repeated) => {}
            (Stage::Asking, Action::Confirm) => self.try_move(cx),
            (Stage::Asking, actions::HINT) => {
                self.cursor = self.attempt.hint().map_or(self.cursor, Cursor::at);
            }
            (Stage::Asking, Action::Type) => return Flow::prompt("Move", ""),
            (Stage::Asking, _) => {
                self.cursor.steer(action, self.attempt.exercise().position.legal_moves());
            }
            (Stage::Judging(..) | Stage::Solved(..), _) => {}
        }
        Flow::Stay
    }

    pub fn submit(&mut self, text: &str, cx: &mut Context<'_, impl Access>) {
        match cursor::typed_square(text) {
            Ok(square) if matches!(self.stage, Stage::Asking | Stage::Refuted(_)) => {
                (self.stage, self.message) = (Stage::Asking, Message::default());
                self.cursor = Cursor::at(square);
                self.try_move(cx);
            }
            Ok(_) => {}
            Err(why) => self.message = Message::complaint(why),
        }
    }

    pub fn point(&mut self, item: &Item) {
        self.cursor.point(item);
    }

    fn try_move(&mut self, cx: &mut Context<'_, impl Access>) {
        let played = match self.attempt.try_move(self.cursor.square()) {
            Ok(played) => played,
            Err(why) => {
                self.message = words::refusal(why);
                return;
            }
        };
        self.cursor.release();
        self.flip = Some(cx.animation(board::FLIP));
        self.stage = if self.attempt.is_solved() {
            Stage::Solved(played, self.attempt.exercise().why_right(played.square))
        } else if let Some(critique) = self.attempt.exercise().critique(played.square) {
            Stage::Refuted(Refutation::by_the_engine(self.attempt.exercise(), critique.clone(), cx))
        } else if let Some(refutation) =
            Refutation::by_the_rules(self.attempt.exercise(), played, cx)
        {
            Stage::Refuted(refutation)
        } else {
            let Engines { judge, effort, .. } = cx.session.tools::<OthelloPlay>();
            let scrutiny = effort.puzzles;
            let critique = move |engine: &mut _, cancel: &_| {
                Critique::of_move(engine, played, scrutiny, cancel)
            };
            Stage::Judging(played, Some(judge.run(critique)))
        };
    }

    pub fn tick(&mut self, cx: &Context<'_, impl Access>) {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        if let Stage::Judging(_, job) = &mut self.stage
            && let Some(critique) = finished(job)
        {
            self.stage =
                Stage::Refuted(Refutation::by_the_engine(self.attempt.exercise(), critique, cx));
        }
        if let Stage::Refuted(refutation) = &mut self.stage {
            refutation.playback.tick(cx);
        }
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let playing_out = match &self.stage {
            Stage::Refuted(refutation) => refutation.playback.wake_at(now),
            _ => None,
        };
        self.flip.map(|flip| flip.next_frame(now)).or(playing_out)
    }

    pub fn skip_animations(&mut self) {
        self.flip = None;
        if let Stage::Refuted(refutation) = &mut self.stage {
            refutation.playback.flip = None;
        }
    }

    fn board(&self, scene: Scene<'_>) -> Board {
        let Exercise { position, goal, .. } = *self.attempt.exercise();
        let settings = OthelloSettings::of(&scene.config.settings);
        let after = |game: Game, lit| Board {
            position: game.position(),
            last: game.moves().last().copied(),
            flip: self.flip,
            lit,
            ..Board::default()
        };
        let line = |played: &Move| Game::from_position(position).followed_by([played.square]);
        match &self.stage {
            Stage::Asking => {
                // Where the flips are the question, a preview would be the answer.
                let previews = goal == Goal::BestMove && settings.previews_flips();
                Board {
                    position,
                    cursor: Some(self.cursor.square()),
                    dots: if settings.legal_moves {
                        position.legal_moves()
                    } else {
                        Squares::default()
                    },
                    preview: if previews {
                        position.flips(self.cursor.square())
                    } else {
                        Squares::default()
                    },
                    lit: if let Goal::Flip(disc) = goal {
                        [disc].into_iter().collect()
                    } else {
                        Squares::default()
                    },
                    ..Board::default()
                }
            }
            Stage::Judging(played, _) => after(line(played), Squares::default()),
            Stage::Refuted(refutation) => Board {
                flip: refutation.playback.flip.or(self.flip),
                ..refutation.playback.board()
            },
            Stage::Solved(played, why) => after(line(played), why.lit),
        }
    }

    pub fn draw(&self, frame: &Frame<'_>, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let places = Places::within(area, Words::Many, canvas);
        let exercise = self.attempt.exercise();
        let board = self.board(scene);
        board.draw(places.board, canvas);
        let (paragraphs, button, footnote) = match &self.stage {
            Stage::Asking => {
                let hint_key = canvas.key(actions::HINT);
                let (hint, footnote) = match self.attempt.hints() {
                    Hints::None => (
                        String::new(),
                        format!(
                            "Move to a {} and press {}. Press {hint_key} for a hint.",
                            if board.dots.is_empty() { "square" } else { "dot" },
                            canvas.key(Action::Confirm)
                        ),
                    ),
                    Hints::Nudge => {
                        (exercise.hint.clone(), format!("Press {hint_key} again for the answer."))
                    }
                    Hints::Answer => (
                        format!("Play {}.", exercise.best().unwrap_or(self.cursor.square())),
                        String::new(),
                    ),
                };
                (
                    vec![(exercise.question.clone(), look.text()), (hint, look.good())],
                    None,
                    footnote,
                )
            }
            Stage::Judging(..) => {
                (vec![("Let us see…".to_owned(), look.dim())], None, String::new())
            }
            Stage::Refuted(refutation) => (
                vec![
                    (refutation.why.headline.clone(), look.bad()),
                    (refutation.why.text.clone(), look.text()),
                ],
                Some("Try again"),
                refutation.playback.moves_told(),
            ),
            Stage::Solved(played, why) => (
                vec![
                    (format!("Yes, {}!", played.square), look.good()),
                    (in_plain_words(why, scene), look.text()),
                ],
                Some(frame.afterwards),
                frame.news.clone(),
            ),
        };
        let footnotes =
            vec![(footnote, if self.shows_result() { look.text() } else { look.dim() })];
        Sheet {
            position: board.position,
            title: &frame.title,
            paragraphs,
            button,
            message: &self.message,
            footnotes,
        }
        .draw(&places, canvas);
    }
}

impl Quiz {
    /// What questions about the board go by.
    pub fn game(&self) -> Game {
        let game = Game::from_position(self.attempt.exercise().position);
        if let Stage::Solved(played, _) = self.stage {
            game.followed_by([played.square])
        } else {
            game
        }
    }

    pub fn narrate(&self, frame: &Frame<'_>, scene: Scene<'_>) -> Narration {
        const HINT: Phrase =
            phrase(&["hint"], actions::HINT, "a nudge, and the second time the answer");
        let exercise @ Exercise { position, question, .. } = self.attempt.exercise();
        let mover = format!("{} to", position.turn());
        let turn = if question.contains(&mover) { String::new() } else { format!("{mover} move.") };
        let task =
            format!("{}. {} {turn}\n{question}", frame.title, questions::introduction(position));
        let (said, cue) = match (&self.stage, self.attempt.hints(), exercise.best()) {
            (Stage::Judging(..), ..) => (String::new(), String::new()),
            (Stage::Asking, Hints::Nudge, _) => {
                (exercise.hint.clone(), "Type hint again for the answer.".to_owned())
            }
            (Stage::Asking, Hints::Answer, Some(best)) => (format!("Play {best}."), String::new()),
            (Stage::Asking, ..) => {
                (String::new(), "Type a square, or moves, board or hint.".to_owned())
            }
            (Stage::Refuted(refutation), ..) => {
                (refutation.why.in_words(), "Try another square.".to_owned())
            }
            (Stage::Solved(played, why), ..) => (
                format!("Yes, {}! {}\n{}", played.square, in_plain_words(why, scene), frame.news),
                format!("Press Enter for: {}.", frame.afterwards),
            ),
        };
        let own = match self.stage {
            Stage::Solved(..) => [slides::NEXT, WHY].to_vec(),
            _ => [questions::MOVE, HINT, WHY].to_vec(),
        };
        Narration {
            remarks: vec![task, said],
            message: self.message.clone(),
            cue,
            phrases: [&own[..], &questions::QUESTIONS].concat(),
            is_busy: matches!(self.stage, Stage::Judging(..)),
            ..Narration::default()
        }
    }
}

/// A lesson explains its own words, and the coach's reasons may have new ones.
fn in_plain_words(Explanation { text, reasons, .. }: &Explanation, scene: Scene<'_>) -> String {
    if reasons.is_empty() { text.clone() } else { words::vocabulary(scene).explain(text) }
}

/// What a screen says around its exercise.
pub struct Frame<'a> {
    pub title: String,
    /// The button that follows a right answer.
    pub afterwards: &'a str,
    /// Said below the board after a right answer.
    pub news: String,
}
