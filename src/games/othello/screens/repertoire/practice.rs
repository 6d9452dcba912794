//! What practice says of a repertoire, and what it remembers.

use std::sync::Arc;

use crate::games::othello::actions;
use crate::games::othello::learning::opening_practice::Refusal;
use crate::games::othello::learning::revision::Answer;
use crate::games::othello::repertoire::memory::{self, Memory};
use crate::games::othello::repertoire::replies::Replies;
use crate::games::othello::repertoire::round::Round;
use crate::games::othello::repertoire::{Key, Repertoire};
use crate::games::othello::screens::openings::Lines;
use crate::games::othello::screens::words;
use crate::rules::othello::{Color, Game, Square};
use crate::session::host::Host;
use crate::support::text::{self, counted};
use crate::tui::canvas::Canvas;
use crate::tui::screen::Flow;
use crate::tui::widgets::message::Message;

pub struct Practice {
    round: Round,
    player: Option<String>,
    /// The missed moves that wait to be asked again.
    due: usize,
}

impl Practice {
    pub fn new(repertoire: Arc<Repertoire>, replies: Arc<Replies>, host: &mut Host) -> Self {
        let (today, dice) = (host.today(), host.dice.split_off());
        let memory: &Memory = host.kept_mut();
        let due: Vec<_> = memory.due(&repertoire, today).collect();
        let round = Round::new(repertoire, replies, due.first().copied(), dice);
        Self { round, player: memory.player.clone(), due: due.len() }
    }

    fn remember(&mut self, first_try: Option<(Key, Answer)>, host: &mut Host) {
        let today = host.today();
        if let Some((key, answer)) = first_try {
            memory::change(move |memory| memory.note(key, answer, today), host);
        }
        self.due = host.kept_mut::<Memory>().due(&self.round.repertoire, today).count();
    }
}

impl Lines for Practice {
    fn title(&self) -> String {
        format!("Repertoire for {}", self.color())
    }

    fn opponent(&self) -> Option<&str> {
        self.player.as_deref()
    }

    fn game(&self) -> &Game {
        self.round.game()
    }

    fn color(&self) -> Color {
        self.round.repertoire.color
    }

    fn is_over(&self) -> bool {
        self.round.is_over()
    }

    fn play(&mut self, square: Square, host: &mut Host) -> Result<Message, Message> {
        const LONGEST_COMMENT: u16 = 120;
        let (played, first_try) = self.round.play(square);
        self.remember(first_try, host);
        match played {
            Ok(()) => {
                let comment =
                    text::printable(self.round.repertoire.comment(&self.game().position()));
                let comment = crate::tui::canvas::clipped(&comment, LONGEST_COMMENT);
                Ok(Message::news(format!("{square} is right. {comment}")))
            }
            Err(Refusal::Illegal(why)) => Err(words::refusal(why)),
            Err(Refusal::LeavesTheLine) => Err(Message::complaint(format_args!(
                "{square} is not in your repertoire. Try again; this position will come back"
            ))),
        }
    }

    fn reply(&mut self) -> Option<Square> {
        self.round.reply()
    }

    fn hint(&mut self, host: &mut Host) -> Option<(&'static str, Square)> {
        let (square, first_try) = self.round.hint();
        self.remember(first_try, host);
        Some(("Your repertoire has", square?))
    }

    fn undo(&mut self) {
        self.round.undo();
    }

    fn again(&self, host: &mut Host) -> Box<dyn Lines> {
        Box::new(Self::new(
            Arc::clone(&self.round.repertoire),
            Arc::clone(&self.round.replies),
            host,
        ))
    }

    fn analyse(&self, host: &mut Host) -> Flow {
        super::open_study(&self.round.repertoire, &self.game().position(), None, host)
    }

    fn task(&self, canvas: &Canvas<'_>) -> String {
        if self.is_over() {
            let due = match self.due {
                0 => String::new(),
                due => format!(" Again begins with a move that you missed: {due} to go."),
            };
            let moves = counted(self.game().moves().len(), "move");
            return format!(
                "Your line ends here, after {moves}. You played it {}.{due}",
                words::slips(self.round.slips())
            );
        }
        let task = if self.round.is_revising() {
            "You missed this move before."
        } else {
            "Play your repertoire from memory."
        };
        format!("{task} Press {} for a hint.", canvas.key(actions::HINT))
    }
}
