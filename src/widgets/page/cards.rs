//! Draws a card in each of its sizes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::model::Card;
use crate::config::Role;
use crate::i18n::NO_FIGURE;
use crate::widgets::appearance::Appearance;
use crate::widgets::large_number::LargeNumber;
use crate::widgets::text::{centre, left, width};
use crate::widgets::window::{middle, nth_line, take_lines};

const NARROWEST_CARD: u16 = 18;
/// A small card has a title, a figure, a caption and an empty line.
const SMALL_HEIGHT: u16 = 4;
/// A large card has a line for its title, and two for its captions.
const LINES_AROUND_NUMBER: u16 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CardSize {
    Large,
    Small,
    /// Each card is a line, with its title and its figure.
    Line,
}

impl CardSize {
    /// The largest size at which the cards fit into this many columns and lines.
    pub fn largest(cards: &[Card], room: Rect, appearance: &Appearance) -> Option<Self> {
        let card_width = room.width.checked_div(cards.len() as u16)?;
        let mut sizes = Vec::new();
        if card_width >= NARROWEST_CARD {
            let is_narrow_enough = |card| large_width(card, appearance) < card_width;
            if cards.iter().all(is_narrow_enough) {
                sizes.push(Self::Large);
            }
            sizes.push(Self::Small);
        }
        sizes.push(Self::Line);
        sizes
            .into_iter()
            .find(|size| size.height(cards, appearance) <= room.height)
    }

    /// The lines that all the cards take together.
    pub fn height(self, cards: &[Card], appearance: &Appearance) -> u16 {
        match self {
            Self::Large => LINES_AROUND_NUMBER + LargeNumber::height(appearance),
            Self::Small => SMALL_HEIGHT,
            Self::Line => cards.len() as u16,
        }
    }
}

fn large_number<'a>(card: &'a Card, appearance: &'a Appearance) -> Option<LargeNumber<'a>> {
    Some(LargeNumber {
        appearance,
        text: card.number.as_ref()?,
        ink: card.ink,
    })
}

/// The width of the large number, with its unit after it.
fn large_width(card: &Card, appearance: &Appearance) -> u16 {
    large_number(card, appearance).map_or(0, |number| number.width() + 1 + width(&card.unit))
}

pub struct CardView<'a> {
    pub appearance: &'a Appearance,
    pub card: &'a Card,
    pub size: CardSize,
}

impl CardView<'_> {
    fn figure(&self) -> String {
        match &self.card.number {
            Some(number) => format!("{number} {}", self.card.unit).trim_end().into(),
            None => NO_FIGURE.into(),
        }
    }

    /// The number stands on top, where its last half line keeps it clear of the title.
    fn draw_large(&self, mut area: Rect, buf: &mut Buffer) {
        let appearance = self.appearance;
        let figure = take_lines(&mut area, LargeNumber::height(appearance));
        match large_number(self.card, appearance) {
            Some(number) => self.draw_number_and_unit(number, figure, buf),
            None => self.draw_figure(nth_line(figure, figure.height / 2), buf),
        }
        self.draw_title(take_lines(&mut area, 1), buf);
        self.draw_captions(area, buf);
    }

    fn draw_small(&self, area: Rect, buf: &mut Buffer) {
        self.draw_title(nth_line(area, 0), buf);
        self.draw_figure(nth_line(area, 1), buf);
        self.draw_captions(nth_line(area, 2), buf);
    }

    fn draw_number_and_unit(&self, number: LargeNumber, area: Rect, buf: &mut Buffer) {
        let whole = middle(area, large_width(self.card, self.appearance));
        let digits = Rect {
            width: number.width(),
            ..whole
        };
        let unit = Rect {
            x: digits.right() + 1,
            width: width(&self.card.unit),
            ..nth_line(whole, whole.height / 2)
        };
        number.render(digits, buf);
        left(&self.card.unit, self.appearance.ink(Role::Dim), unit, buf);
    }

    fn draw_title(&self, line: Rect, buf: &mut Buffer) {
        let style = self.appearance.ink(Role::Text);
        centre(&self.card.title, style, line, buf);
    }

    fn draw_figure(&self, line: Rect, buf: &mut Buffer) {
        let style = self.appearance.bold(self.card.ink);
        centre(&self.figure(), style, line, buf);
    }

    fn draw_captions(&self, area: Rect, buf: &mut Buffer) {
        for (caption, line) in self.card.captions.iter().zip(area.rows()) {
            centre(caption, self.appearance.ink(Role::Dim), line, buf);
        }
    }
}

impl Widget for CardView<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        match self.size {
            CardSize::Large => self.draw_large(area, buf),
            CardSize::Small => self.draw_small(area, buf),
            CardSize::Line => {
                let title = &self.card.title;
                self.appearance.figure(title, &self.figure(), area, buf);
            }
        }
    }
}
