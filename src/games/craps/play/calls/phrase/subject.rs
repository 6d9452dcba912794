//! The part of a phrase that names bets.
//!
//! ```text
//! subject = "it" | "them" | "everything" | "all" | ["all" ["of"]] named ["bet" | "bets"]
//! named   = NAME | GROUP | "odds" | "hardways" | "hop" DIE DIE | KIND [numbers] | numbers
//! numbers = NUMBER {NUMBER} {"and" NUMBER}
//! ```

use super::parser::{Parsed, Parser};
use super::vocabulary::{Kind, Word, is_box_number};
use crate::games::craps::play::calls::Subject;
use crate::games::craps::play::calls::error::PhraseError;
use crate::rules::craps::{Bet, BoxBet};
use crate::rules::dice::Roll;
use crate::rules::money::Money;

/// Box numbers in rising order need no "and" between them, as in `5 6 8 9`.
pub fn run_together(first: u8, second: u8) -> bool {
    first < second && is_box_number(first) && is_box_number(second)
}

impl Parser {
    /// None if the next word begins no subject.
    pub fn subject(&mut self) -> Parsed<Option<Subject>> {
        let (subject, length) = match self.rest() {
            [Word::It | Word::Bet, ..] => (Subject::It, 1),
            [Word::Them | Word::Bets, ..] => (Subject::Usual, 1),
            [Word::All, Word::Of, Word::Them | Word::Bets, ..] => (Subject::Everything, 3),
            [Word::All, Word::Them | Word::Bets, ..] => (Subject::Everything, 2),
            [Word::All, Word::Of, set, ..] if is_a_set(*set) => return self.named_after(2),
            [Word::All, set, ..] if is_a_set(*set) => return self.named_after(1),
            [Word::All | Word::Everything, ..] => (Subject::Everything, 1),
            _ => return self.named_after(0),
        };
        self.skip(length);
        Ok(Some(subject))
    }

    fn named_after(&mut self, skipped: usize) -> Parsed<Option<Subject>> {
        self.skip(skipped);
        let named = self.named()?;
        if named.is_some() && matches!(self.peek(), Some(Word::Bet | Word::Bets)) {
            self.skip(1);
        }
        Ok(named)
    }

    fn named(&mut self) -> Parsed<Option<Subject>> {
        let Some(word) = self.peek() else { return Ok(None) };
        if word.total().is_some() {
            return Ok(Some(Subject::Numbers(self.numbers()?)));
        }
        if !begins_a_name(word) {
            return Ok(None);
        }
        let name = self.text(0);
        self.skip(1);
        let has_number = self.peek().and_then(Word::total).is_some();
        Ok(Some(match word {
            Word::Kind(kind) if has_number => self.bets_of(kind, &name)?,
            Word::Name(Bet::Come) if has_number => self.bets_of(Kind::Box(BoxBet::Come), &name)?,
            Word::Name(Bet::DontCome) if has_number => {
                self.bets_of(Kind::Box(BoxBet::DontCome), &name)?
            }
            Word::Kind(Kind::Box(kind)) => Subject::Kind(kind),
            Word::Name(bet) => Subject::Bets(vec![bet]),
            Word::Group(group) => Subject::Group(group),
            Word::Hop => Subject::Bets(vec![self.hop()?]),
            Word::Hardways => Subject::Hardways,
            Word::Odds => Subject::Odds,
            _ => return Err(self.missing("which number")),
        }))
    }

    /// The numbers that follow a kind, which was said as `name`.
    pub fn bets_of(&mut self, kind: Kind, name: &str) -> Parsed<Subject> {
        let bet =
            |total| kind.on(total).ok_or_else(|| PhraseError::NoSuchBet(format!("{name} {total}")));
        self.numbers()?.into_iter().map(bet).collect::<Parsed<_>>().map(Subject::Bets)
    }

    fn numbers(&mut self) -> Parsed<Vec<u8>> {
        let mut totals = vec![self.number()?];
        while let Some(next) = self.peek().and_then(Word::total)
            && totals.last().is_some_and(|&last| run_together(last, next))
        {
            totals.push(self.number()?);
        }
        while let [Word::And, Word::Figure(_) | Word::Total(_), ..] = self.rest() {
            self.skip(1);
            let total = self.number()?;
            if totals.contains(&total) {
                return Err(PhraseError::Repeated(total));
            }
            totals.push(total);
        }
        totals.sort_unstable();
        Ok(totals)
    }

    fn number(&mut self) -> Parsed<u8> {
        let Some(total) = self.peek().and_then(Word::total) else {
            return Err(match self.peek() {
                Some(Word::Figure(figure)) => PhraseError::NoSuchNumber(figure.plain()),
                _ => self.missing("which number"),
            });
        };
        self.skip(1);
        Ok(total)
    }

    fn hop(&mut self) -> Parsed<Bet> {
        let face = |word: &Word| match *word {
            Word::Figure(Money::DOLLAR) => Some(1),
            word => word.total(),
        };
        let faces = self.rest().first().and_then(face).zip(self.rest().get(1).and_then(face));
        let roll = faces.and_then(|(one, other)| Roll::new(one, other));
        let roll = roll.ok_or_else(|| self.missing("both dice, as in hop 3 4"))?;
        self.skip(2);
        Ok(Bet::Hop(roll.into()))
    }
}

pub const fn begins_a_name(word: Word) -> bool {
    is_a_set(word) || matches!(word, Word::Name(_) | Word::Kind(_) | Word::Hop)
}

const fn is_a_set(word: Word) -> bool {
    matches!(word, Word::Kind(Kind::Box(_)) | Word::Group(_) | Word::Hardways | Word::Odds)
}
