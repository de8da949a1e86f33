//! One small game, written out in every format.

/// The board is 4 by 2. These are the mines, as x and y.
///
/// ```text
/// 0*00
/// 000*
/// ```
pub const MINES: [[u8; 2]; 2] = [[1, 0], [3, 1]];

/// Each event's time, EVF code, x and y. The player opens a 1, flags its mine, chords, clicks off
/// the board, opens another cell, and wins with the middle button and one more click.
pub const EVENTS: [(u32, u8, u16, u16); 19] = [
    (0, 2, 8, 8),
    (100, 3, 8, 8),
    (200, 1, 20, 8),
    (300, 4, 24, 8),
    (400, 2, 8, 8),
    (500, 3, 8, 8),
    (500, 5, 8, 8),
    (600, 2, 64, 32),
    (700, 3, 64, 32),
    (800, 6, 24, 24),
    (900, 7, 24, 24),
    (1000, 4, 8, 8),
    (1000, 5, 8, 8),
    (1100, 2, 8, 8),
    (1100, 3, 8, 8),
    (2000, 2, 56, 8),
    (2100, 3, 56, 8),
    (2200, 2, 24, 8),
    (2200, 3, 24, 8),
];

pub type Events<'a> = &'a [(u32, u8, u16, u16)];

/// `file` with `new` in place of the first `old`.
pub fn replaced(file: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let offset = file.windows(old.len()).position(|bytes| bytes == old).unwrap();
    [&file[..offset], new, &file[offset + old.len()..]].concat()
}

/// The header's `extra` lines, and then `events`.
pub fn rawvf_with(extra: &str, events: &str) -> String {
    format!("Width: 4\nHeight: 2\nMines: 2\n{extra}\nBoard:\n0*00\n000*\nEvents:\n{events}")
}

pub fn rawvf() -> String {
    let line = |(time, code, x, y): (u32, u8, u16, u16)| {
        let code = ["mv", "lc", "lr", "rc", "rr", "mc", "mr"][usize::from(code) - 1];
        format!("{:.2} {code} ({x} {y}) (l)\nnumber1 1 1\n", f64::from(time) / 1000.0)
    };
    rawvf_with("Player: Ada", &EVENTS.map(line).concat())
}

pub fn evf(version: u8, name: &[u8], events: Events) -> Vec<u8> {
    let mut file = vec![version, if version == 4 { 0xa8 } else { 0xa0 }];
    file.extend((version >= 3).then_some(0));
    file.extend([2, 4, 0, 2, 16, 0, 0, 0, 6, 0, 0, 0]);
    let bitmap = 0b0100_0001;
    if version < 4 {
        file.extend([b"program\0", name, b"\0contest\0tag\0start\0end\0NZ\0"].concat());
        file.extend(if version >= 2 { &b"device\0"[..] } else { b"" });
        file.push(bitmap);
        for &(time, code, x, y) in events {
            file.push(code);
            file.extend([&time.to_be_bytes()[1..], &x.to_be_bytes(), &y.to_be_bytes()].concat());
        }
        file.extend(if version.is_multiple_of(2) { &[255][..] } else { &[0; 33] });
        return file;
    }
    file.extend([&b"\0NZ"[..], &[7; 16], b"program\0converter\0gbk\0", name].concat());
    file.extend([&b"\0contest\0tag\0\0\x02id"[..], &[bitmap], b"\0\x01metric\0"].concat());
    let mut last = (0, 0_u16, 0_u16);
    for &(time, code, x, y) in events {
        // A wait and the other kinds of record share the delay between them.
        let delay = (time - last.0) as u16;
        let tick = u8::from(delay >= 5);
        file.push(255);
        file.extend((delay - 5 * u16::from(tick)).to_be_bytes());
        file.extend([81, tick, 100, tick, 1, 1, 201, tick, 0, 0, b'a', 0, 200, tick]);
        file.extend([9; 10]);
        file.extend([code, tick]);
        file.extend(
            [x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(u16::to_be_bytes).concat(),
        );
        last = (time, x, y);
    }
    file.extend([0, 0, 2, 9, 9]);
    file
}

/// Version 0 gives the nth event n % 10 more thousandths.
pub fn avf(version: u8, marks: bool, events: Events) -> Vec<u8> {
    let mut file = vec![version, 9, 9, 9, 9, 6, 3, 1, 0, 2];
    file.extend(MINES.map(|[x, y]| [y + 1, x + 1]).concat());
    file.extend(b"a[1|b");
    file.extend([if marks { 17 } else { 127 }, 9]);
    file.extend(b"[3|W4H2M2|1.2.2025.10:00:00:0|1.10:00:02:0|B6T3,00]\x07\x07");
    for &(time, code, x, y) in events {
        let code = [1, 3, 21, 9, 145, 33, 193][usize::from(code) - 1];
        let (seconds, hundredths) = ((time / 1000 + 1) as u8, (time % 1000 / 10) as u8);
        file.extend([code, 0, seconds, x as u8, hundredths, 0, 0, y as u8]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0filler cs=");
    if version == 0 {
        file.extend((0..events.len()).map(|index| 0x30 | (index % 10) as u8));
    }
    file.extend([b'\r'; 17]);
    file.extend(if version >= 47 { &b"RealTime: 2.00\rSkin: 1\r"[..] } else { b"" });
    // A banner of one byte, so that any cut shows.
    file.extend(b"Ada\rA");
    file
}

pub fn rmv(version: u8, mode: u8, preflags: &[u8]) -> Vec<u8> {
    let v2 = version == 2;
    let mut events = if v2 { vec![] } else { vec![0, 9, 9, 9, 9] };
    for &(time, code, x, y) in &EVENTS[1..] {
        if v2 && code == 1 {
            events.extend([28, 100, 0x7f]);
            continue;
        }
        let place = if v2 { [x * 2, y * 2] } else { [x + 12, y + 56] };
        events.push(code);
        events.extend(
            [&time.to_be_bytes()[1..], &[0], &place.map(u16::to_be_bytes).concat()].concat(),
        );
        events.extend([18, 0, 0]);
    }
    events.extend([16, 0, 7, 208, 9, 9, 9, 9, 9]);

    let board = [&[9, 9, 9, 9, 4, 2, 0, 2], MINES.as_flattened()].concat();
    let properties = [0, 0, mode, 3, 6, 0, 32];
    let mut sections: Vec<&[u8]> = vec![b"banner", b"\0\x02\x03Ada\x01A", &board, preflags];
    if v2 {
        sections.extend([&properties[..], b"\0\x01\x01k\x01v"]);
    } else {
        sections.insert(0, b"\nLEVEL:custom#\n");
        sections.push(&properties[..4]);
    }
    let mut file = [&b"*rmv\0"[..], &[version], if v2 { &[1; 6] } else { &[1; 4] }].concat();
    file.extend(sections.iter().flat_map(|section| (section.len() as u16).to_be_bytes()));
    file.extend((events.len() as u32).to_be_bytes());
    [file, vec![0, 2], sections.concat(), events, vec![9, 9]].concat()
}

pub fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let entry = |game: &Vec<u8>| {
        [&b"name\0"[..], &(game.len() as u32).to_be_bytes(), game, &[9, 9]].concat()
    };
    [0, 0, 2].into_iter().chain(games.iter().flat_map(entry)).collect()
}

/// The events as states of the mouse: the time, the left, right and middle buttons, x and y.
fn samples() -> impl Iterator<Item = (u64, [u64; 3], u64, u64)> {
    let mut held = [0; 3];
    EVENTS.into_iter().map(move |(time, code, x, y)| {
        if code > 1 {
            held[usize::from(code / 2 - 1)] = u64::from(code % 2 == 0);
        }
        (time.into(), held, x.into(), y.into())
    })
}

pub fn mvf_096() -> Vec<u8> {
    let mut file = [&[4, 2, 0, 2], MINES.as_flattened(), &[0, 0]].concat();
    for (time, [left, right, middle], x, y) in samples() {
        let fields = [time / 1000, time % 1000 / 10, left + 2 * middle + 4 * right, 0, x, 0, y, 0];
        file.extend(fields.map(|field| field as u8));
    }
    [&file[..], &[0, 3, 0], format!("{:100}", "Ada").as_bytes(), &[0xee; 22]].concat()
}

/// `year` is the last digit of 2005 (0.97), 2006 or 2007.
pub fn mvf(year: u8) -> Vec<u8> {
    // What the key 12345 gives, worked out apart from the reader.
    const DIGITS: &[u8] = b"968740119695217533966870868443344010719491604656";
    let (body, width) = if year == b'5' { (96, 5) } else { (83, 6) };
    let mut file = [&b"\x11Minesweeper Clone\t2004-200"[..], &[year]].concat();
    file.resize(body, 1);
    file.extend(
        [
            &[0, 4, 2, 0, 2],
            &MINES.as_flattened().iter().map(|side| side + 1).collect::<Vec<_>>()[..],
            b"\x03Ada\x30\x39\0\0\x13",
        ]
        .concat(),
    );
    let places = Vec::from_iter(
        (b'0'..=b'9').flat_map(|digit| (0..8 * width).filter(move |&place| DIGITS[place] == digit)),
    );
    for (time, [left, right, middle], x, y) in samples() {
        let rest = match width {
            5 => y | x << 9 | (time % 1000 / 10) << 18 | (time / 1000) << 25,
            _ => (y + 32) | (x + 32) << 11 | time << 22,
        };
        let plain = right | middle << 1 | left << 2 | rest << 3;
        let shuffled: u64 =
            places.iter().enumerate().map(|(bit, place)| (plain >> bit & 1) << place).sum();
        file.extend(&shuffled.to_le_bytes()[..width]);
    }
    file
}

/// The game in every binary format and version, each with its extension.
pub fn binaries() -> Vec<(&'static str, Vec<u8>)> {
    let singles = (0..=4).map(|version| ("evf", evf(version, b"Ada", &EVENTS)));
    let avfs = [45, 49, 52].map(|version| ("avf", avf(version, false, &EVENTS)));
    let rmvs = [1, 2].map(|version| ("rmv", rmv(version, 0, &[])));
    let mvfs = b"567".map(|year| ("mvf", mvf(year)));
    let set = ("evfs", evfs(&[evf(4, b"Ada", &EVENTS)]));
    singles.chain(avfs).chain(rmvs).chain(mvfs).chain([set]).collect()
}
