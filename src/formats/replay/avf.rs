//! AVF, of Minesweeper Arbiter.

use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::formats::bytes::{ByteReader, ReadError, size};
use crate::record::Play;

const DOUBTS_ON: u8 = 17;

/// Whether it has a known level, and the summary that comes before the events.
pub fn has_header(bytes: &[u8]) -> bool {
    matches!(bytes.get(5), Some(3..=6)) && ByteReader(bytes).seek(is_before_summary).is_ok()
}

fn is_before_summary(window: [u8; 5]) -> bool {
    matches!(window, [_, _, b'[', b'0'..=b'3', b'|'])
}

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    let [_version, _, _, _, _, level] = reader.array()?;
    let (rows, cols, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (16, 30, 99),
        6 => {
            let [cols, rows] = reader.array()?.map(|less_one| less_one.wrapping_add(1));
            (rows, cols, reader.u16()?)
        }
        _ => return Err(ReadError::Damaged("its level is unknown")),
    };
    let minefield = reader.mines(size(rows, cols)?, mines, |[row, col]| (row, col))?;

    // A summary in brackets lies between random bytes. Its time can be wrong, so it is skipped.
    reader.seek(is_before_summary)?;
    let mut recorder = Recorder::new(
        minefield,
        ReplaySettings {
            doubts: reader.u8()? == DOUBTS_ON,
            ..ReplaySettings::DEFAULT
        },
    )?;
    reader.seek(|[byte]| byte == b']')?;
    reader.take(1)?;
    reader.seek(|window| matches!(window, [_, 0 | 1, 1]))?;
    loop {
        let [
            kind,
            x_high,
            seconds_low,
            x_low,
            hundredths,
            y_high,
            seconds_high,
            y_low,
        ] = reader.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(recorder.finish());
        };
        let mouse = match kind {
            _ if hundredths > 99 => return Err(ReadError::Damaged("an event has no valid time")),
            1 => MouseEvent::Move,
            3 => MouseEvent::LeftDown,
            5 | 21 => MouseEvent::LeftUp,
            9 => MouseEvent::RightDown,
            17 | 145 => MouseEvent::RightUp,
            33 => MouseEvent::MiddleDown,
            65 | 193 => MouseEvent::MiddleUp,
            11 => MouseEvent::ShiftLeftDown,
            _ => return Err(ReadError::UNKNOWN_EVENT),
        };
        let at = Pixel {
            x: u16::from_be_bytes([x_high, x_low]).into(),
            y: u16::from_be_bytes([y_high, y_low]).into(),
        };
        recorder.feed(
            1000 * i64::from(seconds) + 10 * i64::from(hundredths),
            mouse,
            at,
        );
    }
}
