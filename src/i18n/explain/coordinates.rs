//! Writes pictures as plain text, for the command line, which has no board to colour.

use std::collections::HashSet;

use super::picture::{Explanation, Highlight, HintPicture, LitGroup, Piece};
use crate::engine::Pos;
use crate::i18n::words::Words;

/// More cells than this are counted, not listed.
const MOST_CELLS: usize = 12;
/// More clues than this are counted, not listed.
const MOST_CLUES: usize = 6;

/// `(3,5)`, which is short enough to use several times in a sentence.
fn coordinates(pos: Pos) -> String {
    let [row, col] = pos.numbered();
    format!("({row},{col})")
}

impl Words {
    /// A passage for each step, with coordinates in place of its chips. A list that is cut short
    /// still names the `answer`.
    pub fn with_coordinates(&self, explanation: &Explanation, answer: Option<Pos>) -> Vec<String> {
        let mut writer = PassageWriter {
            words: self,
            answer,
            named_clues: HashSet::new(),
        };
        explanation
            .steps
            .iter()
            .map(|picture| writer.passage(picture))
            .collect()
    }
}

struct PassageWriter<'a> {
    words: &'a Words,
    answer: Option<Pos>,
    named_clues: HashSet<Pos>,
}

impl PassageWriter<'_> {
    fn passage(&mut self, picture: &HintPicture) -> String {
        let mut passage = String::new();
        for piece in &picture.sentence {
            let mut text = match piece {
                Piece::Text(text) => text.clone(),
                Piece::Chip(index) => self.name(&picture.groups[*index]),
            };
            let starts_a_sentence = passage.is_empty() || passage.ends_with(". ");
            if starts_a_sentence && let Some(first) = text.get_mut(..1) {
                first.make_ascii_uppercase();
            }
            passage += &text;
        }
        passage
    }

    fn name(&mut self, group: &LitGroup) -> String {
        let words = self.words;
        let cells = &group.cells;
        match group.highlight {
            Highlight::Clue { number, letter, .. } => {
                let is_new = self.named_clues.insert(cells[0]);
                // "The 2" will do only if no other clue of the proof is a 2.
                if is_new || letter.is_some() {
                    words.clue_at(number, coordinates(cells[0]))
                } else {
                    words.clue_again(number)
                }
            }
            Highlight::Clues if cells.len() > MOST_CLUES => words.so_many_numbers(cells.len()),
            Highlight::Clues => words.numbers_at(cells.len(), words.list(all_coordinates(cells))),
            Highlight::Guess => words.place(cells[0]),
            _ if cells.len() > MOST_CELLS => {
                let answer = self.answer.filter(|answer| cells.contains(answer));
                let named = answer.unwrap_or(cells[0]);
                words.cell_and_others(coordinates(named), cells.len() - 1)
            }
            // Braces mark the cells whose mines are counted together.
            Highlight::Set { .. } => format!("{{{}}}", all_coordinates(cells).join(" ")),
            _ => words.list(all_coordinates(cells)),
        }
    }
}

fn all_coordinates(cells: &[Pos]) -> Vec<String> {
    cells.iter().copied().map(coordinates).collect()
}
