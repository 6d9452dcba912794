//! The keys of the casino table, and what those that move chips ask of the dealer.

use crate::games::craps::actions;
use crate::games::craps::calls::{
    Call, CallError, Examples, Group, Press, Regress, Reply, Situation, Subject,
};
use crate::games::craps::play::CrapsPlay;
use crate::rules::craps::{Bet, BoxBet, Order, Table};
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::tui::screen::{ARROWS, Binding, bind};

const BET: Binding = bind(&[Action::Confirm], "bet", "Add a chip");
const REMOVE: Binding = bind(&[Action::Less], "remove", "Remove a chip");
const UNDO: Binding = bind(&[actions::UNDO], "undo", "Take back your last change since the roll");
const ROLL: Binding = bind(&[actions::ROLL], "roll", "Roll the dice");

pub const TYPE_DICE: Binding =
    bind(&[actions::ROLL], "dice", "Type what the dice show; a digit does this too");

const ASKING: [Binding; 3] = [
    bind(&[Action::Type], "say", "Say something to the dealer, or type an amount to add"),
    bind(&[actions::CALLS], "calls", "List what you can say to the dealer"),
    bind(&[Action::Coach], "coach", "Show or hide the coach"),
];

pub const CHIPS: [Binding; 5] = [
    bind(&[actions::CHIP], "chip", "Change the chip"),
    bind(&[Action::More], "", "Add a chip"),
    bind(&[actions::WORKING], "", "Call the bet under the cursor on or off"),
    bind(&[actions::CLEAR], "", "Take down every bet that may come down"),
    bind(&[actions::BETS], "", "List the last roll's results and all the bets"),
];

/// The calls that have a key.
pub const CALLS: [Binding; 11] = [
    bind(&[actions::ACROSS], "", "Place the 4, 5, 6, 8, 9 and 10"),
    bind(&[actions::INSIDE], "", "Place the 5, 6, 8 and 9"),
    bind(&[actions::OUTSIDE], "", "Place the 4, 5, 9 and 10"),
    bind(&[actions::SIX_AND_EIGHT], "", "Place the 6 and the 8"),
    bind(&[actions::PRESS], "", "Double the bet that has just won"),
    bind(&[actions::POWER_PRESS], "", "Add the whole win to it, rounded up"),
    bind(&[actions::REGRESS], "", "Bring place bets down to the minimum"),
    bind(&[actions::AGAIN], "", "Make again what the last roll took down"),
    bind(&[actions::OFF], "", "Stop place bets from working, or restart them"),
    bind(&[actions::TAKE_DOWN], "", "Take down all but line and come bets"),
    bind(&[actions::ODDS], "", "Take full odds on every bet"),
];

/// The footer keeps the first of them, and in a narrow window only two.
pub fn all(is_narrow: bool, play: &CrapsPlay) -> Vec<Binding> {
    let roll = if play.has_real_dice() { TYPE_DICE } else { ROLL };
    let betting = if is_narrow { [BET, roll, REMOVE, UNDO] } else { [BET, REMOVE, UNDO, roll] };
    let walk =
        if is_narrow { "Choose a bet; left and right change the tab" } else { "Walk the spots" };
    let walk = bind(ARROWS, "move", walk);
    let calls = CALLS.into_iter().filter(|call| has_key(call.actions[0], play));
    betting.into_iter().chain(ASKING).chain([walk]).chain(CHIPS).chain(calls).collect()
}

/// With real dice, the digits are for those.
pub fn has_key(call: Action, play: &CrapsPlay) -> bool {
    use actions::{ACROSS, INSIDE, OUTSIDE, SIX_AND_EIGHT};
    !play.has_real_dice() || !matches!(call, ACROSS | INSIDE | OUTSIDE | SIX_AND_EIGHT)
}

/// What to say in place of one of those keys.
pub fn words_for(action: Action, examples: Examples<'_>) -> String {
    match action {
        actions::ACROSS => examples.group(Group::Across),
        actions::INSIDE => examples.group(Group::Inside),
        actions::OUTSIDE => examples.group(Group::Outside),
        actions::SIX_AND_EIGHT => examples.six_and_eight(),
        actions::PRESS => "press".to_owned(),
        actions::POWER_PRESS => "power press".to_owned(),
        actions::REGRESS => "regress".to_owned(),
        actions::AGAIN => "same bet".to_owned(),
        actions::OFF => "off, on".to_owned(),
        actions::TAKE_DOWN => "down".to_owned(),
        actions::ODDS => "max odds".to_owned(),
        _ => String::new(),
    }
}

fn call_for(action: Action, situation: &Situation<'_>) -> Option<Call> {
    Some(match action {
        actions::ACROSS => Call::Bet(Subject::Group(Group::Across), None),
        actions::INSIDE => Call::Bet(Subject::Group(Group::Inside), None),
        actions::OUTSIDE => Call::Bet(Subject::Group(Group::Outside), None),
        actions::SIX_AND_EIGHT => Call::Bet(Subject::Numbers(vec![6, 8]), None),
        actions::PRESS => Call::Press(Subject::Usual, Press::Full),
        actions::POWER_PRESS => Call::Press(Subject::Usual, Press::Power),
        actions::REGRESS => Call::Regress(Subject::Usual, Regress::ToMinimum),
        actions::AGAIN => Call::SameBet,
        actions::OFF if situation.has_off_call() => Call::On(Subject::Usual),
        actions::OFF => Call::Off(Subject::Usual),
        actions::TAKE_DOWN => Call::Down(Subject::Usual),
        actions::CLEAR => Call::Down(Subject::Everything),
        actions::ODDS => Call::Odds(None),
        _ => return None,
    })
}

/// The come bet that lies on a put bet's spot, if there is no put bet there too.
pub fn come_bet_on(spot: Bet, table: &Table) -> Option<Bet> {
    let (BoxBet::Put, number) = spot.on_number()? else { return None };
    let come = Bet::on(BoxBet::Come, number);
    (table.stake(come) > Money::ZERO && table.stake(spot) == Money::ZERO).then_some(come)
}

/// A chip dropped on a come bet is meant as its odds.
pub fn taking_chips(spot: Bet, table: &Table) -> Bet {
    come_bet_on(spot, table).and_then(Bet::odds).unwrap_or(spot)
}

/// What the dealer does for a key that moves chips, given the chip in hand and the spot under the cursor.
pub fn reply_to(
    action: Action,
    chip: Money,
    spot: Option<Bet>,
    situation: &Situation<'_>,
) -> Result<Reply, CallError> {
    let table = situation.table;
    if let Some(call) = call_for(action, situation) {
        return situation.reply(&call);
    }
    let spot = spot.ok_or(CallError::Nothing("open the hop bets first"))?;
    let bet = taking_chips(spot, table);
    let (staked, minimum) = (table.stake(bet), table.rules().minimum_for(bet));
    // A horn takes $4 of a $5 chip.
    let step = table.rules().step_of(bet);
    let chip = chip.rounded_down_to(step).max(step);
    let order = match action {
        actions::WORKING => situation.toggle(bet),
        Action::Less if staked == Money::ZERO => {
            Order::Take(come_bet_on(spot, table).unwrap_or(bet))
        }
        Action::Less if staked - chip < minimum => Order::Take(bet),
        Action::Less => Order::Reduce(bet, chip),
        _ => Order::Bet(bet, (staked + chip).max(minimum).rounded_up_to(step) - staked),
    };
    Ok(vec![order].into())
}
