//! The application's first board, for `web/site/first-board.js`. The linker
//! leaves out the rest of the application, so this module arrives seconds before `parlor-wasm`.

#![cfg(target_family = "wasm")]

use parlor_app::screens::game;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct FirstBoard(game::FirstBoard);

#[wasm_bindgen]
impl FirstBoard {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: u32) -> Self {
        Self(game::FirstBoard::new(seed))
    }

    /// Takes a command as JSON, and returns the board's model as JSON.
    pub fn play(&mut self, command: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.play(serde_json::from_str(command)?))?)
    }
}
