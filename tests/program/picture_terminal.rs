//! A terminal that shows pictures. It decodes what the program has sent, in any of the protocols.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};
use tiny_skia::Pixmap;

use crate::pty::Pty;

/// In pixels.
const CELL: (usize, usize) = (10, 20);
/// What a cell holds while a sixel or iTerm2 picture lies there. Text replaces it, as in those terminals.
const UNDER_A_PICTURE: &str = "\u{e000}";

pub type Pixel = [u8; 3];
/// A column and a row.
pub type Cell = (usize, usize);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Iterm2,
    Sixel,
}

impl Protocol {
    pub const ALL: [Self; 3] = [Self::Kitty, Self::Iterm2, Self::Sixel];

    /// Answers the program's question as such a terminal does.
    pub fn answer(self, pty: &mut Pty) {
        pty.until("the question", |pty| pty.bytes.windows(3).any(|bytes| bytes == b"\x1b[c"));
        pty.press("\x1b[6;20;10t").press(match self {
            Self::Kitty => "\x1bP>|kitty(0.41.1)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[?62;c",
            Self::Iterm2 => "\x1bP>|iTerm2 3.5.0\x1b\\\x1b[?62;4c",
            Self::Sixel => "\x1bP>|foot(1.21.0)\x1b\\\x1b[?1;0;1024S\x1b[?62;4;22c",
        });
    }
}

#[derive(Clone)]
struct Picture {
    width: usize,
    rgba: Vec<u8>,
}

impl Picture {
    fn of_sixel(sequence: &str) -> Self {
        fn numbers(rest: &mut &str) -> Vec<usize> {
            let end = rest.find(|next: char| !next.is_ascii_digit() && next != ';');
            let (digits, after) = rest.split_at(end.unwrap_or(rest.len()));
            *rest = after;
            digits.split(';').map(|number| number.parse().unwrap()).collect()
        }
        let mut rest = sequence.split_once("q\"").unwrap().1;
        let [_, _, width, height] = numbers(&mut rest)[..] else { panic!("no size") };
        let (mut pixels, mut registers) = (vec![[0; 4]; width * height], [[0; 4]; 256]);
        let (mut register, mut left, mut top, mut times) = (0, 0, 0, 1);
        while let Some(command) = rest.bytes().next() {
            rest = &rest[1..];
            match command {
                b'#' => match numbers(&mut rest)[..] {
                    [number] => register = number,
                    [number, 2, red, green, blue] => {
                        registers[number] =
                            [red, green, blue, 100].map(|percent| (percent * 255 / 100) as u8);
                    }
                    _ => panic!("no colour"),
                },
                b'!' => times = numbers(&mut rest)[0],
                b'$' => left = 0,
                b'-' => (left, top) = (0, top + 6),
                _ => {
                    for row in (0..6).filter(|row| (command - b'?') >> row & 1 == 1) {
                        pixels[(top + row) * width..][left..left + times].fill(registers[register]);
                    }
                    (left, times) = (left + times, 1);
                }
            }
        }
        Self { width, rgba: pixels.into_flattened() }
    }

    fn of_png(base64: &str) -> Self {
        let pixmap = Pixmap::decode_png(&BASE64_STANDARD.decode(base64).unwrap()).unwrap();
        Self { width: pixmap.width() as usize, rgba: pixmap.take() }
    }

    /// Its size in cells, which must be whole.
    fn cells(&self) -> Cell {
        let height = self.rgba.len() / 4 / self.width;
        assert_eq!((self.width % CELL.0, height % CELL.1), (0, 0));
        (self.width / CELL.0, height / CELL.1)
    }

    /// The pixels of each cell that it covers from a corner.
    fn at(&self, (left, top): Cell) -> Vec<(Cell, Vec<Pixel>)> {
        let pixels = |(column, row): Cell| {
            let offsets = itertools::iproduct!(0..CELL.1, 0..CELL.0);
            let starts =
                offsets.map(|(y, x)| 4 * ((row * CELL.1 + y) * self.width + column * CELL.0 + x));
            (
                (left + column, top + row),
                starts.map(|at| [0, 1, 2].map(|part| self.rgba[at + part])).collect(),
            )
        };
        itertools::iproduct!(0..self.cells().0, 0..self.cells().1).map(pixels).collect()
    }
}

pub struct PictureTerminal {
    text: vt100::Parser,
    /// The last pixels drawn in each cell, whether or not text has covered them since.
    drawn: HashMap<Cell, Vec<Pixel>>,
    /// Kitty's pictures by their ids, their places by those and their own, and one that is on its way.
    transmitted: HashMap<String, Picture>,
    placed: HashMap<(String, String), Cell>,
    arriving: (String, String),
}

impl PictureTerminal {
    /// As it is after the last whole frame, or after all of it if the program has left the screen.
    pub fn of(pty: &Pty) -> Self {
        let (rows, columns) = pty.parser.screen().size();
        let mut terminal = Self {
            text: vt100::Parser::new(rows, columns, 0),
            drawn: HashMap::new(),
            transmitted: HashMap::new(),
            placed: HashMap::new(),
            arriving: Default::default(),
        };
        let all = String::from_utf8_lossy(&pty.bytes);
        let mut rest = match all.rsplit_once("\x1b[?2026h") {
            Some((whole, last)) if !last.contains("\x1b[?2026l") => whole,
            _ => &all,
        };
        while let Some((start, _)) =
            rest.match_indices('\x1b').find(|&(at, _)| rest[at + 1..].starts_with(['_', 'P', ']']))
        {
            terminal.text.process(&rest.as_bytes()[..start]);
            let end = if rest[start..].starts_with("\x1b]") { "\x07" } else { "\x1b\\" };
            let (sequence, after) = rest[start..].split_once(end).unwrap();
            terminal.take(sequence);
            rest = after;
        }
        terminal.text.process(rest.as_bytes());
        terminal
    }

    fn cursor(&self) -> Cell {
        let (row, column) = self.text.screen().cursor_position();
        (column.into(), row.into())
    }

    fn take(&mut self, sequence: &str) {
        if let Some(command) = sequence.strip_prefix("\x1b_G") {
            self.obey_kitty(command);
        } else if let Some(file) = sequence.strip_prefix("\x1b]1337;File=") {
            let (keys, base64) = file.split_once(':').unwrap();
            let picture = Picture::of_png(base64);
            let (width, height) = picture.cells();
            assert!(
                keys.contains("inline=1")
                    && keys.contains(&format!("width={width};height={height};"))
            );
            self.draw(&picture);
        } else if sequence.starts_with("\x1bP") {
            self.draw(&Picture::of_sixel(sequence));
        }
    }

    fn draw(&mut self, picture: &Picture) {
        for ((column, row), pixels) in picture.at(self.cursor()) {
            assert!(
                row + 1 < self.text.screen().size().0.get().into(),
                "a picture on the last row scrolls"
            );
            self.text
                .process(format!("\x1b[{};{}H{UNDER_A_PICTURE}", row + 1, column + 1).as_bytes());
            self.drawn.insert((column, row), pixels);
        }
    }

    fn obey_kitty(&mut self, command: &str) {
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let keys: HashMap<&str, &str> =
            keys.split(',').map(|key| key.split_once('=').unwrap()).collect();
        let key = |name| keys.get(name).copied().unwrap_or_default().to_owned();
        assert!(payload.len() <= 4096 && (key("q") == "2" || key("a") == "q"), "{keys:?}");
        match (key("a").as_str(), key("d").as_str()) {
            ("q", _) => {}
            ("p", _) => {
                let (columns, rows) = self.transmitted[&key("i")].cells();
                assert_eq!([key("c"), key("r")], [columns, rows].map(|cells| cells.to_string()));
                self.placed.insert((key("i"), key("p")), self.cursor());
            }
            ("d", "i") => assert!(self.placed.remove(&(key("i"), key("p"))).is_some()),
            ("d", "A") => (self.placed, self.transmitted) = Default::default(),
            (action, _) => {
                if action == "t" {
                    self.arriving = (key("i"), String::new());
                }
                self.arriving.1 += payload;
                if key("m") == "0" {
                    self.transmitted
                        .insert(self.arriving.0.clone(), Picture::of_png(&self.arriving.1));
                }
            }
        }
    }

    /// The pixels of every cell in which a picture is to be seen.
    pub fn pictures(&self) -> BTreeMap<Cell, Vec<Pixel>> {
        let mut seen = BTreeMap::new();
        for (&(column, row), pixels) in &self.drawn {
            let cell = self.text.screen().cell(row as u16, column as u16);
            if cell.is_some_and(|cell| cell.contents() == UNDER_A_PICTURE) {
                seen.insert((column, row), pixels.clone());
            }
        }
        for ((id, _), &corner) in &self.placed {
            for (cell, pixels) in self.transmitted[id].at(corner) {
                assert!(seen.insert(cell, pixels).is_none(), "two pictures lie at {cell:?}");
            }
        }
        seen
    }
}
