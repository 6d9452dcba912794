//! The studies by name, with the ways to a new one, to the repertoire and to the database.

use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::analysis::{self, AnalysisBoard};
use super::board;
use super::database::DatabasePage;
use super::exchange::{Loaded, Loader};
use super::repertoire::RepertoirePage;
use crate::games::othello::play::KIND;
use crate::games::othello::study::files::{self, Shelf, StudyIds};
use crate::games::othello::study::kept::{KeptStudy, Origin};
use crate::records::othello::Record;
use crate::rules::othello::Game;
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::data::GameId;
use crate::store::files::shown;
use crate::store::keys::Action;
use crate::support::name::Name;
use crate::support::order::Order;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy)]
enum Link {
    New,
    Open,
    Repertoire,
    Database,
}

const LINKS: [Link; 4] = [Link::New, Link::Open, Link::Repertoire, Link::Database];

#[derive(Clone, Copy, Default)]
enum Asked {
    #[default]
    File,
    SideToMove,
    NewName,
    OtherName,
}

#[derive(Default)]
pub struct Studies {
    /// None when the list is to be read again.
    reading: Option<Reading<Shelf>>,
    is_current: bool,
    /// In the order of their names.
    kept: Vec<(GameId, KeptStudy)>,
    chosen: usize,
    /// The study to choose once the list is read, in place of the one that was.
    wanted: Option<GameId>,
    /// The first time, the latest study is chosen.
    has_been_read: bool,
    loader: Loader,
    asked: Asked,
    message: Message,
}

fn link_row(link: Link) -> Row {
    match link {
        Link::New => {
            Row::link("New study", "A board for your own variations and notes, kept under a name.")
        }
        Link::Open => Row::link(
            "Open a file",
            "A game or a study from a PGN, SGF or other file. You can save it back.",
        ),
        Link::Repertoire => {
            Row::link("Repertoire", "Practise your own openings, and see what they do not cover.")
        }
        Link::Database => {
            Row::link("Your database", "Import games, and search, export or delete them.")
        }
    }
}

fn study_row(study: &KeptStudy) -> Row {
    let day = study.changed.to_zoned_datetime(TimeZone::system()).date();
    let repertoire = study.repertoire.map(|color| format!(" In your repertoire for {color}."));
    let file = study
        .latest_file()
        .and_then(|path| Some(format!(" File: {}", shown(path.file_name()?.as_ref()))));
    let about =
        format!("Changed on {day}.{}{}", repertoire.unwrap_or_default(), file.unwrap_or_default());
    Row::link(study.title(), about)
}

impl Studies {
    fn study(&self) -> Option<&(GameId, KeptStudy)> {
        self.kept.get(self.chosen.checked_sub(LINKS.len())?)
    }

    fn follow(&mut self, link: Link, host: &Host) -> Flow {
        match link {
            Link::New => {
                self.asked = Asked::NewName;
                Flow::prompt("Name of the study", "")
            }
            Link::Open => {
                self.asked = Asked::File;
                Flow::file_prompt("File")
            }
            Link::Repertoire => Flow::open(RepertoirePage::default()),
            Link::Database => Flow::open(DatabasePage::new(host)),
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        let chosen = self.chosen;
        match (action, self.study()) {
            (Action::Left, _) => Flow::Back,
            (Action::Confirm, Some((id, study))) => {
                Flow::open(AnalysisBoard::of_study(*id, study.clone(), &study.latest_line, host))
            }
            (Action::Confirm, None) => {
                LINKS.get(chosen).map_or(Flow::Stay, |&link| self.follow(link, host))
            }
            (Action::Reset, Some((_, study))) => {
                let file = if study.latest_file().is_some() { " Its file stays." } else { "" };
                Flow::Ask(format!(
                    "Delete \"{}\", with your variations and notes?{file} That cannot be undone.",
                    study.title()
                ))
            }
            (Action::Rename, Some((_, study))) => {
                let prompt = Prompt::editing("Name", &study.title());
                self.asked = Asked::OtherName;
                Flow::Prompt(prompt)
            }
            _ => {
                self.chosen = form::walked(chosen, LINKS.len() + self.kept.len(), action);
                Flow::Stay
            }
        }
    }

    fn answer(&mut self, text: &str, host: &mut Host) -> Flow {
        match (self.asked, Name::new(text), self.study()) {
            (Asked::SideToMove, ..) => return self.loader.give_side(text, &host.workers),
            (Asked::File, Some(_), _) => self.loader.load(text, &host.workers),
            (Asked::NewName | Asked::OtherName, None, _) => {
                return Flow::Refuse(Message::complaint("it needs a name"));
            }
            (Asked::NewName, name, _) => {
                let study = KeptStudy {
                    name,
                    ..KeptStudy::of(Origin { file: None, record: Record::default() })
                };
                let id = *self.wanted.insert(GameId::random());
                return Flow::open(AnalysisBoard::of_study(id, study, &[], host));
            }
            (Asked::OtherName, name, Some((id, study))) => {
                files::save(*id, study.clone(), KeptStudy { name, ..study.clone() }, host);
                self.reading = None;
            }
            _ => {}
        }
        Flow::Stay
    }

    fn take(&mut self, Shelf { mut studies, troubles }: Shelf, host: &mut Host) {
        *host.kept_mut() = StudyIds(studies.iter().map(|&(id, _)| id).collect());
        let is_first_time = !std::mem::replace(&mut self.has_been_read, true);
        let current = if is_first_time { studies.first() } else { self.study() };
        let current = current.map(|&(id, _)| id);
        let wanted = self.wanted.take().or(current);
        studies.order_by_key(|(_, study)| study.title().to_lowercase());
        let place = studies.iter().position(|&(id, _)| Some(id) == wanted);
        self.chosen = place
            .map_or(self.chosen, |place| LINKS.len() + place)
            .min(LINKS.len() + studies.len() - 1);
        (self.kept, self.is_current) = (studies, true);
        if let Some(trouble) = troubles.first() {
            self.message = Message::news(trouble.to_string());
        }
    }

    fn tick(&mut self, host: &mut Host) -> Flow {
        self.is_current &= self.reading.is_some();
        let reading = self.reading.get_or_insert_with(|| Reading::new(files::load_all, host));
        if let Some((shelf, _)) = reading.tick(host) {
            self.take(shelf, host);
        }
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

impl Screen for Studies {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Studies", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let is_on_a_study = self.study().is_some();
        let bindings = [
            (true, bind(UP_DOWN, "choose", "Choose a row")),
            (true, bind(&[Action::Confirm], "open", "Open it")),
            (is_on_a_study, bind(&[Action::Rename], "rename", "Give the study another name")),
            (is_on_a_study, bind(&[Action::Reset], "delete", "Delete the study")),
            (true, form::JUMP_KEYS),
            (true, bind(&[Action::Left], "", "Go back")),
        ];
        Controls { game: Some(KIND), ..Controls::where_they_work(bindings) }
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
            Event::Agreed => {
                self.study().into_iter().for_each(|&(id, _)| files::delete(id, cx.host));
                self.reading = None;
            }
            Event::Tick => return self.tick(cx.host),
            Event::Covered => (self.reading, self.is_current) = (None, false),
            _ => {}
        }
        Flow::Stay
    }

    fn is_ready(&self) -> bool {
        self.is_current
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let studies = self.kept.iter().enumerate().map(|(index, (_, study))| {
            if index == 0 { study_row(study).apart() } else { study_row(study) }
        });
        let rows: Vec<Row> = LINKS.into_iter().map(link_row).chain(studies).collect();
        let picture = |area, canvas: &mut Canvas<'_>| match self.study() {
            Some((_, KeptStudy { record, latest_line, .. })) => {
                let game = Game::from_position(record.game().start())
                    .followed_by(latest_line.iter().copied());
                board::draw_game(
                    if latest_line.is_empty() { record.game() } else { &game },
                    area,
                    canvas,
                );
            }
            None => board::draw_poster(area, canvas),
        };
        let about = form::draw_page(picture, "Your own work", &rows, self.chosen, area, canvas);
        self.message.draw_over(about, canvas);
    }
}
