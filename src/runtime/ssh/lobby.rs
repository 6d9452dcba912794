//! The connections that have not yet reached the table, and the codes that let them.
//!
//! The lobby never turns a newcomer away. When it is full, the least deserving connection goes
//! instead, so that neither wrong codes nor idle connections can keep a player from coming back.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use subtle::ConstantTimeEq;
use tokio::sync::oneshot;

use crate::session::party::{Code, GuestId};

const MOST_WAITING: usize = 64;
/// The refusal of a wrong code comes so late.
pub const WRONG_CODE_DELAY: Duration = Duration::from_secs(1);
/// Somebody could hang up without waiting for that, so their next connections wait this long too.
const SUSPECT_DELAY: Duration = Duration::from_millis(500);
const SUSPECT_FOR: Duration = Duration::from_secs(60);
const MOST_SUSPECTS: usize = 256;

struct Waiting {
    id: GuestId,
    address: IpAddr,
    has_guessed: bool,
    /// Dropping it ends the connection.
    _stay: oneshot::Sender<()>,
}

#[derive(Default)]
struct State {
    codes: Vec<Code>,
    waiting: Vec<Waiting>,
    suspects: VecDeque<(IpAddr, Instant)>,
}

pub struct Lobby(Mutex<State>);

/// A connection's place in the lobby.
pub struct Ticket {
    pub id: GuestId,
    /// How long to wait before speaking to it.
    pub delay: Duration,
    pub evicted: oneshot::Receiver<()>,
}

impl Lobby {
    pub fn new(code: Code) -> Self {
        Self(Mutex::new(State { codes: vec![code], ..State::default() }))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(&self, code: Code) {
        self.state().codes.push(code);
    }

    pub fn enter(&self, address: IpAddr) -> Ticket {
        // Never used twice, even by a later table.
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = GuestId(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        let State { waiting, suspects, .. } = &mut *self.state();
        let crowd =
            |of: &Waiting| waiting.iter().filter(|other| other.address == of.address).count();
        let least_deserving =
            waiting.iter().max_by_key(|each| (each.has_guessed, crowd(each), Reverse(each.id)));
        if waiting.len() >= MOST_WAITING
            && let Some(evicted) = least_deserving.map(|each| each.id)
        {
            waiting.retain(|each| each.id != evicted);
        }
        let (stay, evicted) = oneshot::channel();
        waiting.push(Waiting { id, address, has_guessed: false, _stay: stay });
        let is_suspect = suspects
            .iter()
            .any(|&(suspect, since)| suspect == address && since.elapsed() < SUSPECT_FOR);
        Ticket { id, delay: if is_suspect { SUSPECT_DELAY } else { Duration::ZERO }, evicted }
    }

    pub fn leave(&self, id: GuestId) {
        self.state().waiting.retain(|each| each.id != id);
    }

    pub fn clear(&self) {
        self.state().waiting.clear();
    }

    /// The code that a user name is, in any letter case.
    pub fn check(&self, id: GuestId, user: &str) -> Option<Code> {
        let State { codes, waiting, suspects } = &mut *self.state();
        let typed = user.to_ascii_lowercase();
        let code =
            codes.iter().find(|code| code.as_str().as_bytes().ct_eq(typed.as_bytes()).into());
        if code.is_none()
            && let Some(guesser) = waiting.iter_mut().find(|each| each.id == id)
        {
            guesser.has_guessed = true;
            suspects.retain(|&(address, _)| address != guesser.address);
            suspects.push_back((guesser.address, Instant::now()));
            suspects.drain(..suspects.len().saturating_sub(MOST_SUSPECTS));
        }
        code.cloned()
    }
}

#[cfg(test)]
mod tests {
    use oneshot::error::TryRecvError;

    use super::*;

    #[test]
    fn a_full_lobby_drops_guessers_first_and_then_the_oldest_of_the_largest_crowd() {
        let [friend, crowd] = ["10.0.0.1", "10.0.0.2"].map(|address| address.parse().unwrap());
        let code = Code::random();
        let lobby = Lobby::new(code.clone());
        let mut tickets = vec![lobby.enter(friend)];
        tickets.extend((1..MOST_WAITING).map(|_| lobby.enter(crowd)));
        assert_eq!(lobby.check(tickets[9].id, "wrong"), None);
        assert_eq!(lobby.check(tickets[0].id, &code.as_str().to_uppercase()), Some(code));

        assert_eq!(
            [lobby.enter(crowd).delay, lobby.enter(friend).delay],
            [SUSPECT_DELAY, Duration::ZERO]
        );
        let evicted = (0..MOST_WAITING)
            .filter(|&index| tickets[index].evicted.try_recv() == Err(TryRecvError::Closed));
        assert_eq!(evicted.collect::<Vec<_>>(), [1, 9]);
    }
}
