//! A viewer's whole frame: the screen on top, and all that surrounds it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::overlay::{OnText, Overlay};
use super::viewing::Viewing;
use super::{Shared, Viewer, strip};
use crate::session::AnyGame;
use crate::tui::canvas::{Canvas, Cursor, Pen};
use crate::tui::chrome::{self, Frame};
use crate::tui::context::Personal;
use crate::tui::drawn::Drawn;
use crate::tui::screen::{Binding, ScreenWidget};
use crate::tui::target::Targets;
use crate::tui::widgets::confetti;

impl<A: Viewing> Viewer<A> {
    pub fn draw(&mut self, buffer: &mut Buffer, shared: &Shared<'_, A>) -> Drawn {
        self.resize(buffer.area.as_size());
        let bindings = self.refresh(shared);
        let (Personal { look, keys, .. }, top, scene) =
            (&self.personal, self.top(), shared.scene());
        let mut pen = Pen {
            look,
            keys,
            now: shared.host.now(),
            prompt: top.prompt.as_ref(),
            targets: Targets::default(),
            cursor: Cursor::default(),
            images: Vec::new(),
        };
        if let Some(mut frame) = pen.draw_on(buffer, chrome::begin) {
            if shared.session.table().is_some() {
                frame.body.height -= 1;
            }
            if self.lacks_width(shared) {
                pen.draw_on(buffer, |canvas| chrome::draw_need_of_width(frame.body, canvas));
            } else {
                ScreenWidget { screen: top.screen.as_ref(), scene }
                    .render(frame.body, buffer, &mut pen);
            }
            pen.draw_on(buffer, |canvas| self.draw_surroundings(&frame, &bindings, shared, canvas));
        }
        let Pen { targets, cursor, mut images, .. } = pen;
        for image in &mut images {
            image.give_way(buffer);
        }
        buffer.content.iter_mut().for_each(|cell| look.finish(cell));
        let alert = self.alert.text().filter(|_| scene.config.settings.hosting.bell);
        let (graphics, question) = (look.graphics, look.question);
        let drawn = Drawn { cursor, images, graphics, question, alert };
        self.targets = targets;
        drawn
    }

    fn draw_surroundings(
        &self,
        frame: &Frame,
        bindings: &[Binding],
        shared: &Shared<'_, A>,
        canvas: &mut Canvas<'_>,
    ) {
        if let Some(celebration) = self.personal.celebration {
            confetti::draw(celebration, frame.body, canvas);
        }
        let mut heading = self.top().screen.heading(shared.scene());
        // A clock runs on under other screens, so they show it.
        if !self.shows_the_game(shared)
            && let Some(clocks) = shared.session.open_game().and_then(AnyGame::clocks)
        {
            heading.status = clocks;
        }
        chrome::draw_heading(heading, shared.failures(), frame.heading, canvas);
        let rows_taken = if let Some(overlay) = &self.overlay {
            overlay.draw(frame.footer, canvas)
        } else {
            chrome::draw_footer(bindings, frame.footer, canvas);
            // Nothing hides what the table asks, since the next key may answer it.
            let row = Rect { y: frame.body.bottom(), height: 1, ..frame.body };
            strip::draw(self.games, shared.scene(), row, canvas)
        };
        let preview = match &self.overlay {
            Some(Overlay::Prompt { prompt, on_text: OnText::Tell }) => {
                self.top().screen.preview(prompt.text(), shared.scene())
            }
            _ => None,
        };
        if let Some(notice) = self.notice.as_ref().or(preview.as_ref()) {
            chrome::draw_notice(
                notice,
                Rect { y: frame.footer.y - rows_taken, ..frame.footer },
                canvas,
            );
        }
    }
}
