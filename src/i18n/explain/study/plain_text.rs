//! Writes an explanation of a frame as plain text, in the rows and columns of its diagram.

use crate::engine::Pos;
use crate::i18n::explain::picture::{Explanation, Highlight, LitGroup, Piece};
use crate::i18n::words::Words;
use crate::study::CropFrame;

/// More cells than this are counted, not listed.
const MOST_LISTED: usize = 12;

impl Words {
    /// `answer` is a cell of the frame that even a shortened list must name.
    pub(super) fn diagram_paragraph(
        &self,
        mut explanation: Explanation,
        answer: Option<Pos>,
        frame: CropFrame,
    ) -> String {
        let mut names_a_cell_beyond = false;
        for picture in &mut explanation.steps {
            // No `Pos` of the diagram lies beyond a cut, so such groups are written out first.
            for piece in &mut picture.sentence {
                if let Piece::Chip(index) = *piece
                    && reaches_beyond(&picture.groups[index], frame)
                {
                    *piece = Piece::Text(self.write_out(&picture.groups[index], answer, frame));
                    names_a_cell_beyond = true;
                }
            }
            for group in &mut picture.groups {
                let inside = group.cells.iter().filter_map(|&cell| frame.inner(cell));
                group.cells = inside.collect();
            }
        }

        let answer = answer.and_then(|cell| frame.inner(cell));
        let mut sentences = vec![self.paragraph(&explanation, answer)];
        if names_a_cell_beyond {
            let size = frame.diagram_size();
            sentences.push(self.cells_beyond_the_cut(size.rows(), size.cols()));
        }
        self.join(sentences)
    }

    fn write_out(&self, group: &LitGroup, answer: Option<Pos>, frame: CropFrame) -> String {
        let cells = &group.cells;
        if cells.len() > MOST_LISTED {
            let answer = answer.filter(|answer| cells.contains(answer));
            let named = bracketed(frame.numbered(answer.unwrap_or(cells[0])));
            return self.cell_and_others(named, cells.len() - 1);
        }
        let names = cells.iter().map(|&cell| bracketed(frame.numbered(cell)));
        let names: Vec<String> = names.collect();
        match group.highlight {
            Highlight::Set { .. } => format!("{{{}}}", names.join(" ")),
            _ => self.list(names),
        }
    }
}

fn reaches_beyond(group: &LitGroup, frame: CropFrame) -> bool {
    group.cells.iter().any(|&cell| frame.inner(cell).is_none())
}

pub(super) fn bracketed([row, col]: [u16; 2]) -> String {
    format!("({row},{col})")
}
