use super::{Color, IllegalMove, Position, Square};

/// A move of a [`Game`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The position in which the move was played; its side to move played it.
    pub before: Position,
    /// Where the disc went.
    pub square: Square,
}

/// How a game ended, on the board or otherwise.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    WonBy(Color),
    Drawn,
    Unknown,
}

/// A start and the legal moves played from it. Forced passes happen by themselves.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

impl Game {
    /// A game that begins in any position.
    pub fn from_position(start: Position) -> Self {
        Self { start, moves: Vec::new(), position: start.settled() }
    }

    /// The position in which the game began.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The current position. Its side to move has a move unless the game is over.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves so far, without passes.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a move, and then the other side's pass if that is forced.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let before = self.position;
        self.position = before.play(square)?.settled();
        self.moves.push(Move { before, square });
        Ok(())
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = last.before;
        Some(last)
    }

    /// The side that has just had to pass.
    pub fn passed(&self) -> Option<Color> {
        let due = self.moves.last().map_or(self.start.turn(), |last| !last.before.turn());
        (due != self.position.turn()).then_some(due)
    }

    /// The game with more moves, for as long as they are legal.
    pub(crate) fn followed_by(mut self, squares: impl IntoIterator<Item = Square>) -> Self {
        for square in squares {
            if self.play(square).is_err() {
                break;
            }
        }
        self
    }

    /// The game of a [`transcript`](Self::transcript); none unless every move is legal.
    pub(crate) fn from_transcript(transcript: &str) -> Option<Self> {
        Self::default().followed_by_transcript(transcript)
    }

    /// The same for more moves of this game.
    pub(crate) fn followed_by_transcript(mut self, transcript: &str) -> Option<Self> {
        for name in transcript.as_bytes().chunks(2) {
            self.play(str::from_utf8(name).ok()?.parse().ok()?).ok()?;
        }
        Some(self)
    }

    /// The same game on a board that is turned or reflected, so that each move is its image.
    pub(crate) fn transformed(&self, symmetry: u8) -> Self {
        let start = Position::from_fn(self.start.turn(), |square| {
            self.start.disc(square.restored(symmetry))
        });
        let squares = self.moves.iter().map(|played| played.square.transformed(symmetry));
        Self::from_position(start).followed_by(squares)
    }

    /// Each position in which a move was played, and then the current one.
    pub(crate) fn positions(&self) -> impl DoubleEndedIterator<Item = Position> {
        self.moves.iter().map(|played| played.before).chain([self.position])
    }

    /// The game as it stood after its first moves.
    pub(crate) fn truncated(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }

    /// Every turn in order, with `None` for a pass.
    pub(crate) fn turns(&self) -> Vec<(Color, Option<Square>)> {
        let mut turns = Vec::with_capacity(self.moves.len() + 2);
        let mut due = self.start.turn();
        for played in &self.moves {
            let color = played.before.turn();
            if color != due {
                turns.push((due, None));
            }
            turns.push((color, Some(played.square)));
            due = !color;
        }
        turns.extend(self.passed().map(|color| (color, None)));
        turns
    }

    /// The moves run together in lower case, as in `f5d6c3`.
    pub(crate) fn transcript(&self) -> String {
        self.moves.iter().flat_map(|played| played.square.letters()).collect()
    }
}
