//! Stepping through a game in the line mode. Variations and the engine's values need the full screen.

use super::AnalysisBoard;
use super::verdict::Verdict;
use crate::games::othello::actions;
use crate::games::othello::screens::learn::WHY;
use crate::games::othello::screens::{questions, words};
use crate::games::othello::study::Study;
use crate::store::keys::Action;
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Phrase, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

const STEPS: [Phrase; 6] = [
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

impl Narrator for AnalysisBoard {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        if self.thinking.is_judging() || self.keeper.is_seeking() {
            return Narration::busy();
        }
        stepping(&self.study, &self.message, scene)
    }

    fn hear(&mut self, line: &str, _cx: &mut Context<'_>) -> Option<Flow> {
        questions::answer(line, &self.study.so_far()).map(narration::answer)
    }
}
