//! The exact table of who beats whom.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::ai::pig::Solution;
use crate::games::pig::ai::{Duel, Strategy, duels};
use crate::games::pig::screens::{percent, players};
use crate::rules::pig::Rules;
use crate::store::keys::Action;
use crate::support::jobs::{Job, Workers, finished};
use crate::tui::canvas::{Canvas, below, beside, clipped, left, top, width_of};
use crate::tui::target::{Item, Target};

const NAMES: u16 = 22;

pub struct Table {
    pub players: Vec<Strategy>,
    job: Option<Job<Vec<Vec<Duel>>>>,
    duels: Vec<Vec<Duel>>,
}

impl Table {
    pub fn new(players: Vec<Strategy>, solution: &Arc<Solution>, workers: &Workers) -> Self {
        let (strategies, solution) = (players.clone(), Arc::clone(solution));
        let job = workers
            .run(move |cancel| duels(&strategies, solution.rules(), Some(&solution), cancel));
        Self { players, job: Some(job), duels: Vec::new() }
    }

    pub fn tick(&mut self) {
        if let Some(duels) = finished(&mut self.job) {
            self.duels = duels;
        }
    }

    fn draw_figures(&self, place: usize, row: Rect, width: u16, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        for (column, duel) in (0..).zip(self.duels.get(place).into_iter().flatten()) {
            let tenths = (1000.0 * duel.overall()).round() as i64;
            let style = if tenths == 500 { look.dim() } else { look.by_sign(tenths - 500) };
            canvas.right(
                left(beside(row, NAMES + column * width), width),
                &percent(duel.overall()),
                style,
            );
        }
    }

    /// There is a row to add a player if `rows` has one to spare.
    pub fn draw(
        &self,
        chosen: usize,
        rows: usize,
        rules: Rules,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let look = canvas.look;
        let inside =
            canvas.section(area, "How often the player in each row beats each other, exactly");
        let width = (inside.width.saturating_sub(NAMES) / self.players.len() as u16).min(14);
        for (column, player) in (0..).zip(&self.players) {
            let name = player.to_string();
            let title = if width_of(&name) < width { name } else { format!("row {}", column + 1) };
            canvas.right(
                left(beside(below(inside, 1), NAMES + column * width), width),
                &title,
                look.dim(),
            );
        }
        let pitch = if inside.height >= 2 * rows as u16 + 8 { 2 } else { 1 };
        for place in 0..rows {
            let row = top(below(inside, 2 + place as u16 * pitch), 1);
            let is_chosen = place == chosen;
            let name = match self.players.get(place) {
                Some(player) => {
                    format!("{} ‹ {} ›", place + 1, clipped(&player.to_string(), NAMES - 7))
                }
                None => "+ add a player".to_owned(),
            };
            canvas.put(row.x, row.y, &name, if is_chosen { look.focus() } else { look.text() });
            if is_chosen {
                canvas.rest_cursor(row);
            }
            canvas.target(
                left(row, NAMES),
                Target { item: Some(Item::Row(place)), action: Some(Action::Right) },
            );
            self.draw_figures(place, row, width, canvas);
        }

        let rest = below(inside, 3 + rows as u16 * pitch);
        let Some(player) = self.players.get(chosen) else { return };
        let rest = canvas.paragraph(
            rest,
            &format!("{player}: {}", players::manner(player, rules.variant())),
            look.text(),
        );
        if let Some(own) = self.duels.get(chosen).and_then(|row| row.get(chosen)) {
            let note = format!(
                "The players take turns to start. That matters: against itself, this one wins {} of the games that it starts. Press {} to remove the player.",
                percent(own.first),
                canvas.key(Action::Reset)
            );
            canvas.paragraph(below(rest, 1), &note, look.dim());
        }
    }
}
