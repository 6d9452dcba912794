//! The `call` of a `[[bet]]`: its bets in the words of the table, such as `66 inside`.

use std::str::FromStr;

use super::{Odds, Spot};
use crate::games::craps::calls::{Call, CallError, Sentence, Subject, stakes_at_any_table};

#[derive(Debug)]
pub struct Spoken(pub Vec<SpokenBet>);

#[derive(Debug)]
pub struct SpokenBet {
    pub spots: Vec<Spot>,
    pub odds: Option<Odds>,
}

#[derive(Debug, thiserror::Error)]
pub enum NotABet {
    #[error(transparent)]
    Call(#[from] CallError),
    #[error(
        "a call here makes bets and names their amounts, as in \"66 inside\"; a press goes in after_win"
    )]
    OtherCall,
    #[error("odds come after their bet, as in \"10 pass and double odds\"")]
    OddsAlone,
    #[error(
        "{0}. To leave out the point, give the amount for all the numbers, and skip = \"point\""
    )]
    Unsplittable(CallError),
}

fn stakes_error(error: CallError) -> NotABet {
    match error {
        CallError::Unsplittable { .. } => NotABet::Unsplittable(error),
        _ => error.into(),
    }
}

impl FromStr for Spoken {
    type Err = NotABet;

    fn from_str(typed: &str) -> Result<Self, NotABet> {
        let Sentence(calls) = typed.parse().map_err(CallError::Phrase)?;
        let mut bets: Vec<SpokenBet> = Vec::new();
        for call in calls {
            let odds = match call {
                Call::Odds(times) => times.map_or(Odds::MOST, Odds::Times),
                Call::Bet(Subject::Odds, Some(amount)) => Odds::Amount(amount.money()),
                Call::Bet(subject, Some(amount)) => {
                    let stakes =
                        stakes_at_any_table(&subject, amount).map_err(stakes_error)?.into_iter();
                    let spots = stakes.map(|(bet, stake)| Spot::new(bet, vec![stake])).collect();
                    bets.push(SpokenBet { spots, odds: None });
                    continue;
                }
                _ => return Err(NotABet::OtherCall),
            };
            bets.last_mut().ok_or(NotABet::OddsAlone)?.odds = Some(odds);
        }
        Ok(Self(bets))
    }
}
