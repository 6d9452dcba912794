//! The table with a player's chips on it, and with what the last roll did to them.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::areas;
use super::layout::{Centre, Layout, Spot};
use super::print::{self, Print};
use crate::rules::craps::{Bet, BoxBet, Outcome, Point, Settlement, Table};
use crate::rules::money::Money;
use crate::session::SeatId;
use crate::tui::canvas::{Canvas, beside, left, middle, top, width_of};
use crate::tui::look::{Ink, Look};
use crate::tui::target::Target;
use crate::tui::widgets::chips;
use crate::tui::widgets::timing::between;

pub struct Felt<'a> {
    /// Whose chips are shown. The other seats' bets are only marked.
    pub seat: SeatId,
    pub table: &'a Table,
    pub others: &'a [(SeatId, Table)],
    pub centre: Centre,
    pub cursor: Option<Spot>,
    /// What the last roll did, for as long as that is the news.
    pub settlements: &'a [Settlement],
    /// Where the dealer moves the puck from.
    pub earlier_point: Option<Point>,
    /// How far the dealer has got with moving chips, from 0 to 1.
    pub dealt: f64,
}

pub fn cloth(look: &Look) -> Style {
    let ground = look.inks.areas.map_or(look.inks.theme.felt_alt, |grounds| grounds.cloth);
    Style::new().fg(look.inks.theme.on_felt).bg(ground)
}

/// How a spot is lit, if it has just won or has the cursor.
pub fn lighting(net: Money, is_chosen: bool, look: &Look) -> Option<Style> {
    let text = look.inks.theme.on_felt;
    if net > Money::ZERO {
        Some(Style::new().fg(text).bg(look.inks.winning_felt))
    } else if is_chosen {
        let ground = look.inks.areas.map_or(look.inks.lit_felt, |grounds| grounds.cursor);
        Some(look.solid(Ink { text, ground }).not_bold())
    } else {
        None
    }
}

impl Felt<'_> {
    pub fn draw(&self, layout: &Layout, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        canvas.fill(area, cloth(look));
        areas::draw(layout, self.table.point(), Print::lit(look), canvas);
        let is_shared = !self.others.is_empty();
        let rim = if is_shared { look.person_color(self.seat.0) } else { look.inks.rail.ground };
        areas::draw_rim(area, rim, canvas);
        for number in &layout.numbers {
            let is_point = self.table.point() == Some(number.point);
            let print = if is_point { Print::bright(look) } else { Print::lit(look) };
            print.number(number.point, number.number, canvas);
            canvas.target(
                number.number,
                Target::item(Spot::Bet(Bet::on(BoxBet::Place, number.point)).into()),
            );
        }
        let places: Vec<_> = layout
            .spots
            .iter()
            .map(|&(spot, area)| (spot, self.draw_spot(layout, spot, area, canvas)))
            .collect();
        for &(spot, place) in &places {
            let covered = self.draw_chips(layout, spot, place, canvas);
            self.draw_markers(layout, spot, place, covered, canvas);
        }
        self.draw_puck(layout, canvas);
        if self.dealt < 1.0 {
            self.draw_moving_chips(layout, &places, canvas);
        }
    }

    /// Whether a spot in some area has the cursor, a bet or a result.
    fn is_in_use(&self, layout: &Layout, area: Rect) -> bool {
        let mut spots = layout.spots.iter().filter(|(_, own)| own.intersects(area));
        spots.any(|&(spot, _)| {
            self.cursor == Some(spot)
                || self.stake_on(layout, spot) > Money::ZERO
                || self.settled_on(layout, spot).next().is_some()
                || self.others_on(layout, spot).next().is_some()
        })
    }

    /// On a spot of one row the chips are piled into the row above, while nothing else needs it.
    fn draw_stack(
        &self,
        layout: &Layout,
        stake: Money,
        is_off: bool,
        place: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let above = Rect { y: place.y.saturating_sub(1), ..place };
        let above = middle(above, chips::pile_width(stake, is_off, place.width, canvas.look), 1);
        let is_bare =
            |at| canvas.buffer.cell(at).is_some_and(|cell| matches!(cell.symbol(), " " | "▄"));
        let has_room = place.height == 1
            && canvas.look.has_shaded_halves()
            && above.positions().all(is_bare)
            && !self.is_in_use(layout, above);
        chips::draw_stack(stake, is_off, if has_room { place.union(above) } else { place }, canvas)
    }

    /// The puck lies flat on the table's edge when the cursor or a bet needs the rows that it covers.
    fn puck_place(&self, layout: &Layout, point: Option<Point>) -> Rect {
        let Some(number) = layout.numbers.iter().find(|number| Some(number.point) == point) else {
            return layout.puck_off;
        };
        if self.is_in_use(layout, number.puck) {
            Rect { y: layout.dealer.y, ..top(number.puck, 1) }
        } else {
            number.puck
        }
    }

    fn draw_puck(&self, layout: &Layout, canvas: &mut Canvas<'_>) {
        let point = self.table.point();
        let [from, to] = [self.earlier_point, point].map(|point| self.puck_place(layout, point));
        let (x, y) = (between(from.x, to.x, self.dealt), between(from.y, to.y, self.dealt));
        let puck = chips::puck(point.is_some(), to.width, canvas.look);
        chips::draw(&puck, Rect { x, y, ..to }, canvas);
    }

    fn others_on<'s>(&'s self, layout: &'s Layout, spot: Spot) -> impl Iterator<Item = SeatId> {
        let has_bet = move |table: &Table| table.bets().any(|(bet, _)| layout.spot_of(bet) == spot);
        self.others.iter().filter(move |(_, table)| has_bet(table)).map(|&(seat, _)| seat)
    }

    /// A dot in its colour for each other seat with a bet here, as far as chips and print leave room.
    fn draw_markers(
        &self,
        layout: &Layout,
        spot: Spot,
        place: Rect,
        covered: Rect,
        canvas: &mut Canvas<'_>,
    ) {
        let mut free = middle(place, place.width, 1)
            .positions()
            .filter(|at| !(covered.left()..covered.right()).contains(&at.x));
        for seat in self.others_on(layout, spot) {
            let is_blank = |symbol: &str| matches!(symbol, " " | "┄");
            let blank =
                free.find(|&at| canvas.buffer.cell(at).is_some_and(|cell| is_blank(cell.symbol())));
            let Some(at) = blank else { return };
            canvas.cell(at.x, at.y, '•', Style::new().fg(canvas.look.person_color(seat.0)).bold());
        }
    }

    fn settled_on<'s>(
        &'s self,
        layout: &'s Layout,
        spot: Spot,
    ) -> impl Iterator<Item = &'s Settlement> {
        self.settlements.iter().filter(move |settled| layout.spot_of(settled.bet) == spot)
    }

    fn net_on(&self, layout: &Layout, spot: Spot) -> Money {
        Settlement::total(self.settled_on(layout, spot))
    }

    /// Draws a spot's felt and print, and returns the place for its chips.
    fn draw_spot(&self, layout: &Layout, spot: Spot, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let is_chosen = self.cursor == Some(spot);
        let lit = lighting(self.net_on(layout, spot), is_chosen, look);
        if let Some(style) = lit {
            canvas.fill(area, style);
        }
        if let Some(ground) = lit.and_then(|style| style.bg)
            && look.inks.areas.is_some()
            && layout.areas.iter().any(|&(_, inside)| inside == area)
        {
            areas::paint(area, ground, canvas);
        }
        let print = if lit.is_some() { Print::bright(look) } else { Print::lit(look) };
        let place = print.spot(spot, self.centre, self.table.rules(), area, canvas);

        let hint_of = |spot| if let Spot::Bet(bet) = spot { print::hint(bet) } else { None };
        if let Some(((point, word), (chosen_point, _))) =
            hint_of(spot).zip(self.cursor.and_then(hint_of))
            && point == chosen_point
            && self.stake_on(layout, spot) == Money::ZERO
            // In a narrow box "odds" would run into the word beside it.
            && (is_chosen || width_of(word) < area.width.max(4))
        {
            let style = if is_chosen { print.plain.bold() } else { print.quiet };
            canvas.centered(middle(area, area.width, 1), word, style);
        }
        let row = middle(area, area.width, 1);
        if is_chosen {
            canvas.cell(
                row.x.saturating_sub(1),
                row.y,
                '▸',
                look.accent().bg(look.inks.theme.background),
            );
            canvas.rest_cursor(row);
        }
        canvas.target(area, Target::item(spot.into()));
        place
    }

    /// The chips that lie on a spot, without those still on their way to it.
    fn stake_on(&self, layout: &Layout, spot: Spot) -> Money {
        let here = self.table.bets().filter(|&(bet, _)| layout.spot_of(bet) == spot);
        let is_arriving = |settled: &&Settlement| {
            self.dealt < 1.0
                && matches!(settled.outcome, Outcome::Travelled(to) if layout.spot_of(to) == spot)
        };
        let arriving: Money =
            self.settlements.iter().filter(is_arriving).map(|settled| settled.stake).sum();
        here.map(|(_, stake)| stake).sum::<Money>() - arriving
    }

    /// The stake, and beside it or in its place what the last roll paid or took. Returns the place
    /// of those figures.
    fn draw_chips(
        &self,
        layout: &Layout,
        spot: Spot,
        place: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let look = canvas.look;
        let stake = self.stake_on(layout, spot);
        let net = self.net_on(layout, spot);
        let is_off = matches!(spot, Spot::Bet(bet) if self.table.is_off(bet));
        let amount = chips::compact(net, place.width.saturating_sub(1));
        let row = middle(place, place.width, 1);
        if net > Money::ZERO {
            let ink = Ink { text: look.inks.theme.on_accent, ground: look.inks.theme.accent };
            let paid =
                chips::badge(&format!("+{amount}"), ink, place.width.saturating_sub(5), look);
            let room = place.width.saturating_sub(paid.width() as u16);
            let stays = chips::stack(stake, is_off, room, look).width() as u16;
            let stays =
                if stake > Money::ZERO && stays <= room { (stays + 2).min(room) } else { 0 };
            let both = middle(place, stays + paid.width() as u16, place.height);
            canvas.fill(row, Style::new());
            let y = match stays {
                0 => row.y,
                _ => self.draw_stack(layout, stake, is_off, left(both, stays), canvas).y,
            };
            canvas.line(Rect { y, ..beside(both, stays) }, paid);
            both
        } else if stake > Money::ZERO {
            self.clear_payout(spot, row, canvas);
            self.draw_stack(layout, stake, is_off, place, canvas)
        } else if net < Money::ZERO {
            self.clear_payout(spot, row, canvas);
            canvas.centered(
                row,
                &format!("-{amount}"),
                Style::new().fg(look.inks.red_print).bold(),
            );
            middle(row, width_of(&amount) + 1, 1)
        } else {
            Rect::ZERO
        }
    }

    /// Chips cover a spot's small print, so that no stray digit stands beside them.
    fn clear_payout(&self, spot: Spot, row: Rect, canvas: &mut Canvas<'_>) {
        if self.cursor == Some(spot)
            || !matches!(spot, Spot::Bet(bet) if bet.in_box() == Some(BoxBet::Place))
        {
            for at in row.positions() {
                canvas.cell(at.x, at.y, ' ', Style::new());
            }
        }
    }

    /// Come bets go to their number, and losing ones are swept to the dealer.
    fn draw_moving_chips(&self, layout: &Layout, places: &[(Spot, Rect)], canvas: &mut Canvas<'_>) {
        let place_of = |bet| {
            let spot = layout.spot_of(bet);
            places
                .iter()
                .find(|(other, _)| *other == spot)
                .map(|&(_, place)| middle(place, 1, 1).as_position())
        };
        for settled in self.settlements {
            let to = match settled.outcome {
                Outcome::Travelled(spot) => place_of(spot),
                Outcome::Lost => Some(layout.dealer),
                _ => None,
            };
            if let Some((from, to)) = place_of(settled.bet).zip(to) {
                let x = between(from.x, to.x, self.dealt).saturating_sub(3);
                let row = Rect::new(x, between(from.y, to.y, self.dealt), 7, 1);
                chips::draw_stack(settled.stake, false, row, canvas);
            }
        }
    }
}
