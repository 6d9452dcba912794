//! A table with twelve guests on loopback: `cargo bench --bench hosting -- [BASELINE]`. BASELINE is
//! another build, to compare the menu's first frame with. It reads `/proc`, so it measures only on
//! Linux.

#![cfg_attr(
    target_os = "linux",
    expect(clippy::unwrap_used, reason = "a benchmark fails by panicking")
)]

#[cfg(target_os = "linux")]
#[path = "../tests/program/home.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod home;
#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "shared with the other benchmarks")]
mod measuring;
#[cfg(target_os = "linux")]
#[path = "../tests/program/pty.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod pty;
#[cfg(target_os = "linux")]
#[path = "../tests/program/ssh_client.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod ssh_client;

fn main() {
    #[cfg(target_os = "linux")]
    linux::measure(std::env::args().skip(1).find(|word| word != "--bench"));
}

#[cfg(target_os = "linux")]
mod linux {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use crate::home::Home;
    use crate::measuring::{kilobytes_now, processor_time, report, wake_ups, watch};
    use crate::pty::{self, Pty};
    use crate::ssh_client::{Client, Invitation};

    const GUESTS: usize = 12;

    pub fn measure(baseline: Option<String>) {
        let client = Client::all()[0];
        println!("{GUESTS} guests with {client:?}");
        for game in ["othello", "pig", "craps"] {
            table(game, client);
        }
        if let Some(baseline) = baseline {
            first_frames(&baseline);
        }
    }

    fn table(game: &str, client: Client) {
        let home = Home::new("");
        let mut host = Pty::start(&home, &format!("host {game} --listen 127.0.0.1:0"));
        let invitation = Invitation::on(&mut host);
        let pid = host.pid();
        let join = |number| client.join_as(&format!("Friend {number}"), &invitation);
        let alone = kilobytes_now(pid);
        let mut screens: Vec<Pty> = (0..GUESTS).map(join).chain([host]).collect();
        let quiet =
            report(&format!("{game}: a guest's key to every screen"), key_times(&mut screens, "a"));
        let with_guests = kilobytes_now(pid);
        println!("  {} kB for each guest", with_guests.saturating_sub(alone) / GUESTS as u64);

        let (wakes, time) = (wake_ups(pid), processor_time(pid));
        sleep(Duration::from_secs(10));
        println!(
            "  idle for 10 s: {} wake-ups, {:.1?} of CPU",
            wake_ups(pid) - wakes,
            processor_time(pid).saturating_sub(time)
        );

        // The table is full, so two guests make way for two who misbehave.
        for mut guest in screens.drain(GUESTS - 2..GUESTS) {
            guest.press("q").ends();
        }
        let without_them = kilobytes_now(pid);
        let mut large = join(GUESTS);
        if matches!(client, Client::OpenSsh) {
            large.master().resize(pty::size(300, 100)).unwrap();
            watch(&mut large, Duration::from_millis(300));
            println!(
                "  {} kB for a guest with the largest window",
                kilobytes_now(pid).saturating_sub(without_them)
            );
            large.signal("STOP");
        }
        let mut flooding = Client::Library.join_as("Flood", &invitation);
        flooding.press(&"jk?\r".repeat(250_000));
        let disturbed =
            report("  beside a stopped guest and a flooding one", key_times(&mut screens, "b"));
        println!("  ratio {:.2}", disturbed / quiet);
    }

    /// From the Enter that sends a line of chat until the last screen shows it.
    fn key_times(screens: &mut [Pty], prefix: &str) -> Vec<Duration> {
        let say = |round: usize| {
            let line = format!("{prefix}{round}.");
            screens[0].press(&format!("T{line}")).see(&line);
            watch(&mut screens[0], Duration::from_millis(80));
            let started = Instant::now();
            screens[0].press("\r").see("F friends");
            for screen in screens.iter_mut() {
                screen.see(&line);
            }
            started.elapsed()
        };
        (0..100).map(say).collect()
    }

    fn first_frames(baseline: &str) {
        let home = Home::new("");
        let first_frame = |program: Option<&str>| {
            let mut command = pty::command(&home, "", &[]);
            if let Some(program) = program {
                command.get_argv_mut()[0] = program.into();
            }
            let started = Instant::now();
            let mut pty = Pty::spawn(command);
            pty.see("q quit");
            started.elapsed()
        };
        let (ours, theirs) =
            (0..100).map(|_| (first_frame(None), first_frame(Some(baseline)))).unzip();
        let ratio = report("first frame", ours) / report("first frame of the baseline", theirs);
        println!("  ratio {ratio:.2}");
    }
}
