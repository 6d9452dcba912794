//! A phrase that makes a bet.
//!
//! ```text
//! bet    = amount ["on" | "of"] subject ["each"]
//!        | KIND amount ["on"] numbers ["each"]
//!        | subject [["for"] amount]
//! amount = (FIGURE | NUMBER IN WORDS) ["each"]
//! ```

use super::parser::{Parsed, Parser};
use super::subject::{begins_a_name, run_together};
use super::vocabulary::{Kind, Word, is_box_number};
use crate::games::craps::calls::error::PhraseError;
use crate::games::craps::calls::{Amount, Call, Subject};
use crate::rules::craps::{Bet, BoxBet};

impl Parser {
    /// A bet that can be told from other calls by how it opens; none for any other opening.
    pub fn opening_bet(&mut self) -> Parsed<Option<Call>> {
        match *self.rest() {
            // Elsewhere "come 6" is the come bet that has travelled to the 6.
            [Word::Name(bet), Word::Figure(_) | Word::Spelled(_), ..] if self.ends_after(2) => {
                self.skip(1);
                self.bet_on(Subject::Bets(vec![bet])).map(Some)
            }
            [Word::Kind(_), first, second @ Word::Figure(_)] if are_a_run(first, second) => {
                Err(PhraseError::AmountOrNumber(self.text(2)))
            }
            [Word::Kind(kind), ref rest @ ..] if is_surely_an_amount(rest) => {
                let name = self.text(0);
                self.skip(1);
                self.amount_first(Some((kind, &name))).map(Some)
            }
            _ if self.opens_with_amount()? => self.amount_first(None).map(Some),
            _ => Ok(None),
        }
    }

    fn opens_with_amount(&self) -> Parsed<bool> {
        if is_surely_an_amount(self.rest()) {
            return Ok(true);
        }
        let [
            first @ (Word::Figure(_) | Word::Spelled(_)),
            second @ (Word::Figure(_) | Word::Spelled(_)),
            ..,
        ] = *self.rest()
        else {
            return Ok(false);
        };

        match (first.total(), second.total()) {
            // As in `12 6 and 8`.
            (Some(11 | 12), Some(second)) if is_box_number(second) => Ok(true),
            (Some(first), Some(second)) if !run_together(first, second) => {
                Err(PhraseError::AmountOrNumber(self.text(0)))
            }
            _ => Ok(false),
        }
    }

    /// `kind` is the word before the amount, as in `lay 40 on the 10`, and how it was said.
    fn amount_first(&mut self, kind: Option<(Kind, &str)>) -> Parsed<Call> {
        let amount = self.amount()?;
        if !self.eat(Word::On) {
            self.eat(Word::Of);
        }
        let subject = match (kind, self.peek()) {
            (_, None | Some(Word::And)) => return Err(PhraseError::NoSubject),
            // The plain verbs of `put 5 on the field`, `place 44 inside` and `lay 60 odds`.
            (None, _)
            | (Some((Kind::Box(BoxBet::Place | BoxBet::Put), _)), Some(Word::Name(_)))
            | (Some((Kind::Box(BoxBet::Lay), _)), Some(Word::Odds))
            | (Some((Kind::Box(BoxBet::Place), _)), Some(Word::Group(_))) => {
                self.subject_of_bet()?
            }
            (Some((kind, name)), _) => self.bets_of(kind, name)?,
        };
        let amount = self.with_each(amount);
        self.bet(subject, Some(amount))
    }

    pub fn subject_of_bet(&mut self) -> Parsed<Subject> {
        if self.peek() == Some(Word::All) && self.ends_after(1) && !self.has_side_bets() {
            self.skip(1);
            return Ok(Subject::Bets(vec![Bet::All]));
        }
        match (self.subject()?, self.peek()) {
            (Some(subject), _) => Ok(subject),
            (None, Some(Word::Figure(figure))) => Err(PhraseError::NoSuchNumber(figure.plain())),
            (None, Some(_)) => Err(self.left_over()),
            (None, None) => Err(PhraseError::NoSubject),
        }
    }

    /// The rest of a bet whose subject has been read.
    pub fn bet_on(&mut self, subject: Subject) -> Parsed<Call> {
        let amount = match self.peek() {
            Some(Word::For) => {
                self.skip(1);
                Some(match self.amount()? {
                    Amount::Plain(total) if is_a_list(&subject) => Amount::Total(total),
                    amount => amount,
                })
            }
            Some(word) if word.total().is_some_and(|total| could_join(&subject, total)) => {
                return Err(PhraseError::AmountOrNumber(self.text(0)));
            }
            Some(word) if word.money().is_some() => Some(self.amount()?),
            None | Some(Word::And) => None,
            Some(_) => return Err(self.left_over()),
        };
        self.bet(subject, amount)
    }

    fn bet(&self, subject: Subject, amount: Option<Amount>) -> Parsed<Call> {
        // Among other calls, a bare name may belong to its neighbour: `take down the 6 and the field`.
        let stands_alone = self.is_first_call() && self.rest().len() < 2;
        match (&subject, amount) {
            (Subject::Usual | Subject::Everything, _) => return Err(PhraseError::NoSubject),
            (Subject::Kind(_), _) => return Err(PhraseError::NoNumber),
            (_, Some(amount)) => check_each(&subject, amount)?,
            (_, None) if stands_alone && !matches!(subject, Subject::OddsOn(_)) => {}
            (_, None) => return Err(PhraseError::NoAmount(self.understood())),
        }
        Ok(Call::Bet(subject, amount))
    }

    pub fn amount(&mut self) -> Parsed<Amount> {
        let money = self.peek().and_then(Word::money);
        let money = money.ok_or_else(|| self.missing("an amount"))?;
        self.skip(1);
        Ok(self.with_each(Amount::Plain(money)))
    }

    pub fn with_each(&mut self, amount: Amount) -> Amount {
        match amount {
            Amount::Plain(money) if self.eat(Word::Each) => Amount::Each(money),
            _ => amount,
        }
    }
}

fn is_a_list(subject: &Subject) -> bool {
    match subject {
        Subject::Numbers(totals) => totals.len() > 1,
        Subject::Bets(bets) => bets.len() > 1,
        _ => false,
    }
}

pub fn check_each(subject: &Subject, amount: Amount) -> Parsed<()> {
    let is_one_bet = subject.names_each_bet() && !is_a_list(subject);
    match amount {
        Amount::Each(_) if is_one_bet => Err(PhraseError::EachOfOne),
        _ => Ok(()),
    }
}

/// Whether some words begin with a figure that cannot be a number of the dice there.
pub fn is_surely_an_amount(words: &[Word]) -> bool {
    match *words {
        [figure @ Word::Figure(_), ..] if figure.total().is_none() => true,
        [Word::Dollars(_), ..] | [Word::Figure(_), Word::Spelled(_), ..] => true,
        [Word::Figure(_) | Word::Spelled(_), next, ref later @ ..] => {
            let goes_on = !matches!(later, [] | [Word::And | Word::For, ..]);
            match next {
                // `6 on` is a call of its own, and `12 on the 6 and 8 each` ends with a number.
                Word::On | Word::Each => goes_on,
                Word::Total(_) | Word::All | Word::Of | Word::Unit => true,
                _ => begins_a_name(next),
            }
        }
        _ => false,
    }
}

fn are_a_run(first: Word, second: Word) -> bool {
    first.total().zip(second.total()).is_some_and(|(first, second)| run_together(first, second))
}

/// Whether a figure after some numbers could be one more of them.
fn could_join(subject: &Subject, total: u8) -> bool {
    let is_another = |bet: &Bet| match *bet {
        Bet::Hard(way) => Kind::Hard.on(total).is_some() && way.total() != total,
        _ => bet.on_number().is_some_and(|(_, number)| number.total() != total),
    };
    match subject {
        _ if !is_box_number(total) => false,
        Subject::Numbers(totals) => !totals.contains(&total),
        Subject::Bets(bets) => bets.iter().all(is_another),
        _ => false,
    }
}
