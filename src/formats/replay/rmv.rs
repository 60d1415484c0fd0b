//! RMV 1 and 2, of Viennasweeper.
//!
//! The header gives the length of each section, and the sections follow it.

use super::dates;
use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::formats::bytes::{ByteReader, ReadError};
use crate::formats::mbf;
use crate::record::{Mode, Play};

pub const MAGIC: &[u8] = b"*rmv";
/// Where the board begins in version 1, which measures from the window's corner.
const V1_BOARD_CORNER: Pixel = Pixel { x: 12, y: 56 };

/// The event that holds a time stamp, which we do not need.
const TIME_STAMP: u8 = 0;
/// The event that holds a small move of the mouse, in four signed bits for each axis.
const SHORT_MOVE: u8 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum RmvVersion {
    One,
    Two,
}

/// The sections that we need.
struct RmvSections<'a> {
    board: ByteReader<'a>,
    early_flags: ByteReader<'a>,
    properties: ByteReader<'a>,
    events: ByteReader<'a>,
}

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    if reader.take(MAGIC.len())? != MAGIC {
        return Err(ReadError::Damaged("it does not begin with *rmv"));
    }
    let version = match reader.u16()? {
        1 => RmvVersion::One,
        2 => RmvVersion::Two,
        other => return Err(ReadError::Version(other)),
    };
    let mut sections = split_sections(reader, version)?;

    let begun = dates::from_unix_seconds(sections.board.u32()?);
    let minefield = mbf::read_minefield(&mut sections.board)?;
    let settings = read_settings(sections.properties, version)?;

    let mut recorder = Recorder::new(minefield, settings)?;
    read_early_flags(sections.early_flags, settings.cell_size, &mut recorder)?;
    read_events(sections.events, version, &mut recorder)?;
    Ok(recorder.finish(begun))
}

fn split_sections(
    mut reader: ByteReader<'_>,
    version: RmvVersion,
) -> Result<RmvSections<'_>, ReadError> {
    let (unused_bytes, text_sections) = match version {
        RmvVersion::One => (4, 3),
        RmvVersion::Two => (6, 2),
    };
    reader.skip(unused_bytes)?;

    let mut texts_length = 0;
    for _ in 0..text_sections {
        texts_length += usize::from(reader.u16()?);
    }
    let board_length = reader.u16()?;
    let flags_length = reader.u16()?;
    let properties_length = reader.u16()?;
    let extensions_length = match version {
        RmvVersion::One => 0,
        RmvVersion::Two => reader.u16()?,
    };
    let events_length = reader.u32()?;
    let _checksum_length = reader.u16()?;

    reader.skip(texts_length)?;
    let board = reader.section(board_length.into())?;
    let early_flags = reader.section(flags_length.into())?;
    let properties = reader.section(properties_length.into())?;
    reader.skip(extensions_length.into())?;
    let events = reader.section(events_length as usize)?;
    Ok(RmvSections {
        board,
        early_flags,
        properties,
        events,
    })
}

fn read_settings(
    mut properties: ByteReader,
    version: RmvVersion,
) -> Result<ReplaySettings, ReadError> {
    let [doubts, _no_flags, mode, _level] = properties.array()?;
    let mut settings = ReplaySettings {
        doubts: doubts != 0,
        mode: Some(Mode(mode.into())),
        ..ReplaySettings::DEFAULT
    };
    if version == RmvVersion::Two {
        let [_, _, cell_size] = properties.array()?;
        settings.cell_size = cell_size;
    }
    Ok(settings)
}

fn read_early_flags(
    mut flags: ByteReader,
    cell_size: u8,
    recorder: &mut Recorder,
) -> Result<(), ReadError> {
    // Without such flags the section may be empty, and lack even its count.
    let count = flags.u16().unwrap_or(0);
    for _ in 0..count {
        let [col, row] = flags.array()?;
        let at = Pixel {
            x: i64::from(col) * i64::from(cell_size),
            y: i64::from(row) * i64::from(cell_size),
        };
        recorder.feed(0, MouseEvent::EarlyFlag, at);
    }
    Ok(())
}

fn read_events(
    mut events: ByteReader,
    version: RmvVersion,
    recorder: &mut Recorder,
) -> Result<(), ReadError> {
    let corner = match version {
        RmvVersion::One => V1_BOARD_CORNER,
        RmvVersion::Two => Pixel::default(),
    };
    let mut ms = 0;
    let mut at = Pixel::default();
    let mut is_first = true;
    loop {
        match events.u8()? {
            TIME_STAMP => events.skip(4)?,
            code @ 1..=7 => {
                let mouse = MouseEvent::from_repr(code).ok_or(ReadError::UNKNOWN_EVENT)?;
                ms = events.u24()?.into();
                events.skip(1)?;
                at.x = i64::from(events.i16()?) - corner.x;
                at.y = i64::from(events.i16()?) - corner.y;

                // The press that starts the game is not recorded.
                if is_first && mouse == MouseEvent::LeftUp {
                    recorder.feed(ms, MouseEvent::LeftDown, at);
                }
                is_first = false;
                recorder.feed(ms, mouse, at);
            }
            SHORT_MOVE => {
                let [wait, steps] = events.array()?;
                ms += i64::from(wait);
                at.x += signed_high_half(steps);
                at.y += signed_high_half(steps << 4);
                recorder.feed(ms, MouseEvent::Move, at);
            }
            // These say how a cell changed, which follows from the mouse events.
            9..=14 | 18..=27 => events.skip(2)?,
            // These say how the game ended.
            15..=17 => return Ok(()),
            _ => return Err(ReadError::UNKNOWN_EVENT),
        }
    }
}

/// The byte's upper four bits, as a number from -8 to 7.
fn signed_high_half(byte: u8) -> i64 {
    i64::from((byte as i8) >> 4)
}
