//! `parlor join`: all that a terminal needs to take part in a room, apart from drawing and typing.
//! Those are in `tui::room` and `plain::room`.
//!
//! The server is not trusted. Its words are made safe to print in `incoming`, and its boards are
//! checked in `model`, so that the front ends need check nothing.
//!
//! | Module | Job |
//! | --- | --- |
//! | `model` | What the server's messages add up to, as plain data with no I/O |
//! | [`words`], [`tables`] | The model as sentences and tables, for both front ends |
//! | `guest`, `visit` | Coming into the room, and carrying messages between the model and the network |
//! | `url`, `dial` | Where the room is, and a connection to its server |
//! | `network`, `socket` | The thread that talks to the server, and its WebSocket |
//! | `incoming` | From the server's JSON to messages that are safe to print |
//! | `seats` | The keys with which a player returns to a seat |
//! | `review` | Where a race was won and lost |

mod dial;
mod guest;
mod incoming;
mod model;
mod network;
mod review;
mod seats;
mod socket;
pub mod tables;
mod url;
mod visit;
pub mod words;

pub use guest::Guest;
#[cfg(test)]
pub use model::testing;
pub use model::{Phase, RoomModel};
pub use seats::Seats;
pub use url::RoomUrl;
pub use visit::Visit;
