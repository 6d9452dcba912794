//! Everybody's rating, from their games in order.

use super::counting::{RatedSide, Side, rated_sides};
use crate::ai::othello::{Estimate, RatingHistory};
use crate::games::othello::result::FinishedGame;
use crate::rules::othello::Color;
use crate::support::name::{Name, StandIn};

pub const SCALE: &str = "Ratings are on our own scale, unlike any club's or site's.";

/// What a game did to somebody's rating.
#[derive(Debug, Clone)]
pub struct Change {
    pub color: Color,
    pub person: Name,
    pub after: Estimate,
    pub gain: i32,
    pub is_provisional: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Ratings {
    /// In the order of their first rated games.
    people: Vec<(Name, RatingHistory)>,
    newcomer: RatingHistory,
    /// The name that "You" has taken since playing.
    your_name: Option<Name>,
    /// Those of the last game.
    changes: Vec<Change>,
}

/// `640, give or take 120`. The true strength is that near about two times in three.
pub fn in_words(history: &RatingHistory) -> String {
    let Estimate { rating, deviation, .. } = history.latest();
    format!("{rating}, give or take {deviation}")
}

impl Ratings {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a FinishedGame>) -> Self {
        let mut ratings = Self::default();
        for game in games {
            ratings.add(game);
        }
        ratings
    }

    pub fn add(&mut self, game: &FinishedGame) {
        self.changes.clear();
        if let Some(name) = game.game.first_person() {
            self.name_you(name);
        }
        let sides = rated_sides(game).unwrap_or_default();
        // Each of two people is rated against what the other was before the game.
        let rivals: Vec<_> = sides.iter().map(|side| self.rival_of(side)).collect();
        for (RatedSide { color, person, ending, .. }, rival) in sides.into_iter().zip(rivals) {
            let Some(rival) = rival else { continue };
            // The next guest without a name is somebody else.
            if matches!(person.stand_in(), Some(StandIn::Guest(_))) {
                continue;
            }
            let place = self.place_of(&person).unwrap_or_else(|| {
                self.people.push((self.listed(&person), RatingHistory::default()));
                self.people.len() - 1
            });
            let history = &mut self.people[place].1;
            let before = history.latest().rating;
            history.add(rival, ending, game.finished);
            let (after, is_provisional) = (history.latest(), history.is_provisional());
            let gain = after.rating - before;
            self.changes.push(Change { color, person, after, gain, is_provisional });
        }
    }

    /// None for somebody who played both sides.
    fn rival_of(&self, side: &RatedSide) -> Option<Estimate> {
        match &side.against {
            Side::Computer(opponent) => Some((*opponent).into()),
            Side::Person(name) if self.listed(name).is_same_as(&self.listed(&side.person)) => None,
            Side::Person(name) => Some(self.of_person(name).unwrap_or(&self.newcomer).latest()),
        }
    }

    /// The rating of "You" goes with the first name that is put in its place, unless that has one.
    fn name_you(&mut self, name: &Name) {
        if self.your_name.is_none()
            && let Some(place) = self.place_of(&Name::unnamed(StandIn::You))
            && self.place_of(name).is_none()
        {
            self.people[place].0 = name.clone();
            self.your_name = Some(name.clone());
        }
    }

    fn listed(&self, name: &Name) -> Name {
        match name.stand_in() {
            Some(StandIn::You | StandIn::Host) => {
                self.your_name.clone().unwrap_or_else(|| Name::unnamed(StandIn::You))
            }
            _ => name.clone(),
        }
    }

    fn place_of(&self, name: &Name) -> Option<usize> {
        let name = self.listed(name);
        let names = || self.people.iter().map(|(known, _)| known);
        // Comparing their looks is slow, and seldom needed.
        let exact = names().position(|known| *known == name);
        exact.or_else(|| names().position(|known| known.is_same_as(&name)))
    }

    /// None for somebody who has had no rated game.
    pub fn of_person(&self, name: &Name) -> Option<&RatingHistory> {
        Some(&self.people[self.place_of(name)?].1)
    }

    /// Somebody's as their next game will find it, while the first person at the keyboard has
    /// this name.
    pub fn history(&self, name: &Name, first_person: &Name) -> &RatingHistory {
        match self.of_person(name) {
            Some(history) => history,
            None if self.your_name.is_none() && name.is_same_as(first_person) => {
                self.of_person(&Name::unnamed(StandIn::You)).unwrap_or(&self.newcomer)
            }
            None => &self.newcomer,
        }
    }

    pub fn people(&self) -> &[(Name, RatingHistory)] {
        &self.people
    }

    /// What the last game did.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }
}
