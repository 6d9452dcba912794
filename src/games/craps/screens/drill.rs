//! The payout drill: ten bets that have won, each to be paid as a dealer would.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::visit;
use crate::games::craps::play::CRAPS;
use crate::games::craps::play::drill::{QUESTIONS, Question};
use crate::games::craps::settings::CrapsSettings;
use crate::rules::craps::{HouseRules, words};
use crate::rules::money::Money;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top};
use crate::tui::context::Context;
use crate::tui::look::Ink;
use crate::tui::prompt::Prompt;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, bind};
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Spread;
use crate::tui::widgets::{chips, dice, prompt};

enum Stage {
    Asking,
    Answered(Money),
}

pub struct DrillScreen {
    rules: HouseRules,
    question: Option<Question>,
    stage: Stage,
    /// Whether each answer of this round was right.
    answers: Vec<bool>,
    message: Message,
}

impl DrillScreen {
    pub fn new(host: &mut Host) -> Self {
        Self::asking(Vec::new(), host)
    }

    fn asking(answers: Vec<bool>, host: &mut Host) -> Self {
        let rules = host.setup.of::<CrapsSettings>().rules();
        Self {
            question: Question::random(answers.len(), &rules, host.dice.rng()),
            rules,
            stage: Stage::Asking,
            answers,
            message: Message::default(),
        }
    }

    fn answer(&mut self, typed: &str, cx: &mut Context<'_>) {
        let Some(question) = &self.question else {
            *self = Self::asking(std::mem::take(&mut self.answers), cx.host);
            return;
        };
        match visit::typed_amount(typed) {
            Ok(amount) => {
                self.answers.push(amount == question.answer());
                self.stage = Stage::Answered(amount);
                self.message = Message::default();
                if self.right_answers() == QUESTIONS {
                    cx.celebrate();
                }
            }
            Err(complaint) => self.message = complaint,
        }
    }

    fn right_answers(&self) -> usize {
        self.answers.iter().filter(|&&is_right| is_right).count()
    }

    fn draw_felt(&self, question: &Question, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let theme = &look.inks.theme;
        canvas.surface(area, Ink { text: theme.on_felt, ground: theme.felt_alt });
        let (tray, spot) = if canvas.is_narrow() {
            let inside = area.inner(Margin::new(1, 1));
            (left(inside, inside.width / 2 + 2), beside(inside, inside.width / 2 + 2))
        } else {
            (top(below(area, 1), area.height / 2), bottom(area, area.height / 2 - 1))
        };
        dice::draw_pair(Some(question.roll), None, Position::ORIGIN, tray, canvas);
        let name = words::title(question.bet).to_uppercase();
        canvas.centered(spot, &name, Style::new().fg(look.inks.gold_print).bold());
        chips::draw_stack(question.stake, false, middle(top(below(spot, 1), 5), 7, 3), canvas);
        if matches!(self.stage, Stage::Answered(_)) && !canvas.is_narrow() {
            let pays = format!("pays {}", words::pays(question.bet, question.puck, &self.rules));
            canvas.centered(bottom(area, 2), &pays, Style::new());
        }
    }

    fn draw_marks(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let mark = |index| match self.answers.get(index) {
            Some(true) => Span::styled("+  ", look.good()),
            Some(false) => Span::styled("-  ", look.bad()),
            None => Span::styled("·  ", look.dim()),
        };
        canvas.line(row, (0..QUESTIONS).map(mark).collect::<Line<'_>>());
    }
}

/// The felt and the words: side by side, or in a narrow window one above the other.
fn places(area: Rect) -> (Rect, Rect) {
    const LOW_FELT: u16 = 7;
    const WORDS: u16 = 18;
    let Spread { words, picture } = Spread::within(area);
    if let Some(felt) = picture {
        return (felt, middle(words, words.width.saturating_sub(1), WORDS));
    }
    let column = middle(words, words.width, LOW_FELT + WORDS);
    (top(column, LOW_FELT), below(column, LOW_FELT).inner(Margin::new(1, 0)))
}

impl Screen for DrillScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(
            "Payout drill",
            format!("{} of {} right", self.right_answers(), self.answers.len()),
        )
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let binding = match self.stage {
            Stage::Asking => {
                bind(&[Action::Confirm], "answer", "Give the amount that you have typed")
            }
            Stage::Answered(_) if self.answers.len() < QUESTIONS => {
                bind(&[Action::Confirm], "next", "Ask the next question")
            }
            Stage::Answered(_) => bind(&[Action::Confirm], "again", "Start another round"),
        };
        let controls = Controls::of_game(CRAPS, [binding]);
        match self.stage {
            Stage::Asking => Controls { prompt: Some(Prompt::new("It wins $", "")), ..controls },
            Stage::Answered(_) => Controls { shows_result: true, ..controls },
        }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Typed(text) => self.answer(text, cx),
            Event::Action(_) if self.answers.len() == QUESTIONS => *self = Self::new(cx.host),
            Event::Action(_) => *self = Self::asking(std::mem::take(&mut self.answers), cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(question) = &self.question else { return };
        let (felt, words) = places(area);
        self.draw_felt(question, felt, canvas);
        let number = self.answers.len() + usize::from(matches!(self.stage, Stage::Asking));
        let rest = canvas.section(words, &format!("Question {number} of {QUESTIONS}"));
        self.draw_marks(rest, canvas);
        canvas.paragraph(below(rest, 2), &question.text(), look.text());
        let rest = below(rest, if canvas.is_narrow() { 6 } else { 7 });
        match &self.stage {
            Stage::Asking => {
                prompt::draw_own(left(rest, 24), canvas);
                let note = canvas.paragraph(
                    below(rest, 2),
                    "Count the win alone, without the stake.",
                    look.dim(),
                );
                self.message.draw(below(note, 1), canvas);
            }
            &Stage::Answered(given) => {
                let (verdict, style) = match question.answer() {
                    answer if answer == given => (format!("Yes, {answer}!"), look.good()),
                    answer => (format!("It wins {answer}, not {given}."), look.bad()),
                };
                canvas.rest_cursor(rest);
                canvas.paragraph(rest, &verdict, style);
                let rest = canvas.paragraph(below(rest, 2), &question.working(), look.text());
                if self.answers.len() == QUESTIONS {
                    let score = format!(
                        "That is the round: {} of {QUESTIONS} right.",
                        self.right_answers()
                    );
                    canvas.paragraph(below(rest, 1), &score, look.accent());
                }
            }
        }
    }
}
