//! Accepting connections. `axum::serve` would wait for ever for a request that never comes, so that
//! silent connections could use up the server's files.

use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tower_layer::Layer;

/// How long a connection may take to send the head of its next request.
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(20);

pub async fn accept_for_ever(mut listener: TcpListener, router: Router) {
    loop {
        // axum's `accept` waits and tries again after an error, such as too many open files.
        let (stream, peer) = Listener::accept(&mut listener).await;
        // TCP_NODELAY sends each small answer at once. Without it answers are only slower.
        let _ = stream.set_nodelay(true);
        let service = Extension(ConnectInfo(peer)).layer(router.clone());
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_FOR_A_REQUEST)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
            .with_upgrades();
        tokio::spawn(connection);
    }
}
