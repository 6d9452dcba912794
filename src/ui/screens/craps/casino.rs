//! The casino table in play.

use std::time::Instant;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};

use super::felt::Felt;
use super::layout::{self, Spot};
use super::{coach, orders, visit};
use crate::records;
use crate::rules::craps::session::{Session, Step};
use crate::rules::craps::{Bet, Refusal, Settlement, Table, words};
use crate::rules::dice::Roll;
use crate::rules::money::Money;
use crate::store::files;
use crate::store::keys::Action;
use crate::store::saves::GameKind;
use crate::store::settings::CrapsGame;
use crate::text::joined;
use crate::ui::canvas::{Canvas, Target, below, middle, width_of, wrapped};
use crate::ui::context::Context;
use crate::ui::route::Route;
use crate::ui::screen::{ARROWS, Binding, Flow, Screen, bind};
use crate::ui::widgets::dice::{self, Throw};
use crate::ui::widgets::message::Message;
use crate::ui::widgets::{export, form};

const CHIPS: [i64; 5] = [1, 5, 25, 100, 500];
/// The chips' items come after the spots'.
const FIRST_CHIP: usize = 1000;
const TEXT_ROWS: u16 = 5;

pub struct CasinoScreen {
    session: Session,
    spots: Vec<Spot>,
    cursor: Position,
    chip: Money,
    /// The showing of the last roll, and the table before it.
    throw: Option<(Throw, Table)>,
    is_tumbling: bool,
    /// Shown in place of the last roll's results.
    message: Message,
}

impl CasinoScreen {
    pub fn new(session: Session) -> Self {
        let (spots, cursor) = (layout::spots(false), Position::new(28, 14));
        Self {
            session,
            spots,
            cursor,
            chip: Money::from_dollars(5),
            throw: None,
            is_tumbling: false,
            message: Message::default(),
        }
    }

    fn table(&self) -> &Table {
        self.session.table()
    }

    /// The table as the player has seen it so far.
    fn seen(&self) -> &Table {
        self.throw.as_ref().filter(|_| self.is_tumbling).map_or(self.table(), |(_, before)| before)
    }

    fn chosen_bet(&self) -> Option<Bet> {
        self.spots[layout::spot_at(&self.spots, self.cursor)?].bet
    }

    /// Takes every step that the table allows. If it allows none, says why.
    fn apply(&mut self, steps: Vec<Step>, if_none: &str, cx: &mut Context) {
        let (mut done, mut refusal) = (Vec::new(), None);
        for step in steps {
            match self.session.apply(step) {
                Ok(()) => done.push(coach::told(self.table(), step)),
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        if done.is_empty() {
            self.message = refusal.map_or_else(|| Message::complaint(if_none), Message::complaint);
        } else {
            self.message = Message::news(joined(
                done.into_iter().chain(refusal.map(|why| format!("But {why}."))),
                " ",
            ));
            visit::save(CrapsGame::Casino, &self.session, cx);
        }
    }

    fn turn_hops(&mut self) {
        self.spots =
            layout::spots(!self.spots.iter().any(|spot| matches!(spot.bet, Some(Bet::Hop(_)))));
        self.point(self.spots.iter().position(|spot| spot.bet.is_none()).unwrap_or(0));
    }

    fn roll(&mut self, cx: &mut Context) -> Result<(), Refusal> {
        (self.throw, self.is_tumbling) = (Some((Throw::new(cx, 450), self.table().clone())), true);
        self.session.apply(Step::Roll(Roll::random(&mut cx.rng)))?;
        self.message = Message::default();
        if self.table().is_broke() {
            visit::finish(CrapsGame::Casino, &self.session, cx);
        } else {
            visit::save(CrapsGame::Casino, &self.session, cx);
        }
        Ok(())
    }

    fn draw_rack(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let (look, mut x) = (canvas.look, row.x + 6);
        canvas.put(row.x + 1, row.y, "Chip", look.dim());
        for (index, chip) in CHIPS.map(Money::from_dollars).into_iter().enumerate() {
            let (text, style) = if chip == self.chip {
                (format!("[{chip}]"), look.focus())
            } else {
                (format!(" {chip} "), look.text())
            };
            canvas.put(x, row.y, &text, style);
            canvas.target(
                Rect::new(x, row.y, width_of(&text), 1),
                Target { item: Some(FIRST_CHIP + index), action: None },
            );
            x += width_of(&text);
        }
        let seen = self.session.throws().len() - usize::from(self.is_tumbling);
        if seen > 0 {
            let totals = self.session.throws()[seen.saturating_sub(10)..seen]
                .iter()
                .map(|throw| throw.roll.total());
            canvas.line(
                row.inner(Margin::new(1, 0)),
                Line::styled(format!("Last rolls: {}", joined(totals, " ")), look.dim())
                    .right_aligned(),
            );
        }
    }

    fn draw_news(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let (look, table) = (canvas.look, self.table());
        if self.is_tumbling {
            return;
        }
        let Some(last) = self.session.throws().last().filter(|_| self.message.is_empty()) else {
            let advice = format!(
                "New to craps? Press {} to put a chip on the pass line, then {} to roll.",
                canvas.key(Action::Confirm),
                canvas.key(Action::Roll)
            );
            if self.message.is_empty() { Message::news(advice) } else { self.message.clone() }
                .draw(area, canvas);
            return;
        };
        let net: Money = table.settlements().iter().map(Settlement::net).sum();
        let sum = if net == Money::ZERO { String::new() } else { format!("  {}", net.signed()) };
        canvas.line(
            area,
            Line::from(vec![
                Span::styled(words::call(last.roll, last.puck), look.accent()),
                Span::styled(sum, look.by_sign(net.cents())),
            ]),
        );
        let broke = table.is_broke().then(|| {
            format!(
                "You cannot cover the minimum; press {} for a fresh start",
                canvas.key(Action::Confirm)
            )
        });
        let results = joined(
            table
                .settlements()
                .iter()
                .map(Settlement::to_string)
                .chain(broke)
                .map(|result| result + "."),
            " ",
        );
        let overflows = wrapped(&results, area.width, u16::MAX).len() >= area.height.into();
        if overflows {
            canvas.line(
                area,
                Line::styled(format!("{}: all results", canvas.key(Action::Hint)), look.dim())
                    .right_aligned(),
            );
        }
        canvas.paragraph(below(area, 1), &results, look.text());
    }
}

impl Screen for CasinoScreen {
    fn heading(&self) -> (String, String) {
        let table = self.seen();
        let net = table.worth() - self.session.brought();
        (
            "Craps".to_owned(),
            format!(
                "Bankroll {}   On the table {}   Session {}",
                table.bankroll(),
                table.on_table(),
                net.signed()
            ),
        )
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self) -> Vec<Binding> {
        if self.table().is_broke() {
            return vec![
                bind(&[Action::Confirm], "fresh start", "Start again with new money"),
                visit::SESSION_KEY,
            ];
        }
        vec![
            bind(ARROWS, "move", "Walk the spots"),
            bind(&[Action::Confirm], "bet", "Add a chip"),
            bind(&[Action::Less], "less", "Remove a chip"),
            bind(&[Action::Roll], "roll", "Roll the dice"),
            bind(&[Action::Chip], "chip", "Change the chip"),
            bind(&[Action::Odds], "odds", "Take full odds on every bet"),
            bind(&[Action::Again], "again", "Make the last decided bets again"),
            bind(&[Action::Clear], "clear", "Take down every bet that may come down"),
            bind(&[Action::More], "", "Add a chip"),
            bind(&[Action::Type], "", "Type an amount to add"),
            bind(&[Action::Working], "", "Call the bet on or off"),
            bind(&[Action::Hint], "", "List the last roll's results and your bets"),
            visit::SESSION_KEY,
            visit::CASH_OUT_KEY,
            bind(&[Action::Save], "", "Save the session as a script"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Flow {
        match (action, self.chosen_bet()) {
            (Action::Review, _) => {
                return Flow::Open(Route::CrapsSession {
                    session: self.session.clone(),
                    rematch: None,
                });
            }
            _ if self.table().is_broke() => {
                return Flow::NewGame(visit::fresh_start(
                    CrapsGame::Casino,
                    self.session.brought().max(cx.config.settings.craps.bankroll),
                    cx,
                ));
            }
            (Action::Up | Action::Down | Action::Left | Action::Right, _) => {
                self.cursor = layout::moved(&self.spots, self.cursor, action);
            }
            (Action::Chip, _) => {
                self.chip = form::cycled(&CHIPS.map(Money::from_dollars), &self.chip, action);
            }
            (Action::Roll, _) => {
                self.message = self.roll(cx).err().map(Message::complaint).unwrap_or_default();
            }
            (Action::Finish, _) => return visit::ask_to_cash_out(&self.session),
            (Action::Save, _) => return export::ask_name("craps", "txt", cx),
            (Action::Hint, _) => {
                let bets = self
                    .table()
                    .bets()
                    .map(|(bet, stake)| format!("{} {stake}", words::title(bet)));
                let text = format!(
                    "# The last roll\n{}\n\n# On the table\n{}",
                    joined(self.table().settlements(), "\n"),
                    joined(bets, "\n")
                );
                return Flow::Open(Route::Page("Your bets".to_owned(), text));
            }
            (Action::Type, Some(bet)) => {
                return Flow::prompt(Action::More, &format!("Add to {}", words::title(bet)), "");
            }
            (Action::Confirm, None) => self.turn_hops(),
            (_, bet) => {
                let (steps, if_none) = orders::steps_for(&self.session, self.chip, action, bet);
                self.apply(steps, if_none, cx);
            }
        }
        Flow::Stay
    }

    fn agree(&mut self, cx: &mut Context) -> Flow {
        visit::cash_out(CrapsGame::Casino, &self.session, cx)
    }

    fn submit(&mut self, purpose: Action, text: &str, cx: &mut Context) -> Flow {
        match (purpose, self.chosen_bet(), visit::typed_amount(text)) {
            (Action::Save, ..) => {
                self.message =
                    export::write(&files::typed_path(text), &records::craps::write(&self.session));
            }
            (Action::More, Some(bet), Ok(amount)) => {
                self.apply(vec![Step::Bet(bet, amount)], "", cx);
            }
            (Action::More, _, Err(complaint)) => self.message = complaint,
            _ => {}
        }
        Flow::Stay
    }

    fn point(&mut self, item: usize) {
        if let Some(spot) = self.spots.get(item) {
            self.cursor = middle(spot.area, 1, 1).as_position();
        } else if let Some(&dollars) = CHIPS.get(item.wrapping_sub(FIRST_CHIP)) {
            self.chip = Money::from_dollars(dollars);
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Flow {
        if let Some((throw, before)) = &self.throw
            && !throw.is_tumbling(cx.now)
            && std::mem::take(&mut self.is_tumbling)
            && before.point().is_some()
            && self.table().point().is_none()
            && self.table().worth() > before.worth()
        {
            cx.celebrate();
        }
        self.throw.take_if(|(throw, _)| throw.rest.is_over(cx.now));
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.as_ref().map(|(throw, _)| {
            if self.is_tumbling { throw.wake_at(now) } else { throw.rest.next_frame(now) }
        })
    }

    fn skip(&mut self, _cx: &mut Context) -> bool {
        self.throw = None;
        !(std::mem::take(&mut self.is_tumbling) && self.table().is_broke())
    }

    fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let scale = (area.height.saturating_sub(TEXT_ROWS - 1) / layout::GRID.height).clamp(1, 3);
        let felt_height = (layout::GRID.height * scale).min(area.height.saturating_sub(TEXT_ROWS));
        let whole = middle(area, area.width.min(80 + 40 * scale), felt_height + TEXT_ROWS + 1);
        let (felt, throw) =
            (Rect { height: felt_height, ..whole }, self.throw.as_ref().map(|(throw, _)| *throw));
        let travel = throw
            .filter(|_| !self.is_tumbling)
            .map_or(1.0, |throw| throw.rest.progress(canvas.now));
        Felt {
            table: self.seen(),
            spots: &self.spots,
            chosen: layout::spot_at(&self.spots, self.cursor),
            travel,
        }
        .draw(felt, canvas);

        let (last, tray) = (
            self.session.throws().last().map(|throw| throw.roll),
            layout::stretched(layout::DICE, felt),
        );
        dice::draw(&[last.map(|roll| roll.0), last.map(|roll| roll.1)], throw, tray, canvas);
        canvas.target(tray, Target::action(Action::Roll));
        self.draw_rack(middle(layout::stretched(layout::RACK, felt), felt.width, 1), canvas);

        let text = below(whole, felt_height).inner(Margin::new(1, 0));
        canvas.paragraph(
            Rect { height: 2, ..text },
            &coach::about_spot(self.seen(), self.chosen_bet()),
            canvas.look.good().not_bold(),
        );
        self.draw_news(below(text, 2), canvas);
    }
}
