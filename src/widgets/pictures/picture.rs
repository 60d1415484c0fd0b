//! A plain description of a picture, and the pixels that follow from it.

use std::ops::RangeInclusive;

use ratatui::layout::Size;
use ratatui::style::Color;

use super::canvas::Canvas;
use super::key::KeyPicture;
use super::lettering::Lettering;
use super::paint::Paint;
use super::smiley::SmileyPicture;

/// Art cannot be read in a smaller character, and a larger one would make huge pictures.
const CHARACTER_WIDTHS: RangeInclusive<u16> = 4..=100;
const CHARACTER_HEIGHTS: RangeInclusive<u16> = 8..=200;

/// Two equal pictures have equal pixels, so a picture names all of its colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub subject: Subject,
    /// The columns and lines that it covers.
    pub size: Size,
    /// Pictures are opaque, because kitty's way of blending makes transparent edges jagged.
    pub background: Color,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Key(KeyPicture),
    Smiley(SmileyPicture),
    /// One character of a large number.
    Figure {
        character: char,
        ink: Color,
    },
}

/// The size of one of the terminal's characters, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CharacterSize {
    width: u16,
    height: u16,
}

pub struct Pixels {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and opacity for each pixel, row by row.
    pub rgba: Vec<u8>,
}

impl CharacterSize {
    /// A terminal that does not know its size in pixels reports zeros, which give `None`.
    pub fn in_window(pixels: Size, characters: Size) -> Option<Self> {
        let width = pixels.width.checked_div(characters.width)?;
        let height = pixels.height.checked_div(characters.height)?;
        let is_usable = CHARACTER_WIDTHS.contains(&width) && CHARACTER_HEIGHTS.contains(&height);
        is_usable.then_some(Self { width, height })
    }
}

impl Picture {
    /// A picture that covers no character has no pixels.
    pub fn pixels(&self, character: CharacterSize) -> Option<Pixels> {
        let width = u32::from(self.size.width) * u32::from(character.width);
        let height = u32::from(self.size.height) * u32::from(character.height);
        let mut canvas = Canvas::new(width, height)?;
        let background = Paint::of(self.background);
        canvas.cover(background);
        match self.subject {
            Subject::Key(key) => key.draw(background, &mut canvas),
            Subject::Smiley(smiley) => smiley.draw(&mut canvas),
            Subject::Figure { character, ink } => self.draw_figure(character, ink, &mut canvas),
        }
        Some(Pixels {
            width,
            height,
            rgba: canvas.into_rgba(),
        })
    }

    fn draw_figure(&self, character: char, ink: Color, canvas: &mut Canvas) {
        let mut area = canvas.area();
        let mut lettering = Lettering::regular(area.height * 0.6);
        if character.is_ascii_digit() {
            lettering = lettering.no_wider_than(area.width * 0.84);
        }
        // Two lines have no middle one, so the figure stands level with the text of the lower.
        if self.size.height == 2 {
            area = area.moved(0.0, area.height * 0.09);
        }
        lettering.write(&character.to_string(), area, Paint::of(ink), canvas);
    }
}
