use crate::home::Home;
use crate::pty::{Pty, command, size};

fn is_restored(pty: &Pty) -> bool {
    let screen = pty.parser.screen();
    let is_cooked =
        format!("{:?}", pty.master.get_termios().unwrap().local_flags).contains("ICANON");
    let has_mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    is_cooked
        && !(screen.alternate_screen()
            || screen.hide_cursor()
            || screen.bracketed_paste()
            || has_mouse)
}

#[test]
fn every_way_out_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "HUP", "INT"] {
        let home = Home::new("");
        let mut pty = Pty::start(&home, "othello --black computer --white computer --level 10");
        assert!(!is_restored(pty.see("thinking")));
        assert!(if way.len() == 1 { pty.press(way) } else { pty.signal(way) }.ends());
        assert!(is_restored(&pty), "{way:?}");
    }
}

#[test]
fn a_closed_terminal_ends_the_process() {
    let (home, pair) =
        (Home::new(""), portable_pty::native_pty_system().openpty(size(80, 24)).unwrap());
    let mut child = pair.slave.spawn_command(command(&home, "", &[])).unwrap();
    std::io::Read::read_exact(&mut pair.master.try_clone_reader().unwrap(), &mut [0; 500]).unwrap();
    drop(pair);
    let has_ended = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    assert!(has_ended);
}

#[test]
fn ctrl_z_suspends_and_the_game_comes_back() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("to move")
        .press("\r")
        .see("1. d3")
        .press("\x1a")
        .until("the shell's screen", |pty| !pty.parser.screen().alternate_screen());
    // Like a shell, continue only a process that has stopped.
    let state = |pid: u32| {
        std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", &pid.to_string()])
            .output()
            .unwrap()
            .stdout
    };
    assert!((0..3000).any(|_| state(pty.pid()).contains(&b'T')));
    assert!(is_restored(pty.until("the cursor", |pty| !pty.parser.screen().hide_cursor())));
    pty.signal("CONT").see("1. d3").press("h\r").see("1. d3   c3");
}

#[test]
fn a_small_window_says_what_it_needs_keeps_the_game_and_still_quits() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("to move").press("\r").see("1. d3").master.resize(size(60, 20)).unwrap();
    pty.see("Needs 80x24").master.resize(size(80, 24)).unwrap();
    pty.see("1. d3").master.resize(size(60, 20)).unwrap();
    assert!(pty.see("Needs 80x24").press("q").ends());
}

#[test]
fn the_output_holds_only_what_the_terminal_was_said_to_take() {
    let output = |flags: &str, variables: &[(&str, &str)]| {
        let home = Home::new("[players]\nnames = [\"Zoë\\u001b]0;x\\u0007\"]");
        let mut pty =
            Pty::spawn(command(&home, &format!("othello --white human {flags}"), variables));
        assert!(pty.see("to move").press("q").ends());
        String::from_utf8(std::mem::take(&mut pty.bytes)).unwrap()
    };
    let usual = output("", &[]);
    assert!(
        usual.contains("Zoë")
            && usual.contains("8;5;")
            && !usual.contains("8;2;")
            && !usual.contains("\x1b]0")
    );
    assert!(output("", &[("COLORTERM", "truecolor")]).contains("8;2;"));
    assert!(!output("", &[("NO_COLOR", "1")]).contains("8;5;"));
    assert!(
        output("--ascii", &[]).is_ascii() && output("", &[("LANG", "de_DE.ISO-8859-1")]).is_ascii()
    );
}

#[test]
fn pasted_text_is_a_game_and_never_commands() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("to move")
        .press("\x1b[200~quite a game:\nf5 d6 c3 d3 c4\x1b[201~")
        .see("Tiger opening");
}
