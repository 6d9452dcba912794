//! The database of games, with a file of them and with ten times as many:
//! `cargo bench --bench database -- GAMES`. GAMES has one transcript on each line. It reads `/proc`,
//! so it measures only on Linux.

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

fn main() {
    #[cfg(target_os = "linux")]
    match std::env::args().skip(1).find(|word| word != "--bench") {
        Some(path) => linux::measure(&std::fs::read_to_string(path).unwrap()),
        None => println!("Give a file of games, with one transcript on each line."),
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fmt::Write;
    use std::process::{Child, Command, Stdio};
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use rand::RngExt;

    use crate::home::{BINARY, Home};
    use crate::pty::Pty;

    const LOOK_UPS: [&str; 4] =
        ["", "f5d6c3d3c4f4", "f5d6c3d3c4f4f6f3e6e7d7g6f8f7g5h6h4g4h3h5", "f5 --player 77"];

    pub fn measure(games: &str) {
        let games: Vec<&str> = games.lines().filter_map(|line| line.split(' ').next()).collect();
        let [small, large] = [1, 10].map(|copies| with_files(&games, copies));
        let [(time, memory), (large_time, large_memory)] = [&small, &large].map(import);
        println!("import of {} games: {time:.2?}, {memory} MB", games.len());
        println!(
            "  ten times as many: {:.1} times as long, {:.1} times the memory",
            large_time.div_duration_f64(time),
            large_memory as f64 / memory as f64
        );
        println!("  again, adding nothing: {:.2?}", import(&small).0);

        for arguments in LOOK_UPS {
            let [time, large_time] = medians([&small, &large], |home| {
                assert!(home.run(&format!("othello explore {arguments}"), "").succeeded);
            });
            println!(
                "explore {arguments}: {time:.1?}, and {:.1} times that with ten times the games",
                large_time.div_duration_f64(time)
            );
        }
        let [empty, full] = medians([&Home::new(""), &large], |home| {
            Pty::start(home, "").see("q quit");
        });
        println!(
            "first frame with the large database: {:.2} times as long as with none",
            full.div_duration_f64(empty)
        );
        kills(&with_files(&games, 1), &small, time);
    }

    /// Each copy is a file of PGN, with made-up names that make its games new ones.
    fn with_files(games: &[&str], copies: usize) -> Home {
        let home = Home::new("");
        for copy in 0..copies {
            let mut pgn = String::new();
            for (number, moves) in games.iter().enumerate() {
                let (event, year) = (number / 100, 1977 + number / 3000);
                let [black, white] = [7, 13].map(|step| (number * step + copy) % 3000);
                writeln!(pgn, "[Event \"Event {event}\"]\n[Date \"{year}\"]\n[Black \"Player {black}\"]\n[White \"Player {white}\"]\n{moves} *\n").unwrap();
            }
            home.write(&format!("files/{copy}.pgn"), pgn);
        }
        home
    }

    fn start_import(home: &Home) -> Child {
        let files =
            std::fs::read_dir(home.path("files")).unwrap().map(|entry| entry.unwrap().path());
        let mut command = Command::new(BINARY);
        command.current_dir(home.path("")).args(Home::arguments("othello import")).args(files);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    /// The time, and the most megabytes that the process had.
    fn import(home: &Home) -> (Duration, u64) {
        let started = Instant::now();
        let mut child = start_import(home);
        let mut most = 0;
        while child.try_wait().unwrap().is_none() {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
            let peak = status.lines().find_map(|line| {
                line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok()
            });
            most = most.max(peak.unwrap_or(0u64));
            sleep(Duration::from_millis(2));
        }
        assert!(child.wait().unwrap().success());
        (started.elapsed(), most.div_ceil(1024))
    }

    /// The two take turns, so that a busy moment does not fall on one of them alone.
    fn medians(homes: [&Home; 2], work: impl Fn(&Home)) -> [Duration; 2] {
        const ROUNDS: usize = 21;
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (home, times) in homes.iter().zip(&mut times) {
                let started = Instant::now();
                work(home);
                times.push(started.elapsed());
            }
        }
        times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1)
    }

    /// Kills imports at random moments, and then compares the outcome with an undisturbed one's.
    fn kills(home: &Home, undisturbed: &Home, whole_import: Duration) {
        const KILLS: u32 = 20;
        let explore = |home: &Home| home.run("othello explore f5d6 --json", "").json();
        for kill in 1..=KILLS {
            let mut child = start_import(home);
            sleep((whole_import * kill / KILLS).mul_f64(rand::rng().random_range(0.8..1.0)));
            child.kill().unwrap();
            child.wait().unwrap();
            explore(home);
        }
        import(home);
        println!(
            "after {KILLS} kills and one whole import, the counts are the same: {}",
            explore(home) == explore(undisturbed)
        );
    }
}
