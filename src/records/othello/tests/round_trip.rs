use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{FORMATS, only_record};
use crate::records::othello::decision::{Cause, Decision};
use crate::records::othello::lines::printable_lines;
use crate::records::othello::note::Glyph;
use crate::records::othello::replay::MIRRORED_START;
use crate::records::othello::tree::{Margin, NodeId, Note, Tree};
use crate::records::othello::{Format, Record, Tag, read};
use crate::rules::othello::{Color, Game, Position, Square};
use crate::support::text;

/// The pieces of a comment, with bars between them.
const HOSTILE: &str = "{|}|｛|｝|[|]|(|)|\\|%|;|\"|\":| | | |  |\u{a0}|\u{3000}|\n|\n\n|\n%|\n[|&#10;|&#91;|%dealt 3|\r|\0|\x1b[2J|\
    \u{202e}|\u{200b}|&|#|&#125;|&#38;#|[%eval 3]|[%exact 1]|[%verbatim 1]|[%| [Event \"x\"]|\
    \n(;GM[2]|;B[f5|;W[|CA[Shift_JIS]|1. f5 d6|--|1-0|*|??|$4|White resigns|resigns|黒投了|\
    Black wins on time|é日🎲| a few plain words that fill the line |\
    Discs on the board: Black 13, White 0. \
    The result has Black's number first, and the empty squares go to the winner.";

fn any_note(rng: &mut Xoshiro256PlusPlus) -> Note {
    let pieces: Vec<&str> = HOSTILE.split('|').collect();
    let length = *[0, 1, 1, 2, 3, 30].choose(rng).unwrap();
    let comment: String = (0..length).map(|_| *pieces.choose(rng).unwrap()).collect();
    let discs = f64::from(rng.random_range(-64_000..=64_000)) / 1000.0;
    let margin = Margin { discs, depth: None, is_exact: rng.random() };
    Note {
        margins: Vec::from_iter(rng.random_bool(0.4).then_some(margin)),
        glyphs: Vec::from_iter(rng.random_bool(0.3).then_some(Glyph(rng.random_range(1..=6)))),
        comment,
        ..Note::default()
    }
}

fn any_start(rng: &mut Xoshiro256PlusPlus) -> Position {
    let turn = *Color::BOTH.choose(rng).unwrap();
    match rng.random_range(0..4) {
        0 => Position::default(),
        1 => MIRRORED_START.with_turn(turn),
        // Lopsided endings are full of passes.
        _ => Position::from_fn(turn, |_| {
            let color = if rng.random_bool(0.9) { Color::Black } else { Color::White };
            rng.random_bool(0.85).then_some(color)
        }),
    }
}

fn any_record(rng: &mut Xoshiro256PlusPlus) -> Record {
    let mut tree = Tree::from(&Game::from_position(any_start(rng)));
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..rng.random_range(0..8) {
        let mut node = *nodes.choose(rng).unwrap();
        for _ in 0..rng.random_range(1..12) {
            let legal: Vec<Square> = tree.position(node).legal_moves().iter().collect();
            let Some(&square) = legal.choose(rng) else { break };
            node = tree.play(node, square).unwrap();
            nodes.push(node);
        }
    }
    tree.end_at(*nodes[1..].choose(rng).unwrap_or(&NodeId::ROOT));
    for &node in &nodes {
        if rng.random_bool(0.4) {
            *tree.note_mut(node) = any_note(rng);
        }
        if rng.random_bool(0.03) {
            tree.remove(node);
        }
    }
    let mut record = Record::default().with_tree(tree);
    record.set_dealt(rng.random_range(0..3).min(record.game().moves().len()));
    record.set_tag(Tag::Event, ": a name");
    if !record.game().position().is_over() && rng.random() {
        let cause = rng.random_bool(0.5).then_some(Cause::Resignation);
        record.decision = Some(Decision::won_by(Color::White).caused_by(cause));
    }
    record
}

fn nodes_of(tree: &Tree, node: NodeId) -> Vec<NodeId> {
    tree.children(node).iter().flat_map(|&child| nodes_of(tree, child)).chain([node]).collect()
}

/// The one change that a file makes to a comment.
fn with_printable_comments(record: &Record) -> Record {
    let mut tree = record.tree();
    for node in nodes_of(&tree, NodeId::ROOT) {
        tree.note_mut(node).comment = printable_lines(&tree.note(node).comment);
    }
    record.clone().with_tree(tree)
}

#[test]
fn any_tree_reads_back_whole_from_a_file_of_many() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let records: Vec<Record> = (0..600).map(|_| any_record(&mut rng)).collect();
    for format in FORMATS {
        let texts: Vec<String> = records.iter().map(|game| game.write(format).unwrap()).collect();
        let file = texts.concat();
        assert!(!file.contains(|letter| text::is_control(letter) && letter != '\n'));
        assert!(format != Format::Pgn || file.contains("--)") && !file.contains("\n%"));
        let again = read(file.as_bytes()).unwrap();
        for ((record, text), again) in records.iter().zip(texts).zip(&again) {
            assert!(*again == Ok(with_printable_comments(record)), "{text}");
        }
        assert_eq!(again.len(), records.len());
    }
}

#[test]
fn any_extra_is_stored_whole_and_never_becomes_syntax() {
    let names = ["AP", "TR", "B", "AB", "RE", "TY", "BO", "GM", "KM", "C", "V", "time", "pass"];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..300 {
        let mut record = with_printable_comments(&any_record(&mut rng));
        let mut tree = record.tree();
        for node in nodes_of(&tree, NodeId::ROOT).into_iter().take(3) {
            let format = *[Format::Sgf, Format::Ggf].choose(&mut rng).unwrap();
            let (name, value) = (names.choose(&mut rng).unwrap(), any_note(&mut rng).comment);
            record.extras.add(format, name, &value);
            tree.note_mut(node).extras.add(format, name, &value);
            tree.note_mut(node).extras.add(Format::Pgn, "clk", &value);
        }
        let record = record.with_tree(tree);
        let stored = record.write_stored();
        assert!(only_record(&stored) == record, "{stored}");
        for format in [Format::Pgn, Format::Sgf, Format::Ggf] {
            let written = record.write(format).unwrap();
            assert!(!written.contains(|letter| text::is_control(letter) && letter != '\n'));
            let again = only_record(&written);
            let facts = |record: &Record| (record.game().clone(), record.result(), record.dealt());
            assert_eq!(facts(&again), facts(&record), "{written}");
        }
    }
}
