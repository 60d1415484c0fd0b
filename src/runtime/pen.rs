//! Changes the colours and modifiers that the terminal writes with.
//!
//! A change is one SGR sequence: `ESC [`, then numeric codes with `;` between them, then `m`.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// The SGR code of each modifier that is drawn.
pub const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// The only modifiers that can be seen on a space.
const SHOWN_ON_BLANKS: Modifier = Modifier::REVERSED.union(Modifier::UNDERLINED);

/// A colour's code is one of these two plus an offset.
const FOREGROUND_BASE: u8 = 30;
const BACKGROUND_BASE: u8 = 40;
/// The offset that announces a colour by its index, or by its red, green and blue.
const EXTENDED_OFFSET: u8 = 8;

/// The colours and modifiers that the terminal writes with. The default is what a reset leaves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    /// Writes the sequence, if any is needed, after which `cell` can be written.
    pub fn change_for(&mut self, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
        let wanted = self.wanted_for(cell);
        if wanted == *self {
            return Ok(());
        }

        out.write_all(b"\x1b[")?;
        if self.needs_reset_for(wanted) {
            *self = Self::default();
            out.write_all(b"0;")?;
        }

        let added = wanted.modifier - self.modifier;
        for (modifier, code) in MODIFIERS {
            if added.contains(modifier) {
                write!(out, "{code};")?;
            }
        }
        if wanted.fg != self.fg {
            write_color(wanted.fg, FOREGROUND_BASE, out)?;
        }
        if wanted.bg != self.bg {
            write_color(wanted.bg, BACKGROUND_BASE, out)?;
        }
        *self = wanted;

        // The `;` after the last code is replaced by the letter that ends the sequence.
        out.pop();
        out.write_all(b"m")
    }

    fn wanted_for(self, cell: &Cell) -> Self {
        // A plain blank shows only its background, so the other attributes may stay as they are.
        let is_plain_blank = cell.symbol() == " " && !cell.modifier.intersects(SHOWN_ON_BLANKS);
        if is_plain_blank {
            return Self {
                fg: self.fg,
                bg: cell.bg,
                modifier: self.modifier - SHOWN_ON_BLANKS,
            };
        }

        let drawn: Modifier = MODIFIERS.iter().map(|(modifier, _)| *modifier).collect();
        Self {
            fg: cell.fg,
            bg: cell.bg,
            modifier: cell.modifier & drawn,
        }
    }

    fn needs_reset_for(self, wanted: Self) -> bool {
        // The Linux console keeps a bright colour as bold, so with the sixteen named colours a
        // change to one attribute would disturb another.
        let has_named_color = is_named(wanted.fg) || is_named(wanted.bg) || is_named(self.fg);
        // Modifiers cannot be ended one by one, since a single code ends both bold and dim.
        let ends_a_modifier = !wanted.modifier.contains(self.modifier);
        has_named_color || ends_a_modifier
    }
}

fn is_named(color: Color) -> bool {
    !matches!(color, Color::Reset | Color::Indexed(_) | Color::Rgb(..))
}

fn write_color(color: Color, base: u8, out: &mut Vec<u8>) -> io::Result<()> {
    let extended = base + EXTENDED_OFFSET;
    let offset = match color {
        Color::Rgb(red, green, blue) => return write!(out, "{extended};2;{red};{green};{blue};"),
        Color::Indexed(index) => return write!(out, "{extended};5;{index};"),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, "{};", base + offset)
}
