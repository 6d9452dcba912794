//! Pig's page of options, which also leads to its tools.

mod lines;

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use super::head_start::HeadStart;
use super::lab::Lab;
use super::map::PolicyMap;
use super::own_rules::OwnRules;
use super::{character, percent, players, poster};
use crate::games::pig::ai::{Strategy, duels};
use crate::games::pig::play::{HOLD_AT_TWENTY, MOST_GAMES, Match, PigPlay, computer_seat};
use crate::games::pig::settings::{
    self, COACH, GAMES, NAMES, PigSettings, REAL_DICE, TARGET, VARIANT,
};
use crate::rules::pig::{Game, Rules, Situation, Target, Variant};
use crate::session::host::Host;
use crate::session::save::Stored;
use crate::session::{Seat, SeatId};
use crate::store::keys::Action;
use crate::store::settings::{Players, Settings};
use crate::support::jobs::{Job, finished};
use crate::support::name::{Name, StandIn};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::key_names::KeyNames;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::seating::{self, Seating, Sitter};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

#[derive(Clone, Copy, PartialEq, Eq)]
enum SetupRow {
    Start,
    Target,
    Count,
    Seat(usize),
    Variant,
    Games,
    HeadStart,
    Coach,
    Dice,
    Invite,
    Lab,
    OwnRules,
    Map,
    Rules,
}

type Matchup = (Strategy, Rules);

/// Whom the coach helps from the start.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Coached {
    Nobody,
    Everybody,
    Only(SeatId),
}

pub struct Setup {
    chosen: usize,
    variant: Variant,
    /// As it was chosen, which may be above the variant's limit.
    target: Target,
    games: u8,
    coached: Coached,
    has_real_dice: bool,
    seating: Seating<Strategy>,
    /// Each strategy's chance against perfect play, taking turns to start.
    strengths: Vec<(Matchup, f64)>,
    measuring: Option<(Matchup, Option<Job<f64>>)>,
}

fn people(settings: &Settings) -> Players {
    settings.players.chosen_first(&PigSettings::of(settings).names)
}

fn match_in_words(games: u8) -> String {
    if games == 1 { "one game".to_owned() } else { format!("best of {games}") }
}

impl Setup {
    pub fn new(settings: &Settings) -> Self {
        let defaults = PigSettings::of(settings);
        Self {
            chosen: 0,
            variant: defaults.variant,
            target: defaults.target,
            games: defaults.games,
            coached: match defaults.coach_seat {
                _ if !defaults.coach => Coached::Nobody,
                seat => seat.map_or(Coached::Everybody, Coached::Only),
            },
            has_real_dice: defaults.real_dice,
            seating: Seating::new(defaults.players.clone(), &people(settings)),
            strengths: Vec::new(),
            measuring: None,
        }
    }

    fn rules(&self) -> Rules {
        Rules::nearest(self.variant, self.target)
    }

    fn remember(&self, host: &mut Host) {
        self.seating.remember(&NAMES, host);
        host.remember([
            TARGET.to(&self.target),
            settings::players_to(&self.seating.occupants()),
            REAL_DICE.to(&self.has_real_dice),
            VARIANT.to(&self.variant),
            GAMES.to(&self.games),
        ]);
    }

    fn game_of(&self, seats: Vec<Seat<Strategy>>) -> Option<PigPlay> {
        PigPlay::new(seats, self.rules(), SeatId::FIRST, Match::of(self.games)).ok()
    }

    /// A head start and real dice are for a game at this keyboard.
    fn game_here(&self, settings: &Settings) -> Option<PigPlay> {
        let play =
            self.game_of(self.seats())?.with_head_start(&PigSettings::of(settings).head_start);
        let has_real_dice = self.has_real_dice && play.people().next().is_some();
        Some(play.with_real_dice(has_real_dice))
    }

    pub fn start(&self, host: &Host) -> Flow {
        self.game_here(&host.setup).map_or(Flow::Stay, Flow::new_game)
    }

    /// One person can be singled out only from among several.
    fn coachings(&self) -> Vec<Coached> {
        let people =
            (0..self.seating.seats.len()).filter(|&seat| self.seating.name(seat).is_some());
        let mut choices = vec![Coached::Nobody, Coached::Everybody];
        if people.clone().count() > 1 {
            choices.extend(people.map(|seat| Coached::Only(SeatId(seat))));
        }
        choices
    }

    fn coached_in_words(&self, coached: Coached) -> String {
        match coached {
            Coached::Nobody => "off".to_owned(),
            Coached::Only(seat) => {
                self.seating.name(seat.0).map_or("on".to_owned(), |name| format!("only {name}"))
            }
            Coached::Everybody => "on".to_owned(),
        }
    }

    fn choose_coached(&mut self, action: Action, host: &mut Host) {
        self.coached = form::cycled(&self.coachings(), &self.coached, action);
        let seat = if let Coached::Only(seat) = self.coached { Some(seat) } else { None };
        host.remember([
            COACH.to(&(self.coached != Coached::Nobody)),
            settings::coach_seat_to(seat),
        ]);
    }

    fn strength_of(&self, strategy: &Strategy) -> Option<f64> {
        let is_it =
            |((known, rules), _): &&(Matchup, f64)| known == strategy && *rules == self.rules();
        self.strengths.iter().find(is_it).map(|&(_, chance)| chance)
    }

    /// The friend takes the place of one rival, and any other computers stay.
    pub fn invite(&self, host: &Host) -> Flow {
        let people = [
            Seat::person(people(&host.setup).host_name()),
            Seat::invited(Name::unnamed(StandIn::Guest(1))),
        ];
        let computers = self.seats().into_iter().filter(|seat| !seat.is_person());
        let seats = people.into_iter().chain(computers).take(self.seating.seats.len());
        self.game_of(seats.collect()).map_or(Flow::Stay, Flow::invite)
    }

    fn rows(&self) -> Vec<SetupRow> {
        let seats = (0..self.seating.seats.len()).map(SetupRow::Seat);
        [SetupRow::Start, SetupRow::Target, SetupRow::Count]
            .into_iter()
            .chain(seats)
            .chain([
                SetupRow::Variant,
                SetupRow::Games,
                SetupRow::HeadStart,
                SetupRow::Coach,
                SetupRow::Dice,
                SetupRow::Invite,
                SetupRow::Lab,
                SetupRow::OwnRules,
                SetupRow::Map,
                SetupRow::Rules,
            ])
            .collect()
    }

    fn chosen_row(&self) -> SetupRow {
        self.rows().get(self.chosen).copied().unwrap_or(SetupRow::Start)
    }

    fn chosen_strategy(&self) -> Option<Strategy> {
        let SetupRow::Seat(seat) = self.chosen_row() else { return None };
        if let Sitter::Computer(strategy) = &self.seating.seats[seat] {
            Some(strategy.clone())
        } else {
            None
        }
    }

    fn seats(&self) -> Vec<Seat<Strategy>> {
        let mut seats = Vec::new();
        for sitter in &self.seating.seats {
            seats.push(match sitter {
                Sitter::Person(name) => Seat::person(name.clone()),
                Sitter::Computer(strategy) => computer_seat(strategy.clone(), &seats),
            });
        }
        seats
    }

    fn about(&self, strategy: &Strategy) -> String {
        let strength = match self.strength_of(strategy) {
            _ if *strategy == Strategy::Optimal && self.seating.seats.len() > 2 => {
                "With more than two players it plays the leader, which is an estimate.".to_owned()
            }
            _ if *strategy == Strategy::Optimal => {
                "Nobody can expect to win more than half against it.".to_owned()
            }
            Some(chance) => {
                format!("One against one, it beats perfect play in {} of games.", percent(chance))
            }
            None => "Working out its strength…".to_owned(),
        };
        let face = character::mood(strategy, None).map_or("", |mood| &mood.face);
        format!("{face} {}\n{strength}", players::manner(strategy, self.variant))
    }

    fn form_row(&self, row: SetupRow, settings: &Settings, keys: KeyNames<'_>) -> Row {
        match row {
            SetupRow::Start => Row::link("Start", self.variant.summary()),
            SetupRow::Target => {
                let about =
                    format!("The score that wins, from 10 to {}.", self.variant.highest_target());
                Row::choice("Target", self.rules().target(), about)
            }
            SetupRow::Count => Row::choice("Players", self.seating.seats.len(), "Two to six."),
            SetupRow::Seat(seat) => {
                let sitter = &self.seating.seats[seat];
                let about = match sitter {
                    Sitter::Person(_) => seating::about_a_person(keys),
                    Sitter::Computer(strategy) => self.about(strategy),
                };
                Row::choice(format!("Seat {}", seat + 1), sitter, about)
            }
            SetupRow::Variant => Row::choice("Game", self.variant.title(), self.variant.summary()),
            SetupRow::Games => Row::choice(
                "Match",
                match_in_words(self.games),
                "The players take turns to start. A match that ends level goes on until one leads.",
            ),
            SetupRow::HeadStart => {
                let play = self.game_here(settings).filter(PigPlay::has_head_start);
                let points = play
                    .map_or("none".to_owned(), |play| itertools::join(play.game().scores(), "-"));
                Row::link("Head start", "Points for the weaker player to begin with. For two, the fair number is worked out.").noting(points)
            }
            SetupRow::Coach => Row::choice(
                "Coach",
                self.coached_in_words(self.coached),
                "Shows the best decision, and why. With several people, it can help just one.",
            ),
            SetupRow::Dice => form::dice_row(self.has_real_dice),
            SetupRow::Lab => Row::link(
                "Strategy lab",
                "The best number to hold at, for a turn and for a game, and who beats whom.",
            ),
            SetupRow::OwnRules => Row::link(
                "Your own rules",
                "Make a computer player that holds when you say, and try it.",
            ),
            SetupRow::Invite => form::invite_row(
                "Play this game with up to five friends at other computers. They need only ssh, which nearly every computer has.",
            ),
            SetupRow::Map => {
                Row::link("Perfect play", "A map of the best decision at every score.")
            }
            SetupRow::Rules => form::rules_row(),
        }
    }

    fn targets(&self) -> RangeInclusive<u16> {
        10..=self.variant.highest_target().points()
    }

    fn computers_for(&self, seat: usize, host: &Host) -> Vec<Strategy> {
        let current =
            if let Sitter::Computer(its) = &self.seating.seats[seat] { Some(its) } else { None };
        players::all(current, &PigSettings::of(&host.setup).rules)
    }

    fn adjust(&mut self, action: Action, host: &mut Host) {
        let step: isize = match action {
            Action::Left => -10,
            Action::Less => -1,
            Action::More => 1,
            _ => 10,
        };
        match self.chosen_row() {
            SetupRow::Target => {
                let points =
                    form::stepped(self.rules().target().points(), step, self.targets(), action);
                self.target = Target::new(points).unwrap_or(self.target);
            }
            SetupRow::Count => {
                let count =
                    form::stepped(self.seating.seats.len(), step.signum(), Game::PLAYERS, action);
                self.seating.seats.resize(count, Sitter::Computer(HOLD_AT_TWENTY));
            }
            SetupRow::Seat(seat) => {
                self.seating.cycle(seat, self.computers_for(seat, host), action, host);
            }
            SetupRow::Coach => self.choose_coached(action, host),
            SetupRow::Dice => {
                self.has_real_dice = form::cycled(&[false, true], &self.has_real_dice, action);
            }
            SetupRow::Variant => self.variant = form::cycled(Variant::ALL, &self.variant, action),
            SetupRow::Games => {
                self.games = form::stepped(self.games, step.signum(), 1..=MOST_GAMES, action);
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let solver = cx.session.tools::<PigPlay>();
        match (action, self.chosen_row(), self.chosen_strategy()) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, self.rows().len(), action);
            }
            (Action::Rename, SetupRow::Seat(_), _) => return Flow::prompt("Name", ""),
            (Action::Reset, SetupRow::Seat(seat), _) => self.seating.forget(seat, cx.host),
            (Action::More | Action::Less, SetupRow::Seat(seat), Some(strategy)) => {
                self.seating.seats[seat] = Sitter::Computer(players::renumbered(&strategy, action));
            }
            (Action::Confirm, SetupRow::Invite, _) => return self.invite(cx.host),
            (Action::Confirm, SetupRow::Lab, _) => {
                return Flow::open(Lab::new(
                    self.rules(),
                    &PigSettings::of(&cx.host.setup).rules,
                    solver,
                ));
            }
            (Action::Confirm, SetupRow::OwnRules, _) => {
                return Flow::open(OwnRules::new(self.rules()));
            }
            (Action::Confirm | Action::Right, SetupRow::HeadStart, _) => {
                let play = self.game_here(&cx.host.setup);
                return play.map_or(Flow::Stay, |play| Flow::open(HeadStart::new(&play, solver)));
            }
            (Action::Confirm, SetupRow::Map, _) => {
                let start = Situation { score: 0, opponent: 0, turn_total: 0 };
                return Flow::show(PolicyMap::new(self.rules(), start, solver));
            }
            (Action::Confirm, SetupRow::Rules, _) => return Flow::Rules(PigPlay::KIND),
            (Action::Confirm, ..) if cx.session.is_in_the_lobby() => return self.invite(cx.host),
            (Action::Confirm, ..) => return self.start(cx.host),
            (
                Action::Left,
                SetupRow::Start
                | SetupRow::Invite
                | SetupRow::HeadStart
                | SetupRow::Lab
                | SetupRow::OwnRules
                | SetupRow::Map
                | SetupRow::Rules,
                _,
            ) => return Flow::Back,
            _ => self.adjust(action, cx.host),
        }
        self.remember(cx.host);
        Flow::Stay
    }

    /// The prompt is for the chosen seat, as no row can be chosen while it is open.
    fn name_seat(&mut self, name: &str, host: &mut Host) {
        if let SetupRow::Seat(seat) = self.chosen_row() {
            self.seating.give(seat, name);
            self.remember(host);
        }
    }

    /// Works out the strength of the chosen computer.
    fn measure(&mut self, host: &Host) {
        let is_unknown = |strategy: &Strategy| {
            *strategy != Strategy::Optimal && self.strength_of(strategy).is_none()
        };
        let wanted =
            self.chosen_strategy().filter(is_unknown).map(|strategy| (strategy, self.rules()));
        self.measuring.take_if(|(subject, _)| Some(&*subject) != wanted.as_ref());
        if let Some(subject) = wanted {
            let (strategy, rules) = subject.clone();
            let measure = move |cancel: &_| {
                Ok(duels(&[strategy, Strategy::Optimal], rules, None, cancel)?[0][1].overall())
            };
            let (_, job) = self
                .measuring
                .get_or_insert_with(|| (subject.clone(), Some(host.workers.run(measure))));
            self.strengths.extend(finished(job).map(|chance| (subject, chance)));
        }
    }

    /// A seated rule may have been changed on its own screen.
    fn follow_rules(&mut self, settings: &Settings) {
        for sitter in &mut self.seating.seats {
            if let Sitter::Computer(Strategy::Own(seated)) = sitter
                && let Some(rule) =
                    PigSettings::of(settings).rules.iter().find(|rule| rule.is_named(seated.name()))
            {
                seated.clone_from(rule);
            }
        }
    }
}

impl Screen for Setup {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(self.variant.title(), "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = form::SETUP_KEYS.to_vec();
        if self.chosen_row() == SetupRow::Target
            || self.chosen_strategy().as_ref().is_some_and(players::has_number)
        {
            bindings.push(bind(
                &[Action::More, Action::Less],
                "by one",
                "Change the number by one",
            ));
        }
        if let SetupRow::Seat(seat) = self.chosen_row() {
            bindings.extend(self.seating.bindings(seat));
        }
        Controls::of_game(PigPlay::KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(name) => self.name_seat(name, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Tick => {
                self.follow_rules(&cx.host.setup);
                self.measure(cx.host);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        /// The rows of the title, of the gaps, and of the longest word about a row.
        const AROUND: usize = 9;
        let rows = self.rows();
        let has_gaps = rows.len() + AROUND <= area.height.into();
        let form_row = |row| {
            let shown = self.form_row(row, scene.setup, canvas.key_names());
            let starts_group = matches!(row, SetupRow::Target | SetupRow::Invite);
            if has_gaps && starts_group { shown.apart() } else { shown }
        };
        let rows: Vec<Row> = rows.into_iter().map(form_row).collect();
        form::draw_page(poster::of(self.variant), "New game", &rows, self.chosen, area, canvas);
    }
}
