//! An estimate of who wins Pig among more than two players, where there is no exact solution.
//!
//! Players never touch each other's scores, so the game is a race: the winner is the one who needs
//! the fewest turns. Each is taken to finish within n turns as often as a lone player who aims at
//! just that, which allows for the risks that a trailing player takes.

use crate::ai::pig::Odds;
use crate::rules::pig::{Game, Points, Rules, Variant};

/// Turns are counted until a player with no points is this unlikely to need more.
const UNFINISHED: f64 = 1e-4;
/// A race is followed until it is this unlikely to go on, which three players are sure to reach.
const UNDECIDED: f64 = UNFINISHED * UNFINISHED * UNFINISHED;

/// Each seat's chance to win. Seats that a game does not have get 0.
pub type Chances = [f64; *Game::PLAYERS.end()];

#[derive(Debug, Clone)]
pub struct Race {
    /// By turn and then score: the chance to finish in that turn, having failed to before it.
    hazards: Vec<Vec<f64>>,
}

impl Race {
    pub fn new(rules: Rules) -> Self {
        let mut hazards = Vec::new();
        // By score, the chance to be short of the target after the turns counted so far.
        let mut unfinished = vec![1.0; rules.goal()];
        while unfinished[0] > UNFINISHED {
            let next: Vec<f64> = (0..unfinished.len())
                .map(|score| with_one_more_turn(&unfinished, score, rules.variant()))
                .collect();
            hazards.push(next.iter().zip(&unfinished).map(|(now, was)| 1.0 - now / was).collect());
            unfinished = next;
        }
        Self { hazards }
    }

    /// The chances as `mover` begins a turn. Every score must be short of the target.
    pub fn chances(&self, scores: &[Points], mover: usize) -> Chances {
        let mut chances = Chances::default();
        let mut undecided = 1.0;
        for hazards in &self.hazards {
            for player in (mover..scores.len()).chain(0..mover) {
                let wins_now = undecided * hazards[usize::from(scores[player])];
                chances[player] += wins_now;
                undecided -= wins_now;
            }
            if undecided < UNDECIDED {
                break;
            }
        }
        chances
    }
}

/// The least chance of falling short from a score. `unfinished` has it for each score with a turn
/// fewer. Past the target, nobody falls short.
fn with_one_more_turn(unfinished: &[f64], score: usize, variant: Variant) -> f64 {
    let throw = |odds: &Odds, reached: usize, after: &[f64]| {
        let failed = odds.loses_turn * unfinished[score] + odds.loses_score * unfinished[0];
        failed + odds.mean(|gain| after.get(reached + gain).copied().unwrap_or(0.0))
    };
    if variant == Variant::Hog {
        let throws = variant.dice().map(|dice| throw(Odds::of(variant, dice), score, unfinished));
        return throws.fold(1.0, f64::min);
    }
    let mut best = unfinished.to_vec();
    for reached in (score..best.len()).rev() {
        let roll = throw(Odds::of_roll(variant), reached, &best);
        best[reached] = if reached == score { roll } else { roll.min(best[reached]) };
    }
    best[score]
}
