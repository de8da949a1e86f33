//! The screens, a folder for each.
//!
//! A screen's folder holds its model, which is what a front end draws; its actions, which are what
//! the player can do there; its state, which implements `OpenScreen`; and the searches that it
//! runs as jobs. Screens reach each other only through a [`Route`](crate::Route).

pub mod advice;
pub mod analysis;
mod backlog;
pub mod backup;
pub mod campaign;
pub mod challenge;
pub mod course;
pub mod deletion;
pub mod editing;
pub mod editor;
mod exercise_draft;
pub mod first_game;
pub mod game;
pub mod history;
pub mod home;
pub mod imports;
pub mod install;
pub mod lesson;
pub mod level_review;
pub mod mines_review;
pub mod mistakes;
mod numbered_boards;
mod open_screen;
mod opening;
pub mod progress;
pub mod puzzle_board;
pub mod puzzles;
pub mod race_review;
pub mod rating;
mod reviews;
pub mod round_review;
pub mod settings;
pub mod share;
pub mod statistics;
pub mod storm;
pub mod technique_games;
pub mod themes;
pub mod train;
pub mod win_in;

pub use open_screen::SavedFile;
pub(crate) use open_screen::{OpenScreen, Outcome, Update, foreign_action};
pub(crate) use opening::{Opened, Opening, open};
use parlor_core::Budget;
pub(crate) use reviews::Reviewed;
pub use reviews::ReviewedAction;
use serde::{Deserialize, Serialize};

use crate::job::{Job, JobKind, JobResult};

/// The model of the screen on show. It holds values, and never a hidden mine or an undealt card.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "model", rename_all = "snake_case")]
#[expect(clippy::large_enum_variant, reason = "a screen is made once for a reply, which boxes it")]
pub enum Screen {
    Home(home::HomeModel),
    Settings(settings::SettingsModel),
    Install(install::InstallModel),
    Statistics(statistics::StatisticsModel),
    Campaign(campaign::CampaignModel),
    Game(game::GameModel),
    MinesReview(mines_review::MinesReviewModel),
    RoundReview(round_review::RoundReviewModel),
    LevelReview(level_review::LevelReviewModel),
    RaceReview(race_review::RaceScreenModel),
    Share(share::ShareModel),
    Challenge(challenge::ChallengeModel),
    Train(train::TrainModel),
    Course(course::CourseModel),
    FirstGame(first_game::FirstGameModel),
    Lesson(lesson::LessonModel),
    Puzzles(puzzles::PuzzlesModel),
    Themes(themes::ThemesModel),
    TechniqueGames(technique_games::TechniqueGamesModel),
    Mistakes(mistakes::MistakesModel),
    Storm(storm::StormModel),
    WinIn(win_in::WinInModel),
    Progress(progress::ProgressModel),
    History(history::HistoryModel),
    Imports(imports::ImportsModel),
    Deletion(deletion::DeletionModel),
    Analysis(analysis::AnalysisModel),
    Editor(editor::EditorModel),
}

/// Something that the player does on a screen. Only the screen that it is named for takes it.
#[derive(Clone, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Home(home::HomeAction),
    Settings(settings::SettingsAction),
    Game(game::GameAction),
    MinesReview(mines_review::MinesReviewAction),
    RoundReview(round_review::RoundReviewAction),
    LevelReview(level_review::LevelReviewAction),
    RaceReview(race_review::RaceReviewAction),
    /// Any review takes this action, if its [status](crate::Status::offers) offers it.
    Reviewed(ReviewedAction),
    Share(share::ShareAction),
    FirstGame(first_game::FirstGameAction),
    /// The lessons, the rated puzzles and the drills all take this action.
    Puzzle(puzzle_board::PuzzleAction),
    Storm(storm::StormAction),
    WinIn(win_in::WinInAction),
    Progress(progress::ProgressAction),
    History(history::HistoryAction),
    Imports(imports::ImportsAction),
    Deletion(deletion::DeletionAction),
    Analysis(analysis::AnalysisAction),
    Editor(editor::EditorAction),
}

/// Every kind of job that a screen can start.
const JOBS: &[&[JobKind]] = &[
    analysis::JOBS,
    backlog::JOBS,
    editor::JOBS,
    game::JOBS,
    level_review::JOBS,
    mines_review::JOBS,
    puzzle_board::JOBS,
    race_review::JOBS,
    round_review::JOBS,
    win_in::JOBS,
];

/// Runs a job that the application has ordered. Any thread or Web Worker may call this.
pub fn run_job(job: &Job, budget: &mut Budget) -> JobResult {
    job.run_as_one_of(JOBS.iter().copied().flatten(), budget)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::JOBS;

    #[test]
    fn no_two_kinds_of_job_have_the_same_name() {
        let mut names = HashSet::new();
        for kind in JOBS.iter().copied().flatten() {
            assert!(names.insert(kind.name()), "{}", kind.name());
        }
    }
}
