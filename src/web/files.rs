//! Files to and from the page. They pass a piece at a time, so their size does not matter, and other
//! requests are answered between the pieces.

use std::fs::File;
use std::io::{Seek, Write};

use anyhow::{Context, Result};
use axum::body::Body;
use axum::extract::{Query, State};
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use parlor_play::{Export, Label, Upload};
use tokio::task::spawn_blocking;

use super::{failure, respond};
use crate::host::Host;

pub async fn receive(State(host): State<Host>, Query(label): Query<Label>, body: Body) -> Response {
    let mut upload = match spool(body).await.context("the file could not be received") {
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

/// An export is read twice, so the body goes into a temporary file.
async fn spool(body: Body) -> Result<File> {
    let (mut file, mut pieces) = (tempfile::tempfile()?, body.into_data_stream());
    while let Some(piece) = pieces.next().await {
        file.write_all(&piece?)?;
    }
    file.rewind()?;
    Ok(file)
}

pub async fn export(State(host): State<Host>) -> Response {
    // The first piece is made before the answer begins, which can then still say what went wrong.
    let begin = async {
        let starter = host.clone();
        let export = spawn_blocking(move || starter.with(|app, _| app.begin_export())).await??;
        next_piece(host.clone(), export).await
    };
    let (first, export) = match begin.await {
        Ok(Some(begun)) => begun,
        Ok(None) => return Body::empty().into_response(),
        Err(error) => return failure(&error),
    };
    let rest = stream::try_unfold(export, move |export| next_piece(host.clone(), export));
    Body::from_stream(stream::iter([Ok(first)]).chain(rest)).into_response()
}

async fn next_piece(host: Host, mut export: Export) -> Result<Option<(Vec<u8>, Export)>> {
    let work = move || {
        host.with(|app, now| {
            let piece = app.export_more(&mut export)?;
            if piece.is_none() {
                app.finish_export(&export, now);
            }
            Ok(piece.map(|piece| (piece, export)))
        })
    };
    spawn_blocking(work).await?
}
