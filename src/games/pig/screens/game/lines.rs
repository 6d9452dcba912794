//! A game of Pig in the line mode.

use itertools::join;

use super::PigScreen;
use crate::games::pig::actions::{HOLD, RESIGN, ROLL, UNDO};
use crate::games::pig::play::{self, Moment, PigPlay};
use crate::games::pig::screens::players::dice_in_words;
use crate::games::pig::screens::seen::{self, Seen};
use crate::games::pig::screens::{coach, turn, view};
use crate::rules::pig::{MOST_DICE, Move, Outcome, Variant};
use crate::session::{GameEvent, SeatId};
use crate::support::name::StandIn;
use crate::support::text::{listed, sentence};
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Event, Flow, Heading, Screen};
use crate::tui::target::Target;
use crate::tui::widgets::ending::Ending;
use crate::tui::widgets::message::Message;

const PHRASES: [Phrase; 5] = [
    phrase(&["roll", "r", "throw", "roll again"], ROLL, "rolls"),
    phrase(&["hold", "h", "bank"], HOLD, "banks the turn total, and passes the die"),
    example(&["score, last"], "the scores, and the last turn"),
    phrase(&["undo"], UNDO, "takes back a hold before the next roll"),
    phrase(&["resign"], RESIGN, "leaves your seat to the computer"),
];
const HANDFUL: Phrase = example(&["A number"], "throws that many dice");
const REAL_DICE: Phrase = example(&["The faces, such as 4"], "what your own dice show");

fn is_hog(play: &PigPlay) -> bool {
    play.game().rules().variant() == Variant::Hog
}

/// As a sentence begins.
fn called(seat: SeatId, scene: Scene<'_>) -> String {
    match scene.role().seat() {
        Some(own) if own == seat => "You".to_owned(),
        _ => scene.session.play::<PigPlay>().seats()[seat.0].name.to_string(),
    }
}

fn scores(scene: Scene<'_>) -> String {
    // Without the verb, a name that ends in a number would run into its score.
    let score = |(seat, score)| match called(SeatId(seat), scene) {
        who if who == "You" => format!("You have {score}"),
        who => format!("{who} has {score}"),
    };
    let all = scene.session.play::<PigPlay>().game().scores().iter().enumerate();
    format!("{}.", join(all.map(score), ", "))
}

/// A move, or with `is_whole` the turn that it has ended.
fn told(moment: &Moment, is_whole: bool, scene: Scene<'_>) -> String {
    let who = called(SeatId(moment.before.current()), scene);
    let earlier = moment.before.throws().filter(|_| is_whole);
    let throws = earlier.chain([moment.played.dice()]).filter(|dice| !dice.is_empty());
    let rolled = join(throws.map(listed), ", ");
    match (moment.outcome, seen::points_lost(moment)) {
        (Outcome::Added(total), _) => format!("{who} rolled {rolled}. Turn total {total}."),
        (_, Some(0)) => format!("{who} rolled {rolled}, and scored nothing."),
        (_, Some(lost)) => format!("{who} rolled {rolled}, and lost {lost}."),
        _ if moment.played == Move::Hold && !is_whole => {
            format!("{who} banked {}.", seen::points_of(moment))
        }
        _ => format!("{who} rolled {rolled}, and banked {}.", seen::points_of(moment)),
    }
}

impl PigScreen {
    fn cue(&self, scene: Scene<'_>) -> String {
        let play = scene.session.play::<PigPlay>();
        let seat = play.current();
        let is_you = scene.role().seat() == Some(seat)
            || play.seats()[seat.0].name.stand_in() == Some(StandIn::You);
        let turn = if is_you {
            "Your turn.".to_owned()
        } else {
            format!("{}'s turn.", called(seat, scene))
        };
        let has_rolled = !play.game().rolls().is_empty();
        match (play.computer().is_none() && play.winner().is_none(), scene.role().plays(seat)) {
            (false, _) => String::new(),
            (true, false) if has_rolled || scene.session.empty_seat() == Some(seat) => {
                String::new()
            }
            (true, false) => turn,
            _ if has_rolled => "Roll or hold?".to_owned(),
            _ if play.has_real_dice() => format!("{turn} What did you roll?"),
            _ if is_hog(play) => {
                format!("{turn} How many dice? Roll throws {}.", dice_in_words(self.hand.dice))
            }
            _ => format!("{turn} Type roll."),
        }
    }

    fn is_advising(&self, scene: Scene<'_>) -> bool {
        let play = scene.session.play::<PigPlay>();
        self.coach.is_some()
            && play.winner().is_none()
            && play.computer().is_none()
            && scene.role().plays(play.current())
            && self.coached.is_none_or(|seat| seat == play.current())
    }
}

impl<A: Access> Narrator<A> for PigScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let (play, role) = (scene.session.play::<PigPlay>(), scene.role());
        let (game, is_advising) = (play.game(), self.is_advising(scene));
        let forecaster =
            self.coach.as_ref().and_then(|coach| coach.forecaster()).filter(|_| is_advising);
        let ending =
            game.winner().map(|winner| view::ending_of(Seen::of(play, false), winner, role, false));
        let Heading { title, status } = Screen::<A>::heading(self, scene);
        let at_risk = match game.situation().turn_total {
            total @ 1.. if ending.is_none() => format!("Turn total {total}."),
            _ => String::new(),
        };
        let advice = if play.history().is_empty() { game.rules().variant().summary() } else { "" };
        let extra =
            if play.has_real_dice() { Some(REAL_DICE) } else { is_hog(play).then_some(HANDFUL) };
        let remarks = ending.as_ref().map(Ending::in_words);
        Narration {
            opening: format!("{title}. {} {} {at_risk}\n{advice}", sentence(status), scores(scene)),
            remarks: remarks
                .into_iter()
                .chain(forecaster.map(|its| coach::in_words(game, its)))
                .collect(),
            message: self.message.clone(),
            choices: if ending.is_some() {
                self.afterwards.choices(Target::item)
            } else {
                Vec::new()
            },
            cue: self.cue(scene),
            phrases: extra.into_iter().chain(PHRASES).collect(),
            is_busy: is_advising && forecaster.is_none()
                || play.computer().is_some() && !role.is_hosted(),
            ..Narration::default()
        }
        .with_coach(self.coach.is_some(), "turns on or off the best decision, and why")
    }

    /// A computer's turn is told in one sentence, at its end.
    fn recount(&self, event: &GameEvent, scene: Scene<'_>) -> Option<String> {
        let play = scene.session.play::<PigPlay>();
        let &play::Event::Moved(_, outcome) = event.of::<PigPlay>()? else { return None };
        let moment = play.history().last()?;
        let is_computers = !play.seats()[moment.before.current()].is_person();
        match outcome {
            Outcome::Added(_) => (!is_computers).then(|| told(moment, false, scene)),
            _ => Some(format!("{} {}", told(moment, is_computers, scene), scores(scene))),
        }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let (scene, line) = (cx.scene(), line.to_lowercase());
        let play = scene.session.play::<PigPlay>();
        let amount =
            ["roll ", "throw "].iter().find_map(|verb| line.strip_prefix(verb)).unwrap_or(&line);
        match line.as_str() {
            "score" | "scores" if play.winner().is_some() => Some(narration::answer(scores(scene))),
            "score" | "scores" => Some(narration::answer(format!(
                "{} {}.",
                scores(scene),
                turn::standing(play.game())
            ))),
            "last" => Some(narration::answer(match Seen::of(play, false).turns().next() {
                Some(moment) => told(moment, true, scene),
                None => "No turn has ended yet.".to_owned(),
            })),
            _ if play.winner().is_some()
                || !amount.starts_with(|first: char| first.is_ascii_digit()) =>
            {
                None
            }
            _ if play.has_real_dice() => {
                self.message = Message::default();
                Some(self.handle(Event::Typed(amount), cx))
            }
            _ if !is_hog(play) => None,
            _ => Some(match amount.trim_end_matches(" dice").parse() {
                Ok(dice @ 1..=MOST_DICE) => {
                    self.hand.dice = dice;
                    self.act(ROLL, cx)
                }
                _ => Flow::Notice(Message::complaint(format_args!("throw 1 to {MOST_DICE} dice"))),
            }),
        }
    }
}
