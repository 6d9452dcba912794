//! The address at which a table waits for its guests.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use crate::support::toml_text::NotAChoice;

const USUAL_PORT: u16 = 2222;

/// It parses without asking any name server.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Listen(pub SocketAddr);

impl Listen {
    /// An address that reaches nobody whom this one or the other would not. It is this one if it can be.
    pub fn within(self, other: Self) -> Self {
        if self.is_within(other) {
            self
        } else if other.is_within(self) {
            other
        } else {
            Self(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), self.0.port()))
        }
    }

    fn is_within(self, other: Self) -> bool {
        let [inner, outer] = [self, other].map(|listen| listen.0.ip().to_canonical());
        // `[::]` takes IPv4 connections too.
        let is_covered = outer.is_unspecified() && (outer.is_ipv6() || inner.is_ipv4());
        inner == outer || inner.is_loopback() || is_covered
    }
}

impl fmt::Display for Listen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Listen {
    type Err = NotAChoice;

    fn from_str(typed: &str) -> Result<Self, NotAChoice> {
        let numeric = typed.trim().to_lowercase().replace("localhost", "127.0.0.1");
        let address_alone = |address: IpAddr| SocketAddr::new(address, USUAL_PORT);
        let port_alone = |port| SocketAddr::new(Ipv4Addr::UNSPECIFIED.into(), port);
        numeric
            .parse()
            .or_else(|_| numeric.parse().map(address_alone))
            .or_else(|_| numeric.trim_start_matches(':').parse().map(port_alone))
            .map(Self)
            .map_err(|_| {
                NotAChoice::new(
                    typed,
                    "an address of this computer and a port, such as 0.0.0.0:2222",
                )
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_continued_game_listens_no_more_widely_than_its_save_or_the_setting() {
        for (saved, set, meant) in [
            ("0.0.0.0:4000", "0.0.0.0:2222", "0.0.0.0:4000"),
            ("0.0.0.0:2222", "127.0.0.1:7", "127.0.0.1:7"),
            ("127.0.0.1:7", "0.0.0.0:2222", "127.0.0.1:7"),
            ("0.0.0.0:2222", "10.0.0.7:22", "10.0.0.7:22"),
            ("[::]:1", "0.0.0.0:2", "0.0.0.0:2"),
            ("10.0.0.7:1", "192.168.1.7:2", "127.0.0.1:1"),
        ] {
            let [saved, set] = [saved, set].map(|typed| typed.parse::<Listen>().unwrap());
            assert_eq!(saved.within(set).to_string(), meant);
        }
    }

    #[test]
    fn an_address_may_lack_its_port_or_be_only_a_port() {
        let read = |typed: &str| typed.parse::<Listen>().map(|listen| listen.to_string()).ok();
        for (typed, meant) in [
            ("localhost:0", "127.0.0.1:0"),
            ("[::1]:22", "[::1]:22"),
            ("10.0.0.7", "10.0.0.7:2222"),
            (":4000", "0.0.0.0:4000"),
        ] {
            assert_eq!(read(typed).as_deref(), Some(meant));
        }
        assert_eq!([read("example.org:22"), read("1.2.3.4:70000")], [None, None]);
    }
}
