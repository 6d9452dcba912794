//! How a learner's accuracy is going, and what costs them most.

use itertools::join;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::games::othello::coaching::accuracy::{Accuracy, Stage};
use crate::games::othello::learning::course;
use crate::games::othello::learning::progress::Progress;
use crate::tui::canvas::{Canvas, below, bottom, top};
use crate::tui::widgets::graph::{Graph, Side};

/// The rows of all but the graph.
pub const LEAST_HEIGHT: u16 = 5;
/// The last game is compared with so many before it.
const COMPARED: usize = 5;
/// The fewest games that the graph has room for.
const LEAST_SPAN: usize = 10;

const NO_GAMES: &str = "Finish a game, and this shows how many of your moves were good ones. Watch it rise as you learn.";

pub fn in_words(progress: &Progress) -> String {
    let games = progress.games.iter().rev().filter_map(|game| Some(game.accuracy?.overall()));
    let shares = join(games.take(COMPARED + 1), ", ");
    let habit = progress
        .habit()
        .and_then(course::lesson)
        .map(|lesson| format!(" Costs most: {}.", lesson.title));
    if shares.is_empty() {
        return NO_GAMES.to_owned();
    }
    format!(
        "Good moves in your latest games, the last one first: {shares}.{}",
        habit.unwrap_or_default()
    )
}

fn row(label: &str, accuracy: &Accuracy) -> String {
    let stages = join(Stage::ALL.map(|stage| format!("{:>7}", accuracy[stage])), "");
    format!("{label:<10}{stages}{:>5}", accuracy.overall())
}

pub fn draw(progress: &Progress, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let inside = canvas.section(area, "Accuracy: share of good moves");
    let games: Vec<Accuracy> = progress.games.iter().filter_map(|game| game.accuracy).collect();
    let Some((last, earlier)) = games.split_last() else {
        canvas.paragraph(inside, NO_GAMES, look.dim());
        return;
    };
    let headings = join(Stage::ALL.map(|stage| format!("{:>7}", stage.heading())), "");
    let mut lines = vec![
        Line::styled(format!("{:10}{headings}  All", ""), look.dim()),
        Line::from(row("Last game", last)),
    ];
    let compared = &earlier[earlier.len().saturating_sub(COMPARED)..];
    if !compared.is_empty() {
        let label = format!("{} before", compared.len());
        lines.push(Line::from(row(&label, &compared.iter().copied().sum())));
    }
    let mut rest = below(inside, lines.len() as u16);
    canvas.lines(inside, lines);
    if let Some(lesson) = progress.habit().and_then(course::lesson) {
        canvas.line(
            bottom(rest, 1),
            Line::styled(format!("Costs most: {}", lesson.title), look.accent()),
        );
        rest = top(rest, rest.height.saturating_sub(1));
    }

    let skipped = games.len().saturating_sub(inside.width.saturating_sub(5).into());
    let percent = |game: &Accuracy| game.overall().percent().map(f64::from);
    let values: Vec<Option<f64>> = games[skipped..].iter().map(percent).collect();
    let graph = Graph {
        values: &values,
        first: skipped + 1,
        span: values.len().max(LEAST_SPAN) - 1,
        reach: 100.0,
        above: Side { color: look.inks.theme.accent, name: "" },
        under: None,
        ground: look.inks.card,
        tick: |percent| format!("{percent}%"),
    };
    graph.draw(rest, canvas);
}
