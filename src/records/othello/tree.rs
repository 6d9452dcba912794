//! A game with its variations and notes.

pub use super::note::{Margin, Mark, Note};
use crate::rules::othello::{Color, Game, IllegalMove, Move, Position, Square};
use crate::support::order::Order;

/// A place in a [`Tree`]: the start, or the position after one of its moves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: Self = Self(0);
}

#[derive(Debug, Clone)]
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
#[derive(Debug, Clone)]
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

/// Trees are equal if they hold the same, however they were built.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        self.start == other.start
            && self.line_to(self.end) == other.line_to(other.end)
            && self.is_same_from(NodeId::ROOT, other, NodeId::ROOT)
    }
}

impl Eq for Tree {}

impl Tree {
    /// Whether two nodes have the same note, and the same moves and notes after them.
    pub(super) fn is_same_from(&self, ours: NodeId, other: &Self, theirs: NodeId) -> bool {
        let mut pairs = vec![(ours, theirs)];
        while let Some((ours, theirs)) = pairs.pop() {
            let is_same = self.move_to(ours) == other.move_to(theirs)
                && self.note(ours) == other.note(theirs)
                && self.children(ours).len() == other.children(theirs).len();
            if !is_same {
                return false;
            }
            let children = self.children(ours).iter().zip(other.children(theirs));
            pairs.extend(children.map(|(&ours, &theirs)| (ours, theirs)));
        }
        true
    }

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

    pub fn square(&self, node: NodeId) -> Option<Square> {
        self.nodes[node.0].origin.map(|(_, square)| square)
    }

    /// The node after a move, if the tree has it.
    pub fn child(&self, from: NodeId, square: Square) -> Option<NodeId> {
        let origin = Some((from, square));
        self.children(from).iter().copied().find(|child| self.nodes[child.0].origin == origin)
    }

    /// The side that played a node's move, or at the root the side that plays first.
    pub fn mover(&self, node: NodeId) -> Color {
        self.position(self.parent(node).unwrap_or(node)).turn()
    }

    pub fn has_pass_after(&self, node: NodeId) -> bool {
        let due = if node == NodeId::ROOT { self.start.turn() } else { !self.mover(node) };
        self.position(node).turn() != due
    }

    /// A node's margins as PGN and SGF give them.
    pub(super) fn blacks_margins(&self, node: NodeId) -> impl Iterator<Item = Margin> {
        let mover = self.mover(node);
        self.note(node).margins.iter().map(move |margin| margin.flipped_for(mover))
    }

    /// Every node, each after its parent.
    pub(super) fn nodes(&self) -> Vec<NodeId> {
        let mut nodes = vec![NodeId::ROOT];
        let mut visited = 0;
        while let Some(&node) = nodes.get(visited) {
            nodes.extend(self.children(node));
            visited += 1;
        }
        nodes
    }

    /// Whether it is the game alone, without variations or notes.
    pub fn is_bare(&self) -> bool {
        let nodes = self.nodes();
        nodes.iter().all(|&node| *self.note(node) == Note::default())
            && nodes.len() == self.path(self.end).len() + 1
    }

    /// This includes any that were removed since.
    pub const fn moves_added(&self) -> usize {
        self.nodes.len() - 1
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

    /// The squares of those moves.
    pub fn line_to(&self, node: NodeId) -> Vec<Square> {
        self.path(node).into_iter().filter_map(|node| self.square(node)).collect()
    }

    /// The node after as many of a line's first moves as the tree has.
    pub fn furthest_along(&self, line: &[Square]) -> NodeId {
        let mut node = NodeId::ROOT;
        for &square in line {
            let Some(next) = self.child(node, square) else { break };
            node = next;
        }
        node
    }

    /// Where the first moves from a node lead.
    pub fn leaf_after(&self, from: NodeId) -> NodeId {
        let onward = |&node: &NodeId| self.children(node).first().copied();
        std::iter::successors(Some(from), onward).last().unwrap_or(from)
    }

    /// The moves from the start to a node.
    pub fn game_to(&self, node: NodeId) -> Game {
        Game::from_position(self.start).followed_by(self.line_to(node))
    }

    /// The node after a move, which is added unless it is there already.
    pub fn play(&mut self, from: NodeId, square: Square) -> Result<NodeId, IllegalMove> {
        if let Some(child) = self.child(from, square) {
            return Ok(child);
        }
        let position = self.position(from).play(square)?.settled();
        let origin = Some((from, square));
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
        if let Some(parent) = self.parent(node)
            && !self.path(self.end).contains(&node)
        {
            self.nodes[parent.0].children.retain(|&child| child != node);
        }
    }

    /// Gives a node others of the children that it has ever had, and returns those that it had. If
    /// that changes the game, [`end_at`](Self::end_at) must follow.
    pub fn replace_children(&mut self, node: NodeId, children: Vec<NodeId>) -> Vec<NodeId> {
        std::mem::replace(&mut self.nodes[node.0].children, children)
    }

    /// Makes the line through a node the game.
    pub fn end_at(&mut self, end: NodeId) {
        for node in self.path(end) {
            if let Some(parent) = self.parent(node) {
                self.nodes[parent.0].children.order_by_key(|&child| child != node);
            }
        }
        self.end = end;
    }
}
