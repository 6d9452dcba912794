//! The page of options, which also leads to the lessons and the tools.

use ratatui::layout::Rect;

use super::analysis::{self, AnalysisBoard};
use super::board;
use super::exchange::{Loaded, Loader};
use super::learn::ProgressPage;
use super::my_games::MyGames;
use super::openings::OpeningList;
use super::opponent::{self, start_game};
use super::puzzle_menu::PuzzleMenu;
use super::studies::Studies;
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::learning::progress::Progress;
use crate::games::othello::naming::Called;
use crate::games::othello::play::{KIND, Start, Terms, TimeControl};
use crate::games::othello::settings::{self, BotChoice, OthelloSettings, Who};
use crate::games::othello::{new_game, ratings};
use crate::records::othello::Record;
use crate::rules::othello::{ByColor, Color};
use crate::session::host::Host;
use crate::session::{Occupant, SeatId};
use crate::store::keys::Action;
use crate::store::setting;
use crate::store::settings::Settings;
use crate::support::name::{Name, StandIn};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen};
use crate::tui::seating::{self, Seating};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Start,
    Seat(Color),
    Opponent,
    Clock,
    FirstMoves,
    Handicap,
    Invite,
    Learn,
    Analysis,
    Studies,
    Openings,
    Puzzles,
    Review,
    Rules,
}

const CHOICES: [Choice; 15] = [
    Choice::Start,
    Choice::Seat(Color::Black),
    Choice::Seat(Color::White),
    Choice::Opponent,
    Choice::Clock,
    Choice::FirstMoves,
    Choice::Handicap,
    Choice::Invite,
    Choice::Learn,
    Choice::Analysis,
    Choice::Studies,
    Choice::Openings,
    Choice::Puzzles,
    Choice::Review,
    Choice::Rules,
];

const OPENINGS: [Start; 2] = [Start::Standard, Start::Balanced];

/// What the screen has last prompted for.
#[derive(Clone, Copy)]
enum Asked {
    Name(Color),
    Game,
    SideToMove,
}

pub struct Setup {
    chosen: usize,
    /// Black and White. The one opponent serves every computer.
    seating: Seating<Who>,
    opponent: BotChoice,
    terms: Terms,
    loader: Loader,
    asked: Asked,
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
        let defaults = OthelloSettings::of(settings);
        Self {
            chosen: 0,
            seating: Seating::new(
                Color::BOTH.map(|color| occupant(defaults.sides()[color])),
                &OthelloSettings::people(settings),
            ),
            opponent: defaults.bot(),
            terms: defaults.terms(),
            loader: Loader::default(),
            asked: Asked::Game,
            message: Message::default(),
        }
    }

    fn sides(&self) -> ByColor<Who> {
        ByColor::from_fn(|color| {
            self.seating.name(SeatId::from(color).0).map_or(Who::Computer, |_| Who::Human)
        })
    }

    /// There is an opponent only while a computer plays.
    fn choices(&self) -> Vec<Choice> {
        let has_computer = self.seating.people().count() < 2;
        CHOICES.into_iter().filter(|&choice| choice != Choice::Opponent || has_computer).collect()
    }

    fn choice(&self) -> Choice {
        self.choices().get(self.chosen).copied().unwrap_or(Choice::Start)
    }

    fn called(&self) -> ByColor<Called> {
        match self.seating.name(0).zip(self.seating.name(1)) {
            Some((black, white)) => {
                ByColor { black: Called::person(black), white: Called::person(white) }
            }
            None => Called::colors(),
        }
    }

    /// A handicap is given on the usual four discs.
    fn first_moves(&self) -> Start {
        if self.terms.start == Start::Balanced { Start::Balanced } else { Start::Standard }
    }

    /// With none first.
    fn handicaps(&self) -> Vec<Start> {
        std::iter::once(self.first_moves()).chain(Start::handicaps()).collect()
    }

    fn handicap_in_words(&self, start: Start) -> String {
        start.handicap_in_words(&self.called()).unwrap_or_else(|| "none".to_owned())
    }

    fn remember(&self, host: &mut Host) {
        self.seating.remember(&settings::NAMES, host);
        host.remember([
            settings::BLACK.to(&self.sides().black),
            settings::WHITE.to(&self.sides().white),
            settings::CLOCK.to(&self.terms.clock),
            settings::START.to(&self.terms.start),
        ]);
        host.remember(self.opponent.changes());
    }

    pub fn start(&self, host: &mut Host) -> Flow {
        start_game(self.sides(), self.opponent.clone(), self.terms, host)
    }

    pub fn invite(&self, host: &mut Host) -> Flow {
        Flow::invite(new_game::with_a_friend(self.terms, host))
    }

    fn row(&self, choice: Choice, host: Option<&Host>) -> Row {
        match choice {
            Choice::Start => Row::link(
                "Start",
                "Flank lines of your opponent's discs to flip them. Whoever has more discs at the end wins.",
            ),
            Choice::Seat(Color::Black) => {
                Row::choice("Black", &self.seating.seats[0], "Black moves first.").apart()
            }
            Choice::Seat(Color::White) => {
                Row::choice("White", &self.seating.seats[1], "White moves second.")
            }
            Choice::Opponent => opponent::row(&self.opponent, host),
            Choice::Clock => Row::choice(
                "Clock",
                self.terms.clock.in_words(),
                "Each side's time for the whole game, and the seconds that it gains with each move. Whoever runs out loses.",
            ),
            Choice::FirstMoves => Row::choice(
                "Opening",
                self.first_moves(),
                if self.terms.start == Start::Balanced {
                    "Eight random moves that leave the game level, so that no opening can be learnt by heart."
                } else {
                    "The usual four discs. You can also be dealt a random start."
                },
            ),
            Choice::Handicap => Row::choice(
                "Handicap",
                self.handicap_in_words(self.terms.start),
                "Corners for the weaker player, with the standard opening. Against the computer, yours count as help.",
            ),
            Choice::Invite => form::invite_row("Play somebody at another computer, on this clock and opening. They need only ssh, which nearly every computer has.").apart(),
            Choice::Openings => Row::link(
                "Opening practice",
                "Learn a named opening as either colour, against the replies that tournament players choose.",
            ),
            Choice::Learn => Row::link(
                "Learn",
                "Sixteen short lessons, your own mistakes as exercises, and your progress.",
            ),
            Choice::Analysis => Row::link(
                "Analysis board",
                "Try any moves with their values in view, and explore what was played in tournaments.",
            ),
            Choice::Studies => Row::link(
                "Studies",
                "Your own variations and notes, your repertoire, and your database of games.",
            ),
            Choice::Puzzles => Row::link(
                "Puzzles",
                "Find the best move, by theme and at your own level. There is a new ending every day.",
            ),
            Choice::Review => Row::link(
                "Review a game",
                "See where a game was won and lost: one of your own, or one that you paste or load from a file.",
            ),
            Choice::Rules => form::rules_row(),
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        self.message = Message::default();
        match (action, self.choice()) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, self.choices().len(), action);
            }
            (Action::Confirm, Choice::Invite) => return self.invite(cx.host),
            (Action::Confirm, Choice::Learn) => return Flow::open(ProgressPage::new(cx.host)),
            (Action::Confirm, Choice::Analysis) => {
                return Flow::open(AnalysisBoard::new(Record::default(), cx.host));
            }
            (Action::Confirm, Choice::Studies) => return Flow::open(Studies::default()),
            (Action::Confirm, Choice::Openings) => return Flow::open(OpeningList::default()),
            (Action::Confirm, Choice::Puzzles) => {
                return Flow::open(PuzzleMenu::new(Progress::of(&*cx.host)));
            }
            (Action::Confirm, Choice::Review) => {
                if ratings::latest_games(cx.host).is_none_or(|games| !games.is_empty()) {
                    return MyGames::open();
                }
                self.asked = Asked::Game;
                return Flow::file_prompt("Game or file");
            }
            (Action::Confirm, Choice::Rules) => return Flow::Rules(KIND),
            (Action::Confirm, _) if cx.session.is_in_the_lobby() => return self.invite(cx.host),
            (Action::Confirm, _) => return self.start(cx.host),
            (Action::Left, choice) if !self.row(choice, None).has_value() => return Flow::Back,
            (Action::Rename, Choice::Seat(color)) => {
                self.asked = Asked::Name(color);
                return Flow::prompt("Name", "");
            }
            (Action::Reset, Choice::Seat(color)) => {
                self.seating.forget(SeatId::from(color).0, cx.host);
            }
            (_, Choice::Seat(color)) => {
                self.seating.cycle(SeatId::from(color).0, [Who::Computer], action, cx.host);
            }
            (_, Choice::Clock) => {
                self.terms.clock = form::cycled(TimeControl::USUAL, &self.terms.clock, action);
            }
            (_, Choice::FirstMoves) => {
                self.terms.start = form::cycled(&OPENINGS, &self.first_moves(), action);
            }
            (_, Choice::Handicap) => {
                self.terms.start = form::cycled(&self.handicaps(), &self.terms.start, action);
            }
            (_, Choice::Opponent) => {
                self.opponent = opponent::cycled(&self.opponent, action, cx.host);
            }
            _ => {}
        }
        self.remember(cx.host);
        Flow::Stay
    }

    fn answer(&mut self, text: &str, host: &mut Host) -> Flow {
        match self.asked {
            Asked::Name(color) => return self.name(color, text, host),
            Asked::Game => self.load(text, host),
            Asked::SideToMove => return self.loader.give_side(text, &host.workers),
        }
        Flow::Stay
    }

    /// Neither a rating nor progress is handed to somebody else unasked.
    fn name(&mut self, color: Color, text: &str, host: &mut Host) -> Flow {
        let seat = SeatId::from(color).0;
        let you = Name::unnamed(StandIn::You);
        let has_a_past = |name: &Name| {
            let progress = Learner::named(name, host).map(|learner| learner.progress(host));
            ratings::known(host).is_some_and(|all| all.of_person(name).is_some())
                || progress.is_some_and(|progress| *progress != Progress::default())
        };
        let was_yours = self.seating.name(seat) == Some(&you) && has_a_past(&you);
        self.seating.give(seat, text);
        let question = match self.seating.name(seat) {
            Some(name) if was_yours && !has_a_past(name) => Some(format!(
                "Is {name} a new name for you? Your rating and lessons then go with it."
            )),
            _ => None,
        };
        if question.is_some() {
            self.seating.remember_as_others(host);
        }
        self.remember(host);
        question.map_or(Flow::Stay, Flow::Ask)
    }

    /// The name that was just typed is the first person's, in every game.
    fn rename_you(&self, host: &mut Host) {
        let Asked::Name(color) = self.asked else { return };
        let mut names = host.setup.players.names.clone();
        if let Some((first, name)) = names.first_mut().zip(self.seating.name(SeatId::from(color).0))
        {
            *first = name.clone();
        }
        host.remember([setting::NAMES.to_all(&names)]);
        self.remember(host);
    }

    fn load(&mut self, text: &str, host: &Host) {
        self.message = Message::default();
        self.loader.load(text, &host.workers);
    }

    fn tick(&mut self, host: &mut Host) -> Flow {
        match self.loader.tick() {
            Some(Loaded::Games(list)) => return analysis::review(list, host),
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => {
                self.asked = Asked::SideToMove;
                return question;
            }
            None => {}
        }
        Flow::Stay
    }
}

impl Narrator for Setup {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let listed = |(index, choice): (usize, Choice)| {
            let (row, host) = (self.row(choice, scene.host).into_choice(index), scene.host?);
            Some(match choice {
                Choice::Analysis | Choice::Studies | Choice::Openings => return None,
                Choice::Seat(color) => {
                    row.among(self.seating.sitters(SeatId::from(color).0, [Who::Computer], host))
                }
                Choice::Opponent => row.among(opponent::all(host).iter().map(BotChoice::shown)),
                Choice::Clock => row.among(TimeControl::USUAL.iter().map(|clock| clock.in_words())),
                Choice::FirstMoves => row.among(OPENINGS),
                Choice::Handicap => {
                    row.among(self.handicaps().into_iter().map(|its| self.handicap_in_words(its)))
                }
                _ => row,
            })
        };
        Narration {
            opening: "Othello options.".to_owned(),
            message: self.message.clone(),
            phrases: vec![seating::NAME_A_SEAT],
            is_busy: self.loader.is_reading(),
            ..Narration::menu(self.choices().into_iter().enumerate().filter_map(listed))
        }
    }
}

impl Screen for Setup {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Othello", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let mut bindings = form::SETUP_KEYS.to_vec();
        if let Choice::Seat(color) = self.choice() {
            bindings.extend(self.seating.bindings(SeatId::from(color).0));
        }
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.choices().len() - 1),
            Event::Typed(text) => return self.answer(text, cx.host),
            Event::Agreed => self.rename_you(cx.host),
            Event::Pasted(text) => self.load(text, cx.host),
            Event::Tick => return self.tick(cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let rows: Vec<Row> =
            self.choices().into_iter().map(|choice| self.row(choice, scene.host)).collect();
        let about =
            form::draw_page(board::draw_poster, "New game", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
