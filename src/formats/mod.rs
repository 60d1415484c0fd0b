//! Bytes to and from boards, positions and games. Nothing here touches a file.
//!
//! [`read`] finds the format from the content, and calls that format's module. Every `replay`
//! becomes one of our own records, so other modules need not know where a game came from. `text`,
//! `bytes` and `bitmap` hold what the formats share. `docs/formats.md` lists the formats.

mod bitmap;
mod bytes;
mod checksum;
mod detect;
pub mod game_file;
pub mod index_file;
pub mod link;
pub mod mbf;
mod pasted;
pub mod position;
mod replay;
pub mod share_code;
#[cfg(test)]
mod tests;
pub mod text;
pub mod text_layout;

pub use detect::{Content, read, read_text};
pub use pasted::shared_board;
pub use replay::evf_writer;
