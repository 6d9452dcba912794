//! A game of Pig as its save holds it.

use itertools::join;
use serde::{Deserialize, Serialize};

use super::ai::Strategy;
use super::play::{MOST_GAMES, Match, PigPlay};
use super::result::PigResult;
use crate::rules::dice::Die;
use crate::rules::pig::{Move, Points, Rules, Target, Throw, Variant};
use crate::session::save::{LeaverShape, Stored};
use crate::session::{GameKind, Occupant, Seat, SeatId};
use crate::store::data::Broken;
use crate::support::name::Name;
use crate::support::toml_text;

#[derive(Serialize, Deserialize)]
pub struct PigShape {
    #[serde(with = "toml_text::named")]
    target: Target,
    starter: usize,
    #[serde(default)]
    variant: Variant,
    /// A digit for each die and `h` for each hold. Outside the classic game, spaces part the moves.
    plays: String,
    assisted: bool,
    #[serde(default)]
    real_dice: bool,
    /// By seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    head_start: Vec<Points>,
    #[serde(default = "one_game")]
    games: u8,
    /// The seat that won each earlier game of the match.
    #[serde(default)]
    winners: Vec<usize>,
    players: Vec<Player>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    left: Vec<LeaverShape>,
}

#[derive(Serialize, Deserialize)]
struct Player {
    name: Name,
    #[serde(with = "super::occupant")]
    seat: Occupant<Strategy>,
}

const HOLD: &str = "h";

const fn one_game() -> u8 {
    1
}

fn word_for(played: Move) -> String {
    if played == Move::Hold { HOLD.to_owned() } else { join(played.dice(), "") }
}

fn move_for(word: &str) -> Result<Move, Broken> {
    let dice: Option<Vec<Die>> =
        word.chars().map(|digit| Die::new(digit.to_digit(10)? as u8)).collect();
    match dice.and_then(|dice| Throw::new(&dice)) {
        Some(throw) => Ok(Move::Roll(throw)),
        None if word == HOLD => Ok(Move::Hold),
        None => Err(Broken::by(format_args!(
            "'{}' is neither a roll nor a hold",
            crate::support::text::excerpt(word)
        ))),
    }
}

impl Stored for PigPlay {
    const KIND: GameKind = GameKind("pig");

    type Shape = PigShape;
    type Result = PigResult;

    fn to_shape(&self) -> PigShape {
        let player =
            |seat: &Seat<Strategy>| Player { name: seat.name.clone(), seat: seat.occupant.clone() };
        let variant = self.game().rules().variant();
        let gap = if variant == Variant::Classic { "" } else { " " };
        PigShape {
            target: self.start().target(),
            starter: self.start().current(),
            variant,
            plays: join(self.history().iter().map(|moment| word_for(moment.played)), gap),
            games: self.earlier().games,
            winners: self.earlier().winners.iter().map(|seat| seat.0).collect(),
            assisted: self.is_assisted(),
            real_dice: self.has_real_dice(),
            head_start: if self.has_head_start() {
                self.start().scores().to_vec()
            } else {
                Vec::new()
            },
            players: self.seats().iter().map(player).collect(),
            left: LeaverShape::all_of(self.leavers()),
        }
    }

    fn from_shape(shape: PigShape) -> Result<Self, Broken> {
        let seat = |player: Player| Seat { occupant: player.seat, ..Seat::person(player.name) };
        let seats: Vec<_> = shape.players.into_iter().map(seat).collect();
        let earlier =
            Match { games: shape.games, winners: shape.winners.into_iter().map(SeatId).collect() };
        let has_strangers = earlier.winners.iter().any(|winner| winner.0 >= seats.len());
        let is_too_long =
            earlier.games > MOST_GAMES || earlier.winners.len() > 2 * usize::from(MOST_GAMES);
        if has_strangers || is_too_long || earlier.games == 0 || earlier.winner().is_some() {
            return Err(Broken::by("no match has those games and winners"));
        }
        let leavers = LeaverShape::leavers(&shape.left, seats.len())?;
        let rules = Rules::new(shape.variant, shape.target).map_err(Broken::by)?;
        let play = Self::new(seats, rules, SeatId(shape.starter), earlier).map_err(Broken::by)?;
        let mut play = play.with_head_start(&shape.head_start).with_real_dice(shape.real_dice);
        let words: Vec<&str> = match shape.variant {
            Variant::Classic => shape.plays.matches(|_| true).collect(),
            _ => shape.plays.split_whitespace().collect(),
        };
        for word in words {
            play.replay(move_for(word)?).map_err(Broken::by)?;
        }
        if shape.assisted {
            play.accept_help();
        }
        Ok(play.with_leavers(leavers))
    }

    fn result(&self) -> Option<PigResult> {
        let has_people = self.people().next().is_some() || !self.leavers().is_empty();
        has_people.then(|| PigResult::of(self))
    }

    fn sequel(&self) -> Option<Self> {
        self.next_game()
    }
}
