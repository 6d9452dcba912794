//! Variations and notes, which only the crate itself can look into.

mod examples;
mod merge;
mod round_trip;

use super::tree::{NodeId, Tree};
use super::{Format, Record, read};

const FORMATS: [Format; 2] = [Format::Pgn, Format::Sgf];

fn only_record(text: &str) -> Record {
    let [record] = read(text.as_bytes()).unwrap().try_into().unwrap();
    record.unwrap()
}

fn assert_reads_back(record: &Record) {
    for format in FORMATS {
        let written = record.write(format).unwrap();
        assert!(only_record(&written) == *record, "{written}");
    }
}

/// The node after some moves from the start, which are added if need be.
fn node(tree: &mut Tree, moves: &str) -> NodeId {
    let squares = moves.split_whitespace().map(|square| square.parse().unwrap());
    squares.fold(NodeId::ROOT, |node, square| tree.play(node, square).unwrap())
}
