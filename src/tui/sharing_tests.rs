//! Sharing a game and racing it, on the full screen.

use parlor_app::Screen;
use ratatui::crossterm::event::Event;

use super::testing::Viewer;

const BOARD: &str = "id=4x2:0,0,u02";
/// Each pair of keys goes to one of the board's safe cells, and opens it.
const WIN: [&str; 3] = ["k ", "l ", "j "];

#[test]
fn a_link_that_is_pasted_into_the_menu_is_raced_beside_its_ghost() {
    let mut ada = Viewer::at(BOARD);
    for keys in WIN {
        ada.time += 1000;
        ada.press(keys);
    }
    ada.press("ynAda\n");
    let Screen::Share(share) = &ada.shown().screen else { panic!("{}", ada.address()) };
    let (start, end) = share.address.as_ref().unwrap().split_at(40);

    let mut bo = Viewer::at("/");
    bo.send(Event::Paste(format!("Beat this: #{start}\r{end}\r")));
    bo.press("\np");
    bo.time += 1500;
    let shot = bo.shot();
    assert!(shot.contains("You ......................  Ada ##############........"), "{shot}");
    bo.press(&WIN.concat());
    assert!(bo.shot().contains("You won the race! You: 1.50 s. Ada: 2.00 s."), "{}", bo.shot());
}

#[test]
fn pasted_words_press_no_key_of_the_menu() {
    let mut viewer = Viewer::at("/");
    viewer.send(Event::Paste("quit".to_owned()));
    assert_eq!(viewer.address(), "/");
}
