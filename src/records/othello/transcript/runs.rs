//! Splits a line into runs of moves, and judges how surely each is meant as moves.

use crate::records::othello::decision::Decision;
use crate::records::othello::tokens::{
    Token, Turn, Word, is_among, is_broken_move, is_unspaced, read_word, tokens,
};
use crate::rules::othello::{Color, Position};

/// After these come moves, however few.
const LABELS: [&str; 5] = ["moves", "move", "transcript", "kifu", "棋譜"];
/// With a number, these begin a game.
const HEADINGS: [&str; 2] = ["game", "round"];
/// These may stand between a colour and its move.
const VERBS: [&str; 5] = ["plays", "played", "moves", "to", "at"];
/// After these come moves that were not played, or not played next.
const ALTERNATIVES: [&str; 9] =
    ["better", "best", "instead", "should", "variation", "last", "legal", "possible", "valid"];
/// So many moves together are no passing mention.
pub(super) const SEVERAL: usize = 3;
/// A longer run is handed on in parts, to save memory.
const LONGEST_RUN: usize = 1 << 23;
const MOST_WORDS_KEPT: usize = 32;

/// A turn, and the side that it is given to.
#[derive(Clone, Copy)]
pub(super) struct Step<'a> {
    pub turn: Turn<'a>,
    pub color: Option<Color>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Certainty {
    /// Moves, and an error if they are illegal.
    Sure,
    /// Moves if they are legal: `5. c4 at last`.
    Likely,
    /// A move if it is legal, and otherwise perhaps a player: `Black: A1`.
    MoveOrName,
    /// Squares that the prose speaks of: `c4 was better`.
    Mention,
}

pub(super) struct Run<'a, 'r> {
    pub steps: &'r [Step<'a>],
    pub certainty: Certainty,
    /// Whether it is written as a transcript file has its games: run together, with nothing before.
    pub is_one_word: bool,
}

impl Run<'_, '_> {
    pub fn discs(&self) -> usize {
        discs_in(self.steps)
    }
}

pub(super) enum Item<'a, 'r> {
    /// `Game 2`, or the number of a first move.
    Heading,
    Run(Run<'a, 'r>),
    /// The words after a run, or those of a line without one.
    Words(&'r [&'a str]),
    /// All the text before a line's first move.
    Lead(&'a str),
    /// All the text after a run, or that of a line without one.
    Tail(&'a str),
}

fn discs_in(steps: &[Step<'_>]) -> usize {
    steps.iter().filter(|step| matches!(step.turn, Turn::Disc(_))).count()
}

/// What comes before a run.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Lead {
    /// The start of the line, or a label.
    #[default]
    Nothing,
    Prose,
    /// Words such as `better was`.
    Alternative,
}

/// The run in hand.
#[derive(Default)]
struct Draft<'a> {
    steps: Vec<Step<'a>>,
    discs: usize,
    words: usize,
    is_numbered: bool,
    /// Nothing comes before it on its line.
    is_bare: bool,
    /// Where the last word's turns begin, if punctuation sets that word apart from the others.
    set_apart: Option<usize>,
    last_gap: &'a str,
}

/// What has come since the last move.
#[derive(Default)]
struct Between<'a> {
    words: Vec<&'a str>,
    /// How many of the words are neither colours nor their verbs.
    prose: usize,
    color: Option<Color>,
    /// How much prose had come before a move's number, if there was one.
    number: Option<usize>,
    is_heading: bool,
}

struct Splitter<'a, F> {
    each: F,
    run: Draft<'a>,
    between: Between<'a>,
    lead: Lead,
    has_moves: bool,
    is_in_brackets: bool,
    /// The line from the end of the last move.
    since_move: &'a str,
}

pub(super) fn split<'a>(line: &'a str, each: impl FnMut(Item<'a, '_>)) {
    let mut splitter = Splitter {
        each,
        run: Draft::default(),
        between: Between::default(),
        lead: Lead::Nothing,
        has_moves: false,
        is_in_brackets: false,
        since_move: line,
    };
    let mut turns = Vec::new();
    for (index, token) in tokens(line).enumerate() {
        splitter.follow_brackets(token.gap);
        match read_word(token.word, &mut turns) {
            Word::Turns => splitter.add_turns(token, &turns),
            Word::NearMiss => splitter.add_turns(token, &[Turn::Malformed(token.word)]),
            _ if splitter.is_in_brackets => {}
            Word::Filler => splitter.add_number(token, index == 0),
            Word::Color(color) => splitter.add_word(token.word, Some(color)),
            Word::Prose => splitter.add_word(token.word, None),
        }
        turns.clear();
    }
    splitter.finish();
}

impl<'a, F: FnMut(Item<'a, '_>)> Splitter<'a, F> {
    /// What is in round brackets after a move is a remark on it.
    fn follow_brackets(&mut self, gap: &str) {
        let Some(last) = gap.matches(['(', ')']).next_back() else { return };
        let is_inside = last == "(" && self.has_moves;
        if is_inside != self.is_in_brackets {
            self.close();
            self.is_in_brackets = is_inside;
        }
    }

    fn add_word(&mut self, word: &'a str, color: Option<Color>) {
        let between = &mut self.between;
        if between.words.len() == MOST_WORDS_KEPT {
            between.words.remove(0);
        }
        between.words.push(word);
        if color.is_some() || between.color.is_none() || !is_among(word, &VERBS) {
            between.prose += usize::from(color.is_none());
            between.color = color;
            between.is_heading = false;
        }
    }

    fn add_number(&mut self, Token { word, after, .. }: Token<'a>, begins_line: bool) {
        let between = &mut self.between;
        between.color = None;
        let has_point = matches!(after.as_bytes(), [b'.' | b')', rest @ ..] if !rest.first().is_some_and(u8::is_ascii_digit));
        if between.words.last().is_some_and(|last| is_among(last, &HEADINGS)) {
            between.is_heading = true;
        } else if word.len() <= 2 && word.parse::<u8>().is_ok() && (has_point || begins_line) {
            between.number = Some(between.prose);
            between.is_heading |= has_point && word == "1";
        }
    }

    fn add_turns(&mut self, token: Token<'a>, turns: &[Turn<'a>]) {
        let Between { prose, color, number, is_heading, .. } = self.between;
        let since_move = std::mem::replace(&mut self.since_move, token.after);
        let before = &since_move[..since_move.len() - token.after.len() - token.word.len()];
        // A player's name may stand between a number and its move.
        let is_numbered = number.is_some_and(|before| prose - before <= 1);
        let is_long = turns.len() >= SEVERAL;
        let follows_long_word = self.run.words == 1 && self.run.steps.len() >= SEVERAL;
        let is_new_run = is_heading || is_long || is_numbered && prose > 0;
        let is_bare = !self.has_moves && self.between.words.is_empty() && number.is_none();
        if !is_new_run && let Some(slip) = self.slip_before(turns) {
            self.run.steps.push(Step { turn: Turn::Malformed(slip), color: None });
        } else if is_new_run || prose > 0 || follows_long_word || self.run.steps.len() > LONGEST_RUN
        {
            self.close();
            if self.has_moves {
                (self.each)(Item::Tail(before));
            }
        }
        if !self.has_moves {
            (self.each)(Item::Lead(before));
        }
        if is_heading {
            (self.each)(Item::Heading);
        }
        let run = &mut self.run;
        let is_set_apart = run.words >= 2
            && !is_numbered
            && !run.is_numbered
            && token.gap != run.last_gap
            && token.gap.contains([',', '.', ';', '!', '?', '–', '—']);
        run.set_apart = is_set_apart.then_some(run.steps.len());
        run.last_gap = token.gap;
        run.is_numbered |= is_numbered;
        run.is_bare |= is_bare;
        run.words += 1;
        let color = if turns.len() == 1 { color } else { None };
        let old = run.steps.len();
        run.steps.extend(turns.iter().map(|&turn| Step { turn, color }));
        run.discs += discs_in(&run.steps[old..]);
        self.has_moves |= run.discs > 0;
        self.between = Between::default();
    }

    /// One word between two moves is a move that went wrong.
    fn slip_before(&self, turns: &[Turn<'_>]) -> Option<&'a str> {
        let [lone] = self.between.words[..] else { return None };
        let is_amid_moves = matches!(turns.first(), Some(Turn::Disc(_)))
            && self.run.discs > usize::from(self.lead != Lead::Nothing);
        let is_slip =
            self.between.prose == 1 && !is_among(lone, &LABELS) && !lone.starts_with(is_unspaced);
        (is_amid_moves && is_slip).then_some(lone)
    }

    fn finish(mut self) {
        if let [lone] = self.between.words[..]
            && is_broken_move(lone)
        {
            let steps = [Step { turn: Turn::Malformed(lone), color: None }];
            if self.run.discs > 0 {
                self.run.steps.extend(steps);
                self.between = Between::default();
            } else if !self.has_moves {
                self.emit(&steps, Certainty::Likely, false);
            }
        }
        let is_heading = self.between.is_heading && self.between.number.is_none();
        self.close();
        (self.each)(Item::Tail(self.since_move));
        if is_heading {
            (self.each)(Item::Heading);
        }
    }

    /// Hands on the run in hand and the words after it, which lead to the next run.
    fn close(&mut self) {
        let mut run = std::mem::take(&mut self.run);
        let between = std::mem::take(&mut self.between);
        let is_ending =
            !between.words.is_empty() && Decision::in_words(&between.words, Color::Black).is_some();
        let prose_follows = between.prose > 0 && !is_ending && !between.is_heading;
        if prose_follows {
            // It is a dash, or the word "pass".
            run.steps.pop_if(|last| last.turn == Turn::Pass);
        }
        // A colour before only the first move says who the writer was.
        if run.steps.iter().any(|step| step.color.is_none()) {
            run.steps.iter_mut().for_each(|step| step.color = None);
        }
        let certainty = self.certainty(&run, prose_follows);
        // In `f5 d6 c3, d3 was better` the last square begins a sentence.
        let end = match run.set_apart {
            Some(end) if prose_follows => end,
            _ => run.steps.len(),
        };
        let (moves, mention) = run.steps.split_at(end.min(run.steps.len()));
        self.emit(moves, certainty, run.words == 1 && run.is_bare);
        self.emit(mention, Certainty::Mention, false);
        if !between.words.is_empty() {
            (self.each)(Item::Words(&between.words));
        }
        if between.prose > 0 {
            self.lead = lead_of(&between);
        }
    }

    fn emit(&mut self, steps: &[Step<'a>], certainty: Certainty, is_one_word: bool) {
        if !steps.is_empty() {
            (self.each)(Item::Run(Run { steps, certainty, is_one_word }));
        }
    }

    fn certainty(&self, run: &Draft<'_>, prose_follows: bool) -> Certainty {
        let is_leading = self.lead == Lead::Nothing;
        let opens_game = || {
            let legal = Position::default().legal_moves();
            matches!(run.steps[0].turn, Turn::Disc(first) if legal.contains(first))
        };
        match run.steps[..] {
            _ if self.is_in_brackets || self.lead == Lead::Alternative => Certainty::Mention,
            [Step { color: Some(_), turn: Turn::Disc(_) | Turn::Malformed(_) }]
                if is_leading && !prose_follows && !run.is_numbered =>
            {
                Certainty::MoveOrName
            }
            _ if is_leading && !prose_follows => Certainty::Sure,
            _ if run.discs >= SEVERAL || run.discs == 2 && opens_game() => Certainty::Sure,
            _ if run.is_numbered || is_leading && run.discs == 2 => Certainty::Likely,
            _ => Certainty::Mention,
        }
    }
}

fn lead_of(between: &Between<'_>) -> Lead {
    // As in `better was` and `best move is`.
    let mut closest = between.words.iter().rev().take(3);
    let names_game = between.words.iter().any(|word| is_among(word, &HEADINGS));
    let is_gtp = matches!(between.words[..], ["play", _]) && between.color.is_some();
    if !names_game && closest.any(|word| is_among(word, &ALTERNATIVES)) {
        Lead::Alternative
    } else if is_gtp
        || between.is_heading
        || between.words.last().is_some_and(|last| is_among(last, &LABELS))
    {
        Lead::Nothing
    } else {
        Lead::Prose
    }
}
