//! Looking back on a game: its accuracy, a few moves to try again, and the way to all the rest.

mod lines;
mod moments;
mod view;

use std::sync::Arc;
use std::time::Instant;

use jiff::civil::Date;
use ratatui::layout::Rect;

use self::moments::Moment;
use super::analysis::{AnalysisBoard, Replay};
use super::learn::{LessonScreen, Quiz, ReasonScreen, WATCH};
use super::remarks;
use crate::games::othello::actions;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::topic::Topic;
use crate::games::othello::learning::attempt::Attempt;
use crate::games::othello::learning::course::Exercise;
use crate::games::othello::learning::learners::Learner;
use crate::games::othello::learning::progress::{Progress, Step};
use crate::games::othello::learning::revision::Answer;
use crate::games::othello::learning::{debrief, drills, progress_file};
use crate::games::othello::naming::Called;
use crate::games::othello::play::{KIND, OthelloPlay};
use crate::games::othello::screens::board::Rotation;
use crate::rules::othello::Color;
use crate::session::Role;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::support::jobs::{Job, finished};
use crate::support::order::Order;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::Narrator;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::Item;
use crate::tui::widgets::form;

/// Somebody whose moves the review goes over.
struct Pupil {
    color: Color,
    called: Called,
    /// None for somebody who has no progress here.
    learner: Option<Learner>,
    moments: Vec<Moment>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    /// By its place among the pupil's.
    Moment(usize),
    Lesson(Topic),
    OtherPupil,
    EveryMove,
}

/// The chosen moment, while it is being tried again.
enum Retry {
    SettingUp(Option<Job<Exercise>>),
    Asking(Box<Quiz>),
}

pub struct ReviewScreen {
    play: OthelloPlay,
    day: Date,
    /// The viewer's, when the game ended.
    role: Role,
    /// One, or both for a watcher and for two who shared the keyboard. The first is in view.
    pupils: Vec<Pupil>,
    judging: Option<Job<Arc<GameReview>>>,
    review: Option<Arc<GameReview>>,
    chosen: usize,
    retry: Option<Retry>,
}

impl ReviewScreen {
    /// For a game that has just ended.
    pub fn open(play: &OthelloPlay, role: Role, host: Option<&mut Host>) -> Flow {
        let day = host.as_deref().map(Host::today).unwrap_or_default();
        Self::open_dated(play, day, role, host)
    }

    /// A game that the viewer neither played nor watched goes straight to the analysis board.
    pub fn open_dated(
        play: &OthelloPlay,
        day: Date,
        role: Role,
        mut host: Option<&mut Host>,
    ) -> Flow {
        let is_pupil = |&color: &Color| match role {
            Role::Keyboard => {
                play.seats()[color].is_person() && !play.seats()[color].is_for_a_guest()
            }
            Role::Seat(_) => role.plays(color.into()),
            Role::Watcher => true,
        };
        let mut colors: Vec<Color> = Color::BOTH.into_iter().filter(is_pupil).collect();
        colors.order_by_key(|&color| play.winner() == Some(color));
        if colors.is_empty() {
            let board = |host| Flow::open(AnalysisBoard::reviewing(play.record(day), host));
            return host.take().map_or_else(Flow::host_only, board);
        }
        let pupil = |&color: &Color| {
            let name = &play.seats()[color].name;
            let learner = match host.as_deref() {
                Some(host) if role != Role::Watcher => Learner::named(name, host),
                _ => None,
            };
            let is_reading = colors.len() == 1
                && (role.is_hosted() || is_present(learner.as_ref(), host.as_deref()));
            let called = if is_reading { Called::You } else { Called::person(name) };
            Pupil { color, called, learner, moments: Vec::new() }
        };
        let pupils = colors.iter().map(pupil).collect();
        Flow::show(Self {
            play: play.clone(),
            day,
            role,
            pupils,
            judging: None,
            review: None,
            chosen: 0,
            retry: None,
        })
    }

    fn pupil(&self) -> &Pupil {
        &self.pupils[0]
    }

    fn choices(&self, host: Option<&Host>) -> Vec<Choice> {
        let Some(review) = &self.review else { return Vec::new() };
        let Pupil { color, learner, moments, .. } = self.pupil();
        let mut choices: Vec<Choice> = (0..moments.len()).map(Choice::Moment).collect();
        if is_present(learner.as_ref(), host) {
            choices.extend(
                remarks::lesson_after(review, *color, Progress::of(host)).map(Choice::Lesson),
            );
        }
        choices.extend((self.pupils.len() > 1).then_some(Choice::OtherPupil));
        choices.push(Choice::EveryMove);
        choices
    }

    fn moment(&self) -> Option<&Moment> {
        self.pupil().moments.get(self.chosen)
    }

    /// They may name the answer, so they wait until the moment has been tried.
    fn reasons(&self) -> &[Reason] {
        self.moment()
            .filter(|moment| moment.is_tried)
            .map_or(&[], |moment| &moment.critique.reasons)
    }

    fn try_again(&mut self, cx: &Context<'_, impl Access>) {
        self.retry = self.moment().map(|moment| {
            let (critique, question) =
                (moment.critique.clone(), moment.question(&self.pupil().called));
            let exercise = move |engine: &mut _, cancel: &_| {
                drills::from_a_review(engine, &critique, question, cancel)
            };
            Retry::SettingUp(Some(cx.session.tools::<OthelloPlay>().judge.run(exercise)))
        });
    }

    /// The first try at a mistake is its first revision, so the menu does not ask for it again today.
    fn note_try(&mut self, answer: Answer, host: Option<&mut Host>) {
        let Pupil { learner, moments, .. } = &mut self.pupils[0];
        let Some(moment) = moments.get_mut(self.chosen).filter(|moment| !moment.is_tried) else {
            return;
        };
        moment.is_tried = true;
        let Some((learner, host)) = learner.clone().zip(host) else { return };
        let (played, today) = (moment.critique.played(), host.today());
        if learner.progress(host).due(today).any(|mistake| mistake.played == played) {
            progress_file::note_for(learner, Step::Revision(played.before, answer, today), host);
        }
    }

    fn show_every_move(&mut self, cx: &mut Context<'_, impl Access>) -> Flow {
        self.note_try(Answer::Missed, cx.host.machine());
        let (record, color) = (self.play.record(self.day), self.pupil().color);
        let moves = self.moment().map_or(0, |moment| moment.index);
        match (cx.host.machine(), &self.review) {
            (Some(host), _) => {
                Flow::open(AnalysisBoard::reviewing(record, host).for_pupil(color).after(moves))
            }
            (None, Some(review)) => Flow::show(Replay::new(record, review, color, moves)),
            (None, None) => Flow::Stay,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        let choices = self.choices(cx.scene().host);
        match (action, choices.get(self.chosen)) {
            (actions::REVIEW, _) | (Action::Confirm, Some(Choice::EveryMove)) => {
                return self.show_every_move(cx);
            }
            (actions::WATCH, _) => {
                return ReasonScreen::open(self.reasons(), Rotation::default(), cx);
            }
            (Action::Confirm, Some(Choice::Moment(_))) => self.try_again(cx),
            (Action::Confirm, Some(&Choice::Lesson(topic))) => {
                return cx
                    .host
                    .machine()
                    .map_or_else(Flow::host_only, |host| LessonScreen::open(topic, host));
            }
            (Action::Confirm, Some(Choice::OtherPupil)) => {
                self.pupils.reverse();
                self.chosen = 0;
            }
            _ => self.chosen = form::walked(self.chosen, choices.len(), action),
        }
        Flow::Stay
    }

    fn act_on_retry(&mut self, action: Action, cx: &mut Context<'_, impl Access>) -> Flow {
        match (action, &mut self.retry) {
            (Action::Back, _) => self.retry = None,
            (actions::REVIEW, _) => return self.show_every_move(cx),
            (Action::Confirm, Some(Retry::Asking(quiz))) if quiz.is_solved() => {
                self.chosen += 1;
                self.try_again(cx);
                self.chosen = self.chosen.min(self.choices(cx.scene().host).len() - 1);
            }
            (_, Some(Retry::Asking(quiz))) => return quiz.act(action, cx),
            _ => {}
        }
        Flow::Stay
    }

    fn quiz(&mut self) -> Option<&mut Quiz> {
        if let Some(Retry::Asking(quiz)) = &mut self.retry { Some(quiz) } else { None }
    }

    /// A findability names its player's rating, so a guest is told only those of their own moves.
    fn hide_ratings(&mut self, review: &mut GameReview) {
        let moments = self.pupils.iter_mut().flat_map(|pupil| &mut pupil.moments);
        for critique in moments.map(|moment| &mut moment.critique).chain(&mut review.critiques) {
            if !self.role.plays(critique.judgement.color.into()) {
                critique.findability = None;
            }
        }
    }

    fn tick(&mut self, cx: &mut Context<'_, impl Access>) {
        if self.review.is_none() {
            let engines = cx.session.tools::<OthelloPlay>();
            self.judging.get_or_insert_with(|| {
                engines.review(debrief::request(&self.play, cx.scene().host))
            });
        }
        if let Some(mut review) = finished(&mut self.judging) {
            for pupil in &mut self.pupils {
                pupil.moments = Moment::all(&review, pupil.color);
            }
            if cx.scene().host.is_none() {
                self.hide_ratings(Arc::make_mut(&mut review));
            }
            self.review = Some(review);
        }
        if let Some(Retry::SettingUp(job)) = &mut self.retry
            && let Some(exercise) = finished(job)
        {
            self.retry = Some(Retry::Asking(Box::new(Quiz::new(Attempt::new(exercise)))));
        }
        let Some(quiz) = self.quiz() else { return };
        quiz.tick(cx);
        if let Some(answer) =
            quiz.attempt().answer().filter(|_| quiz.is_solved() || quiz.attempt().is_revealed())
        {
            self.note_try(answer, cx.host.machine());
        }
    }
}

fn is_present(learner: Option<&Learner>, host: Option<&Host>) -> bool {
    learner.zip(host).is_some_and(|(learner, host)| learner.is(&Learner::present(host), host))
}

impl<A: Access> Screen<A> for ReviewScreen {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let Pupil { color, called, .. } = self.pupil();
        let other = Called::person(&self.play.seats()[!*color].name);
        Heading::new(
            "Review",
            format!("{} moves as {color} · against {other}", called.whose_first()),
        )
    }

    fn controls(&self, scene: Scene<'_>) -> Controls {
        let mut controls = match &self.retry {
            Some(Retry::Asking(quiz)) => quiz.controls(scene),
            Some(Retry::SettingUp(_)) => Controls::of_game(KIND, []),
            None => {
                let is_ready = self.review.is_some();
                let confirm = if self.moment().is_some() { "try it" } else { "open" };
                let every_move = if scene.host.is_some() {
                    "Open the game on the analysis board"
                } else {
                    "Step through the whole game"
                };
                let bindings = [
                    (
                        is_ready,
                        bind(&[Action::Confirm], confirm, "Try the move again, or open the entry"),
                    ),
                    (is_ready, bind(UP_DOWN, "choose", "Choose a move or an entry")),
                    (is_ready, form::JUMP_KEYS),
                    (!self.reasons().is_empty(), WATCH),
                    (is_ready, bind(&[actions::REVIEW], "every move", every_move)),
                ];
                Controls { game: Some(KIND), ..Controls::where_they_work(bindings) }
            }
        };
        if self.retry.is_some() {
            controls.bindings.push(bind(&[Action::Back], "back", "Go back to the list"));
        }
        controls
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) if self.retry.is_some() => return self.act_on_retry(action, cx),
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) if self.retry.is_none() => self.chosen = row,
            Event::Point(item) => self.quiz().into_iter().for_each(|quiz| quiz.point(item)),
            Event::Typed(text) => self.quiz().into_iter().for_each(|quiz| quiz.submit(text, cx)),
            Event::Tick => self.tick(cx),
            Event::Hurry => self.quiz().into_iter().for_each(Quiz::skip_animations),
            _ => {}
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        if let Some(Retry::Asking(quiz)) = &self.retry { quiz.wake_at(now) } else { None }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        self.draw_all(area, scene, canvas);
    }
}
