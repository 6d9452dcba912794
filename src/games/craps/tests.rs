//! Craps without a screen.

use super::play::{Command, CrapsPlay, Refusal};
use super::result::CrapsResult;
use super::settings::{self, CrapsSettings};
use super::systems::Strategy;
use crate::rules::craps::{self, Bet, HouseRules, Order};
use crate::rules::money::Money;
use crate::session::stats::Stats;
use crate::session::testing::Headless;
use crate::session::{Refused, Seat, SeatId};
use crate::store::setting::Edit;

const ADA: SeatId = SeatId::FIRST;
const BROUGHT: Money = Money::from_dollars(100);

fn pass_line(dollars: i64) -> Command {
    Command::Orders(vec![Order::Bet(Bet::Pass, Money::from_dollars(dollars))])
}

/// Ada and Bo, with a strategy between them.
fn casino() -> CrapsPlay {
    let strategy = Strategy::built_in().swap_remove(0);
    let seats = vec![
        Seat::person("Ada".into()),
        Seat::computer("System".into(), strategy),
        Seat::person("Bo".into()),
    ];
    CrapsPlay::seating(seats, HouseRules::default(), BROUGHT)
}

/// Bets on the pass line, and rolls until that is decided.
fn play_a_round(arcade: &mut Headless, dollars: i64) {
    arcade.send::<CrapsPlay>(ADA, pass_line(dollars)).unwrap();
    while arcade.session.play::<CrapsPlay>().table(ADA).stake(Bet::Pass) > Money::ZERO {
        arcade.send::<CrapsPlay>(ADA, Command::Roll).unwrap();
    }
}

fn only_result(arcade: &Headless) -> CrapsResult {
    let results = arcade.results();
    let all: Vec<&CrapsResult> = results.of().map(|(_, result)| result).collect();
    assert_eq!(all.len(), 1);
    all[0].clone()
}

#[test]
fn a_classic_session_is_played_to_its_result() {
    let mut arcade = Headless::new::<CrapsPlay>("");
    arcade.start(CrapsPlay::classic("Ada".into()));
    arcade.send::<CrapsPlay>(ADA, Command::BuyIn(BROUGHT)).unwrap();
    play_a_round(&mut arcade, 10);
    assert!(arcade.results().paths().is_empty());
    arcade.send::<CrapsPlay>(ADA, Command::CashOut).unwrap();

    let (play, result) = (arcade.session.play::<CrapsPlay>(), only_result(&arcade));
    assert_eq!(play.net(ADA).cents().abs(), 1000);
    assert_eq!(result.rolls as usize, play.throws().len());
    assert_eq!(result.players[0].net_cents, play.net(ADA).cents());
    let stats = Stats::new(&arcade.results(), &arcade.host.result_kinds).json().unwrap();
    assert_eq!(stats["craps"]["sessions"], 1);
    assert_eq!(stats["people"]["Ada"]["craps"]["expected_net_cents"], -14);
}

#[test]
fn a_refusal_comes_back_to_whoever_gave_the_command() {
    let mut arcade = Headless::new::<CrapsPlay>("");
    arcade.start(casino());
    assert!(matches!(
        arcade.send::<CrapsPlay>(ADA, pass_line(101)),
        Err(Refused::ByTheGame(Refusal::Rules(craps::Refusal::CannotAfford { .. })))
    ));
    assert!(matches!(
        arcade.send::<CrapsPlay>(SeatId(1), Command::CashOut),
        Err(Refused::ByTheGame(Refusal::NotAPerson))
    ));
}

#[test]
fn a_new_session_cashes_the_people_of_the_last_one_out() {
    let mut arcade = Headless::new::<CrapsPlay>("");
    arcade.start(casino());
    play_a_round(&mut arcade, 25);
    arcade.start(casino());
    let players = only_result(&arcade).players;
    let nets: Vec<i64> = players.iter().map(|player| player.net_cents.abs()).collect();
    assert_eq!(nets, [2500, 0]);
}

#[test]
fn the_default_house_rules_are_the_librarys() {
    let config = Headless::new::<CrapsPlay>("").host.config;
    assert_eq!(config.settings.of::<CrapsSettings>().house, HouseRules::default());
}

#[test]
fn each_row_of_the_settings_changes_itself_and_no_other() {
    let config = Headless::new::<CrapsPlay>("").host.config;
    let rows = settings::rows(&config.settings);
    for row in &rows {
        let Edit::Choose(values) = &row.edit else { panic!("{} has no choices", row.key) };
        let (_, next) = values.iter().find(|(value, _)| *value != row.value).unwrap();
        let after = settings::rows(&config.changed(next).unwrap().settings);
        let changed = rows.iter().zip(&after).filter(|(old, new)| old.value != new.value);
        assert_eq!(changed.map(|(old, _)| old.key).collect::<Vec<_>>(), [row.key]);
    }
}
