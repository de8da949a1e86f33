//! One series of games, a line at a time.

use std::path::PathBuf;

use anyhow::Result;
use parlor_play::games::line;
use parlor_play::typed::{self, Typed};
use parlor_play::wording::{paragraph, sentence};
use parlor_play::{Action, Command, GameKey, Kind, OpenId, Options, ReviewRequest, Series, View};
use parlor_tictactoe::{SquareBoard, XoPiece};

use super::{Console, draw, room};
use crate::host::Host;
use crate::io::{extension_of, name_of, write_file};

/// Plays until the player leaves, or the input or the levels run out.
pub fn play(console: &mut Console, host: &Host, mut options: Options) -> Result<()> {
    let kind = options.kind();
    if let Some(players) = options.players()
        && !introduce(console, kind, players)?
    {
        return Ok(());
    }
    let id = host.with(|app, now| app.start(options, now))?;
    hold(console, host, id)
}

/// Plays a game that is open.
pub fn hold(console: &mut Console, host: &Host, id: OpenId) -> Result<()> {
    Conversation { console, host, id, passed_level: None }.hold()
}

/// Goes on with a stored game, and then as [`play`] does.
pub fn resume(console: &mut Console, host: &Host, key: GameKey) -> Result<()> {
    let id = host.with(|app, now| app.resume(key, now))?;
    console.say("Going on with your unfinished game. Type new for another.")?;
    hold(console, host, id)
}

/// Explains a game of two players and asks for the missing names. False if the input ends first.
fn introduce(console: &mut Console, kind: Kind, options: &mut line::Options) -> Result<bool> {
    console.say_wrapped(&options.welcome(kind))?;
    for side in options.unnamed() {
        loop {
            let Some(name) = console.ask(&line::Options::question(kind, side))? else {
                return Ok(false);
            };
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
    host: &'a Host,
    id: OpenId,
    /// Where the last level is reviewed. Play goes straight on from a level that is passed.
    passed_level: Option<String>,
}

impl Conversation<'_> {
    /// Runs the conversation, and stops the clock however it ends.
    fn hold(mut self) -> Result<()> {
        let outcome = self.run();
        self.host.with(|app, now| app.leave(self.id, now))?;
        outcome?;
        Ok(self.console.flush()?)
    }

    fn run(&mut self) -> Result<()> {
        let view = self.announce()?;
        self.console.say(typed::reminder(view.controls))?;
        self.pass_on_message()?;
        // A board that starts its clock by being shown waits for a person, but not for a script.
        if view.board.hidden && view.clock == Some(0) && self.console.is_at_terminal() {
            let question = format!("{} Press Enter, or q to leave.", view.headline);
            let line = self.console.ask(&question)?;
            if line.is_none_or(|line| typed::parse(&line, view.controls) == Ok(Typed::Quit)) {
                return Ok(());
            }
        }
        let mut was_over = false;
        loop {
            // There is no pause here: a game that was resumed or reloaded goes straight on.
            self.send(Command::Resume)?;
            self.host.print_warnings();
            let (view, round) = (self.view()?, self.round()?);
            self.show(&view, was_over)?;
            was_over = view.ending.is_some();
            let goes_on = match view.series {
                Series::Levels if was_over => {
                    self.passed_level = self.host.with(|app, _| app.review_room(self.id));
                    self.next_level(&view)?
                }
                _ => self.take_line(&view)?,
            };
            if !goes_on {
                return Ok(());
            }
            if self.round()? != round {
                was_over = false;
                self.announce()?;
            }
        }
    }

    fn view(&self) -> Result<View> {
        self.host.with(|app, now| app.view(self.id, now))
    }

    fn round(&self) -> Result<u64> {
        self.host.with(|app, _| app.round(self.id))
    }

    /// Waits for the game's searches. It cannot go on if one that it needs fails.
    fn settle(&self) -> Result<()> {
        self.host.settle(self.id);
        self.host.with(|app, _| app.failure(self.id)).map_or(Ok(()), |failure| Err(failure.into()))
    }

    fn send(&self, command: Command) -> Result<()> {
        self.host.with(|app, now| app.play(self.id, command, now.steady, now))?;
        self.settle()
    }

    fn announce(&mut self) -> Result<View> {
        self.settle()?;
        let view = self.view()?;
        self.console.say(format_args!("\n{}", view.title))?;
        Ok(view)
    }

    /// Prints the game. An ending is printed when it happens, and not again.
    fn show(&mut self, view: &View, was_over: bool) -> Result<()> {
        self.console.say(draw::board(&view.board, self.console.width()))?;
        let just_ended = view.ending.is_some() && !was_over;
        if !view.headline.is_empty() && (view.ending.is_none() || just_ended) {
            self.console.say_wrapped(&view.headline)?;
        }
        // Rounds have their tallies in place of a status line.
        let has_status = view.series != Series::Rounds;
        if has_status {
            self.console.say(draw::status(view))?;
        }
        if let Some((page, count)) = view.page.filter(|&(page, count)| page > 2 && page < count) {
            self.console.say(format_args!("Page {page} of {count}. Type hint for the next."))?;
        }
        if just_ended {
            view.closing_words()
                .iter()
                .chain(&view.tallies)
                .try_for_each(|text| self.console.say(text))?;
            if let Some(assist) = view.assist.as_ref().filter(|_| !has_status) {
                self.console.say(assist)?;
            }
            if view.allows(Action::Review) && view.series == Series::Single {
                self.console.say(
                    "Type review to go over it, new for another game, u to undo, or q to leave.",
                )?;
            } else if view.allows(Action::Review) && self.console.is_at_terminal() {
                self.console.say("Type review to go over it.")?;
            }
        }
        Ok(())
    }

    /// Reads a line and acts on it. False when it is time to leave.
    fn take_line(&mut self, view: &View) -> Result<bool> {
        let offered = view.ending.is_some() && view.series == Series::Rounds;
        let question = if offered { "Another round? (y or n)" } else { "" };
        let Some(line) = self.console.ask(question)? else { return Ok(false) };
        let typed = match line.trim().to_lowercase().as_str() {
            "y" | "yes" if offered => Ok(Typed::Commands(vec![Command::New])),
            "n" | "no" if offered => Ok(Typed::Quit),
            _ => typed::parse(&line, view.controls),
        };
        match typed {
            Ok(Typed::Quit) => return Ok(false),
            Ok(Typed::Commands(commands)) if commands == [Command::Next] => {
                return self.next_level(view);
            }
            Ok(Typed::Commands(commands)) => self.apply(&commands)?,
            Ok(Typed::Save(name)) => self.save(&name)?,
            Ok(Typed::Review) => self.review(view)?,
            Ok(Typed::Help) => self.console.say(typed::help(view.controls))?,
            Err(complaint) => self.console.say(complaint)?,
        }
        Ok(true)
    }

    fn apply(&mut self, commands: &[Command]) -> Result<()> {
        for &command in commands {
            self.send(command)?;
            if self.pass_on_message()? {
                break;
            }
        }
        Ok(())
    }

    /// Prints the answer to the last command, and says whether the game is over.
    fn pass_on_message(&mut self) -> Result<bool> {
        let (message, ending) = self.host.with(|app, _| {
            app.glance(self.id).map(|(message, ending)| (paragraph(message), ending))
        })?;
        if !message.is_empty() {
            self.console.say_wrapped(&message)?;
        }
        Ok(ending.is_some())
    }

    /// Moves on to the next level. False after the last.
    fn next_level(&mut self, view: &View) -> Result<bool> {
        let more = view.allows(Command::Next);
        if more {
            self.apply(&[Command::Next])?;
        } else {
            self.console.say("That was the last level.")?;
        }
        Ok(more)
    }

    fn review(&mut self, view: &View) -> Result<()> {
        if let Some(own) = self.host.with(|app, _| app.review_room(self.id)) {
            return match view.ending.map(|_| own).or(self.passed_level.clone()) {
                Some(address) => room::visit(self.console, self.host, &address),
                None => Ok(self.console.say("There is nothing to review yet.")?),
            };
        }
        let of = ReviewRequest::Open(self.id);
        let review = self.host.with(|app, _| app.recording(of).and_then(|game| app.review(game)));
        let report = review.and_then(|review| {
            self.host.settle(review);
            self.host.with(|app, _| app.report(review).cloned())
        });
        match report {
            Ok(report) => {
                super::review(self.console, &report)?;
                Ok(self.console.say("")?)
            }
            Err(error) => Ok(self.console.say(sentence(&error))?),
        }
    }

    fn save(&mut self, name: &str) -> Result<()> {
        self.console.flush()?;
        // No shell stands between the player and this name.
        let path = match (name.strip_prefix("~/"), std::env::home_dir()) {
            (Some(below), Some(home)) => home.join(below),
            _ => PathBuf::from(name),
        };
        let write = |bytes: &[u8]| write_file(&path, bytes);
        match self.host.with(|app, now| app.save_file(self.id, extension_of(&path), now, write)) {
            Ok(()) if name == "-" => Ok(()),
            Ok(()) => Ok(self.console.say(format_args!("Saved to {}.", name_of(&path)))?),
            Err(error) => Ok(self.console.say(sentence(&error))?),
        }
    }
}
