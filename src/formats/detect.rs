//! Tells a file's format from its content, and reads it.

use std::fmt::Display;

use thiserror::Error;

use super::bytes::ReadError;
use super::pasted::shared_board;
use super::position::PositionError;
use super::replay::{avf, evf, rawvf, rmv};
use super::text_layout::LayoutError;
use super::{game_file, mbf, position, text, text_layout};
use crate::engine::Board;
use crate::record::Play;

/// The size limit of a board as text. Only a game may be longer.
const LONGEST_BOARD: usize = 1 << 20;
const UNKNOWN: &str = "it is not a game, a board, or an AVF, RMV, EVF or RAWVF replay";

#[derive(Debug)]
pub enum Content {
    Board(Board),
    Game(Box<Play>),
}

#[derive(Debug, Error)]
#[error("{format}: {cause}")]
pub struct FormatError {
    format: &'static str,
    cause: String,
}

impl From<Board> for Content {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

impl From<Play> for Content {
    fn from(play: Play) -> Self {
        Self::Game(Box::new(play))
    }
}

fn named(
    format: &'static str,
    read: Result<impl Into<Content>, impl Display>,
) -> Result<Content, FormatError> {
    read.map(Into::into).map_err(|cause| FormatError { format, cause: cause.to_string() })
}

struct BinaryFormat {
    name: &'static str,
    extensions: &'static [&'static str],
    looks_like: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Content, ReadError>,
}

/// Only RMV has a magic number. MBF comes next, because its length must fit its header exactly.
const BINARIES: [BinaryFormat; 4] = [
    BinaryFormat {
        name: "RMV replay",
        extensions: &["rmv"],
        looks_like: |bytes| bytes.starts_with(rmv::MAGIC),
        read: |bytes| rmv::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "MBF board",
        extensions: &["mbf", "abf"],
        looks_like: |bytes| matches!(*bytes, [_, _, high, low, ref mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low]))),
        read: |bytes| mbf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "EVF replay",
        extensions: &["evf"],
        looks_like: |bytes| matches!(bytes, [0..=4, _, _, 1..=255, ..]),
        read: |bytes| evf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "AVF replay",
        extensions: &["avf"],
        looks_like: |bytes| matches!(bytes, [_, _, _, _, _, 3..=6, ..]),
        read: |bytes| avf::read(bytes).map(Into::into),
    },
];

/// The extension matters only for a file that no format can read: it chooses the error to report.
pub fn read(bytes: &[u8], extension: &str) -> Result<Content, FormatError> {
    let likely = BINARIES.iter().filter(|binary| (binary.looks_like)(bytes));
    if let Some(content) = likely.clone().find_map(|binary| (binary.read)(bytes).ok()) {
        return Ok(content);
    }
    let extension = extension.to_ascii_lowercase();
    let claimed = |binary: &&BinaryFormat| binary.extensions.contains(&extension.as_str());
    let suspect = likely.clone().find(|binary| claimed(binary) || bytes.starts_with(rmv::MAGIC));
    let suspect =
        suspect.or_else(|| BINARIES.iter().find(claimed)).or_else(|| likely.clone().next());
    let source = text::decode(bytes);
    let is_text = !source.chars().take(64).any(|character| character < '\t');
    match (is_text.then(|| read_text(&source)), suspect) {
        (Some(Ok(content)), _) => Ok(content),
        (Some(_), Some(binary)) if bytes.len() < 8 => named(binary.name, (binary.read)(bytes)),
        (Some(failure), _) => failure,
        _ if extension == "mvf" => named(
            "MVF replay",
            Err::<Board, _>("this format is scrambled, and not supported; convert it to RAWVF"),
        ),
        (None, Some(binary)) => named(binary.name, (binary.read)(bytes)),
        (None, None) => unknown(),
    }
}

/// A title can look like the start of another format, so each likely one is tried.
pub fn read_text(source: &str) -> Result<Content, FormatError> {
    if source.trim_start().starts_with(game_file::SIGNATURE) {
        return named("saved game", game_file::read(source).map(|saved| saved.play));
    }
    let replay = rawvf::is_rawvf(source).then(|| named("RAWVF replay", rawvf::read(source)));
    let boards = (source.len() <= LONGEST_BOARD).then(|| {
        let position = Some(position::read(source))
            .filter(|read| !matches!(read, Err(PositionError::NoHeader)));
        let layout = Some(text_layout::read(source))
            .filter(|read| read != &Err(LayoutError::Empty) || source.trim().is_empty());
        [
            shared_board(source).map(|board| named("share code or link", board)),
            position.map(|position| {
                named(".mine position", position.and_then(|position| position.board()))
            }),
            mbf::from_hex(source)
                .map(|bytes| named("MBF board in hex", bytes.and_then(|bytes| mbf::read(&bytes)))),
            layout.map(|layout| named("text layout", layout)),
        ]
    });
    if replay.is_none() && boards.is_none() {
        let cause = "it is larger than the limit of 1 MiB; the largest board is 255x255".into();
        return Err(FormatError { format: "board", cause });
    }
    let readings = replay.into_iter().chain(boards.into_iter().flatten().flatten());
    readings.min_by_key(Result::is_err).unwrap_or_else(unknown)
}

fn unknown() -> Result<Content, FormatError> {
    Err(FormatError { format: "unknown format", cause: UNKNOWN.into() })
}
