//! A record while it is being read. Every reader plays its moves through this.

use std::sync::LazyLock;

use super::board_text::SetUp;
use super::decision::Decision;
use super::tokens::Turn;
use super::{Problem, Record};
use crate::rules::othello::{Color, Game, IllegalMove, Position, Square, Squares};
use crate::support::text;

/// A shorter game from the mirrored start is as likely to be one that lacks its first move.
pub(super) const FEWEST_MIRRORED_MOVES: usize = 5;

/// The start with Black on d4 and e5, as some sets and apps have it.
pub(super) static MIRRORED_START: LazyLock<Position> = LazyLock::new(|| {
    const LEFT_TO_RIGHT: u8 = 1;
    Position::default().transformed(LEFT_TO_RIGHT)
});

/// The start in which a first move is legal. No move is legal in both.
pub(super) fn start_for(first: Square) -> Option<Position> {
    static STARTS: LazyLock<[(Position, Squares); 2]> = LazyLock::new(|| {
        [Position::default(), *MIRRORED_START].map(|start| (start, start.legal_moves()))
    });
    STARTS.iter().find(|(_, legal)| legal.contains(first)).map(|&(start, _)| start)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Start {
    #[default]
    Standard,
    /// Taken from a first move that fits no other.
    Mirrored,
    Stated,
}

/// After a start that names no side, the game is played for both until a move fits only one.
struct OpenSide {
    /// The record has the game in which Black is to move.
    if_white: Game,
    /// The user's answer, for when the moves give none.
    given: Option<Color>,
}

#[derive(Default)]
pub(super) struct Replay {
    pub record: Record,
    start: Start,
    open_side: Option<OpenSide>,
    /// The first thing that was wrong. No move is played after it.
    problem: Option<Problem>,
    /// Each with the number of moves before it.
    comments: Vec<(usize, String)>,
}

impl Replay {
    pub const fn game(&self) -> &Game {
        self.record.game()
    }

    pub const fn has_failed(&self) -> bool {
        self.problem.is_some()
    }

    pub fn fail(&mut self, problem: Problem) {
        self.problem.get_or_insert(problem);
    }

    pub fn start_from(&mut self, start: Position) {
        if self.game().moves().is_empty() {
            self.record.game = Game::from_position(start);
            self.start = Start::Stated;
            self.open_side = None;
        } else {
            self.fail(Problem::EditedBoard);
        }
    }

    /// Starts from a board that may name no side. The moves that follow then decide it, or else
    /// the side that the user has given, or else that only one side can move.
    pub fn set_up(&mut self, set_up: SetUp, given: Option<Color>) {
        if set_up.is_side_stated {
            return self.start_from(set_up.position);
        }
        self.start_from(set_up.position.with_turn(Color::Black));
        let if_white = Game::from_position(set_up.position.with_turn(Color::White));
        self.open_side = Some(OpenSide { if_white, given });
    }

    /// Where the game stands, for each side that may have begun it.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let if_white = self.open_side.as_ref().map(|open| open.if_white.position());
        std::iter::once(self.game().position()).chain(if_white)
    }

    fn close_side(&mut self, side: Color) {
        if let Some(open) = self.open_side.take()
            && side == Color::White
        {
            self.record.game = open.if_white;
        }
    }

    /// Adds to what is known of the result. Two accounts that contradict each other fail the game.
    pub fn decide(&mut self, decision: Option<Decision>) {
        let Some(decision) = decision else { return };
        let known = self.record.decision.unwrap_or(decision);
        match known.merged(decision) {
            Some(merged) => self.record.decision = Some(merged),
            None => self.fail(Problem::TwoResults(known.in_short(), decision.in_short())),
        }
    }

    pub fn warn(&mut self, problem: Problem) {
        self.record.warning.get_or_insert_with(|| Box::new(problem));
    }

    /// Adds a comment on the move with this number, or for 0 on the whole game.
    pub fn comment(&mut self, number: usize, text: String) {
        self.comments.push((number, text));
    }

    pub fn play(&mut self, turn: Turn<'_>, color: Option<Color>) {
        if self.has_failed() {
            return;
        }
        if self.game().moves().is_empty() {
            self.choose_start(turn, color);
        }
        let mut played = try_play(&mut self.record.game, turn, color);
        if let Some(open) = &mut self.open_side {
            if try_play(&mut open.if_white, turn, color).is_err() {
                self.close_side(Color::Black);
            } else if played.is_err() {
                self.close_side(Color::White);
                played = Ok(());
            }
        }
        self.problem = played.err();
    }

    /// Takes from the first turn what it says of the start.
    fn choose_start(&mut self, turn: Turn<'_>, color: Option<Color>) {
        if let Some(color) = color {
            self.close_side(color);
        }
        if let Turn::Disc(square) = turn
            && self.start == Start::Standard
            && color != Some(Color::White)
            && start_for(square) == Some(*MIRRORED_START)
        {
            self.record.game = Game::from_position(*MIRRORED_START);
            self.start = Start::Mirrored;
        }
    }

    pub fn finish(mut self) -> Result<Record, Problem> {
        if let Some(open) = &self.open_side {
            match open.given.or_else(|| only_mover(self.game().start())) {
                Some(side) => self.close_side(side),
                None => self.fail(Problem::NoSide),
            }
        }
        let moves = self.game().moves();
        if self.start == Start::Mirrored && moves.len() < FEWEST_MIRRORED_MOVES {
            return Err(Problem::Illegal(1, IllegalMove::FlanksNothing(moves[0].square)));
        }
        // The board of a finished game is the better witness of its score.
        let end = self.game().position();
        if let Some(stated) = self.record.decision.take_if(|it| it.cause.is_none() && end.is_over())
            && let Some(board) = Decision::on_board(&end)
            && board.winner != stated.winner
        {
            let (stated, board) = (stated.in_short(), board.in_short());
            self.warn(Problem::OverruledResult { stated, board });
        }
        if !self.comments.is_empty() {
            let mut tree = self.record.tree();
            let nodes = tree.nodes();
            for (number, text) in &self.comments {
                if let Some(&node) = nodes.get(*number) {
                    tree.note_mut(node).add_comment(text);
                }
            }
            self.record.annotate(tree);
        }
        self.problem.map_or(Ok(self.record), Err)
    }
}

/// The side to move, unless both have a move. A finished board is seen from Black's side.
fn only_mover(board: Position) -> Option<Color> {
    match Color::BOTH.map(|side| !board.with_turn(side).legal_moves().is_empty()) {
        [true, true] => None,
        [false, true] => Some(Color::White),
        [_, false] => Some(Color::Black),
    }
}

/// Plays a turn, or says why not. A pass is only checked, since the game makes it by itself.
fn try_play(game: &mut Game, turn: Turn<'_>, color: Option<Color>) -> Result<(), Problem> {
    let number = game.moves().len() + 1;
    let mover = game.position().turn();
    match turn {
        Turn::Malformed(written) => Err(Problem::Malformed(number, text::excerpt(written))),
        Turn::Pass if game.position().is_over() => Ok(()),
        Turn::Pass if game.passed().is_some() && color != Some(mover) => Ok(()),
        Turn::Pass if color == Some(!mover) => Err(Problem::OutOfTurn(number, !mover)),
        Turn::Pass => Err(Problem::NeedlessPass(number, mover)),
        Turn::Disc(_) if color == Some(!mover) && !game.position().is_over() => {
            Err(Problem::OutOfTurn(number, !mover))
        }
        Turn::Disc(square) => game.play(square).map_err(|why| Problem::Illegal(number, why)),
    }
}
