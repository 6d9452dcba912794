//! Games played out, whose share of wins closes in on the exact figure.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use crate::ai::Cancelled;
use crate::ai::pig::Solution;
use crate::games::pig::ai::{Strategy, duels, lab};
use crate::games::pig::screens::percent;
use crate::session::host::{Effort, Host};
use crate::store::keys::Action;
use crate::support::jobs::Job;
use crate::support::text::{counted, grouped};
use crate::tui::canvas::{Canvas, bottom, top};
use crate::tui::context::Context;
use crate::tui::widgets::graph::{Graph, Side};
use crate::tui::widgets::timing::Animation;

const FIRST_GAMES: usize = 10;
const GROWTH: usize = 10;
/// The games are reported in batches, so that each does not wake the screen.
const BATCH: usize = 100;
/// How long each further run of games takes to come into view.
const REVEAL: Duration = Duration::from_millis(1800);
/// How many percentage points the graph reaches from the exact figure, for each run of games. Any
/// further, and the first games would flatten the rest.
const REACHES: [f64; 4] = [50.0, 20.0, 5.0, 2.0];

const fn most_games(effort: Effort) -> usize {
    match effort {
        Effort::Usual => 10_000,
        #[cfg(test)]
        Effort::Least => 100,
    }
}

enum News {
    Exact(f64),
    Games(Vec<bool>),
    /// A game did not end.
    Endless,
}

pub struct Simulation {
    pub players: [Strategy; 2],
    job: Job<News>,
    exact: Option<f64>,
    /// The first player's wins after each game.
    wins: Vec<u32>,
    is_endless: bool,
    wanted: usize,
    most: usize,
    reveal: Option<Animation>,
    has_begun: bool,
}

impl Simulation {
    pub fn new(players: [Strategy; 2], solution: &Arc<Solution>, host: &mut Host) -> Self {
        let (solution, mut dice) = (Arc::clone(solution), host.dice.split_off());
        let most = most_games(host.effort);
        let pair = players.clone();
        let job = host.workers.stream(move |reporter| {
            let exact = duels(&pair, solution.rules(), Some(&solution), &reporter.cancel)?[0][1];
            reporter.report(News::Exact(exact.overall()));
            for first in (0..most).step_by(BATCH) {
                if reporter.cancel.is_cancelled() {
                    return Err(Cancelled);
                }
                let games = (first..first + BATCH).map(|game| {
                    let played = lab::play_out(
                        &pair,
                        game % 2,
                        solution.rules(),
                        Some(&solution),
                        dice.rng(),
                    );
                    played.map(|played| played.winner == 0)
                });
                let Some(games) = games.collect() else {
                    reporter.report(News::Endless);
                    break;
                };
                reporter.report(News::Games(games));
            }
            Ok(())
        });
        Self {
            players,
            job,
            exact: None,
            wins: Vec::new(),
            is_endless: false,
            wanted: FIRST_GAMES,
            most,
            reveal: None,
            has_begun: false,
        }
    }

    /// Shows more games, or says that there are no more.
    pub fn go_on(&mut self, cx: &Context<'_>) -> bool {
        self.wanted *= GROWTH;
        self.reveal = Some(cx.animation(REVEAL));
        self.wanted <= self.most
    }

    pub fn tick(&mut self, cx: &Context<'_>) {
        for news in self.job.news() {
            match news {
                News::Exact(chance) => self.exact = Some(chance),
                News::Endless => self.is_endless = true,
                News::Games(games) => {
                    for has_won in games {
                        self.wins.push(self.wins.last().unwrap_or(&0) + u32::from(has_won));
                    }
                }
            }
        }
        if !self.wins.is_empty() && !std::mem::replace(&mut self.has_begun, true) {
            self.reveal = Some(cx.animation(REVEAL));
        }
        self.reveal.take_if(|reveal| reveal.is_over(cx.now()));
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.reveal.map(|reveal| reveal.next_frame(now))
    }

    fn shown(&self, now: Instant) -> usize {
        let before = self.wanted / GROWTH;
        let share = self.reveal.map_or(1.0, |reveal| reveal.progress(now));
        (before + ((self.wanted - before) as f64 * share) as usize).min(self.wins.len())
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        const WORDS: u16 = 4;
        let look = canvas.look;
        let [player, rival] = &self.players;
        let inside = canvas
            .section(area, &format!("{player} against {rival}: how far from the exact figure"));
        let shown = self.shown(canvas.now);
        let (Some(exact), 1..) = (self.exact, shown) else {
            let text = if self.is_endless {
                "These two take too long over a game to play it out."
            } else {
                "Playing…"
            };
            canvas.paragraph(inside, text, look.dim());
            return;
        };
        let share = |games: usize| f64::from(self.wins[games - 1]) / games as f64;
        let furthest = REACHES[(self.wanted.ilog10() as usize).clamp(1, REACHES.len()) - 1];
        let error = |games| Some((100.0 * (share(games) - exact)).clamp(-furthest, furthest));
        let values: Vec<Option<f64>> = (1..=shown).map(error).collect();
        let theme = look.inks.theme;
        let graph = Graph {
            values: &values,
            first: 1,
            span: self.wanted - 1,
            reach: furthest,
            above: Side { color: theme.good, name: "" },
            under: Some(Side { color: theme.bad, name: "" }),
            ground: theme.background,
            tick: |points| if points == 0.0 { "exact".to_owned() } else { format!("{points:+}") },
        };
        graph.draw(top(inside, inside.height.saturating_sub(WORDS)), canvas);

        let result = format!(
            "After {}, {player} has won {}, or {}. The exact figure is {}.",
            counted(shown, "game"),
            grouped(self.wins[shown - 1].into()),
            percent(share(shown)),
            percent(exact)
        );
        let rest = canvas.paragraph(bottom(inside, WORDS), &result, look.text().bold());
        let usual = 100.0 * (exact * (1.0 - exact) / shown as f64).sqrt();
        let next = if self.wanted < self.most { "for ten times as many" } else { "to start again" };
        let note = format!(
            "With this many games, luck alone is usually worth about {usual:.1} percentage points either way. Press {} {next}.",
            canvas.key(Action::Confirm)
        );
        canvas.paragraph(rest, &note, look.dim());
    }
}
