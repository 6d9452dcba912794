//! Stepping through a game in the line mode. Variations and the engine's values need the full screen.

use super::AnalysisBoard;
use super::move_list::AfterMoves;
use super::verdict::Verdict;
use crate::games::othello::actions;
use crate::games::othello::screens::learn::WHY;
use crate::games::othello::screens::{questions, words};
use crate::games::othello::study::Study;
use crate::rules::othello::Game;
use crate::store::keys::Action;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Event, Flow, Screen};
use crate::tui::target::Item;
use crate::tui::widgets::message::Message;

const STEPS: [Phrase; 7] = [
    example(&["move 23"], "goes to that move"),
    phrase(&["next"], Action::Right, "goes on a move, as Enter alone does"),
    phrase(&["previous"], Action::Left, "goes back a move"),
    phrase(&["mistake", "next mistake"], actions::NEXT_MISTAKE, "goes to the next one"),
    phrase(&["start"], Action::First, "goes to the first move"),
    phrase(&["end"], Action::Last, "goes to the last"),
    WHY,
];

pub fn stepping(study: &Study, message: &Message, scene: Scene<'_>) -> Narration {
    let verdict = study.next_or_last().and_then(|node| {
        let findability = study.critique(node).and_then(|critique| critique.findability);
        Verdict::on(node, study, findability, words::vocabulary(scene))
    });
    let position = study.position();
    Narration {
        remarks: vec![
            verdict.map_or_else(|| questions::introduction(&position), |its| its.in_words()),
        ],
        message: message.clone(),
        cue: "Type next, previous, mistake or help.".to_owned(),
        phrases: [&STEPS[..], &questions::QUESTIONS].concat(),
        ..Narration::default()
    }
}

/// Goes to the move that a line names, or answers a question about the board.
pub fn hear<A>(
    screen: &mut impl Screen<A>,
    so_far: &Game,
    line: &str,
    cx: &mut Context<'_, A>,
) -> Option<Flow> {
    let lower = line.to_lowercase();
    match lower.trim_start_matches("go to ").trim_start_matches("move ").parse::<usize>() {
        Ok(number) => {
            let item = Item::own(AfterMoves(number.saturating_sub(1)));
            Some(screen.handle(Event::Point(&item), cx))
        }
        Err(_) => questions::answer(line, so_far).map(narration::answer),
    }
}

impl Narrator for AnalysisBoard {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        if self.thinking.is_judging() || self.keeper.is_seeking() {
            return Narration::busy();
        }
        stepping(&self.study, &self.message, scene)
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_>) -> Option<Flow> {
        hear(self, &self.study.so_far(), line, cx)
    }
}
