//! What a game gives the front ends: its screens, its rows of settings and its commands.

use clap::{ArgMatches, Command};
use itertools::join;
use ratatui::layout::Rect;

use super::Environment;
use crate::session::host::Host;
use crate::session::results::{ResultKind, Results};
use crate::session::{GameKind, GameType, Role, Session};
use crate::store::data::Trouble;
use crate::store::listen::Listen;
use crate::store::setting::SettingRow;
use crate::store::settings::{Section, Settings};
use crate::support::text::keyword;
use crate::support::toml_text::NotAChoice;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::key_names::KeyNames;
use crate::tui::page::Page;
use crate::tui::scene::Scene;
use crate::tui::screen::{Binding, Flow, SharedScreen};
use crate::tui::widgets::poster::Picture;

pub trait Frontend: Sync {
    /// The game itself, which needs none of the rest.
    fn game(&self) -> GameType;

    fn kind(&self) -> GameKind {
        self.game().kind
    }

    /// Reads what else it keeps for the player, before the first frame.
    fn load(&self, _host: &mut Host) -> Vec<Trouble> {
        Vec::new()
    }

    /// Collects and starts the jobs that go on whichever screen is open. It follows every input.
    fn work(&self, _session: &Session, _host: &mut Host) {}

    /// The rows of the menu that start it: one, or one for each form that is a game of its own.
    fn menu_entries(&self, host: &Host) -> Vec<MenuEntry>;

    fn draw_poster(&self, area: Rect, canvas: &mut Canvas<'_>);

    /// The picture beside the offer to continue.
    fn draw_unfinished(&self, _session: &Session, area: Rect, canvas: &mut Canvas<'_>) {
        self.draw_poster(area, canvas);
    }

    /// A further row of the menu, while there is something for it to lead to.
    fn menu_link(&self, _host: &Host) -> Option<MenuLink> {
        None
    }

    /// The row of the menu that offers a learner what is next.
    fn next_step(&self, _host: &Host) -> Option<MenuLink> {
        None
    }

    /// What the menu shows below its list while the game is chosen.
    fn shortcuts(&self) -> &'static [Shortcut] {
        &[]
    }

    /// Starts a game as it was last set up, for friends to join.
    fn invite(&self, host: &mut Host) -> Flow;

    /// Opens the page of its options and tools.
    fn options(&self, host: &mut Host) -> Flow;

    /// The screen of the game that has just been opened.
    fn screen(&self, scene: Scene<'_>) -> Box<dyn SharedScreen>;

    fn rules(&self, scene: Scene<'_>) -> Page;

    /// What a hosted game is waiting for, if it has more to say than the table has.
    fn table_status(&self, _scene: Scene<'_>, _keys: KeyNames<'_>) -> Option<String> {
        None
    }

    /// What goes over its last finished game, from a table's lobby.
    fn review(&self) -> Option<Review> {
        None
    }

    fn settings(&self, settings: &Settings) -> Vec<SettingRow>;

    /// A key on its page of the results, which leads to [`open_results`](Self::open_results).
    fn results_key(&self, _results: &Results) -> Option<Binding> {
        None
    }

    fn open_results(&self) -> Flow {
        Flow::Stay
    }

    /// The results are being deleted, so whatever was made from them goes too.
    fn forget_results(&self, _host: &mut Host) {}

    /// Its command, under the game's name.
    fn command(&self) -> Command;

    /// Runs its command, or says where that opens the arcade.
    fn run(
        &self,
        arguments: &ArgMatches,
        environment: &Environment,
    ) -> anyhow::Result<Option<Launch>>;
}

/// A guest opens it without the host's machine.
pub type Review = fn(&Session, Role, Option<&mut Host>) -> Flow;

pub struct MenuEntry {
    pub label: String,
    /// The game that one key would start, in at most 18 columns that need no manual.
    pub note: String,
    /// What it is, in a sentence or two.
    pub about: &'static str,
    pub picture: Picture,
    /// Starts it as it was last set up.
    pub start: fn(&mut Host) -> Flow,
    pub options: fn(&mut Host) -> Flow,
}

#[derive(Clone)]
pub struct MenuLink {
    pub label: String,
    pub note: String,
    pub about: &'static str,
    pub open: fn(&mut Context<'_>) -> Flow,
}

pub struct Shortcut {
    pub label: &'static str,
    pub about: &'static str,
    pub open: fn(&mut Host) -> Flow,
}

/// Where the command line asks to begin.
pub enum Launch {
    Menu,
    Options(GameKind),
    /// The unfinished game, or without one the options.
    Continue(GameKind),
    /// A game for friends to join: a new one, or else the unfinished one if it has guests.
    Host {
        kind: GameKind,
        listen: Option<Listen>,
        resume: bool,
    },
    /// Wherever a game's own command leads.
    Own {
        open: Box<dyn FnOnce(&mut Host) -> Flow>,
        /// The command may have read a file from there, so keys come from the terminal itself.
        may_use_stdin: bool,
        /// What it could not read. The command fails with this once the arcade has closed.
        left_out: Option<String>,
    },
}

impl Launch {
    pub const fn game(kind: GameKind, resume: bool) -> Self {
        if resume { Self::Continue(kind) } else { Self::Options(kind) }
    }

    pub fn own(open: impl FnOnce(&mut Host) -> Flow + 'static) -> Self {
        Self::Own { open: Box::new(open), may_use_stdin: false, left_out: None }
    }
}

/// The games of an arcade.
#[derive(Clone, Copy)]
pub struct Catalog(pub &'static [&'static dyn Frontend]);

impl Catalog {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn Frontend> {
        self.0.iter().copied()
    }

    pub fn get(self, kind: GameKind) -> Option<&'static dyn Frontend> {
        self.iter().find(|frontend| frontend.kind() == kind)
    }

    pub fn named(self, typed: &str) -> Result<GameKind, NotAChoice> {
        let kinds = || self.iter().map(Frontend::kind);
        kinds()
            .find(|kind| kind.0 == keyword(typed))
            .ok_or_else(|| NotAChoice::new(typed, format_args!("one of {}", join(kinds(), ", "))))
    }

    pub fn types(self) -> Vec<GameType> {
        self.iter().map(Frontend::game).collect()
    }

    pub fn result_kinds(self) -> Vec<ResultKind> {
        self.iter().map(|frontend| frontend.game().results).collect()
    }

    pub fn sections(self) -> Vec<Section> {
        self.iter().map(|frontend| frontend.game().settings).collect()
    }
}
