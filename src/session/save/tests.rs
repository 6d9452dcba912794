use std::{fmt, fs};

use serde::{Deserialize, Serialize};

use super::*;
use crate::session::people::People;
use crate::session::results::GameResult;
use crate::session::{Attendance, Place, Play, SeatId, Seated, Stage, Tally};
use crate::store::data::Broken;
use crate::store::disk::Disk;
use crate::store::results::{Fields, Header};
use crate::store::settings::Settings;
use crate::support::name::Name;

/// A game whose shape TOML cannot hold once it has a gap.
#[derive(Clone, Serialize, Deserialize)]
struct Gappy {
    scores: Vec<Option<u8>>,
}

impl Play for Gappy {
    type Command = ();
    type Event = ();
    type Refusal = fmt::Error;

    fn apply(&mut self, _: SeatId, (): ()) -> Result<(), fmt::Error> {
        Err(fmt::Error)
    }

    fn stage(&self) -> Stage {
        Stage::Unfinished
    }
}

impl Seated for Gappy {
    fn places(&self) -> Vec<Place> {
        Vec::new()
    }

    fn seat_person(&mut self, _: SeatId, _: Name, _: Attendance) {}

    fn seat_computer(&mut self, _: SeatId, _: &Settings) {}

    fn free_seat(&mut self, _: SeatId, _: Name) {}

    fn add_seat(&mut self) -> Option<SeatId> {
        None
    }
}

impl GameResult for Gappy {
    const NAMES: &'static [&'static str] = &[];

    fn version(&self) -> i64 {
        unreachable!("the game never ends")
    }

    fn read(_: &Header, fields: Fields<'_>) -> Result<Self, Broken> {
        fields.parse()
    }

    fn tally(_: &[&Self], _: &mut People) -> Box<dyn Tally> {
        unreachable!("the game never ends")
    }
}

impl Stored for Gappy {
    const KIND: GameKind = GameKind("gappy");

    type Shape = Self;
    type Result = Self;

    fn to_shape(&self) -> Self {
        self.clone()
    }

    fn from_shape(shape: Self) -> Result<Self, Broken> {
        Ok(shape)
    }

    fn result(&self) -> Option<Self> {
        None
    }
}

#[test]
fn a_game_that_cannot_be_serialised_leaves_its_last_save_and_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let data = DataDir(folder.path().to_owned());
    let mut disk = Disk::new(data.clone(), folder.path().join("config.toml"));
    let mut save = Save::new(&data, Gappy::KIND, None);
    let mut write = |scores: &[Option<u8>]| {
        disk.write([save.update(&Gappy { scores: scores.to_vec() })]);
        (fs::read_to_string(data.saves().join("gappy.toml")).unwrap(), disk.failures().len())
    };
    let (good, _) = write(&[Some(1)]);
    assert_eq!(write(&[Some(1), None]), (good.clone(), 1));
    assert_eq!(write(&[Some(2)]), (good.replace("[1]", "[2]"), 0));
}
