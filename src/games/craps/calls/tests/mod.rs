mod changes;
mod examples;
mod phrases;
mod talk;

use itertools::join;

use super::*;
use crate::games::craps::play::{Command, CrapsGame, CrapsPlay, CrapsTable};
use crate::rules::craps::{HouseRules, Point, Table, words};
use crate::rules::dice::Roll;
use crate::session::{Play, SeatId};

/// The bets after some calls and rolls, such as `3 3; 44 inside`, with any remarks on the last call
/// after a bar. Or else the dealer's complaint.
fn after(rules: HouseRules, steps: &str) -> String {
    let mut play = CrapsPlay::new(CrapsGame::Casino, rules, "A".into(), Money::from_dollars(500));
    let seat = SeatId::FIRST;
    let mut remarks = Vec::new();
    for step in steps.split("; ") {
        if let [one @ b'1'..=b'6', b' ', other @ b'1'..=b'6'] = *step.as_bytes() {
            play.roll(Roll::new(one - b'0', other - b'0'));
            continue;
        }
        let situation = Situation { table: &play.table(seat), last_orders: play.last_orders(seat) };
        match step.parse().map_err(CallError::from).and_then(|calls| situation.answer(&calls)) {
            Ok(reply) => {
                remarks = reply.remarks;
                play.apply(seat, Command::Orders(reply.orders)).unwrap();
            }
            Err(why) => return why.to_string(),
        }
    }
    let table = play.table(seat);
    let mut bets: Vec<_> = table.bets().collect();
    bets.sort_by_key(|&(bet, _)| (bet.on_number().map(|(_, number)| number), bet));
    let off = |bet| if table.is_off(bet) { " off" } else { "" };
    let bets = bets.iter().map(|&(bet, stake)| format!("{bet} {}{}", stake.plain(), off(bet)));
    join([join(bets, ", ")].into_iter().chain(remarks.iter().map(ToString::to_string)), " | ")
}

/// What begins with a bet and its stake is the whole result, and anything else is a part of it.
#[track_caller]
fn check(table: CrapsTable, cases: &[(&str, &str)]) {
    for (steps, expected) in cases {
        let found = after(table.rules(&HouseRules::default()), steps);
        let (name, rest) = expected.split_once(' ').unwrap();
        let is_whole = name.parse::<Bet>().is_ok() && rest.starts_with(char::is_numeric);
        assert!(found == *expected || !is_whole && found.contains(expected), "{steps}: {found}");
    }
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(15),
        failure_persistence: None,
        ..Default::default()
    }
}

#[test]
fn groups_are_shared_out_in_proper_units_with_or_without_the_point() {
    let across = "place-4 10, place-5 10, place-6 12, place-8 12, place-9 10, place-10 10";
    check(
        CrapsTable::FiveDollar,
        &[
            ("2 2; 64 across", across),
            ("2 2; $64 Across, please.", across),
            ("2 2; across; across", across),
            ("2 2; across 64", across),
            ("2 2; 44 inside", "place-5 10, place-6 12, place-8 12, place-9 10"),
            ("2 2; outside", "place-4 5, place-5 5, place-9 5, place-10 5"),
            ("3 3; 32 inside", "place-5 10, place-8 12, place-9 10"),
            ("3 3; 60 across", "the nearest amounts are $32 and"),
            ("3 3; 640 across", "and would need $640"),
        ],
    );
    check(
        CrapsTable::FifteenDollar,
        &[
            ("2 2; inside", "place-5 15, place-6 18, place-8 18, place-9 15"),
            ("2 2; 44 inside", "the table minimum is"),
        ],
    );
}

#[test]
fn bets_are_named_as_players_name_them() {
    let six_and_eight = "place-6 12, place-8 12";
    check(
        CrapsTable::FiveDollar,
        &[
            ("2 2; 12 on the 6 and 8", six_and_eight),
            ("2 2; $12 six & eight", six_and_eight),
            ("2 2; place the 6,8 for 12 each", six_and_eight),
            ("2 2; buy the 10 for 20", "buy-10 20"),
            ("2 2; lay 40 on the 10", "lay-10 40"),
            ("10 on the don't; 2 2; 20 odds", "dont-pass 10, dont-pass-odds 20"),
            ("a dollar hard 8; $2 yo; field 5", "field 5, hard-8 1, eleven 2"),
            ("4 horn; 2 c&e; 1 on the 12", "twelve 1, horn 4, c-and-e 2"),
            ("2 2; 6 and 8 for 24", six_and_eight),
            ("2 2; 6 and 8; 6 8", six_and_eight),
            ("2 2; 12 6 & 8", six_and_eight),
            ("hard 6 and 8", "hard-6 1, hard-8 1"),
            ("2 2; come 6", "come 6"),
            ("quarter on the line; 2 2; 40 no 4", "pass 25, lay-4 40"),
            ("hard 4 off", "no Hard 4 bet"),
            ("64 acros", "did you mean \"across\""),
            ("12 on the 13", "13 is not a number"),
            ("5.50 on the line", "only whole dollars"),
        ],
    );
    check(
        CrapsTable::Crapless,
        &[
            ("2 2; 8 on the 3 and 12", "place-3 8, place-12 8"),
            ("10 dont pass", "not a bet at a crapless table"),
        ],
    );
}

#[test]
fn a_press_follows_the_win_and_same_bet_keeps_a_regression() {
    let hit = |then: &str| format!("2 2; 12 on the 6 and 8; 2 4; {then}");
    check(
        CrapsTable::FiveDollar,
        &[
            (&hit("press"), "place-6 24, place-8 12"),
            (&hit("power press"), "place-6 30, place-8 12"),
            (&hit("half press"), "place-6 18, place-8 12"),
            (&hit("press it one unit"), "place-6 18, place-8 12"),
            (&hit("press the 8 by 18"), "place-6 12, place-8 30"),
            (&hit("press the 8"), "place-6 12, place-8 24"),
            (&hit("press my 8 to 30"), "place-6 12, place-8 30"),
            (&hit("1 1; press"), "place-6 24, place-8 24"),
            (&hit("same bet"), "place-6 12, place-8 12"),
            (&hit("regress; same bet"), "place-6 6, place-8 6"),
            ("2 2; 64 across; regress to 22 inside", "place-5 5, place-6 6, place-8 6, place-9 5"),
            ("2 2; 64 across; outside down; regress to 5", "place-6 6, place-8 6"),
            ("5 pass; 3 4; press", "pass 10"),
        ],
    );
}

#[test]
fn off_and_then_on_returns_to_the_house_rule() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("2 2; 6 on the 6; off", "place-6 6 off"),
            ("2 2; 6 on the 6; off; on", "place-6 6"),
            ("2 2; 6 on the 6; off; on; 2 2", "place-6 6 off"),
            ("2 2; 6 on the 6; working; 2 2", "place-6 6"),
            ("6 on the 6; working; on", "place-6 6 off"),
            ("5 line; 2 2; odds; inside; 1 hard 4; down", "pass 5, pass-odds 15"),
        ],
    );
}

#[test]
fn odds_say_why_there_are_none_to_take() {
    check(
        CrapsTable::House,
        &[
            (
                "10 pass; 2 3; 5 come; 3 3; max odds",
                "pass 10, pass-odds 40, come-6 5, come-odds-6 25",
            ),
            ("10 pass; 2 3; odds; take my odds down", "pass 10"),
            ("2 3; 5 come; 3 3; odds; come odds off", "come-6 5, come-odds-6 25 off"),
            ("10 pass; 2 3; double odds", "pass 10, pass-odds 20"),
            ("10 pass; 2 3; max odds; max odds", "you have full odds already"),
            ("10 pass; max odds", "until the line bet has its point"),
            ("500 pass; 2 3; max odds", "no money left"),
            ("2 3; max odds", "you have none"),
        ],
    );
}

proptest::proptest! {
    #![proptest_config(seeded(256))]

    /// `after` unwraps each order, so this also fails if the table refuses one.
    #[test]
    fn any_phrase_gives_orders_that_the_table_takes_or_a_complaint(
        phrase in "((press|power|regress|to|off|on|down|odds|across|inside|hard|buy|all|and|for|each|move|unit|up|hop|horn high|six|hundred|hardways|behind|\\$?[0-9,.]{1,9}|2x|\\PC{1,3}) ){0,5}"
    ) {
        let steps = format!("5 line; 2 2; 44 inside; 3 3; {}", phrase.replace(';', ""));
        let rules = CrapsTable::FiveDollar.rules(&HouseRules::default());
        proptest::prop_assert!(!after(rules, &steps).is_empty());
    }
}
