use rand::Rng;
use ratatui::layout::Rect;

use super::exchange::{Loaded, Loader};
use crate::ai::othello::Level;
use crate::app::route::Route;
use crate::games::othello::play::{OthelloPlay, Start, Terms, TimeControl};
use crate::records::othello::Record;
use crate::rules::othello::{ByColor, Color};
use crate::session::games::{Games, NewGame};
use crate::session::host::Host;
use crate::session::{GameKind, Occupant, Seat, SeatId, party};
use crate::store::config::Change;
use crate::store::keys::Action;
use crate::store::settings::{Settings, Who};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, Prompt, Screen};
use crate::tui::seating::Seating;
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Entry {
    Start,
    Seat(Color),
    Level,
    Clock,
    FirstMoves,
    Invite,
    Learn,
    Analysis,
    Openings,
    Puzzles,
    Review,
    Rules,
}

const ENTRIES: [Entry; 13] = [
    Entry::Start,
    Entry::Seat(Color::Black),
    Entry::Seat(Color::White),
    Entry::Level,
    Entry::Clock,
    Entry::FirstMoves,
    Entry::Invite,
    Entry::Learn,
    Entry::Analysis,
    Entry::Openings,
    Entry::Puzzles,
    Entry::Review,
    Entry::Rules,
];

pub struct Setup {
    chosen: usize,
    /// Black and White. The one level serves every computer.
    seating: Seating<Who>,
    level: Level,
    terms: Terms,
    loader: Loader,
    message: Message,
}

const fn occupant(who: Who) -> Occupant<Who> {
    match who {
        Who::Human => Occupant::Person,
        Who::Computer => Occupant::Computer(who),
    }
}

impl Setup {
    pub fn new(settings: &Settings) -> Self {
        let defaults = &settings.othello;
        Self {
            chosen: 0,
            seating: Seating::new(
                Color::BOTH.map(|color| occupant(defaults.sides()[color])),
                &settings.players,
            ),
            level: defaults.level,
            terms: defaults.terms(),
            loader: Loader::default(),
            message: Message::default(),
        }
    }

    fn sides(&self) -> ByColor<Who> {
        ByColor::from_fn(|color| {
            self.seating.name(SeatId::from(color).0).map_or(Who::Computer, |_| Who::Human)
        })
    }

    fn remember(&self, host: &mut Host) {
        host.remember(self.seating.changes(host).into_iter().chain([
            Change::new("othello.black", self.sides().black.to_string()),
            Change::new("othello.white", self.sides().white.to_string()),
            Change::new("othello.level", self.level.number()),
            Change::new("othello.clock", self.terms.clock.to_string()),
            Change::new("othello.start", self.terms.start.to_string()),
        ]));
    }

    pub fn start(&self, host: &mut Host) -> Flow {
        NewGame::othello(self.sides(), self.level, self.terms, host).into()
    }

    pub fn invite(&self, host: &mut Host) -> Flow {
        let seats = ByColor {
            black: Seat::person(party::host_name(host.setup.players.name(0))),
            white: Seat::invited(party::guest_name(1)),
        };
        Flow::Invite(Box::new(NewGame::Othello(OthelloPlay::begin(
            seats,
            self.terms,
            host.hosted_dice.rng().next_u32(),
        ))))
    }

    fn row(&self, entry: Entry) -> Row {
        match entry {
            Entry::Start => Row::link(
                "Start",
                "Flank lines of your opponent's discs to flip them. Whoever has more discs at the end wins.",
            ),
            Entry::Seat(Color::Black) => {
                Row::choice("Black", &self.seating.seats[0], "Black moves first.").apart()
            }
            Entry::Seat(Color::White) => {
                Row::choice("White", &self.seating.seats[1], "White moves second.")
            }
            Entry::Level => Row::choice(
                "Level",
                format_args!("{} {}", self.level, self.level.name()),
                self.level.about(),
            ),
            Entry::Clock => Row::choice(
                "Clock",
                self.terms.clock.in_words(),
                "Each side's time for the whole game, and the seconds that it gains with each move. Whoever runs out loses.",
            ),
            Entry::FirstMoves => Row::choice(
                "Opening",
                self.terms.start.in_words(),
                match self.terms.start {
                    Start::Standard => {
                        "The usual four discs. You can also be dealt a random start, or give one side corners."
                    }
                    Start::Balanced => {
                        "Eight random moves that leave the game level, so that no opening can be learnt by heart."
                    }
                    Start::Handicap(..) => {
                        "A head start for the weaker player. Against the computer, your own corners count as help."
                    }
                },
            ),
            Entry::Invite => form::invite_row("Play somebody at another computer, on this clock and opening. They need only ssh, which nearly every computer has.").apart(),
            Entry::Openings => Row::link(
                "Opening practice",
                "Learn a named opening as either colour, against the replies that tournament players choose.",
            ),
            Entry::Learn => Row::link(
                "Learn",
                "Ten short lessons, your own mistakes as exercises, and your progress.",
            ),
            Entry::Analysis => Row::link(
                "Analysis board",
                "Try any moves with their values in view, and explore what was played in tournaments.",
            ),
            Entry::Puzzles => Row::link(
                "Puzzles",
                "Find the best move, by theme and at your own level. There is a new ending every day.",
            ),
            Entry::Review => Row::link(
                "Review a game",
                "Paste a game that you played elsewhere, or name a file, and see where it was won and lost.",
            ),
            Entry::Rules => form::rules_row(),
        }
    }
}

impl Screen for Setup {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Othello", "")
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Othello)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        let mut bindings = form::SETUP_KEYS.to_vec();
        if let Entry::Seat(color) = ENTRIES[self.chosen] {
            bindings.extend(self.seating.bindings(SeatId::from(color).0));
        }
        bindings
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        match (action, ENTRIES[self.chosen]) {
            (Action::Up | Action::Down, _) => {
                self.chosen = form::walked(self.chosen, ENTRIES.len(), action);
            }
            (Action::Confirm, Entry::Invite) => return self.invite(cx.host),
            (Action::Confirm, Entry::Learn) => return Flow::Open(Route::Learn),
            (Action::Confirm, Entry::Analysis) => {
                return Flow::Open(Route::Analysis(Record::default()));
            }
            (Action::Confirm, Entry::Openings) => return Flow::Open(Route::Openings),
            (Action::Confirm, Entry::Puzzles) => return Flow::Open(Route::Puzzles),
            (Action::Confirm, Entry::Review) => {
                return Flow::prompt(Prompt::Othello, "Game or file", "");
            }
            (Action::Confirm, Entry::Rules) => return Flow::Open(Route::Rules(GameKind::Othello)),
            (Action::Confirm, _) => return self.start(cx.host),
            (Action::Rename, Entry::Seat(color)) => {
                return Flow::prompt(Prompt::SeatName(color.into()), "Name", "");
            }
            (Action::Reset, Entry::Seat(color)) => {
                self.seating.forget(SeatId::from(color).0, cx.host);
            }
            (_, Entry::Seat(color)) => {
                self.seating.cycle(SeatId::from(color).0, [Who::Computer], action, cx.host);
            }
            (_, Entry::Clock) => {
                let usual: Vec<_> =
                    TimeControl::USUAL.iter().filter_map(|name| name.parse().ok()).collect();
                self.terms.clock = form::cycled(&usual, &self.terms.clock, action);
            }
            (_, Entry::FirstMoves) => {
                self.terms.start = form::cycled(&Start::all(), &self.terms.start, action);
            }
            (_, Entry::Level) => {
                self.level = form::cycled(&Level::all().collect::<Vec<_>>(), &self.level, action);
            }
            _ => {}
        }
        self.remember(cx.host);
        Flow::Stay
    }

    fn takes_paste(&self) -> Option<Prompt> {
        Some(Prompt::Othello)
    }

    fn submit(&mut self, prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        if let Prompt::SeatName(SeatId(seat)) = prompt {
            self.seating.give(seat, text);
            self.remember(cx.host);
            return Flow::Stay;
        }
        self.message = Message::default();
        self.loader.submit(prompt, text, &cx.host.workers)
    }

    fn tick(&mut self, _cx: &mut Context<'_>) -> Flow {
        match self.loader.tick() {
            Some(Loaded::Games(list)) => return Flow::Open(list.into()),
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => return question,
            None => {}
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(ENTRIES.len() - 1);
        }
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows = ENTRIES.map(|entry| self.row(entry));
        let about =
            form::draw_page(GameKind::Othello, "New game", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
