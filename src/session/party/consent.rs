//! What needs the consent of everybody who is playing.

use super::{Party, Person, Refusal};
use crate::session::Place;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Proposal {
    /// Of the asker's last move.
    Undo,
    /// Hints and the coach, for everybody, for the rest of this game.
    Help,
    /// The next game.
    Rematch,
}

#[derive(Debug, Clone)]
pub struct Pending {
    pub proposal: Proposal,
    pub asker: Person,
    /// Those who have yet to answer.
    pub unanswered: Vec<Person>,
}

impl Party {
    pub const fn pending(&self) -> Option<&Pending> {
        self.pending.as_ref()
    }

    pub const fn allows_help(&self) -> bool {
        self.allows_help
    }

    /// Gives the proposal back if nobody needs to be asked. To ask for the help or the rematch that
    /// somebody else has asked for is to agree.
    pub fn propose(
        &mut self,
        asker: Person,
        proposal: Proposal,
        places: &[Place],
    ) -> Result<Option<Pending>, Refusal> {
        if let Some(pending) = &self.pending {
            let is_the_same = pending.proposal == proposal
                && (proposal != Proposal::Undo || pending.asker == asker);
            if !is_the_same {
                return Err(Refusal::Unanswered(self.name_of(pending.asker)));
            }
            return Ok(self.consent(asker, true));
        }
        let is_rematch = proposal == Proposal::Rematch;
        if !(is_rematch && asker == Person::Host) {
            self.seat_of(asker, places).ok_or(Refusal::Watching)?;
        }
        if !is_rematch && let Some(empty) = self.empty_seats(places).next() {
            return Err(Refusal::SeatIsEmpty(places[empty.0].name.clone()));
        }
        // The table is the host's, so a new game needs the host even when the host only watches.
        let has_a_say = |&person: &Person| {
            self.seat_of(person, places).is_some() || is_rematch && person == Person::Host
        };
        let unanswered =
            self.people().filter(has_a_say).filter(|&person| person != asker).collect();
        self.pending = Some(Pending { proposal, asker, unanswered });
        // An earlier refusal is no longer the news.
        self.has_news = false;
        Ok(self.consent(asker, true))
    }

    /// Gives the proposal back once everybody has agreed.
    pub(super) fn consent(&mut self, person: Person, agrees: bool) -> Option<Pending> {
        let pending = self.pending.as_mut()?;
        if !agrees && pending.unanswered.contains(&person) {
            self.pending = None;
            self.announce(format!("{} said no.", self.name_of(person)));
            return None;
        }
        pending.unanswered.retain(|&other| other != person);
        let agreed = self.pending.take_if(|pending| pending.unanswered.is_empty())?;
        if agreed.proposal == Proposal::Help {
            self.allows_help = true;
            self.announce("Agreed: everybody may use hints and the coach in this game.".to_owned());
        }
        Some(agreed)
    }
}
