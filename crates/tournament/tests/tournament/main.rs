//! Tournaments, with players that are closures.

mod in_a_row;
mod mines;
mod report;
mod withdrawal;

use std::time::Duration;

use parlor_core::{Budget, Cancel, Pos, Size};
use parlor_mines::{Level, Rules};
use parlor_tictactoe::{Position, Side};
use parlor_tournament::report::ReportFile;
use parlor_tournament::{
    Answer, Boards, Contest, Director, Entrant, NoAnswer, Openings, OwnBot, PlayedGame, Player,
    Question, Results, Tournament,
};

type Bot = fn(&Question<'_>) -> Result<Vec<Pos>, NoAnswer>;

struct BotPlayer(Bot);

impl Player for BotPlayer {
    fn answer(&mut self, question: &Question<'_>) -> Result<Answer, NoAnswer> {
        Ok(Answer { cells: self.0(question)?, time: Duration::from_millis(2) })
    }
}

/// Takes the first cell in reading order that can be played, in either game.
fn first_cell(question: &Question<'_>) -> Result<Vec<Pos>, NoAnswer> {
    Ok(match question {
        Question::Mines { turn, .. } => {
            let covered = turn.position().cells().iter().filter(|(_, cell)| cell.is_covered());
            covered.map(|(place, _)| place).take(1).collect()
        }
        Question::InARow { position, .. } => position.moves().take(1).collect(),
    })
}

fn beginner_boards() -> Boards {
    Boards::new(Level::BEGINNER, Rules::Classic, false, 7).unwrap()
}

fn openings(size: &str, in_a_row: usize, length: usize) -> Openings {
    let board = Position::new(size.parse::<Size>().unwrap(), in_a_row, Side::First).unwrap();
    Openings::new(board, Some(length), 7).unwrap()
}

/// The tournament of `bots` and then `own_bots`, and all its games.
fn play(
    contest: Contest,
    bots: &[(&str, Bot)],
    own_bots: &[OwnBot],
    games: u64,
) -> (Tournament, Vec<PlayedGame>) {
    let outside = bots.iter().map(|(name, _)| Entrant::outside(name).unwrap());
    let entrants = outside.chain(own_bots.iter().copied().map(Entrant::own)).collect();
    let tournament = Tournament::new(contest, entrants, 0..games).unwrap();
    let mut played = Vec::new();
    let director = Director::new(&tournament);
    for heat in tournament.heats() {
        let new_player =
            |entrant: usize| -> Box<dyn Player> { Box::new(BotPlayer(bots[entrant].1)) };
        director.play(&heat, &Cancel::new(), new_player, |game| played.push(game)).unwrap();
    }
    (tournament, played)
}

fn results_of((tournament, games): (Tournament, Vec<PlayedGame>)) -> Results {
    let mut results = Results::new(tournament);
    for game in &games {
        results.record(game);
    }
    results
}

fn report_of(results: &Results) -> Vec<ReportFile> {
    let judged = results.cases().into_iter().map(|case| case.judge(&mut Budget::new()).unwrap());
    let site = "https://example.org/parlor/#/train".parse().unwrap();
    parlor_tournament::report::files(results, &judged.collect::<Vec<_>>(), Some(&site))
}
