//! A game of Othello in play.

use std::time::Instant;

use rand::Rng;
use ratatui::layout::Rect;

use super::coach::Coach;
use super::exchange::{self, Loading};
use super::panels;
use crate::ai::othello::openings;
use crate::rules::othello::{Color, Square, Squares};
use crate::store::keys::Action;
use crate::store::results::GameResult;
use crate::store::saves::{GameKind, OthelloPlay, Save};
use crate::store::settings::Seat;
use crate::ui::canvas::{Canvas, below};
use crate::ui::context::Context;
use crate::ui::jobs::{Job, finished};
use crate::ui::route::{GameList, Route};
use crate::ui::screen::{ARROWS, Binding, Flow, LEFT_RIGHT, Screen, bind};
use crate::ui::widgets::board::{self, Board, Places};
use crate::ui::widgets::message::Message;
use crate::ui::widgets::timing::Animation;
use crate::ui::widgets::{buttons, export};

const BUTTONS: [&str; 3] = ["Rematch", "Review", "Menu"];
/// The buttons' items come after the squares'.
const FIRST_BUTTON: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Help {
    None,
    /// The best move, until the position changes.
    Hint,
    Values,
}

pub struct OthelloScreen {
    play: OthelloPlay,
    cursor: Square,
    message: Message,
    /// The chosen button, once the game has ended.
    ending: Option<usize>,
    flip: Option<Animation>,
    /// The computer holds its move until then, so that the last one can be seen.
    pause_until: Option<Instant>,
    thinking: Option<Job<Option<Square>>>,
    help: Help,
    coach: Option<Coach>,
    loading: Option<Loading>,
}

impl OthelloScreen {
    pub fn new(play: OthelloPlay, cx: &mut Context) -> Self {
        let mut screen = Self {
            cursor: play
                .game()
                .position()
                .legal_moves()
                .iter()
                .next()
                .unwrap_or(Square::from_index(0)),
            play,
            message: Message::default(),
            ending: None,
            flip: None,
            pause_until: None,
            thinking: None,
            help: if cx.config.settings.othello.coach { Help::Values } else { Help::None },
            coach: None,
            loading: None,
        };
        screen.after_change(cx);
        screen
    }

    fn awaits(&self, seat: Seat) -> bool {
        self.ending.is_none() && self.play.seat(self.play.game().position().turn()) == seat
    }

    fn place(&mut self, square: Square, cx: &mut Context) {
        let mover = self.play.game().position().turn();
        if let Err(why) = self.play.play(square) {
            self.message = panels::refusal(why);
            return;
        }
        // A person who had to pass should still read so after the computer has moved again.
        let had_passed =
            self.play.game().truncated(self.play.game().moves().len() - 1).passed() == Some(!mover);
        self.after_change(cx);
        if had_passed
            && self.message.is_empty()
            && self.ending.is_none()
            && self.play.seat(mover) == Seat::Computer
        {
            self.message = Message::news(format!(
                "{} has no available moves, so the turn passes: {mover} played again, at {square}.",
                !mover
            ));
        }
        self.flip = Some(cx.animation(260));
        let pause = if self.play.game().passed().is_some() { 1400 } else { 550 };
        self.pause_until = Some(cx.animation(pause).end);
    }

    /// Saves the game, or ends it if it is over.
    fn after_change(&mut self, cx: &mut Context) {
        (self.thinking, self.flip, self.ending) = (None, None, None);
        self.message = panels::pass_notice(self.play.game()).map(Message::news).unwrap_or_default();
        if self.help == Help::Hint {
            self.help = Help::None;
        }
        if self.play.game().position().is_over() {
            self.end(cx);
        } else if !self.play.is_untouched() {
            cx.save(Save::Othello(self.play.clone()));
        }
    }

    fn end(&mut self, cx: &mut Context) {
        let position = self.play.game().position();
        (self.ending, self.thinking) = (Some(0), None);
        let early = if position.is_over() { "" } else { "The game was ended early. " };
        self.message = Message::news(format!("{early}{}.", panels::standing(&position)));
        if position.is_over()
            && position.leader().is_some_and(|winner| self.play.seat(winner) == Seat::Human)
        {
            cx.celebrate();
        }
        if !self.play.game().moves().is_empty() {
            cx.record(GameResult::Othello(self.play.clone()));
        }
        cx.discard(GameKind::Othello);
    }

    fn run_computer(&mut self, cx: &mut Context) {
        if !self.awaits(Seat::Computer) {
            self.pause_until = None;
            return;
        }
        if self.thinking.is_none() {
            let (position, level, seed) =
                (self.play.game().position(), self.play.level, self.play.seed);
            self.thinking =
                Some(cx.think(move |engine, cancel| {
                    engine.choose(&position, level, seed.into(), cancel)
                }));
        }
        self.pause_until.take_if(|until| cx.now >= *until);
        if self.pause_until.is_none()
            && let Some(Some(square)) = finished(&mut self.thinking)
        {
            self.place(square, cx);
        }
    }

    fn run_coach(&mut self, cx: &mut Context) {
        let position = self.play.game().position();
        let is_wanted = self.help != Help::None && self.awaits(Seat::Human);
        self.coach.take_if(|coach| !is_wanted || !coach.is_about(&position));
        if is_wanted {
            self.coach.get_or_insert_with(|| Coach::new(position, cx)).tick();
            if !std::mem::replace(&mut self.play.assisted, true) && !self.play.is_untouched() {
                cx.save(Save::Othello(self.play.clone()));
            }
        }
    }

    /// An unfinished game is played on, by the person, from where it stops; others are reviewed.
    fn open_loaded(&self, list: GameList, cx: &mut Context) -> Flow {
        match Route::from(list) {
            Route::Review(record) if !record.game().position().is_over() => {
                let mut seats = Color::BOTH.map(|color| self.play.seat(color));
                if self.play.seat(record.game().position().turn()) == Seat::Computer {
                    seats.reverse();
                }
                let seed = cx.rng.next_u32();
                let play = OthelloPlay::new(
                    record.game().clone(),
                    seats,
                    self.play.level,
                    &cx.config.settings.players,
                    seed,
                );
                Flow::NewGame(Route::Play(Save::Othello(play)))
            }
            route => Flow::Open(route),
        }
    }

    fn play_for_person(&mut self, square: Square, cx: &mut Context) {
        if self.awaits(Seat::Human) {
            self.place(square, cx);
        } else if self.ending.is_none() {
            self.message = Message::complaint("it is the computer's turn");
        }
    }

    fn prompt(&self, canvas: &Canvas<'_>) -> String {
        let turn = self.play.game().position().turn();
        match &self.coach {
            Some(coach) => coach.advice(),
            None if self.ending.is_some() => format!(
                "Press {} to see where the game was won and lost.",
                canvas.key(Action::Review)
            ),
            None if self.awaits(Seat::Computer) => format!("{turn} is thinking…"),
            None if self.play.game().moves().len() < 2 => {
                format!(
                    "{turn} to move. Flank a line of {} discs to flip it: go to a dot and press {}.",
                    !turn,
                    canvas.key(Action::Confirm)
                )
            }
            None => format!("{turn} to move."),
        }
    }
}

impl Screen for OthelloScreen {
    fn heading(&self) -> (String, String) {
        let has_computer = Color::BOTH.iter().any(|&color| self.play.seat(color) == Seat::Computer);
        let level = has_computer.then(|| format!("Level {}", self.play.level));
        let opening = openings::name(self.play.game()).map(|name| format!("{name} opening"));
        ("Othello".to_owned(), crate::text::joined(level.into_iter().chain(opening), " · "))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self) -> Vec<Binding> {
        let undo = bind(&[Action::Undo], "undo", "Go back to your last decision");
        let mut bindings = if self.ending.is_some() {
            vec![
                bind(LEFT_RIGHT, "choose", "Choose what to do next"),
                bind(&[Action::Confirm], "go", "Do it; a rematch swaps the colours"),
                bind(&[Action::Review], "review", "Review the game"),
                undo,
            ]
        } else {
            vec![
                bind(ARROWS, "move", "Move the cursor"),
                bind(&[Action::Confirm], "play", "Play on the square under the cursor"),
                undo,
                bind(&[Action::Hint], "hint", "Show the best move"),
                bind(&[Action::Coach], "coach", "Show or hide the value of every move"),
                bind(&[Action::Redo], "", "Redo what was undone"),
                bind(&[Action::Finish], "", "End the game early"),
            ]
        };
        bindings.extend([
            bind(&[Action::Type], "type", "Type or paste a move, a game, a position or a file"),
            exchange::COPY,
            exchange::SAVE,
        ]);
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (action, self.ending) {
            (Action::Confirm, Some(0)) => {
                return Flow::NewGame(Route::Play(Save::Othello(
                    self.play.rematch(cx.rng.next_u32()),
                )));
            }
            (Action::Confirm, Some(1)) | (Action::Review, _) => {
                return Flow::Open(Route::Review(self.play.record()));
            }
            (Action::Confirm, Some(_)) => return Flow::Back,
            (Action::Confirm, None) => self.play_for_person(self.cursor, cx),
            (Action::Undo, _) if self.play.undo() => self.after_change(cx),
            (Action::Redo, _) if self.play.redo() => self.after_change(cx),
            (Action::Undo | Action::Redo, _) => {
                self.message = Message::complaint(format_args!("there is nothing to {action}"));
            }
            (Action::Hint, _) if self.help == Help::None => self.help = Help::Hint,
            (Action::Hint, _) => {}
            (Action::Coach, _) => {
                self.help = if self.help == Help::Values { Help::None } else { Help::Values }
            }
            (Action::Finish, _) => {
                return Flow::Ask(format!(
                    "{}. End the game here?",
                    panels::standing(&self.play.game().position())
                ));
            }
            (Action::Type, _) => return Flow::prompt(action, "Move, game, position or file", ""),
            (Action::Copy, _) => self.message = exchange::copy(&self.play.record(), cx),
            (Action::Save, _) => return export::ask_name("othello", "pgn", cx),
            (_, Some(chosen)) => self.ending = Some(buttons::moved(chosen, BUTTONS.len(), action)),
            (_, None) => self.cursor = board::moved(self.cursor, action),
        }
        Flow::Stay
    }

    fn agree(&mut self, cx: &mut Context) -> Flow {
        self.end(cx);
        Flow::Stay
    }

    fn submit(&mut self, purpose: Action, text: &str, cx: &mut Context) -> Flow {
        if purpose == Action::Save {
            self.message = exchange::save(&self.play.record(), text);
        } else if let Ok(square) = text.trim().parse() {
            self.cursor = square;
            self.skip(cx);
            self.play_for_person(square, cx);
        } else if !text.trim().is_empty() {
            self.loading = Some(exchange::load(text, cx));
        }
        Flow::Stay
    }

    fn point(&mut self, item: usize) {
        match (item.checked_sub(FIRST_BUTTON), &mut self.ending) {
            (Some(button), Some(chosen)) => *chosen = button,
            (None, _) => self.cursor = Square::from_index(item as u32),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        self.flip.take_if(|flip| flip.is_over(cx.now));
        match finished(&mut self.loading) {
            Some(Ok(list)) => return self.open_loaded(list, cx),
            Some(Err(complaint)) => self.message = complaint,
            None => {}
        }
        // The coach lets go of the engine before the computer needs it.
        self.run_coach(cx);
        self.run_computer(cx);
        self.run_coach(cx);
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip
            .map(|flip| flip.next_frame(now))
            .or(self.pause_until.filter(|_| self.awaits(Seat::Computer)))
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        let was_in_play = self.ending.is_none();
        self.pause_until = None;
        self.run_computer(cx);
        self.flip = None;
        was_in_play == self.ending.is_none()
    }

    fn pause(&mut self) {
        (self.thinking, self.coach) = (None, None);
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (game, places) = (self.play.game(), Places::within(area));
        let (position, aids) = (game.position(), &canvas.cx.config.settings.othello);
        let shown = |is_on: bool, squares: Squares| {
            if is_on && self.awaits(Seat::Human) { squares } else { Squares::default() }
        };
        let board = Board {
            position,
            last: game.moves().last().copied(),
            flip: self.flip,
            cursor: self.ending.is_none().then_some(self.cursor),
            dots: shown(aids.legal_moves, position.legal_moves()),
            preview: shown(aids.flip_preview, position.flips(self.cursor)),
            labels: self
                .coach
                .as_ref()
                .map(|coach| coach.labels(self.help == Help::Values))
                .unwrap_or_default(),
        };
        board.draw(places.board, canvas);

        let mut side = panels::draw_score(
            &position,
            Color::BOTH.map(|color| self.play.name(color).to_string()),
            places.side,
            canvas,
        );
        if let Some(chosen) = self.ending {
            let inside = canvas.panel(Rect { height: 5, ..side }, "Game over");
            canvas.centered(inside, &panels::standing(&position), canvas.look.accent());
            buttons::draw(&BUTTONS, chosen, FIRST_BUTTON, below(inside, 2), canvas);
            side = below(side, 5);
        }
        panels::draw_moves(game, side, canvas);
        let rest = self.message.draw(places.messages, canvas);
        canvas.paragraph(
            rest,
            &self.prompt(canvas),
            if self.coach.is_some() { canvas.look.good() } else { canvas.look.dim() },
        );
    }
}
