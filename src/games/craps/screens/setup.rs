use ratatui::layout::Rect;

use super::visit;
use crate::app::route::Route;
use crate::games::craps::play::{CrapsGame, CrapsPlay, CrapsTable, MOST_SEATS};
use crate::games::craps::strategy_files as strategies;
use crate::games::craps::systems::Strategy;
use crate::rules::money::Money;
use crate::session::games::{Games, NewGame};
use crate::session::host::Host;
use crate::session::{GameKind, Occupant, Seat, SeatId, party};
use crate::store::config::Change;
use crate::store::keys::Action;
use crate::store::settings::{Settings, StrategyName};
use crate::support::text::{self, sentence};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, Prompt, Screen};
use crate::tui::seating::{Seating, Sitter};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

/// The strategy that is watched first, since every table takes it and it makes several bets.
const FIRST_WATCHED: &str = "three-point-molly";

#[derive(Clone, Copy)]
enum Entry {
    Start,
    Game,
    Table,
    Bankroll,
    Count,
    Seat(usize),
    Invite,
    Tutor,
    Drill,
    Watch,
    Strategies,
    Rules,
}

pub struct Setup {
    chosen: usize,
    game: CrapsGame,
    table: CrapsTable,
    bankroll: Money,
    seating: Seating<StrategyName>,
    /// Read when they are first needed.
    strategies: Vec<Strategy>,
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
        CrapsTable::FifteenDollar => {
            ("$15 casino", "The $5 table's rules, with the minimum of a busy evening.")
        }
        CrapsTable::Crapless => (
            "crapless",
            "A $5 table where 2, 3, 11 and 12 are points too. It sounds kind, but the line costs 5.4% instead of 1.4%.",
        ),
    }
}

fn cannot_start(why: &str) -> Flow {
    Flow::Open(Route::page(
        "Craps",
        format!("{why}\n\nChoose another seat or table in the options."),
    ))
}

impl Setup {
    pub fn new(settings: &Settings) -> Self {
        let defaults = &settings.craps;
        Self {
            chosen: 0,
            game: defaults.game,
            table: defaults.table,
            bankroll: defaults.bankroll,
            seating: Seating::new(defaults.players.clone(), &settings.players),
            strategies: Vec::new(),
            message: Message::default(),
        }
    }

    fn remember(&self, host: &mut Host) {
        let is_usual = self.bankroll == host.setup.craps.bankroll;
        let bankroll = (!is_usual).then(|| Change::new("craps.bankroll", self.bankroll.plain()));
        let seats: Vec<String> = self.seating.occupants().iter().map(ToString::to_string).collect();
        host.remember(bankroll.into_iter().chain(self.seating.changes(host)).chain([
            Change::new("craps.game", self.game.to_string()),
            Change::new("craps.table", self.table.to_string()),
            Change::new("craps.players", seats),
        ]));
    }

    fn read_strategies(&mut self, host: &Host) {
        if self.strategies.is_empty() {
            (self.strategies, _) = strategies::load(host.config.path());
        }
    }

    fn strategy(&self, name: &str) -> Option<&Strategy> {
        self.strategies.iter().find(|strategy| text::keyword(&strategy.name) == text::keyword(name))
    }

    fn seat_for(
        &mut self,
        StrategyName(name): &StrategyName,
        host: &Host,
    ) -> Result<Seat<Strategy>, String> {
        self.read_strategies(host);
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
        strategy.check_table(&host.setup.craps.rules()).map_err(cannot)?;
        Ok(Seat::computer(strategy.name.as_str().into(), strategy.clone()))
    }

    fn start_with(
        &mut self,
        game: CrapsGame,
        occupants: &[Occupant<StrategyName>],
        host: &Host,
    ) -> Flow {
        let mut names = (0..).map(|person| host.setup.players.name(person));
        let seat = |occupant: &Occupant<StrategyName>| match occupant {
            Occupant::Person => Ok(Seat::person(names.next().unwrap_or_default())),
            Occupant::Computer(name) => self.seat_for(name, host),
        };
        match occupants.iter().map(seat).collect() {
            Ok(seats) => visit::fresh_start(game, seats, self.bankroll, &host.setup),
            Err(why) => cannot_start(&why),
        }
    }

    /// The casino table with the host and any strategies. Friends take new seats as they come.
    pub fn invite(&mut self, host: &Host) -> Flow {
        let mut seats = vec![Seat::person(party::host_name(host.setup.players.name(0)))];
        let occupants =
            self.seating.occupants().into_iter().filter(|_| self.game == CrapsGame::Casino);
        for occupant in occupants.collect::<Vec<_>>() {
            if let Occupant::Computer(name) = occupant {
                match self.seat_for(&name, host) {
                    Ok(seat) => seats.push(seat),
                    Err(why) => return cannot_start(&why),
                }
            }
        }
        seats.truncate(MOST_SEATS - 1);
        let play = CrapsPlay::seating(seats, host.setup.craps.rules(), self.bankroll);
        Flow::Invite(Box::new(NewGame::Craps(play)))
    }

    pub fn start(&mut self, host: &Host) -> Flow {
        let seats =
            if self.game == CrapsGame::Casino { self.seating.occupants() } else { Vec::new() };
        self.start_with(self.game, &seats, host)
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries = vec![Entry::Start, Entry::Game];
        if self.game == CrapsGame::Casino {
            entries.extend([Entry::Table, Entry::Bankroll, Entry::Count]);
            let is_alone = self.seating.occupants() == [Occupant::Person];
            entries.extend((0..self.seating.seats.len()).filter(|_| !is_alone).map(Entry::Seat));
        }
        entries.extend([
            Entry::Invite,
            Entry::Tutor,
            Entry::Drill,
            Entry::Watch,
            Entry::Strategies,
            Entry::Rules,
        ]);
        entries
    }

    fn row(&self, entry: Entry) -> Row {
        let about = match self.game {
            CrapsGame::Classic => {
                "The classic game: one bet, on the pass line. The best place to start."
            }
            CrapsGame::Casino => {
                "The whole casino table, where each bet says what it pays and what it costs."
            }
        };
        match entry {
            Entry::Start => Row::link("Start", about),
            Entry::Game => Row::choice("Game", self.game, about).apart(),
            Entry::Table => {
                let (name, about) = table_in_words(self.table);
                Row::choice("Table", name, about)
            }
            Entry::Bankroll => {
                Row::link("Bankroll", "The money that each seat brings. Open this to type another amount.")
                    .noting(self.bankroll.to_string())
            }
            Entry::Count => Row::choice("Seats", self.seating.seats.len(), "Up to six, for people or betting systems. The dice pass at each seven-out."),
            Entry::Seat(seat) => {
                let about = match &self.seating.seats[seat] {
                    Sitter::Person(_) => "A person at this keyboard.",
                    Sitter::Computer(name) => self.strategy(&name.0).map_or("", |strategy| &strategy.description),
                };
                Row::choice(format!("Seat {}", seat + 1), &self.seating.seats[seat], about)
            }
            Entry::Tutor => Row::link("First visit", "Five guided minutes at the table: the bets to make, what to say, and what to avoid."),
            Entry::Invite => form::invite_row("Share the casino table with up to five friends at other computers. They need only ssh.").apart(),
            Entry::Drill => Row::link("Payout drill", "Ten winning bets. Can you pay them as a dealer would?"),
            Entry::Watch => Row::link("Watch a strategy", "See a betting system play, with the reason for each bet."),
            Entry::Strategies => Row::link("Compare strategies", "Betting systems side by side, on the same dice."),
            Entry::Rules => form::rules_row(),
        }
    }

    fn adjust(&mut self, entry: Entry, action: Action, host: &Host) {
        match entry {
            Entry::Game => self.game = form::cycled(CrapsGame::ALL, &self.game, action),
            Entry::Table => self.table = form::cycled(CrapsTable::ALL, &self.table, action),
            Entry::Count => {
                let count = self.seating.seats.len();
                if action == Action::Left {
                    self.seating.seats.truncate(count.max(2) - 1);
                } else if count < MOST_SEATS {
                    let newcomer = self.seating.free_people(count, host).into_iter().next();
                    self.seating.seats.extend(newcomer.map(Sitter::Person));
                }
            }
            Entry::Seat(seat) => {
                let rules = host.setup.craps.rules();
                let playable =
                    self.strategies.iter().filter(|strategy| strategy.check_table(&rules).is_ok());
                let computers = playable.map(|strategy| StrategyName(strategy.name.clone()));
                self.seating.cycle(seat, computers, action, host);
            }
            _ => {}
        }
    }
}

impl Screen for Setup {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Craps", "All the money here is play money")
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        let mut bindings = form::SETUP_KEYS.to_vec();
        if let Some(&Entry::Seat(seat)) = self.entries().get(self.chosen) {
            bindings.extend(self.seating.bindings(seat));
        }
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        self.read_strategies(cx.host);
        match (action, self.entries()[self.chosen]) {
            (Action::Up | Action::Down, _) => {
                self.chosen = form::walked(self.chosen, self.entries().len(), action);
            }
            (Action::Rename, Entry::Seat(seat)) => {
                return Flow::prompt(Prompt::SeatName(SeatId(seat)), "Name", "");
            }
            (Action::Reset, Entry::Seat(seat)) => self.seating.forget(seat, cx.host),
            (Action::Confirm, Entry::Invite) => return self.invite(cx.host),
            (Action::Confirm, Entry::Tutor) => return Flow::Open(Route::CrapsTutor),
            (Action::Confirm, Entry::Drill) => return Flow::Open(Route::PayoutDrill),
            (Action::Confirm, Entry::Watch) => {
                let seat = Occupant::Computer(StrategyName(FIRST_WATCHED.to_owned()));
                return self.start_with(CrapsGame::Casino, &[seat], cx.host);
            }
            (Action::Confirm, Entry::Strategies) => return Flow::Open(Route::Strategies),
            (Action::Confirm, Entry::Rules) => return Flow::Open(Route::Rules(GameKind::Craps)),
            (_, Entry::Bankroll) => {
                return Flow::prompt(Prompt::Bankroll, "Bankroll", self.bankroll.to_string());
            }
            (Action::Confirm, _) => return self.start(cx.host),
            (_, entry) => self.adjust(entry, action, cx.host),
        }
        self.remember(cx.host);
        Flow::Stay
    }

    fn submit(&mut self, prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        match (prompt, visit::typed_amount(text)) {
            (Prompt::SeatName(SeatId(seat)), _) => self.seating.give(seat, text),
            (_, Ok(amount)) => self.bankroll = amount,
            (_, Err(complaint)) => self.message = complaint,
        }
        self.remember(cx.host);
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(self.entries().len() - 1);
        }
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows: Vec<Row> = self.entries().into_iter().map(|entry| self.row(entry)).collect();
        let about = form::draw_page(GameKind::Craps, "New game", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
