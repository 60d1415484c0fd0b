//! Measures, clips and wraps text by the columns that it takes.

use ratatui::layout::Rect;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Punctuation that must not begin a line of Chinese.
const CLOSING: &str = "，。、；：！？）」％";

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The longest start of `text` that fits.
fn head(text: &str, room: u16) -> &str {
    let mut used = 0;
    let overflows = |&(_, character): &(usize, char)| {
        used += character.width().unwrap_or(0);
        used > usize::from(room)
    };
    text.char_indices().find(overflows).map_or(text, |(end, _)| &text[..end])
}

/// `text`, or as much as fits with two dots after it.
pub fn clip(text: &str, room: u16) -> String {
    match head(text, room) {
        whole if whole.len() == text.len() => whole.into(),
        _ => format!("{}{}", head(text, room.saturating_sub(2)), head("..", room)),
    }
}

/// `text` after at least one space, to fill `room`.
pub fn right_aligned(text: &str, room: u16) -> String {
    " ".repeat(room.saturating_sub(width(text)).max(1).into()) + text
}

/// Breaks at newlines, at spaces, and between wide characters.
pub fn wrap(text: &str, room: u16) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while !rest.is_empty() {
            let (line, after) = rest.split_at(line_end(rest, room));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
        }
    }
    lines
}

pub fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").flat_map(|part| part.split_inclusive('。')).map(str::trim)
}

/// Cuts a paragraph into parts that each fit `area`, with `reserved` columns free on its last line.
pub fn paginate(mut text: &str, area: Rect, reserved: u16) -> Vec<String> {
    let mut parts = Vec::new();
    while !text.is_empty() {
        let mut rest = text;
        for lines_left in (0..area.height.max(1)).rev() {
            let room =
                if lines_left == 0 { area.width.saturating_sub(reserved) } else { area.width };
            rest = rest[line_end(rest, room)..].trim_start();
        }
        parts.push(text[..text.len() - rest.len()].trim_end().to_owned());
        text = rest;
    }
    parts
}

fn line_end(text: &str, room: u16) -> usize {
    let fitting = head(text, room).len();
    if fitting == text.len() {
        return fitting;
    }
    let is_wide = |character: char| character.width() == Some(2);
    let pairs =
        text.chars().zip(text.char_indices().skip(1)).take_while(|&(_, (at, _))| at <= fitting);
    let breaks = pairs.filter(|&(before, (_, after))| {
        after == ' '
            || (is_wide(before) || is_wide(after)) && !CLOSING.contains(after) && before != '（'
    });
    let at_least_one = text.chars().next().map_or(0, char::len_utf8);
    breaks.last().map_or(fitting.max(at_least_one), |(_, (at, _))| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_and_splits_only_what_cannot_fit() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("abcdefgh ij", 5), ["abcde", "fgh", "ij"]);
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
