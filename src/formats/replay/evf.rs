//! EVF 3 and 4, of Metasweeper.

use jiff::civil::DateTime;

use super::dates;
use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::formats::bitmap;
use crate::formats::bytes::{ByteReader, ReadError, checked_size};
use crate::record::{Mode, Play};

/// The summary bit of a replay that was converted from another format. It has two more strings.
const CONVERTED: u8 = 0x08;
/// The version 4 event that only lets time pass. Its time takes two bytes.
pub(super) const LONG_WAIT: u8 = 255;
/// The code that ends the list of events.
pub(super) const END_OF_EVENTS: u8 = 0;
/// In version 3 this code ends the list too.
const V3_LAST_CODE: u8 = 255;
/// The mines are packed into whole bytes.
pub(super) const MINES_PER_BYTE: usize = 8;

/// Whether the version, the sides, the cell size and the mode are ones that a replay can have.
pub fn has_header(bytes: &[u8]) -> bool {
    let &[version, _, _, rows, cols, _, _, cell_size, mode_high, ..] = bytes else {
        return false;
    };
    matches!(version, 3 | 4) && rows > 0 && cols > 0 && cell_size > 0 && mode_high == 0
}

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    let is_v4 = match reader.u8()? {
        3 => false,
        4 => true,
        version => return Err(ReadError::Version(version.into())),
    };
    let [summary, _settings, rows, cols] = reader.array()?;
    let size = checked_size(rows, cols)?;
    let mines = reader.u16()?;
    let settings = ReplaySettings {
        cell_size: reader.u8()?,
        mode: Some(Mode(reader.u16()?)),
        ..ReplaySettings::DEFAULT
    };
    let _bbbv = reader.u16()?;
    let begun = if is_v4 {
        read_v4_start(&mut reader, summary)?
    } else {
        read_v3_start(&mut reader)?
    };

    let packed = reader.take(size.cells().div_ceil(MINES_PER_BYTE))?;
    let minefield = bitmap::unpack(size, packed, MINES_PER_BYTE)
        .filter(|found| found.spec().mines() == mines)
        .ok_or(ReadError::WRONG_MINE_COUNT)?;

    let mut recorder = Recorder::new(minefield, settings)?;
    if is_v4 {
        read_v4_events(reader, &mut recorder)?;
    } else {
        read_v3_events(reader, &mut recorder)?;
    }
    Ok(recorder.finish(begun))
}

/// Reads when the game began, and skips its time and the strings that say who played it.
fn read_v3_start(reader: &mut ByteReader) -> Result<Option<DateTime>, ReadError> {
    let _time = reader.u24()?;
    reader.skip_strings(4)?;
    let start = String::from_utf8_lossy(reader.take_until(0)?);
    reader.skip_strings(3)?;
    Ok(dates::from_any_text(&start))
}

/// Reads when the game began, and skips its time and what says who played it on which device.
fn read_v4_start(reader: &mut ByteReader, summary: u8) -> Result<Option<DateTime>, ReadError> {
    let _time = reader.u32()?;
    let _country: [u8; 2] = reader.array()?;
    let start = i64::from_be_bytes(reader.array()?);
    let _end: [u8; 8] = reader.array()?;

    let names = if summary & CONVERTED == 0 { 4 } else { 6 };
    reader.skip_strings(names)?;
    let device_id_length = reader.u16()?;
    reader.skip(device_id_length.into())?;
    Ok(dates::from_unix_micros(start))
}

fn mouse_event(code: u8) -> Option<MouseEvent> {
    if code > MouseEvent::MiddleToggle as u8 {
        return None;
    }
    MouseEvent::from_repr(code)
}

fn read_v3_events(mut reader: ByteReader, recorder: &mut Recorder) -> Result<(), ReadError> {
    loop {
        let code = reader.u8()?;
        if matches!(code, END_OF_EVENTS | V3_LAST_CODE) {
            return Ok(());
        }

        let mouse = mouse_event(code).ok_or(ReadError::UNKNOWN_EVENT)?;
        let ms = reader.u24()?.into();
        let at = Pixel {
            x: reader.u16()?.into(),
            y: reader.u16()?.into(),
        };
        recorder.feed(ms, mouse, at);
    }
}

/// Each event holds the change of time and place since the one before.
fn read_v4_events(mut reader: ByteReader, recorder: &mut Recorder) -> Result<(), ReadError> {
    let leading_strings = reader.u16()?;
    reader.skip_strings(leading_strings.into())?;

    let mut ms = 0;
    let mut at = Pixel::default();
    loop {
        let code = reader.u8()?;
        match code {
            END_OF_EVENTS => return Ok(()),
            LONG_WAIT => ms += i64::from(reader.u16()?),
            _ => ms += i64::from(reader.u8()?),
        }

        if let Some(mouse) = mouse_event(code) {
            at.x += i64::from(reader.i16()?);
            at.y += i64::from(reader.i16()?);
            recorder.feed(ms, mouse, at);
        } else {
            skip_v4_event(&mut reader, code)?;
        }
    }
}

/// Skips the rest of an event that tells nothing that the mouse events do not.
fn skip_v4_event(reader: &mut ByteReader, code: u8) -> Result<(), ReadError> {
    match code {
        81..=99 | LONG_WAIT => Ok(()),
        100..=199 => reader.skip(2),
        200 => reader.skip(10),
        201 => {
            reader.skip(2)?;
            reader.skip_strings(1)
        }
        _ => Err(ReadError::UNKNOWN_EVENT),
    }
}
