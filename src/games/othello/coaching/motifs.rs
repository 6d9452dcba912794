//! The patterns that lessons teach. Each function says whether a move shows its pattern,
//! by the rules alone; whether the move is good is for the engine to say.

use itertools::join;

use crate::ai::othello::geometry::{Edge, discs, empty_corner_beside, is_corner, moves};
use crate::rules::othello::{Game, Move, Position, Square, Squares};
use crate::support::text::{counted, listed};

/// What a move does, and the squares that the text speaks of.
#[derive(Debug, Clone)]
pub struct Motif {
    pub text: String,
    pub lit: Squares,
}

impl Motif {
    fn new(text: String, lit: impl IntoIterator<Item = Square>) -> Self {
        Self { text, lit: lit.into_iter().collect() }
    }
}

/// Each edge from corner to corner, in both directions.
fn edges() -> impl Iterator<Item = [Square; 8]> {
    Edge::ALL.into_iter().flat_map(|edge| {
        let mut backwards = edge.squares();
        backwards.reverse();
        [edge.squares(), backwards]
    })
}

/// The six squares between a corner and the opposite one, beginning with its X-square.
fn diagonal(corner: Square) -> [Square; 6] {
    let away = |from: u8, steps: u32| if from == 0 { steps } else { 7 - steps };
    [1, 2, 3, 4, 5, 6].map(|steps| {
        Square::from_index(8 * away(corner.row(), steps) + away(corner.column(), steps))
    })
}

/// The empty corner whose X-square this is.
fn corner_behind(position: &Position, square: Square) -> Option<Square> {
    empty_corner_beside(position, square).filter(|&corner| diagonal(corner)[0] == square)
}

/// The move flips few discs, and leaves fewer replies than the move that flips the most.
pub fn few_flips(Move { before, square }: Move) -> Option<Motif> {
    let flipped = |square: Square| before.flips(square).len();
    let replies = |square| Some(before.play(square).ok()?.legal_moves().len());
    let greedy = before.legal_moves().iter().max_by_key(|&each| flipped(each))?;
    let (left, left_by_greed) = (replies(square)?, replies(greedy)?);
    if flipped(square) > 1 || flipped(greedy) < 4 || left + 3 > left_by_greed {
        return None;
    }
    let text = format!(
        "{square} flips just one disc, and leaves {} {}. The greedy {greedy} flips {} and leaves \
         {left_by_greed} moves.",
        !before.turn(),
        counted(left, "move"),
        flipped(greedy)
    );
    Some(Motif::new(text, [square, greedy]))
}

/// The move goes between two opposing discs on an edge, and so comes to threaten a corner.
pub fn wedge(Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    let edge = Edge::of(square)?;
    let again = before.play(square).ok()?.with_turn(mover);
    let squares = edge.squares();
    let &[one, _, two] = squares.windows(3).find(|three| three[1] == square)? else { return None };
    if [one, two].iter().any(|&side| again.disc(side) != Some(other)) {
        return None;
    }
    let traps_a_side =
        |&corner: &Square| [one, two].iter().any(|&side| again.flips(corner).contains(side));
    let corner = edge.ends().into_iter().find(traps_a_side)?;
    let text = format!(
        "{square} is a wedge, between {other}'s {one} and {two}. {mover} now threatens to take \
         the {corner} corner along the edge."
    );
    Some(Motif::new(text, [one, square, two, corner]))
}

/// The move lengthens a row that runs along an edge from the mover's own corner.
pub fn stable_row(Move { before, square }: Move) -> Option<Motif> {
    let after = before.play(square).ok()?;
    edges().filter(|edge| edge[1..7].contains(&square)).find_map(|edge| {
        let row = |position: &Position| {
            edge.iter().take_while(|&&each| position.disc(each) == Some(before.turn())).count()
        };
        let (was, is) = (row(&before), row(&after));
        if was == 0 || is < was + 2 {
            return None;
        }
        let (corner, end) = (edge[0], edge[is - 1]);
        let text = format!(
            "{square} joins {} more discs to the {corner} corner. The whole row from {corner} to \
             {end} is stable: it can never be flipped.",
            is - was
        );
        Some(Motif::new(text, edge.into_iter().take(is)))
    })
}

/// The move makes a balanced edge, or attacks an unbalanced one.
pub fn edge_shape(played: Move) -> Option<Motif> {
    balanced_edge(played).or_else(|| unbalanced_edge_attacked(played))
}

fn balanced_edge(Move { before, square }: Move) -> Option<Motif> {
    let edge = Edge::of(square)?;
    let after = before.play(square).ok()?;
    let [near, six @ .., far] = edge.squares();
    if six.iter().any(|&each| after.disc(each) != Some(before.turn()))
        || [near, far].iter().any(|&corner| after.disc(corner).is_some())
    {
        return None;
    }
    let text = format!(
        "{square} makes a balanced {} edge: six in a row from {} to {}, with no gap for a wedge.",
        edge.name, six[0], six[5]
    );
    Some(Motif::new(text, six))
}

fn unbalanced_edge_attacked(Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    let corner = corner_behind(&before, square)?;
    let is_weak = |edge: &Edge| edge.unbalanced_corner(&before, other).is_some();
    let edge = Edge::ALL.into_iter().filter(is_weak).find(|edge| {
        edge.ends().contains(&corner) && edge.unbalanced_corner(&before, other) != Some(corner)
    })?;
    let gap = edge.squares()[1..7].iter().copied().find(|&each| before.disc(each).is_none())?;
    before.play(square).ok()?.play(corner).ok()?.play(gap).ok()?;
    let text = format!(
        "{square} attacks {other}'s unbalanced {} edge. If {other} takes the {corner} corner, \
         {mover} wedges at {gap}.",
        edge.name
    );
    Some(Motif::new(text, edge.squares().into_iter().chain([square])))
}

/// The move takes an X-square with its whole diagonal, or cuts a diagonal that was taken so.
pub fn diagonal_control(played: Move) -> Option<Motif> {
    diagonal_taken(played).or_else(|| diagonal_cut(played))
}

fn diagonal_taken(Move { before, square }: Move) -> Option<Motif> {
    let other = !before.turn();
    let corner = corner_behind(&before, square)?;
    let after = before.play(square).ok()?;
    let line = diagonal(corner);
    if line.iter().any(|&each| after.disc(each) == Some(other))
        || after.legal_moves().contains(corner)
    {
        return None;
    }
    let text = format!(
        "After {square}, {other} has no disc on the diagonal from {square} to {}, and so cannot \
         take the {corner} corner now.",
        line[5]
    );
    Some(Motif::new(text, line.into_iter().chain([corner])))
}

fn diagonal_cut(Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    let after = before.play(square).ok()?;
    let mut new_moves = moves(&after, mover).iter().filter(|&each| is_corner(each));
    let corner = new_moves.find(|&corner| {
        let line = diagonal(corner);
        !before.legal_moves().contains(corner)
            && after.disc(line[0]) == Some(other)
            && line.iter().all(|&each| before.disc(each) != Some(mover))
            && after.with_turn(mover).flips(corner).contains(line[0])
    })?;
    let line = diagonal(corner);
    let won: Vec<Square> = line.into_iter().filter(|&at| after.disc(at) == Some(mover)).collect();
    let text = format!(
        "{square} cuts {other}'s diagonal at {}. {mover} now threatens to take the {corner} \
         corner, by trapping {}.",
        listed(won.iter()),
        line[0]
    );
    Some(Motif::new(text, won.into_iter().chain([corner, line[0]])))
}

/// The move offers a corner. If it is taken, a wedge on its edge threatens the edge's other corner.
pub fn sacrifice(Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    let corner = empty_corner_beside(&before, square)?;
    if moves(&before, other).contains(corner) {
        return None;
    }
    let taken = before.play(square).ok()?.play(corner).ok()?;
    edges().filter(|edge| edge[0] == corner).find_map(|edge| {
        let far = edge[7];
        let is_gap = |three: &&[Square]| {
            three.iter().map(|&each| taken.disc(each)).eq([Some(other), None, Some(other)])
        };
        let wedge = edge.windows(3).find(is_gap)?[1];
        let wedged = taken.play(wedge).ok()?;
        if !wedged.with_turn(mover).flips(far).contains(edge[6]) {
            return None;
        }
        let text = format!(
            "{square} offers {other} the {corner} corner. If {other} takes it, {mover} wedges at \
             {wedge}, and threatens to take {far} along the edge."
        );
        Some(Motif::new(text, [square, corner, wedge, far]))
    })
}

/// The move sets a Stoner trap with an X-square, or springs one on the edge.
pub fn stoner_trap(played: Move) -> Option<Motif> {
    trap_sprung(played).or_else(|| trap_set(played))
}

fn trap_sprung(Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    edges().find_map(|edge| {
        let [corner, defence, .., far] = edge;
        let x_square = diagonal(corner)[0];
        if !edge[2..6].contains(&square) || before.disc(x_square) != Some(mover) {
            return None;
        }
        let after = before.play(square).ok()?;
        let flips = after.flips(defence);
        if !after.with_turn(mover).flips(far).contains(edge[6])
            || !flips.contains(square)
            || !flips.contains(x_square)
            || !after.play(defence).ok()?.legal_moves().contains(corner)
        {
            return None;
        }
        let text = format!(
            "{square} threatens to take {far} along the edge. If {other} captures it with \
             {defence}, that flips {x_square} too, and {mover} takes the {corner} corner."
        );
        Some(Motif::new(text, [square, far, defence, x_square, corner]))
    })
}

fn trap_set(played @ Move { before, square }: Move) -> Option<Motif> {
    let (mover, other) = (before.turn(), !before.turn());
    let corner = corner_behind(&before, square)?;
    diagonal_taken(played)?;
    let again = before.play(square).ok()?.with_turn(mover);
    let attack = again.legal_moves().iter().find(|&attack| {
        trap_sprung(Move { before: again, square: attack })
            .is_some_and(|motif| motif.lit.contains(square))
    })?;
    let text = format!(
        "{square} sets a Stoner trap. {other} cannot take {corner} yet, and {mover} is ready to \
         attack the edge with {attack}. Capturing that disc would flip {square} too."
    );
    Some(Motif::new(text, [square, corner, attack]))
}

/// The running total of the first mover's discs along a line that fills the board.
pub fn count(line: &Game) -> Option<Motif> {
    let (start, end) = (line.start(), line.position());
    let mover = start.turn();
    if end.empties() > 0 {
        return None;
    }
    let change = |&Move { before, square }: &Move| {
        let flips = before.flips(square).len();
        if before.turn() == mover {
            format!("{square} adds {}", flips + 1)
        } else {
            format!("{}'s {square} takes {flips}", !mover)
        }
    };
    let text = format!(
        "{mover} has {}. With best play {}. That makes {}, and every other first move loses.",
        discs(&start, mover).len(),
        join(line.moves().iter().map(change), ", "),
        end.count(mover)
    );
    Some(Motif::new(text, line.moves().iter().map(|played| played.square)))
}
