use serde::{Deserialize, Serialize};

use super::Broken;
use crate::ai::othello::Level;
use crate::records::othello::{Record, Tag, position_from_text, position_text};
use crate::rules::othello::{Color, Game, IllegalMove, Position, Square};
use crate::store::settings::{Name, Players, Seat};
use crate::toml_text;

/// A game of Othello with its players and its undo history.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct OthelloPlay {
    game: Game,
    /// The moves taken back, the next one last.
    undone: Vec<Square>,
    /// Black's and White's.
    seats: [Seat; 2],
    names: [Name; 2],
    pub level: Level,
    /// With the position, it decides the computer's move.
    pub seed: u32,
    /// Whether a hint, the coach, undo or a ready-made start helped.
    pub assisted: bool,
}

impl OthelloPlay {
    pub fn new(game: Game, seats: [Seat; 2], level: Level, players: &Players, seed: u32) -> Self {
        let names = [0, 1].map(|side| match seats[side] {
            Seat::Human => players.name(usize::from(side == 1 && seats[0] == Seat::Human)),
            Seat::Computer => Name::from(level.name()),
        });
        Self {
            assisted: game != Game::default(),
            game,
            undone: Vec::new(),
            seats,
            names,
            level,
            seed,
        }
    }

    /// A new game with the colours swapped.
    pub fn rematch(&self, seed: u32) -> Self {
        let mut next = Self {
            game: Game::default(),
            undone: Vec::new(),
            seed,
            assisted: false,
            ..self.clone()
        };
        next.seats.reverse();
        next.names.reverse();
        next
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn seat(&self, color: Color) -> Seat {
        self.seats[color as usize]
    }

    pub const fn name(&self, color: Color) -> &Name {
        &self.names[color as usize]
    }

    /// The person's colour in a game against the computer.
    pub fn challenger(&self) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.seat(color) == Seat::Human && self.seat(!color) == Seat::Computer)
    }

    /// Whether there is nothing to come back to.
    pub fn is_untouched(&self) -> bool {
        self.game == Game::default() && self.undone.is_empty()
    }

    pub fn record(&self) -> Record {
        let mut record = Record::from(self.game.clone());
        record.set_tag(Tag::Black, &self.name(Color::Black).to_string());
        record.set_tag(Tag::White, &self.name(Color::White).to_string());
        record
    }

    /// Plays a move. The moves taken back are kept for as long as the game follows them.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.game.play(square)?;
        if self.undone.pop() != Some(square) {
            self.undone.clear();
        }
        Ok(())
    }

    /// Goes back to a person's last decision, if there is one.
    pub fn undo(&mut self) -> bool {
        let Some(kept) =
            self.game.moves().iter().rposition(|played| self.is_decision(&played.before))
        else {
            return false;
        };
        while self.game.moves().len() > kept {
            self.undone.extend(self.game.undo().map(|played| played.square));
        }
        self.assisted = true;
        true
    }

    /// Goes forward to a person's next decision, if any move was taken back.
    pub fn redo(&mut self) -> bool {
        let had_moves = !self.undone.is_empty();
        while let Some(&square) = self.undone.last()
            && self.play(square).is_ok()
            && !self.is_decision(&self.game.position())
        {}
        had_moves
    }

    fn is_decision(&self, position: &Position) -> bool {
        self.seat(position.turn()) == Seat::Human
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    start: String,
    moves: Vec<String>,
    undone: Vec<String>,
    seats: [Seat; 2],
    names: [Name; 2],
    #[serde(with = "toml_text::named")]
    level: Level,
    seed: u32,
    assisted: bool,
}

impl From<OthelloPlay> for Written {
    fn from(play: OthelloPlay) -> Self {
        let OthelloPlay { game, undone, seats, names, level, seed, assisted } = play;
        let moves = game.moves().iter().map(|played| played.square.to_string()).collect();
        let undone = undone.iter().rev().map(Square::to_string).collect();
        Self {
            start: position_text(&game.start()),
            moves,
            undone,
            seats,
            names,
            level,
            seed,
            assisted,
        }
    }
}

impl TryFrom<Written> for OthelloPlay {
    type Error = Broken;

    fn try_from(written: Written) -> Result<Self, Broken> {
        let Written { start, moves, undone, seats, names, level, seed, assisted } = written;
        let mut whole = Game::from_position(position_from_text(&start).map_err(Broken::by)?);
        for square in moves.iter().chain(&undone) {
            whole.play(square.parse().map_err(Broken::by)?).map_err(Broken::by)?;
        }
        let undone =
            whole.moves()[moves.len()..].iter().rev().map(|played| played.square).collect();
        Ok(Self { game: whole.truncated(moves.len()), undone, seats, names, level, seed, assisted })
    }
}
