//! The board in pixels, in terminals of each protocol and in files.

use tiny_skia::Pixmap;

use crate::home::Home;
use crate::picture_terminal::{Cell, PictureTerminal, Pixel, Protocol};
use crate::pty::{self, NO_ANIMATION, Pty, size};

const GAME: &str = "othello --white human";
const START: &str = "...........................OX......XO...........................";
const AFTER_F5_D6: &str = "...........................OX......OXX.....O....................";

fn start(home: &Home, arguments: &str, variables: &[(&str, &str)]) -> Pty {
    Pty::spawn(pty::command(home, arguments, variables))
}

fn sent(pty: &Pty, text: &str) -> bool {
    String::from_utf8_lossy(&pty.bytes).contains(text)
}

fn disc([red, green, blue]: Pixel) -> char {
    match (red, green, blue) {
        (170.., 170.., 170..) => 'O',
        _ if green.abs_diff(red) < 12 => 'X',
        _ => '.',
    }
}

/// The board's first cell and its discs, if all of it is a picture. A square is 4 cells by 2.
fn board(pty: &Pty) -> Option<(Cell, String)> {
    let pictures = PictureTerminal::of(pty).pictures();
    let &(left, top) = pictures.keys().next()?;
    let square = |(row, column): (usize, usize)| {
        // A little left of its centre, which may have a mark.
        Some(disc(pictures.get(&(left + 4 * column + 1, top + 2 * row + 1))?[0]))
    };
    Some(((left, top), itertools::iproduct!(0..8, 0..8).map(square).collect::<Option<_>>()?))
}

fn see_board<'a>(pty: &'a mut Pty, discs: &str) -> &'a mut Pty {
    pty.until(discs, |pty| board(pty).is_some_and(|(_, seen)| seen == discs))
}

fn has_no_picture(pty: &Pty) -> bool {
    PictureTerminal::of(pty).pictures().is_empty()
}

fn playing(protocol: Protocol, home: &Home) -> Pty {
    let mut pty = start(home, GAME, &[]);
    protocol.answer(&mut pty);
    see_board(&mut pty, START);
    pty
}

#[test]
fn each_protocol_shows_the_board_takes_clicks_and_ends_as_a_fresh_frame_would() {
    for protocol in Protocol::ALL {
        let home = Home::new("");
        let mut pty = playing(protocol, &home);
        let ((left, top), _) = board(&pty).unwrap();
        pty.press(&format!("\x1b[<0;{};{}M", left + 4 * 5 + 1, top + 2 * 4 + 1)).see("1 f5");
        see_board(pty.press("\t\t/d6\r"), AFTER_F5_D6).press("kkkkkkkhhhhhhh/").see("Move, game");
        let patched = PictureTerminal::of(&pty).pictures();

        // Help takes the board away, and it comes back whole.
        pty.press("\r?").see("Keys: Othello");
        assert!(has_no_picture(&pty), "{protocol:?}");
        pty.press("?/").see("Move, game");
        let fresh = PictureTerminal::of(&pty).pictures();
        assert!(patched.keys().eq(fresh.keys()));
        let pairs = patched.values().flatten().flatten().zip(fresh.values().flatten().flatten());
        // Sixel has few colours, and curves are smoothed a little differently where a patch cuts them.
        let wrong = pairs.filter(|(one, other)| one.abs_diff(**other) > 40).count();
        assert!(wrong < 30, "{protocol:?}: {wrong}");
    }
}

#[test]
fn nothing_is_left_behind_by_a_resize_a_suspend_or_an_exit() {
    for protocol in Protocol::ALL {
        let home = Home::new(NO_ANIMATION);
        let mut pty = playing(protocol, &home);
        pty.master().resize(size(60, 20)).unwrap();
        assert!(has_no_picture(pty.see("Needs 40x24")));
        pty.master().resize(size(80, 24)).unwrap();
        see_board(&mut pty, START).signal("TSTP");
        pty.until("the shell's screen", |pty| !pty.parser.screen().alternate_screen());
        assert!(has_no_picture(&pty));
        see_board(pty.stops().signal("CONT"), START);
        assert!(pty.press("q").ends() && has_no_picture(&pty), "{protocol:?}");
    }
}

#[test]
fn a_sixel_board_is_sent_again_when_its_window_comes_back() {
    let home = Home::new(NO_ANIMATION);
    let mut pty = playing(Protocol::Sixel, &home);
    let pictures = |pty: &Pty| pty.bytes.windows(3).filter(|bytes| bytes == b"\x1bP9").count();
    let before = pictures(&pty);
    assert!(sent(&pty, "\x1b[?1004h"));
    pty.press("\x1b[I").until("every square", |pty| pictures(pty) >= before + 64);
    assert!(pty.press("q").ends() && sent(&pty, "\x1b[?1004l"));
}

#[test]
fn a_question_covers_the_foot_of_a_narrow_board_and_gives_it_back() {
    for protocol in Protocol::ALL {
        let home = Home::new(NO_ANIMATION);
        let mut pty = Pty::spawn_at(size(40, 24), pty::command(&home, GAME, &[]));
        protocol.answer(&mut pty);
        let cells = |pty: &Pty| PictureTerminal::of(pty).pictures().into_keys().collect::<Vec<_>>();
        let whole = cells(see_board(&mut pty, START));
        pty.press(&format!("s\x15{}.png\r", "no/such/folder/".repeat(20))).see("Not saved");
        let first_row = pty.screen().lines().position(|line| line.contains("Not saved")).unwrap();
        let above: Vec<Cell> = whole.iter().copied().filter(|&(_, row)| row < first_row).collect();
        assert!(above.len() < whole.len() && cells(&pty) == above, "{protocol:?}");
        assert_eq!(cells(see_board(pty.press("j"), START)), whole);
    }
}

#[test]
fn a_terminal_that_is_silent_or_should_not_be_asked_gets_the_text_board() {
    let off = "display.graphics = 'off'";
    for (config, arguments, variables, is_asked) in [
        ("", GAME, &[][..], true),
        (off, GAME, &[], false),
        ("display.graphics = 'kitty'", "othello --white human --ascii", &[], false),
        ("", GAME, &[("NO_COLOR", "1")], false),
        ("", GAME, &[("TERM", "tmux-256color")], false),
        ("", GAME, &[("STY", "1.pts-0.here")], false),
    ] {
        let home = Home::new(config);
        let mut pty = start(&home, arguments, variables);
        pty.see("Your move");
        assert_eq!(sent(&pty, "\x1b[c"), is_asked, "{config} {variables:?}");
        if !is_asked {
            pty.press("\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;4c");
        }
        assert!(has_no_picture(pty.press("/f5\r").see("1 f5")), "{config} {variables:?}");
    }
}

#[test]
fn a_named_protocol_needs_no_answer() {
    for (name, start_of_a_picture) in
        [("kitty", "\x1b_Ga=t"), ("iterm2", "\x1b]1337;"), ("sixel", "\x1bP9")]
    {
        let home = Home::new(format!("display.graphics = '{name}'"));
        assert!(sent(see_board(&mut start(&home, GAME, &[]), START), start_of_a_picture), "{name}");
    }
}

#[cfg(feature = "ssh")]
#[test]
fn a_guest_is_asked_about_their_own_terminal() {
    use crate::ssh_client::{Client, Invitation};

    for client in Client::all() {
        let home = Home::new(NO_ANIMATION);
        let mut host = Pty::start(&home, "host othello --listen 127.0.0.1:0");
        let mut guest = client.join(&Invitation::on(&mut host));
        Protocol::Kitty.answer(&mut guest);
        see_board(guest.see("Your name:").press("Bo\r"), START);
        assert!(has_no_picture(host.see("Your move")) && host.press("\x03").ends());
        assert!(has_no_picture(guest.see("closed the table")));
    }
}

/// The discs of a picture in a file, whose squares are 90 pixels inside a frame of 40.
fn discs_in(home: &Home, name: &str) -> String {
    let pixmap = Pixmap::load_png(home.path(name)).unwrap();
    let square = |(row, column): (u32, u32)| {
        let pixel = pixmap.pixel(40 + 90 * column + 45, 40 + 90 * row + 20).unwrap();
        disc([pixel.red(), pixel.green(), pixel.blue()])
    };
    itertools::iproduct!(0..8, 0..8).map(square).collect()
}

#[test]
fn a_file_shows_the_position_after_a_move_or_each_move_as_it_was_played() {
    let home = Home::new("");
    let draw = |flags: &str| home.run(&format!("othello picture - {flags}"), "f5d6c3");
    for (flags, discs) in [
        ("--move 0", START),
        ("--move 2", AFTER_F5_D6),
        ("--move 2 --numbers", "...........................OX......XOX.....O...................."),
    ] {
        draw(&format!("--out board.PNG --force {flags}"));
        assert_eq!(discs_in(&home, "board.PNG"), discs, "{flags}");
    }
    let [plain, numbered] = ["", " --numbers"].map(|flag| {
        draw(&format!("--out board.svg --force{flag}"));
        home.read("board.svg")
    });
    assert!(plain.starts_with("<svg ") && plain.matches("<radialGradient").count() == 7);
    assert_eq!(numbered.matches("stroke-width").count(), plain.matches("stroke-width").count() + 3);

    draw("--out board.svg").assert_refused(&["exists already", "--force"]);
    assert_eq!(home.read("board.svg"), numbered);
    draw("--out board.gif").assert_refused(&["board.gif", ".png"]);
    draw("--out none.png --move 4").assert_refused(&["no move 4", "3 moves"]);
    draw("--out none.png --game 2").assert_refused(&["no game 2"]);
    home.run("othello picture - --out none.png", "f5d6\nf5f6")
        .assert_refused(&["2 games", "--game"]);
    assert!(!home.path("none.png").exists());
}

#[test]
fn the_save_key_writes_the_same_pictures() {
    let home = Home::new(NO_ANIMATION);
    let mut pty = start(&home, GAME, &[]);
    pty.see("Your move").press("/f5\r/d6\r");
    pty.press("s\x15none.png\r").see("Number the moves").press("\x1b");
    pty.until("the question go", |pty| !pty.screen().contains("Number the moves"));
    for (answer, flag) in [("n", ""), ("y", " --numbers")] {
        pty.press("s")
            .see(".png or .svg")
            .press(&format!("\x15{answer}.png\r"))
            .see("Number the moves");
        pty.press(answer).see("Saved as");
        home.run(&format!("othello picture - --out same.png --force{flag}"), "f5d6");
        let read = |name: &str| std::fs::read(home.path(name)).unwrap();
        assert!(read(&format!("{answer}.png")) == read("same.png"));
    }
    assert!(!home.path("none.png").exists());
}
