//! The page of a repertoire: practising it, what it lacks, and the studies that make it up.

mod findings;
mod practice;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::findings::FindingList;
use self::practice::Practice;
use super::analysis::AnalysisBoard;
use super::board;
use super::database::players;
use super::exchange::{Loaded, Loader};
use super::openings::OpeningScreen;
use crate::games::othello::database::Sources;
use crate::games::othello::game_list::GameList;
use crate::games::othello::play::KIND;
use crate::games::othello::repertoire::Repertoire;
use crate::games::othello::repertoire::adding::{self, Addition};
use crate::games::othello::repertoire::memory;
use crate::games::othello::repertoire::overview::{self, Overview};
use crate::games::othello::study::files;
use crate::games::othello::study::kept::KeptStudy;
use crate::rules::othello::{Color, Position, Square};
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::keys::Action;
use crate::support::order::Order;
use crate::support::text::{counted, sentence};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Choice {
    Color,
    Practise,
    Replies,
    Departures,
    Gaps,
    Add,
    /// By its place on the shelf.
    Study(usize),
}

const CHOICES: [Choice; 6] = [
    Choice::Practise,
    Choice::Color,
    Choice::Replies,
    Choice::Departures,
    Choice::Gaps,
    Choice::Add,
];

#[derive(Clone, Copy, Default)]
enum Asked {
    #[default]
    File,
    SideToMove,
    Player,
}

#[derive(Default)]
pub struct RepertoirePage {
    /// None until the first reading has shown which colour has a repertoire.
    color: Option<Color>,
    /// None when all is to be read again.
    reading: Option<Reading<Overview>>,
    is_current: bool,
    overview: Option<Overview>,
    chosen: usize,
    loader: Loader,
    asked: Asked,
    message: Message,
}

/// Opens the study that has a position, with the cursor on any move.
fn open_study(
    repertoire: &Repertoire,
    position: &Position,
    next: Option<Square>,
    host: &mut Host,
) -> Flow {
    let Some((id, study, line)) = repertoire.study_with(position) else { return Flow::Stay };
    let line: Vec<Square> = line.moves().iter().map(|played| played.square).chain(next).collect();
    Flow::open(AnalysisBoard::of_study(id, study.clone(), &line, host))
}

impl RepertoirePage {
    fn color(&self) -> Color {
        self.color.unwrap_or(Color::Black)
    }

    fn choices(&self) -> Vec<Choice> {
        let studies = self.overview.as_ref().map_or(0, |overview| overview.shelf.studies.len());
        CHOICES.into_iter().chain((0..studies).map(Choice::Study)).collect()
    }

    fn row(&self, choice: Choice, overview: &Overview, host: Option<&Host>) -> Row {
        let (color, own) = (self.color(), &overview.colors[self.color()]);
        match choice {
            Choice::Practise if own.size == 0 => Row::link(
                "Practise",
                format!("Your repertoire for {color} is empty. Add a file with variations, or turn a study on below."),
            ),
            Choice::Practise => {
                let due = host.map_or(0, |host| overview.memory.due(&own.repertoire, host.today()).count());
                let note = if due == 0 { counted(own.size, "move") } else { format!("{due} to revise") };
                Row::link("Practise", "Play your moves from memory. Those that you miss come back.").noting(note)
            }
            Choice::Color => Row::choice("You play", color, "Each colour has its own repertoire."),
            Choice::Replies => Row::link(
                "Replies",
                "They follow tournament play, or the games of one player in your database. Press enter to name one.",
            )
            .noting(overview.memory.player.as_deref().unwrap_or("tournament play")),
            Choice::Departures => Row::link(
                "Your games",
                "Where they left the repertoire: those played here, and those imported under your name.",
            )
            .noting(counted(own.departures.len(), "departure"))
            .apart(),
            Choice::Gaps => Row::link("Not covered", "The popular replies that it has no answer to.")
                .noting(counted(own.gaps.len(), "move")),
            Choice::Add => Row::link("Add a file", format!("Make the lines of a PGN or SGF file your own as {color}.")).apart(),
            Choice::Study(index) => {
                let study = &overview.shelf.studies[index].1;
                let state = study.repertoire.map_or_else(|| "off".to_owned(), |own| format!("for {own}"));
                Row::choice(study.title(), state, "A study's lines can be your repertoire for one colour.")
            }
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        let (choices, color) = (self.choices(), self.color());
        let (Some(overview), Some(&choice)) = (&mut self.overview, choices.get(self.chosen)) else {
            return Flow::Stay;
        };
        let own = &overview.colors[color];
        let list = |title, findings: &[_], none: &str| match findings {
            [] => Flow::Notice(Message::news(none)),
            _ => {
                Flow::open(FindingList::new(title, Arc::clone(&own.repertoire), findings.to_vec()))
            }
        };
        match (action, choice) {
            _ if form::walks(action) => {
                self.chosen = form::walked(self.chosen, choices.len(), action);
            }
            (_, Choice::Color) => self.color = Some(!color),
            (_, Choice::Study(index)) => {
                let (id, before) = overview.shelf.studies[index].clone();
                let repertoire =
                    form::cycled(&[None, Some(color), Some(!color)], &before.repertoire, action);
                files::save(
                    id,
                    before.clone(),
                    KeptStudy { repertoire, name: Some(before.title().into()), ..before },
                    host,
                );
                self.reading = None;
            }
            (Action::Left, _) => return Flow::Back,
            (_, Choice::Practise | Choice::Departures | Choice::Gaps) if own.size == 0 => {
                self.message = Message::complaint(format_args!(
                    "there is nothing for {color} yet. Add a file, or turn a study on"
                ));
            }
            (_, Choice::Practise) => {
                let practice =
                    Practice::new(Arc::clone(&own.repertoire), Arc::clone(&own.replies), host);
                return Flow::open(OpeningScreen::new(Box::new(practice), host));
            }
            (_, Choice::Replies) => {
                self.asked = Asked::Player;
                let name = overview.memory.player.as_deref().unwrap_or_default();
                return Flow::Prompt(Prompt::new("Player, or nothing for tournament play", name));
            }
            (_, Choice::Departures) => {
                return list(
                    "Where your games left it",
                    &own.departures,
                    "No game of yours with this colour has left it.",
                );
            }
            (_, Choice::Gaps) => {
                return list(
                    "Popular replies that it lacks",
                    &own.gaps,
                    "It answers every popular reply.",
                );
            }
            (_, Choice::Add) => {
                self.asked = Asked::File;
                return Flow::file_prompt("File to add");
            }
        }
        Flow::Stay
    }

    fn answer(&mut self, text: &str, host: &mut Host) -> Flow {
        match self.asked {
            Asked::File if text.trim().is_empty() => {}
            Asked::File => self.loader.load(text, &host.workers),
            Asked::SideToMove => return self.loader.give_side(text, &host.workers),
            Asked::Player => {
                let choose = |name: &str, host: &mut Host| {
                    let player = Some(name.to_owned()).filter(|name| !name.is_empty());
                    memory::change(move |memory| memory.player.clone_from(&player), host);
                };
                return players::choose(text, &Sources::new(host).imported, choose, host);
            }
        }
        Flow::Stay
    }

    fn add(&mut self, list: &GameList, host: &mut Host) {
        let Some(overview) = &self.overview else { return };
        self.message = match adding::add(list, self.color(), &overview.shelf.studies) {
            Ok(Some(Addition { id, before, after })) => {
                let left_out =
                    list.problems.first().map(|problem| format!(" {}", sentence(problem)));
                let news = format!("Added \"{}\".{}", after.title(), left_out.unwrap_or_default());
                files::save(id, before, after, host);
                (self.reading, self.chosen) = (None, 0);
                Message::news(news)
            }
            Ok(None) => Message::default(),
            Err(unfit) => Message::complaint(unfit),
        };
    }

    fn take(&mut self, mut overview: Overview, host: &mut Host) {
        *host.kept_mut() = overview.memory.clone();
        // The order must not change under the cursor.
        overview.shelf.studies.order_by_key(|(id, study)| (study.title(), *id));
        if let Some(trouble) = overview.shelf.troubles.first() {
            self.message = Message::news(trouble.to_string());
        }
        let has_lines = |&color: &Color| overview.colors[color].size > 0;
        self.color =
            self.color.or(Some(Color::BOTH.into_iter().find(has_lines).unwrap_or(Color::Black)));
        (self.overview, self.is_current) = (Some(overview), true);
    }

    fn tick(&mut self, host: &mut Host) -> Flow {
        match self.loader.tick() {
            Some(Loaded::Games(list)) => self.add(&list, host),
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => {
                self.asked = Asked::SideToMove;
                return question;
            }
            None => {}
        }
        let has_new_player = |overview: &Overview| {
            overview.memory.player != host.kept_mut::<memory::Memory>().player
        };
        if self.is_current && self.overview.as_ref().is_some_and(has_new_player) {
            self.reading = None;
        }
        self.is_current &= self.reading.is_some();
        let reading =
            self.reading.get_or_insert_with(|| Reading::new(overview::reader(host), host));
        if let Some((overview, _)) = reading.tick(host) {
            self.take(overview, host);
        }
        Flow::Stay
    }
}

impl Screen for RepertoirePage {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Repertoire", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            KIND,
            [
                bind(UP_DOWN, "choose", "Choose a row"),
                bind(&[Action::Confirm], "open", "Open it"),
                bind(
                    LEFT_RIGHT,
                    "change",
                    "Change its value; on a row that has none, left goes back",
                ),
                form::JUMP_KEYS,
            ],
        )
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => {
                self.message = Message::default();
                return self.act(action, cx.host);
            }
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Typed(text) => return self.answer(text, cx.host),
            Event::Pasted(text) => self.loader.load(text, &cx.host.workers),
            Event::Tick => return self.tick(cx.host),
            Event::Covered => (self.reading, self.is_current) = (None, false),
            _ => {}
        }
        Flow::Stay
    }

    fn is_ready(&self) -> bool {
        self.is_current
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(overview) = &self.overview else { return };
        let rows: Vec<Row> = self
            .choices()
            .into_iter()
            .map(|choice| self.row(choice, overview, scene.host))
            .collect();
        let about =
            form::draw_page(board::draw_poster, "Your openings", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
