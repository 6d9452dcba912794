//! What practice says of a named opening.

use super::practice::Lines;
use crate::ai::othello::symmetry::customary;
use crate::ai::othello::{book, continuation};
use crate::games::othello::actions;
use crate::games::othello::coaching::review;
use crate::games::othello::learning::opening_practice::{OpeningPractice, Refusal};
use crate::games::othello::screens::analysis::AnalysisBoard;
use crate::games::othello::screens::words;
use crate::rules::othello::{Color, Game, Move, Square};
use crate::session::host::Host;
use crate::support::text::{counted, grouped};
use crate::tui::canvas::Canvas;
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

/// What the book says of a move that the player chose.
fn verdict(Move { before, square }: Move) -> Message {
    let Some(entry) = book::entry(&before) else { return Message::default() };
    let twin = customary(&before, square);
    let all = counted(continuation::total(&entry.moves) as usize, "game");
    let played = entry.moves.iter().find(|each| each.square == twin).zip(entry.value_of(twin));
    let Some((played, value)) = played else {
        return Message::complaint(format_args!(
            "{square} was not played in any of the book's {all}"
        ));
    };
    let popularity =
        format!("{square} was played in {} of {all}", grouped(played.tally.games.into()));
    match (entry.value - value).rounded() {
        0 => Message::news(format!("{popularity}, and is a best move.")),
        lost if lost < review::MISTAKE => Message::news(format!(
            "{popularity}, and costs about {}.",
            counted(lost as usize, "disc")
        )),
        lost => Message::complaint(format_args!("{popularity}, but costs about {lost} discs")),
    }
}

impl Lines for OpeningPractice {
    fn title(&self) -> String {
        format!("Practice: {}", self.opening.name)
    }

    fn game(&self) -> &Game {
        self.game()
    }

    fn color(&self) -> Color {
        self.color
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn play(&mut self, square: Square, _host: &mut Host) -> Result<Message, Message> {
        let (is_in_line, before) = (self.line_move().is_some(), self.game().position());
        match self.play(square) {
            Ok(()) if is_in_line => Ok(Message::news(format!("{square} is right."))),
            Ok(()) => Ok(verdict(Move { before, square })),
            Err(Refusal::Illegal(why)) => Err(words::refusal(why)),
            Err(Refusal::LeavesTheLine) => Err(Message::complaint(format_args!(
                "{square} does not lead to the {} opening",
                self.opening.name
            ))),
        }
    }

    fn reply(&mut self) -> Option<Square> {
        self.reply()
    }

    fn hint(&mut self, _host: &mut Host) -> Option<(&'static str, Square)> {
        let why =
            if self.line_move().is_some() { "The opening goes on with" } else { "Most played is" };
        Some((why, self.hint()?))
    }

    fn undo(&mut self) {
        self.undo();
    }

    fn again(&self, host: &mut Host) -> Box<dyn Lines> {
        Box::new(Self::new(self.opening, self.color, host.dice.split_off()))
    }

    fn analyse(&self, host: &mut Host) -> Flow {
        Flow::open(AnalysisBoard::new(self.game().clone().into(), host))
    }

    fn task(&self, canvas: &Canvas<'_>) -> String {
        let name = self.opening.name;
        let (played, length) = (self.game().moves().len(), self.opening.line.moves().len());
        if self.is_over() {
            let slips = words::slips(self.slips());
            format!(
                "The book ends here, after {}. You played the {name} opening {slips}.",
                counted(played, "move")
            )
        } else if played < length {
            let hint = canvas.key(actions::HINT);
            format!(
                "Play the {name} opening from memory: move {} of {length}. Press {hint} for a hint.",
                played + 1
            )
        } else {
            let arrival = if played <= length + 1 {
                format!("That is the {name} opening. ")
            } else {
                String::new()
            };
            format!(
                "{arrival}Play on: the replies are those of tournament players, as often as they chose them."
            )
        }
    }
}
