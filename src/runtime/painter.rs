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

/// The SGR code of each modifier that is drawn.
const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

#[derive(Default)]
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    /// The colours and modifiers that the terminal now writes with.
    style: Cell,
    /// Where the last frame was asked to leave the cursor.
    cursor: Option<Position>,
}

impl Painter {
    pub fn invalidate(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    /// The widget must fill the buffer, which still holds an earlier frame. The terminal's cursor
    /// stays hidden, but ends at `cursor`, because screen readers and magnifiers follow it.
    pub fn paint(
        &mut self,
        widget: impl Widget,
        area: Rect,
        cursor: Option<Position>,
        out: &mut Vec<u8>,
    ) -> io::Result<()> {
        let written_before = out.len();
        if self.shown.area != area {
            self.shown = Buffer::empty(area);
            self.style = Cell::EMPTY;
            out.write_all(b"\x1b[0m\x1b[2J")?;
        }
        self.next.resize(area);
        widget.render(area, &mut self.next);
        let width = usize::from(area.width).max(1);
        for (y, (old, new)) in self
            .shown
            .content
            .chunks(width)
            .zip(self.next.content.chunks(width))
            .enumerate()
        {
            paint_line(y, old, new, &mut self.style, out)?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);
        let must_move = out.len() > written_before || cursor != self.cursor;
        self.cursor = cursor;
        match cursor.filter(|&at| must_move && area.contains(at)) {
            Some(Position { x, y }) => write!(out, "\x1b[{};{}H", y + 1, x + 1),
            None => Ok(()),
        }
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
    // In some fonts, lines and blocks spill a little into the next cell, which is then repainted.
    let spills = |cell: &Cell| {
        cell.symbol()
            .starts_with(|it| matches!(it, '\u{2500}'..='\u{259f}'))
    };
    let (mut cursor, mut has_spilled) = (None, false);
    for (x, (before, cell)) in old.iter().zip(new).enumerate() {
        let looks_the_same = before.fg == cell.fg
            && before.bg == cell.bg
            && before.modifier == cell.modifier
            && before.symbol().bytes().eq(cell.symbol().bytes());
        // Writing over half of a wide character wipes its other half.
        let is_wiped = cursor == Some(x) && x > 0 && is_wide(&old[x - 1]);
        let is_stained = std::mem::replace(
            &mut has_spilled,
            !looks_the_same && (spills(before) || spills(cell)),
        );
        if looks_the_same && !is_wiped && !is_stained || x > 0 && is_wide(&new[x - 1]) {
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
    // A blank shows only its background, so its other attributes may stay as they are.
    let shown_on_blanks = Modifier::REVERSED | Modifier::UNDERLINED;
    let (fg, wanted) = match cell.symbol() == " " && !cell.modifier.intersects(shown_on_blanks) {
        true => (style.fg, style.modifier - shown_on_blanks),
        false => (
            cell.fg,
            MODIFIERS
                .iter()
                .map(|(known, _)| *known & cell.modifier)
                .collect(),
        ),
    };
    if (fg, cell.bg, wanted) == (style.fg, style.bg, style.modifier) {
        return Ok(());
    }
    out.write_all(b"\x1b[")?;
    // The Linux console keeps a bright colour as bold, so with the sixteen colours a change to one
    // attribute would disturb another. One code ends both bold and dim, too. A reset avoids both.
    let is_named = |color| !matches!(color, Color::Reset | Color::Indexed(_) | Color::Rgb(..));
    if [fg, cell.bg, style.fg].into_iter().any(is_named) || !wanted.contains(style.modifier) {
        *style = Cell::EMPTY;
        out.write_all(b"0;")?;
    }
    for (modifier, code) in MODIFIERS {
        if (wanted - style.modifier).contains(modifier) {
            write!(out, "{code};")?;
        }
    }
    for (old, new, base) in [(style.fg, fg, 30), (style.bg, cell.bg, 40)] {
        if old != new {
            write_color(new, base, out)?;
        }
    }
    (style.fg, style.bg, style.modifier) = (fg, cell.bg, wanted);
    // The last code's `;` gives way to the letter that ends the sequence.
    out.pop();
    out.write_all(b"m")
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
    use ratatui::style::Stylize;
    use ratatui::text::{Line, Span};

    use super::*;
    use crate::tests::every_screen;

    #[test]
    fn every_modifier_is_drawn_after_every_other() {
        let drawn = MODIFIERS.map(|(modifier, _)| modifier);
        for (first, second, symbol) in drawn.into_iter().flat_map(|first| {
            drawn
                .into_iter()
                .flat_map(move |second| ["x", " "].map(|text| (first, second, text)))
        }) {
            let line = Line::from(vec![Span::styled("x", first), Span::styled(symbol, second)]);
            let (mut bytes, mut terminal) = (Vec::new(), vt100::Parser::default());
            Painter::default()
                .paint(line, Rect::new(0, 0, 2, 1), None, &mut bytes)
                .unwrap();
            terminal.process(&bytes);
            let cell = terminal.screen().cell(0, 1).unwrap();
            let shown = [
                cell.bold(),
                cell.dim(),
                cell.italic(),
                cell.underline(),
                cell.inverse(),
            ];
            let visible = if symbol == " " { 3.. } else { 0.. };
            assert_eq!(
                shown[visible.clone()],
                drawn.map(|one| one == second)[visible]
            );
        }
    }

    fn frame(painter: &mut Painter, line: Line, cursor: Option<Position>) -> String {
        let mut bytes = Vec::new();
        painter
            .paint(line, Rect::new(0, 0, 4, 2), cursor, &mut bytes)
            .unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_frame_ends_with_the_cursor_where_it_was_asked_for() {
        let (mut painter, mut terminal) = (Painter::default(), vt100::Parser::default());
        for (clock, x, y) in [("001", 0, 1), ("002", 0, 1), ("002", 2, 1)] {
            let written = frame(&mut painter, clock.into(), Some(Position { x, y }));
            terminal.process(written.as_bytes());
            assert_eq!(terminal.screen().cursor_position(), (y, x));
        }
        assert_eq!(
            frame(&mut painter, "002".into(), Some(Position { x: 2, y: 1 })),
            ""
        );
    }

    #[test]
    fn with_sixteen_colours_each_change_sends_a_reset_and_the_whole_style() {
        let line = Line::from(vec![
            "a".light_red().on_blue(),
            "b".red().on_blue(),
            "c".into(),
        ]);
        let written = frame(&mut Painter::default(), line, None);
        assert!(
            written.ends_with("\x1b[0;91;44ma\x1b[0;31;44mb\x1b[0mc"),
            "{written:?}"
        );
    }

    #[test]
    fn a_terminal_ends_up_showing_each_frame_whatever_came_before() {
        let (mut painter, mut terminal) = (Painter::default(), vt100::Parser::default());
        let languages = [[("LANG", "zh_CN.UTF-8")], [("LANG", "C.UTF-8")]];
        for player in languages
            .iter()
            .flat_map(|environment| every_screen(environment))
        {
            let mut bytes = Vec::new();
            painter
                .paint(&player.app, player.area(), None, &mut bytes)
                .unwrap();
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
                    assert_eq!(
                        shown.bgcolor(),
                        vt100::Color::Idx(index),
                        "{at} of\n{lines}"
                    );
                }
            }
        }
    }
}
