//! The exact chance that one strategy beats another.

use super::Strategy;
use super::endings::{Endings, Playbook};
use crate::ai::pig::{Odds, Solution};
use crate::ai::{Cancel, Cancelled};
use crate::rules::pig::{Points, Rules};

/// Where scores can be lost, the sweeps go on until they change less than this.
const PRECISION: f64 = 1e-12;
const MOST_SWEEPS: usize = 5000;

/// One strategy's exact chance to beat another.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Duel {
    /// When it starts.
    pub first: f64,
    /// When the other one starts.
    pub second: f64,
}

impl Duel {
    /// When the two take turns to start.
    pub const fn overall(self) -> f64 {
        self.first.midpoint(self.second)
    }

    /// The same duel, from the other side.
    pub fn reversed(self) -> Self {
        Self { first: 1.0 - self.second, second: 1.0 - self.first }
    }
}

/// How a turn ends, leaving out the turns that change no score.
#[derive(Clone, Copy)]
struct Turn {
    /// The chance that it changes the score. Kept apart, as it can be too small to survive `1 - x`.
    moves_on: f64,
    /// The chance that it does and the player goes on to win.
    wins: f64,
}

impl Turn {
    /// `replies` has the opponent's chance after each score that the turn can leave.
    fn of(endings: &Endings, score: usize, replies: &[f64]) -> Self {
        let wiped = if score == 0 { 0.0 } else { endings.loses_score };
        let mut turn = Self {
            moves_on: endings.wins + wiped,
            wins: endings.wins + wiped * (1.0 - replies[0]),
        };
        for (chance, reply) in endings.banks.iter().zip(&replies[score + endings.least_banked..]) {
            turn.moves_on += chance;
            turn.wins += chance * (1.0 - reply);
        }
        turn
    }
}

/// Each strategy's duel against each. The game is solved if that is needed and has not been.
pub fn table(
    strategies: &[Strategy],
    rules: Rules,
    solution: Option<&Solution>,
    cancel: &Cancel,
) -> Result<Vec<Vec<Duel>>, Cancelled> {
    let needs_solving = solution.is_none() && strategies.contains(&Strategy::Optimal);
    let solved = needs_solving.then(|| Solution::new(rules, cancel)).transpose()?;
    let playbook =
        |strategy: &Strategy| Playbook::new(strategy, rules, solution.or(solved.as_ref()), cancel);
    let playbooks: Vec<Playbook> = strategies.iter().map(playbook).collect::<Result<_, _>>()?;
    let mut rows: Vec<Vec<Duel>> = Vec::new();
    for (index, player) in playbooks.iter().enumerate() {
        let earlier = rows.iter().map(|row| Ok(row[index].reversed()));
        let later = playbooks[index..].iter().map(|rival| between(player, rival, rules, cancel));
        let row = earlier.chain(later).collect::<Result<_, _>>()?;
        rows.push(row);
    }
    Ok(rows)
}

pub(super) fn between(
    player: &Playbook,
    rival: &Playbook,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Duel, Cancelled> {
    Ok(sweep(player, rival, rules, cancel)?.duel([0, 0]))
}

/// Two strategies' chances from any pair of scores.
pub struct Matchup {
    /// Each side's chance to win at the start of its turn, by its own score and the other's.
    players: Vec<Vec<f64>>,
    rivals: Vec<Vec<f64>>,
}

impl Matchup {
    pub fn new(
        pair: &[Strategy; 2],
        solution: &Solution,
        cancel: &Cancel,
    ) -> Result<Self, Cancelled> {
        let playbook = |strategy| Playbook::new(strategy, solution.rules(), Some(solution), cancel);
        sweep(&playbook(&pair[0])?, &playbook(&pair[1])?, solution.rules(), cancel)
    }

    /// The scores must be short of the target.
    pub fn duel(&self, scores: [Points; 2]) -> Duel {
        let [own, other] = scores.map(usize::from);
        Duel { first: self.players[own][other], second: 1.0 - self.rivals[other][own] }
    }

    /// The head start for one of the two that brings some figure of the duel nearest to a half.
    pub fn fair_start(&self, chance: impl Fn(Duel) -> f64) -> [Points; 2] {
        let starts =
            (0..self.players.len() as Points).flat_map(|points| [[points, 0], [0, points]]);
        let bias = |&scores: &[Points; 2]| (chance(self.duel(scores)) - 0.5).abs();
        starts.min_by(|a, b| bias(a).total_cmp(&bias(b))).unwrap_or_default()
    }
}

fn sweep(
    player: &Playbook,
    rival: &Playbook,
    rules: Rules,
    cancel: &Cancel,
) -> Result<Matchup, Cancelled> {
    let goal = rules.goal();
    let mut players = vec![vec![0.5; goal]; goal];
    let mut rivals = players.clone();
    for _ in 0..MOST_SWEEPS {
        let mut change = 0.0f64;
        for own in (0..goal).rev() {
            if cancel.is_cancelled() {
                return Err(Cancelled);
            }
            for other in (0..goal).rev() {
                let ours = Turn::of(player.at(own, other), own, &rivals[other]);
                let theirs = Turn::of(rival.at(other, own), other, &players[own]);
                let either_moves_on =
                    ours.moves_on + theirs.moves_on - ours.moves_on * theirs.moves_on;
                let chance = |mover: Turn, waiter: Turn| {
                    (mover.wins + (1.0 - mover.moves_on) * (waiter.moves_on - waiter.wins))
                        / either_moves_on
                };
                change = change.max((chance(ours, theirs) - players[own][other]).abs());
                players[own][other] = chance(ours, theirs);
                rivals[other][own] = chance(theirs, ours);
            }
        }
        if Odds::of_roll(rules.variant()).loses_score == 0.0 || change < PRECISION {
            break;
        }
    }
    Ok(Matchup { players, rivals })
}
