//! One game of each kind, of which at most one is open. The open one goes on whichever screen is
//! on top.

use std::any::Any;
use std::time::Instant;

use super::host::{Effect, Host};
use super::live::{AnyGame, Claim, LiveGame};
use super::party::Party;
use super::save::Unavailable;
use super::{
    Game, GameEvent, GameKind, GameType, Hurried, OpenGame, Place, Seated, ServerCommand, Stage,
    Table,
};
use crate::store::data::Trouble;
use crate::store::listen::Listen;
use crate::support::jobs::Job;

type Start = Box<dyn FnOnce(&mut Session, Option<Listen>, &mut Host) + Send>;

/// A game that has been set up, whatever its type.
pub struct NewGame {
    pub kind: GameKind,
    /// It is not saved, and replaces no game. Leaving it leads back to the screen that began it.
    pub is_aside: bool,
    start: Start,
}

impl NewGame {
    pub fn new<G: Game>(play: G) -> Self {
        Self::made_by(|_| play)
    }

    pub fn aside<G: Game>(play: G) -> Self {
        let start = |session: &mut Session, _, _: &mut Host| session.live_mut().start_aside(play);
        Self { kind: G::KIND, is_aside: true, start: Box::new(start) }
    }

    /// A game that is made once the one that it replaces has ended, and has been counted.
    pub fn made_by<G: Game>(make: impl FnOnce(&mut Host) -> G + Send + 'static) -> Self {
        let start = |session: &mut Session, listen, host: &mut Host| {
            session.live_mut::<G>().start(make(host), listen);
        };
        Self { kind: G::KIND, is_aside: false, start: Box::new(start) }
    }
}

pub struct Session {
    games: Vec<Box<dyn AnyGame>>,
    pub(super) open: Option<GameKind>,
    /// While friends are invited. With no game open, they are in its lobby.
    pub(super) table: Option<Table>,
    /// The table's own, which follow the game's.
    pub(super) events: Vec<GameEvent>,
    /// Counts the changes that every viewer should be shown.
    pub(super) revision: usize,
    pub(super) server_commands: Vec<ServerCommand>,
}

#[expect(clippy::expect_used, reason = "no input decides which games there are")]
impl Session {
    fn index_of(&self, kind: GameKind) -> usize {
        self.games.iter().position(|game| game.kind() == kind).expect("the game is not listed")
    }

    fn live<G: Game>(&self) -> &LiveGame<G> {
        let game: &dyn Any = self.game(G::KIND);
        game.downcast_ref().expect("two games have one name")
    }

    pub(super) fn live_mut<G: Game>(&mut self) -> &mut LiveGame<G> {
        let game: &mut dyn Any = self.game_mut(G::KIND);
        game.downcast_mut().expect("two games have one name")
    }
}

impl Session {
    pub fn load(games: &[GameType], host: &Host, troubles: &mut Vec<Trouble>) -> Self {
        Self {
            games: games.iter().map(|game| (game.load)(host, troubles)).collect(),
            open: None,
            table: None,
            events: Vec::new(),
            revision: 0,
            server_commands: Vec::new(),
        }
    }

    /// The open or unfinished game of one type, or else an untouched one.
    pub fn play<G: Game>(&self) -> &G {
        self.live().play()
    }

    pub fn tools<G: Game>(&self) -> &G::Tools {
        self.live::<G>().tools()
    }

    pub fn game(&self, kind: GameKind) -> &dyn AnyGame {
        self.games[self.index_of(kind)].as_ref()
    }

    pub(super) fn game_mut(&mut self, kind: GameKind) -> &mut dyn AnyGame {
        let index = self.index_of(kind);
        self.games[index].as_mut()
    }

    pub const fn open_kind(&self) -> Option<GameKind> {
        self.open
    }

    pub fn open_game(&self) -> Option<&dyn AnyGame> {
        Some(self.game(self.open?))
    }

    pub(super) fn open_game_mut(&mut self) -> Option<&mut dyn AnyGame> {
        Some(self.game_mut(self.open?))
    }

    pub fn is_open(&self, kind: GameKind) -> bool {
        self.open == Some(kind)
    }

    pub fn is_over(&self) -> bool {
        self.open_game().is_some_and(|game| game.stage() == Stage::Over)
    }

    /// Whether continuing a game would invite its guests again.
    pub fn has_guests(&self, kind: GameKind) -> bool {
        self.game(kind).seats().places().iter().any(Place::is_for_a_guest)
    }

    /// The seats of the open game.
    pub fn places(&self) -> Vec<Place> {
        self.open_game().map(|game| game.seats().places()).unwrap_or_default()
    }

    pub fn is_recording(&self) -> bool {
        self.games.iter().any(|game| game.is_recording())
    }

    /// Begins to take the unfinished game of a kind, which must come before it is continued or
    /// replaced. The outcome goes to [`take_claim`](Self::take_claim).
    pub fn claim(&mut self, kind: GameKind) -> Job<Claim> {
        self.game_mut(kind).claim()
    }

    /// It fails if there is no such game, or another arcade has it open.
    pub fn take_claim(&mut self, kind: GameKind, claim: Claim) -> Result<(), Unavailable> {
        self.game_mut(kind).take_claim(claim)
    }

    /// Gives up a claim that has not been used.
    pub fn release(&mut self, kind: GameKind) {
        if !self.is_open(kind) {
            self.game_mut(kind).release();
        }
    }

    /// Opens a new game in place of any claimed one. With an address it is for friends, who are
    /// invited unless they are at the table already.
    pub fn start(&mut self, new: NewGame, listen: Option<Listen>, host: &mut Host) {
        let kind = new.kind;
        if new.is_aside {
            self.leave();
        }
        let listen = self.make_room(kind, listen, host);
        let game = self.game_mut(kind);
        game.make_way();
        let endings = game.note_endings(host);
        if let Some(table) = &mut self.table
            && table.party.evening.take_up(kind)
        {
            for ending in endings {
                table.party.evening.add(kind, ending, false);
            }
        }
        (new.start)(self, listen, host);
        self.open(kind, listen, Party::begin_game, host);
    }

    /// Opens a game that has been claimed.
    pub fn resume(&mut self, kind: GameKind, host: &mut Host) {
        let saved = if self.has_guests(kind) { self.game(kind).listen() } else { None };
        let allowed = host.config.settings.hosting.listen;
        let listen = saved.map(|saved| host.listen.unwrap_or(saved.within(allowed)));
        let listen = self.make_room(kind, listen, host);
        if let Some(listen) = listen {
            self.game_mut(kind).set_listen(listen);
        }
        if let Some(table) = &mut self.table {
            table.party.evening.take_up(kind);
        }
        self.open(kind, listen, Party::continue_game, host);
    }

    /// Puts any other game away. A table stays open for a game with friends, and its address is given.
    fn make_room(
        &mut self,
        kind: GameKind,
        listen: Option<Listen>,
        host: &mut Host,
    ) -> Option<Listen> {
        if listen.is_none() {
            self.close_table();
        }
        if self.table.is_some() {
            self.go_to_lobby(host);
        } else if !self.is_open(kind) {
            self.leave();
        }
        self.table.as_ref().map(|table| table.listen).or(listen)
    }

    fn open(
        &mut self,
        kind: GameKind,
        listen: Option<Listen>,
        seat_party: fn(&mut Party, &mut dyn Seated),
        host: &mut Host,
    ) {
        self.open = Some(kind);
        if self.table.is_some() {
            self.events.push(GameEvent::NewRound);
            self.change_party(seat_party);
        } else if let Some(listen) = listen {
            self.open_table(listen, host);
        }
        let dice = if listen.is_some() { &mut host.hosted_dice } else { &mut host.dice };
        self.game_mut(kind).open(dice);
    }

    /// Stops the open game, sends its guests away, and lets other arcades have it.
    pub fn leave(&mut self) {
        self.close_table();
        self.end_if_spent();
        if let Some(kind) = self.open.take() {
            self.game_mut(kind).release();
        }
    }

    pub(super) fn end_if_spent(&mut self) {
        if let Some(game) = self.open_game_mut().filter(|game| game.is_spent()) {
            game.make_way();
        }
    }

    /// Brings the open game's clock up to date, and stops it until `run_clock`.
    pub fn set_time(&mut self, host: &Host) {
        for game in &mut self.games {
            game.set_time(host.now, host.wall_clock);
        }
    }

    /// A clock waits for a guest who is away.
    pub fn run_clock(&mut self, now: Instant) {
        if self.empty_seat().is_none()
            && let Some(game) = self.open_game_mut()
        {
            game.run_clock(now);
        }
    }

    /// Lets a computer decide, if it has the turn and the last move has had time to be seen.
    pub fn advance(&mut self, host: &mut Host) {
        self.begin_agreed_round(host);
        if let Some(index) = self.open.map(|kind| self.index_of(kind))
            && let Some(table) = &mut self.table
        {
            self.games[index].settle_table(&mut table.party.settings, host);
        }
        if let Some(game) = self.open_game_mut() {
            game.advance(host);
        }
    }

    /// Has the computers decide without their pauses, as a key is about to act. At a hosted table
    /// the others are watching them too.
    pub fn hurry(&mut self, host: &Host) -> Hurried {
        match (self.table.is_some(), self.open_game_mut()) {
            (false, Some(game)) => game.hurry(host),
            _ => Hurried::Done,
        }
    }

    /// When `advance` is next due; none while an untimed game waits for a person or a job.
    pub fn wake_at(&self) -> Option<Instant> {
        self.open_game()?.wake_at()
    }

    pub(super) fn note_endings(&mut self, host: &mut Host) {
        for game in &mut self.games {
            for ending in game.note_endings(host) {
                if let Some(table) = self.table.as_mut().filter(|_| self.open == Some(game.kind()))
                {
                    table.party.evening.add(game.kind(), ending, false);
                }
            }
        }
    }

    /// What has happened since the last time.
    pub fn take_events(&mut self, host: &mut Host) -> Vec<GameEvent> {
        self.note_endings(host);
        let mut events =
            self.open_game_mut().map(|game| game.take_events(host)).unwrap_or_default();
        events.append(&mut self.events);
        self.revision += events.len();
        events
    }

    /// It differs after anything that every viewer should be shown.
    pub const fn revision(&self) -> usize {
        self.revision
    }

    /// What the outside world should do.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.effects(false)
    }

    /// Leaves the open game as the arcade ends, and gives the last effects.
    pub fn close(&mut self) -> Vec<Effect> {
        self.leave();
        self.effects(true)
    }

    fn effects(&mut self, is_last: bool) -> Vec<Effect> {
        let writes = self.games.iter_mut().flat_map(|game| game.take_writes(is_last));
        self.server_commands
            .drain(..)
            .map(Effect::Server)
            .chain(writes.map(Effect::Write))
            .collect()
    }
}
