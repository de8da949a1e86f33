//! Any one event, written out in full: its code, and then what the event holds.

use parlor_cards::{Card, Deck};
use parlor_core::Pos;
use parlor_mines::Layout;
use parlor_session::{Chance, Event, LAST_DATE, Move, Sample};

use crate::codes::{ASSISTS, DIRECTIONS, FACES, SUITS};
use crate::column::{Column, Reader};
use crate::{ReadError, WriteError};

// Moves.
const OPEN: u8 = 0;
const FLAG: u8 = 1;
const CHORD: u8 = 2;
const QUESTION: u8 = 3;
const UNMARK: u8 = 4;
const SLIDE: u8 = 5;
const PLACE: u8 = 6;
const DEAL: u8 = 7;

// Chance.
const MINES: u8 = 8;
const LEVEL: u8 = 9;
const DECKS: u8 = 10;
const REPLY: u8 = 11;

// The other events.
const START: u8 = 12;
const UNDO: u8 = 13;
const REDO: u8 = 14;
const HINT: u8 = 15;
const PAUSE: u8 = 16;
const RESUME: u8 = 17;
const ASSIST: u8 = 18;
const GIVE_UP: u8 = 19;
const POINTER: u8 = 20;

pub fn put_event(column: &mut Column, event: &Event) -> Result<(), WriteError> {
    match event {
        Event::Play(played) => put_move(column, *played)?,
        Event::Chance(chance) => put_chance(column, chance)?,
        Event::Start => column.put(START),
        Event::Undo => column.put(UNDO),
        Event::Redo => column.put(REDO),
        Event::Hint => column.put(HINT),
        Event::Pause => column.put(PAUSE),
        Event::Resume => column.put(RESUME),
        Event::GiveUp => column.put(GIVE_UP),
        Event::Assist(assist) => {
            column.put(ASSIST);
            column.put_code(ASSISTS, Some(*assist))?;
        }
        Event::Rival(_) => return Err(WriteError::UnknownOption),
        Event::Pointer(trail) => {
            column.put(POINTER);
            put_trail(column, trail);
        }
    }
    Ok(())
}

pub fn take_event(reader: &mut Reader) -> Result<Event, ReadError> {
    Ok(match reader.take()? {
        OPEN => Event::Play(Move::Open(reader.take_cell()?)),
        FLAG => Event::Play(Move::Flag(reader.take_cell()?)),
        CHORD => Event::Play(Move::Chord(reader.take_cell()?)),
        QUESTION => Event::Play(Move::Question(reader.take_cell()?)),
        UNMARK => Event::Play(Move::Unmark(reader.take_cell()?)),
        SLIDE => Event::Play(Move::Slide(reader.take_code(DIRECTIONS)?)),
        PLACE => Event::Play(Move::Place(reader.take_cell()?)),
        DEAL => Event::Play(Move::Deal),
        MINES => Event::Chance(Chance::Mines(take_layout(reader)?)),
        LEVEL => Event::Chance(Chance::Level(reader.take_text()?)),
        DECKS => Event::Chance(Chance::Decks([take_deck(reader)?, take_deck(reader)?])),
        REPLY => Event::Chance(Chance::Reply(reader.take_cell()?)),
        START => Event::Start,
        UNDO => Event::Undo,
        REDO => Event::Redo,
        HINT => Event::Hint,
        PAUSE => Event::Pause,
        RESUME => Event::Resume,
        GIVE_UP => Event::GiveUp,
        ASSIST => Event::Assist(reader.take_code(ASSISTS)?.ok_or(ReadError::Malformed)?),
        POINTER => Event::Pointer(take_trail(reader)?),
        _ => return Err(ReadError::Newer),
    })
}

fn put_move(column: &mut Column, played: Move) -> Result<(), WriteError> {
    column.put(match played {
        Move::Open(_) => OPEN,
        Move::Flag(_) => FLAG,
        Move::Chord(_) => CHORD,
        Move::Question(_) => QUESTION,
        Move::Unmark(_) => UNMARK,
        Move::Slide(_) => SLIDE,
        Move::Place(_) => PLACE,
        Move::Deal => DEAL,
    });
    if let Some(cell) = played.cell() {
        column.put_cell(cell);
    }
    if let Move::Slide(direction) = played {
        column.put_code(DIRECTIONS, direction)?;
    }
    Ok(())
}

fn put_chance(column: &mut Column, chance: &Chance) -> Result<(), WriteError> {
    match chance {
        Chance::Mines(layout) => {
            column.put(MINES);
            put_layout(column, layout);
        }
        Chance::Level(text) => {
            column.put(LEVEL);
            column.put(text.as_str());
        }
        Chance::Decks([first, second]) => {
            column.put(DECKS);
            put_deck(column, first)?;
            put_deck(column, second)?;
        }
        Chance::Reply(cell) => {
            column.put(REPLY);
            column.put_cell(*cell);
        }
        Chance::Deck(_) => return Err(WriteError::NotAGame),
    }
    Ok(())
}

/// A layout is its size, and a bit for each cell, row by row from the lowest bit of the first byte.
fn put_layout(column: &mut Column, layout: &Layout) {
    let size = layout.size();
    let mut bits = vec![0_u8; size.area().div_ceil(8)];
    for mine in layout.mines() {
        let index = mine.row * size.width() + mine.col;
        bits[index / 8] |= 1 << (index % 8);
    }
    column.put_size(size);
    column.put(bits.as_slice());
}

fn take_layout(reader: &mut Reader) -> Result<Layout, ReadError> {
    let size = reader.take_size()?;
    let bits: &[u8] = reader.take()?;
    if bits.len() != size.area().div_ceil(8) {
        return Err(ReadError::Malformed);
    }
    Ok(Layout::from_fn(size, |cell: Pos| {
        let index = cell.row * size.width() + cell.col;
        bits[index / 8] & (1 << (index % 8)) != 0
    }))
}

fn put_deck(column: &mut Column, deck: &Deck) -> Result<(), WriteError> {
    column.put(deck.card_count());
    for card in deck.cards() {
        let (face, suit) = card.face().zip(card.suit()).ok_or(WriteError::UnknownOption)?;
        column.put_code(FACES, face)?;
        column.put_code(SUITS, suit)?;
    }
    Ok(())
}

fn take_deck(reader: &mut Reader) -> Result<Deck, ReadError> {
    let cards = reader
        .take_list(|reader| Ok(Card::new(reader.take_code(FACES)?, reader.take_code(SUITS)?)))?;
    Deck::try_from(cards).map_err(|_| ReadError::Malformed)
}

/// Each sample is written as its difference from the sample before, which is small.
fn put_trail(column: &mut Column, trail: &[Sample]) {
    column.put(trail.len());
    let mut previous = Sample { time: 0, x: 0, y: 0 };
    for &sample in trail {
        column.put(sample.time.wrapping_sub(previous.time));
        column.put(sample.x.wrapping_sub(previous.x).cast_signed());
        column.put(sample.y.wrapping_sub(previous.y).cast_signed());
        previous = sample;
    }
}

fn take_trail(reader: &mut Reader) -> Result<Vec<Sample>, ReadError> {
    let mut sample = Sample { time: 0, x: 0, y: 0 };
    reader.take_list(|reader| {
        sample.time = sample.time.wrapping_add(reader.take()?);
        sample.x = sample.x.wrapping_add_signed(reader.take()?);
        sample.y = sample.y.wrapping_add_signed(reader.take()?);
        // A review adds and subtracts these times, and the rules never look at them.
        if sample.time > LAST_DATE { Err(ReadError::Malformed) } else { Ok(sample) }
    })
}
