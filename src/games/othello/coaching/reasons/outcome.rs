//! What has changed further down the line, for a mistake that no single idea explains.

use super::comparison::{Comparison, Weight};
use super::line::Line;
use super::{Kind, Reason, frontier, mobility};
use crate::ai::othello::geometry::{self, Edge, corners, discs};
use crate::rules::othello::{Color, Squares};
use crate::support::text::counted;

/// Something that can be counted on the board.
#[derive(Clone, Copy)]
enum Measure {
    Moves,
    Frontier,
    Edge(Edge),
    Corners,
    Stable,
}

impl Measure {
    fn all() -> impl Iterator<Item = Self> {
        let whole_board = [Self::Moves, Self::Frontier, Self::Corners, Self::Stable];
        whole_board.into_iter().chain(Edge::ALL.map(Self::Edge))
    }

    fn squares(self, line: Line, color: Color, plies: usize) -> Squares {
        let position = line.after(plies);
        match self {
            Self::Moves => geometry::moves(&position, color),
            Self::Frontier => geometry::frontier(&position, color),
            Self::Edge(edge) => edge.part_of(discs(&position, color)),
            Self::Corners => corners().filter(|&at| position.disc(at) == Some(color)).collect(),
            Self::Stable => line.stable(color, plies),
        }
    }

    /// The least difference worth telling, and the weight of each square of it.
    const fn scale(self) -> (usize, Weight) {
        match self {
            Self::Moves => (2, 14),
            Self::Frontier => (2, 10),
            Self::Edge(_) => (2, 8),
            Self::Corners => (1, 50),
            Self::Stable => (3, 4),
        }
    }

    /// Whether it says anything with so many squares empty.
    const fn matters_with(self, empties: u8) -> bool {
        match self {
            Self::Moves => empties >= mobility::LEAST_EMPTIES - 4,
            Self::Frontier => empties >= frontier::LEAST_EMPTIES - 4,
            // Earlier, an edge is as often a burden as a gain.
            Self::Edge(_) => empties <= 30,
            Self::Corners => true,
            // On a full board every disc is stable, and their count only repeats the verdict.
            Self::Stable => empties >= 4,
        }
    }

    const fn more_is_better(self) -> bool {
        !matches!(self, Self::Frontier)
    }

    const fn kind(self) -> Kind {
        match self {
            Self::Moves => Kind::LaterMobility,
            Self::Frontier => Kind::LaterFrontier,
            Self::Edge(_) => Kind::LaterEdge,
            Self::Corners => Kind::LaterCorner,
            Self::Stable => Kind::LaterStableDiscs,
        }
    }

    /// What the move does to a side's count, and that count in words.
    fn told(self, color: Color, is_mover: bool, count: usize) -> (String, String) {
        let change = |things: &str| {
            if is_mover {
                format!("leaves {color} fewer {things}")
            } else {
                format!("gives {color} more {things}")
            }
        };
        let amount =
            |noun: &str| if count == 0 { format!("no {noun}") } else { counted(count, noun) };
        match self {
            Self::Moves => (change("moves"), format!("{} to choose from", amount("move"))),
            Self::Frontier => {
                let change = if is_mover {
                    format!("adds to {color}'s frontier")
                } else {
                    format!("lets {color} keep a smaller frontier")
                };
                (change, amount("such disc"))
            }
            Self::Edge(edge) => {
                let change = format!("loses ground on the {} edge", edge.name);
                (change, format!("{} there", amount("disc")))
            }
            Self::Corners => ("loses the fight for a corner".to_owned(), amount("corner")),
            Self::Stable => (change("stable discs"), amount("such disc")),
        }
    }
}

impl Comparison<'_> {
    /// How much better off the mover is by a measure in the better line, with both sides counted.
    fn lead_in(&self, measure: Measure, plies: usize) -> usize {
        let side = if measure.more_is_better() { self.mover } else { self.opponent };
        self.surplus(side, |line, color| measure.squares(line, color, plies).len())
    }

    /// One side's count after so many moves, if the worse line has made it clearly worse.
    fn change(&self, measure: Measure, color: Color, plies: usize) -> Option<(Weight, Reason)> {
        let &Self { worse, better, bad, good, mover, .. } = self;
        let position = worse.after(plies);
        let is_on_turn = [worse, better].iter().all(|line| line.after(plies).turn() == color);
        if matches!(measure, Measure::Moves) && !is_on_turn {
            return None;
        }
        let marked = measure.squares(worse, color, plies);
        let (here, there) = (marked.len(), measure.squares(better, color, plies).len());
        let wants_more = measure.more_is_better() == (color == mover);
        let gap = if wants_more { there.checked_sub(here)? } else { here.checked_sub(there)? };
        let (least, unit) = measure.scale();
        let lead = gap.min(self.lead_in(measure, plies));
        // Far down the line, a move or a disc more is no more than chance.
        let is_far = plies > 8 && !matches!(measure, Measure::Corners);
        if lead < least + usize::from(is_far) {
            return None;
        }
        let when = if position.is_over() {
            "at the end".to_owned()
        } else {
            format!("{} later", counted(plies - 1, "turn"))
        };
        let (change, amount) = measure.told(color, color == mover, here);
        let other = if there == 0 { "none".to_owned() } else { there.to_string() };
        let text =
            format!("{bad} {change}: {when} {color} has {amount}, where {good} leaves {other}.");
        let reason = Reason::plain(measure.kind(), text, worse.showing(plies, marked));
        // The sooner it shows, the easier it is to follow.
        Some((100 * lead * unit / (plies + 8), reason))
    }
}

/// The differences that are still there where the lines end, or where their measure stops mattering.
pub fn changes(both: &Comparison) -> Vec<(Weight, Reason)> {
    let length = both.worse.moves().len().min(both.better.moves().len());
    let mut found = Vec::from_iter(last_move(both));
    for measure in Measure::all() {
        let matters = |&plies: &usize| measure.matters_with(both.worse.after(plies).empties());
        let stops: Vec<usize> = (2..=length).filter(matters).collect();
        // Counts swing with the side that has just moved, so either of the last two will do.
        if stops.iter().rev().take(2).all(|&plies| both.lead_in(measure, plies) == 0) {
            continue;
        }
        let places = stops.iter().flat_map(|&plies| Color::BOTH.map(|color| (color, plies)));
        found.extend(places.filter_map(|(color, plies)| both.change(measure, color, plies)));
    }
    found
}

/// The worse move hands over the last move of the game.
fn last_move(both: &Comparison) -> Option<(Weight, Reason)> {
    let &Comparison { worse, better, bad, good, mover, opponent, .. } = both;
    let (lost, kept) = (worse.moves().last()?, better.moves().last()?);
    let changes_hands = lost.before.turn() == opponent && kept.before.turn() == mover;
    if !changes_hands || !worse.is_finished() || !better.is_finished() {
        return None;
    }
    let text = format!(
        "With best play after {bad}, {opponent} gets the last move of the game, at {}; after \
         {good}, {mover} gets it.",
        lost.square
    );
    let shown = worse.showing_move(worse.moves().len() - 1);
    Some((300, Reason::plain(Kind::LastMove, text, shown)))
}
