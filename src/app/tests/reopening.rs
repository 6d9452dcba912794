//! Whatever people do at a hosted table, its save is the game, and its end is recorded once.

use itertools::join;
use proptest::prelude::*;
use proptest::test_runner::{Config as Runner, RngSeed};

use super::guests::{CRAPS, OTHELLO, PIG, hosting};
use super::*;
use crate::session::{GameKind, Seated, Stage};

#[derive(Debug, Clone)]
enum Deed {
    /// The host is person 0.
    Play(u64, usize),
    Join {
        person: u64,
        has_key: bool,
    },
    Drop(u64),
    Keys(u64, &'static str),
    Rename(u64),
    /// The host's key on a row of the friends page.
    Manage(usize, &'static str),
    Restart,
    /// Everybody resigns or cashes out, the computer plays for the rest, and they play again.
    Finish,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let (anybody, guest) = (0..4_u64, 1..4_u64);
    let keys = prop::sample::select(&["y", "y", "y", "n", "e y", "u", "F t esc"][..]);
    let manage = prop::sample::select(&["x y", "c y", "+", "t j enter", "t k enter"][..]);
    let deed = prop_oneof![
        24 => (anybody.clone(), 0..60_usize).prop_map(|(who, choice)| Deed::Play(who, choice)),
        5 => (guest.clone(), any::<bool>()).prop_map(|(person, has_key)| Deed::Join { person, has_key }),
        1 => guest.prop_map(Deed::Drop),
        4 => (anybody.clone(), keys).prop_map(|(who, keys)| Deed::Keys(who, keys)),
        1 => anybody.prop_map(Deed::Rename),
        2 => (0..6_usize, manage).prop_map(|(row, keys)| Deed::Manage(row, keys)),
        1 => Just(Deed::Restart),
        1 => Just(Deed::Finish),
    ];
    prop::collection::vec(deed, 20..120)
}

/// All that decides how a game goes on and what its result will be.
trait Described: Stored {
    fn described(&self) -> String;
}

impl Described for OthelloPlay {
    fn described(&self) -> String {
        format!("{self:?}")
    }
}

impl Described for PigPlay {
    fn described(&self) -> String {
        let facts = (self.seats(), self.leavers(), self.earlier(), self.game(), self.history());
        format!("{facts:?} {}", self.is_assisted())
    }
}

impl Described for CrapsPlay {
    fn described(&self) -> String {
        let mut play = self.clone();
        play.let_strategies_bet();
        let tables: Vec<_> = play.seats().map(|seat| play.table(seat)).collect();
        let result = play.result();
        format!("{:?}", (play.places(), play.shooter(), play.history(), tables, result))
    }
}

struct Evening {
    host: Player,
    kind: GameKind,
    /// Each guest's latest connection.
    connections: [u64; 4],
    endings: usize,
    was_over: bool,
}

impl Evening {
    fn press(&mut self, person: u64, keys: &str) {
        for key in keys.split(' ') {
            if person == 0 {
                self.host.press(key);
            } else {
                self.host.guest(self.connections[person as usize]).press(key);
            }
            self.check();
        }
    }

    fn type_in(&mut self, person: u64, key: &str, text: &str) {
        let letters = text
            .chars()
            .map(|letter| if letter == ' ' { "space".into() } else { letter.to_string() });
        let is_offered = match person {
            0 => true,
            _ => self.host.guest(self.connections[person as usize]).screen_at((80, 24)).is_some(),
        };
        if is_offered {
            self.press(person, &format!("{key} {} enter", join(letters, " ")));
        }
    }

    fn play(&mut self, person: u64, choice: usize) {
        let position = self.host.app.session().play::<OthelloPlay>().game().position();
        let moves: Vec<_> = position.legal_moves().iter().collect();
        match (self.kind, moves.iter().cycle().nth(choice)) {
            _ if self.was_over => self.press(person, "enter"),
            (OthelloPlay::KIND, Some(square)) => self.type_in(person, "/", &square.to_string()),
            (PigPlay::KIND, _) if choice.is_multiple_of(4) => self.press(person, "b"),
            (CrapsPlay::KIND, _) if choice.is_multiple_of(3) => self.press(person, "enter"),
            (CrapsPlay::KIND, _) => (0..4).for_each(|person| self.press(person, "r")),
            _ => self.press(person, "r"),
        }
    }

    fn return_to_the_game(&mut self) {
        if self.host.screen().contains("to the game") {
            self.press(0, "esc");
        }
    }

    fn finish(&mut self) {
        (0..4).for_each(|person| self.press(person, "n n n"));
        self.return_to_the_game();
        while self.host.app.session().empty_seat().is_some() && !self.was_over {
            self.press(0, "F c y esc");
        }
        (0..4).for_each(|person| self.press(person, "e y"));
        self.host.settle().wait(1000);
        self.check();
        assert!(self.was_over, "{}", self.host.screen());
        (0..4).for_each(|person| self.press(person, "enter y"));
    }

    fn carry_out(mut self, deed: &Deed) -> Self {
        match *deed {
            Deed::Play(person, choice) => self.play(person, choice),
            Deed::Keys(person, keys) => self.press(person, keys),
            Deed::Rename(person) => self.type_in(person, "N", &format!("P{person}")),
            Deed::Manage(row, keys) => self.press(0, &format!("F {}{keys}", "j ".repeat(row))),
            Deed::Drop(person) => self.host.guest(self.connections[person as usize]).drop_out(),
            Deed::Join { person, has_key } if self.host.app.session().table().is_some() => {
                let connection = &mut self.connections[person as usize];
                self.host.guest(*connection).drop_out();
                *connection += 10;
                let key = if has_key { person } else { *connection };
                self.host.admit_with_key(*connection, person as u8, &key.to_string());
            }
            Deed::Restart if self.host.app.session().game(self.kind).is_unfinished() => {
                self.host = self.host.restart();
                self.host.app.seed_hosted_dice(self.connections.iter().sum());
                self.host.press("enter");
            }
            Deed::Finish => self.finish(),
            Deed::Join { .. } | Deed::Restart => {}
        }
        self.return_to_the_game();
        self.host.wait(1000);
        self.check();
        self
    }

    fn check(&mut self) {
        let session = self.host.app.session();
        let (stage, counts) = match self.kind {
            OthelloPlay::KIND => self.compare(session.play::<OthelloPlay>()),
            PigPlay::KIND => self.compare(session.play::<PigPlay>()),
            _ => self.compare(session.play::<CrapsPlay>()),
        };
        let is_over = stage == Stage::Over;
        self.endings += usize::from(is_over && !self.was_over && counts);
        self.was_over = is_over;
        assert_eq!(self.host.result_count(), self.endings);
    }

    /// Gives the live game's stage, and whether it would have a result.
    fn compare<G: Described>(&self, live: &G) -> (Stage, bool) {
        let expected = match live.stage() {
            Stage::Untouched => None,
            Stage::Unfinished => Some(live.described()),
            Stage::Over => live.sequel().as_ref().map(G::described),
        };
        let saved = Save::find::<G>(&self.host.data(), &mut Vec::new());
        let reopened: Vec<String> = saved.iter().map(|(_, game)| game.described()).collect();
        assert_eq!(reopened, Vec::from_iter(expected));
        (live.stage(), live.result().is_some())
    }
}

fn spend_an_evening(kind: GameKind, keys: &str, deeds: &[Deed]) {
    let config = "pig.target = 20\npig.games = 3\ncraps.bankroll = 20\nothello.level = 1";
    let host = hosting(keys, config);
    let start = Evening { host, kind, connections: [0, 1, 2, 3], endings: 0, was_over: false };
    let first = [Deed::Join { person: 1, has_key: true }, Deed::Play(0, 1)];
    let evening = first.iter().chain(deeds).chain(&[Deed::Finish]).fold(start, Evening::carry_out);
    assert!(evening.endings > 0);
    assert_eq!(evening.host.restart().wait(0).result_count(), evening.endings);
}

proptest! {
    #![proptest_config(Runner {
        cases: 12,
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Runner::default()
    })]

    #[test]
    fn at_othello(deeds in deeds()) {
        spend_an_evening(OthelloPlay::KIND, OTHELLO, &deeds);
    }

    #[test]
    fn at_pig(deeds in deeds()) {
        spend_an_evening(PigPlay::KIND, PIG, &deeds);
    }

    #[test]
    fn at_craps(deeds in deeds()) {
        spend_an_evening(CrapsPlay::KIND, CRAPS, &deeds);
    }
}
