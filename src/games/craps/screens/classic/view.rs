//! The classic game's screen: the felt, the bet and the money on the rail, and the story below.

use itertools::join;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;

use super::amounts::Amounts;
use super::seen::{Round, Seen, Stage};
use super::{SEAT, felt};
use crate::games::craps::screens::side;
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, bottom, left, middle, top, width_of};
use crate::tui::look::Ink;
use crate::tui::target::{Item, Target};
use crate::tui::widgets::dice::Throw;
use crate::tui::widgets::message::Message;
use crate::tui::widgets::poster::{FRAME, draw_table};
use crate::tui::widgets::timing::between;
use crate::tui::widgets::{chips, figures, prompt};

/// A blank row, two sentences and the prompt.
const TEXT_ROWS: u16 = 4;
const CHIP_WIDTH: u16 = 6;
const ARROW_WIDTH: u16 = 5;

pub struct View<'a> {
    pub seen: Seen<'a>,
    pub amounts: Option<Amounts>,
    pub throw: Option<Throw>,
    pub message: &'a Message,
}

/// A round's totals in at most so many columns. A long one keeps its point and its last rolls.
fn totals(round: &Round<'_>, columns: u16) -> String {
    let totals: Vec<u8> = round.throws.iter().map(|throw| throw.roll.total()).collect();
    let whole = join(&totals, " ");
    if whole.len() <= columns.into() {
        return whole;
    }
    let kept = usize::from(columns.saturating_sub(6) / 3).min(totals.len() - 1);
    format!("{} ... {}", totals[0], join(&totals[totals.len() - kept..], " "))
}

impl View<'_> {
    /// Returns the table's place.
    pub fn draw(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        const WIDTH_FOR_A_SIDE: u16 = 112;
        const TALL: u16 = 36;
        if canvas.is_narrow() {
            return self.draw_narrow(area, canvas);
        }
        let side = if area.width >= WIDTH_FOR_A_SIDE { (area.width / 4).clamp(32, 50) } else { 0 };
        let width = (area.width - side).min(150);
        let least_table = felt::LEAST_HEIGHT + 2 * FRAME.vertical;
        let is_large = area.height >= TALL && width >= 110;
        let rail_rows = if is_large { 2 * figures::HEIGHT + 3 } else { figures::HEIGHT + 1 };
        let table_rows = area.height.saturating_sub(rail_rows + TEXT_ROWS);
        let table_rows = table_rows.min(width * 2 / 7).max(least_table);
        let whole = middle(area, width + side, table_rows + rail_rows + TEXT_ROWS);
        let column = left(whole, width);

        let felt = draw_table(top(column, table_rows), canvas);
        felt::draw(&self.seen, self.throw, felt, canvas);
        self.draw_rail(top(below(column, table_rows), rail_rows), felt, canvas);
        self.draw_story(bottom(column, TEXT_ROWS - 1).inner(Margin::new(1, 0)), canvas);
        if side > 0 {
            self.draw_side(beside(whole, width).inner(Margin::new(1, 0)), canvas);
        }
        top(column, table_rows + rail_rows)
    }

    /// The rail has a row more for its chips, and the table a frame only if there are rows for one.
    fn draw_narrow(&self, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        const RAIL_ROWS: u16 = figures::HEIGHT + 2;
        const STORY_ROWS: u16 = 5;
        let whole = middle(area, 60, 36);
        let table = top(whole, whole.height.saturating_sub(RAIL_ROWS + STORY_ROWS));
        let felt = if table.height >= felt::LEAST_HEIGHT + 2 + 2 * FRAME.vertical {
            draw_table(table, canvas)
        } else {
            let theme = &canvas.look.inks.theme;
            canvas.fill(table, Ink { text: theme.on_felt, ground: theme.felt_alt }.style());
            table
        };
        felt::draw(&self.seen, self.throw, felt, canvas);
        self.draw_rail(top(below(whole, table.height), RAIL_ROWS), felt, canvas);
        self.draw_wrapped_story(bottom(whole, STORY_ROWS).inner(Margin::new(1, 0)), canvas);
        top(whole, table.height + RAIL_ROWS)
    }

    /// The places of the bet, the chips and the money.
    fn places_on(&self, rail: Rect, canvas: &Canvas<'_>) -> [Rect; 3] {
        if !canvas.is_narrow() {
            let third = rail.width.saturating_sub(4 * CHIP_WIDTH) / 2;
            let centre = left(beside(rail, third), 4 * CHIP_WIDTH);
            return [left(rail, third), centre, beside(rail, rail.width - third)];
        }
        let amounts = top(rail, figures::HEIGHT + 1);
        let for_bet = if self.seen.stage == Stage::Bringing { 0 } else { rail.width / 2 };
        [left(amounts, for_bet), below(rail, amounts.height), beside(amounts, for_bet)]
    }

    /// How far the last result has been paid or swept away, from 0 to 1.
    fn paid(&self, canvas: &Canvas<'_>) -> f64 {
        self.throw.map_or(1.0, |throw| throw.rest.eased(canvas.now))
    }

    fn draw_rail(&self, rail: Rect, felt: Rect, canvas: &mut Canvas<'_>) {
        canvas.fill(rail, canvas.look.inks.rail.style());
        let [bet, centre, money] = self.places_on(rail, canvas);
        match (self.seen.stage, self.amounts) {
            (Stage::Bringing, Some(amounts)) => draw_offer("YOUR MONEY", amounts, money, canvas),
            (_, Some(amounts)) => draw_offer("YOUR BET", amounts, bet, canvas),
            (Stage::Rolling, None) => draw_amount("YOUR BET", self.seen.bet, bet, canvas),
            (_, None) => {}
        }
        if self.seen.stage != Stage::Bringing {
            draw_amount("YOUR MONEY", self.counted_money(canvas), money, canvas);
        }
        if let Some(amounts) = self.amounts {
            draw_chips(amounts, below(centre, u16::from(centre.height > 1)), canvas);
        } else if let Some(round) = self.seen.rounds().next()
            && self.seen.point.is_some()
        {
            draw_round(&round, centre, canvas);
        }
        match self.seen.result() {
            Some(net) if net > Money::ZERO => self.draw_moving_chips(net, felt, money, canvas),
            Some(net) => self.draw_moving_chips(-net, bet, top(felt, 3), canvas),
            None => {}
        }
    }

    /// The money, which counts up in whole dollars as a bet comes back with its win.
    fn counted_money(&self, canvas: &Canvas<'_>) -> Money {
        let won = self.seen.result().unwrap_or(Money::ZERO).max(Money::ZERO);
        let to_come = (won + won).cents() as f64 / 100.0 * (1.0 - self.paid(canvas));
        self.seen.money - Money::from_dollars(to_come as i64)
    }

    fn draw_moving_chips(&self, amount: Money, from: Rect, to: Rect, canvas: &mut Canvas<'_>) {
        let way = self.paid(canvas);
        if way < 1.0 {
            let [from, to] = [from, to].map(|area| middle(area, 8, 3));
            let at = Rect { x: between(from.x, to.x, way), y: between(from.y, to.y, way), ..from };
            chips::draw(&chips::stack(amount, false, at.width, canvas.look), at, canvas);
        }
    }

    /// What the last roll meant, and what to do now.
    fn story(&self, canvas: &Canvas<'_>) -> [(String, Style); 2] {
        let (look, seen) = (canvas.look, &self.seen);
        let loud = |text: String| (text, look.text().bold());
        let quiet = |text: String| (text, look.dim());
        let sign = seen.result().map_or(0, Money::cents);
        let roll = (seen.last_roll_in_words().unwrap_or_default(), look.by_sign(sign).bold());
        let how_much = format!("You have {}. How much do you bet?", seen.money);
        let press = format!("Press {} to roll.", canvas.key(Action::Confirm));
        match seen.stage {
            _ if seen.is_tumbling || seen.play.has_left(SEAT) => Default::default(),
            Stage::Bringing => [
                loud("How much money do you bring?".to_owned()),
                quiet(format!("It is play money, and any amount up to {} will do.", Money::LIMIT)),
            ],
            Stage::Betting if seen.result().is_some() => [roll, (how_much, look.text())],
            Stage::Betting => [loud(how_much), quiet("A win pays as much as you bet.".to_owned())],
            Stage::Rolling if seen.point.is_some() => [roll, quiet(press)],
            Stage::Rolling => [loud(press), Default::default()],
            Stage::Over => [roll, Default::default()],
        }
    }

    fn draw_story(&self, area: Rect, canvas: &mut Canvas<'_>) {
        for ((line, style), row) in self.story(canvas).into_iter().zip(area.rows()) {
            canvas.put(row.x, row.y, &line, style);
        }
        let row = bottom(area, 1);
        if let Some(amounts) = self.amounts {
            canvas.right(row, typing_hint(amounts), canvas.look.dim());
            prompt::draw_own(left(row, 40), canvas);
        } else {
            canvas.rest_cursor(area);
        }
        // A long complaint needs both of the story's rows.
        let rows = self.message.height(area.width).min(2);
        self.message.draw_over(bottom(top(area, 2), rows), canvas);
    }

    /// The story with the prompt below it. How to type is told only in a row that is left over.
    fn draw_wrapped_story(&self, area: Rect, canvas: &mut Canvas<'_>) {
        let words = top(area, area.height.saturating_sub(1));
        let mut rest = words;
        for (sentence, style) in self.story(canvas) {
            rest = canvas.paragraph(rest, &sentence, style);
        }
        if let Some(amounts) = self.amounts {
            if !rest.is_empty() {
                canvas.paragraph(rest, typing_hint(amounts), canvas.look.dim());
            }
            prompt::draw_own(bottom(area, 1), canvas);
        } else {
            canvas.rest_cursor(area);
        }
        self.message.draw_over(words, canvas);
    }

    /// What a large window adds: the result so far, and each round.
    fn draw_side(&self, area: Rect, canvas: &mut Canvas<'_>) {
        const MOST_ROLLS: usize = 100;
        const NET_WIDTH: u16 = 13;
        let look = canvas.look;
        let graph = top(area, area.height / 3 + 1);
        side::draw_result(self.seen.play, SEAT, self.seen.latest(MOST_ROLLS), graph, canvas);
        let list = canvas.section(below(area, graph.height + 1), "Your bets, roll by roll");
        for (round, row) in self.seen.rounds().zip(list.rows()) {
            let style = if row.y == list.y { look.text().bold() } else { look.dim() };
            canvas.put(row.x, row.y, &totals(&round, row.width.saturating_sub(NET_WIDTH)), style);
            if round.net != Money::ZERO {
                canvas.right(row, &round.net.signed(), look.by_sign(round.net.cents()));
            }
        }
    }
}

const fn typing_hint(amounts: Amounts) -> &'static str {
    match amounts.all {
        Some(_) => "You can type an amount, or \"all\".",
        None => "You can type an amount.",
    }
}

/// The totals of the round in play, below their title or in one row with it.
fn draw_round(round: &Round<'_>, area: Rect, canvas: &mut Canvas<'_>) {
    const TITLE: &str = "ROLLED SO FAR";
    if area.height > 1 {
        canvas.centered(area, TITLE, Style::new());
        let row = middle(below(area, 1), area.width, 1);
        canvas.centered(row, &totals(round, row.width), Style::new().bold());
    } else {
        let totals = totals(round, area.width.saturating_sub(width_of(TITLE) + 4));
        canvas.centered(area, &format!("{TITLE}  {totals}"), Style::new());
    }
}

fn draw_amount(title: &str, amount: Money, area: Rect, canvas: &mut Canvas<'_>) {
    canvas.centered(area, title, Style::new());
    let figure = below(area, 1).inner(Margin::new(1, 0));
    figures::draw(&amount.to_string(), figure, Style::new(), canvas);
}

/// The amount that would be accepted, between arrows to click on.
fn draw_offer(title: &str, amounts: Amounts, area: Rect, canvas: &mut Canvas<'_>) {
    let typed = canvas.prompt.and_then(|prompt| amounts.read(prompt.text()).ok());
    draw_amount(title, typed.unwrap_or(amounts.offer), area, canvas);
    let row = middle(top(area, 1), width_of(title) + 2 * ARROW_WIDTH, 1);
    let ends = [left(row, ARROW_WIDTH), beside(row, ARROW_WIDTH + width_of(title))];
    for (end, (arrow, action)) in ends.into_iter().zip([("◂", Action::Left), ("▸", Action::Right)])
    {
        canvas.centered(end, arrow, Style::new().bold());
        canvas.target(end, Target::action(action));
    }
}

fn draw_chips(amounts: Amounts, area: Rect, canvas: &mut Canvas<'_>) {
    let look = canvas.look;
    let gold = Ink { text: look.inks.theme.on_accent, ground: look.inks.theme.accent };
    let badge = |text: &str, ink| chips::badge(&format!("{text:^3}"), ink, CHIP_WIDTH, look);
    let chip = |amount: Money| (amount, badge(&amount.plain(), look.inks.chip(amount)));
    let all = amounts.all.map(|all| (all, badge("all", gold)));
    let chips: Vec<_> = amounts.chips().map(chip).chain(all).collect();
    let row = middle(area, chips.len() as u16 * CHIP_WIDTH, 3);
    for (index, (amount, chip)) in (0..).zip(chips) {
        let place = left(beside(row, index * CHIP_WIDTH), CHIP_WIDTH);
        chips::draw(&chip, place, canvas);
        canvas.target(place, Target::choice(Item::own(amount)));
    }
}
