//! A picture while it is being written.
//!
//! The catalogues make plain strings, so a chip passes through them as a *placeholder*: one private-use
//! character that holds the index of its group. `finish` turns the placeholders back into chips.

use std::collections::HashSet;

use super::picture::{COLOURS, Highlight, LitGroup, Picture, Piece};
use crate::engine::Pos;
use crate::solver::Clue;

/// The start of Unicode's private-use area.
const FIRST_PLACEHOLDER: u32 = 0xE000;
/// Stands for a chip when a caption is measured. It is as wide as one.
const CHIP_STAND_IN: &str = "WWW";
const MOST_LINES: usize = 3;
/// A little under the 58 that a [`Picture`] promises, because a screen may break lines elsewhere.
const LINE_WIDTH: usize = 55;
/// A group keeps its colour if it comes back within this many pictures.
const PICTURES_REMEMBERED: usize = 4;

#[derive(Default)]
pub struct Draft {
    groups: Vec<LitGroup>,
    sentences: Vec<String>,
}

impl Draft {
    /// Lights the cells, and returns the placeholder that stands for them in a sentence.
    pub fn chip(&mut self, highlight: Highlight, cells: &[Pos]) -> String {
        let group = LitGroup {
            highlight,
            cells: cells.to_vec(),
        };
        let index = match self.groups.iter().position(|known| *known == group) {
            Some(index) => index,
            None => {
                self.groups.push(group);
                self.groups.len() - 1
            }
        };
        let placeholder = char::from_u32(FIRST_PLACEHOLDER + index as u32);
        placeholder.map(String::from).unwrap_or_default()
    }

    /// The chip of a clue. Its colour is chosen when the draft is finished.
    pub fn clue(&mut self, clue: &Clue) -> String {
        let highlight = Highlight::Clue {
            number: clue.number,
            colour: 0,
        };
        self.chip(highlight, &[clue.pos])
    }

    /// The chip of cells whose mines are counted together. Its colour too is chosen later.
    pub fn set(&mut self, cells: &[Pos]) -> String {
        self.chip(Highlight::Set { colour: 0 }, cells)
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    /// Whether it keeps all that a [`Picture`] promises.
    pub fn fits(&self, between_sentences: &str) -> bool {
        self.has_enough_colours() && self.has_no_overlap() && self.is_short(between_sentences)
    }

    fn has_enough_colours(&self) -> bool {
        let coloured = self
            .groups
            .iter()
            .filter(|group| group.highlight.colour().is_some());
        coloured.count() <= COLOURS
    }

    fn has_no_overlap(&self) -> bool {
        let mut seen = HashSet::new();
        let mut cells = self.groups.iter().flat_map(|group| &group.cells);
        cells.all(|cell| seen.insert(cell))
    }

    fn is_short(&self, between_sentences: &str) -> bool {
        let is_mark = |character| self.group_of(character).is_some();
        let text = self
            .sentences
            .join(between_sentences)
            .replace(is_mark, CHIP_STAND_IN);
        textwrap::wrap(&text, LINE_WIDTH).len() <= MOST_LINES
    }

    /// `before` holds the earlier pictures of the same explanation.
    pub fn finish(mut self, between_sentences: &str, before: &[Picture]) -> Picture {
        let mut sentence = Vec::new();
        for character in self.sentences.join(between_sentences).chars() {
            if let Some(index) = self.group_of(character) {
                sentence.push(Piece::Chip(index));
            } else if let Some(Piece::Text(text)) = sentence.last_mut() {
                text.push(character);
            } else {
                sentence.push(Piece::Text(character.into()));
            }
        }
        self.choose_colours(before);
        Picture {
            groups: self.groups,
            sentence,
        }
    }

    fn group_of(&self, placeholder: char) -> Option<usize> {
        let index = u32::from(placeholder).checked_sub(FIRST_PLACEHOLDER)? as usize;
        (index < self.groups.len()).then_some(index)
    }

    /// Each group keeps its recent colour, unless another has claimed it. The rest get free ones.
    fn choose_colours(&mut self, before: &[Picture]) {
        let mut kept: Vec<Option<usize>> = Vec::new();
        for group in &self.groups {
            let colour = recent_colour(group, before);
            let is_claimed = kept.contains(&colour);
            kept.push(if is_claimed { None } else { colour });
        }

        let mut free = (0..COLOURS).filter(|&colour| !kept.contains(&Some(colour)));
        for (group, kept) in self.groups.iter_mut().zip(&kept) {
            if let Highlight::Clue { colour, .. } | Highlight::Set { colour } = &mut group.highlight
            {
                *colour = kept.or_else(|| free.next()).unwrap_or_default();
            }
        }
    }
}

/// The colour that the same cells last had, if the group is of a kind that takes one.
fn recent_colour(group: &LitGroup, before: &[Picture]) -> Option<usize> {
    group.highlight.colour()?;
    let recent = before.iter().rev().take(PICTURES_REMEMBERED);
    let same = recent
        .flat_map(|picture| &picture.groups)
        .find(|old| old.cells == group.cells)?;
    same.highlight.colour()
}
