//! The analysis boards that have variations of the player's own, to go on with.

use std::cmp::Reverse;

use itertools::join;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::AnalysisBoard;
use crate::games::othello::game_id::id_of;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board;
use crate::games::othello::study_files::{self as studies, KeptStudy, StudyIds};
use crate::games::othello::variations::Variations;
use crate::records::othello::{Record, Tag};
use crate::rules::othello::{Color, Game};
use crate::session::host::Host;
use crate::session::reading::Reading;
use crate::store::data::{DataDir, Trouble};
use crate::store::keys::Action;
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, beside, bottom, middle, top};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Spread;

type Loaded = (Vec<KeptStudy>, Vec<Trouble>);

#[derive(Default)]
pub struct KeptStudies {
    /// None when the list is to be read again.
    reading: Option<Reading<Loaded>>,
    /// The latest first.
    studies: Vec<KeptStudy>,
    chosen: usize,
}

fn read(data: &DataDir) -> Loaded {
    let (mut kept, mut troubles) = (Vec::new(), Vec::new());
    for id in studies::ids(data) {
        match studies::load(data, id) {
            Ok(study) => kept.push(study),
            Err(trouble) => troubles.push(trouble),
        }
    }
    kept.sort_by_key(|study| Reverse(study.changed));
    (kept, troubles)
}

fn title(record: &Record) -> String {
    let game = record.game();
    if record.tag(Tag::Black).or(record.tag(Tag::White)).is_some() {
        join(Color::BOTH.map(|color| record.player(color)), " v ")
    } else if !game.moves().is_empty() {
        format!("Game of {}", counted(game.moves().len(), "move"))
    } else if *game == Game::default() {
        "From the start".to_owned()
    } else {
        "From a position".to_owned()
    }
}

fn changes(variations: &Variations) -> String {
    match variations.added.len() {
        0 => counted(variations.cut.len(), "change"),
        added => counted(added, "variation"),
    }
}

fn row(study: &KeptStudy) -> Row {
    let day = study.changed.to_zoned_datetime(TimeZone::system()).date();
    let variations = changes(&study.variations);
    Row::link(title(&study.record), format!("{variations} of your own.")).noting(day.to_string())
}

impl KeptStudies {
    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        if action == Action::Left {
            return Flow::Back;
        }
        let Some(KeptStudy { record, variations, .. }) = self.studies.get(self.chosen) else {
            return Flow::Stay;
        };
        match action {
            Action::Confirm if record.game().moves().is_empty() => {
                Flow::open(AnalysisBoard::new(record.clone(), cx.host))
            }
            Action::Confirm => Flow::open(AnalysisBoard::reviewing(record.clone(), cx.host)),
            Action::Reset => {
                let variations = changes(variations);
                let question = format!("Delete your {variations} on \"{}\"?", title(record));
                Flow::Ask(question)
            }
            _ => {
                self.chosen = form::walked(self.chosen, self.studies.len(), action);
                Flow::Stay
            }
        }
    }

    fn delete(&mut self, host: &mut Host) {
        if let Some(study) = self.studies.get(self.chosen) {
            studies::delete(study.record.game(), host);
            self.reading = None;
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        let reading = self.reading.get_or_insert_with(|| Reading::new(read, cx.host));
        let Some(((kept, troubles), _)) = reading.tick(cx.host) else { return Flow::Stay };
        *cx.host.kept_mut() =
            StudyIds(kept.iter().map(|study| id_of(study.record.game())).collect());
        self.chosen = self.chosen.min(kept.len().saturating_sub(1));
        self.studies = kept;
        match troubles.first() {
            Some(trouble) => Flow::Notice(Message::news(trouble.to_string())),
            None if self.studies.is_empty() => Flow::Back,
            None => Flow::Stay,
        }
    }
}

impl Screen for KeptStudies {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Your analysis", counted(self.studies.len(), "board"))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            KIND,
            [
                bind(UP_DOWN, "choose", "Choose a board"),
                bind(&[Action::Confirm], "open", "Go on with it"),
                bind(&[Action::Reset], "delete", "Delete its variations"),
                form::JUMP_KEYS,
                bind(&[Action::Left], "", "Go back"),
            ],
        )
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => self.chosen = row,
            Event::Agreed => self.delete(cx.host),
            Event::Tick => return self.tick(cx),
            Event::Covered => self.reading = None,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(study) = self.studies.get(self.chosen) else { return };
        let spread = Spread::within(area);
        let game = study.record.game();
        let latest = study
            .variations
            .added
            .last()
            .map(|line| Game::from_position(game.start()).followed_by(line.iter().copied()));
        let shown = latest.as_ref().unwrap_or(game);
        spread.draw_picture(|area, canvas| board::draw_game(shown, area, canvas), canvas);

        let rows: Vec<Row> = self.studies.iter().map(row).collect();
        let words = middle(spread.words, spread.words.width, rows.len().min(100) as u16 + 4);
        let rest = below(canvas.section(words, "Go on with"), 1);
        form::draw(&rows, self.chosen, top(rest, rest.height.saturating_sub(2)), canvas);
        canvas.paragraph(beside(bottom(rest, 1), 2), rows[self.chosen].about(), canvas.look.dim());
    }
}
