//! Two records of one game, made into one.

use std::collections::HashSet;

use itertools::join;
use unicode_normalization::UnicodeNormalization;

use super::date::fuller_date;
use super::extras::{Extra, Extras};
use super::tree::{Margin, NodeId, Note, Tree};
use super::{Format, Record, Tag};
use crate::support::order::Order;

const SCORES_DIFFER: &str = "The records of this game give this move different scores.";

impl Record {
    /// All that either record says. There is none if they differ in their moves, players, event,
    /// date, round, result or dealt moves, since they are then two games.
    pub(crate) fn merged(&self, other: &Self) -> Option<Self> {
        if self.game != other.game {
            return None;
        }
        agreed(round(self), round(other))?;
        let mut merged = self.clone();
        for tag in [Tag::Event, Tag::Date, Tag::Black, Tag::White] {
            let value = match (self.tag(tag), other.tag(tag)) {
                (Some(ours), Some(theirs)) if tag == Tag::Date => fuller_date(ours, theirs)?,
                // The same spelling is kept whichever came first, and it is the one with capitals.
                (Some(ours), Some(theirs)) if is_same_name(ours, theirs) => ours.min(theirs),
                (ours, theirs) => agreed(ours.unwrap_or_default(), theirs.unwrap_or_default())?,
            };
            merged.set_tag(tag, value);
        }
        merged.set_dealt(agreed(self.dealt(), other.dealt())?);
        if let (Some(ours), Some(theirs)) = (self.result(), other.result())
            && ours.winner != theirs.winner
        {
            return None;
        }
        merged.decision = match (self.decision, other.decision) {
            (Some(ours), Some(theirs)) => Some(ours.merged(theirs)?),
            (ours, theirs) => ours.or(theirs),
        };
        merge_extras(&mut merged.extras, &other.extras);
        if let Some(theirs) = other.annotations() {
            let mut tree = self.tree();
            merge_trees(&mut tree, theirs);
            merged.annotate(tree);
        }
        Some(merged)
    }
}

/// A name without what differs between two typings of it: case, spacing and how accents are coded.
pub fn name_key(name: &str) -> String {
    let key = join(name.to_lowercase().split_whitespace(), " ");
    if key.is_ascii() { key } else { key.nfc().collect() }
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one == other || name_key(one) == name_key(other)
}

/// The one value of a fact, where the default stands for "not known".
pub(super) fn agreed<T: Default + PartialEq>(ours: T, theirs: T) -> Option<T> {
    if ours == T::default() {
        Some(theirs)
    } else {
        (theirs == T::default() || theirs == ours).then_some(ours)
    }
}

/// PGN writes `-` for a game that had no round.
fn round(record: &Record) -> &str {
    let mut tags = record.extras.named_in(Format::Pgn);
    let round = tags.find(|&(name, value)| name.eq_ignore_ascii_case("Round") && value != "-");
    round.map_or("", |(_, value)| value)
}

fn merge_trees(ours: &mut Tree, theirs: &Tree) {
    let mut pairs = vec![(NodeId::ROOT, NodeId::ROOT)];
    while let Some((our_node, their_node)) = pairs.pop() {
        merge_notes(ours.note_mut(our_node), theirs.note(their_node));
        for &child in theirs.children(their_node) {
            if let Some(played) = theirs.move_to(child)
                && let Ok(node) = ours.play(our_node, played.square)
            {
                pairs.push((node, child));
            }
        }
    }
}

fn merge_notes(ours: &mut Note, theirs: &Note) {
    let mut scores_differ = false;
    if ours.margins.is_empty() {
        ours.margins.clone_from(&theirs.margins);
    } else if !theirs.margins.is_empty() && ours.margins != theirs.margins {
        let is_new =
            |new: &Margin| ours.margins.iter().all(|old| old.discs.total_cmp(&new.discs).is_ne());
        scores_differ = theirs.margins.iter().any(is_new);
        // The surest comes first, whichever record had it.
        ours.margins.extend(&theirs.margins);
        ours.margins.order_by(|a, b| {
            (b.is_exact, b.depth).cmp(&(a.is_exact, a.depth)).then(a.discs.total_cmp(&b.discs))
        });
        ours.margins.dedup();
    }
    theirs.glyphs.iter().for_each(|&glyph| ours.add_glyph(glyph));
    merge_extras(&mut ours.extras, &theirs.extras);

    // A paragraph is the same wherever its lines break.
    let flowed = |paragraph: &str| paragraph.replace('\n', " ");
    let known: HashSet<String> = ours.comment.split("\n\n").map(flowed).collect();
    let needs_remark = scores_differ && !theirs.comment.contains(SCORES_DIFFER);
    for paragraph in theirs.comment.split("\n\n").chain(needs_remark.then_some(SCORES_DIFFER)) {
        if !paragraph.is_empty() && !known.contains(&flowed(paragraph)) {
            ours.comment.extend([if ours.comment.is_empty() { "" } else { "\n\n" }, paragraph]);
        }
    }
}

fn merge_extras(ours: &mut Extras, theirs: &Extras) {
    /// SGF's `RO[3]` and PGN's `[Round "3"]` are one fact.
    fn fact(extra: Extra<'_>) -> Extra<'_> {
        extra.name_in(Format::Pgn).map_or(extra, |name| Extra {
            format: Format::Pgn,
            name,
            ..extra
        })
    }
    let known: HashSet<Extra<'_>> = ours.iter().map(fact).collect();
    let new: Vec<_> = theirs.iter().filter(|&extra| !known.contains(&fact(extra))).collect();
    for extra in new {
        ours.add(extra.format, extra.name, extra.value);
    }
}
