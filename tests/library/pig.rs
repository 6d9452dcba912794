use arcade::ai::Cancel;
use arcade::ai::pig::Solution;
use arcade::rules::dice::Die;
use arcade::rules::pig::{Game, Outcome, Refusal, Rules, Situation, Target, Throw, Variant};

fn roll(game: &mut Game, pips: u8) -> Outcome {
    game.roll(Die::new(pips).unwrap()).unwrap()
}

fn solved(target: u16) -> Solution {
    Solution::new(Target::new(target).unwrap(), &Cancel::default()).unwrap()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!((actual - expected).abs() < 1e-8, "{actual} is not {expected}");
}

#[test]
fn a_turn_adds_banks_once_or_is_lost_and_the_die_goes_round() {
    let mut game = Game::new(3, Target::new(10).unwrap(), 2).unwrap();
    assert_eq!([roll(&mut game, 3), roll(&mut game, 4)], [Outcome::Added(3), Outcome::Added(7)]);
    assert_eq!(game.hold(), Ok(Outcome::Banked(7)));
    assert_eq!((game.hold(), game.current()), (Err(Refusal::NothingToHold), 0));
    assert_eq!(
        [roll(&mut game, 6), roll(&mut game, 1), roll(&mut game, 1)],
        [Outcome::Added(6), Outcome::Lost(6), Outcome::Lost(0)]
    );
    assert_eq!(roll(&mut game, 3), Outcome::Won);
    assert_eq!((game.winner(), game.scores()), (Some(2), &[0, 0, 10][..]));
    assert_eq!(game.hold(), Err(Refusal::GameOver));
}

#[test]
fn players_and_targets_have_their_ranges() {
    assert_eq!(
        [1, 2, 6, 7].map(|players| Game::new(players, Target::default(), 0).is_ok()),
        [false, true, true, false]
    );
    assert_eq!(
        [9, 10, 500, 501].map(|points| Target::new(points).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn the_solution_matches_the_reference_states() {
    let solution = solved(100);
    let table = std::fs::read_to_string(super::data("pig/optimal-states.csv")).unwrap();
    assert_eq!(table.lines().count(), 241);
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split(',').collect();
        let [score, opponent, turn_total] = [0, 1, 2].map(|field| fields[field].parse().unwrap());
        let advice = solution.advise(Situation { score, opponent, turn_total });
        assert_eq!(advice.action().to_string(), fields[3], "{row}");
        assert_close(advice.win_probability(), fields[4].parse().unwrap());
    }
}

#[test]
fn the_starter_has_the_known_chance_at_each_target() {
    for (target, chance) in [(100, 0.530_592_725), (50, 0.546_150_844), (10, 0.709_424_323)] {
        assert_close(
            solved(target)
                .advise(Situation { score: 0, opponent: 0, turn_total: 0 })
                .win_probability(),
            chance,
        );
    }
}

#[test]
fn a_variant_is_played_and_solved_through_the_same_calls() {
    let rules = Rules::new(Variant::BigPig, Target::new(30).unwrap()).unwrap();
    let mut game = Game::new(2, rules, 0).unwrap();
    let one = Die::new(1).unwrap();
    assert_eq!(game.roll(one), Err(Refusal::DiceCount(1, Variant::BigPig)));
    assert_eq!(game.roll(Throw::new(&[one, one]).unwrap()), Ok(Outcome::Added(25)));
    // Any roll without a lone 1 wins from here, and 26 of the 36 have none.
    let advice = Solution::new(rules, &Cancel::default()).unwrap().advise(game.situation());
    assert!((26.0 / 36.0..1.0).contains(&advice.roll), "{advice:?}");
    assert!(Rules::new(Variant::TwoDice, Target::new(201).unwrap()).is_err());
}
