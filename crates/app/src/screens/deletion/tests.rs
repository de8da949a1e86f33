//! The deletion of stored games is tested with the store, in the binary.

use parlor_session::Now;

use crate::{App, Hosting, Reply, Request, Route};

#[test]
fn games_that_are_not_there_cannot_be_asked_about() {
    let refusals = [
        ("/progress/delete/game/7", "that game is no longer here"),
        ("/progress/delete/import/7", "that import is no longer here"),
        ("/progress/delete/player/%22Ada%22", "that player has no games here"),
        ("/progress/imports/%22Ada%22", "that player has no games here"),
    ];
    for (address, refusal) in refusals {
        let request = Request::Open(Route::parse(address).unwrap());
        let reply = App::new(Hosting::default()).handle(request, Now::default()).reply;
        assert!(matches!(reply, Reply::Error(error) if error.to_string() == refusal), "{address}");
    }
}
