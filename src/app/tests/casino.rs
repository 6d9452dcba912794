//! The casino table's look, its line bets, and what its dealer says.

use ratatui::style::Color;

use super::guests::{CRAPS, hosting};
use super::*;
use crate::games::craps::play::{Command, CrapsGame};
use crate::rules::craps::{Bet, HouseRules, Order};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::session::{Play, SeatId};

const SEAT: SeatId = SeatId::FIRST;
const SMALL: (u16, u16) = (80, 24);
const LARGE: (u16, u16) = (160, 48);

fn at_table_with(config: &str, abilities: Abilities) -> Player {
    let config = format!("{NO_ANIMATION}{config}");
    let mut player = Player::with(&config, abilities);
    player.press(">Casino_craps enter");
    player
}

fn at_table(config: &str) -> Player {
    at_table_with(config, FULL)
}

fn say<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    player.press("/").paste(words).press("enter")
}

/// Presses some keys again and again, until a text shows.
fn repeat_until(player: &mut Player, keys: &str, text: &str) {
    let is_shown = (0..200).any(|_| player.press(keys).screen().contains(text));
    assert!(is_shown, "no {text:?} in\n{}", player.screen());
}

/// The column and row where a text first shows.
fn place_of(player: &mut Player, text: &str, size: (u16, u16)) -> (u16, u16) {
    let screen = player.screen_at(size);
    let mut rows = (0..).zip(screen.lines());
    let found = rows.find_map(|(y, line)| Some((line[..line.find(text)?].width() as u16, y)));
    found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
}

fn colors_of(player: &mut Player, text: &str) -> (Color, Color) {
    let at = place_of(player, text, SMALL);
    let cell = &player.buffer(SMALL)[at];
    (cell.fg, cell.bg)
}

#[test]
fn a_winning_line_bet_stays_up_in_the_save_too_and_can_be_taken_down() {
    let mut player = at_table("");
    // Each come-out begins with one chip on the line.
    repeat_until(&mut player, "x enter r", "Pass line wins $5, and stays up (u takes it down).");
    player.sees("Pay the line").sees("On the table $5");
    let script = player.saved::<CrapsPlay>().unwrap().script(SEAT);
    assert_eq!(script.lines().last(), Some("bet pass 5"));

    let mut later = player.restart();
    later.press("enter").sees("On the table $5").press("-").sees("On the table $0");
}

#[test]
fn only_a_casinos_line_bet_stays_up_and_only_if_it_has_not_lost() {
    let left_after = |game, bet, rolls: &[(u8, u8)]| {
        let (rules, brought) = (HouseRules::default(), Money::from_dollars(100));
        let mut play = CrapsPlay::new(game, rules, "Ada".into(), brought);
        play.apply(SEAT, Command::Orders(vec![Order::Bet(bet, Money::from_dollars(10))])).unwrap();
        for &(one, other) in rolls {
            play.roll(Roll::new(one, other));
        }
        play.table(SEAT).on_table().cents() / 100
    };
    assert_eq!(left_after(CrapsGame::Casino, Bet::Pass, &[(2, 2), (1, 3)]), 10);
    assert_eq!(left_after(CrapsGame::Casino, Bet::DontPass, &[(2, 2), (3, 4)]), 10);
    assert_eq!(left_after(CrapsGame::Casino, Bet::DontPass, &[(6, 6)]), 10);
    assert_eq!(left_after(CrapsGame::Casino, Bet::Pass, &[(1, 1)]), 0);
    assert_eq!(left_after(CrapsGame::Casino, Bet::Field, &[(1, 1)]), 0);
    assert_eq!(left_after(CrapsGame::Classic, Bet::Pass, &[(3, 4)]), 0);
}

#[test]
fn nobody_is_cheered_for_a_line_that_they_have_not_bet() {
    let mut player = at_table("");
    let screens: String = (0..60).map(|_| player.press("r").screen()).collect();
    assert!(screens.contains("a natural.") && screens.contains("The point is made."));
    for cheer in ["Pay the line", "Winner", "The line loses"] {
        assert!(!screens.contains(cheer), "{cheer}");
    }
}

#[test]
fn a_fifteen_dollar_table_offers_its_own_amounts() {
    let mut player = at_table("craps.table = 'fifteen-dollar'");
    player.press("t").sees("96 across").sees("15 on the field").sees("regress to 66 inside");
    say(player.press("esc"), "xyzzy").sees("Try \"66 inside\"");
    say(&mut player, "66 inside").sees("On the table $66");
}

#[test]
fn a_long_call_is_told_to_its_end_while_the_coach_is_on() {
    let mut player = at_table("craps.table = 'five-dollar'");
    say(player.press("c"), "64 across")
        .sees("Place 4, 5, 9 and 10: $10 each. Place 6 and 8: $12 each.")
        .sees("an hour");
    say(&mut player, "hardways");
    say(&mut player, "buy the 4 for 20");
    for keys in ["p", "f", "f", "k", "k", "r", "k", "r", "a", "r", "m", "x"] {
        let screen = player.press(keys).screen();
        assert!(!screen.contains('…'), "after {keys}:\n{screen}");
    }
}

#[test]
fn results_that_do_not_fit_end_with_the_key_for_the_rest() {
    let mut player = at_table("craps.bankroll = 5000");
    repeat_until(&mut player, "r", "The point is ");
    say(player.press("1 c"), "hardways");
    say(&mut player, "working");
    repeat_until(&mut player, "r", "Seven out");
    player.sees(". Press i for the rest.").press("i").sees("Place 10 loses $5");
}

#[test]
fn the_areas_have_grounds_of_their_own_or_else_outlines() {
    let mut player = at_table("");
    let grounds = ["C  O  M  E", "F I E L D", "DON'T PASS", "P A S S"]
        .map(|words| colors_of(&mut player, words).1);
    assert!(grounds.windows(2).all(|pair| pair[0] != pair[1]), "{grounds:?}");
    for colors in [Colors::Sixteen, Colors::None] {
        at_table_with("", Abilities { colors, ..FULL }).sees("├───");
    }
}

#[test]
fn a_stack_shows_each_denomination_in_it() {
    let mut player = at_table("");
    let [white, red, green] = ["≡1≡", "≡5≡", "≡25≡"].map(|chip| colors_of(&mut player, chip).1);
    repeat_until(&mut player, "r", "The point is ");
    say(&mut player, "31 on the 5");
    let (x, y) = place_of(&mut player, " 31 ", SMALL);
    let small = player.buffer(SMALL);
    assert_eq!([small[(x, y)].bg, small[(x, y - 1)].bg], [green, red]);
    assert_eq!(small[(x, y - 1)].symbol(), "▄");

    let (x, y) = place_of(&mut player, " 31 ", LARGE);
    let large = player.buffer(LARGE);
    assert_eq!([large[(x, y)].bg, large[(x, y - 1)].bg], [green, red]);
    assert_eq!(large[(x, y - 2)].symbol(), "▄");

    // It lies flat once a bet needs the row above it.
    say(&mut player, "put the 5 for 10");
    let (x, y) = place_of(&mut player, "≡31≡", SMALL);
    let small = player.buffer(SMALL);
    assert_eq!([small[(x, y)].bg, small[(x + 3, y)].bg], [green, white]);
}

#[test]
fn the_puck_stands_over_the_point_and_makes_way_for_a_lay_bet() {
    let mut player = at_table("");
    repeat_until(player.sees(" OFF "), "r", "The point is ");
    let point = player.saved::<CrapsPlay>().unwrap().table(SEAT).point().unwrap();
    let name = match point.total() {
        6 => "SIX".to_owned(),
        9 => "NINE".to_owned(),
        total => format!(" {total} "),
    };
    let (x, y) = place_of(&mut player, " ON ", SMALL);
    let screen = player.screen();
    let below: String =
        screen.lines().nth(usize::from(y) + 2).unwrap().chars().skip(x.into()).take(6).collect();
    assert!(below.contains(name.trim()), "{screen}");

    say(&mut player, &format!("lay 60 on the {point}")).sees("60");
    assert_eq!(place_of(&mut player, " ON ", SMALL), (x, y - 1));
}

#[test]
fn each_seat_has_its_colour_on_the_rail_the_rim_and_its_marked_bets() {
    let mut player = at_table("players.names = ['Ann', 'Bob']\ncraps.players = ['human', 'human']");
    let rim = |player: &mut Player| player.buffer(SMALL)[(0, 5)].bg;
    let (ann, bob) = (rim(player.press("enter")), colors_of(&mut player, "Bob +0").0);
    assert_ne!(ann, bob);
    assert_eq!(rim(player.press("n")), bob);
    assert_eq!(colors_of(&mut player, "Ann +0").0, ann);
    assert_eq!(colors_of(&mut player, "•").0, ann);
    assert_eq!(place_of(&mut player, "•", SMALL).1, place_of(&mut player, "P A S S", SMALL).1);
}

#[test]
fn the_key_that_is_named_takes_a_winning_line_bet_down_and_is_named_no_longer_than_that() {
    let mut player = at_table("craps.players = ['human', 'human']\nkeys.undo = ['z']");
    repeat_until(&mut player, "x enter r", "stays up (z takes it down).");
    player.press("1 n n").sees("and stays up.").press("z n n").sees("(z takes it down)");
    player.press("z").sees("On the table $0");
}

#[test]
fn the_smallest_footer_says_how_to_take_chips_back_at_every_table() {
    const KEYS: &str = "enter bet  - remove  u undo  r r";
    at_table("").sees(KEYS).sees("t calls  c coach").sees("Arrows go to other bets.");
    at_table("craps.players = ['human', 'human', 'human']").sees(KEYS).sees("n next seat");
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).sees(KEYS).sees("r ready");
    host.sees(KEYS).sees("r roll");
}

#[test]
fn refusals_speak_of_what_is_on_the_felt() {
    let mut player = at_table("");
    say(&mut player, "5 come").sees("Come needs a point: wait until a roll turns the puck ON.");
    repeat_until(player.press("esc"), "x enter r", "The point is ");
    player
        .press("-")
        .sees("Pass line is in play now, and cannot come down until it wins or loses.");
    player.press("d").sees("cannot come down until they win or lose.");
    player.press("k enter").sees("Don't pass can be bet only while the puck is OFF: wait for the");
    player.press("e").sees("giving up $5 in bets that cannot come down?");
}

#[test]
fn a_refusal_is_not_hidden_by_the_word_about_a_spot() {
    let mut host = hosting(CRAPS, "");
    host.admit(1, 1).press("k k u").sees("There is nothing to undo");
    host.guest(1).press("j j").enter("/", "0").sees("more than zero");

    // Once the cursor moves on, a long refusal gives way whole.
    let mut player = at_table("craps.players = ['human', 'human', 'human']");
    player.press("enter w").sees("called on or off.");
    assert!(!player.press("k").sees("Don't pass: wins").screen().contains("for the rest"));
}
