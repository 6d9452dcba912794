//! The betting strategies, side by side on the same dice.

mod bands;
mod list;

use rand::Rng;
use ratatui::layout::{Margin, Rect};

use super::visit;
use super::watch::WatchScreen;
use crate::games::craps::actions;
use crate::games::craps::play::{CRAPS, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::games::craps::systems::{Bands, Simulation, Simulator, Strategy, Summary};
use crate::session::Seat;
use crate::session::host::{Effort, Host};
use crate::store::keys::Action;
use crate::support::jobs::{self, Job};
use crate::support::text::grouped;
use crate::tui::canvas::{Canvas, below, middle, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{
    Controls, Event, Flow, Heading, JUMPS, LEFT_RIGHT, Screen, UP_DOWN, bind,
};
use crate::tui::target::Item;
use crate::tui::widgets::form;

const LENGTHS: [u64; 4] = [100, 300, 1000, 30];

const fn sessions(effort: Effort) -> u64 {
    match effort {
        Effort::Usual => 5000,
        #[cfg(test)]
        Effort::Least => 40,
    }
}

pub struct Strategies {
    candidates: Vec<Candidate>,
    /// Why some of the player's files could not be used. They are listed after the candidates.
    problems: Vec<String>,
    simulation: Simulation,
    /// The candidate that is being played, by its place.
    job: Option<Job<(usize, Outlook)>>,
    chosen: usize,
}

struct Candidate {
    strategy: Strategy,
    /// The description, with what the table's minimum does to the amounts.
    about: String,
    outlook: Outlook,
}

enum Outlook {
    Waiting,
    Unplayable(String),
    Known(Summary, Bands),
}

impl Strategies {
    pub fn open(host: &Host) -> Flow {
        visit::with_strategies(host, |strategies, problems, host| {
            Flow::open(Self::new(strategies, problems, host))
        })
    }

    fn new(strategies: Vec<Strategy>, problems: Vec<String>, host: &mut Host) -> Self {
        let craps = host.setup.of::<CrapsSettings>();
        let simulation = Simulation {
            rules: craps.rules(),
            bankroll: craps.bankroll,
            sessions: sessions(host.effort),
            rolls: LENGTHS[0],
            shooters: None,
            seed: host.dice.rng().next_u64(),
        };
        let candidate = |strategy: Strategy| Candidate {
            about: strategy.description_at(&simulation.rules),
            outlook: Outlook::Waiting,
            strategy,
        };
        let candidates = strategies.into_iter().map(candidate).collect();
        let mut screen = Self { candidates, problems, simulation, job: None, chosen: 0 };
        screen.start_afresh();
        screen
    }

    /// None while a file that could not be used is chosen.
    fn chosen(&self) -> Option<&Candidate> {
        self.candidates.get(self.chosen)
    }

    const fn row_count(&self) -> usize {
        self.candidates.len() + self.problems.len()
    }

    fn start_afresh(&mut self) {
        self.job = None;
        for candidate in &mut self.candidates {
            candidate.outlook = match candidate.strategy.check(&self.simulation) {
                Ok(()) => Outlook::Waiting,
                Err(error) => Outlook::Unplayable(format!("It cannot be played here: {error}.")),
            };
        }
    }

    /// The waiting candidate nearest to the chosen one, so that what is in view fills in first.
    fn next_to_play(&self) -> Option<usize> {
        let is_waiting =
            |&place: &usize| matches!(self.candidates[place].outlook, Outlook::Waiting);
        (0..self.candidates.len())
            .filter(is_waiting)
            .min_by_key(|place| place.abs_diff(self.chosen))
    }

    fn watch_chosen(&self, host: &Host) -> Flow {
        let is_playable =
            |candidate: &&Candidate| !matches!(candidate.outlook, Outlook::Unplayable(_));
        let Some(Candidate { strategy, .. }) = self.chosen().filter(is_playable) else {
            return Flow::Stay;
        };
        let seat = Seat::computer(strategy.name.as_str().into(), strategy.clone());
        let play = CrapsPlay::seating(vec![seat], self.simulation.rules, self.simulation.bankroll);
        WatchScreen::open(play, host)
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        match action {
            Action::Confirm => return self.watch_chosen(host),
            actions::ROLL => self.simulation.seed = host.dice.rng().next_u64(),
            Action::Left | Action::Right => {
                self.simulation.rolls = form::cycled(&LENGTHS, &self.simulation.rolls, action);
            }
            _ => {
                self.chosen = form::walked(self.chosen, self.row_count(), action);
                return Flow::Stay;
            }
        }
        self.start_afresh();
        Flow::Stay
    }

    fn simulate(&mut self, host: &Host) {
        loop {
            if let Some((place, outlook)) = jobs::finished(&mut self.job) {
                self.candidates[place].outlook = outlook;
            }
            let (None, Some(place)) = (&self.job, self.next_to_play()) else { return };
            let simulator = Simulator::new(&self.candidates[place].strategy, self.simulation);
            self.job = Some(host.workers.run(move |cancel| {
                let (summary, bands) = simulator.outlook(cancel)?;
                Ok((place, Outlook::Known(summary, bands)))
            }));
        }
    }

    fn draw_chosen(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(candidate) = self.chosen() else {
            let inside = canvas.panel(area, "A file that cannot be used");
            if let Some(problem) = self.problems.get(self.chosen - self.candidates.len()) {
                canvas.paragraph(inside, problem, look.bad());
            }
            return;
        };
        let inside = canvas.panel(area, &candidate.strategy.name);
        let about = top(inside, if inside.height > 12 { 3 } else { 2 });
        let unused = canvas.paragraph(about, &candidate.about, look.text()).height;
        let rest = below(inside, about.height - unused + u16::from(inside.height > 12));
        match &candidate.outlook {
            Outlook::Known(_, bands) => bands::draw(bands, rest, canvas),
            Outlook::Unplayable(reason) => drop(canvas.paragraph(rest, reason, look.bad())),
            Outlook::Waiting => {}
        }
    }
}

impl Screen for Strategies {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let Simulation { sessions, rolls, bankroll, .. } = self.simulation;
        Heading::new(
            "Strategies",
            format!("{} sessions of up to {rolls} rolls, each with {bankroll}", grouped(sessions)),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let bindings = [
            bind(UP_DOWN, "choose", "Choose a strategy"),
            bind(&[Action::Confirm], "watch", "Watch it play, with the reason for each bet"),
            bind(JUMPS, "", "Jump through the list"),
            bind(LEFT_RIGHT, "rolls", "Change the length of a session"),
            bind(&[actions::ROLL], "new dice", "Run them all again on new dice"),
        ];
        Controls::of_game(CRAPS, bindings).needing_width()
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Tick => self.simulate(cx.host),
            Event::Covered => self.job = None,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let whole_list = self.row_count() as u16 + list::FRAME_ROWS;
        let whole = middle(area, 170, whole_list + 30).inner(Margin::new(1, 0));
        let list_rows = whole_list.min(whole.height * 9 / 20);
        list::draw(self, top(whole, list_rows), canvas);
        self.draw_chosen(below(whole, list_rows), canvas);
    }
}
