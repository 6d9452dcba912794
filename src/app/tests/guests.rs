//! Guests who come to a hosted table without any network.

use super::*;
use crate::app::ServerEvent;
use crate::session::Fingerprint;
use crate::session::party::{Code, GuestId, Origin};

pub const OTHELLO: &str = "l @Invite";
pub const PIG: &str = ">Pig l @Invite";
pub const CRAPS: &str = ">Craps l @Invite";

pub struct Visit<'a> {
    host: &'a mut Player,
    id: GuestId,
}

pub fn hosting(game: &str, config: &str) -> Player {
    let mut host = Player::new(&format!("{NO_ANIMATION}{config}"));
    host.app.seed_hosted_dice(2);
    host.press(game).give_name();
    host
}

impl Player {
    /// Answers with "Hugo", if the host is being asked for a name.
    pub fn give_name(&mut self) -> &mut Self {
        if self.screen().contains("Your name:") { self.paste("Hugo").press("enter") } else { self }
    }

    pub fn codes(&self) -> Vec<Code> {
        let code = |command: &ServerCommand| match command {
            ServerCommand::Open { code, .. } | ServerCommand::Admit(code) => Some(code.clone()),
            _ => None,
        };
        self.server_commands.iter().filter_map(code).collect()
    }

    /// One of several computers, with the latest code and no key.
    pub fn origin(&self, computer: u8) -> Origin {
        let code = self.codes().pop().unwrap();
        Origin { address: [10, 0, 0, computer].into(), code, key: None }
    }

    pub fn admit(&mut self, id: u64, computer: u8) -> Visit<'_> {
        self.admit_from(id, self.origin(computer))
    }

    pub fn admit_with_key(&mut self, id: u64, computer: u8, key: &str) -> Visit<'_> {
        let key = Some(Fingerprint(key.to_owned()));
        self.admit_from(id, Origin { key, ..self.origin(computer) })
    }

    /// A newcomer gives the name "Buddy", with their number.
    pub fn admit_from(&mut self, id: u64, origin: Origin) -> Visit<'_> {
        let mut guest = self.connect(id, origin);
        guest.give_name();
        guest
    }

    pub fn connect(&mut self, id: u64, origin: Origin) -> Visit<'_> {
        let (id, size) = (GuestId(id), Size::from(self.size));
        self.input(Input::Server(ServerEvent::Arrived { id, origin, abilities: FULL, size }));
        Visit { host: self, id }
    }

    pub fn guest(&mut self, id: u64) -> Visit<'_> {
        Visit { host: self, id: GuestId(id) }
    }

    pub fn farewell(&self, guest: u64) -> Option<&str> {
        self.server_commands.iter().find_map(|command| match command {
            ServerCommand::Dismiss(id, farewell) if *id == GuestId(guest) => {
                Some(farewell.as_str())
            }
            _ => None,
        })
    }

    pub fn files(&self) -> Vec<String> {
        let names =
            std::fs::read_dir(self.folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
        names.map(|name| name.into_string().unwrap()).collect()
    }
}

impl Visit<'_> {
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.host.input(Input::Server(ServerEvent::Typed(self.id, event)));
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().fold(self, |guest, name| guest.send(key_event(name)))
    }

    pub fn enter(&mut self, key: &str, text: &str) -> &mut Self {
        self.press(key).send(Event::Paste(text.to_owned())).press("enter")
    }

    pub fn give_name(&mut self) -> &mut Self {
        let name = format!("Buddy {}", self.id.0);
        let is_asked =
            self.screen_at(self.host.size).is_some_and(|text| text.contains("Your name:"));
        if is_asked { self.enter("", &name) } else { self }
    }

    pub fn drop_out(&mut self) {
        self.host.input(Input::Server(ServerEvent::Left(self.id)));
    }

    pub fn screen_at(&mut self, (width, height): (u16, u16)) -> Option<String> {
        let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.host.app.draw_guest(self.id, &mut buffer).map(|_| text_of(&buffer))
    }

    pub fn screen(&mut self) -> String {
        self.screen_at(self.host.size).unwrap()
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }
}
