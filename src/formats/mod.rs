//! Bytes to and from boards, positions and games. Nothing here touches a file.

mod bitmap;
pub mod game_file;
pub mod index_file;
pub mod position;
mod sealed;
pub mod share_code;
pub mod text;
pub mod text_layout;

pub use sealed::Named;

use crate::engine::Board;
use crate::record::Play;

pub enum Content {
    Board(Board),
    Game(Box<Play>),
}

pub fn read(bytes: &[u8]) -> anyhow::Result<Content> {
    let source = text::decode(bytes);
    Ok(match source.starts_with(game_file::SIGNATURE) {
        true => Content::Game(Box::new(game_file::read(&source)?.play)),
        false => Content::Board(text_layout::read(&source)?),
    })
}
