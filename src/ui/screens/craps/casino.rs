//! The casino table in play.

use std::time::Instant;

use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::{Line, Span};

use super::coach::{self, Edges};
use super::layout::{self, Centre, Layout, Spot};
use super::orders;
use super::room::Room;
use super::visit::{self, SEAT};
use crate::play::GameKind;
use crate::play::craps::{Command, CrapsPlay};
use crate::rules::craps::{Bet, Order, Settlement, Table, words};
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::text::joined;
use crate::ui::canvas::{Canvas, below, middle, top, wrapped};
use crate::ui::context::{Context, Scene};
use crate::ui::games::{GameEvent, Games};
use crate::ui::route::Route;
use crate::ui::screen::{ARROWS, Binding, Flow, Heading, Prompt, Question, Screen, bind};
use crate::ui::target::{Item, Target};
use crate::ui::widgets::message::Message;
use crate::ui::widgets::{chips, form};

const CHIPS: [i64; 5] = [1, 5, 25, 100, 500];
/// On the pass line, below the six.
const FIRST_CURSOR: Position = Position::new(26, 16);

pub struct CasinoScreen {
    room: Room,
    edges: Edges,
    centre: Centre,
    /// On the smallest layout.
    cursor: Position,
    /// The cursor has moved since the last roll or order, so its spot matters more than the news.
    is_walking: bool,
    chip: Money,
    /// Shown in place of the last roll's results.
    message: Message,
}

impl CasinoScreen {
    pub fn new(play: &CrapsPlay) -> Self {
        Self {
            room: Room::new(),
            edges: Edges::under(play.rules()),
            centre: Centre::Usual,
            cursor: FIRST_CURSOR,
            is_walking: false,
            chip: Money::from_dollars(5),
            message: Message::default(),
        }
    }

    fn layout(&self) -> Layout {
        Layout::new(layout::SMALLEST, self.centre)
    }

    fn chosen_bet(&self) -> Option<Bet> {
        match self.layout().spot_at(self.cursor)? {
            Spot::Bet(bet) => Some(bet),
            Spot::HopSwitch => None,
        }
    }

    fn go_to(&mut self, spot: Spot) {
        if let Some(area) = self.layout().area_of(spot) {
            self.cursor = middle(area, 1, 1).as_position();
            self.is_walking = true;
        }
    }

    /// Gives every order that the table allows. If it allows none, says why.
    fn give(&mut self, orders: Vec<Order>, if_none: &str, cx: &mut Context<'_>) {
        self.is_walking = false;
        let mut done = Vec::new();
        let mut refusal = None;
        for order in orders {
            match visit::send(Command::Order(order), cx) {
                Ok(()) => done.push(coach::told(&cx.games.craps.play().table(SEAT), order)),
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
        }
    }

    fn draw_rack(&self, play: &CrapsPlay, row: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let rail = look.inks.rail.style();
        canvas.fill(top(row, 1).outer(Margin::new(1, 0)), rail);
        let mut x = row.x;
        for chip in CHIPS.map(Money::from_dollars) {
            let [open, close] = if chip == self.chip { ["[", "]"] } else { [" ", " "] };
            let spans = [
                Span::styled(open, rail.bold()),
                chips::stack(chip, false, 5, look),
                Span::styled(close, rail.bold()),
            ];
            let line = Line::from_iter(spans);
            let place = Rect::new(x, row.y, line.width() as u16, 1);
            canvas.line(place, line);
            canvas.target(place, Target::choice(Item::Chip(chip)));
            x = place.right();
        }
        canvas.right(row, &visit::last_rolls(play, self.room.is_tumbling()), rail);
    }

    /// What the last roll or order did. Returns the rows that are left below it.
    fn draw_news(&self, play: &CrapsPlay, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        let look = canvas.look;
        let last = match play.throws().last() {
            _ if self.room.is_tumbling() => return below(area, 1),
            _ if !self.message.is_empty() => return self.message.draw(area, canvas),
            Some(last) => last,
            None => {
                let advice = format!(
                    "New to craps? Press {} to put a chip on the pass line, then {} to roll.",
                    canvas.key(Action::Confirm),
                    canvas.key(Action::Roll)
                );
                return canvas.paragraph(area, &advice, look.text());
            }
        };
        let table = play.table(SEAT);
        let net = Settlement::total(table.settlements());
        let sum = if net == Money::ZERO { String::new() } else { format!("  {}", net.signed()) };
        let call = Span::styled(words::call(last.roll, last.puck, play.rules()), look.accent());
        canvas.line(area, Line::from(vec![call, Span::styled(sum, look.by_sign(net.cents()))]));
        if table.settlements().is_empty() {
            return below(area, 1);
        }
        let results = joined(table.settlements().iter().map(|settled| format!("{settled}.")), " ");
        if wrapped(&results, area.width, u16::MAX).len() >= area.height.into() {
            canvas.right(area, &format!("{}: all results", canvas.key(Action::Bets)), look.dim());
        }
        canvas.paragraph(below(area, 1), &results, look.text())
    }
}

fn bets_page(table: &Table) -> Route {
    let results = joined(table.settlements(), "\n");
    let bets =
        joined(table.bets().map(|(bet, stake)| format!("{} {stake}", words::title(bet))), "\n");
    Route::page("Your bets", format!("# The last roll\n{results}\n\n# On the table\n{bets}"))
}

impl Screen for CasinoScreen {
    fn heading(&self, scene: Scene<'_>) -> Heading {
        self.room.heading(scene.games.craps.play())
    }

    fn game(&self) -> Option<GameKind> {
        Some(GameKind::Craps)
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        if self.room.shows_ending() {
            return Room::ending_bindings();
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
            bind(&[Action::Bets], "", "List the last roll's results and your bets"),
            visit::SESSION_KEY,
            visit::CASH_OUT_KEY,
            visit::SAVE_KEY,
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        let play = cx.games.craps.play();
        match (action, self.chosen_bet()) {
            _ if self.room.shows_ending() => return self.room.act_at_ending(action, cx),
            (Action::Session, _) => return Flow::Open(Route::CrapsSession),
            (Action::Up | Action::Down | Action::Left | Action::Right, _) => {
                self.cursor = self.layout().moved(self.cursor, action);
                self.is_walking = true;
            }
            (Action::Chip, _) => {
                self.chip = form::cycled(&CHIPS.map(Money::from_dollars), &self.chip, action);
            }
            (Action::Roll, _) => {
                let refusal = visit::send(Command::Roll, cx).err();
                self.message = refusal.map(Message::complaint).unwrap_or_default();
            }
            (Action::CashOut, _) => return visit::ask_to_cash_out(play),
            (Action::Save, _) => return visit::export(play),
            (Action::Bets, _) => return Flow::Open(bets_page(&play.table(SEAT))),
            (Action::Type, Some(bet)) => {
                return Flow::prompt(
                    Prompt::Stake(bet),
                    &format!("Add to {}", words::title(bet)),
                    "",
                );
            }
            (Action::Confirm, None) => {
                self.centre = self.centre.other();
                self.go_to(Spot::HopSwitch);
            }
            (_, bet) => {
                let (orders, if_none) = orders::orders_for(play, self.chip, action, bet);
                self.give(orders, if_none, cx);
            }
        }
        Flow::Stay
    }

    fn agree(&mut self, question: Question, cx: &mut Context<'_>) -> Flow {
        if question == Question::CashOut {
            self.message = visit::cash_out(cx);
        }
        Flow::Stay
    }

    fn submit(&mut self, prompt: Prompt, text: &str, cx: &mut Context<'_>) -> Flow {
        match (prompt, visit::typed_amount(text)) {
            (Prompt::Stake(bet), Ok(amount)) => self.give(vec![Order::Bet(bet, amount)], "", cx),
            (_, amount) => self.message = amount.err().unwrap_or_default(),
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        match item {
            Item::Bet(bet) => self.go_to(Spot::Bet(bet)),
            Item::HopSwitch => self.go_to(Spot::HopSwitch),
            Item::Chip(chip) => self.chip = chip,
            _ => self.room.point(item),
        }
    }

    fn observe(&mut self, event: &GameEvent, cx: &mut Context<'_>) {
        if let GameEvent::Craps(event) = event {
            self.is_walking = false;
            self.room.observe(event, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        self.room.tick(cx);
        Flow::Stay
    }

    fn wake_at(&self, now: Instant) -> Option<Instant> {
        self.room.wake_at(now)
    }

    fn skip_animations(&mut self, _cx: &mut Context<'_>) {
        self.room.skip_animations();
    }

    fn shows_result(&self, _games: &Games) -> bool {
        self.room.shows_ending()
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let play = scene.games.craps.play();
        let text =
            self.room.draw(play, self.centre, self.layout().spot_at(self.cursor), area, canvas);
        if play.has_left(SEAT) {
            return;
        }
        self.draw_rack(play, text, canvas);
        let text = below(text, 1);
        let about = coach::about_spot(&self.room.seen(play), &self.edges, self.chosen_bet());
        let about_rows = wrapped(&about, text.width, text.height).len() as u16;
        let news = if self.is_walking { top(text, text.height - about_rows) } else { text };
        let news_rows = news.height - self.draw_news(play, news, canvas).height;
        if news_rows + about_rows <= text.height && !self.room.shows_ending() {
            canvas.paragraph(below(text, news_rows), &about, canvas.look.dim());
        }
    }
}
