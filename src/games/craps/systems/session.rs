//! One session of a system, from its first bet to a clear table.

use super::Simulation;
use super::bettor::Bettor;
use super::exposure::Exposure;
use super::system::System;
use super::turn::{Recap, take_turn};
use super::why::{Cause, Why};
use crate::rules::craps::{Bet, BoxBet, Order, Point, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::support::toml_text::named_choices;

named_choices! {
    /// Why a session made no more bets.
    pub enum End {
        Rolls = "rolls",
        Shooters = "shooters",
        /// The recorded dice ran out.
        Dice = "dice",
        StopWin = "stop-win",
        StopLoss = "stop-loss",
        Broke = "broke",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    pub end: End,
    pub net: Money,
    /// The rolls that were bet on, and the shooters who threw them.
    pub rolls: u64,
    pub shooters: u64,
    /// Whether no bet can be paid for, once the table is clear.
    pub is_broke: bool,
    /// The stakes that recorded dice ran out before deciding. `net` counts them as returned.
    pub undecided: Money,
    /// The stakes of the bets that were decided.
    pub wagered: Money,
    /// The worst fall from a peak of the bankroll and the stakes together.
    pub drawdown: Money,
    /// Odds count as a bet, and raising one does not.
    pub bets: u64,
}

/// Follows a session, and may cut it short with an error.
pub trait Watcher {
    type Error;

    fn ordered(&mut self, _order: Order, _why: Why<'_>) {}

    /// `puck` is the point before the roll.
    fn rolled(&mut self, roll: Roll, puck: Option<Point>, table: &Table)
    -> Result<(), Self::Error>;

    /// The betting is over. Any later roll only decides the bets that are under way.
    fn closed(&mut self, _end: End) {}
}

pub(super) fn play<W: Watcher>(
    system: &System,
    simulation: &Simulation,
    mut dice: impl Iterator<Item = Roll>,
    watcher: &mut W,
) -> Result<Ending, W::Error> {
    let mut table = Table::new(simulation.rules, simulation.bankroll);
    let mut bettor = Bettor::new(system, &table);
    let mut exposure = Exposure::new(system, &table);
    let mut bets = 0;
    let mut rolls = 0;
    let mut seven_outs = 0;
    let mut was_seven_out = true;
    let mut recap = Recap::default();
    let end = loop {
        if !recap.is_idle
            && let Some(end) = bettor.end(system, &table)
        {
            break end;
        } else if Some(seven_outs) == simulation.shooters {
            break End::Shooters;
        } else if rolls == simulation.rolls {
            break End::Rolls;
        }
        let Some(roll) = dice.next() else { break End::Dice };
        if !recap.is_idle {
            let report = |order, why: Why<'_>| watcher.ordered(order, why);
            recap = take_turn(system, &bettor, &mut table, recap, report);
            bets += u64::from(recap.bets_made);
        }
        let puck = table.point();
        recap.is_idle &= table.roll(roll).is_empty();
        recap.is_idle &= table.point() == puck;
        exposure.note(&table);
        bettor.learn(system, &table, roll, puck);
        rolls += 1;
        was_seven_out = puck.is_some() && roll.total() == 7;
        seven_outs += u64::from(was_seven_out);
        watcher.rolled(roll, puck, &table)?;
    };
    watcher.closed(end);
    play_out(&mut table, dice, &mut exposure, watcher)?;
    Ok(Ending {
        end,
        net: bettor.history.profit(&table),
        rolls,
        shooters: seven_outs + u64::from(!was_seven_out),
        is_broke: bettor.is_broke(system, &table),
        undecided: table.on_table(),
        wagered: exposure.wagered(),
        drawdown: exposure.drawdown(),
        bets,
    })
}

/// Takes down what a player who bets no more would, with its commission. A bet that is under way is
/// worth more or less than its stake, so it stays to be decided.
pub(super) fn leave(table: &mut Table, mut report: impl FnMut(Order, Why<'_>)) {
    // A don't bet with a point is the favourite, and odds stay with their flat bet.
    let stays =
        |bet: Bet| bet == Bet::DontPass || bet.in_box() == Some(BoxBet::DontCome) || bet.is_odds();
    let others: Vec<Bet> = table.bets().map(|(bet, _)| bet).filter(|&bet| !stays(bet)).collect();
    for bet in others {
        // The table refuses for a contract bet, which is the rest of those under way.
        if table.take(bet).is_ok() {
            report(Order::Take(bet), Why { cause: Cause::SessionEnded, stage: None });
        }
    }
}

/// Clears the table without a new bet.
fn play_out<W: Watcher>(
    table: &mut Table,
    mut dice: impl Iterator<Item = Roll>,
    exposure: &mut Exposure,
    watcher: &mut W,
) -> Result<(), W::Error> {
    leave(table, |order, why| watcher.ordered(order, why));
    while table.bets().next().is_some()
        && let Some(roll) = dice.next()
    {
        let puck = table.point();
        table.roll(roll);
        exposure.note(table);
        watcher.rolled(roll, puck, table)?;
    }
    Ok(())
}

/// For a session whose ending is all that matters.
impl Watcher for () {
    type Error = std::convert::Infallible;

    fn rolled(&mut self, _: Roll, _: Option<Point>, _: &Table) -> Result<(), Self::Error> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::craps::script as craps;
    use crate::rules::craps::HouseRules;

    /// What $500 has gained after a script and the rolls that play it out, which must all be used.
    fn net_after(script: &str, closing_rolls: &[(u8, u8)]) -> i64 {
        let bankroll = Money::from_dollars(500);
        let mut table = Table::new(HouseRules::default(), bankroll);
        for step in craps::read(&script.replace("; ", "\n")).unwrap().1 {
            table.apply(step.unwrap().1).unwrap();
        }
        let mut rolls = closing_rolls.iter().map(|&(one, other)| Roll::new(one, other).unwrap());
        let Ok(()) = play_out(&mut table, &mut rolls, &mut Exposure::default(), &mut ());
        assert_eq!(table.on_table(), Money::ZERO, "{script}");
        assert_eq!(rolls.next(), None, "{script}");
        (table.bankroll() - bankroll).cents() / 100
    }

    #[test]
    fn bets_with_a_point_are_decided_with_their_odds() {
        assert_eq!(net_after("bet pass 10; 2 2; bet pass-odds 30", &[(3, 3), (1, 3)]), 70);
        assert_eq!(net_after("bet dont-pass 10; 2 2; bet dont-pass-odds 60", &[(3, 4)]), 40);
        assert_eq!(net_after("2 2; bet come 10; 3 3", &[(2, 2), (3, 4)]), -10);
        assert_eq!(net_after("2 2; bet dont-come 10; 3 3", &[(1, 1), (3, 4)]), 10);
        assert_eq!(net_after("2 2; bet put-5 10; bet come-odds-5 40", &[(1, 4)]), 70);
    }

    #[test]
    fn side_bets_under_way_are_decided() {
        assert_eq!(net_after("bet small 1; 1 1; 1 2; 1 3; 1 4", &[(6, 6), (1, 5)]), 30);
        assert_eq!(net_after("bet all 1; bet tall 1; 6 6", &[(3, 4)]), -2);
        assert_eq!(net_after("bet fire 1; 2 2; 2 2", &[(3, 4), (3, 3), (3, 4)]), -1);
    }

    #[test]
    fn other_bets_come_down_with_their_commission_before_the_dice_go_on() {
        let free = "bet place-6 12; bet buy-10 20; bet lay-9 30; bet hard-8 1; bet big-6 5";
        assert_eq!(net_after(&format!("2 2; {free}"), &[]), 0);
        assert_eq!(net_after(&format!("bet pass 10; 2 2; {free}"), &[(3, 4)]), -10);
        assert_eq!(net_after("bet fire 1; bet tall 1; 1 1", &[]), 0);
    }
}
