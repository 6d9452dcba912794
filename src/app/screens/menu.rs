//! The title screen. One key plays a game as it was last set up.

use ratatui::layout::Rect;

use crate::app::route::Route;
use crate::games::craps::play::CrapsGame;
use crate::games::craps::screens as craps;
use crate::games::othello::screens as othello;
use crate::games::pig::screens as pig;
use crate::session::games::Games;
use crate::session::host::Host;
use crate::session::{GameKind, Occupant};
use crate::store::keys::Action;
use crate::store::settings::{Settings, Who};
use crate::support::text::counted;
use crate::tui::canvas::{Canvas, below, beside, bottom, middle, top, width_of};
use crate::tui::context::{Context, Scene};
use crate::tui::screen::{Binding, Flow, Heading, Screen, UP_DOWN, bind};
use crate::tui::target::{Item, Target};
use crate::tui::widgets::form::{self, Row};
use crate::tui::widgets::poster::{self, Spread};

const TITLE: &str = include_str!("../../../assets/title.txt");

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Entry {
    Continue(GameKind),
    New(GameKind),
    /// So many analysis boards with variations.
    Studies(usize),
    Results,
    Settings,
    Quit,
}

pub struct Menu {
    entries: Vec<Entry>,
    chosen: usize,
}

fn entries(games: &Games, host: &Host) -> Vec<Entry> {
    let kinds = || GameKind::ALL.iter().copied();
    let unfinished = kinds().filter(|&kind| games.is_unfinished(kind)).map(Entry::Continue);
    let others = [Entry::Results, Entry::Settings, Entry::Quit];
    let studies = (!host.studies.is_empty()).then_some(Entry::Studies(host.studies.len()));
    unfinished.chain(kinds().map(Entry::New)).chain(studies).chain(others).collect()
}

/// The game that one key would start.
fn setup_in_short(kind: GameKind, setup: &Settings) -> String {
    match (kind, &setup.pig.players[..]) {
        (GameKind::Othello, _) if [setup.othello.black, setup.othello.white] == [Who::Human; 2] => {
            "two people".to_owned()
        }
        (GameKind::Othello, _) => format!("level {}", setup.othello.level),
        (GameKind::Pig, seats) if !setup.pig.variant.is_classic() => {
            format!("{}, {}", setup.pig.variant.title(), counted(seats.len(), "player"))
        }
        (GameKind::Pig, [Occupant::Person, Occupant::Computer(rival)]) => {
            format!("against {rival}")
        }
        (GameKind::Pig, seats) => counted(seats.len(), "player"),
        (GameKind::Craps, _) if setup.craps.game == CrapsGame::Classic => "pass line".to_owned(),
        (GameKind::Craps, _) => "casino table".to_owned(),
    }
}

const fn about(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Othello => "Flank discs to flip them. Whoever has more at the end wins.",
        GameKind::Pig => "Roll as often as you dare, then bank the points. A 1 loses them.",
        GameKind::Craps => "Two dice and play money, at the table that a casino has.",
    }
}

impl Entry {
    const fn game(self) -> Option<GameKind> {
        match self {
            Self::Continue(kind) | Self::New(kind) => Some(kind),
            Self::Studies(_) | Self::Results | Self::Settings | Self::Quit => None,
        }
    }

    fn row(self, scene: Scene<'_>) -> Row {
        match self {
            Self::Continue(kind) => {
                let about = if scene.games.has_guests(kind) {
                    "Invite your friends again, and go on where you left off."
                } else {
                    "Go on where you left off."
                };
                Row::link(format!("Continue {}", kind.title()), about)
                    .noting(scene.games.progress(kind))
            }
            Self::New(kind) => {
                let row =
                    Row::link(kind.title(), about(kind)).noting(setup_in_short(kind, scene.setup));
                if kind == GameKind::Othello { row.apart() } else { row }
            }
            Self::Studies(boards) => {
                Row::link("Continue analysis", "The variations that you have tried at Othello.")
                    .noting(counted(boards, "board"))
            }
            Self::Results => Row::link("Results", "How you have done, game by game.").apart(),
            Self::Settings => Row::link("Settings", "Looks, names, opponents and house rules."),
            Self::Quit => Row::link("Quit", "Unfinished games are kept."),
        }
    }
}

impl Menu {
    pub fn new(games: &Games, host: &Host) -> Self {
        Self { entries: entries(games, host), chosen: 0 }
    }

    fn entry(&self) -> Entry {
        self.entries[self.chosen]
    }

    fn draw_picture(&self, area: Rect, games: &Games, canvas: &mut Canvas<'_>) {
        match self.entry() {
            Entry::Continue(GameKind::Othello) => {
                poster::draw_game(games.othello.play().game(), area, canvas);
            }
            Entry::Continue(kind) | Entry::New(kind) => poster::draw(kind, area, canvas),
            Entry::Studies(_) => poster::draw(GameKind::Othello, area, canvas),
            Entry::Results | Entry::Settings | Entry::Quit => {
                poster::draw_medley(None, area, canvas);
            }
        }
        canvas.target(area, Target::action(Action::Confirm));
    }
}

impl Screen for Menu {
    fn heading(&self, _scene: Scene<'_>) -> Heading {
        Heading::new("Arcade", "Othello · Pig · Craps")
    }

    fn game(&self) -> Option<GameKind> {
        self.entry().game()
    }

    fn bindings(&self, _games: &Games) -> Vec<Binding> {
        let has_game = self.entry().game().is_some();
        vec![
            bind(UP_DOWN, "choose", "Choose an entry"),
            bind(
                &[Action::Confirm],
                if has_game { "play" } else { "open" },
                "Play as you last did, or open the entry",
            ),
            bind(
                &[Action::Right],
                if has_game { "options" } else { "" },
                "A game's options, lessons and tools",
            ),
            bind(&[Action::Back], "", "Go to Quit"),
        ]
    }

    fn act(&mut self, action: Action, cx: &mut Context<'_>) -> Flow {
        match (action, self.entry()) {
            (Action::Up | Action::Down | Action::Back, _) => {
                let step = if action == Action::Back { Action::Last } else { action };
                self.chosen = form::walked(self.chosen, self.entries.len(), step);
                Flow::Stay
            }
            (Action::Right, Entry::Continue(kind) | Entry::New(kind)) => {
                Flow::Open(Route::Setup(kind))
            }
            (_, Entry::Continue(kind)) => Flow::Continue(kind),
            (_, Entry::New(GameKind::Othello)) => {
                othello::Setup::new(&cx.host.setup).start(cx.host)
            }
            (_, Entry::New(GameKind::Pig)) => pig::Setup::new(&cx.host.setup).start(),
            (_, Entry::New(GameKind::Craps)) => craps::Setup::new(&cx.host.setup).start(cx.host),
            (_, Entry::Studies(_)) => Flow::Open(Route::KeptStudies),
            (_, Entry::Results) => Flow::Open(Route::Results),
            (_, Entry::Settings) => Flow::Open(Route::Settings),
            (Action::Right, Entry::Quit) => Flow::Stay,
            (_, Entry::Quit) => Flow::Quit,
        }
    }

    fn tick(&mut self, cx: &mut Context<'_>) -> Flow {
        let entries = entries(cx.games, cx.host);
        if entries != self.entries {
            // The game that has just been left is the likeliest choice.
            let same_game = self.entry().game().map(Entry::New);
            let is_new = |entry: &Entry| entry.game().is_some() && !self.entries.contains(entry);
            let newcomer = entries.iter().position(is_new);
            self.chosen = newcomer
                .or(entries.iter().position(|&entry| Some(entry) == same_game))
                .unwrap_or(0);
            self.entries = entries;
        }
        Flow::Stay
    }

    fn point(&mut self, item: Item) {
        if let Item::Row(row) = item {
            self.chosen = row.min(self.entries.len() - 1);
        }
    }

    fn draw(&self, area: Rect, scene: Scene<'_>, canvas: &mut Canvas<'_>) {
        const ABOUT: u16 = 3;
        let look = canvas.look;
        let spread = Spread::within(area);
        self.draw_picture(spread.picture, scene.games, canvas);

        let rows: Vec<Row> = self.entries.iter().map(|entry| entry.row(scene)).collect();
        let list = form::height(&rows);
        let title =
            title_rows(spread.words.width - 2, spread.words.height - (list + ABOUT + 2), canvas);
        let words = middle(spread.words, spread.words.width, title.len() as u16 + list + ABOUT + 2);
        for (y, row) in (words.y..).zip(&title) {
            canvas.put(words.x + 2, y, row, look.accent());
        }
        form::draw(&rows, self.chosen, top(below(words, title.len() as u16 + 1), list), canvas);

        let about = beside(bottom(words, ABOUT), 2);
        canvas.paragraph(top(about, 2), rows[self.chosen].about(), look.text());
        if self.entry().game().is_some() {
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
