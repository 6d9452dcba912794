//! Setting up any position, to analyse it.

use ratatui::layout::Rect;

use super::AnalysisBoard;
use crate::games::othello::actions;
use crate::games::othello::play::KIND;
use crate::games::othello::screens::board::Board;
use crate::games::othello::screens::cursor::Cursor;
use crate::games::othello::screens::panels::{self, Card};
use crate::games::othello::screens::places::{Places, Words};
use crate::rules::othello::{ByColor, Color, Game, Position};
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{ARROWS, Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::message::Message;

pub struct Editor {
    position: Position,
    cursor: Cursor,
    message: Message,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, cursor: Cursor::on_first_move(&position), message: Message::default() }
    }

    fn put(&mut self, disc: Option<Color>) {
        let before = self.position;
        self.position = Position::from_fn(before.turn(), |square| {
            if square == self.cursor.square() { disc } else { before.disc(square) }
        });
    }

    fn analyse(&mut self, host: &mut Host) -> Flow {
        if self.position.is_over() {
            self.message =
                Message::complaint("neither side has a move, so there is nothing to analyse");
            return Flow::Stay;
        }
        Flow::open(AnalysisBoard::new(Game::from_position(self.position).into(), host))
    }

    fn status(&self) -> String {
        let turn = self.position.turn();
        match self.position.legal_moves().len() {
            _ if self.position.is_over() => "Neither side has a move yet.".to_owned(),
            0 => format!("{turn} has no move here, and would pass."),
            moves => format!(
                "{turn} is to play, and has {}.",
                crate::support::text::counted(moves, "move")
            ),
        }
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        self.message = Message::default();
        match action {
            Action::Confirm => self.put(match self.position.disc(self.cursor.square()) {
                None => Some(Color::Black),
                Some(Color::Black) => Some(Color::White),
                Some(Color::White) => None,
            }),
            Action::Less => self.put(None),
            actions::SIDE => self.position = self.position.with_turn(!self.position.turn()),
            Action::Reset if self.position.empties() == 64 => self.position = Position::default(),
            Action::Reset => self.position = Position::from_fn(Color::Black, |_| None),
            actions::REVIEW => return self.analyse(host),
            _ => self.cursor.step(action),
        }
        Flow::Stay
    }
}

impl Screen for Editor {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Position editor", "")
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        Controls::of_game(
            KIND,
            [
                bind(ARROWS, "move", "Move the cursor"),
                bind(&[Action::Confirm], "disc", "Make the square black, then white, then empty"),
                bind(&[actions::REVIEW], "analyse", "Open the position on the analysis board"),
                bind(&[actions::SIDE], "side", "Give the move to the other side"),
                bind(&[Action::Reset], "clear", "Empty the board; again for the usual start"),
                bind(&[Action::Less], "", "Empty the square"),
            ],
        )
        .needing_width()
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(item) => self.cursor.point(item),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let places = Places::within(area, Words::Many, canvas);
        let position = self.position;
        let dots = position.legal_moves();
        Board { position, cursor: Some(self.cursor.square()), dots, ..Board::default() }
            .draw(places.board, canvas);
        let cards = ByColor::from_fn(|color| Card::of_side(color, &position));
        let rest =
            panels::draw_cards(&position, &cards, Some(position.turn()), places.side, canvas);
        let [disc, side, clear, analyse] =
            [Action::Confirm, actions::SIDE, Action::Reset, actions::REVIEW]
                .map(|key| canvas.key(key));
        let steps = [
            format!("Press {disc} or click to make a square black, then white, then empty."),
            format!(
                "Press {side} to give the move to the other side, and {clear} to clear the board."
            ),
            format!("When it is ready, press {analyse} to analyse it."),
        ];
        let mut rest = canvas.section(rest, "Set up a position");
        for step in steps {
            rest = below(canvas.paragraph(rest, &step, look.text()), 1);
        }
        canvas.paragraph(places.messages, &self.status(), look.dim());
        self.message.draw_over(places.messages, canvas);
    }
}
