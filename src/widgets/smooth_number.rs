//! A large number whose figures are pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::pictures::{Gallery, Picture, Subject};

pub struct SmoothNumber<'a> {
    pub gallery: &'a Gallery,
    /// The text holds only digits, points, colons and a minus.
    pub text: &'a str,
    pub ink: Color,
    pub background: Color,
    pub lines: u16,
}

impl SmoothNumber<'_> {
    pub const MOST_LINES: u16 = 3;

    pub fn width(&self) -> u16 {
        let widths = self.text.chars().map(|figure| self.width_of(figure));
        widths.sum()
    }

    fn width_of(&self, character: char) -> u16 {
        match character {
            ':' | '.' => 1,
            _ => self.lines,
        }
    }
}

impl Widget for SmoothNumber<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut x = area.x + area.width.saturating_sub(self.width()) / 2;
        for character in self.text.chars() {
            let picture = Picture {
                subject: Subject::Figure {
                    character,
                    ink: self.ink,
                },
                size: Size::new(self.width_of(character), self.lines),
                background: self.background,
            };
            self.gallery.show(picture, Position::new(x, area.y), buf);
            x += picture.size.width;
        }
    }
}
