//! A game of Othello in play.

mod afterwards;
mod flanking;
mod lines;
mod view;

use std::time::Instant;

use itertools::join;
use rand::Rng;
use ratatui::layout::Rect;

use self::afterwards::{Afterwards, cost_of_stopping};
use super::analysis::{self, AnalysisBoard};
use super::board::{self, Rotation};
use super::cursor::{self, Cursor};
use super::exchange::{self, Asked, Loaded, Loader};
use super::export::RecordExport;
use super::help::{Help, is_to_move, plays};
use super::learn::{LessonScreen, ReasonScreen, WATCH};
use super::review::ReviewScreen;
use super::{remarks, words};
use crate::ai::othello::openings;
use crate::games::othello::actions;
use crate::games::othello::game_list::GameList;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::naming::{Called, opponent_in_words};
use crate::games::othello::play::{
    Command, Event as PlayEvent, KIND, OthelloPlay, Refusal, Standing, Start, Stop,
};
use crate::games::othello::settings::OthelloSettings;
use crate::rules::othello::{ByColor, Color, Square, Squares};
use crate::session::host::Host;
use crate::session::party::{Person, Proposal};
use crate::session::{GameEvent, Refused, Request, Role};
use crate::store::keys::Action;
use crate::support::name::Name;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::timing::Animation;

pub struct OthelloScreen {
    me: Person,
    cursor: Cursor,
    message: Message,
    /// Why a move was not played. It is said until the next key.
    dropped: Option<Message>,
    buttons: Buttons<Afterwards>,
    flip: Option<Animation>,
    help: Help,
    loader: Loader,
    asked: Asked,
    /// The lesson was chosen before the review could say which it is.
    awaits_lesson: bool,
    /// An external engine has failed, and is not thinking until the next key.
    is_stalled: bool,
}

/// The side that the keyboard speaks for: the one to move, unless only the other is a person.
fn keyboard_side(play: &OthelloPlay) -> Color {
    let turn = play.game().position().turn();
    [turn, !turn].into_iter().find(|&color| play.seats()[color].is_person()).unwrap_or(turn)
}

/// Whether the dots and the cursor may tell which moves are legal.
fn shows_moves(scene: Scene<'_>) -> bool {
    OthelloSettings::of(&scene.config.settings).legal_moves
}

impl OthelloScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let play = scene.session.play::<OthelloPlay>();
        Self {
            me: scene.me,
            cursor: if shows_moves(scene) && is_to_move(scene.role(), play) {
                Cursor::near_last_move(play.game())
            } else {
                Cursor::in_the_centre()
            },
            message: words::news_of(play, scene.role()),
            dropped: None,
            buttons: Buttons::new(Afterwards::choices(scene)),
            flip: None,
            help: Help::new(
                scene.session.tools::<OthelloPlay>(),
                OthelloSettings::of(&scene.config.settings).coach && scene.session.allows_help(),
            ),
            loader: Loader::default(),
            asked: Asked::Text,
            awaits_lesson: false,
            is_stalled: false,
        }
    }

    fn send(&mut self, command: Command, cx: &mut Context<'_, impl Access>) {
        let seat = cx
            .role()
            .seat()
            .unwrap_or_else(|| keyboard_side(cx.session.play::<OthelloPlay>()).into());
        match cx.send::<OthelloPlay>(seat, command) {
            Ok(()) => {}
            Err(Refused::ByTheGame(Refusal::Illegal(why))) => self.message = words::refusal(why),
            Err(Refused::ByTheGame(Refusal::OutOfTurn(turn))) => {
                let whose = Called::sides(cx.session.play::<OthelloPlay>())[turn].whose();
                self.message = Message::complaint(format_args!("it is {whose} turn"));
            }
            Err(refusal) => self.message = Message::complaint(refusal),
        }
    }

    fn place(&mut self, square: Square, cx: &mut Context<'_, impl Access>) {
        if cx.session.play::<OthelloPlay>().mover().is_some_and(|seat| !seat.is_person()) {
            let why = format!("The computer was still thinking, so {square} was not played");
            self.dropped = Some(Message::complaint(why));
        } else {
            self.send(Command::Place(square), cx);
        }
    }

    fn confirm(&mut self, cx: &mut Context<'_, impl Access>) {
        let (play, square) = (cx.session.play::<OthelloPlay>(), self.cursor.square());
        let is_due = is_to_move(cx.role(), play);
        let is_too_soon = self.cursor.is_too_soon(cx.personal.is_key_repeated);
        if is_too_soon && is_due && play.game().position().disc(square).is_none() {
            self.dropped = Some(words::too_soon(square));
        } else if self.cursor.is_chosen() || is_due && !is_too_soon {
            self.place(square, cx);
        }
    }

    fn move_cursor_after(&mut self, event: PlayEvent, cx: &Context<'_, impl Access>) {
        let (play, role) = (cx.session.play::<OthelloPlay>(), cx.role());
        match event {
            PlayEvent::Placed { played, .. } if !plays(role, play, played.before.turn()) => {}
            _ => self.cursor.release(),
        }
        if shows_moves(cx.scene()) && is_to_move(role, play) {
            self.cursor.begin_turn(play.game());
        }
    }

    fn accept_help(&mut self, cx: &mut Context<'_, impl Access>) {
        let play = cx.session.play::<OthelloPlay>();
        if play.standing() == Standing::Unaided && !play.is_over() {
            self.send(Command::AcceptHelp, cx);
        }
    }

    /// An unfinished game is played on, by the person, from where it stops; others are reviewed.
    fn open_loaded(list: GameList, play: &OthelloPlay, host: &mut Host) -> Flow {
        match list.only() {
            Some(record) if !record.game().position().is_over() && record.ending().is_none() => {
                let seats = play.seats().clone();
                let is_in_place = seats[record.game().position().turn()].is_person();
                let seats = if is_in_place { seats } else { seats.swapped() };
                let seed = host.dice.rng().next_u32();
                let loaded = OthelloPlay::new(record.game().clone(), seats, seed);
                Flow::new_game(loaded.with_first_person(play.first_person().cloned()))
            }
            _ => analysis::review(list, host),
        }
    }

    fn go_on(&mut self, afterwards: Afterwards, cx: &mut Context<'_, impl Access>) -> Flow {
        let play = cx.session.play::<OthelloPlay>();
        match afterwards {
            Afterwards::Play(opponent) | Afterwards::Stronger(opponent) => {
                cx.host.machine().map_or_else(Flow::host_only, |host| {
                    Flow::new_game(play.game_against(opponent, host.dice.rng().next_u32()))
                })
            }
            Afterwards::Rematch | Afterwards::PlayAgain(_) => match cx.host.machine() {
                Some(host) if cx.session.table().is_none() => {
                    Flow::new_game(play.return_game(host.dice.rng().next_u32()))
                }
                _ => Flow::Request(Request::Propose(Proposal::Rematch)),
            },
            Afterwards::Review => ReviewScreen::open(play, cx.role(), cx.host.machine()),
            Afterwards::Lesson => {
                self.awaits_lesson = true;
                Flow::Stay
            }
            Afterwards::Menu | Afterwards::Back | Afterwards::Lobby | Afterwards::Leave => {
                Flow::Back
            }
        }
    }

    fn bindings(&self, scene: Scene<'_>) -> Vec<(bool, Binding)> {
        let session = scene.session;
        let (role, is_over) = (session.role(self.me), session.play::<OthelloPlay>().is_over());
        let (is_host, is_alone) = (self.me == Person::Host, role == Role::Keyboard);
        let is_playing = !is_over && role != Role::Watcher;
        let has_dots = shows_moves(scene);
        let typed = if is_alone {
            "Type or paste a move, a game, a position or a file"
        } else {
            "Type a move"
        };
        vec![
            (is_over, bind(LEFT_RIGHT, "choose", "Choose what to do next")),
            (is_over, bind(&[Action::Confirm], "go", "Do it; the next game swaps the colours")),
            (is_over, bind(&[actions::REVIEW], "review", "Review the game")),
            (!self.help.reasons().is_empty(), WATCH),
            (is_playing, cursor::STEP),
            (is_playing && has_dots, cursor::NEXT),
            (is_playing, bind(&[Action::Confirm], "play", "Play on the square under the cursor")),
            (
                is_playing || is_alone,
                bind(&[actions::UNDO], "undo", "Go back to your last decision"),
            ),
            (
                is_playing,
                bind(&[actions::HINT], "hint", "Show the best move, and why it is best")
                    .needing_consent(true),
            ),
            (
                is_playing,
                bind(&[Action::Coach], "coach", "Show every move's value, and warn of blunders")
                    .needing_consent(true),
            ),
            (is_playing && has_dots, cursor::PREVIOUS),
            (
                is_playing && is_host,
                bind(
                    &[actions::REVIEW],
                    "",
                    "Open the game on the analysis board; it counts as help",
                )
                .needing_consent(true),
            ),
            (is_playing && is_alone, bind(&[actions::REDO], "", "Redo what was undone")),
            (
                is_playing,
                bind(
                    &[actions::FINISH],
                    "",
                    if is_alone { "End the game early" } else { "Resign" },
                ),
            ),
            (is_playing || is_alone, bind(&[Action::Type], "type", typed)),
            (is_host, exchange::COPY),
            (is_host, exchange::SAVE),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        (self.dropped, self.awaits_lesson) = (None, false);
        if matches!(action, actions::HINT | Action::Coach) && self.message.is_complaint() {
            self.message = Message::default();
        }
        let play = cx.session.play::<OthelloPlay>();
        match action {
            Action::Confirm if play.is_over() => return self.go_on(self.buttons.chosen(), cx),
            Action::Confirm => self.confirm(cx),
            actions::REVIEW if play.is_over() => return self.go_on(Afterwards::Review, cx),
            actions::REVIEW => {
                self.accept_help(cx);
                let play = cx.session.play::<OthelloPlay>();
                return cx.host.machine().map_or_else(Flow::host_only, |host| {
                    Flow::open(AnalysisBoard::new(play.record(host.today()), host))
                });
            }
            actions::UNDO if cx.role().is_hosted() => {
                return Flow::Request(Request::Propose(Proposal::Undo));
            }
            actions::FINISH if cx.role().is_hosted() => {
                let stop = Self::giving_up(cx.role());
                let cost = stop.map(|stop| cost_of_stopping(stop, cx.scene())).unwrap_or_default();
                return Flow::Ask(format!("Resign this game?{cost}"));
            }
            Action::Type => {
                self.asked = Asked::Text;
                return if cx.role().is_hosted() {
                    Flow::prompt("Move", "")
                } else {
                    exchange::ask()
                };
            }
            actions::UNDO => self.send(Command::Undo, cx),
            actions::REDO => self.send(Command::Redo, cx),
            actions::HINT => {
                self.help.ask_for_hint();
                self.cursor.await_hint();
            }
            actions::WATCH => {
                return ReasonScreen::open(self.help.reasons(), Rotation::default(), cx);
            }
            Action::Coach => self.help.toggle_coach(),
            actions::FINISH => {
                let sides = Called::seen_by(cx.role(), play);
                let standing = words::standing_of(&sides, &play.game().position());
                let cost = cost_of_stopping(Stop::Early, cx.scene());
                return Flow::Ask(format!("{standing}. End the game here?{cost}"));
            }
            Action::Copy => match cx.host.machine() {
                Some(host) => self.message = exchange::copy(&play.record(host.today()), host),
                None => return Flow::host_only(),
            },
            Action::Save => {
                return cx.host.machine().map_or_else(Flow::host_only, |host| {
                    let (record, game) = (play.record(host.today()), play.game().clone());
                    Flow::export(RecordExport::new(record, game, &cx.personal.look))
                });
            }
            _ if play.is_over() => self.buttons.step(action),
            _ if is_to_move(cx.role(), play) => {
                self.cursor.steer(action, play.game().position().legal_moves());
            }
            _ => self.cursor.steer(action, Squares::default()),
        }
        Flow::Stay
    }

    /// At the keyboard the game is ended, and at a hosted table it is resigned.
    fn giving_up(role: Role) -> Option<Stop> {
        match role {
            Role::Keyboard => Some(Stop::Early),
            Role::Seat(seat) => Some(Stop::Resigned(seat.into())),
            Role::Watcher => None,
        }
    }

    fn give_up(&mut self, cx: &mut Context<'_, impl Access>) {
        if let Some(stop) = Self::giving_up(cx.role()) {
            self.send(Command::Stop(stop), cx);
        }
    }

    fn submit(&mut self, text: &str, cx: &mut Context<'_, impl Access>) {
        self.dropped = None;
        match (cursor::typed_square(text), cx.host.machine()) {
            (Ok(square), _) => {
                self.cursor = Cursor::at(square);
                self.place(square, cx);
            }
            _ if text.trim().is_empty() => {}
            (Err(_), Some(host)) if cx.session.table().is_none() => {
                self.loader.load(text, &host.workers);
            }
            (Err(error), _) => self.message = Message::complaint(error),
        }
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, impl Access>) {
        let Some(&event) = event.of::<OthelloPlay>() else {
            // A complaint about an empty seat is out of date.
            self.message = words::news_of(cx.session.play::<OthelloPlay>(), cx.role());
            return;
        };
        if event == PlayEvent::Helped {
            return;
        }
        self.move_cursor_after(event, cx);
        let play = cx.session.play::<OthelloPlay>();
        self.message = words::news_of(play, cx.role());
        self.buttons = Buttons::new(Afterwards::choices(cx.scene()));
        self.flip = None;
        self.help.observe(event, cx);
        if play.winner().is_some_and(|winner| plays(cx.role(), play, winner)) {
            cx.celebrate();
        }
        let PlayEvent::Placed { played, is_after_pass } = event else { return };
        let play = cx.session.play::<OthelloPlay>();
        self.flip = Some(cx.animation(board::FLIP));

        // A person who had to pass should still read so after the computer has moved again.
        let mover = played.before.turn();
        if is_after_pass && self.message.is_empty() && !plays(cx.role(), play, mover) {
            let sides = Called::seen_by(cx.role(), play);
            self.message = Message::news(format!(
                "{}, so the turn passes: {} played again, at {}.",
                words::cannot_move(&sides[!mover]),
                sides[mover],
                played.square
            ));
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        self.flip.take_if(|flip| flip.is_over(cx.now()));
        self.cursor.note_drawn();
        // The ratings may have been read only since the game ended.
        let choices = Afterwards::choices(cx.scene());
        if choices != self.buttons.all() {
            self.buttons = Buttons::new(choices);
        }
        match self.loader.tick().zip(cx.host.machine()) {
            Some((Loaded::Games(list), host)) => {
                return Self::open_loaded(list, cx.session.play::<OthelloPlay>(), host);
            }
            Some((Loaded::Refused(complaint), _)) => self.message = complaint,
            Some((Loaded::Question(question), _)) => {
                self.asked = Asked::SideToMove;
                return question;
            }
            None => {}
        }
        self.help.tick(cx);
        self.cursor.follow_hint(self.help.hinted_square());
        if self.help.has_helped() {
            self.accept_help(cx);
        }
        self.open_lesson(cx).unwrap_or(Flow::Stay)
    }

    fn open_lesson(&mut self, cx: &mut Context<'_, impl Access>) -> Option<Flow> {
        let review = self.help.review()?;
        if !std::mem::take(&mut self.awaits_lesson) {
            return None;
        }
        let color = words::own_side(cx.session.play::<OthelloPlay>(), cx.role())?;
        let host = cx.host.machine()?;
        Some(LessonScreen::open(remarks::lesson_after(review, color, Progress::of(&*host))?, host))
    }
}

impl<A: Access> Screen<A> for OthelloScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.session.play::<OthelloPlay>();
        let parts = [
            (play.standing() == Standing::Study).then(|| "Study".to_owned()),
            play.opponent().map(opponent_in_words).or(play.engine().map(Name::to_string)),
            (play.standing() == Standing::Assisted && play.at_stake() == ByColor::default())
                .then(|| "Unrated".to_owned()),
            play.clock().map(|clock| clock.control.in_words()),
            match play.start() {
                Some(Start::Balanced) => Some("Balanced start".to_owned()),
                Some(handicap @ Start::Handicap(..)) => handicap
                    .handicap_in_words(&Called::seen_by(scene.role(), play))
                    .map(|corners| format!("Handicap: {corners}")),
                _ => openings::name(play.game()).map(|name| format!("{name} opening")),
            },
        ];
        Heading::new("Othello", join(parts.into_iter().flatten(), " · "))
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let shows_result = scene.session.play::<OthelloPlay>().is_over();
        Controls {
            game: Some(KIND),
            shows_result,
            ..Controls::where_they_work(self.bindings(scene))
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => {
                self.cursor.point(item);
                self.buttons.point(item);
            }
            Event::Agreed => self.give_up(cx),
            Event::Typed(side) if self.asked == Asked::SideToMove => {
                self.dropped = None;
                if let Some(host) = cx.host.machine() {
                    return self.loader.give_side(side, &host.workers);
                }
            }
            Event::Typed(text) | Event::Pasted(text) => self.submit(text, cx),
            Event::Game(GameEvent::Refused { .. }) => self.is_stalled = true,
            Event::Game(event) => self.observe(event, cx),
            Event::Tick => return self.tick(cx),
            Event::Hurry => (self.flip, self.is_stalled) = (None, false),
            Event::Covered => self.help.pause(),
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.flip.map(|flip| flip.next_frame(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        self.draw_game(area, scene, canvas);
    }
}
