//! The line mode.

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

use super::guests::{CRAPS, OTHELLO, hosting};
use super::*;
use crate::app::ServerEvent;
use crate::games::othello::learning::course;
use crate::session::party::GuestId;

const PLAIN: Abilities = Abilities { is_plain: true, ..FULL };
const TWO_PEOPLE: &str = "othello.white = \"human\"";
const GUEST: GuestId = GuestId(1);

fn listener(config: &str) -> Player {
    let mut player = Player::with(config, PLAIN);
    player.heard_by(Person::Host);
    player
}

impl Player {
    /// Lets the computers play, and gives what somebody has been told since the last time.
    fn heard_by(&mut self, person: Person) -> String {
        self.input(Input::Wake);
        while self.app.wake_at().is_some_and(|due| due <= self.now) {
            self.input(Input::Wake);
        }
        self.speech.extract_if(.., |(to, _)| *to == person).map(|(_, text)| text).collect()
    }

    fn listens_for(&mut self, seconds: usize) -> String {
        let second = |_| {
            self.now += Duration::from_secs(1);
            self.heard_by(Person::Host)
        };
        (0..seconds).map(second).collect()
    }

    /// Types lines that are parted by semicolons, and gives the answer to the last.
    fn says(&mut self, lines: &str) -> String {
        let answer = |line: &str| self.input(Input::Line(Some(line.into()))).heard_by(Person::Host);
        lines.split(';').map(answer).fold(String::new(), |_, answer| answer)
    }

    fn guest_says(&mut self, line: &str) -> String {
        let event = ServerEvent::Line(GUEST, Some(line.into()));
        self.input(Input::Server(event)).heard_by(Person::Guest(GUEST))
    }

    fn admit_listener(&mut self) -> String {
        let (origin, size) = (self.origin(1), Size::new(80, 24));
        self.input(Input::Server(ServerEvent::Arrived {
            id: GUEST,
            origin,
            abilities: PLAIN,
            size,
        }));
        self.heard_by(Person::Guest(GUEST));
        self.guest_says("Ann")
    }

    /// Asks for the answer to an exercise, and plays it.
    fn solve_by_hints(&mut self) -> String {
        let answer = self.says("hint;hint");
        let square = answer.strip_prefix("Play ").unwrap_or_else(|| panic!("{answer}"));
        self.says(&square[..2])
    }
}

#[track_caller]
fn assert_has(said: &str, part: &str) {
    assert!(said.contains(part), "{part:?} is not in:\n{said}");
}

#[test]
fn an_answer_puts_the_news_first_and_again_repeats_it() {
    let mut player = listener(TWO_PEOPLE);
    let answer = player.says("othello;f5;d6");
    assert_eq!(answer, "White plays d6 and flips d5. Black 3, White 3. Black to move.\n");
    assert_eq!(player.says("again"), answer);
    assert_eq!(player.says("What is the score?"), "Black 3, White 3.\n");
    assert_eq!(player.says(""), "Black to move.\n");
    assert_has(&player.says("bord"), "did you mean \"board\"?");
    assert_eq!(player.says("a1"), player.says("a1"));
    assert_eq!(
        player.says("undo"),
        "Now after move 1: Black played f5 and flipped e5. Black 4, White 1. White to move.\n"
    );
}

#[test]
fn options_are_set_by_number_or_by_word_and_the_clock_warns() {
    let mut player = listener("");
    assert_eq!(player.says("options othello;opponent duck"), format!("Opponent: {}.\n", rung(0)));
    assert_has(&player.says("clock"), "2. 1 minute\n");
    assert_eq!(player.says("99"), "The choices go from 1 to 12.\n");
    assert_eq!(player.says("2"), "Clock: 1 minute.\n");
    player.says("start;f5");
    assert_eq!(
        player.listens_for(51),
        "You have less than a minute.\nYou have less than 10 seconds.\n"
    );
    assert_has(&player.says("clock"), "You have 9 seconds.");
    assert_has(&player.listens_for(9), "You ran out of time.");
    assert_has(&player.says("menu;results"), "as black won 0, drawn 0, lost 1;");
}

#[test]
fn a_hint_is_said_once_and_counts_as_help() {
    let mut player = listener("");
    let hint = player.says("othello;f5;hint");
    assert!(hint.starts_with("Best is ") && hint.lines().count() == 1, "{hint}");
    assert!(!player.says("why").contains("Best is "));
    let standing = player.saved::<OthelloPlay>().unwrap().standing();
    assert_eq!(standing, crate::games::othello::play::Standing::Assisted);
}

#[test]
fn every_lesson_can_be_finished_in_words() {
    let mut player = listener("");
    player.says("learn");
    for (number, lesson) in (1..).zip(course::lessons()) {
        let mut said = player.says(&number.to_string());
        for _ in &lesson.demonstration {
            assert_has(&said, "Demonstration, step");
            said = player.says("");
        }
        for exercise in 1..=lesson.exercises.len() {
            if exercise > 1 {
                said = player.says("next");
            }
            assert_has(&said, &format!("Exercise {exercise} of"));
            assert_has(&player.solve_by_hints(), "Yes, ");
        }
        assert_has(&player.says("back"), &format!("{number} of 16 lessons done"));
    }
}

#[test]
fn a_puzzle_is_played_to_its_end() {
    let mut player = listener("");
    let mut said = player.says("puzzles;easy");
    assert_has(&said, "to play and win");
    while said.ends_with("Your move.\n")
        || said.contains("Still winning")
        || said.contains("finish the game")
    {
        let hint = player.says("hint;hint");
        said = player.says(&hint.strip_prefix("Best is ").unwrap()[..2]);
        assert!(said.starts_with("You play "), "{said}");
        if said.contains("another puzzle") {
            return;
        }
    }
    panic!("it never ended:\n{said}");
}

#[test]
fn a_review_lets_a_mistake_be_tried_again_and_steps_through_the_game() {
    let mut player = listener(TWO_PEOPLE);
    assert_has(&player.says("othello;d3;c3;b3;d2;e1;d6;d7;e3;f4"), "13 to 0");
    assert_has(&player.says("review"), "White: Accuracy");
    assert_has(&player.says("1"), "Find a better move.");
    assert_has(&player.solve_by_hints(), "In the game, ");
    assert_has(&player.says("back;every move;end"), "Last, move 9: Black's f4");
    assert_has(&player.says("move 2"), "Next, move 2: White's c3");
}

#[test]
fn pig_has_its_variants_its_coach_and_real_dice() {
    let mut player = listener("");
    player.says("options pig;game hog;dice real;target 10;coach on");
    assert_has(&player.says("start"), "Coach: ");
    assert_has(&player.says("6 5"), "You rolled 6 and 5, and banked 11.");
    assert_has(&player.says("luck"), "in 1 decision.");
}

#[test]
fn the_dealer_takes_calls_and_answers_questions() {
    let mut player = listener("craps.real_dice = true");
    assert_eq!(player.says("casino;pass 5"), "Pass line: 5 dollars.\n");
    assert_has(&player.says("3 3"), "3 and 3. Six, the hard way. The point is 6.");
    assert_eq!(player.says("point"), "The point is 6.\n");
    assert_eq!(
        player.says("place the 8 for 12;bets"),
        "Pass line: 5 dollars. Place 8: 12 dollars.\n"
    );
    assert_has(&player.says("about place 8"), "Pays 7 to 6.");
    assert_has(&player.says("4 4"), "14 dollars");
    assert_has(&player.says("bankroll"), "Session: up 14 dollars.");
}

#[test]
fn a_guest_in_the_line_mode_plays_a_host_on_the_full_screen() {
    let mut host = hosting(OTHELLO, "");
    assert_has(&host.admit_listener(), "You play White against Hugo.");
    assert_has(&host.guest_says("d6"), "It is Hugo's turn.");
    assert_has(&host.guest_says("friends"), "Hugo, the host.");
    host.play("f5");
    assert_eq!(
        host.heard_by(Person::Guest(GUEST)),
        "Black plays f5 and flips e5. Black 4, White 1. Your move.\n"
    );
    host.guest_says("d6");
    assert_eq!(host.othello_moves(), "f5d6");
    host.guest_says("say Well played, $5?");
    assert_has(&host.screen(), "Well played, $5?");
    host.press("u");
    assert_has(&host.heard_by(Person::Guest(GUEST)), "Type yes or no.");
    assert_eq!(host.guest_says("yes").matches("Black to move.").count(), 1);
    assert_has(&host.guest_says("save as x.pgn"), "cannot be done");
}

#[test]
fn a_guest_at_craps_is_told_in_words_how_to_be_ready() {
    let mut host = hosting(CRAPS, "");
    host.admit_listener();
    assert_has(&host.guest_says("field 5"), "Type roll when you are ready.");
    assert_has(&host.guest_says("roll"), "Ready.");
    host.press("enter r");
    assert_has(&host.heard_by(Person::Guest(GUEST)), "Field ");
}

#[test]
fn every_line_is_answered_in_printable_text_without_a_key_s_name() {
    const LINES: &str = "1;2;3;4;5;6;7;8;11;20;help;list;back;back;yes;no;continue;f5;d3;c4;e6;roll;roll;hold;\
                         pass 5;hint;coach;undo;why;next;board;bets;options 1;options pig;options craps;resign;\
                         cash out;review;session;rules;about 2;name 2;\u{1b}[2J;é;practise 1;load f5d6;mistake";
    let lines: Vec<&str> = LINES.split(';').collect();
    for seed in 0..6 {
        let (mut player, mut rng) = (listener(""), SmallRng::seed_from_u64(seed));
        for _ in 0..250 {
            let line = lines.choose(&mut rng).unwrap();
            let answer = player.says(line);
            // No server would answer an invitation here.
            if player.has_quit || !player.server_commands.is_empty() {
                break;
            }
            assert!(!answer.is_empty(), "seed {seed}: {line:?} had no answer");
            assert!(!answer.contains(|each: char| each.is_control() && each != '\n'), "{answer:?}");
            assert!(!answer.replace("Press Enter", "").contains("Press "), "{answer}");
            assert!(!answer.contains("needs the full screen"), "seed {seed}: {line:?}");
        }
    }
}

#[test]
fn a_new_game_at_the_table_ends_a_guest_s_question() {
    let mut host = hosting(OTHELLO, "");
    host.admit_listener();
    host.press("esc");
    assert_has(&host.guest_says("1"), "Type a number or a word, or cancel.");
    host.press("enter");
    assert_has(&host.heard_by(Person::Guest(GUEST)), "Othello. ");
}
