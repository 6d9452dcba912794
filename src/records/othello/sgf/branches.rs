//! Splits an SGF tree where a branch sets up a position, since that is a game of its own.

use super::{edited, is_set_up, push_set_up, side_in, turn_in};
use crate::records::othello::properties::{self, Piece};
use crate::records::othello::tokens::Turn;
use crate::rules::othello::{Color, Position};

/// Where a line stands after a node.
#[derive(Clone, Copy)]
struct Place {
    /// The game that the line belongs to.
    game: usize,
    /// Nothing after a move or a set-up that is not legal.
    position: Option<Position>,
    /// Whether a `PL` or a move has said whose turn it is.
    is_side_known: bool,
    /// How many set-up values lead here.
    edits: usize,
    /// Whether this is its game's first line, before any move, where a set-up is the game's own.
    is_start: bool,
}

struct Game {
    text: String,
    /// How many set-up values lead to its start.
    edits: usize,
}

struct Splitter {
    games: Vec<Game>,
    here: Place,
    /// The place before the node that is being read, and where that begins in its game's text.
    node: (Place, usize),
    /// The place at each open bracket.
    forks: Vec<Place>,
    /// The tree's first line is never split, so that no game is cut short.
    is_first_line: bool,
}

/// The text of each game in a tree. The first has all that the branches share.
pub(super) fn split(mut text: &str) -> Vec<String> {
    let position = Some(Position::default());
    let here = Place { game: 0, position, is_side_known: false, edits: 0, is_start: true };
    let games = vec![Game { text: String::new(), edits: 0 }];
    let mut splitter =
        Splitter { games, here, node: (here, 0), forks: Vec::new(), is_first_line: true };
    let mut name = String::new();
    while let Some((piece, rest)) = properties::first_piece(text, false) {
        match piece {
            Piece::Open => splitter.open(),
            Piece::Close => splitter.close(),
            Piece::Node => splitter.begin_node(),
            Piece::Name(written) => name = properties::short_name(written),
            Piece::Value(value) => splitter.read(&name, value.trim()),
            Piece::Other => {}
        }
        *splitter.text() += &text[..text.len() - rest.len()];
        text = rest;
    }
    splitter.games.into_iter().map(|game| game.text).collect()
}

impl Splitter {
    fn text(&mut self) -> &mut String {
        &mut self.games[self.here.game].text
    }

    fn open(&mut self) {
        self.forks.push(self.here);
        self.node = (self.here, self.text().len() + "(".len());
    }

    fn close(&mut self) {
        self.end_inner_game();
        self.here = Place { is_start: false, ..self.forks.pop().unwrap_or(self.here) };
        self.node = (self.here, self.text().len() + ")".len());
        self.is_first_line = false;
    }

    /// Ends the game that began since the last open bracket, if one did.
    fn end_inner_game(&mut self) {
        if self.forks.last().is_some_and(|fork| fork.game != self.here.game) {
            self.text().push(')');
        }
    }

    fn begin_node(&mut self) {
        self.node = (self.here, self.text().len());
        // An earlier branch set up the game's start, and this one does not share that.
        if self.here.edits < self.games[self.here.game].edits {
            self.begin_game();
        }
    }

    /// Moves the node that is being read into a new game.
    fn begin_game(&mut self) {
        let (before, node_start) = self.node;
        let Some(start) = before.position else { return };
        let node = self.text().split_off(node_start);
        self.end_inner_game();
        let mut text = "(;GM[2]".to_owned();
        push_set_up(&mut text, &start, before.is_side_known);
        self.here = Place { game: self.games.len(), is_start: true, ..self.here };
        self.node = (self.here, text.len());
        self.games.push(Game { text: text + &node, edits: self.here.edits });
    }

    fn read(&mut self, name: &str, value: &str) {
        let Some(position) = self.here.position else { return };
        match name {
            "B" | "BLACK" => self.play(position, value, Color::Black),
            "W" | "WHITE" => self.play(position, value, Color::White),
            "PL" => {
                if side_in(value) != position.turn() {
                    self.edit(Some(position.with_turn(side_in(value))));
                }
                self.here.is_side_known = true;
            }
            _ if is_set_up(name) => self.edit(edited(&position, name, value).ok()),
            _ => {}
        }
    }

    fn play(&mut self, position: Position, value: &str, color: Color) {
        if let Turn::Disc(square) = turn_in(value) {
            let position = position.with_turn(color).play(square).ok().map(|after| after.settled());
            self.here = Place { position, is_side_known: true, is_start: false, ..self.here };
        }
    }

    fn edit(&mut self, position: Option<Position>) {
        if !self.here.is_start && !self.is_first_line {
            self.begin_game();
        }
        self.here.position = position;
        self.here.edits += 1;
        if self.here.is_start {
            self.games[self.here.game].edits = self.here.edits;
        }
    }
}
