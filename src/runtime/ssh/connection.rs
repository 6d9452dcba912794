//! One connection, from the lobby to its end.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use super::gate::Gate;
use super::lobby::Ticket;
use super::terminal::{self, Terminal};
use super::throttle::Throttled;
use super::{House, Link, News};

/// Long enough to compare a fingerprint.
const TIME_TO_LOG_IN: Duration = Duration::from_secs(120);
/// A client answers a keep-alive every five seconds, so one that says nothing for this long is gone.
const SILENCE: Duration = Duration::from_secs(12);
/// For the last words to go out.
const LINGER: Duration = Duration::from_secs(2);

pub async fn serve(stream: TcpStream, address: IpAddr, house: Arc<House>) {
    let Ticket { id, delay, evicted } = house.lobby.enter(address);
    let is_heard = Arc::new(AtomicBool::new(true));
    let (gate, opened) = Gate::new(id, address, Arc::clone(&house));
    let _ = stream.set_nodelay(true);
    let stream = Throttled::new(stream, Arc::clone(&is_heard));
    let mut session = Box::pin(async {
        sleep(delay).await;
        russh::server::start_stream(Arc::clone(&house.config), stream, gate).await?.1.await
    });
    let logging_in = async {
        let (channel, origin) = opened.await.ok()?;
        Some((Terminal::open(channel).await, origin))
    };
    let logged_in = tokio::select! {
        logged_in = logging_in => logged_in,
        _ = &mut session => None,
        _ = evicted => None,
        () = sleep(TIME_TO_LOG_IN) => None,
    };
    let Some((opening, origin)) = logged_in else { return house.lobby.leave(id) };
    let Some(mut terminal) = opening else {
        let _ = timeout(LINGER, session).await;
        return house.lobby.leave(id);
    };
    house.lobby.leave(id);

    let (link, outputs) = mpsc::unbounded_channel();
    let (abilities, size, has_pty) = (terminal.abilities(), terminal.size(), terminal.has_pty());
    let modes = terminal.modes();
    (house.tell)(News::Arrived { id, origin, abilities, size, has_pty, link: Link(link) });
    tokio::select! {
        () = terminal::read(&mut terminal.keyboard, id, &house.tell) => {}
        _ = &mut session => {}
        () = silence(&is_heard) => {}
        () = async {
            terminal::write(&terminal.screen, modes, outputs, || (house.tell)(News::Sent(id))).await;
            sleep(LINGER).await;
        } => {}
    }
    (house.tell)(News::Left(id));
}

async fn silence(is_heard: &AtomicBool) {
    while is_heard.swap(false, Ordering::Relaxed) {
        sleep(SILENCE).await;
    }
}
