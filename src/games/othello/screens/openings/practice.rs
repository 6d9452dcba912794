//! Playing lines from memory: a named opening, or a repertoire.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::ai::othello::{book, openings};
use crate::games::othello::learning::opening_practice::last_move_by;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board::{self, Board};
use crate::games::othello::screens::cursor::{self, Cursor};
use crate::games::othello::screens::explorer::Table;
use crate::games::othello::screens::panels::{self, Card};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words;
use crate::games::othello::settings::OthelloSettings;
use crate::games::othello::{actions, new_game};
use crate::rules::othello::{ByColor, Color, Game, Move, Square, Squares};
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::toml_text::named_choices;
use crate::tui::canvas::{Canvas, below, bottom, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::timing::Animation;

const BEFORE_A_REPLY: Duration = Duration::from_millis(650);

named_choices! {
    enum Afterwards { Again = "Again", PlayOn = "Play on", Analyse = "Analyse" }
}

pub struct OpeningScreen {
    practice: Box<dyn Lines>,
    cursor: Cursor,
    /// Whether the dots and the cursor may tell which moves are legal.
    shows_moves: bool,
    flip: Option<Animation>,
    reply_at: Option<Instant>,
    buttons: Buttons<Afterwards>,
    message: Message,
}

/// What is being practised.
pub trait Lines {
    fn title(&self) -> String;

    /// Whose replies they are.
    fn opponent(&self) -> Option<&str> {
        None
    }

    fn game(&self) -> &Game;

    fn color(&self) -> Color;

    fn is_over(&self) -> bool;

    /// What to say of the move, or why it is refused.
    fn play(&mut self, square: Square, host: &mut Host) -> Result<Message, Message>;

    /// Plays the other side's move, if it has the turn.
    fn reply(&mut self) -> Option<Square>;

    /// A move, and the words that go before it.
    fn hint(&mut self, host: &mut Host) -> Option<(&'static str, Square)>;

    /// Takes back the player's last move.
    fn undo(&mut self);

    fn again(&self, host: &mut Host) -> Box<dyn Lines>;

    fn analyse(&self, host: &mut Host) -> Flow;

    /// What to do now, or how it went.
    fn task(&self, canvas: &Canvas<'_>) -> String;

    fn awaits_the_player(&self) -> bool {
        !self.is_over() && self.game().position().turn() == self.color()
    }
}

impl OpeningScreen {
    pub fn new(practice: Box<dyn Lines>, host: &Host) -> Self {
        let shows_moves = OthelloSettings::of(&host.config.settings).legal_moves;
        Self {
            cursor: if shows_moves {
                Cursor::on_first_move(&practice.game().position())
            } else {
                Cursor::in_the_centre()
            },
            shows_moves,
            practice,
            flip: None,
            reply_at: None,
            buttons: Buttons::new(Afterwards::ALL),
            message: Message::default(),
        }
    }

    fn play(&mut self, square: Square, cx: &mut Context<'_>) {
        self.message = match self.practice.play(square, cx.host) {
            Ok(verdict) => {
                self.cursor.release();
                self.offer_a_move();
                self.flip = Some(cx.animation(board::FLIP));
                verdict
            }
            Err(refusal) => refusal,
        };
    }

    fn reply(&mut self) -> Option<Square> {
        self.reply_at = None;
        let reply = self.practice.reply()?;
        self.offer_a_move();
        Some(reply)
    }

    fn offer_a_move(&mut self) {
        if self.shows_moves && self.practice.awaits_the_player() {
            self.cursor.begin_turn(self.practice.game());
        }
    }

    fn go_on(&mut self, host: &mut Host) -> Flow {
        let (color, game) = (self.practice.color(), self.practice.game().clone());
        match self.buttons.chosen() {
            Afterwards::Again => {
                *self = Self::new(self.practice.again(host), host);
                Flow::Stay
            }
            Afterwards::PlayOn => {
                let bot = OthelloSettings::of(&host.setup).bot();
                Flow::new_game(new_game::as_study(game, color, &bot, host))
            }
            Afterwards::Analyse => self.practice.analyse(host),
        }
    }

    /// Returns the rows that are left for messages.
    fn draw_around(&self, places: &Places, canvas: &mut Canvas<'_>) -> Rect {
        const MOVES_HEIGHT: u16 = 6;
        let game = self.practice.game();
        let others = if canvas.is_narrow() { "The book" } else { "Tournament players" };
        let others = self.practice.opponent().unwrap_or(others);
        let cards = ByColor::from_fn(|color| Card {
            name: if color == self.practice.color() { "You" } else { others }.to_owned(),
            note: color.to_string(),
            clock: None,
        });
        let turn = (!self.practice.is_over()).then(|| game.position().turn());
        if let Some(scores) = places.scores {
            panels::draw_scores(&game.position(), &cards, turn, scores, canvas);
            if self.practice.is_over() {
                self.buttons.draw(bottom(places.messages, 2), canvas);
            }
            return top(places.messages, places.messages.height.saturating_sub(2));
        }
        let rest =
            below(panels::draw_slim_cards(&game.position(), &cards, turn, places.side, canvas), 1);
        panels::draw_moves(game, game.moves().len(), top(rest, MOVES_HEIGHT), canvas);

        let mut rest = below(rest, MOVES_HEIGHT);
        if self.practice.is_over() {
            self.buttons.draw(bottom(rest, 1), canvas);
            rest = top(rest, rest.height.saturating_sub(2));
        }
        if let Some(Move { before, square }) = last_move_by(self.practice.color(), game)
            && let Some(entry) = book::entry(&before)
        {
            let inside = canvas.section(rest, "What others played for your last move");
            Table {
                position: before,
                moves: &entry.moves,
                values: None,
                chosen: square,
                is_live: false,
            }
            .draw(inside, canvas);
        }
        places.messages
    }

    fn bindings(&self) -> Vec<Binding> {
        let undo = bind(&[actions::UNDO], "undo", "Take back your last move");
        if self.practice.is_over() {
            return vec![
                bind(LEFT_RIGHT, "choose", "Choose what to do next"),
                bind(&[Action::Confirm], "go", "Do it"),
                undo,
            ];
        }
        vec![
            cursor::STEP,
            cursor::NEXT,
            bind(&[Action::Confirm], "play", "Play on the square under the cursor"),
            bind(&[actions::HINT], "hint", "Show the move to play"),
            undo,
            cursor::PREVIOUS,
            bind(&[Action::Type], "type", "Type a move"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        match action {
            actions::UNDO => {
                self.practice.undo();
                self.cursor.release();
                self.offer_a_move();
                self.message = Message::default();
            }
            Action::Confirm if self.practice.is_over() => return self.go_on(cx.host),
            _ if self.practice.is_over() => self.buttons.step(action),
            Action::Confirm if self.cursor.is_too_soon(cx.personal.is_key_repeated) => {
                return Flow::Notice(words::too_soon(self.cursor.square()));
            }
            Action::Confirm => self.play(self.cursor.square(), cx),
            actions::HINT => {
                if let Some((why, square)) = self.practice.hint(cx.host) {
                    self.cursor = Cursor::at(square);
                    self.message = Message::news(format!("{why} {square}."));
                }
            }
            Action::Type => return Flow::prompt("Move", ""),
            _ => self.cursor.steer(action, self.practice.game().position().legal_moves()),
        }
        Flow::Stay
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_>) {
        match cursor::typed_square(text) {
            Ok(square) if self.practice.awaits_the_player() => self.play(square, cx),
            Ok(_) => {}
            Err(error) => self.message = Message::complaint(error),
        }
    }

    fn tick(&mut self, cx: &Context<'_>) {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        if !self.practice.is_over() && !self.practice.awaits_the_player() {
            let due = *self.reply_at.get_or_insert_with(|| cx.host.after(BEFORE_A_REPLY));
            if cx.now() >= due && self.reply().is_some() {
                self.flip = Some(cx.animation(board::FLIP));
            }
        }
        self.cursor.note_drawn();
    }
}

impl Screen for OpeningScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let reached = openings::name(self.practice.game()).map(|name| format!("{name} opening"));
        Heading::new(self.practice.title(), reached.unwrap_or_default())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls {
            shows_result: self.practice.is_over(),
            ..Controls::of_game(KIND, cursor::allowed(self.bindings(), self.shows_moves))
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => {
                self.cursor.point(item);
                self.buttons.point(item);
            }
            Event::Typed(text) => self.submit(text, cx),
            Event::Tick => self.tick(cx),
            Event::Hurry => {
                while self.reply().is_some() {}
                self.flip = None;
            }
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now)).into_iter().chain(self.reply_at).min()
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let places = Places::within(area, Words::Many, canvas);
        let game = self.practice.game();
        let board = Board {
            position: game.position(),
            last: game.moves().last().copied(),
            flip: self.flip,
            cursor: (!self.practice.is_over()).then_some(self.cursor.square()),
            dots: if self.shows_moves && self.practice.awaits_the_player() {
                game.position().legal_moves()
            } else {
                Squares::default()
            },
            ..Board::default()
        };
        board.draw(places.board, canvas);
        let rest = self.message.draw(self.draw_around(&places, canvas), canvas);
        canvas.paragraph(rest, &self.practice.task(canvas), canvas.look.dim());
    }
}
