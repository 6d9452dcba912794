//! Splits a game of Pig into luck and skill.
//!
//! A player's chance to win moves from its opening value to 0 or 1. Each step is either a
//! decision, which can only give chance away, or a roll, which on average changes nothing.

use super::outlook::{self, Forecaster, Turn};
use super::race::Chances;
use crate::rules::pig::{Decision, Game, Move, Situation};
use crate::support::order::Order;

/// A decision that costs less than this is as good as the best.
const NEGLIGIBLE: f64 = 1e-9;
/// The same where chances are estimates, which cannot tell actions so close apart.
const NEGLIGIBLE_ESTIMATE: f64 = 1e-3;

#[derive(Debug, Clone, Copy)]
pub struct Mistake {
    pub situation: Situation,
    pub played: Decision,
    pub best: Decision,
    /// The chance to win that it gave away.
    pub cost: f64,
}

/// One player's game.
#[derive(Debug, Clone, Default)]
pub struct Report {
    /// Whether the figures are estimates, as they are with more than two players.
    pub is_estimate: bool,
    /// The first chance to a tenth of a percent, rounded so that all players' add up to 1.
    pub opening_chance: f64,
    /// The chance to win before each roll or hold, and at the end.
    pub chances: Vec<f64>,
    /// How often the player had a choice.
    pub decisions: usize,
    pub mistakes: Vec<Mistake>,
    /// The chance that the opponents' mistakes handed over.
    pub gifts: f64,
}

impl Report {
    /// Replays the moves from the start of the game.
    pub fn new(mut game: Game, moves: &[Move], player: usize, forecaster: &Forecaster) -> Self {
        let is_estimate = outlook::is_estimate(&game);
        let negligible = if is_estimate { NEGLIGIBLE_ESTIMATE } else { NEGLIGIBLE };
        let mut turn = Turn::of(&game, forecaster);
        let opening = turn.outlook(game.situation().turn_total).chances();
        let mut report = Self {
            is_estimate,
            opening_chance: apportioned(opening)[player],
            chances: vec![opening[player]],
            ..Self::default()
        };
        for &next in moves {
            let situation = game.situation();
            let played = next.decision();
            let outlook = turn.outlook(situation.turn_total);
            let gain = outlook.after(played)[player] - outlook.chances()[player];
            if game.current() != player {
                report.gifts += gain;
            } else if outlook.decisions().len() > 1 {
                report.decisions += 1;
                if -gain > negligible {
                    report.mistakes.push(Mistake {
                        situation,
                        played,
                        best: outlook.best(),
                        cost: -gain,
                    });
                }
            }
            if game.play(next).is_err() {
                break;
            }
            let turn_total = game.situation().turn_total;
            if turn_total == 0 {
                turn = Turn::of(&game, forecaster);
            }
            report.chances.push(turn.outlook(turn_total).chances()[player]);
        }
        report
    }

    /// The chance that the player's own mistakes gave away.
    pub fn given_away(&self) -> f64 {
        self.mistakes.iter().map(|mistake| mistake.cost).sum()
    }

    /// The change in the chance to win that no decision accounts for.
    pub fn luck(&self) -> f64 {
        let change =
            self.chances.last().zip(self.chances.first()).map_or(0.0, |(last, first)| last - first);
        change + self.given_away() - self.gifts
    }
}

/// Rounds to thousandths by the largest remainder method, which keeps the sum at 1.
fn apportioned(chances: Chances) -> Chances {
    let exact = chances.map(|chance| 1000.0 * chance);
    let mut rounded = exact.map(f64::floor);
    let spare = 1000.0 - rounded.iter().sum::<f64>();
    let mut players: Vec<usize> = (0..exact.len()).collect();
    players.order_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    for &player in players.iter().take(spare as usize) {
        rounded[player] += 1.0;
    }
    rounded.map(|thousandths| thousandths / 1000.0)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::ai::pig::Solution;
    use crate::rules::dice::Die;
    use crate::rules::pig::Target;

    #[test]
    fn luck_is_the_sum_of_what_each_roll_changed() {
        let target = Target::new(20).unwrap();
        let forecaster = Forecaster::new(Solution::solved(target.into()));
        let start = Game::new(2, target, 0).unwrap();
        // Both players hold far too early once; then the first one runs out.
        let plays = [2, 0, 3, 0, 6, 6, 6]
            .map(|pips| Die::new(pips).map_or(Move::Hold, |die| Move::Roll(die.into())));
        let report = Report::new(start.clone(), &plays, 0, &forecaster);

        let (mut game, mut luck) = (start, 0.0);
        for (next, after) in plays.into_iter().zip(&report.chances[1..]) {
            let expected = forecaster.solution.advise(game.situation()).roll;
            if next != Move::Hold {
                luck += after - if game.current() == 0 { expected } else { 1.0 - expected };
            }
            game.play(next).unwrap();
        }
        assert_eq!(game.winner(), Some(0));
        assert!((report.luck() - luck).abs() < 1e-9, "{} is not {luck}", report.luck());
        assert_eq!((report.decisions, report.mistakes.len()), (3, 1));
        assert!(report.mistakes[0].cost > 0.05 && report.gifts > 0.05);
    }

    #[test]
    fn the_reports_of_all_players_add_up_throughout_a_game() {
        let target = Target::new(40).unwrap();
        let forecaster = Forecaster::new(Solution::solved(target.into()));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for players in Game::PLAYERS {
            let start = Game::new(players, target, 1).unwrap();
            let mut game = start.clone();
            let mut moves = Vec::new();
            while game.winner().is_none() {
                let holds = game.situation().turn_total >= 8;
                let next =
                    if holds { Move::Hold } else { Move::Roll(Die::random(&mut rng).into()) };
                game.play(next).unwrap();
                moves.push(next);
            }
            let reports: Vec<Report> = (0..players)
                .map(|player| Report::new(start.clone(), &moves, player, &forecaster))
                .collect();
            let add_up_to_one = |figure: &dyn Fn(&Report) -> f64| {
                (reports.iter().map(figure).sum::<f64>() - 1.0).abs() < 1e-9
            };
            assert!(add_up_to_one(&|report| report.opening_chance));
            assert!((0..=moves.len()).all(|step| add_up_to_one(&|report| report.chances[step])));
            assert!(reports.iter().all(|report| report.is_estimate == (players > 2)));
            assert!(reports[game.current()].chances[moves.len()] > 1.0 - 1e-9);
        }
    }
}
