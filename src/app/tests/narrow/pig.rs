//! Pig in a narrow window.

use itertools::{Itertools, iproduct};

use super::super::guests::{PIG, hosting};
use super::hosted::longest_guest_name;
use super::*;
use crate::rules::pig::Variant;

fn config(variant: Variant, players: &[&str], more: &str) -> String {
    format!("pig.variant = '{variant}'\npig.players = {players:?}\n{more}\n")
}

/// Plays for every person until the game ends, and then reads each player's report.
fn play_out(place: &str, player: &mut Player, findings: &mut Findings) {
    for key in "t r r b".split(' ').cycle().take(2000) {
        if findings.check(place, || player.screen()).contains("Luck or skill?") {
            findings.follow(place, player.wait(1000).sees(" won"), "v right down right esc");
            return;
        }
        findings.follow(place, player, key);
    }
    panic!("the game never ended:\n{}", player.screen());
}

#[test]
fn the_set_up_the_games_and_the_report_fit() {
    check_screens(&[
        "pig_setup",
        "pig",
        "pig_two_dice",
        "pig_hog",
        "pig_handover",
        "pig_result",
        "pig_report",
    ]);
}

#[test]
fn the_maps_and_the_lab_need_80_columns() {
    check_wide_screens(&["pig_map", "pig_hog_map", "pig_lab", "pig_lab_curve", "pig_lab_games"]);
}

#[test]
fn every_choice_of_the_set_up_is_explained_in_full() {
    let mut findings = Findings::default();
    for row in ["Seat_2", "Seat_6", "Game", "Match"] {
        let mut player = open_named("pig_setup", "pig.target = 10");
        findings.walk(row, player.narrow().press(&format!(">{row}")), "right");
    }
    findings.assert_none();
}

#[test]
fn whole_games_of_every_variant_and_size_are_told_in_full() {
    let seats = ["human", "roll-3-times", "human", "daredevil", "roll-3-times", "keep-pace"];
    let names = format!("players.names = {:?}", long_names());
    let mut findings = Findings::default();
    for (&variant, count, coach) in iproduct!(Variant::ALL, 2..=6, [false, true]) {
        let more = format!("{NO_ANIMATION}{names}\npig.target = 40\npig.coach = {coach}");
        let mut player = Player::new(&config(variant, &seats[..count], &more));
        player.narrow().press(">Pig enter");
        player.size = [(40, 24), (60, 30), (40, 24), (79, 44), (40, 24)][count - 2];
        play_out(&format!("{variant} for {count}"), &mut player, &mut findings);
    }
    findings.assert_none();
}

#[test]
fn a_match_shows_its_score_and_is_told_in_full_while_the_dice_tumble() {
    let mut findings = Findings::default();
    for count in [2, 6] {
        let seats = ["human", "hunch", "hunch", "hold-at-20", "hold-at-20", "keep-pace"];
        let more = "pig.target = 20\npig.games = 3";
        let mut player = Player::new(&config(Variant::Classic, &seats[..count], more));
        player.narrow().press(">Pig enter");
        while !player.screen().contains("the match") {
            player.press("enter").settle().sees("Games won");
            play_out("a match", &mut player, &mut findings);
        }
    }
    findings.assert_none();
}

#[test]
fn a_full_hosted_table_has_room_for_the_dice_and_the_coach() {
    let seats = ["human", "hunch", "roll-3-times", "roll-3-times", "hold-at-20", "keep-pace"];
    let mut findings = Findings::default();
    for &variant in Variant::ALL {
        let mut host = hosting(PIG, &config(variant, &seats, "pig.target = 40"));
        host.narrow().admit(1, 1).enter("N", &longest_guest_name());
        host.press("c").guest(1).press("y c");
        if variant == Variant::Classic {
            insta::assert_snapshot!("pig_full_table", host.press("r").settle().screen());
        }
        for key in "r r b".split(' ').cycle().take(600) {
            findings.follow("the host", &mut host, key);
            findings.check("a guest", || host.guest(1).press(key).screen());
            if host.result_count() > 0 {
                break;
            }
        }
        findings.check("the end", || host.settle().sees("Rematch").screen());
    }
    findings.assert_none();
}

#[test]
fn taps_play_and_one_too_many_never_plays_for_the_next_person() {
    let moves = |player: &Player| player.saved::<PigPlay>().map_or(0, |play| play.history().len());
    for (variant, button) in [(Variant::Classic, "Roll"), (Variant::Hog, "Throw")] {
        let mut player = Player::new(&config(variant, &["human", "human"], NO_ANIMATION));
        let screen = player.narrow().press(">Pig enter").screen();
        let (row, _) = screen.lines().find_position(|line| line.contains(button)).unwrap();
        while !player.press(&format!("@{button}")).screen().contains(": take the") {}
        let before = moves(&player);
        for column in 0..40 {
            player.mouse(MouseEventKind::Down(MouseButton::Left), column, row as u16);
        }
        assert_eq!(moves(player.press("@Take_the")), before);
        assert_eq!(moves(player.press(&format!("@{button}"))), before + 1);
    }
}

#[test]
fn a_chart_that_cannot_be_seen_is_no_help() {
    let mut player = Player::new(NO_ANIMATION);
    player.narrow().press(">Pig enter r m").sees("The strategy chart needs 80 columns");
    assert!(!player.saved::<PigPlay>().unwrap().is_assisted());
}
