//! What a board of 640 pixels costs in each protocol, from a key to the end of its frame:
//! `cargo bench --bench pictures`. The time that a terminal takes to draw it is not counted.

#![cfg_attr(unix, expect(clippy::unwrap_used, reason = "a benchmark fails by panicking"))]

#[cfg(unix)]
#[path = "../tests/program/home.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod home;
#[cfg(unix)]
#[path = "../tests/program/picture_terminal.rs"]
#[expect(dead_code, reason = "shared with the tests")]
mod picture_terminal;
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

    use crate::home::Home;
    use crate::picture_terminal::Protocol;
    use crate::pty::{self, Pty};

    const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
    const GAME: &str = "d3c5f6f5e6e3c3d2c4b5b4d6f4a3a4f3a2a5a6b3c6g4e2c7f2g5e1c2b6c1\
                        d1f1g6d7f7f8h5e7h3b1c8h4h6g3e8b7g2d8b2a1";

    /// Until the next frame has come: how long that took, and its bytes.
    fn frame(pty: &mut Pty, start: impl FnOnce(&mut Pty)) -> (Duration, usize) {
        let (started, before) = (Instant::now(), pty.bytes.len());
        start(pty);
        pty.until("a frame", |pty| pty.bytes[before..].ends_with(END_OF_FRAME));
        (started.elapsed(), pty.bytes.len() - before)
    }

    /// When each frame came, until none has for a while.
    fn frames_until_still(pty: &mut Pty) -> Vec<Instant> {
        let mut times = Vec::new();
        while pty.read_more(Instant::now() + Duration::from_millis(120)) {
            times.extend(pty.bytes.ends_with(END_OF_FRAME).then(Instant::now));
        }
        times
    }

    pub fn measure() {
        for protocol in Protocol::ALL {
            let home = Home::new("");
            let command =
                pty::command(&home, "othello --white human", &[("COLORTERM", "truecolor")]);
            // Squares of 8 cells by 4, at 10 pixels by 20.
            let mut pty = Pty::spawn_at(pty::size(120, 40), command);
            frames_until_still(pty.see("Your move"));
            let (time, bytes) = frame(&mut pty, |pty| protocol.answer(pty));
            println!("{protocol:?}\n  the first board: {time:.1?}, {bytes} bytes");

            let (mut moves, mut rates, mut flips) = (Vec::new(), Vec::new(), Vec::new());
            for at in (0..GAME.len()).step_by(2) {
                for key in ["\t", "\t", "\t", "j", "l"] {
                    moves.push(frame(&mut pty, |pty| _ = pty.press(key)));
                }
                frames_until_still(pty.press(&format!("/{}", &GAME[at..at + 2])));
                let before = pty.bytes.len();
                let times = frames_until_still(pty.press("\r"));
                rates.push(
                    (times.len() - 1) as f64 / (*times.last().unwrap() - times[0]).as_secs_f64(),
                );
                flips.push(pty.bytes.len() - before);
            }
            let (mut times, mut sizes): (Vec<_>, Vec<_>) = moves.into_iter().unzip();
            times.sort();
            sizes.sort_unstable();
            let [middle, last] = [times.len() / 2, times.len() - 1];
            println!(
                "  {} cursor moves: median {:.2?} and {} bytes, at most {:.2?} and {} bytes",
                times.len(),
                times[middle],
                sizes[middle],
                times[last],
                sizes[last]
            );
            rates.sort_by(f64::total_cmp);
            flips.sort_unstable();
            println!(
                "  a flip: median {:.1} frames a second and {} bytes, at least {:.1} a second",
                rates[rates.len() / 2],
                flips[flips.len() / 2],
                rates[0]
            );
            let before = pty.bytes.len();
            pty.read_more(Instant::now() + Duration::from_secs(2));
            println!("  idle for 2 s: {} bytes", pty.bytes.len() - before);
        }
    }
}
