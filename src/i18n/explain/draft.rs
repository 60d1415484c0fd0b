//! A picture while it is being written.
//!
//! The catalogues make plain strings, so a chip passes through them as one private-use character.

use std::collections::HashSet;

use super::picture::{COLOURS, Group, Highlight, Picture, Piece};
use crate::engine::Pos;
use crate::solver::Clue;

const FIRST_MARK: u32 = 0xE000;
const MOST_LINES: usize = 3;
/// A little under the promised 58, because a screen may break its lines elsewhere.
const LINE_WIDTH: usize = 55;
/// A group keeps its colour if it comes back within this many pictures.
const PICTURES_REMEMBERED: usize = 4;

#[derive(Default)]
pub struct Draft {
    groups: Vec<Group>,
    sentences: Vec<String>,
}

impl Draft {
    /// Lights the cells, and returns the mark that stands for them in a sentence.
    pub fn chip(&mut self, highlight: Highlight, cells: &[Pos]) -> String {
        let group = Group {
            highlight,
            cells: cells.to_vec(),
        };
        let index = self
            .groups
            .iter()
            .position(|known| *known == group)
            .unwrap_or_else(|| {
                self.groups.push(group);
                self.groups.len() - 1
            });
        char::from_u32(FIRST_MARK + index as u32)
            .into_iter()
            .collect()
    }

    pub fn clue(&mut self, clue: &Clue) -> String {
        self.chip(
            Highlight::Clue {
                number: clue.number,
                colour: 0,
            },
            &[clue.pos],
        )
    }

    pub fn set(&mut self, cells: &[Pos]) -> String {
        self.chip(Highlight::Set { colour: 0 }, cells)
    }

    pub fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    /// Whether it keeps all that a [`Picture`] promises.
    pub fn fits(&self, between_sentences: &str) -> bool {
        let mut seen = HashSet::new();
        let text = self.sentences.join(between_sentences);
        let text = text.replace(|character| self.group_of(character).is_some(), "WWW");
        self.groups
            .iter()
            .filter_map(|group| group.highlight.colour())
            .count()
            <= COLOURS
            && self
                .groups
                .iter()
                .flat_map(|group| &group.cells)
                .all(|cell| seen.insert(cell))
            && textwrap::wrap(&text, LINE_WIDTH).len() <= MOST_LINES
    }

    pub fn finish(mut self, between_sentences: &str, before: &[Picture]) -> Picture {
        let mut sentence = Vec::new();
        for character in self.sentences.join(between_sentences).chars() {
            match (self.group_of(character), sentence.last_mut()) {
                (Some(index), _) => sentence.push(Piece::Chip(index)),
                (None, Some(Piece::Text(text))) => text.push(character),
                (None, _) => sentence.push(Piece::Text(character.into())),
            }
        }
        self.choose_colours(before);
        Picture {
            groups: self.groups,
            sentence,
        }
    }

    fn group_of(&self, mark: char) -> Option<usize> {
        let index = u32::from(mark).checked_sub(FIRST_MARK)? as usize;
        (index < self.groups.len()).then_some(index)
    }

    fn choose_colours(&mut self, before: &[Picture]) {
        let recent = before
            .iter()
            .rev()
            .take(PICTURES_REMEMBERED)
            .flat_map(|it| &it.groups);
        let mut kept: Vec<Option<usize>> = Vec::new();
        for group in &self.groups {
            let same = recent.clone().find(|old| old.cells == group.cells);
            let colour = group
                .highlight
                .colour()
                .and(same)
                .and_then(|old| old.highlight.colour());
            kept.push(colour.filter(|_| !kept.contains(&colour)));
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
