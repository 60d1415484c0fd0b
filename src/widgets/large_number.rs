//! A number in large figures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::appearance::Appearance;
use super::text::put;
use crate::config::Role;

/// Five rows of dots. Each digit is three dots wide, and a space follows it.
const DIGITS: [&[u8; 40]; 5] = [
    b"###  #  ### ### # # ### ### ### ### ### ",
    b"# # ##    #   # # # #   #     # # # # # ",
    b"# #  #  ### ### ### ### ###   # ### ### ",
    b"# #  #  #     #   #   # # #   # # #   # ",
    b"### ### ### ###   # ### ###   # ### ### ",
];
const POINT: [&[u8]; 5] = [b"  ", b"  ", b"  ", b"  ", b"# "];

pub struct LargeNumber<'a> {
    pub appearance: &'a Appearance,
    /// The text holds only digits and points.
    pub text: &'a str,
    pub ink: Role,
}

impl LargeNumber<'_> {
    /// With half blocks, two rows of dots fit on a line.
    pub fn height(&self) -> u16 {
        if self.appearance.glyphs.has_blocks {
            3
        } else {
            5
        }
    }

    pub fn width(&self) -> u16 {
        self.dots(0).len().saturating_sub(1) as u16
    }

    fn dots(&self, row: usize) -> Vec<bool> {
        let glyph = |character: char| match (character.to_digit(10), DIGITS.get(row)) {
            (_, None) => b"    ",
            (Some(digit), Some(dots)) => &dots[4 * digit as usize..][..4],
            (None, Some(_)) => POINT[row],
        };
        self.text
            .chars()
            .flat_map(glyph)
            .map(|&dot| dot == b'#')
            .collect()
    }
}

impl Widget for LargeNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (appearance, left) = (
            self.appearance,
            area.x + area.width.saturating_sub(self.width()) / 2,
        );
        for (line, y) in (0..usize::from(self.height())).zip(area.y..) {
            let rows = if appearance.glyphs.has_blocks {
                [2 * line, 2 * line + 1]
            } else {
                [line; 2]
            };
            for (dots, x) in self
                .dots(rows[0])
                .into_iter()
                .zip(self.dots(rows[1]))
                .zip(left..)
            {
                let (symbol, style) = match dots {
                    (false, false) => continue,
                    (true, true) => (appearance.glyphs.solid, appearance.on(self.ink, self.ink)),
                    (true, false) if appearance.palette.is_monochrome() => {
                        ("▀", appearance.ink(self.ink))
                    }
                    // In some terminals the upper half block leaves a gap above it.
                    (true, false) => ("▄", appearance.on(Role::Background, self.ink)),
                    (false, true) => ("▄", appearance.ink(self.ink)),
                };
                put(symbol, style, Position::new(x, y), buf);
            }
        }
    }
}
