//! Pig for pupils and families: their own rules, real dice, a head start and an undo.

use std::fs;

use super::guests::{PIG, hosting};
use super::*;
use crate::rules::money::Money;

const FAMILY: &str = "display.animation = 'none'\npig.players = ['human', 'human']\n\
                      players.names = ['Ann', 'Bo']\n";

fn scores(player: &Player) -> Vec<u16> {
    player.saved::<PigPlay>().unwrap().game().scores().to_vec()
}

/// Rolls until somebody has points to hold.
fn roll_some_points(player: &mut Player) {
    while player.saved::<PigPlay>().is_none_or(|play| play.game().rolls().is_empty()) {
        player.press("t r");
    }
}

#[test]
fn a_pupil_writes_a_rule_compares_it_and_plays_it() {
    let mut player = Player::new(NO_ANIMATION);
    player.press(">Pig l >Your_own_rules enter enter").paste("trun >= 20").sees("did you mean");
    player.press("enter").sees("Hold when: trun >= 20").press("ctrl-u").paste("turn >= 20");
    player.sees("scores 8.14").press("enter").paste("hunch").sees("already a player");
    player.press("enter ctrl-u").paste("Careful").press("enter").sees("Holds when turn >= 20.");
    let config = fs::read_to_string(player.folder.path().join("config.toml")).unwrap();
    assert!(config.contains(r#"rules = ["Careful: turn >= 20"]"#), "{config}");
    player.press("tab").sees("1 ‹ Careful ›").sees("46.0%").press("esc enter r").sees("Careful");

    // The save has the whole rule, which the settings of this restart lack.
    player.restart().press("enter").sees("[._.]");
}

#[test]
fn a_rule_is_seated_by_its_name_and_can_be_deleted() {
    let mut player = Player::new("pig.rules = ['Quick: rolls >= 1', 'Slow: turn > 40']");
    player.press(">Pig l >Seat_2 l l l").sees("Holds when rolls >= 1.");
    player.press(">Your_own_rules enter x y").sees("Slow");
    assert!(!player.screen().contains("Quick"));
    player.restart().press(">Pig enter").sees("Quick");
    Player::new("pig.rules = ['Quick: rolls >= 1']\npig.players = ['human', 'quick']")
        .press(">Pig enter")
        .sees("Quick");
}

#[test]
fn a_family_keeps_score_with_real_dice() {
    let mut player = Player::new(&format!("{FAMILY}pig.target = 20"));
    player.press(">Pig l >Dice l enter").sees("Pig, real dice");
    player.press("7").sees("A die shows 1 to 6").press("esc 6").sees("the turn total 6");
    player.press("enter 1 enter").sees("Bo: roll").press("u 5 enter b");
    assert_eq!(scores(&player), [11, 0]);

    let mut player = player.restart();
    player.press("enter r").paste("roll 1").press("enter 6 enter 4 enter").sees("Ann won, with 21");
    let stats = player.stats();
    assert_eq!((&stats["pig"]["games"], &stats["pig"]["real_dice_games"]), (&0.into(), &1.into()));
    assert_eq!(stats["people"]["Ann"]["pig"]["Bo"]["won"], 1);
}

#[test]
fn a_hosted_game_has_neither_real_dice_nor_a_head_start() {
    let mut host = hosting(PIG, "pig.real_dice = true\npig.head_start = [50, 0]");
    host.admit(1, 1);
    host.press("6 r");
    let play = host.saved::<PigPlay>().unwrap();
    assert!(!play.has_real_dice() && !play.has_head_start() && play.history().len() == 1);
}

#[test]
fn the_fair_head_start_is_used_for_the_whole_match() {
    let mut player =
        Player::new(&format!("{FAMILY}pig.target = 30\npig.games = 3\npig.real_dice = true"));
    player
        .press(">Pig l >Head_start enter")
        .sees("no head start")
        .press(">Bo_as h h")
        .sees("for Bo");
    player.press("end enter esc home enter 2 enter");
    let start = scores(&player);
    assert!(start[0] == 0 && start[1] > 0, "{start:?}");
    player.press("6 enter 6 enter 6 enter 6 enter 6 enter").sees("Ann won");
    assert_eq!(scores(&player), start);
    assert!(player.results::<PigResult>()[0].head_start);
}

#[test]
fn a_hold_is_taken_back_only_before_the_next_roll() {
    let mut player = Player::new(FAMILY);
    roll_some_points(player.press(">Pig enter"));
    player.press("b").sees("u undo").press("u").sees("roll or hold?");
    assert_eq!(scores(&player), [0, 0]);
    player.press("u").sees("Only a hold").press("b t r u").sees("Only a hold");

    // The key does not make the computer play first, as every other does.
    let mut player = Player::new("");
    player.press(">Pig enter r");
    while player
        .saved::<PigPlay>()
        .is_some_and(|play| play.current().0 != 0 || play.game().rolls().is_empty())
    {
        player.press("r");
    }
    player.press("b").wait(300).press("u").sees("roll or hold?");
    assert_eq!(scores(&player)[0], 0);
}

#[test]
fn the_coach_can_help_one_seat_and_its_switch_is_remembered() {
    let mut player = Player::new(&format!("{FAMILY}pig.real_dice = true"));
    player
        .press(">Pig l >Coach h")
        .sees("only Bo")
        .press("enter 4 enter")
        .sees("sits this turn out");
    player.press("m").sees("whom the coach helps").press("b 4 enter").sees("Coach: roll");
    player.press("c");
    let mut player = player.restart();
    assert!(!player.press("enter").screen().contains("Coach:"));
    player.press("c");
    player.restart().press("enter").sees("Coach: roll");
}

#[test]
fn the_samples_of_format_6_open() {
    let mut player = Player::new(NO_ANIMATION).restart_after(|data| {
        for folder in ["saves", "results"] {
            let samples = format!("{}/tests/data/format-6/{folder}", env!("CARGO_MANIFEST_DIR"));
            fs::create_dir_all(data.0.join(folder)).unwrap();
            for sample in fs::read_dir(samples).unwrap().flatten() {
                fs::copy(sample.path(), data.0.join(folder).join(sample.file_name())).unwrap();
            }
        }
    });
    assert_eq!(scores(&player), [11, 20]);
    let craps = player.saved::<CrapsPlay>().unwrap();
    let seat = crate::session::SeatId::FIRST;
    assert!(craps.has_real_dice() && craps.rules().all_pays == 175);
    assert_eq!([craps.table(seat).bankroll(), craps.net(seat)].map(Money::cents), [67_800, 0]);
    let stats = player.stats();
    assert_eq!(
        (&stats["craps"]["real_dice_sessions"], &stats["pig"]["games"]),
        (&1.into(), &1.into())
    );
    player.sees("Continue");
}
