//! A question or a prompt, which takes the keys until it is answered.

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::opening::Waiting;
use super::viewing::Viewing;
use super::{Shared, Viewer};
use crate::session::{NewGame, Request};
use crate::store::files::{self, Completion};
use crate::store::keys::{Action, Key};
use crate::support::text;
use crate::tui::canvas::Canvas;
use crate::tui::chrome::{self, Answers};
use crate::tui::export::{Export, Exporting};
use crate::tui::prompt::Prompt;
use crate::tui::screen::{Event, Flow};
use crate::tui::target::Targets;
use crate::tui::widgets::message::Message;

pub enum Overlay {
    Question { text: String, on_yes: OnYes },
    Prompt { prompt: Prompt, on_text: OnText },
}

pub enum OnYes {
    /// The screen has asked.
    Tell,
    Start {
        game: NewGame,
        company: Company,
        /// There is an unfinished game, which Enter continues instead.
        can_continue: bool,
    },
    /// Writes a file in a format that cannot hold everything.
    Export(Box<dyn Export>, PathBuf),
    /// Writes one of two files.
    ExportEither {
        on_yes: Box<dyn Export>,
        on_no: Box<dyn Export>,
        path: PathBuf,
    },
    /// From a hosted table.
    Leave,
    GoToLobby,
    Quit,
}

/// Whether a new game is for friends to join.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    AtThisKeyboard,
    Invited,
}

pub enum OnText {
    /// The screen has asked.
    Tell,
    Export(Box<dyn Export>),
    Chat,
    Name,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
    /// Enter, which accepts a prompt's text but never agrees to a question.
    Confirm,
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

    pub const fn can_continue(&self) -> bool {
        matches!(self, Self::Question { on_yes: OnYes::Start { can_continue: true, .. }, .. })
    }

    /// Returns how many rows it takes above the footer.
    pub fn draw(&self, footer: Rect, canvas: &mut Canvas<'_>) -> u16 {
        match self {
            Self::Question { text, on_yes } => {
                let answers = match on_yes {
                    OnYes::Start { can_continue: true, .. } => Answers::ContinueOrReplace,
                    OnYes::ExportEither { .. } => Answers::YesNoOrCancel,
                    _ => Answers::YesOrNo,
                };
                chrome::draw_question(text, answers, footer, canvas)
            }
            Self::Prompt { prompt, .. } => chrome::draw_prompt(prompt, footer, canvas),
        }
    }

    /// The answer that a key gives, if it gives one. In a prompt any other key edits the text.
    pub fn press(&mut self, key: Key, action: Option<Action>) -> Option<Answer> {
        match (self, key.code, action) {
            (_, KeyCode::Esc, _) => Some(Answer::Cancel),
            (Self::Prompt { .. }, KeyCode::Enter, _) => Some(Answer::Confirm),
            (Self::Prompt { prompt, .. }, ..) => {
                prompt.press(key);
                None
            }
            (_, KeyCode::Char('n' | 'N'), _) => Some(Answer::No),
            (_, _, Some(Action::Back)) => Some(Answer::Cancel),
            (_, KeyCode::Char('y' | 'Y'), _) if !key.control => Some(Answer::Yes),
            (_, _, Some(Action::Confirm)) => Some(Answer::Confirm),
            _ => None,
        }
    }
}

impl<A: Viewing> Viewer<A> {
    pub(super) fn answer(&mut self, answer: Answer, shared: &mut Shared<'_, A>) {
        self.targets = Targets::default();
        match (self.overlay.take(), answer) {
            (
                Some(Overlay::Question { on_yes: OnYes::ExportEither { on_no, path, .. }, .. }),
                Answer::No,
            ) => {
                self.export(on_no, path, shared);
            }
            (None, _) | (_, Answer::No | Answer::Cancel) => {}
            (Some(Overlay::Prompt { prompt, on_text }), _) => {
                self.accept_text(on_text, &prompt, shared);
            }
            (Some(Overlay::Question { on_yes, .. }), Answer::Yes) => self.agree(on_yes, shared),
            (
                Some(Overlay::Question {
                    on_yes: OnYes::Start { game, can_continue: true, .. },
                    ..
                }),
                Answer::Confirm,
            ) => self.follow(Flow::Continue(game.kind), shared),
            (question, Answer::Confirm) => {
                self.overlay = question;
                self.notice = Some(Message::news("Press y for yes, or n for no."));
            }
        }
    }

    /// Looks for the files whose names begin as the prompt's text does, and says whether that is
    /// what the key is for.
    pub(super) fn complete_file_name(&mut self, key: Key, shared: &mut Shared<'_, A>) -> bool {
        match (&self.overlay, key.code, shared.host.machine()) {
            (Some(Overlay::Prompt { prompt, .. }), KeyCode::Tab, Some(host))
                if prompt.names_a_file() =>
            {
                let typed = prompt.text().to_owned();
                let job = host.workers.run(move |_| Ok(Completion::of(&typed)));
                self.waiting = Some(Waiting::Completion(job));
                true
            }
            _ => false,
        }
    }

    pub(super) fn use_completion(&mut self, Completion { text, choices }: Completion) {
        const MOST_SHOWN: usize = 12;
        if let Some(Overlay::Prompt { prompt, .. }) = &mut self.overlay {
            prompt.replace_text(text);
        }
        let shown = choices.iter().take(MOST_SHOWN).map(|name| text::excerpt(name));
        let shown = itertools::join(shown, "  ");
        self.notice = match choices.len() {
            0 => Some(Message::news("No file's name begins like that.")),
            1 => None,
            2..=MOST_SHOWN => Some(Message::news(shown)),
            count => Some(Message::news(format!("{count} names: {shown} …"))),
        };
    }

    fn agree(&mut self, on_yes: OnYes, shared: &mut Shared<'_, A>) {
        match on_yes {
            OnYes::Start { game, company, .. } => self.replace_game(game, company, shared),
            OnYes::Export(export, path) | OnYes::ExportEither { on_yes: export, path, .. } => {
                self.export(export, path, shared);
            }
            OnYes::Leave => self.pop(shared),
            OnYes::GoToLobby => Self::go_to_lobby(shared),
            OnYes::Quit => shared.host.quit(),
            OnYes::Tell => self.send(Event::Agreed, shared),
        }
    }

    fn accept_text(&mut self, on_text: OnText, prompt: &Prompt, shared: &mut Shared<'_, A>) {
        let text = prompt.text();
        match on_text {
            OnText::Chat => self.follow(Flow::Request(Request::Say(text.to_owned())), shared),
            OnText::Name => {
                let request = Request::Rename(text.to_owned());
                if let Err(refusal) = shared.session.request(shared.host.person(), request) {
                    self.ask_for_name(text);
                    self.notice = Some(Message::complaint(refusal));
                }
            }
            OnText::Tell => {
                self.answered = Some(prompt.clone());
                self.submit(Event::Typed(text), shared);
            }
            OnText::Export(export) => {
                self.answered = Some(prompt.clone());
                let path = files::absolute(&files::typed_path(text));
                if let Some((question, on_yes)) = export.alternative(&path) {
                    self.ask(question, OnYes::ExportEither { on_yes, on_no: export, path });
                } else if let Some(question) = export.question(&path) {
                    self.ask(&question, OnYes::Export(export, path));
                } else {
                    self.export(export, path, shared);
                }
            }
        }
    }

    fn export(&mut self, export: Box<dyn Export>, path: PathBuf, shared: &mut Shared<'_, A>) {
        match shared.host.machine() {
            Some(host) => self.exports.push(Exporting::start(export, path, host)),
            None => self.follow(Flow::host_only(), shared),
        }
    }

    /// A name that is refused is asked for again, or its correction would be taken for keys.
    pub(super) fn report_exports(&mut self) {
        for exporting in std::mem::take(&mut self.exports) {
            let Some(outcome) = exporting.outcome() else {
                self.exports.push(exporting);
                continue;
            };
            let may_ask = outcome.is_complaint() && self.overlay.is_none();
            if let Some(prompt) = self.answered.take_if(|prompt| may_ask && prompt.names_a_file()) {
                self.prompt(prompt.asked_again(), OnText::Export(exporting.into_export()));
            }
            self.notice = Some(outcome);
        }
    }
}
