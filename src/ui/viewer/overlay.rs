//! A question or a prompt, which takes the keys until it is answered.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::Viewer;
use super::flow::Company;
use crate::store::keys::{Action, Key};
use crate::ui::access::Access;
use crate::ui::canvas::Canvas;
use crate::ui::chrome;
use crate::ui::context::Shared;
use crate::ui::export::Export;
use crate::ui::games::{NewGame, Request};
use crate::ui::screen::{Flow, Prompt, Question};
use crate::ui::target::Targets;
use crate::ui::widgets::field::Field;
use crate::ui::widgets::message::Message;

pub enum Overlay {
    Question { text: String, on_yes: OnYes },
    Prompt { label: String, field: Field, on_text: OnText },
}

pub enum OnYes {
    Tell(Question),
    Start(Box<NewGame>, Company),
    /// From a hosted table.
    Leave,
    Quit,
}

pub enum OnText {
    Tell(Prompt),
    Export(Box<Export>),
    Chat,
    Name,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Cancel,
}

impl Overlay {
    /// Whether it still makes sense once the table has gone on to another game.
    pub const fn is_about_the_table(&self) -> bool {
        matches!(
            self,
            Self::Question { on_yes: OnYes::Leave | OnYes::Quit, .. }
                | Self::Prompt { on_text: OnText::Chat | OnText::Name, .. }
        )
    }

    pub fn draw(&self, footer: Rect, canvas: &mut Canvas<'_>) {
        match self {
            Self::Question { text, .. } => chrome::draw_question(text, footer, canvas),
            Self::Prompt { label, field, .. } => chrome::draw_prompt(label, field, footer, canvas),
        }
    }

    /// The answer that a key gives, if it gives one. In a prompt any other key edits the text.
    pub fn press(&mut self, key: Key, action: Option<Action>) -> Option<Answer> {
        match (self, key.code, action) {
            (_, KeyCode::Esc, _) => Some(Answer::Cancel),
            (Self::Prompt { .. }, KeyCode::Enter, _) => Some(Answer::Accept),
            (Self::Prompt { field, .. }, ..) => {
                field.press(key);
                None
            }
            (_, KeyCode::Char('n' | 'N'), _) | (_, _, Some(Action::Back)) => Some(Answer::Cancel),
            (_, KeyCode::Char('y' | 'Y'), _) | (_, _, Some(Action::Confirm)) => {
                Some(Answer::Accept)
            }
            _ => None,
        }
    }
}

impl<A: Access> Viewer<A> {
    pub(super) fn answer(&mut self, answer: Answer, shared: &mut Shared<'_, A>) {
        self.targets = Targets::default();
        let overlay = self.overlay.take().filter(|_| answer == Answer::Accept);
        let flow = match overlay {
            None => Flow::Stay,
            Some(Overlay::Question { on_yes: OnYes::Start(game, company), .. }) => {
                return self.start(*game, company, shared);
            }
            Some(Overlay::Question { on_yes: OnYes::Leave, .. }) => return self.pop(shared),
            Some(Overlay::Question { on_yes: OnYes::Quit, .. }) => return shared.host.quit(),
            Some(Overlay::Prompt { on_text: OnText::Chat, field, .. }) => {
                Flow::Request(Request::Say(field.text().to_owned()))
            }
            Some(Overlay::Prompt { on_text: OnText::Name, field, .. }) => {
                Flow::Request(Request::Rename(field.text().to_owned()))
            }
            Some(Overlay::Question { on_yes: OnYes::Tell(question), .. }) => {
                self.with_screen(shared, |screen, cx| screen.agree(question, cx))
            }
            Some(Overlay::Prompt { on_text: OnText::Tell(prompt), field, .. }) => {
                return self.submit(prompt, field.text(), shared);
            }
            Some(Overlay::Prompt { on_text: OnText::Export(export), field, .. }) => {
                match shared.host.machine().map(|host| export.start(field.text(), host)) {
                    Some(Ok(exporting)) => {
                        self.exports.push(exporting);
                        Flow::Stay
                    }
                    Some(Err(error)) => Flow::Notice(Message::complaint(error)),
                    None => Flow::host_only(),
                }
            }
        };
        self.follow(flow, shared);
    }
}
