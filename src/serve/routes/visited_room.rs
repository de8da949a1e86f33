//! The room that a request's path names. Every route finds its room here, so that every wrong code
//! is counted.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use parlor_text::message;
use serde::Deserialize;

use super::Failure;
use crate::serve::Server;
use crate::serve::client_address::ClientAddress;
use crate::serve::code::Code;
use crate::serve::directory::RoomHandle;

pub struct VisitedRoom(pub Arc<RoomHandle>);

#[derive(Deserialize)]
struct RoomPath {
    code: String,
}

impl FromRequestParts<Arc<Server>> for VisitedRoom {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Failure> {
        let Ok(address) = ClientAddress::from_request_parts(parts, server).await;
        let path = Path::<RoomPath>::from_request_parts(parts, server).await;
        let room = path.ok().and_then(|path| server.rooms.get(&Code::read(&path.code)));
        match room {
            // One pupil's wrong guesses must not shut the class out of a room that it is in.
            Some(room) if room.was_visited_by(address) => Ok(Self(room)),
            _ if server.gate.is_barred(address) => {
                Err(Failure::too_many(message!("room-too-many-guesses")))
            }
            Some(room) => {
                room.note_visitor(address);
                Ok(Self(room))
            }
            None => {
                server.gate.count_wrong_guess(address);
                Err(Failure::not_found(message!("room-unknown-code")))
            }
        }
    }
}
