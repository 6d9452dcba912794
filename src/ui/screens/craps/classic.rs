//! The classic game: the pass line alone.

use std::time::Instant;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;

use super::visit;
use crate::rules::craps::session::{Session, Step};
use crate::rules::craps::{Bet, HouseRules, Point, Settlement, Table};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::store::saves::GameKind;
use crate::store::settings::CrapsGame;
use crate::text::joined;
use crate::ui::canvas::{Canvas, below, middle};
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{Binding, Flow, Screen, bind};
use crate::ui::widgets::dice::{self, Throw};
use crate::ui::widgets::field::Field;
use crate::ui::widgets::message::Message;

const USUAL_BET: Money = Money::from_dollars(10);

enum Stage {
    Bringing(Field),
    Betting(Field),
    Rolling,
    Decided,
    Broke,
}

pub struct ClassicScreen {
    session: Session,
    stage: Stage,
    /// The showing of the last roll, and the table before it.
    throw: Option<(Throw, Table)>,
    message: Message,
}

impl ClassicScreen {
    pub fn new(cx: &Context) -> Self {
        let stage = Stage::Bringing(Field::offering(cx.config.settings.craps.bankroll.to_string()));
        Self { stage, ..Self::resume(Session::new(HouseRules::classic(), Money::ZERO)) }
    }

    pub fn resume(session: Session) -> Self {
        let mut screen =
            Self { session, stage: Stage::Rolling, throw: None, message: Message::default() };
        if screen.session.table().stake(Bet::Pass) == Money::ZERO {
            screen.ask_for_bet();
        }
        screen
    }

    fn ask_for_bet(&mut self) {
        let last = self.session.last_stakes().first().map_or(USUAL_BET, |&(_, stake)| stake);
        self.stage =
            Stage::Betting(Field::offering(last.min(self.session.table().bankroll()).to_string()));
    }

    fn confirm(&mut self, cx: &mut Context) -> Result<(), Message> {
        match &self.stage {
            Stage::Bringing(field) => {
                self.session =
                    Session::new(HouseRules::classic(), visit::typed_amount(field.text())?);
                self.ask_for_bet();
            }
            Stage::Betting(field) => {
                self.session
                    .apply(Step::Bet(Bet::Pass, visit::typed_amount(field.text())?))
                    .map_err(Message::complaint)?;
                self.stage = Stage::Rolling;
                visit::save(CrapsGame::Classic, &self.session, cx);
            }
            Stage::Rolling => self.roll(cx)?,
            Stage::Decided => self.ask_for_bet(),
            Stage::Broke => *self = Self::new(cx),
        }
        Ok(())
    }

    fn roll(&mut self, cx: &mut Context) -> Result<(), Message> {
        self.throw = Some((Throw::new(cx, 0), self.session.table().clone()));
        self.session.apply(Step::Roll(Roll::random(&mut cx.rng))).map_err(Message::complaint)?;
        let table = self.session.table();
        if table.is_broke() {
            self.stage = Stage::Broke;
            visit::finish(CrapsGame::Classic, &self.session, cx);
        } else {
            self.stage =
                if table.settlements().is_empty() { Stage::Rolling } else { Stage::Decided };
            visit::save(CrapsGame::Classic, &self.session, cx);
        }
        Ok(())
    }

    /// The table as the player has seen it so far.
    fn seen(&self) -> &Table {
        self.throw.as_ref().map_or(self.session.table(), |(_, before)| before)
    }

    fn draw_felt(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (look, table) = (canvas.look, self.seen());
        let felt = Style::new().fg(look.theme.on_felt).bg(look.theme.felt);
        let inside =
            if look.is_colorless { canvas.panel(area, "") } else { area.inner(Margin::new(2, 1)) };
        if !look.is_colorless {
            canvas.fill(area, felt);
        }
        let [numbers, roll, line] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)])
                .spacing(1)
                .areas(inside);
        let boxes =
            Layout::horizontal([Constraint::Length(7); 7]).spacing(1).split(middle(numbers, 55, 1));
        for (spot, &place) in std::iter::once(None).chain(Point::ALL.map(Some)).zip(boxes.iter()) {
            super::chips::draw_number(spot, table.point(), place, canvas);
        }
        let last = self.session.throws().last().map(|throw| throw.roll);
        dice::draw(
            &[last.map(|roll| roll.0), last.map(|roll| roll.1)],
            self.throw.as_ref().map(|(throw, _)| *throw),
            roll,
            canvas,
        );
        canvas.fill(line, felt.bg(look.theme.felt_alt));
        super::chips::draw_spot("P A S S   L I N E", table.stake(Bet::Pass), true, line, canvas);
    }

    /// What the last roll meant, and what to do now.
    fn story(&self, canvas: &Canvas<'_>) -> [(String, Style); 2] {
        let (look, table, enter) = (canvas.look, self.session.table(), canvas.key(Action::Confirm));
        let last = self.session.throws().last();
        let rolled = last
            .map(|throw| {
                format!("{} and {} make {}.", throw.roll.0, throw.roll.1, throw.roll.total())
            })
            .unwrap_or_default();
        let net = table.settlements().iter().map(Settlement::net).sum::<Money>();
        let reason = match last.map(|throw| (throw.puck, net > Money::ZERO)) {
            Some((None, true)) => "A natural",
            Some((None, false)) => "Craps",
            Some((Some(_), true)) => "That is your point",
            _ => "Seven out",
        };
        let verdict = if net > Money::ZERO {
            format!("{rolled} {reason}: you win {net}!")
        } else {
            format!("{rolled} {reason}: you lose {}.", -net)
        };
        let verdict = (verdict, look.by_sign(net.cents()));
        let funds = table.bankroll();
        match (&self.stage, table.point()) {
            _ if self.throw.is_some() => Default::default(),
            (Stage::Bringing(_), _) => [
                ("How much money do you bring?".to_owned(), look.text().bold()),
                (format!("Any amount up to {}.", Money::LIMIT), look.dim()),
            ],
            (Stage::Betting(_), _) if net != Money::ZERO => {
                [verdict, (format!("You have {funds}. How much do you bet?"), look.text().bold())]
            }
            (Stage::Betting(_), _) => [
                (format!("You have {funds}. How much do you bet?"), look.text().bold()),
                ("A win pays as much as you bet.".to_owned(), look.dim()),
            ],
            (Stage::Rolling, None) => [
                (format!("Press {enter} to roll."), look.text().bold()),
                (
                    "7 or 11 wins. 2, 3 or 12 loses. Any other total becomes your point."
                        .to_owned(),
                    look.dim(),
                ),
            ],
            (Stage::Rolling, Some(point)) => [
                (
                    format!(
                        "{rolled} Your point is {}{point}.",
                        if last.is_some_and(|throw| throw.puck.is_some()) { "still " } else { "" }
                    ),
                    look.text().bold(),
                ),
                (
                    format!("Roll {point} again to win; a 7 loses. Press {enter} to roll."),
                    look.dim(),
                ),
            ],
            (Stage::Decided, _) => [
                verdict,
                (format!("You have {funds}. Press {enter} for another round."), look.text()),
            ],
            (Stage::Broke, _) => [
                verdict,
                (
                    format!(
                        "You have {funds} left, so the game is over. Press {enter} for a fresh start."
                    ),
                    look.text(),
                ),
            ],
        }
    }
}

impl Screen for ClassicScreen {
    fn heading(&self) -> (String, String) {
        let (table, brought) = (self.seen(), self.session.brought());
        let funds = format!(
            "Funds {}   Bet {}   Session {}",
            table.bankroll(),
            table.on_table(),
            (table.worth() - brought).signed()
        );
        ("Craps".to_owned(), if brought == Money::ZERO { String::new() } else { funds })
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self) -> Vec<Binding> {
        match self.stage {
            Stage::Bringing(_) | Stage::Betting(_) => {
                vec![bind(&[Action::Confirm], "accept", "Accept the amount; type to change it")]
            }
            Stage::Rolling => vec![
                bind(&[Action::Confirm], "roll", "Roll the dice"),
                bind(&[Action::Roll], "", "The same"),
                visit::SESSION_KEY,
            ],
            Stage::Decided => vec![
                bind(&[Action::Confirm], "another round", "Play another round"),
                visit::SESSION_KEY,
                visit::CASH_OUT_KEY,
            ],
            Stage::Broke => vec![
                bind(&[Action::Confirm], "fresh start", "Start again with new money"),
                visit::SESSION_KEY,
            ],
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match action {
            Action::Review => {
                return Flow::Open(Route::CrapsSession {
                    session: self.session.clone(),
                    rematch: None,
                });
            }
            Action::Finish => return visit::ask_to_cash_out(&self.session),
            _ => self.message = self.confirm(cx).err().unwrap_or_default(),
        }
        // After a refusal, typing starts the amount afresh.
        if let Some(field) = self.field() {
            *field = Field::offering(field.text().to_owned());
        }
        Flow::Stay
    }

    fn agree(&mut self, cx: &mut Context) -> Flow {
        visit::cash_out(CrapsGame::Classic, &self.session, cx)
    }

    fn field(&mut self) -> Option<&mut Field> {
        match &mut self.stage {
            Stage::Bringing(field) | Stage::Betting(field) => Some(field),
            _ => None,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        let has_landed = self.throw.take_if(|(throw, _)| !throw.is_tumbling(cx.now)).is_some();
        if has_landed
            && self.session.table().settlements().iter().any(|settled| settled.net() > Money::ZERO)
        {
            cx.celebrate();
        }
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.as_ref().map(|(throw, _)| throw.wake_at(now))
    }

    fn skip(&mut self, _cx: &mut Context) -> bool {
        self.throw.take().is_none() || !matches!(self.stage, Stage::Broke)
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let felt_height = if area.height >= 34 { 21 } else { 13 };
        let whole = middle(area, (area.width * 2 / 3).max(76), felt_height + 8);
        self.draw_felt(Rect { height: felt_height, ..whole }, canvas);
        let (look, text) = (canvas.look, below(whole, felt_height));
        let seen = self.session.throws().len() - usize::from(self.throw.is_some());
        let totals = self.session.throws()[seen.saturating_sub(12)..seen]
            .iter()
            .map(|throw| throw.roll.total());
        if seen > 0 {
            canvas.centered(text, &format!("Last rolls: {}", joined(totals, " ")), look.dim());
        }
        for ((line, style), row) in self.story(canvas).into_iter().zip(below(text, 2).rows()) {
            canvas.centered(row, &line, style);
        }
        if let Stage::Bringing(field) | Stage::Betting(field) = &self.stage {
            let label =
                if matches!(self.stage, Stage::Betting(_)) { "Your bet" } else { "You bring" };
            field.draw(
                label,
                Rect { x: text.x + text.width / 2 - 9, width: 40, ..below(text, 5) },
                canvas,
            );
        }
        self.message.draw_centered(below(text, 6), canvas);
    }
}
