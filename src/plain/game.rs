//! One series of games, a line at a time.

use std::path::Path;

use anyhow::Result;
use parlor_core::Budget;
use parlor_tictactoe::{Side, SquareBoard, XoPiece};

use super::typed::{self, Typed};
use super::{Console, draw};
use crate::io::{extension_of, name_of, warn, write_file};
use crate::play::review::Recording;
use crate::play::wording::sentence;
use crate::play::{Archive, Command, GameKey, Kind, Options, Session, Setup, line, now};

/// Plays from `setup` until the player leaves, or the input or the levels run out.
pub fn play(
    console: &mut Console,
    archive: &Archive,
    mut setup: Setup,
    budget: &dyn Fn() -> Budget,
) -> Result<()> {
    let kind = setup.options.kind();
    if let Options::Tictactoe(options) | Options::Mashup(options) = &mut setup.options
        && !introduce(console, kind, options)?
    {
        return Ok(());
    }
    Conversation { console, archive, session: Session::start(archive, setup)?, kind, budget }.hold()
}

/// Goes on with a stored game, and then as [`play`] does.
pub fn resume(
    console: &mut Console,
    archive: &Archive,
    key: GameKey,
    budget: &dyn Fn() -> Budget,
) -> Result<()> {
    let session = Session::resume(archive, key)?;
    let kind = session.table().setup().options.kind();
    console.say("Going on with your unfinished game. Type new for another.")?;
    Conversation { console, archive, session, kind, budget }.hold()
}

/// Explains a line game and asks for the missing names. False if the input ends first.
fn introduce(console: &mut Console, kind: Kind, options: &mut line::Options) -> Result<bool> {
    console.say_wrapped(&options.welcome(kind))?;
    for side in [Side::First, Side::Second] {
        while options.names[side.index()].is_empty() && !options.is_computer(side) {
            let question = format!("Who plays {}?", line::pieces(kind, side));
            let Some(name) = console.ask(&question)? else { return Ok(false) };
            match options.set_name(side, &name) {
                Ok(()) => break,
                Err(reason) => console.say(reason)?,
            }
        }
    }
    console.say("The cells, by row and column:")?;
    console.say(SquareBoard::new(options.size, XoPiece::Empty)?.coordinates())?;
    Ok(true)
}

struct Conversation<'a> {
    console: &'a mut Console,
    archive: &'a Archive,
    session: Session,
    kind: Kind,
    budget: &'a dyn Fn() -> Budget,
}

impl Conversation<'_> {
    /// Runs the conversation, and stops the clock however it ends.
    fn hold(mut self) -> Result<()> {
        let outcome = self.run();
        self.session.apply(Command::Pause, now())?;
        self.archive.take_warnings().into_iter().for_each(warn);
        outcome?;
        Ok(self.console.flush()?)
    }

    fn run(&mut self) -> Result<()> {
        self.announce()?;
        self.console.say(typed::reminder(self.kind))?;
        self.pass_on_message()?;
        let mut was_over = false;
        loop {
            // There is no pause here: a game that was resumed or reloaded goes straight on.
            self.session.apply(Command::Resume, now())?;
            self.archive.take_warnings().into_iter().for_each(warn);
            self.show(was_over)?;
            was_over = self.session.table().ending().is_some();
            let round = self.session.table().setup().seed.round;
            let goes_on = if was_over && self.kind == Kind::Streamline {
                self.next_level()?
            } else {
                self.take_line(was_over)?
            };
            if !goes_on {
                return Ok(());
            }
            if self.session.table().setup().seed.round != round {
                was_over = false;
                self.announce()?;
            }
        }
    }

    fn announce(&mut self) -> Result<()> {
        self.session.settle(self.budget)?;
        self.console.say(format_args!("\n{}", self.session.table().view(now()).title))?;
        Ok(())
    }

    /// Prints the game. An ending is printed when it happens, and not again.
    fn show(&mut self, was_over: bool) -> Result<()> {
        let view = self.session.table().view(now());
        self.console.say(draw::board(&view, self.console.width()))?;
        let just_ended = view.ending.is_some() && !was_over;
        if !view.headline.is_empty() && (view.ending.is_none() || just_ended) {
            self.console.say_wrapped(&view.headline)?;
        }
        if !self.has_rounds() {
            self.console.say(draw::status(&view))?;
        }
        if just_ended {
            view.summary.iter().chain(&view.tallies).try_for_each(|text| self.console.say(text))?;
            // Line games print no status line.
            if let Some(assist) = view.assist.filter(|_| self.has_rounds()) {
                self.console.say(assist)?;
            }
            if self.kind == Kind::Mines {
                self.console.say(
                    "Type review to go over it, new for another game, u to undo, or q to leave.",
                )?;
            }
        }
        Ok(())
    }

    fn has_rounds(&self) -> bool {
        matches!(self.kind, Kind::Tictactoe | Kind::Mashup)
    }

    /// Reads a line and acts on it. False when it is time to leave.
    fn take_line(&mut self, over: bool) -> Result<bool> {
        let offered = over && self.has_rounds();
        let question = if offered { "Another round? (y or n)" } else { "" };
        let Some(line) = self.console.ask(question)? else { return Ok(false) };
        let typed = match line.trim().to_lowercase().as_str() {
            "y" | "yes" if offered => Ok(Typed::Commands(vec![Command::New])),
            "n" | "no" if offered => Ok(Typed::Quit),
            _ => typed::parse(&line, self.kind),
        };
        match typed {
            Ok(Typed::Quit) => return Ok(false),
            Ok(Typed::Commands(commands)) if commands == [Command::Next] => {
                return self.next_level();
            }
            Ok(Typed::Commands(commands)) => self.apply(&commands)?,
            Ok(Typed::Save(path)) => self.save(&path)?,
            Ok(Typed::Review) => self.review()?,
            Ok(Typed::Help) => self.console.say(typed::help(self.kind))?,
            Err(complaint) => self.console.say(complaint)?,
        }
        Ok(true)
    }

    fn apply(&mut self, commands: &[Command]) -> Result<()> {
        for &command in commands {
            self.session.apply(command, now())?;
            self.session.settle(self.budget)?;
            self.pass_on_message()?;
            if self.session.table().ending().is_some() {
                break;
            }
        }
        Ok(())
    }

    fn pass_on_message(&mut self) -> Result<()> {
        match self.session.table().message() {
            "" => Ok(()),
            message => Ok(self.console.say_wrapped(message)?),
        }
    }

    /// Moves on to the next level. False after the last.
    fn next_level(&mut self) -> Result<bool> {
        let more = self.session.table().has_next_level();
        if more {
            self.apply(&[Command::Next])?;
        } else {
            self.console.say("That was the last level.")?;
        }
        Ok(more)
    }

    fn review(&mut self) -> Result<()> {
        let recording = Recording::of_table(self.session.table());
        match recording.and_then(|game| game.review().run(&mut (self.budget)())) {
            Ok(report) => {
                super::review(self.console, &report)?;
                Ok(self.console.say("")?)
            }
            Err(error) => Ok(self.console.say(sentence(&error))?),
        }
    }

    fn save(&mut self, path: &Path) -> Result<()> {
        self.console.flush()?;
        let file = self.session.table().file(extension_of(path));
        let written = file.map(|bytes| write_file(path, &bytes));
        if matches!(written, Ok(Ok(()))) {
            self.session.note_saved();
        }
        let report = match written {
            Ok(Ok(())) if path == "-" => return Ok(()),
            Ok(Ok(())) => format!("Saved to {}.", name_of(path)),
            Ok(Err(error)) => format!("Not saved: {error:#}."),
            Err(reason) => reason,
        };
        Ok(self.console.say(report)?)
    }
}
