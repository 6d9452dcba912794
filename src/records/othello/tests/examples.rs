use super::{FORMATS, assert_reads_back, node, only_record};
use crate::records::othello::tree::{Margin, Mark, NodeId, Tree};
use crate::records::othello::{Format, Record};
use crate::rules::othello::Game;

fn example() -> Record {
    let record = only_record("f5d6c3");
    let mut tree = record.tree();
    tree.note_mut(NodeId::ROOT).add_comment("A short game.");
    let d6 = node(&mut tree, "f5 d6");
    let note = tree.note_mut(d6);
    note.margins.push(Margin::whole(-4, false));
    note.suggest_mark(Mark::Mistake);
    note.add_comment("Better was {f6} [1].");
    let e6 = node(&mut tree, "f5 f6 e6");
    tree.note_mut(e6).margins.push(Margin::whole(-2, true));
    node(&mut tree, "f5 f6 c4");
    node(&mut tree, "f5 d6 c3 d3");
    record.with_tree(tree)
}

#[test]
fn the_written_text_follows_each_format() {
    let record = example();
    assert_eq!(
        record.write(Format::Pgn).unwrap(),
        "[Result \"*\"]\n\n\
        {A short game.} 1. f5 d6? {[%eval 4.00] Better was &#123;f6&#125; [1].}\n\
        (1... f6 2. e6 {[%eval -2.00] [%exact 1]} (2. c4)) 2. c3 (2. c3 d3) *\n\n"
    );
    assert_eq!(
        record.write(Format::Sgf).unwrap(),
        "(;GM[2]FF[4]CA[UTF-8]SZ[8]C[A short game.];B[f5]\n\
        (;W[d6]BM[1]V[4]C[Better was {f6} [1\\].]\n(;B[c3])\n(;B[c3];W[d3]))\n\
        (;W[f6]\n(;B[e6]V[-2]XE[1])\n(;B[c4])))\n"
    );
    assert_reads_back(&record);
    for format in [Format::Transcript, Format::Obf] {
        assert_eq!(record.write(format), only_record("f5d6c3").write(format));
    }
}

#[test]
fn trees_are_equal_by_what_they_hold() {
    let grown = |lines: &[&str]| {
        let mut tree = only_record("f5").tree();
        for line in lines {
            node(&mut tree, line);
        }
        tree
    };
    let mut tree = grown(&["f5 d6", "c4", "d3"]);
    assert_eq!(tree, grown(&["c4", "d3", "f5 d6"]));
    assert_ne!(tree, grown(&["d3", "c4", "f5 d6"]));
    let c4 = node(&mut tree, "c4");
    tree.remove(c4);
    assert_eq!(tree, grown(&["d3", "f5 d6"]));
    let d6 = node(&mut tree, "f5 d6");
    tree.end_at(d6);
    assert_ne!(tree, grown(&["d3", "f5 d6"]));
}

#[test]
fn a_game_without_moves_is_written_as_its_first_line() {
    let mut tree = Tree::from(&Game::default());
    node(&mut tree, "f5 d6");
    node(&mut tree, "c4");
    let record = Record::default().with_tree(tree);
    for format in FORMATS {
        let again = only_record(&record.write(format).unwrap());
        assert_eq!(again, only_record("[Result \"*\"] 1. f5 (1. c4) d6 *"));
    }
}

#[test]
fn a_resignation_stays_with_its_own_game() {
    let record = only_record("f5 d6 Black resigns");
    let mut tree = record.tree();
    let c3 = node(&mut tree, "f5 d6 c3");
    assert_eq!(record.clone().with_tree(tree.clone()).ending().unwrap(), "Black resigned");
    tree.end_at(c3);
    assert_eq!(record.with_tree(tree).ending(), None);
}

#[test]
fn other_programs_annotations_are_kept() {
    let pgn = |moves: &str| format!("[Black \"a\"]\n{moves}");
    let sgf = |moves: &str| format!("(;GM[2]{moves})");
    for (file, expected) in [
        (pgn("1. f5 $2 d6 $4 2. c3?! $24 d3 ?"), "1. f5? d6?? 2. c3?! $24 d3? *"),
        (
            pgn("1.f5{[%clk 0:01] a\n  b [%eval -1.6,20]}"),
            "1. f5 {[%eval -1.60,20] [%clk 0:01] a b} *",
        ),
        (
            pgn("f5 {[%eval #3][%eval 900]} ; nice\n%skip\nd6"),
            "1. f5 {[%eval #3] [%eval 900] nice} 1... d6 *",
        ),
        (pgn("f5 d6 ({Or} 1...f6 2. a1 b2 (c3))"), "1. f5 d6 (1... f6 {Or 2. a1 b2 c3}) *"),
        (pgn("f5 (3 discs, or so?) d6 (0:03)"), "1. f5 {3 discs, or so?} 1... d6 *"),
        (pgn("f5 d6 (f6 -- f4) (f4e3a1)"), "1. f5 d6 (1... f6 {-- f4}) (1... f4 2. e3 {a1}) *"),
        (pgn("f5 d6 (d6 {same} c4) c3"), "1. f5 d6 {same} 2. c3 (2. c4) *"),
        (pgn("(1. f5 d6) *"), "{1. f5 d6} *"),
        (pgn("Ｆ５？ ｛良い｝ （Ｃ４）"), "1. f5? {良い} (1. c4) *"),
        (pgn("f5 {a\x1b[2J &#27;}"), "1. f5 {a [2J &#38;#27;} *"),
        (sgf(";C[a b]BM[]V[+1.5]B[fe];C[c]"), "1. f5? {[%eval 1.50] a b c} *"),
        (sgf(";B[fe](;W[df])(;W[ff];W[ef]BM[2]C[x])"), "1. f5 d6 (1... f6 {e6 ?? x}) *"),
        (sgf(";B[fe](;W[df])(;W[aa];AB[bb])"), "1. f5 {a1 (AB bb)} 1... d6 *"),
        (sgf("(;C[x])(;B[fe])"), "{x f5} *"),
    ] {
        let record = only_record(&file);
        let written = record.write(Format::Pgn).unwrap();
        assert_eq!(written.trim_end().lines().last(), Some(expected), "{file}");
        assert_eq!(only_record(&written), record);
        if record.losses(Format::Sgf).is_empty() {
            assert_reads_back(&record);
        }
    }
}

#[test]
fn only_another_programs_comment_gives_the_cause_of_a_result() {
    let resigned = only_record("[Result \"1-0\"]\n1. f5 {White resigns} 1-0");
    assert_eq!(resigned.ending().unwrap(), "White resigned");
    assert_reads_back(&resigned);
    let awarded = only_record("(;GM[2]RE[B+];B[f5]C[White resigns])");
    assert_eq!(awarded.ending().unwrap(), "Awarded to Black");
    assert_reads_back(&awarded);
}

#[test]
fn a_long_comment_is_wrapped_and_a_deep_variation_is_read() {
    let record = only_record(&format!("(;GM[2];B[f5]C[{}])", "so it goes ".repeat(20_000)));
    assert!(record.write(Format::Pgn).unwrap().lines().all(|line| line.len() < 80));
    assert_reads_back(&record);
    let deep = format!("[Black \"a\"] f5 {}{}", "(c4 ".repeat(1000), ")".repeat(1000));
    assert_eq!(only_record(&deep), only_record("[Black \"a\"] f5 (c4)"));
}

#[test]
fn moves_past_the_limit_are_kept_as_text() {
    let record = only_record("f5d6");
    let mut tree = record.tree();
    let mut queue = std::collections::VecDeque::from([NodeId::ROOT]);
    while tree.moves_added() <= 100_000 {
        let from = queue.pop_front().unwrap();
        let legal = tree.position(from).legal_moves();
        queue.extend(legal.iter().map(|square| tree.play(from, square).unwrap()));
    }
    let again = only_record(&record.clone().with_tree(tree).write(Format::Sgf).unwrap());
    assert_eq!(again.game(), record.game());
    assert_eq!(again.tree().moves_added(), 100_000);
    assert!(again.write(Format::Sgf).unwrap().contains("]C["));
}

#[test]
fn marks_commands_and_tags_would_be_missed() {
    let record = only_record("[TimeControl \"40/300\"] f5 $14 {[%csl Ga1] [%clk 0:04:58]}");
    let losses = record.losses(Format::Sgf);
    assert_eq!(losses.iter().filter(|loss| loss.would_be_missed()).count(), 4);
}
