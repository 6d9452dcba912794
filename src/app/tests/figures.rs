//! Screens that show chances and expectations.

use super::*;

#[test]
fn a_strategy_that_cannot_be_paid_for_is_not_shown_as_breaking_even() {
    let mut player = Player::new("craps.bankroll = 4");
    player.press(">Craps l >Compare_strategies enter").settle();
    player.sees("cannot be played").sees("pass costs $10");
    assert!(!player.screen().contains("$0"));
}

#[test]
fn the_list_of_strategies_turns_its_pages_and_follows_the_table() {
    let mut player = Player::new("craps.table = 'fifteen-dollar'");
    player
        .press(">Craps l >Compare_strategies enter")
        .settle()
        .sees("1-3-2-6")
        .sees("the middle half");
    player.press("end").settle().sees("three-point-molly").sees("becomes $15");
    assert!(!player.screen().contains("1-3-2-6"));
}

#[test]
fn four_players_at_pig_share_a_hundred_percent_as_estimates() {
    let config = "pig.players = ['human', 'human', 'human', 'human']\npig.target = 20\n";
    let mut player = Player::new(&format!("{config}{NO_ANIMATION}"));
    player.press(">Pig enter c").settle().sees("(estimates)");
    let is_won = (0..200).any(|_| player.press("t r").settle().result_count() > 0);
    assert!(is_won);
    player.press("v").settle().sees("estimated chance to win");
    let tenths: [u32; 4] = std::array::from_fn(|_| {
        let screen = player.press("right").settle().screen();
        let figure = screen.split("Chance at the start").nth(1).unwrap().split('%').next().unwrap();
        figure.trim().replace('.', "").parse().unwrap()
    });
    assert_eq!(tenths.iter().sum::<u32>(), 1000, "{tenths:?}");
}
