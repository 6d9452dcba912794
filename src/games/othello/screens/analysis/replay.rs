//! Every move of a game that has been judged, for a guest. Unlike the analysis board, it only reads
//! the review: it has no engine, no variations and no files.

use ratatui::layout::Rect;

use super::move_list::{self, AfterMoves};
use super::overview;
use super::verdict::Verdict;
use crate::ai::othello::openings;
use crate::games::othello::actions;
use crate::games::othello::coaching::game_review::GameReview;
use crate::games::othello::coaching::reasons::Reason;
use crate::games::othello::coaching::review::Critique;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board::{Board, Rotation};
use crate::games::othello::screens::learn::{ReasonScreen, WATCH};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::words;
use crate::games::othello::study::Study;
use crate::records::othello::Record;
use crate::records::othello::tree::NodeId;
use crate::rules::othello::Color;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, top};
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Narrator};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, JUMPS, LEFT_RIGHT, Screen, bind};
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

pub struct Replay {
    study: Study,
    /// The side whose mistakes come first.
    pupil: Color,
    rotation: Rotation,
    message: Message,
}

impl Replay {
    /// Opens after so many moves.
    pub fn new(record: Record, review: &GameReview, pupil: Color, moves: usize) -> Self {
        let mut study = Study::new(record, true);
        for (node, critique) in study.line().into_iter().zip(&review.critiques) {
            study.learn(node, critique.clone(), true);
        }
        study.show(moves);
        Self { study, pupil, rotation: Rotation::default(), message: Message::default() }
    }

    fn critique(&self) -> Option<&Critique> {
        self.study.critique(self.study.next_or_last()?)
    }

    fn reasons(&self) -> &[Reason] {
        self.critique().map_or(&[], |critique| &critique.reasons)
    }

    fn act(&mut self, action: Action, cx: &Context<'_, impl Access>) -> Flow {
        self.message = Message::default();
        let (shown, moves) = (self.study.shown(), self.study.line().len());
        match action {
            Action::Left => self.study.show(shown.saturating_sub(1)),
            Action::Right => self.study.show(shown + 1),
            actions::NEXT_MISTAKE => match self.study.next_mistake(Some(self.pupil)) {
                Some(index) => self.study.show(index),
                None => self.message = Message::news("No mistakes found."),
            },
            actions::WATCH => return ReasonScreen::open(self.reasons(), self.rotation, cx),
            actions::ROTATE => self.rotation = self.rotation.next(),
            _ => self.study.show(form::walked(shown, moves + 1, action)),
        }
        Flow::Stay
    }

    fn draw_side(&self, discussed: Option<NodeId>, side: Rect, canvas: &mut Canvas<'_>) {
        let rest = overview::draw_cards(&self.study, side, canvas);
        let list = top(rest, move_list::HEIGHT);
        let inside = canvas.section(list, "Moves (? mistake)");
        move_list::draw(&self.study, discussed, Some(self.pupil), inside, canvas);
        overview::draw_graph(&self.study, below(rest, list.height + overview::gap(side)), canvas);
    }
}

impl<A: Access> Narrator<A> for Replay {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        super::lines::stepping(&self.study, &self.message, scene)
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        super::lines::hear(self, &self.study.so_far(), line, cx)
    }
}

impl<A: Access> Screen<A> for Replay {
    fn narrator(&mut self) -> Option<&mut dyn Narrator<A>> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        let opening = openings::name(self.study.heading().game());
        Heading::new(
            "Every move",
            opening.map(|name| format!("{name} opening")).unwrap_or_default(),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let bindings = [
            (true, bind(LEFT_RIGHT, "step", "Step back or forward through the moves")),
            (true, bind(&[actions::NEXT_MISTAKE], "next mistake", "Jump to the next mistake")),
            (!self.reasons().is_empty(), WATCH),
            (true, bind(&[actions::ROTATE], "turn", "Turn the board a quarter turn")),
            (true, bind(JUMPS, "", "Step further")),
        ];
        Controls { game: Some(KIND), ..Controls::where_they_work(bindings) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_, A>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(item) => {
                if let Some(AfterMoves(moves)) = item.get() {
                    self.message = Message::default();
                    self.study.show(moves);
                }
            }
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let places = Places::within(area, Words::Many, canvas);
        let (study, position) = (&self.study, self.study.position());
        let discussed = study.next_or_last();
        let findability = self.critique().and_then(|critique| critique.findability);
        let verdict = discussed
            .and_then(|node| Verdict::on(node, study, findability, words::vocabulary(scene)));
        Board {
            position,
            last: study.tree().move_to(study.here()),
            cursor: study.next_square(),
            dots: position.legal_moves(),
            lit: verdict.as_ref().map(Verdict::lit).unwrap_or_default(),
            rotation: self.rotation,
            ..Board::default()
        }
        .draw(places.board, canvas);
        if let Some(scores) = places.scores {
            overview::draw_scores(study, scores, canvas);
            overview::draw_graph(study, places.side, canvas);
        } else {
            self.draw_side(discussed, places.side, canvas);
        }
        match verdict {
            _ if !self.message.is_empty() => self.message.draw(places.messages, canvas),
            Some(verdict) => verdict.draw(places.messages, canvas),
            None => canvas.paragraph(places.messages, "No move was played.", canvas.look.text()),
        };
    }
}
