//! Uploads from the page, and the export that it downloads. A file is handled a piece at a time, so
//! that it need not fit in memory, and other requests are answered between the pieces.

use std::fs::File;
use std::io::{Seek, Write};

use anyhow::{Context, Result};
use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use parlor_app::words::cannot_export;
use parlor_app::{FileLabel, Upload};
use parlor_history::Export;
use parlor_text::message;
use tokio::task::spawn_blocking;

use super::{failure, respond};
use crate::host::Host;

pub async fn receive(
    State(host): State<Host>,
    Query(label): Query<FileLabel>,
    body: Body,
) -> Response {
    let mut upload = match spool(body).await.context(message!("transfers-not-received")) {
        Ok(file) => Upload::new(label, file),
        Err(error) => return failure(&error),
    };
    respond(move || {
        loop {
            if let Some(response) = host.with(|app, now| app.upload_more(&mut upload, now)) {
                return response;
            }
        }
    })
    .await
}

/// Copies the body into a temporary file, because an export has to be read twice.
async fn spool(body: Body) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    let mut pieces = body.into_data_stream();
    while let Some(piece) = pieces.next().await {
        file.write_all(&piece?)?;
    }
    file.rewind()?;
    Ok(file)
}

pub async fn export(State(host): State<Host>) -> Response {
    // The first piece is made before the response begins, while a failure can still set its status.
    let (first, export) = match first_piece(host.clone()).await {
        Ok(Some(begun)) => begun,
        Ok(None) => return Body::empty().into_response(),
        Err(error) => return failure(&error),
    };
    let rest = stream::try_unfold(export, move |export| next_piece(host.clone(), export));
    Body::from_stream(stream::iter([Ok(first)]).chain(rest)).into_response()
}

async fn first_piece(host: Host) -> Result<Option<(Vec<u8>, Export)>> {
    let begin = {
        let host = host.clone();
        move || host.with(|app, _| Export::begin(app.archive()))
    };
    let export = spawn_blocking(begin).await?.map_err(cannot_export)?;
    next_piece(host, export).await
}

/// The next bytes of the file, and `export` again for the next call. After the last bytes, this
/// records the export as finished and returns `None`.
async fn next_piece(host: Host, mut export: Export) -> Result<Option<(Vec<u8>, Export)>> {
    let work = move || {
        host.with(|app, now| {
            let piece = export.next_piece(app.archive()).map_err(cannot_export)?;
            if piece.is_none() {
                export.finish(app.archive(), now);
            }
            Ok(piece.map(|piece| (piece, export)))
        })
    };
    spawn_blocking(work).await?
}
