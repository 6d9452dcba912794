//! Every screen: its snapshot, and that it draws at any size and under any keys.

use itertools::join;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use ratatui::layout::Position;
use ratatui::style::Modifier;

use super::*;
use crate::tui::canvas::Cursor;
use crate::tui::look::palette;

const PLAIN: Abilities = Abilities { colors: Colors::None, ascii_flag: true, ..FULL };
const WIPEOUT: &str = "d3c3b3d2e1d6d7e3f4";

/// Each screen's name, the keys that lead to it, and what is pasted then.
pub const SCREENS: &[(&str, &str, &str)] = &[
    ("menu", "", ""),
    ("menu_with_unfinished", "enter space esc", ""),
    ("help", "enter ?", ""),
    ("rules", ">Pig l g", ""),
    ("settings", ">Settings enter", ""),
    ("results", "enter space e y esc >Results enter", ""),
    ("othello_setup", "l", ""),
    ("othello", "enter", "f5d6c3d3c4f4"),
    ("othello_prompt", "enter / f", ""),
    ("othello_result", "l >White l enter space enter e y", ""),
    ("othello_review", "l", WIPEOUT),
    ("othello_picker", "l", "f5d6c3\nf5d6a1\nd3c3b3d2e1d6d7e3f4\n"),
    ("othello_variation", "enter space v h k enter enter r", ""),
    ("othello_editor", "l @Analysis e enter", ""),
    (
        "othello_look_back",
        "l >White l enter / d 3 c 3 b 3 d 2 e 1 d 6 d 7 e 3 enter / f 4 enter v",
        "",
    ),
    (
        "othello_retry",
        "l >White l enter / d 3 c 3 b 3 d 2 e 1 d 6 d 7 e 3 enter / f 4 enter v enter i i enter",
        "",
    ),
    ("my_games", "enter space e y esc tab tab tab enter", ""),
    ("menu_shortcut", "tab", ""),
    ("othello_timed", "l @Clock l l l @Opening enter", ""),
    ("explorer", "l @Analysis enter enter j", ""),
    ("study_details", "l @Analysis enter enter d", ""),
    ("study_playing_on", "l @Analysis enter enter t", ""),
    ("studies", "l @Studies enter T i g e r enter enter enter esc", ""),
    ("database", "l @Studies @Your_database", ""),
    ("repertoire", "l @Studies @Repertoire", "f5 d6 (f6 e6) c3 {Tiger} d3 c4"),
    (
        "repertoire_gaps",
        "l @Analysis enter enter enter d j l esc esc @Studies @Repertoire @Not_covered",
        "",
    ),
    ("openings", "l @Opening_practice >Diagonal l", ""),
    (
        "opening_practice",
        "l @Opening_practice / t i g e r enter enter i enter i enter i enter i enter",
        "",
    ),
    ("learn", "l @Learn", ""),
    ("lesson", "l @Learn >Corners enter l", ""),
    ("exercise", "l @Learn >Corners enter l l l l l l l i", ""),
    ("themed_puzzle", "l >Puzzles enter >By_theme enter i i enter", ""),
    ("puzzles", "l >Puzzles enter", ""),
    ("puzzle", "l >Puzzles enter enter", ""),
    ("pig_setup", ">Pig l >Players l l l l >Seat_2", ""),
    ("pig", ">Pig enter c r r", ""),
    (
        "pig_result",
        ">Pig l >Target h h h h h h h h enter r r r r r r r r r r r r r r r r r r r r",
        "",
    ),
    (
        "pig_report",
        ">Pig l >Target h h h h h h h h enter r b r r r r r r r r r r r r r r r r r r r r r r v v",
        "",
    ),
    ("pig_map", ">Pig l >Perfect_play enter k k k", ""),
    ("pig_two_dice", ">Pig l >Game l enter c r r", ""),
    ("pig_hog", ">Pig l >Game h enter c l l", ""),
    ("pig_hog_map", ">Pig l >Game h >Perfect_play enter k k k", ""),
    ("pig_handover", ">Pig l >Seat_2 / B enter enter r b", ""),
    ("pig_lab", ">Pig l >Strategy_lab enter", ""),
    ("pig_lab_curve", ">Pig l >Strategy_lab enter tab", ""),
    ("pig_lab_table", ">Pig l >Strategy_lab enter tab tab", ""),
    ("pig_lab_games", ">Pig l >Strategy_lab enter tab tab tab enter", ""),
    ("pig_own_rules", ">Pig l >Your_own_rules enter enter t u r n = 9 enter M e enter", ""),
    ("pig_head_start", ">Pig l >Target h h h h h >Head_start enter end enter", ""),
    ("pig_real_dice", ">Pig l >Dice l enter 5 enter 3", ""),
    ("invitation", "l @Invite", "players.names = ['Hugo']"),
    ("craps_setup", ">Craps l >Game l", ""),
    ("classic", ">Craps enter enter enter", ""),
    ("classic_bet", ">Craps enter enter up", ""),
    ("casino", ">Casino_craps enter enter r r o k k k enter k k enter r", ""),
    ("casino_hops", ">Casino_craps enter l l l k enter", ""),
    ("casino_ending", ">Casino_craps enter enter r r r r e y", ""),
    ("session", ">Casino_craps enter enter r r a r r a r r a r r v", ""),
    ("casino_coach", ">Casino_craps l >Table l enter enter r 2 k k k k k enter c", ""),
    ("casino_prompt", ">Casino_craps enter /", "2 hi-lo and 44 inside"),
    ("craps_practice", ">Craps l >Practise_a_system enter enter r", ""),
    ("casino_calls", ">Casino_craps enter t", ""),
    ("casino_crapless", ">Casino_craps l >Table h enter enter r 1", ""),
    ("casino_seats", ">Casino_craps l >Seats l l >Seat_2 l enter enter r n", ""),
    ("craps_tutor", ">Craps l @First_visit enter r enter r", ""),
    ("craps_drill", ">Craps l @Payout 5 enter", ""),
    ("craps_watch", ">Craps l >Watch_a_strategy enter enter enter enter", ""),
    ("strategies", ">Craps l >Compare_strategies enter", ""),
];

pub fn open(screen: &(&str, &str, &str), config: &str, abilities: Abilities) -> Player {
    walk_to(screen, Player::with(config, abilities))
}

fn walk_to(&(_, keys, pasted): &(&str, &str, &str), mut player: Player) -> Player {
    player.press(keys);
    if !pasted.is_empty() {
        player.paste(pasted);
    }
    player
}

#[test]
fn each_screen_looks_as_it_did() {
    for screen @ (name, ..) in SCREENS {
        insta::assert_snapshot!(*name, open(screen, "", PLAIN).settle().screen());
    }
}

/// The characters of a screen, then a letter for each cell's style, then what the letters mean.
fn with_styles(player: &mut Player, size: (u16, u16)) -> String {
    let letters: Vec<char> =
        ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('α'..='ω').collect();
    let buffer = player.buffer(size);
    let mut styles = Vec::new();
    let mut picture = player.screen_at(size);
    for row in buffer.area.rows() {
        for cell in row.positions().map(|position| &buffer[position]) {
            let style = match cell.symbol() {
                " " => format!("{}", cell.bg),
                _ => format!("{} on {} {:?}", cell.fg, cell.bg, cell.modifier),
            };
            if !styles.contains(&style) {
                styles.push(style.clone());
            }
            picture.push(letters[styles.iter().position(|known| *known == style).unwrap()]);
        }
        picture.push('\n');
    }
    let legend = letters.iter().zip(styles).map(|(letter, style)| format!("{letter}: {style}"));
    picture + &join(legend, "\n").replace(" NONE", "")
}

#[test]
fn each_screen_has_the_default_look_that_it_had() {
    for screen @ (name, ..) in SCREENS {
        let mut player = open(screen, "", FULL);
        player.settle();
        insta::assert_snapshot!(format!("{name}_in_color"), with_styles(&mut player, (80, 24)));
        if ["othello", "pig", "casino"].contains(name) {
            insta::assert_snapshot!(format!("{name}_large"), with_styles(&mut player, (120, 40)));
        }
    }
}

#[test]
fn each_screen_draws_at_every_size_with_its_footer_or_the_notice() {
    let small = (0..6).flat_map(|width| (0..4).map(move |height| (width, height)));
    let sweep = (0..=210)
        .step_by(3)
        .map(|width| (width, 24))
        .chain((0..=66).map(|height| (80 + 2 * height, height)));
    let sizes: Vec<(u16, u16)> = small
        .chain(sweep)
        .chain([(79, 60), (40, 24), (40, 70), (80, 24), (80, 70), (400, 120)])
        .collect();
    let names =
        "players.names = [\"日本語のとても長い名前🎲🎲🎲 and then more and more of it\\u001b[2J\"]";
    for screen @ (name, ..) in SCREENS {
        let mut player = open(screen, names, FULL);
        for &size in &sizes {
            let text = player.screen_at(size);
            assert!(!text.contains('\x1b'));
            match size {
                (40.., 24..) => assert!(
                    ["? help", "esc", "q quit"].iter().any(|key| text
                        .lines()
                        .last()
                        .unwrap()
                        .contains(key)),
                    "{name} {size:?}"
                ),
                (40.., 4..) => assert!(text.contains("Needs 40x24"), "{name} {size:?}"),
                _ => {}
            }
        }
    }
}

#[test]
fn random_keys_and_clicks_never_panic_and_ascii_stays_ascii() {
    let mut keys: Vec<String> = default_keys().into_iter().map(|(_, key)| key).collect();
    keys.retain(|key| key != "q");
    keys.extend(
        ["enter", "enter", "enter", "down", "right", "r", "y", "5", "é"].map(str::to_owned),
    );
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for screen in SCREENS {
        let mut player = walk_to(screen, Player::with_config_folder("", PLAIN));
        for _ in 0..250 {
            let size = *[(80, 24), (40, 24), (133, 41)].choose(&mut rng).unwrap();
            let text = player.screen_at(size);
            assert!(text.is_ascii(), "{text}");
            match rng.random_range(0..10) {
                0 => player.wait(rng.random_range(0..600)),
                1 => player.mouse(
                    MouseEventKind::Moved,
                    rng.random_range(0..size.0),
                    rng.random_range(0..size.1),
                ),
                // The footer's keys are left to the keyboard.
                2 => player.mouse(
                    MouseEventKind::Down(MouseButton::Left),
                    rng.random_range(0..size.0),
                    rng.random_range(0..size.1 - 1),
                ),
                _ => player.press(keys.choose(&mut rng).unwrap()),
            };
        }
        // Whatever was saved on the way loads again.
        player.saved::<OthelloPlay>();
        player.saved::<PigPlay>();
        player.saved::<CrapsPlay>();
        player.all_results();
    }
}

#[test]
fn with_few_colours_every_letter_stands_out_from_its_ground_in_every_theme() {
    use ratatui::style::Color;

    for (colors, count) in [(Colors::Eight, 8), (Colors::Sixteen, 16)] {
        for theme in ["felt", "paper", "midnight", "contrast"] {
            for screen @ (name, ..) in SCREENS {
                let config = format!("display.theme = '{theme}'");
                let buffer =
                    open(screen, &config, Abilities { colors, ..FULL }).settle().buffer((80, 24));
                for cell in buffer
                    .content
                    .iter()
                    .filter(|cell| cell.symbol() != " " && !palette::is_block(cell.symbol()))
                {
                    let (Color::Indexed(ink), Color::Indexed(paper)) = (cell.fg, cell.bg) else {
                        panic!("{name}: {cell:?}");
                    };
                    assert!(ink.max(paper) < count, "{name} {theme}: {cell:?}");
                    assert!(palette::contrast(ink, paper) > 2.3, "{name} {theme}: {cell:?}");
                }
            }
        }
    }
}

#[test]
fn the_terminals_cursor_is_on_each_screens_selection() {
    for screen @ (name, ..) in SCREENS {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let cursor = open(screen, "", PLAIN).settle().app.draw(&mut buffer).cursor;
        let has_a_selection = buffer
            .content
            .iter()
            .any(|cell| cell.modifier.contains(Modifier::REVERSED | Modifier::BOLD));
        if has_a_selection {
            assert_ne!(cursor, Cursor::Resting(Position::ORIGIN), "{name}");
        }
    }
}
