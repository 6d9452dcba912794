//! The title screen. One key plays a game as it was last set up.

use itertools::join;
use ratatui::layout::Rect;

use super::results::ResultsScreen;
use super::settings::SettingsScreen;
use crate::games::{Catalog, Frontend, MenuEntry, MenuLink, Shortcut};
use crate::session::host::Host;
use crate::session::{GameKind, Session};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, bottom, clipped, left, middle, top, width_of};
use crate::tui::context::Context;
use crate::tui::narration::{self, Narration, Narrator, Object, Phrase, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, LEFT_RIGHT, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::poster::{self, Spread};

const TITLE: &str = include_str!("../../../assets/title.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue(GameKind),
    /// One of a game's [entries](Frontend::menu_entries), counted from 0.
    New(GameKind, usize),
    /// A game's [further row](Frontend::menu_link).
    Link(GameKind),
    /// A learner's [next step](Frontend::next_step).
    Next(GameKind),
    Results,
    Settings,
    Quit,
}

impl Choice {
    /// The game that it plays.
    const fn game(self) -> Option<GameKind> {
        if let Self::Continue(kind) | Self::New(kind, _) = self { Some(kind) } else { None }
    }
}

pub struct Menu {
    games: Catalog,
    choices: Vec<Choice>,
    chosen: usize,
    /// Which of the chosen game's shortcuts has the cursor, if the list has not.
    shortcut: Option<usize>,
}

fn choices(games: Catalog, session: &Session, host: &Host) -> Vec<Choice> {
    let kinds = || games.iter().map(Frontend::kind);
    let unfinished =
        kinds().filter(|&kind| session.game(kind).is_unfinished()).map(Choice::Continue);
    let new = games.iter().flat_map(|game| {
        (0..game.menu_entries(host).len()).map(|index| Choice::New(game.kind(), index))
    });
    let links = games
        .iter()
        .filter(|game| game.menu_link(host).is_some())
        .map(|game| Choice::Link(game.kind()));
    let next = games
        .iter()
        .find(|game| game.next_step(host).is_some())
        .map(|game| Choice::Next(game.kind()));
    let others = [Choice::Results, Choice::Settings, Choice::Quit];
    unfinished.chain(new).chain(links).chain(next).chain(others).collect()
}

impl Menu {
    pub fn new(games: Catalog, session: &Session, host: &Host) -> Self {
        Self { games, choices: choices(games, session, host), chosen: 0, shortcut: None }
    }

    fn choice(&self) -> Choice {
        self.choices[self.chosen]
    }

    fn frontend(&self, choice: Choice) -> Option<&'static dyn Frontend> {
        let (Choice::Continue(kind)
        | Choice::New(kind, _)
        | Choice::Link(kind)
        | Choice::Next(kind)) = choice
        else {
            return None;
        };
        self.games.get(kind)
    }

    fn entry(&self, choice: Choice, host: &Host) -> Option<MenuEntry> {
        let Choice::New(kind, index) = choice else { return None };
        self.games.get(kind)?.menu_entries(host).into_iter().nth(index)
    }

    fn link(&self, choice: Choice, host: &Host) -> Option<MenuLink> {
        match choice {
            Choice::Link(kind) => self.games.get(kind)?.menu_link(host),
            Choice::Next(kind) => self.games.get(kind)?.next_step(host),
            _ => None,
        }
    }

    fn next_step(&self) -> Option<Choice> {
        self.choices.iter().copied().find(|choice| matches!(choice, Choice::Next(_)))
    }

    fn shortcuts(&self) -> &'static [Shortcut] {
        self.choice().game().and_then(|kind| self.games.get(kind)).map_or(&[], Frontend::shortcuts)
    }

    fn row(&self, choice: Choice, scene: Scene<'_>) -> Option<Row> {
        Some(match choice {
            Choice::Continue(kind) => {
                let about = if scene.session.has_guests(kind) {
                    "Invite your friends again, and go on where you left off."
                } else {
                    "Go on where you left off."
                };
                Row::link(format!("Continue {}", kind.title()), about)
                    .noting(scene.session.game(kind).progress())
            }
            Choice::New(kind, index) => {
                let entry = self.entry(choice, scene.host?)?;
                let row = Row::link(entry.label, entry.about).noting(entry.note);
                let is_first = index == 0 && self.games.iter().next()?.kind() == kind;
                if is_first { row.apart() } else { row }
            }
            Choice::Link(_) | Choice::Next(_) => {
                let link = self.link(choice, scene.host?)?;
                let row = Row::link(link.label, link.about).noting(link.note);
                if self.next_step() == Some(choice) { row.apart() } else { row }
            }
            Choice::Results => {
                let row = Row::link("Results", "How you have done, game by game.");
                if self.next_step().is_some() { row } else { row.apart() }
            }
            Choice::Settings => Row::link("Settings", "Looks, names, opponents and house rules."),
            Choice::Quit => Row::link("Quit", "Unfinished games are kept."),
        })
    }

    fn open_link(&self, choice: Choice, cx: &mut Context<'_>) -> Flow {
        self.link(choice, cx.host).map_or(Flow::Stay, |link| (link.open)(cx))
    }

    /// Any key that the shortcuts have no use for goes back to the list.
    fn act_on_shortcut(&mut self, place: usize, action: Action, host: &mut Host) -> Flow {
        let shortcuts = self.shortcuts();
        let next = Some(place + 1).filter(|&next| next < shortcuts.len());
        self.shortcut = match (action, shortcuts.get(place)) {
            (Action::Confirm, Some(shortcut)) => {
                self.shortcut = None;
                return (shortcut.open)(host);
            }
            (Action::Shortcuts, _) => next,
            (Action::Right, _) => next.or(Some(place)),
            (Action::Left, _) => place.checked_sub(1),
            _ => None,
        };
        Flow::Stay
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        if let (Action::NextUp, Some(next)) = (action, self.next_step()) {
            return self.open_link(next, cx);
        }
        if let Some(place) = self.shortcut {
            return self.act_on_shortcut(place, action, cx.host);
        }
        let host = &mut *cx.host;
        match (action, self.choice(), self.frontend(self.choice())) {
            (Action::Shortcuts, ..) => {
                self.shortcut = Some(0);
                Flow::Stay
            }
            _ if form::walks(action) || action == Action::Back => {
                let step = if action == Action::Back { Action::Last } else { action };
                self.chosen = form::walked(self.chosen, self.choices.len(), step);
                Flow::Stay
            }
            (_, choice @ (Choice::Link(_) | Choice::Next(_)), _) => self.open_link(choice, cx),
            (_, choice @ Choice::New(..), _) => match self.entry(choice, host) {
                Some(entry) if action == Action::Right => (entry.options)(host),
                Some(entry) => (entry.start)(host),
                None => Flow::Stay,
            },
            (Action::Right, _, Some(game)) => game.options(host),
            (_, Choice::Continue(kind), _) => Flow::Continue(kind),
            (_, Choice::Results, _) => Flow::open(ResultsScreen::new(self.games)),
            (_, Choice::Settings, _) => SettingsScreen::open(self.games, host),
            (Action::Confirm, Choice::Quit, _) => Flow::Quit,
            _ => Flow::Stay,
        }
    }

    fn follow_games(&mut self, session: &Session, host: &Host) {
        let choices = choices(self.games, session, host);
        if choices != self.choices {
            // The game that has just been left is the likeliest choice.
            let same_game = match self.choice() {
                Choice::Continue(kind) => Some(Choice::New(kind, 0)),
                choice => Some(choice),
            };
            let is_new =
                |choice: &Choice| choice.game().is_some() && !self.choices.contains(choice);
            let newcomer = choices.iter().position(is_new);
            self.chosen = newcomer
                .or(choices.iter().position(|&choice| Some(choice) == same_game))
                .unwrap_or(0);
            (self.choices, self.shortcut) = (choices, None);
        }
    }

    fn draw_shortcuts(&self, row: Rect, canvas: &mut Canvas<'_>) {
        let look = canvas.look;
        let key = clipped(&canvas.key(Action::Shortcuts), 3);
        canvas.put(row.x, row.y, &key, look.dim());
        let mut rest = beside(row, 4);
        for (place, Shortcut { label, .. }) in self.shortcuts().iter().enumerate() {
            let is_chosen = self.shortcut == Some(place);
            let (face, style) = if is_chosen {
                (format!("▸{label}◂"), look.focus())
            } else {
                (format!(" {label} "), look.accent())
            };
            let button = left(rest, width_of(&face));
            canvas.put(button.x, button.y, &face, style);
            canvas.target(button, Target::item(Item::Button(place)));
            if is_chosen {
                canvas.rest_cursor(button);
            }
            rest = beside(rest, button.width);
        }
    }

    fn draw_picture(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        let choice = self.choice();
        let entry = scene.host.and_then(|host| self.entry(choice, host));
        match (choice, entry, self.frontend(choice)) {
            (_, Some(entry), _) => (entry.picture)(area, canvas),
            (Choice::Continue(_), _, Some(game)) => {
                game.draw_unfinished(scene.session, area, canvas);
            }
            (.., Some(game)) => game.draw_poster(area, canvas),
            (.., None) => poster::draw_medley(None, area, canvas),
        }
        canvas.target(area, Target::action(Action::Confirm));
    }
}

pub const OPTIONS: Phrase =
    phrase(&["options", "more"], Action::Right, "with a game, its options, lessons and tools")
        .taking(Object::Choice);

impl Menu {
    /// Each shortcut, with the first row that has it and its place there.
    fn all_shortcuts(&self) -> impl Iterator<Item = (&'static Shortcut, usize, usize)> {
        let of_row = |(row, &choice): (usize, &Choice)| {
            let game = self.frontend(choice).filter(|_| matches!(choice, Choice::New(_, 0)));
            let shortcuts = game.map_or(&[][..], Frontend::shortcuts).iter().enumerate();
            shortcuts.map(move |(place, shortcut)| (shortcut, row, place))
        };
        self.choices.iter().enumerate().flat_map(of_row)
    }
}

impl Narrator for Menu {
    fn narrate(&self, scene: Scene<'_>) -> Narration {
        let mut choices = Vec::new();
        for (index, &choice) in self.choices.iter().enumerate() {
            if choice == Choice::Results {
                choices.extend(self.all_shortcuts().map(|(shortcut, row, place)| {
                    narration::Choice {
                        about: shortcut.about.to_owned(),
                        ..narration::Choice::new(
                            shortcut.label,
                            Target::item(Item::own((row, place))),
                        )
                    }
                }));
            }
            // A game's further row leads to tools that need the full screen.
            let row = self.row(choice, scene).filter(|_| !matches!(choice, Choice::Link(_)));
            choices.extend(row.map(|row| row.into_choice(index)));
        }
        Narration {
            opening: "Arcade menu.".to_owned(),
            cue: "Type a number or a word, options and a game, or help.".to_owned(),
            phrases: vec![OPTIONS],
            ..Narration::menu(choices)
        }
    }
}

impl Screen for Menu {
    fn narrator(&mut self) -> Option<&mut dyn Narrator> {
        Some(self)
    }

    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Arcade", join(self.games.iter().map(|game| game.kind().title()), " · "))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let game = self.choice().game();
        let (confirm, right) = if game.is_some() { ("play", "options") } else { ("open", "") };
        let is_in_list = self.shortcut.is_none();
        let bindings = [
            (is_in_list, bind(UP_DOWN, "choose", "Choose an entry")),
            (
                is_in_list,
                bind(&[Action::Confirm], confirm, "Play as you last did, or open the entry"),
            ),
            (is_in_list, bind(&[Action::Right], right, "A game's options, lessons and tools")),
            (!is_in_list, bind(LEFT_RIGHT, "choose", "Choose a shortcut")),
            (!is_in_list, bind(&[Action::Confirm], "open", "Open it")),
            (!is_in_list, bind(UP_DOWN, "the list", "Go back to the list")),
            (
                !self.shortcuts().is_empty(),
                bind(&[Action::Shortcuts], "", "Go to the game's next shortcut"),
            ),
            (
                self.next_step().is_some(),
                bind(&[Action::NextUp], "next up", "Take a learner's next step"),
            ),
            (true, form::JUMP_KEYS),
            (
                true,
                bind(
                    &[Action::Back],
                    "",
                    if is_in_list { "Go to Quit" } else { "Go back to the list" },
                ),
            ),
        ];
        Controls { game, ..Controls::where_they_work(bindings) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx),
            Event::Point(&Item::Row(row)) => {
                (self.chosen, self.shortcut) = (row.min(self.choices.len() - 1), None);
            }
            Event::Point(&Item::Button(place)) => self.shortcut = Some(place),
            Event::Point(item) => {
                if let Some((row, place)) = item.get::<(usize, usize)>() {
                    (self.chosen, self.shortcut) = (row, Some(place));
                }
            }
            Event::Tick => self.follow_games(cx.session, cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 4;
        let look = canvas.look;
        let spread = Spread::within(area);
        spread.draw_picture(|area, canvas| self.draw_picture(area, scene, canvas), canvas);

        let rows: Vec<Row> =
            self.choices.iter().filter_map(|&choice| self.row(choice, scene)).collect();
        let list = form::height(&rows);
        let room = spread.words.height.saturating_sub(list + ABOUT + 2);
        let mut title = title_rows(spread.words.width - 2, room, canvas);
        if title.len() as u16 + list + ABOUT + 2 > area.height {
            title.clear();
        }
        // A long list takes the rows above and below the picture too.
        let column = Rect { y: area.y, height: area.height, ..spread.words };
        let words = middle(column, column.width, title.len() as u16 + list + ABOUT + 2);
        for (y, row) in (words.y..).zip(&title) {
            canvas.put(words.x + 2, y, row, look.accent());
        }
        let chosen = if self.shortcut.is_some() { usize::MAX } else { self.chosen };
        form::draw(&rows, chosen, top(below(words, title.len() as u16 + 1), list), canvas);

        let about = beside(bottom(words, ABOUT), 2);
        let text = match self.shortcut.and_then(|place| self.shortcuts().get(place)) {
            Some(shortcut) => shortcut.about,
            None => rows.get(self.chosen).map_or("", Row::about),
        };
        canvas.paragraph(top(about, 2), text, look.text());
        let mut rest = below(about, 2);
        if !self.shortcuts().is_empty() {
            self.draw_shortcuts(top(rest, 1), canvas);
            rest = below(rest, 1);
        }
        if self.choice().game().is_some() && self.shortcut.is_none() {
            let aside =
                format!("{:3}  options and more", look.glyphs.keys(&[canvas.key(Action::Right)]));
            let place = Rect { width: width_of(&aside), ..top(rest, 1) };
            canvas.put(place.x, place.y, &aside, look.dim());
            canvas.target(place, Target::action(Action::Right));
        }
    }
}

/// The title as large as fits. Each `#` of its art is a pixel: two characters, or half of one.
fn title_rows(width: u16, height: u16, canvas: &Canvas<'_>) -> Vec<String> {
    if let Some(title) = canvas.look.glyphs.plain_title {
        return title.lines().map(str::to_owned).collect();
    }
    let art: Vec<&[u8]> = TITLE.lines().map(str::as_bytes).collect();
    let columns = art.iter().map(|row| row.len()).max().unwrap_or(0);
    let is_lit = |x: usize, y: usize| art.get(y).and_then(|row| row.get(x)) == Some(&b'#');
    let pixel = |lit: (bool, bool)| match lit {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    if usize::from(width) >= 2 * columns && usize::from(height) >= art.len() {
        let row =
            |y| (0..2 * columns).map(|x| pixel((is_lit(x / 2, y), is_lit(x / 2, y)))).collect();
        (0..art.len()).map(row).collect()
    } else {
        let row = |y| (0..columns).map(|x| pixel((is_lit(x, y), is_lit(x, y + 1)))).collect();
        (0..art.len()).step_by(2).map(row).collect()
    }
}
