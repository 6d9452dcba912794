//! The strategy lab: chosen players against each other, exactly and by playing games out.

mod curve;
mod simulation;
mod table;
mod turns;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::{Margin, Rect};

use self::curve::Curve;
use self::simulation::Simulation;
use self::table::Table;
use self::turns::Turns;
use super::players;
use crate::ai::pig::Solution;
use crate::games::pig::actions::NEXT_PAGE;
use crate::games::pig::ai::{Rule, Strategy};
use crate::games::pig::play::{HOLD_AT_TWENTY, PigPlay};
use crate::games::pig::solver::{Solver, Solving};
use crate::rules::pig::{Rules, Variant};
use crate::session::save::Stored;
use crate::store::keys::Action;
use crate::support::toml_text::named_choices;
use crate::tui::canvas::{Canvas, below, middle};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::buttons::Buttons;
use crate::tui::widgets::form;

const MOST_PLAYERS: usize = 7;

named_choices! {
    enum Page { Turns = "One turn", Curve = "A whole game", Table = "Who beats whom", Simulation = "Play it out" }
}

pub struct Lab {
    rules: Rules,
    solving: Solving,
    pages: Buttons<Page>,
    players: Vec<Strategy>,
    own_rules: Vec<Arc<Rule>>,
    turns: Turns,
    /// The player whom the pages are about. One past the last is the row that adds another.
    chosen: usize,
    /// That player's opponent when games are played out.
    rival: usize,
    table: Option<Table>,
    curve: Option<Curve>,
    simulation: Option<Simulation>,
}

impl Lab {
    pub fn new(rules: Rules, own_rules: &[Arc<Rule>], solver: &Solver) -> Self {
        let usual = [Strategy::Optimal, HOLD_AT_TWENTY, players::ROLL_THREE_TIMES, Strategy::Hunch];
        let latest = own_rules.iter().rev().take(MOST_PLAYERS - usual.len()).cloned();
        Self {
            rules,
            solving: solver.solve(rules),
            pages: Buttons::new(Page::ALL),
            players: usual.into_iter().chain(latest.map(Strategy::Own)).collect(),
            own_rules: own_rules.to_vec(),
            turns: Turns::new(rules),
            chosen: 0,
            rival: 1,
            table: None,
            curve: None,
            simulation: None,
        }
    }

    /// Opens on the table, with one player first.
    pub fn comparing(mut self, player: Strategy) -> Self {
        self.players.retain(|other| *other != player);
        self.players.insert(0, player);
        self.players.truncate(MOST_PLAYERS);
        while self.pages.chosen() != Page::Table {
            self.pages.cycle(NEXT_PAGE);
        }
        self
    }

    fn player(&self, place: usize) -> Strategy {
        self.players[place.min(self.players.len() - 1)].clone()
    }

    fn rows(&self) -> usize {
        (self.players.len() + usize::from(self.pages.chosen() == Page::Table)).min(MOST_PLAYERS)
    }

    fn edit(&mut self, action: Action) {
        let count = self.players.len();
        match (self.players.get_mut(self.chosen), action) {
            (None, Action::Left | Action::Right | Action::Confirm) => {
                let unused = players::all(None, &self.own_rules)
                    .into_iter()
                    .rev()
                    .find(|each| !self.players.contains(each));
                self.players.push(unused.unwrap_or(HOLD_AT_TWENTY));
            }
            (Some(player), Action::Left | Action::Right) => {
                *player =
                    form::cycled(&players::all(Some(player), &self.own_rules), player, action);
            }
            (Some(player), Action::More | Action::Less) => {
                *player = players::renumbered(player, action);
            }
            (Some(_), Action::Reset) if count > 2 => drop(self.players.remove(self.chosen)),
            _ => {}
        }
    }

    /// Starts the work that the page in view needs, and drops what no longer fits the players.
    fn run(&mut self, solution: &Arc<Solution>, cx: &mut Context<'_>) {
        let pair = [self.player(self.chosen), self.player(self.rival)];
        self.table.take_if(|table| table.players != self.players);
        self.curve.take_if(|curve| curve.rival != pair[0]);
        self.simulation.take_if(|simulation| simulation.players != pair);
        let workers = &cx.host.workers;
        match self.pages.chosen() {
            Page::Turns => {}
            Page::Table => self
                .table
                .get_or_insert_with(|| Table::new(self.players.clone(), solution, workers))
                .tick(),
            Page::Curve => {
                self.curve
                    .get_or_insert_with(|| Curve::new(pair[0].clone(), solution, workers))
                    .tick();
            }
            Page::Simulation => self
                .simulation
                .get_or_insert_with(|| Simulation::new(pair, solution, cx.host))
                .tick(cx),
        }
    }

    fn act(&mut self, action: Action, cx: &Context<'_>) {
        match (action, self.pages.chosen()) {
            (NEXT_PAGE, _) => self.pages.cycle(action),
            (_, Page::Turns) => self.turns.step(action),
            (Action::Up | Action::Down, _) => {
                self.chosen = form::walked(self.chosen, self.rows(), action);
            }
            (_, Page::Table) => self.edit(action),
            (_, Page::Curve) => self.curve.iter_mut().for_each(|curve| curve.step(action)),
            (Action::Confirm, Page::Simulation) => {
                self.simulation.take_if(|simulation| !simulation.go_on(cx));
            }
            (_, Page::Simulation) => {
                self.rival =
                    form::cycled(&(0..self.players.len()).collect::<Vec<_>>(), &self.rival, action);
            }
        }
        self.chosen = self.chosen.min(self.rows() - 1);
    }

    fn tick(&mut self, cx: &mut Context<'_>) {
        self.solving.tick();
        if let Some(solution) = self.solving.shared() {
            self.run(&solution, cx);
        }
    }
}

impl Screen for Lab {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Strategy lab", self.rules.to_string())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let number = if self.rules.variant() == Variant::Hog { "dice" } else { "hold at" };
        let own = match self.pages.chosen() {
            Page::Turns => vec![bind(LEFT_RIGHT, number, "Read off another number")],
            Page::Table => vec![
                bind(UP_DOWN, "player", "Choose a player"),
                bind(LEFT_RIGHT, "change", "Change the player"),
                bind(&[Action::More, Action::Less], "number", "Change the player's number"),
                bind(&[Action::Reset], "", "Remove the player"),
                bind(&[Action::Confirm], "", "Add a player, on the last row"),
            ],
            Page::Curve => vec![
                bind(LEFT_RIGHT, number, "Read off another number"),
                bind(UP_DOWN, "opponent", "Choose the opponent"),
            ],
            Page::Simulation => vec![
                bind(
                    &[Action::Confirm],
                    "more games",
                    "Play ten times as many games, or start again",
                ),
                bind(UP_DOWN, "player", "Choose the player"),
                bind(LEFT_RIGHT, "opponent", "Choose the opponent"),
            ],
        };
        let mut bindings = vec![bind(&[NEXT_PAGE], "page", "Turn to the next page")];
        bindings.extend(own);
        Controls::of_game(PigPlay::KIND, bindings).needing_width()
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.rows() - 1),
            Event::Point(item) => self.pages.point(item),
            Event::Tick => self.tick(cx),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        if self.pages.chosen() != Page::Simulation {
            return None;
        }
        self.simulation.as_ref()?.wake_at(now)
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let whole = middle(area, 130, 40).inner(Margin::new(1, 0));
        self.pages.draw_as_tabs(whole, canvas);
        let page = below(whole, 2);
        match (self.pages.chosen(), &self.table, &self.curve, &self.simulation) {
            (Page::Turns, ..) => self.turns.draw(&canvas.key(NEXT_PAGE), page, canvas),
            (Page::Table, Some(table), ..) => {
                table.draw(self.chosen, self.rows(), self.rules, page, canvas);
            }
            (Page::Curve, _, Some(curve), _) => curve.draw(&self.turns, page, canvas),
            (Page::Simulation, .., Some(simulation)) => simulation.draw(page, canvas),
            _ => {
                canvas.centered(
                    middle(page, page.width, 1),
                    "Solving the game…",
                    canvas.look.dim(),
                );
            }
        }
    }
}
