//! The dealer suggests only what the table takes.

use super::*;

fn complaint(table: CrapsTable, dollars: i64, phrase: &str) -> String {
    let table = Table::new(table.rules(&HouseRules::default()), Money::from_dollars(dollars));
    let situation = Situation { table: &table, last_orders: &[] };
    let why = phrase.parse().map_err(CallError::from).and_then(|call| situation.reply(&call));
    situation.complaint(&why.unwrap_err())
}

#[test]
fn a_complaint_suggests_this_tables_amounts() {
    for (phrase, suggestion) in [
        ("xyzzy", "Try \"66 inside\" or \"18 on the 6 and 8\""),
        ("dollars on the six", "Try \"15 on the field\""),
        ("$5 on", "Try \"18 on the 6\""),
        ("20 come odds", "Try \"buy the 4 for 20\""),
        ("18 on the 6 each", "Try \"18 each on the 6 and 8\""),
    ] {
        let complaint = complaint(CrapsTable::FifteenDollar, 500, phrase);
        assert!(complaint.ends_with(suggestion), "{complaint}");
    }
}

#[test]
fn nothing_is_suggested_that_the_player_cannot_pay_for() {
    let with = |dollars| complaint(CrapsTable::FifteenDollar, dollars, "xyzzy");
    assert!(with(40).ends_with(". Try \"18 on the 6 and 8\""));
    assert_eq!(with(20), "the dealer does not know \"xyzzy\"");
}

#[test]
fn the_listed_calls_are_taken_at_any_minimum() {
    for minimum in [1, 3, 5, 10, 15, 25, 40] {
        let rules = HouseRules { minimum: Money::from_dollars(minimum), ..HouseRules::default() };
        let examples = Examples(&rules);
        let groups = Group::ALL.iter().map(|&group| examples.group(group));
        for call in groups.chain([examples.six_and_eight()]) {
            let bets = after(rules, &call);
            assert!(bets.starts_with("place-"), "{call} at ${minimum}: {bets}");
        }
        // Without $1 centre bets, the four split bets are too small.
        assert_eq!(examples.others().len(), if minimum == 1 { 19 } else { 15 }, "at ${minimum}");
    }
}

#[test]
fn the_dealers_other_advice_can_be_followed_too() {
    check(
        CrapsTable::FiveDollar,
        &[("5 line; 2 2; down", "cannot come down until they win or lose")],
    );
    let low = HouseRules { maximum: Money::from_dollars(20), ..HouseRules::default() };
    assert!(after(low, "75 inside").ends_with("the nearest amounts are $44 and $66"));
    assert!(!Examples(&low).others().contains(&"8 to 30".to_owned()));
}
