//! The rules of a casino craps table.
//!
//! ```
//! use arcade::rules::craps::{Bet, HouseRules, Table};
//! use arcade::rules::dice::Roll;
//! use arcade::rules::money::Money;
//!
//! let mut table = Table::new(HouseRules::default(), Money::from_dollars(500));
//! table.bet(Bet::Pass, "$10".parse()?)?;
//! table.roll(Roll::new(5, 6).ok_or("no such roll")?);
//! assert_eq!(table.bankroll(), Money::from_dollars(510));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod account;
mod bet;
mod bet_id;
mod box_bet;
mod dealer;
pub(crate) mod edge;
mod house;
mod point;
mod refusal;
mod settlement;
mod step;
mod table;
pub(crate) mod units;
pub(crate) mod verdict;
mod wager;
mod wagers;
pub(crate) mod words;

pub(crate) use account::Account;
pub use bet::{Bet, Hardway, Hop, ParseBetError};
pub(crate) use bet_id::BetId;
pub(crate) use box_bet::BoxBet;
pub(crate) use dealer::Dealer;
pub(crate) use house::Variant;
pub use house::{Commission, HouseRules, OddsLimit};
pub use point::Point;
pub use refusal::Refusal;
pub use settlement::{Outcome, Settlement};
pub(crate) use step::{Order, Step};
pub use table::Table;
