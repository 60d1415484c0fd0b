//! Tests of every format, on files that `samples` makes.

mod boards;
mod faults;
mod generated;
mod layouts;
mod notations;
mod positions;
mod replays;
mod samples;

use super::{Content, FormatError, ReadDiagram, read, read_diagram};
use crate::engine::Board;
use crate::i18n::{Language, Words};
use crate::record::Play;

/// Files are given a wrong extension, since their content alone must decide.
const EXTENSION: &str = "wrong";

fn read_game(bytes: &[u8]) -> Play {
    match read(bytes, EXTENSION).unwrap().content {
        Content::Game(play) => *play,
        Content::Board(_) => panic!("a board"),
    }
}

#[track_caller]
fn read_board(bytes: impl AsRef<[u8]>) -> Board {
    let bytes = bytes.as_ref();
    match read(bytes, EXTENSION).map(|read| read.content) {
        Ok(Content::Board(board)) => board,
        Ok(Content::Game(_)) => panic!("a game"),
        Err(error) => panic!("{error:?} in\n{}", String::from_utf8_lossy(bytes)),
    }
}

#[track_caller]
fn read_position(text: &str) -> ReadDiagram {
    match read_diagram(text.as_bytes()) {
        Ok(read) => read,
        Err(error) => panic!("{error:?} in\n{text}"),
    }
}

fn english(error: &FormatError) -> String {
    Words::new(Language::English).refusal(error)
}
