//! None of our own text is cut or written over at 80x24. Users' names may be.

use std::collections::{BTreeMap, BTreeSet};

use itertools::join;

use super::board::seeded_game;
use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::screens::{SCREENS, open};
use super::*;
use crate::ai::othello::{Engine, Resources};
use crate::rules::othello::Color;
use crate::tui::canvas::whole_sentences;
use crate::tui::cuts::{self, Cut};

pub const ASCII: Abilities = Abilities { colors: Colors::None, ascii_flag: true, ..FULL };
/// Long names are made of these, which none of our text has.
const NAME_LETTERS: [char; 3] = ['Ж', 'Щ', 'Ю'];

pub fn long_names() -> [String; 3] {
    NAME_LETTERS.map(|letter| letter.to_string().repeat(40))
}

/// Each text that was cut, with what it lost and where that was first seen.
#[derive(Default)]
pub struct Findings(BTreeMap<String, String>);

impl Findings {
    /// Gives the screen.
    pub fn check(&mut self, place: &str, draw: impl FnOnce() -> String) -> String {
        let is_ours = |letter: char| letter.is_alphanumeric() && !NAME_LETTERS.contains(&letter);
        let mut screen = String::new();
        for Cut { text, lost } in cuts::made_by(|| screen = draw()) {
            if lost.contains(is_ours) {
                self.0.entry(text).or_insert_with(|| format!("loses {lost:?} in {place}"));
            }
        }
        screen
    }

    /// Checks after each key, while things move and once they have stopped.
    pub fn follow(&mut self, place: &str, player: &mut Player, keys: &str) {
        for key in keys.split_whitespace() {
            if player.press(key).app.wake_at().is_some() {
                self.check(place, || player.screen());
            }
            self.check(place, || player.settle().screen());
        }
    }

    /// Checks a screen, and presses a key until that shows nothing new.
    pub fn walk(&mut self, place: &str, player: &mut Player, key: &str) {
        const MOST_PRESSES: usize = 30;
        let mut seen = BTreeSet::new();
        while seen.len() < MOST_PRESSES
            && seen.insert(self.check(place, || player.settle().screen()))
        {
            player.press(key);
        }
    }

    #[track_caller]
    pub fn assert_none(&self) {
        let lines = self.0.iter().map(|(text, loss)| format!("{text:?} {loss}"));
        assert!(self.0.is_empty(), "text is cut:\n{}", join(lines, "\n"));
    }
}

pub fn open_named(name: &str, config: &str) -> Player {
    open(SCREENS.iter().find(|screen| screen.0 == name).unwrap(), config, FULL)
}

fn check_every_screen(config: &str, abilities: Abilities) {
    let mut findings = Findings::default();
    for screen @ (name, ..) in SCREENS {
        let mut player = open(screen, config, abilities);
        findings.check(name, || player.screen());
        // Each row of a list has its own explanation.
        findings.walk(name, &mut player, "down");
        findings.follow(name, &mut player, "?");
    }
    findings.assert_none();
}

#[test]
fn no_screen_cuts_our_text() {
    check_every_screen("", FULL);
}

#[test]
fn no_screen_cuts_our_text_in_ascii() {
    check_every_screen("", ASCII);
}

#[test]
fn long_names_push_none_of_our_text_out() {
    check_every_screen(&format!("players.names = {:?}", long_names()), FULL);
}

#[test]
fn every_choice_of_every_set_up_is_explained_in_full() {
    let mut findings = Findings::default();
    for name in ["othello_setup", "pig_setup", "craps_setup", "puzzles", "settings"] {
        for row in 0..24 {
            let mut player = open_named(name, "");
            let screen = player.press(&"down ".repeat(row)).screen();
            if screen.lines().any(|line| line.contains('▸') && line.contains('‹')) {
                findings.walk(name, &mut player, "right");
            }
        }
    }
    findings.assert_none();
}

#[test]
fn hosted_tables_cut_none_of_our_text_for_anybody() {
    let mut findings = Findings::default();
    for (game, keys) in [
        (OTHELLO, "enter u n i n c y enter F F e y"),
        (PIG, "r r b r c y r b r F F"),
        (CRAPS, "enter r c y r r F F"),
        (CRAPS, "enter r S r r y F s esc esc"),
    ] {
        for has_long_names in [false, true] {
            let mut host = hosting(game, "");
            // A table takes no longer ones.
            let [hosts, first, second] = NAME_LETTERS.map(|letter| letter.to_string().repeat(20));
            host.admit(1, 1);
            host.admit(2, 2);
            if has_long_names {
                host.press("N").paste(&hosts).press("enter");
                host.guest(1).enter("N", &first);
                host.guest(2).enter("N", &second);
            }
            for (key, presser) in itertools::iproduct!(keys.split(' '), 0..3) {
                if presser == 0 {
                    host.press(key);
                } else {
                    host.guest(presser).press(key);
                }
                findings.check(game, || host.settle().screen());
                findings.check(game, || host.guest(1).screen());
                findings.check(game, || host.guest(2).screen());
            }
        }
    }
    findings.assert_none();
}

#[test]
fn the_end_of_a_whole_game_of_othello_is_told_in_full() {
    let mut engine = Engine::new(Resources { table_megabytes: 1, ..Resources::default() });
    let two_people = format!("othello.white = 'human'\nplayers.names = {:?}", long_names());
    let mut findings = Findings::default();
    for seed in 0..3 {
        let game = seeded_game(&mut engine, seed);
        let mut pair = Player::new(&format!("{NO_ANIMATION}{two_people}"));
        pair.press("enter");
        let mut host = hosting(OTHELLO, "");
        host.admit(1, 1);
        for played in game.moves() {
            let square = played.square.to_string();
            pair.play(&square);
            if played.before.turn() == Color::Black {
                host.play(&square);
            } else {
                host.guest(1).enter("/", &square);
            }
        }
        let ends = [
            findings.check("two people", || pair.settle().screen()),
            findings.check("the host", || host.settle().screen()),
            findings.check("a guest", || host.guest(1).screen()),
        ];
        assert!(ends.iter().any(|end| end.contains("This game's lesson")), "{}", ends[0]);
        for player in [&mut pair, &mut host] {
            findings.walk("a review", player.wait(1000).press("v"), "down");
            player.press("home enter");
            while findings.check("a retry", || player.screen()).contains(" again, ") {
                findings
                    .check("its answer", || player.press("i i").wait(1000).press("enter").screen());
                player.wait(1000).press("enter");
            }
            findings.walk("a review that is done", player, "down");
        }
    }
    findings.assert_none();
}

#[test]
fn long_calls_and_their_rolls_are_told_in_full_with_the_coach_on() {
    let calls = [
        "across",
        "160 across",
        "44 inside",
        "power press",
        "5 on all the hardways",
        "horn high yo 5",
        "all off",
        "take it all down",
        "no such call",
    ];
    let mut findings = Findings::default();
    for call in calls {
        let mut player = open_named("casino_coach", NO_ANIMATION);
        player.press("/").paste(call);
        findings.follow(call, &mut player, "enter r a r r");
    }
    findings.assert_none();
}

#[test]
fn a_warning_that_a_game_is_not_saved_shortens_to_fit() {
    let mut player = Player::new(NO_ANIMATION);
    std::fs::write(player.folder.path().join("saves"), "").unwrap();
    let mut findings = Findings::default();
    findings.follow("a game", player.press("enter").play("f5"), "down");
    player.sees("! Game not saved");
    findings.assert_none();
}

#[test]
fn sentences_without_room_give_way_whole() {
    let text = "It costs 1.5 discs. Play c4.\nThen wait.";
    let shown = [0, 1, 2, 3].map(|rows| whole_sentences(text, Rect::new(0, 0, 24, rows)));
    assert_eq!(shown, ["", "It costs 1.5 discs.", "It costs 1.5 discs. Play c4.", text]);
}

#[test]
fn the_canvas_notes_each_way_of_cutting() {
    use ratatui::style::Style;
    use ratatui::text::Line;

    use crate::store::keys::ScreenKeys;
    use crate::tui::canvas::{Cursor, Pen};
    use crate::tui::look::Look;
    use crate::tui::target::Targets;

    let mut pen = Pen {
        look: &Look::new(&config_of(""), FULL),
        keys: &ScreenKeys::default(),
        now: Instant::now(),
        prompt: None,
        targets: Targets::default(),
        cursor: Cursor::default(),
        images: Vec::new(),
    };
    let (row, style) = (|y| Rect::new(0, y, 8, 1), Style::new());
    let found = cuts::made_by(|| {
        pen.draw_on(&mut Buffer::empty(Rect::new(0, 0, 10, 6)), |canvas| {
            canvas.line(row(0), "too long line");
            canvas.centered(row(1), "in the middle", style);
            canvas.paragraph(row(2), "one more row", style);
            canvas.lines(row(3), ["first", "second"].map(Line::from));
            canvas.put(6, 4, "the edge", style);
            canvas.line(row(5), "all fits");
            canvas.right(row(5), "over", style);
        });
    });
    let lost: Vec<&str> = found.iter().map(|cut| cut.lost.trim()).collect();
    assert_eq!(lost, ["line", "middle", "row", "second", "edge", "fits"]);
}

#[test]
fn the_dealers_refusals_are_whole_at_a_table_of_three() {
    let calls = [
        "no such call",
        "64 acros",
        "abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz",
        "press the 6 and 8 to 30 each take down the hardways and buy the 4 for 20 and the 10 for 20",
        "17 across",
        "5 come",
        "press it",
        "press 30",
        "line off",
        "off",
        "press",
        "9999 across",
    ];
    let mut findings = Findings::default();
    for coach in [false, true] {
        let config = format!("craps.coach = {coach}\n");
        let mut family =
            Player::new(&format!("{config}craps.players = ['human', 'human', 'human']"));
        family.press(">Casino_craps enter");
        let mut host = hosting(CRAPS, &config);
        host.admit(1, 1);
        host.admit(2, 2);
        for player in [&mut family, &mut host] {
            player.press("enter");
            for call in calls {
                player.press("/").paste(call);
                findings.follow(call, player, "enter k u u w j enter");
            }
        }
    }
    findings.assert_none();
}
