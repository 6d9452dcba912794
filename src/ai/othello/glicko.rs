//! A person's rating from their games against the ladder, by Glicko-2 (Glickman, 2012).

use jiff::Timestamp;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use super::{Opponent, Rating};

/// Rating points in one unit of Glicko-2's own scale.
const POINTS: f64 = 400.0 / std::f64::consts::LN_10;
/// A newcomer starts near the foot of the ladder, and might belong anywhere on it.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 600.0, deviation: 450.0, volatility: 0.06 };
/// How well matches have fixed the rating of an opponent.
const OPPONENT_DEVIATION: u16 = 30;
/// Wins and losses alone need far more games than this to find a newcomer's strength. So in these
/// first games the margin counts too: a win shows so many points of lead, and each disc so many more.
const PROVISIONAL_GAMES: usize = 20;
const POINTS_FOR_A_WIN: f64 = 50.0;
const POINTS_FOR_A_DISC: f64 = 10.0;
/// One lopsided game says little about how much stronger the winner is.
const GREATEST_CHANGE: f64 = 350.0;
/// Games against the ladder cannot tell apart those who are further below its foot.
const LOWEST: f64 = 300.0;

/// How a rated game ended for the person.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    /// The final margin in discs, with the empty squares going to the winner.
    PlayedOut(i32),
    /// The opponent ran out of time.
    WonUnfinished,
    /// They resigned, ran out of time, or left the game.
    LostUnfinished,
}

/// A rating and how sure it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Estimate {
    /// The likeliest strength.
    pub rating: Rating,
    /// The true strength is within so many points of it about two times in three.
    pub deviation: u16,
}

impl From<Opponent> for Estimate {
    fn from(opponent: Opponent) -> Self {
        Self { rating: opponent.rating(), deviation: OPPONENT_DEVIATION }
    }
}

impl Estimate {
    fn of(state: Glicko2Rating) -> Self {
        Self { rating: Rating::nearest(state.rating), deviation: state.deviation.round() as u16 }
    }
}

/// A person's rating after each of their rated games. The default is a newcomer's.
#[derive(Debug, Clone)]
pub struct RatingHistory {
    state: Glicko2Rating,
    last_played: Option<Timestamp>,
    estimates: Vec<Estimate>,
}

impl Default for RatingHistory {
    fn default() -> Self {
        Self { state: NEWCOMER, last_played: None, estimates: vec![Estimate::of(NEWCOMER)] }
    }
}

impl RatingHistory {
    /// Counts one more game, against an opponent of the ladder or another person.
    pub fn add(&mut self, opponent: impl Into<Estimate>, ending: Ending, finished: Timestamp) {
        let Estimate { rating, deviation } = opponent.into();
        let (rating, deviation) = (rating.points().into(), deviation.into());
        let opponent = Glicko2Rating { rating, deviation, ..NEWCOMER };
        let outcome = match ending {
            Ending::PlayedOut(1..) | Ending::WonUnfinished => Outcomes::WIN,
            Ending::PlayedOut(0) => Outcomes::DRAW,
            Ending::PlayedOut(_) | Ending::LostUnfinished => Outcomes::LOSS,
        };
        let games: &[_] = match ending {
            Ending::PlayedOut(margin) if self.is_provisional() => {
                let lead = POINTS_FOR_A_WIN * f64::from(margin.signum())
                    + POINTS_FOR_A_DISC * f64::from(margin);
                // To play as well as somebody is to win one game against them and lose one.
                let equal = Glicko2Rating { rating: rating + lead, ..opponent };
                &[(equal, Outcomes::WIN), (equal, Outcomes::LOSS)]
            }
            _ => &[(opponent, outcome)],
        };

        self.rest_until(finished);
        let before = self.state;
        let after = glicko2_rating_period(&before, games, &Glicko2Config::new());
        let change = match outcome {
            Outcomes::WIN => (after.rating - before.rating).max(0.0),
            Outcomes::DRAW => after.rating - before.rating,
            Outcomes::LOSS => (after.rating - before.rating).min(0.0),
        };
        // A rating that is held back is no surer than it was.
        let kept = if change.abs() > GREATEST_CHANGE { before } else { after };
        let rating = (before.rating + change.clamp(-GREATEST_CHANGE, GREATEST_CHANGE)).max(LOWEST);
        self.state = Glicko2Rating { rating: Rating::nearest(rating).points().into(), ..kept };
        self.estimates.push(Estimate::of(self.state));
    }

    /// Each day without a game is a rating period, in which the rating grows less sure.
    fn rest_until(&mut self, now: Timestamp) {
        let Some(last) = self.last_played.replace(now) else { return };
        let days = (now.duration_since(last).as_hours() / 24).max(0) as f64;
        let drift = POINTS * self.state.volatility * days.sqrt();
        self.state.deviation = self.state.deviation.hypot(drift).min(NEWCOMER.deviation);
    }

    /// The rating now.
    pub fn latest(&self) -> Estimate {
        self.estimates[self.estimates.len() - 1]
    }

    /// The newcomer's rating, and then the one after each game.
    pub fn estimates(&self) -> &[Estimate] {
        &self.estimates
    }

    /// How many games have been counted.
    pub const fn games(&self) -> usize {
        self.estimates.len() - 1
    }

    /// Whether there have been too few games for the rating to have settled.
    pub const fn is_provisional(&self) -> bool {
        self.games() < PROVISIONAL_GAMES
    }

    /// Who will give the most even game.
    pub fn even_opponent(&self) -> Opponent {
        Opponent::nearest(self.latest().rating)
    }
}

#[cfg(test)]
mod tests {
    use jiff::SignedDuration;
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::seq::IteratorRandom;
    use rand::{RngExt, SeedableRng};

    use super::*;

    const NOW: Timestamp = Timestamp::UNIX_EPOCH;

    /// After games that were won and lost in turn, against whoever was even.
    fn settled() -> RatingHistory {
        let mut history = RatingHistory::default();
        for game in 0..40 {
            let margin = if game < 3 || game % 2 == 0 { 10 } else { -10 };
            history.add(history.even_opponent(), Ending::PlayedOut(margin), NOW);
        }
        history
    }

    fn after(mut history: RatingHistory, ending: Ending, finished: Timestamp) -> Estimate {
        history.add(history.even_opponent(), ending, finished);
        history.latest()
    }

    #[test]
    fn the_margin_counts_only_while_a_rating_is_provisional() {
        let by = |history: &RatingHistory, margin| {
            after(history.clone(), Ending::PlayedOut(margin), NOW).rating
        };
        let (new, settled) = (RatingHistory::default(), settled());
        assert!(by(&new, 40) - by(&new, 2) > 150);
        assert_eq!(by(&settled, 40), by(&settled, 2));
        assert!((5..25).contains(&(by(&settled, 2) - settled.latest().rating)));
    }

    #[test]
    fn a_newcomer_starts_near_the_foot_and_a_loss_brings_a_weaker_opponent() {
        let mut history = RatingHistory::default();
        let first = history.even_opponent();
        assert!(Opponent::all().take(3).any(|each| each == first));
        history.add(first, Ending::PlayedOut(-10), NOW);
        assert!(history.even_opponent() < first);
    }

    #[test]
    fn a_year_away_makes_a_rating_less_sure() {
        let later = NOW + SignedDuration::from_hours(365 * 24);
        let [soon, late] = [NOW, later].map(|time| after(settled(), Ending::PlayedOut(0), time));
        assert!(late.deviation > 2 * soon.deviation, "{soon:?} and {late:?}");
    }

    #[test]
    fn a_win_never_costs_and_a_loss_never_gains_whoever_is_played() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
        for _ in 0..200 {
            let mut history = RatingHistory::default();
            for _ in 0..60 {
                let (before, margin) = (history.latest(), 2 * rng.random_range(-32..=32));
                let opponent = Opponent::all().choose(&mut rng).unwrap();
                history.add(opponent, Ending::PlayedOut(margin), NOW);
                let latest = history.latest();
                assert!((latest.rating - before.rating) * margin >= 0);
                assert!((latest.rating - before.rating).abs() <= 350);
                assert!(latest.rating.points() >= 300);
                assert!((30..=460).contains(&latest.deviation), "{latest:?}");
            }
        }
    }
}
