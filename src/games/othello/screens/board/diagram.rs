//! A picture of a game for a file: the board in its frame, with the position or the numbered moves.

use std::path::Path;

use ratatui::layout::Size;

use super::picture::Artist;
use super::{Board, Label};
use crate::rules::othello::{Game, Move, Position, Square};
use crate::store::theme::Theme;
use crate::tui::drawing::{Drawing, Outline, Point, RasterError};

/// In pixels.
const SQUARE: u16 = 90;
const FRAME: u16 = 40;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    Png,
    Svg,
}

impl PictureFormat {
    /// By the ending of a file's name.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_string_lossy().to_lowercase().as_str() {
            "png" => Some(Self::Png),
            "svg" => Some(Self::Svg),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Diagram {
    pub game: Game,
    /// As in a printed transcript, each disc has its move's number and the colour that it was
    /// played with.
    pub is_numbered: bool,
    pub theme: Theme,
}

impl Diagram {
    fn board(&self) -> Board {
        let (start, moves) = (self.game.start(), self.game.moves());
        if !self.is_numbered {
            return Board {
                position: self.game.position(),
                last: moves.last().copied(),
                ..Board::default()
            };
        }
        let mover = |square| {
            moves.iter().find(|played| played.square == square).map(|played| played.before.turn())
        };
        let label = |(number, played): (usize, &Move)| Label {
            square: played.square,
            text: number.to_string(),
            is_best: false,
            is_unproved: false,
        };
        Board {
            position: Position::from_fn(start.turn(), |square| {
                start.disc(square).or_else(|| mover(square))
            }),
            labels: (1..).zip(moves).map(label).collect(),
            ..Board::default()
        }
    }

    fn drawing(&self) -> Drawing {
        let (side, frame) = (8 * SQUARE + 2 * FRAME, f32::from(FRAME));
        let mut artist = Artist {
            drawing: Drawing::new(Size::new(side, side)),
            corner: Point::new(frame, frame),
            square: Size::new(SQUARE, SQUARE),
            theme: &self.theme,
        };
        let whole = Outline::rectangle(Point::new(0.0, 0.0), side.into(), side.into());
        artist.drawing.fill(whole, self.theme.frame.into());
        for square in Square::all().filter(|square| square.column() == square.row()) {
            let along = f32::from(square.column()) + 0.5;
            let places = [
                artist.at(along, 0.0).moved(0.0, -0.55 * frame),
                artist.at(0.0, along).moved(-frame / 2.0, 0.0),
            ];
            for (name, place) in square.letters().into_iter().zip(places) {
                artist.drawing.write(
                    &name.to_string(),
                    place,
                    artist.length(0.18),
                    self.theme.on_frame.into(),
                );
            }
        }
        artist.board(&self.board(), |_| 1.0);
        artist.drawing
    }

    pub fn file(&self, format: PictureFormat) -> Result<Vec<u8>, RasterError> {
        match format {
            PictureFormat::Png => self.drawing().png(),
            PictureFormat::Svg => Ok(self.drawing().svg().into_bytes()),
        }
    }
}
