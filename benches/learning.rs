//! How long a learner waits for the real binary: for a lesson's practice, a puzzle, a game's
//! judgement and a move to try again. `cargo bench --bench learning`.

#![cfg_attr(unix, expect(clippy::unwrap_used, reason = "a benchmark fails by panicking"))]

#[cfg(unix)]
#[path = "../tests/program/home.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod home;
#[cfg(unix)]
#[path = "../tests/program/pty.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod pty;

fn main() {
    #[cfg(unix)]
    unix::measure();
}

#[cfg(unix)]
mod unix {
    use std::time::{Duration, Instant};

    use arcade::ai::Cancel;
    use arcade::ai::othello::{Engine, Level, Resources};
    use arcade::rules::othello::Game;

    use crate::home::Home;
    use crate::pty::{NO_ANIMATION, Pty};

    const LESSONS: usize = 16;
    const ROUNDS: usize = 20;
    const ESCAPE: &str = "\x1b";
    /// In the footer of every exercise.
    const ASKING: &str = "i hint";

    fn wait(pty: &mut Pty, keys: &str, text: &str) -> Duration {
        let started = Instant::now();
        pty.press(keys).see(text);
        started.elapsed()
    }

    fn report(what: &str, mut times: Vec<Duration>) {
        times.sort();
        let (median, slowest) = (times[times.len() / 2], times.last().unwrap());
        println!("{what}: median {median:.1?}, slowest of {} {slowest:.1?}", times.len());
    }

    /// Opens a fresh position again and again from a list.
    fn fresh_positions(pty: &mut Pty, key: &str, list: &str) -> Vec<Duration> {
        let round = |_| {
            let time = wait(pty, key, ASKING);
            pty.press(ESCAPE).see(list);
            time
        };
        (0..ROUNDS).map(round).collect()
    }

    pub fn measure() {
        let home = Home::new(NO_ANIMATION);
        let mut pty = Pty::start(&home, "othello learn --seed 1");
        pty.see("The course");
        let mut all = Vec::new();
        for lesson in 1..=LESSONS {
            let times = fresh_positions(pty.press("j"), "l", "The course");
            all.extend(&times);
            report(&format!("practice of lesson {lesson}"), times);
        }
        report("practice of any lesson", all);
        pty.press("jj\r").see("For you").press("j");
        report("a puzzle for a newcomer", fresh_positions(&mut pty, "\r", "For you"));
        for level in [1, 5] {
            reviews(Level::new(level).unwrap());
        }
    }

    /// Of games between two people of a level's strength.
    fn reviews(level: Level) {
        let mut engine = Engine::new(Resources::default());
        let (mut judged, mut asked) = (Vec::new(), Vec::new());
        for seed in 0..10 {
            let (mut game, cancel) = (Game::default(), Cancel::default());
            while let Some(square) = engine.choose(&game.position(), level, seed, &cancel).unwrap()
            {
                game.play(square).unwrap();
            }
            let last = game.undo().unwrap().square;
            let moves: String =
                game.moves().iter().map(|played| played.square.to_string()).collect();
            let home = Home::new(NO_ANIMATION);
            let mut pty = Pty::start(&home, "othello --white human");
            pty.see("Your move").press(&format!("/{moves}\r")).see("Unrated");
            judged.push(wait(&mut pty, &format!("/{last}\r"), "Accuracy"));
            pty.press("v").see("Moves to try again");
            asked.push(wait(&mut pty, "\r", ASKING));
        }
        report(&format!("judging a game of level {level} for both sides"), judged);
        report("  and setting up a move to try again", asked);
    }
}
