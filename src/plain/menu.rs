//! The menu, as numbered lines.

use anyhow::Result;
use parlor_core::text::printable;
use parlor_play::Options;
use parlor_play::menu::{Destination, Entry, Field, Form, Input};

use super::game::{play, resume};
use super::{Console, deal, room, stats};
use crate::host::Host;

/// Offers the games until the player leaves or the input ends.
pub fn run(console: &mut Console, host: &Host) -> Result<()> {
    while !console.has_ended() {
        let mut lobby = host.with(|app, _| app.lobby());
        // A typed line means the same for everybody, so no setting applies here.
        lobby.entries.retain(|entry| !matches!(entry.leads_to, Destination::Settings(_)));
        // Scripts type the numbers of the others, so those must not change.
        lobby.entries.sort_by_key(|entry| matches!(entry.leads_to, Destination::Room(_)));
        host.print_warnings();
        let Some(destination) = choose(console, &lobby.entries)? else { break };
        match destination {
            Destination::Resume(key) => resume(console, host, key)?,
            Destination::Room(address) => room::visit(console, host, address)?,
            Destination::Settings(_) => {}
            Destination::Statistics => stats(console, &host.with(|app, _| app.stats()))?,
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

/// `None` if the player leaves.
fn choose(console: &mut Console, entries: &[Entry]) -> Result<Option<Destination>> {
    console.say("Parlor")?;
    for (number, entry) in (1..).zip(entries) {
        let details = match &entry.leads_to {
            Destination::Play(form) => format!(": {}", form.summary()),
            Destination::Resume(_) => format!(": {}", entry.about),
            _ => String::new(),
        };
        console.say(format_args!("{number:>2}. {}{details}", entry.name))?;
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
            return Ok(Some(destination));
        }
        let name = answer.strip_prefix("options").or(answer.strip_prefix('o'));
        match name.and_then(|name| named(entries, name.trim())) {
            Some(Destination::Play(form)) => {
                return Ok(fill_in(console, form)?.map(Destination::Play));
            }
            Some(_) => console.say("That has no options.")?,
            None => {}
        }
    }
    Ok(None)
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
