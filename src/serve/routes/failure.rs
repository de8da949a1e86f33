//! The answer to a request that fails: a status, and `{"error": ...}`.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use parlor_app::words::library_error;
use parlor_text::{Message, message};
use serde_json::json;
use tracing::error;

pub struct Failure {
    status: StatusCode,
    clause: Message,
}

impl Failure {
    pub fn new(status: StatusCode, clause: Message) -> Self {
        Self { status, clause }
    }

    pub fn bad_request(clause: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, clause)
    }

    /// A request that cannot be read, for a `cause` that a library has put into words.
    pub fn not_understood(cause: impl ToString) -> Self {
        Self::bad_request(message!("room-bad-request", cause = library_error(&cause)))
    }

    pub fn not_found(clause: Message) -> Self {
        Self::new(StatusCode::NOT_FOUND, clause)
    }

    pub fn too_many(clause: Message) -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, clause)
    }

    pub fn server_full() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("room-server-full"))
    }
}

/// The server's own trouble goes to the log, since it may name the server's files.
impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(cause: E) -> Self {
        error!(cause = format!("{:#}", cause.into()), "cannot answer a request");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message!("room-server-failed"))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status, Json(json!({ "error": self.clause.sentence().to_string() }))).into_response()
    }
}
