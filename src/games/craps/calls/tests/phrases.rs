//! Every word of a call counts.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;

/// Ways to say one thing.
const SAME_MEANING: &[&[&str]] = &[
    &["44 inside", "place 44 inside", "give me $44 on the inside, thanks", "inside for 44"],
    &["12 on the 6 and 8", "12 on 8, 6", "bet 12 dollars on six and eight", "twelve on 6/8"],
    &["12 each on the 6 and 8", "12 on the 6 and 8 each", "the 6 and the 8 for 12 each"],
    &["5 on the field", "field 5", "a nickel field bet", "put 5 on the field", "Please, 5 field!"],
    &["buy the 4 for 20", "buy 20 on the 4", "buy 4 20", "$20 buy-4"],
    &["1 hard 8", "1 dollar on the hard eight", "hard 8 for 1", "hard 8 1"],
    &["1,000 on the line", "$1,000 pass", "pass line for 1000"],
    &["6 come", "come bet for 6"],
    &["5 all", "all for 5", "5 on the all"],
    &["8 to 30", "make the 8 look like 30", "make my eight 30", "make it 30 on the 8"],
    &["press the 8 to 30", "8 up to 30", "press to 30 on the 8", "press my 8 up to $30"],
    &["press the 6 one unit", "press the 6 up a unit", "press 6 by 1 unit"],
    &["regress the 6 to 12", "take the 6 down to 12", "reduce the 6 down to 12"],
    &["regress to 22 inside", "down to 22 inside", "take me down to 22 on the inside"],
    &["off", "my bets are off", "turn me off", "call them off"],
    &["6 off", "off on the 6", "turn the 6 off", "the 6 is off", "off 6"],
    &["6 on", "turn on the 6", "6 back on"],
    &["6 down", "clear the 6", "take down my 6", "take the 6 down"],
    &["all down", "clear", "take it all down", "take all of my bets down"],
    &["same bet", "same", "again", "same bet, please"],
    &["max odds", "odds", "take full odds", "give me odds"],
    &["regress", "regress to the minimum"],
    &["it off", "my bet is off"],
    &["2 yo", "2 yo 11", "2 on eleven"],
    &["double odds", "2x odds", "two times odds"],
    &["50 behind", "odds 50", "fifty in odds", "take 50 odds", "lay 50 odds", "50 behind the line"],
    &["66 inside", "sixty-six inside", "sixty six dollars on the inside"],
    &["250 on the line", "two hundred and fifty on the line", "two hundred fifty bucks pass"],
    &["10 on the 6", "ten on the six", "ten dollars on 6"],
    &["up a unit", "press one unit", "go up 1 unit"],
    &["5 all tall small", "5 small, tall and all", "five ats"],
    &["hop the sevens for 3", "3 hop 7", "three way seven for 3", "$3 hopping the 7s"],
    &["move the 5 to the 9", "move my five over to nine"],
    &["6 off for one roll", "turn the 6 off this roll"],
];

#[test]
fn there_are_many_ways_to_say_one_thing() {
    for ways in SAME_MEANING {
        let meaning: Call = ways[0].parse().unwrap();
        for way in *ways {
            assert_eq!(way.parse().as_ref(), Ok(&meaning), "{way}");
        }
    }
}

#[test]
fn a_call_that_is_not_wholly_understood_is_refused_with_its_cause() {
    let long = format!("press {}banana", "please ".repeat(40));
    for (phrase, cause) in [
        (long.as_str(), "does not know \"banana\""),
        ("same bet on the 6", "\"on the 6\" does not go with \"same bet\""),
        ("press the 6 again", "\"again\" does not go with \"press the 6\""),
        ("press press", "\"press\" does not go with \"press\""),
        ("off on", "\"on\" does not go with \"off\""),
        ("6 off and 8 down", "\"and 8 down\" does not go with \"6 off\""),
        ("max odds on the 6", "\"on the 6\" does not go with \"max odds\""),
        ("half press to 30", "\"to 30\" does not go with \"half press\""),
        ("press the 6 to 44 inside", "\"inside\" does not go with"),
        ("12 on the 6 for 18", "\"for 18\" does not go with"),
        ("12 on the 6 and", "\"and\" does not go with"),
        ("6 by 12", "\"by 12\" does not go with \"6\""),
        ("take 6 off the 8", "\"the 8\" does not go with"),
        ("no odds", "after \"no\", say which number"),
        ("no press", "after \"no\", say which number"),
        ("don't press", "\"press\" does not go with \"dont\""),
        ("odds on the 6", "how much on \"odds on the 6\""),
        ("20 come odds", "say which number"),
        ("12 on the 6 and 6", "the 6 is named twice"),
        ("12 on the 6 each", "\"each\" needs more than one bet"),
        ("press $12", "to $12 or by $12"),
        ("press 44 inside", "to $44 or by $44"),
        ("regress the 6 12", "to $12 or by $12"),
        ("10 6 and 8", "is 10 an amount or a number"),
        ("buy 4 10", "is 10 an amount or a number"),
        ("6 and 8 10", "is 10 an amount or a number"),
        ("-5 on the field", "cannot be negative"),
        ("8 to 0", "more than zero"),
        ("dollars on the field", "how many dollars"),
        ("two twelve", "is two an amount or a number"),
        ("6 up", "how far"),
        ("5 horn high 6", "which number"),
        ("hop 5", "both dice"),
        ("move the 5", "where to"),
        ("make the 6 look like", "say an amount"),
        ("take the 6", "say \"down\" or \"off\""),
        ("double the 6", "to raise a bet, say press"),
        ("on the 6", "cannot begin with \"on\""),
        ("1 hard 5", "no such bet as \"hard 5\""),
        ("5 on everything", "say what the bet is on"),
        ("$5 on", "say what the bet is on"),
    ] {
        let complaint = phrase.parse::<Call>().unwrap_err().to_string();
        assert!(complaint.contains(cause), "{phrase}: {complaint}");
        assert!(complaint.len() < 2 * 72, "{complaint}");
    }
}

#[test]
fn every_bet_goes_by_its_name_in_scripts_and_on_the_felt() {
    for bet in Bet::every() {
        for name in [bet.to_string(), words::title(bet)] {
            let five = Some(Amount::Plain(Money::from_dollars(5)));
            let call = format!("5 on {name}").parse();
            assert_eq!(call, Ok(Call::Bet(Subject::Bets(vec![bet]), five)), "{name}");
        }
    }
}

/// A good call, with a word put in at some place.
fn with_word(word: impl Strategy<Value = &'static str>) -> impl Strategy<Value = (Call, String)> {
    (select(SAME_MEANING.concat()), word, any::<Index>()).prop_map(|(phrase, word, place)| {
        let mut words: Vec<&str> = phrase.split(' ').collect();
        words.insert(place.index(words.len() + 1), word);
        (phrase.parse().unwrap(), words.join(" "))
    })
}

fn amount_of(call: &Call) -> Option<Money> {
    match call {
        Call::Bet(_, Some(amount))
        | Call::Make(_, amount)
        | Call::Press(_, Press::To(amount) | Press::By(amount))
        | Call::Regress(_, Regress::To(amount) | Regress::By(amount))
        | Call::RegressToGroup(_, amount) => Some(amount.money()),
        _ => None,
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_stray_word_refuses_the_call(
        (_, phrase) in with_word(select(&["not", "except", "or", "twice", "hardly", "?"][..]))
    ) {
        prop_assert!(phrase.parse::<Call>().is_err(), "{phrase}");
    }

    #[test]
    fn an_amount_is_never_passed_over((good, phrase) in with_word(Just("$77"))) {
        if let Ok(call) = phrase.parse::<Call>() {
            prop_assert_eq!(amount_of(&good), None, "{}", phrase);
            prop_assert_eq!(amount_of(&call), Some(Money::from_dollars(77)), "{}", phrase);
        }
    }

    #[test]
    fn a_known_word_is_never_passed_over(
        (good, phrase) in with_word(select(&["field", "9", "hard", "buy", "working", "half"][..]))
    ) {
        prop_assert_ne!(phrase.parse::<Call>(), Ok(good), "{}", phrase);
    }
}
