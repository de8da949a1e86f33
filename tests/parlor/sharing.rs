//! Sharing a game and racing it, line by line.

use crate::Sandbox;

const BOARD: &str = "mines --id 4x2:0,0,u02";
const WIN: &str = "0 2\n0 3\n1 3\n";

/// The last link that a conversation has printed.
pub fn link_in(said: &str) -> &str {
    said.lines().rfind(|line| line.starts_with("#/shared/")).expect("a link was printed")
}

#[test]
fn a_game_is_shared_raced_and_sent_back() {
    let adas = Sandbox::new().run(BOARD, "0 2\n1 2\nshare\nn\nAda\n\n");
    let race = format!("1\n{WIN}share\nn\nBo\n\n");
    let bos = Sandbox::new().run(&format!("open {}", link_in(&adas)), &race);
    for words in
        ["Ada challenges you", "Ada hit a mine", "You are 33% of the way", "You won the race!"]
    {
        assert!(bos.contains(words), "{words}: {bos}");
    }
    // The menu takes a pasted link too.
    let review = Sandbox::new().run("", &format!("See https://a.org/{}.\n", link_in(&bos)));
    assert!(review.contains("Bo finished. Ada did not."), "{review}");
}

#[test]
fn the_name_is_remembered_and_a_saved_game_replaces_no_file() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{BOARD} --resume"), &format!("{WIN}share\nn\nAda\n\n"));
    sandbox.write("tictactoe-Ada.txt", "Mine.");
    let round = "0 0\n1 0\n0 1\n1 1\n0 2\nshare\ns\n";
    let said = sandbox.run("tictactoe --name Ada --name Bo --resume", round);
    assert!(said.contains("Saved to tictactoe-Ada-2.txt."), "{said}");
    assert_eq!(sandbox.read("tictactoe-Ada.txt"), "Mine.");
    assert!(sandbox.run("open tictactoe-Ada-2.txt", "").contains("from Ada"));
}

#[test]
fn what_cannot_be_opened_says_why() {
    let sandbox = Sandbox::new();
    let said = sandbox.run(BOARD, &format!("{WIN}share\n"));
    let link = link_in(&said);
    sandbox.assert_refuses(&format!("open {}", &link[..link.len() - 5]), 1, "last 5 characters");
    sandbox.write("notes", "No link.").assert_refuses("open notes", 1, "notes holds no link");
    sandbox.assert_refuses("open #/nowhere", 2, "names no place");
}
