//! The title screen. One key plays a game as it was last set up.

use itertools::join;
use ratatui::layout::Rect;

use super::results::ResultsScreen;
use super::settings::SettingsScreen;
use crate::games::{Catalog, Frontend, MenuEntry};
use crate::session::host::Host;
use crate::session::{GameKind, Session};
use crate::store::keys::Action;
use crate::tui::canvas::{Canvas, below, beside, bottom, middle, top, width_of};
use crate::tui::context::Context;
use crate::tui::scene::Scene;
use crate::tui::screen::{Controls, Event, Flow, Heading, Screen, UP_DOWN, bind};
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
    let others = [Choice::Results, Choice::Settings, Choice::Quit];
    unfinished.chain(new).chain(links).chain(others).collect()
}

impl Menu {
    pub fn new(games: Catalog, session: &Session, host: &Host) -> Self {
        Self { games, choices: choices(games, session, host), chosen: 0 }
    }

    fn choice(&self) -> Choice {
        self.choices[self.chosen]
    }

    fn frontend(&self, choice: Choice) -> Option<&'static dyn Frontend> {
        let (Choice::Continue(kind) | Choice::New(kind, _) | Choice::Link(kind)) = choice else {
            return None;
        };
        self.games.get(kind)
    }

    fn entry(&self, choice: Choice, host: &Host) -> Option<MenuEntry> {
        let Choice::New(kind, index) = choice else { return None };
        self.games.get(kind)?.menu_entries(host).into_iter().nth(index)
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
            Choice::Link(_) => {
                let link = self.frontend(choice)?.menu_link(scene.host?)?;
                Row::link(link.label, link.about).noting(link.note)
            }
            Choice::Results => Row::link("Results", "How you have done, game by game.").apart(),
            Choice::Settings => Row::link("Settings", "Looks, names, opponents and house rules."),
            Choice::Quit => Row::link("Quit", "Unfinished games are kept."),
        })
    }

    fn act(&mut self, action: Action, host: &mut Host) -> Flow {
        match (action, self.choice(), self.frontend(self.choice())) {
            _ if form::walks(action) || action == Action::Back => {
                let step = if action == Action::Back { Action::Last } else { action };
                self.chosen = form::walked(self.chosen, self.choices.len(), step);
                Flow::Stay
            }
            (_, Choice::Link(_), Some(game)) => {
                game.menu_link(host).map_or(Flow::Stay, |link| (link.open)(host))
            }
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
                choice @ Choice::New(..) => Some(choice),
                _ => None,
            };
            let is_new =
                |choice: &Choice| choice.game().is_some() && !self.choices.contains(choice);
            let newcomer = choices.iter().position(is_new);
            self.chosen = newcomer
                .or(choices.iter().position(|&choice| Some(choice) == same_game))
                .unwrap_or(0);
            self.choices = choices;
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

impl Screen for Menu {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Arcade", join(self.games.iter().map(|game| game.kind().title()), " · "))
    }

    fn controls(&self, _scene: Scene<'_>) -> Controls {
        let game = self.choice().game();
        let (confirm, right) = if game.is_some() { ("play", "options") } else { ("open", "") };
        let bindings = [
            bind(UP_DOWN, "choose", "Choose an entry"),
            bind(&[Action::Confirm], confirm, "Play as you last did, or open the entry"),
            bind(&[Action::Right], right, "A game's options, lessons and tools"),
            form::JUMP_KEYS,
            bind(&[Action::Back], "", "Go to Quit"),
        ];
        Controls { game, ..Controls::new(bindings) }
    }

    fn handle(&mut self, event: Event<'_>, cx: &mut Context<'_>) -> Flow {
        match event {
            Event::Action(action) => return self.act(action, cx.host),
            Event::Point(&Item::Row(row)) => self.chosen = row.min(self.choices.len() - 1),
            Event::Tick => self.follow_games(cx.session, cx.host),
            _ => {}
        }
        Flow::Stay
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 3;
        let look = canvas.look;
        let spread = Spread::within(area);
        self.draw_picture(spread.picture, scene, canvas);

        let rows: Vec<Row> =
            self.choices.iter().filter_map(|&choice| self.row(choice, scene)).collect();
        let list = form::height(&rows);
        let room = spread.words.height.saturating_sub(list + ABOUT + 2);
        let title = title_rows(spread.words.width - 2, room, canvas);
        // A long list takes the rows above and below the picture too.
        let column = Rect { y: area.y, height: area.height, ..spread.words };
        let words = middle(column, column.width, title.len() as u16 + list + ABOUT + 2);
        for (y, row) in (words.y..).zip(&title) {
            canvas.put(words.x + 2, y, row, look.accent());
        }
        form::draw(&rows, self.chosen, top(below(words, title.len() as u16 + 1), list), canvas);

        let about = beside(bottom(words, ABOUT), 2);
        canvas.paragraph(top(about, 2), rows.get(self.chosen).map_or("", Row::about), look.text());
        if self.choice().game().is_some() {
            let aside = format!(
                "{}  options, lessons and more",
                look.glyphs.keys(&[canvas.key(Action::Right)])
            );
            let place = Rect { width: width_of(&aside), ..bottom(about, 1) };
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
