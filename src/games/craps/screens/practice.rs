//! Practising a system: the player makes its bets, and the table checks them before each roll.

use std::time::Instant;

use itertools::join;
use ratatui::layout::Rect;

use super::rail::{Intent, Rail};
use super::session::SessionPage;
use super::{coach, keys, pages, visit};
use crate::games::craps::actions;
use crate::games::craps::play::practice::{Departure, Practice, SEAT};
use crate::games::craps::play::{self, CRAPS, Command, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::games::craps::systems::{Simulation, Strategy};
use crate::session::Seat;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::message::Message;

pub struct PracticeScreen {
    practice: Practice,
    name: String,
    description: String,
    rail: Rail,
    /// The departures that the player has been shown, and may roll on with.
    told: Vec<Departure>,
}

impl PracticeScreen {
    /// At the table of a simulation, and with its bankroll.
    pub fn new(strategy: &Strategy, table: &Simulation, host: &mut Host) -> Self {
        let seats = vec![Seat::person(host.setup.players.name(0))];
        let mut play = CrapsPlay::seating(seats, table.rules, table.bankroll);
        play.set_dice(host.dice.split_off());
        if host.setup.of::<CrapsSettings>().real_dice {
            play.use_real_dice();
        }
        let description = strategy.description_at(&table.rules);
        let mut rail = Rail::new(&play);
        let advice = "Make its bets and roll. You are told if you leave the system.";
        rail.message = Message::news(format!("{description} {advice}").trim_start());
        let practice = Practice::new(play, strategy);
        Self { practice, name: strategy.name.clone(), description, rail, told: Vec::new() }
    }

    fn act(&mut self, action: Action, cx: &Context<'_>) -> Flow {
        let play = self.practice.play();
        match action {
            actions::SESSION => SessionPage::show(play, SEAT),
            Action::Save => visit::export(play, SEAT),
            actions::BETS => pages::bets(play, &self.rail.room, &self.record()),
            actions::FOLLOW_SYSTEM => {
                self.follow(cx);
                Flow::Stay
            }
            _ => {
                if action == actions::ROLL && self.objects(cx) {
                    return Flow::Stay;
                }
                let intent = self.rail.act(action, self.practice.play(), cx.personal);
                self.carry_out(intent, cx)
            }
        }
    }

    /// The first roll after a departure only tells of it.
    fn objects(&mut self, cx: &Context<'_>) -> bool {
        let departures = self.practice.check();
        if departures.is_empty() || departures == self.told {
            return false;
        }
        let [follow, roll] =
            [actions::FOLLOW_SYSTEM, actions::ROLL].map(|key| cx.personal.keys.main_key(key));
        let advice = format!("Press {follow} to follow the system, or {roll} to roll anyway");
        self.rail.complain(Message::complaint(format!("{} {advice}", join(&departures, " "))));
        self.told = departures;
        true
    }

    fn follow(&mut self, cx: &Context<'_>) {
        let due = self.practice.follow();
        let table = self.practice.play().table(SEAT);
        self.rail.room.observe(&play::Event::Ordered(SEAT), cx);
        self.rail.is_walking = false;
        self.rail.message = Message::news(match due[..] {
            [] if self.practice.has_stopped() => "The system has stopped betting.".to_owned(),
            [] => "The system changes nothing before this roll.".to_owned(),
            _ => coach::explained(&table, &due).join(" "),
        });
    }

    fn carry_out(&mut self, intent: Intent, cx: &Context<'_>) -> Flow {
        let command = match intent {
            Intent::Flow(flow) => return flow,
            Intent::Command(Command::Roll | Command::RollOn | Command::RollAs(_))
                if self.objects(cx) =>
            {
                return Flow::Stay;
            }
            Intent::Command(command) => command,
        };
        match self.practice.apply(command.clone()) {
            Ok(event) => {
                if matches!(event, play::Event::Rolled { .. }) {
                    self.told.clear();
                }
                self.rail.room.observe(&event, cx);
                self.rail.report(&command, self.practice.play());
            }
            Err(play::Refusal::OutOfMoney) => {
                self.rail
                    .complain(Message::complaint("you are out of money, so this practice is over"));
            }
            Err(refusal) => self.rail.complain(Message::complaint(refusal)),
        }
        Flow::Stay
    }

    /// The sections that come first on the page of bets, with the latest departure first.
    fn record(&self) -> String {
        let line = |(roll, departure): &(usize, Departure)| format!("Roll {roll:<4}\t{departure}");
        let departures = match self.practice.record() {
            [] => "Nowhere so far.".to_owned(),
            record => join(record.iter().rev().map(line), "\n"),
        };
        format!("# The system\n {}\n\n# Where you left it\n{departures}\n\n", self.description)
    }
}

impl Screen for PracticeScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let (play, room) = (self.practice.play(), &self.rail.room);
        let score = format!("{} of {} right", self.practice.right_rolls(), play.throws().len());
        let title = room.heading(&format!("Practice: {}", self.name), play).title;
        if room.is_narrow() {
            return Heading::new("Practice", score);
        }
        Heading::new(title, format!("{score}   Bankroll {}", room.seen(play).bankroll()))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let play = self.practice.play();
        let quiet = |binding: Binding| match binding.actions {
            [Action::Coach | actions::CALLS] => Binding { label: "", ..binding },
            _ => binding,
        };
        let mut bindings: Vec<_> =
            keys::all(self.rail.room.is_narrow(), play).into_iter().map(quiet).collect();
        bindings.insert(
            4,
            bind(&[actions::FOLLOW_SYSTEM], "show me", "Make the system's bets, and see why"),
        );
        bindings.extend([visit::SESSION_KEY, visit::SAVE_KEY]);
        Controls {
            on_digit: play.has_real_dice().then_some(actions::ROLL),
            ..Controls::of_game(CRAPS, bindings)
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => {
                let intent = self.rail.submit(text, self.practice.play());
                let flow = self.carry_out(intent, cx);
                return self.rail.after_typing(flow);
            }
            Event::Point(item) => self.rail.point(item),
            Event::Tick => drop(self.rail.room.tick(self.practice.play(), cx)),
            Event::Hurry => self.rail.room.skip_animations(),
            Event::Agreed | Event::Pasted(_) | Event::Game(_) | Event::Covered => {}
        }
        Flow::Stay
    }

    fn preview(&self, typed: &str, _scene: Scene<'_>) -> Option<Message> {
        self.rail.preview(typed, self.practice.play())
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.rail.room.wake_at(now)
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let (play, rail) = (self.practice.play(), &self.rail);
        let places = rail.draw_table(play, rail.rows_wanted(play, canvas) + 2, true, area, canvas);
        let text = rail.draw_strips(play, places.text, canvas);
        rail.draw_text(play, true, text, canvas);
    }
}
