//! The address that players are given for the server.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri, header};

use super::code::Code;

/// The server's address as players see it through a proxy, ending in a slash.
#[derive(Clone)]
pub struct PublicUrl {
    url: String,
    authority: Authority,
}

pub struct Urls {
    listening_on: SocketAddr,
    public: Option<PublicUrl>,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://example.org/";
        let uri: Uri = text.parse().map_err(|_| EXPECTED)?;
        let is_web_address = matches!(uri.scheme_str(), Some("http" | "https"));
        match uri.authority() {
            Some(authority) if is_web_address && !text.contains(['?', '#', '@']) => Ok(Self {
                url: format!("{}/", text.trim_end_matches('/')),
                authority: authority.clone(),
            }),
            _ => Err(EXPECTED),
        }
    }
}

impl Urls {
    pub fn new(listening_on: SocketAddr, public: Option<PublicUrl>) -> Self {
        Self { listening_on, public }
    }

    /// An address at which the server itself answers. It is looked up each time, since the network
    /// may come up after the server.
    pub fn own(&self) -> String {
        let mut own = self.listening_on;
        if own.ip().is_unspecified() {
            own.set_ip(address_on_the_network());
        }
        format!("http://{own}/")
    }

    pub fn is_behind_proxy(&self) -> bool {
        self.public.is_some()
    }

    pub fn is_for_this_machine_only(&self) -> bool {
        self.listening_on.ip().is_loopback() && !self.is_behind_proxy()
    }

    /// The link to share for a room, for whoever sent a request with these `headers`.
    ///
    /// An address that has brought somebody here from another machine will do for the others. A
    /// teacher who opens `localhost` must be given an address that the pupils can reach.
    pub fn of_room(&self, code: &Code, headers: &HeaderMap) -> String {
        let base = match (&self.public, host_of(headers)) {
            (Some(public), _) => public.url.clone(),
            (None, Some(host)) if !names_this_machine(&host) => format!("http://{host}/"),
            (None, _) => self.own(),
        };
        format!("{base}rooms/{code}")
    }

    /// Whether a request may come from one of our own pages, or from no page at all.
    ///
    /// Without this check, any site that the host visits could use a server on loopback. Such a
    /// site could also point a name of its own at 127.0.0.1, so that server answers to no other name.
    pub fn admits(&self, headers: &HeaderMap) -> bool {
        let host = host_of(headers);
        if self.is_for_this_machine_only() && !host.as_ref().is_none_or(names_this_machine) {
            return false;
        }
        let Some(origin) = headers.get(header::ORIGIN) else { return true };
        let origin = Uri::try_from(origin.as_bytes()).ok();
        let public = self.public.as_ref().map(|public| &public.authority);
        let origin = origin.as_ref().and_then(Uri::authority);
        origin.is_some() && (origin == host.as_ref() || origin == public)
    }
}

fn host_of(headers: &HeaderMap) -> Option<Authority> {
    Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()
}

fn names_this_machine(host: &Authority) -> bool {
    let name = host.host().trim_matches(['[', ']']);
    let is_own_address = |address: IpAddr| address.is_loopback() || address.is_unspecified();
    name == "localhost" || name.ends_with(".localhost") || name.parse().is_ok_and(is_own_address)
}

/// This machine's first IPv4 address on a network that is up, or else loopback.
fn address_on_the_network() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let is_usable = |interface: &&if_addrs::Interface| {
        interface.is_oper_up() && !interface.is_loopback() && !interface.is_link_local()
    };
    let mut addresses = interfaces.iter().filter(is_usable).map(if_addrs::Interface::ip);
    addresses.find(IpAddr::is_ipv4).unwrap_or(Ipv4Addr::LOCALHOST.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn urls(own: &str, public: Option<&str>) -> Urls {
        Urls::new(own.parse().unwrap(), public.map(|url| url.parse().unwrap()))
    }

    fn headers(host: &str, origin: Option<&str>) -> HeaderMap {
        let pairs = [(header::HOST, Some(host)), (header::ORIGIN, origin)];
        pairs.into_iter().filter_map(|(name, text)| Some((name, text?.parse().ok()?))).collect()
    }

    #[test]
    fn a_room_has_a_link_that_others_can_open() {
        let link = |urls: Urls, host| urls.of_room(&Code::read("C"), &headers(host, None));
        assert_eq!(link(urls("10.0.0.5:80", None), "localhost"), "http://10.0.0.5:80/rooms/C");
        assert_eq!(link(urls("10.0.0.5:80", None), "lab.local"), "http://lab.local/rooms/C");
        let proxied = urls("127.0.0.1:80", Some("https://example.org/play"));
        assert_eq!(link(proxied, "other.example"), "https://example.org/play/rooms/C");
    }

    #[test]
    fn other_sites_are_not_admitted() {
        let local = urls("127.0.0.1:80", None);
        assert!(local.admits(&headers("localhost:80", None)));
        assert!(local.admits(&headers("[::1]:80", Some("http://[::1]:80"))));
        assert!(!local.admits(&headers("localhost:80", Some("https://other.example"))));
        assert!(!local.admits(&headers("localhost:80", Some("null"))));
        assert!(!local.admits(&headers("other.example", Some("http://other.example"))));

        assert!(urls("0.0.0.0:80", None).admits(&headers("lab.local", Some("http://lab.local"))));

        let proxied = urls("127.0.0.1:80", Some("https://example.org"));
        assert!(proxied.admits(&headers("127.0.0.1:80", Some("https://example.org"))));
        assert!(!proxied.admits(&headers("example.org", Some("https://other.example"))));
    }

    #[test]
    fn a_public_url_is_a_plain_web_address() {
        for text in ["example.org", "ftp://example.org", "https://example.org/?a", "https://a@b/"] {
            assert!(text.parse::<PublicUrl>().is_err(), "{text}");
        }
    }
}
