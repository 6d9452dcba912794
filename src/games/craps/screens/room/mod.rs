//! What every craps screen shows: the table as one seat sees it, the dice on it, and the figures
//! beside it in a large window.

mod summary;

use std::time::{Duration, Instant};

use itertools::join;
use ratatui::layout::{Margin, Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::felt::{self, Felt};
use super::layout::{self, Centre, Layout, Spot};
use super::tabs::Tab;
use super::{bet_list, news, side};
use crate::games::craps::actions;
use crate::games::craps::play::{self, CrapsPlay, Event};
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
    /// Of the list that a narrow window has in place of the felt.
    pub tab: Tab,
    /// It gets as many of them as the window allows.
    pub text_rows: u16,
}

impl Default for Wants {
    fn default() -> Self {
        Self { centre: Centre::Usual, cursor: None, tab: Tab::Main, text_rows: TEXT_ROWS }
    }
}

pub struct Room {
    /// Whose chips are on the felt.
    pub seat: SeatId,
    throw: Option<Throw>,
    /// Each seat's table before the last roll, for as long as that roll is the news.
    before: Vec<Table>,
    is_tumbling: bool,
    /// The window at the last tick, for the heading and the keys.
    is_narrow: bool,
}

impl Room {
    pub const fn new(seat: SeatId) -> Self {
        Self { seat, throw: None, before: Vec::new(), is_tumbling: false, is_narrow: false }
    }

    pub const fn is_narrow(&self) -> bool {
        self.is_narrow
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
        if self.is_narrow {
            // The money is beside the dice.
            return Heading::new(clipped(title, 27), "");
        }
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
        if *event == Event::RollTakenBack {
            self.skip_animations();
        }
        if let Event::Rolled { before } = event {
            self.throw = Some(Throw::new(cx, DEALING));
            self.before.clone_from(before);
            self.is_tumbling = true;
        }
    }

    /// Says whether the dice have just landed on a point that won the seat money.
    pub fn tick(&mut self, play: &CrapsPlay, cx: &Context<'_, impl Access>) -> bool {
        let now = cx.now();
        self.is_narrow = cx.personal.is_narrow;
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

    /// What the last roll did to a table's bets, for as long as that is the news.
    pub fn settlements<'t>(&self, table: &'t Table) -> &'t [Settlement] {
        if self.shows_results() { table.settlements() } else { &[] }
    }

    const fn shows_results(&self) -> bool {
        !self.before.is_empty() && !self.is_tumbling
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

    /// It tells the pass line's fate only to somebody who has bet on it.
    pub fn call_for(&self, last: play::Throw, play: &CrapsPlay) -> String {
        if play.table(self.seat).settlements().iter().any(|settled| settled.bet == Bet::Pass) {
            words::call(last.roll, last.puck, play.rules())
        } else {
            words::call_without_line(last.roll, last.puck, play.rules())
        }
    }

    /// The stickman's call with what it won or lost, in rows of so many columns. It has none until
    /// a roll has landed.
    pub fn call(&self, play: &CrapsPlay, columns: u16, canvas: &Canvas<'_>) -> Vec<Line<'static>> {
        /// For a name, where the call has more than one row.
        const NAME_WIDTH: u16 = 20;
        let look = canvas.look;
        let Some(last) = play.throws().last().filter(|_| !self.is_tumbling) else {
            return Vec::new();
        };
        let table = play.table(self.seat);
        let call = self.call_for(*last, play);
        let net = Settlement::total(table.settlements());
        let sum = if net == Money::ZERO { String::new() } else { format!("  {}", net.signed()) };
        let mut line = Line::from_iter([
            Span::styled(call, look.accent()),
            Span::styled(sum, look.by_sign(net.cents())),
        ]);
        if last.is_seven_out() && play.seats().len() > 1 {
            line.push_span(Span::styled("  The dice pass to ", look.text()));
            let rest = columns.saturating_sub(line.width() as u16 + 1);
            let room = if canvas.is_narrow() { NAME_WIDTH } else { rest };
            let name = clipped(play.seat(play.shooter()).name.as_str(), room);
            line.push_span(Span::styled(name, look.person(play.shooter().0)));
            line.push_span(Span::styled(".", look.text()));
        }
        news::folded(&line, columns)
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
        let call = self.call(play, area.width, canvas);
        let rows = call.len().max(1) as u16;
        if rows > area.height {
            return area;
        }
        canvas.lines(area, call);
        let results =
            join(self.results(play, undo_key).iter().map(|result| format!("{result}.")), " ");
        if self.is_tumbling || results.is_empty() {
            return below(area, rows);
        }
        news::draw(&results, below(area, rows), look.text(), canvas)
    }

    pub fn draw(
        &self,
        play: &CrapsPlay,
        wants: Wants,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Places {
        let table = self.seen(play);
        let others = play.seats().filter(|&seat| seat != self.seat);
        let others: Vec<_> = others.map(|seat| (seat, self.seen_at(seat, play))).collect();
        let earlier = self.before.get(self.seat.0).filter(|_| self.shows_results());
        let felt = Felt {
            seat: self.seat,
            table: &table,
            others: &others,
            centre: wants.centre,
            cursor: wants.cursor,
            settlements: self.settlements(&table),
            earlier_point: earlier.unwrap_or(&table).point(),
            dealt: self.throw.map_or(1.0, |throw| throw.rest.eased(canvas.now)),
        };
        if canvas.is_narrow() {
            self.draw_as_list(play, &felt, wants, area, canvas)
        } else {
            self.draw_as_table(play, &felt, wants.text_rows, area, canvas)
        }
    }

    fn draw_dice(&self, play: &CrapsPlay, from: Position, tray: Rect, canvas: &mut Canvas<'_>) {
        let last = play.throws().last().map(|throw| throw.roll);
        dice::draw_pair(last, self.throw, from, tray, canvas);
        canvas.target(tray, Target::action(actions::ROLL));
    }

    fn draw_as_table(
        &self,
        play: &CrapsPlay,
        felt: &Felt<'_>,
        text_rows: u16,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Places {
        const WIDTH_FOR_A_SIDE: u16 = 112;
        let side = if area.width >= WIDTH_FOR_A_SIDE { (area.width / 4).clamp(32, 60) } else { 0 };
        let width = (area.width - side).min(180);
        let height =
            area.height.saturating_sub(text_rows).min(width * 3 / 8).max(layout::SMALLEST.height);
        let whole = middle(area, width + side, height + text_rows);
        let place = top(left(whole, width), height);

        let layout = Layout::new(place, felt.centre, play.rules());
        felt.draw(&layout, place, canvas);
        self.draw_dice(play, layout.shooter, layout.tray, canvas);

        if side > 0 {
            let seen = (play.throws().len() - usize::from(self.is_tumbling))
                .min(play.ledger(self.seat).nets().len());
            let side = beside(whole, width).inner(Margin::new(1, 0));
            side::draw(play, self.seat, felt.table, seen, side, canvas);
        }
        Places { felt: place, text: below(left(whole, width), height).inner(Margin::new(1, 0)) }
    }

    /// The dice and the money, above a list of the bets.
    fn draw_as_list(
        &self,
        play: &CrapsPlay,
        felt: &Felt<'_>,
        wants: Wants,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Places {
        /// With the gaps beside two dice.
        const SMALL_TRAY: Size = Size::new(21, 5);
        const LARGE_TRAY: Size = Size::new(31, 7);
        let whole = middle(area, 60, 40);
        let is_tall = whole.height >= 28;
        let size = if is_tall && whole.width >= 52 { LARGE_TRAY } else { SMALL_TRAY };
        let text_rows = wants.text_rows + u16::from(is_tall);
        let place = top(whole, whole.height.saturating_sub(text_rows));
        let head = top(place, size.height);

        canvas.fill(place, felt::cloth(canvas.look));
        let figures = beside(left(head, head.width.saturating_sub(1)), size.width);
        summary::draw(play, self, middle(figures, 24, summary::HEIGHT), canvas);
        bet_list::draw(felt, wants.tab, below(place, head.height), canvas);
        // They tumble in their tray, so that the money stays in view.
        self.draw_dice(play, head.as_position(), left(head, size.width), canvas);
        Places { felt: place, text: below(whole, place.height).inner(Margin::new(1, 0)) }
    }
}
