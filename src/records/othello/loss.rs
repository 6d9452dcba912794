//! What a format cannot hold of a record.

use std::collections::BTreeSet;
use std::fmt;

use super::extras::Extra;
use super::tree::{Note, Tree};
use super::{Format, Record, Tag, ggf, pgn, sgf};
use crate::support::text;

/// Something that is left out when a record is written.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Moves,
    Variations,
    Comments,
    Result,
    Marks,
    Scores,
    Markup,
    DealtMoves,
    Names,
    Event,
    Date,
    /// The margin of a resignation, a loss on time or a forfeit.
    EarlyScore,
    WrittenResult,
    /// A result in which no winner was found.
    UnreadResult(String),
    NumberedMarks,
    SecondScores,
    Exactness,
    Depths,
    Times,
    LineBreaks,
    Brackets,
    Tag(String),
    Property(String),
    Command(String),
}

impl Loss {
    /// Whether a player who saves a game would want to be asked first.
    pub fn would_be_missed(&self) -> bool {
        match self {
            // Nobody looks for a game's heading in a bare list of moves, and the rest is spelling.
            Self::Names
            | Self::Event
            | Self::Date
            | Self::WrittenResult
            | Self::Exactness
            | Self::LineBreaks
            | Self::Brackets => false,
            Self::Tag(name) => !matches!(name.as_str(), "Site" | "Round"),
            _ => true,
        }
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Moves => "the moves",
            Self::Variations => "variations",
            Self::Comments => "comments",
            Self::Result => "the result",
            Self::Marks => "marks (?, !)",
            Self::Scores => "the moves' scores",
            Self::Markup => "markup on the board",
            Self::DealtMoves => "which moves were dealt",
            Self::Names => "the players' names",
            Self::Event => "the event",
            Self::Date => "the date",
            Self::EarlyScore => "the score of a game that ended early",
            Self::WrittenResult => "the file's own wording of the result",
            Self::NumberedMarks => "numbered marks such as $14",
            Self::SecondScores => "a move's second score",
            Self::Exactness => "which scores are exact",
            Self::Depths => "search depths",
            Self::Times => "the moves' times",
            Self::LineBreaks => "line breaks in text",
            Self::Brackets => "square brackets in text, or a semicolon beside a round one",
            Self::UnreadResult(written) => {
                return write!(f, "the result \"{written}\", in which no winner was found");
            }
            Self::Tag(name) => return write!(f, "the tag {name}"),
            Self::Property(name) => return write!(f, "the property {name}"),
            Self::Command(name) => return write!(f, "the command [%{name}]"),
        })
    }
}

impl Record {
    /// What writing it in a format leaves out, with the weightiest first.
    pub(crate) fn losses(&self, format: Format) -> BTreeSet<Loss> {
        let mut tally = Tally { format, losses: BTreeSet::new() };
        let record = self.with_clocks_for(format);
        tally.check_facts(&record);
        if let Some(tree) = record.annotations() {
            tally.check_tree(tree);
        }
        tally.losses
    }
}

struct Tally {
    format: Format,
    losses: BTreeSet<Loss>,
}

impl Tally {
    fn add_if(&mut self, is_lost: bool, loss: Loss) {
        if is_lost {
            self.losses.insert(loss);
        }
    }

    const fn holds_no_text(&self) -> bool {
        matches!(self.format, Format::Transcript | Format::Obf)
    }

    const fn holds_trees(&self) -> bool {
        matches!(self.format, Format::Pgn | Format::Sgf)
    }

    fn check_facts(&mut self, record: &Record) {
        self.add_if(self.format == Format::Obf && !record.game().moves().is_empty(), Loss::Moves);
        self.add_if(self.holds_no_text() && record.decision.is_some(), Loss::Result);
        self.add_if(self.holds_no_text() && record.dealt() > 0, Loss::DealtMoves);
        if let Some(decision) = record.decision {
            let has_both = decision.cause.is_some() && decision.margin.is_some();
            self.add_if(self.format == Format::Sgf && has_both, Loss::EarlyScore);
        }
        for (tag, loss) in [
            (Tag::Event, Loss::Event),
            (Tag::Date, Loss::Date),
            (Tag::Black, Loss::Names),
            (Tag::White, Loss::Names),
        ] {
            self.check_text(record.tag(tag).unwrap_or_default(), loss);
        }
        for extra in record.extras.iter() {
            if extra.name_in(self.format).is_some() {
                self.check_ggf_text(extra.value);
                let is_broken = self.format == Format::Pgn && extra.value.contains('\n');
                self.add_if(is_broken, Loss::LineBreaks);
            } else {
                self.losses.extend(loss_of_fact(extra, record));
            }
        }
    }

    fn check_tree(&mut self, tree: &Tree) {
        let nodes = tree.nodes();
        let has_variations = nodes.len() > tree.path(tree.end()).len() + 1;
        self.add_if(has_variations && !self.holds_trees(), Loss::Variations);
        for node in nodes {
            self.check_note(tree.note(node));
        }
    }

    fn check_note(&mut self, note: &Note) {
        let format = self.format;
        self.check_text(&note.comment, Loss::Comments);
        self.add_if(!note.glyphs.is_empty() && !self.holds_trees(), Loss::Marks);
        let is_numbered = note.glyphs.iter().any(|glyph| glyph.suffix().is_none());
        self.add_if(is_numbered && format == Format::Sgf, Loss::NumberedMarks);
        match note.margins.first() {
            Some(_) if self.holds_no_text() => self.add_if(true, Loss::Scores),
            Some(margin) if format != Format::Pgn => {
                self.add_if(note.margins.len() > 1, Loss::SecondScores);
                self.add_if(margin.depth.is_some(), Loss::Depths);
                self.add_if(margin.is_exact && format == Format::Ggf, Loss::Exactness);
            }
            _ => {}
        }
        for extra in note.extras.iter() {
            if extra.format == format {
                self.check_ggf_text(extra.value);
            } else {
                self.losses.insert(loss_of_note(extra));
            }
        }
    }

    fn check_text(&mut self, text: &str, loss: Loss) {
        self.add_if(self.holds_no_text() && !text.is_empty(), loss);
        self.check_ggf_text(text);
    }

    fn check_ggf_text(&mut self, text: &str) {
        if self.format == Format::Ggf {
            self.add_if(ggf::has_syntax(text), Loss::Brackets);
            self.add_if(text.contains('\n'), Loss::LineBreaks);
        }
    }
}

fn loss_of_fact(extra: Extra<'_>, record: &Record) -> Option<Loss> {
    Some(match (extra.format, extra.name) {
        (Format::Pgn, "Result") | (Format::Ggf | Format::Sgf, "RE") => match record.result() {
            Some(_) => Loss::WrittenResult,
            None => Loss::UnreadResult(text::excerpt(extra.value)),
        },
        (Format::Pgn, name) if pgn::only_names_the_game(name) => return None,
        (Format::Pgn, name) => Loss::Tag(text::excerpt(name)),
        (_, name) => Loss::Property(text::excerpt(name)),
    })
}

fn loss_of_note(extra: Extra<'_>) -> Loss {
    match (extra.format, extra.name) {
        (Format::Pgn, name) => Loss::Command(text::excerpt(name)),
        (Format::Sgf, name) if sgf::is_markup(name) => Loss::Markup,
        (Format::Ggf, ggf::TIME | ggf::PASS) => Loss::Times,
        (Format::Ggf, ggf::EVALUATION) => Loss::Scores,
        (_, name) => Loss::Property(text::excerpt(name)),
    }
}
