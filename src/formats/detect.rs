//! Tells a file's format from its content, and reads it.

use std::fmt::Display;

use thiserror::Error;

use super::bytes::Flaw;
use super::replay::{avf, evf, rawvf, rmv};
use super::share_code::CodeError;
use super::{game_file, link, mbf, position, share_code, text, text_layout};
use crate::engine::Board;
use crate::record::Play;

/// Longer than any code or link, with room for a title and line breaks.
const LONGEST_PASTE: usize = 64 << 10;
const WORDS_BEFORE_CODE: usize = 30;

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

struct Binary {
    name: &'static str,
    extensions: &'static [&'static str],
    begins_so: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Content, Flaw>,
}

/// Only RMV has a magic number. MBF's length must fit exactly, which makes it the next surest.
const BINARIES: [Binary; 4] = [
    Binary {
        name: "RMV replay",
        extensions: &["rmv"],
        begins_so: |bytes| bytes.starts_with(rmv::MAGIC),
        read: |bytes| rmv::read(bytes).map(Into::into),
    },
    Binary {
        name: "MBF board",
        extensions: &["mbf", "abf"],
        begins_so: |bytes| matches!(*bytes, [_, _, high, low, ref mines @ ..] if mines.len() == 2 * usize::from(u16::from_be_bytes([high, low]))),
        read: |bytes| mbf::read(bytes).map(Into::into),
    },
    Binary {
        name: "EVF replay",
        extensions: &["evf"],
        begins_so: |bytes| matches!(bytes, [0..=4, ..]),
        read: |bytes| evf::read(bytes).map(Into::into),
    },
    Binary {
        name: "AVF replay",
        extensions: &["avf"],
        begins_so: |bytes| matches!(bytes, [_, _, _, _, _, 3..=6, ..]),
        read: |bytes| avf::read(bytes).map(Into::into),
    },
];

/// The extension only chooses which complaint is made of a file that no format can read.
pub fn read(bytes: &[u8], extension: &str) -> Result<Content, FormatError> {
    let likely = BINARIES.iter().filter(|binary| (binary.begins_so)(bytes));
    if let Some(content) = likely.clone().find_map(|binary| (binary.read)(bytes).ok()) {
        return Ok(content);
    }
    let extension = extension.to_ascii_lowercase();
    let claimed = |binary: &&Binary| binary.extensions.contains(&extension.as_str());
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
        (None, None) => named(
            "unknown format",
            Err::<Board, _>("it is not a game, an AVF, RMV, EVF or RAWVF replay, or a board"),
        ),
    }
}

fn read_text(source: &str) -> Result<Content, FormatError> {
    if source.trim_start().starts_with(game_file::SIGNATURE) {
        return named("saved game", game_file::read(source).map(|saved| saved.play));
    }
    if rawvf::is_one(source) {
        return named("RAWVF replay", rawvf::read(source));
    }
    if let Some(board) = shared_board(source) {
        return named("share code or link", board);
    }
    match (position::read(source), mbf::from_hex(source)) {
        (Err(position::PositionError::NoHeader), Some(bytes)) => {
            named("MBF board in hex", bytes.and_then(|bytes| mbf::read(&bytes)))
        }
        (Err(position::PositionError::NoHeader), None) => {
            named("text layout", text_layout::read(source))
        }
        (position, _) => named(".mine position", position.and_then(|position| position.board())),
    }
}

/// The share code or link in a pasted text, which may have a title, quotes or line breaks.
pub fn shared_board(pasted: &str) -> Option<Result<Board, CodeError>> {
    let lines = text::lines(pasted)
        .filter(|(_, line)| pasted.len() <= LONGEST_PASTE && !text::is_fence(line));
    let words: Vec<&str> = lines.flat_map(|(_, line)| line.split_whitespace()).collect();
    (0..words.len().min(WORDS_BEFORE_CODE)).find_map(|first| {
        let joined: String = words[first..]
            .iter()
            .flat_map(|word| word.chars())
            .map(|character| text::narrow(character).to_ascii_lowercase())
            .collect();
        let bare = joined.trim_matches(|character: char| "`'\"<>().".contains(character));
        // A number that ends the title must not be taken for the start of the code.
        let is_whole = words.get(first + 1).is_none_or(|next| !share_code::begins(next));
        if is_whole && share_code::begins(bare) {
            Some(share_code::read(bare))
        } else {
            link::read(bare)
        }
    })
}
