//! Writes pictures as plain text, for the command line, which has no board to colour.

use std::collections::HashSet;

use super::picture::{Explanation, Group, Highlight, Piece};
use crate::engine::Pos;
use crate::i18n::words::Words;

/// More cells than this are counted, not listed.
const MOST_CELLS: usize = 12;
const MOST_CLUES: usize = 6;

/// `(3,5)`, which is short enough to use several times in a sentence.
fn at(pos: Pos) -> String {
    let [row, col] = pos.numbered();
    format!("({row},{col})")
}

impl Words {
    /// A passage for each step, with coordinates in place of its chips. A list that is cut short
    /// still names the `answer`.
    pub fn with_coordinates(&self, explanation: &Explanation, answer: Option<Pos>) -> Vec<String> {
        let mut named = HashSet::new();
        let mut passages = Vec::new();
        for picture in &explanation.steps {
            let mut passage = String::new();
            for piece in &picture.sentence {
                let mut text = match piece {
                    Piece::Text(text) => text.clone(),
                    Piece::Chip(index) => self.name(&picture.groups[*index], answer, &mut named),
                };
                if (passage.is_empty() || passage.ends_with(". "))
                    && let Some(first) = text.get_mut(..1)
                {
                    first.make_ascii_uppercase();
                }
                passage += &text;
            }
            passages.push(passage);
        }
        passages
    }

    /// `named` holds the clues that have been named so far.
    fn name(&self, group: &Group, answer: Option<Pos>, named: &mut HashSet<(u8, Pos)>) -> String {
        let (cells, first) = (&group.cells, group.cells[0]);
        let places = || cells.iter().copied().map(at).collect::<Vec<_>>();
        match group.highlight {
            Highlight::Clue { number, .. } if named.insert((number, first)) => {
                self.clue_at(number, at(first))
            }
            Highlight::Clue { number, .. }
                if named.iter().filter(|it| it.0 == number).count() == 1 =>
            {
                self.clue_again(number)
            }
            Highlight::Clues if cells.len() > MOST_CLUES => self.so_many_numbers(cells.len()),
            Highlight::Clues => self.numbers_at(cells.len(), self.list(places())),
            Highlight::Flags => self.the_flags(cells.len()),
            Highlight::Guess => self.place(first),
            _ if cells.len() > MOST_CELLS => {
                let cell = answer.filter(|cell| cells.contains(cell)).unwrap_or(first);
                self.cell_and_others(at(cell), cells.len() - 1)
            }
            // Braces mark the cells whose mines are counted together.
            Highlight::Set { .. } => format!("{{{}}}", places().join(" ")),
            _ => self.list(places()),
        }
    }
}
