//! A player's place at the casino table: the cursor, the chip in hand, and the rows of text. It
//! turns keys and phrases into intents, which a screen passes on to its own session.

use itertools::join;
use ratatui::layout::{Position, Rect};

use super::coach::{self, Edges};
use super::layout::{self, Centre, Layout, Spot};
use super::prompts::{self, Asking, Meaning};
use super::room::{Places, Room, TEXT_ROWS, Wants};
use super::strips::{self, CHIPS};
use super::tabs::Tab;
use super::{keys, news, pages};
use crate::games::craps::actions;
use crate::games::craps::calls::{CallError, Reply, Situation};
use crate::games::craps::play::{Command, CrapsPlay};
use crate::rules::craps::{Bet, BoxBet, HouseRules, Order, words};
use crate::rules::money::Money;
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, middle, top};
use crate::tui::context::Personal;
use crate::tui::prompt::Prompt;
use crate::tui::screen::{ARROWS, Flow};
use crate::tui::target::Item;
use crate::tui::widgets::form;
use crate::tui::widgets::message::Message;

/// On the pass line, below the six.
const FIRST_CURSOR: Position = Position::new(26, 16);

/// In a narrow window: the rows for the news and a note, and for the coach's totals.
const NARROW_TEXT_ROWS: u16 = 6;
const NARROW_TOTALS_ROWS: u16 = 2;

/// How many calls the up arrow brings back.
const MOST_SAID: usize = 50;

/// What a key or a phrase comes to.
pub enum Intent {
    Flow(Flow),
    Command(Command),
}

pub struct Rail {
    pub room: Room,
    edges: Edges,
    rules: HouseRules,
    /// The smallest layout, on which the cursor lives.
    layout: Layout,
    centre: Centre,
    cursor: Position,
    /// The last that was opened in a narrow window.
    tab: Tab,
    /// The cursor has moved since the last roll or order, so its spot matters more than the news.
    pub is_walking: bool,
    chip: Money,
    pub is_coaching: bool,
    /// Shown in place of the last roll's results.
    pub message: Message,
    /// What the dealer has to add about the last call, such as a bet that could not come down.
    remarks: String,
    /// Whether a complaint goes on to say which calls would do.
    pub suggests_calls: bool,
    /// What the last prompt was for.
    asking: Asking,
    /// The latest last, with those that were refused, so that they can be mended.
    said: Vec<String>,
}

impl Rail {
    pub fn new(play: &CrapsPlay) -> Self {
        let seat = play.people().find(|&seat| !play.is_out(seat));
        Self {
            room: Room::new(seat.unwrap_or(play.first_person())),
            edges: Edges::under(play.rules()),
            rules: *play.rules(),
            layout: Layout::new(layout::SMALLEST, Centre::Usual, play.rules()),
            centre: Centre::Usual,
            cursor: FIRST_CURSOR,
            tab: Tab::Main,
            is_walking: false,
            chip: Money::from_dollars(5),
            is_coaching: false,
            message: Message::default(),
            remarks: String::new(),
            suggests_calls: true,
            asking: Asking::Call,
            said: Vec::new(),
        }
    }

    fn chosen_bet(&self) -> Option<Bet> {
        match self.layout.spot_at(self.cursor)? {
            Spot::Bet(bet) => Some(bet),
            Spot::HopSwitch => None,
        }
    }

    fn open_tab(&self) -> Tab {
        let chosen = self.layout.spot_at(self.cursor);
        chosen.map_or(self.tab, |spot| self.tab.showing(spot, self.centre, &self.rules))
    }

    fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        if let Some(&first) = tab.spots(Centre::Usual, &self.rules).first() {
            self.go_to(first);
        }
    }

    fn turn_centre(&mut self) {
        self.centre = self.centre.other();
        self.layout = Layout::new(layout::SMALLEST, self.centre, &self.rules);
    }

    /// Up and down go through a narrow window's list, and left and right through its tabs.
    fn walk_list(&mut self, action: Action, play: &CrapsPlay) {
        self.tab = self.open_tab();
        if matches!(action, Action::Left | Action::Right) {
            return self.turn_to(form::cycled(&Tab::offered(&self.rules), &self.tab, action));
        }
        let Some(chosen) = self.layout.spot_at(self.cursor) else { return };
        let table = self.room.seen(play);
        let rows = self.tab.rows(chosen, self.centre, &table, self.room.settlements(&table));
        let place = rows.iter().position(|&spot| spot == chosen).unwrap_or(0);
        if let Some(&spot) = rows.get(form::walked(place, rows.len(), action)) {
            self.go_to(spot);
        }
    }

    pub fn go_to(&mut self, spot: Spot) {
        // A list may show a centre bet that the felt has hidden.
        if matches!(spot, Spot::Bet(bet) if self.centre.other().bets().any(|other| other == bet)) {
            self.turn_centre();
        }
        if let Some(area) = self.layout.area_of(spot) {
            self.cursor = middle(area, 1, 1).as_position();
            self.is_walking = true;
        }
    }

    pub fn point(&mut self, item: &Item) {
        if let Some(spot) = item.get::<Spot>() {
            self.tab = self.open_tab();
            self.go_to(spot);
        } else if let Some(tab) = item.get::<Tab>() {
            self.turn_to(tab);
        } else if let Some(chip) = item.get::<Money>() {
            self.chip = chip;
        }
    }

    fn ask(
        &mut self,
        play: &CrapsPlay,
        reply: impl FnOnce(&Situation<'_>) -> Result<Reply, CallError>,
    ) -> Intent {
        self.is_walking = false;
        let seat = self.room.seat;
        let situation = Situation { table: &play.table(seat), last_orders: play.last_orders(seat) };
        match reply(&situation) {
            Ok(Reply { orders, remarks }) => {
                self.remarks = join(remarks, " ");
                Intent::Command(Command::Orders(orders))
            }
            Err(why) => {
                self.message = if self.suggests_calls {
                    Message::complaint(situation.complaint(&why))
                } else {
                    Message::complaint(why)
                };
                Intent::Flow(Flow::Stay)
            }
        }
    }

    /// A put bet is a contract, but the chip that has just made one can still be picked up.
    fn has_just_put(&self, play: &CrapsPlay) -> bool {
        matches!(*play.last_orders(self.room.seat), [Order::Bet(bet, _)]
            if Some(bet) == self.chosen_bet() && bet.in_box() == Some(BoxBet::Put))
    }

    pub fn about(&self, bet: Bet, play: &CrapsPlay) -> String {
        coach::about_spot(&play.table(self.room.seat), &self.edges, Some(bet))
    }

    /// The refusal comes before any word about the spot under the cursor.
    pub fn complain(&mut self, complaint: Message) {
        self.is_walking = false;
        self.message = complaint;
    }

    /// Handles the actions of `keys::all`.
    pub fn act(&mut self, action: Action, play: &CrapsPlay, personal: &Personal) -> Intent {
        match (action, self.chosen_bet()) {
            _ if ARROWS.contains(&action) && personal.is_narrow => self.walk_list(action, play),
            _ if ARROWS.contains(&action) => {
                self.cursor = self.layout.moved(self.cursor, action);
                self.is_walking = true;
            }
            (actions::CHIP, _) => self.chip = form::cycled(&CHIPS, &self.chip, action),
            (Action::Coach, _) => {
                self.is_coaching = !self.is_coaching;
                self.message = Message::default();
                self.is_walking = false;
            }
            (Action::Confirm, None) => {
                self.turn_centre();
                self.go_to(Spot::HopSwitch);
            }
            (actions::ROLL, _) if play.has_real_dice() => {
                self.asking = Asking::Dice;
                return Intent::Flow(prompts::ask_for_dice());
            }
            (actions::BUY_IN, _) => {
                self.asking = Asking::BuyIn;
                let usual = play.ledger(self.room.seat).opening();
                return Intent::Flow(Flow::prompt("Buy in for", usual.to_string()));
            }
            (actions::ROLL_ON, _) => return Intent::Command(Command::RollOn),
            (actions::ROLL, _) => return Intent::Command(Command::Roll),
            (actions::UNDO, _) => return Intent::Command(Command::Undo),
            (Action::Less, _) if self.has_just_put(play) => return Intent::Command(Command::Undo),
            (actions::BETS, _) if !self.message.is_empty() => {
                let section = format!("# The dealer's last answer\n{}\n\n", self.message.text());
                return Intent::Flow(pages::bets(play, &self.room, &section));
            }
            (actions::BETS, _) => return Intent::Flow(pages::bets(play, &self.room, "")),
            (actions::CALLS, _) => return Intent::Flow(pages::calls(play, personal)),
            (Action::Type, spot) => {
                let bet = spot.map(|spot| keys::taking_chips(spot, &play.table(self.room.seat)));
                let amount = bet.map(|bet| format!(", or add to {}", words::title(bet)));
                let label = format!("Say a call{}", amount.unwrap_or_default());
                self.asking = Asking::Call;
                return Intent::Flow(Flow::Prompt(
                    Prompt::new(&label, "").recalling(self.said.clone()),
                ));
            }
            (_, spot) => {
                let chip = self.chip;
                return self.ask(play, |situation| keys::reply_to(action, chip, spot, situation));
            }
        }
        Intent::Flow(Flow::Stay)
    }

    /// None for a prompt that has been left empty, and means nothing so.
    fn meaning(&self, typed: &str, play: &CrapsPlay) -> Option<Result<Meaning, Message>> {
        let seat = self.room.seat;
        let situation = Situation { table: &play.table(seat), last_orders: play.last_orders(seat) };
        // The key that opens the prompt may be pressed out of habit when it is still open.
        let typed = typed.strip_prefix('/').unwrap_or(typed);
        let has_meaning = self.asking == Asking::Dice || !typed.trim().is_empty();
        has_meaning
            .then(|| prompts::meaning(self.asking, typed, self.chosen_bet(), &situation, play))
    }

    pub fn preview(&self, typed: &str, play: &CrapsPlay) -> Option<Message> {
        Some(prompts::preview(self.meaning(typed, play)?, &play.table(self.room.seat)))
    }

    /// Text that came with no prompt open is a call.
    pub fn paste(&mut self, pasted: &str, play: &CrapsPlay) -> Intent {
        self.asking = Asking::Call;
        self.submit(pasted, play)
    }

    pub fn submit(&mut self, typed: &str, play: &CrapsPlay) -> Intent {
        self.message = Message::default();
        let Some(meaning) = self.meaning(typed, play) else { return Intent::Flow(Flow::Stay) };
        if self.asking == Asking::Call {
            self.said.retain(|earlier| earlier != typed);
            self.said.drain(..self.said.len().saturating_sub(MOST_SAID - 1));
            self.said.push(typed.to_owned());
        }
        match meaning {
            Ok(Meaning::Command(command)) => Intent::Command(command),
            Ok(Meaning::Reply(reply)) => self.ask(play, |_| reply),
            Err(complaint) => {
                self.complain(complaint);
                Intent::Flow(Flow::Stay)
            }
        }
    }

    /// What follows a typed answer, which is asked for again if it has been refused.
    pub fn after_typing(&mut self, flow: Flow) -> Flow {
        match flow {
            Flow::Stay if self.message.is_complaint() => {
                Flow::Refuse(std::mem::take(&mut self.message))
            }
            flow => flow,
        }
    }

    /// Says what a command has done.
    pub fn report(&mut self, command: &Command, play: &CrapsPlay) {
        self.is_walking = false;
        let table = play.table(self.room.seat);
        let answer = match command {
            Command::Orders(orders) => {
                // The coach has its own word on rounding.
                let done = if self.is_coaching && !orders.is_empty() {
                    coach::told(&table, orders)
                } else {
                    coach::told_with_care(&table, orders)
                };
                // The remarks come first, since the felt shows the rest if there is no room for it.
                format!("{} {done}", self.remarks).trim_start().to_owned()
            }
            Command::Undo => format!("Undone. You have {} on the table.", table.on_table()),
            Command::BuyIn(amount) => {
                let (brought, net) =
                    (play.ledger(self.room.seat).brought(), play.net(self.room.seat));
                format!(
                    "Bought in for {amount}. That makes {brought} brought, and the session {}.",
                    net.signed()
                )
            }
            _ => String::new(),
        };
        self.message = Message::news(answer);
    }

    pub fn draw_table(
        &self,
        play: &CrapsPlay,
        text_rows: u16,
        has_cursor: bool,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Places {
        let cursor = if has_cursor { self.layout.spot_at(self.cursor) } else { None };
        let wants = Wants { centre: self.centre, cursor, tab: self.open_tab(), text_rows };
        self.room.draw(play, wants, area, canvas)
    }

    /// The rows of text that would hold everything.
    pub fn rows_wanted(&self, play: &CrapsPlay, canvas: &Canvas<'_>) -> u16 {
        let (usual, for_coach) = if canvas.is_narrow() {
            (1 + NARROW_TEXT_ROWS, NARROW_TOTALS_ROWS)
        } else {
            (TEXT_ROWS, 3)
        };
        usual + strips::rows_of_seats(play, canvas) + for_coach * u16::from(self.is_coaching)
    }

    /// Draws the rail, and returns the rows below it. With one row for it, the coach's totals or
    /// else the seats take the place of the chips that are not in hand.
    pub fn draw_strips(&self, play: &CrapsPlay, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        /// The columns of one chip.
        const IN_HAND: u16 = 7;
        if canvas.is_narrow() {
            return self.draw_narrow_strips(play, area, canvas);
        }
        let is_shared = play.seats().len() > 1;
        let extra = u16::from(is_shared) + u16::from(self.is_coaching);
        let totals = self
            .is_coaching
            .then(|| strips::totals(&self.room.seen(play), area.width - IN_HAND, canvas));
        strips::draw_rail(area, 1, canvas);
        if area.height < TEXT_ROWS + extra {
            let is_crowded = totals
                .as_ref()
                .is_some_and(|totals| totals.width() > (area.width - IN_HAND).into());
            let in_hand = if is_crowded { &[][..] } else { &[self.chip] };
            let rest = strips::draw_chips(in_hand, self.chip, area, canvas);
            match totals {
                Some(totals) => canvas.line(rest, totals),
                None => strips::draw_seats(play, &self.room, beside(rest, 1), canvas),
            }
            return below(area, 1);
        }
        let rest = strips::draw_chips(&CHIPS, self.chip, area, canvas);
        strips::draw_last_rolls(play, &self.room, rest, canvas);
        if is_shared {
            strips::draw_rail(below(area, 1), 1, canvas);
            strips::draw_seats(play, &self.room, below(area, 1), canvas);
        }
        if let Some(totals) = totals {
            strips::draw_rail(below(area, extra), 1, canvas);
            canvas.line(below(area, extra), totals);
        }
        below(area, 1 + extra)
    }

    /// The chips, the seats and the coach's totals, each in rows of its own.
    fn draw_narrow_strips(&self, play: &CrapsPlay, area: Rect, canvas: &mut Canvas<'_>) -> Rect {
        /// What the ends of rows may leave unused.
        const RAGGED: u16 = 8;
        let seat_rows = strips::rows_of_seats(play, canvas);
        let rest = strips::draw_rail(area, 1 + seat_rows, canvas);
        strips::draw_chips(&CHIPS, self.chip, area, canvas);
        if seat_rows > 0 {
            strips::draw_seats(play, &self.room, below(area, 1), canvas);
        }
        if !self.is_coaching {
            return rest;
        }
        let columns = (NARROW_TOTALS_ROWS * area.width).saturating_sub(RAGGED);
        let totals = strips::totals(&self.room.seen(play), columns, canvas);
        let totals = news::folded(&totals, area.width);
        let text = strips::draw_rail(rest, totals.len() as u16, canvas);
        canvas.lines(rest, totals);
        text
    }

    /// What the last roll or order did. Returns the rows that are left below it.
    fn draw_news(
        &self,
        play: &CrapsPlay,
        is_own: bool,
        area: Rect,
        canvas: &mut Canvas<'_>,
    ) -> Rect {
        let style = canvas.look.text();
        if !self.message.is_empty() && !self.room.is_tumbling() {
            if self.is_walking && self.message.height(area.width) > area.height {
                return area;
            }
            let style = if self.message.is_complaint() { canvas.look.bad() } else { style };
            return news::draw(self.message.text(), area, style, canvas);
        }
        if !play.throws().is_empty() {
            let undo_key = is_own.then(|| canvas.key(actions::UNDO));
            return self.room.draw_roll(play, undo_key.as_deref(), area, canvas);
        }
        if !is_own {
            return area;
        }
        let has_guests = play.seats().any(|seat| play.seat(seat).is_for_a_guest());
        let purpose = if has_guests {
            "if ready"
        } else if play.has_real_dice() {
            "for dice"
        } else {
            "to roll"
        };
        let advice = format!(
            "Press {} to bet on the pass line, then {} {purpose}. Arrows go to other bets.",
            canvas.key(Action::Confirm),
            canvas.key(actions::ROLL)
        );
        if news::rows_for(&advice, area.width) > area.height {
            return area;
        }
        canvas.paragraph(area, &advice, style)
    }

    /// Draws the news, and a word from the coach or about the spot. Where both do not fit, the
    /// dealer's answer gives way only to a cursor on the move, and a roll's results to the coach too.
    /// Only a viewer's own seat is told which keys to press.
    pub fn draw_text(&self, play: &CrapsPlay, is_own: bool, area: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let table = self.room.seen(play);
        let rows_for = |text: &str| news::rows_for(text, area.width);
        let (note, style) = match play.seat(self.room.seat).style() {
            _ if self.is_coaching && !self.is_walking => {
                let news_rows = if self.message.is_empty() {
                    let call_rows = self.room.call(play, area.width, canvas).len().max(1) as u16;
                    call_rows + u16::from(!self.room.results(play, None).is_empty())
                } else {
                    self.message.height(area.width)
                };
                let with_tip = coach::about_cost(&table, true);
                let has_room = news_rows + rows_for(&with_tip) <= area.height;
                let note = if has_room { with_tip } else { coach::about_cost(&table, false) };
                (note, look.good().not_bold())
            }
            Some(strategy) => (strategy.description_at(play.rules()), look.dim()),
            None => (coach::about_spot(&table, &self.edges, self.chosen_bet()), look.dim()),
        };
        let note_rows = rows_for(&note).min(area.height);
        let comes_first = self.is_walking || self.is_coaching && self.message.is_empty();
        let news = if comes_first { top(area, area.height - note_rows) } else { area };
        let news_rows = news.height - self.draw_news(play, is_own, news, canvas).height;
        if news_rows + note_rows <= area.height {
            canvas.paragraph(below(area, news_rows), &note, style);
        }
    }
}
