#![no_main]

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use parlor_app::screens::ReviewedAction;
use parlor_app::screens::game::Command;
use parlor_app::{Action, App, Hosting, Reply, Request, Visit};
use parlor_session::Now;

// The fuzzer would never find a checksum, so its bytes are also sealed as Parlor seals them.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = parlor_share::read(&String::from_utf8_lossy(bytes));
    let text = sealed(bytes);
    let Ok(shared) = parlor_share::read(&text) else { return };

    let game = shared.first;
    assert!(!game.name.contains(char::is_control), "{:?}", game.name);
    let again = parlor_share::write(&game.name, &game.session).unwrap();
    assert_eq!(parlor_share::read(&again).unwrap().first.session.result(), game.session.result());

    visit(&format!("/shared/{text}"), Action::Reviewed(ReviewedAction::Race));
    visit(&format!("/shared/review/{text}"), Action::Reviewed(ReviewedAction::Share));
    visit(&format!("/shared/race/{text}"), Command::Resume.into());
});

fn sealed(bytes: &[u8]) -> String {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::none());
    packer.write_all(bytes).unwrap();
    let data = URL_SAFE_NO_PAD.encode(packer.finish().unwrap());
    let mut crc = Crc::new();
    crc.update(data.as_bytes());
    format!("1/{}/{data}{:08x}", data.len(), crc.sum())
}

/// Opens `address` and takes one action there, but runs no search.
fn visit(address: &str, action: Action) {
    let mut app = App::new(Hosting::default());
    let now = Now::default();
    if let Reply::Screen(shown) = app.handle(Request::Visit(Visit::at(address)), now).reply {
        let title = shown.status.title.to_string();
        assert!(!title.contains(char::is_control), "{title:?}");
        app.handle(Request::Act { screen: shown.status.id, action }, now);
    }
}
