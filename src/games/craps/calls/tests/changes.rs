//! The dealer does all that was said, or says what stayed, or does nothing.

use itertools::join;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::craps::Order;

/// With 96 across at the $15 table, and a point of 4.
#[track_caller]
fn check_across(cases: &[(&str, &str)]) {
    for (steps, expected) in cases {
        check(CrapsTable::FifteenDollar, &[(&format!("2 2; 96 across; {steps}"), expected)]);
    }
}

/// Place bets from the 4 to the 10.
fn placed(stakes: [u32; 6]) -> String {
    let bets = [4, 5, 6, 8, 9, 10].into_iter().zip(stakes).filter(|&(_, stake)| stake > 0);
    join(bets.map(|(number, stake)| format!("place-{number} {stake}")), ", ")
}

#[test]
fn a_bet_is_brought_to_the_amount_and_the_others_stay() {
    check_across(&[
        ("8 to 30", &placed([15, 15, 18, 30, 15, 15])),
        ("8 to 30; 8 to 24", &placed([15, 15, 18, 24, 15, 15])),
        ("make it 110 inside", &placed([15, 25, 30, 30, 25, 15])),
        ("outside to 25 each", &placed([25, 25, 18, 18, 25, 25])),
        ("clear the 6", &placed([15, 15, 0, 18, 15, 15])),
        ("8 to 18", "like that already"),
        ("buy the 10 for 20; 10 to 25", "say \"place 10\" or \"buy 10\""),
    ]);
}

#[test]
fn it_is_the_one_bet_that_has_just_won_or_been_changed() {
    check_across(&[
        ("3 5; make it look like 30", &placed([15, 15, 18, 30, 15, 15])),
        ("3 5; take it down", &placed([15, 15, 18, 0, 15, 15])),
        ("6 to 24; make it 30", &placed([15, 15, 30, 18, 15, 15])),
        ("make it look like 30", "which bet is \"it\""),
        ("3 5; 1 1; press it", "which bet is \"it\""),
        ("3 5; 6 to 24; make it 30", "which bet is \"it\""),
        ("1 hard 8; 4 4; make it 30", "which bet is \"it\""),
    ]);
}

#[test]
fn a_press_only_raises() {
    check_across(&[
        ("press to 110 inside", &placed([15, 25, 30, 30, 25, 15])),
        ("press the inside by 22", &placed([15, 20, 24, 24, 20, 15])),
        ("3 5; press to 30", &placed([15, 15, 18, 30, 15, 15])),
        ("8 to 60; press to 110 inside", "a press never lowers a bet, and Place 8 has $60"),
        ("8 to 60; press the 8 to 30", "a press never lowers"),
        ("8 to 60; press to 25", "Place 8 is higher already, and stays."),
        ("6 down; press the 6 and 8", "there is no Place 6 bet"),
        ("15 field; press everything", "Field stays: that call is for place and buy bets."),
        ("press to 135 across", "Place 4 stays: that amount leaves out the point."),
    ]);
}

#[test]
fn a_press_past_the_maximum_is_refused() {
    let rules = HouseRules { maximum: Money::from_dollars(100), ..HouseRules::default() };
    assert_eq!(after(rules, "60 on the 6; press"), "the table maximum is $100");
}

#[test]
fn a_regress_only_lowers() {
    check_across(&[
        ("press; regress to 66 inside", &placed([0, 15, 18, 18, 15, 0])),
        ("press; regress the inside to 66", &placed([30, 15, 18, 18, 15, 30])),
        ("press; regress the 6 by 12", &placed([30, 30, 24, 36, 30, 30])),
        ("6 down; regress the 6 to 18", "there is no Place 6 bet"),
        ("6 down; regress to 66 inside", "there is no Place 6 bet"),
        ("regress the 6 to 30", "a regress never raises a bet, and Place 6 has $18"),
        ("regress to 110 inside", "a regress never raises"),
        ("press; 6 to 18; regress to 20", "Place 6 is lower already, and stays."),
        ("press; regress to 5", "the table minimum is $15"),
    ]);
}

#[test]
fn on_cancels_working_so_that_a_come_out_seven_takes_nothing() {
    check_across(&[
        ("working; on; 2 2; 3 4; 2 3", &placed([15, 15, 18, 18, 15, 15])),
        ("2 2; working; 6 and 8 on; 3 4; 2 3", &placed([0, 0, 18, 18, 0, 0])),
        ("2 2; on", "say \"working\""),
    ]);
}

#[test]
fn same_bet_restores_only_what_the_last_roll_took_down() {
    check_across(&[
        ("3 4; same bet; 2 3", &placed([15, 15, 18, 18, 15, 15])),
        ("3 4; 2 3; same bet", "the last roll took down no bet"),
        ("3 5; 8 down; same bet", "the last roll took down no bet"),
        ("down; 15 come; 3 3; same bet", "the last roll took down no bet"),
        ("down; 15 field; 3 3; same bet", "field 15"),
        ("300 field; 3 4; same bet", "you have only $104, and would need $396"),
    ]);
}

#[test]
fn the_dealer_says_what_a_call_left_as_it_was() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("5 pass; 2 2; inside; all down", "pass 5 | Pass line stays up until the dice decide."),
            ("5 pass; 2 2; 6 on the 6; all off", "pass 5, place-6 6 off | Pass line always works."),
            ("5 pass; 2 2; odds; 3 4; same bet", "pass 5 | Pass odds cannot be made again now."),
            (
                "400 pass; 2 2; odds",
                "pass 400, pass-odds 100 | You have too little money for full Pass odds.",
            ),
            (
                "5 dont; 2 2; odds; dont down",
                " | Don't pass odds came down too: odds cannot stand alone.",
            ),
            ("5 pass; 2 2; 10x odds", "the odds limit behind that bet is $15"),
            ("200 pass; 2 2; double odds", "would need $400"),
            ("6 on the 6; 6 and 8 down", "there is no Place 8 bet"),
            ("6 on the 6; 6 and 8 off", "there is no Place 8 bet"),
            ("2 2; 6 on the 6; 5 field; place bets down", "field 5"),
        ],
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_press_never_lowers_a_bet_and_a_regress_never_raises_one(
        stakes in proptest::array::uniform6(0..5_u32),
        verb in select(&["press", "regress"][..]),
        subject in select(&["", "it", "the 6", "the 5 and 9", "the inside", "everything"][..]),
        how_far in "|(to|by) (5|6|10|12|22|30|44|66)( each| inside)?",
    ) {
        let mut table = Table::new(HouseRules::default(), Money::from_dollars(500));
        for (point, units) in Point::STANDARD.into_iter().zip(stakes).filter(|&(_, units)| units > 0) {
            table.bet(Bet::Place(point), Money::from_dollars(6).scaled(units, 1)).unwrap();
        }
        let situation = Situation { table: &table, last_orders: &[] };
        let call = format!("{verb} {subject} {how_far}").parse::<Call>();
        let reply = call.ok().and_then(|call| situation.reply(&call).ok());
        for order in reply.unwrap_or_default().orders {
            prop_assert_eq!(matches!(order, Order::Bet(..)), verb == "press");
            prop_assert!(table.stake(order.bet()) > Money::ZERO);
        }
    }
}
