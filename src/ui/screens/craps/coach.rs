//! What the casino table says about bets.

use crate::rules::craps::edge::{BarredTwelve, house_edge};
use crate::rules::craps::session::Step;
use crate::rules::craps::{Bet, Table, words};
use crate::rules::money::Money;
use crate::text::joined;

/// A step that has just been taken.
pub fn told(table: &Table, step: Step) -> String {
    match step {
        Step::Bet(bet, _) | Step::Reduce(bet, _) => {
            let stake = table.stake(bet);
            match table.cost(bet, stake) - stake {
                Money::ZERO => format!("{}: {stake}.", words::title(bet)),
                commission => {
                    format!("{}: {stake}, and {commission} commission.", words::title(bet))
                }
            }
        }
        Step::Take(bet) => format!("{} taken down.", words::title(bet)),
        Step::Call { bet, working } => {
            format!("{} is {}.", words::title(bet), if working { "on" } else { "off" })
        }
        Step::Roll(_) => String::new(),
    }
}

/// The spot under the cursor in plain words.
pub fn about_spot(table: &Table, spot: Option<Bet>) -> String {
    let bet = match spot {
            Some(Bet::Put(point)) if table.stake(Bet::ComeOn(point)) > Money::ZERO => Bet::ComeOn(point),
            Some(bet) => bet,
            None => return "Hop bets name both dice of the next roll. This spot turns between them and the other bets.".to_owned(),
        };
    let (puck, rules) = (table.point(), table.rules());
    let edge: f64 = house_edge(bet.as_made(), rules, BarredTwelve::LeftOut);
    let edge = if edge.abs() < 1e-9 {
        "No house edge".to_owned()
    } else {
        format!("House edge {:.2}%", 100.0 * edge)
    };
    let marks = table.marks(bet);
    let so_far = if marks.is_empty() {
        String::new()
    } else {
        format!(" So far: {}.", joined((2..=12).filter(|&total| marks.contains(total)), " "))
    };
    let is_off = table.stake(bet) > Money::ZERO && !table.is_working(bet);
    let (title, wins, pays) =
        (words::title(bet), words::wins(bet, puck, rules), words::pays(bet, puck, rules));
    format!(
        "{title}: {wins}. Pays {pays}. {edge}.{so_far}{}",
        if is_off { " It is off for this roll." } else { "" }
    )
}
