//! The full-screen app.

mod theme;

pub use theme::Theme;
