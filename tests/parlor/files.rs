//! Loading, saving, limits and exit codes.

use std::process::Stdio;

use crate::Sandbox;

#[test]
fn a_saved_game_goes_on_where_it_stood() {
    let sandbox = Sandbox::new();
    sandbox.run("mines --seed 1", "4 4\nf 0 0\nsave first\n");
    sandbox.run("mines --board first", "save second\n");
    assert_eq!(sandbox.read("first"), sandbox.read("second"));
    sandbox.write("level", "2 3 open\n1 0\n0 1\n\n\n").run("streamline level", "d\no\n");
    assert_eq!(sandbox.read("saved_streamline_game"), "2 3 open\n1 2\n0 1\n   \n.. \n");
}

#[test]
fn a_failed_save_changes_nothing_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    let out = sandbox
        .write("old", "kept")
        .run("mines --level expert", "save old\n0 0\nsave no/such\nsave .\nsave new\n");
    assert_eq!(sandbox.read("old"), "kept");
    assert_eq!(out.matches("Not saved: cannot write").count(), 2, "{out}");
    assert!(out.contains("Saved to new."));
}

#[test]
fn a_bad_file_is_exit_1_and_names_the_place() {
    let sandbox = Sandbox::new();
    sandbox.write("level3", "2 2\n1 0\n0 1\n\n#\n").write("huge", vec![b'O'; (16 << 20) + 1]);
    sandbox.assert_refuses("streamline level3", 1, "error: level3, line 5: '#' is not a cell");
    sandbox.assert_refuses("mines --board huge", 1, "error: huge: a file is at most 16 MiB");
    sandbox.assert_refuses("mines --board missing", 1, "error: missing: ");
    sandbox.assert_refuses("mines --board \x1b[2J", 1, r"error: \u{1b}[2J: ");
}

#[test]
fn a_file_is_told_by_its_content() {
    let sandbox = Sandbox::new();
    sandbox.write("picture.mbf", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    for (command, wanted) in [
        ("mines --board", "a Mines board"),
        ("mines analyze", "a Mines board"),
        ("mines clicks", "a Mines board"),
        ("streamline solve", "a Streamline level"),
        ("tictactoe solve --in-a-row 3", "a tic-tac-toe position"),
    ] {
        let complaint = format!("picture.mbf: this is not {wanted}: it is a PNG image");
        sandbox.assert_refuses(&format!("{command} picture.mbf"), 1, &complaint);
    }
    let answer = sandbox.write("board.avf", "O+O\n").run("mines clicks board.avf --json", "");
    assert!(answer.contains(r#""bbbv":2"#), "{answer}");
}

#[test]
fn a_byte_that_cannot_be_read_is_refused_only_where_it_matters() {
    let sandbox = Sandbox::new();
    for (command, file, line) in [
        ("streamline", &b"2 2\n1 0\n0 1\n\xa0\n"[..], 4),
        ("streamline", b"2 2\n1\xa00\n0 1\n", 2),
        ("mines --board", b"O+\nO\xe9\n", 2),
        ("mines --board", b"3x1x1\n1?H\xa0\n", 2),
        ("mines --board", b"\n3x3:0,0,\xa0\n", 2),
    ] {
        let command = format!("{command} file");
        sandbox.write("file", file).assert_refuses(&command, 1, &format!("file, line {line}: "));
        sandbox.assert_refuses(&command, 1, "some bytes cannot be read (save the file as UTF-8)");
    }
    sandbox.write("file", b"3x1x1\n1?H\nby Zo\xeb\n").run("mines analyze file", "");
}

#[test]
fn a_bad_argument_is_exit_2_and_names_the_limit() {
    let refusals = [
        ("mines --size 256x1 --mines 1", "255"),
        ("mines --size 3 --mines 10", "room for 9"),
        ("mines --size 1 --mines 1", "1 mine is too many"),
        ("mines --size 3 --mines 9", "room for 8 beside a safe first click"),
        ("streamline --random --size 3 --obstacles 8", "at most 4"),
        ("tictactoe --size 9", "8"),
        ("mashup --size 6", "5"),
        ("tictactoe --name a --name b --name c", "two players"),
    ];
    for (arguments, complaint) in refusals {
        Sandbox::new().assert_refuses(arguments, 2, complaint);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let sandbox = Sandbox::new();
    let output = sandbox.command("deal").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn each_solver_reads_what_its_game_and_it_have_printed() {
    let sandbox = Sandbox::new();
    sandbox.write("board", "O+OO\nOOOO\nOOOO\n+OO+\n").write("position", "X..\n.O.\n...\n");
    sandbox.write("level", "3 3 open\n2 0\n0 2\n\n X\n\n");
    for (game, solver, file) in [
        ("mines --board board", "mines analyze --mines 3", "board"),
        ("streamline level", "streamline solve", "level"),
        (
            "tictactoe solve position --in-a-row 3",
            "tictactoe solve --in-a-row 3 --all-moves",
            "position",
        ),
    ] {
        let answer = |file| sandbox.run(&format!("{solver} {file} --json"), "");
        for printed in [sandbox.run(game, "q\n"), sandbox.run(&format!("{solver} {file}"), "")] {
            sandbox.write("pasted", &printed);
            assert_eq!(answer("pasted"), answer(file), "{printed}");
        }
    }
}

#[test]
fn a_link_stands_for_a_file_or_an_id() {
    let sandbox = Sandbox::new();
    let board = sandbox.run("mines generate expert --seed 1", "");
    let link = sandbox.run("mines generate --level expert --seed 1 --format link", "");
    for option in ["--id", "--board"] {
        assert_eq!(sandbox.run(&format!("mines generate {option} {link}"), ""), board);
    }
    assert!(sandbox.run(&format!("mines analyze {link} --json"), "").contains(r#""mines":99"#));
    sandbox.assert_refuses("mines --board ?b=1&m=0", 2, "the length of m= must be 17");
}

#[test]
fn a_stream_takes_a_whole_number_written_as_a_fraction() {
    let answer = |mines| {
        Sandbox::new()
            .run("mines analyze --stream", &format!(r#"{{"mines":{mines},"rows":["1OO"]}}"#))
    };
    assert_eq!(answer("1.0"), answer("1"));
    assert!(answer("1.5").contains("must be a whole number") && answer("-1").contains("invalid"));
}

#[test]
fn a_tool_goes_on_when_no_thread_can_start() {
    let (sandbox, arguments) = (Sandbox::new(), "mines generate --count 5 --seed 1 --threads 4");
    let output = sandbox
        .command(arguments)
        .env("RUST_MIN_STACK", (1_u64 << 60).to_string())
        .output()
        .unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), sandbox.run(arguments, ""));
    assert!(String::from_utf8_lossy(&output.stderr).contains("only 1 of 4 threads"));
}

#[test]
fn a_cell_is_named_by_a_letter_or_on_the_keypad() {
    let said = Sandbox::new().run("tictactoe --name A --name B", "7\nb2\n3\n");
    assert!(said.contains("[-X-] [   ] [   ]\n[   ] [-O-] [   ]\n[   ] [   ] [-X-]"), "{said}");
    assert!(Sandbox::new().run("mashup --name A --name B", "7\n").contains("only on a 3x3 board"));
}
