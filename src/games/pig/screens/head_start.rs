//! A head start for the weaker players, and for two players the one that makes the game even.

use ratatui::layout::Rect;

use super::{percent, players, poster};
use crate::games::pig::ai::{Duel, Matchup, Strategy};
use crate::games::pig::play::{HOLD_AT_TWENTY, PigPlay};
use crate::games::pig::settings::{HEAD_START, PigSettings};
use crate::games::pig::solver::{Solver, Solving};
use crate::rules::pig::{Points, Rules};
use crate::session::Seat;
use crate::session::host::Host;
use crate::session::save::Stored;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::tui::canvas::{Canvas, clipped};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

#[derive(Clone, Copy)]
enum Line {
    Points(usize),
    /// How a person is taken to play.
    Manner(usize),
    Fair,
}

pub struct HeadStart {
    seats: Vec<Seat<Strategy>>,
    rules: Rules,
    /// The players take turns to start, where in a single game the first seat does.
    is_match: bool,
    points: Vec<Points>,
    /// None for more than two players.
    manners: Option<[Strategy; 2]>,
    solving: Solving,
    job: Option<Job<Matchup>>,
    matchup: Option<Matchup>,
    chosen: usize,
}

impl HeadStart {
    pub fn new(play: &PigPlay, solver: &Solver) -> Self {
        let manner = |seat: &Seat<Strategy>| seat.style().cloned().unwrap_or(HOLD_AT_TWENTY);
        let rules = play.game().rules();
        Self {
            seats: play.seats().to_vec(),
            rules,
            is_match: play.earlier().games > 1,
            points: play.game().scores().to_vec(),
            manners: play.seats().iter().map(manner).collect::<Vec<_>>().try_into().ok(),
            solving: solver.solve(rules),
            job: None,
            matchup: None,
            chosen: 0,
        }
    }

    fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = (0..self.seats.len()).map(Line::Points).collect();
        if self.manners.is_some() {
            lines.extend((0..2).filter(|&seat| self.seats[seat].is_person()).map(Line::Manner));
            lines.push(Line::Fair);
        }
        lines
    }

    fn name(&self, seat: usize) -> String {
        clipped(self.seats[seat].name.as_str(), 12)
    }

    const fn chance(&self, duel: Duel) -> f64 {
        if self.is_match { duel.overall() } else { duel.first }
    }

    fn fair(&self) -> Option<[Points; 2]> {
        Some(self.matchup.as_ref()?.fair_start(|duel| self.chance(duel)))
    }

    /// The chances as the points now stand.
    fn odds(&self) -> String {
        let (Some(matchup), &[own, other]) = (&self.matchup, &self.points[..]) else {
            return String::new();
        };
        let chance = self.chance(matchup.duel([own, other]));
        format!(
            "Chances now: {} {}, {} {}.",
            self.name(0),
            percent(chance),
            self.name(1),
            percent(1.0 - chance)
        )
    }

    fn row(&self, line: Line) -> Row {
        let odds = self.odds();
        match (line, &self.manners) {
            (Line::Points(seat), _) => Row::choice(
                self.name(seat),
                self.points[seat],
                format!("The points to begin each game with. {odds}"),
            ),
            (Line::Manner(seat), Some(manners)) => {
                let manner = players::manner(&manners[seat], self.rules.variant());
                let about = format!("The player most like {}. {manner}", self.name(seat));
                Row::choice(format!("{} as", self.name(seat)), &manners[seat], about)
            }
            _ => {
                let fair = match self.fair() {
                    None => "working it out…".to_owned(),
                    Some([0, 0]) => "no head start".to_owned(),
                    Some([points, 0]) => format!("{points} for {}", self.name(0)),
                    Some([_, points]) => format!("{points} for {}", self.name(1)),
                };
                Row::link(
                    "Make it fair",
                    format!("Sets the head start that comes nearest to even. {odds}"),
                )
                .noting(fair)
            }
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        let lines = self.lines();
        match (lines[self.chosen], action, &mut self.manners) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, lines.len(), action);
            }
            (Line::Fair, Action::Confirm | Action::Right, _) => {
                if let Some(fair) = self.fair() {
                    self.points = fair.to_vec();
                }
            }
            (_, Action::Confirm, _) | (Line::Fair, Action::Left, _) => return Flow::Back,
            (Line::Points(seat), ..) => {
                let step = match action {
                    Action::Left => -5,
                    Action::Less => -1,
                    Action::More => 1,
                    _ => 5,
                };
                let possible = 0..self.rules.target().points();
                self.points[seat] = form::stepped(self.points[seat], step, possible, action);
            }
            (Line::Manner(seat), _, Some(manners)) => {
                let (manner, own_rules) = (&manners[seat], &PigSettings::of(&host.setup).rules);
                manners[seat] = match action {
                    Action::More | Action::Less => players::renumbered(manner, action),
                    _ => form::cycled(&players::all(Some(manner), own_rules), manner, action),
                };
                (self.job, self.matchup) = (None, None);
            }
            _ => {}
        }
        let has_any = self.points.iter().any(|&points| points > 0);
        host.remember([HEAD_START.to_all(if has_any { &self.points } else { &[] })]);
        Flow::Stay
    }

    fn tick(&mut self, host: &Host) {
        self.solving.tick();
        if let (None, None, Some(pair), Some(solution)) =
            (&self.job, &self.matchup, self.manners.clone(), self.solving.shared())
        {
            self.job = Some(host.workers.run(move |cancel| Matchup::new(&pair, &solution, cancel)));
        }
        self.matchup = finished(&mut self.job).or(self.matchup.take());
    }
}

impl Narrator for HeadStart {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        if self.manners.is_some() && self.matchup.is_none() {
            return Narration::busy();
        }
        Narration::menu(self.lines().into_iter().enumerate().map(|(index, line)| {
            let choice = self.row(line).into_choice(index);
            match (line, &self.manners) {
                (Line::Points(_), _) => choice.among(0..self.rules.target().points()),
                (Line::Manner(seat), Some(manners)) => choice
                    .among(players::all(Some(&manners[seat]), &PigSettings::of(scene.setup).rules)),
                _ => choice,
            }
        }))
    }
}

impl Screen for HeadStart {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Head start", self.rules.to_string())
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let confirm = match self.lines()[self.chosen] {
            Line::Fair => bind(&[Action::Confirm], "use it", "Use the fair head start"),
            _ => bind(&[Action::Confirm], "done", "Go back to the options"),
        };
        let bindings = [
            confirm,
            bind(UP_DOWN, "choose", "Choose a row"),
            bind(LEFT_RIGHT, "change", "Change its value"),
            bind(&[Action::More, Action::Less], "by one", "Change the number by one"),
            form::JUMP_KEYS,
        ];
        Controls::of_game(PigPlay::KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.lines().len() - 1),
            Event::Tick => self.tick(cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let row = |(index, line)| {
            if index == self.seats.len() { self.row(line).apart() } else { self.row(line) }
        };
        let rows: Vec<Row> = self.lines().into_iter().enumerate().map(row).collect();
        form::draw_page(
            poster::of(self.rules.variant()),
            "Who begins with points?",
            &rows,
            self.chosen,
            area,
            canvas,
        );
    }
}
