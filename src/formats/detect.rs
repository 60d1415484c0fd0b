//! Finds the format of a file or an argument from its content, and reads it.
//!
//! A format accepts an input only if all of it fits. It is blamed for a fault only if the input is
//! clearly meant for it. Anything else is of an unknown format.

use std::fmt::Display;

use thiserror::Error;

use super::bytes::ReadError;
use super::pasted::shared_board;
use super::position::{Position, PositionError, Warning};
use super::replay::{avf, evf, rawvf, rmv};
use super::unsupported::{self, Unsupported};
use super::{game_file, mbf, metasweeper, position, text, text_layout};
use crate::engine::Board;
use crate::record::Play;

/// The size limit of a board as text. Only a game may be longer.
const LONGEST_BOARD: usize = 1 << 20;
const METASWEEPER: &str = "Metasweeper board";

#[derive(Debug)]
pub enum Content {
    Board(Board),
    Game(Box<Play>),
}

#[derive(Debug, Error)]
pub enum FormatError {
    #[error("{format}: {cause}")]
    Faulty { format: &'static str, cause: String },
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Unsupported(#[from] Unsupported),
    #[error("board: it is larger than the limit of 1 MiB; the largest board is 255x255")]
    TooLarge,
    #[error("unknown format: it is not a game, a board, or an AVF, RMV, EVF or RAWVF replay")]
    Unknown,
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

/// Puts the name of the format before an error.
fn named<T>(
    format: &'static str,
    read: Result<impl Into<T>, impl Display>,
) -> Result<T, FormatError> {
    read.map(Into::into).map_err(|cause| FormatError::Faulty {
        format,
        cause: cause.to_string(),
    })
}

struct BinaryFormat {
    name: &'static str,
    extensions: &'static [&'static str],
    /// Whether `looks_like` tests a magic number, which is surer than any extension.
    has_magic: bool,
    looks_like: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Content, ReadError>,
}

/// The formats that are surest to be recognised come first.
const BINARIES: [BinaryFormat; 5] = [
    BinaryFormat {
        name: "RMV replay",
        extensions: &["rmv"],
        has_magic: true,
        looks_like: |bytes| bytes.starts_with(rmv::MAGIC),
        read: |bytes| rmv::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "MVF replay",
        extensions: &["mvf"],
        has_magic: true,
        looks_like: |bytes| bytes.starts_with(b"\x11Minesweeper Clone"),
        read: |_| Err(ReadError::Scrambled),
    },
    BinaryFormat {
        name: "MBF board",
        extensions: &["mbf", "abf"],
        has_magic: false,
        looks_like: mbf::has_its_length,
        read: |bytes| mbf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "EVF replay",
        extensions: &["evf"],
        has_magic: false,
        looks_like: evf::has_header,
        read: |bytes| evf::read(bytes).map(Into::into),
    },
    BinaryFormat {
        name: "AVF replay",
        extensions: &["avf"],
        has_magic: false,
        looks_like: avf::has_header,
        read: |bytes| avf::read(bytes).map(Into::into),
    },
];

/// The extension matters only for a file that no format can read: it chooses the error to report.
pub fn read(bytes: &[u8], extension: &str) -> Result<Content, FormatError> {
    let mut likely = BINARIES.iter().filter(|binary| (binary.looks_like)(bytes));
    if let Some(content) = likely.clone().find_map(|binary| (binary.read)(bytes).ok()) {
        return Ok(content);
    }
    let extension = extension.to_ascii_lowercase();
    let claimed = BINARIES
        .iter()
        .find(|binary| binary.extensions.contains(&extension.as_str()));
    let suspect = likely
        .clone()
        .find(|binary| binary.has_magic)
        .or(claimed)
        .or(likely.next());
    let source = text::decode(bytes);
    // A file that is shorter than any header was cut, whatever its few bytes spell.
    let is_cut = suspect.is_some() && bytes.len() < 8;
    match (is_text(&source).then(|| read_text(&source)), suspect) {
        (Some(read), _) if read.is_ok() || !is_cut => read,
        (_, Some(binary)) => named(binary.name, (binary.read)(bytes)),
        (_, None) => Err(FormatError::Unknown),
    }
}

/// Text has no control characters but white space, Ctrl-Z and escapes. A game is still text with
/// others in it, since it may be damaged or hold a player's name.
fn is_text(source: &str) -> bool {
    let is_binary = |byte| matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f);
    !source.bytes().any(is_binary) || is_saved_game(source) || rawvf::is_rawvf(source)
}

fn is_saved_game(source: &str) -> bool {
    source.trim_start().starts_with(game_file::SIGNATURE)
}

/// A title can look like the start of another format, so each likely one is tried.
pub fn read_text(source: &str) -> Result<Content, FormatError> {
    if is_saved_game(source) {
        return named(
            "saved game",
            game_file::read(source).map(|saved| saved.play),
        );
    }
    let replay = rawvf::is_rawvf(source).then(|| named("RAWVF replay", rawvf::read(source)));
    if source.len() > LONGEST_BOARD {
        return replay.unwrap_or(Err(FormatError::TooLarge));
    }
    if replay.is_none() && metasweeper::is_copy(source) {
        return named(METASWEEPER, metasweeper::board(source));
    }
    let readings = [replay, read_code(source), read_grid_or_hex(source)];
    let first_success = readings.into_iter().flatten().min_by_key(Result::is_err);
    first_success
        .or_else(|| refuse_unsupported(source))
        .unwrap_or(Err(FormatError::Unknown))
}

/// Reads an argument that names no file. `None` if it is likely to be a mistyped file name.
pub fn read_argument(argument: &str) -> Option<Result<Content, FormatError>> {
    read_code(argument)
        .or_else(|| read_hex(argument))
        .or_else(|| refuse_unsupported(argument))
}

/// Reads a `.mine` file, or the position in Metasweeper's text.
pub fn read_position(source: &str) -> Result<Position, FormatError> {
    if metasweeper::is_copy(source) {
        return named(METASWEEPER, metasweeper::position(source));
    }
    position::read(source).map_err(|error| match unsupported::recognise(source) {
        Some(unsupported) if error == PositionError::NoHeader => unsupported.into(),
        _ => error.into(),
    })
}

/// What to tell of `board`, which [`read`] found in these bytes.
pub fn board_warning(bytes: &[u8], board: &Board) -> Option<Warning> {
    let position = position::read_for_board(&text::decode(bytes)).ok()?;
    position
        .extra_row()
        .filter(|_| position.view.size() == board.minefield.size())
}

fn read_code(source: &str) -> Option<Result<Content, FormatError>> {
    shared_board(source).map(|board| named("share code or link", board))
}

fn read_hex(source: &str) -> Option<Result<Content, FormatError>> {
    mbf::read_hex(source).map(|board| named("MBF board in hex", board))
}

fn read_grid_or_hex(source: &str) -> Option<Result<Content, FormatError>> {
    let (layout, position) = (text_layout::read(source), position::read_for_board(source));
    // The header of a position is the title of a layout only if their mine counts agree.
    let fits_header = |board: &Board| {
        let mines = usize::from(board.minefield.spec().mines());
        position
            .as_ref()
            .map_or(true, |position| position.view.mines == mines)
    };
    if layout.as_ref().is_ok_and(fits_header) {
        return Some(named("text layout", layout));
    }
    let position = (!matches!(position, Err(PositionError::NoHeader)))
        .then(|| named(".mine position", position.and_then(Position::board)));
    let found = position
        .into_iter()
        .chain(read_hex(source))
        .min_by_key(Result::is_err);
    // A Tatham id is mostly digits, like a row.
    let is_id = || unsupported::recognise(source) == Some(Unsupported::TathamId);
    let is_grid = || text_layout::is_grid(source) && !is_id() || source.trim().is_empty();
    found.or_else(|| is_grid().then(|| named("text layout", layout)))
}

fn refuse_unsupported(source: &str) -> Option<Result<Content, FormatError>> {
    unsupported::recognise(source).map(|unsupported| Err(unsupported.into()))
}
