//! All that the coach does for a game in play: values, hints, warnings and the summary.

use ratatui::style::Style;

use super::board::Label;
use super::coach::Coach;
use super::remarks::{Debrief, Warning};
use super::words::Remark;
use crate::app::route::Route;
use crate::games::othello::engines::{Analyst, Engines};
use crate::games::othello::play::{Event, OthelloPlay};
use crate::rules::othello::{Color, Square};
use crate::session::games::Role;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;

/// Whether a viewer makes a side's moves.
pub fn plays(role: Role, play: &OthelloPlay, color: Color) -> bool {
    play.seats()[color].is_person() && role.plays(color.into())
}

pub fn is_to_move(role: Role, play: &OthelloPlay) -> bool {
    !play.is_over() && plays(role, play, play.game().position().turn())
}

/// A hint lasts until the position changes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    None,
    /// The cursor goes to the best move, whichever that turns out to be.
    Leading,
    /// The player has moved the cursor since.
    Shown,
}

pub struct Help {
    analyst: Analyst,
    judge: Analyst,
    is_coaching: bool,
    hint: Hint,
    coach: Option<Coach>,
    warning: Option<Warning>,
    debrief: Option<Debrief>,
}

impl Help {
    pub fn new(engines: &Engines, is_coaching: bool) -> Self {
        Self {
            analyst: engines.othello.clone(),
            judge: engines.judge.clone(),
            is_coaching,
            hint: Hint::None,
            coach: None,
            warning: None,
            debrief: None,
        }
    }

    pub const fn is_coaching(&self) -> bool {
        self.is_coaching
    }

    pub const fn coach(&self) -> Option<&Coach> {
        self.coach.as_ref()
    }

    pub const fn has_helped(&self) -> bool {
        self.coach.is_some()
    }

    pub fn toggle_coach(&mut self) {
        self.is_coaching = !self.is_coaching;
        self.hint = Hint::None;
        self.coach = None;
        self.warning = None;
    }

    pub const fn ask_for_hint(&mut self) {
        self.hint = Hint::Leading;
    }

    pub fn release_cursor(&mut self) {
        if self.hint == Hint::Leading {
            self.hint = Hint::Shown;
        }
    }

    /// Where a hint wants the cursor.
    pub fn hinted_square(&self) -> Option<Square> {
        self.coach.as_ref().filter(|_| self.hint == Hint::Leading)?.best()
    }

    pub fn observe(&mut self, event: Event, cx: &Context<'_, impl Access>) {
        let (play, role) = (cx.games.othello.play(), cx.role());
        self.coach = None;
        self.hint = Hint::None;
        self.debrief = (play.is_over() && role != Role::Watcher)
            .then(|| Debrief::of(play, role, &self.judge, cx.host));
        match event {
            _ if play.is_over() || !self.is_coaching => self.warning = None,
            Event::Placed { played, .. } if plays(role, play, played.before.turn()) => {
                self.warning = Some(Warning::about(played, &self.judge, cx.host.effort()));
            }
            // The reply is often the very thing that the warning is about.
            Event::Placed { .. } => {}
            _ => self.warning = None,
        }
    }

    pub fn tick(&mut self, cx: &mut Context<'_, impl Access>) {
        let (play, role, effort) = (cx.games.othello.play(), cx.role(), cx.host.effort());
        self.warning.iter_mut().for_each(Warning::tick);
        self.debrief.iter_mut().for_each(|debrief| debrief.tick(cx.host.machine()));
        let is_wanted = self.is_coaching || self.hint != Hint::None;
        if is_wanted && is_to_move(role, play) {
            let reach = if self.is_coaching { effort.coach } else { effort.hint };
            let start = || Coach::new(play.game().position(), &self.analyst, reach);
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

    /// The screen of the game's summary, once that is ready.
    pub fn summary(&self, play: &OthelloPlay) -> Option<Route> {
        let (critiques, pupil) = self.debrief.as_ref()?.findings()?;
        Some(Route::Summary(play.game().clone(), critiques.to_vec(), pupil))
    }

    /// What there is to say beyond the values, and in which style.
    pub fn remark(&self, canvas: &Canvas<'_>) -> Option<(Remark, Style)> {
        let look = canvas.look;
        if let Some(debrief) = &self.debrief {
            return Some((Remark { text: debrief.text(), ..Remark::default() }, look.text()));
        }
        if let Some(coach) = self.coach.as_ref().filter(|_| self.hint != Hint::None) {
            return Some((coach.hint(), look.good()));
        }
        Some((self.warning.as_ref()?.remark(&canvas.key(Action::Undo))?, look.bad()))
    }
}
