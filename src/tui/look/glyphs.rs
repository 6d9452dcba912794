//! The characters that differ from one medium to another.

use super::Medium;

/// Marks at the two sides of a square.
pub type Brackets = [char; 2];

#[derive(Debug)]
pub struct Glyphs {
    /// What marks the cursor, the last move and a disc that would flip, where a tint cannot.
    pub cursor: Option<Brackets>,
    pub last_move: Option<Brackets>,
    pub would_flip: Option<Brackets>,
    /// What marks a square that the coach speaks of.
    pub spoken_of: Option<Brackets>,
    /// Shows an empty square where the two shades of felt cannot.
    pub empty_square: char,
    /// A bar: the part that is safe, the part at risk, and the rest of its track.
    pub bar: char,
    pub bar_at_risk: char,
    pub track: char,
    pub finish_line: char,
    /// What rounds a large chip above and below: the left end, the middle and the right end.
    pub chip_rim: [[char; 3]; 2],
    /// Whether pictures can be made of half blocks.
    pub has_blocks: bool,
    /// A title in letters, in place of the one in blocks.
    pub plain_title: Option<&'static str>,
    has_arrows: bool,
    /// The font of large figures.
    pub figures: &'static str,
}

const COLOR: Glyphs = Glyphs {
    cursor: None,
    last_move: None,
    would_flip: None,
    spoken_of: None,
    empty_square: ' ',
    bar: '█',
    bar_at_risk: '█',
    track: '█',
    finish_line: '▚',
    plain_title: None,
    chip_rim: [['▗', '▄', '▖'], ['▝', '▀', '▘']],
    has_blocks: true,
    has_arrows: true,
    figures: include_str!("../../../assets/figures.txt"),
};

const MARKED: Glyphs = Glyphs {
    cursor: Some(['[', ']']),
    last_move: Some(['›', '‹']),
    would_flip: Some(['~', '~']),
    spoken_of: Some(['(', ')']),
    empty_square: '·',
    bar_at_risk: '▒',
    track: '·',
    ..COLOR
};

const ASCII: Glyphs = Glyphs {
    empty_square: '.',
    bar: '#',
    bar_at_risk: '+',
    track: '.',
    finish_line: '|',
    chip_rim: [['.', '-', '.'], ['\'', '-', '\'']],
    has_blocks: false,
    plain_title: Some(include_str!("../../../assets/title-ascii.txt")),
    has_arrows: false,
    figures: include_str!("../../../assets/figures-ascii.txt"),
    ..MARKED
};

const TINTED: Glyphs = Glyphs { last_move: None, would_flip: None, ..MARKED };
const TINTED_ASCII: Glyphs = Glyphs { last_move: None, would_flip: None, ..ASCII };

impl Glyphs {
    /// A bar's glyph, made thinner so that bars in neighbouring rows do not run together.
    pub const fn thinned(glyph: char) -> char {
        if glyph == '█' { '▆' } else { glyph }
    }

    /// Keys in few columns: `arrows`, `←→` or `u`.
    pub fn keys(&self, names: &[String]) -> String {
        match (names.join(" ").as_str(), self.has_arrows) {
            ("up down left right", _) => "arrows".to_owned(),
            ("up down", true) => "↑↓".to_owned(),
            ("left right", true) => "←→".to_owned(),
            ("right", true) => "→".to_owned(),
            _ => names.join("/"),
        }
    }

    pub(super) const fn of(medium: Medium, has_tints: bool) -> &'static Self {
        match medium {
            Medium::Color => &COLOR,
            Medium::SixteenColors if has_tints => &TINTED,
            Medium::SixteenColors | Medium::NoColor => &MARKED,
            Medium::Ascii if has_tints => &TINTED_ASCII,
            Medium::Ascii => &ASCII,
        }
    }
}

/// The ASCII that stands in for one of the arcade's own characters.
pub(super) fn ascii_for(symbol: &str) -> Option<char> {
    Some(match symbol.chars().next()? {
        '─' | '·' | '–' => '-',
        '┄' | '…' | '░' => '.',
        '│' | '▏' => '|',
        '─'..='╿' => '+',
        '▒' | '≡' => '=',
        '▀'..='▟' => '#',
        '•' | '●' => '*',
        '›' | '▸' | '→' => '>',
        '‹' | '◂' | '←' => '<',
        '↑' | '▴' => '^',
        '↓' | '▾' => 'v',
        '×' | '✓' => 'x',
        '“' | '”' => '"',
        _ => return None,
    })
}
