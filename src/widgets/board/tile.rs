//! Gives a cell the theme's colours. The result can be drawn in text or as a picture, at any size.

use ratatui::style::Style;

use super::cell::{CellView, Overlay, Pointing};
use super::heat::heat;
use super::symbol::{Badge, Symbol};
use crate::config::Role;
use crate::engine::{Face, Pos};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub symbol: Symbol,
    pub badge: Option<Badge>,
    /// The symbol has the foreground colour, and the tile the background colour.
    pub style: Style,
    pub relief: Relief,
    pub cursor: Option<CursorLook>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relief {
    /// A covered cell stands up, like a key.
    Raised,
    /// A key that is held down.
    Pressed,
    /// An open cell lies level with the ground.
    Flat,
    /// An open cell that a hint speaks of. It stays level, with a ring around its number.
    Ringed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CursorLook {
    /// The cursor may give the tile its own colour.
    Filled,
    /// The tile's colour has a meaning, so the cursor shows only by its shape.
    Outline,
}

/// Tiles with no gap between them are told apart by two shades, like a checkerboard's squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shade {
    Usual,
    Alternate,
}

impl Shade {
    pub fn checkered(pos: Pos) -> Self {
        if pos.row % 2 == pos.col % 2 {
            Self::Usual
        } else {
            Self::Alternate
        }
    }
}

impl Relief {
    fn of(face: Face) -> Self {
        match face {
            Face::Open(_) => Self::Flat,
            _ => Self::Raised,
        }
    }
}

impl Tile {
    pub fn new(symbol: Symbol, style: Style, relief: Relief) -> Self {
        Self {
            symbol,
            badge: None,
            style,
            relief,
            cursor: None,
        }
    }

    pub fn of_cell(cell: CellView, shade: Shade, appearance: &Appearance) -> Self {
        let mut tile = Self::with_overlay(cell, shade, appearance);
        match cell.pointing {
            Some(Pointing::Pressed) => {
                tile.style = appearance.patch(Role::CoveredGlyph, Role::Pressed);
                tile.relief = Relief::Pressed;
            }
            Some(Pointing::Cursor) => tile.cursor = Some(cursor_look(cell, appearance)),
            None => {}
        }
        tile
    }

    fn with_overlay(cell: CellView, shade: Shade, appearance: &Appearance) -> Self {
        let mut tile = Self::of(cell.face, shade, appearance);
        match cell.overlay {
            None => {}
            Some(Overlay::Highlight(highlight)) => {
                tile = Self::highlighted(highlight, cell.face, appearance);
            }
            // The mine that was hit stays in sight, in the colour of the risk that was taken.
            Some(Overlay::Odds(risk)) if cell.face == Face::HitMine => {
                tile.style = Self::of_risk(risk, appearance).style;
            }
            Some(Overlay::Odds(risk)) => tile = Self::of_risk(risk, appearance),
            Some(Overlay::Ripple) => tile.style = appearance.patch(Role::WonText, Role::Good),
            Some(Overlay::Won) => {
                tile.style = tile.style.patch(appearance.on(Role::WonText, Role::Won));
            }
        }
        tile
    }

    pub fn of(face: Face, shade: Shade, appearance: &Appearance) -> Self {
        let style = if appearance.palette.is_monochrome() {
            colourless_style(face)
        } else {
            coloured_style(face, shade, appearance)
        };
        Self::new(Symbol::Face(face), style, Relief::of(face))
    }

    pub fn of_risk(risk: Risk, appearance: &Appearance) -> Self {
        let (symbol, style) = heat(risk, appearance);
        Self::new(symbol, style, Relief::Raised)
    }
}

fn cursor_look(cell: CellView, appearance: &Appearance) -> CursorLook {
    let is_highlighted = matches!(cell.overlay, Some(Overlay::Highlight(_)));
    let has_meaningful_colour = is_highlighted || cell.face == Face::HitMine;
    if has_meaningful_colour && !appearance.palette.is_monochrome() {
        CursorLook::Outline
    } else {
        CursorLook::Filled
    }
}

fn coloured_style(face: Face, shade: Shade, appearance: &Appearance) -> Style {
    let covered = match shade {
        Shade::Usual => Role::Covered,
        Shade::Alternate => Role::CoveredAlt,
    };
    let open = match shade {
        Shade::Usual => Role::Open,
        Shade::Alternate => Role::OpenAlt,
    };
    match face {
        Face::Covered => appearance.on(Role::CoveredGlyph, covered),
        Face::Flag => appearance.bold_on(Role::Flag, Role::FlagTile),
        Face::Doubt => appearance.bold_on(Role::Doubt, covered),
        Face::Open(number) => appearance.bold_on(Role::digit(number), open),
        Face::Mine => appearance.bold_on(Role::Mine, Role::MineTile),
        Face::HitMine => appearance.bold_on(Role::HitText, Role::Hit),
        Face::WrongFlag => appearance.bold_on(Role::Surface, Role::Bad),
    }
}

fn colourless_style(face: Face) -> Style {
    match face {
        Face::Covered => Style::new().dim(),
        Face::Flag => Style::new().dim().reversed(),
        Face::Doubt | Face::WrongFlag => Style::new().bold().underlined(),
        Face::Open(_) => Style::new(),
        Face::Mine => Style::new().bold(),
        Face::HitMine => Style::new().bold().reversed(),
    }
}
