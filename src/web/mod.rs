//! The browser front end: a server on loopback, and the page in `web/` that it embeds.

mod assets;
mod files;
mod guard;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use guard::Guard;
use parlor_app::JobId;
use parlor_text::{Language, Message};
use serde::Serialize;

use crate::host::Host;
use crate::io::warn;
use crate::signals;

/// The most that a request may hold, unless it is a file.
const REQUEST_LIMIT: usize = 1 << 20;
/// After this long, a page that waits for a job is answered all the same, and asks again.
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Prints the page's address, and serves until the program is stopped.
pub fn serve(listener: TcpListener, host: Host, open_browser: bool) -> Result<()> {
    let guard = Guard::new(listener.local_addr()?.port()).context("cannot make a token")?;
    signals::save_before_ending(&host, signals::FrontEnd::Server)?;
    let address = guard.address();
    writeln!(io::stdout(), "{address}")?;
    // The address was what mattered. Standard error may well be closed.
    let _ = writeln!(io::stderr(), "Parlor is at the address above. Press Ctrl-C to stop it.");
    if open_browser && let Err(error) = open::that_detached(&address) {
        warn(format!("no browser could be opened ({error}), so open the address yourself"));
    }
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        // An answer to a click must not wait to be packed with more. If that fails, it only waits.
        let listener = tokio::net::TcpListener::from_std(listener)?
            .tap_io(|link| drop(link.set_nodelay(true)));
        Ok(axum::serve(listener, router(guard, host)).await?)
    })
}

/// Every route lies under the token, so the page's relative addresses carry it without a cookie.
fn router(guard: Guard, host: Host) -> Router {
    Router::new()
        .route(
            "/{token}",
            get(async |Path(token): Path<String>| Redirect::to(&format!("/{token}/"))),
        )
        .route("/{token}/", get(async || assets::serve("index.html")))
        .route(
            "/{token}/{*file}",
            get(async |Path((_, file)): Path<(String, String)>| assets::serve(&file)),
        )
        .route(
            "/{token}/internal/request",
            post(request).layer(DefaultBodyLimit::max(REQUEST_LIMIT)),
        )
        .route("/{token}/internal/file", post(files::receive))
        .route("/{token}/internal/export", post(files::export))
        .route("/{token}/internal/wait/{job}", post(wait))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::admit))
        .with_state(host)
}

async fn request(State(host): State<Host>, body: Bytes) -> Response {
    match serde_json::from_slice(&body).context("the request is not understood") {
        Ok(request) => respond(move || host.with(|app, now| app.handle(request, now))).await,
        Err(error) => (StatusCode::BAD_REQUEST, sentence(&error)).into_response(),
    }
}

async fn wait(State(host): State<Host>, Path((_, job)): Path<(String, JobId)>) -> Response {
    respond(move || host.wait(job, LONGEST_WAIT)).await
}

/// Does `work` on a thread of its own, so that a wait holds up no other request.
async fn respond<T: Serialize>(work: impl FnOnce() -> T + Send + 'static) -> Response {
    let json = tokio::task::spawn_blocking(|| Language::current().to_json(&work())).await;
    match json.map_err(anyhow::Error::from).and_then(|json| Ok(json?)) {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) => failure(&error),
    }
}

/// `error` with its causes, as the page shows it.
fn sentence(error: &anyhow::Error) -> String {
    Message::library(format!("{error:#}")).sentence().to_string()
}

fn failure(error: &anyhow::Error) -> Response {
    (StatusCode::INTERNAL_SERVER_ERROR, sentence(error)).into_response()
}
