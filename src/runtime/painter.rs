//! Turns a widget into the fewest bytes that bring the screen up to date.
//!
//! ratatui's backend is not used: it writes on unchanged frames, sends the sixteen colours in a
//! form that small terminals lack, and loses reverse video under `NO_COLOR`.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// Its colours and modifiers are those that the terminal now writes with.
    ink: Cell,
}

impl Painter {
    pub fn invalidate(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    pub fn paint(&mut self, widget: impl Widget, area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            self.ink = Cell::EMPTY;
            out.write_all(b"\x1b[0m\x1b[2J")?;
        }
        self.next.resize(area);
        self.next.reset();
        widget.render(area, &mut self.next);
        let mut cursor = None;
        for (x, y, cell) in self.shown.diff(&self.next) {
            if cursor != Some(Position::new(x, y)) {
                write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            change_ink(&mut self.ink, cell, out)?;
            out.write_all(cell.symbol().as_bytes())?;
            cursor = Some(Position::new(x + cell.symbol().width() as u16, y));
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }
}

fn change_ink(ink: &mut Cell, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
    const OPENING: &[u8] = b"\x1b[";
    let before = out.len();
    out.write_all(OPENING)?;
    // A blank shows only its background, so the rest may stay as it is.
    let is_blank = cell.symbol() == " " && !cell.modifier.contains(Modifier::REVERSED);
    for (modifier, on, off) in [(Modifier::BOLD, 1, 22), (Modifier::REVERSED, 7, 27)] {
        let wanted = cell.modifier.contains(modifier);
        if ink.modifier.contains(modifier) != wanted && !(is_blank && modifier == Modifier::BOLD) {
            ink.modifier.set(modifier, wanted);
            write!(out, "{};", if wanted { on } else { off })?;
        }
    }
    if ink.fg != cell.fg && !is_blank {
        ink.fg = cell.fg;
        write_color(cell.fg, 30, out)?;
    }
    if ink.bg != cell.bg {
        ink.bg = cell.bg;
        write_color(cell.bg, 40, out)?;
    }
    match out.last_mut() {
        Some(last @ b';') => *last = b'm',
        _ => out.truncate(before),
    }
    Ok(())
}

/// `base` is 30 for the foreground and 40 for the background.
fn write_color(color: Color, base: u8, out: &mut Vec<u8>) -> io::Result<()> {
    let offset = match color {
        Color::Rgb(red, green, blue) => return write!(out, "{};2;{red};{green};{blue};", base + 8),
        Color::Indexed(index) => return write!(out, "{};5;{index};", base + 8),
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
