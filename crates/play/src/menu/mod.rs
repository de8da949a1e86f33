//! What there is to play, and the options of each game.

mod form;
mod games;
#[cfg(test)]
pub mod tests;
mod unfinished;

#[cfg(test)]
pub(crate) use form::ShownForm;
pub use form::{Field, Form, Input, Welcome};
use parlor_mines::{Level, Rules};
use parlor_streamline::{Trail, campaign};
use parlor_tictactoe::Side;
use serde::Serialize;
pub use unfinished::Unfinished;

use crate::archive::Archive;
use crate::games::mines::Source;
use crate::games::{deal, line, streamline};
use crate::stats::Stats;
use crate::storage::Backup;
use crate::wording::{counted, date};
use crate::{Kind, Options};

/// All that is shown outside a game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Lobby {
    /// The menu, with each game set as it was last played.
    pub entries: Vec<Entry>,
    pub stats: Stats,
    /// When the last export was made, in a sentence.
    pub backup: String,
    /// How many games are stored, and how many of those are in no export.
    pub games: usize,
    pub unexported: usize,
    /// The name and the par of each level of the campaign.
    pub levels: Vec<(&'static str, usize)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Entry {
    pub name: &'static str,
    pub about: String,
    /// Entries of one group belong together in a list.
    pub group: Group,
    pub emblem: Option<Emblem>,
    pub leads_to: Destination,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Unfinished,
    Games,
    Training,
    Exercises,
    Records,
}

/// The picture beside an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Emblem {
    Mine,
    Snake,
    Cross,
    Hearts,
    Spades,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "to", rename_all = "snake_case")]
pub enum Destination {
    Resume(Unfinished),
    Play(#[cfg_attr(test, ts(as = "ShownForm"))] Form),
    /// An address.
    Room(&'static str),
    Statistics,
    /// Those that a terminal has. The page has a screen for them all.
    Settings(#[cfg_attr(test, ts(as = "ShownForm"))] Form),
}

/// The most unfinished games that the menu lists, since listing a game means replaying its log.
const MOST_UNFINISHED: usize = 200;

const GAMES: [(Kind, &str); 5] = [
    (Kind::Mines, "Uncover every cell that is not a mine. Numbers count the mines beside them."),
    (Kind::Streamline, "Slide the snake to its goal. It stops only when something is in its way."),
    (Kind::Tictactoe, "Get a line of your marks before a friend or the computer does."),
    (Kind::Mashup, "Tic-tac-toe with cards: spades against hearts."),
    (Kind::Deal, "Shuffle a deck of cards and deal it."),
];

/// Each one's name, what it is for, and its address.
const ROOMS: [(&str, &str, &str); 4] = [
    ("Train", "Lessons, rated puzzles, and drills of your own mistakes.", "train"),
    ("Analyse", "The odds and the best move in any position of Mines.", "analyse"),
    ("Progress", "How you are improving at Mines, and what to practise next.", "progress"),
    ("Editor", "Make a level of Streamline, and share it.", "edit"),
];

impl Entry {
    fn play(group: Group, name: &'static str, about: &str, form: Form) -> Self {
        let emblem = form.kind.map(emblem);
        Self { name, about: about.into(), group, emblem, leads_to: Destination::Play(form) }
    }
}

impl Lobby {
    pub(crate) fn new(archive: &mut Archive, settings: Form) -> Self {
        let stats = Stats::new(archive);
        let mut entries = Vec::from_iter(archive.unfinished(&|_| true).take(MOST_UNFINISHED).map(
            |(key, table)| {
                let (title, kind) = (table.view(0).title.to_string(), table.setup().options.kind());
                let (emblem, leads_to) =
                    (Some(emblem(kind)), Destination::Resume(Unfinished::new(key, &table)));
                Entry { name: "Continue", about: title, group: Group::Unfinished, emblem, leads_to }
            },
        ));
        entries.extend(GAMES.map(|(kind, about)| {
            let options = archive.last_options(kind).map_or_else(|| usual(kind), first_round);
            let mut form = Form::new(&options);
            form.skip_passed_levels(&stats.campaign);
            Entry::play(Group::Games, kind.name(), about, form)
        }));
        entries.extend(ROOMS.map(|(name, about, address)| {
            let leads_to = Destination::Room(address);
            Entry { name, about: about.into(), group: Group::Training, emblem: None, leads_to }
        }));
        let strict = Options::mines(Rules::Strict, Source::Random(Level::BEGINNER));
        let open = Options::Streamline(streamline::Options::random(None, None, Trail::Open));
        for (name, options) in [("Strict Mines", strict), ("Open Streamline", open)] {
            let about = format!("{} as the exercise set it.", options.kind().name());
            entries.push(Entry::play(Group::Exercises, name, &about, Form::new(&options)));
        }
        let (name, about) = ("Statistics", "Your wins, streaks and best times.".to_owned());
        let leads_to = Destination::Statistics;
        entries.push(Entry { name, about, group: Group::Records, emblem: None, leads_to });
        let (name, about) = ("Settings", "How you like to play Mines.".to_owned());
        let leads_to = Destination::Settings(settings.for_terminal());
        entries.push(Entry { name, about, group: Group::Records, emblem: None, leads_to });
        let levels = campaign().iter().map(|level| (level.name(), level.par())).collect();
        let backup = archive.read(|storage| storage.backup());
        let (games, unexported) =
            (archive.read(|storage| storage.count_games()), backup.newer_games);
        Self { entries, stats, backup: last_backup(backup), games, unexported, levels }
    }

    /// Sets the first entry that plays this game to `options`, and gives its place. If they name
    /// nobody, the names are those of last time.
    pub fn set_options(&mut self, options: &Options) -> usize {
        for (at, entry) in self.entries.iter_mut().enumerate() {
            if let Destination::Play(form) = &mut entry.leads_to
                && form.kind == Some(options.kind())
            {
                let last = std::mem::replace(form, Form::new(options));
                if NAMES.iter().all(|key| form.value(key).is_empty()) {
                    NAMES.iter().for_each(|key| drop(form.set(key, last.value(key))));
                }
                return at;
            }
        }
        0
    }
}

fn last_backup(Backup { at, newer_games }: Backup) -> String {
    match (at.map(date), newer_games) {
        (None, _) => "You have made no backup yet.".to_owned(),
        (Some(day), 0) => format!("Your last backup was on {day}."),
        (Some(day), newer) => {
            format!("Your last backup was on {day}, and lacks {}.", counted(newer, "newer game"))
        }
    }
}

const NAMES: [&str; 2] = ["name1", "name2"];

fn emblem(kind: Kind) -> Emblem {
    match kind {
        Kind::Mines => Emblem::Mine,
        Kind::Streamline => Emblem::Snake,
        Kind::Tictactoe => Emblem::Cross,
        Kind::Mashup => Emblem::Hearts,
        Kind::Deal => Emblem::Spades,
    }
}

/// What a newcomer is offered.
pub(crate) fn usual(kind: Kind) -> Options {
    match kind {
        Kind::Mines => Options::mines(Rules::Modern, Source::Random(Level::BEGINNER)),
        Kind::Streamline => Options::Streamline(
            streamline::Options::campaign(1).expect("the campaign has a first level"),
        ),
        Kind::Tictactoe | Kind::Mashup => {
            let opponent = Some(Default::default());
            Options::line(kind, line::Options { opponent, ..line::Options::new(kind, None, None) })
        }
        Kind::Deal => Options::Deal(deal::Options::default()),
    }
}

/// Rounds take turns to start, so the latest one says nothing of what the player prefers.
fn first_round(mut options: Options) -> Options {
    if let Some(round) = options.players() {
        round.starter = Side::First;
    }
    options
}
