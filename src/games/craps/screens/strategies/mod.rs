//! The betting strategies, side by side on the same dice.

mod bands;
mod list;
mod order;

use rand::Rng;
use ratatui::layout::{Margin, Rect};

use self::order::Order;
use super::practice::PracticeScreen;
use super::visit;
use super::watch::WatchScreen;
use crate::games::craps::play::{CRAPS, CrapsPlay};
use crate::games::craps::settings::CrapsSettings;
use crate::games::craps::systems::{Bands, Simulation, Simulator, Strategy, Summary};
use crate::games::craps::{actions, strategy_files};
use crate::rules::craps::HouseRules;
use crate::rules::money::Money;
use crate::session::Seat;
use crate::session::host::{Effort, Host};
use crate::store::files;
use crate::store::keys::Action;
use crate::support::jobs::{self, Job};
use crate::support::order::Order as _;
use crate::support::text::{grouped, keyword, printable};
use crate::tui::canvas::{Canvas, below, clipped, middle, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{
    Binding, Controls, Event, Flow, Heading, JUMPS, LEFT_RIGHT, Screen, UP_DOWN, bind,
};
use crate::tui::target::Item;
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

const LENGTHS: [u64; 4] = [100, 300, 1000, 30];

const fn sessions(effort: Effort) -> u64 {
    match effort {
        Effort::Usual => 5000,
        #[cfg(test)]
        Effort::Least => 40,
    }
}

/// What Enter does with the chosen strategy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Compare,
    Practise,
}

pub struct Strategies {
    purpose: Purpose,
    candidates: Vec<Candidate>,
    /// Why some of the player's files could not be used. They are listed after the candidates.
    problems: Vec<String>,
    simulation: Simulation,
    /// The candidate that is being played, by its place.
    job: Option<Job<(usize, Outlook)>>,
    order: Order,
    /// Only strategies with this in their name or description are listed.
    filter: String,
    /// The chosen row of the list.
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
    Known(Box<Summary>, Bands),
}

impl Strategies {
    pub fn open(purpose: Purpose, host: &Host) -> Flow {
        visit::with_strategies(host, move |strategies, problems, host| {
            Flow::open(Self::new(purpose, strategies, problems, host))
        })
    }

    /// Writes a new strategy's file, and opens on it, at the table that it was made at.
    pub fn open_with_new(name: &str, source: String, rules: HouseRules, host: &Host) -> Flow {
        let (config, name) = (host.config.path().to_owned(), name.to_owned());
        let create = move || {
            strategy_files::create(&config, &name, &source)
                .map(|path| (path, strategy_files::load(&config)))
        };
        Flow::after(&host.workers, create, move |created, host| match created {
            Ok((path, (strategies, problems))) => {
                let mut screen = Self::new(Purpose::Compare, strategies, problems, host);
                screen.simulation.rules = rules;
                screen.start_afresh();
                let name = strategy_files::name_of(&path);
                if let Some(new) =
                    screen.candidates.iter_mut().find(|each| each.strategy.name == name)
                {
                    new.about = format!("Kept as {}. {}", files::shown(&path), new.about);
                }
                screen.chosen = screen
                    .listed()
                    .iter()
                    .position(|each| each.1.strategy.name == name)
                    .unwrap_or(0);
                Flow::open(screen)
            }
            Err(why) => Flow::Refuse(Message::complaint(why)),
        })
    }

    fn new(
        purpose: Purpose,
        strategies: Vec<Strategy>,
        problems: Vec<String>,
        host: &mut Host,
    ) -> Self {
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
        let mut screen = Self {
            purpose,
            candidates,
            problems,
            simulation,
            job: None,
            order: Order::Name,
            filter: String::new(),
            chosen: 0,
        };
        screen.start_afresh();
        screen
    }

    /// Each with its place among the candidates. The player's own come first.
    fn listed(&self) -> Vec<(usize, &Candidate)> {
        let wanted = keyword(&self.filter);
        let matches = |(_, Candidate { strategy, .. }): &(usize, &Candidate)| {
            [&strategy.name, &strategy.description]
                .iter()
                .any(|text| keyword(text).contains(&wanted))
        };
        let mut listed: Vec<_> = self.candidates.iter().enumerate().filter(matches).collect();
        listed.order_by(|(_, a), (_, b)| {
            a.strategy.is_built_in.cmp(&b.strategy.is_built_in).then(self.order.compare(a, b))
        });
        listed
    }

    /// None while a file that could not be used is chosen.
    fn chosen(&self) -> Option<&Candidate> {
        self.listed().get(self.chosen).map(|&(_, candidate)| candidate)
    }

    fn row_count(&self) -> usize {
        self.listed().len() + self.problems.len()
    }

    /// The lowest and highest gain in any listed strategy's chart, so that all have one scale.
    fn reach(&self) -> Option<(Money, Money)> {
        let listed = self.listed();
        let gains = listed.iter().flat_map(|(_, candidate)| match &candidate.outlook {
            Outlook::Known(_, bands) => bands.moments.as_flattened(),
            _ => &[],
        });
        Some((*gains.clone().min()?, *gains.max()?))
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
        let waiting = self.listed().into_iter().enumerate();
        let waiting =
            waiting.filter(|(_, (_, candidate))| matches!(candidate.outlook, Outlook::Waiting));
        waiting.min_by_key(|(row, _)| row.abs_diff(self.chosen)).map(|(_, (place, _))| place)
    }

    fn open_chosen(&self, purpose: Purpose, host: &mut Host) -> Flow {
        let is_playable =
            |candidate: &&Candidate| !matches!(candidate.outlook, Outlook::Unplayable(_));
        let Some(Candidate { strategy, .. }) = self.chosen().filter(is_playable) else {
            return Flow::Stay;
        };
        if purpose == Purpose::Practise {
            return Flow::open(PracticeScreen::new(strategy, &self.simulation, host));
        }
        let seat = Seat::computer(strategy.name.as_str().into(), strategy.clone());
        let play = CrapsPlay::seating(vec![seat], self.simulation.rules, self.simulation.bankroll);
        WatchScreen::open(play, host)
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        match action {
            Action::Confirm => return self.open_chosen(self.purpose, host),
            actions::PRACTISE => return self.open_chosen(Purpose::Practise, host),
            Action::Type => return Flow::prompt("Show only those with", self.filter.clone()),
            actions::SORT => {
                (self.order, self.chosen) = (form::cycled(Order::ALL, &self.order, action), 0);
                return Flow::Stay;
            }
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
                Ok((place, Outlook::Known(Box::new(summary), bands)))
            }));
        }
    }

    fn draw_chosen(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(candidate) = self.chosen() else {
            if let Some(problem) = self.problems.get(self.chosen - self.listed().len()) {
                let inside = canvas.panel(area, "A file that cannot be used");
                canvas.paragraph(inside, problem, look.bad());
            }
            return;
        };
        let name = clipped(&candidate.strategy.name, 20);
        let title = match &candidate.outlook {
            Outlook::Known(summary, _) => {
                format!(
                    "{name} · on average wagers {}, and falls {}",
                    summary.wagered(),
                    summary.drawdown()
                )
            }
            _ => name,
        };
        let inside = canvas.panel(area, &title);
        let about = top(inside, if inside.height > 12 { 3 } else { 2 });
        let unused = canvas.paragraph(about, &candidate.about, look.text()).height;
        let rest = below(inside, about.height - unused + u16::from(inside.height > 12));
        match &candidate.outlook {
            Outlook::Known(_, bands) => {
                bands::draw(bands, self.reach().unwrap_or_default(), rest, canvas);
            }
            Outlook::Unplayable(reason) => drop(canvas.paragraph(rest, reason, look.bad())),
            Outlook::Waiting => {}
        }
    }
}

impl Screen for Strategies {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let Simulation { sessions, rolls, bankroll, rules, .. } = self.simulation;
        Heading::new(
            if self.purpose == Purpose::Practise { "Choose a system" } else { "Strategies" },
            format!(
                "{} sessions of {rolls} rolls, with {bankroll} at a {} table",
                grouped(sessions),
                rules.minimum
            ),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let practise = bind(
            &[actions::PRACTISE],
            "practise",
            "Make its bets yourself, and be told where you leave it",
        );
        let mut bindings = match self.purpose {
            Purpose::Compare => {
                vec![
                    bind(
                        &[Action::Confirm],
                        "watch",
                        "Watch it play, with the reason for each bet",
                    ),
                    practise,
                ]
            }
            Purpose::Practise => vec![Binding { actions: &[Action::Confirm], ..practise }],
        };
        bindings.extend([
            bind(&[actions::SORT], "sort", "Sort by the next column; your own stay first"),
            bind(
                &[Action::Type],
                "find",
                "List only those with a word in their name or description",
            ),
            bind(LEFT_RIGHT, "rolls", "Change the length of a session"),
            bind(&[actions::ROLL], "new dice", "Run them all again on new dice"),
            bind(UP_DOWN, "choose", "Choose a strategy"),
            bind(JUMPS, "", "Jump through the list"),
        ]);
        Controls::of_game(CRAPS, bindings).needing_width()
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Typed(text) => (self.filter, self.chosen) = (printable(text), 0),
            Event::Tick => self.simulate(cx.host),
            Event::Covered => self.job = None,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let whole_list = self.row_count().max(1) as u16 + list::FRAME_ROWS;
        let whole = middle(area, 170, whole_list + 30).inner(Margin::new(1, 0));
        let list_rows = whole_list.min(whole.height * 9 / 20);
        list::draw(self, top(whole, list_rows), canvas);
        self.draw_chosen(below(whole, list_rows), canvas);
    }
}
