//! The drawings on the largest text tiles. They use only half blocks and heavy box strokes, which
//! every terminal that was tried joins cleanly.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::symbol::Symbol;
use crate::engine::Face;
use crate::widgets::text::put;

#[rustfmt::skip]
const DIGITS: [[&str; 3]; 8] = [
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["╺━┓", "┏━┛", "┗━╸"],
    ["╺━┓", " ━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
];

/// The three lines of a number from 1 to 8, each three columns wide.
pub fn digit_strokes(number: u8) -> [&'static str; 3] {
    DIGITS[usize::from(number.clamp(1, 8) - 1)]
}

/// The two lines of a key's face, each five columns wide.
#[derive(Clone, Copy)]
pub struct Sprite([&'static str; 2]);

impl Sprite {
    pub fn of(symbol: Symbol) -> Option<Self> {
        match symbol {
            Symbol::Face(Face::Flag) => Some(Self([" ┏▄▄ ", " ┣▀▀ "])),
            Symbol::Face(Face::Mine) => Some(Self([" ▄█▄ ", " ▀█▀ "])),
            Symbol::Face(Face::HitMine) => Some(Self(["▀▄█▄▀", "▄▀█▀▄"])),
            Symbol::Face(Face::WrongFlag) => Some(Self([" ▄ ▄ ", " ▄▀▄ "])),
            _ => None,
        }
    }

    pub fn draw(self, face: Rect, style: Style, buf: &mut Buffer) {
        let characters = self.0.iter().flat_map(|line| line.chars());
        for (at, character) in face.positions().zip(characters) {
            let (character, style) = without_upper_block(character, style);
            put(character.encode_utf8(&mut [0; 4]), style, at, buf);
        }
    }
}

/// Some terminals leave a gap above a block that should reach the top of its line. Where there are
/// colours to swap, the background is made to draw that part.
fn without_upper_block(character: char, style: Style) -> (char, Style) {
    let ink = style.fg.unwrap_or_default();
    let paper = style.bg.unwrap_or_default();
    if ink == Color::Reset || paper == Color::Reset {
        return (character, style);
    }
    let swapped = style.fg(paper).bg(ink);
    match character {
        '█' => (' ', swapped),
        '▀' => ('▄', swapped),
        _ => (character, style),
    }
}
