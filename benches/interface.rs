//! How quickly the real binary answers in a pseudo-terminal, and whether its saves survive
//! SIGKILL. It reads `/proc`, so it measures only on Linux.

#![expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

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
    linux::measure();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use rand::RngExt;

    use crate::home::{Home, repository};
    use crate::pty::{NO_ANIMATION, Pty};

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

        let idle = report("key, idle", key_times(&mut Pty::start(&empty, "othello --white human")));
        let busy_home = Home::new(NO_ANIMATION);
        let mut busy =
            Pty::start(&busy_home, "othello --black computer --white computer --level 10 --seed 1");
        println!(
            "  ratio {:.2}",
            report("key, computer thinking", key_times(busy.see(" 5. "))) / idle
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
    }

    fn report(what: &str, mut times: Vec<Duration>) -> f64 {
        times.sort();
        let (median, slow) = (times[times.len() / 2], times[times.len() * 95 / 100]);
        println!("{what}: median {median:.2?}, 95th percentile {slow:.2?}");
        median.as_secs_f64()
    }

    fn first_frame(home: &Home) -> Duration {
        let started = Instant::now();
        let mut pty = Pty::start(home, "");
        pty.see("q quit");
        started.elapsed()
    }

    /// From each key to the cursor being drawn in its new row.
    fn key_times(pty: &mut Pty) -> Vec<Duration> {
        let cursor_row = |pty: &Pty| pty.screen().lines().position(|line| line.contains('┌'));
        pty.see("┌");
        let press = |key: &str| {
            sleep(Duration::from_millis(20));
            let (before, started) = (cursor_row(pty), Instant::now());
            pty.press(key).until("the cursor move", |pty| {
                cursor_row(pty).is_some() && cursor_row(pty) != before
            });
            started.elapsed()
        };
        ["j", "k"].repeat(100).into_iter().map(press).collect()
    }

    fn status_sum(status: &str, field: &str) -> u64 {
        let lines = status.lines().filter(|line| line.contains(field));
        lines.map(|line| line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()).sum()
    }

    fn wake_ups(pid: u32) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{pid}/task")).unwrap();
        threads
            .map(|thread| {
                status_sum(
                    &std::fs::read_to_string(thread.unwrap().path().join("status")).unwrap(),
                    "ctxt_switches",
                )
            })
            .sum()
    }

    fn megabytes(pid: u32) -> u64 {
        status_sum(&std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap(), "VmHWM")
            .div_ceil(1024)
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
                pty.press("\r").see(&format!("Pass line: ${}.", 5 * key));
            }
            sleep(Duration::from_millis(25));
            pty.press("\r");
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
