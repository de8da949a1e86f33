//! A room, line by line.

use std::time::Duration;

use anyhow::Result;
use parlor_play::rooms::{Act, Block, Panel, Shape, Taps};
use parlor_play::wording::{paragraph, sentence};
use parlor_play::{Cells, Figure, OpenId, Place};

use super::{Console, draw, game, review};
use crate::host::Host;

/// A line chart is read out at about this many of its points.
const POINTS: usize = 6;

/// Opens `address`, and stays until the player leaves it or the input ends.
pub fn visit(console: &mut Console, host: &Host, address: &str) -> Result<()> {
    match host.with(|app, now| app.enter(address, now))? {
        Place::Game(id) => game::hold(console, host, id),
        Place::Review(id) => {
            host.settle(id);
            Ok(review(console, &host.with(|app, _| app.report(id).cloned())?)?)
        }
        Place::Room(id) => {
            let outcome = stay(console, host, id);
            host.with(|app, _| app.close_room(id));
            outcome
        }
    }
}

enum Wish {
    Act(Act),
    Go(String),
}

fn stay(console: &mut Console, host: &Host, id: OpenId) -> Result<()> {
    while !console.has_ended() {
        let panel = settled(host, id)?;
        host.print_warnings();
        let wish = match &panel.onward {
            Some(address) => Some(Wish::Go(address.clone())),
            None => show(console, &panel).and_then(|()| ask(console, &panel))?,
        };
        match wish {
            Some(Wish::Act(act)) => host.with(|app, now| app.act(id, act, now))?,
            Some(Wish::Go(address)) => {
                visit(console, host, &address).or_else(|error| console.say(sentence(&error)))?;
            }
            None => break,
        }
    }
    Ok(console.flush()?)
}

fn settled(host: &Host, id: OpenId) -> Result<Panel> {
    loop {
        match host.with(|app, now| app.panel(id, now).map(|panel| (panel, app.job(id))))? {
            (panel, Some(job)) if panel.is_waiting => host.wait(job, Duration::from_secs(60)),
            (panel, _) => return Ok(panel),
        }
    }
}

fn show(console: &mut Console, panel: &Panel) -> Result<()> {
    let clock = panel.countdown.map(|left| Figure::new("Seconds left", left / 1000));
    let figures = panel.figures.iter().chain(&clock).map(|figure| format!("   {figure}"));
    console.say(format_args!("\n{}{}", panel.title, figures.collect::<String>()))?;
    let boards = panel.board.iter().chain(panel.beside.iter().map(|beside| &beside.board));
    for (side, board) in boards.enumerate() {
        panel.beside.iter().try_for_each(|beside| console.say(&beside.captions[side]))?;
        console.say(draw::board(board, console.width()))?;
    }
    let page = panel.page.map(|(page, count)| format!(" [{page}/{count}: i for the next]"));
    let words =
        format!("{} {}{}", panel.headline, paragraph(&panel.message), page.unwrap_or_default());
    console.say_wrapped(words.trim())?;
    if panel.taps == Taps::Paint {
        console.say(format_args!("#/{}", panel.address))?;
    }
    let mut links = 1..;
    for Block { heading, text, shape, items } in &panel.blocks {
        for words in [heading, text].into_iter().filter(|words| !words.is_empty()) {
            console.say_wrapped(words)?;
        }
        let every = if *shape == Shape::Line { items.len().div_ceil(POINTS).max(1) } else { 1 };
        for item in items.iter().rev().step_by(every).rev() {
            let number =
                item.address.as_ref().and_then(|_| links.next()).map(|it| format!("{it})"));
            let line = format!("{:>3} {}: {}", number.unwrap_or_default(), item.label, item.detail);
            console.say(line.trim_end_matches(": ").replace("✓ ", ""))?;
        }
    }
    Ok(())
}

/// `None` if the player leaves.
fn ask(console: &mut Console, panel: &Panel) -> Result<Option<Wish>> {
    let buttons = panel.buttons.iter().filter(|button| button.enabled);
    let mut choices = Vec::from_iter(
        buttons.clone().map(|button| format!("{} for {}", button.key, button.label)),
    );
    let has_flags = panel.board.as_ref().is_some_and(|board| board.cells == Cells::Buttons);
    let taps = if has_flags { "ROW COL, f ROW COL to flag" } else { "ROW COL" };
    choices.extend((panel.taps != Taps::Ignored).then(|| taps.to_owned()));
    choices.extend(panel.links().next().map(|_| "a number from the list".to_owned()));
    let question = textwrap::fill(&format!("Type {}, or q to go back.", choices.join(", ")), 78);
    while let Some(line) = console.ask(&question)? {
        let line = line.trim();
        let link =
            line.parse::<usize>().ok().and_then(|number| panel.links().nth(number.checked_sub(1)?));
        return Ok(Some(match buttons.clone().find(|button| line == button.key.to_string()) {
            Some(button) => match (&button.address, button.question) {
                (Some(address), _) => Wish::Go(address.clone()),
                (_, Some(question)) => Wish::Act(Act::Type(button.key, reply(console, question)?)),
                _ => Wish::Act(Act::Press(button.key)),
            },
            None if ["q", "quit", "exit"].contains(&line) => break,
            None if let Ok(key @ ('i' | 'I')) = line.parse() => Wish::Act(Act::Press(key)),
            None if let Some(address) = link => Wish::Go(address.to_owned()),
            None if let Ok(at) = line.parse() => Wish::Act(Act::Tap(at)),
            None if let Some(Ok(at)) = line.strip_prefix('f').map(str::parse) => {
                Wish::Act(Act::Flag(at))
            }
            None => continue,
        }));
    }
    Ok(None)
}

/// The lines that the player types, up to an empty one.
fn reply(console: &mut Console, question: &str) -> Result<String> {
    console.say(format_args!("{question}. End with an empty line."))?;
    let mut reply = String::new();
    while let Some(line) = console.ask("")?.filter(|line| !line.is_empty()) {
        reply += &(line + "\n");
    }
    Ok(reply)
}
