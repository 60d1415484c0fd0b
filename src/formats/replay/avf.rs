//! AVF, of Minesweeper Arbiter.

use jiff::civil::DateTime;

use super::dates;
use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::engine::Minefield;
use crate::formats::bytes::{ByteReader, MineNotation, ReadError, checked_size};
use crate::record::Play;

/// The level comes after the version and four bytes that we do not need.
const LEVEL_OFFSET: usize = 5;
const BEGINNER: u8 = 3;
const INTERMEDIATE: u8 = 4;
const EXPERT: u8 = 5;
const CUSTOM: u8 = 6;

const DOUBTS_ON: u8 = 17;

/// Whether it has a known level, and the summary that comes before the events.
pub fn has_header(bytes: &[u8]) -> bool {
    let has_level = matches!(bytes.get(LEVEL_OFFSET), Some(BEGINNER..=CUSTOM));
    has_level && ByteReader(bytes).seek(is_before_summary).is_ok()
}

/// The summary begins like `[3|`. The switch for doubts stands two bytes before it.
fn is_before_summary(window: [u8; 5]) -> bool {
    matches!(window, [_, _, b'[', b'0'..=b'3', b'|'])
}

/// The first event is in second 1, and less than 512 pixels from the left.
fn is_first_event(window: [u8; 3]) -> bool {
    matches!(window, [_, 0 | 1, 1])
}

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    reader.skip(LEVEL_OFFSET)?;
    let minefield = read_minefield(&mut reader)?;

    // A summary in brackets lies between random bytes. The game's time in it can be wrong.
    reader.seek(is_before_summary)?;
    let settings = ReplaySettings {
        doubts: reader.u8()? == DOUBTS_ON,
        ..ReplaySettings::DEFAULT
    };
    let mut recorder = Recorder::new(minefield, settings)?;
    let begun = start_in_summary(reader.take_until(b']')?);
    reader.seek(is_first_event)?;

    read_events(reader, &mut recorder)?;
    Ok(recorder.finish(begun))
}

/// The start is the first field with a whole date. A custom board's size comes before it.
fn start_in_summary(summary: &[u8]) -> Option<DateTime> {
    let summary = String::from_utf8_lossy(summary);
    summary.split('|').find_map(dates::from_arbiter)
}

fn read_minefield(reader: &mut ByteReader) -> Result<Minefield, ReadError> {
    let (rows, cols, mines) = match reader.u8()? {
        BEGINNER => (8, 8, 10),
        INTERMEDIATE => (16, 16, 40),
        EXPERT => (16, 30, 99),
        CUSTOM => {
            // The sides are stored less one.
            let cols = reader.u8()?.wrapping_add(1);
            let rows = reader.u8()?.wrapping_add(1);
            (rows, cols, reader.u16()?)
        }
        _ => return Err(ReadError::Damaged("its level is unknown")),
    };
    reader.mines(
        checked_size(rows, cols)?,
        mines,
        MineNotation::RowColFromOne,
    )
}

fn read_events(mut reader: ByteReader, recorder: &mut Recorder) -> Result<(), ReadError> {
    loop {
        let [code, x_high, seconds_low, x_low] = reader.array()?;
        let [hundredths, y_high, seconds_high, y_low] = reader.array()?;

        // The seconds count from 1, and a 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        if hundredths > 99 {
            return Err(ReadError::Damaged("an event has no valid time"));
        }

        let ms = 1000 * i64::from(seconds) + 10 * i64::from(hundredths);
        let mouse = mouse_event(code).ok_or(ReadError::UNKNOWN_EVENT)?;
        let at = Pixel {
            x: u16::from_be_bytes([x_high, x_low]).into(),
            y: u16::from_be_bytes([y_high, y_low]).into(),
        };
        recorder.feed(ms, mouse, at);
    }
}

fn mouse_event(code: u8) -> Option<MouseEvent> {
    match code {
        1 => Some(MouseEvent::Move),
        3 => Some(MouseEvent::LeftDown),
        5 | 21 => Some(MouseEvent::LeftUp),
        9 => Some(MouseEvent::RightDown),
        17 | 145 => Some(MouseEvent::RightUp),
        33 => Some(MouseEvent::MiddleDown),
        65 | 193 => Some(MouseEvent::MiddleUp),
        11 => Some(MouseEvent::ShiftLeftDown),
        _ => None,
    }
}
