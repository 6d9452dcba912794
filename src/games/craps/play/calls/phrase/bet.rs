//! A phrase that makes a bet.
//!
//! ```text
//! bet    = amount ["on" | "of"] subject ["each"]
//!        | KIND amount ["on"] numbers ["each"]
//!        | subject [["for"] amount]
//! amount = FIGURE ["each"]
//! ```

use super::parser::{Parsed, Parser};
use super::subject::{begins_a_name, run_together};
use super::vocabulary::{Kind, Word, is_box_number};
use crate::games::craps::play::calls::error::PhraseError;
use crate::games::craps::play::calls::{Amount, Call, Subject};
use crate::rules::craps::{Bet, BoxBet};

impl Parser {
    /// A bet that can be told from other calls by how it opens; none for any other opening.
    pub fn opening_bet(&mut self) -> Parsed<Option<Call>> {
        match *self.rest() {
            // Elsewhere "come 6" is the come bet that has travelled to the 6.
            [Word::Name(bet), Word::Figure(_)] => {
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
            [Word::Total(_) | Word::Name(Bet::Two | Bet::Three | Bet::Twelve), Word::On, _, ..] => {
                Err(PhraseError::AmountInWords)
            }
            _ if self.opens_with_amount()? => self.amount_first(None).map(Some),
            _ => Ok(None),
        }
    }

    fn opens_with_amount(&self) -> Parsed<bool> {
        if is_surely_an_amount(self.rest()) {
            return Ok(true);
        }
        let [first @ Word::Figure(_), second @ Word::Figure(_), ..] = *self.rest() else {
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
            (_, None) => return Err(PhraseError::NoSubject),
            // The plain verbs of `put 5 on the field` and `place 44 inside`.
            (None, _)
            | (Some((Kind::Box(BoxBet::Place | BoxBet::Put), _)), Some(Word::Name(_)))
            | (Some((Kind::Box(BoxBet::Place), _)), Some(Word::Group(_))) => {
                self.subject_of_bet()?
            }
            (Some((kind, name)), _) => self.bets_of(kind, name)?,
        };
        let amount = self.with_each(amount);
        bet(subject, Some(amount))
    }

    pub fn subject_of_bet(&mut self) -> Parsed<Subject> {
        if self.rest() == [Word::All] {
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
                Some(self.amount()?)
            }
            Some(word) if word.total().is_some_and(|total| could_join(&subject, total)) => {
                return Err(PhraseError::AmountOrNumber(self.text(0)));
            }
            Some(Word::Figure(_) | Word::Dollars(_)) => Some(self.amount()?),
            Some(_) => return Err(self.left_over()),
            None => None,
        };
        bet(subject, amount)
    }

    pub fn amount(&mut self) -> Parsed<Amount> {
        let money = self.peek().and_then(Word::money);
        let money = money.ok_or_else(|| self.missing("an amount in figures"))?;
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

fn bet(subject: Subject, amount: Option<Amount>) -> Parsed<Call> {
    match subject {
        Subject::Usual | Subject::Everything => return Err(PhraseError::NoSubject),
        Subject::Kind(_) => return Err(PhraseError::NoNumber),
        _ => {}
    }
    amount.map_or(Ok(()), |amount| check_each(&subject, amount))?;
    Ok(Call::Bet(subject, amount))
}

pub fn check_each(subject: &Subject, amount: Amount) -> Parsed<()> {
    let is_one_bet = match subject {
        Subject::It => true,
        Subject::Numbers(totals) => totals.len() == 1,
        Subject::Bets(bets) => bets.len() == 1,
        _ => false,
    };
    match amount {
        Amount::Each(_) if is_one_bet => Err(PhraseError::EachOfOne),
        _ => Ok(()),
    }
}

/// Whether some words begin with a figure that cannot be a number of the dice there.
pub fn is_surely_an_amount(words: &[Word]) -> bool {
    match *words {
        [figure @ Word::Figure(_), ..] if figure.total().is_none() => true,
        // Something must follow "on", since `6 on` is a call of its own.
        [Word::Dollars(_), ..] | [Word::Figure(_), Word::On, _, ..] => true,
        [Word::Figure(_), next, ..] => {
            begins_a_name(next)
                || matches!(next, Word::Total(_) | Word::All | Word::Each | Word::Of)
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
