use serde::{Deserialize, Serialize};

use super::Broken;
use crate::rules::dice::Die;
use crate::rules::pig::{Game, Outcome, Refusal, Target};
use crate::store::settings::{Name, PigSeat};
use crate::toml_text;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PigPlayer {
    pub name: Name,
    #[serde(with = "toml_text::named")]
    pub seat: PigSeat,
}

/// A game of Pig with its players and every roll and hold.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct PigPlay {
    players: Vec<PigPlayer>,
    start: Game,
    game: Game,
    /// `None` is a hold.
    plays: Vec<Option<Die>>,
    /// Whether the coach or the map was consulted.
    pub assisted: bool,
}

impl PigPlay {
    pub fn new(players: Vec<PigPlayer>, target: Target, starter: usize) -> Result<Self, Refusal> {
        let start = Game::new(players.len(), target, starter)?;
        Ok(Self { players, game: start.clone(), start, plays: Vec::new(), assisted: false })
    }

    /// A new game that the next player starts.
    pub fn rematch(&self) -> Result<Self, Refusal> {
        Self::new(
            self.players.clone(),
            self.game.target(),
            (self.start.current() + 1) % self.players.len(),
        )
    }

    pub fn players(&self) -> &[PigPlayer] {
        &self.players
    }

    /// The numbers of the players who are people.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(|&player| self.players[player].seat == PigSeat::Human)
    }

    pub const fn start(&self) -> &Game {
        &self.start
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub fn plays(&self) -> &[Option<Die>] {
        &self.plays
    }

    pub fn play(&mut self, die: Option<Die>) -> Result<Outcome, Refusal> {
        let outcome = self.game.play(die)?;
        self.plays.push(die);
        Ok(outcome)
    }
}

#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(with = "toml_text::named")]
    target: Target,
    starter: usize,
    /// A digit for each roll and `h` for each hold.
    plays: String,
    assisted: bool,
    players: Vec<PigPlayer>,
}

impl From<PigPlay> for Written {
    fn from(play: PigPlay) -> Self {
        let PigPlay { players, start, plays, assisted, .. } = play;
        let plays =
            plays.iter().map(|die| die.map_or('h', |die| char::from(b'0' + die.pips()))).collect();
        Self { target: start.target(), starter: start.current(), plays, assisted, players }
    }
}

impl TryFrom<Written> for PigPlay {
    type Error = Broken;

    fn try_from(written: Written) -> Result<Self, Broken> {
        let mut play =
            Self::new(written.players, written.target, written.starter).map_err(Broken::by)?;
        for letter in written.plays.chars() {
            let die = letter.to_digit(10).and_then(|pips| Die::new(pips as u8));
            if die.is_none() && letter != 'h' {
                return Err(Broken::by(format_args!("{letter:?} is neither a roll nor a hold")));
            }
            play.play(die).map_err(Broken::by)?;
        }
        Ok(Self { assisted: written.assisted, ..play })
    }
}
