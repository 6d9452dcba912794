use arcade::rules::craps::{Bet, Commission, HouseRules, Outcome, Point, Refusal, Table};
use arcade::rules::dice::Roll;
use arcade::rules::money::Money;
use proptest::prelude::*;

fn dollars(amount: &str) -> Money {
    amount.parse().unwrap()
}

fn bet(name: &str) -> Bet {
    name.parse().unwrap()
}

/// A table with $500 after steps such as `pass 10` and `2 2`.
fn table_with(rules: HouseRules, steps: &str) -> Table {
    let mut table = Table::new(rules, dollars("500"));
    for step in steps.split(", ") {
        match step.split_once(' ').unwrap() {
            (call @ ("on" | "off"), name) => table.set_working(bet(name), call == "on").unwrap(),
            ("take", name) => table.take(bet(name)).unwrap(),
            (first, second) if first.len() == 1 => drop(
                table.roll(Roll::new(first.parse().unwrap(), second.parse().unwrap()).unwrap()),
            ),
            (name, amount) => table.bet(bet(name), dollars(amount)).unwrap(),
        }
    }
    table
}

fn table(steps: &str) -> Table {
    table_with(HouseRules::default(), steps)
}

#[test]
fn bets_pay_and_stay_as_the_house_rules_say() {
    let cases = [
        ("2 2, place-6 5, 3 3", "500.83", "5"),
        ("hard-8 1, 4 4", "508", "1"),
        ("hard-8 1, 5 3", "499", "0"),
        ("2 2, buy-10 20, 5 5", "539", "0"),
        ("2 2, buy-10 20, take buy-10", "500", "0"),
        ("buy-10 20, 3 4", "479", "20"),
        ("place-6 12, on place-6, 3 3", "502", "12"),
        ("2 2, place-6 12, off place-6, 3 4", "488", "12"),
        ("lay-4 40, 3 4", "519", "0"),
        ("2 2, come 10, 3 3", "490", "10"),
        ("2 2, come 10, 3 3, come 10, 3 3", "500", "10"),
        ("2 2, come 10, 3 3, come-odds-6 50, 1 3, on come-odds-6, 2 4", "570", "0"),
        ("2 2, put-5 10, come-odds-5 40, 1 4", "570", "0"),
        ("dont-pass 10, 2 2, dont-pass-odds 60, take dont-pass", "500", "0"),
        ("big-6 10, 3 3", "510", "0"),
        ("horn 1.01, 1 1", "506.81", "0"),
        ("world 5, 3 4", "500", "0"),
        ("hop-5-2 1, 2 5", "515", "0"),
        ("field 5, 6 6", "515", "0"),
        ("fire 1, 2 2, 2 2, 2 3, 2 3, 3 3, 3 3, 4 4, 4 4, 4 5, 4 5, 5 5, 5 5", "1499", "0"),
    ];
    for (steps, bankroll, on_table) in cases {
        let table = table(steps);
        assert_eq!(
            (table.bankroll(), table.on_table()),
            (dollars(bankroll), dollars(on_table)),
            "{steps}"
        );
    }
    let mut rules = HouseRules::default();
    rules.commission = Commission::OnWin;
    assert_eq!(table_with(rules, "2 2, buy-10 20, 3 4").bankroll(), dollars("480"));
    assert_eq!(table_with(rules, "2 2, buy-10 20, 5 5").bankroll(), dollars("539"));
}

#[test]
fn a_standard_table_has_no_box_for_a_crapless_point() {
    let refused = |bet| table("2 2").bet(bet, dollars("10")).unwrap_err().to_string();
    assert_eq!(
        refused(Bet::Place(Point::Two)),
        "place-2 is not a bet at this table, only at a crapless one"
    );
    assert_eq!(refused(Bet::Lay(Point::Twelve)), "lay-12 is not a bet at any table");
    assert_eq!(bet("buy-11"), Bet::Buy(Point::Eleven));
    assert_eq!(table("1 1").point(), None);
}

#[test]
fn refusals_give_their_reason() {
    let refused = |steps: &str, name: &str, amount: &str| {
        table(steps).bet(bet(name), dollars(amount)).unwrap_err()
    };
    assert_eq!(refused("3 4", "come", "5"), Refusal::NeedsPoint(Bet::Come));
    assert_eq!(refused("2 2", "pass-odds", "5"), Refusal::NeedsFlatBet(Bet::PassOdds));
    assert_eq!(
        refused("dont-pass 5, 2 2, take dont-pass", "dont-pass", "5"),
        Refusal::NeedsComeOut(Bet::DontPass, Point::Four)
    );
    assert_eq!(
        refused("dont-pass 5, 3 3", "dont-pass-odds", "30.01"),
        Refusal::AboveOddsLimit(dollars("30"))
    );
    assert_eq!(refused("2 2, 2 2", "fire", "1"), Refusal::NeedsNewShooter);
    assert_eq!(refused("small 1, 1 1", "small", "1"), Refusal::Contract(Bet::Small));
    assert_eq!(refused("3 4", "field", "0.99"), Refusal::BelowMinimum(dollars("1")));
    assert!(
        matches!(refused("3 4", "buy-4", "500"), Refusal::CannotAfford { needed, .. } if needed == dollars("525"))
    );
    assert_eq!(
        table("2 2, come 5, 3 3").take(bet("come-6")),
        Err(Refusal::Contract(bet("come-6")))
    );
    assert_eq!(
        table("field 5").set_working(Bet::Field, false),
        Err(Refusal::AlwaysWorks(Bet::Field))
    );
}

fn any_bet() -> impl Strategy<Value = Bet> {
    let plain = "pass dont-pass come dont-come pass-odds dont-pass-odds field big-6 hard-4 hard-8 any-7 horn c-and-e world hop-1-2 fire all small";
    let numbered = "come dont-come come-odds dont-come-odds put place buy lay"
        .split(' ')
        .flat_map(|kind| [5, 6].map(|point| format!("{kind}-{point}")));
    proptest::sample::select(
        plain
            .split(' ')
            .map(str::to_owned)
            .chain(numbered)
            .map(|name| bet(&name))
            .collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(super::seeded(300))]

    /// The house's side of the ledger is kept here, from the settlements and the commission rule.
    #[test]
    fn no_run_of_bets_and_rolls_creates_or_loses_a_cent(steps in proptest::collection::vec((0..10, any_bet(), -100i64..3000, 1..=6u8, 1..=6u8), 1..400)) {
        let commission = |bet: Bet, stake: Money| match bet {
            Bet::Buy(_) => stake.cents() / 20,
            Bet::Lay(Point::Five) => stake.cents() / 30,
            Bet::Lay(_) => stake.cents() / 24,
            _ => 0,
        };
        let mut table = Table::new(HouseRules::default(), dollars("2000"));
        let mut house = 0;
        for (kind, bet, cents, first, second) in steps {
            let before = table.clone();
            let done = match kind {
                0..=4 => table.bet(bet, Money::from_cents(cents)),
                5 => table.take(bet),
                6 => table.reduce(bet, Money::from_cents(cents / 4)),
                7 => table.set_working(bet, first > 3),
                _ => {
                    for settled in table.roll(Roll::new(first, second).unwrap()) {
                        let is_decided = matches!(settled.outcome, Outcome::Won(_) | Outcome::Lost);
                        house += i64::from(is_decided) * commission(settled.bet, settled.stake) - settled.net().cents();
                    }
                    Ok(())
                }
            };
            prop_assert!(done.is_ok() || table == before, "a refusal changed the table");
            let returnable: i64 = table.bets().map(|(bet, stake)| commission(bet, stake)).sum();
            prop_assert_eq!((table.bankroll() + table.on_table()).cents() + returnable + house, 200_000);
            prop_assert!(table.bankroll() >= Money::ZERO && table.bets().all(|(_, stake)| stake > Money::ZERO));
        }
    }
}
