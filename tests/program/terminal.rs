use std::io::{Read, Write};

use crate::home::Home;
use crate::pty::{Pty, command, size};

fn is_restored(pty: &Pty) -> bool {
    let screen = pty.parser.screen();
    let is_cooked =
        format!("{:?}", pty.master().get_termios().unwrap().local_flags).contains("ICANON");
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
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(pair);
    assert!(has_ended(child.as_mut()));
}

/// Waits far longer than it should take, and kills a process that is still there.
fn has_ended(child: &mut (dyn portable_pty::Child + Send + Sync)) -> bool {
    let has_ended = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    if !has_ended {
        child.kill().unwrap();
    }
    has_ended
}

#[test]
fn a_terminal_that_vanishes_without_a_hangup_ends_the_process_with_the_game_saved() {
    let home = Home::new("");
    let pair = portable_pty::native_pty_system().openpty(size(80, 24)).unwrap();
    let mut detached = command(&home, "othello --white human", &[]);
    detached.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(detached).unwrap();
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut keyboard = pair.master.take_writer().unwrap();
    let mut emulator = vt100::Parser::default();
    for (text, keys) in [("Your move.", "\r"), ("Player 2 to move", "")] {
        while !emulator.screen().contents().contains(text) {
            let mut chunk = [0; 4096];
            let length = screen.read(&mut chunk).unwrap();
            emulator.process(&chunk[..length]);
        }
        keyboard.write_all(keys.as_bytes()).unwrap();
    }
    drop((screen, keyboard, pair));
    assert!(has_ended(child.as_mut()));
    assert!(home.read("data/saves/othello.toml").contains("d3"));
}

#[test]
fn a_resize_after_an_unknown_key_is_drawn() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "");
    pty.see("Settings").press("\x1b[E").master().resize(size(60, 20)).unwrap();
    pty.see("Needs 40x24");
}

#[test]
fn a_terminal_without_a_size_is_drawn_at_80x24() {
    let home = Home::new("");
    let pair = portable_pty::native_pty_system().openpty(size(0, 0)).unwrap();
    let mut child = pair.slave.spawn_command(command(&home, "", &[])).unwrap();
    let mut screen = pair.master.try_clone_reader().unwrap();
    let mut output = Vec::new();
    while !output.ends_with(b"\x1b[?2026l") {
        let mut byte = [0];
        screen.read_exact(&mut byte).unwrap();
        output.extend(byte);
    }
    child.kill().unwrap();
    let mut emulator = vt100::Parser::default();
    emulator.process(&output);
    assert!(emulator.screen().contents().lines().nth(23).unwrap().contains("q quit"));
}

#[test]
fn alt_edits_a_prompt_the_keypad_accepts_it_and_esc_needs_no_key_after_it() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("Your move.").press("/d6\x1bbf5\x1bOM").see("1 f5  2 d6").press("\x1b").see("Settings");
}

#[test]
fn ctrl_c_gets_through_a_paste_that_never_ends() {
    let home = Home::new("");
    assert!(Pty::start(&home, "").see("Settings").press("\x1b[200~f5d6").press("\x03").ends());
}

#[test]
fn the_cursor_rests_on_the_selection_and_shows_where_text_is_typed() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "");
    let from_the_cursor = |pty: &Pty| {
        let (row, column) = pty.parser.screen().cursor_position();
        pty.parser.screen().contents_between(row, column, row, 80)
    };
    pty.see("Settings")
        .choose("Settings")
        .until("Settings", |pty| from_the_cursor(pty).contains("Settings"));

    let mut pty = Pty::start(&home, "othello --white human");
    assert!(pty.see("Your move.").parser.screen().hide_cursor());
    pty.press("/f5d6\x1b[D\x1b[D")
        .until("the typing point", |pty| from_the_cursor(pty).trim() == "d6");
    assert!(!pty.parser.screen().hide_cursor());
}

#[test]
fn a_terminal_with_few_colours_gets_only_the_codes_of_those() {
    let plain = [0, 1, 2, 3, 4, 7];
    let eight: Vec<u16> = (30..=37).chain(40..=47).collect();
    let sixteen: Vec<u16> = (90..=97).chain(100..=107).chain(eight.clone()).collect();
    for (term, colors) in [("vt100", Vec::new()), ("linux", eight), ("xterm-16color", sixteen)] {
        let home = Home::new("display.theme = 'paper'");
        let mut pty = Pty::spawn(command(&home, "othello --white human", &[("TERM", term)]));
        assert!(pty.see("Your move.").press("q").ends());
        let output = String::from_utf8_lossy(&pty.bytes).into_owned();
        let codes: Vec<u16> = output
            .split("\x1b[")
            .filter_map(|sequence| {
                let end =
                    sequence.find(|letter: char| !letter.is_ascii_digit() && letter != ';')?;
                sequence[end..].starts_with('m').then(|| sequence[..end].split(';'))
            })
            .flatten()
            .map(|code| code.parse().unwrap())
            .collect();
        assert!(codes.iter().all(|code| plain.contains(code) || colors.contains(code)), "{term}");
        assert_eq!(codes.iter().any(|code| colors.contains(code)), term != "vt100");
    }
}

#[test]
fn ctrl_z_suspends_and_the_game_comes_back() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("Your move.")
        .press("\r")
        .see("1 d3")
        .press("\x1a")
        .until("the shell's screen", |pty| !pty.parser.screen().alternate_screen());
    pty.stops();
    assert!(is_restored(pty.until("the cursor", |pty| !pty.parser.screen().hide_cursor())));
    pty.signal("CONT").see("1 d3").press(" ").see("1 d3  2 c3");
}

#[test]
fn a_small_window_says_what_it_needs_keeps_the_game_and_still_quits() {
    let home = Home::new("");
    let mut pty = Pty::start(&home, "othello --white human");
    pty.see("Your move.").press("\r").see("1 d3").master().resize(size(60, 20)).unwrap();
    pty.see("Needs 40x24").master().resize(size(80, 24)).unwrap();
    pty.see("1 d3").master().resize(size(60, 20)).unwrap();
    assert!(pty.see("Needs 40x24").press("q").ends());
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
    pty.see("Your move.")
        .press("\x1b[200~quite a game:\nf5 d6 c3 d3 c4\x1b[201~")
        .see("Tiger opening");
}
