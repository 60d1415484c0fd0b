//! How the groups of a hint's picture look, on the board and as chips in its sentence.
//!
//! A *chip* is a tile in a line of text. It looks like the cells that the sentence speaks of.

use ratatui::style::{Color, Style};

use super::group_colours::group_style;
use super::symbol::{Badge, SetMark, Symbol};
use super::tile::{Relief, Shade, Tile};
use crate::config::{Palette, Role, shades};
use crate::engine::Face;
use crate::i18n::{COLOURS, Highlight};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

/// The mark of a set of each colour.
const MARKS: [SetMark; COLOURS] = [SetMark::Dots, SetMark::Wave, SetMark::Peak, SetMark::Bars];
/// How far the ground inside a ring lies from an open cell's colour, on the way to the ring's.
const RING_TINT: f64 = 0.14;
/// A ring needs this much contrast with an open cell.
const RING_CONTRAST: f64 = 3.0;

impl Tile {
    /// A cell with this face, as part of a group.
    pub fn highlighted(highlight: Highlight, face: Face, appearance: &Appearance) -> Self {
        let mut tile = Self::of_highlight(highlight, face, appearance);
        // A flag that was placed since the hint was given must still show.
        if face == Face::Flag {
            match highlight {
                Highlight::Mine => tile.symbol = Symbol::Face(Face::Flag),
                Highlight::FoundMines => {
                    tile = Self::of_highlight(Highlight::Flags, face, appearance);
                }
                Highlight::Safe | Highlight::FoundSafe => {
                    tile = Self::of_highlight(Highlight::WrongFlag, face, appearance);
                }
                _ => {}
            }
        }
        tile.relief = match face {
            Face::Open(_) => Relief::Ringed,
            _ => Relief::Raised,
        };
        tile
    }

    /// The tile that stands for a group in a sentence.
    pub fn chip(highlight: Highlight, appearance: &Appearance) -> Self {
        let face = match highlight {
            Highlight::Clue { number, .. } => Face::Open(number),
            _ => Face::Covered,
        };
        Self::highlighted(highlight, face, appearance)
    }

    /// A ringed tile that has room for it is drawn hollow, in its colour on the ground of an open
    /// cell, so that it cannot be taken for a key. A colour that would not show there stays filled.
    pub(super) fn hollowed(mut self, palette: &Palette) -> Self {
        if self.relief == Relief::Ringed
            && let Some(style) = self.style.bg.and_then(|ring| hollow_style(ring, palette))
        {
            self.style = style;
        }
        self
    }

    fn of_highlight(highlight: Highlight, face: Face, appearance: &Appearance) -> Self {
        let marked = |symbol, ink, background| Self::marked(symbol, ink, background, appearance);
        match highlight {
            Highlight::Clue { colour, letter, .. } => {
                let style = group_style(colour, &appearance.palette);
                let mut tile = Self::new(Symbol::Face(face), style, Relief::Ringed);
                tile.badge = letter.map(Badge::Letter);
                tile
            }
            Highlight::Set { colour } => Self::in_set(colour, face, appearance),
            Highlight::Clues => marked(Symbol::Face(face), Role::ClueText, Role::Clue),
            Highlight::Flags => marked(Symbol::Face(Face::Flag), Role::Flag, Role::FlagTile),
            Highlight::FoundMines => Self::found(Symbol::SureMine, appearance),
            Highlight::FoundSafe => Self::found(Symbol::Safe, appearance),
            Highlight::Safe => Self::of_risk(Risk::SAFE, appearance),
            Highlight::Mine => Self::of_risk(Risk::MINE, appearance),
            Highlight::WouldBeSafe => Self::supposed(Risk::SAFE, appearance),
            Highlight::WouldBeMine => Self::supposed(Risk::MINE, appearance),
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

    fn in_set(colour: usize, face: Face, appearance: &Appearance) -> Self {
        let symbol = match face {
            Face::Covered | Face::Doubt | Face::Mine => Symbol::Member(MARKS[colour % COLOURS]),
            _ => Symbol::Face(face),
        };
        let style = group_style(colour, &appearance.palette);
        Self::new(symbol, style, Relief::Raised)
    }

    /// What an earlier step proved keeps its sign, but gives up its colour.
    fn found(symbol: Symbol, appearance: &Appearance) -> Self {
        let palette = &appearance.palette;
        let inks = [palette[Role::Text], palette[Role::Doubt]];
        let mut tile = Self::marked(symbol, Role::Text, Role::Covered, appearance);
        tile.style.fg = Some(shades::readable(inks, palette[Role::Covered]));
        tile
    }

    /// What a cell would be if the proof's assumption held.
    fn supposed(risk: Risk, appearance: &Appearance) -> Self {
        let mut tile = Self::of_risk(risk, appearance);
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

fn hollow_style(ring: Color, palette: &Palette) -> Option<Style> {
    let open = palette[Role::Open];
    if shades::contrast(ring, open)? < RING_CONTRAST {
        return None;
    }
    let ground = shades::mix(open, ring, RING_TINT)?;
    Some(Style::new().fg(ring).bg(ground).bold())
}
