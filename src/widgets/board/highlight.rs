//! How the groups of a hint's picture look, on the board and as chips in its sentence.

use ratatui::style::{Color, Style};

use super::tile::Tile;
use crate::config::{Role, shades};
use crate::engine::{Face, Pos};
use crate::i18n::{COLOURS, Highlight};
use crate::solver::Risk;
use crate::widgets::appearance::Appearance;

/// The groups' colours on a dark board, and on a light one. None is green, red or yellow, which
/// mean a safe cell, a mine and the cursor.
const PALE: [u32; COLOURS] = [0x86d9ff, 0xb4bcdc, 0xd0a2ff, 0xffb27a, 0xff9fd4, 0x7fe8dc];
const DEEP: [u32; COLOURS] = [0x0b57d0, 0x4a5068, 0x7b2fc4, 0x9a4a00, 0xb0186e, 0x006a6a];
const NAMED: [Color; 3] = [Color::Cyan, Color::Gray, Color::Magenta];
const LETTERS: [&str; COLOURS] = ["a", "b", "c", "d", "e", "f"];

/// The style of a group's own colour. Where colours are few or none, its letter is needed too.
fn group_style(colour: usize, appearance: &Appearance) -> (Style, Option<&'static str>) {
    let (open, letter) = (
        appearance.palette[Role::Open],
        Some(LETTERS[colour % COLOURS]),
    );
    let is_dark = shades::contrast(open, Color::Rgb(0, 0, 0)).is_some_and(|ratio| ratio < 4.5);
    let (backgrounds, ink) = if is_dark {
        (PALE, 0x000000)
    } else {
        (DEEP, 0xffffff)
    };
    let [ink, background] = [ink, backgrounds[colour % COLOURS]].map(|rgb| shades::like(open, rgb));
    match ink.zip(background) {
        Some((ink, background)) => (Style::new().fg(ink).bg(background).bold(), None),
        None if appearance.palette.is_monochrome() => (Style::new().bold().underlined(), letter),
        None => (
            Style::new()
                .fg(Color::Black)
                .bg(NAMED[colour % NAMED.len()]),
            letter,
        ),
    }
}

impl Tile {
    /// A cell with this face, as part of a group.
    pub fn highlighted(highlight: Highlight, face: Face, appearance: &Appearance) -> Self {
        let (glyphs, own) = (appearance.glyphs, appearance.glyphs.face(face));
        let marked = |glyph, ink, background| {
            let style = appearance.bold_on(ink, background);
            Self::plain(
                glyph,
                if appearance.palette.is_monochrome() {
                    style.underlined()
                } else {
                    style
                },
            )
        };
        let supposed = |glyph| Self {
            suffix: Some("?"),
            ..marked(glyph, Role::Text, Role::Frame)
        };
        match highlight {
            // A flag that was placed since the hint was given must still show.
            Highlight::Mine | Highlight::FoundMines if face == Face::Flag => Self {
                glyph: own,
                ..Self::highlighted(highlight, Face::Covered, appearance)
            },
            Highlight::Safe if face == Face::Flag => {
                Self::highlighted(Highlight::WrongFlag, face, appearance)
            }
            Highlight::Clue { colour, .. } => {
                let (style, suffix) = group_style(colour, appearance);
                Self {
                    suffix,
                    ..Self::plain(own, style)
                }
            }
            Highlight::Set { colour } => {
                let (style, letter) = group_style(colour, appearance);
                let is_blank = matches!(face, Face::Covered | Face::Doubt | Face::Mine);
                Self::plain(if is_blank { letter.unwrap_or("~") } else { own }, style)
            }
            Highlight::Clues => marked(own, Role::ClueText, Role::Clue),
            Highlight::Flags => marked(glyphs.flag, Role::FlagTile, Role::Flag),
            Highlight::FoundMines => marked(glyphs.sure_mine, Role::FlagTile, Role::Flag),
            Highlight::Safe => Self::of_risk(Risk::SAFE, appearance),
            Highlight::Mine => Self::of_risk(Risk::MINE, appearance),
            Highlight::WouldBeSafe => supposed(glyphs.safe),
            Highlight::WouldBeMine => supposed(glyphs.sure_mine),
            Highlight::WrongFlag => marked(glyphs.face(Face::WrongFlag), Role::WonText, Role::Won),
            Highlight::Guess | Highlight::Played { is_fatal: false } => {
                marked("?", Role::RiskText, Role::Risky)
            }
            Highlight::Played { is_fatal: true } => {
                Self::of(Face::HitMine, Pos::default(), appearance)
            }
            Highlight::Better => marked("o", Role::WonText, Role::Won),
        }
    }

    /// The tile that stands for a group in a sentence.
    pub fn chip(highlight: Highlight, appearance: &Appearance) -> Self {
        let face = match highlight {
            Highlight::Clue { number, .. } => Face::Open(number),
            _ => Face::Covered,
        };
        match Self::highlighted(highlight, face, appearance) {
            tile if highlight == Highlight::Clues => Self { glyph: "#", ..tile },
            tile => tile,
        }
    }
}
