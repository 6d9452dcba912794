//! A game of Pig in play.

use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::felt::Hand;
use super::seen::Seen;
use super::view::{self, Afterwards, Choice, View};
use crate::app::route::Route;
use crate::games::othello::engines::{Solver, Solving};
use crate::games::pig::play::{Command, Event};
use crate::rules::pig::{self, Decision, MOST_DICE, Move, Outcome, Variant};
use crate::session::GameKind;
use crate::session::games::{GameEvent, Games, NewGame, Request, Role};
use crate::session::party::{Person, Proposal};
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, LEFT_RIGHT, Question, Screen, bind};
use crate::tui::target::Item;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::message::Message;

/// How long the table shakes after a 1.
const JOLT: Duration = Duration::from_millis(450);

const USUAL_HANDFUL: u8 = 5;

pub struct PigScreen {
    me: Person,
    solver: Solver,
    /// The tumbling of the last roll.
    throw: Option<Throw>,
    choices: Buttons<Choice>,
    afterwards: Buttons<Afterwards>,
    /// The dice that a person has chosen to throw at Hog, and whether they have just been changed.
    hand: Hand,
    /// Whether the person whom the die has come to has taken it.
    has_taken_die: bool,
    /// The action of the last roll or hold. One too many of it must not take the next person's die.
    last_action: Action,
    coach: Option<Solving>,
    message: Message,
}

impl PigScreen {
    pub fn new(solver: Solver, scene: Scene<'_>) -> Self {
        let play = scene.games.pig.play();
        let rules = play.game().rules();
        let dice = if rules.variant() == Variant::Hog {
            USUAL_HANDFUL
        } else {
            *rules.variant().dice().start()
        };
        Self {
            me: scene.me,
            throw: None,
            choices: Buttons::new(Choice::ALL),
            afterwards: Afterwards::buttons(play, scene.role()),
            hand: Hand { dice, is_raised: false },
            has_taken_die: false,
            last_action: Action::Roll,
            coach: (scene.config.settings.pig.coach && scene.games.allows_help())
                .then(|| solver.solve(rules)),
            message: Message::default(),
            solver,
        }
    }

    /// Takes an action for the person who has the die.
    fn take(&mut self, action: pig::Action, by: Action, cx: &mut Context<'_, impl Access>) {
        let play = cx.games.pig.play();
        let decision = if action == pig::Action::Roll {
            Decision::Roll(self.hand.dice)
        } else {
            Decision::Hold
        };
        self.last_action = by;
        let seat = cx.role().seat().unwrap_or(play.current());
        if (play.computer().is_none() || cx.role().is_hosted())
            && let Err(refusal) = cx.games.send_pig(cx.me(), seat, Command::Take(decision))
        {
            self.message = Message::complaint(refusal);
        }
    }

    /// The key that takes the die, while play waits for the next person.
    fn handover(&self, games: &Games) -> Option<Action> {
        let key =
            if self.last_action == Action::Confirm { Action::TakeDie } else { Action::Confirm };
        (games.table().is_none() && games.pig.play().has_changed_hands() && !self.has_taken_die)
            .then_some(key)
    }

    fn is_showing_result(&self, games: &Games) -> bool {
        games.pig.play().winner().is_some() && self.throw.is_none()
    }

    fn go_on(afterwards: Afterwards, games: &Games) -> Flow {
        let play = games.pig.play();
        match afterwards {
            Afterwards::NextGame | Afterwards::Rematch if games.table().is_some() => {
                Flow::Request(Request::Propose(Proposal::Rematch))
            }
            Afterwards::NextGame => Flow::Continue(GameKind::Pig),
            Afterwards::Rematch => {
                play.rematch().map_or(Flow::Stay, |next| NewGame::Pig(next).into())
            }
            Afterwards::Report => Flow::Open(Route::PigReport),
            Afterwards::Menu | Afterwards::Leave => Flow::Back,
        }
    }
}

fn accept_help(cx: &mut Context<'_, impl Access>) {
    let play = cx.games.pig.play();
    if !play.is_assisted() {
        // Refused once the game is over, when help no longer matters.
        let _ = cx.games.send_pig(
            cx.me(),
            cx.role().seat().unwrap_or(play.current()),
            Command::AcceptHelp,
        );
    }
}

impl<A: Access> Screen<A> for PigScreen {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        let play = scene.games.pig.play();
        let (rules, earlier) = (play.game().rules(), play.earlier());
        let status = match earlier.games {
            1 => format!("First to {}", rules.target()),
            games => {
                let score = view::match_score(Seen::of(play, self.throw.is_some()));
                format!("To {}, best of {games} · {score}", rules.target())
            }
        };
        Heading::new(rules.variant().title(), status)
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Pig)
    }

    fn bindings(&self, games: &Games) -> Vec<Binding> {
        let choose = bind(LEFT_RIGHT, "choose", "Choose a button");
        let press = bind(&[Action::Confirm], "press", "Press it");
        let map = bind(&[Action::Map], "map", "See the map of perfect play");
        if self.is_showing_result(games) {
            let about = "See how much was dice and how much was decisions";
            return vec![choose, press, bind(&[Action::Report], "luck or skill", about), map];
        }
        let play = games.pig.play();
        let mut bindings = match self.handover(games) {
            _ if games.role(self.me) == Role::Watcher => Vec::new(),
            Some(Action::Confirm) => vec![
                bind(&[Action::Confirm], "take your turn", "Take the die, for the next person"),
                bind(&[Action::TakeDie], "", "The same"),
            ],
            Some(_) => vec![bind(
                &[Action::TakeDie],
                "take your turn",
                "Take the die, for the next person",
            )],
            None if play.game().rules().variant() == Variant::Hog => vec![
                bind(LEFT_RIGHT, "dice", "Choose how many dice to throw"),
                bind(&[Action::Roll], "throw", "Throw them"),
                bind(&[Action::Confirm], "", "The same"),
                bind(&[Action::More, Action::Less], "", "Choose how many dice to throw"),
            ],
            None => vec![
                bind(&[Action::Roll], "roll", "Roll"),
                bind(&[Action::Hold], "hold", "Hold, and bank the turn total"),
                choose,
                press,
            ],
        };
        bindings.extend([
            bind(&[Action::Coach], "coach", "Show or hide the best decision, and why"),
            map,
        ]);
        let resign = bind(&[Action::Finish], "", "Resign, and leave your seat to the computer");
        bindings.extend(games.role(self.me).seat().map(|_| resign));
        bindings
    }

    fn is_help(&self, action: Action, games: &Games) -> bool {
        matches!(action, Action::Coach | Action::Map) && games.pig.play().winner().is_none()
    }

    fn agree(&mut self, _question: Question, _cx: &mut Context<'_, A>) -> Flow {
        Flow::Request(Request::Resign)
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, A>) -> Flow {
        let play = cx.games.pig.play();
        let is_over = play.winner().is_some();
        match action {
            Action::Map => {
                let map = Route::PigMap(play.game().rules(), play.game().situation());
                accept_help(cx);
                return Flow::Open(map);
            }
            Action::Coach if self.coach.is_some() => self.coach = None,
            Action::Coach => self.coach = Some(self.solver.solve(play.game().rules())),
            Action::Report => return Self::go_on(Afterwards::Report, cx.games),
            Action::Confirm if is_over => return Self::go_on(self.afterwards.chosen(), cx.games),
            Action::Finish => {
                return Flow::Ask(
                    Question::Resign,
                    "Resign? The computer plays your seat for the rest of this game.".to_owned(),
                );
            }
            _ if self.handover(cx.games).is_some() => {
                self.has_taken_die = true;
                self.hand.is_raised = true;
            }
            Action::Confirm => self.take(self.choices.chosen().0, action, cx),
            Action::Roll => self.take(pig::Action::Roll, action, cx),
            Action::Hold => self.take(pig::Action::Hold, action, cx),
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

    fn point(&mut self, item: Item) {
        self.choices.point(item);
        self.afterwards.point(item);
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_, A>) {
        let &GameEvent::Pig(Event::Moved(played, outcome)) = event else { return };
        self.message = Message::default();
        let rest = if matches!(outcome, Outcome::Lost(_)) { JOLT } else { Duration::ZERO };
        self.throw = (played != Move::Hold).then(|| Throw::new(cx, rest));
        self.afterwards = Afterwards::buttons(cx.games.pig.play(), cx.role());
        self.has_taken_die = false;
        self.hand.is_raised = false;
        if !matches!(outcome, Outcome::Added(_)) {
            self.choices = Buttons::new(Choice::ALL);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, A>) -> Flow {
        if let Some(coach) = &mut self.coach {
            coach.tick();
            accept_help(cx);
        }
        if self.throw.is_some_and(|throw| throw.rest.is_over(cx.now())) {
            self.skip_animations(cx);
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn skip_animations(&mut self, cx: &mut Context<'_, A>) {
        let play = cx.games.pig.play();
        let has_landed = self.throw.take().is_some();
        if has_landed
            && play.people().any(|person| play.winner() == Some(person) && cx.role().plays(person))
        {
            cx.celebrate();
        }
    }

    fn shows_result(&self, games: &Games) -> bool {
        self.is_showing_result(games)
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let view = View {
            play: scene.games.pig.play(),
            role: scene.role(),
            throw: self.throw,
            choices: self.choices,
            afterwards: self.afterwards,
            hand: self.hand,
            handover: self.handover(scene.games),
            coach: self.coach.as_ref(),
            message: &self.message,
        };
        view.draw(area, canvas);
    }
}
