use std::fs;

use serde::{Deserialize, Serialize};

use super::*;
use crate::ai::othello::Level;
use crate::session::{Attendance, Name, Place, Play, SeatId, Seated, Stage};
use crate::store::data::Broken;
use crate::store::disk::Disk;

/// A game whose shape TOML cannot hold once it has a gap.
#[derive(Clone, Serialize, Deserialize)]
struct Gappy {
    scores: Vec<Option<u8>>,
}

impl Play for Gappy {
    type Command = ();
    type Event = ();
    type Refusal = ();

    fn apply(&mut self, _: SeatId, (): ()) -> Result<(), ()> {
        Err(())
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

    fn seat_computer(&mut self, _: SeatId, _: Level) {}

    fn free_seat(&mut self, _: SeatId, _: Name) {}

    fn add_seat(&mut self) -> Option<SeatId> {
        None
    }
}

impl Stored for Gappy {
    const KIND: GameKind = GameKind::Pig;

    type Shape = Self;

    fn to_shape(&self) -> Self {
        self.clone()
    }

    fn from_shape(shape: Self) -> Result<Self, Broken> {
        Ok(shape)
    }

    fn result(&self) -> Option<DeferredResult> {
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
        (fs::read_to_string(data.saves().join("pig.toml")).unwrap(), disk.failures().len())
    };
    let (good, _) = write(&[Some(1)]);
    assert_eq!(write(&[Some(1), None]), (good.clone(), 1));
    assert_eq!(write(&[Some(2)]), (good.replace("[1]", "[2]"), 0));
}
