//! Games on their way into a link, and out again.

mod common;
mod damage;
mod kept_for_good;
mod length;
mod round_trip;
