//! The sentence of a picture, with a chip in place of each group of cells that it speaks of.
//!
//! Only plain text can be wrapped. So each chip first becomes a placeholder of the same width, and
//! the placeholders in the wrapped lines are then turned into chips.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::tile::Tile;
use crate::config::Role;
use crate::i18n::{Highlight, HintPicture, Piece, Words};
use crate::widgets::appearance::Appearance;
use crate::widgets::text::{left, right, width, wrap};
use crate::widgets::window::nth_line;

/// A placeholder repeats one private-use character: this one for the first group, and so on.
const FIRST_PLACEHOLDER: u32 = 0xe000;
/// A heading takes a line, and an empty one after it.
const HEADING_LINES: u16 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    pub title: String,
    pub picture: HintPicture,
    /// The number of this step, counted from 1.
    pub step: usize,
    pub step_count: usize,
}

impl Caption {
    /// The lines that the sentence alone takes. The title goes where there is room for it.
    pub fn height(&self, room: u16) -> u16 {
        wrap(&self.text(), room).len() as u16
    }

    pub fn fits_with_title(&self, area: Rect, words: Words) -> bool {
        fits(&words.titled(&self.title, self.text()), area)
    }

    /// Draws the title over the sentence, for a tall and narrow area.
    pub fn draw_column(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let lines = wrap(&self.text(), area.width);
        let spare_lines = area.height.saturating_sub(lines.len() as u16);
        let heading_lines = spare_lines.min(HEADING_LINES);
        if heading_lines > 0 {
            self.draw_heading(appearance, nth_line(area, 0), buf);
        }

        let body = Rect {
            y: area.y + heading_lines,
            height: area.height - heading_lines,
            ..area
        };
        let text: Text = lines
            .iter()
            .map(|line| self.with_chips(line, appearance))
            .collect();
        text.render(body, buf);
    }

    fn draw_heading(&self, appearance: &Appearance, line: Rect, buf: &mut Buffer) {
        let counter = self.step_counter();
        let title_area = Rect {
            width: line.width.saturating_sub(width(&counter)),
            ..line
        };
        left(&self.title, appearance.bold(Role::Accent), title_area, buf);
        right(&counter, appearance.ink(Role::Dim), line, buf);
    }

    /// Draws the title in the sentence's own lines, for a low and wide area.
    pub fn draw_lines(&self, appearance: &Appearance, area: Rect, buf: &mut Buffer) {
        let sentence = self.text();
        let prefix = self.prefix_that_fits(&sentence, area, appearance.words);

        let mut text = Text::default();
        for line in wrap(&format!("{prefix}{sentence}"), area.width) {
            if let Some(rest) = line.strip_prefix(&prefix) {
                let title = Span::styled(prefix.clone(), appearance.bold(Role::Accent));
                let mut titled = self.with_chips(rest, appearance);
                titled.spans.insert(0, title);
                text.push_line(titled);
            } else {
                text.push_line(self.with_chips(&line, appearance));
            }
        }
        text.centered().render(area, buf);
    }

    /// What goes before the sentence: the title and the step counter, the counter alone, or nothing.
    fn prefix_that_fits(&self, sentence: &str, area: Rect, words: Words) -> String {
        let counter = self.step_counter();
        let heading = format!("{} {counter}", self.title);
        let heading = heading.trim_end();
        // An exclamation takes no colon after it.
        let full = if heading.ends_with(['!', '！']) {
            format!("{heading} ")
        } else {
            words.titled(heading, "")
        };
        let short = format!("{counter} ").trim_start().to_owned();

        [full, short]
            .into_iter()
            .find(|prefix| fits(&format!("{prefix}{sentence}"), area))
            .unwrap_or_default()
    }

    /// A text such as `2/5`. It is empty if there is only one step.
    fn step_counter(&self) -> String {
        if self.step_count > 1 {
            format!("{}/{}", self.step, self.step_count)
        } else {
            String::new()
        }
    }

    /// The sentence, with a placeholder for each chip.
    fn text(&self) -> String {
        let mut text = String::new();
        for piece in &self.picture.sentence {
            match piece {
                Piece::Text(words) => text.push_str(words),
                Piece::Chip(index) => {
                    let width = self.picture.groups[*index].highlight.chip_width();
                    text.extend(std::iter::repeat_n(placeholder(*index), width));
                }
            }
        }
        text
    }

    /// Turns the placeholders in a line of the text into chips.
    fn with_chips(&self, text: &str, appearance: &Appearance) -> Line<'static> {
        let characters: Vec<char> = text.chars().collect();
        let runs = characters.chunk_by(|&one, &next| self.is_same_run(one, next));

        let mut line = Line::default();
        for run in runs {
            let span = match self.highlight_of(run[0]) {
                Some(highlight) => Tile::chip(highlight, appearance).span(appearance),
                None => Span::raw(run.iter().collect::<String>()),
            };
            line.push_span(span);
        }
        line
    }

    /// A run is either one placeholder or a stretch of plain text.
    fn is_same_run(&self, one: char, next: char) -> bool {
        let are_both_plain = self.highlight_of(one).is_none() && self.highlight_of(next).is_none();
        one == next || are_both_plain
    }

    /// The highlight of the group that a character stands for, if it is part of a placeholder.
    fn highlight_of(&self, character: char) -> Option<Highlight> {
        let index = u32::from(character).checked_sub(FIRST_PLACEHOLDER)?;
        let group = self.picture.groups.get(index as usize)?;
        Some(group.highlight)
    }
}

fn placeholder(group: usize) -> char {
    char::from_u32(FIRST_PLACEHOLDER + group as u32).unwrap_or_default()
}

fn fits(text: &str, area: Rect) -> bool {
    wrap(text, area.width).len() <= area.height.into()
}
