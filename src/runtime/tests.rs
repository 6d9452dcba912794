//! A panic in a real terminal. The test runs itself again in a pseudo-terminal, to panic there.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize};

use super::*;
use crate::tui::drawn::Drawn;

const WHERE: &str = "ARCADE_TEST_PANICS_ON";
const NAME: &str =
    "runtime::tests::a_panic_on_any_thread_restores_the_terminal_and_shows_its_cause";

/// Runs the arcade, and has it fail during an alert that has lasted through a suspension.
fn run_and_panic(thread: &str) {
    let folder = tempfile::tempdir().unwrap();
    let options = Options {
        config: Config::parse("".into(), "", &games::ALL.sections()).unwrap(),
        data: DataDir(folder.path().to_owned()),
        seed: 1,
        ascii: false,
        plain: false,
        launch: Launch::Menu,
    };
    let abilities = abilities::from_variables(|_| None, false);
    let mut runtime = Runtime::open(options, abilities).unwrap();
    let Mode::FullScreen(terminal) = &mut runtime.mode else { panic!("it is in the line mode") };
    terminal.draw(&mut runtime.app).unwrap();
    for _ in 0..2 {
        terminal::restore();
        terminal.enter().unwrap();
        terminal.paint(|_| Drawn { alert: Some("Your turn"), ..Drawn::default() }).unwrap();
    }
    assert!(thread != "drawing", "the cause");
    std::thread::spawn(|| panic!("the cause"));
    eprintln!("{}", runtime.run().unwrap_err());
}

#[test]
fn a_panic_on_any_thread_restores_the_terminal_and_shows_its_cause() {
    if let Ok(thread) = std::env::var(WHERE) {
        return run_and_panic(&thread);
    }
    for thread in ["drawing", "worker"] {
        let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--exact", NAME, "--nocapture"]);
        command.env(WHERE, thread);
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        // Linux ends the reading of a closed pseudo-terminal with an error.
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        child.wait().unwrap();

        let mut emulator = vt100::Parser::default();
        emulator.process(&output);
        let screen = emulator.screen();
        let modes = format!("{:?}", pty.master.get_termios().unwrap().local_flags);
        let output = String::from_utf8_lossy(&output);
        assert!(output.contains("Settings"), "it never drew");
        let [pushes, pops] = ["\x1b[22;0t", "\x1b[23;0t"].map(|code| output.matches(code).count());
        assert_eq!((pushes, pops), (2, 2), "{thread}");
        assert!(screen.contents().contains("the cause"), "{thread}: {}", screen.contents());
        assert!(modes.contains("ICANON") && !screen.alternate_screen(), "{thread}");
        assert!(!screen.hide_cursor() && !screen.bracketed_paste(), "{thread}");
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None, "{thread}");
    }
}
