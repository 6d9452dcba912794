//! The people at a hosted table: who sits where, what they have agreed, and what they have said.

mod arrivals;
mod code;
mod consent;
mod evening;
mod names;
mod readiness;
mod rounds;
mod seats;

use std::collections::VecDeque;

pub use arrivals::{Doubt, Origin};
pub use code::Code;
pub use consent::{Pending, Proposal};
pub use evening::{Evening, Finish, Outcome, Round};
pub use readiness::Readiness;
pub use rounds::Wish;

use self::arrivals::Claim;
use self::names::LONGEST_NAME;
use super::{Place, SeatId, Seated};
use crate::store::settings::Settings;
use crate::support::name::Name;
use crate::support::text;

/// Those in seats and those who watch.
pub const MOST_GUESTS: usize = 12;
pub const LONGEST_CHAT: usize = 120;
const LINES_KEPT: usize = 50;

/// One connection. A guest who comes back has a new one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GuestId(pub u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Person {
    Host,
    Guest(GuestId),
}

struct Guest {
    id: GuestId,
    name: Name,
    seat: Option<SeatId>,
    origin: Origin,
    wish: Wish,
}

impl Guest {
    const fn new(id: GuestId, name: Name, origin: Origin) -> Self {
        Self { id, name, seat: None, origin, wish: Wish::Play }
    }
}

/// Why the table ends a connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Farewell {
    #[error("The table is full: it takes {MOST_GUESTS} guests.")]
    Full,
    #[error("That code is no longer good; ask the host for the new line.")]
    OldCode,
    #[error("The host has removed you from the table.")]
    Removed,
    #[error("You have taken your seat from another terminal.")]
    Replaced,
}

/// What the table asks somebody, to be answered with yes or no.
pub enum Query<'a> {
    /// Whether they are the guest of this name.
    AreYou(&'a Name),
    Doubt(Doubt),
    Consent(&'a Pending),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that guest is not at the table")]
    NotAtTheTable,
    #[error("the table has closed")]
    Closed,
    #[error("only the host can do that")]
    HostOnly,
    #[error("you are watching this game")]
    Watching,
    #[error("that seat is {0}'s")]
    NotYours(Name),
    #[error("that seat is not free")]
    NotFree,
    #[error("you have a seat already")]
    SeatedAlready,
    #[error("that is not a guest's seat")]
    NotForGuests,
    #[error("a name needs a letter that can be seen")]
    InvisibleName,
    #[error("a name can have up to {LONGEST_NAME} characters")]
    LongName,
    #[error("your friends need a name to call you by")]
    NoName,
    #[error("that guest has yet to give a name")]
    Nameless,
    #[error("a line can have up to {LONGEST_CHAT} characters")]
    LongLine,
    #[error("no seat can be added now")]
    NoRoom,
    #[error("the name {0} is taken")]
    NameTaken(Name),
    #[error(
        "the name {0} is taken. If you have just lost your connection, try again in 30 seconds"
    )]
    NameConnected(Name),
    #[error("{0}'s seat is empty, so that must wait")]
    SeatIsEmpty(Name),
    #[error("{0} is still waiting for an answer")]
    Unanswered(Name),
    #[error("the dice wait for {0}")]
    NotReady(String),
    #[error("that needs everybody's consent")]
    NoConsent,
    #[error("that is for a game at one keyboard, where everybody sees it")]
    OneKeyboard,
    #[error("you have no move to take back")]
    NothingToUndo,
    #[error("the game is not over")]
    NotOver,
}

/// Something that was said, or without a speaker something that happened.
#[derive(Debug, Clone)]
pub struct Line {
    pub speaker: Option<Name>,
    pub text: String,
    /// Whoever did it, and so knows already.
    pub subject: Option<Person>,
}

pub struct Party {
    host_name: Name,
    host_wish: Wish,
    /// They say how the computer plays, if it is given a seat.
    pub(super) settings: Settings,
    code: Code,
    /// In the order of their arrival.
    guests: Vec<Guest>,
    /// Those who are being asked who they are, or wait for the host to believe them.
    claims: Vec<Claim>,
    /// Those who have left, the latest last.
    departed: Vec<Guest>,
    removed: Vec<Origin>,
    /// The connections that are to be ended.
    dismissed: Vec<(GuestId, Farewell)>,
    /// The guests' seats that the computer has taken over, with whoever resigned one.
    taken_over: Vec<(SeatId, Option<GuestId>)>,
    /// The seats that have been freed and not taken since, with who had them.
    vacated: Vec<(SeatId, Name)>,
    pending: Option<Pending>,
    allows_help: bool,
    /// Those who are ready for what the table does together, such as a roll.
    ready: Vec<(Person, Readiness)>,
    pub(super) evening: Evening,
    log: VecDeque<Line>,
    lines_noted: usize,
    /// Whether nothing has happened in the game since the last line.
    has_news: bool,
}

impl Party {
    pub fn new(host_name: Name, settings: Settings) -> Self {
        Self {
            host_name,
            host_wish: Wish::Play,
            settings,
            code: Code::random(),
            guests: Vec::new(),
            claims: Vec::new(),
            departed: Vec::new(),
            removed: Vec::new(),
            dismissed: Vec::new(),
            taken_over: Vec::new(),
            vacated: Vec::new(),
            pending: None,
            allows_help: false,
            ready: Vec::new(),
            evening: Evening::default(),
            log: VecDeque::new(),
            lines_noted: 0,
            has_news: false,
        }
    }

    pub const fn code(&self) -> &Code {
        &self.code
    }

    /// The host, and then the guests in the order of their arrival.
    pub fn people(&self) -> impl Iterator<Item = Person> {
        [Person::Host].into_iter().chain(self.guests.iter().map(|guest| Person::Guest(guest.id)))
    }

    /// False for a connection that has not been let in, and for anybody who has yet to give a name.
    pub fn has(&self, person: Person) -> bool {
        self.is_present(person) && self.name_of(person).is_given()
    }

    pub fn is_present(&self, person: Person) -> bool {
        self.people().any(|present| present == person)
    }

    pub fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }

    pub const fn evening(&self) -> &Evening {
        &self.evening
    }

    fn guest(&self, id: GuestId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == id)
    }

    fn guest_mut(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    pub fn take_dismissed(&mut self) -> Vec<(GuestId, Farewell)> {
        std::mem::take(&mut self.dismissed)
    }

    pub fn query_for<'a>(&'a self, person: Person, places: &'a [Place]) -> Option<Query<'a>> {
        match (&self.pending, person) {
            (Some(pending), _) if pending.unanswered.contains(&person) => {
                Some(Query::Consent(pending))
            }
            (_, Person::Host) => self.doubt(places).map(Query::Doubt),
            (_, Person::Guest(id)) => self.asked_about(id, places).map(Query::AreYou),
        }
    }

    /// Answers the person's [query](Self::query_for). Gives a proposal back once all have agreed.
    pub fn answer(
        &mut self,
        person: Person,
        agrees: bool,
        game: &mut dyn Seated,
    ) -> Option<Pending> {
        match (self.query_for(person, &game.places())?, person) {
            (Query::Consent(_), _) => return self.consent(person, agrees),
            (_, Person::Host) => self.settle_doubt(agrees, game),
            (_, Person::Guest(id)) => self.answer_claim(id, agrees, game),
        }
        None
    }

    /// The oldest first.
    pub const fn log(&self) -> &VecDeque<Line> {
        &self.log
    }

    /// With those that the log no longer has.
    pub const fn lines_noted(&self) -> usize {
        self.lines_noted
    }

    pub fn lines_after(&self, noted: usize) -> impl Iterator<Item = &Line> {
        self.log.iter().skip((noted + self.log.len()).saturating_sub(self.lines_noted))
    }

    pub const fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn say(&mut self, speaker: Person, typed: &str) -> Result<(), Refusal> {
        if typed.chars().count() > LONGEST_CHAT {
            return Err(Refusal::LongLine);
        }
        let text = text::printable(typed);
        if !text.is_empty() {
            self.note(Line { speaker: Some(self.name_of(speaker)), text, subject: None });
        }
        Ok(())
    }

    pub fn announce(&mut self, text: String) {
        self.note(Line { speaker: None, text, subject: None });
    }

    /// Tells what somebody has done, in words that follow their name.
    pub fn report(&mut self, person: Person, deed: &str) {
        let text = format!("{} {deed}.", self.name_of(person));
        self.note(Line { speaker: None, text, subject: Some(person) });
    }

    fn note(&mut self, line: Line) {
        self.log.push_back(line);
        self.lines_noted += 1;
        self.log.drain(..self.log.len().saturating_sub(LINES_KEPT));
        self.has_news = true;
    }

    /// The game has moved on, so what was asked about it no longer stands.
    pub fn moved_on(&mut self) {
        self.pending = None;
        self.ready.retain(|&(_, readiness)| readiness != Readiness::ForThisRoll);
        self.has_news = false;
    }
}
