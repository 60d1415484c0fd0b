//! The sentence of a picture, with a chip in place of each group of cells that it speaks of.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tile::Tile;
use crate::config::Role;
use crate::i18n::{Picture, Piece, Words};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::{left, right, width, wrap};

/// While the text is wrapped, three of a private-use character hold the place of each chip.
const FIRST_PLACEHOLDER: u32 = 0xe000;
const CHIP_WIDTH: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub title: String,
    pub picture: Picture,
    /// The number of this step, and of all the steps.
    pub step: (usize, usize),
}

impl Caption {
    /// The lines that the sentence alone takes. The title goes where there is room for it.
    pub fn height(&self, room: u16) -> u16 {
        wrap(&self.text(), room).len() as u16
    }

    pub fn fits_with_title(&self, area: Rect, words: Words) -> bool {
        wrap(&words.titled(&self.title, self.text()), area.width).len() <= area.height.into()
    }

    fn text(&self) -> String {
        let piece = |piece: &Piece| match *piece {
            Piece::Text(ref text) => text.clone(),
            Piece::Chip(group) => {
                let placeholder = char::from_u32(FIRST_PLACEHOLDER + group as u32);
                placeholder
                    .unwrap_or_default()
                    .to_string()
                    .repeat(CHIP_WIDTH)
            }
        };
        self.picture.sentence.iter().map(piece).collect()
    }

    fn step_mark(&self) -> String {
        if self.step.1 > 1 {
            format!("{}/{}", self.step.0, self.step.1)
        } else {
            String::new()
        }
    }

    fn line(&self, text: &str, appearance: &Appearance) -> Line<'static> {
        let group = |character: char| {
            self.picture
                .groups
                .get(u32::from(character).checked_sub(FIRST_PLACEHOLDER)? as usize)
        };
        let characters: Vec<char> = text.chars().collect();
        let runs =
            characters.chunk_by(|&one, &next| one == next || group(one).or(group(next)).is_none());
        let span = |run: &[char]| match group(run[0]) {
            Some(group) => Tile::chip(group.highlight, appearance).span(),
            None => Span::raw(String::from_iter(run)),
        };
        runs.map(span).collect()
    }

    /// Draws the title over the sentence, for a tall and narrow area.
    pub fn draw_column(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let lines = wrap(&self.text(), area.width);
        let heading_lines = area.height.saturating_sub(lines.len() as u16).min(2);
        if heading_lines > 0 {
            let (line, mark) = (Rect { height: 1, ..area }, self.step_mark());
            let room = Rect {
                width: line.width.saturating_sub(width(&mark)),
                ..line
            };
            left(&self.title, appearance.bold(Role::Accent), room, buf);
            right(&mark, appearance.ink(Role::Dim), line, buf);
        }
        let body = Rect {
            y: area.y + heading_lines,
            height: area.height - heading_lines,
            ..area
        };
        Text::from_iter(lines.iter().map(|line| self.line(line, appearance))).render(body, buf);
    }

    /// Draws the title in the sentence's own lines, for a low and wide area.
    pub fn draw_lines(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let (mark, text) = (self.step_mark(), self.text());
        let full = match format!("{} {mark}", self.title).trim_end() {
            cheer if cheer.ends_with(['!', '！']) => format!("{cheer} "),
            title => appearance.words.titled(title, ""),
        };
        let fits = |title: &String| {
            wrap(&format!("{title}{text}"), area.width).len() <= area.height.into()
        };
        let title = [full, format!("{mark} ").trim_start().into()]
            .into_iter()
            .find(fits)
            .unwrap_or_default();
        let lines = wrap(&format!("{title}{text}"), area.width);
        let line = |text: &String| match text.strip_prefix(&title) {
            Some(rest) => {
                let title = Span::styled(title.clone(), appearance.bold(Role::Accent));
                [title]
                    .into_iter()
                    .chain(self.line(rest, appearance))
                    .collect()
            }
            None => self.line(text, appearance),
        };
        Text::from_iter(lines.iter().map(line))
            .centered()
            .render(area, buf);
    }
}
