//! A game's review in the line mode.

use itertools::join;

use super::{Retry, ReviewScreen};
use crate::games::othello::coaching::accuracy::Stage;
use crate::games::othello::screens::{questions, words};
use crate::tui::access::Access;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::Flow;

impl<A: Access> Narrator<A> for ReviewScreen {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        match (&self.review, &self.retry, self.moment()) {
            (_, Some(Retry::Asking(quiz)), Some(moment)) => {
                quiz.narrate(&self.frame(moment, scene), scene)
            }
            (Some(review), None, _) => {
                let pupil = self.pupil();
                let accuracy = review.accuracy(pupil.color);
                let stages =
                    Stage::ALL.map(|stage| format!("{} {}", stage.heading(), accuracy[stage]));
                let stages = stages.into_iter().filter(|stage| stage.ends_with('%'));
                let whole = words::accuracy(accuracy.overall());
                let rows = self
                    .choices(scene.host)
                    .into_iter()
                    .map(|choice| self.row(choice, review, scene, ""));
                Narration {
                    remarks: vec![format!("{}: {whole}. {}.", pupil.color, join(stages, ", "))],
                    ..Narration::menu(rows.enumerate().map(|(index, row)| row.into_choice(index)))
                }
            }
            _ => Narration::busy(),
        }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let game = self.quiz()?.game();
        questions::hear(self, &game, line, cx)
    }
}
