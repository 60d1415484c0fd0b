//! Measures, clips, wraps and draws short texts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use textwrap::{Options, WordSplitter};
use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

/// Stands for the end of a text that was cut off.
const ELLIPSIS: &str = "..";
const NO_BREAK_SPACE: char = '\u{a0}';
const ITEM_GAP: &str = "  ";

/// The number of columns that the text takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The text if it fits, or else as much as fits with two dots after it.
pub fn clip(text: &str, room: u16) -> String {
    if width(text) <= room {
        return text.into();
    }
    let text_room = room.saturating_sub(width(ELLIPSIS));
    let (head, _) = text.unicode_truncate(text_room.into());
    let (dots, _) = ELLIPSIS.unicode_truncate(room.into());
    format!("{head}{dots}")
}

/// The text after at least one space, filling `room`.
pub fn right_aligned(text: &str, room: u16) -> String {
    let spaces = room.saturating_sub(width(text)).max(1);
    " ".repeat(spaces.into()) + text
}

/// The text with spaces after it, filling `room`.
pub fn padded(text: &str, room: u16) -> String {
    let spaces = room.saturating_sub(width(text));
    text.to_owned() + &" ".repeat(spaces.into())
}

/// As many of the items as fit, with two spaces between them.
pub fn join_fitting(mut items: Vec<String>, room: u16) -> String {
    while width(&items.join(ITEM_GAP)) > room {
        items.pop();
    }
    items.join(ITEM_GAP)
}

/// Breaks the text into lines that fit `room`, and leaves out the empty ones. A number of seconds
/// stays on one line with its unit.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let options = Options::new(room.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&with_units_tied(text), options)
        .into_iter()
        .filter(|line| !line.is_empty())
        .map(|line| line.replace(NO_BREAK_SPACE, " "))
        .collect()
}

fn with_units_tied(text: &str) -> String {
    let mut tied = String::new();
    for (index, word) in text.split(' ').enumerate() {
        if index > 0 && is_unit_of_seconds(word) {
            tied.push(NO_BREAK_SPACE);
        } else if index > 0 {
            tied.push(' ');
        }
        tied.push_str(word);
    }
    tied
}

/// Chinese has no space after the unit, so its word runs on.
fn is_unit_of_seconds(word: &str) -> bool {
    word.trim_end_matches(['.', ',', ':', ';', '!', ')']) == "s" || word.starts_with('秒')
}

/// Draws one symbol, unless it lies outside the buffer.
pub fn put(symbol: &str, style: Style, at: Position, buf: &mut Buffer) {
    if let Some(cell) = buf.cell_mut(at) {
        cell.set_symbol(symbol).set_style(style);
    }
}

/// Blanks an area, whatever was drawn there.
pub fn erase(area: Rect, style: Style, buf: &mut Buffer) {
    Clear.render(area.intersection(buf.area), buf);
    buf.set_style(area, style);
}

pub fn left(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    line(text, style, area.width, Alignment::Left).render(area, buf);
}

pub fn centre(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    line(text, style, area.width, Alignment::Center).render(area, buf);
}

pub fn right(text: &str, style: Style, area: Rect, buf: &mut Buffer) {
    line(text, style, area.width, Alignment::Right).render(area, buf);
}

/// A line clipped to `room`. Only its text is styled, not the space beside it.
pub fn line(text: &str, style: Style, room: u16, alignment: Alignment) -> Line<'static> {
    Line::from(Span::styled(clip(text, room), style)).alignment(alignment)
}

/// What a buffer shows, without its colours.
pub fn plain_lines(buf: &Buffer) -> String {
    let mut text = String::new();
    for y in buf.area.top()..buf.area.bottom() {
        text.push_str(plain_line(buf, y).trim_end());
        text.push('\n');
    }
    text
}

fn plain_line(buf: &Buffer, y: u16) -> String {
    let mut line = String::new();
    let mut x = buf.area.x;
    while let Some(cell) = buf.cell((x, y)) {
        line.push_str(cell.symbol());
        // A wide character hides the cell after it.
        x += width(cell.symbol()).max(1);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_not_parted_from_its_unit() {
        assert_eq!(wrap("took 1.2 s, so", 8), ["took", "1.2 s,", "so"]);
        assert_eq!(wrap("took 1.2 s", 8), ["took", "1.2 s"]);
        assert_eq!(wrap("took 1.2 so", 8), ["took 1.2", "so"]);
        assert_eq!(wrap("用了 1.2 秒。", 8), ["用了", "1.2 秒。"]);
    }

    #[test]
    fn chinese_never_begins_a_line_with_a_stop() {
        assert_eq!(wrap("这里安全。好", 8), ["这里安", "全。好"]);
    }

    #[test]
    fn clipping_never_splits_a_wide_character() {
        assert_eq!(clip("自定义棋盘", 7), "自定..");
        assert_eq!(clip("abc", 3), "abc");
    }
}
