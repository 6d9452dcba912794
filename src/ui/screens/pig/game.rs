//! A game of Pig in play.

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

use super::view::{Moment, View};
use crate::ai::pig::coach::Report;
use crate::ai::pig::{Solution, Strategy};
use crate::rules::dice::Die;
use crate::rules::pig::{self, Outcome};
use crate::store::keys::Action;
use crate::store::results::{GameResult, PigResult};
use crate::store::saves::{GameKind, PigPlay, Save};
use crate::store::settings::PigSeat;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{Binding, Flow, LEFT_RIGHT, Screen, bind};
use crate::ui::widgets::buttons;
use crate::ui::widgets::dice::Throw;
use crate::ui::widgets::message::Message;

pub struct PigScreen {
    play: PigPlay,
    /// Every roll and hold with what came of it, for the story on the screen.
    story: Vec<Moment>,
    /// The showing of the last of them. The computer waits for its end.
    throw: Option<Throw>,
    button: usize,
    has_coach: bool,
    solution: Option<Arc<Solution>>,
    is_recorded: bool,
    message: Message,
}

impl PigScreen {
    pub fn new(play: PigPlay, cx: &mut Context) -> Self {
        let mut game = play.start().clone();
        let retell = |&die: &Option<Die>| {
            let before = game.clone();
            Some(Moment { before, die, outcome: game.play(die).ok()? })
        };
        let story = play.plays().iter().filter_map(retell).collect();
        let has_coach = cx.config.settings.pig.coach;
        Self {
            play,
            story,
            throw: None,
            button: 0,
            has_coach,
            solution: None,
            is_recorded: false,
            message: Message::default(),
        }
    }

    fn is_over(&self) -> bool {
        self.play.game().winner().is_some()
    }

    /// The strategy that has the die, unless a person does or the game is over.
    fn computer(&self) -> Option<Strategy> {
        match self.play.players()[self.play.game().current()].seat {
            PigSeat::Computer(strategy) if !self.is_over() => Some(strategy),
            _ => None,
        }
    }

    fn buttons(&self) -> &'static [&'static str] {
        if self.is_over() { &["Rematch", "Luck or skill?", "Menu"] } else { &["Roll", "Hold"] }
    }

    fn take(&mut self, action: pig::Action, cx: &mut Context) {
        let before = self.play.game().clone();
        let die = (action == pig::Action::Roll).then(|| Die::random(&mut cx.rng));
        let outcome = match self.play.play(die) {
            Ok(outcome) => outcome,
            Err(refusal) => return self.message = Message::complaint(refusal),
        };
        self.message = Message::default();
        self.story.push(Moment { before, die, outcome });
        cx.save(Save::Pig(self.play.clone()));

        let ends_turn = !matches!(outcome, Outcome::Added(_));
        let mut throw = Throw::new(cx, if ends_turn { 1000 } else { 450 });
        if die.is_none() {
            throw = Throw { tumble: cx.animation(0), rest: cx.animation(800) };
        }
        self.throw = Some(throw);
        if ends_turn {
            self.button = 0;
        }
    }

    /// Lets the computer take one decision, and says whether it did.
    fn run_computer(&mut self, cx: &mut Context) -> bool {
        let game = self.play.game();
        let decide = |strategy: Strategy| {
            strategy.decide(game.situation(), game.target(), self.solution.as_deref(), &mut cx.rng)
        };
        self.computer().and_then(decide).map(|action| self.take(action, cx)).is_some()
    }

    fn mark_assisted(&mut self, cx: &mut Context) {
        if !self.is_over()
            && !std::mem::replace(&mut self.play.assisted, true)
            && !self.story.is_empty()
        {
            cx.save(Save::Pig(self.play.clone()));
        }
    }

    /// The result needs the solution, to count mistakes. Until then the game stays saved.
    fn record(&mut self, cx: &mut Context) {
        let (play, person) = (&self.play, self.play.people().next());
        if let Some(person) = person {
            let Some(solution) = &self.solution else { return };
            let report = Report::new(play.start().clone(), play.plays(), person, solution);
            let others = play.players().iter().enumerate().filter(|&(player, _)| player != person);
            cx.record(GameResult::Pig(PigResult {
                opponents: others.map(|(_, player)| player.seat.to_string()).collect(),
                won: play.game().winner() == Some(person),
                decisions: report.decisions as u32,
                mistakes: report.mistakes.len() as u32,
                assisted: play.assisted,
            }));
        }
        if play.people().any(|person| play.game().winner() == Some(person)) {
            cx.celebrate();
        }
        cx.discard(GameKind::Pig);
        self.is_recorded = true;
    }
}

impl Screen for PigScreen {
    fn heading(&self) -> (String, String) {
        ("Pig".to_owned(), format!("First to {}", self.play.game().target()))
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Pig)
    }

    fn bindings(&self) -> Vec<Binding> {
        let buttons = [
            bind(LEFT_RIGHT, "choose", "Choose a button"),
            bind(&[Action::Confirm], "press", "Press it"),
        ];
        let map = bind(&[Action::Map], "map", "See the map of perfect play");
        if self.is_over() {
            return [
                &buttons[..],
                &[
                    bind(
                        &[Action::Review],
                        "luck or skill",
                        "See how much was dice and how much was decisions",
                    ),
                    map,
                ],
            ]
            .concat();
        }
        let turn = [
            bind(&[Action::Roll], "roll", "Roll the die"),
            bind(&[Action::Hold], "hold", "Hold, and bank the turn total"),
        ];
        [
            &turn[..],
            &buttons,
            &[
                bind(&[Action::Coach], "coach", "Show or hide the chances of rolling and holding"),
                map,
            ],
        ]
        .concat()
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (action, self.is_over(), self.button) {
            (Action::Left | Action::Right, ..) => {
                self.button = buttons::moved(self.button, self.buttons().len(), action);
            }
            (Action::Coach, ..) => self.has_coach = !self.has_coach,
            (Action::Map, ..) => {
                self.mark_assisted(cx);
                return Flow::Open(Route::PigMap(
                    self.play.game().target(),
                    self.play.game().situation(),
                ));
            }
            (Action::Review, ..) | (_, true, 1) => {
                return Flow::Open(Route::PigReport(self.play.clone()));
            }
            (_, true, _) if !self.is_recorded => {}
            (_, true, 0) => {
                return self
                    .play
                    .rematch()
                    .map_or(Flow::Stay, |play| Flow::NewGame(Route::Play(Save::Pig(play))));
            }
            (_, true, _) => return Flow::Back,
            _ if self.computer().is_some() => {}
            (Action::Roll, ..) | (Action::Confirm, _, 0) => self.take(pig::Action::Roll, cx),
            _ => self.take(pig::Action::Hold, cx),
        }
        Flow::Stay
    }

    fn point(&mut self, item: usize) {
        self.button = item.min(self.buttons().len() - 1);
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        let plays_perfectly = self
            .play
            .players()
            .iter()
            .any(|player| player.seat == PigSeat::Computer(Strategy::Optimal));
        if self.solution.is_none() && (self.has_coach || plays_perfectly || self.is_over()) {
            self.solution = cx.pig_solution(self.play.game().target());
        }
        if self.has_coach {
            self.mark_assisted(cx);
        }
        self.throw.take_if(|throw| throw.rest.is_over(cx.now));
        if self.throw.is_none() {
            self.run_computer(cx);
        }
        if self.is_over()
            && !self.is_recorded
            && !self.throw.is_some_and(|throw| throw.is_tumbling(cx.now))
        {
            self.record(cx);
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    fn skip(&mut self, cx: &mut Context) -> bool {
        let had_seen_the_end =
            self.is_over() && !self.throw.is_some_and(|throw| throw.is_tumbling(cx.now));
        // With nobody at the table, a key skips one turn and not the whole game.
        let (has_people, player) =
            (self.play.people().next().is_some(), self.play.game().current());
        while (has_people || self.play.game().current() == player) && self.run_computer(cx) {}
        self.throw = None;
        had_seen_the_end || !self.is_over()
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let view = View {
            play: &self.play,
            story: &self.story,
            throw: self.throw,
            buttons: (self.buttons(), self.button),
            coach: self.has_coach.then_some(self.solution.as_deref()),
            message: &self.message,
        };
        view.draw(area, canvas);
    }
}
