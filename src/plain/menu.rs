//! The menu, as numbered lines.

use anyhow::Result;
use parlor_core::text::printable;
use parlor_play::Options;
use parlor_play::menu::{Destination, Entry, Field, Form, Input, Unfinished};

use super::game::{play, resume};
use super::{Console, deal, room, stats};
use crate::host::Host;

/// Offers the games until the player leaves or the input ends.
pub fn run(console: &mut Console, host: &Host) -> Result<()> {
    while !console.has_ended() {
        let mut lobby = host.with(|app, _| app.lobby());
        // A typed line means the same for everybody, so no setting applies here.
        lobby.entries.retain(|entry| !matches!(entry.leads_to, Destination::Settings(_)));
        // Scripts type the numbers of the games, so those must not change: the rooms go last, and
        // so does every unfinished game but the latest.
        lobby.entries[1..].sort_by_key(|entry| match entry.leads_to {
            Destination::Resume(_) => 2,
            Destination::Room(_) => 1,
            _ => 0,
        });
        host.print_warnings();
        let destination = match choose(console, &lobby.entries)? {
            Choice::Go(destination) => destination,
            Choice::GiveUp(game) => {
                give_up(console, host, &game)?;
                continue;
            }
            Choice::Leave => break,
        };
        match destination {
            Destination::Resume(game) => resume(console, host, game.key)?,
            Destination::Room(address) => room::visit(console, host, address)?,
            Destination::Settings(_) => {}
            Destination::Statistics => {
                stats(console, &lobby.stats)?;
                if !lobby.stats.sections.is_empty() {
                    console.say(&lobby.backup)?;
                }
            }
            Destination::Play(form) => match form.options() {
                // The exercise has the whole deck printed at once.
                Ok(Options::Deal(options)) => {
                    deal(console, &options, host.with(|app, _| app.seed()))?
                }
                Ok(options) => play(console, host, options)?,
                Err(problem) => console.say(problem)?,
            },
        }
        console.say("")?;
    }
    Ok(console.flush()?)
}

enum Choice {
    Go(Destination),
    GiveUp(Unfinished),
    Leave,
}

fn give_up(console: &mut Console, host: &Host, game: &Unfinished) -> Result<()> {
    let answer = console.ask(&format!("{} (y or n)", game.question))?.unwrap_or_default();
    if ["y", "yes"].contains(&answer.trim().to_lowercase().as_str()) {
        host.with(|app, now| app.give_up(game.key, now))?;
    }
    Ok(console.say("")?)
}

fn choose(console: &mut Console, entries: &[Entry]) -> Result<Choice> {
    console.say("Parlor")?;
    for (number, entry) in (1..).zip(entries) {
        let details = match &entry.leads_to {
            Destination::Play(form) => format!(": {}", form.summary()),
            Destination::Resume(_) => format!(": {}", entry.about),
            _ => String::new(),
        };
        console.say(format_args!("{number:>2}. {}{details}", entry.name))?;
    }
    if entries.iter().any(|entry| matches!(entry.leads_to, Destination::Resume(_))) {
        console.say("To give up an unfinished game, type x and its number.")?;
    }
    let question = format!(
        "Type a number from 1 to {}, o and a number to set options first, or q to leave.",
        entries.len()
    );
    while let Some(answer) = console.ask(&question)? {
        let answer = answer.trim().to_lowercase();
        if ["q", "quit", "exit"].contains(&answer.as_str()) {
            break;
        }
        if let Some(destination) = named(entries, &answer) {
            return Ok(Choice::Go(destination));
        }
        if let Some(name) = answer.strip_prefix('x')
            && let Some(Destination::Resume(game)) = named(entries, name.trim())
        {
            return Ok(Choice::GiveUp(game));
        }
        let name = answer.strip_prefix("options").or(answer.strip_prefix('o'));
        match name.and_then(|name| named(entries, name.trim())) {
            Some(Destination::Play(form)) => {
                let form = fill_in(console, form)?;
                return Ok(form.map_or(Choice::Leave, |form| Choice::Go(Destination::Play(form))));
            }
            Some(_) => console.say("That has no options.")?,
            None => {}
        }
    }
    Ok(Choice::Leave)
}

fn named(entries: &[Entry], name: &str) -> Option<Destination> {
    let is_named = |(number, entry): &(usize, &Entry)| {
        name == number.to_string() || name.eq_ignore_ascii_case(entry.name)
    };
    (1..).zip(entries).find(is_named).map(|(_, entry)| entry.leads_to.clone())
}

/// Asks for each field until the form can be played. `None` if the player leaves.
fn fill_in(console: &mut Console, mut form: Form) -> Result<Option<Form>> {
    console.say("An empty line keeps the value in brackets.")?;
    loop {
        let mut index = 0;
        // An answer may bring further fields.
        while let Some(field) = form.fields().get(index) {
            let Some(answer) = console.ask(&question(field))? else { return Ok(None) };
            match answer.trim() {
                "" => index += 1,
                "q" if !field.is_text() => return Ok(None),
                answer => match form.set(field.key, answer) {
                    Ok(()) => index += 1,
                    Err(reason) => console.say(reason)?,
                },
            }
        }
        match form.options() {
            Ok(_) => return Ok(Some(form)),
            Err(problem) => console.say(problem)?,
        }
    }
}

fn question(field: &Field) -> String {
    let expected = match field.input {
        Input::Choice { choices } => choices.join(", "),
        Input::Number { min, max } => format!("{min} to {max}"),
        Input::Text { .. } => "a name".to_owned(),
    };
    format!("{}: {expected} [{}]", field.label, printable(&field.value))
}
