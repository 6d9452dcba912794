//! The page of a hosted table in the line mode.

use super::{Friends, invitation};
use crate::session::party::Person;
use crate::store::keys::Action;
use crate::support::text::sentence;
use crate::tui::narration::{Choice, Narration, Narrator, Object, Phrase, phrase};
use crate::tui::scene::Scene;
use crate::tui::target::{Item, Target};

const FOR_THE_HOST: [Phrase; 5] = [
    phrase(&["computer"], Action::Coach, "with a seat, gives it to the computer")
        .taking(Object::Choice),
    phrase(&["remove", "free"], Action::Reset, "with a guest, sends them away or frees their seat")
        .taking(Object::Choice),
    phrase(&["move"], Action::TakeOver, "with a guest, gives them another seat")
        .taking(Object::Choice),
    phrase(&["add computer"], Action::More, "adds a seat for the computer"),
    phrase(&["address"], Action::Right, "another of this computer's addresses"),
];
const FOR_A_GUEST: [Phrase; 1] =
    [phrase(&["take"], Action::TakeOver, "with an empty seat, takes it").taking(Object::Choice)];

impl<A> Narrator<A> for Friends {
    fn narrate(&self, Scene { session, .. }: Scene<'_>) -> Narration {
        let (Some(party), Some(table)) = (session.party(), session.table()) else {
            return Narration::default();
        };
        let choice = |(index, listed)| {
            let choice = self.row(listed, party, session).into_choice(index);
            let target = if self.moving.is_some() { Target::item } else { Target::choice };
            Choice { target: target(Item::Row(index)), ..choice }
        };
        let mut narration = Narration::menu(self.list(session).into_iter().enumerate().map(choice));
        narration.cue = match self.moving {
            Some(id) => format!("Where does {} go?", party.name_of(Person::Guest(id))),
            None if self.is_waiting => {
                "Waiting for a friend. Type back to go on, or help.".to_owned()
            }
            None => "Type back to go on, or help.".to_owned(),
        };
        if self.me != Person::Host {
            return Narration { phrases: FOR_A_GUEST.into(), ..narration };
        }
        narration.remarks = match &table.invitation {
            None => return Narration::busy(),
            Some(Err(failure)) => vec![sentence(failure)],
            Some(Ok(invitation)) => vec![
                format!(
                    "The first time, ssh asks whether to trust the fingerprint {}",
                    invitation.fingerprint
                ),
                invitation::reach(invitation.addresses[self.address]).to_owned(),
                "Send your friends this line, to run in any terminal:".to_owned(),
            ],
        };
        let quotation = self.line(session).unwrap_or_default();
        Narration { quotation, phrases: FOR_THE_HOST.into(), ..narration }
    }
}
