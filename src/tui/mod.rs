//! The full-screen app.

pub mod menu;
mod theme;

pub use theme::Theme;
