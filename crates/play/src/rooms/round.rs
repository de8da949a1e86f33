//! The review of a round of tic-tac-toe or Mashup.

use anyhow::{Context, Result};
use parlor_core::Pos;

use super::{Act, Block, Button, Desk, Done, Panel, Room, Task};
use crate::games::line::values::{LEGEND, Mistake, Verdict};
use crate::games::{Seed, Setup, line};
use crate::wording::{counted, sentence};
use crate::{Failure, Figure, Kind, Mark, Options, link};

pub struct RoundReview {
    kind: Kind,
    /// Its opening is the whole round.
    round: line::Options,
    seed: Seed,
    /// How many moves are on the board.
    step: usize,
    verdicts: Option<Vec<Verdict>>,
    shows_values: bool,
    /// Those of this step, and whether a task has been given for them.
    values: Option<Vec<(Pos, Mark)>>,
    has_asked: bool,
    has_stepped: bool,
    failure: Option<String>,
}

impl RoundReview {
    pub fn open(link: &str) -> Result<Self> {
        let (mut options, seed) = link::read(link)?;
        let (kind, seed) = (options.kind(), seed.unwrap_or(Seed::new(None, 0)));
        let round = options
            .players()
            .context("that link is not to a round of tic-tac-toe or Mashup")?
            .clone();
        let (verdicts, values, has_asked, has_stepped, failure) = Default::default();
        Ok(Self {
            kind,
            step: round.opening.len(),
            round,
            seed,
            verdicts,
            shows_values: true,
            values,
            has_asked,
            has_stepped,
            failure,
        })
    }

    /// The round as it stood after `step` moves.
    fn at(&self, step: usize) -> line::Options {
        line::Options { opening: self.round.opening[..step].to_vec(), ..self.round.clone() }
    }

    fn setup(&self, step: usize) -> Setup {
        Setup { options: Options::line(self.kind, self.at(step)), seed: self.seed }
    }

    fn mover(&self, step: usize) -> String {
        let side = self.at(step).position().to_move();
        match self.round.opponent {
            Some(_) if self.round.is_computer(side) => "The computer".to_owned(),
            Some(_) => "You".to_owned(),
            None => line::player(self.kind, side).to_owned(),
        }
    }

    fn mistakes(&self) -> impl Iterator<Item = (usize, Mistake)> {
        let verdicts = self.verdicts.as_deref().unwrap_or_default().iter().enumerate();
        verdicts.filter_map(|(step, verdict)| match verdict {
            Verdict::Mistake(mistake) => Some((step, *mistake)),
            _ => None,
        })
    }

    fn describe(&self, step: usize, verdict: Verdict) -> String {
        let effect = match verdict {
            Verdict::KeepsWin if step + 1 == self.round.opening.len() && self.is_over(step + 1) => {
                "wins"
            }
            Verdict::KeepsWin => "keeps the win",
            Verdict::KeepsDraw => "holds the draw",
            Verdict::AlreadyLost => "changes nothing: every move loses to perfect play",
            Verdict::Unproved => "is not proved right or wrong",
            Verdict::Mistake(Mistake { had_win: true, loses, better }) => &format!(
                "threw away the win{}. {better} would have won",
                if loses { ", and loses" } else { "" }
            ),
            Verdict::Mistake(Mistake { better, .. }) => {
                &format!("threw away the draw. {better} would have held it")
            }
        };
        format!(
            "Move {}: {} played {}, which {effect}.",
            step + 1,
            self.mover(step),
            self.round.opening[step]
        )
    }

    fn is_over(&self, step: usize) -> bool {
        self.at(step).position().moves().next().is_none()
    }

    fn conclusion(&self, verdicts: &[Verdict]) -> String {
        let mistakes = match self.mistakes().count() {
            0 => "No move was proved to be a mistake.".to_owned(),
            count => format!("This round had {}.", counted(count, "mistake")),
        };
        match verdicts.iter().filter(|&&verdict| verdict == Verdict::Unproved).count() {
            0 if self.mistakes().next().is_none() => "Neither side threw anything away.".to_owned(),
            0 => mistakes,
            unproved => {
                format!("{mistakes} {} could not be judged in time.", counted(unproved, "move"))
            }
        }
    }

    fn go_to(&mut self, step: usize) {
        if step != self.step {
            (self.step, self.values, self.has_asked) = (step, None, false);
        }
    }

    /// That is the last of a person, or else the computer's last.
    fn show_decisive_mistake(&mut self) {
        let is_persons = |step: usize| !self.round.is_computer(self.at(step).position().to_move());
        let decisive = self.mistakes().map(|it| it.0).max_by_key(|&step| (is_persons(step), step));
        if let Some(step) = decisive.filter(|_| !self.has_stepped && self.is_over(self.step)) {
            self.go_to(step);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let play = |step| format!("play/{}", link::write_seeded(&self.setup(step)));
        vec![
            Button::new(',', "Back").when(self.step > 0),
            Button::new('.', "Forward").when(self.step < self.round.opening.len()),
            Button::new('m', "Next mistake").when(self.mistakes().any(|it| it.0 != self.step)),
            Button::new('o', if self.shows_values { "Hide values" } else { "Show values" }),
            Button::new('p', "Play on")
                .when(!self.is_over(self.step))
                .main(true)
                .to(play(self.step)),
            Button::new('n', "New round").to(format!("play/{}", link::write(&self.setup(0)))),
        ]
    }
}

impl Room for RoundReview {
    fn panel(&mut self, _: &mut Desk) -> Panel {
        let (moves, step) = (&self.round.opening, self.step);
        let mut panel =
            Panel::new(format!("{} review", self.kind.name()), address(&self.setup(moves.len())));
        panel.figures.push(Figure::new("Moves", format!("{step} of {}", moves.len())));
        let mut board = line::board(&self.setup(step));
        board.marks.extend(self.values.iter().flatten().filter(|_| self.shows_values));
        board.marks.extend(moves.get(step).map(|&next| (next, Mark::Played)));
        let mistake = self.mistakes().find(|it| it.0 == step);
        board.marks.extend(mistake.map(|it| (it.1.better, Mark::Better)));
        (panel.board, panel.verdict) = (Some(board), mistake.map(|_| false));
        panel.headline = match &self.verdicts {
            None => "Going over the moves…".to_owned(),
            Some(verdicts) if let Some(&verdict) = verdicts.get(step) => {
                self.describe(step, verdict)
            }
            Some(_) if self.is_over(step) => "The round is over.".to_owned(),
            Some(_) => format!("{} to move.", self.mover(step)),
        };
        panel.message.extend(
            self.failure
                .clone()
                .or(self.verdicts.as_deref().map(|it| self.conclusion(it)))
                .map(Into::into),
        );
        let others = self
            .mistakes()
            .filter(|it| it.0 != step)
            .map(|(step, it)| self.describe(step, Verdict::Mistake(it)));
        let notes = others.chain(self.shows_values.then(|| LEGEND.to_owned()));
        panel.blocks.extend(notes.map(|text| Block::new("", &text, Vec::new())));
        panel.is_waiting = self.verdicts.is_none() || (self.shows_values && self.values.is_none());
        panel.buttons = self.buttons();
        panel
    }

    fn act(&mut self, act: Act, _: &mut Desk) {
        let steps = || self.mistakes().map(|it| it.0);
        let step = match act {
            Act::Press(',') => self.step.saturating_sub(1),
            Act::Press('.') => self.round.opening.len().min(self.step + 1),
            Act::Press('m') => {
                steps().find(|&step| step > self.step).or(steps().next()).unwrap_or(self.step)
            }
            _ => return self.shows_values ^= act == Act::Press('o'),
        };
        self.has_stepped = true;
        self.go_to(step);
    }

    fn task(&mut self, _: &mut Desk) -> Option<Task> {
        if self.verdicts.is_none() {
            return Some(Task::Judge(self.round.clone()));
        }
        let is_wanted = self.shows_values && !std::mem::replace(&mut self.has_asked, true);
        is_wanted.then(|| Task::Value(self.at(self.step)))
    }

    fn has_moved_on(&self) -> bool {
        self.verdicts.is_some() && !self.has_asked
    }

    fn take(&mut self, done: Result<Done, Failure>, _: &mut Desk) {
        self.failure = done.as_ref().err().map(sentence);
        match done {
            Ok(Done::Values(values)) => self.values = Some(values),
            Ok(Done::Verdicts(verdicts)) => {
                self.verdicts = Some(verdicts);
                self.show_decisive_mistake();
            }
            _ if self.verdicts.is_some() => self.values = Some(Vec::new()),
            _ => self.verdicts = Some(vec![Verdict::Unproved; self.round.opening.len()]),
        }
    }
}

/// Where the round that ends as `setup` begins is reviewed.
pub fn address(setup: &Setup) -> String {
    format!("review/{}", link::write_seeded(setup))
}
