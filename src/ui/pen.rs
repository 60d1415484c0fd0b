//! Styles and small pieces of text in the current look.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::glyphs::Glyphs;
use crate::app::layout::{Button, clip, width, wrap};
use crate::app::{Look, Notice, Tone};
use crate::config::{Direction, Palette, Role};
use crate::i18n::Words;

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    pub palette: &'a Palette,
    pub glyphs: &'static Glyphs,
    pub words: &'a Words,
}

impl<'a> Pen<'a> {
    pub fn new(look: &'a Look) -> Self {
        Self { palette: &look.palette, glyphs: Glyphs::of(look.glyphs), words: &look.words }
    }

    pub fn ink(self, role: Role) -> Style {
        Style::new().fg(self.palette[role])
    }

    pub fn bold(self, role: Role) -> Style {
        match self.palette[role] {
            Color::Reset | Color::Rgb(..) | Color::Indexed(_) => self.ink(role).bold(),
            // Many terminals show one of the sixteen colours, in bold, as another.
            _ => self.ink(role),
        }
    }

    pub fn strong(self, ink: Role, paper: Role) -> Style {
        self.bold(ink).bg(self.palette[paper])
    }

    pub fn on(self, ink: Role, paper: Role) -> Style {
        self.ink(ink).bg(self.palette[paper])
    }

    /// A solid patch that stands out even without colour.
    pub fn patch(self, ink: Role, paper: Role) -> Style {
        let style = self.strong(ink, paper);
        if self.palette.is_monochrome() { style.reversed() } else { style }
    }

    pub fn selection(self) -> Style {
        self.patch(Role::CursorText, Role::Cursor)
    }

    /// A box with a title.
    pub fn frame(self, title: &str, area: Rect, buf: &mut Buffer) {
        let block =
            Block::bordered().border_set(self.glyphs.border).border_style(self.ink(Role::Dim));
        let title = format!(" {} ", clip(title, area.width.saturating_sub(4)));
        let title = Line::styled(title, self.bold(Role::Accent)).centered();
        block.style(self.on(Role::Text, Role::Surface)).title(title).render(area, buf);
    }

    pub fn button(self, button: &Button, area: Rect, buf: &mut Buffer) {
        pair(
            (&format!("{} ", button.key), self.bold(Role::Accent)),
            (&button.label, self.ink(Role::Dim)),
            area,
            buf,
        );
    }

    /// A label at the left of a line, and its value at the right.
    pub fn figure(self, label: &str, value: &str, line: Rect, buf: &mut Buffer) {
        left(
            label,
            self.ink(Role::Dim),
            Rect { width: line.width.saturating_sub(width(value) + 1), ..line },
            buf,
        );
        right(value, self.ink(Role::Text), line, buf);
    }

    /// Arrows on a frame whose content goes on above or below.
    pub fn more_marks(self, above: bool, below: bool, frame: Rect, buf: &mut Buffer) {
        let ends = [(above, Direction::Up, frame.y), (below, Direction::Down, frame.bottom() - 1)];
        for (_, direction, y) in ends.into_iter().filter(|end| end.0) {
            let mark = format!(" {} ", self.glyphs.arrow(direction));
            left(&mark, self.bold(Role::Accent), Rect::new(frame.right() - 5, y, 3, 1), buf);
        }
    }

    /// Wrapped and centred. What does not fit is clipped.
    pub fn notice(self, notice: &Notice, area: Rect, buf: &mut Buffer) {
        let style = match notice.tone {
            Tone::Quiet => self.ink(Role::Dim),
            Tone::Plain => self.ink(Role::Text),
            Tone::Good => self.bold(Role::Good),
            Tone::Warning => self.ink(Role::Accent),
            Tone::Bad => self.ink(Role::Bad),
        };
        let mut lines = wrap(&notice.text, area.width);
        if let Some(last) =
            usize::from(area.height).checked_sub(1).filter(|last| last + 1 < lines.len())
        {
            lines[last] = clip(&lines[last..].join(" "), area.width);
        }
        for (line, row) in lines.into_iter().zip(area.rows()) {
            centre(&line, style, row, buf);
        }
    }
}

/// `Buffer::set_style`, a row at a time. Most of a frame's work is here.
pub fn wash(area: Rect, style: Style, buf: &mut Buffer) {
    let area = area.intersection(buf.area);
    for y in (area.top()..area.bottom()).filter(|_| area.width > 0) {
        let start = buf.index_of(area.x, y);
        buf.content[start..start + usize::from(area.width)]
            .iter_mut()
            .for_each(|cell| _ = cell.set_style(style));
    }
}

pub fn put(symbol: &str, style: Style, at: Position, buf: &mut Buffer) {
    if let Some(cell) = buf.cell_mut(at) {
        cell.set_symbol(symbol).set_style(style);
    }
}

/// Writes at the left of `area`, and styles only the text.
pub fn left(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    write(text, style, area, |_| 0, buf);
}

/// Two texts, one after the other.
pub fn pair(first: (&str, Style), second: (&str, Style), area: Rect, buf: &mut Buffer) {
    let rest = write(first.0, first.1, area, |_| 0, buf);
    left(second.0, second.1, rest, buf);
}

pub fn centre(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    write(text, style, area, |spare| spare / 2, buf);
}

pub fn right(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    write(text, style, area, |spare| spare, buf);
}

/// Gives back the rest of the line.
fn write(text: &str, style: Style, area: Rect, indent: fn(u16) -> u16, buf: &mut Buffer) -> Rect {
    let area = area.intersection(buf.area);
    let text = clip(text, area.width);
    let x = area.x + indent(area.width.saturating_sub(width(&text)));
    if area.is_empty() {
        return area;
    }
    // ASCII needs no search for graphemes, which would be a fifth of a frame's work.
    let end = if text.is_ascii() {
        (x..)
            .zip(0..text.len())
            .for_each(|(x, at)| put(&text[at..=at], style, Position::new(x, area.y), buf));
        x + text.len() as u16
    } else {
        buf.set_stringn(x, area.y, &text, usize::from(area.right() - x), style).0
    };
    Rect { x: end, width: area.right().saturating_sub(end), ..area }
}
