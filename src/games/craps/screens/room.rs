//! What every craps screen shows: the table as one seat sees it, the dice on it, and the figures
//! beside it in a large window.

use std::time::{Duration, Instant};

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::felt::Felt;
use super::layout::{self, Centre, Layout, Spot};
use super::{news, side};
use crate::games::craps::actions;
use crate::games::craps::play::{CrapsPlay, Event};
use crate::rules::craps::{Bet, Order, Outcome, Settlement, Table, words};
use crate::rules::money::Money;
use crate::session::SeatId;
use crate::tui::access::Access;
use crate::tui::canvas::{Canvas, below, beside, clipped, left, middle, top};
use crate::tui::context::Context;
use crate::tui::screen::Heading;
use crate::tui::target::Target;
use crate::tui::widgets::dice::{self, Throw};

/// How long the dealer takes to move and sweep chips.
const DEALING: Duration = Duration::from_millis(500);
/// The rows below the table in the smallest window.
pub const TEXT_ROWS: u16 = 4;

/// Where a room has put the table, and the rows of text below it.
pub struct Places {
    pub felt: Rect,
    pub text: Rect,
}

/// What a screen adds to the table.
#[derive(Clone, Copy)]
pub struct Wants {
    pub centre: Centre,
    pub cursor: Option<Spot>,
    /// It gets as many of them as the window allows.
    pub text_rows: u16,
}

impl Default for Wants {
    fn default() -> Self {
        Self { centre: Centre::Usual, cursor: None, text_rows: TEXT_ROWS }
    }
}

pub struct Room {
    /// Whose chips are on the felt.
    pub seat: SeatId,
    throw: Option<Throw>,
    /// Each seat's table before the last roll, for as long as that roll is the news.
    before: Vec<Table>,
    is_tumbling: bool,
}

impl Room {
    pub const fn new(seat: SeatId) -> Self {
        Self { seat, throw: None, before: Vec::new(), is_tumbling: false }
    }

    pub const fn is_tumbling(&self) -> bool {
        self.is_tumbling
    }

    pub const fn is_still(&self) -> bool {
        self.throw.is_none()
    }

    /// A seat's table as it has been seen so far.
    pub fn seen_at(&self, seat: SeatId, play: &CrapsPlay) -> Table {
        match self.before.get(seat.0) {
            Some(before) if self.is_tumbling => before.clone(),
            _ => play.table(seat),
        }
    }

    pub fn seen(&self, play: &CrapsPlay) -> Table {
        self.seen_at(self.seat, play)
    }

    pub fn heading(&self, title: &str, play: &CrapsPlay) -> Heading {
        let table = self.seen(play);
        let brought = play.ledger(self.seat).brought();
        let net = (table.worth() - brought).signed();
        let money = format!(
            "Bankroll {}   On the table {}   Session {net}",
            table.bankroll(),
            table.on_table()
        );
        let is_playing = brought > Money::ZERO && !play.has_left(self.seat);
        Heading::new(clipped(title, 22), if is_playing { money } else { String::new() })
    }

    pub fn observe(&mut self, event: &Event, cx: &Context<'_, impl Access>) {
        if matches!(*event, Event::Ordered(seat) if seat != self.seat) {
            return;
        }
        self.before.clear();
        if let Event::Rolled { before } = event {
            self.throw = Some(Throw::new(cx, DEALING));
            self.before.clone_from(before);
            self.is_tumbling = true;
        }
    }

    /// Says whether the dice have just landed on a point that won the seat money.
    pub fn tick(&mut self, play: &CrapsPlay, now: Instant) -> bool {
        let lands = self.is_tumbling && self.throw.is_none_or(|throw| !throw.is_tumbling(now));
        self.is_tumbling &= !lands;
        self.throw.take_if(|throw| throw.rest.is_over(now));
        if !lands {
            return false;
        }
        self.before.get(self.seat.0).is_some_and(|before| {
            let after = play.table(self.seat);
            before.point().is_some() && after.point().is_none() && after.worth() > before.worth()
        })
    }

    pub fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.throw.map(|throw| throw.wake_at(now))
    }

    pub const fn skip_animations(&mut self) {
        self.throw = None;
        self.is_tumbling = false;
    }

    /// What the last roll did to each of the seat's bets, and why it passed over any. The key is
    /// named for as long as it would take down a bet that has stayed up.
    pub fn results(&self, play: &CrapsPlay, undo_key: Option<&str>) -> Vec<String> {
        let before = self.before.get(self.seat.0).zip(play.throws().last());
        let passed_over =
            before.into_iter().flat_map(|(before, throw)| words::passed_over(before, throw.roll));
        let table = play.table(self.seat);
        let told = |settled: &Settlement| {
            let is_up =
                play.leaves_up(self.seat, settled) && table.stake(settled.bet) > Money::ZERO;
            let is_last = play.last_orders(self.seat) == [Order::Bet(settled.bet, settled.stake)];
            let stays = match undo_key {
                Some(key) if is_last => format!("stays up ({key} takes it down)"),
                _ => "stays up".to_owned(),
            };
            match settled.outcome {
                Outcome::Pushed if is_up => {
                    format!("{} pushes, and {stays}", words::title(settled.bet))
                }
                _ if is_up => format!("{settled}, and {stays}"),
                _ => settled.to_string(),
            }
        };
        table.settlements().iter().map(told).chain(passed_over).collect()
    }

    /// Draws the stickman's call with what it won or lost, if there has been a roll.
    pub fn draw_call(&self, play: &CrapsPlay, row: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        if self.is_tumbling {
            return;
        }
        let Some(last) = play.throws().last() else { return };
        let table = play.table(self.seat);
        let call = if table.settlements().iter().any(|settled| settled.bet == Bet::Pass) {
            words::call(last.roll, last.puck, play.rules())
        } else {
            words::call_without_line(last.roll, last.puck, play.rules())
        };
        let net = Settlement::total(table.settlements());
        let sum = if net == Money::ZERO { String::new() } else { format!("  {}", net.signed()) };
        let mut line = Line::from_iter([
            Span::styled(call, look.accent()),
            Span::styled(sum, look.by_sign(net.cents())),
        ]);
        if last.is_seven_out() && play.seats().len() > 1 {
            line.push_span(Span::styled("  The dice pass to ", look.text()));
            let columns = row.width.saturating_sub(line.width() as u16 + 1);
            let name = clipped(play.seat(play.shooter()).name.as_str(), columns);
            line.push_span(Span::styled(name, look.person(play.shooter().0)));
            line.push_span(Span::styled(".", look.text()));
        }
        canvas.line(row, line);
    }

    /// Draws the call and the results, and returns the rows that are left below them.
    pub fn draw_roll(
        &self,
        play: &CrapsPlay,
        undo_key: Option<&str>,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let look = canvas.look;
        self.draw_call(play, area, canvas);
        let results =
            join(self.results(play, undo_key).iter().map(|result| format!("{result}.")), " ");
        if self.is_tumbling || results.is_empty() {
            return below(area, 1);
        }
        news::draw(&results, below(area, 1), look.text(), canvas)
    }

    pub fn draw(
        &self,
        play: &CrapsPlay,
        wants: Wants,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Places {
        const WIDTH_FOR_A_SIDE: u16 = 112;
        let Wants { centre, cursor, text_rows } = wants;
        let side = if area.width >= WIDTH_FOR_A_SIDE { (area.width / 4).clamp(32, 60) } else { 0 };
        let width = (area.width - side).min(180);
        let height =
            area.height.saturating_sub(text_rows).min(width * 3 / 8).max(layout::SMALLEST.height);
        let whole = middle(area, width + side, height + text_rows);
        let felt = top(left(whole, width), height);

        let table = self.seen(play);
        let layout = Layout::new(felt, centre, play.rules());
        let shows_results = !self.before.is_empty() && !self.is_tumbling;
        let settlements = if shows_results { table.settlements() } else { &[] };
        let dealt = self.throw.map_or(1.0, |throw| throw.rest.eased(canvas.now));
        let others = play.seats().filter(|&seat| seat != self.seat);
        let others: Vec<_> = others.map(|seat| (seat, self.seen_at(seat, play))).collect();
        let earlier = if shows_results { self.before.get(self.seat.0) } else { None };
        Felt {
            seat: self.seat,
            table: &table,
            others: &others,
            centre,
            cursor,
            settlements,
            earlier_point: earlier.unwrap_or(&table).point(),
            dealt,
        }
        .draw(&layout, felt, canvas);
        let last = play.throws().last().map(|throw| throw.roll);
        dice::draw_pair(last, self.throw, layout.shooter, layout.tray, canvas);
        canvas.target(layout.tray, Target::action(actions::ROLL));

        if side > 0 {
            let seen = (play.throws().len() - usize::from(self.is_tumbling))
                .min(play.ledger(self.seat).nets().len());
            side::draw(
                play,
                self.seat,
                &table,
                seen,
                beside(whole, width).inner(Margin::new(1, 0)),
                canvas,
            );
        }
        Places { felt, text: below(left(whole, width), height).inner(Margin::new(1, 0)) }
    }
}
