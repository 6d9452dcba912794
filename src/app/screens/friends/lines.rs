//! The page of a hosted table in the line mode.

use super::{Friends, invitation};
use crate::session::Role;
use crate::session::party::Person;
use crate::store::keys::Action;
use crate::support::text::sentence;
use crate::tui::context::Context;
use crate::tui::narration::{self, Choice, Narration, Narrator, Object, Phrase, example, phrase};
use crate::tui::scene::Scene;
use crate::tui::screen::Flow;
use crate::tui::target::{Item, Target};

const FOR_THE_HOST: [Phrase; 6] = [
    example(&["fingerprint"], "what ssh asks a friend to trust, the first time"),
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
            // A seat's number is the choice's too.
            let number = format!("{}.", index + 1);
            let label = choice.label.trim_start_matches(&number).trim().to_owned();
            Choice { label, target: target(Item::Row(index)), ..choice }
        };
        let mut narration = Narration::menu(self.list(session).into_iter().enumerate().map(choice));
        narration.cue = match self.moving {
            Some(id) => format!("Where does {} go?", party.name_of(Person::Guest(id))),
            None if self.is_waiting => {
                "Waiting for a friend. Type back to go on, or help.".to_owned()
            }
            None => "Type back for the game, or help.".to_owned(),
        };
        if self.me != Person::Host {
            let can_sit = session.empty_seat().is_some() && session.role(self.me) == Role::Watcher;
            if can_sit {
                return Narration { phrases: FOR_A_GUEST.into(), ..narration };
            }
            return Narration::page(
                narration.choices.iter().map(|its| format!("{}, {}.", its.label, its.detail)),
            );
        }
        narration.remarks = match &table.invitation {
            None => return Narration::busy(),
            Some(Err(failure)) => vec![sentence(failure)],
            Some(Ok(invitation)) => vec![
                invitation::reach(invitation.addresses[self.address]).to_owned(),
                "Send your friends this line. With a screen reader, they add -T after ssh."
                    .to_owned(),
            ],
        };
        let quotation = self.line(session).unwrap_or_default();
        Narration { quotation, phrases: FOR_THE_HOST.into(), ..narration }
    }

    fn hear(&mut self, line: &str, cx: &mut Context<'_, A>) -> Option<Flow> {
        let invitation =
            invitation(cx.session).filter(|_| line.eq_ignore_ascii_case("fingerprint"))?;
        Some(narration::answer(&invitation.fingerprint))
    }
}
