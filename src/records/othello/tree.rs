//! A game with its variations and notes.

use crate::rules::othello::{Game, IllegalMove, Move, Position, Square};

/// A place in a [`Tree`]: the start, or the position after one of its moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

/// The final margin, in discs, that a move leads to for its player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Margin {
    pub discs: i8,
    pub is_exact: bool,
}

/// `?` and `??`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Mistake,
    Blunder,
}

/// What is said about a move, or at the root about the whole game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Note {
    pub margin: Option<Margin>,
    pub mark: Option<Mark>,
    /// One line, without control characters.
    pub comment: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
struct Node {
    /// After any forced pass.
    position: Position,
    origin: Option<(NodeId, Square)>,
    /// The game's own move comes first.
    children: Vec<NodeId>,
    note: Note,
}

/// The game is the path from the root to `end`. Every other move is a variation, including those
/// that go on from where the game stopped.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tree {
    start: Position,
    nodes: Vec<Node>,
    end: NodeId,
}

impl From<&Game> for Tree {
    fn from(game: &Game) -> Self {
        let root = Node {
            position: game.start().settled(),
            origin: None,
            children: Vec::new(),
            note: Note::default(),
        };
        let mut tree = Self { start: game.start(), nodes: vec![root], end: NodeId::ROOT };
        tree.end = tree.add_line(NodeId::ROOT, game);
        tree
    }
}

impl Tree {
    /// Where the game itself stops.
    pub const fn end(&self) -> NodeId {
        self.end
    }

    pub fn position(&self, node: NodeId) -> Position {
        self.nodes[node.0].position
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.0].origin.map(|(parent, _)| parent)
    }

    pub fn children(&self, node: NodeId) -> &[NodeId] {
        &self.nodes[node.0].children
    }

    /// The move that leads to a node.
    pub fn move_to(&self, node: NodeId) -> Option<Move> {
        let (parent, square) = self.nodes[node.0].origin?;
        Some(Move { before: self.position(parent), square })
    }

    pub fn note(&self, node: NodeId) -> &Note {
        &self.nodes[node.0].note
    }

    pub fn note_mut(&mut self, node: NodeId) -> &mut Note {
        &mut self.nodes[node.0].note
    }

    /// The nodes from the first move down to this one.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let upward = std::iter::successors(Some(node), |&node| self.parent(node));
        let mut path: Vec<_> = upward.filter(|&node| node != NodeId::ROOT).collect();
        path.reverse();
        path
    }

    /// The moves from the start to a node.
    pub fn game_to(&self, node: NodeId) -> Game {
        let moves = self.path(node).into_iter().filter_map(|node| self.move_to(node));
        Game::from_position(self.start).followed_by(moves.map(|played| played.square))
    }

    /// The node after a move, which is added unless it is there already.
    pub fn play(&mut self, from: NodeId, square: Square) -> Result<NodeId, IllegalMove> {
        let origin = Some((from, square));
        let known = self.children(from).iter().find(|child| self.nodes[child.0].origin == origin);
        if let Some(&child) = known {
            return Ok(child);
        }
        let position = self.position(from).play(square)?.settled();
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node { position, origin, children: Vec::new(), note: Note::default() });
        self.nodes[from.0].children.push(child);
        Ok(child)
    }

    /// Adds a line's moves for as long as they are legal here, and returns the last node.
    pub fn add_line(&mut self, from: NodeId, line: &Game) -> NodeId {
        let mut node = from;
        for played in line.moves() {
            let Ok(next) = self.play(node, played.square) else { break };
            node = next;
        }
        node
    }

    /// Cuts a variation off, with all that follows it. The game's own moves stay.
    pub fn remove(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node).filter(|_| !self.path(self.end).contains(&node)) {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// Makes the line through a node the game.
    pub fn end_at(&mut self, end: NodeId) {
        for node in self.path(end) {
            if let Some(parent) = self.parent(node) {
                self.nodes[parent.0].children.sort_by_key(|&child| child != node);
            }
        }
        self.end = end;
    }
}
