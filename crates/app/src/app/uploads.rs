//! Imports or reviews a file that a page has sent, and makes the response.

use std::io::{Read, Seek};

use parlor_session::Now;
use parlor_text::{Message, message};

use super::App;
use crate::protocol::{Reply, Request, Response};
use crate::transfers::{Step, Upload};

impl App {
    /// Does the next piece of the work on `upload`, and returns the response after the last piece.
    /// The reply is a receipt, or the review of a replay.
    pub fn upload_more(
        &mut self,
        upload: &mut Upload<impl Read + Seek>,
        now: Now,
    ) -> Option<Response> {
        let reply = match upload.step(&mut self.services.archive, now) {
            Ok(Step::Unfinished) => return None,
            Ok(Step::Stored) => self.receipt_for(upload, None),
            Err(refusal) => self.receipt_for(upload, Some(refusal)),
            Ok(Step::Review(route)) => route
                .and_then(|route| self.reply_to(Request::Open(*route), now))
                .unwrap_or_else(|cause| {
                    let name = upload.name();
                    Reply::Error(message!("transfers-cannot-review", name = name, cause = cause))
                }),
        };
        // An export brings settings with it.
        if self.follows_settings {
            self.services.settings.reload(&mut self.services.archive);
        }
        Some(Response {
            reply,
            warnings: self.take_warnings(),
            settings: self.services.settings.clone(),
        })
    }

    fn receipt_for<R>(&mut self, upload: &Upload<R>, refusal: Option<Message>) -> Reply {
        Reply::Imported(self.batches.count(upload, refusal, &mut self.services.archive).into())
    }
}
