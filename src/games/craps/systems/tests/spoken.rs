//! Files in the table's words, and files that are made from a table.

use super::*;
use crate::games::craps::play::CrapsTable;
use crate::games::craps::systems::source_for;

#[test]
fn a_call_makes_its_bets_with_their_odds() {
    let mut seat =
        Seat::new(&written("[[bet]]; call = 'ten on the line, 25 behind, and 66 inside'"));
    assert_eq!(
        seat.after(&[4]).bets(),
        "pass 10, pass-odds 25, place-5 15, place-6 18, place-8 18, place-9 15"
    );
}

#[test]
fn presses_are_the_dealers() {
    for (press, stakes) in [
        ("press", [24, 48]),
        ("half press", [18, 30]),
        ("power press", [30, 66]),
        ("up a unit", [18, 24]),
        ("press to 30", [30, 30]),
    ] {
        let mut seat =
            Seat::new(&written(&format!("[[bet]]; call = '12 on the 6'; after_win = '{press}'")));
        seat.after(&[4]);
        for stake in stakes {
            assert_eq!(seat.after(&[6]).bets(), format!("place-6 {stake}"), "{press}");
        }
        assert_eq!(seat.after(&[7]).bets(), "place-6 12", "{press}");
    }
}

#[test]
fn a_bet_is_replaced_only_so_often_for_one_shooter() {
    let mut seat = Seat::new(&written("[[bet]]; name = 'hard-6'; amount = 1; replace = 1"));
    assert_eq!(seat.after(&[4, 6]).bets(), "hard-6 1");
    assert_eq!(seat.after(&[6]).bets(), "");
    assert_eq!(seat.after(&[7]).bets(), "hard-6 1");

    let mut seat = Seat::new(&written("[[bet]]; name = 'come'; amount = 5; most = 2; replace = 1"));
    assert_eq!(seat.after(&[4, 5, 6, 5]).bets(), "come 5, come-6 5");
    assert_eq!(seat.after(&[8, 6]).bets(), "come-8 5");
}

#[test]
fn a_file_made_from_a_table_makes_the_same_bets() {
    let rules = CrapsTable::TenDollar.rules(&HouseRules::default());
    let source = "[[bet]]; call = '10 pass and 25 odds'; \
                  [[bet]]; name = 'come'; amount = 15; odds = 2; most = 2; \
                  [[bet]]; call = '18 on the 8 and 4 horn'; when = 'point'";
    let mut original = Seat::at(&written(source), rules, 1000);
    original.after(&[4, 5, 6]);
    let copy = Strategy::parse("copy", &source_for(&original.table).unwrap()).unwrap();
    let mut seat = Seat::at(&copy, rules, 1000);
    assert_eq!(seat.bets(), "pass 10");
    assert_eq!(seat.after(&[4, 5, 6]).bets(), original.bets());
    assert_eq!(source_for(&Table::new(rules, Money::ZERO)), None);
}

#[test]
fn a_strategy_from_a_table_describes_its_odds() {
    let rules = CrapsTable::FiveDollar.rules(&HouseRules::default());
    for (odds, told) in [(30, "the most odds allowed"), (20, "2x odds"), (15, "$15 in odds")] {
        let source = format!("[[bet]]; call = '10 on the line and {odds} behind'");
        let mut seat = Seat::at(&written(&source), rules, 1000);
        seat.after(&[4]);
        let copy = Strategy::parse("copy", &source_for(&seat.table).unwrap()).unwrap();
        assert_eq!(copy.description, format!("Pass line $10 with {told}."));
    }
}
