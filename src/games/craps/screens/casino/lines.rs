//! The casino table in the line mode, where every line is said to the dealer.

use itertools::join;

use super::CasinoScreen;
use crate::games::craps::actions;
use crate::games::craps::calls::Examples;
use crate::games::craps::play::{self, CrapsPlay};
use crate::games::craps::screens::{coach, keys, questions};
use crate::rules::craps::{Settlement, words};
use crate::rules::money::Money;
use crate::session::GameEvent;
use crate::store::keys::Action;
use crate::support::text::keyword;
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Object, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Event, Flow, Screen};

const PHRASES: [Phrase; 10] = [
    example(&["A call, such as pass 5"], "says it to the dealer"),
    example(&["calls"], "what the dealer understands"),
    example(&["about field"], "when that bet wins, what it pays and what it costs"),
    phrase(
        &["roll", "r", "ready", "roll again"],
        actions::ROLL,
        "rolls the dice, or with friends says that you are ready",
    ),
    phrase(&["roll on"], actions::ROLL_ON, "rolls until something is decided"),
    phrase(
        &["stay ready"],
        actions::STAY_READY,
        "keeps you ready from roll to roll, or stops that",
    ),
    phrase(&["undo"], actions::UNDO, "takes back your last change since the roll"),
    phrase(&["next seat"], actions::NEXT_SEAT, "goes to the next seat's chips"),
    phrase(&["buy in"], actions::BUY_IN, "with an amount, adds it to your bankroll")
        .taking(Object::Text),
    phrase(&["save as"], Action::Save, "with a file's name, writes the session there")
        .taking(Object::Text),
];

fn calls(play: &CrapsPlay) -> String {
    let examples = Examples(play.rules());
    let common = keys::CALLS
        .map(|call| format!("{}: {}.", keys::words_for(call.actions[0], examples), call.help));
    format!("{}\nAlso: {}.\nJoin calls with and.", common.join("\n"), examples.others().join("; "))
}

impl CasinoScreen {
    fn about(&self, name: &str, play: &CrapsPlay) -> String {
        let plain = |text: &str| keyword(text).replace('\'', "").replace("-line", "");
        match play.rules().bets().find(|&bet| plain(&words::title(bet)) == plain(name)) {
            Some(bet) => self.rail.about(bet, play),
            None => "Name a bet, such as pass line, field, place 6 or hard 8.".to_owned(),
        }
    }

    /// What the roll has done for the others.
    fn others(&self, play: &CrapsPlay) -> String {
        let others = play.seats().filter(|&seat| seat != self.rail.room.seat);
        let nets = others.map(|seat| (seat, Settlement::total(play.table(seat).settlements())));
        let nets = nets.filter(|&(_, net)| net != Money::ZERO);
        join(nets.map(|(seat, net)| format!("{}: {}.", play.seat(seat).name, net.signed())), " ")
    }
}

impl<A: Access> Narrator<A> for CasinoScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let (play, seat) = (scene.session.play::<CrapsPlay>(), self.rail.room.seat);
        let message = self.rail.message.clone();
        let phrases = [&PHRASES[..], &questions::PHRASES].concat();
        if let Some(closing) = &self.closing {
            return Narration { message, ..closing.narrate() };
        }
        let state =
            ["bankroll", "point"].into_iter().filter_map(|its| questions::answer(its, play, seat));
        let advice = "Say a bet, such as pass 5, and then roll. Type calls or help for more.";
        let cost = self.rail.is_coaching.then(|| coach::about_cost(&play.table(seat), true));
        Narration {
            opening: format!("{}. {}\n{advice}", self.title(play), join(state, " ")),
            remarks: Vec::from_iter(cost),
            changes: vec![format!("Now at the chips of {}.", play.seat(seat).name)],
            message,
            phrases,
            ..Narration::default()
        }
        .with_coach(
            self.rail.is_coaching,
            "turns on or off what your bets cost, and how to pay less",
        )
    }

    fn recount(&self, event: &GameEvent, scene: Scene<'_>) -> Option<String> {
        let (play, room) = (scene.session.play::<CrapsPlay>(), &self.rail.room);
        let play::Event::Rolled { .. } = event.of::<CrapsPlay>()? else { return None };
        let (last, table) = (*play.throws().last()?, play.table(room.seat));
        let results = join(room.results(play, None).iter().map(|result| format!("{result}.")), " ");
        let money =
            (!table.settlements().is_empty()).then(|| format!("Bankroll {}.", table.bankroll()));
        let passes = last.is_seven_out() && play.seats().len() > 1;
        let shooter =
            passes.then(|| format!("The dice pass to {}.", play.seat(play.shooter()).name));
        Some(format!(
            "{} and {}. {} {results} {} {} {}",
            last.roll.0,
            last.roll.1,
            room.call_for(last, play),
            money.unwrap_or_default(),
            self.others(play),
            shooter.unwrap_or_default(),
        ))
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let play = cx.session.play::<CrapsPlay>();
        let answer = match line.to_lowercase().as_str() {
            "calls" => Some(calls(play)),
            line => match line.strip_prefix("about ").filter(|_| self.closing.is_none()) {
                Some(name) => Some(self.about(name, play)),
                None => questions::answer(line, play, self.rail.room.seat),
            },
        };
        let is_a_call = self.closing.is_none() && !line.is_empty();
        answer
            .map(narration::answer)
            .or_else(|| is_a_call.then(|| self.handle(Event::Pasted(line), cx)))
    }
}
