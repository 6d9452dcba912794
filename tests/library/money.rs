use arcade::rules::money::{Money, ParseMoneyError};
use proptest::prelude::*;

#[test]
fn amounts_read_as_people_type_them() {
    for (typed, cents) in [
        ("25", 2500),
        ("$25", 2500),
        (" 12.50 ", 1250),
        ("12.5", 1250),
        (".05", 5),
        ("1,000", 100_000),
        ("$ 10,000,000", 1_000_000_000),
    ] {
        assert_eq!(typed.parse(), Ok(Money::from_cents(cents)), "{typed}");
    }
}

#[test]
fn a_bad_amount_is_refused_with_its_reason() {
    use ParseMoneyError::{FractionOfACent, MisplacedComma, Negative, NotANumber, TooLarge};
    let cases = [
        ("", NotANumber),
        ("ten", NotANumber),
        ("1e3", NotANumber),
        (".", NotANumber),
        ("-5", Negative),
        ("$-5", Negative),
        ("12,50", MisplacedComma),
        ("0,500", MisplacedComma),
        ("1.005", FractionOfACent),
        ("10000000.01", TooLarge),
        ("99999999999999999999", TooLarge),
    ];
    for (typed, reason) in cases {
        assert_eq!(typed.parse::<Money>(), Err(reason), "{typed}");
    }
}

proptest! {
    #![proptest_config(super::seeded(500))]

    #[test]
    fn a_printed_amount_reads_back(cents in 0..=Money::LIMIT.cents()) {
        prop_assert_eq!(Money::from_cents(cents).to_string().parse(), Ok(Money::from_cents(cents)));
    }
}
