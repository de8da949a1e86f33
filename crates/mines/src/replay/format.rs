//! Tells the kinds of replay apart.

use std::iter::once;

use super::binary::Cursor;
use super::{Replay, ReplayError, avf, evf, evfs, mvf, rawvf, rmv};

pub(super) type Games<'a> = Box<dyn Iterator<Item = Result<Replay, ReplayError>> + 'a>;

pub(super) enum Format {
    Rawvf,
    Evf,
    Evfs,
    Avf,
    Rmv,
    Mvf,
    Unknown,
}

impl Format {
    pub fn of(bytes: &[u8], extension: Option<&str>) -> Self {
        match extension.unwrap_or_default().trim_start_matches('.').to_ascii_lowercase().as_str() {
            "rawvf" => Self::Rawvf,
            "evf" => Self::Evf,
            "evfs" => Self::Evfs,
            "avf" => Self::Avf,
            "rmv" => Self::Rmv,
            "mvf" => Self::Mvf,
            _ if bytes.starts_with(rmv::SIGNATURE) => Self::Rmv,
            _ if bytes.starts_with(mvf::SIGNATURE) => Self::Mvf,
            // These two go before EVF, whose first byte they may share.
            _ if avf::recognises(bytes) => Self::Avf,
            _ if evfs::recognises(bytes) => Self::Evfs,
            _ if evf::recognises(bytes) => Self::Evf,
            _ if rawvf::recognises(bytes) => Self::Rawvf,
            // Its oldest files have no signature.
            _ if mvf::read(bytes).is_ok() => Self::Mvf,
            _ => Self::Unknown,
        }
    }

    pub fn games(self, bytes: &[u8]) -> Games<'_> {
        Box::new(once(match self {
            Self::Rawvf => return rawvf::games(bytes),
            Self::Evfs => return evfs::games(bytes),
            Self::Evf => evf::read(Cursor::new(bytes)),
            Self::Avf => avf::read(bytes),
            Self::Rmv => rmv::read(bytes),
            Self::Mvf => mvf::read(bytes),
            Self::Unknown if bytes.is_empty() => Err(ReplayError::at_byte(0, "the file is empty")),
            Self::Unknown => Err(ReplayError::at_byte(
                0,
                "this is not a RAWVF, EVF, EVFS, AVF, RMV or MVF replay",
            )),
        }))
    }
}
