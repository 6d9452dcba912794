//! A game of Pig in play.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::map::PolicyMap;
use super::report::ReportScreen;
use super::seen::Seen;
use super::turn::Hand;
use super::view::{self, Afterwards, Choice, View};
use crate::games::pig::actions::{HOLD, MAP, REPORT, RESIGN, ROLL, TAKE_DIE};
use crate::games::pig::play::{self, Command, PigPlay};
use crate::games::pig::settings::PigSettings;
use crate::games::pig::solver::Solving;
use crate::rules::pig::{self, Decision, MOST_DICE, Move, Outcome, Variant};
use crate::session::party::{Person, Proposal};
use crate::session::save::Stored;
use crate::session::{Request, Role, SeatId, Session};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, USUAL_WIDTH};
use crate::tui::context::Context;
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
        let has_coach =
            PigSettings::of(&scene.config.settings).coach && scene.session.allows_help();
        Self {
            throw: None,
            choices: Buttons::new(Choice::ALL),
            afterwards: Afterwards::buttons(scene),
            hand: Hand { dice, is_raised: false },
            has_taken_die: false,
            coach: has_coach.then(|| scene.session.tools::<PigPlay>().solve(rules)),
            message: Message::default(),
            is_impatient: false,
            asked: None,
        }
    }

    /// Takes an action for the person who has the die.
    fn take(&mut self, action: pig::Action, cx: &mut Context<'_, impl Access>) {
        let play = cx.session.play::<PigPlay>();
        let decision = if action == pig::Action::Roll {
            Decision::Roll(self.hand.dice)
        } else {
            Decision::Hold
        };
        if play.computer().is_none() || cx.role().is_hosted() {
            self.send(Command::Take(decision), cx);
        }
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
        session.table().is_none()
            && session.play::<PigPlay>().has_changed_hands()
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
        let mut bindings = match play.game().rules().variant() {
            _ if scene.role() == Role::Watcher => Vec::new(),
            _ if self.is_handing_over(session) => vec![
                bind(&[TAKE_DIE], "take the die", "Take the die, for the next person"),
                bind(&[Action::Confirm, ROLL, HOLD], "", "These wait until the die is taken"),
            ],
            Variant::Hog => vec![
                bind(LEFT_RIGHT, "dice", "Choose how many dice to throw"),
                bind(&[ROLL], "throw", "Throw them"),
                bind(&[Action::Confirm], "", "The same"),
                bind(&[Action::More, Action::Less], "", "Choose how many dice to throw"),
            ],
            _ => vec![
                bind(&[ROLL], "roll", "Roll"),
                bind(&[HOLD], "hold", "Hold, and bank the turn total"),
                bind(LEFT_RIGHT, "", "Choose the Roll or the Hold button"),
                bind(&[Action::Confirm], "", "Press the chosen button"),
            ],
        };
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
            MAP => {
                let map = PolicyMap::new(play.game().rules(), play.game().situation(), solver);
                self.accept_help(cx);
                return Flow::show(map);
            }
            Action::Coach if self.coach.is_some() => self.coach = None,
            Action::Coach => self.coach = Some(solver.solve(play.game().rules())),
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
            Action::Confirm => self.take(self.choices.chosen().0, cx),
            ROLL => match awaited_guest(cx.scene()) {
                Some(seat) => return self.play_on_without(seat, cx),
                None => self.take(pig::Action::Roll, cx),
            },
            HOLD => self.take(pig::Action::Hold, cx),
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
            let key = cx.personal.keys.main_key(ROLL);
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
        Heading::new(rules.variant().title(), status)
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        Controls {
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
            Event::Game(event) => {
                if let Some(&play::Event::Moved(played, outcome)) = event.of::<PigPlay>() {
                    self.show_move(played, outcome, cx);
                }
            }
            Event::Tick => self.tick(cx),
            Event::Hurry => self.skip_animations(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let view = View {
            play: scene.session.play::<PigPlay>(),
            role: scene.role(),
            throw: self.throw,
            choices: &self.choices,
            afterwards: &self.afterwards,
            hand: self.hand,
            is_handing_over: self.is_handing_over(scene.session),
            coach: self.coach.as_ref(),
            message: &self.message,
        };
        view.draw(area, canvas);
    }
}
