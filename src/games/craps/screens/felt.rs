//! The table with a player's chips on it, and with what the last roll did to them.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::layout::{Centre, Layout, Spot};
use super::print::{self, Print};
use crate::games::craps::play::CrapsGame;
use crate::rules::craps::{Bet, BoxBet, Outcome, Settlement, Table};
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, middle, top, width_of};
use crate::tui::look::Ink;
use crate::tui::target::Target;
use crate::tui::widgets::chips;
use crate::tui::widgets::timing::between;

pub struct Felt<'a> {
    pub game: CrapsGame,
    pub table: &'a Table,
    pub centre: Centre,
    pub cursor: Option<Spot>,
    /// What the last roll did, for as long as that is the news.
    pub settlements: &'a [Settlement],
    /// How far the dealer has got with moving chips, from 0 to 1.
    pub dealt: f64,
}

impl Felt<'_> {
    pub fn draw(&self, layout: &Layout, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        canvas.fill(area, Style::new().fg(look.inks.theme.on_felt).bg(look.inks.theme.felt_alt));
        self.draw_lines(layout, canvas);
        for number in &layout.numbers {
            let is_point = self.table.point() == Some(number.point);
            let print = if is_point { Print::lit(look) } else { self.print(canvas) };
            print.number(number.point, number.number, canvas);
            if self.game == CrapsGame::Casino {
                canvas.target(
                    number.number,
                    Target::item(Spot::Bet(Bet::on(BoxBet::Place, number.point)).into()),
                );
            }
        }
        let places: Vec<_> = layout
            .spots
            .iter()
            .map(|&(spot, area)| (spot, self.draw_spot(layout, spot, area, canvas)))
            .collect();
        for &(spot, place) in &places {
            self.draw_chips(layout, spot, place, canvas);
        }
        let on_point =
            layout.numbers.iter().find(|number| Some(number.point) == self.table.point());
        let puck = on_point.map_or(layout.puck_off, |number| number.puck);
        chips::draw(&chips::puck(on_point.is_some(), look), puck, canvas);
        if self.dealt < 1.0 {
            self.draw_moving_chips(layout, &places, canvas);
        }
    }

    /// The classic game has the lights down on the table.
    fn print(&self, canvas: &Canvas<'_>) -> Print {
        if self.game == CrapsGame::Casino {
            Print::lit(canvas.look)
        } else {
            Print::faded(canvas.look)
        }
    }

    fn draw_lines(&self, layout: &Layout, canvas: &mut Canvas<'_>) {
        let ink = self.print(canvas).quiet;
        for &(outline, _) in &layout.boxes {
            canvas.widget(
                outline,
                Block::bordered().border_style(ink).merge_borders(MergeStrategy::Exact),
            );
        }
        for &(outline, heading) in layout.boxes.iter().filter(|(_, heading)| !heading.is_empty()) {
            canvas.centered(outline, &format!(" {heading} "), ink);
        }
        for number in &layout.numbers {
            canvas.fill_with(number.place_line, '┄', ink);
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
        let is_classic_line = self.game == CrapsGame::Classic && spot == Spot::Bet(Bet::Pass);
        let text = look.inks.theme.on_felt;
        let print = if self.net_on(layout, spot) > Money::ZERO {
            canvas.fill(area, Style::new().fg(text).bg(look.inks.winning_felt));
            Print::bright(look)
        } else if is_chosen || is_classic_line {
            canvas.fill(area, look.solid(Ink { text, ground: look.inks.lit_felt }).not_bold());
            Print::bright(look)
        } else {
            self.print(canvas)
        };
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
            canvas.cell(row.x.saturating_sub(1), row.y, '▸', look.accent());
            canvas.rest_cursor(row);
        }
        if self.game == CrapsGame::Casino {
            canvas.target(area, Target::item(spot.into()));
        }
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

    /// The stake, and beside it or in its place what the last roll paid or took.
    fn draw_chips(&self, layout: &Layout, spot: Spot, place: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let stake = self.stake_on(layout, spot);
        let net = self.net_on(layout, spot);
        let is_off = matches!(spot, Spot::Bet(bet) if self.table.is_off(bet));
        let amount = chips::compact(net, place.width.saturating_sub(1));
        let row = middle(place, place.width, 1);
        if net > Money::ZERO {
            let ink = Ink { text: look.inks.theme.on_accent, ground: look.inks.theme.accent };
            let paid =
                chips::badge(&format!("+{amount}"), ink, place.width.saturating_sub(4), look);
            let room = place.width.saturating_sub(paid.width() as u16);
            let stays = (stake > Money::ZERO).then(|| chips::stack(stake, is_off, room, look));
            let spans =
                stays.filter(|stays| stays.width() <= room.into()).into_iter().chain([paid]);
            canvas.fill(row, Style::new());
            canvas.line(row, spans.collect::<Line<'_>>().centered());
        } else if stake > Money::ZERO {
            self.clear_payout(spot, row, canvas);
            chips::draw(&chips::stack(stake, is_off, place.width, look), place, canvas);
        } else if net < Money::ZERO {
            self.clear_payout(spot, row, canvas);
            canvas.centered(
                row,
                &format!("-{amount}"),
                Style::new().fg(look.inks.red_print).bold(),
            );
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
                let chip: Span<'_> = chips::stack(settled.stake, false, 7, canvas.look);
                let x = between(from.x, to.x, self.dealt).saturating_sub(3);
                chips::draw(
                    &chip,
                    top(Rect::new(x, between(from.y, to.y, self.dealt), 7, 1), 1),
                    canvas,
                );
            }
        }
    }
}
