//! The widgets of a board: its grid of tiles, and the rulers, header and panel around it.
//!
//! [`BoardLayout`] says where each of them goes.

mod confetti;
mod grid;
mod header;
mod layout;
mod panel;
mod rulers;
mod tile;
mod tools;

pub use confetti::Confetti;
pub use grid::{GridView, Pressed};
pub use header::{ClockDisplay, MineCounter, Smiley};
pub use layout::{BoardLayout, PanelArea, TileSize};
pub use panel::{Panel, PanelExtras};
pub use rulers::Rulers;
pub use tile::{Highlight, Tile};
pub use tools::ToolButtons;
