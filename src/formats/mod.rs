//! Bytes to and from boards, positions and games. Nothing here touches a file.
//!
//! [`read`] finds the format from the content, and calls that format's module. Every `replay`
//! becomes one of our own records, so other modules need not know where a game came from. `text`,
//! `text_grid`, `bytes` and `bitmap` hold what the formats share. `docs/formats.md` lists them all.

pub mod bests_file;
mod bitmap;
mod bytes;
mod checksum;
mod detect;
mod diagrams;
pub mod game_file;
pub mod index_file;
pub mod link;
pub mod mbf;
mod mbf_hex;
mod metasweeper;
mod pasted;
pub mod position;
pub mod progress_file;
mod replay;
pub mod share_code;
mod spacing;
#[cfg(test)]
mod tests;
pub mod text;
mod text_grid;
pub mod text_layout;
mod title;
mod unsupported;

#[cfg(test)]
pub use detect::read_position;
pub use detect::{Content, FormatError, board_warning, read, read_argument, read_text};
#[allow(unused_imports, reason = "the Study screen is being written")]
pub use diagrams::{Paste, ReadDiagram, read_diagram, read_paste};
pub use pasted::shared_board;
pub use position::PositionWarning as GridWarning;
pub use replay::evf_writer;
