//! Whose progress is whose. Each person at this keyboard has their own.

use std::sync::LazyLock;

use super::progress::{Progress, Step};
use crate::games::othello::settings::{self, OthelloSettings};
use crate::session::host::Host;
use crate::support::name::{Name, StandIn};

/// A person at this keyboard.
#[derive(Debug, Clone)]
pub struct Learner {
    pub name: Name,
    /// They have no name, or the first one of `players.names`.
    is_first: bool,
}

impl Learner {
    /// None for a guest or a second player without a name, who next time is somebody else.
    pub fn named(name: &Name, host: &Host) -> Option<Self> {
        let is_passing = matches!(name.stand_in(), Some(StandIn::Guest(_) | StandIn::Player(_)));
        (!is_passing).then(|| Self::called(name.clone(), host))
    }

    fn called(name: Name, host: &Host) -> Self {
        let is_first = !name.is_given() || name.is_same_as(&host.setup.players.name(0));
        Self { name, is_first }
    }

    /// The one who would play the computer.
    pub fn present(host: &Host) -> Self {
        Self::called(OthelloSettings::people(&host.setup).name(0), host)
    }

    /// Everybody whom the set-up screens know, each once.
    pub fn all(host: &Host) -> Vec<Self> {
        let (players, present) = (&host.setup.players, Self::present(host));
        let names = players.names.iter().chain(&players.known);
        let mut all: Vec<Self> = Vec::new();
        for learner in names.filter_map(|name| Self::named(name, host)).chain([present]) {
            if !all.iter().any(|known| known.is(&learner, host)) {
                all.push(learner);
            }
        }
        all
    }

    /// Whether anybody but the present learner is known.
    pub fn has_company(host: &Host) -> bool {
        let (players, present) = (&host.setup.players, Self::present(host));
        let mut known =
            players.names.iter().chain(&players.known).filter_map(|name| Self::named(name, host));
        known.any(|learner| !learner.is(&present, host))
    }

    pub fn is(&self, other: &Self, host: &Host) -> bool {
        let learners = Learners::of(host);
        learners.is_first(self) && learners.is_first(other) || self.name.is_same_as(&other.name)
    }

    /// Makes them the [present](Self::present) one.
    pub fn take_the_keyboard(&self, host: &mut Host) {
        let is_usual = self.name == host.setup.players.name(0);
        let chosen = if is_usual { &[] } else { std::slice::from_ref(&self.name) };
        host.remember([settings::NAMES.to_all(chosen)]);
    }

    pub fn progress<'a>(&self, host: &'a Host) -> &'a Progress {
        let learners = Learners::of(host);
        if learners.is_first(self) {
            return &learners.first;
        }
        learners.place_of(self).map_or(&NOBODY.first, |place| &learners.others[place].1)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Learners {
    pub first: Progress,
    /// The first name that was put in the place of "You", as with a rating.
    pub first_name: Option<Name>,
    pub others: Vec<(Name, Progress)>,
}

static NOBODY: LazyLock<Learners> = LazyLock::new(Learners::default);

impl Learners {
    pub fn of(host: &Host) -> &Self {
        host.kept().unwrap_or(&NOBODY)
    }

    fn place_of(&self, learner: &Learner) -> Option<usize> {
        self.others.iter().position(|(name, _)| name.is_same_as(&learner.name))
    }

    fn is_first(&self, learner: &Learner) -> bool {
        match &self.first_name {
            _ if !learner.name.is_given() => true,
            Some(name) => name.is_same_as(&learner.name),
            None => learner.is_first && self.place_of(learner).is_none(),
        }
    }

    pub fn apply(&mut self, learner: &Learner, step: &Step) {
        if self.is_first(learner) {
            if learner.name.is_given() {
                self.first_name.get_or_insert_with(|| learner.name.clone());
            }
            return self.first.apply(step);
        }
        let place = self.place_of(learner).unwrap_or_else(|| {
            self.others.push((learner.name.clone(), Progress::default()));
            self.others.len() - 1
        });
        self.others[place].1.apply(step);
    }

    pub fn has_games(&self) -> bool {
        let others = self.others.iter().map(|(_, progress)| progress);
        others.chain([&self.first]).any(|progress| !progress.games.is_empty())
    }

    pub fn forget_games(&mut self) {
        let others = self.others.iter_mut().map(|(_, progress)| progress);
        others.chain([&mut self.first]).for_each(|progress| progress.games.clear());
    }
}

impl Progress {
    /// That of the [present](Learner::present) learner. A guest has none.
    pub fn of<'a>(host: impl Into<Option<&'a Host>>) -> &'a Self {
        host.into().map_or(&NOBODY.first, |host| Learner::present(host).progress(host))
    }
}
