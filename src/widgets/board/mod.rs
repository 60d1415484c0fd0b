//! The widgets of a board: its grid of tiles, and the rulers, header and panel around it.
//!
//! [`BoardLayout`] says where each of them goes.

mod confetti;
mod grid;
mod header;
mod heat;
mod layout;
mod panel;
mod plan;
mod result;
mod rulers;
mod tile;
mod tile_size;
mod tools;

pub use confetti::Confetti;
pub use grid::{GridView, Pressed};
pub use header::{ClockDisplay, MineCounter, Smiley};
pub use layout::{BoardLayout, PanelArea};
pub use panel::{Panel, PanelExtras};
pub use result::GameResult;
pub use rulers::Rulers;
pub use tile::{Highlight, Tile};
pub use tile_size::TileSize;
pub use tools::ToolButtons;
