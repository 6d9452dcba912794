//! The felt of a narrow window: a row for each bet, with what it pays, its chips and its result.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::felt::{self, Felt};
use super::layout::{Centre, Spot};
use super::print::Print;
use super::tabs::{self, Tab};
use crate::rules::craps::{Bet, BoxBet, Outcome, Settlement, Table, words};
use crate::rules::money::Money;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, top, width_of};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::{chips, form};

/// The columns at the right of a row.
const PAYS: u16 = 6;
const STAKE: u16 = 8;
const RESULT: u16 = 5;

struct Columns {
    name: Rect,
    pays: Rect,
    stake: Rect,
    result: Rect,
}

impl Columns {
    /// The first column is the cursor's, and the last is for the marks of a longer list.
    fn of(row: Rect) -> Self {
        let inside = top(row, 1).inner(Margin::new(1, 0));
        let name = left(inside, inside.width.saturating_sub(PAYS + STAKE + RESULT));
        let rest = beside(inside, name.width);
        Self {
            name: beside(name, 1),
            pays: left(rest, PAYS),
            stake: left(beside(rest, PAYS), STAKE).inner(Margin::new(1, 0)),
            result: beside(rest, PAYS + STAKE),
        }
    }
}

/// Without a cursor there is nothing to choose, so only the bets in use are listed.
pub fn draw(felt: &Felt<'_>, tab: Tab, area: Rect, canvas: &mut Canvas<'_>) {
    let (heading, list) = (top(area, 1), below(area, 1));
    if let Some(grounds) = canvas.look.inks.areas {
        canvas.fill(heading, Style::new().bg(grounds.dont));
        canvas.fill(list, Style::new().bg(grounds.plain));
    }
    if let Some(chosen) = felt.cursor {
        draw_tabs(felt, tab, heading, canvas);
        let spots = tab.rows(chosen, felt.centre, felt.table, felt.settlements);
        draw_page(felt, &spots, chosen, list, canvas);
    } else {
        draw_bets_in_use(felt, area, canvas);
    }
}

fn draw_tabs(felt: &Felt<'_>, open: Tab, row: Rect, canvas: &mut Canvas<'_>) {
    let print = Print::lit(canvas.look);
    let mut rest = row;
    for tab in Tab::offered(felt.table.rules()) {
        let (text, style) = if tab == open {
            (format!("[{tab}]"), print.gold)
        } else {
            (format!(" {tab} "), print.quiet)
        };
        let place = left(rest, width_of(&text));
        canvas.centered(place, &text, style);
        canvas.target(place, Target::choice(Item::own(tab)));
        rest = beside(rest, place.width);
    }
}

/// The rows round the chosen one, with marks to click on for those above and below.
fn draw_page(felt: &Felt<'_>, spots: &[Spot], chosen: Spot, area: Rect, canvas: &mut Canvas<'_>) {
    let place = spots.iter().position(|&spot| spot == chosen).unwrap_or(0);
    let first = form::page_start(place, area.height);
    for (&spot, row) in spots.iter().skip(first).zip(area.rows()) {
        draw_row(felt, spot, row, canvas);
        canvas.target(row, Target::item(spot.into()));
    }
    let before = first.checked_sub(1).and_then(|index| spots.get(index));
    let after = spots.get(first + usize::from(area.height));
    for (hidden, mark, row) in [(before, '▴', top(area, 1)), (after, '▾', bottom(area, 1))] {
        if let Some(&spot) = hidden {
            canvas.cell(row.right() - 1, row.y, mark, Print::bright(canvas.look).gold);
            canvas.target(beside(row, row.width.saturating_sub(3)), Target::choice(spot.into()));
        }
    }
}

fn draw_bets_in_use(felt: &Felt<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    let quiet = Print::lit(canvas.look).quiet;
    let spots = tabs::in_use(felt.table, felt.settlements);
    let (heading, list) = (Columns::of(area), below(area, 1));
    if spots.is_empty() {
        return canvas.put(heading.name.x, area.y, "No bets", quiet);
    }
    canvas.put(heading.name.x, area.y, "Bet", quiet);
    canvas.right(heading.pays, "Pays", quiet);
    canvas.centered(heading.stake, "Stake", quiet);
    let unlisted = spots.len().saturating_sub(list.height.into());
    for (&spot, row) in spots.iter().zip(list.rows()) {
        if unlisted > 0 && row.bottom() == list.bottom() {
            canvas.put(heading.name.x, row.y, &format!("and {} more", unlisted + 1), quiet);
        } else {
            draw_row(felt, spot, row, canvas);
        }
    }
}

fn draw_row(felt: &Felt<'_>, spot: Spot, row: Rect, canvas: &mut Canvas<'_>) {
    let (look, columns) = (canvas.look, Columns::of(row));
    let settled: Vec<&Settlement> =
        felt.settlements.iter().filter(|settled| Spot::of(settled.bet) == spot).collect();
    let net = Settlement::total(settled.iter().copied());
    let is_chosen = felt.cursor == Some(spot);
    let lit = felt::lighting(net, is_chosen, look);
    if let Some(style) = lit {
        canvas.fill(row, style);
    }
    let print = if lit.is_some() { Print::bright(look) } else { Print::lit(look) };
    if is_chosen {
        canvas.cell(row.x, row.y, '▸', print.gold);
        canvas.rest_cursor(row);
    }
    let Spot::Bet(bet) = spot else {
        let words =
            if felt.centre == Centre::Hops { "‹ Other centre bets" } else { "Hop bets ›" };
        return canvas.put(columns.name.x, row.y, words, print.plain);
    };
    let title = title(bet, felt.table, &settled);
    canvas.put(columns.name.x, row.y, &title, print.plain);
    draw_markers(felt, spot, beside(columns.name, width_of(&title) + 1), canvas);
    canvas.right(columns.pays, &payout(bet, felt.table), print.quiet);

    let stake = stake_on(spot, felt.table);
    if stake > Money::ZERO {
        chips::draw_stack(stake, felt.table.is_off(bet), columns.stake, canvas);
    }
    let amount = chips::compact(net, RESULT - 1);
    let travel = settled.iter().find_map(|settled| match settled.outcome {
        Outcome::Travelled(to) => to.on_number(),
        _ => None,
    });
    match (net.cents(), travel) {
        (1.., _) => canvas.right(columns.result, &format!("+{amount}"), print.gold),
        (..0, _) => canvas.right(columns.result, &format!("-{amount}"), print.red),
        (0, Some((_, to))) => canvas.right(columns.result, &format!("to {to}"), print.plain),
        (0, None) => {}
    }
}

/// A dot in its colour for each other seat with a bet here, as far as there is room.
fn draw_markers(felt: &Felt<'_>, spot: Spot, area: Rect, canvas: &mut Canvas<'_>) {
    let here = felt.others.iter().filter(|(_, table)| stake_on(spot, table) > Money::ZERO);
    for ((seat, _), at) in here.zip(area.positions()) {
        canvas.cell(at.x, at.y, '•', Style::new().fg(canvas.look.person_color(seat.0)).bold());
    }
}

fn stake_on(spot: Spot, table: &Table) -> Money {
    table.bets().filter(|&(bet, _)| Spot::of(bet) == spot).map(|(_, stake)| stake).sum()
}

/// The row of a put bet is named for the come bet that shares it.
fn title(bet: Bet, table: &Table, settled: &[&Settlement]) -> String {
    let Some((BoxBet::Put, number)) = bet.on_number() else { return words::title(bet) };
    let come = Bet::on(BoxBet::Come, number);
    let is_used = |bet| table.stake(bet) > Money::ZERO || settled.iter().any(|own| own.bet == bet);
    match (is_used(come), is_used(bet)) {
        (true, true) => format!("Come and put {number}"),
        (true, false) => words::title(come),
        (false, _) => words::title(bet),
    }
}

/// Nothing for odds on the line while there is no point to set them.
fn payout(bet: Bet, table: &Table) -> String {
    match bet {
        // Only its 2 and 12 pay more.
        Bet::Field => "1:1+".to_owned(),
        _ => words::top_payout(bet.boxed_if_odds(table.point()), table.rules()),
    }
}
