//! Connections to a room's server, over TLS if the room's link says `https`.

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::body::{Body, to_bytes};
use hyper::{Request, StatusCode, header};
use hyper_util::rt::TokioIo;
use parlor_text::message;
use rustls::{ClientConfig, RootCertStore};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::TlsConnector;

use super::RoomUrl;
use super::incoming::{LONGEST_MESSAGE, refusal_in};

/// How long the server has to answer.
pub const PATIENCE: Duration = Duration::from_secs(10);

pub trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

/// Trusts the certificates that this computer trusts.
static TLS: LazyLock<TlsConnector> = LazyLock::new(|| {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
    // rustls discourages ring for its lack of post-quantum algorithms, but ring is the provider
    // that needs the fewest tools to build.
    #[allow(deprecated)]
    let provider = rustls::crypto::ring::default_provider();
    let config = ClientConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .expect("ring supports the default versions of TLS");
    Arc::new(config.with_root_certificates(roots).with_no_client_auth()).into()
});

pub async fn dial(url: &RoomUrl) -> Result<Box<dyn Stream>> {
    let stream = TcpStream::connect((url.host(), url.port())).await?;
    // Otherwise the system would hold a move back until the one before it had been acknowledged.
    stream.set_nodelay(true)?;
    if !url.is_secure {
        return Ok(Box::new(stream));
    }
    Ok(Box::new(TLS.connect(url.host().to_owned().try_into()?, stream).await?))
}

/// The body of the server's answer at one of the room's routes.
pub async fn get(url: &RoomUrl, route: &str) -> Result<Vec<u8>> {
    in_time(async {
        let stream = TokioIo::new(dial(url).await?);
        let (mut sender, connection) = hyper::client::conn::http1::handshake(stream).await?;
        tokio::spawn(connection);
        let request = Request::get(url.path_of(route)).header(header::HOST, url.authority.as_str());
        let (head, body) = sender.send_request(request.body(Body::empty())?).await?.into_parts();
        let body = to_bytes(Body::new(body), LONGEST_MESSAGE).await?;
        match head.status {
            StatusCode::OK => Ok(body.into()),
            status => Err(refusal_in(status, &body).into()),
        }
    })
    .await
}

/// The result of `work`, or an error if the server keeps it waiting too long.
pub async fn in_time<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|_| anyhow!(message!("join-no-answer")))?
}
