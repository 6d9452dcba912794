//! A list of the moves that a repertoire lacks, each of which opens its study there.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::games::othello::play::KIND;
use crate::games::othello::repertoire::Repertoire;
use crate::games::othello::repertoire::findings::{Finding, Kind};
use crate::games::othello::screens::board;
use crate::store::keys::Action;
use crate::support::text::{counted, grouped, one_of};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form::{self, Row};

pub struct FindingList {
    title: &'static str,
    repertoire: Arc<Repertoire>,
    findings: Vec<Finding>,
    chosen: usize,
}

fn row(Finding { line, square, kind, games }: &Finding) -> Row {
    let (turn, count) = (line.position().turn(), counted(*games as usize, "game"));
    let (note, about) = match kind {
        Kind::OwnMove(meant) => (
            format!("your move, {count}"),
            format!("You played {square}, where your repertoire has {}.", one_of(meant)),
        ),
        Kind::NoAnswer => (
            format!("line ended, {count}"),
            format!("Your repertoire has no move here. You played {square}."),
        ),
        Kind::Reply => (
            format!("their move, {count}"),
            format!("{turn} played {square}, which your repertoire does not cover."),
        ),
        Kind::Popular { of } => (
            count,
            format!(
                "{turn} plays {square} here in {} of {}. You have no answer to it.",
                grouped((*games).into()),
                counted(*of as usize, "game")
            ),
        ),
    };
    Row::link(format!("{:>2}. {square}", line.moves().len() + 1), about).noting(note)
}

impl FindingList {
    pub const fn new(
        title: &'static str,
        repertoire: Arc<Repertoire>,
        findings: Vec<Finding>,
    ) -> Self {
        Self { title, repertoire, findings, chosen: 0 }
    }
}

impl Screen for FindingList {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(
            format!("Repertoire for {}", self.repertoire.color),
            counted(self.findings.len(), "move"),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            KIND,
            [
                bind(UP_DOWN, "choose", "Choose a move"),
                bind(&[Action::Confirm], "open the study", "Open your study there, to add a line"),
                form::JUMP_KEYS,
                bind(&[Action::Left], "", "Go back"),
            ],
        )
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match (event, self.findings.get(self.chosen)) {
            (Event::Action(Action::Left), _) => return Flow::Back,
            (Event::Action(Action::Confirm), Some(Finding { line, square, .. })) => {
                return super::open_study(
                    &self.repertoire,
                    &line.position(),
                    Some(*square),
                    cx.host,
                );
            }
            (Event::Action(action), _) => {
                self.chosen = form::walked(self.chosen, self.findings.len(), action);
            }
            (Event::Point(&Item::Row(row)), _) => self.chosen = row,
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let Some(Finding { line, square, .. }) = self.findings.get(self.chosen) else { return };
        let (game, rows) = (
            line.clone().followed_by([*square]),
            self.findings.iter().map(row).collect::<Vec<_>>(),
        );
        let picture = |area, canvas: &mut Canvas<'_>| board::draw_game(&game, area, canvas);
        form::draw_page(picture, self.title, &rows, self.chosen, area, canvas);
    }
}
