//! What the player has done in the trainer, as it was when the store was last read.

use parlor_history::Archive;
use parlor_training::{Course, Deck, Evidence, Skill, WinInSkill};

use crate::context::Context;
use crate::screens::storm;

/// Loading a record replays the whole practice log, so a screen keeps its record until the store
/// may have changed.
pub(super) struct TrainingRecord {
    pub course: Course,
    pub skill: Skill,
    pub win_in_skill: WinInSkill,
    pub best_storm: Option<usize>,
    pub deck: Deck,
    /// What the player's latest games show.
    pub evidence: Evidence,
    /// Whether the player has finished a game of Mines.
    pub has_results: bool,
}

impl TrainingRecord {
    pub fn load(context: &mut Context) -> Self {
        let date = context.now.date;
        let best_storm = storm::best_score(context);
        let archive = &mut *context.archive;
        Self {
            course: archive.training().course(),
            skill: archive.training().skill().on(date),
            win_in_skill: archive.training().win_in_skill().on(date),
            best_storm,
            deck: archive.training().deck(),
            evidence: Evidence::of(&archive.studies().latest()),
            has_results: archive.results().has_played_mines(),
        }
    }

    /// Reads again only the parts that change when more past games have been analysed.
    pub fn reload_studies(&mut self, archive: &mut Archive) {
        self.deck = archive.training().deck();
        self.evidence = Evidence::of(&archive.studies().latest());
    }
}
