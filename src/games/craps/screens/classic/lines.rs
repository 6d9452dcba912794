//! The classic game in the line mode.

use super::seen::{Seen, Stage};
use super::{ClassicScreen, SEAT, USUAL_BET};
use crate::games::craps::actions;
use crate::games::craps::play::{self, CrapsPlay};
use crate::games::craps::screens::questions;
use crate::rules::craps::words;
use crate::rules::money::Money;
use crate::session::GameEvent;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

const PHRASES: [Phrase; 3] = [
    example(&["An amount, or all"], "bets it, and rolls"),
    phrase(
        &["roll", "r", "next", "roll again"],
        Action::Confirm,
        "rolls, as Enter alone does; a new bet is the same as the last",
    ),
    phrase(&["undo"], actions::UNDO, "takes back the last roll that was typed"),
];

impl<A: Access> Narrator<A> for ClassicScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let (seen, message) = (Seen::new(scene.session.play(), SEAT, None), self.message.clone());
        let opening = "Craps, for play money. A 7 or an 11 on the first roll wins, and a 2, 3 or 12 loses. \
                       Any other number is your point, to roll again before a 7.";
        if let Some(closing) = &self.closing {
            return Narration { message, ..closing.narrate() };
        }
        let cue = match (seen.stage, seen.point) {
            (Stage::Bringing, _) => {
                let offer = self.amounts(scene).map_or(Money::ZERO, |amounts| amounts.offer);
                format!("How much money do you bring? Enter alone means {offer}.")
            }
            (Stage::Betting, _) => {
                let offer = seen.last_bet().unwrap_or(USUAL_BET).min(seen.money);
                format!("You have {}. How much do you bet? Roll bets {offer}.", seen.money)
            }
            _ if seen.play.has_real_dice() => "What do the dice show?".to_owned(),
            (_, Some(point)) => format!("Roll for the {point}."),
            (_, None) => "Type roll.".to_owned(),
        };
        let mut phrases = [&PHRASES[..], &questions::PHRASES].concat();
        // Then it is heard, and refused with the reason.
        phrases.retain(|its| its.action != Some(actions::CASH_OUT) || seen.stage != Stage::Rolling);
        Narration { opening: opening.to_owned(), message, cue, phrases, ..Narration::default() }
    }

    fn recount(&self, event: &GameEvent, scene: Scene<'_>) -> Option<String> {
        let play = scene.session.play::<CrapsPlay>();
        let play::Event::Rolled { .. } = event.of::<CrapsPlay>()? else { return None };
        let (last, result) = (play.throws().last()?, Seen::new(play, SEAT, None).result());
        let result = result.map(|net| {
            if net > Money::ZERO {
                format!("You win {net}.")
            } else {
                format!("You lose {}.", -net)
            }
        });
        let call = words::call(last.roll, last.puck, play.rules());
        Some(format!("{} and {}. {call} {}", last.roll.0, last.roll.1, result.unwrap_or_default()))
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let (play, line) = (cx.session.play::<CrapsPlay>(), line.to_lowercase());
        if let Some(answer) = questions::answer(&line, play, SEAT) {
            return Some(narration::answer(answer));
        }
        let typed = ["bet ", "bring ", "roll "]
            .iter()
            .find_map(|verb| line.strip_prefix(verb))
            .unwrap_or(&line);
        let has_figures =
            typed.contains(char::is_numeric) || typed.starts_with("all") || typed == "cash out";
        match self.seen(cx.scene()).stage {
            _ if !has_figures || self.closing.is_some() => None,
            Stage::Rolling if !play.has_real_dice() || typed == "cash out" => Some(Flow::Notice(
                Message::complaint("your bet stays until it is decided. Type roll"),
            )),
            _ => Some(self.take_typed(typed.trim_end_matches(" dollars"), cx)),
        }
    }
}
