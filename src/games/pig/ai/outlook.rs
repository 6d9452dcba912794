//! Every player's chance to win: exact for two players, and an estimate for more.

use std::array;
use std::sync::{Arc, OnceLock};

use super::race::{Chances, Race};
use crate::ai::pig::{Odds, PRECISION, Solution};
use crate::rules::pig::{Decision, Game, Points, Variant};

/// What the chances of a game for any number of players are worked out from.
pub struct Forecaster {
    pub solution: Arc<Solution>,
    /// Worked out when a game of more than two first asks for it.
    race: OnceLock<Race>,
}

impl Forecaster {
    pub fn new(solution: Solution) -> Self {
        Self { solution: Arc::new(solution), race: OnceLock::new() }
    }

    fn race(&self) -> &Race {
        self.race.get_or_init(|| Race::new(self.solution.rules()))
    }
}

/// The chances after each decision that the player with the die has. Each set adds up to 1.
#[derive(Debug, Clone)]
pub struct Outlook {
    mover: usize,
    /// Never empty. Among equals, the first is preferred.
    options: Vec<(Decision, Chances)>,
}

pub fn is_estimate(game: &Game) -> bool {
    game.scores().len() > 2
}

fn won_by(mover: usize) -> Chances {
    array::from_fn(|player| if player == mover { 1.0 } else { 0.0 })
}

impl Outlook {
    pub fn of(game: &Game, forecaster: &Forecaster) -> Self {
        Turn::of(game, forecaster).outlook(game.situation().turn_total)
    }

    /// To roll, and once there is a turn total, to hold.
    fn roll_or_hold(game: &Game, roll: Chances, hold: Option<Chances>) -> Self {
        let roll = (Decision::Roll(*game.rules().variant().dice().start()), roll);
        let options = [roll].into_iter().chain(hold.map(|hold| (Decision::Hold, hold))).collect();
        Self { mover: game.current(), options }
    }

    pub fn decisions(&self) -> impl ExactSizeIterator<Item = Decision> {
        self.options.iter().map(|&(decision, _)| decision)
    }

    /// For a decision that is not open, the best one's.
    pub fn after(&self, decision: Decision) -> Chances {
        let found = self.options.iter().find(|(open, _)| *open == decision);
        found.map_or_else(|| self.chances(), |&(_, chances)| chances)
    }

    fn best_option(&self) -> (Decision, Chances) {
        let better = |best: (Decision, Chances), next: (Decision, Chances)| {
            if next.1[self.mover] > best.1[self.mover] + PRECISION { next } else { best }
        };
        self.options.iter().copied().reduce(better).unwrap_or((Decision::Hold, won_by(self.mover)))
    }

    pub fn best(&self) -> Decision {
        self.best_option().0
    }

    /// The chances if the mover takes the best decision.
    pub fn chances(&self) -> Chances {
        self.best_option().1
    }
}

/// The outlook at each turn total of one turn.
pub(super) struct Turn {
    mover: usize,
    outlooks: Vec<Outlook>,
}

impl Turn {
    pub fn of(game: &Game, forecaster: &Forecaster) -> Self {
        let outlooks = match game.winner() {
            Some(_) => Vec::new(),
            None if is_estimate(game) => estimated(game, forecaster.race()),
            None => exact(game, &forecaster.solution),
        };
        Self { mover: game.current(), outlooks }
    }

    pub fn outlook(&self, turn_total: Points) -> Outlook {
        let won =
            || Outlook { mover: self.mover, options: vec![(Decision::Hold, won_by(self.mover))] };
        self.outlooks.get(usize::from(turn_total)).cloned().unwrap_or_else(won)
    }
}

fn exact(game: &Game, solution: &Solution) -> Vec<Outlook> {
    let mover = game.current();
    let both = |chance: f64| {
        let mut chances = Chances::default();
        chances[mover] = chance;
        chances[1 - mover] = 1.0 - chance;
        chances
    };
    let now = game.situation();
    if game.rules().variant() == Variant::Hog {
        let throws =
            (1..).map(Decision::Roll).zip(solution.throws(now.score, now.opponent).map(both));
        return vec![Outlook { mover, options: throws.collect() }];
    }
    let turn = solution.turn(now.score, now.opponent).into_iter().enumerate();
    turn.map(|(total, advice)| {
        Outlook::roll_or_hold(game, both(advice.roll), (total > 0).then(|| both(advice.hold)))
    })
    .collect()
}

/// Works back from the turn total that wins, and leaves what follows this turn to the race.
fn estimated(game: &Game, race: &Race) -> Vec<Outlook> {
    let (mover, variant) = (game.current(), game.rules().variant());
    let banked = game.scores()[mover];
    let ending_on = |score: Points| {
        let mut scores = game.scores().to_vec();
        scores[mover] = score;
        race.chances(&scores, (mover + 1) % scores.len())
    };
    // By turn total: the chances after holding, and then after the best decision.
    let mut later: Vec<Chances> = (banked..game.target().points()).map(ending_on).collect();
    let (after_one, after_two) = (later[0], ending_on(0));
    let throw = |odds: &Odds, total: usize, later: &[Chances]| -> Chances {
        array::from_fn(|player| {
            let scoring =
                odds.mean(|gain| later.get(total + gain).unwrap_or(&won_by(mover))[player]);
            scoring + odds.loses_turn * after_one[player] + odds.loses_score * after_two[player]
        })
    };
    if variant == Variant::Hog {
        let option = |dice| (Decision::Roll(dice), throw(Odds::of(variant, dice), 0, &later));
        return vec![Outlook { mover, options: variant.dice().map(option).collect() }];
    }
    let mut outlooks = Vec::new();
    for total in (0..later.len()).rev() {
        let roll = throw(Odds::of_roll(variant), total, &later);
        let outlook = Outlook::roll_or_hold(game, roll, (total > 0).then_some(later[total]));
        later[total] = outlook.chances();
        outlooks.push(outlook);
    }
    outlooks.reverse();
    outlooks
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::rules::dice::Die;
    use crate::rules::pig::{Action, Rules, Target};

    /// A game in which the first player is to roll, after each has banked an even score.
    fn game_at(scores: &[Points], target: Target) -> Game {
        let mut game = Game::new(scores.len(), target, 0).unwrap();
        for &score in scores {
            for _ in 0..score / 2 {
                game.roll(Die::new(2).unwrap()).unwrap();
            }
            game.hold().or_else(|_| game.roll(Die::new(1).unwrap())).unwrap();
        }
        game
    }

    /// How often each seat wins when all play perfectly against the leader.
    fn simulated(start: &Game, solution: &Solution, games: u32) -> Chances {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut turns = std::collections::HashMap::new();
        let mut shares = Chances::default();
        for _ in 0..games {
            let mut game = start.clone();
            while game.winner().is_none() {
                let now = game.situation();
                let turn = turns
                    .entry((now.score, now.opponent))
                    .or_insert_with(|| solution.turn(now.score, now.opponent));
                match turn[usize::from(now.turn_total)].action() {
                    Action::Roll => game.roll(Die::random(&mut rng)).unwrap(),
                    Action::Hold => game.hold().unwrap(),
                };
            }
            shares[game.current()] += 1.0 / f64::from(games);
        }
        shares
    }

    #[test]
    fn estimates_add_up_to_one_and_are_near_a_simulation() {
        let forecaster = Forecaster::new(Solution::solved(Rules::default()));
        let positions: [&[Points]; 5] =
            [&[0; 4], &[20, 60, 40], &[94; 4], &[0, 0, 90], &[50, 10, 70, 30, 80, 0]];
        for scores in positions {
            let game = game_at(scores, Target::default());
            let outlook = Outlook::of(&game, &forecaster);
            for (_, chances) in &outlook.options {
                assert!((chances.iter().sum::<f64>() - 1.0).abs() < 1e-9, "{chances:?}");
            }
            let shares = simulated(&game, &forecaster.solution, 10_000);
            for (chance, share) in outlook.chances().into_iter().zip(shares) {
                assert!((chance - share).abs() < 0.025, "{scores:?}: {chance} is not {share}");
            }
        }
    }

    #[test]
    fn the_estimate_is_exact_when_any_roll_but_a_one_wins() {
        let forecaster = Forecaster::new(Solution::solved(Rules::default()));
        let chances = Outlook::of(&game_at(&[98; 3], Target::default()), &forecaster).chances();
        for (chance, ways) in chances.into_iter().zip([36.0, 6.0, 1.0]) {
            assert!((chance - ways / 43.0).abs() < 1e-9, "{chances:?}");
        }
    }

    #[test]
    fn two_players_get_the_exact_solution() {
        let forecaster = Forecaster::new(Solution::solved(Rules::default()));
        let mut game = game_at(&[30, 56], Target::default());
        for pips in [4, 1, 6, 5] {
            game.roll(Die::new(pips).unwrap()).unwrap();
            let chance = Outlook::of(&game, &forecaster).chances()[game.current()];
            assert!(
                (chance - forecaster.solution.advise(game.situation()).win_probability()).abs()
                    < 1e-12
            );
        }
    }
}
