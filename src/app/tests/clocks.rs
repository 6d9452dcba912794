//! Timed games of Othello, balanced starts and handicaps.

use std::cmp::Ordering;

use super::*;
use crate::games::othello::game_list::GameList;
use crate::games::othello::play::Standing;
use crate::records::othello::Format;

const TWO_PEOPLE: &str = "othello.white = 'human'\n";

impl Player {
    fn pass_seconds(&mut self, seconds: u32) -> &mut Self {
        (0..seconds).fold(self, |player, _| player.wait(1000))
    }

    fn othello(&self) -> OthelloPlay {
        self.saved().unwrap()
    }
}

#[test]
fn a_clock_runs_under_the_help_page_stops_when_the_game_is_left_and_is_saved() {
    let mut player = Player::new(&format!("{TWO_PEOPLE}othello.clock = '5+3'"));
    player.press("enter").pass_seconds(10).sees("4:50").play("f5").sees("4:53");
    player.press("?").pass_seconds(20).sees("Player 2 4:40").press("esc").sees("4:40");
    player.pass_seconds(5).press("esc");
    assert_eq!(player.settle().app.wake_at(), None);
    player.pass_seconds(60).press("enter").sees("4:35").pass_seconds(5);
    player.restart().press("enter").sees("4:53").sees("4:30");
}

#[test]
fn a_clock_waits_with_the_game_and_over_a_suspension() {
    let mut player = Player::new(&format!("{TWO_PEOPLE}othello.clock = 1"));
    player.press("enter").play("f5").press("e").pass_seconds(100).press("n").sees("1:00");
    player.wait(3_600_000).sees("0:59");
}

#[test]
fn running_out_of_time_loses_and_the_record_says_so() {
    let mut player = Player::new("othello.clock = 1");
    player.press("enter").play("f5").settle().sees("You ran out of time");
    let [OthelloResult::Game(result)] = &player.results()[..] else { panic!() };
    assert_eq!(result.for_black, Some(Ordering::Less));
    let record = result.game.play().unwrap().record(jiff::civil::date(2026, 12, 25));
    assert!(record.write(Format::Pgn).unwrap().contains("time forfeit"));

    // Play after the end is study, without a clock.
    assert_eq!(player.press("u").settle().app.wake_at(), None);
}

#[test]
fn the_computer_does_not_lose_on_time_to_its_own_pauses() {
    let config = "othello.black = 'computer'\nothello.level = 1\nothello.clock = 1";
    let mut player = Player::new(&format!("{config}\ndisplay.animation = 'slow'"));
    player.press("enter").settle().sees("Game over");
    let [OthelloResult::Game(result)] = &player.results()[..] else { panic!() };
    assert!(result.game.play().unwrap().game().position().is_over());
}

#[test]
fn dealt_moves_are_no_help_cannot_be_undone_and_are_not_judged() {
    let mut player = Player::new(&format!("{TWO_PEOPLE}othello.start = 'balanced'"));
    player.press("enter").sees("8 moves were dealt").press("u").sees("nothing to undo");
    assert!(player.saved::<OthelloPlay>().is_none());
    let play = player.press("enter").othello();
    assert_eq!(
        (play.dealt(), play.game().moves().len(), play.standing()),
        (8, 9, Standing::Unaided)
    );

    let exported = play.record(jiff::civil::date(2026, 12, 25)).write(Format::Pgn).unwrap();
    assert_eq!(
        GameList::read(exported.as_bytes()).records,
        [play.record(jiff::civil::date(2026, 12, 25))]
    );
    player.press("e y v end enter");
    for _ in 0..8 {
        player.sees("was dealt, and is not judged").press("l");
    }
    assert!(!player.screen().contains("dealt"));
}

#[test]
fn a_handicap_stays_with_its_player_and_is_help_only_for_a_person() {
    let mut player = Player::new(&format!("{NO_ANIMATION}othello.start = 'black+2'"));
    assert_eq!(
        player.press("enter").sees("2 corners for you").play("f5").othello().standing(),
        Standing::Assisted
    );
    player
        .press("e y")
        .wait(1000)
        .press("enter")
        .sees("2 corners for you")
        .sees("you now play White");

    let mut giver = Player::new("othello.start = 'white+4'");
    assert_eq!(giver.press("enter").play("f5").othello().standing(), Standing::Unaided);
}
