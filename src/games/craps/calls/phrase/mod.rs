//! Reads a call as people say it, from left to right. A word that no rule reads refuses the call.
//!
//! ```text
//! sentence = call {"and" call}
//! call     = "same bet" | ["take"] [TIMES] "odds" | ["bet"] bet | move | change
//! move     = "move" subject "to" numbers
//! change   = ["take" | "turn"] (subject ["is"] verb | verb [subject]) how far
//! verb     = PRESS | "regress" | "make" | "off" | "on" | "working" | "down" | "up" | "clear"
//! how far  = [("to" | "by" | "look like") target | ["by"] [COUNT] "units" | "for one roll"]
//! target   = amount [GROUP | "on" subject]
//! ```
//!
//! A new word is a row of the vocabulary, and a new verb an arm of `Parser::change`.

mod bet;
mod cardinal;
mod parser;
mod subject;
mod tokens;
mod vocabulary;

use std::str::FromStr;

use self::bet::{check_each, is_surely_an_amount};
use self::parser::{Parsed, Parser};
use self::vocabulary::Word;
pub(super) use self::vocabulary::horn_bet;
use super::error::PhraseError;
use super::{Amount, Call, Press, Regress, Sentence, Subject};
use crate::rules::craps::Bet;

impl FromStr for Call {
    type Err = PhraseError;

    fn from_str(phrase: &str) -> Parsed<Self> {
        let mut parser = Parser::new(phrase)?;
        let call = parser.call()?;
        parser.finish()?;
        Ok(call)
    }
}

impl FromStr for Sentence {
    type Err = PhraseError;

    fn from_str(phrase: &str) -> Parsed<Self> {
        let mut parser = Parser::new(phrase)?;
        let mut calls = vec![parser.call()?];
        while parser.begin_next_call() {
            calls.push(parser.call()?);
        }
        parser.finish()?;
        Ok(Self(calls))
    }
}

impl Parser {
    fn call(&mut self) -> Parsed<Call> {
        if self.eat(Word::Same) {
            return Ok(Call::SameBet);
        }
        if self.eat(Word::Move) {
            return self.move_bets();
        }
        // As in `my bet is off`, where "bet" is no verb.
        if let [Word::Bet, Word::Is | Word::Off | Word::Working | Word::Down, ..] = self.rest() {
            return self.change();
        }
        let is_bet = self.eat(Word::Give) || self.eat(Word::Bet);
        if let Some(odds) = self.odds()? {
            return Ok(odds);
        }
        if let Some(bet) = self.opening_bet()? {
            return Ok(bet);
        }
        if is_bet {
            self.eat(Word::On);
            let subject = self.subject_of_bet()?;
            return self.bet_on(subject);
        }
        // Only here is "all" the side bet, and not every bet.
        if let [Word::All, next, ..] = *self.rest()
            && (next == Word::For || next.money().is_some())
        {
            self.skip(1);
            return self.bet_on(Subject::Bets(vec![Bet::All]));
        }
        self.change()
    }

    fn odds(&mut self) -> Parsed<Option<Call>> {
        let (multiple, length) = match *self.rest() {
            [Word::Odds] if self.is_first_call() => (None, 1),
            [Word::Take, Word::Odds, ..] if self.ends_after(2) => (None, 2),
            // The rest of `take 30 odds` is a bet.
            [Word::Take, amount, Word::Odds, ..] if amount.money().is_some() => {
                self.skip(1);
                return Ok(None);
            }
            [Word::Times(multiple), Word::Odds, ..] => (multiple, 2),
            [Word::Take, Word::Times(multiple), Word::Odds, ..] => (multiple, 3),
            [Word::Times(_), ..] => {
                self.skip(1);
                return Err(self.missing("\"odds\"; to raise a bet, say press"));
            }
            _ => return Ok(None),
        };
        self.skip(length);
        Ok(Some(Call::Odds(multiple)))
    }

    fn move_bets(&mut self) -> Parsed<Call> {
        let subject = self.subject()?.ok_or_else(|| self.missing("which bet"))?;
        if !self.eat(Word::To) {
            return Err(self.missing("where to, as in move the 5 to the 9"));
        }
        Ok(Call::Move(subject, self.numbers()?))
    }

    /// Reads `a unit` or `by 2 units`, if that comes next.
    fn units(&mut self) -> Option<u8> {
        let skipped = usize::from(self.peek() == Some(Word::By));
        let (count, length) = match self.rest()[skipped..] {
            [Word::Unit, ..] => (1, 1),
            [count, Word::Unit, ..] => (count.count()?, 2),
            _ => return None,
        };
        self.skip(skipped + length);
        Some(count)
    }

    /// A call about bets that are up. A subject that no verb follows turns out to be a new bet.
    fn change(&mut self) -> Parsed<Call> {
        let is_taken = self.eat(Word::Take);
        let is_turned = !is_taken && self.eat(Word::Turn);
        let subject = self.subject()?;
        let is_stated = subject.is_some() && !is_taken && !is_turned && self.eat(Word::Is);
        match self.peek() {
            Some(Word::Off) => {
                let subject = self.subject_of_state(subject)?;
                Ok(if self.eat(Word::OneRoll) {
                    Call::OffOnce(subject)
                } else {
                    Call::Off(subject)
                })
            }
            Some(Word::Down) if !is_turned => self.down(subject),
            _ if is_taken => Err(self.missing("\"down\" or \"off\"")),
            // Only `turn on the 6` is sure not to be a bet on the 6.
            Some(Word::On) if !is_turned && !self.ends_after(1) => Err(self.left_over()),
            Some(Word::On) => {
                Ok(Call::On(self.subject_after_verb(subject)?.unwrap_or(Subject::Usual)))
            }
            Some(Word::Working) => Ok(Call::Working(self.subject_of_state(subject)?)),
            _ if is_turned || is_stated => Err(self.missing("\"on\", \"off\" or \"working\"")),
            // `6 press` is plain, but `don't press` is no call about the don't pass.
            Some(Word::Press(_) | Word::Regress | Word::Clear)
                if matches!(subject, Some(Subject::Bets(_))) =>
            {
                Err(self.left_over())
            }
            Some(Word::Press(press)) => self.press(subject, press),
            Some(Word::Up) => match self.press(subject, Press::Full)? {
                Call::Press(_, Press::Full) => Err(self.missing("how far, as in up a unit")),
                call => Ok(call),
            },
            Some(Word::Regress) => {
                let subject = self.subject_after_verb(subject)?;
                self.eat(Word::Down);
                self.regress(subject)
            }
            Some(Word::Make) if subject.is_none() => {
                let subject = self.subject_after_verb(None)?;
                self.make(subject)
            }
            Some(Word::To) => self.make(subject),
            Some(Word::Clear) => {
                Ok(Call::Down(self.subject_after_verb(subject)?.unwrap_or(Subject::Everything)))
            }
            next => match (subject, next) {
                (Some(subject), _) => self.bet_on(subject),
                (None, Some(_)) => Err(self.left_over()),
                (None, None) => Err(PhraseError::NoSubject),
            },
        }
    }

    /// Reads the verb, and then the subject unless that came before it.
    fn subject_after_verb(&mut self, before: Option<Subject>) -> Parsed<Option<Subject>> {
        self.skip(1);
        if before.is_some() || is_surely_an_amount(self.rest()) {
            Ok(before)
        } else {
            self.subject()
        }
    }

    /// The same for "off" and "working", which may be said as `off on the 6`.
    fn subject_of_state(&mut self, before: Option<Subject>) -> Parsed<Subject> {
        if before.is_none() && matches!(self.rest(), [_, Word::On, _, ..]) {
            self.skip(2);
            return self.subject()?.ok_or_else(|| self.left_over());
        }
        Ok(self.subject_after_verb(before)?.unwrap_or(Subject::Usual))
    }

    fn down(&mut self, before: Option<Subject>) -> Parsed<Call> {
        let subject = self.subject_after_verb(before)?;
        match self.rest() {
            [Word::To | Word::By | Word::Unit, ..] | [_, Word::Unit, ..] => self.regress(subject),
            _ => Ok(Call::Down(subject.unwrap_or(Subject::Usual))),
        }
    }

    fn press(&mut self, before: Option<Subject>, press: Press) -> Parsed<Call> {
        let subject = self.subject_after_verb(before)?;
        self.eat(Word::Up);
        if press == Press::Full
            && let Some(count) = self.units()
        {
            return Ok(Call::Press(subject.unwrap_or(Subject::Usual), Press::Units(count)));
        }
        let how_far = match *self.rest() {
            // A half press and a power press say how far themselves.
            _ if press != Press::Full => press,
            [word @ (Word::To | Word::By), ..] => {
                self.skip(1);
                let (subject, amount) = self.target(subject, Subject::Usual)?;
                let how_far = if word == Word::To { Press::To } else { Press::By };
                return Ok(Call::Press(subject, how_far(amount)));
            }
            [Word::Figure(money) | Word::Dollars(money), ..] => {
                return Err(PhraseError::ToOrBy(money));
            }
            _ => press,
        };
        Ok(Call::Press(subject.unwrap_or(Subject::Usual), how_far))
    }

    fn regress(&mut self, subject: Option<Subject>) -> Parsed<Call> {
        if let Some(count) = self.units() {
            return Ok(Call::Regress(subject.unwrap_or(Subject::Usual), Regress::Units(count)));
        }
        match self.peek() {
            Some(Word::By) => {
                self.skip(1);
                let (subject, amount) = self.target(subject, Subject::Usual)?;
                Ok(Call::Regress(subject, Regress::By(amount)))
            }
            Some(Word::To) => {
                self.skip(1);
                if self.eat(Word::Minimum) {
                    return Ok(Call::Regress(
                        subject.unwrap_or(Subject::Usual),
                        Regress::ToMinimum,
                    ));
                }
                // `regress to 22 inside` says what is to be left, where `regress the inside to 22`
                // says which bets to change.
                let is_about_all = matches!(subject, None | Some(Subject::Usual | Subject::It));
                Ok(match self.target(subject, Subject::Usual)? {
                    (Subject::Group(group), amount) if is_about_all => {
                        Call::RegressToGroup(group, amount)
                    }
                    (subject, amount) => Call::Regress(subject, Regress::To(amount)),
                })
            }
            Some(Word::Figure(money) | Word::Dollars(money)) => Err(PhraseError::ToOrBy(money)),
            _ => Ok(Call::Regress(subject.unwrap_or(Subject::Usual), Regress::ToMinimum)),
        }
    }

    fn make(&mut self, subject: Option<Subject>) -> Parsed<Call> {
        if !self.eat(Word::To) {
            self.eat(Word::LookLike);
        }
        let (subject, amount) = self.target(subject, Subject::It)?;
        Ok(Call::Make(subject, amount))
    }

    /// An amount, and the bets that it is for: those named before it or after it, or else `usual`.
    fn target(&mut self, before: Option<Subject>, usual: Subject) -> Parsed<(Subject, Amount)> {
        let mut amount = self.amount()?;
        let is_open = matches!(before, None | Some(Subject::Usual | Subject::It));
        let subject = if is_open && matches!(self.peek(), Some(Word::Group(_) | Word::On)) {
            self.eat(Word::On);
            let subject = self.subject_of_bet()?;
            amount = self.with_each(amount);
            subject
        } else {
            before.unwrap_or(usual)
        };
        check_each(&subject, amount)?;
        Ok((subject, amount))
    }
}
