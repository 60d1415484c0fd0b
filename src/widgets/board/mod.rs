//! The widgets of a board: its grid of tiles, and the rulers, header and panel around it.
//!
//! [`BoardLayout`] says where each of them goes. A cell is described as a [`CellView`], which
//! becomes a [`Tile`] in the theme's colours, which is drawn in text or as a picture.

mod arrangement;
mod caption;
mod cell;
mod confetti;
mod grid;
mod group_colours;
mod header;
mod heat;
mod highlight;
mod layout;
mod pane;
mod panel;
mod panel_area;
mod picture_tile;
mod plan;
mod result;
mod rulers;
mod sprite;
mod symbol;
mod text_tile;
mod tile;
mod tile_size;
mod tools;

pub use caption::Caption;
pub use cell::{CellView, Overlay, Pointing};
pub use confetti::Confetti;
pub use grid::GridView;
pub use header::{ClockDisplay, MineCounter, Smiley};
pub use layout::BoardLayout;
pub use pane::Pane;
pub use panel::{Gauge, Panel};
pub use panel_area::PanelArea;
pub use plan::Fit;
pub use result::{Banner, GameResult};
pub use rulers::Rulers;
pub use tile::{CursorLook, Shade, Tile};
pub use tile_size::TileSize;
