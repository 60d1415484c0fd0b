//! Puts what is known of a studied position into words.
//!
//! The cells of an [`Explanation`] are those of the diagram's frame, so that a proof can light the
//! line beyond a cut. Plain text counts rows and columns in the diagram.

mod asked;
mod flaws;
mod plain_text;

use super::draft::Draft;
use super::picture::{Explanation, Highlight};
use super::steps::Medium;
use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Advice, Hint, Proof};
use crate::study::{Answers, Basis, CropFrame, Cuts, Diagram, Side, Trusted};

impl Words {
    /// Its size, and its mine count or why it has none.
    pub fn diagram(&self, diagram: &Diagram) -> String {
        let rows = diagram.size().rows();
        let cols = diagram.size().cols();
        match diagram.count() {
            Some(mines) => self.size_and_mines(rows, cols, mines),
            None if diagram.cuts == Cuts::NONE => self.size_without_count(rows, cols),
            None if diagram.cuts == Cuts::ALL => self.size_cut_all_round(rows, cols),
            None => {
                let sides = diagram.cuts.sides().map(|side| self.cut_side(side));
                let sides: Vec<&str> = sides.collect();
                self.size_and_cuts(rows, cols, sides.join(self.between_items()))
            }
        }
    }

    fn cut_side(&self, side: Side) -> &str {
        match side {
            Side::Top => self.cut_side_top(),
            Side::Bottom => self.cut_side_bottom(),
            Side::Left => self.cut_side_left(),
            Side::Right => self.cut_side_right(),
        }
    }

    pub fn why_estimates(&self, basis: Basis) -> String {
        let sentence = match basis {
            Basis::TooHard => self.basis_too_hard(),
            Basis::Count | Basis::Density => self.basis_density(),
        };
        sentence.into()
    }

    pub fn explain_best(&self, advice: &Advice, answers: &Answers) -> Explanation {
        let in_frame = Advice {
            cell: answers.frame.outer(advice.cell),
            ..*advice
        };
        self.explain_advice(&in_frame, &answers.odds)
    }

    pub fn explain_trusted(&self, trusted: &Trusted) -> Explanation {
        let frame = trusted.answers.frame;
        let safe: Vec<Pos> = trusted.safe.iter().map(|&cell| frame.outer(cell)).collect();
        let mut draft = Draft::default();
        let cells = draft.chip(Highlight::WouldBeSafe, &safe);
        draft.say(self.if_flags_are_right(self.are_safe(cells, safe.len())));
        self.single_picture(self.trusting_title(), draft)
    }

    /// The hint of [`Answers::hint`] as one paragraph, with coordinates.
    pub fn diagram_hint(&self, hint: &Hint, answers: &Answers) -> String {
        match *hint {
            Hint::Safe(ref proof) => self.diagram_proof(proof, answers.frame),
            Hint::Guess(cell, risk) if answers.basis == Basis::Density => {
                let mut draft = Draft::default();
                let cell = draft.chip(Highlight::Guess, &[cell]);
                draft.say(self.numbers_prove_no_cell());
                draft.say(self.safest(cell, self.percentage(risk, answers.odds.exact)));
                let explanation = self.single_picture(self.guess_title(), draft);
                self.diagram_paragraph(explanation, None, answers.frame)
            }
            _ => self.diagram_paragraph(self.explain(hint, &answers.odds), None, answers.frame),
        }
    }

    fn diagram_proof(&self, proof: &Proof, frame: CropFrame) -> String {
        let explanation = self.tell(proof, Medium::Paragraph);
        let title = explanation.title.clone();
        let text = self.diagram_paragraph(explanation, Some(proof.cell), frame);
        if proof.pattern.is_printed_shape() {
            self.titled(title, text)
        } else {
            text
        }
    }
}
