//! How quickly the real binary answers in a pseudo-terminal, and whether its saves survive
//! SIGKILL. It reads `/proc`, so it measures only on Linux.

#![cfg_attr(
    target_os = "linux",
    expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")
)]

#[cfg(target_os = "linux")]
#[path = "../tests/program/home.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod home;
#[cfg(target_os = "linux")]
#[path = "../tests/program/pty.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod pty;

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "shared with the other benchmarks")]
mod measuring;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use rand::RngExt;

    use crate::home::{Home, repository};
    use crate::measuring::{megabytes, processor_time, report, wake_ups, watch};
    use crate::pty::{self, NO_ANIMATION, Pty};

    pub fn measure() {
        let (empty, full) = (Home::new(""), Home::new(""));
        let result = std::fs::read(repository("tests/data/format-1/results/othello.toml")).unwrap();
        for number in 0..10_000 {
            full.write(&format!("data/results/{number}.toml"), &result);
        }
        let (with_none, with_many): (Vec<_>, Vec<_>) =
            (0..40).map(|_| (first_frame(&empty), first_frame(&full))).unzip();
        let ratio =
            report("first frame, 10,000 results", with_many) / report("first frame", with_none);
        println!("  ratio {ratio:.2}");

        let mut menu = Pty::start(&empty, "");
        sleep(Duration::from_millis(300));
        let before = wake_ups(menu.see("Settings").pid());
        sleep(Duration::from_secs(3));
        println!(
            "idle at the menu: {} wake-ups in 3 s, {} MB",
            wake_ups(menu.pid()) - before,
            megabytes(menu.pid())
        );

        keys_in_each_game();
        let mut two_people = Pty::start(&empty, "othello --white human");
        let idle = report("key, idle", key_times(two_people.see("Your move"), ["j", "k"]));
        let busy_home = Home::new(NO_ANIMATION);
        let mut busy =
            Pty::start(&busy_home, "othello --black computer --white computer --level 10 --seed 1");
        println!(
            "  ratio {:.2}",
            report("key, computer thinking", key_times(busy.see(" 9 "), ["j", "k"])) / idle
        );
        let started = Instant::now();
        while !busy.screen().contains("Game over") {
            let length = busy.bytes.len();
            busy.until("a move", |pty| pty.bytes.len() > length);
        }
        println!(
            "level 10 against itself: {} MB at most, {:.0?} more to finish",
            megabytes(busy.pid()),
            started.elapsed()
        );
        kills();
        long_sessions();
        many_results(&result);
    }

    fn keys_in_each_game() {
        for (columns, rows) in [(80, 24), (200, 60)] {
            for (name, opening, keys) in [
                ("the menu", "", ["j", "k"]),
                ("Othello", "\r/f5d6c3d3c4f4f6f3e6e7d7g6d8c5c6c7\r", ["j", "k"]),
                ("Pig", "j\rrrbrrbrr", ["l", "h"]),
                ("craps", "jjj\r\rrrrrrr", ["k", "j"]),
            ] {
                let home = Home::new(NO_ANIMATION);
                let command = pty::command(&home, "--seed 1", &[("COLORTERM", "truecolor")]);
                let mut pty = Pty::spawn_at(pty::size(columns, rows), command);
                watch(pty.see("q quit").press(opening), Duration::from_millis(500));
                report(&format!("key in {name} at {columns}x{rows}"), key_times(&mut pty, keys));
                watch(&mut pty, Duration::from_millis(200));
                let before = wake_ups(pty.pid());
                sleep(Duration::from_secs(1));
                println!("  then {} wake-ups in 1 s", wake_ups(pty.pid()) - before);
            }
        }
    }

    /// What a roll costs in a session of 100 rolls and in one of 100,000.
    fn long_sessions() {
        const ROLLS: usize = 1000;
        let [short, long] = [100, 100_000].map(|earlier| {
            let home = Home::new(NO_ANIMATION);
            let save = std::fs::read_to_string(repository("tests/data/format-1/saves/craps.toml"));
            let rolls = format!("off place-8\n{}", "roll 1 2\n".repeat(earlier - 1));
            home.write("data/saves/craps.toml", save.unwrap().replace("off place-8\n", &rolls));
            let mut pty = Pty::start(&home, "craps --continue --seed 1");
            let before = processor_time(pty.see("? help").pid());
            for _ in 0..ROLLS {
                let length = pty.bytes.len();
                pty.press("r").until("the roll", |pty| pty.bytes.len() > length);
                sleep(Duration::from_millis(4));
            }
            let each = processor_time(pty.pid()).saturating_sub(before) / ROLLS as u32;
            pty.press(&"r".repeat(ROLLS)).press("v").see("Totals rolled");
            let memory = megabytes(pty.pid());
            println!(
                "craps after {earlier} rolls: {each:.2?} of CPU a roll, {memory} MB after a burst"
            );
            each
        });
        println!("  ratio {:.2}", long.div_duration_f64(short));
    }

    fn many_results(sample: &[u8]) {
        // The sample's nine moves are made a whole game's sixty.
        let game = "d3c5f6f5e6e3c3d2c4b5b4d6f4a3a4f3a2a5a6b3c6g4e2c7f2g5e1c2b6c1\
                    d1f1g6d7f7f8h5e7h3b1c8h4h6g3e8b7g2d8b2a1a8g7g8g1h7h8h1h2a7b8";
        let mut result: toml::Table = String::from_utf8_lossy(sample).parse().unwrap();
        let moves: Vec<&str> = (0..game.len()).step_by(2).map(|at| &game[at..at + 2]).collect();
        result["moves"] = moves.into();
        let result = result.to_string();
        let [tenth, all] = [10_000, 100_000].map(|count| {
            let home = Home::new("");
            for number in 0..count {
                home.write(&format!("data/results/{number:016x}.toml"), &result);
            }
            // The first reading shares the disk with the writing of so many files.
            let timed = |_| {
                let started = Instant::now();
                assert_eq!(home.stats()["othello"]["games"], count);
                started.elapsed()
            };
            let times = [0; 4].map(timed);
            println!("stats on {count} results, first run: {:.2?}", times[0]);
            times.into_iter().min().unwrap()
        });
        let ratio = all.div_duration_f64(tenth);
        println!("  best of four: {all:.2?}, {ratio:.1} times as long as on a tenth");
    }

    fn first_frame(home: &Home) -> Duration {
        let started = Instant::now();
        let mut pty = Pty::start(home, "");
        pty.see("q quit");
        started.elapsed()
    }

    /// From each key to the end of a frame that has the selection in its new place.
    fn key_times(pty: &mut Pty, there_and_back: [&str; 2]) -> Vec<Duration> {
        let selection = |pty: &Pty| pty.parser.screen().cursor_position();
        let press = |key: &str| {
            watch(pty, Duration::from_millis(20));
            let before = selection(pty);
            let started = Instant::now();
            pty.press(key).until("the selection move", |pty| selection(pty) != before);
            started.elapsed()
        };
        there_and_back.repeat(100).into_iter().map(press).collect()
    }

    /// Each key adds a chip, so a save's stake tells how many keys it holds. The kill comes within
    /// 4 ms of the last one, so before, during or after the writing of its save.
    fn kills() {
        let (mut rng, mut behind) = (rand::rng(), [0; 3]);
        for _ in 0..200 {
            let (home, keys) =
                (Home::new("[craps]\ngame = \"casino\""), rng.random_range(2..6usize));
            let mut pty = Pty::start(&home, "craps");
            pty.see("New game").press("\r");
            for key in 1..keys {
                sleep(Duration::from_millis(25));
                pty.press("+").see(&format!("Pass line: ${}.", 5 * key));
            }
            sleep(Duration::from_millis(25));
            pty.press("+");
            sleep(Duration::from_micros(rng.random_range(0..4000)));
            pty.kill();
            let screen = Pty::start(&home, "craps --continue").see("? help").screen();
            let lost = (0..2)
                .find(|lost| screen.contains(&format!("On the table ${} ", 5 * (keys - lost))));
            behind[lost.unwrap_or(2)] += 1;
        }
        println!(
            "200 kills: the last save opened {} times, the one before it {}, neither {}",
            behind[0], behind[1], behind[2]
        );
    }
}
