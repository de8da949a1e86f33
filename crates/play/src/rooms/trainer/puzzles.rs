//! Rated puzzles, without end.

use parlor_mines::coach::Theme;

use super::series::Series;
use super::skill::{Skill, Tried};
use super::{UNCALIBRATED, title};
use crate::rooms::{Act, Block, Desk, Done, Item, Panel, Room, Task};
use crate::{Failure, Figure};

pub struct Puzzles {
    /// With none, the rating picks one each time.
    theme: Option<Theme>,
    skill: Skill,
    series: Series,
    /// What the last verdict did to the rating.
    change: f64,
}

impl Puzzles {
    pub fn new(theme: Option<Theme>, desk: &mut Desk) -> Self {
        Self { theme, skill: Skill::load(desk.archive), series: Series::default(), change: 0.0 }
    }
}

impl Room for Puzzles {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let mut panel = match self.theme {
            Some(theme) => Panel::new(title(theme), format!("train/puzzles/{theme}")),
            None => Panel::new("Puzzles", "train/puzzles"),
        };
        panel.figures.push(Figure::new("Rating", self.skill.overall));
        self.series.add_to(&mut panel);
        if let Some(attempt) = self.series.current.as_ref().filter(|it| it.verdict.is_some()) {
            let (theme, difficulty) = (attempt.problem.theme, attempt.problem.difficulty);
            panel.headline += &format!(" {:+.0}", self.change);
            let lesson = Item::link(&title(theme), "The lesson", &format!("train/learn/{theme}"));
            panel.blocks.push(Block::new(
                "",
                &format!("Difficulty {difficulty}. {UNCALIBRATED}"),
                vec![lesson],
            ));
        } else {
            panel.say("A cell that is not proved counts as wrong, even if it might be safe.");
        }
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        let Some((right, problem)) = self.series.act(&act) else { return };
        let (theme, difficulty, before) =
            (problem.theme, problem.difficulty, self.skill.overall.value());
        let tried = Tried { theme, difficulty, theme_known: self.theme.is_some(), right };
        self.skill.add(desk.now.date, &tried);
        self.change = self.skill.overall.value().round() - before.round();
        desk.archive.practise(&tried, desk.now);
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        self.series.task(|| {
            let theme = self.theme.unwrap_or_else(|| self.skill.pick_theme(desk.rng));
            Some(Task::Find(theme, self.skill.target(theme), desk.rng.next_u64()))
        })
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.series.take(done);
    }
}
