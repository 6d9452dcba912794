//! Limits on how fast a guest is listened to. What is over the limit waits in the network.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, Sleep};

const BYTES_A_SECOND: u32 = 32 << 10;

/// So many things a second, of which two seconds' worth may come at once.
pub struct Allowance {
    each: Duration,
    /// When all that has been spent will have been earned.
    earned_at: Instant,
}

impl Allowance {
    const BURST: Duration = Duration::from_secs(2);

    pub fn new(a_second: u32) -> Self {
        Self { each: Duration::from_secs(1) / a_second, earned_at: Instant::now() }
    }

    /// Gives the time until which to wait, if this is more than the allowance.
    pub fn spend(&mut self, things: usize) -> Option<Instant> {
        let now = Instant::now();
        self.earned_at = self.earned_at.max(now) + self.each * things as u32;
        (self.earned_at > now + Self::BURST).then(|| self.earned_at - Self::BURST)
    }
}

/// A connection that is read no faster than anybody types, whatever its packets are.
pub struct Throttled {
    stream: TcpStream,
    allowance: Allowance,
    pause: Option<Pin<Box<Sleep>>>,
    /// Set by every read.
    is_heard: Arc<AtomicBool>,
}

impl Throttled {
    pub fn new(stream: TcpStream, is_heard: Arc<AtomicBool>) -> Self {
        Self { stream, allowance: Allowance::new(BYTES_A_SECOND), pause: None, is_heard }
    }
}

impl AsyncRead for Throttled {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if let Some(pause) = &mut self.pause {
            ready!(pause.as_mut().poll(cx));
            self.pause = None;
        }
        let before = buffer.filled().len();
        ready!(Pin::new(&mut self.stream).poll_read(cx, buffer))?;
        self.is_heard.store(true, Ordering::Relaxed);
        self.pause = self
            .allowance
            .spend(buffer.filled().len() - before)
            .map(|until| Box::pin(tokio::time::sleep_until(until)));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Throttled {
    fn poll_write(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(cx, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(cx)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
