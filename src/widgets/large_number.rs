//! A number in large figures.

use std::iter::zip;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::smooth_number::SmoothNumber;
use super::text::put;
use crate::config::Role;

const DOT_ROWS: usize = 5;
/// Each digit is three dots wide, and a space follows it.
const DIGIT_WIDTH: usize = 4;
const DIGITS: [&[u8; 10 * DIGIT_WIDTH]; DOT_ROWS] = [
    b"###  #  ### ### # # ### ### ### ### ### ",
    b"# # ##    #   # # # #   #     # # # # # ",
    b"# #  #  ### ### ### ### ###   # ### ### ",
    b"# #  #  #     #   #   # # #   # # #   # ",
    b"### ### ### ###   # ### ###   # ### ### ",
];
const POINT: [&[u8]; DOT_ROWS] = [b"  ", b"  ", b"  ", b"  ", b"# "];
const COLON: [&[u8]; DOT_ROWS] = [b"  ", b"# ", b"  ", b"# ", b"  "];
const MINUS: [&[u8]; DOT_ROWS] = [b"   ", b"   ", b"## ", b"   ", b"   "];

pub struct LargeNumber<'a> {
    pub appearance: &'a Appearance,
    /// The text holds only digits, points, colons and a minus.
    pub text: &'a str,
    pub ink: Role,
}

impl LargeNumber<'_> {
    pub fn height(appearance: &Appearance) -> u16 {
        if appearance.has_pictures() {
            return SmoothNumber::MOST_LINES;
        }
        DOT_ROWS.div_ceil(rows_per_line(appearance)) as u16
    }

    /// The width without the space after the last digit.
    pub fn width(&self) -> u16 {
        self.width_within(Self::height(self.appearance))
    }

    /// Only figures that are pictures shrink to fit fewer lines.
    pub fn width_within(&self, lines: u16) -> u16 {
        match self.smooth(lines) {
            Some(smooth) => smooth.width(),
            None => self.dots(0).len().saturating_sub(1) as u16,
        }
    }

    fn smooth(&self, lines: u16) -> Option<SmoothNumber<'_>> {
        Some(SmoothNumber {
            gallery: self.appearance.gallery.as_ref()?,
            text: self.text,
            ink: self.appearance.palette[self.ink],
            background: self.appearance.palette[Role::Background],
            lines: lines.min(SmoothNumber::MOST_LINES),
        })
    }

    /// Whether each place in a row has a dot.
    fn dots(&self, row: usize) -> Vec<bool> {
        let pattern = self
            .text
            .chars()
            .flat_map(|character| pattern_of(character, row));
        pattern.map(|&dot| dot == b'#').collect()
    }

    /// The symbol for a place that has a dot in its upper half, its lower half, both or neither.
    fn symbol(&self, has_upper: bool, has_lower: bool) -> Option<(&'static str, Style)> {
        let appearance = self.appearance;
        if has_upper && has_lower {
            Some((appearance.glyphs.solid, appearance.on(self.ink, self.ink)))
        } else if has_lower {
            Some(("▄", appearance.ink(self.ink)))
        } else if has_upper {
            Some(self.upper_half())
        } else {
            None
        }
    }

    /// In some terminals the upper half block leaves a gap above it. So where there are colours
    /// to swap, the lower half block is drawn in its place.
    fn upper_half(&self) -> (&'static str, Style) {
        if self.appearance.palette.is_monochrome() {
            ("▀", self.appearance.ink(self.ink))
        } else {
            ("▄", self.appearance.on(Role::Background, self.ink))
        }
    }
}

/// With half blocks, two rows of dots fit on a line.
fn rows_per_line(appearance: &Appearance) -> usize {
    if appearance.glyphs.has_blocks { 2 } else { 1 }
}

/// One row of a character. It is blank below the last row.
fn pattern_of(character: char, row: usize) -> &'static [u8] {
    if row >= DOT_ROWS {
        return &[b' '; DIGIT_WIDTH];
    }
    match character.to_digit(10) {
        Some(digit) => {
            let start = DIGIT_WIDTH * digit as usize;
            &DIGITS[row][start..start + DIGIT_WIDTH]
        }
        None if character == ':' => COLON[row],
        None if character == '-' => MINUS[row],
        None => POINT[row],
    }
}

impl Widget for LargeNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if let Some(smooth) = self.smooth(area.height) {
            smooth.render(area, buf);
            return;
        }
        let left = area.x + area.width.saturating_sub(self.width()) / 2;
        for line in 0..Self::height(self.appearance) {
            // Without half blocks, both halves of a line show the same row.
            let upper_row = usize::from(line) * rows_per_line(self.appearance);
            let lower_row = upper_row + rows_per_line(self.appearance) - 1;
            let halves = zip(self.dots(upper_row), self.dots(lower_row));
            for (x, (has_upper, has_lower)) in (left..).zip(halves) {
                if let Some((symbol, style)) = self.symbol(has_upper, has_lower) {
                    put(symbol, style, Position::new(x, area.y + line), buf);
                }
            }
        }
    }
}
