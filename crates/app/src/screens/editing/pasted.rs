//! Reading what a player pastes into an editor: a board's own text, or a link to a board.

use parlor_text::Message;

use crate::route::Route;

/// Reads a board from `text` with `read_text`. If that fails, reads `text` as an address, and gets
/// the board from the address's route with `board_of_route`.
pub fn read_pasted<T>(
    text: &str,
    read_text: impl FnOnce(&str) -> Result<T, Message>,
    board_of_route: impl FnOnce(Route) -> Result<T, Message>,
) -> Result<T, Message> {
    let fault_in_text = match read_text(text) {
        Ok(board) => return Ok(board),
        Err(fault) => fault,
    };
    // Text with neither of these signs was not meant as an address, so its own fault says more.
    let may_be_address = text.contains(['/', '=']);
    match route_in(text).and_then(board_of_route) {
        Err(_) if !may_be_address => Err(fault_in_text),
        outcome => outcome,
    }
}

/// The route of a link, or of an address as the command line takes it, such as `analyse/1/1O`.
fn route_in(text: &str) -> Result<Route, Message> {
    Route::parse_pasted(text).or_else(|fault| {
        let place = text.trim().trim_start_matches('/');
        Route::parse_place(place).map_err(|_| fault)
    })
}
