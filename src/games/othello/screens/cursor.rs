//! The square that a player is about to play on.

use unicode_normalization::UnicodeNormalization;

use crate::games::othello::actions;
use crate::rules::othello::{Game, ParseSquareError, Position, Square, Squares};
use crate::store::keys::Action;
use crate::support::order::Order;
use crate::tui::screen::{ARROWS, Binding, bind};
use crate::tui::target::Item;

pub const STEP: Binding = bind(ARROWS, "move", "Move the cursor one square");
pub const NEXT: Binding =
    bind(&[actions::NEXT_MOVE], "next", "Go to the next legal move, clockwise");
/// It goes late among a screen's bindings, since a narrow footer has no room for it.
pub const PREVIOUS: Binding =
    bind(&[actions::PREVIOUS_MOVE], "previous", "Go to the legal move before");

/// It always holds a disc, so a cursor there points at no move.
const CENTRE: Square = Square::from_index(27);

/// Without the keys that go to the legal moves, unless those may be shown.
pub fn allowed(mut bindings: Vec<Binding>, shows_moves: bool) -> Vec<Binding> {
    if !shows_moves {
        bindings.retain(|binding| ![NEXT.actions, PREVIOUS.actions].contains(&binding.actions));
    }
    bindings
}

/// A move as it is typed, also in the full-width letters of an East Asian keyboard.
pub fn typed_square(text: &str) -> Result<Square, ParseSquareError> {
    // A third character is enough to refuse a whole pasted game.
    text.trim().nfkc().take(3).collect::<String>().parse()
}

/// Who has put the cursor where it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PlacedBy {
    Player,
    /// It goes wherever a hint points, until the player moves it.
    Hint,
    Game,
}

#[derive(Debug, Clone, Copy)]
pub struct Cursor {
    square: Square,
    placed_by: PlacedBy,
    /// Where the player still sees it, after a jump that has not been drawn.
    drawn_at: Option<Square>,
}

impl Cursor {
    /// On a square that the player has chosen.
    pub const fn at(square: Square) -> Self {
        Self { square, placed_by: PlacedBy::Player, drawn_at: None }
    }

    const fn offering(square: Square) -> Self {
        Self { square, placed_by: PlacedBy::Game, drawn_at: None }
    }

    pub const fn in_the_centre() -> Self {
        Self::offering(CENTRE)
    }

    pub fn on_first_move(position: &Position) -> Self {
        Self::offering(position.legal_moves().iter().next().unwrap_or(Square::from_index(0)))
    }

    /// On the legal move nearest to the last one played.
    pub fn near_last_move(game: &Game) -> Self {
        let position = game.position();
        let Some(last) = game.moves().last() else { return Self::on_first_move(&position) };
        let distance = |square: &Square| {
            square.column().abs_diff(last.square.column()).pow(2)
                + square.row().abs_diff(last.square.row()).pow(2)
        };
        Self::offering(position.legal_moves().iter().min_by_key(distance).unwrap_or(last.square))
    }

    pub const fn square(self) -> Square {
        self.square
    }

    pub fn is_chosen(self) -> bool {
        self.placed_by != PlacedBy::Game
    }

    /// The discs to mark as those that it would flip. The last move keeps its own mark until the
    /// player has chosen a square, since the game's choice nearly always flips that disc.
    pub fn preview(self, game: &Game) -> Squares {
        let flips = game.position().flips(self.square);
        match game.moves().last() {
            Some(last) if !self.is_chosen() => {
                flips.iter().filter(|&square| square != last.square).collect()
            }
            _ => flips,
        }
    }

    /// Whether a confirm key would play a move that nobody has chosen: the game put the cursor
    /// here, and the key is doubled or held, or came before the cursor could be seen.
    pub fn is_too_soon(self, is_key_repeated: bool) -> bool {
        !self.is_chosen() && (is_key_repeated || self.drawn_at.is_some())
    }

    /// The player's choice has been used, so the game may move the cursor again.
    pub const fn release(&mut self) {
        self.placed_by = PlacedBy::Game;
    }

    /// The player's turn has come. A cursor that they have moved meanwhile stays.
    pub fn begin_turn(&mut self, game: &Game) {
        if self.placed_by != PlacedBy::Player {
            let drawn_at = self.drawn_at.or(Some(self.square));
            *self = Self { drawn_at, ..Self::near_last_move(game) };
        }
    }

    /// For each tick, since a frame follows it.
    pub const fn note_drawn(&mut self) {
        self.drawn_at = None;
    }

    /// Follows an arrow key from where the player sees it, and stops at an edge.
    pub fn step(&mut self, action: Action) {
        let (right, down) = match action {
            Action::Left => (-1, 0),
            Action::Right => (1, 0),
            Action::Up => (0, -1),
            _ => (0, 1),
        };
        let from = self.drawn_at.unwrap_or(self.square);
        let column = from.column().saturating_add_signed(right);
        let row = from.row().saturating_add_signed(down);
        *self = Self::at(Square::new(column, row).unwrap_or(from));
    }

    /// Follows an arrow key, or the key of [`NEXT`] or [`PREVIOUS`] among some moves.
    pub fn steer(&mut self, action: Action, moves: Squares) {
        if !matches!(action, actions::NEXT_MOVE | actions::PREVIOUS_MOVE) {
            return self.step(action);
        }
        // Legal moves lie in a ring round the discs, so neighbours on the board come in turn.
        let mut ring: Vec<Square> = moves.iter().collect();
        ring.order_by_key(|&square| bearing(square));
        let here = bearing(self.square);
        let next = if action == actions::NEXT_MOVE {
            ring.iter().find(|&&square| bearing(square) > here).or(ring.first())
        } else {
            ring.iter().rfind(|&&square| bearing(square) < here).or(ring.last())
        };
        if let Some(&square) = next {
            *self = Self::at(square);
        }
    }

    /// Follows the mouse, if that is on a square.
    pub fn point(&mut self, item: &Item) {
        if let Some(square) = item.get() {
            *self = Self::at(square);
        }
    }

    pub const fn await_hint(&mut self) {
        self.placed_by = PlacedBy::Hint;
    }

    /// A hint's best move can change as the engine looks further.
    pub fn follow_hint(&mut self, best: Option<Square>) {
        if self.placed_by == PlacedBy::Hint
            && let Some(best) = best
        {
            self.square = best;
        }
    }
}

/// Orders the squares clockwise: by whole degrees round the board's centre, and then by name.
fn bearing(square: Square) -> (i16, Square) {
    let [right, down] = [square.column(), square.row()].map(|line| f64::from(line) - 3.5);
    (down.atan2(right).to_degrees().round() as i16, square)
}
