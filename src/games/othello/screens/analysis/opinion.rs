//! A second opinion: what an external engine would play on the board.

use ratatui::layout::Rect;

use crate::games::othello::external::{self, External, Failure, Reply};
use crate::games::othello::study::Study;
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::support::jobs::{Job, finished};
use crate::tui::canvas::{Canvas, clipped, clipped_name};
use crate::tui::widgets::message::Message;

pub struct Opinion {
    engine: External,
    asked_about: Option<Position>,
    job: Option<Job<Result<Reply, Failure>>>,
    reply: Option<Result<Reply, Failure>>,
}

impl Opinion {
    /// Of the next engine in the config file, or after the last of none.
    pub fn after(current: Option<&Self>, host: &Host) -> Option<Self> {
        let mut names = external::listed(host).names();
        if let Some(current) = current {
            names.find(|&name| name == current.engine.name());
        }
        let engine = External::new(names.next()?, host);
        Some(Self { engine, asked_about: None, job: None, reply: None })
    }

    pub fn pause(&mut self) {
        if self.job.take().is_some() {
            self.asked_about = None;
        }
    }

    pub fn advance(&mut self, study: &Study) {
        let position = study.position();
        if self.asked_about.replace(position) != Some(position) {
            self.job = (!position.is_over()).then(|| self.engine.ask(study.so_far(), None));
            self.reply = None;
        }
        self.reply = finished(&mut self.job).or(self.reply.take());
    }

    pub fn failure(&self) -> Option<Message> {
        self.reply.as_ref()?.as_ref().err().map(Message::complaint)
    }

    pub fn draw(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let said = match &self.reply {
            None => "is thinking…".to_owned(),
            Some(Ok(Reply { square, score: Some(score) })) => {
                format!("plays {square}, and expects {score}")
            }
            Some(Ok(Reply { square, score: None })) => format!("plays {square}"),
            Some(Err(_)) => "has no answer".to_owned(),
        };
        let name = clipped_name(self.engine.name().as_str(), row.width / 3);
        canvas.put(
            row.x,
            row.y,
            &clipped(&format!("{name} {said}"), row.width),
            canvas.look.accent(),
        );
    }
}
