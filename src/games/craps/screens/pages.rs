//! The pages of text that a craps table opens.

use itertools::join;

use super::keys;
use super::room::Room;
use crate::games::craps::calls::Examples;
use crate::games::craps::play::CrapsPlay;
use crate::rules::craps::words;
use crate::store::keys::Action;
use crate::tui::context::Personal;
use crate::tui::page;
use crate::tui::screen::{Binding, Flow};

/// The last roll's results, after any other sections, and then every seat's bets.
pub fn bets(play: &CrapsPlay, room: &Room, sections: &str) -> Flow {
    let on_table = |seat| {
        let table = play.table(seat);
        let off = |bet| if table.is_off(bet) { " (off)" } else { "" };
        let bets = join(
            table.bets().map(|(bet, stake)| format!("{} {stake}{}", words::title(bet), off(bet))),
            "\n",
        );
        match play.seats().len() {
            1 => format!("# On the table\n{bets}"),
            _ => format!(
                "# {}: {}, with {} in the rack\n{bets}",
                play.seat(seat).name,
                play.net(seat).signed(),
                table.bankroll()
            ),
        }
    };
    let mut results = join(room.results(play, None), "\n");
    if results.is_empty() {
        results.push_str("It decided none of these bets.");
    }
    let seats = join(play.seats().map(on_table), "\n\n");
    page::show("Your bets", &format!("{sections}# The last roll\n{results}\n\n{seats}"))
}

pub fn calls(play: &CrapsPlay, personal: &Personal) -> Flow {
    let screen_keys = &personal.keys;
    let examples = Examples(play.rules());
    let row = |binding: Binding| {
        let action = binding.actions[0];
        let words = keys::words_for(action, examples);
        let key =
            if keys::has_key(action, play) { screen_keys.main_key(action) } else { String::new() };
        format!("  {key:<4}{words:<19} \t{}", binding.help)
    };
    let others = examples.others();
    let in_a_row = if personal.is_narrow { 1 } else { 4 };
    let text = format!(
        "# Back at the table, press the key, or press {} and type the words\n{}\n\n\
         Each press of a key that places numbers adds the table's minimum.\n\n\
         # The dealer also understands\n  {},\n  undo, roll on, roll 3 4, buy in 200\n\n\
         Join calls with \"and\". Amounts may be in words. \"6 and 8 for 24\" shares the amount, \
         and \"12 each\" does not. The up arrow brings back an earlier call.",
        screen_keys.main_key(Action::Type),
        join(keys::CALLS.map(row), "\n"),
        join(others.chunks(in_a_row).map(|calls| calls.join(", ")), ",\n  "),
    );
    page::show("What to say to the dealer", &text)
}
