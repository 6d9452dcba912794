use super::only_record;
use crate::records::othello::{Format, Record};

/// The merged record, which must stay as it is when either is merged with it again.
fn merged(first: &str, second: &str) -> Option<Record> {
    let (first, second) = (only_record(first), only_record(second));
    let merged = first.merged(&second)?;
    let stored = only_record(&merged.write_stored());
    for again in [&first, &second, &merged] {
        assert_eq!(stored.merged(again).as_ref(), Some(&stored));
    }
    Some(merged)
}

fn assert_merges(first: &str, second: &str, kept: &[&str]) {
    for (first, second) in [(first, second), (second, first)] {
        let stored = merged(first, second).unwrap().write_stored();
        for kept in kept {
            assert_eq!(stored.matches(kept).count(), 1, "{kept} in {stored}");
        }
    }
}

#[test]
fn records_that_agree_lose_nothing_in_either_order() {
    let notes = "[Black \"Ann\"]\n[Date \"2024.??.??\"]\n[Round \"3\"]\n\
        1. f5! {[%eval 1.46] Shared.\n\nMine.} d6 (1... f6 2. e6) 2. c3 *";
    let others = "(;GM[2]PW[Bob]DT[2024-03-05]RO[3]RE[B+R]XD[1]AP[x];B[f5]V[2]XE[1]TR[a1]\
        C[Theirs.\n\nShared.](;W[d6];B[c3])(;W[f4]))";
    let kept = [
        "[Black \"Ann\"]",
        "[White \"Bob\"]",
        "[Date \"2024-03-05\"]",
        "\"3\"]",
        "[Result \"1-0\"]\n[Termination \"resignation\"]\n[Dealt \"1\"]",
        "[SGF_AP \"x\"]",
        "f5!",
        "[%eval 2.00] [%exact 1] [%othereval 1.46] [%SGF_TR a1]",
        "different",
        "Shared.",
        "Mine.",
        "Theirs.",
        "f6 2. e6)",
        "f4)",
    ];
    assert_merges(notes, others, &kept);
    assert_merges("(;GM[2]RE[B+12];B[f5])", "[Result \"1-0\"] f5", &["[Result \"38-26\"]"]);
    let dates = ["[Date \"2024.03.05\"] f5", "[Date \"2024-03-05\"] f5"];
    assert_merges(dates[0], dates[1], &["[Date \"2024.03.05\"]"]);
}

#[test]
fn records_that_disagree_on_a_fact_are_two_games() {
    for (first, second) in [
        ("[Black \"Ann\"] f5", "[Black \"Bob\"] f5"),
        ("[Event \"A\"] f5", "[Event \"B\"] f5"),
        ("[Date \"2024.03.05\"] f5", "[Date \"2024.10.19\"] f5"),
        ("[Date \"2024.03.05\"] f5", "[Date \"2023.??.??\"] f5"),
        ("[Date \"2024.03.05 10:00\"] f5", "[Date \"2024.03.05 11:00\"] f5"),
        ("[Round \"1\"] f5", "(;GM[2]RO[2];B[f5])"),
        ("[Result \"1-0\"] f5", "[Result \"0-1\"] f5"),
        ("[Result \"40-24\"] f5", "[Result \"41-23\"] f5"),
        ("(;GM[2]RE[B+R];B[f5])", "(;GM[2]RE[B+T];B[f5])"),
        ("[Dealt \"1\"] f5 d6", "[Dealt \"2\"] f5 d6"),
        ("f5 d6", "f5 f6"),
    ] {
        assert_eq!((merged(first, second), merged(second, first)), (None, None), "{first}");
    }
}

#[test]
fn an_adjourned_game_takes_the_result_that_came_later() {
    let record = merged("(;GM[Othello]RE[+12.00:l]B[f5];)", "(;GM[2]RE[W+R];B[f5])").unwrap();
    assert!(record.write(Format::Ggf).unwrap().contains("RE[-64.000:r]"));
}
