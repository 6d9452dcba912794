//! Pig's table: this turn's dice in a row, and the points at risk.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;

use super::seen::{Seen, dice_of, points_lost, points_of, score_lost};
use crate::rules::dice::Die;
use crate::rules::pig::Variant;
use crate::store::dice_art::Faces;
use crate::tui::canvas::{Canvas, beside, bottom, clipped, left, middle, top};
use crate::tui::look::{Ink, Look};
use crate::tui::widgets::dice::{self, Placed, Throw};
use crate::tui::widgets::figures;

/// What the table shows of a turn: the one under way, or the one that has just ended.
struct Turn {
    /// None for a die that is yet to land.
    dice: Vec<Option<Die>>,
    /// How many of them belong to the latest roll.
    latest: usize,
    figure: String,
    caption: String,
    is_lost: bool,
}

impl Turn {
    /// `in_hand` is the number of dice of the roll that is coming or under way.
    fn of(seen: Seen<'_>, in_hand: Hand) -> Self {
        let is_hog = seen.game.rules().variant() == Variant::Hog;
        let ended = if in_hand.is_raised { None } else { seen.turn_just_ended() };
        let Some(ended) = ended else {
            let total = seen.game.situation().turn_total;
            let coming = if in_hand.is_raised || total == 0 { in_hand.dice.into() } else { 0 };
            let (figure, caption) = match in_hand.dice {
                1 if is_hog => ("1".to_owned(), "die"),
                dice if is_hog => (dice.to_string(), "dice"),
                _ => (format!("+{total}"), "at risk"),
            };
            return Self {
                dice: seen
                    .game
                    .rolls()
                    .iter()
                    .copied()
                    .map(Some)
                    .chain(vec![None; coming])
                    .collect(),
                latest: in_hand.dice.into(),
                figure,
                caption: caption.to_owned(),
                is_lost: false,
            };
        };
        let name = clipped(&seen.name(ended.before.current()), 11);
        let roll = if score_lost(ended).is_some() { "1+1" } else { "a 1" };
        let (figure, caption) = match points_lost(ended) {
            Some(0) => ("0".to_owned(), format!("{name} rolled {roll}")),
            Some(points) => (format!("-{points}"), format!("{name} rolled {roll}")),
            None => (format!("+{}", points_of(ended)), format!("{name} banked")),
        };
        let dice: Vec<_> = dice_of(ended).map(Some).collect();
        let latest = if is_hog { dice.len() } else { in_hand.dice.into() };
        Self { dice, latest, figure, caption, is_lost: points_lost(ended).is_some() }
    }

    fn ink(&self, index: usize, look: &Look) -> Ink {
        match (index + self.latest >= self.dice.len(), self.dice[index].map(Die::pips)) {
            (true, Some(1)) if self.is_lost => dice::red(look),
            (true, _) => dice::white(look),
            (false, _) => Ink { ground: look.inks.spent_die, ..dice::white(look) },
        }
    }
}

/// The dice of the next roll.
#[derive(Clone, Copy)]
pub struct Hand {
    pub dice: u8,
    /// They take the place of the turn that has ended.
    pub is_raised: bool,
}

/// Draws the table, and returns the row for its buttons.
pub fn draw(
    seen: Seen<'_>,
    hand: Hand,
    throw: Option<Throw>,
    area: Rect,
    canvas: &mut Canvas<'_>,
) -> Rect {
    let look = canvas.look;
    let theme = &look.inks.theme;
    let turn = Turn::of(seen, hand);
    // A 1 lands with a jolt: the felt flashes red and the dice shake.
    let jolt = match throw.map(|throw| throw.rest.progress(canvas.now)) {
        Some(way) if turn.is_lost && way < 1.0 => Some(way),
        _ => None,
    };
    let ground =
        if jolt.is_some_and(|way| way < 0.4) { look.inks.hurt_felt } else { theme.felt_alt };
    canvas.surface(area, Ink { text: theme.on_felt, ground });

    let inside = area.inner(Margin::new(2, 1));
    let above = top(inside, inside.height.saturating_sub(2));
    let figure_width = (above.width / 4).max(22);
    let tray = left(above, above.width.saturating_sub(figure_width));
    let shake = jolt.map_or(0, |way| (way * 9.0) as u16 % 2);
    draw_dice(&turn, throw, beside(tray, shake), canvas);

    let panel =
        middle(beside(above, tray.width), figure_width, if above.height >= 9 { 7 } else { 4 });
    let color = if turn.is_lost { theme.bad } else { theme.accent };
    figures::draw(
        &turn.figure,
        top(panel, panel.height.saturating_sub(1)),
        Style::new().fg(color),
        canvas,
    );
    canvas.centered(bottom(panel, 1), &turn.caption, Style::new().fg(theme.on_felt));
    bottom(inside, 1)
}

/// The latest dice that fit. Large ones are used only while the whole turn fits at that size.
fn draw_dice(turn: &Turn, throw: Option<Throw>, tray: Rect, canvas: &mut Canvas<'_>) {
    const USUAL_TURN: u16 = 4;
    let look = canvas.look;
    let wanted = (turn.dice.len() as u16).max(USUAL_TURN);
    let fitting = |count: u16| look.dice((tray.width / count).saturating_sub(1), tray.height);
    let Some(faces) = (1..=wanted).rev().find_map(fitting) else { return };
    let room_for = |faces: &Faces| usize::from(tray.width / dice::pitch(faces));
    // A handful of Hog must be seen whole.
    let numbered = (turn.latest > room_for(faces)).then(|| look.numbered_dice());
    let faces = numbered.as_ref().unwrap_or(faces);
    let room = room_for(faces);
    // The dice of one roll go out of view together.
    let hidden = turn.dice.len().saturating_sub(room).next_multiple_of(turn.latest.max(1));
    let row = middle(tray, tray.width, faces.height);
    if hidden > 0 {
        canvas.put(
            row.x + 1,
            row.bottom(),
            &format!("and {hidden} before"),
            Style::new().fg(look.inks.print),
        );
    }
    for (index, &die) in turn.dice.iter().enumerate().skip(hidden) {
        let at = Position::new(row.x + (index - hidden) as u16 * dice::pitch(faces), row.y);
        let is_latest = index + turn.latest >= turn.dice.len();
        let ink = turn.ink(index, look);
        let from = Position::new(
            tray.right().saturating_sub(faces.width).max(at.x),
            row.y.saturating_sub(1),
        );
        Placed { faces, die, at, ink }
            .thrown(
                if is_latest { throw } else { None },
                from,
                (index % turn.latest.max(1)) as u16,
                canvas.now,
            )
            .draw(canvas);
    }
}
