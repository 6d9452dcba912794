//! All that the coach does for a game in play: values, hints, warnings and the summary.

use ratatui::style::Style;

use super::coach::Coach;
use super::remarks::{Debrief, Warning};
use super::words::Remark;
use crate::play::Seat;
use crate::play::othello::{Event, OthelloPlay};
use crate::rules::othello::Square;
use crate::store::keys::Action;
use crate::ui::canvas::Canvas;
use crate::ui::engines::{Analyst, Engines};
use crate::ui::host::Host;
use crate::ui::route::Route;
use crate::ui::widgets::board::Label;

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

    pub fn observe(&mut self, event: Event, play: &OthelloPlay, host: &Host) {
        self.coach = None;
        self.hint = Hint::None;
        self.debrief = play.is_over().then(|| Debrief::of(play, &self.judge, host));
        match event {
            _ if play.is_over() || !self.is_coaching => self.warning = None,
            Event::Placed { played, .. } if play.seats()[played.before.turn()].is_person() => {
                self.warning = Some(Warning::about(played, &self.judge, host));
            }
            // The computer's reply is often the very thing that the warning is about.
            Event::Placed { .. } => {}
            _ => self.warning = None,
        }
    }

    pub fn tick(&mut self, play: &OthelloPlay, host: &mut Host) {
        self.warning.iter_mut().for_each(Warning::tick);
        self.debrief.iter_mut().for_each(|debrief| debrief.tick(host));
        let is_wanted = self.is_coaching || self.hint != Hint::None;
        if is_wanted && play.mover().is_some_and(Seat::is_person) {
            let reach = if self.is_coaching { host.effort.coach } else { host.effort.hint };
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
