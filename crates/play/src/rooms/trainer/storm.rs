//! Three minutes of puzzles, each harder than the last.

use parlor_mines::coach::Theme;
use serde::{Deserialize, Serialize};

use super::series::Series;
use super::{skill, title};
use crate::archive::{Archive, Practice};
use crate::rooms::{Act, Block, Button, Desk, Done, Item, Panel, Room, Sketch, Task};
use crate::wording::counted;
use crate::{Failure, Figure, Millis};

const LENGTH: Millis = 180_000;
const PENALTY: Millis = 10_000;
const BONUS: Millis = 3000;
const BONUS_RUN: usize = 5;
const FIRST_DIFFICULTY: u32 = 550;
const RISE: u32 = 45;
const RULES: &str = "Find one safe cell in each puzzle, or say that none is. They grow harder. An \
    error costs 10 seconds, and five right in a row add 3.";

#[derive(Serialize, Deserialize)]
struct Score {
    solved: usize,
}

impl Practice for Score {
    const KIND: &str = "storm";
}

pub fn best(archive: &mut Archive) -> Option<usize> {
    archive.practice::<Score>(u32::MAX).into_iter().map(|(_, score)| score.solved).max()
}

#[derive(Default)]
pub struct Storm {
    /// The best before this run.
    best: Option<usize>,
    series: Series,
    ordered: u32,
    /// The steady time at which a run that is under way ends.
    deadline: Option<Millis>,
    last_run: Option<Run>,
}

#[derive(Default)]
struct Run {
    solved: usize,
    in_a_row: usize,
    missed: Vec<Item>,
    /// Whether the latest answer was right.
    latest: Option<bool>,
}

impl Storm {
    pub fn new(desk: &mut Desk) -> Self {
        Self { best: best(desk.archive), ..Self::default() }
    }

    /// Ends the run if its time is up.
    fn watch_clock(&mut self, desk: &mut Desk) {
        if let (Some(_), Some(run)) =
            (self.deadline.take_if(|end| *end <= desk.now.steady), &self.last_run)
        {
            desk.archive.practise(&Score { solved: run.solved }, desk.now);
        }
    }

    fn sum_up(&self, panel: &mut Panel) {
        panel.board = Some(Sketch::blank().board());
        let Some(run) = &self.last_run else {
            panel.headline = "Three minutes.".to_owned();
            return panel.say(RULES);
        };
        let is_best = run.solved > self.best.unwrap_or(0);
        let praise = if is_best { " That is your best." } else { "" };
        panel.headline = format!("Time. You solved {}.{praise}", counted(run.solved, "puzzle"));
        panel.verdict = is_best.then_some(true);
        panel
            .blocks
            .extend((!run.missed.is_empty()).then(|| Block::new("Missed", "", run.missed.clone())));
    }
}

impl Room for Storm {
    fn panel(&mut self, desk: &mut Desk) -> Panel {
        self.watch_clock(desk);
        let (mut panel, run) = (Panel::new("Storm", "train/storm"), self.last_run.as_ref());
        panel.figures.push(Figure::new("Solved", run.map_or(0, |run| run.solved)));
        panel.countdown = self.deadline.map(|end| end - desk.now.steady);
        if let Some(run) = run.filter(|_| self.deadline.is_some()) {
            self.series.add_to(&mut panel);
            panel.verdict = run.latest.filter(|&right| !right);
            panel.say(match run.latest {
                Some(true) => format!("{} in a row.", run.in_a_row),
                Some(false) => "The last was wrong, and cost 10 seconds.".to_owned(),
                None => String::new(),
            });
        } else {
            panel
                .figures
                .push(Figure::new("Best", self.best.max(run.map(|run| run.solved)).unwrap_or(0)));
            self.sum_up(&mut panel);
        }
        let is_running = self.deadline.is_some();
        let start = Button::new('n', "Start").when(!is_running).main(!is_running);
        panel.buttons = vec![
            Button::new('x', "None is safe").when(is_running),
            Button::new('e', "End").when(is_running),
            start,
        ];
        panel
    }

    fn act(&mut self, act: Act, desk: &mut Desk) {
        self.watch_clock(desk);
        match (act, &mut self.deadline, &mut self.last_run) {
            (Act::Press('n'), None, earlier) => {
                if let Some(run) = earlier.replace(Run::default()) {
                    (self.best, self.series, self.ordered) =
                        (self.best.max(Some(run.solved)), Series::default(), 0);
                }
                self.deadline = Some(desk.now.steady + LENGTH);
            }
            (Act::Press('e'), Some(end), _) => *end = 0,
            (act, Some(end), Some(run)) if let Some((right, problem)) = self.series.act(&act) => {
                (run.latest, run.in_a_row) =
                    (Some(right), if right { run.in_a_row + 1 } else { 0 });
                run.solved += usize::from(right);
                if !right {
                    run.missed.push(Item::link(
                        &title(problem.theme),
                        "Analyse",
                        &problem.sketch.address(),
                    ));
                    *end = end.saturating_sub(PENALTY);
                } else if run.in_a_row % BONUS_RUN == 0 {
                    *end += BONUS;
                }
                self.series.go_on();
            }
            _ => {}
        }
    }

    fn task(&mut self, desk: &mut Desk) -> Option<Task> {
        self.series.task(|| {
            let difficulty = FIRST_DIFFICULTY + RISE * self.ordered;
            self.ordered += 1;
            let mut themes = skill::themes();
            themes.retain(|&theme| theme != Theme::BestGuess && theme.difficulty() <= difficulty);
            let hardest = &themes[themes.len().saturating_sub(4)..];
            Some(Task::Find(*desk.rng.choose(hardest)?, difficulty, desk.rng.next_u64()))
        })
    }

    fn take(&mut self, mut done: Result<Done, Failure>, _: &mut Desk) {
        if let Ok(Done::Problem(problem)) = &mut done {
            problem.marks = 1;
        }
        self.series.take(done);
    }
}
