use parlor_core::{Budget, Pos};
use parlor_mines::{Bot, Comparison, Score};
use parlor_tournament::{
    Contest, Entrant, EntryError, Fault, FaultKind, NoAnswer, OwnBot, Question, Tournament, table,
};

use crate::{beginner_boards, first_cell, play, results_of};

fn contest() -> Contest {
    Contest::Mines(beginner_boards())
}

#[test]
fn our_bots_get_the_figures_of_the_arena() {
    let own_bots = [OwnBot::MinesFast, OwnBot::MinesBest];
    let standings = results_of(play(contest(), &[], &own_bots, 250)).standings();

    let wins_of = |name: &str| -> Vec<bool> {
        let mut bot = if name == "best" { Bot::best() } else { Bot::fast() };
        let arena = beginner_boards().arena();
        (0..250).map(|game| arena.play(game, &mut bot, &mut Budget::new()).unwrap()).collect()
    };
    let [leader, other] = &standings.rows[..] else { panic!("expected two rows") };
    let (mut score, mut comparison) = (Score::default(), Comparison::default());
    for (leader_won, other_won) in wins_of(&leader.name).into_iter().zip(wins_of(&other.name)) {
        score.record(leader_won);
        comparison.record(leader_won, other_won);
    }
    assert_eq!((leader.record.wins, leader.ci95), (score.wins(), score.interval()));
    assert_eq!(leader.lead.as_ref().unwrap().ci95, comparison.interval());
}

#[test]
fn a_twin_shares_its_rank_and_only_a_real_lead_gets_a_star() {
    let twins: [(&str, crate::Bot); 2] = [("b", first_cell), ("a", first_cell)];
    let standings = results_of(play(contest(), &twins, &[OwnBot::MinesFast], 100)).standings();
    let rows = table::ranking(&standings);
    let names: Vec<&str> = rows.iter().map(|row| row[0].as_str()).collect();
    assert_eq!(names, ["Entrant", "1. fast", "2. a", "2. b"]);
    let starred: Vec<bool> = rows[1..].iter().map(|row| row[6].ends_with('*')).collect();
    assert_eq!(starred, [true, false, false]);
    assert_eq!(standings.rows[1].ms_per_answer, Some(2.0));
}

#[test]
fn each_wrong_answer_forfeits_with_its_cause() {
    let cases: [(crate::Bot, &str); 4] = [
        (|_| Ok(vec![]), "chose no cell"),
        (|_| Ok(vec![Pos::new(9, 0)]), "chose (9,0), which is off the board"),
        (|_| Ok(vec![Pos::new(0, 0)]), "chose (0,0), which is uncovered already"),
        (|_| Ok(vec![Pos::new(0, 0); 3]), "chose 3 cells, all uncovered already"),
    ];
    for (bot, cause) in cases {
        let standing = &results_of(play(contest(), &[("a", bot)], &[], 5)).standings().rows[0];
        let first = standing.first_forfeit.as_ref().unwrap();
        assert_eq!((standing.games, standing.forfeits, standing.record.wins), (5, 5, 0));
        assert_eq!((first.game, first.kind, &*first.cause), (0, FaultKind::WrongAnswer, cause));
    }
}

#[test]
fn a_forfeit_keeps_the_position_that_was_asked_even_if_the_answer_began_well() {
    fn strays(question: &Question<'_>) -> Result<Vec<Pos>, NoAnswer> {
        Ok([first_cell(question)?, vec![Pos::new(99, 99)]].concat())
    }
    let (_, games) = play(contest(), &[("a", strays)], &[], 20);
    let forfeited: Vec<_> = games.iter().filter(|game| game.forfeit.is_some()).collect();
    assert!(forfeited.len() > 5);
    for game in forfeited {
        // Only the first cell of a game's first answer counts, so the second answer is at fault.
        assert_eq!(game.moves, [Pos::new(0, 0)]);
        let bout = beginner_boards().replay(game.number, &game.moves, &mut Budget::new()).unwrap();
        let asked = Question::Mines { turn: bout.turn(), rules: beginner_boards().rules() };
        assert_eq!(contest().question_before(game, game.moves.len()).unwrap(), asked.to_json());
    }
}

#[test]
fn the_standings_do_not_depend_on_the_order_of_the_games() {
    fn crashes_late(question: &Question<'_>) -> Result<Vec<Pos>, NoAnswer> {
        match question {
            Question::Mines { turn, .. } if turn.opened().len() > 30 => {
                Err(Fault::new(FaultKind::Ended, format!("saw {}", turn.opened().len())).into())
            }
            _ => first_cell(question),
        }
    }
    let (tournament, games) = play(contest(), &[("a", crashes_late), ("b", first_cell)], &[], 150);
    let reversed = games.iter().rev().cloned().collect();
    let [forward, backward] = [games, reversed].map(|games| {
        serde_json::to_string(&results_of((tournament.clone(), games)).standings().rows).unwrap()
    });
    assert!(forward.contains(r#""kind":"ended""#), "{forward}");
    assert_eq!(forward, backward);
}

#[test]
fn an_interrupted_tournament_compares_only_the_boards_that_both_played() {
    let (tournament, mut games) = play(contest(), &[("a", first_cell)], &[OwnBot::MinesFast], 200);
    // The heats alternate, so this leaves 200 games of "a" and 100 of "fast".
    games.truncate(300);
    let partial = results_of((tournament, games)).standings();
    let short = results_of(play(contest(), &[("a", first_cell)], &[OwnBot::MinesFast], 100));
    let short = short.standings();
    assert_eq!([partial.rows[0].games, partial.rows[1].games], [100, 200]);
    assert_eq!(
        partial.rows[0].lead.as_ref().unwrap().ci95,
        short.rows[0].lead.as_ref().unwrap().ci95
    );
    assert!(table::interruption(&partial).is_some() && table::interruption(&short).is_none());
}

#[test]
fn entrants_need_names_of_their_own() {
    let enter = |names: &[&str]| {
        let entrants = names.iter().map(|name| Entrant::outside(name)).collect::<Result<_, _>>()?;
        Tournament::new(contest(), entrants, 0..1).map(drop)
    };
    assert_eq!(enter(&["a", "b"]), Ok(()));
    assert_eq!(enter(&[]), Err(EntryError::NoEntrant));
    assert_eq!(enter(&[" "]), Err(EntryError::NoName));
    assert_eq!(enter(&[&"x".repeat(101)]), Err(EntryError::NameTooLong));
    assert_eq!(enter(&["a", "b", "a"]), Err(EntryError::SameName("a".to_owned())));
}
