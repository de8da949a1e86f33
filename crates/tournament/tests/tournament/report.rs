//! Each bot here has one weakness, which its report must name.

use parlor_core::{Budget, Pos};
use parlor_mines::{Bot as MinesBot, Solver, Strategy, Turn};
use parlor_review::{Loss, Recording};
use parlor_tictactoe::{Position, Strength, Value};
use parlor_tournament::report::{file_stems, is_report};
use parlor_tournament::{Contest, Entrant, Fault, FaultKind, NoAnswer, OwnBot, Question, Results};

use crate::{Bot, beginner_boards, first_cell, openings, play, report_of, results_of};

type Cells = Result<Vec<Pos>, NoAnswer>;

fn mines_results(bots: &[(&str, Bot)], games: u64) -> Results {
    results_of(play(Contest::Mines(beginner_boards()), bots, &[], games))
}

fn page_of(results: &Results) -> String {
    report_of(results).pop().unwrap().text
}

/// The part of the page that is about the entrant called `name`.
fn section<'a>(page: &'a str, name: &str) -> &'a str {
    let start = page.find(&format!("<bdi>{name}</bdi></h2>")).unwrap();
    page[start..].split("</section>").next().unwrap()
}

/// The text between `before` and the next tag.
fn text_after<'a>(html: &'a str, before: &str) -> Option<&'a str> {
    html.split(before).nth(1)?.split('<').next()
}

fn advice_in(section: &str) -> &str {
    text_after(section, "<b>Fix this first.</b> ").unwrap_or("")
}

fn turn_of<'a>(question: &Question<'a>) -> Turn<'a> {
    let Question::Mines { turn, .. } = question else { panic!("expected Mines") };
    *turn
}

fn position_of<'a>(question: &Question<'a>) -> &'a Position {
    let Question::InARow { position, .. } = question else { panic!("expected k in a row") };
    position
}

/// Each covered cell with its risk, the safest first.
fn risks(question: &Question<'_>) -> Vec<(Pos, f64)> {
    let mut solver = Solver::new();
    let analysis = solver.analyze(turn_of(question).position(), &mut Budget::new()).unwrap();
    let cells = analysis.probabilities().iter();
    let mut risks: Vec<_> = cells.filter_map(|(cell, &risk)| Some((cell, risk?))).collect();
    risks.sort_by(|one, other| one.1.total_cmp(&other.1));
    risks
}

fn opens_known_mines(question: &Question<'_>) -> Cells {
    match risks(question).last() {
        Some(&(cell, 1.0)) => Ok(vec![cell]),
        _ => Ok(vec![risks(question)[0].0]),
    }
}

fn ignores_safe_cells(question: &Question<'_>) -> Cells {
    let risks = risks(question);
    let guess = risks.iter().find(|(_, risk)| 0.0 < *risk && *risk < 1.0);
    Ok(vec![guess.unwrap_or(&risks[0]).0])
}

fn guesses_the_riskiest(question: &Question<'_>) -> Cells {
    let risks = risks(question);
    let is_safe = risks[0].1 == 0.0;
    let riskiest = risks.iter().rfind(|(_, risk)| *risk < 1.0).filter(|_| !is_safe);
    Ok(vec![riskiest.unwrap_or(&risks[0]).0])
}

fn opens_in_the_centre(question: &Question<'_>) -> Cells {
    let turn = turn_of(question);
    if turn.opened().is_empty() {
        return Ok(vec![Pos::new(4, 4)]);
    }
    Ok(MinesBot::best().choose(&turn, &mut Budget::new()).unwrap())
}

#[test]
fn each_mines_bot_is_told_its_own_weakness() {
    let bots: [(&str, Bot); 4] = [
        ("blunders", opens_known_mines),
        ("hasty", ignores_safe_cells),
        ("rash", guesses_the_riskiest),
        ("centre", opens_in_the_centre),
    ];
    let page = page_of(&mines_results(&bots, 60));
    for (name, advice) in [
        ("blunders", "Work out which cells are mines"),
        ("hasty", "Look for a safe cell before you guess"),
        ("rash", "Work out each cell&#39;s chance of a mine"),
    ] {
        assert!(advice_in(section(&page, name)).starts_with(advice), "{}", section(&page, name));
    }
    assert!(!section(&page, "blunders").contains("away from the corners"));
    assert!(section(&page, "centre").contains("away from the corners, such as at (4,4)"));
}

#[test]
fn the_causes_are_those_that_the_review_finds_in_the_whole_games() {
    let (tournament, games) =
        play(Contest::Mines(beginner_boards()), &[("a", first_cell)], &[], 80);
    let mut losses = Vec::new();
    for game in &games {
        let bout = beginner_boards().replay(game.number, &game.moves, &mut Budget::new()).unwrap();
        let file = bout.replay("a").unwrap().to_rawvf();
        let recording = Recording::first_in(file.as_bytes(), None).unwrap();
        losses.extend(recording.rating(&mut Budget::new()).unwrap().loss);
    }
    let page = page_of(&results_of((tournament, games)));
    for (loss, label) in [
        (Loss::Blunder, "Blunder"),
        (Loss::NeedlessGuess, "Needless guess"),
        (Loss::PoorGuess, "Poor guess"),
        (Loss::BadLuck, "Bad luck"),
    ] {
        let shown = text_after(section(&page, "a"), &format!("{label}: <b>")).unwrap_or("0");
        assert_eq!(
            shown,
            losses.iter().filter(|&&other| other == loss).count().to_string(),
            "{label}"
        );
    }
}

/// The moves with their values, the best first. Of equal moves, the quickest win comes first.
fn rated_moves(position: &Position) -> Vec<(Pos, parlor_tictactoe::Rating)> {
    let mut solver = parlor_tictactoe::Solver::new(position);
    let rated = |cell| (cell, solver.rate(cell, &mut Budget::new()).unwrap().unwrap());
    let mut moves: Vec<_> = position.moves().map(rated).collect();
    moves.sort_by_key(|&(_, rating)| std::cmp::Reverse(rating));
    moves
}

/// Plays perfectly, except that it gladly takes a move that loses in this many `plies`.
fn falling_for(plies: usize, question: &Question<'_>) -> Cells {
    let moves = rated_moves(position_of(question));
    let can_win = moves[0].1.value() == Value::Win;
    let falls = moves.iter().find(|(_, rating)| rating.plies() == Some(plies)).filter(|_| !can_win);
    Ok(vec![falls.unwrap_or(&moves[0]).0])
}

fn never_completes_a_line(question: &Question<'_>) -> Cells {
    let moves = rated_moves(position_of(question));
    Ok(vec![moves.iter().find(|(_, rating)| rating.plies() != Some(1)).unwrap_or(&moves[0]).0])
}

#[test]
fn each_bot_of_k_in_a_row_is_told_its_own_weakness() {
    // Against perfect play, only an opening of two moves can hand a bot a win to miss.
    let cases: [(Bot, usize, &str); 3] = [
        (never_completes_a_line, 2, "Before anything else, look for a move that completes a line"),
        (|question| falling_for(2, question), 1, "If you cannot win at once, look for a cell"),
        (|question| falling_for(4, question), 1, "Before you move, check whether the opponent"),
    ];
    for (bot, opening_moves, advice) in cases {
        let contest = Contest::InARow(openings("3x3", 3, opening_moves));
        let played = play(contest, &[("a", bot)], &[OwnBot::InARow(Strength::Best)], 40);
        let page = page_of(&results_of(played));
        assert!(advice_in(section(&page, "a")).starts_with(advice), "{}", section(&page, "a"));
        assert!(section(&page, "best").contains("No mistake was found"));
    }
}

#[test]
fn a_bot_that_overlooks_one_diagonal_is_shown_which() {
    /// Plays perfectly, except that it never blocks a line from the bottom left to the top right.
    fn half_blind(question: &Question<'_>) -> Cells {
        let position = position_of(question);
        let diagonal = [Pos::new(2, 0), Pos::new(1, 1), Pos::new(0, 2)];
        let is_opponent_s =
            |cell: &&Pos| position.owner(**cell) == Some(position.to_move().other());
        let is_threatened = diagonal.iter().filter(is_opponent_s).count() == 2;
        let moves = rated_moves(position);
        let seen = moves.iter().find(|(cell, _)| !(is_threatened && diagonal.contains(cell)));
        Ok(vec![seen.unwrap_or(&moves[0]).0])
    }
    let contest = Contest::InARow(openings("3x3", 3, 1));
    let played = play(contest, &[("a", half_blind)], &[OwnBot::InARow(Strength::Best)], 40);
    let page = page_of(&results_of(played));
    let counts = text_after(section(&page, "a"), r#"<small class="faint">"#).unwrap();
    let rising = counts.strip_prefix("Rows: 0. Columns: 0. Diagonals ↘: 0. Diagonals ↗: ");
    assert!(rising.is_some_and(|count| count != "0."), "{counts}");
}

#[test]
fn a_fork_is_found_on_a_board_that_cannot_be_solved() {
    let contest = Contest::InARow(openings("8x8", 5, 6));
    let played = play(contest, &[("a", first_cell)], &[OwnBot::InARow(Strength::Medium)], 2);
    assert!(section(&page_of(&results_of(played)), "a").contains("Allowed a fork"));
}

#[test]
fn the_worst_games_open_in_the_review_from_their_files_and_links() {
    let line_games = play(
        Contest::InARow(openings("4x4", 3, 2)),
        &[("a", first_cell)],
        &[OwnBot::InARow(Strength::Best)],
        10,
    );
    for results in [mines_results(&[("a", first_cell)], 20), results_of(line_games)] {
        let mut files = report_of(&results);
        let page = files.pop().unwrap().text;
        assert!(is_report(page.as_bytes()) && files.len() >= 3);
        for file in &files {
            assert!(page.contains(&format!(r#"href="{}""#, file.path)), "{}", file.path);
            match file.text.strip_prefix("#/shared/review/") {
                Some(link) => assert!(parlor_share::read(link).is_ok()),
                None => assert!(Recording::first_in(file.text.as_bytes(), None).is_ok()),
            }
        }
        let links = page.split("https://example.org/parlor/#/shared/review/").skip(1);
        let opened = links.map(|link| parlor_share::read(link.split('"').next().unwrap()).unwrap());
        assert_eq!(opened.count(), files.len());
    }
}

#[test]
fn names_and_messages_stay_text() {
    const MARKUP: &str = "</script><img src=x>\"'";
    fn crashes(_: &Question<'_>) -> Cells {
        Err(Fault { last_messages: MARKUP.to_owned(), ..Fault::new(FaultKind::Ended, MARKUP) }
            .into())
    }
    let bots: [(&str, Bot); 2] = [(MARKUP, crashes), ("../<img src=x>\u{202e}", first_cell)];
    let contests = [Contest::Mines(beginner_boards()), Contest::InARow(openings("3x3", 3, 2))];
    for contest in contests {
        let own_bot = contest.own_bots()[2];
        let mut files = report_of(&results_of(play(contest, &bots, &[own_bot], 6)));
        let page = files.pop().unwrap().text;
        assert!(page.contains("&#60;img src=x&#62;"));
        assert!(!page.contains("<img") && !page.contains('\u{202e}'));
        assert_eq!(page.matches("</script>").count(), 1);
        assert!(files.iter().any(|file| file.path.starts_with("games/img-src-x-")));
    }
}

#[test]
fn every_entrant_gets_file_names_of_its_own() {
    let names = ["Ada L.", "ada l", "ada-l-2", "..", "王小明", "/"];
    let stems = file_stems(&names.map(|name| Entrant::outside(name).unwrap()));
    assert_eq!(stems, ["ada-l", "ada-l-2", "ada-l-2-2", "entrant", "王小明", "entrant-2"]);
}
