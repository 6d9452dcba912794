//! All that the coach does for a game in play: values, hints, warnings and the review.

use std::sync::Arc;

use ratatui::style::Style;

use super::board::Label;
use super::coach::Coach;
use super::remarks::Warning;
use super::words::Remark;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::reasons::{Reason, Vocabulary};
use crate::games::othello::engines::Engines;
use crate::games::othello::learning::debrief;
use crate::games::othello::naming::Called;
use crate::games::othello::play::{Event, OthelloPlay};
use crate::rules::othello::{ByColor, Color, Move, Square};
use crate::session::Role;
use crate::support::jobs::{Job, finished};
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::key_names::KeyNames;

/// Whether a viewer makes a side's moves.
pub fn plays(role: Role, play: &OthelloPlay, color: Color) -> bool {
    play.seats()[color].is_person() && role.plays(color.into())
}

pub fn is_to_move(role: Role, play: &OthelloPlay) -> bool {
    !play.is_over() && plays(role, play, play.game().position().turn())
}

pub struct Help {
    engines: Engines,
    is_coaching: bool,
    /// A hint lasts until the position changes.
    is_hinting: bool,
    coach: Option<Coach>,
    warning: Option<Warning>,
    judging: Option<Job<Arc<GameReview>>>,
    review: Option<Arc<GameReview>>,
}

impl Help {
    pub fn new(engines: &Engines, is_coaching: bool) -> Self {
        Self {
            engines: engines.clone(),
            is_coaching,
            is_hinting: false,
            coach: None,
            warning: None,
            judging: None,
            review: None,
        }
    }

    pub const fn is_coaching(&self) -> bool {
        self.is_coaching
    }

    pub const fn coach(&self) -> Option<&Coach> {
        self.coach.as_ref()
    }

    pub const fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    /// That of the game, once it is over and judged.
    pub fn review(&self) -> Option<&GameReview> {
        self.review.as_deref()
    }

    pub const fn has_helped(&self) -> bool {
        self.coach.is_some()
    }

    pub fn toggle_coach(&mut self) {
        self.is_coaching = !self.is_coaching;
        self.is_hinting = false;
        self.coach = None;
        self.warning = None;
    }

    pub const fn ask_for_hint(&mut self) {
        self.is_hinting = true;
    }

    /// Where a hint wants the cursor.
    pub fn hinted_square(&self) -> Option<Square> {
        if self.is_hinting { self.coach.as_ref()?.best() } else { None }
    }

    /// The best line, while a hint shows it.
    pub fn hinted_line(&self) -> Vec<Move> {
        let coach = self.coach.as_ref().filter(|_| self.is_hinting);
        coach.and_then(|coach| coach.line_of(coach.best()?)).unwrap_or_default()
    }

    pub fn observe(&mut self, event: Event, cx: &Context<'_, impl Access>) {
        let (play, role) = (cx.session.play::<OthelloPlay>(), cx.role());
        self.coach = None;
        self.is_hinting = false;
        self.review = None;
        self.judging = (play.is_over() && role != Role::Watcher)
            .then(|| self.engines.review(debrief::request(play, cx.scene().host)));
        match event {
            _ if play.is_over() || !self.is_coaching => self.warning = None,
            Event::Placed { played, .. } if plays(role, play, played.before.turn()) => {
                self.warning = Some(Warning::about(played, &self.engines));
            }
            // The reply is often the very thing that the warning is about.
            Event::Placed { .. } => {}
            _ => self.warning = None,
        }
    }

    pub fn tick(&mut self, cx: &Context<'_, impl Access>) {
        let (play, role, effort) =
            (cx.session.play::<OthelloPlay>(), cx.role(), self.engines.effort);
        self.warning.iter_mut().for_each(Warning::tick);
        if let Some(review) = finished(&mut self.judging) {
            self.review = Some(review);
        }
        let is_wanted = self.is_coaching || self.is_hinting;
        if is_wanted && is_to_move(role, play) {
            // What has been said cannot sharpen, so in the line mode the coach stops where a hint does.
            let goes_on = self.is_coaching && !cx.personal.abilities.is_plain;
            let depths = if goes_on { effort.coach } else { effort.hint };
            let start = || Coach::new(play.game().position(), &self.engines.analyst, depths);
            self.coach.get_or_insert_with(start).tick();
        } else {
            self.coach = None;
        }
    }

    pub fn pause(&mut self) {
        self.coach = None;
    }

    pub fn labels(&self) -> Vec<Label> {
        self.coach.as_ref().map(|coach| coach.labels(self.is_coaching)).unwrap_or_default()
    }

    /// Those of the remark.
    pub fn reasons(&self) -> &[Reason] {
        match &self.coach {
            Some(coach) if self.is_hinting => coach.reasons(),
            _ => self.warning.as_ref().map_or(&[], Warning::reasons),
        }
    }

    /// Whether it has more to say shortly.
    pub fn is_thinking(&self) -> bool {
        self.is_judging()
            || self.coach.as_ref().is_some_and(|coach| !coach.is_finished())
            || self.warning.as_ref().is_some_and(Warning::is_judging)
    }

    pub fn hint(&self, sides: &ByColor<Called>, vocabulary: Vocabulary) -> Option<Remark> {
        Some(self.coach.as_ref().filter(|_| self.is_hinting)?.hint(sides, vocabulary))
    }

    pub fn warning(
        &self,
        sides: &ByColor<Called>,
        vocabulary: Vocabulary,
        keys: KeyNames<'_>,
    ) -> Option<Remark> {
        Some(self.warning.as_ref()?.remark(keys)?.in_words_of(vocabulary).with_names(sides))
    }

    /// What there is to say beyond the values, and in which style.
    pub fn remark(
        &self,
        sides: &ByColor<Called>,
        vocabulary: Vocabulary,
        canvas: &Canvas<'_>,
    ) -> Option<(Remark, Style)> {
        match self.hint(sides, vocabulary.clone()) {
            Some(hint) => Some((hint, canvas.look.good())),
            None => Some((self.warning(sides, vocabulary, canvas.key_names())?, canvas.look.bad())),
        }
    }
}
