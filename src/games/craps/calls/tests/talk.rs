//! What a regular says at a real table.

use super::*;

#[test]
fn a_split_bet_shares_its_amount() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("5 horn high yo", "eleven 1, horn 4"),
            ("ten horn high twelve", "twelve 2, horn 8"),
            ("2 hi-lo", "two 1, twelve 1"),
            ("hi lo yo", "two 1, eleven 1, twelve 1"),
            ("three way craps for 3", "two 1, three 1, twelve 1"),
            ("hop the sevens for 3", "hop-1-6 1, hop-2-5 1, hop-3-4 1"),
            ("hop the sixes 6", "hop-1-5 2, hop-2-4 2, hop-3-3 2"),
            ("hop the hard 8 for 2", "hop-4-4 2"),
            ("hardways 4", "hard-4 1, hard-6 1, hard-8 1, hard-10 1"),
            ("2 each on the hardways", "hard-4 2, hard-6 2, hard-8 2, hard-10 2"),
            ("5 hardways", "say $4 or $8, or \"each\""),
            ("3 hi-lo", "say $2 or $4"),
            ("6 and 8 for 25", "say $24 or $36"),
            ("6 horn high yo", "say $5 or $10"),
        ],
    );
}

#[test]
fn for_is_a_total_and_each_is_not() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("5 all tall small", "all 5, tall 5, small 5"),
            ("all tall small for 15", "all 5, tall 5, small 5"),
            ("2 2; 6 and 8 for 12", "place-6 6, place-8 6"),
            ("2 2; 6 and 8 for 12 each", "place-6 12, place-8 12"),
            ("2 2; 5 and 6 for 22", "place-5 10, place-6 12"),
            ("5 and 6 for 20", "say $11 or $22"),
            ("2 2; buy the 4 and 10 for 40", "buy-4 20, buy-10 20"),
        ],
    );
}

#[test]
fn only_a_whole_dollar_table_needs_a_horn_to_divide() {
    check(CrapsTable::House, &[("5 horn", "horn 5")]);
    check(
        CrapsTable::TenDollar,
        &[
            ("5 horn", "takes a multiple of $4"),
            ("3 c and e", "takes a multiple of $2"),
            ("4 world", "takes a multiple of $5"),
            ("horn; c and e; world", "horn 4, c-and-e 2, world 5"),
        ],
    );
}

#[test]
fn bets_move_and_go_up_by_units() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("2 2; 10 on the 5; move the 5 to the 9", "place-9 10"),
            ("2 2; 10 on the 5; off; move it to the 6", "place-6 12 off"),
            ("2 2; 12 on the 6 and 8; move the 6 and 8 to the 8 and 9", "place-8 12, place-9 10"),
            ("2 2; 20 buy 4; move the 4 to the 10", "buy-10 20"),
            ("2 2; 5 field; move the field to the 9", "cannot move to the 9"),
            ("2 2; move the 5 to the 9", "no Place 5 bet"),
            ("2 2; 44 inside; 3 3; up a unit", "place-5 10, place-6 18, place-8 12, place-9 10"),
            ("2 2; 12 on the 6; press the 6 six units", "place-6 48"),
            ("2 2; 24 on the 6; 6 down two units", "place-6 12"),
            ("1 hard 8; hard 8 up a unit", "hard-8 2"),
        ],
    );
}

#[test]
fn odds_go_behind_the_bet_that_is_meant() {
    check(
        CrapsTable::TenDollar,
        &[
            ("10 line; 3 3; 50 behind", "pass 10, pass-odds 50"),
            ("10 dont; 2 2; odds 30", "dont-pass 10, dont-pass-odds 30"),
            ("2 2; 10 come; 3 3; odds 30", "come-6 10, come-odds-6 30"),
            ("10 line; 2 2; 10 come; 3 3; 25 odds on the 6", "pass 10, come-6 10, come-odds-6 25"),
            ("10 line; 2 2; 25 odds on the 6", "has that point"),
            ("40 behind the 4", "lay-4 40"),
        ],
    );
}

#[test]
fn off_for_one_roll_ends_by_itself() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("2 2; 6 on the 6; off for one roll", "place-6 6 off"),
            ("2 2; 6 on the 6; off for one roll; 1 1", "place-6 6"),
            ("2 2; 6 on the 6; off for one roll; 3 4", "place-6 6 off"),
            ("2 2; 6 on the 6; off for one roll; off; 1 1", "place-6 6 off"),
            ("6 on the 6; working; off for one roll; 3 4", "place-6 6"),
            ("2 2; 6 on the 6; 6 on the 8; off for one roll; take down the 8; 1 1", "place-6 6"),
        ],
    );
}

#[test]
fn a_sentence_is_carried_out_whole_or_not_at_all() {
    check(
        CrapsTable::FiveDollar,
        &[
            ("1 yo and 5 field", "field 5, eleven 1"),
            ("2 2; 12 on the 6 and 8 and 5 on the field", "field 5, place-6 12, place-8 12"),
            ("2 2; 12 on the 6 and 5 on the field", "field 5, place-6 12"),
            ("5 line, a dollar yo, then 2 hi-lo", "pass 5, two 1, eleven 1, twelve 1"),
            ("2 2; 12 on the 6 and 8; 6 down and press the 8", "place-8 24"),
            ("2 2; 12 on the 6 and press it", "place-6 24"),
            ("300 field and 300 line", "you have only $500, and would need $600"),
            ("6 on the 6; 5 field; take down the 6 and the field", "how much on \"the field\""),
            ("5 line; 2 2; 6 on the 6; take down the 6 and odds", "how much on \"odds\""),
        ],
    );
}
