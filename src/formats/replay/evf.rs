//! EVF 3 and 4, of Metasweeper.

use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::formats::bitmap;
use crate::formats::bytes::{ByteReader, ReadError, size};
use crate::record::{Mode, Play};

/// The summary bit of a replay that was converted from another format. It has two more strings.
const CONVERTED: u8 = 0x08;
/// The version 4 event that only lets time pass. Its time takes two bytes.
pub(super) const LONG_WAIT: u8 = 255;

/// Whether the version, the sides, the cell size and the mode are ones that a replay can have.
pub fn has_header(bytes: &[u8]) -> bool {
    matches!(bytes, [3 | 4, _, _, 1..=255, 1..=255, _, _, 1..=255, 0, ..])
}

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    let is_v4 = match reader.u8()? {
        version @ (3 | 4) => version == 4,
        version => return Err(ReadError::Version(version.into())),
    };
    let [summary, _settings, rows, cols] = reader.array()?;
    let (size, mines) = (size(rows, cols)?, reader.u16()?);
    let (cell_size, mode, _bbbv) = (reader.u8()?, Some(Mode(reader.u16()?)), reader.u16()?);
    if is_v4 {
        // The time, the country and two dates; then names, and a device id.
        reader.take(4 + 2 + 8 + 8)?;
        reader.skip_strings(if summary & CONVERTED == 0 { 4 } else { 6 })?;
        reader.u16().and_then(|length| reader.take(length.into()))?;
    } else {
        reader.take(3)?;
        reader.skip_strings(8)?;
    }
    let minefield = bitmap::unpack(size, reader.take(size.cells().div_ceil(8))?, 8)
        .filter(|found| found.spec().mines() == mines);
    let minefield = minefield.ok_or(ReadError::Damaged("its mines do not match their count"))?;
    let mut recorder = Recorder::new(
        minefield,
        ReplaySettings {
            cell_size,
            mode,
            ..ReplaySettings::DEFAULT
        },
    )?;
    let read_events = if is_v4 {
        read_v4_events
    } else {
        read_v3_events
    };
    read_events(reader, &mut recorder)?;
    Ok(recorder.finish())
}

fn mouse_event(code: u8) -> Option<MouseEvent> {
    MouseEvent::from_repr(code).filter(|_| code <= MouseEvent::MiddleToggle as u8)
}

fn read_v3_events(mut reader: ByteReader, recorder: &mut Recorder) -> Result<(), ReadError> {
    while let code @ 1..=254 = reader.u8()? {
        let (mouse, ms) = (
            mouse_event(code).ok_or(ReadError::UNKNOWN_EVENT)?,
            reader.u24()?,
        );
        recorder.feed(
            ms.into(),
            mouse,
            Pixel {
                x: reader.u16()?.into(),
                y: reader.u16()?.into(),
            },
        );
    }
    Ok(())
}

/// Each event holds the change of time and place since the one before.
fn read_v4_events(mut reader: ByteReader, recorder: &mut Recorder) -> Result<(), ReadError> {
    reader
        .u16()
        .and_then(|count| reader.skip_strings(count.into()))?;
    let (mut ms, mut at) = (0, Pixel::default());
    while let code @ 1.. = reader.u8()? {
        ms += if code == LONG_WAIT {
            i64::from(reader.u16()?)
        } else {
            i64::from(reader.u8()?)
        };
        match (code, mouse_event(code)) {
            (_, Some(mouse)) => {
                at = Pixel {
                    x: at.x + i64::from(reader.i16()?),
                    y: at.y + i64::from(reader.i16()?),
                };
                recorder.feed(ms, mouse, at);
            }
            // The other events tell nothing that the mouse events do not, so they are skipped.
            (81..=99 | LONG_WAIT, _) => {}
            (100..=199, _) => _ = reader.take(2)?,
            (200, _) => _ = reader.take(10)?,
            (201, _) => reader.take(2).and_then(|_| reader.skip_strings(1))?,
            _ => return Err(ReadError::UNKNOWN_EVENT),
        }
    }
    Ok(())
}
