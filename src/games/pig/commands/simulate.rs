//! `arcade pig simulate`: games that are played out, beside the exact figure.

use std::fmt::Write;

use anyhow::{Context, Result};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;
use serde_json::json;

use super::{percent, solution_for};
use crate::ai::Cancel;
use crate::ai::pig::Solution;
use crate::games::console::{print, progress_bar};
use crate::games::pig::ai::lab::{self, Played};
use crate::games::pig::ai::{Strategy, duels};
use crate::games::spreadsheet::as_text;
use crate::rules::pig::Rules;
use crate::support::text::{counted, grouped};

/// So many games are played at once, and used before the next are begun.
const BATCH: u64 = 16_384;

pub struct Run {
    pub players: [Strategy; 2],
    pub rules: Rules,
    pub games: u64,
    pub seed: u64,
}

impl Run {
    /// Gives each batch of games, with the number of those before it. A game's dice depend only on
    /// the seed and its number.
    fn play(
        &self,
        solution: Option<&Solution>,
        mut take: impl FnMut(u64, &[Played]) -> Result<()>,
    ) -> Result<()> {
        let game = |number: u64| {
            // The odd multiplier keeps the games of neighbouring seeds apart.
            let seed = self.seed.wrapping_mul(0xd134_2543_de82_ef95).wrapping_add(number);
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
            lab::play_out(&self.players, (number % 2) as usize, self.rules, solution, &mut rng)
        };
        for first in (0..self.games).step_by(BATCH as usize) {
            let games: Option<Vec<Played>> =
                (first..self.games.min(first + BATCH)).into_par_iter().map(game).collect();
            take(first, &games.context("these two take too long over a game to play it out")?)?;
        }
        Ok(())
    }

    pub fn write_rows(&self) -> Result<()> {
        let (solution, seed) = (solution_for(&self.players, self.rules)?, self.seed);
        // No name or rule has a comma or a double quote, so no cell needs quoting.
        let [a, b] = self.players.each_ref().map(|player| as_text(&player.to_string()));
        print("game,a,b,starter,winner,score_a,score_b,turns,seed")?;
        self.play(solution.as_ref(), |earlier, games| {
            let mut rows = String::new();
            for (number, &Played { winner, scores: [own, other], turns }) in (earlier..).zip(games)
            {
                let [starter, winner] =
                    [(number % 2) as usize, winner].map(|seat| ["a", "b"][seat]);
                writeln!(
                    rows,
                    "{},{a},{b},{starter},{winner},{own},{other},{turns},{seed}",
                    number + 1
                )?;
            }
            print(rows.trim_end())
        })
    }

    pub fn report(&self, json: bool) -> Result<()> {
        let Self { players: [a, b], rules, games, seed } = self;
        let solution = solution_for(&self.players, *rules)?;
        let (mut wins, mut turns, bar) = ([0u64; 2], 0u64, progress_bar(*games));
        self.play(solution.as_ref(), |_, batch| {
            for played in batch {
                wins[played.winner] += 1;
                turns += u64::from(played.turns);
            }
            bar.inc(batch.len() as u64);
            Ok(())
        })?;
        drop(bar);
        let exact =
            duels(&self.players, *rules, solution.as_ref(), &Cancel::default())?[0][1].overall();
        let (share, mean_turns) = (wins[0] as f64 / *games as f64, turns as f64 / *games as f64);
        if json {
            return print(json!({
                "variant": rules.variant(),
                "target": rules.target().points(),
                "players": [a.to_string(), b.to_string()],
                "games": games,
                "seed": seed,
                "wins": wins,
                "share": share,
                "exact": exact,
                "mean_turns": mean_turns,
            }));
        }
        let luck = 100.0 * (exact * (1.0 - exact) / *games as f64).sqrt();
        print(format_args!(
            "{rules}: {}, taking turns to start (--seed {seed})\n\
             {a} won {}, or {}\n{b} won {}, or {}\n\
             The exact figure for {a} is {}. Luck is usually worth {luck:.2} percentage points either way.\n\
             A game took {mean_turns:.1} turns on average, of both players together.",
            counted(*games as usize, "game"),
            grouped(wins[0]),
            percent(share),
            grouped(wins[1]),
            percent(1.0 - share),
            percent(exact)
        ))
    }
}
