use std::io;
use std::sync::mpsc::Sender;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Message;

/// Turns signals into messages, so that the loop can restore the terminal and finish saving.
pub fn forward(sender: Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH])?;
    std::thread::spawn(move || {
        let messages = signals.forever().map(|signal| match signal {
            SIGTSTP => Message::Suspend,
            SIGCONT => Message::Continued,
            SIGWINCH => Message::Resized,
            _ => Message::Quit,
        });
        messages.map(|message| sender.send(message)).take_while(Result::is_ok).for_each(drop);
    });
    Ok(())
}

/// Does what Ctrl-Z does outside raw mode: asks every process of the job to stop, so that the
/// shell comes back from `cargo run` too. This one hears of it as a `Message::Suspend`.
pub fn request_stop() -> io::Result<()> {
    Ok(rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?)
}

/// Stops this process, and returns when it is continued.
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
