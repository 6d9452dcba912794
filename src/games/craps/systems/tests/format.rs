use super::*;

const FIELD: &str = "[[bet]]; name = 'field'; amount = 10";

#[test]
fn each_kind_of_condition_is_told_from_its_opposite() {
    for (condition, holds_after, fails_after) in [
        ("Come Out", &[7][..], &[4][..]),
        ("not come-out", &[4], &[7]),
        ("point is 6 or 8", &[8], &[9]),
        ("point is not 4, 10 and point", &[5], &[10]),
        ("roll is 2 or roll is 11, 12", &[12], &[3]),
        ("seven-out", &[4, 7], &[7]),
        ("point-made", &[4, 4], &[4]),
        ("pass won", &[11], &[12]),
        ("place 6 lost", &[4, 7], &[4, 6]),
        ("hits >= 2", &[4, 6, 6], &[4, 6, 7, 4, 6]),
        ("rolls = 0", &[4, 7], &[4, 4]),
        ("points>0", &[4, 4], &[4, 4, 5, 7]),
        ("shooter != 1", &[4, 7], &[7]),
        ("profit <= -$10", &[2], &[4]),
        ("shooter-profit < 0", &[2], &[4, 7]),
        ("bankroll > 1,000", &[7, 7], &[7]),
        ("line-bets = 0", &[4, 7], &[4]),
        ("rolls-since-7 >= 3", &[7, 4, 4, 5], &[4, 4, 7, 5]),
        ("win-streak >= 2", &[7, 4, 4], &[7, 2, 7]),
        ("loss-streak = 2", &[4, 7, 12], &[4, 7, 11]),
        ("roll is 5, 6 or 8 3 times in a row", &[5, 8, 6], &[5, 4, 6, 8]),
        ("roll is not 7 2 in a row", &[7, 2, 3], &[2, 7, 3]),
        ("pass lost 2 times in a row", &[2, 3, 4], &[2, 7, 3]),
        ("point-made 2 times in a row", &[4, 4, 7, 5, 5], &[4, 4, 5, 7, 5, 5]),
        ("point and (roll is 5 or hits > 0)", &[4, 6], &[4, 8]),
        ("not (come-out or point is 4)", &[5], &[4]),
        ("rolls - hits > 1", &[4, 5], &[4, 6]),
        ("0 > shooter-profit - profit + 1", &[7, 7, 7, 4, 7], &[7]),
    ] {
        // The bet under test is decided by every roll, and too small to move the money.
        let source = format!(
            "[[bet]]; name = 'hop-4-5'; amount = 0.01; when = '{condition}'; \
             [[bet]]; name = 'pass'; amount = 10; [[bet]]; name = 'place-6'; amount = 12"
        );
        let is_bet_after = |totals| {
            let mut seat = Seat::at(&written(&source), HouseRules::classic(), 1000);
            seat.after(totals).bets().contains("hop")
        };
        assert!(is_bet_after(holds_after) && !is_bet_after(fails_after), "{condition}");
    }
}

#[test]
fn when_leaves_a_bet_up_and_while_takes_it_down() {
    let place = |key| written(&format!("[[bet]]; name = 'place-6'; amount = 6; {key} = 'point'"));
    assert_eq!(Seat::new(&place("when")).after(&[4, 4]).bets(), "place-6 6");
    let mut seat = Seat::new(&place("while"));
    let why = seat.after(&[4, 4]).why("take place-6");
    assert_eq!(why, "This is a come-out roll, so the system takes this bet down.");
}

#[test]
fn a_bet_is_called_on_and_off_by_its_condition() {
    let source = "[[bet]]; name = 'place'; numbers = 6; amount = 6; working = 'hits < 2'";
    let mut seat = Seat::new(&written(source));
    assert!(seat.why("on place-6").contains("hits with this shooter is under 2"));
    assert!(seat.after(&[6, 6]).why("off place-6").contains("is at least 2"));
    assert_eq!(seat.after(&[4, 6, 7]).table.worth(), Money::from_dollars(1014));
    seat.why("on place-6");
}

#[test]
fn a_new_stage_takes_down_the_old_bets_but_for_those_under_way() {
    let mut seat = Seat::new(&written(
        "[[stage]]; name = 'cold'; go_to.other = 'roll is 3'; go_to.hot = 'stage-rolls = 2'; \
         [[stage.bet]]; name = 'dont-pass'; amount = 10; \
         [[stage.bet]]; name = 'hard'; numbers = [4, 10]; amount = 1; working = false; \
         [[stage]]; name = 'hot'; [[stage.bet]]; name = 'hard-4'; amount = 2; \
         [[stage]]; name = 'other'",
    ));
    assert_eq!(seat.clone().after(&[5, 3]).bets(), "dont-pass 10");
    assert_eq!(seat.after(&[5, 6]).bets(), "dont-pass 10, hard-4 2");
    assert!(!seat.table.bets().any(|(bet, _)| seat.table.is_off(bet)));
}

#[test]
fn each_number_of_a_group_has_its_own_progression() {
    let mut seat = Seat::new(&written(
        "restart = 'point-made'; [[bet]]; name = 'place'; numbers = 'inside'; amount = 25; \
         after_win = 'up 2'",
    ));
    assert_eq!(seat.after(&[4, 6, 5, 6]).bets(), "place-5 75, place-6 150, place-8 30, place-9 25");
    assert_eq!(seat.after(&[4]).bets(), "place-5 25, place-6 30, place-8 30, place-9 25");
}

#[test]
fn a_stop_is_final_and_leaves_only_the_bets_under_way() {
    let mut seat = Seat::new(&written(&format!(
        "stop_win = 10; {FIELD}; [[bet]]; name = 'pass'; amount = 20; \
         [[bet]]; name = 'place-6'; amount = 6"
    )));
    assert_eq!(seat.after(&[4]).bets(), "pass 20");
    assert!(seat.after(&[7]).orders.is_empty() && seat.player.is_finished(&seat.table));
}

#[test]
fn an_authors_words_reach_the_screen_only_as_text() {
    let seat = Seat::new(&written(&format!(r#"{FIELD}; why = "red\u001b[31m""#)));
    assert_eq!(seat.why("bet field 10"), "Red [31m.");
}

#[test]
fn a_mistake_is_refused_with_its_cause() {
    let pass = "[[bet]]; name = 'pass'";
    let place = "[[bet]]; name = 'place'; amount = 5";
    let stage = "[[stage]]; name = 'one'";
    for (source, cause) in [
        ("description = 'x'".to_owned(), "at least one [[bet]]"),
        (format!("{FIELD}; when = 'comeout'"), "did you mean \"come-out\""),
        (format!("{FIELD}; when = 'hitz > 1'"), "did you mean \"hits\""),
        (format!("{FIELD}; when = 'hits > two'"), "a whole number, not \"two\""),
        (format!("{FIELD}; when = 'point is 7'"), "the point cannot be \"7\""),
        (format!("{FIELD}; when = 'point and'"), "is not a condition"),
        (format!("{FIELD}; when = '{}point'", "point or ".repeat(16)), "at most 16 parts"),
        (format!("{FIELD}; when = '(point'"), "a ( has no )"),
        (format!("{FIELD}; when = 'hits > profit'"), "different kinds of thing"),
        (format!("{FIELD}; when = 'point 2 in a row'"), "has no streak"),
        (format!("{FIELD}; when = 'field won 33 in a row'"), "1 to 32 times"),
        (format!("{FIELD}; call = '5 field'"), "has no name, numbers or amount"),
        ("[[bet]]; name = '66 inside'".to_owned(), "call = \"66 inside\""),
        ("[[bet]]; call = '65 inside'".to_owned(), "$44 and $66"),
        ("[[bet]]; call = 'press'".to_owned(), "a press goes in after_win"),
        ("[[bet]]; call = '30 odds'".to_owned(), "odds come after their bet"),
        (pass.to_owned(), "missing key `amount`"),
        (format!("{FIELD}; numbers = [6]"), "field cannot have numbers"),
        (format!("{FIELD}; skip = 'point'"), "none to skip"),
        (format!("{FIELD}; working = true"), "field always works"),
        (format!("{FIELD}; repeat = true"), "needs a list of stakes"),
        (format!("{FIELD}; odds = 'max'"), "field takes no odds"),
        (format!("{FIELD}; after_win = 'up 0'"), "bet #1.after_win"),
        (format!("{pass}; amount = []"), "1 to 100 entries"),
        (format!("{pass}; amount = [5, -5]"), "cannot be negative"),
        (format!("{pass}; amount = [5, 10]"), "no after_win or after_loss goes \"up\""),
        (format!("{pass}; amount = [5, 10]; after_loss = 'double'"), "cannot double"),
        (place.to_owned(), "place needs its numbers"),
        (format!("{place}; numbers = [6, 7]"), "there is no place bet on 7"),
        (format!("{place}; numbers = [6, 6]"), "place-6 is listed twice"),
        (format!("{place}; numbers = 'middle'"), "inside, outside, across"),
        (format!("{FIELD}; {stage}; [[stage.bet]]; name = 'field'; amount = 1"), "listed twice"),
        (format!("{FIELD}; {stage}; {stage}"), "two stages are named \"one\""),
        (format!("{FIELD}; {stage}; go_to.onee = 'point'"), "did you mean \"one\""),
        (format!("{FIELD}; {stage}; go_to = 'two'"), "as in go_to.two"),
        (format!("{FIELD}; {stage}; [[stage]]; name = 2"), "no go_to leads to stage \"2\""),
    ] {
        let error = Strategy::parse("mine", &source.replace("; ", "\n")).unwrap_err().to_string();
        assert!(error.contains(cause), "{source}: {error}");
    }
}
