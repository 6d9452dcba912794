use super::counting::Unrated;
use super::*;
use crate::ai::Cancel;
use crate::ai::othello::tests::engine;
use crate::ai::othello::{Ending, Limit};
use crate::games::othello::play::{Bot, Command, Terms, computer_seat};
use crate::games::othello::result::FinishedGame;
use crate::games::othello::save::OthelloShape;
use crate::rules::othello::ByColor;
use crate::rules::othello::Color::{self, Black, White};
use crate::session::save::Stored as _;
use crate::session::testing::Headless;
use crate::session::{Attendance, Game, Identity, Play, Seat, SeatId, Seated};

const LOST: Ending = Ending::LostUnfinished;

fn person(name: &str) -> Seat<Bot> {
    Seat::person(Name::stored(name.to_owned()))
}

fn game(black: &str, white: Seat<Bot>) -> OthelloPlay {
    OthelloPlay::begin(ByColor { black: person(black), white }, Terms::default(), 0)
}

fn against_the_computer() -> OthelloPlay {
    game("Ann", computer_seat(Opponent::WEAKEST))
}

/// Until the game has had so many moves. After a sound opening, the loser flips all that it can.
fn played(mut play: OthelloPlay, winner: Color, moves: usize) -> OthelloPlay {
    let mut engine = engine(1);
    while !play.is_over() && play.game().moves().len() < moves {
        let position = play.game().position();
        let square = if position.turn() == winner || position.empties() > 44 {
            engine.search(&position, Limit::Depth(2), &Cancel::default()).unwrap().best
        } else {
            position.legal_moves().iter().max_by_key(|&square| position.flips(square).len())
        };
        play.apply(position.turn().into(), Command::Place(square.unwrap())).unwrap();
    }
    play
}

/// It goes through its save, which must keep what is at stake.
fn after(mut play: OthelloPlay, command: Command) -> OthelloPlay {
    play.apply(SeatId::FIRST, command).unwrap();
    let text = toml::to_string(&play.to_shape()).unwrap();
    toml::from_str::<OthelloShape>(&text).unwrap().play().unwrap()
}

fn ended(play: OthelloPlay) -> OthelloPlay {
    after(play, Command::Stop(Stop::Early))
}

fn counted(play: &OthelloPlay) -> Result<Vec<(Color, Ending)>, Unrated> {
    let sides = rated_sides(&FinishedGame::of(play))?;
    Ok(sides.into_iter().map(|side| (side.color, side.ending)).collect())
}

#[test]
fn stopping_is_a_loss_from_the_persons_third_move_even_with_a_lead() {
    for stop in [Stop::Early, Stop::Resigned(Black)] {
        let stopped =
            |moves| after(played(against_the_computer(), Black, moves), Command::Stop(stop));
        assert_eq!(counted(&stopped(4)), Err(Unrated::TooShort));
        assert_eq!(counted(&stopped(5)), Ok(vec![(Black, LOST)]));
    }
}

#[test]
fn help_is_no_way_out_of_a_lost_game() {
    for help in [Command::AcceptHelp, Command::Undo] {
        let helped = |winner, moves| after(played(against_the_computer(), winner, moves), help);
        assert_eq!(counted(&ended(helped(White, 20))), Err(Unrated::Help));
        assert_eq!(counted(&ended(helped(Black, 40))), Err(Unrated::Help));
        assert_eq!(counted(&ended(helped(White, 40))), Ok(vec![(Black, LOST)]));
        assert_eq!(counted(&played(helped(White, 40), White, 60)), Ok(vec![(Black, LOST)]));
        // Only the first help is judged.
        let again = after(played(helped(White, 20), White, 40), help);
        assert_eq!(counted(&ended(again)), Err(Unrated::Help));
    }
}

#[test]
fn undoing_a_lost_game_to_its_start_spares_only_somebody_who_then_wins() {
    let mut play = played(against_the_computer(), White, 40);
    while play.has_begun() {
        play = after(play, Command::Undo);
    }
    assert_eq!(play.cost_of_replacing(), "ends it as a rated loss for Ann");
    assert!(ended(play.clone()).result().is_some());
    assert_eq!(counted(&played(play, Black, 60)), Err(Unrated::Help));
}

#[test]
fn of_two_people_who_end_a_game_the_one_who_is_clearly_lost_loses() {
    let ended_after = |moves| counted(&ended(played(game("Ann", person("Bo")), Black, moves)));
    assert_eq!(ended_after(20), Err(Unrated::Undecided));
    assert_eq!(ended_after(40), Ok(vec![(White, LOST), (Black, Ending::WonUnfinished)]));
}

#[test]
fn a_guest_who_leaves_loses_and_the_host_escapes_no_loss_by_it() {
    let settings = Headless::new::<OthelloPlay>("").host.config.settings;
    let taken_over = |winner, moves| {
        let guest = Seat { attendance: Attendance::Guest(Identity::default()), ..person("Bo") };
        let mut play = played(game("Ann", guest), winner, moves);
        assert_eq!(play.closing_commands().is_empty(), moves < 5);
        play.seat_computer(White.into(), &settings);
        counted(&played(play, winner, 60))
    };
    assert_eq!(taken_over(Black, 4), Err(Unrated::ChangedHands));
    assert_eq!(taken_over(Black, 40), Ok(vec![(White, LOST)]));
    assert_eq!(taken_over(White, 20), Ok(vec![(White, LOST)]));
    assert_eq!(taken_over(White, 40), Ok(vec![(Black, LOST), (White, LOST)]));
}

#[test]
fn a_handicap_is_unrated_whoever_has_it() {
    for start in ["black+2", "white+2"] {
        let terms = Terms { start: start.parse().unwrap(), ..Terms::default() };
        let play = OthelloPlay::begin(against_the_computer().seats().clone(), terms, 0);
        assert_eq!(counted(&played(play, White, 60)), Err(Unrated::UnevenStart));
    }
}

#[test]
fn you_the_host_and_your_first_name_are_one_person_and_an_unnamed_guest_is_nobody() {
    let won = |black, white, first_person: Option<&str>| {
        let play = game(black, person(white)).with_first_person(first_person.map(Name::from));
        FinishedGame::of(&played(play, Black, 60))
    };
    let ratings = Ratings::of(&[
        won("You", "Bo", None),
        won("Host", "Guest 1", None),
        won("Ann", "bo", Some("Ann")),
        won("You", "Ann", Some("Ann")),
        won("Cy", "Bo", Some("Cy")),
    ]);
    let games = ratings.people().iter().map(|(name, history)| (name.as_str(), history.games()));
    assert_eq!(games.collect::<Vec<_>>(), [("Ann", 3), ("Bo", 3), ("Cy", 1)]);
}
