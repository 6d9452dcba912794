//! A game of Othello in play.

use std::time::{Duration, Instant};

use rand::Rng;
use ratatui::layout::Rect;

use super::coach::Coach;
use super::exchange::{self, Loading};
use super::help::Help;
use super::panels::{self, Card, Dial, Places};
use super::words;
use crate::ai::othello::openings;
use crate::play::othello::{Command, Event, OthelloPlay, Refusal, Standing, Start, Stop};
use crate::play::{GameKind, Seat};
use crate::records::othello::GameList;
use crate::rules::othello::{ByColor, Color, Square, Squares};
use crate::store::keys::Action;
use crate::text;
use crate::toml_text::named_choices;
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::context::{Context, Scene};
use crate::ui::engines::Engines;
use crate::ui::export::Export;
use crate::ui::games::{GameEvent, Games, NewGame};
use crate::ui::jobs::finished;
use crate::ui::route::Route;
use crate::ui::screen::{
    ARROWS, Binding, Flow, Heading, LEFT_RIGHT, Prompt, Question, Screen, bind,
};
use crate::ui::target::Item;
use crate::ui::widgets::board::{self, Board};
use crate::ui::widgets::buttons::Buttons;
use crate::ui::widgets::ending;
use crate::ui::widgets::message::Message;
use crate::ui::widgets::timing::Animation;

const LOW_ON_TIME: Duration = Duration::from_secs(20);

named_choices! {
    enum Afterwards { Rematch = "Rematch", Review = "Review", Summary = "Summary", Menu = "Menu" }
}

pub struct OthelloScreen {
    cursor: Square,
    message: Message,
    /// A move that was made while the computer was thinking. It is said until the next key.
    dropped: Option<Square>,
    buttons: Buttons<Afterwards>,
    flip: Option<Animation>,
    help: Help,
    loading: Option<Loading>,
}

fn awaits_a_person(play: &OthelloPlay) -> bool {
    play.mover().is_some_and(Seat::is_person)
}

/// The side that the keyboard speaks for: the one to move, unless only the other is a person.
fn keyboard_side(play: &OthelloPlay) -> Color {
    let turn = play.game().position().turn();
    [turn, !turn].into_iter().find(|&color| play.seats()[color].is_person()).unwrap_or(turn)
}

impl OthelloScreen {
    pub fn new(engines: &Engines, scene: Scene<'_>) -> Self {
        let play = scene.games.othello.play();
        Self {
            cursor: board::first_cursor(&play.game().position()),
            message: words::news_of(play),
            dropped: None,
            buttons: Buttons::new(Afterwards::ALL),
            flip: None,
            help: Help::new(engines, scene.config.settings.othello.coach),
            loading: None,
        }
    }

    fn send(&mut self, command: Command, cx: &mut Context<'_>) {
        let seat = keyboard_side(cx.games.othello.play()).into();
        match cx.games.othello.send(seat, command, cx.host) {
            Ok(()) => {}
            Err(Refusal::Illegal(why)) => self.message = words::refusal(why),
            Err(refusal) => self.message = Message::complaint(refusal),
        }
    }

    fn place(&mut self, square: Square, cx: &mut Context<'_>) {
        if cx.games.othello.play().mover().is_some_and(|seat| !seat.is_person()) {
            self.dropped = Some(square);
        } else {
            self.send(Command::Place(square), cx);
        }
    }

    fn move_cursor(&mut self, square: Square) {
        self.cursor = square;
        self.help.release_cursor();
    }

    fn accept_help(&mut self, cx: &mut Context<'_>) {
        let play = cx.games.othello.play();
        if play.standing() == Standing::Unaided && !play.is_over() {
            self.send(Command::AcceptHelp, cx);
        }
    }

    /// An unfinished game is played on, by the person, from where it stops; others are reviewed.
    fn open_loaded(list: GameList, cx: &mut Context<'_>) -> Flow {
        match Route::from(list) {
            Route::Review(record)
                if !record.game().position().is_over() && record.ending().is_none() =>
            {
                let seats = cx.games.othello.play().seats().clone();
                let is_in_place = seats[record.game().position().turn()].is_person();
                let seats = if is_in_place { seats } else { seats.swapped() };
                let seed = cx.host.dice.rng().next_u32();
                NewGame::Othello(OthelloPlay::new(record.game().clone(), seats, seed)).into()
            }
            route => Flow::Open(route),
        }
    }

    fn go_on(&self, afterwards: Afterwards, cx: &mut Context<'_>) -> Flow {
        let play = cx.games.othello.play();
        match afterwards {
            Afterwards::Rematch => {
                NewGame::Othello(play.rematch(cx.host.dice.rng().next_u32())).into()
            }
            Afterwards::Review => Flow::Open(Route::Review(play.record())),
            Afterwards::Summary => self.help.summary(play).map_or(Flow::Stay, Flow::Open),
            Afterwards::Menu => Flow::Back,
        }
    }

    fn draw_side(&self, play: &OthelloPlay, side: Rect, canvas: &mut Canvas<'_>) {
        let game = play.game();
        let cards = ByColor::from_fn(|color| {
            let seat = &play.seats()[color];
            let level = seat.style().map(|level| format!(", level {level}")).unwrap_or_default();
            let clock = play.clock().map(|clock| Dial {
                face: clock.face(color),
                is_low: clock.left[color] <= LOW_ON_TIME,
            });
            Card { name: seat.name.to_string(), note: format!("{color}{level}"), clock }
        });
        let turn = (!play.is_over()).then(|| game.position().turn());
        let mut rest = panels::draw_cards(&game.position(), &cards, turn, side, canvas);
        if play.is_over() {
            let is_shared = rest.height >= ending::LEAST_HEIGHT + 10;
            let card = if is_shared {
                top(rest, (rest.height * 2 / 5).max(ending::LEAST_HEIGHT))
            } else {
                rest
            };
            words::ending(play).draw(&self.buttons, card, canvas);
            rest = below(rest, card.height + 1);
        } else if self.help.is_coaching() {
            match self.help.coach() {
                Some(coach) => coach.draw(rest, canvas),
                None => drop(canvas.section(rest, "Best lines")),
            }
            rest = below(rest, Coach::HEIGHT);
        }
        let rest = panels::draw_disc_lead(game, rest, canvas);
        panels::draw_moves(game, game.moves().len(), rest, canvas);
    }

    fn prompt(&self, play: &OthelloPlay, canvas: &Canvas<'_>) -> String {
        let turn = play.game().position().turn();
        match self.help.coach() {
            Some(coach) => format!(
                "{} Press {} for why.\n{}",
                coach.advice(),
                canvas.key(Action::Hint),
                words::numbers_mean(turn)
            ),
            None if !awaits_a_person(play) => format!("{turn} is thinking…"),
            None if play.game().moves().len() < 2 => format!(
                "{turn} to move. Flank a line of {} discs to flip it: go to a dot and press {}.",
                !turn,
                canvas.key(Action::Confirm)
            ),
            None => match play.game().position().flips(self.cursor).len() {
                0 => format!("{turn} to move."),
                flips => format!(
                    "{turn} to move. {} would flip {}.",
                    self.cursor,
                    text::counted(flips, "disc")
                ),
            },
        }
    }
}

impl Screen for OthelloScreen {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.games.othello.play();
        let parts = [
            (play.standing() == Standing::Study).then(|| "Study".to_owned()),
            play.level().map(|level| format!("Level {level}")),
            play.clock().map(|clock| clock.control.in_words()),
            match play.start() {
                Some(Start::Balanced) => Some("Balanced start".to_owned()),
                Some(handicap @ Start::Handicap(..)) => Some(handicap.in_words()),
                _ => openings::name(play.game()).map(|name| format!("{name} opening")),
            },
        ];
        Heading::new("Othello", text::joined(parts.into_iter().flatten(), " · "))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, games: &Games) -> Vec<Binding> {
        let undo = bind(&[Action::Undo], "undo", "Go back to your last decision");
        let mut bindings = if games.othello.play().is_over() {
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
                bind(&[Action::Hint], "hint", "Show the best move, and why it is best"),
                bind(&[Action::Coach], "coach", "Show every move's value, and warn of blunders"),
                bind(
                    &[Action::Review],
                    "",
                    "Open the game on the analysis board; it counts as help",
                ),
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

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.dropped = None;
        let play = cx.games.othello.play();
        match action {
            Action::Confirm if play.is_over() => return self.go_on(self.buttons.chosen(), cx),
            Action::Confirm => self.place(self.cursor, cx),
            Action::Review if play.is_over() => return self.go_on(Afterwards::Review, cx),
            Action::Review => {
                let record = play.record();
                self.accept_help(cx);
                return Flow::Open(Route::Analysis(record));
            }
            Action::Undo => self.send(Command::Undo, cx),
            Action::Redo => self.send(Command::Redo, cx),
            Action::Hint => self.help.ask_for_hint(),
            Action::Coach => self.help.toggle_coach(),
            Action::Finish => {
                let standing = words::standing(&play.game().position());
                return Flow::Ask(Question::EndEarly, format!("{standing}. End the game here?"));
            }
            Action::Type => return exchange::ask(),
            Action::Copy => self.message = exchange::copy(&play.record(), cx.host),
            Action::Save => return Export::Othello(play.record()).into(),
            _ if play.is_over() => self.buttons.step(action),
            _ => self.move_cursor(board::moved(self.cursor, action)),
        }
        Flow::Stay
    }

    fn agree(&mut self, question: Question, cx: &mut Context<'_>) -> Flow {
        if question == Question::EndEarly {
            self.send(Command::Stop(Stop::Early), cx);
        }
        Flow::Stay
    }

    fn takes_paste(&self) -> Option<Prompt> {
        Some(Prompt::Othello)
    }

    fn submit(&mut self, _prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        self.dropped = None;
        if let Ok(square) = text.trim().parse() {
            self.cursor = square;
            self.place(square, cx);
        } else if !text.trim().is_empty() {
            self.loading = Some(exchange::load(text, &cx.host.workers));
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        match item {
            Item::Square(square) => self.move_cursor(square),
            _ => self.buttons.point(item),
        }
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_>) {
        let &GameEvent::Othello(event) = event else { return };
        if event == Event::Helped {
            return;
        }
        let play = cx.games.othello.play();
        self.message = words::news_of(play);
        self.buttons = Buttons::new(Afterwards::ALL);
        self.flip = None;
        self.help.observe(event, play, cx.host);
        if play.winner().is_some_and(|winner| play.seats()[winner].is_person()) {
            cx.celebrate();
        }
        let Event::Placed { played, is_after_pass } = event else { return };
        let play = cx.games.othello.play();
        self.flip = Some(cx.animation(board::FLIP));

        // A person who had to pass should still read so after the computer has moved again.
        let mover = played.before.turn();
        if is_after_pass && self.message.is_empty() && !play.seats()[mover].is_person() {
            self.message = Message::news(format!(
                "{} has no available moves, so the turn passes: {mover} played again, at {}.",
                !mover, played.square
            ));
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        match finished(&mut self.loading) {
            Some(Ok(list)) => return Self::open_loaded(list, cx),
            Some(Err(complaint)) => self.message = complaint,
            None => {}
        }
        self.help.tick(cx.games.othello.play(), cx.host);
        self.cursor = self.help.hinted_square().unwrap_or(self.cursor);
        if self.help.has_helped() {
            self.accept_help(cx);
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now))
    }

    fn skip_animations(&mut self, _cx: &mut Context<'_>) {
        self.flip = None;
    }

    fn shows_result(&self, games: &Games) -> bool {
        games.othello.play().is_over()
    }

    fn pause(&mut self) {
        self.help.pause();
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = scene.games.othello.play();
        let position = play.game().position();
        let places = Places::within(area);
        let aids = &scene.config.settings.othello;
        let shown = |is_on: bool, squares: Squares| {
            if is_on && awaits_a_person(play) { squares } else { Squares::default() }
        };
        let remark = self.help.remark(canvas);
        let board = Board {
            position,
            last: play.game().moves().last().copied(),
            flip: self.flip,
            cursor: (!play.is_over()).then_some(self.cursor),
            dots: shown(aids.legal_moves, position.legal_moves()),
            preview: shown(aids.flip_preview, position.flips(self.cursor)),
            labels: self.help.labels(),
            lit: remark.as_ref().map(|(remark, _)| remark.lit).unwrap_or_default(),
            ..Board::default()
        };
        board.draw(places.board, canvas);

        self.draw_side(play, places.side, canvas);

        let mut rest = places.messages;
        if let Some(square) = self.dropped {
            let why = format!("The computer was still thinking, so {square} was not played");
            rest = Message::complaint(why).draw(rest, canvas);
        }
        // The prompt keeps its row whether or not there is a message; a remark needs every row.
        if self.dropped.is_none() && remark.is_none() || !self.message.is_empty() {
            rest = self.message.draw(rest, canvas);
        }
        match remark {
            Some((remark, style)) => remark.draw(rest, style, canvas),
            None => canvas.paragraph(rest, &self.prompt(play, canvas), canvas.look.dim()),
        };
    }
}
