use std::convert::Infallible;

use super::*;
use crate::games::craps::systems::{End, Simulation, Simulator, Watcher, Why};
use crate::rules::craps::{Order, Point, Variant, units};

fn casino(minimum: i64) -> HouseRules {
    HouseRules::casino(Money::from_dollars(minimum), Variant::Standard)
}

#[test]
fn every_file_is_read_and_can_be_played_at_any_minimum() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/craps/strategies");
    let manual = include_str!("../../../../../docs/craps-systems.md");
    let strategies = Strategy::built_in();
    assert_eq!(strategies.len(), std::fs::read_dir(folder).unwrap().count());
    for strategy in strategies {
        let name = &strategy.name;
        assert!(strategy.idle_bets().is_empty() && manual.contains(&format!("`{name}`")), "{name}");
        for minimum in [1, 5, 7, 10, 15, 25, 100] {
            let rules = casino(minimum);
            strategy.check_table(&rules).unwrap();
            for spot in strategy.system_at(&rules).rules.iter().flat_map(|rule| &rule.spots) {
                let is_proper = |&stake| units::proper(spot.bet, stake, None, &rules) == stake;
                assert!(spot.stakes.iter().all(is_proper), "{name} at {minimum}: {spot:?}");
            }
        }
    }
}

/// The orders of each turn, until the betting is over.
#[derive(Default)]
struct Turns {
    taken: Vec<Vec<Explained>>,
    current: Vec<Explained>,
    is_closed: bool,
}

impl Watcher for Turns {
    type Error = Infallible;

    fn ordered(&mut self, order: Order, why: Why<'_>) {
        self.current.push(Explained { order, why: why.to_string() });
    }

    fn rolled(&mut self, _: Roll, _: Option<Point>, _: &Table) -> Result<(), Infallible> {
        self.taken.extend((!self.is_closed).then(|| std::mem::take(&mut self.current)));
        Ok(())
    }

    fn closed(&mut self, _: End) {
        self.is_closed = true;
    }
}

#[test]
fn a_seated_player_gives_the_orders_of_the_simulator() {
    let crapless = HouseRules::casino(Money::from_dollars(5), Variant::Crapless);
    let stopping = written("stop_win = 20; [[bet]]; name = 'come'; amount = 15; odds = 1");
    for strategy in Strategy::built_in().into_iter().chain([stopping]) {
        for (seed, rules) in (0..).zip([HouseRules::default(), casino(15), crapless]) {
            let bankroll = Money::from_dollars(200);
            let simulation =
                Simulation { rules, bankroll, sessions: 1, rolls: 400, shooters: None, seed };
            let mut turns = Turns::default();
            let simulator = Simulator::new(&strategy, simulation);
            let Ok(ending) = simulator.play(simulation.dice(0), &mut turns);
            let mut seat = Seat::at(&strategy, rules, 200);
            for (orders, roll) in turns.taken.iter().zip(simulation.dice(0)) {
                assert_eq!(&seat.orders, orders, "{}", strategy.name);
                assert!(orders.iter().all(|it| it.why.len() < 90), "{orders:?}");
                seat.roll(roll);
            }
            assert_eq!(seat.player.is_finished(&seat.table), ending.end != End::Rolls);
        }
    }
}

#[test]
fn the_line_progressions_follow_their_sequences() {
    for (name, results, stakes) in [
        ("fibonacci", "LLLLLWLWWW", [10, 20, 30, 50, 80, 30, 50, 20, 10, 10]),
        ("1-3-2-6", "WWWWWLWWWL", [30, 20, 60, 10, 30, 10, 30, 20, 60, 10]),
        ("paroli", "WWWWLLWWLW", [20, 40, 10, 20, 10, 10, 20, 40, 10, 20]),
        ("oscars-grind", "WLLLWLWWWL", [10, 10, 10, 10, 20, 20, 30, 10, 10, 10]),
        ("martingale", "LLLLLLWLWW", [20, 40, 80, 160, 320, 370, 10, 20, 10, 10]),
    ] {
        assert_eq!(Seat::new(&built_in(name)).stakes(results), stakes, "{name}");
    }
    let mut seat = Seat::new(&built_in("martingale"));
    assert_eq!(seat.after(&[3]).why("bet pass 20"), "The last bet lost, so the stake doubles.");
}

#[test]
fn hammer_lock_spreads_after_one_hit_and_is_down_after_two() {
    let line = "pass 10, dont-pass 10, dont-pass-odds 60";
    let mut seat = Seat::new(&built_in("hammer-lock"));
    assert_eq!(seat.after(&[4]).bets(), format!("{line}, place-6 24, place-8 24"));
    let inside = format!("{line}, place-5 10, place-6 12, place-8 12, place-9 10");
    assert_eq!(seat.after(&[8]).bets(), inside);
    assert!(seat.why("take place-6 12").starts_with("Stage two: the 6 or 8 has hit once"));
    assert_eq!(seat.after(&[4]).bets(), "pass 10, dont-pass 10");
    assert_eq!(seat.after(&[10]).bets(), inside);
    assert_eq!(seat.after(&[9]).bets(), line);
    assert_eq!(seat.after(&[7, 5]).bets(), format!("{line}, place-6 24, place-8 24"));
}

#[test]
fn a_place_bet_moves_off_a_covered_number() {
    let mut seat = Seat::new(&built_in("place-6-8-2-come"));
    assert_eq!(seat.after(&[6]).bets(), "pass 10, come 10, place-5 10, place-8 12");
    assert_eq!(
        seat.why("bet place-5 10"),
        "A pass or come bet covers the 6, so its bet moves here."
    );
    assert_eq!(seat.after(&[8]).bets(), "pass 10, come-8 10, place-5 10, place-9 10");
}

#[test]
fn the_five_count_begins_and_ends_on_a_box_number() {
    let mut seat = Seat::new(&built_in("5-count"));
    assert_eq!(seat.after(&[7, 11, 4, 5, 2, 6, 3, 12]).bets(), "");
    assert_eq!(seat.after(&[9]).bets(), "come 10");
    assert_eq!(seat.after(&[7, 4, 5, 6, 8]).bets(), "");
    assert_eq!(seat.after(&[8]).bets(), "come 10");
}

#[test]
fn risk_12_places_only_what_its_budget_leaves() {
    assert_eq!(Seat::new(&built_in("risk-12")).after(&[5]).bets(), "pass 5");
    assert_eq!(Seat::new(&built_in("risk-12")).after(&[4]).bets(), "pass 5, place-6 6, place-8 6");
}

#[test]
fn a_higher_minimum_raises_the_amounts_in_proper_units() {
    let at = |name, minimum| Seat::at(&built_in(name), casino(minimum), 5000);
    assert_eq!(at("1-3-2-6", 15).stakes("WWWW"), [45, 30, 90, 15]);
    assert_eq!(at("oscars-grind", 25).stakes("LLWW"), [25, 25, 50, 25]);
    assert_eq!(at("place-6-8", 5).after(&[4]).bets(), "place-6 12, place-8 12");
    assert_eq!(at("place-6-8", 15).after(&[4]).bets(), "place-6 18, place-8 18");
    let cross = "place-5 30, place-6 36, place-8 36, field 15";
    assert_eq!(at("iron-cross", 15).after(&[4]).bets(), cross);
    let dolly = "dont-pass 15, dont-come 15, dont-pass-odds 24";
    assert_eq!(at("three-point-dolly", 15).after(&[5]).bets(), dolly);
    let description = built_in("pass-line").description_at(&casino(15));
    assert!(description.ends_with("At this table each $10 becomes $15."));
}

#[test]
fn a_table_refuses_what_it_does_not_take() {
    let crapless = HouseRules::casino(Money::from_dollars(5), Variant::Crapless);
    let refusal = |strategy: Strategy, rules| strategy.check_table(&rules).unwrap_err().to_string();
    assert!(refusal(built_in("hammer-lock"), crapless).contains("dont-pass is not a bet"));
    let field = |amount| written(&format!("[[bet]]; name = 'field'; amount = {amount}"));
    assert!(
        refusal(field(10.0), casino(15))
            .contains("minimum of $15; raise it, or give the file a `unit`")
    );
    assert!(refusal(field(7.5), casino(5)).contains("only whole dollars"));
    let extremes = written("[[bet]]; name = 'place'; numbers = [2, 12]; amount = 10");
    assert_eq!(Seat::at(&extremes, crapless, 100).bets(), "place-2 10, place-12 10");
    assert!(refusal(extremes, casino(5)).contains("only at a crapless one"));
}
