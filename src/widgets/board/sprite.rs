//! The drawings on the largest text tiles. They use only half blocks and heavy box strokes, which
//! every terminal that was tried joins cleanly.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::symbol::Symbol;
use crate::engine::Face;

#[rustfmt::skip]
const DIGITS: [[&str; 3]; 10] = [
    ["┏━┓", "┃ ┃", "┗━┛"],
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["╺━┓", "┏━┛", "┗━╸"],
    ["╺━┓", " ━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
    ["┏━┓", "┗━┫", "╺━┛"],
];

/// The three lines of the last digit of `number`, each three columns wide.
pub fn digit_strokes(number: u8) -> [&'static str; 3] {
    DIGITS[usize::from(number % 10)]
}

/// The two lines of a key's face, each five columns wide.
#[derive(Clone, Copy)]
pub struct Sprite([&'static str; 2]);

impl Sprite {
    pub fn of(symbol: Symbol) -> Option<Self> {
        match symbol {
            Symbol::Face(Face::Flag) => Some(Self([" ┏▄▄ ", " ┣▀▀ "])),
            Symbol::Face(Face::Mine | Face::HitMine) => Some(Self([" ▄█▄ ", " ▀█▀ "])),
            _ => None,
        }
    }

    pub fn draw(self, face: Rect, style: Style, buf: &mut Buffer) {
        for (line, characters) in face.rows().zip(self.0) {
            buf.set_string(line.x, line.y, characters, style);
        }
    }
}
