use std::fs;

use proptest::prelude::*;

use super::kept::{FilePlace, KeptStudy, Origin};
use super::*;
use crate::ai::Cancel;
use crate::ai::othello::tests::{self as ai_tests, engine};
use crate::games::othello::coaching::review::{Critique, Scrutiny};
use crate::games::othello::game_list::GameList;
use crate::records::othello::{Format, Tag};
use crate::store::data::DataDir;

fn record(pgn: &str) -> Record {
    GameList::read(pgn.as_bytes()).records.remove(0)
}

fn study_of(pgn: &str) -> Study {
    Study::new(record(pgn), record(pgn).is_played())
}

fn play(study: &mut Study, moves: &str) {
    moves.split(' ').for_each(|square| study.play(&[square.parse().unwrap()]).unwrap());
}

fn movetext(record: &Record) -> String {
    let pgn = record.write(Format::Pgn).unwrap();
    let words = pgn.split_once("\n\n").unwrap().1.split_whitespace();
    let moves = words.filter(|word| !word.ends_with('.') || word.starts_with('('));
    let text = itertools::join(moves.map(|word| if word.ends_with('.') { "(" } else { word }), " ");
    text.replace("( ", "(")
}

#[test]
fn on_an_empty_board_the_first_line_is_the_main_line_and_one_step_returns_to_the_fork() {
    let mut study = Study::new(Record::default(), false);
    play(&mut study, "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7");
    study.show(6);
    play(&mut study, "c5 b3 c2");
    assert_eq!(study.fork(), Some(6));
    study.return_to_main_line();
    assert_eq!((study.fork(), study.shown(), study.line().len()), (None, 6, 10));
}

#[test]
fn a_game_that_was_played_neither_grows_nor_loses_a_move_until_a_line_is_promoted() {
    let mut study = study_of("[Black \"Ann\"] f5 d6");
    play(&mut study, "f5 d6 c3");
    assert_eq!((study.fork(), study.record().game().transcript().as_str()), (Some(2), "f5d6"));
    study.cut(study.line()[1]);
    assert!(study.promote(study.here()) && !study.promote(study.here()));
    assert_eq!(study.record().game().transcript(), "f5d6c3");
}

#[test]
fn a_line_is_promoted_a_fork_at_a_time_and_takes_over_from_a_deleted_one() {
    let mut study = study_of("[Event \"e\"] f5 d6 (f6 e6 (c4)) c3 *");
    play(&mut study, "f5 f6 c4");
    let c4 = study.here();
    study.promote(c4);
    assert_eq!(movetext(&study.record()), "f5 d6 (f6 c4 (e6)) c3 *");
    study.promote(c4);
    assert_eq!(movetext(&study.record()), "f5 f6 (d6 c3) c4 (e6) *");
    study.cut(study.line()[1]);
    assert_eq!(movetext(&study.record()), "f5 d6 c3 *");
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn every_edit_is_stored_undone_and_redone(edits in prop::collection::vec((0..9_u8, 0..99_usize), 0..40), is_game: bool) {
        let mut study = Study::new(record("[Event \"e\"] f5 d6 {Usual.} (f6 e6) c3 *"), is_game);
        let mut versions = vec![study.record()];
        for (kind, number) in edits {
            let legal: Vec<Square> = study.position().legal_moves().iter().collect();
            match (kind, study.next_or_last()) {
                (0, Some(node)) => study.cut(node),
                (1, Some(node)) => _ = study.promote(node),
                (2, Some(node)) => study.cycle_sign(node),
                (3, Some(node)) => study.set_comment(node, &format!("{number} }} (")),
                (4, _) => study.set_tag(Tag::White, &number.to_string()),
                (5, _) => study.show(number % 4),
                _ if legal.is_empty() => {}
                _ => study.play(&[legal[number % legal.len()]]).unwrap(),
            }
            if study.take_change() {
                versions.push(study.record());
            }
        }
        // Another arcade's change, which makes each step a true merge.
        let dated = |mut record: Record| {
            record.set_tag(Tag::Date, "2020");
            record
        };
        for pair in versions.windows(2) {
            let stored = record(&dated(pair[0].clone()).write_stored());
            prop_assert_eq!(stored.revised(&pair[0], &pair[1]), dated(pair[1].clone()));
        }
        for version in versions.iter().rev().skip(1) {
            prop_assert!(study.undo() && study.record() == *version);
        }
        for version in &versions[1..] {
            prop_assert!(study.redo() && study.record() == *version);
        }
    }
}

#[test]
fn only_a_studys_own_file_can_take_anything_from_it() {
    let origin = |path: Option<&str>, moves: &str| Origin {
        file: path.map(|path| FilePlace { path: path.into(), index: 0 }),
        record: record(&format!("[Event \"e\"] {moves} *")),
    };
    for (path, expected) in
        [(Some("a.pgn"), "f5 {Mine.} d6 (f4) *"), (None, "f5 {Mine.} d6 (f6) (f4) *")]
    {
        let mut study = KeptStudy::of(origin(path, "f5 d6 (f6)"));
        study.record = origin(None, "f5 {Mine.} d6 (f6)").record;
        let studies = [(crate::store::data::GameId::of_text(""), study.clone())];
        assert_eq!(KeptStudy::find(&origin(path, "f5 d6 (f4)"), &studies), Some(0));
        assert_eq!(
            KeptStudy::find(&origin(Some("b.pgn"), "f5 d6"), &studies).is_some(),
            path.is_none()
        );
        study.reopen(origin(path, "f5 d6 (f4)"));
        let tree = study.record.tree();
        let forks = tree.children(tree.children(NodeId::ROOT)[0]).len();
        assert_eq!(forks, expected.matches('(').count() + 1);
        assert!(movetext(&study.record).starts_with("f5 {Mine.} d6"));
    }
}

#[test]
fn a_file_of_version_1_opens_with_its_lines() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("studies")).unwrap();
    for (record, added, cut, expected) in [
        ("[Result \"*\"]\n\n*", "['f5 d6 c3', 'f5 f6']", "[]", "f5 d6 (f6) c3 *"),
        ("[Black \"A\"]\n\nf5 d6 (f6) *", "['f5 f4 e3']", "['f5 f6']", "f5 d6 (f4 e3) *"),
    ] {
        let file = format!(
            "version = 1\nchanged = '2026-12-25T12:00:00Z'\nadded = {added}\ncut = {cut}\nrecord = {record:?}"
        );
        fs::write(folder.path().join("studies/0000000000000001.toml"), file).unwrap();
        let shelf = files::load_all(&DataDir(folder.path().into()));
        assert_eq!(movetext(&shelf.studies[0].1.record), expected);
    }
}

#[test]
fn the_verdict_on_a_move_of_a_game_gives_way_to_a_proof_and_to_nothing_else() {
    let mut engine = engine(1);
    let game = ai_tests::play(&mut engine, [2, 2], 1);
    let mut study = Study::new(record(&game.transcript()), true);
    let (parent, node) = (study.line()[45], study.line()[46]);
    let mut judged = |depth, exact_from| {
        let scrutiny = Scrutiny { depth, exact_from };
        Critique::of_move(&mut engine, game.moves()[46], scrutiny, &Cancel::default()).unwrap()
    };
    let (review, deeper, proof) = (judged(2, 0), judged(6, 0), judged(2, 14));
    study.learn(node, review.clone(), true);
    study.learn_moves_from(parent, &[deeper]);
    assert_eq!(study.critique(node), Some(&review));
    study.learn_moves_from(parent, std::slice::from_ref(&proof));
    assert_eq!(study.critique(node), Some(&proof));
}
