use itertools::join;
use serde::{Deserialize, Serialize};

use super::play::{CRAPS, CrapsGame, CrapsPlay, HistoryLine, MOST_SEATS};
use super::result::CrapsResult;
use super::script::{self as script, Command};
use super::systems::Strategy;
use crate::rules::craps::{HouseRules, Step};
use crate::session::save::Stored;
use crate::session::{Attendance, GameKind, Seat, SeatId, Seated};
use crate::store::data::Broken;
use crate::support::name::Name;

const BUY_IN: &str = "buy-in ";
const REAL_DICE: &str = "real-dice";

/// A session with the house rules that it began under.
#[derive(Serialize, Deserialize)]
pub struct CrapsShape {
    table: CrapsGame,
    /// The one person at the table, unless it has `seats`.
    #[serde(default)]
    name: Name,
    /// Versions 1 and 2 say this here, and not in the script.
    #[serde(default, skip_serializing)]
    cashed_out: bool,
    /// The bankroll that each seat brought, and then the table's history.
    script: String,
    /// Each as it was first held. The script says which joined later, or went to the computer.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    seats: Vec<SeatShape>,
    #[serde(with = "crate::games::craps::script::house")]
    house: HouseRules,
    /// The lines after those of the script, each under its number.
    #[serde(default, skip_serializing)]
    journal: toml::Table,
}

#[derive(Serialize, Deserialize)]
struct SeatShape {
    name: Name,
    strategy: Option<StrategyShape>,
}

/// The whole file, so that the game goes on even if that is changed or deleted.
#[derive(Serialize, Deserialize)]
struct StrategyShape {
    name: String,
    source: String,
}

impl SeatShape {
    fn of(seat: &Seat<Strategy>) -> Self {
        let shape = |strategy: &Strategy| StrategyShape {
            name: strategy.name.clone(),
            source: strategy.source().to_owned(),
        };
        Self { name: seat.name.clone(), strategy: seat.style().map(shape) }
    }

    fn seat(self) -> Result<Seat<Strategy>, Broken> {
        let Some(StrategyShape { name, source }) = self.strategy else {
            return Ok(Seat::person(self.name));
        };
        Ok(Seat::computer(self.name, Strategy::parse(&name, &source).map_err(Broken::by)?))
    }
}

/// A script's line, with `N: ` before it for any seat but the first, and `; ` between the orders of
/// one call.
fn line_of(entry: &HistoryLine) -> String {
    let (seat, text) = match entry {
        HistoryLine::Roll(roll) => return Command::Step(Step::Roll(*roll)).to_string(),
        HistoryLine::Orders(seat, orders) => {
            (seat, join(orders.iter().map(|&order| Command::Step(Step::Order(order))), "; "))
        }
        HistoryLine::Undo(seat) => (seat, "undo".to_owned()),
        HistoryLine::Leave(seat) => (seat, "leave".to_owned()),
        HistoryLine::Join(seat) => (seat, "join".to_owned()),
        HistoryLine::HandOver(seat) => (seat, "computer".to_owned()),
        HistoryLine::BuyIn(seat, amount) => (seat, format!("{BUY_IN}{}", amount.plain())),
        HistoryLine::RealDice => return REAL_DICE.to_owned(),
    };
    if *seat == SeatId::FIRST { text } else { format!("{}: {text}", seat.0 + 1) }
}

fn entry_of(line: &str) -> Result<HistoryLine, Broken> {
    let (number, text) = line.split_once(':').unwrap_or(("1", line));
    let seat = number.trim().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let seat = SeatId(seat.ok_or_else(|| Broken::by("seats are numbered from 1"))?);
    match text.trim() {
        "undo" => return Ok(HistoryLine::Undo(seat)),
        "leave" => return Ok(HistoryLine::Leave(seat)),
        "join" => return Ok(HistoryLine::Join(seat)),
        "computer" => return Ok(HistoryLine::HandOver(seat)),
        REAL_DICE => return Ok(HistoryLine::RealDice),
        _ => {}
    }
    if let Some(amount) = text.trim().strip_prefix(BUY_IN) {
        return Ok(HistoryLine::BuyIn(seat, amount.parse().map_err(Broken::by)?));
    }
    let mut orders = Vec::new();
    for command in text.split(';') {
        match command.trim().parse().map_err(Broken::by)? {
            Command::Step(Step::Order(order)) => orders.push(order),
            Command::Step(Step::Roll(roll)) if !text.contains(';') => {
                return Ok(HistoryLine::Roll(roll));
            }
            Command::House { .. } => return Err(Broken::by("house rules belong in [house]")),
            _ => return Err(Broken::by("that cannot come here")),
        }
    }
    Ok(HistoryLine::Orders(seat, orders))
}

impl Stored for CrapsPlay {
    const KIND: GameKind = CRAPS;

    type Shape = CrapsShape;

    type Result = CrapsResult;

    fn to_shape(&self) -> CrapsShape {
        let bankroll = Command::Bankroll(self.ledger(SeatId::FIRST).opening()).to_string();
        let seats = match self.seats().len() {
            1 => Vec::new(),
            _ => self.seats().map(|seat| SeatShape::of(self.first_holder(seat))).collect(),
        };
        CrapsShape {
            table: self.game(),
            name: self.seat(self.first_person()).name.clone(),
            cashed_out: false,
            script: join([bankroll].into_iter().chain(self.history().iter().map(line_of)), "\n")
                + "\n",
            seats,
            house: *self.rules(),
            journal: toml::Table::new(),
        }
    }

    fn from_shape(mut shape: CrapsShape) -> Result<Self, Broken> {
        for (number, line) in &shape.journal {
            let line = line
                .as_str()
                .ok_or_else(|| Broken::by(format_args!("step {number} is not text")))?;
            shape.script.extend(["\n", line]);
        }
        let mut lines = script::lines(&shape.script);
        let Some(Ok(Command::Bankroll(brought))) = lines.next().map(|(_, line)| line.parse())
        else {
            return Err(Broken::by("the script does not begin with the bankroll"));
        };
        let at_line = |number, cause| Broken::by(format_args!("script line {number}: {cause}"));
        let entry =
            |(number, line)| Ok((number, entry_of(line).map_err(|why| at_line(number, why))?));
        let entries: Vec<(usize, HistoryLine)> = lines.map(entry).collect::<Result<_, Broken>>()?;
        let mut seats: Vec<_> =
            shape.seats.into_iter().map(SeatShape::seat).collect::<Result<_, _>>()?;
        let joins =
            entries.iter().filter(|(_, entry)| matches!(entry, HistoryLine::Join(_))).count();
        let mut latecomers = seats.split_off(seats.len().saturating_sub(joins)).into_iter();
        let mut play = match seats.len() {
            0 => Self::new(shape.table, shape.house, shape.name, brought),
            ..=MOST_SEATS if seats.iter().any(Seat::is_person) => {
                Self::seating(seats, shape.house, brought)
            }
            _ => {
                return Err(Broken::by(format_args!(
                    "a table has a person and at most {MOST_SEATS} seats"
                )));
            }
        };
        for (number, entry) in entries {
            let joined = if let HistoryLine::Join(seat) = entry { Some(seat) } else { None };
            play.replay(entry).map_err(|cause| at_line(number, Broken::by(cause)))?;
            if let Some(seat) = joined {
                let name = latecomers.next().map(|holder| holder.name).unwrap_or_default();
                play.seat_person(seat, name, Attendance::Local);
            }
        }
        if shape.cashed_out {
            play.replay(HistoryLine::Leave(SeatId::FIRST)).map_err(Broken::by)?;
        }
        Ok(play)
    }

    fn result(&self) -> Option<CrapsResult> {
        let result = CrapsResult::of(self);
        (result.rolls > 0).then_some(result)
    }

    fn journal_length(&self) -> Option<usize> {
        Some(self.history().len())
    }

    fn journal_from(&self, first: usize) -> String {
        let entries = (first + 1..).zip(&self.history()[first..]);
        join(entries.map(|(number, entry)| format!("{number} = \"{}\"\n", line_of(entry))), "")
    }
}
