use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Whether the snake's own trail stops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trail {
    /// The trail stops a slide as an obstacle does. Level files use this unless they say `open`.
    Solid,
    /// The snake slides over its trail.
    Open,
}

/// The text is not a trail rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected solid or open")]
#[non_exhaustive]
pub struct ParseTrailError;

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Solid => "solid",
            Self::Open => "open",
        })
    }
}

impl FromStr for Trail {
    type Err = ParseTrailError;

    /// Reads `solid` or `open`, in either case.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        [Self::Solid, Self::Open]
            .into_iter()
            .find(|trail| trail.to_string().eq_ignore_ascii_case(text.trim()))
            .ok_or(ParseTrailError)
    }
}
