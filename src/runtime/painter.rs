//! Turns a widget into the fewest bytes that bring the screen up to date.
//!
//! ratatui's backend is not used: it writes on unchanged frames, sends the sixteen colours in a
//! form that small terminals lack, and loses reverse video under `NO_COLOR`.

use std::io::{self, Write};

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

/// The SGR code of each modifier that is drawn.
const SWITCHED_ON_BY: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
/// One code ends both bold and dim.
const SWITCHED_OFF_BY: [(Modifier, u8); 4] = [
    (Modifier::BOLD.union(Modifier::DIM), 22),
    (Modifier::ITALIC, 23),
    (Modifier::UNDERLINED, 24),
    (Modifier::REVERSED, 27),
];

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// The colours and modifiers that the terminal now writes with.
    style: Cell,
}

impl Painter {
    pub fn invalidate(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    /// The widget must fill the buffer, which still holds an earlier frame.
    pub fn paint(&mut self, widget: impl Widget, area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            self.style = Cell::EMPTY;
            out.write_all(b"\x1b[0m\x1b[2J")?;
        }
        self.next.resize(area);
        widget.render(area, &mut self.next);
        let width = usize::from(area.width).max(1);
        for (y, (old, new)) in
            self.shown.content.chunks(width).zip(self.next.content.chunks(width)).enumerate()
        {
            paint_line(y, old, new, &mut self.style, out)?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        Ok(())
    }
}

fn paint_line(
    y: usize,
    old: &[Cell],
    new: &[Cell],
    style: &mut Cell,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    let is_wide = |cell: &Cell| cell.symbol().len() > 1 && cell.symbol().width() > 1;
    let mut cursor = None;
    for (x, (before, cell)) in old.iter().zip(new).enumerate() {
        let looks_the_same = before.fg == cell.fg
            && before.bg == cell.bg
            && before.modifier == cell.modifier
            && before.symbol().bytes().eq(cell.symbol().bytes());
        // Writing over half of a wide character wipes its other half.
        let is_wiped = || cursor == Some(x) && x > 0 && is_wide(&old[x - 1]);
        if looks_the_same && !is_wiped() || x > 0 && is_wide(&new[x - 1]) {
            continue;
        }
        if cursor != Some(x) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        change_style(style, cell, out)?;
        out.write_all(cell.symbol().as_bytes())?;
        cursor = Some(x + 1 + usize::from(is_wide(cell)));
    }
    Ok(())
}

fn change_style(style: &mut Cell, cell: &Cell, out: &mut Vec<u8>) -> io::Result<()> {
    const OPENING: &[u8] = b"\x1b[";
    let before = out.len();
    out.write_all(OPENING)?;
    // A blank shows only its background, so its other attributes may stay as they are.
    let shown_on_blanks = Modifier::REVERSED | Modifier::UNDERLINED;
    let is_blank = cell.symbol() == " " && !cell.modifier.intersects(shown_on_blanks);
    let wanted = if is_blank { style.modifier - shown_on_blanks } else { cell.modifier };
    for (modifiers, off) in SWITCHED_OFF_BY {
        if (style.modifier - wanted).intersects(modifiers) {
            style.modifier -= modifiers;
            write!(out, "{off};")?;
        }
    }
    for (modifier, on) in SWITCHED_ON_BY {
        if (wanted - style.modifier).contains(modifier) {
            style.modifier |= modifier;
            write!(out, "{on};")?;
        }
    }
    if style.fg != cell.fg && !is_blank {
        style.fg = cell.fg;
        write_color(cell.fg, 30, out)?;
    }
    if style.bg != cell.bg {
        style.bg = cell.bg;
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

#[cfg(test)]
mod tests {
    use ratatui::text::{Line, Span};

    use super::*;
    use crate::tests::every_screen;

    #[test]
    fn every_modifier_is_drawn_after_every_other() {
        let drawn = SWITCHED_ON_BY.map(|(modifier, _)| modifier);
        for (first, second, symbol) in drawn.into_iter().flat_map(|first| {
            drawn.into_iter().flat_map(move |second| ["x", " "].map(|text| (first, second, text)))
        }) {
            let line = Line::from(vec![Span::styled("x", first), Span::styled(symbol, second)]);
            let (mut bytes, mut terminal) = (Vec::new(), vt100::Parser::default());
            Painter::default().paint(line, Rect::new(0, 0, 2, 1), &mut bytes).unwrap();
            terminal.process(&bytes);
            let cell = terminal.screen().cell(0, 1).unwrap();
            let shown = [cell.bold(), cell.dim(), cell.italic(), cell.underline(), cell.inverse()];
            let visible = if symbol == " " { 3.. } else { 0.. };
            assert_eq!(shown[visible.clone()], drawn.map(|one| one == second)[visible]);
        }
    }

    #[test]
    fn a_terminal_ends_up_showing_each_frame_whatever_came_before() {
        let (mut painter, mut terminal) = (Painter::default(), vt100::Parser::default());
        let languages = [[("LANG", "zh_CN.UTF-8")], [("LANG", "C.UTF-8")]];
        for player in languages.iter().flat_map(|environment| every_screen(environment)) {
            let mut bytes = Vec::new();
            painter.paint(&player.app, player.area(), &mut bytes).unwrap();
            terminal.process(&bytes);
            let lines: String = terminal
                .screen()
                .rows(0, 80)
                .map(|line| line.trim_end().to_owned() + "\n")
                .collect();
            assert_eq!(lines, player.screen());
            let buffer = player.buffer();
            for at in buffer.area.positions() {
                let shown = terminal.screen().cell(at.y, at.x).unwrap();
                if let (Color::Indexed(index), false) =
                    (buffer[at].bg, shown.is_wide_continuation())
                {
                    assert_eq!(shown.bgcolor(), vt100::Color::Idx(index), "{at} of\n{lines}");
                }
            }
        }
    }
}
