//! A finished game of Pig, with everybody who played in it.

use serde::{Deserialize, Serialize};

use super::ai::Strategy;
use super::ai::outlook::Forecaster;
use super::play::PigPlay;
use crate::ai::pig::Solution;
use crate::rules::pig::Variant;
use crate::session::{Occupant, SeatId};
use crate::support::name::Name;
use crate::support::toml_text;

/// The first version of the results to list all the players.
pub const WITH_PLAYERS: i64 = 4;
/// The first with real dice, head starts and players' own rules.
pub const WITH_OWN_RULES: i64 = 6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PigResult {
    pub variant: Variant,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub real_dice: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub head_start: bool,
    /// By seat, with those who left one before whoever finished in it.
    pub players: Vec<PigPlayer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PigPlayer {
    pub seat: usize,
    #[serde(with = "super::occupant")]
    pub kind: Occupant<Strategy>,
    /// A computer has none, nor has anybody in the oldest results.
    pub name: Option<Name>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    pub won: bool,
    /// They are counted for people only.
    pub decisions: u32,
    pub mistakes: u32,
}

impl PigPlayer {
    const fn new(seat: usize, kind: Occupant<Strategy>) -> Self {
        Self { seat, kind, name: None, guest: false, won: false, decisions: 0, mistakes: 0 }
    }

    pub fn is_person(&self) -> bool {
        self.kind == Occupant::Person
    }
}

impl PigResult {
    /// It solves the game, to count each person's mistakes.
    pub fn of(play: &PigPlay) -> Self {
        let forecaster = Forecaster::new(Solution::solved(play.game().rules()));
        let mut players = Vec::new();
        for (index, seat) in play.seats().iter().enumerate() {
            // A seat's decisions are shared out among those who had it in turn.
            let mut counted = (0, 0);
            let mut person = |name: &Name, guest, moves| {
                let report = play.report_until(moves, SeatId(index), &forecaster);
                let so_far = (report.decisions as u32, report.mistakes.len() as u32);
                let (decisions, mistakes) = std::mem::replace(&mut counted, so_far);
                PigPlayer {
                    name: Some(name.clone()),
                    guest,
                    decisions: so_far.0.saturating_sub(decisions),
                    mistakes: so_far.1.saturating_sub(mistakes),
                    ..PigPlayer::new(index, Occupant::Person)
                }
            };
            let leavers = play.leavers().iter().filter(|leaver| leaver.seat.0 == index);
            players.extend(leavers.map(|left| person(&left.name, left.is_guest, left.moves)));
            let last = match seat.occupant.clone() {
                Occupant::Person if !seat.has_person() => continue,
                Occupant::Person => person(&seat.name, seat.is_for_a_guest(), play.history().len()),
                computer @ Occupant::Computer(_) => PigPlayer::new(index, computer),
            };
            players.push(PigPlayer { won: play.winner() == Some(SeatId(index)), ..last });
        }
        Self {
            variant: play.game().rules().variant(),
            assisted: play.is_assisted(),
            real_dice: play.has_real_dice(),
            head_start: play.has_head_start(),
            players,
        }
    }

    /// The first person at this keyboard.
    pub fn first_person(&self) -> Option<&PigPlayer> {
        self.players.iter().find(|player| player.is_person() && !player.guest)
    }

    /// Whoever began the game in each seat.
    pub fn starters(&self) -> impl Iterator<Item = &PigPlayer> {
        self.players.chunk_by(|one, next| one.seat == next.seat).map(|holders| &holders[0])
    }
}

/// Versions 1 and 3, which tell the game from the seat of its first person.
#[derive(Deserialize)]
pub struct FirstPersons {
    opponents: Vec<Opponent>,
    won: bool,
    decisions: u32,
    mistakes: u32,
    assisted: bool,
    #[serde(default)]
    variant: Variant,
    #[serde(default)]
    people: Vec<Name>,
    /// A person's name, or a computer's strategy.
    winner: Option<Name>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Opponent(#[serde(with = "toml_text::named")] Occupant<Strategy>);

impl From<FirstPersons> for PigResult {
    fn from(old: FirstPersons) -> Self {
        let FirstPersons { won, decisions, mistakes, assisted, variant, .. } = old;
        let first = PigPlayer { won, decisions, mistakes, ..PigPlayer::new(0, Occupant::Person) };
        let others = (1..).zip(old.opponents).map(|(seat, kind)| PigPlayer::new(seat, kind.0));
        let mut players: Vec<PigPlayer> = [first].into_iter().chain(others).collect();
        for (player, name) in players.iter_mut().filter(|each| each.is_person()).zip(old.people) {
            player.name = Some(name);
        }
        let is_winner = |player: &&mut PigPlayer| {
            let name = player.name.clone().unwrap_or_else(|| player.kind.to_string().into());
            Some(name) == old.winner
        };
        if !won && let Some(winner) = players.iter_mut().skip(1).find(is_winner) {
            winner.won = true;
        }
        Self { variant, assisted, real_dice: false, head_start: false, players }
    }
}
