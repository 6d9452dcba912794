//! A game of Pig in play.

mod lines;

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::map::PolicyMap;
use super::report::ReportScreen;
use super::seen::Seen;
use super::turn::Hand;
use super::typed_dice;
use super::view::{self, Afterwards, Choice, View};
use crate::games::pig::actions::{HOLD, MAP, REPORT, RESIGN, ROLL, TAKE_DIE, UNDO};
use crate::games::pig::play::{self, Command, PigPlay};
use crate::games::pig::settings::{COACH, PigSettings};
use crate::games::pig::solver::Solving;
use crate::rules::pig::{self, Decision, MOST_DICE, Move, Outcome, Variant};
use crate::session::party::{Person, Proposal};
use crate::session::save::Stored;
use crate::session::{Request, Role, SeatId, Session};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, USUAL_WIDTH};
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::message::Message;

/// How long the table shakes after a 1.
const JOLT: Duration = Duration::from_millis(450);

const USUAL_HANDFUL: u8 = 5;

pub struct PigScreen {
    /// The tumbling of the last roll.
    throw: Option<Throw>,
    choices: Buttons<Choice>,
    afterwards: Buttons<Afterwards>,
    /// The dice that a person has chosen to throw at Hog, and whether they have just been changed.
    hand: Hand,
    /// Whether the person whom the die has come to has taken it.
    has_taken_die: bool,
    coach: Option<Solving>,
    /// The one seat that the coach and the chart are for, if they are not for everybody.
    coached: Option<SeatId>,
    message: Message,
    /// The host has tried to roll while a guest has the die.
    is_impatient: bool,
    /// What the open question would ask of the table.
    asked: Option<Request>,
}

/// The seat of the guest who has the die, as the host sees it.
fn awaited_guest(scene: Scene<'_>) -> Option<SeatId> {
    let play = scene.session.play::<PigPlay>();
    let person = scene.party()?.person_at(play.current(), &scene.session.places())?;
    (scene.me == Person::Host && person != Person::Host).then(|| play.current())
}

impl PigScreen {
    pub fn new(scene: Scene<'_>) -> Self {
        let play = scene.session.play::<PigPlay>();
        let rules = play.game().rules();
        let dice = if rules.variant() == Variant::Hog {
            USUAL_HANDFUL
        } else {
            *rules.variant().dice().start()
        };
        let settings = PigSettings::of(scene.setup);
        let has_coach = settings.coach && scene.session.allows_help();
        let is_one_of_several =
            |seat: &SeatId| play.people().any(|it| it == *seat) && play.people().count() > 1;
        Self {
            throw: None,
            choices: Buttons::new(Choice::ALL),
            afterwards: Afterwards::buttons(scene),
            hand: Hand { dice, is_raised: false },
            has_taken_die: false,
            coach: has_coach.then(|| scene.session.tools::<PigPlay>().solve(rules)),
            coached: settings
                .coach_seat
                .filter(is_one_of_several)
                .filter(|_| !scene.role().is_hosted()),
            message: Message::default(),
            is_impatient: false,
            asked: None,
        }
    }

    /// Takes an action for the person who has the die.
    fn take(&mut self, action: pig::Action, cx: &mut Context<'_, impl Access>) -> Flow {
        let play = cx.session.play::<PigPlay>();
        let decision = if action == pig::Action::Roll {
            Decision::Roll(self.hand.dice)
        } else {
            Decision::Hold
        };
        if action == pig::Action::Roll && play.has_real_dice() {
            return typed_dice::ask(play.game().rules().variant());
        }
        if play.computer().is_none() || cx.role().is_hosted() {
            self.send(Command::Take(decision), cx);
        }
        Flow::Stay
    }

    /// Gives a command for the viewer's own seat, or at one keyboard for the seat with the die.
    fn send(&mut self, command: Command, cx: &mut Context<'_, impl Access>) {
        let seat = cx.role().seat().unwrap_or(cx.session.play::<PigPlay>().current());
        if let Err(refusal) = cx.send::<PigPlay>(seat, command) {
            self.message = Message::complaint(refusal);
        }
    }

    /// Help counts only for a player, and only while the game lasts.
    fn accept_help(&mut self, cx: &mut Context<'_, impl Access>) {
        let play = cx.session.play::<PigPlay>();
        if !play.is_assisted() && play.winner().is_none() && cx.role() != Role::Watcher {
            self.send(Command::AcceptHelp, cx);
        }
    }

    /// Whether play waits for the next person to take the die. That has a key which does nothing
    /// else, so that no press too many by the last person can do it.
    fn is_handing_over(&self, session: &Session) -> bool {
        let play = session.play::<PigPlay>();
        session.table().is_none()
            && play.has_changed_hands()
            && !play.has_real_dice()
            && !self.has_taken_die
    }

    fn is_showing_result(&self, session: &Session) -> bool {
        session.play::<PigPlay>().winner().is_some() && self.throw.is_none()
    }

    fn go_on(afterwards: Afterwards, scene: Scene<'_>) -> Flow {
        let session = scene.session;
        let play = session.play::<PigPlay>();
        match afterwards {
            Afterwards::NextGame | Afterwards::Rematch if session.table().is_some() => {
                Flow::Request(Request::Propose(Proposal::Rematch))
            }
            Afterwards::NextGame => Flow::Continue(PigPlay::KIND),
            Afterwards::Rematch => play.next_match().map_or(Flow::Stay, Flow::new_game),
            Afterwards::Report => Flow::show(ReportScreen::new(scene)),
            Afterwards::Menu | Afterwards::Lobby | Afterwards::Leave => Flow::Back,
        }
    }

    fn bindings(&self, scene: Scene<'_>) -> Vec<Binding> {
        let (session, play) = (scene.session, scene.session.play::<PigPlay>());
        let is_help = play.winner().is_none();
        let map = bind(&[MAP], "strategy chart", "See the best decision at every score")
            .needing_consent(is_help);
        if self.is_showing_result(session) {
            let about = "See how much was dice and how much was decisions";
            return vec![
                bind(LEFT_RIGHT, "choose", "Choose what to do next"),
                bind(&[Action::Confirm], "go", "Do it"),
                bind(&[REPORT], "luck or skill", about),
                map,
            ];
        }
        let typing = play.has_real_dice().then_some(bind(
            &[ROLL],
            "type dice",
            "Type what you rolled; a digit does this too",
        ));
        let mut bindings = match play.game().rules().variant() {
            _ if scene.role() == Role::Watcher => Vec::new(),
            _ if self.is_handing_over(session) => vec![
                bind(&[TAKE_DIE], "take the die", "Take the die, for the next person"),
                bind(&[Action::Confirm, ROLL, HOLD], "", "These wait until the die is taken"),
            ],
            Variant::Hog => vec![
                bind(LEFT_RIGHT, "dice", "Choose how many dice to throw"),
                typing.unwrap_or(bind(&[ROLL], "throw", "Throw them")),
                bind(&[Action::Confirm], "", "The same"),
                bind(&[Action::More, Action::Less], "", "Choose how many dice to throw"),
            ],
            _ => vec![
                typing.unwrap_or(bind(&[ROLL], "roll", "Roll")),
                bind(&[HOLD], "hold", "Hold, and bank the turn total"),
                bind(LEFT_RIGHT, "", "Choose the Roll or the Hold button"),
                bind(&[Action::Confirm], "", "Press the chosen button"),
            ],
        };
        if scene.role() != Role::Watcher
            && (play.has_real_dice() || play.game().rules().variant() != Variant::Hog)
        {
            let is_offered = play.undoable().is_some();
            let help = "Take back a hold before the next roll, or with real dice the last move";
            bindings.push(bind(&[UNDO], if is_offered { "undo" } else { "" }, help));
        }
        bindings.extend([
            bind(&[Action::Coach], "coach", "Show or hide the best decision, and why")
                .needing_consent(is_help),
            map,
        ]);
        if scene.role().seat().is_some() {
            bindings.push(bind(&[RESIGN], "", "Resign, and leave your seat to the computer"));
        }
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        let play = cx.session.play::<PigPlay>();
        let solver = cx.session.tools::<PigPlay>();
        let is_over = play.winner().is_some();
        match action {
            // Opening it would count as help, for a chart that cannot be seen.
            MAP if cx.personal.is_narrow && !is_over => {
                self.message =
                    Message::news(format!("The strategy chart needs {USUAL_WIDTH} columns."));
            }
            MAP if !is_over && self.coached.is_some_and(|seat| seat != play.current()) => {
                self.message = Message::news("The chart is for the player whom the coach helps.");
            }
            UNDO if cx.role().is_hosted() => {
                return Flow::Request(Request::Propose(Proposal::Undo));
            }
            UNDO => self.send(Command::Undo, cx),
            MAP => {
                let map = PolicyMap::new(play.game().rules(), play.game().situation(), solver);
                self.accept_help(cx);
                return Flow::show(map);
            }
            Action::Coach => {
                self.coach = self.coach.is_none().then(|| solver.solve(play.game().rules()));
                // On another player's turn nothing else would show it.
                if let Some(seat) = self.coached.filter(|&seat| seat != play.current()) {
                    let state = if self.coach.is_some() { "on" } else { "off" };
                    self.message =
                        Message::news(format!("The coach of seat {} is {state}.", seat.0 + 1));
                }
                if let Some(host) = cx.host.machine() {
                    host.remember([COACH.to(&self.coach.is_some())]);
                }
            }
            REPORT => return Self::go_on(Afterwards::Report, cx.scene()),
            Action::Confirm if is_over => return Self::go_on(self.afterwards.chosen(), cx.scene()),
            RESIGN => {
                self.asked = Some(Request::Resign);
                return Flow::Ask(
                    "Resign? The computer plays your seat for the rest of this game.".to_owned(),
                );
            }
            TAKE_DIE => {
                self.has_taken_die = true;
                self.hand.is_raised = true;
                self.message = Message::default();
            }
            _ if self.is_handing_over(cx.session) => {
                let name = Seen::of(play, false).name(play.current().0);
                let key = cx.personal.keys.main_key(TAKE_DIE);
                self.message = Message::complaint(format!(
                    "that turn is over. {name}: press {key} to begin yours"
                ));
            }
            Action::Confirm => return self.take(self.choices.chosen().0, cx),
            ROLL => match awaited_guest(cx.scene()) {
                Some(seat) => return self.play_on_without(seat, cx),
                None => return self.take(pig::Action::Roll, cx),
            },
            HOLD => return self.take(pig::Action::Hold, cx),
            _ if is_over => self.afterwards.step(action),
            _ if play.game().rules().variant() == Variant::Hog => {
                let step = if matches!(action, Action::Left | Action::Less) { -1 } else { 1 };
                let dice = self.hand.dice.saturating_add_signed(step).clamp(1, MOST_DICE);
                self.hand = Hand { dice, is_raised: true };
            }
            _ => self.choices.step(action),
        }
        Flow::Stay
    }

    /// The first press only says how, since most are just too early.
    fn play_on_without(&mut self, seat: SeatId, cx: &Context<'_, impl Access>) -> Flow {
        let name = &cx.session.play::<PigPlay>().seats()[seat.0].name;
        if !std::mem::replace(&mut self.is_impatient, true) {
            let key = cx.personal.key_names().name(ROLL);
            self.message = Message::complaint(format!(
                "{name} has the die. {key} again plays on without them"
            ));
            return Flow::Stay;
        }
        self.asked = Some(Request::GiveToComputer(seat));
        Flow::Ask(format!("Play on without {name}? They lose this game, and are back in the next."))
    }

    fn show_move(&mut self, played: Move, outcome: Outcome, cx: &Context<'_, impl Access>) {
        self.message = Message::default();
        let rest = if matches!(outcome, Outcome::Lost(_)) { JOLT } else { Duration::ZERO };
        self.throw = (played != Move::Hold).then(|| Throw::new(cx, rest));
        self.afterwards = Afterwards::buttons(cx.scene());
        (self.has_taken_die, self.is_impatient) = (false, false);
        self.asked.take_if(|asked| *asked != Request::Resign);
        self.hand.is_raised = false;
        if !matches!(outcome, Outcome::Added(_)) {
            self.choices = Buttons::new(Choice::ALL);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, impl Access>) {
        // A whole line is never a press too many.
        self.has_taken_die |= cx.personal.abilities.is_plain;
        if let Some(coach) = &mut self.coach {
            coach.tick();
            self.accept_help(cx);
        }
        if self.throw.is_some_and(|throw| throw.rest.is_over(cx.now())) {
            self.skip_animations(cx);
        }
    }

    fn skip_animations(&mut self, cx: &mut Context<'_, impl Access>) {
        let play = cx.session.play::<PigPlay>();
        let has_landed = self.throw.take().is_some();
        if has_landed
            && play.people().any(|person| play.winner() == Some(person) && cx.role().plays(person))
        {
            cx.celebrate();
        }
    }
}

impl<A: Access> Screen<A> for PigScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.session.play::<PigPlay>();
        let (rules, earlier) = (play.game().rules(), play.earlier());
        let status = match earlier.games {
            1 => format!("First to {}", rules.target()),
            games => {
                let score = view::short_match_score(Seen::of(play, self.throw.is_some()));
                format!("To {}, best of {games} · {score}", rules.target())
            }
        };
        let title = rules.variant().title();
        Heading::new(
            if play.has_real_dice() { format!("{title}, real dice") } else { title.to_owned() },
            status,
        )
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let play = scene.session.play::<PigPlay>();
        Controls {
            on_digit: (play.has_real_dice() && play.winner().is_none()).then_some(ROLL),
            interruption: Some(UNDO),
            shows_result: self.is_showing_result(scene.session),
            has_stakes: true,
            ..Controls::of_game(PigPlay::KIND, self.bindings(scene))
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Agreed => {
                self.message = Message::default();
                let too_late = Flow::Notice(Message::news("They have played meanwhile."));
                return self.asked.take().map_or(too_late, Flow::Request);
            }
            Event::Point(item) => {
                self.choices.point(item);
                self.afterwards.point(item);
            }
            Event::Typed(typed) => {
                let variant = cx.session.play::<PigPlay>().game().rules().variant();
                match typed_dice::command(typed, variant, self.hand.dice) {
                    Ok(command) => self.send(command, cx),
                    Err(complaint) => self.message = complaint,
                }
            }
            Event::Game(event) => match event.of::<PigPlay>() {
                Some(&play::Event::Moved(played, outcome)) => self.show_move(played, outcome, cx),
                Some(play::Event::TakenBack) => {
                    (self.throw, self.choices) = (None, Buttons::new(Choice::ALL));
                    self.message = Message::news("That is taken back.");
                }
                _ => {}
            },
            Event::Tick => self.tick(cx),
            Event::Hurry => self.skip_animations(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, scene: Scene<'_>) -> Option<Message> {
        Some(typed_dice::preview(typed, scene.session.play::<PigPlay>().game(), self.hand.dice))
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = scene.session.play::<PigPlay>();
        let is_tumbling = self.throw.is_some_and(|throw| throw.is_tumbling(canvas.now));
        let mover = SeatId(Seen::of(play, is_tumbling).game.current());
        let view = View {
            play,
            role: scene.role(),
            throw: self.throw,
            choices: &self.choices,
            afterwards: &self.afterwards,
            hand: self.hand,
            is_handing_over: self.is_handing_over(scene.session),
            coach: self.coach.as_ref(),
            is_coached: self.coached.is_none_or(|seat| seat == mover),
            message: &self.message,
        };
        view.draw(area, canvas);
    }
}
