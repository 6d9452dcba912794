//! Pig's table: the turn's dice, the handover, people's colours, and sentences that must fit.

use std::fs;

use itertools::Itertools;
use ratatui::style::Color;

use super::guests::{PIG, hosting};
use super::*;
use crate::rules::pig::Variant;
use crate::store::dice_art::{DiceArt, Finish};
use crate::tui::look::{Look, palette};

const TWO_PEOPLE: &str = "players.names = ['Ann', 'Bob']\npig.players = ['human', 'human']\n";
const PLAIN: Abilities = Abilities { colors: Colors::None, ascii_flag: true, ..FULL };

/// Ann and Bob, in a game to 500 whose first rolls are given.
fn after_rolling(pips: &[u8], abilities: Abilities) -> Player {
    continuing(pips, config_of(NO_ANIMATION), abilities)
}

fn continuing(pips: &[u8], config: Config, abilities: Abilities) -> Player {
    let save = format!(
        "version = 3\ngame = 'pig'\nid = '00000000000000a7'\ntarget = '500'\nstarter = 0\n\
         plays = '{}'\nassisted = false\n\
         players = [{{ name = 'Ann', seat = 'human' }}, {{ name = 'Bob', seat = 'human' }}]",
        pips.iter().join("")
    );
    let folder = tempfile::tempdir().unwrap();
    let saves = DataDir(folder.path().to_owned()).saves();
    fs::create_dir_all(&saves).unwrap();
    fs::write(saves.join("pig.toml"), save).unwrap();
    let mut player = Player::launch(ALL, config, abilities, Rc::new(folder));
    player.press("enter");
    player
}

fn has_row(screen: &str, words: &str) -> bool {
    screen.lines().any(|line| line.split_whitespace().join(" ").contains(words))
}

#[test]
fn the_table_shows_each_roll_with_its_total_and_what_holding_would_make() {
    let mut player = after_rolling(&[3, 6, 5], PLAIN);
    player.sees("Ann: roll or hold?").sees("Holding would bring the score to 14");
    let screen = player.screen();
    assert!(has_row(&screen, "total 3 total 9 total 14"), "{screen}");
    assert_eq!(screen.matches(" O").count(), 14, "{screen}");
    player.press("b t").sees("500 more points to win");
    player.sees("r roll  b hold  u undo  c coach  m strategy chart");
}

#[test]
fn a_long_turn_keeps_all_its_dice_in_view_or_counts_those_that_are_not() {
    for count in 1..=40 {
        let screen = after_rolling(&vec![2; count], FULL).screen();
        let hidden = screen
            .split_once(" before")
            .map_or(0, |(start, _)| start.rsplit(' ').next().unwrap().parse().unwrap());
        let shown = screen.matches('●').count() / 2 + screen.matches("▐ 2 ▌").count();
        assert_eq!(shown + hidden, count, "{screen}");
        assert!(hidden == 0 || count > 19, "{screen}");
    }
}

#[test]
fn the_latest_total_of_a_long_turn_is_in_view_at_every_size() {
    for count in [7, 13, 60] {
        let mut player = after_rolling(&vec![5; count], FULL);
        for size in [80, 99, 131, 220].into_iter().cartesian_product([24, 27, 33, 41, 48, 70]) {
            let screen = player.screen_at(size);
            let totals = ["total ", "="].map(|sign| format!("{sign}{}", 5 * count));
            assert!(totals.iter().any(|total| screen.contains(total)), "{screen}");
        }
    }
}

#[test]
fn a_players_own_dice_lie_on_the_table_whatever_their_shape() {
    for face in ["N", "<N>", "+---------+\n|    N    |\n+---------+"] {
        let folder = tempfile::tempdir().unwrap();
        let faces = "ABCDEF".chars().map(|letter| face.replace('N', &letter.to_string()));
        fs::write(folder.path().join("dice.txt"), faces.format("\n\n").to_string()).unwrap();
        let mut config = config_of(NO_ANIMATION);
        config.dice = DiceArt::load("dice.txt", folder.path()).unwrap();
        let screen = continuing(&[3, 6, 5], config, FULL).screen();
        let letters = |line: &str| line.matches(char::is_alphabetic).join("");
        assert!(screen.lines().any(|line| letters(line).starts_with("CFE")), "{screen}");
        let totals = if face.len() > 3 { "total 3 total 9 total 14" } else { "=3 =9 =14" };
        assert!(has_row(&screen, totals), "{screen}");
    }
}

#[test]
fn the_die_is_always_taken_with_one_key_and_no_other_rolls_for_the_next_person() {
    let moves = |player: &Player| player.saved::<PigPlay>().unwrap().history().len();
    let mut player = Player::new(&format!("{TWO_PEOPLE}pig.target = 500"));
    player.press(">Pig enter");
    for (key, next) in [("r", "Bob"), ("enter", "Ann"), ("@Roll", "Bob"), ("space", "Ann")] {
        while !player.press(key).settle().screen().contains("to take the die") {}
        let before = moves(&player);
        player.sees(&format!("{next}: press t to take the die")).press("r enter b space enter r");
        player.mouse(MouseEventKind::Down(MouseButton::Left), 7, 15);
        player.sees("to take the die").press(if key == "@Roll" { "@Take_the_die" } else { "t t" });
        assert_eq!(moves(player.sees(&format!("{next}: roll the die"))), before);
    }
}

#[test]
fn the_key_that_takes_the_die_can_be_changed() {
    let mut player = Player::new(&format!("{NO_ANIMATION}{TWO_PEOPLE}keys.take_die = ['z']"));
    player.press(">Pig enter r b").sees("Bob: press z to take the die");
    player.press("z").sees("Bob: roll the die");
}

#[test]
fn a_persons_name_lane_and_turn_have_one_colour() {
    let mut player = after_rolling(&[6, 6, 6, 6], FULL);
    let cell_of = |player: &mut Player, text: &str, offset: u16| {
        let screen = player.screen();
        let (row, line) = screen.lines().find_position(|line| line.contains(text)).unwrap();
        let column = line[..line.find(text).unwrap()].width() as u16;
        player.buffer((80, 24))[(column + offset, row as u16)].clone()
    };
    let [ann, bob] = ["Ann", "Bob"].map(|name| cell_of(&mut player, name, 0).fg);
    assert_ne!(ann, bob);
    assert_eq!(cell_of(&mut player, "Ann: roll", 0).bg, ann);
    let at_risk = cell_of(&mut player, "Ann", 10).bg;
    player.press("b");
    assert_eq!(cell_of(&mut player, "Bob: press", 0).bg, bob);
    assert_eq!(cell_of(&mut player, "Ann", 10).bg, ann);
    assert_ne!(at_risk, ann);
}

#[test]
fn people_have_colours_apart_that_read_in_every_theme() {
    for theme in ["felt", "midnight", "paper", "contrast"] {
        let config = config_of(&format!("display.theme = '{theme}'"));
        for (colors, apart) in
            [(Colors::Full, 8), (Colors::Indexed, 8), (Colors::Sixteen, 8), (Colors::Eight, 4)]
        {
            let look = Look::new(&config, Abilities { colors, ..FULL });
            let people: Vec<Color> = (0..apart).map(|seat| look.person_color(seat)).collect();
            assert!(people.iter().all_unique(), "{theme} in {colors:?}: {people:?}");
            for (seat, &color) in people.iter().enumerate() {
                match (color, look.inks.theme.background) {
                    (Color::Indexed(ink @ ..16), Color::Indexed(ground)) => {
                        assert!(palette::contrast(ink, ground) >= 2.4, "{theme}: {ink}");
                    }
                    _ => assert_ne!(color, look.person_faded(seat), "{theme} in {colors:?}"),
                }
            }
        }
    }
}

#[test]
fn the_built_in_dice_of_every_size_are_square() {
    for abilities in [FULL, PLAIN] {
        let look = Look::new(&config_of(""), abilities);
        let numbered = look.numbered_dice();
        for faces in (0..20).filter_map(|rows| look.dice(40, rows)).chain([&numbered]) {
            // An edge runs through the middle of its cells, and a cell is twice as tall as wide.
            assert_eq!(faces.width - 1, 2 * (faces.height - 1), "{faces:?}");
            assert_eq!(faces.finish == Finish::Ascii, abilities.ascii_flag);
        }
    }
}

#[test]
fn the_set_up_finishes_its_sentences_with_any_number_of_seats() {
    for seats in 2..=6 {
        let players = vec!["'keep-pace'"; seats - 1].join(", ");
        let mut player =
            Player::new(&format!("pig.target = 10\npig.players = ['human', {players}]"));
        player.press(">Pig l >Seat_2").settle().sees("of games.");
        for key in ["l"; 7].into_iter().chain(["down"; 15]) {
            let screen = player.press(key).settle().screen();
            assert!(!screen.contains('…'), "{screen}");
        }
    }
}

#[test]
fn a_hosted_table_of_any_size_finishes_its_sentences() {
    for (seats, &variant) in (2..=6).cartesian_product(Variant::ALL) {
        let players = vec!["'roll-3-times'"; seats - 1].join(", ");
        let config =
            format!("pig.variant = '{variant}'\npig.games = 3\npig.players = ['human', {players}]");
        let mut host = hosting(PIG, &config);
        host.admit(1, 1);
        let last_word = variant.summary().rsplit(' ').next().unwrap();
        for screen in [host.screen(), host.guest(1).screen()] {
            assert!(screen.contains(last_word) && !screen.contains('…'), "{screen}");
        }
    }
}

#[test]
fn the_coach_finishes_its_reason_at_a_full_table() {
    for variant in ["two-dice", "hog"] {
        let players = ["'human'"; 6].join(", ");
        let mut player = Player::new(&format!(
            "{NO_ANIMATION}pig.variant = '{variant}'\npig.target = 40\npig.players = [{players}]"
        ));
        player.press(">Pig enter c");
        for key in "r r b t r b t r r r t r b t r b t r b t r r".split(' ') {
            let screen = player.press(key).settle().screen();
            assert!(!screen.contains('…'), "{screen}");
        }
    }
}

#[test]
fn a_key_that_waits_for_the_handover_says_so_and_the_button_does_not_look_chosen() {
    const ANSWER: &str = "That turn is over. Bob: press t to begin yours.";
    for key in ["enter", "r", "b"] {
        let mut player = after_rolling(&[3], FULL);
        player.press("b").sees("[ Take the die: t ]").press(key).sees(ANSWER);
        assert!(!player.press("t").sees("Bob: roll the die").screen().contains(ANSWER));
    }
}

#[test]
fn no_computers_face_can_be_taken_for_a_number() {
    let faces = include_str!("../../../assets/pig/characters.toml").split("face = ").skip(1);
    for face in faces.map(|rest| &rest[..7]) {
        assert!(!face.contains(char::is_numeric), "{face}");
    }
}
