use ratatui::layout::Rect;

use super::drill::DrillScreen;
use super::poster::draw_poster;
use super::strategies::{Purpose, Strategies};
use super::tutor::TutorScreen;
use super::watch::WatchScreen;
use super::{classic, visit};
use crate::games::craps::play::{CRAPS, CrapsGame, CrapsPlay, CrapsTable, MOST_SEATS};
use crate::games::craps::settings::{
    BANKROLL, CrapsSettings, GAME, NAMES, PLAYERS, REAL_DICE, StrategyName, TABLE,
};
use crate::games::craps::systems::Strategy;
use crate::rules::money::Money;
use crate::session::host::Host;
use crate::session::{Occupant, Seat};
use crate::store::config::Change;
use crate::store::keys::Action;
use crate::store::settings::{Players, Settings};
use crate::support::text::{self, sentence};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};
use crate::tui::seating::{self, Seating, Sitter};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Picture;

/// The strategy that is watched first, since every table takes it and it makes several bets.
const FIRST_WATCHED: &str = "three-point-molly";

#[derive(Clone, Copy)]
enum SetupRow {
    Start,
    Game,
    Table,
    Bankroll,
    Count,
    Seat(usize),
    Dice,
    Invite,
    Tutor,
    Drill,
    Watch,
    Practice,
    Strategies,
    Rules,
}

#[derive(Clone, Copy)]
enum Asked {
    Bankroll,
    Name { seat: usize },
}

pub struct Setup {
    chosen: usize,
    game: CrapsGame,
    /// It was opened from a lobby, whose game is always the casino table.
    is_for_friends: bool,
    table: CrapsTable,
    bankroll: Money,
    has_real_dice: bool,
    seating: Seating<StrategyName>,
    strategies: Vec<Strategy>,
    /// What the open prompt is for.
    asked: Asked,
    message: Message,
}

const fn table_in_words(table: CrapsTable) -> (&'static str, &'static str) {
    match table {
        CrapsTable::House => (
            "house",
            "Your own house rules, from the settings. At first it takes $1 bets and pays to the cent.",
        ),
        CrapsTable::FiveDollar => (
            "$5 casino",
            "As casinos run it: whole dollars, $1 centre bets, and winning buy and centre bets stay up.",
        ),
        CrapsTable::TenDollar => {
            ("$10 casino", "The $5 table's rules, with a common minimum by day.")
        }
        CrapsTable::FifteenDollar => {
            ("$15 casino", "The $5 table's rules, with the minimum of a busy evening.")
        }
        CrapsTable::TwentyFiveDollar => {
            ("$25 casino", "The $5 table's rules, with the minimum of a weekend in a large casino.")
        }
        CrapsTable::Crapless => (
            "crapless",
            "A $5 table where 2, 3, 11 and 12 are points too. It sounds kind, but the line costs 5.4% instead of 1.4%.",
        ),
    }
}

pub fn poster_of(game: CrapsGame) -> Picture {
    match game {
        CrapsGame::Classic => classic::draw_poster,
        CrapsGame::Casino => draw_poster,
    }
}

fn people(settings: &Settings) -> Players {
    settings.players.chosen_first(&settings.of::<CrapsSettings>().names)
}

fn cannot_start(why: &str) -> Flow {
    page::show("Craps", &format!("{why}\n\nChoose another seat or table in the options."))
}

impl Setup {
    /// Goes on with a game's last set-up, once the strategies have been read.
    pub fn when_ready(game: CrapsGame, host: &Host, then: fn(Self, &Host) -> Flow) -> Flow {
        visit::with_strategies(host, move |strategies, _, host| {
            then(Self::new(game, &host.setup, strategies), host)
        })
    }

    fn new(game: CrapsGame, settings: &Settings, strategies: Vec<Strategy>) -> Self {
        let defaults = settings.of::<CrapsSettings>();
        Self {
            chosen: 0,
            game,
            is_for_friends: false,
            table: defaults.table,
            bankroll: defaults.bankroll,
            has_real_dice: defaults.real_dice,
            seating: Seating::new(defaults.players.clone(), &people(settings)),
            strategies,
            asked: Asked::Bankroll,
            message: Message::default(),
        }
    }

    fn remember(&self, host: &mut Host) {
        self.seating.remember(&NAMES, host);
        let mut changes = Vec::new();
        // The config file may spell the same amount in another way.
        if self.bankroll != host.setup.of::<CrapsSettings>().bankroll {
            changes.push(Change::new(BANKROLL.key, None, self.bankroll.plain().into()));
        }
        changes.extend([
            TABLE.to(&self.table),
            REAL_DICE.to(&self.has_real_dice),
            PLAYERS.to_all(&self.seating.occupants()),
        ]);
        host.remember(changes);
    }

    fn strategy(&self, name: &str) -> Option<&Strategy> {
        self.strategies.iter().find(|strategy| text::keyword(&strategy.name) == text::keyword(name))
    }

    fn seat_for(
        &self,
        StrategyName(name): &StrategyName,
        host: &Host,
    ) -> Result<Seat<Strategy>, String> {
        let Some(strategy) = self.strategy(name) else {
            let hint =
                text::suggestion(name, self.strategies.iter().map(|strategy| &strategy.name));
            return Err(format!(
                "There is no usable strategy named \"{}\"{hint}.",
                text::excerpt(name)
            ));
        };
        let cannot =
            |why| sentence(format_args!("the strategy {name} cannot play at this table: {why}"));
        strategy.check_table(&host.setup.of::<CrapsSettings>().rules()).map_err(cannot)?;
        Ok(Seat::computer(strategy.name.as_str().into(), strategy.clone()))
    }

    fn start_with(
        &self,
        game: CrapsGame,
        occupants: &[Occupant<StrategyName>],
        host: &Host,
    ) -> Flow {
        let people = people(&host.setup);
        let mut names = (0..).map(|person| people.name(person));
        let seat = |occupant: &Occupant<StrategyName>| match occupant {
            Occupant::Person => Ok(Seat::person(names.next().unwrap_or_default())),
            Occupant::Computer(name) => self.seat_for(name, host),
        };
        let play = match occupants.iter().map(seat).collect() {
            Ok(seats) => visit::new_session(game, seats, self.bankroll, &host.setup),
            Err(why) => return cannot_start(&why),
        };
        // A table without a person is only watched.
        if play.people().next().is_some() {
            Flow::new_game(play)
        } else {
            WatchScreen::open(play, host)
        }
    }

    /// The classic game has no seats to choose.
    fn occupants(&self) -> Vec<Occupant<StrategyName>> {
        if self.game == CrapsGame::Casino { self.seating.occupants() } else { Vec::new() }
    }

    /// The casino table with the host and any strategies. Friends take new seats as they come.
    pub fn invite(&self, host: &Host) -> Flow {
        let mut seats = vec![Seat::person(people(&host.setup).host_name())];
        for occupant in self.occupants() {
            if let Occupant::Computer(name) = occupant {
                match self.seat_for(&name, host) {
                    Ok(seat) => seats.push(seat),
                    Err(why) => return cannot_start(&why),
                }
            }
        }
        seats.truncate(MOST_SEATS - 1);
        let play =
            CrapsPlay::seating(seats, host.setup.of::<CrapsSettings>().rules(), self.bankroll);
        Flow::invite(play)
    }

    pub fn start(&self, host: &Host) -> Flow {
        self.start_with(self.game, &self.occupants(), host)
    }

    fn rows(&self) -> Vec<SetupRow> {
        let mut rows = vec![SetupRow::Start, SetupRow::Game];
        if self.game == CrapsGame::Casino {
            rows.extend([SetupRow::Table, SetupRow::Bankroll, SetupRow::Count]);
            if self.seating.occupants() != [Occupant::Person] {
                rows.extend((0..self.seating.seats.len()).map(SetupRow::Seat));
            }
        }
        rows.extend([
            SetupRow::Dice,
            SetupRow::Invite,
            SetupRow::Tutor,
            SetupRow::Drill,
            SetupRow::Watch,
            SetupRow::Practice,
            SetupRow::Strategies,
            SetupRow::Rules,
        ]);
        if self.is_for_friends {
            rows.retain(|row| !matches!(row, SetupRow::Game | SetupRow::Dice | SetupRow::Invite));
        }
        rows
    }

    fn described(&self, row: SetupRow) -> Row {
        let about = match self.game {
            CrapsGame::Classic => {
                "The classic game: one bet, which wins as much again. The best place to start."
            }
            CrapsGame::Casino => {
                "The whole casino table, where each bet says what it pays and what it costs."
            }
        };
        match row {
            SetupRow::Start => Row::link("Start", about),
            SetupRow::Game => Row::choice("Game", self.game, about).apart(),
            SetupRow::Table => {
                let (name, about) = table_in_words(self.table);
                Row::choice("Table", name, about)
            }
            SetupRow::Bankroll => {
                Row::link("Bankroll", "The money that each seat brings. Open this to type another amount.")
                    .noting(self.bankroll.to_string())
            }
            SetupRow::Count => Row::choice("Seats", self.seating.seats.len(), "Up to six, for people or betting systems. The dice pass at each seven-out."),
            SetupRow::Seat(seat) => {
                let about = match &self.seating.seats[seat] {
                    Sitter::Person(_) => "A person at this keyboard.",
                    Sitter::Computer(name) => self.strategy(&name.0).map_or("", |strategy| &strategy.description),
                };
                Row::choice(format!("Seat {}", seat + 1), &self.seating.seats[seat], about)
            }
            SetupRow::Dice => form::dice_row(self.has_real_dice),
            SetupRow::Practice => Row::link("Practise a system", "Make its bets yourself, and be told where you leave it, and why."),
            SetupRow::Tutor => Row::link("First visit", "Five guided minutes at the table: the bets to make, what to say, and what to avoid."),
            SetupRow::Invite => form::invite_row("Share the casino table with up to five friends at other computers. They need only ssh.").apart(),
            SetupRow::Drill => Row::link("Payout drill", "Ten winning bets. Can you pay them as a dealer would?"),
            SetupRow::Watch => Row::link("Watch a strategy", "See a betting system play, with the reason for each bet."),
            SetupRow::Strategies => Row::link("Compare strategies", "Betting systems side by side, on the same dice."),
            SetupRow::Rules => form::rules_row(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let host = &mut *cx.host;
        self.message = Message::default();
        match (action, self.rows()[self.chosen]) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, self.rows().len(), action);
            }
            (Action::Rename, SetupRow::Seat(seat)) => {
                self.asked = Asked::Name { seat };
                return Flow::prompt("Name", "");
            }
            (Action::Reset, SetupRow::Seat(seat)) => self.seating.forget(seat, host),
            (Action::Confirm, SetupRow::Invite) => return self.invite(host),
            (Action::Confirm, SetupRow::Tutor) => return Flow::open(TutorScreen::new(host)),
            (Action::Confirm, SetupRow::Drill) => return Flow::open(DrillScreen::new(host)),
            (Action::Confirm, SetupRow::Watch) => {
                let seat = Occupant::Computer(StrategyName(FIRST_WATCHED.to_owned()));
                return self.start_with(CrapsGame::Casino, &[seat], host);
            }
            (Action::Confirm, SetupRow::Strategies) => {
                return Strategies::open(Purpose::Compare, host);
            }
            (Action::Confirm, SetupRow::Practice) => {
                return Strategies::open(Purpose::Practise, host);
            }
            (Action::Confirm, SetupRow::Rules) => return Flow::Rules(CRAPS),
            (Action::Confirm, SetupRow::Bankroll) => {
                self.asked = Asked::Bankroll;
                return Flow::prompt("Bankroll", self.bankroll.to_string());
            }
            (Action::Confirm, _) if self.is_for_friends => return self.invite(host),
            (Action::Confirm, _) => return self.start(host),
            (Action::Left, row) if !self.described(row).has_value() => return Flow::Back,
            (_, row) => self.adjust(row, action, host),
        }
        self.remember(host);
        Flow::Stay
    }

    fn take_answer(&mut self, typed: &str, host: &mut Host) {
        match self.asked {
            Asked::Name { seat } => self.seating.give(seat, typed),
            Asked::Bankroll => match visit::typed_amount(typed) {
                Ok(amount) => self.bankroll = amount,
                Err(complaint) => self.message = complaint,
            },
        }
        self.remember(host);
    }

    /// The strategies that can play at the table.
    fn computers(&self, host: &Host) -> Vec<StrategyName> {
        let rules = host.setup.of::<CrapsSettings>().rules();
        let playable =
            self.strategies.iter().filter(|strategy| strategy.check_table(&rules).is_ok());
        playable.map(|strategy| StrategyName(strategy.name.clone())).collect()
    }

    fn adjust(&mut self, row: SetupRow, action: Action, host: &mut Host) {
        match row {
            SetupRow::Game => {
                self.game = form::cycled(CrapsGame::ALL, &self.game, action);
                host.remember([GAME.to(&self.game)]);
            }
            SetupRow::Table => self.table = form::cycled(CrapsTable::ALL, &self.table, action),
            SetupRow::Dice => {
                self.has_real_dice = form::cycled(&[false, true], &self.has_real_dice, action);
            }
            SetupRow::Count => {
                let step = if action == Action::Left { -1 } else { 1 };
                let count = form::stepped(self.seating.seats.len(), step, 1..=MOST_SEATS, action);
                self.seating.seats.truncate(count);
                for seat in self.seating.seats.len()..count {
                    let newcomer = self.seating.free_people(seat, host).into_iter().next();
                    self.seating.seats.extend(newcomer.map(Sitter::Person));
                }
            }
            SetupRow::Seat(seat) => self.seating.cycle(seat, self.computers(host), action, host),
            _ => {}
        }
    }
}

impl Narrator for Setup {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let listed = |(index, row): (usize, SetupRow)| {
            let (choice, host) = (self.described(row).into_choice(index), scene.host?);
            match row {
                SetupRow::Start | SetupRow::Bankroll | SetupRow::Invite | SetupRow::Rules => {
                    Some(choice)
                }
                SetupRow::Game => Some(choice.among(CrapsGame::ALL)),
                SetupRow::Table => {
                    Some(choice.among(CrapsTable::ALL.iter().map(|&its| table_in_words(its).0)))
                }
                SetupRow::Count => Some(choice.among(1..=MOST_SEATS)),
                SetupRow::Seat(seat) => {
                    Some(choice.among(self.seating.sitters(seat, self.computers(host), host)))
                }
                SetupRow::Dice => Some(choice.among(form::DICE)),
                _ => None,
            }
        };
        Narration {
            opening: "Craps options.".to_owned(),
            message: self.message.clone(),
            phrases: vec![seating::NAME_A_SEAT],
            ..Narration::menu(self.rows().into_iter().enumerate().filter_map(listed))
        }
    }
}

impl Screen for Setup {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Craps", "All the money here is play money")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = form::SETUP_KEYS.to_vec();
        if let Some(&SetupRow::Seat(seat)) = self.rows().get(self.chosen) {
            bindings.extend(self.seating.bindings(seat));
        }
        Controls::of_game(CRAPS, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Typed(text) => self.take_answer(text, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.rows().len() - 1),
            Event::Tick if cx.session.is_in_the_lobby() => {
                (self.game, self.is_for_friends) = (CrapsGame::Casino, true);
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows: Vec<Row> = self.rows().into_iter().map(|row| self.described(row)).collect();
        let about =
            form::draw_page(poster_of(self.game), "New game", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
