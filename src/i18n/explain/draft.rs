//! A picture while it is being written.
//!
//! The catalogues make plain strings, so a chip passes through them as a *placeholder*: one private-use
//! character that holds the index of its group. `finish` turns the placeholders back into chips.

use super::labels::choose_colours;
use super::picture::{Highlight, HintPicture, LitGroup, Piece};
use crate::engine::Pos;
use crate::solver::Clue;

/// The start of Unicode's private-use area.
const FIRST_PLACEHOLDER: u32 = 0xE000;
/// The room for a caption under the board. It is a little under the 58 columns that a [`HintPicture`]
/// promises, because a screen may break lines elsewhere.
const UNDER_BOARD: CaptionRoom = CaptionRoom {
    columns: 57,
    lines: 3,
};
/// The room in a narrow side panel, below the title.
const BESIDE_BOARD: CaptionRoom = CaptionRoom {
    columns: 23,
    lines: 7,
};

struct CaptionRoom {
    columns: usize,
    lines: usize,
}

impl CaptionRoom {
    fn holds(&self, text: &str) -> bool {
        textwrap::wrap(text, self.columns).len() <= self.lines
    }
}

#[derive(Clone, Default)]
pub struct Draft {
    groups: Vec<LitGroup>,
    sentences: Vec<String>,
    /// Earlier sets that later pictures show again, with the mark that they had.
    waiting_sets: Vec<Vec<Pos>>,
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

    /// The chip of a clue. Its colour and its letter are chosen later.
    pub fn clue(&mut self, clue: &Clue) -> String {
        let highlight = Highlight::Clue {
            number: clue.number,
            colour: 0,
            letter: None,
        };
        self.chip(highlight, &[clue.pos])
    }

    /// The chip of cells whose mines are counted together. Its colour too is chosen later.
    pub fn set(&mut self, cells: &[Pos]) -> String {
        self.chip(Highlight::Set { colour: 0 }, cells)
    }

    pub fn groups(&self) -> &[LitGroup] {
        &self.groups
    }

    /// Keeps the mark of a set from other sets, without lighting it.
    pub fn reserve_mark(&mut self, cells: &[Pos]) {
        self.waiting_sets.push(cells.to_vec());
    }

    /// A sentence may begin with a phrase that elsewhere stands in the middle of one.
    pub fn say(&mut self, sentence: impl Into<String>) {
        let mut sentence = sentence.into();
        if let Some(first) = sentence.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        self.sentences.push(sentence);
    }

    pub fn say_first(&mut self, sentence: &str) {
        self.sentences.insert(0, sentence.into());
    }

    /// Spreads the sentences over as few pictures as will hold them. Each lights all the groups.
    pub fn paged(self, between_sentences: &str) -> Vec<Self> {
        let mut pages = Vec::new();
        let mut rest = self.sentences.as_slice();
        while !rest.is_empty() {
            let mut count = rest.len();
            while count > 1 && !self.is_short(&rest[..count].join(between_sentences)) {
                count -= 1;
            }
            pages.push(Self {
                groups: self.groups.clone(),
                sentences: rest[..count].to_vec(),
                waiting_sets: self.waiting_sets.clone(),
            });
            rest = &rest[count..];
        }
        pages
    }

    fn is_short(&self, text: &str) -> bool {
        let mut measured = String::new();
        for character in text.chars() {
            match self
                .group_of(character)
                .map(|index| self.groups[index].highlight)
            {
                // A clue may yet get a letter.
                Some(Highlight::Clue { .. }) => measured += "WWWW",
                Some(highlight) => measured += &"W".repeat(highlight.chip_width()),
                None => measured.push(character),
            }
        }
        UNDER_BOARD.holds(&measured) && BESIDE_BOARD.holds(&measured)
    }

    /// `before` holds the earlier pictures of the same explanation.
    pub fn finish(mut self, between_sentences: &str, before: &[HintPicture]) -> HintPicture {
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
        choose_colours(&mut self.groups, &self.waiting_sets, before);
        HintPicture {
            groups: self.groups,
            sentence,
        }
    }

    fn group_of(&self, placeholder: char) -> Option<usize> {
        let index = u32::from(placeholder).checked_sub(FIRST_PLACEHOLDER)? as usize;
        (index < self.groups.len()).then_some(index)
    }
}
