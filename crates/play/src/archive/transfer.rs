//! All of a player's data as one file: gzipped lines of JSON, with a head and then a game a line.

use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::{Archive, rows};
use crate::storage::{Append, Events, PracticeRow, Storage, VERSION};
use crate::wording::counted;
use crate::{GameKey, Kind};

/// The most that an export may hold, and one game in it.
pub const EXPORT_LIMIT: usize = 256 << 20;
pub(super) const NO_STORE: &str = "there is no data folder";

#[derive(Serialize, Deserialize)]
struct Head {
    /// The version of the store that it came from.
    parlor: u32,
    settings: Vec<(String, String)>,
    #[serde(default)]
    practice: Vec<PracticeRow>,
}

/// As the store has it. Its setup and the time of its first event tell it from all others.
#[derive(Serialize, Deserialize)]
struct Game {
    setup: String,
    events: Events,
}

#[derive(Default)]
struct Imported {
    added: usize,
    extended: usize,
    known: usize,
    diverged: usize,
    damaged: usize,
    practice: usize,
}

impl Archive {
    /// Moves that could not be stored yet are in it too.
    pub fn export(&mut self) -> Result<Vec<u8>> {
        let storage = self.storage.as_mut().context(NO_STORE)?;
        let mut file = GzEncoder::new(Vec::new(), Default::default());
        let practice = [storage.practice(None, u32::MAX)?, self.unsaved_practice.clone()].concat();
        writeln!(
            file,
            "{}",
            rows::json(&Head { parlor: VERSION, settings: storage.settings()?, practice })
        )?;
        let mut write = |game: Game| writeln!(file, "{}", rows::json(&game));
        for (key, ..) in storage.all_games()? {
            let Some((setup, mut events)) = storage.load(key)? else { continue };
            let unsaved =
                self.queue.values().filter_map(|game| game.unsaved_after(key, events.len()));
            events.extend(unsaved.max_by_key(|events| events.len()).into_iter().flatten().cloned());
            write(Game { setup, events })?;
        }
        for (setup, events) in self.queue.values().filter_map(|game| game.never_stored()) {
            write(Game { setup, events })?;
        }
        let file = file.finish()?;
        ensure!(file.len() <= EXPORT_LIMIT, "an export is at most {} MiB", EXPORT_LIMIT >> 20);
        Ok(file)
    }

    /// Adds what `file` has and the store lacks, and says what that was. Settings that were
    /// chosen here stay.
    pub fn import(&mut self, file: &[u8]) -> Result<String> {
        let storage = &mut **self.storage.as_mut().context(NO_STORE)?;
        let mut file = BufReader::new(GzDecoder::new(file));
        let head: Head =
            read_line(&mut file).ok().flatten().context("this is not an export of Parlor")?;
        ensure!(head.parlor <= VERSION, "it was written by a newer Parlor, so update this one");
        let chosen = storage.settings()?;
        for (key, value) in
            head.settings.iter().filter(|new| chosen.iter().all(|old| old.0 != new.0))
        {
            storage.set_setting(key, value)?;
        }
        let practice = storage.add_practice(&head.practice)?;
        let mut imported = Imported { practice, ..Imported::default() };
        let outcome = imported.read_games(storage, &mut file);
        if imported.added + imported.extended > 0 {
            recount_streaks(storage)?;
        }
        outcome.with_context(|| {
            format!("it stopped after adding {}", counted(imported.added, "game"))
        })?;
        Ok(imported.report())
    }
}

impl Imported {
    fn read_games(&mut self, storage: &mut dyn Storage, file: &mut impl BufRead) -> Result<()> {
        let games = storage.all_games()?.into_iter();
        let mut replays =
            HashSet::<_>::from_iter(games.clone().filter_map(|game| rows::import_key(&game.1)));
        let mut known =
            HashMap::<_, _>::from_iter(games.map(|(key, setup, at)| ((setup, at), key)));
        for number in 1.. {
            let game =
                read_line::<Game>(file).with_context(|| format!("game {number} is damaged"))?;
            let Some(game) = game else { break };
            let (Ok(table), Some(&(first, _))) =
                (rows::restore(&game.setup, &game.events), game.events.first())
            else {
                self.damaged += 1;
                continue;
            };
            if rows::import_key(&game.setup).is_some_and(|key| !replays.insert(key)) {
                self.known += 1;
                continue;
            }
            let (mut header, mut more) = (rows::header(&table), Append::default());
            let Some(&key) = known.get(&(game.setup.clone(), first)) else {
                rows::extend(&mut more, &table);
                header.setup.clone_from(&game.setup);
                known.insert((game.setup, first), storage.insert(&header, &more)?.0);
                self.added += 1;
                continue;
            };
            let ours = storage.load(key)?.unwrap_or_default().1;
            if ours.starts_with(&game.events) {
                self.known += 1;
            } else if game.events.starts_with(&ours) {
                more.after = ours.len();
                rows::extend(&mut more, &table);
                self.extended += usize::from(storage.append(key, &more)?);
            } else {
                self.diverged += 1;
            }
        }
        Ok(())
    }

    fn report(&self) -> String {
        let was = |count| if count == 1 { "was" } else { "were" };
        let others = [
            (self.extended, "brought up to date"),
            (self.known, "here already"),
            (self.diverged, "played on differently here, and left that way"),
            (self.damaged, "damaged, and left out"),
        ];
        let others = others.into_iter().filter(|&(count, _)| count > 0);
        let others = others
            .map(|(count, what)| format!(" {} {} {what}.", counted(count, "game"), was(count)));
        let practice = match self.practice {
            0 => String::new(),
            count => format!(" and {}", counted(count, "training result")),
        };
        format!("Added {}{practice}.{}", counted(self.added, "game"), others.collect::<String>())
    }
}

fn read_line<T: serde::de::DeserializeOwned>(file: &mut impl BufRead) -> Result<Option<T>> {
    let mut line = Vec::new();
    match file.take(EXPORT_LIMIT as u64).read_until(b'\n', &mut line)? {
        0 => Ok(None),
        EXPORT_LIMIT => bail!("a game is at most {} MiB", EXPORT_LIMIT >> 20),
        _ => Ok(Some(serde_json::from_slice(&line)?)),
    }
}

/// Imported results were counted last, but a streak goes by when its games ended.
pub(super) fn recount_streaks(storage: &mut dyn Storage) -> Result<()> {
    let mut streaks = HashMap::<_, (u32, u32)>::new();
    for kind in [Kind::Mines, Kind::Streamline, Kind::Tictactoe, Kind::Mashup] {
        for (key, result) in storage.results(&rows::word(kind), u32::MAX)?.into_iter().rev() {
            let counts =
                rows::mines_counts(&result).map_or_else(|| replayed_counts(storage, key), Ok)?;
            for (subject, ending) in counts {
                let (streak, best) = streaks.entry((subject, result.assisted)).or_default();
                *streak = if ending == "won" { *streak + 1 } else { 0 };
                *best = (*best).max(*streak);
            }
        }
    }
    Ok(storage.set_streaks(&streaks)?)
}

fn replayed_counts(storage: &mut dyn Storage, key: GameKey) -> Result<Vec<(String, String)>> {
    let (mut all, (setup, events)) = (Append::default(), storage.load(key)?.unwrap_or_default());
    rows::restore(&setup, &events).iter().for_each(|table| rows::extend(&mut all, table));
    Ok(all.counts)
}
