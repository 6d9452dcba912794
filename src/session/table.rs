//! A hosted table: its party of people, and the invitation that lets them in.

use super::SeatId;
use super::party::{GuestId, Party, Proposal, Wish};
use super::server::Invitation;
use crate::store::listen::Listen;

pub struct Table {
    pub party: Party,
    /// None until the server has started, or has said why it cannot.
    pub invitation: Option<Result<Invitation, String>>,
    pub(super) listen: Listen,
    pub(super) has_agreed_on_a_round: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Request {
    Say(String),
    Rename(String),
    Propose(Proposal),
    Answer {
        agrees: bool,
    },
    TakeSeat(SeatId),
    Wish(Wish),
    /// From roll to roll.
    StayReady(bool),
    /// Stops waiting for those who are not ready.
    RollOn,
    /// Leaves a game of several to the computer.
    Resign,
    Remove(GuestId),
    /// To a seat, or without one among the watchers.
    Move(GuestId, Option<SeatId>),
    /// Stops keeping the seat of a guest who is away.
    FreeSeat(SeatId),
    GiveToComputer(SeatId),
    AddComputer,
}
