use num_rational::BigRational;
use rand::SeedableRng;

use super::tutor::{self, Tutor};
use super::*;
use crate::rules::craps::edge::{BarredTwelve, house_edge};
use crate::rules::craps::{Bet, Settlement, words};

const FIRST: SeatId = SeatId::FIRST;

fn dollars(amount: i64) -> Money {
    Money::from_dollars(amount)
}

fn rules_of(table: CrapsTable) -> HouseRules {
    table.rules(&HouseRules::default())
}

/// $500 after a script, with `; ` between its lines.
fn table_after(table: CrapsTable, lines: &str) -> Table {
    let mut table = Table::new(rules_of(table), dollars(500));
    for step in script::read(&lines.replace("; ", "\n")).unwrap().1 {
        table.apply(step.unwrap().1).unwrap();
    }
    table
}

fn bet(name: &str, amount: i64) -> Command {
    Command::Orders(vec![Order::Bet(name.parse().unwrap(), dollars(amount))])
}

#[test]
fn a_classic_script_brings_its_own_limits() {
    let mut play = CrapsPlay::default();
    play.apply(FIRST, Command::BuyIn(dollars(50_000))).unwrap();
    for cents in [5, 2_000_000] {
        play.apply(FIRST, Command::Orders(vec![Order::Bet(Bet::Pass, Money::from_cents(cents))]))
            .unwrap();
        play.roll(Roll::new(3, 4));
    }
    let exported = play.script(FIRST);
    let (header, steps) = script::read(&exported).unwrap();
    let mut table = Table::new(header.rules.unwrap(), header.bankroll.unwrap());
    steps.for_each(|step| table.apply(step.unwrap().1).unwrap());
    assert_eq!(table, play.table(FIRST));
    assert_eq!(table.bankroll(), Money::from_cents(7_000_005));
}

#[test]
fn a_crapless_point_is_a_point_like_any_other() {
    let mut table = table_after(CrapsTable::Crapless, "roll 1 1");
    assert_eq!(table.point(), Some(Point::Two));
    let refusal = Refusal::from(table.bet(Bet::Pass, dollars(5)).unwrap_err());
    assert_eq!(
        refusal.to_string(),
        "Pass line can be bet only while the puck is OFF: wait for the 2 or a 7"
    );
}

#[test]
fn seats_share_the_dice_which_pass_at_a_seven_out_but_not_their_money() {
    let pass_line = Strategy::built_in().into_iter().find(|each| each.name == "pass-line").unwrap();
    let seats = vec![
        Seat::person("A".into()),
        Seat::computer("S".into(), pass_line),
        Seat::person("B".into()),
    ];
    let [right, system, wrong] = [0, 1, 2].map(SeatId);
    let mut play = CrapsPlay::seating(seats, HouseRules::default(), dollars(100));
    play.apply(right, bet("pass", 20)).unwrap();
    play.apply(wrong, bet("dont-pass", 5)).unwrap();
    assert_eq!(play.apply(system, bet("field", 5)), Err(Refusal::NotAPerson));
    let mut shooters = Vec::new();
    for (one, other) in [(2, 2), (2, 2), (3, 4), (3, 3), (3, 4)] {
        play.roll(Roll::new(one, other));
        shooters.push(play.shooter().0);
    }
    assert_eq!(shooters, [0, 0, 0, 0, 1]);
    assert_eq!([right, system, wrong].map(|seat| play.net(seat)), [20, 10, -5].map(dollars));

    play.apply(wrong, Command::CashOut).unwrap();
    assert_eq!(play.apply(wrong, Command::CashOut), Err(Refusal::NotPlaying));
    play.roll(Roll::new(2, 2));
    play.roll(Roll::new(3, 4));
    assert_eq!((play.shooter(), play.stage()), (right, Stage::Unfinished));
    play.apply(right, Command::CashOut).unwrap();
    assert_eq!(play.stage(), Stage::Over);
}

#[test]
fn undo_takes_back_even_a_contract_bet_but_never_a_roll() {
    let mut play = CrapsPlay::seating(Vec::new(), HouseRules::default(), dollars(100));
    play.apply(FIRST, bet("pass", 5)).unwrap();
    play.roll(Roll::new(2, 2));
    let (table, script) = (play.table(FIRST), play.script(FIRST));
    for command in [bet("put-6", 10), bet("buy-10", 20), Command::Undo, Command::Undo] {
        play.apply(FIRST, command).unwrap();
    }
    assert_eq!(play.apply(FIRST, Command::Undo), Err(Refusal::NothingToUndo));
    assert_eq!((play.table(FIRST), play.script(FIRST)), (table, script));
}

#[test]
fn a_casino_table_pays_whole_dollars_takes_small_centre_bets_and_leaves_winners_up() {
    let after = |lines| {
        let table = table_after(CrapsTable::FiveDollar, lines);
        (Settlement::total(table.settlements()), table.on_table())
    };
    assert_eq!(after("2 2; bet place-6 5; 2 4"), (dollars(5), dollars(5)));
    assert_eq!(after("2 3; bet buy-4 25; 1 3"), (dollars(49), dollars(25)));
    assert_eq!(after("bet eleven 1; 5 6"), (dollars(15), dollars(1)));
    assert_eq!(after("bet field 5; 5 6"), (dollars(5), dollars(0)));
    assert!(table_after(CrapsTable::FiveDollar, "").bet(Bet::Field, dollars(1)).is_err());
}

#[test]
fn a_buy_bet_that_stays_up_pays_its_commission_up_front_again() {
    let mut table =
        Table::new(HouseRules { winners_stay_up: true, ..HouseRules::default() }, dollars(100));
    table.roll(Roll::new(2, 3).unwrap());
    table.bet("buy-4".parse().unwrap(), dollars(20)).unwrap();
    table.roll(Roll::new(2, 2).unwrap());
    assert_eq!(table.cashed_out().bankroll(), dollars(139));
}

#[test]
fn at_a_crapless_table_every_number_but_seven_is_a_point() {
    let rules = rules_of(CrapsTable::Crapless);
    let edge = |name: &str| {
        house_edge::<BigRational>(name.parse().unwrap(), &rules, BarredTwelve::LeftOut).to_string()
    };
    assert_eq!(
        ["pass", "come", "place-2", "place-11", "come-odds-12"].map(edge),
        ["373/6930", "373/6930", "1/14", "1/16", "0"]
    );
    assert!(rules.bets().all(|bet| !bet.is_dont()));

    let net = |lines| table_after(CrapsTable::Crapless, lines).worth() - dollars(500);
    assert_eq!(net("bet pass 10; 6 6; bet pass-odds 10; 6 6"), dollars(70));
    assert_eq!(net("bet pass 10; 5 6; 3 4"), dollars(-10));
    assert_eq!(net("2 2; bet come 10; 1 2; bet come-odds-3 20; 1 2"), dollars(70));
}

#[test]
fn a_bet_that_was_off_says_why_it_was_not_paid() {
    let said = |lines, dice: (u8, u8)| {
        words::passed_over(
            &table_after(CrapsTable::House, lines),
            Roll::new(dice.0, dice.1).unwrap(),
        )
    };
    assert_eq!(
        said("bet place-6 6", (2, 4)),
        ["Place 6 was off until there was a point, and so was not paid"]
    );
    assert_eq!(
        said("2 2; bet place-6 6; off place-6", (3, 4)),
        ["Place 6 was called off, and so was not lost"]
    );
    assert!(said("bet place-6 6", (4, 4)).is_empty());
}

#[test]
fn the_coach_prices_bets_by_the_hour_and_finds_cheaper_ones() {
    let table = |lines| table_after(CrapsTable::FiveDollar, lines);
    let cents = |lines| advice::table_cost(&table(lines)).cents();
    // 7/495 of $5 in 557/165 rolls, a sixth of $5 a roll, and $1 in 36 of the 392/557 working rolls.
    assert_eq!(
        ["bet pass 5; 2 2; bet pass-odds 15", "bet any-7 5", "bet place-6 6"].map(cents),
        [209, 8333, 195]
    );

    let tip = |lines| advice::cheaper_way(&table(lines)).unwrap_or_default();
    assert_eq!(
        tip("bet place-6 5"),
        "Place 6 pays 7:6 in whole dollars, so $5 wins only $5, where $6 wins $7."
    );
    assert!(tip("bet eleven 1").ends_with("It is best left off."));
    assert!(tip("bet big-8 6").contains("Place 8 for $6"));
    assert!(tip("bet place-4 25").contains("Buy 4 for $25"));
    assert!(tip("bet pass 20").starts_with("Pass line for $5, with $15 in odds"));
    assert_eq!(tip("bet pass 5; 2 2; bet pass-odds 15; bet place-6 6"), "");

    let prospects = advice::prospects(&table("bet pass 5; 2 2; bet place-6 6; bet hard-6 1"));
    let nets: Vec<i64> = prospects.iter().map(|each| each.net.cents() / 100).collect();
    assert_eq!(nets, [0, 0, 5, 0, 6, -12, 0, 0, 0, 0, 0]);
    assert_eq!(prospects.iter().filter(|each| each.depends_on_faces).count(), 1);
}

#[test]
fn the_drills_answer_is_what_the_table_pays() {
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    for &table in CrapsTable::ALL {
        for index in (0..drill::QUESTIONS).cycle().take(200) {
            let question = drill::Question::random(index, &rules_of(table), &mut rng).unwrap();
            let mut table = Table::new(rules_of(table), dollars(5000));
            let flat = if question.bet.is_dont() { Bet::DontPass } else { Bet::Pass };
            let point = question.puck.map_or(4, Point::total);
            table.bet(flat, dollars(100)).unwrap();
            table.roll(Roll::all().find(|roll| roll.total() == point).unwrap());
            table.bet(question.bet, question.stake).unwrap();
            let settled = table
                .roll(question.roll)
                .iter()
                .find(|settled| settled.bet == question.bet)
                .unwrap();
            assert_eq!(settled.net(), question.answer(), "{question:?}");
            assert_eq!(question.answer().cents() % 100, 0);
        }
    }
}

#[test]
fn the_tutor_takes_only_what_it_asks_for_and_every_step_can_be_done() {
    assert!(tutor::steps().unwrap().len() > 20);
    let mut tutor = Tutor::new(Name::default());
    while let Some(step) = tutor.step().cloned() {
        let (place, _) = tutor.place();
        assert!(!tutor.try_orders(&[Order::Bet(Bet::Big6, dollars(5))]));
        if step.call.is_some() {
            let wanted = tutor.wanted().unwrap();
            // A chip that goes part of the way does not keep the step's own call from working.
            if let [Order::Bet(first, _), _] = wanted[..] {
                assert!(tutor.try_orders(&[Order::Bet(first, dollars(5))]));
            }
            assert!(tutor.try_orders(&wanted), "{step:?}");
        } else {
            tutor.advance();
        }
        assert_eq!(tutor.place().0, place + 1);
    }
    // 5 on the line, 35 on the come, 14 and 28 on the 6, 35 on the point, and 5 lost on the 7.
    assert_eq!(tutor.play().net(FIRST), dollars(112));
}

#[test]
fn the_hourly_cost_follows_calls_of_working_and_off() {
    let table = |call| table_after(CrapsTable::FiveDollar, &format!("bet place-6 6; {call}"));
    let cents = |call| advice::table_cost(&table(call)).cents();
    // Working on every roll, it loses $1 in 36 of them.
    let calls = ["on place-6", "off place-6", "on place-6; usual place-6"];
    assert_eq!(calls.map(cents), [278, 0, 195]);
    let idle = table_after(CrapsTable::FiveDollar, "bet place-4 25; off place-4");
    assert_eq!(advice::cheaper_way(&idle), None);
}
