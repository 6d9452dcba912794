//! What the dealer does about a call, and what that leaves undone.

use std::fmt;

use super::CallError;
use crate::rules::craps::{Bet, Order, words};
use crate::support::text::listed;

#[derive(Debug, Clone, Default)]
pub struct Reply {
    pub orders: Vec<Order>,
    /// What the player must be told, since the orders do not show it.
    pub remarks: Vec<Remark>,
}

/// Bets that fared otherwise than the call said.
#[derive(Debug, Clone)]
pub struct Remark {
    reason: Reason,
    bets: Vec<Bet>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Reason {
    Contract,
    AlwaysWorks,
    NotOnANumber,
    NotNow,
    LowerAlready,
    HigherAlready,
    OnThePoint,
    ShortOfMoney,
    WithFlatBet,
}

impl From<Vec<Order>> for Reply {
    fn from(orders: Vec<Order>) -> Self {
        Self { orders, remarks: Vec::new() }
    }
}

impl Reply {
    /// A call that changes nothing is refused.
    pub(super) fn of(orders: Vec<Order>, if_none: &'static str) -> Result<Self, CallError> {
        if orders.is_empty() { Err(CallError::Nothing(if_none)) } else { Ok(orders.into()) }
    }

    pub(super) fn noting(mut self, reason: Reason, bets: Vec<Bet>) -> Self {
        if !bets.is_empty() {
            self.remarks.push(Remark { reason, bets });
        }
        self
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bets = listed(self.bets.iter().copied().map(words::title));
        let [is, stays, works] = match self.bets.len() {
            1 => ["is", "stays", "works"],
            _ => ["are", "stay", "work"],
        };
        match self.reason {
            Reason::Contract => write!(f, "{bets} {stays} up until the dice decide."),
            Reason::AlwaysWorks => write!(f, "{bets} always {works}."),
            Reason::NotOnANumber => {
                write!(f, "{bets} {stays}: that call is for place and buy bets.")
            }
            Reason::NotNow => write!(f, "{bets} cannot be made again now."),
            Reason::LowerAlready => write!(f, "{bets} {is} lower already, and {stays}."),
            Reason::HigherAlready => write!(f, "{bets} {is} higher already, and {stays}."),
            Reason::OnThePoint => write!(f, "{bets} {stays}: that amount leaves out the point."),
            Reason::ShortOfMoney => write!(f, "You have too little money for full {bets}."),
            Reason::WithFlatBet => write!(f, "{bets} came down too: odds cannot stand alone."),
        }
    }
}
