//! RMV 1 and 2, of Viennasweeper.

use std::ops::RangeInclusive;

use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::formats::bytes::{ByteReader, ReadError};
use crate::formats::mbf;
use crate::record::{Mode, Play};

pub const MAGIC: &[u8] = b"*rmv";
/// Where the board begins in version 1, which measures from the window's corner.
const V1_BOARD_CORNER: Pixel = Pixel { x: 12, y: 56 };

/// The event that holds a small move of the mouse, in four signed bits for each axis.
const SHORT_MOVE: u8 = 28;
const GAME_ENDS: RangeInclusive<u8> = 15..=17;

pub fn read(bytes: &[u8]) -> Result<Play, ReadError> {
    let mut reader = ByteReader(bytes);
    if reader.take(MAGIC.len())? != MAGIC {
        return Err(ReadError::Damaged("it does not begin with *rmv"));
    }
    let is_v2 = match reader.u16()? {
        version @ (1 | 2) => version == 2,
        version => return Err(ReadError::Version(version)),
    };
    reader.take(if is_v2 { 6 } else { 4 })?;
    let mut length = |is_there: bool| {
        if is_there {
            reader.u16().map(usize::from)
        } else {
            Ok(0)
        }
    };
    let texts = length(!is_v2)? + length(true)? + length(true)?;
    let (board, flags, properties, extensions) =
        (length(true)?, length(true)?, length(true)?, length(is_v2)?);
    let (events, _checksum) = (reader.u32()? as usize, reader.u16()?);
    let mut section = |length| reader.take(length).map(ByteReader);
    let (_, mut board, mut flags, mut properties) = (
        section(texts)?,
        section(board)?,
        section(flags)?,
        section(properties)?,
    );
    let (_, events) = (section(extensions)?, section(events)?);

    let (_date, minefield) = (board.u32()?, mbf::read_minefield(&mut board)?);
    let [doubts, _no_flags, mode, _level] = properties.array()?;
    let cell_size = if is_v2 {
        properties.array::<3>()?[2]
    } else {
        ReplaySettings::DEFAULT.cell_size
    };
    let mut recorder = Recorder::new(
        minefield,
        ReplaySettings {
            cell_size,
            doubts: doubts != 0,
            mode: Some(Mode(mode.into())),
            ..ReplaySettings::DEFAULT
        },
    )?;
    for _ in 0..flags.u16().unwrap_or(0) {
        let [x, y] = flags
            .array()?
            .map(|cell| i64::from(cell) * i64::from(cell_size));
        recorder.feed(0, MouseEvent::EarlyFlag, Pixel { x, y });
    }
    read_events(
        events,
        if is_v2 {
            Pixel::default()
        } else {
            V1_BOARD_CORNER
        },
        recorder,
    )
}

fn read_events(
    mut events: ByteReader,
    corner: Pixel,
    mut recorder: Recorder,
) -> Result<Play, ReadError> {
    let (mut ms, mut at, mut is_first) = (0, Pixel::default(), true);
    loop {
        let code = events.u8()?;
        match (code, MouseEvent::from_repr(code)) {
            (0, _) => _ = events.take(4)?,
            (1..=7, Some(mouse)) => {
                (ms, _) = (events.u24()?.into(), events.u8()?);
                at = Pixel {
                    x: i64::from(events.i16()?) - corner.x,
                    y: i64::from(events.i16()?) - corner.y,
                };
                // The press that starts the game is not recorded.
                if std::mem::take(&mut is_first) && mouse == MouseEvent::LeftUp {
                    recorder.feed(ms, MouseEvent::LeftDown, at);
                }
                recorder.feed(ms, mouse, at);
            }
            (SHORT_MOVE, _) => {
                let [later, steps] = events.array()?;
                ms += i64::from(later);
                at = Pixel {
                    x: at.x + i64::from(steps as i8 >> 4),
                    y: at.y + i64::from((steps << 4) as i8 >> 4),
                };
                recorder.feed(ms, MouseEvent::Move, at);
            }
            // These say how a cell changed, which follows from the mouse events.
            (9..=14 | 18..=27, _) => _ = events.take(2)?,
            _ if GAME_ENDS.contains(&code) => return Ok(recorder.finish()),
            _ => return Err(ReadError::UNKNOWN_EVENT),
        }
    }
}
