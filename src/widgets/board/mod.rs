//! The widgets of a board: its grid of tiles, and the rulers, header and panel around it.
//!
//! [`BoardLayout`] says where each of them goes.

mod arrangement;
mod caption;
mod confetti;
mod grid;
mod header;
mod heat;
mod highlight;
mod layout;
mod panel;
mod panel_area;
mod plan;
mod result;
mod rulers;
mod tile;
mod tile_size;
mod tools;

pub use caption::Caption;
pub use confetti::Confetti;
pub use grid::{GridView, Pressed};
pub use header::{ClockDisplay, MineCounter, Smiley};
pub use layout::BoardLayout;
pub use panel::{Gauge, Panel};
pub use panel_area::PanelArea;
pub use plan::Fit;
pub use result::{Banner, GameResult};
pub use rulers::Rulers;
pub use tile::Tile;
pub use tile_size::TileSize;
