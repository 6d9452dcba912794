//! An import, with its progress and what came of it.

use std::path::PathBuf;

use itertools::join;
use ratatui::layout::Rect;

use crate::ai::Cancel;
use crate::games::othello::actions;
use crate::games::othello::database::batch::{self, News};
use crate::games::othello::database::{Database, ImportError, Imported, Scope, Source};
use crate::games::othello::play::KIND;
use crate::session::host::Host;
use crate::store::files;
use crate::store::keys::Action;
use crate::support::jobs::Job;
use crate::support::text::{counted, sentence};
use crate::tui::canvas::{Canvas, below, middle, top};
use crate::tui::context::Context;
use crate::tui::page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::graph;
use crate::tui::widgets::message::Message;

enum Report {
    News(News),
    Done(Result<Imported, ImportError>),
}

pub struct ImportScreen {
    name: String,
    job: Job<Report>,
    /// Unlike dropping the job, it lets the import say what it had added.
    stop: Cancel,
    share: f64,
    games: usize,
    problems: Vec<String>,
    /// None while it runs.
    outcome: Option<Message>,
}

impl ImportScreen {
    pub fn start(path: PathBuf, host: &Host) -> Self {
        let name = files::shown(path.file_name().unwrap_or(path.as_os_str()).as_ref());
        let (database, stop) = (Database::of(&host.data), Cancel::default());
        let cancel = stop.clone();
        let job = host.workers.stream(move |reporter| {
            let tell = |news| reporter.report(Report::News(news));
            reporter.report(Report::Done(batch::import_all(database, &path, &cancel, &tell)));
            Ok(())
        });
        Self { name, job, stop, share: 0.0, games: 0, problems: Vec::new(), outcome: None }
    }

    fn tick(&mut self, host: &mut Host) {
        for report in self.job.news() {
            match report {
                Report::News(News::Progress { share, games }) => {
                    (self.share, self.games) = (share, games);
                }
                Report::News(News::Problem(problem)) => self.problems.push(problem),
                Report::Done(Err(error)) => self.outcome = Some(Message::complaint(error)),
                Report::Done(Ok(imported)) => {
                    let stopped = if self.stop.is_cancelled() { "Stopped. " } else { "" };
                    self.outcome = Some(Message::news(format!("{stopped}{imported}")));
                    if imported.total > 0 {
                        host.kept_mut::<Scope>().source = Source::Imported;
                    }
                }
            }
        }
    }
}

impl Screen for ImportScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Import", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let is_done = self.outcome.is_some();
        let bindings = [
            (is_done, bind(&[Action::Confirm], "close", "Go back")),
            (
                is_done && !self.problems.is_empty(),
                bind(&[actions::PROBLEMS], "problems", "See what did not load, and why"),
            ),
            (!is_done, bind(&[Action::Back], "stop", "Stop; the games so far are kept")),
        ];
        Controls { game: Some(KIND), ..Controls::where_they_work(bindings) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Tick => self.tick(cx.host),
            Event::Action(Action::Back) => self.stop.cancel(),
            Event::Action(Action::Confirm) => return Flow::Back,
            Event::Action(actions::PROBLEMS) => {
                // Indented, so that no file's name reads as a heading.
                let lines = self.problems.iter().map(|problem| format!(" {problem}"));
                return page::show("What did not load", &join(lines, "\n"));
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let whole = middle(area, area.width.saturating_sub(2).min(64), 14);
        let rest = below(canvas.section(whole, &self.name), 1);
        graph::draw_bar(self.share, look.inks.theme.accent, top(rest, 1), canvas);
        let rest = match &self.outcome {
            Some(outcome) => outcome.draw(below(rest, 2), canvas),
            None => canvas.paragraph(
                below(rest, 2),
                &format!("{} read…", counted(self.games, "game")),
                look.text(),
            ),
        };
        if let Some((first, others)) = self.problems.split_first() {
            let more = match others.len() {
                0 => String::new(),
                more => sentence(format_args!("and {}", counted(more, "more problem"))),
            };
            canvas.paragraph(below(rest, 1), &format!("{first}\n{more}"), look.bad());
        }
    }
}
