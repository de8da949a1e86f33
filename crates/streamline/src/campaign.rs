use std::sync::LazyLock;

use crate::{GameState, Level};

/// Each level is a line `# name | par | the generator's options | lesson`, then a level file.
const LEVELS: &str = include_str!("campaign.txt");

/// One level of the [`campaign`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CampaignLevel {
    name: &'static str,
    lesson: &'static str,
    par: usize,
    state: GameState,
}

impl CampaignLevel {
    /// Its title.
    pub fn name(&self) -> &str {
        self.name
    }

    /// One sentence on the idea that it brings in. Empty if it brings in none.
    pub fn lesson(&self) -> &str {
        self.lesson
    }

    /// The board at the start, under its own trail rule.
    pub fn state(&self) -> &GameState {
        &self.state
    }

    /// The length of its one shortest solution.
    pub fn par(&self) -> usize {
        self.par
    }

    fn parse(entry: &'static str) -> Option<Self> {
        let (heading, level) = entry.split_once('\n')?;
        let fields: Vec<&str> = heading.split('|').map(str::trim).collect();
        let [name, par, _options, lesson] = fields[..] else { return None };
        let state = Level::parse(level).ok()?.into_state();
        Some(Self { name, lesson, par: par.parse().ok()?, state })
    }
}

/// The 40 built-in levels in order of play: the open trail, then the solid one, then arrows.
/// None is more than 18 wide or 16 high.
///
/// ```
/// let first = &parlor_streamline::campaign()[0];
/// assert_eq!(first.par(), 2);
/// ```
pub fn campaign() -> &'static [CampaignLevel] {
    static CAMPAIGN: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
        let parse = |entry| CampaignLevel::parse(entry).expect("built-in levels are well formed");
        LEVELS.split('#').skip(1).map(parse).collect()
    });
    &CAMPAIGN
}
