//! Tests of every format, on files that `samples` makes.

mod boards;
mod faults;
mod replays;
mod samples;

use super::{Content, read};
use crate::engine::Board;
use crate::record::Play;

/// Files are given a wrong extension, since their content alone must decide.
const EXTENSION: &str = "wrong";

fn read_game(bytes: &[u8]) -> Play {
    match read(bytes, EXTENSION).unwrap() {
        Content::Game(play) => *play,
        Content::Board(_) => panic!("a board"),
    }
}

fn read_board(bytes: impl AsRef<[u8]>) -> Board {
    match read(bytes.as_ref(), EXTENSION).unwrap() {
        Content::Board(board) => board,
        Content::Game(_) => panic!("a game"),
    }
}
