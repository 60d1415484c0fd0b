//! Gives pictures their ids, and puts their placeholders into the buffer.
//!
//! A *placeholder* is a character that the terminal replaces with a part of a picture. Three
//! combining marks follow it: the part's row, its column, and the highest byte of the picture's id.
//! The lowest byte is the character's colour. One of 256 colours survives tmux, where RGB may not.

use std::cell::RefCell;
use std::collections::HashMap;
use std::iter::zip;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use strum::VariantArray;

use super::paint::Paint;
use super::picture::{CharacterSize, Picture};
use crate::config::{Palette, Role};

const PLACEHOLDER: char = '\u{10eeee}';
/// The marks that the protocol gives to the numbers from 0 up.
const MARKS: [char; 12] = [
    '\u{305}', '\u{30d}', '\u{30e}', '\u{310}', '\u{312}', '\u{33d}', '\u{33e}', '\u{33f}',
    '\u{346}', '\u{34a}', '\u{34b}', '\u{34c}',
];

/// The colours below this one may be rewritten as named colours on their way to the terminal.
const FIRST_COLOUR: usize = 16;
const IDS_PER_PAGE: usize = 256 - FIRST_COLOUR;
/// Ids are given afresh once this many are taken, which bounds the terminal's memory and ours.
const MOST_KEPT: usize = IDS_PER_PAGE;
/// This leaves room for more pictures than any one frame has.
const MOST_IDS: usize = MOST_KEPT + 2 * IDS_PER_PAGE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureId {
    /// Pages count from 1, which keeps clear of the small ids that other programs use.
    page: u8,
    colour: u8,
}

impl PictureId {
    fn nth(index: usize) -> Self {
        Self {
            page: (1 + index / IDS_PER_PAGE) as u8,
            colour: (FIRST_COLOUR + index % IDS_PER_PAGE) as u8,
        }
    }

    /// The id as the terminal knows it.
    pub fn number(self) -> u32 {
        u32::from_be_bytes([self.page, 0, 0, self.colour])
    }
}

struct Exhibit {
    id: PictureId,
    is_used: bool,
}

pub struct Gallery {
    pub character: CharacterSize,
    /// Widgets draw through a shared reference, and drawing is what gives out the ids.
    exhibits: RefCell<HashMap<Picture, Exhibit>>,
}

impl Gallery {
    /// There are no pictures in a palette whose colours have no known values.
    pub fn new(character: CharacterSize, palette: &Palette) -> Option<Self> {
        let is_known = |&role: &Role| Paint::exactly(palette[role]).is_some();
        Role::VARIANTS.iter().all(is_known).then(|| Self {
            character,
            exhibits: RefCell::default(),
        })
    }

    pub fn show(&self, picture: Picture, corner: Position, buf: &mut Buffer) {
        let id = self.id_of(picture);
        let page_mark = MARKS[usize::from(id.page)];
        let area = Rect::from((corner, picture.size));
        let mut symbol = String::new();
        for (line, row_mark) in zip(area.rows(), MARKS) {
            for (at, column_mark) in zip(line.positions(), MARKS) {
                let Some(cell) = buf.cell_mut(at) else {
                    continue;
                };
                symbol.clear();
                symbol.extend([PLACEHOLDER, row_mark, column_mark, page_mark]);
                cell.set_symbol(&symbol);
                cell.fg = Color::Indexed(id.colour);
                cell.modifier = Modifier::empty();
            }
        }
    }

    fn id_of(&self, picture: Picture) -> PictureId {
        let mut exhibits = self.exhibits.borrow_mut();
        let next_id = PictureId::nth(exhibits.len() % MOST_IDS);
        let exhibit = exhibits.entry(picture).or_insert(Exhibit {
            id: next_id,
            is_used: true,
        });
        exhibit.is_used = true;
        exhibit.id
    }

    /// Ends a frame, and gives the pictures that it shows, in the order of their ids.
    pub fn take_used(&self) -> Vec<(PictureId, Picture)> {
        let mut exhibits = self.exhibits.borrow_mut();
        let mut used = Vec::new();
        for (&picture, exhibit) in exhibits.iter_mut() {
            if exhibit.is_used {
                used.push((exhibit.id, picture));
            }
            exhibit.is_used = false;
        }
        if exhibits.len() > MOST_KEPT {
            exhibits.clear();
        }
        used.sort_by_key(|&(id, _)| id);
        used
    }
}
