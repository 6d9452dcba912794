//! The screen of an endgame puzzle.

use std::time::{Duration, Instant};

use itertools::join;
use ratatui::layout::Rect;

use super::analysis::AnalysisBoard;
use super::board::{self, Board, Rotation};
use super::coach::Coach;
use super::cursor::{self, Cursor};
use super::learn::{self, WHY};
use super::learn::{ReasonScreen, WATCH};
use super::panels::{self, Card};
use super::places::{Places, Words};
use super::questions;
use super::words;
use crate::games::othello::coaching::grade::{Grade, Solvers};
use crate::games::othello::coaching::puzzle::Problem;
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::progress::Step;
use crate::games::othello::learning::progress_file;
use crate::games::othello::learning::puzzle::{Parameters, Progress, Puzzle, PuzzleKind};
use crate::games::othello::naming::Called;
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::settings::OthelloSettings;
use crate::games::othello::{actions, chance_words};
use crate::rules::othello::Square;
use crate::rules::othello::{ByColor, Color, Game, Position, Squares};
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::support::text::listed;
use crate::support::text::{capitalised, counted};
use crate::tui::canvas::{Canvas, below, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::ending::{Ending, Mood};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::timing::Animation;

/// How long the solver's move stays in view before the reply.
const BEFORE_THE_DEFENCE: Duration = Duration::from_millis(550);

pub struct PuzzleScreen {
    parameters: Parameters,
    making: Option<Job<Problem>>,
    /// Who would find its first move, once it is made.
    solvers: Option<Solvers>,
    /// An empty board while the puzzle is being made.
    puzzle: Puzzle,
    /// The engine plays out the move just made, perfectly for both sides.
    checking: Option<Job<Game>>,
    holds_until: Option<Instant>,
    cursor: Cursor,
    message: Message,
    flip: Option<Animation>,
    /// Whether this move has had its first hint.
    is_nudged: bool,
    nudge: Option<Job<&'static str>>,
    hint: Option<Coach>,
}

impl PuzzleScreen {
    pub fn new(kind: PuzzleKind, cx: &mut Context<'_>) -> Self {
        let parameters = Parameters::new(kind, cx.host);
        Self {
            parameters,
            making: Some(parameters.generate(&cx.session.tools::<OthelloPlay>().analyst)),
            puzzle: Puzzle::new(Position::from_fn(Color::Black, |_| None)),
            solvers: None,
            checking: None,
            holds_until: None,
            cursor: Cursor::in_the_centre(),
            message: Message::news("Making a puzzle…"),
            flip: None,
            is_nudged: false,
            nudge: None,
            hint: None,
        }
    }

    fn awaits_a_move(&self) -> bool {
        self.making.is_none() && *self.puzzle.progress() == Progress::Solving
    }

    /// The card of a solved or failed puzzle, and its one button.
    fn ending(&self) -> Option<(Ending, Buttons<&'static str>)> {
        let solver = self.puzzle.solver();
        let (mood, verdict, end, detail, button): (_, _, _, _, &[_]) = match self.puzzle.progress()
        {
            Progress::Solving | Progress::AwaitingDefence => return None,
            Progress::Refuted { line, .. } => {
                let detail = "That would be the score after best play.";
                (Mood::Lost, "That move does not win", line.position(), detail, &["Try again"])
            }
            Progress::Solved if self.puzzle.is_revealed() => {
                let (end, detail) = (self.puzzle.game().position(), "It does not count as solved.");
                (Mood::Lost, "The answer was shown", end, detail, &["Next puzzle"])
            }
            Progress::Solved => {
                let detail = if self.puzzle.is_assisted() {
                    "It took a hint or a second try."
                } else {
                    "Right at the first try, with no hint."
                };
                (
                    Mood::Won,
                    "Puzzle solved!",
                    self.puzzle.game().position(),
                    detail,
                    &["Next puzzle"],
                )
            }
        };
        let figure = format!("{}-{}", end.count(solver), end.count(!solver));
        let ending =
            Ending { mood, verdict: verdict.to_owned(), figure, detail: detail.to_owned() };
        Some((ending, Buttons::new(button)))
    }

    fn ask_for_a_move(&mut self, message: String, cx: &Context<'_>) {
        self.cursor.release();
        if OthelloSettings::of(&cx.host.config.settings).legal_moves {
            self.cursor.begin_turn(self.puzzle.game());
        }
        self.message = Message::news(message);
    }

    fn try_move(&mut self, cx: &mut Context<'_>) {
        if let Err(why) = self.puzzle.place(self.cursor.square()) {
            self.message = words::refusal(why);
            return;
        }
        self.hint = None;
        self.nudge = None;
        self.message = Message::default();
        self.flip = Some(cx.animation(board::FLIP));
        let position = self.puzzle.game().position();
        if position.is_over() {
            // There is no reply to wait for, so leaving at once cannot lose the result.
            self.answer(Game::from_position(position), cx);
        } else {
            self.holds_until = Some(cx.host.after(BEFORE_THE_DEFENCE));
            let Engines { analyst, .. } = cx.session.tools::<OthelloPlay>();
            self.checking = Some(self.puzzle.find_defence(analyst));
        }
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_>) {
        match cursor::typed_square(text) {
            Ok(square) => {
                if matches!(self.puzzle.progress(), Progress::Refuted { .. }) {
                    self.puzzle.retry();
                }
                self.cursor = Cursor::at(square);
                self.try_move(cx);
            }
            Err(why) => self.message = Message::complaint(why),
        }
    }

    fn collect_defence(&mut self, cx: &mut Context<'_>) {
        if self.holds_until.is_none()
            && let Some(line) = finished(&mut self.checking)
        {
            self.answer(line, cx);
        }
    }

    /// Plays the defence's replies, and says what the move was worth.
    fn answer(&mut self, line: Game, cx: &mut Context<'_>) {
        let made = self.puzzle.game().moves().len();
        let end = words::standing(&line.position());
        self.puzzle.defend(line);
        if let Some(result) = self.puzzle.result(self.parameters) {
            cx.host.record(&result);
        }
        if let (Progress::Solved, Some(day)) = (self.puzzle.progress(), self.parameters.day) {
            progress_file::note(Step::DailyPuzzle(day), cx.host);
        }
        let game = self.puzzle.game();
        if game.moves().len() > made {
            self.flip = Some(cx.animation(board::FLIP));
        }
        match self.puzzle.progress() {
            Progress::Refuted { index, line } => {
                let wrong = game.moves()[*index].square;
                let moves = join(line.moves().iter().map(|played| played.square), " ");
                let refutation = if moves.is_empty() {
                    moves
                } else {
                    format!(" After it, best play is {moves}.")
                };
                self.message =
                    Message::complaint(format_args!("{wrong} does not win.{refutation} {end}"));
            }
            Progress::Solved if self.puzzle.is_revealed() => {
                self.message = Message::news(format!("{end}."));
            }
            Progress::Solved => {
                self.message = Message::news(format!("Solved! {end}."));

                cx.celebrate();
            }
            Progress::Solving | Progress::AwaitingDefence => {
                let praise = if made == 1 {
                    "That is the move! Now finish the game."
                } else {
                    "Still winning."
                };
                let pass = words::pass_notice(&Called::colors(), game).unwrap_or_default();
                self.is_nudged = false;
                self.ask_for_a_move(format!("{praise} {pass}"), cx);
            }
        }
    }

    fn task(&self) -> String {
        format!(
            "{} is to win, with {} left. The defence makes no mistakes.",
            self.puzzle.solver(),
            counted(self.puzzle.game().position().empties().into(), "empty square")
        )
    }

    fn draw_side(&self, mut rest: Rect, canvas: &mut Canvas<'_>) {
        let game = self.puzzle.game();
        if let Some((ending, button)) = self.ending() {
            let card = top(rest, (rest.height / 2).max(13));
            ending.draw(&button, card, canvas);
            rest = below(rest, card.height + 1);
        } else if self.making.is_none() {
            let inside = canvas.section(rest, "The task");
            rest = below(canvas.paragraph(inside, &self.task(), canvas.look.text()), 1);
        }
        let rest = panels::draw_mobility(game, &Called::colors(), rest, canvas);
        panels::draw_moves(game, game.moves().len(), rest, canvas);
    }

    /// For a narrow window. Returns the rows that are left for messages.
    fn draw_ending_below(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let Some((ending, button)) = self.ending() else { return area };
        let card = top(area, ending.compact_height(&button, area.width));
        ending.draw_compact(&button, card, canvas);
        below(area, card.height + 1)
    }

    fn bindings(&self) -> Vec<Binding> {
        let analyse = bind(&[actions::REVIEW], "analyse", "Open it on the analysis board");
        match self.puzzle.progress() {
            Progress::Solving if self.making.is_none() => vec![
                cursor::STEP,
                cursor::NEXT,
                bind(&[Action::Confirm], "play", "Play on the square under the cursor"),
                bind(&[actions::HINT], "hint", "Give a nudge, and the second time the answer"),
                analyse,
                cursor::PREVIOUS,
                bind(&[Action::Type], "", "Type a move"),
            ],
            Progress::Solving | Progress::AwaitingDefence => Vec::new(),
            Progress::Refuted { .. } => vec![
                bind(&[Action::Confirm], "try again", "Take the move back"),
                bind(&[actions::UNDO], "", "The same"),
                analyse,
            ],
            Progress::Solved => {
                vec![bind(&[Action::Confirm], "next puzzle", "Start another puzzle"), analyse]
            }
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        if self.hint.is_some() {
            self.message = Message::default();
        }

        match (self.puzzle.progress(), action) {
            (_, actions::REVIEW) => {
                self.puzzle.reveal();
                return Flow::open(AnalysisBoard::new(self.puzzle.game().clone().into(), cx.host));
            }
            (Progress::Solved, _) => {
                *self = Self::new(PuzzleKind::Random(self.parameters.difficulty), cx);
            }
            (Progress::Refuted { .. }, _) => {
                self.puzzle.retry();
                self.ask_for_a_move("Try another move.".to_owned(), cx);
            }
            (_, Action::Confirm) if self.cursor.is_too_soon(cx.personal.is_key_repeated) => {
                return Flow::Notice(words::too_soon(self.cursor.square()));
            }
            (_, Action::Confirm) => self.try_move(cx),
            (_, Action::Type) => return Flow::prompt("Move", ""),
            (_, actions::HINT) if !self.is_nudged => {
                self.is_nudged = true;
                self.nudge = Some(self.puzzle.nudge(&cx.session.tools::<OthelloPlay>().analyst));
            }
            (_, actions::HINT) => {
                self.puzzle.reveal();
                self.nudge = None;
                self.message = Message::default();
                let position = self.puzzle.game().position();
                let Engines { analyst, effort, .. } = cx.session.tools::<OthelloPlay>();
                self.hint = Some(Coach::new(position, analyst, effort.hint));
                self.cursor.await_hint();
            }
            _ => self.cursor.steer(action, self.puzzle.game().position().legal_moves()),
        }
        Flow::Stay
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        self.holds_until.take_if(|until| cx.now() >= *until);
        if let Some(hint) = &mut self.hint {
            hint.tick();
            self.cursor.follow_hint(hint.best());
        }
        if let Some(nudge) = finished(&mut self.nudge) {
            self.message = Message::news(format!("{nudge} The next hint is the answer."));
        }
        if let Some(Problem { position, solvers }) = finished(&mut self.making) {
            self.solvers = Some(solvers);
            self.puzzle = Puzzle::new(position);
            self.ask_for_a_move(
                format!(
                    "{} to play and win. Only one move does. {}",
                    position.turn(),
                    chance_words::solvers(solvers)
                ),
                cx,
            );
        }
        self.collect_defence(cx);
        self.cursor.note_drawn();
    }
}

impl Narrator for PuzzleScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let is_hinting =
            self.nudge.is_some() || self.hint.as_ref().is_some_and(|hint| !hint.is_finished());
        if self.making.is_some() || self.checking.is_some() || is_hinting {
            return Narration::busy();
        }
        let game = self.puzzle.game();
        let called = |color: Color| {
            if color == self.puzzle.solver() {
                Called::You
            } else {
                Called::Named(color.to_string())
            }
        };
        let moves = game
            .moves()
            .iter()
            .map(|&played| questions::plays(&called(played.before.turn()), played));
        let empties =
            (0..64).map(Square::from_index).filter(|&square| game.start().disc(square).is_none());
        let start = format!("{} Empty: {}.", questions::count(&game.start()), listed(empties));
        let hint = self
            .hint
            .as_ref()
            .map(|coach| coach.hint(&Called::colors(), words::vocabulary(scene)).in_words());
        let (cue, onward) = match self.puzzle.progress() {
            Progress::Solved => ("Press Enter for another puzzle.", Some(learn::NEXT)),
            Progress::Refuted { .. } => {
                ("Press Enter to take it back, or try another square.", Some(learn::NEXT))
            }
            Progress::Solving | Progress::AwaitingDefence => ("Your move.", None),
        };
        let own = [
            questions::MOVE,
            phrase(&["hint"], actions::HINT, "a nudge, and the second time the answer"),
            WHY,
        ];
        Narration {
            remarks: [start].into_iter().chain(moves).chain(hint).collect(),
            message: self.message.clone(),
            cue: cue.to_owned(),
            phrases: onward.into_iter().chain(own).chain(questions::QUESTIONS).collect(),
            ..Narration::default()
        }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Option<Flow> {
        questions::hear(self, &self.puzzle.game().clone(), line, cx)
    }
}

impl Screen for PuzzleScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let kind = match self.parameters.day {
            Some(day) => format!("Puzzle of the day, {day}"),
            None => capitalised(&self.parameters.difficulty.to_string()),
        };
        let grade = self.solvers.map(|solvers| {
            format!(" · Grade {} of {}", solvers.grade().number(), Grade::HARDEST.number())
        });
        Heading::new("Othello puzzle", kind + &grade.unwrap_or_default())
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let shows_moves = OthelloSettings::of(&scene.config.settings).legal_moves;
        let shows_result =
            matches!(self.puzzle.progress(), Progress::Refuted { .. } | Progress::Solved);
        let mut bindings = self.bindings();
        if self.hint.as_ref().is_some_and(|hint| !hint.reasons().is_empty()) {
            bindings.insert(0, WATCH);
        }
        Controls { shows_result, ..Controls::of_game(KIND, cursor::allowed(bindings, shows_moves)) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(actions::WATCH) => {
                let reasons = self.hint.as_ref().map_or(&[][..], Coach::reasons);
                return ReasonScreen::open(reasons, Rotation::default(), cx);
            }
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => self.cursor.point(item),
            Event::Typed(text) => self.submit(text, cx),
            Event::Tick => self.tick(cx),
            Event::Hurry => {
                self.holds_until = None;
                self.collect_defence(cx);
                self.flip = None;
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now)).or(self.holds_until)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let game = self.puzzle.game();
        let position = game.position();
        let is_brief = self.ending().is_none()
            && self.hint.is_none()
            && self.message.height(area.width.saturating_sub(2)) <= 3;
        let places = Places::within(area, if is_brief { Words::Few } else { Words::Many }, canvas);
        let settings = OthelloSettings::of(&scene.config.settings);
        let cursor = self.awaits_a_move().then_some(self.cursor.square());
        let previews = settings.previews_flips() && cursor.is_some();
        let hint =
            self.hint.as_ref().map(|coach| coach.hint(&Called::colors(), words::vocabulary(scene)));
        let board = Board {
            position,
            last: game.moves().last().copied(),
            flip: self.flip,
            cursor,
            dots: if settings.legal_moves && cursor.is_some() {
                position.legal_moves()
            } else {
                Squares::default()
            },
            preview: if previews { self.cursor.preview(game) } else { Squares::default() },
            labels: self.hint.as_ref().map(|hint| hint.labels(false)).unwrap_or_default(),
            line: self
                .hint
                .as_ref()
                .and_then(|hint| hint.line_of(hint.best()?))
                .unwrap_or_default(),
            lit: hint.as_ref().map(|hint| hint.lit).unwrap_or_default(),
            ..Board::default()
        };
        board.draw(places.board, canvas);
        let cards = ByColor::from_fn(|color| {
            let name = if color == self.puzzle.solver() {
                OthelloSettings::people(scene.setup).name(0)
            } else if canvas.is_narrow() {
                "Defence".into()
            } else {
                "Perfect defence".into()
            };
            Card { name: name.to_string(), note: color.to_string(), clock: None }
        });
        let turn = (!position.is_over()).then(|| position.turn());
        let messages = if let Some(scores) = places.scores {
            panels::draw_scores(&position, &cards, turn, scores, canvas);
            self.draw_ending_below(places.messages, canvas)
        } else {
            self.draw_side(
                panels::draw_cards(&position, &cards, turn, places.side, canvas),
                canvas,
            );
            places.messages
        };
        match hint {
            Some(hint) if self.message.is_empty() => {
                hint.draw(messages, canvas.look.good(), canvas)
            }
            _ => self.message.draw(messages, canvas),
        };
    }
}
