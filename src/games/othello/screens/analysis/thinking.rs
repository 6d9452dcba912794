//! The engines at work on the analysis board, as far as the player directs them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

use super::opinion::Opinion;
use crate::games::othello::actions;
use crate::games::othello::coaching::deepening::{Activity, Depths, Goal};
use crate::games::othello::coaching::values::Values;
use crate::games::othello::engines::Engines;
use crate::games::othello::judging::{self, Judging};
use crate::games::othello::screens::coach::Coach;
use crate::games::othello::study::Study;
use crate::rules::othello::Position;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, clipped, width_of};
use crate::tui::widgets::message::Message;

/// With more empty squares, a proof takes many minutes at the least.
const WITHIN_REACH: u8 = 30;
const SECOND: Duration = Duration::from_secs(1);

/// What the player has asked of the engine.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    None,
    Deepen,
    /// These two are for one position.
    Solve(Position),
    Prove(Position),
}

#[derive(Default)]
pub struct Thinking {
    order: Order,
    coach: Option<Coach>,
    started: Option<Instant>,
    /// The values of positions that have been looked at, so that stepping back loses no depth.
    known: HashMap<Position, Values>,
    judging: Option<Judging>,
    pub opinion: Option<Opinion>,
}

impl Thinking {
    /// For a moment after a step there is none.
    pub fn coach(&self, position: Position) -> Option<&Coach> {
        self.coach.as_ref().filter(|coach| coach.position() == position)
    }

    pub fn values(&self, position: Position) -> Option<&Values> {
        self.coach(position).map_or_else(|| self.known.get(&position), Coach::values)
    }

    pub const fn is_judging(&self) -> bool {
        self.judging.is_some()
    }

    fn stop_coach(&mut self) {
        if let Some(coach) = self.coach.take()
            && let Some(values) = coach.values()
        {
            self.known.insert(coach.position(), values.clone());
        }
    }

    pub fn pause(&mut self) {
        self.judging = None;
        self.stop_coach();
        self.opinion.iter_mut().for_each(Opinion::pause);
    }

    /// Gives an order, or takes back the same one.
    pub fn toggle(&mut self, order: Order, study: &Study) -> Message {
        self.stop_coach();
        let (was_deepening, empties) = (self.order == Order::Deepen, study.position().empties());
        self.order = if self.order == order { Order::None } else { order };
        if was_deepening && self.order == Order::None && study.is_game() {
            self.known.clear();
            return Message::news("The values are the review's again.");
        }
        Message::news(match self.order {
            Order::Deepen => {
                "The engine now goes on deepening until it has solved the position.".to_owned()
            }
            Order::Solve(_) | Order::Prove(_) if empties > WITHIN_REACH => {
                format!(
                    "With {empties} empty squares a proof can take hours, or far longer. The same key stops it."
                )
            }
            _ => String::new(),
        })
    }

    /// None while the game's next move waits for its judgement, which the values must agree with.
    fn start_coach(
        &self,
        study: &Study,
        Engines { analyst, effort, .. }: &Engines,
    ) -> Option<Coach> {
        let position = study.position();
        let known = self.known.get(&position).cloned();
        let ordered = |goal| effort.obeying(goal, position.empties());
        let goal = match (self.order, study.next_in_game()) {
            _ if position.is_over() => return None,
            (Order::Solve(_), _) => ordered(Goal::Scores(Depths::SOLVING)),
            (Order::Prove(_), _) => ordered(Goal::Outcomes),
            (_, Some(next)) if !study.is_settled(next) && study.next() == Some(next) => {
                return None;
            }
            (Order::None, Some(next)) if study.is_settled(next) => {
                return Some(Coach::agreeing_with(study.critique(next)?, known, analyst));
            }
            _ if self.is_judging() => Goal::Scores(effort.hint),
            (Order::Deepen, _) => ordered(Goal::Scores(Depths::UNLIMITED)),
            (Order::None, _) => Goal::Scores(effort.analysis_board),
        };
        Some(Coach::resuming(position, known, Some(effort.review), analyst, goal))
    }

    /// Judges the line's moves. Meanwhile the values stay shallow, to leave it the processor.
    pub fn advance(&mut self, study: &mut Study, engines: &Engines, host: &Host) {
        let position = study.position();
        if matches!(self.order, Order::Solve(other) | Order::Prove(other) if other != position) {
            self.order = Order::None;
        }
        let was_judging = self.is_judging();
        judging::advance(&mut self.judging, study, engines);
        let is_proving = matches!(self.order, Order::Solve(_) | Order::Prove(_));
        if self.coach(position).is_none() || was_judging != self.is_judging() && !is_proving {
            self.stop_coach();
            (self.coach, self.started) = (self.start_coach(study, engines), Some(host.now));
        }
        self.coach.iter_mut().for_each(Coach::tick);
        if let Some(opinion) = &mut self.opinion {
            opinion.advance(study);
        }
        // The verdicts on variations follow the values on the board, so that the two never disagree.
        for node in [study.here()].into_iter().chain(study.tree().parent(study.here())) {
            if let Some(values) = self.values(study.tree().position(node)) {
                study.learn_moves_from(node, &values.critiques);
            }
        }
    }

    fn time_at_work(&self, now: Instant) -> Option<(Activity, u64)> {
        Some((
            self.coach.as_ref()?.activity()?,
            now.saturating_duration_since(self.started?).as_secs(),
        ))
    }

    /// When the seconds next change.
    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        let (_, seconds) = self.time_at_work(now)?;
        Some(self.started? + Duration::from_secs(seconds) + SECOND)
    }

    /// The rows that `draw` takes.
    pub fn height(&self) -> u16 {
        Coach::LINES_HEIGHT + 1 + u16::from(self.opinion.is_some())
    }

    pub fn draw(&self, coach: &Coach, area: Rect, canvas: &mut Canvas<'_>) {
        coach.draw_lines(area, canvas);
        let mut row = below(area, Coach::LINES_HEIGHT);
        if let Some(opinion) = &self.opinion {
            opinion.draw(row, canvas);
            row = below(row, 1);
        }
        let [deepen, solve, prove] =
            [Action::More, actions::SOLVE, actions::PROVE].map(|key| canvas.key(key));
        let progress = self.time_at_work(canvas.now).map(|(activity, seconds)| {
            let doing = match activity {
                Activity::Estimating { depth } => format!("Depth {depth}"),
                Activity::SolvingBest(pass) => {
                    format!("Solving, pass {} of {}", pass.number, pass.passes)
                }
                Activity::Solving { number, moves } => format!("Solving move {number} of {moves}"),
                Activity::Proving { number, moves } => format!("Proving move {number} of {moves}"),
            };
            format!("{doing}: {seconds} s")
        });
        let keys = match (self.order, &progress) {
            (Order::Deepen, _) => format!("{deepen} stops"),
            (Order::Solve(_), Some(_)) => format!("{solve} stops"),
            (Order::Prove(_), Some(_)) => format!("{prove} stops"),
            _ if coach.values().is_some_and(|values| values.is_exact) => String::new(),
            _ => format!("{deepen} deeper  {solve} solve  {prove} prove"),
        };
        let progress = progress.unwrap_or_default();
        canvas.put(row.x, row.y, &clipped(&progress, row.width), canvas.look.text());
        if width_of(&progress) + width_of(&keys) < row.width {
            canvas.right(row, &keys, canvas.look.dim());
        }
    }
}
