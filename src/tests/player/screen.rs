//! What the player reads on the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::Player;
use crate::engine::Pos;
use crate::i18n::Piece;
use crate::screens::study::StudyScreen;
use crate::widgets::Appearance;
use crate::widgets::board::Tile;
use crate::widgets::text::{plain_lines, width};
use crate::widgets::window::is_usable;

impl Player {
    pub fn area(&self) -> Rect {
        self.app.context().area
    }

    pub fn appearance(&self) -> &Appearance {
        &self.app.context().appearance
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.area());
        self.app.render(buffer.area, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        plain_lines(&self.buffer())
    }

    fn text_within(&self, area: Rect) -> String {
        let buffer = self.buffer();
        area.positions().map(|at| buffer[at].symbol()).collect()
    }

    /// The glyph that is drawn on a cell of the board.
    pub fn glyph(&self, pos: Pos) -> String {
        let layout = self.layout();
        let at = layout.tile.glyph_at(layout.corner(pos));
        self.buffer()[at].symbol().into()
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        for (y, line) in (0..).zip(screen.lines()) {
            if let Some((before, _)) = line.split_once(text) {
                return Position::new(width(before), y);
            }
        }
        panic!("no {text:?} on\n{screen}");
    }

    /// Finds `text` even where it wraps.
    fn shows(&self, text: &str) -> bool {
        if contains_ignoring_spaces(&self.screen(), text) {
            return true;
        }
        // The panel may stand between the lines of a board's message, so that is read by itself.
        let has_board = self.view_if_any().is_some() || self.app.screen::<StudyScreen>().is_some();
        has_board
            && is_usable(self.area())
            && contains_ignoring_spaces(&self.text_within(self.layout().message), text)
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        assert!(self.shows(text), "no {text:?} on\n{}", self.screen());
        self
    }

    #[track_caller]
    pub fn misses(&mut self, text: &str) -> &mut Self {
        assert!(!self.shows(text), "{text:?} is on\n{}", self.screen());
        self
    }

    /// The caption's sentence, with each chip as its glyphs.
    pub fn caption_text(&self) -> String {
        let picture = self.caption().picture;
        let mut text = String::new();
        for piece in &picture.sentence {
            match piece {
                Piece::Text(words) => text.push_str(words),
                Piece::Chip(group) => {
                    let chip = Tile::chip(picture.groups[*group].highlight, self.appearance());
                    text.push_str(&chip.span(self.appearance()).content);
                }
            }
        }
        text
    }

    pub fn caption_area(&self) -> Rect {
        self.scene().caption_area(self.app.context()).unwrap()
    }

    /// Checks that all of the caption is on screen and clear of the grid, and names no coordinate.
    #[track_caller]
    pub fn sees_whole_caption(&mut self) -> &mut Self {
        let area = self.caption_area();
        let shown = self.text_within(area);
        let is_whole = contains_ignoring_spaces(&shown, &self.caption_text());
        assert!(is_whole, "\n{}", self.screen());
        assert!(!area.intersects(self.layout().grid), "\n{}", self.screen());
        assert!(!names_a_coordinate(&shown), "{shown}");
        self
    }
}

fn contains_ignoring_spaces(shown: &str, text: &str) -> bool {
    let shown: String = shown.split_whitespace().collect();
    let text: String = text.split_whitespace().collect();
    shown.contains(&text)
}

/// Whether the text holds something like `(3,4)`.
fn names_a_coordinate(text: &str) -> bool {
    let mut after_brackets = text.split('(').skip(1);
    after_brackets.any(|rest| rest.trim_start_matches(char::is_numeric).starts_with(','))
}
