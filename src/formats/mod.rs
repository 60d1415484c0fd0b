//! Bytes to and from boards, positions and games. Nothing here touches a file.
//!
//! [`read`] finds the format from the content, and calls that format's module. [`read_diagram`] does
//! that for a position. Every `replay`
//! becomes one of our own records, so other modules need not know where a game came from. `text`,
//! `grid`, `bytes` and `bitmap` hold what the formats share. `docs/formats.md` lists them all.

pub mod bests_file;
mod bitmap;
mod bytes;
mod checksum;
mod detect;
mod diagrams;
pub mod game_file;
mod grid;
pub mod index_file;
pub mod link;
pub mod mbf;
mod mbf_hex;
mod metasweeper;
mod pasted;
mod picture;
pub mod position;
pub mod progress_file;
mod refusal;
mod replay;
pub mod share_code;
#[cfg(test)]
mod tests;
pub mod text;
pub mod text_layout;
mod unsupported;

pub use detect::{Content, ReadContent, read, read_argument};
pub use diagrams::{Paste, read_diagram, read_paste};
pub use grid::position::ReadDiagram;
pub use grid::{GridFault, GridWarning, WrittenCell};
pub use metasweeper::CopyError;
pub use refusal::FormatError;
pub use replay::evf_writer;
pub use unsupported::Unsupported;
