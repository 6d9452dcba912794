//! The games that were finished here, each with its review, and the way in for any other game.

use std::cmp::Ordering;
use std::rc::Rc;

use itertools::join;
use ratatui::layout::{Margin, Rect};

use super::analysis;
use super::exchange::{Asked, Loaded, Loader};
use super::picker::{Picked, Picker};
use super::review::ReviewScreen;
use crate::games::othello::game_list::GameList;
use crate::games::othello::learning::debrief;
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::result::FinishedGame;
use crate::games::othello::{actions, stats};
use crate::records::othello::Record;
use crate::session::Role;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::data::DataDir;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, bottom, middle, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator, Object, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::message::Message;

/// The rows for the way in, or for what was wrong with a paste.
const FOOT: u16 = 2;
/// The accuracy of so many games may still be on its way.
const LATEST: usize = 10;

const NO_GAMES: &str = "Each game that you finish will be here, with its review.";

pub struct MyGames {
    /// None until the last game's result is on its way to the disk.
    reading: Option<Reading<(Vec<FinishedGame>, Vec<Record>)>>,
    /// The newest first; none until they are read.
    games: Option<Rc<[FinishedGame]>>,
    /// None without a game.
    picker: Option<Picker>,
    loader: Loader,
    /// None while any prompt is the list's own.
    asked: Option<Asked>,
    message: Message,
}

/// `25 Dec 2026, lost, accuracy 62%`.
fn note(game: &FinishedGame, host: &Host) -> String {
    let day = game.day().strftime("%e %b %Y").to_string();
    let result = game.challenge.map(|challenge| match challenge.result {
        Ordering::Greater => "won",
        Ordering::Equal => "drawn",
        Ordering::Less => "lost",
    });
    let shares = debrief::learners_of(game, host).into_iter().filter_map(|(_, learner)| {
        Some(learner.progress(host).report(game.finished)?.accuracy?.overall())
    });
    let accuracy = Some(join(shares, " v ")).filter(|shares| !shares.is_empty());
    let accuracy = accuracy.map(|shares| format!("accuracy {shares}"));
    join([Some(day.as_str()), result, accuracy.as_deref()].into_iter().flatten(), ", ")
}

impl MyGames {
    pub fn open() -> Flow {
        Flow::open(Self {
            reading: None,
            games: None,
            picker: None,
            loader: Loader::default(),
            asked: None,
            message: Message::default(),
        })
    }

    fn read(&mut self, host: &mut Host) {
        let reading = self.reading.get_or_insert_with(|| {
            let read_results = host.results_reader();
            let read = |data: &DataDir| {
                let results = read_results(data);
                let games = stats::finished_games(&results).rev();
                games.filter_map(|(_, game)| Some((game.clone(), game.record()?))).unzip()
            };
            Reading::new(read, host)
        });
        let Some(((games, records), _)) = reading.tick(host) else { return };
        let games: Rc<[FinishedGame]> = games.into();
        self.games = Some(Rc::clone(&games));
        if games.is_empty() {
            return;
        }
        let notes = games.iter().map(|game| note(game, host)).collect();
        let open = move |Picked { index, .. }, host: &mut Host| {
            let play = games.get(index).and_then(|game| Some((game.game.play().ok()?, game.day())));
            play.map_or(Flow::Stay, |(play, day)| {
                ReviewScreen::open_dated(&play, day, Role::Keyboard, Some(host))
            })
        };
        let list = GameList { records, ..GameList::default() };
        self.picker.insert(Picker::of_file(list, Box::new(open))).notes = notes;
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        if self.reading.is_some() || !cx.session.is_recording() {
            self.read(cx.host);
        }
        debrief::catch_up(cx.session.tools::<OthelloPlay>(), cx.host);
        if let Some((picker, games)) = self.picker.as_mut().zip(self.games.as_ref()) {
            for (written, game) in picker.notes.iter_mut().zip(games.iter()).take(LATEST) {
                *written = note(game, cx.host);
            }
        }
        match self.loader.tick() {
            Some(Loaded::Games(list)) => return analysis::review(list, cx.host),
            Some(Loaded::Refused(complaint)) => self.message = complaint,
            Some(Loaded::Question(question)) => {
                self.asked = Some(Asked::SideToMove);
                return question;
            }
            None => {}
        }
        Flow::Stay
    }
}

impl Narrator for MyGames {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let mut narration = match (&self.picker, &self.games) {
            _ if self.loader.is_reading() => Narration::busy(),
            (Some(picker), _) => picker.narrate(scene),
            (None, Some(_)) => Narration {
                cue: format!("{NO_GAMES} Type load and a game or a file, or back."),
                ..Narration::default()
            },
            (None, None) => Narration::busy(),
        };
        let load = phrase(
            &["load"],
            actions::GAMES,
            "with a game or a file, reviews one that was played elsewhere",
        );
        narration.phrases.push(load.taking(Object::Text));
        Narration { message: self.message.clone(), ..narration }
    }
}

impl Screen for MyGames {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, scene: Scene<'_>) -> Heading {
        let status = match (&self.picker, &self.games) {
            (Some(picker), _) => picker.heading(scene).status,
            (None, Some(_)) => counted(0, "game"),
            (None, None) => String::new(),
        };
        Heading::new("My games", status)
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let mut bindings =
            self.picker.as_ref().map(|picker| picker.controls(scene).bindings).unwrap_or_default();
        bindings.push(bind(
            &[actions::GAMES],
            "other game",
            "Type a game that was played elsewhere, or name a file",
        ));
        Controls::of_game(KIND, bindings)
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        if let Event::Action(_) = event {
            (self.asked, self.message) = (None, Message::default());
        }
        match (event, self.asked) {
            (Event::Tick, _) => self.tick(cx),
            (Event::Action(actions::GAMES), _) => {
                self.asked = Some(Asked::Text);
                Flow::file_prompt("Game or file")
            }
            (Event::Typed(side), Some(Asked::SideToMove)) => {
                self.loader.give_side(side, &cx.host.workers)
            }
            (Event::Pasted(text), _) | (Event::Typed(text), Some(Asked::Text)) => {
                self.message = Message::default();
                self.loader.load(text, &cx.host.workers);
                Flow::Stay
            }
            _ => self.picker.as_mut().map_or(Flow::Stay, |picker| picker.handle(event, cx)),
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let (look, foot) = (canvas.look, if canvas.is_narrow() { FOOT + 1 } else { FOOT });
        let list = top(area, area.height.saturating_sub(foot));
        match &self.picker {
            Some(picker) => picker.draw(list, scene, canvas),
            None if self.games.is_some() => {
                canvas.centered_paragraph(middle(list, list.width, 2), NO_GAMES, look.text());
            }
            None => {}
        }
        let foot = bottom(middle(area, 110, area.height).inner(Margin::new(1, 0)), foot);
        if self.message.is_empty() {
            let key = canvas.key(actions::GAMES);
            let text = format!(
                "Played elsewhere? Paste the game here, or press {key} to type it or name a file."
            );
            canvas.paragraph(foot, &text, look.dim());
        } else {
            self.message.draw(foot, canvas);
        }
    }
}
