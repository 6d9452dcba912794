//! A demonstration: boards with a few sentences each, to step through.

use itertools::join;
use ratatui::layout::Rect;

use super::sheet::Sheet;
use crate::games::othello::learning::course::Slide;
use crate::games::othello::screens::board::{self, Board};
use crate::games::othello::screens::places::{Places, Words};
use crate::games::othello::screens::questions;
use crate::rules::othello::Game;
use crate::store::keys::Action;
use crate::tui::access::Access;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::narration::{Narration, Phrase, phrase};
use crate::tui::screen::{Binding, LEFT_RIGHT, bind};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::timing::Animation;

pub const KEYS: [Binding; 2] = [
    bind(&[Action::Confirm], "next", "Go on"),
    bind(LEFT_RIGHT, "step", "Go back or on by one step"),
];

pub const NEXT: Phrase = phrase(&["next"], Action::Confirm, "goes on, as Enter alone does");

pub struct Slides {
    all: Vec<Slide>,
    shown: usize,
    pub flip: Option<Animation>,
}

impl Slides {
    pub const fn new(slides: Vec<Slide>) -> Self {
        Self { all: slides, shown: 0, flip: None }
    }

    const fn is_at_end(&self) -> bool {
        self.shown + 1 >= self.all.len()
    }

    /// Follows a key, and says whether it has gone past the last slide.
    pub fn step(&mut self, action: Action, cx: &Context<'_, impl Access>) -> bool {
        if action == Action::Left {
            self.shown = self.shown.saturating_sub(1);
        } else if self.is_at_end() {
            return true;
        } else {
            self.shown += 1;
            self.flip = Some(cx.animation(board::FLIP));
        }
        false
    }

    fn title(&self) -> String {
        format!("Demonstration, step {} of {}", self.shown + 1, self.all.len())
    }

    /// What questions about the board go by.
    pub fn game(&self) -> Game {
        match self.all.get(self.shown) {
            Some(&Slide { last: Some(last), .. }) => {
                Game::from_position(last.before).followed_by([last.square])
            }
            slide => Game::from_position(slide.map(|slide| slide.position).unwrap_or_default()),
        }
    }

    pub fn narrate(&self) -> Narration {
        const PREVIOUS: Phrase = phrase(&["previous"], Action::Left, "goes back a step");
        let Some(slide) = self.all.get(self.shown) else { return Narration::default() };
        let (game, earlier) =
            (self.game(), self.shown.checked_sub(1).map(|step| self.all[step].position));
        let is_new = earlier != Some(game.start()) && earlier != Some(slide.position);
        let position =
            is_new.then(|| format!("A new position. {}", questions::introduction(&slide.position)));
        let board = join(position.into_iter().chain(questions::last_move(&game)), " ");
        let cue = if self.is_at_end() {
            "Press Enter to try it yourself."
        } else {
            "Press Enter to go on."
        };
        Narration {
            remarks: vec![format!("{}. {board}\n{}", self.title(), slide.text)],
            cue: cue.to_owned(),
            phrases: [&[NEXT, PREVIOUS][..], &questions::QUESTIONS].concat(),
            ..Narration::default()
        }
    }

    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(slide) = self.all.get(self.shown) else { return };
        let places = Places::within(area, Words::Many, canvas);
        let Slide { position, last, lit, .. } = *slide;
        Board { position, last, lit, flip: self.flip, ..Board::default() }
            .draw(places.board, canvas);
        let played =
            last.map(|last| format!("{} has just played {}.", last.before.turn(), last.square));
        let marked = (!lit.is_empty())
            .then(|| "The squares in the text are marked on the board.".to_owned());
        Sheet {
            position,
            title: &self.title(),
            paragraphs: vec![(slide.text.clone(), look.text())],
            button: Some(if self.is_at_end() { "Try it yourself" } else { "Next" }),
            message: &Message::default(),
            footnotes: vec![(join(played.into_iter().chain(marked), " "), look.dim())],
        }
        .draw(&places, canvas);
    }
}
