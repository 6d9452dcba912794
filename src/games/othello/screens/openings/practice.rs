//! An opening on the board, against replies from the book.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::ai::othello::openings::{self, Opening};
use crate::ai::othello::symmetry::customary;
use crate::ai::othello::{book, continuation};
use crate::games::othello::coaching::review;
use crate::games::othello::learning::opening_practice::{OpeningPractice, Refusal};
use crate::games::othello::play::KIND;
use crate::games::othello::screens::analysis::AnalysisBoard;
use crate::games::othello::screens::board::{self, Board};
use crate::games::othello::screens::cursor::{self, Cursor};
use crate::games::othello::screens::explorer::Table;
use crate::games::othello::screens::panels::{self, Card};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words;
use crate::games::othello::settings::OthelloSettings;
use crate::games::othello::{actions, new_game};
use crate::rules::othello::{ByColor, Color, Move, Square, Squares};
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::text::{counted, grouped};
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
    practice: OpeningPractice,
    cursor: Cursor,
    /// Whether the dots and the cursor may tell which moves are legal.
    shows_moves: bool,
    flip: Option<Animation>,
    reply_at: Option<Instant>,
    buttons: Buttons<Afterwards>,
    message: Message,
}

/// What the book says of a move that the player chose.
fn verdict(Move { before, square }: Move) -> Message {
    let Some(entry) = book::entry(&before) else { return Message::default() };
    let twin = customary(&before, square);
    let all = counted(continuation::total(&entry.moves) as usize, "game");
    let played = entry.moves.iter().find(|each| each.square == twin).zip(entry.value_of(twin));
    let Some((played, value)) = played else {
        return Message::complaint(format_args!(
            "{square} was not played in any of the book's {all}"
        ));
    };
    let popularity =
        format!("{square} was played in {} of {all}", grouped(played.tally.games.into()));
    match (entry.value - value).rounded() {
        0 => Message::news(format!("{popularity}, and is a best move.")),
        lost if lost < review::MISTAKE => Message::news(format!(
            "{popularity}, and costs about {}.",
            counted(lost as usize, "disc")
        )),
        lost => Message::complaint(format_args!("{popularity}, but costs about {lost} discs")),
    }
}

impl OpeningScreen {
    pub fn new(opening: &'static Opening, color: Color, host: &mut Host) -> Self {
        let practice = OpeningPractice::new(opening, color, host.dice.split_off());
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

    fn play(&mut self, square: Square, cx: &Context<'_>) {
        let is_in_line = self.practice.line_move().is_some();
        let name = self.practice.opening.name;
        self.message = match self.practice.play(square) {
            Ok(()) => {
                self.cursor.release();
                self.offer_a_move();
                self.flip = Some(cx.animation(board::FLIP));
                match self.practice.last_own_move() {
                    Some(played) if !is_in_line => verdict(played),
                    _ => Message::news(format!("{square} is right.")),
                }
            }
            Err(Refusal::Illegal(why)) => words::refusal(why),
            Err(Refusal::LeavesTheLine) => {
                Message::complaint(format_args!("{square} does not lead to the {name} opening"))
            }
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
        let (color, game) = (self.practice.color, self.practice.game().clone());
        match self.buttons.chosen() {
            Afterwards::Again => {
                *self = Self::new(self.practice.opening, color, host);
                Flow::Stay
            }
            Afterwards::PlayOn => Flow::new_game(new_game::as_study(game, color, host)),
            Afterwards::Analyse => Flow::open(AnalysisBoard::new(game.into(), host)),
        }
    }

    fn task(&self, canvas: &Canvas<'_>) -> String {
        let name = self.practice.opening.name;
        let (played, length) =
            (self.practice.game().moves().len(), self.practice.opening.line.moves().len());
        if self.practice.is_over() {
            let slips = match self.practice.slips() {
                0 => "without a slip".to_owned(),
                slips => format!("with {}", counted(slips, "slip")),
            };
            format!(
                "The book ends here, after {}. You played the {name} opening {slips}.",
                counted(played, "move")
            )
        } else if played < length {
            let hint = canvas.key(actions::HINT);
            format!(
                "Play the {name} opening from memory: move {} of {length}. Press {hint} for a hint.",
                played + 1
            )
        } else {
            let arrival = if played <= length + 1 {
                format!("That is the {name} opening. ")
            } else {
                String::new()
            };
            format!(
                "{arrival}Play on: the replies are those of tournament players, as often as they chose them."
            )
        }
    }

    /// Returns the rows that are left for messages.
    fn draw_around(&self, places: &Places, canvas: &mut Canvas<'_>) -> Rect {
        const MOVES_HEIGHT: u16 = 6;
        let game = self.practice.game();
        let others = if canvas.is_narrow() { "The book" } else { "Tournament players" };
        let cards = ByColor::from_fn(|color| Card {
            name: if color == self.practice.color { "You" } else { others }.to_owned(),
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
        if let Some(Move { before, square }) = self.practice.last_own_move()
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
            bind(&[actions::HINT], "hint", "Show the opening's move, or the one most played"),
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
                let why = if self.practice.line_move().is_some() {
                    "The opening goes on with"
                } else {
                    "Most played is"
                };
                self.cursor = self.practice.hint().map_or(self.cursor, Cursor::at);
                self.message = Message::news(format!("{why} {}.", self.cursor.square()));
            }
            Action::Type => return Flow::prompt("Move", ""),
            _ => self.cursor.steer(action, self.practice.game().position().legal_moves()),
        }
        Flow::Stay
    }

    fn submit(&mut self, text: &str, cx: &Context<'_>) {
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
        Heading::new(
            format!("Practice: {}", self.practice.opening.name),
            reached.unwrap_or_default(),
        )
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
        canvas.paragraph(rest, &self.task(canvas), canvas.look.dim());
    }
}
