//! The coach's panel: the chance to win by each decision, and the reason for the best.

use ratatui::layout::Rect;

use super::percent;
use super::players::dice_in_words;
use super::seen::Seen;
use crate::games::pig::ai::outlook::Forecaster;
use crate::games::pig::ai::outlook::{self, Outlook};
use crate::games::pig::ai::reason::reason;
use crate::games::pig::solver::Solving;
use crate::rules::pig::Game;
use crate::rules::pig::{Decision, Variant};
use crate::support::text::capitalised;
use crate::tui::canvas::{Canvas, beside, left};
use crate::tui::widgets::graph;

/// The rows of the chances, with their title.
pub const HEIGHT: u16 = 4;
/// The columns of the longest title.
pub const LEAST_WIDTH: u16 = 31;

fn name_of(decision: Decision, variant: Variant) -> String {
    match decision {
        Decision::Hold => "hold".to_owned(),
        Decision::Roll(dice) if variant == Variant::Hog => dice_in_words(dice),
        Decision::Roll(_) => "roll".to_owned(),
    }
}

/// The best decision, the chance to win after it and after the next best, and the reason.
pub fn in_words(game: &Game, forecaster: &Forecaster) -> String {
    let (outlook, variant) = (Outlook::of(game, forecaster), game.rules().variant());
    let chance = |decision| outlook.after(decision)[game.current()];
    let (best, about) = (outlook.best(), if outlook::is_estimate(game) { "about " } else { "" });
    let others = outlook.decisions().filter(|&decision| decision != best);
    let other = others.max_by(|&a, &b| chance(a).total_cmp(&chance(b)));
    let other =
        other.map(|other| format!(", and {} {}", name_of(other, variant), percent(chance(other))));
    format!(
        "Coach: {}. It wins {about}{}{}. {}",
        name_of(best, variant),
        percent(chance(best)),
        other.unwrap_or_default(),
        reason(game, &outlook)
    )
}

/// Draws the chances, and returns the reason if there is advice to give. In Hog they are those of
/// the best number of dice and of the number in hand. Without `solving`, this turn is not coached.
pub fn draw(
    seen: Seen<'_>,
    solving: Option<&Solving>,
    in_hand: u8,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Option<String> {
    let look = canvas.look;
    if !seen.play.seats()[seen.game.current()].is_person() {
        canvas.section(area, "Coach");
        return None;
    }
    let Some(solving) = solving else {
        canvas.section(area, "The coach sits this turn out");
        return None;
    };
    let Some(forecaster) = solving.forecaster() else {
        canvas.section(area, "The coach is solving the game…");
        return None;
    };
    let variant = seen.game.rules().variant();
    let outlook = Outlook::of(seen.game, forecaster);
    let best = outlook.best();
    let basis = if outlook::is_estimate(seen.game) { " (estimates)" } else { "" };
    let inside = canvas.section(area, &format!("Coach: {}{basis}", name_of(best, variant)));
    let is_shown = |&decision: &Decision| {
        variant != Variant::Hog || [best, Decision::Roll(in_hand)].contains(&decision)
    };
    let label_width = if variant == Variant::Hog { 8 } else { 5 };
    for (decision, row) in outlook.decisions().filter(is_shown).zip(inside.rows()) {
        let (style, color) = if decision == best {
            (look.good(), look.inks.theme.good)
        } else {
            (look.dim(), look.inks.theme.dim)
        };
        let chance = outlook.after(decision)[seen.game.current()];
        canvas.put(row.x, row.y, &capitalised(&name_of(decision, variant)), style);
        graph::draw_bar(
            chance,
            color,
            beside(left(row, row.width.saturating_sub(12)), label_width),
            canvas,
        );
        canvas.right(row, &format!("wins {}", percent(chance)), style);
    }
    Some(reason(seen.game, &outlook))
}
