//! Turns a widget into the fewest bytes that bring the screen up to date.
//!
//! ratatui's backend is not used: it writes on unchanged frames, sends the sixteen colours in a
//! form that small terminals lack, and loses reverse video under `NO_COLOR`.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::pen::Pen;

const RESET_AND_CLEAR: &[u8] = b"\x1b[0m\x1b[2J";

/// Unicode's box-drawing characters and block elements.
const LINES_AND_BLOCKS: RangeInclusive<char> = '\u{2500}'..='\u{259f}';

#[derive(Default)]
pub struct Painter {
    /// The frame that is on the screen.
    shown: Buffer,
    /// The buffer that the next frame is rendered into.
    next: Buffer,
    pen: Pen,
    /// Where the last frame was asked to leave the cursor.
    cursor: Option<Position>,
}

impl Painter {
    pub fn invalidate(&mut self) {
        self.shown.resize(Rect::ZERO);
    }

    pub fn must_clear(&self, area: Rect) -> bool {
        self.shown.area != area
    }

    pub fn clear(&mut self, area: Rect, out: &mut Vec<u8>) -> io::Result<()> {
        self.shown = Buffer::empty(area);
        self.pen = Pen::default();
        out.write_all(RESET_AND_CLEAR)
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
        let length_before = out.len();
        if self.must_clear(area) {
            self.clear(area, out)?;
        }

        self.next.resize(area);
        widget.render(area, &mut self.next);
        self.paint_changes(out)?;
        std::mem::swap(&mut self.shown, &mut self.next);

        let has_written = out.len() > length_before;
        let must_move = has_written || cursor != self.cursor;
        self.cursor = cursor;
        if let Some(at) = cursor
            && must_move
            && area.contains(at)
        {
            move_cursor(at.x.into(), at.y.into(), out)?;
        }
        Ok(())
    }

    fn paint_changes(&mut self, out: &mut Vec<u8>) -> io::Result<()> {
        let width = usize::from(self.shown.area.width).max(1);
        let old_lines = self.shown.content.chunks(width);
        let new_lines = self.next.content.chunks(width);
        for (y, (old, new)) in old_lines.zip(new_lines).enumerate() {
            paint_line(y, old, new, &mut self.pen, out)?;
        }
        Ok(())
    }
}

fn paint_line(
    y: usize,
    old_line: &[Cell],
    new_line: &[Cell],
    pen: &mut Pen,
    out: &mut Vec<u8>,
) -> io::Result<()> {
    // The cursor's column is known only once something was written on this line.
    let mut cursor_x = None;
    let mut left_cell_spills = false;

    for (x, (old, new)) in old_line.iter().zip(new_line).enumerate() {
        let has_changed = !look_alike(old, new);
        // Writing over the left half of a wide character wipes its right half.
        let is_wiped = cursor_x == Some(x) && is_right_half(old_line, x);
        let needs_paint = has_changed || is_wiped || left_cell_spills;
        left_cell_spills = has_changed && (spills(old) || spills(new));
        if !needs_paint || is_right_half(new_line, x) {
            continue;
        }

        if cursor_x != Some(x) {
            move_cursor(x, y, out)?;
        }
        pen.change_for(new, out)?;
        out.write_all(new.symbol().as_bytes())?;
        let width = if is_wide(new) { 2 } else { 1 };
        cursor_x = Some(x + width);
    }
    Ok(())
}

fn look_alike(one: &Cell, other: &Cell) -> bool {
    one.fg == other.fg
        && one.bg == other.bg
        && one.modifier == other.modifier
        && one.symbol().bytes().eq(other.symbol().bytes())
}

fn is_wide(cell: &Cell) -> bool {
    let symbol = cell.symbol();
    // A single byte is never wide, and that is quicker to test.
    symbol.len() > 1 && symbol.width() > 1
}

/// Whether column `x` is covered by a wide character on its left.
fn is_right_half(line: &[Cell], x: usize) -> bool {
    x > 0 && is_wide(&line[x - 1])
}

/// In some fonts, lines and blocks spill a little into the next cell, which must then be repainted.
fn spills(cell: &Cell) -> bool {
    cell.symbol()
        .starts_with(|first| LINES_AND_BLOCKS.contains(&first))
}

/// The terminal counts rows and columns from 1.
fn move_cursor(x: usize, y: usize, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, "\x1b[{};{}H", y + 1, x + 1)
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Modifier, Stylize};
    use ratatui::text::{Line, Span};

    use super::*;
    use crate::runtime::pen::MODIFIERS;
    use crate::tests::every_screen;

    /// The modifiers that a terminal shows on the second cell of the line.
    fn modifiers_of_second_cell(line: Line) -> Modifier {
        let mut terminal = vt100::Parser::default();
        terminal.process(frame(&mut Painter::default(), line, None).as_bytes());

        let cell = terminal.screen().cell(0, 1).unwrap();
        let mut shown = Modifier::empty();
        shown.set(Modifier::BOLD, cell.bold());
        shown.set(Modifier::DIM, cell.dim());
        shown.set(Modifier::ITALIC, cell.italic());
        shown.set(Modifier::UNDERLINED, cell.underline());
        shown.set(Modifier::REVERSED, cell.inverse());
        shown
    }

    #[test]
    fn every_modifier_is_drawn_after_every_other() {
        let visible_on_blanks = Modifier::UNDERLINED | Modifier::REVERSED;
        for (first, _) in MODIFIERS {
            for (second, _) in MODIFIERS {
                for (symbol, visible) in [("x", Modifier::all()), (" ", visible_on_blanks)] {
                    let spans = vec![Span::styled("x", first), Span::styled(symbol, second)];
                    let shown = modifiers_of_second_cell(spans.into());
                    assert_eq!(shown & visible, second & visible);
                }
            }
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
        let mut painter = Painter::default();
        let mut terminal = vt100::Parser::default();
        for (clock, x, y) in [("001", 0, 1), ("002", 0, 1), ("002", 2, 1)] {
            let written = frame(&mut painter, clock.into(), Some(Position { x, y }));
            terminal.process(written.as_bytes());
            assert_eq!(terminal.screen().cursor_position(), (y, x));
        }

        let unchanged = frame(&mut painter, "002".into(), Some(Position { x: 2, y: 1 }));
        assert_eq!(unchanged, "");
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
        let mut painter = Painter::default();
        let mut terminal = vt100::Parser::default();
        for language in ["zh_CN.UTF-8", "C.UTF-8"] {
            for player in every_screen(&[("LANG", language)]) {
                let mut bytes = Vec::new();
                painter
                    .paint(&player.app, player.area(), None, &mut bytes)
                    .unwrap();
                terminal.process(&bytes);

                assert_eq!(text_of(terminal.screen()), player.screen());
                assert_same_backgrounds(terminal.screen(), &player.buffer());
            }
        }
    }

    fn text_of(screen: &vt100::Screen) -> String {
        let lines = screen.rows(0, 80);
        lines
            .map(|line| line.trim_end().to_owned() + "\n")
            .collect()
    }

    fn assert_same_backgrounds(screen: &vt100::Screen, buffer: &Buffer) {
        for at in buffer.area.positions() {
            let shown = screen.cell(at.y, at.x).unwrap();
            if let Color::Indexed(index) = buffer[at].bg
                && !shown.is_wide_continuation()
            {
                let expected = vt100::Color::Idx(index);
                assert_eq!(shown.bgcolor(), expected, "{at} of\n{}", text_of(screen));
            }
        }
    }
}
