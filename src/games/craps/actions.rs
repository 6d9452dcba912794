//! What keys do at Craps, and the keys that they are by default.

use crate::store::keys::{Action, DefaultKeys};

pub const UNDO: Action = Action::Own("undo");
pub const ROLL: Action = Action::Own("roll");
pub const CHIP: Action = Action::Own("chip");
pub const ODDS: Action = Action::Own("odds");
pub const AGAIN: Action = Action::Own("again");
pub const WORKING: Action = Action::Own("working");
pub const CLEAR: Action = Action::Own("clear");
pub const BETS: Action = Action::Own("bets");
pub const SESSION: Action = Action::Own("session");
pub const CASH_OUT: Action = Action::Own("cash_out");
pub const ACROSS: Action = Action::Own("across");
pub const INSIDE: Action = Action::Own("inside");
pub const OUTSIDE: Action = Action::Own("outside");
pub const SIX_AND_EIGHT: Action = Action::Own("six_and_eight");
pub const PRESS: Action = Action::Own("press");
pub const POWER_PRESS: Action = Action::Own("power_press");
pub const REGRESS: Action = Action::Own("regress");
pub const OFF: Action = Action::Own("off");
pub const TAKE_DOWN: Action = Action::Own("take_down");
pub const CALLS: Action = Action::Own("calls");
pub const NEXT_SEAT: Action = Action::Own("next_seat");
pub const STAY_READY: Action = Action::Own("stay_ready");
pub const FAST: Action = Action::Own("fast");
pub const ROLL_ON: Action = Action::Own("roll_on");
pub const BUY_IN: Action = Action::Own("buy_in");
pub const MAKE_STRATEGY: Action = Action::Own("make_strategy");
pub const PRACTISE: Action = Action::Own("practise");
pub const FOLLOW_SYSTEM: Action = Action::Own("follow_system");
pub const SORT: Action = Action::Own("sort");

pub const KEYS: &[DefaultKeys] = &[
    DefaultKeys::new(UNDO, &["u"]).shareable(),
    DefaultKeys::new(ROLL, &["r"]),
    DefaultKeys::new(CHIP, &["tab"]),
    DefaultKeys::new(ODDS, &["o"]),
    DefaultKeys::new(AGAIN, &["a"]),
    DefaultKeys::new(WORKING, &["w"]),
    DefaultKeys::new(CLEAR, &["x"]),
    DefaultKeys::new(BETS, &["i"]).following("hint"),
    DefaultKeys::new(SESSION, &["v"]).following("review"),
    DefaultKeys::new(CASH_OUT, &["e"]).following("finish"),
    DefaultKeys::new(ACROSS, &["1"]),
    DefaultKeys::new(INSIDE, &["2"]),
    DefaultKeys::new(OUTSIDE, &["3"]),
    DefaultKeys::new(SIX_AND_EIGHT, &["4"]),
    DefaultKeys::new(PRESS, &["p"]),
    DefaultKeys::new(POWER_PRESS, &["P"]),
    DefaultKeys::new(REGRESS, &["m"]),
    DefaultKeys::new(OFF, &["f"]),
    DefaultKeys::new(TAKE_DOWN, &["d"]),
    DefaultKeys::new(CALLS, &["t"]),
    DefaultKeys::new(NEXT_SEAT, &["n"]),
    DefaultKeys::new(STAY_READY, &["S"]).shareable(),
    DefaultKeys::new(FAST, &["f"]).shareable(),
    DefaultKeys::new(ROLL_ON, &[">"]).shareable(),
    DefaultKeys::new(BUY_IN, &["$"]).shareable(),
    DefaultKeys::new(MAKE_STRATEGY, &["b"]).shareable(),
    DefaultKeys::new(PRACTISE, &["p"]).shareable(),
    DefaultKeys::new(FOLLOW_SYSTEM, &["y"]).shareable(),
    DefaultKeys::new(SORT, &["o"]).shareable(),
];
