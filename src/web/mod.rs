//! The browser front end: a server on loopback, and the page in `web/` that it embeds.

mod assets;
mod frame;
mod guard;
mod house;
mod seat;
mod shelf;

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Router, middleware};
use serde::Deserialize;

use crate::io::{LIMIT, warn};
use crate::play::wording::sentence;
use guard::Guard;
pub use house::House;

/// The most that a request may hold, unless it is a replay.
const REQUEST_LIMIT: usize = 1 << 20;

pub fn listen(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Prints the page's address, and serves until the program is stopped.
pub fn serve(listener: TcpListener, house: House, open_browser: bool) -> Result<()> {
    let guard = Guard::new(listener.local_addr()?.port()).context("cannot make a token")?;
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
        Ok(axum::serve(listener, router(guard, house)).await?)
    })
}

/// Every route lies under the token, so the page's relative addresses carry it without a cookie.
fn router(guard: Guard, house: House) -> Router {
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
            "/{token}/internal/{route}",
            post(internal).layer(DefaultBodyLimit::max(REQUEST_LIMIT)),
        )
        .route("/{token}/internal/replay", post(replay).layer(DefaultBodyLimit::max(LIMIT)))
        .layer(middleware::from_fn_with_state(Arc::new(guard), guard::admit))
        .with_state(Arc::new(house))
}

async fn internal(
    State(house): State<Arc<House>>,
    Path((_, route)): Path<(String, String)>,
    body: Bytes,
) -> Response {
    respond(move || house.answer(&route, &body)).await
}

#[derive(Deserialize)]
struct Upload {
    /// Only ever shown, and looked at for its extension.
    name: String,
}

async fn replay(
    State(house): State<Arc<House>>,
    Query(upload): Query<Upload>,
    body: Bytes,
) -> Response {
    respond(move || house.review_file(&upload.name, &body)).await
}

/// Does `work` on a thread of its own, so that a search holds up no other request.
async fn respond(work: impl FnOnce() -> Result<String> + Send + 'static) -> Response {
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(json)) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Ok(Err(error)) => (StatusCode::BAD_REQUEST, sentence(&error)).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, sentence(&error)).into_response(),
    }
}
