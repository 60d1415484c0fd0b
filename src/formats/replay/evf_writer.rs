//! Writes EVF 4, in the plain form that ms_toollib reads.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;
use thiserror::Error;

use super::evf::{END_OF_EVENTS, LONG_WAIT, MINES_PER_BYTE};
use super::recorder::{MouseEvent, Pixel, ReplaySettings};
use crate::engine::{Face, Game, Move, Pos, Size};
use crate::formats::bitmap;
use crate::generate::BoardKind;
use crate::record::{Act, Click, Figures, Mode, Origin, Outcome, Play, Record};

const VERSION: u8 = 4;
const CELL_SIZE: u8 = ReplaySettings::DEFAULT.cell_size;
const PROGRAM: &str = concat!("tui-mines ", env!("CARGO_PKG_VERSION"));
const UNKNOWN_COUNTRY: &[u8] = b"XX";
/// Stands for an empty list or field, whose length takes two bytes.
const ZERO_LENGTH: [u8; 2] = [0, 0];

// These are bits of the summary byte. It never claims that a game is official or fair.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
/// This is a bit of the settings byte.
const NO_DOUBTS: u8 = 0x80;

#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum EvfError {
    #[error("EVF cannot express an undo, and this game has one; export its board instead")]
    Undo,
    #[error("EVF cannot hold a game longer than 49 days")]
    TooLong,
}

pub fn write(play: &Play) -> Result<Vec<u8>, EvfError> {
    let record = play.record();
    let size = play.game().size();
    let figures = Figures::of(play);
    let ms = u32::try_from(figures.time.0).map_err(|_| EvfError::TooLong)?;

    let mut events = EventWriter::new(size);
    events.write_game(record)?;

    let mut summary = 0;
    if figures.outcome == Outcome::Won {
        summary |= WON;
    }
    if !events.has_flagged {
        summary |= NO_FLAGS;
    }

    let mut file = vec![VERSION, summary, NO_DOUBTS, size.rows(), size.cols()];
    file.extend(record.rules.spec.mines().to_be_bytes());
    file.push(CELL_SIZE);
    file.extend(mode_of(record).0.to_be_bytes());
    file.extend((figures.difficulty.bbbv as u16).to_be_bytes());
    push_details(&mut file, record.begun, ms);
    if let Some(board) = &record.board {
        file.extend(bitmap::pack(&board.minefield, MINES_PER_BYTE));
    }

    // No strings come before the events, and no checksum after them.
    file.extend(ZERO_LENGTH);
    file.extend(events.bytes);
    file.push(END_OF_EVENTS);
    file.extend(ZERO_LENGTH);
    Ok(file)
}

fn mode_of(record: &Record) -> Mode {
    match (record.origin, record.rules.kind) {
        (Origin::Import(Mode::UNKNOWN), _) => Mode::STANDARD,
        (Origin::Import(mode), _) => mode,
        (_, BoardKind::NoLuck) => Mode::NO_LUCK,
        (Origin::Retry | Origin::Branch, _) => Mode::SEEN_BEFORE,
        (_, BoardKind::NoGuess | BoardKind::Gentle | BoardKind::Tricky | BoardKind::Evil) => {
            Mode::NO_GUESS
        }
        (_, BoardKind::Classic) => Mode::STANDARD,
    }
}

/// Writes the game's time and date, and blanks for who played it and on which device.
fn push_details(file: &mut Vec<u8>, begun: Option<DateTime>, ms: u32) {
    file.extend(ms.to_be_bytes());
    file.extend(UNKNOWN_COUNTRY);

    let start = begun.and_then(|time| Offset::UTC.to_timestamp(time).ok());
    let start_micros = start.map_or(0, Timestamp::as_microsecond);
    let end_micros = start_micros + 1000 * i64::from(ms);
    file.extend(start_micros.to_be_bytes());
    file.extend(end_micros.to_be_bytes());

    // The program's name is followed by the player's, the contest's and an id.
    for name in [PROGRAM, "", "", ""] {
        file.extend(name.bytes());
        file.push(0);
    }
    // There is no device id.
    file.extend(ZERO_LENGTH);
}

/// Turns a game's entries into the mouse events that would have made them.
struct EventWriter {
    bytes: Vec<u8>,
    /// The time of the latest event.
    ms: u64,
    /// Where the mouse is.
    at: Pixel,
    /// The only point off the board that readers allow.
    outside: Pixel,
    has_flagged: bool,
}

impl EventWriter {
    fn new(size: Size) -> Self {
        Self {
            bytes: Vec::new(),
            ms: 0,
            at: Pixel::default(),
            outside: Pixel {
                x: edge_of(size.cols()),
                y: edge_of(size.rows()),
            },
            has_flagged: false,
        }
    }

    fn write_game(&mut self, record: &Record) -> Result<(), EvfError> {
        let mut play = Play::start_of(record);
        self.push(0, MouseEvent::Move, self.at);
        for entry in &record.entries {
            let flags_before = flags_at_stake(play.game(), entry.act);
            // An entry that changed nothing is still a click.
            let _ = play.apply(entry);

            let ms = entry.at.0;
            match entry.act {
                Act::Undo => return Err(EvfError::Undo),
                Act::Move(Move::Reveal(pos)) => self.click(ms, Click::Left, Some(pos)),
                Act::Move(Move::Chord(pos)) => self.click(ms, Click::Chord, Some(pos)),
                Act::Move(Move::Mark(..) | Move::FlagAround(_)) => {
                    self.click_changed_flags(ms, &flags_before, play.game());
                }
                Act::Stray(button) => self.click(ms, button, None),
                Act::Hint | Act::Odds | Act::Wait => self.push(ms, MouseEvent::Move, self.at),
            }
        }
        Ok(())
    }

    /// Right-clicks each cell that has gained or lost a flag. If none has, it clicks off the board,
    /// so that the move still counts.
    fn click_changed_flags(&mut self, ms: u64, flags_before: &[(Pos, bool)], game: &Game) {
        let mut is_any_changed = false;
        for &(pos, was_flagged) in flags_before {
            if is_flagged(game, pos) != was_flagged {
                self.click(ms, Click::Right, Some(pos));
                is_any_changed = true;
            }
        }

        if is_any_changed {
            self.has_flagged = true;
        } else {
            self.click(ms, Click::Right, None);
        }
    }

    fn click(&mut self, ms: u64, button: Click, cell: Option<Pos>) {
        let at = cell.map_or(self.outside, centre_of);
        let (down, up) = match button {
            Click::Left => (MouseEvent::LeftDown, MouseEvent::LeftUp),
            Click::Right => (MouseEvent::RightDown, MouseEvent::RightUp),
            Click::Chord => (MouseEvent::MiddleDown, MouseEvent::MiddleUp),
        };
        self.push(ms, down, at);
        self.push(ms, up, at);
    }

    /// An event holds the change of time and place since the one before.
    fn push(&mut self, ms: u64, mouse: MouseEvent, at: Pixel) {
        let mut wait = ms.saturating_sub(self.ms);
        while wait > u8::MAX.into() {
            let part = u16::try_from(wait).unwrap_or(u16::MAX);
            self.bytes.push(LONG_WAIT);
            self.bytes.extend(part.to_be_bytes());
            wait -= u64::from(part);
        }

        let right = (at.x - self.at.x) as i16;
        let down = (at.y - self.at.y) as i16;
        self.bytes.extend([mouse as u8, wait as u8]);
        self.bytes.extend(right.to_be_bytes());
        self.bytes.extend(down.to_be_bytes());
        self.ms = ms;
        self.at = at;
    }
}

/// The cells whose flags the act may change, each with whether it has a flag now.
fn flags_at_stake(game: &Game, act: Act) -> Vec<(Pos, bool)> {
    let Act::Move(Move::Mark(target, _) | Move::FlagAround(target)) = act else {
        return Vec::new();
    };
    let cells = game.size().neighbours(target).chain([target]);
    cells.map(|pos| (pos, is_flagged(game, pos))).collect()
}

fn is_flagged(game: &Game, pos: Pos) -> bool {
    game.face(pos) == Face::Flag
}

/// The pixel at which the row or column with this index begins.
fn edge_of(index: u8) -> i64 {
    i64::from(CELL_SIZE) * i64::from(index)
}

fn centre_of(pos: Pos) -> Pixel {
    let half = i64::from(CELL_SIZE / 2);
    Pixel {
        x: edge_of(pos.col) + half,
        y: edge_of(pos.row) + half,
    }
}
