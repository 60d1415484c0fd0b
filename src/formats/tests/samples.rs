//! One small board, and one game on it, written in each format.

use super::read_game;
use crate::formats::{evf_writer, game_file};

pub const LAYOUT: &str = "...*\n....\n*...\n";
/// The text that Metasweeper copies.
pub const COPIED: &str = "# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 4\nmines: 2\n\n\
    [real]\n001*\n1111\n*100\n\n[view]\n001F\n11U#\nX?U@\n";
pub const MBF: [u8; 8] = [4, 3, 0, 2, 0, 2, 3, 0];

// These are the codes that RMV and EVF have for the mouse events.
pub const MOVE: u8 = 1;
pub const LEFT_DOWN: u8 = 2;
pub const LEFT_UP: u8 = 3;
pub const RIGHT_DOWN: u8 = 4;
pub const RIGHT_UP: u8 = 5;
pub const MIDDLE_DOWN: u8 = 6;
pub const MIDDLE_UP: u8 = 7;

#[derive(Clone, Copy)]
pub struct TimedEvent {
    code: u8,
    ms: u16,
    row: u8,
    col: u8,
}

impl TimedEvent {
    pub const fn new(code: u8, ms: u16, (row, col): (u8, u8)) -> Self {
        Self { code, ms, row, col }
    }

    /// The x and y of a point inside the cell.
    fn pixel(self) -> [u8; 2] {
        [16 * self.col + 5, 16 * self.row + 9]
    }

    /// Picks from a table that lists the events in the order of their codes.
    fn pick<T: Copy>(self, table: [T; 7]) -> T {
        table[usize::from(self.code - MOVE)]
    }
}

pub const WIN: [TimedEvent; 12] = [
    // A reveal.
    TimedEvent::new(LEFT_DOWN, 0, (0, 0)),
    TimedEvent::new(LEFT_UP, 0, (0, 0)),
    // A flag, and a chord while the right button is still down.
    TimedEvent::new(RIGHT_DOWN, 500, (0, 3)),
    TimedEvent::new(LEFT_DOWN, 700, (0, 2)),
    TimedEvent::new(LEFT_UP, 800, (0, 2)),
    TimedEvent::new(RIGHT_UP, 810, (0, 2)),
    // A click on an open cell.
    TimedEvent::new(LEFT_DOWN, 1000, (0, 0)),
    TimedEvent::new(LEFT_UP, 1100, (0, 0)),
    TimedEvent::new(MOVE, 1500, (1, 1)),
    // A chord by the middle button, which wins.
    TimedEvent::new(MIDDLE_DOWN, 2000, (1, 2)),
    TimedEvent::new(MIDDLE_UP, 2340, (1, 2)),
    TimedEvent::new(MOVE, 2900, (1, 1)),
];

/// Rewrites the grids of Metasweeper's text.
pub fn in_emoji(copied: &str) -> String {
    let (header, grids) = copied.split_at(copied.find('[').unwrap());
    let mut text = header.to_owned();
    for cell in grids.chars() {
        match cell {
            '*' | '@' => text.push('💣'),
            'U' => text.push('⬜'),
            'F' => text.push('🚩'),
            '?' => text.push('❓'),
            'X' => text.push('💥'),
            '#' => text.push('❌'),
            '0'..='9' => text.extend([cell, '\u{fe0f}', '\u{20e3}']),
            _ => text.push(cell),
        }
    }
    text
}

pub fn avf(events: &[TimedEvent]) -> Vec<u8> {
    let mut file = vec![52, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 4, 3, 1];
    file.extend(b"[\x09\x7f8[3|B2T9.99]\x07\x07");
    for event in events {
        let code = event.pick([1, 3, 5, 9, 17, 33, 65]);
        let second = (event.ms / 1000 + 1) as u8;
        let hundredths = (event.ms % 1000 / 10) as u8;
        let [x, y] = event.pixel();
        file.extend([code, 0, second, x, hundredths, 0, 0, y]);
    }
    file.extend([0; 8]);
    file.extend(b"\r\x1b[2J\xc9\xa8\rArbiter");
    file
}

pub fn rmv(version: u8, events: &[TimedEvent]) -> Vec<u8> {
    let events = rmv_events(version, events);

    let mut file = b"*rmv".to_vec();
    file.extend([0, version, 0, 0, 0, 0]);
    // The header ends with the lengths of the sections.
    file.extend([0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 0, 7]);
    if version != 1 {
        file.extend([0, 0]);
    }
    file.extend([0, 0, 0, events.len() as u8, 0, 0]);

    let date = [0; 4];
    let properties = [0, 0, 0, 0, 0, 0, 16];
    file.extend(date);
    file.extend(MBF);
    file.extend(properties);
    file.extend(events);
    file
}

fn rmv_events(version: u8, events: &[TimedEvent]) -> Vec<u8> {
    let mut list = vec![0; 5];
    // The format leaves out the first press.
    for event in &events[1..] {
        let [high, low] = event.ms.to_be_bytes();
        let [mut x, mut y] = event.pixel();
        if version == 1 {
            x += 12;
            y += 56;
        }
        list.extend([event.code, 0, high, low, 0, 0, x, 0, y]);
        // The reader must skip this change of a cell.
        list.extend([18, event.col, event.row]);
    }
    list.extend([16, 0, 0, 0]);
    list
}

pub fn evf3(mode: u8, events: &[TimedEvent]) -> Vec<u8> {
    let mut file = vec![3, 0x80, 0, 3, 4, 0, 2, 16, 0, mode, 0, 2, 0, 0, 0];
    file.extend(b"\xff\xfe\0\0\0\0\0\0\0\0\x10\x80");
    for event in events {
        // This replay's clock starts before the first reveal.
        let [high, low] = (event.ms + 300).to_be_bytes();
        let [x, y] = event.pixel();
        file.extend([event.code, 0, high, low, 0, x, 0, y]);
    }
    file.push(255);
    file
}

pub fn rawvf(settings: &str, events: &[TimedEvent]) -> Vec<u8> {
    let mut file = format!("HEIGHT: 3\n\nwidth:4\n{settings}\nBoard:\n000*\n0000\n*000\n");
    for event in events {
        let seconds = f64::from(event.ms) / 1000.0;
        let name = event.pick(["mv", "lc", "lr", "rc", "rr", "mc", "mr"]);
        let [x, y] = event.pixel();
        file += &format!("{seconds:.3} {name} 9 9 ({x} {y}) (l)\r\nflag 1 1\r\n");
    }
    file.into()
}

/// The game `WIN` in each replay format.
pub fn every_replay() -> Vec<Vec<u8>> {
    let play = read_game(&avf(&WIN));
    vec![
        avf(&WIN),
        rmv(1, &WIN),
        rmv(2, &WIN),
        evf3(0, &WIN),
        rawvf("", &WIN),
        evf_writer::write(&play).unwrap(),
    ]
}

/// A file of every format.
pub fn every_file() -> Vec<Vec<u8>> {
    let texts = [
        LAYOUT,
        "3x4-1-1-220",
        "?b=43&m=220",
        "04 03 00 02 00 02 03 00",
        "4x3x2\n001F\n11HH\nMHHH",
        "001*\n1111\n*100",
        COPIED,
    ];
    let saved_game = game_file::begin(read_game(&avf(&WIN)).branch().record());

    let mut files = every_replay();
    files.extend(texts.map(Vec::from));
    files.push(MBF.into());
    files.push(saved_game.into());
    files
}
