//! A line of play at a glance: each side's accuracy, and the graph of the lead.

use ratatui::layout::Rect;

use super::move_list::AfterMoves;
use crate::games::othello::coaching::accuracy::Accuracy;
use crate::games::othello::screens::panels::{self, Card};
use crate::games::othello::study::Study;
use crate::rules::othello::{ByColor, Color};
use crate::tui::canvas::Canvas;
use crate::tui::target::{Item, Target};

/// The height of a side that has room for whole cards and for gaps.
const ROOMY: u16 = 26;

/// The rows between the parts of a side.
pub fn gap(side: Rect) -> u16 {
    u16::from(side.height >= ROOMY)
}

fn cards(study: &Study) -> ByColor<Card> {
    ByColor::from_fn(|color| {
        let chosen = study.line().into_iter().filter(|&node| !study.is_dealt(node));
        let share = Accuracy::of(chosen.filter_map(|node| study.critique(node)), color).overall();
        let note = if share.choices == 0 { String::new() } else { format!("accuracy {share}") };
        Card { name: study.heading().player(color), note, clock: None }
    })
}

fn turn(study: &Study) -> Option<Color> {
    let position = study.position();
    (!position.is_over()).then(|| position.turn())
}

/// Returns the area below them.
pub fn draw_cards(study: &Study, side: Rect, canvas: &mut Canvas<'_>) -> Rect {
    let draw = if gap(side) > 0 { panels::draw_cards } else { panels::draw_slim_cards };
    draw(&study.position(), &cards(study), turn(study), side, canvas)
}

/// What a narrow window has in place of the cards.
pub fn draw_scores(study: &Study, area: Rect, canvas: &mut Canvas<'_>) {
    panels::draw_scores(&study.position(), &cards(study), turn(study), area, canvas);
}

pub fn draw_graph(study: &Study, area: Rect, canvas: &mut Canvas<'_>) {
    let margin = |node| Some(study.critique(node)?.judgement.score_for_black().discs());
    let margins = study.line().into_iter().map(margin).collect();
    let Some(plot) = panels::draw_leads(margins, area, canvas) else { return };
    plot.mark(study.shown(), canvas);
    for (column, place) in (0..).zip(plot.area.columns()) {
        canvas.target(place, Target::choice(Item::own(AfterMoves(plot.index_at(column)))));
    }
}
