use anyhow::Result;
use parlor_core::Budget;
use parlor_core::text::printable;

use super::{Console, deal, play, resume, stats};
use crate::play::menu::{Action, Entry, Field, Form, Input, entries};
use crate::play::{Archive, Options, Seed, Setup};

/// Offers the games until the player leaves or the input ends.
pub fn menu(
    console: &mut Console,
    archive: &Archive,
    seed: Option<u64>,
    budget: &dyn Fn() -> Budget,
) -> Result<()> {
    while !console.has_ended() {
        let Some(action) = choose(console, &entries(archive))? else { break };
        let seed = Seed::new(seed);
        match action {
            Action::Resume(saved) => resume(console, archive, saved.id, budget)?,
            Action::Statistics => stats(console, &archive.stats())?,
            Action::Play(form) => match form.options() {
                Ok(Options::Deal(options)) => deal(console, &options, seed)?,
                Ok(options) => play(console, archive, Setup { options, seed }, budget)?,
                Err(problem) => console.say(problem)?,
            },
        }
        console.say("")?;
    }
    Ok(console.flush()?)
}

/// `None` if the player leaves.
fn choose(console: &mut Console, entries: &[Entry]) -> Result<Option<Action>> {
    console.say("Parlor")?;
    for (number, entry) in (1..).zip(entries) {
        let details = match &entry.action {
            Action::Play(form) => format!(": {}", form.summary()),
            Action::Resume(_) => format!(": {}", entry.about),
            Action::Statistics => String::new(),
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
        if let Some(action) = named(entries, &answer) {
            return Ok(Some(action));
        }
        let name = answer.strip_prefix("options").or(answer.strip_prefix('o'));
        match name.and_then(|name| named(entries, name.trim())) {
            Some(Action::Play(form)) => return Ok(fill_in(console, form)?.map(Action::Play)),
            Some(_) => console.say("That has no options.")?,
            None => {}
        }
    }
    Ok(None)
}

fn named(entries: &[Entry], name: &str) -> Option<Action> {
    let is_named = |(number, entry): &(usize, &Entry)| {
        name == number.to_string() || name.eq_ignore_ascii_case(entry.name)
    };
    (1..).zip(entries).find(is_named).map(|(_, entry)| entry.action.clone())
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
