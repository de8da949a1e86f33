//! The picker of Streamline's levels.

use parlor_app::Screen;
use parlor_app::screens::campaign::CampaignModel;
use parlor_app::screens::game::Counters;
use parlor_app::screens::home::GameEntry;
use parlor_history::LevelProgress;
use parlor_text::{Message, message};
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Target, below, centred, row, scroll_to, top_rows};
use super::{Choice, Hint};

const CELL_WIDTH: u16 = 7;
const MOST_COLUMNS: u16 = 10;
/// The rows that the counts and the chosen level's name and lesson take, below the grid.
const DETAILS_HEIGHT: usize = 6;

pub struct LevelPicker {
    /// The index of the chosen level.
    chosen: usize,
    /// How many levels stand in a row, as last drawn.
    columns: usize,
}

pub fn hints() -> Vec<Hint> {
    let choose = Hint::keys(message!("menu-keys-arrows"), message!("menu-hint-choose"));
    vec![Hint::play(), choose, Hint::help(), Hint::back()]
}

impl LevelPicker {
    /// The picker starts at the level of the game or the form that it was opened from.
    pub fn new(model: &CampaignModel, opened_from: Option<&Screen>) -> Self {
        let number = match opened_from {
            Some(Screen::Home(home)) => home.game(GameEntry::Streamline).form.level(),
            Some(Screen::Game(game)) => match game.scoreboard.counters {
                Counters::Streamline { campaign_level, .. } => campaign_level,
                _ => None,
            },
            _ => None,
        };
        let number = number.unwrap_or(1).clamp(1, model.levels.len());
        Self { chosen: number - 1, columns: MOST_COLUMNS.into() }
    }

    pub fn press(&mut self, key: KeyCode, model: &CampaignModel) -> Option<Choice> {
        let last = model.levels.len() - 1;
        let next = match key {
            KeyCode::Enter => return Some(self.play(model)),
            KeyCode::Esc | KeyCode::Char('q') => return Some(Choice::Back),
            KeyCode::Left => self.chosen.checked_sub(1)?,
            KeyCode::Right => self.chosen + 1,
            KeyCode::Up => self.chosen.checked_sub(self.columns)?,
            KeyCode::Down => self.chosen + self.columns,
            KeyCode::Home => 0,
            KeyCode::End => last,
            _ => return None,
        };
        if next <= last {
            self.chosen = next;
        }
        None
    }

    /// A click chooses a level, and a click on the chosen level plays that level.
    pub fn click(&mut self, index: usize, model: &CampaignModel) -> Option<Choice> {
        if index == self.chosen {
            return Some(self.play(model));
        }
        self.chosen = index;
        None
    }

    fn play(&self, model: &CampaignModel) -> Choice {
        Choice::Replace(model.levels[self.chosen].route.clone())
    }

    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect, model: &CampaignModel) {
        let theme = canvas.theme;
        let area = canvas.panel(centred(area, 74, 19), &message!("menu-levels"), 15);
        self.columns = (area.width / CELL_WIDTH).clamp(1, MOST_COLUMNS).into();
        let rows = model.levels.len().div_ceil(self.columns);
        let row_height = if usize::from(area.height) >= 2 * rows + DETAILS_HEIGHT { 2 } else { 1 };
        let first_row = scroll_to(area, self.chosen / self.columns);
        for (y, levels) in model.levels.chunks(self.columns).skip(first_row).enumerate() {
            let mut rest = row(area, y * row_height);
            for level in levels {
                let index = level.number - 1;
                let (mark, style) = mark_of(level.progress, canvas);
                let cell = format!("{:>2} {mark}", level.number);
                let target = Target::Level(index);
                if index == self.chosen {
                    canvas.link(&mut rest, format!("[{cell}]"), theme.selected, target);
                } else {
                    canvas.link(&mut rest, format!(" {cell} "), style, target);
                }
                canvas.put(&mut rest, " ", theme.text);
            }
        }
        self.draw_details(canvas, below(area, rows * row_height), model);
    }

    fn draw_details(&self, canvas: &mut Canvas, area: Rect, model: &CampaignModel) {
        let theme = canvas.theme;
        draw_counts(canvas, row(area, 0), model);

        let level = &model.levels[self.chosen];
        let name = message!("menu-level-name", number = level.number, name = level.name.clone());
        let par = message!("menu-level-par", par = level.par);
        let mut rest = row(area, 2);
        canvas.put(&mut rest, name, theme.title);
        canvas.put(&mut rest, format!("  {par}"), theme.dim);
        canvas.prose(top_rows(below(area, 3), 3), &level.lesson, theme.text);

        let play = (message!("menu-button-play"), KeyCode::Enter);
        let back = (message!("menu-button-back"), KeyCode::Esc);
        canvas.buttons(row(area, DETAILS_HEIGHT), &[play, back]);
    }
}

/// Says what each mark means, and how many levels have that mark.
fn draw_counts(canvas: &mut Canvas, mut rest: Rect, model: &CampaignModel) {
    for progress in [LevelProgress::AtPar, LevelProgress::Passed, LevelProgress::Open] {
        let count = model.levels.iter().filter(|level| level.progress == progress).count();
        let (mark, style) = mark_of(progress, canvas);
        canvas.put(&mut rest, format!(" {mark}"), style);
        canvas.put(&mut rest, format!(" {}  ", count_of(progress, count)), canvas.theme.dim);
    }
}

fn count_of(progress: LevelProgress, count: usize) -> Message {
    match progress {
        LevelProgress::AtPar => message!("menu-levels-at-par", count = count),
        LevelProgress::Passed => message!("menu-levels-passed", count = count),
        LevelProgress::Open => message!("menu-levels-to-play", count = count),
    }
}

fn mark_of(progress: LevelProgress, canvas: &Canvas) -> (&'static str, Style) {
    match progress {
        LevelProgress::Open => (canvas.glyph("·", "."), canvas.theme.text),
        LevelProgress::Passed => (canvas.glyph("✓", "+"), canvas.theme.accent),
        LevelProgress::AtPar => (canvas.glyph("★", "*"), canvas.theme.good),
    }
}
