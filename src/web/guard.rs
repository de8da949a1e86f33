//! Refuses every request but those of a browser on this machine that knows the secret token in the
//! server's address, and adds security headers to every response.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use subtle::ConstantTimeEq;

use crate::page_files::SECURITY_HEADERS;

pub struct Guard {
    port: u16,
    token: String,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self, getrandom::Error> {
        Ok(Self { port, token: format!("{:016x}{:016x}", getrandom::u64()?, getrandom::u64()?) })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/{}/", self.port, self.token)
    }

    fn is_own_host(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name) && port.parse() == Ok(self.port)
    }

    fn refusal(&self, request: &Request) -> Option<(StatusCode, &'static str)> {
        let text =
            |name| request.headers().get(name).map(|value| value.to_str().unwrap_or_default());
        let is_own_origin = |origin: &str| {
            origin.strip_prefix("http://").is_some_and(|host| self.is_own_host(host))
        };
        let token = request.uri().path().split('/').nth(1).unwrap_or_default();
        // Checking Host stops DNS rebinding, where a site points its own name at 127.0.0.1.
        // Checking Origin stops the requests of other sites' pages.
        if !text(header::HOST).is_some_and(|host| self.is_own_host(host))
            || !text(header::ORIGIN).is_none_or(is_own_origin)
        {
            Some((StatusCode::FORBIDDEN, "Parlor answers only its own page."))
        } else if bool::from(token.as_bytes().ct_ne(self.token.as_bytes())) {
            Some((
                StatusCode::UNAUTHORIZED,
                "This address is out of date. Open the one that `parlor web` printed.",
            ))
        } else {
            None
        }
    }
}

pub async fn admit(State(guard): State<Arc<Guard>>, request: Request, next: Next) -> Response {
    let mut response = match guard.refusal(&request) {
        Some(refusal) => refusal.into_response(),
        None => next.run(request).await,
    };
    response
        .headers_mut()
        .extend(SECURITY_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}
