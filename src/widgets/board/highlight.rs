//! How the groups of a hint's picture look, on the board and as chips in its sentence.
//!
//! A *chip* is a tile in a line of text. It looks like the cells that the sentence speaks of.

use ratatui::style::{Color, Style};

use super::symbol::{Badge, Symbol};
use super::tile::{Relief, Shade, Tile};
use crate::config::{Palette, Role, shades};
use crate::engine::Face;
use crate::i18n::{COLOURS, Highlight};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

/// The groups' colours on a dark board, and on a light one. None is green, red or yellow, which
/// mean a safe cell, a mine and the cursor.
const PALE: [u32; COLOURS] = [0x86d9ff, 0xb4bcdc, 0xd0a2ff, 0xffb27a, 0xff9fd4, 0x7fe8dc];
const DEEP: [u32; COLOURS] = [0x0b57d0, 0x4a5068, 0x7b2fc4, 0x9a4a00, 0xb0186e, 0x006a6a];
/// The groups' colours on a terminal that has only sixteen.
const NAMED: [Color; 3] = [Color::Cyan, Color::Gray, Color::Magenta];
const LETTERS: [&str; COLOURS] = ["a", "b", "c", "d", "e", "f"];
const BLACK: u32 = 0x000000;
const WHITE: u32 = 0xffffff;
/// A board is dark if black has less contrast than this with its open cells.
const DARK_CONTRAST: f64 = 4.5;

/// How a group that has a colour of its own is told from the others.
struct GroupLook {
    style: Style,
    /// Where colours are few or none, the group needs a letter too.
    letter: Option<&'static str>,
}

impl GroupLook {
    fn new(colour: usize, palette: &Palette) -> Self {
        if let Some(style) = full_colour_style(colour, palette) {
            return Self {
                style,
                letter: None,
            };
        }
        let style = if palette.is_monochrome() {
            Style::new().bold().underlined()
        } else {
            let background = NAMED[colour % NAMED.len()];
            Style::new().fg(Color::Black).bg(background)
        };
        Self {
            style,
            letter: Some(LETTERS[colour % COLOURS]),
        }
    }
}

/// A group's style, if the palette has more than the sixteen named colours.
fn full_colour_style(colour: usize, palette: &Palette) -> Option<Style> {
    let open = palette[Role::Open];
    let contrast = shades::contrast(open, Color::from_u32(BLACK));
    let is_dark = contrast.is_some_and(|ratio| ratio < DARK_CONTRAST);
    let (ink, backgrounds) = if is_dark {
        (BLACK, PALE)
    } else {
        (WHITE, DEEP)
    };

    let ink = shades::like(open, ink)?;
    let background = shades::like(open, backgrounds[colour % COLOURS])?;
    Some(Style::new().fg(ink).bg(background).bold())
}

impl Tile {
    /// A cell with this face, as part of a group.
    pub fn highlighted(highlight: Highlight, face: Face, appearance: &Appearance) -> Self {
        let mut tile = Self::of_highlight(highlight, face, appearance);
        // A flag that was placed since the hint was given must still show.
        if face == Face::Flag {
            match highlight {
                Highlight::Mine | Highlight::FoundMines => tile.symbol = Symbol::Face(Face::Flag),
                Highlight::Safe => {
                    tile = Self::of_highlight(Highlight::WrongFlag, face, appearance);
                }
                _ => {}
            }
        }
        tile.relief = Relief::of(face);
        tile
    }

    /// The tile that stands for a group in a sentence.
    pub fn chip(highlight: Highlight, appearance: &Appearance) -> Self {
        let face = match highlight {
            Highlight::Clue { number, .. } => Face::Open(number),
            _ => Face::Covered,
        };
        let mut tile = Self::highlighted(highlight, face, appearance);
        if highlight == Highlight::Clues {
            tile.symbol = Symbol::Text("#");
        }
        tile
    }

    fn of_highlight(highlight: Highlight, face: Face, appearance: &Appearance) -> Self {
        let marked = |symbol, ink, background| Self::marked(symbol, ink, background, appearance);
        match highlight {
            Highlight::Clue { colour, .. } => Self::of_clue(colour, face, appearance),
            Highlight::Set { colour } => Self::in_set(colour, face, appearance),
            Highlight::Clues => marked(Symbol::Face(face), Role::ClueText, Role::Clue),
            Highlight::Flags => marked(Symbol::Face(Face::Flag), Role::FlagTile, Role::Flag),
            Highlight::FoundMines => marked(Symbol::SureMine, Role::FlagTile, Role::Flag),
            Highlight::Safe => Self::of_risk(Risk::SAFE, appearance),
            Highlight::Mine => Self::of_risk(Risk::MINE, appearance),
            Highlight::WouldBeSafe => Self::supposed(Symbol::Safe, appearance),
            Highlight::WouldBeMine => Self::supposed(Symbol::SureMine, appearance),
            Highlight::WrongFlag => marked(Symbol::Face(Face::WrongFlag), Role::Surface, Role::Bad),
            Highlight::Guess | Highlight::Played { is_fatal: false } => {
                marked(Symbol::Face(Face::Doubt), Role::RiskText, Role::Risky)
            }
            Highlight::Played { is_fatal: true } => {
                Self::of(Face::HitMine, Shade::Usual, appearance)
            }
            Highlight::Better => marked(Symbol::Better, Role::WonText, Role::Won),
        }
    }

    fn of_clue(colour: usize, face: Face, appearance: &Appearance) -> Self {
        let look = GroupLook::new(colour, &appearance.palette);
        let mut tile = Self::new(Symbol::Face(face), look.style, Relief::Flat);
        tile.badge = look.letter.map(Badge::Letter);
        tile
    }

    fn in_set(colour: usize, face: Face, appearance: &Appearance) -> Self {
        let look = GroupLook::new(colour, &appearance.palette);
        let symbol = match face {
            Face::Covered | Face::Doubt | Face::Mine => {
                look.letter.map_or(Symbol::Member, Symbol::Text)
            }
            _ => Symbol::Face(face),
        };
        Self::new(symbol, look.style, Relief::Raised)
    }

    /// What a cell would be if the proof's assumption held.
    fn supposed(symbol: Symbol, appearance: &Appearance) -> Self {
        let mut tile = Self::marked(symbol, Role::Text, Role::Frame, appearance);
        tile.badge = Some(Badge::Supposed);
        tile
    }

    /// A bold symbol in these colours, or an underlined one where there is no colour.
    fn marked(symbol: Symbol, ink: Role, background: Role, appearance: &Appearance) -> Self {
        let mut style = appearance.bold_on(ink, background);
        if appearance.palette.is_monochrome() {
            style = style.underlined();
        }
        Self::new(symbol, style, Relief::Raised)
    }
}
