//! This machine's addresses, read from its interfaces without contacting anything.

use crate::support::order::Order;
use std::net::{IpAddr, Ipv4Addr};

/// Interfaces that lead to containers and virtual machines, where no friend is.
const INTERNAL: [&str; 6] = ["docker", "br-", "veth", "virbr", "vmnet", "vboxnet"];

/// The addresses at which a listener is reached, the likeliest first.
pub fn behind(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(bound, interfaces.iter().map(|interface| (interface.name.as_str(), interface.ip())))
}

fn ranked<'a>(bound: IpAddr, interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let mut usable: Vec<_> =
        interfaces.filter(|(_, address)| bound.is_ipv6() || address.is_ipv4()).collect();
    usable.order_by_key(|&(name, address)| {
        let is_home = matches!(address, IpAddr::V4(address) if address.is_private());
        (
            address.is_loopback(),
            INTERNAL.iter().any(|prefix| name.starts_with(prefix)),
            address.is_ipv4() != bound.is_ipv4(),
            !is_home,
        )
    });
    if usable.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    usable.into_iter().map(|(_, address)| address).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first_and_this_computer_alone_last() {
        let interfaces = [
            ("lo", "127.0.0.1"),
            ("docker0", "172.17.0.1"),
            ("eth0", "2001:db8::7"),
            ("tun0", "100.64.0.7"),
            ("wlan0", "192.168.1.7"),
        ];
        let interfaces =
            interfaces.into_iter().map(|(name, address)| (name, address.parse().unwrap()));
        let addresses = itertools::join(ranked(Ipv4Addr::UNSPECIFIED.into(), interfaces), " ");
        assert_eq!(addresses, "192.168.1.7 100.64.0.7 172.17.0.1 127.0.0.1");
    }
}
