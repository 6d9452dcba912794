//! The part of a phrase that names bets.
//!
//! ```text
//! subject = "it" | "them" | "everything" | "all" | ["all" ["of"]] named ["bet" | "bets"]
//! named   = NAME | GROUP | SPLIT | "hardways" | "horn high" NAME | KIND [numbers] | numbers
//!         | "odds" ["on" NUMBER] | "behind" [numbers] | "hop" (DIE DIE | NUMBER) | SIDE {SIDE}
//! numbers = NUMBER {NUMBER} {"and" NUMBER}
//! ```

use itertools::Itertools;

use super::bet::is_surely_an_amount;
use super::parser::{Parsed, Parser};
use super::vocabulary::{Kind, Word, horn_bet, is_box_number};
use crate::games::craps::calls::Subject;
use crate::games::craps::calls::error::PhraseError;
use crate::rules::craps::{Bet, BoxBet};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::order::Order;

/// Box numbers in rising order need no "and" between them, as in `5 6 8 9`.
pub fn run_together(first: u8, second: u8) -> bool {
    first < second && is_box_number(first) && is_box_number(second)
}

impl Parser {
    /// None if the next word begins no subject.
    pub fn subject(&mut self) -> Parsed<Option<Subject>> {
        let (subject, length) = match self.rest() {
            _ if self.has_side_bets() => self.side_bets(),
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

    pub fn has_side_bets(&self) -> bool {
        matches!(self.side_bets(), (Subject::Bets(bets), _) if bets.len() > 1)
    }

    /// The side bets that are named next, as in `all tall small`, and how many words that takes.
    fn side_bets(&self) -> (Subject, usize) {
        let (mut bets, mut length) = (Vec::new(), 0);
        for (index, word) in self.rest().iter().enumerate() {
            let bet = match *word {
                Word::All => Bet::All,
                Word::Name(bet @ (Bet::Tall | Bet::Small)) => bet,
                Word::And if index > 0 && index == length => continue,
                _ => break,
            };
            if bets.contains(&bet) {
                break;
            }
            bets.push(bet);
            length = index + 1;
        }
        bets.order();
        (Subject::Bets(bets), length)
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
            let totals = self.numbers()?;
            // In words these are the one-roll bets, even where the numbers have boxes.
            return Ok(Some(match (word, horn_bet(totals[0]), totals.len()) {
                (Word::Spelled(_), Some(bet), 1) => Subject::Bets(vec![bet]),
                _ => Subject::Numbers(totals),
            }));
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
            Word::Split(bets) => Subject::Split(bets.iter().map(|&bet| (bet, 1)).collect()),
            Word::AllTallSmall => Subject::Bets(vec![Bet::All, Bet::Tall, Bet::Small]),
            Word::HornHigh => self.horn_high()?,
            Word::Hop => self.hop()?,
            Word::ThreeWaySeven => hops_of(7),
            Word::Hardways => Subject::Hardways,
            Word::Behind if matches!(self.peek(), Some(Word::Total(_))) => {
                self.bets_of(Kind::No, &name)?
            }
            Word::Odds if matches!(self.rest(), [Word::On, next, ..] if next.total().is_some()) => {
                self.skip(1);
                Subject::OddsOn(self.number()?)
            }
            Word::Odds | Word::Behind => Subject::Odds,
            _ => return Err(self.missing("which number")),
        }))
    }

    /// The numbers that follow a kind, which was said as `name`.
    pub fn bets_of(&mut self, kind: Kind, name: &str) -> Parsed<Subject> {
        let bet =
            |total| kind.on(total).ok_or_else(|| PhraseError::NoSuchBet(format!("{name} {total}")));
        self.numbers()?.into_iter().map(bet).collect::<Parsed<_>>().map(Subject::Bets)
    }

    pub fn numbers(&mut self) -> Parsed<Vec<u8>> {
        let mut totals = vec![self.number()?];
        while let Some(next) = self.peek().and_then(Word::total)
            && totals.last().is_some_and(|&last| run_together(last, next))
            && self.rest().get(1) != Some(&Word::Unit)
        {
            totals.push(self.number()?);
        }
        while let [Word::And, rest @ ..] = self.rest()
            && rest.first().is_some_and(|next| next.total().is_some())
            && !is_surely_an_amount(rest)
        {
            self.skip(1);
            let total = self.number()?;
            if totals.contains(&total) {
                return Err(PhraseError::Repeated(total));
            }
            totals.push(total);
        }
        totals.order();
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

    /// Five parts, of which the number that is named has two.
    fn horn_high(&mut self) -> Parsed<Subject> {
        let high = match self.peek() {
            Some(Word::Name(bet @ (Bet::Two | Bet::Three | Bet::Eleven | Bet::Twelve))) => {
                Some(bet)
            }
            word => word.and_then(Word::total).and_then(horn_bet),
        };
        let high = high.ok_or_else(|| self.missing("which number: aces, ace deuce, yo or 12"))?;
        self.skip(1);
        Ok(Subject::Split(vec![(Bet::Horn, Bet::Horn.parts()), (high, 1)]))
    }

    fn hop(&mut self) -> Parsed<Subject> {
        let face =
            |word: Word| if word == Word::Figure(Money::DOLLAR) { Some(1) } else { word.total() };
        let roll = match *self.rest() {
            [Word::Kind(Kind::Hard), number, ..] => {
                let half = number.total().filter(|total| total % 2 == 0).map(|total| total / 2);
                half.and_then(|half| Roll::new(half, half))
            }
            [one, other, ..] => {
                face(one).zip(face(other)).and_then(|(one, other)| Roll::new(one, other))
            }
            _ => None,
        };
        if let Some(roll) = roll {
            self.skip(2);
            return Ok(Subject::Bets(vec![Bet::Hop(roll.into())]));
        }
        let total = match *self.rest() {
            [Word::Plural(total) | Word::Total(total), ..] => Some(total),
            // A smaller figure may be one die of two.
            [word, ..] => word.total().filter(|&total| total > 6),
            [] => None,
        };
        let total = total.ok_or_else(|| self.missing("both dice, as in hop 3 4, or the sevens"))?;
        self.skip(1);
        Ok(hops_of(total))
    }
}

fn hops_of(total: u8) -> Subject {
    let hops = Roll::all().filter(|roll| roll.total() == total).map(|roll| Bet::Hop(roll.into()));
    Subject::Split(hops.sorted().dedup().map(|hop| (hop, 1)).collect())
}

pub const fn begins_a_name(word: Word) -> bool {
    use Word::{AllTallSmall, Behind, Hop, HornHigh, Kind, Name, Split, ThreeWaySeven};
    is_a_set(word)
        || matches!(
            word,
            Name(_) | Kind(_) | Split(_) | AllTallSmall | HornHigh | Hop | ThreeWaySeven | Behind
        )
}

const fn is_a_set(word: Word) -> bool {
    matches!(word, Word::Kind(Kind::Box(_)) | Word::Group(_) | Word::Hardways | Word::Odds)
}
