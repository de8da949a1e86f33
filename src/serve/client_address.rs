//! The address that a request counts against.

use std::convert::Infallible;
use std::fmt;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::HeaderMap;
use axum::http::request::Parts;

use super::Server;

/// An IPv4 address, or a whole IPv6 network of 64 bits, since any machine can use all of one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClientAddress(IpAddr);

impl ClientAddress {
    pub fn is_this_machine(self) -> bool {
        self.0.is_loopback()
    }

    /// Anybody can write an `X-Forwarded-For` header. It is believed only if the server was told
    /// that it stands behind a proxy, and the request has come from this machine. The proxy adds the
    /// last address of the header, so the earlier ones are ignored.
    fn of(peer: IpAddr, headers: &HeaderMap, is_behind_proxy: bool) -> Self {
        let forwarded = || {
            let header = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
            header.rsplit(',').next()?.trim().parse().ok()
        };
        let is_from_proxy = is_behind_proxy && peer.to_canonical().is_loopback();
        Self::from(if is_from_proxy { forwarded().unwrap_or(peer) } else { peer })
    }
}

impl From<IpAddr> for ClientAddress {
    fn from(address: IpAddr) -> Self {
        match address.to_canonical() {
            IpAddr::V6(address) => Self(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into()),
            address => Self(address),
        }
    }
}

impl FromRequestParts<Arc<Server>> for ClientAddress {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        server: &Arc<Server>,
    ) -> Result<Self, Infallible> {
        let ConnectInfo(peer) = parts
            .extensions
            .get::<ConnectInfo<SocketAddr>>()
            .expect("the listener gives every request its peer");
        Ok(Self::of(peer.ip(), &parts.headers, server.urls.is_behind_proxy()))
    }
}

impl fmt::Display for ClientAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(peer: &str, is_behind_proxy: bool) -> String {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
        ClientAddress::of(peer.parse().unwrap(), &headers, is_behind_proxy).to_string()
    }

    #[test]
    fn only_our_own_proxy_says_where_a_request_came_from() {
        assert_eq!(counted("127.0.0.1", true), "192.0.2.2");
        assert_eq!(counted("127.0.0.1", false), "127.0.0.1");
        assert_eq!(counted("198.51.100.7", true), "198.51.100.7");
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        assert_eq!(counted("2001:db8:1:2:3:4:5:6", false), "2001:db8:1:2::");
        assert_eq!(counted("::ffff:198.51.100.7", false), "198.51.100.7");
    }
}
