use crate::Sandbox;

#[test]
fn the_last_game_is_reviewed_and_exported() {
    let sandbox = Sandbox::new();
    sandbox.assert_refuses("mines review", 1, "no Mines game has been finished");
    sandbox.write("board", "O+O\nOOO\nOOO\n");
    let said = sandbox.run("mines --board board --resume", "review\n2 0\n0 1\nreview\n");
    assert!(said.contains("can be reviewed once it is over"), "{said}");
    assert!(said.contains("The loss was a mistake"), "{said}");
    let stored = sandbox.run("mines review --json --export last.rawvf", "");
    assert!(stored.contains(r#""row":0,"col":1,"risk":1.0,"verdict":"blunder""#), "{stored}");
    assert_eq!(sandbox.run("mines review last.rawvf --json", ""), stored);
}
