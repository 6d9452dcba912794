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

mod bet;
pub(crate) mod edge;
mod house;
mod refusal;
pub(crate) mod session;
mod table;
pub(crate) mod verdict;
pub(crate) mod words;

pub use bet::{Bet, Hardway, Hop, ParseBetError, Point};
pub use house::{Commission, HouseRules, OddsLimit};
pub use refusal::Refusal;
pub use table::{Outcome, Settlement, Table};
