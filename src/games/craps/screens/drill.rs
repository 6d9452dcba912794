//! The payout drill: ten bets that have won, each to be paid as a dealer would.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::visit;
use crate::games::craps::play::drill::{QUESTIONS, Question};
use crate::rules::craps::{HouseRules, words};
use crate::rules::money::Money;
use crate::session::GameKind;
use crate::session::games::Games;
use crate::session::host::Host;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, bottom, left, middle, top};
use crate::tui::context::{Context, Scene};
use crate::tui::look::Ink;
use crate::tui::screen::{Binding, Flow, Heading, Screen, bind};
use crate::tui::widgets::field::Field;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::Spread;
use crate::tui::widgets::{chips, dice};

enum Stage {
    Asking(Field),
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
        let rules = host.setup.craps.rules();
        Self {
            question: Question::random(answers.len(), &rules, host.dice.rng()),
            rules,
            stage: Stage::Asking(Field::offering(String::new())),
            answers,
            message: Message::default(),
        }
    }

    fn right_answers(&self) -> usize {
        self.answers.iter().filter(|&&is_right| is_right).count()
    }

    fn draw_felt(&self, question: &Question, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let theme = &look.inks.theme;
        canvas.surface(area, Ink { text: theme.on_felt, ground: theme.felt_alt });
        let (tray, spot) =
            (top(below(area, 1), area.height / 2), bottom(area, area.height / 2 - 1));
        dice::draw_pair(Some(question.roll), None, Position::ORIGIN, tray, canvas);
        let name = words::title(question.bet).to_uppercase();
        canvas.centered(spot, &name, Style::new().fg(look.inks.gold_print).bold());
        chips::draw(
            &chips::stack(question.stake, false, 7, look),
            middle(top(below(spot, 1), 5), 11, 3),
            canvas,
        );
        if matches!(self.stage, Stage::Answered(_)) {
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

impl Screen for DrillScreen {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new(
            "Payout drill",
            format!("{} of {} right", self.right_answers(), self.answers.len()),
        )
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        vec![match self.stage {
            Stage::Asking(_) => {
                bind(&[Action::Confirm], "answer", "Give the amount that you have typed")
            }
            Stage::Answered(_) if self.answers.len() < QUESTIONS => {
                bind(&[Action::Confirm], "next", "Ask the next question")
            }
            Stage::Answered(_) => bind(&[Action::Confirm], "again", "Start another round"),
        }]
    }

    fn act(&mut self, _action: Action, cx: &mut Context<'_>) -> Flow {
        match (&self.stage, &self.question) {
            (Stage::Asking(field), Some(question)) => match visit::typed_amount(field.text()) {
                Ok(amount) => {
                    self.answers.push(amount == question.answer());
                    self.stage = Stage::Answered(amount);
                    self.message = Message::default();
                    if self.right_answers() == QUESTIONS {
                        cx.celebrate();
                    }
                }
                Err(complaint) => self.message = complaint,
            },
            _ if self.answers.len() == QUESTIONS => *self = Self::new(cx.host),
            _ => *self = Self::asking(std::mem::take(&mut self.answers), cx.host),
        }
        Flow::Stay
    }

    fn field(&mut self) -> Option<&mut Field> {
        match &mut self.stage {
            Stage::Asking(field) => Some(field),
            Stage::Answered(_) => None,
        }
    }

    fn shows_result(&self, _games: &Games) -> bool {
        matches!(self.stage, Stage::Answered(_))
    }

    fn draw(&self, area: Rect, _scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let Some(question) = &self.question else { return };
        let Spread { words, picture } = Spread::within(area);
        self.draw_felt(question, picture, canvas);
        let words = middle(words, words.width.saturating_sub(1), 18);
        let number = self.answers.len() + usize::from(matches!(self.stage, Stage::Asking(_)));
        let rest = canvas.section(words, &format!("Question {number} of {QUESTIONS}"));
        self.draw_marks(rest, canvas);
        canvas.paragraph(below(rest, 2), &question.text(), look.text());
        let rest = below(rest, 7);
        match &self.stage {
            Stage::Asking(field) => {
                field.draw("It wins $", left(rest, 24), canvas);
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
