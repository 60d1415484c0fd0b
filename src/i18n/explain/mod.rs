//! Puts the solver's hints and odds into words.
//!
//! A hint becomes an [`Explanation`]: pictures whose captions point at groups of cells. The game
//! lights each group on the board, and shows it in the caption as a *chip*: a small tile of the
//! same colour. The command line writes the same captions with coordinates in place of chips.
//!
//! `steps` writes each step of a proof into one or more [`Draft`]s, which are then finished into
//! [`HintPicture`]s. `carry` keeps what they show on the board, and `labels` gives their groups the
//! colours and letters that tell them apart.

mod advice;
mod carry;
mod coordinates;
mod draft;
mod guessing;
mod labels;
mod picture;
mod steps;
mod study;
#[cfg(test)]
mod tests;
mod verdict;

pub use guessing::GuessPage;
pub use picture::{COLOURS, Explanation, Highlight, HintPicture, LitGroup, Piece};

use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Hint, Odds, Pattern, Proof, Reason, Risk};
use carry::{keep_marks_of_sets, keep_proved_cells};
use draft::Draft;
use labels::letter_like_clues;
use steps::{Medium, Teller};

impl Words {
    /// To a tenth of a percent, but 0% or 100% only if certain.
    pub fn percentage(&self, risk: Risk, exact: bool) -> String {
        if exact || risk.is_certain() {
            self.exact_percentage(risk)
        } else {
            self.estimated_percent(risk.percent())
        }
    }

    fn exact_percentage(&self, risk: Risk) -> String {
        let percent = risk.probability() * 100.0;
        if risk.is_certain() {
            format!("{percent}%")
        } else {
            format!("{:.1}%", percent.clamp(0.1, 99.9)).replace(".0%", "%")
        }
    }

    pub fn pattern(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::OneClue => self.pattern_one_clue().into(),
            Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                self.pattern_shape(pattern)
            }
            Pattern::Reduction => self.pattern_reduction().into(),
            Pattern::Hole => self.pattern_hole().into(),
            Pattern::Overlap => self.pattern_overlap().into(),
            Pattern::ThreeClues => self.pattern_three_clues().into(),
            Pattern::Chain => self.pattern_chain().into(),
            Pattern::MineCount => self.pattern_mine_count().into(),
        }
    }

    /// A pattern's name inside a sentence.
    pub fn a_pattern(&self, pattern: Pattern) -> String {
        match pattern {
            Pattern::OneClue => self.a_one_clue().into(),
            Pattern::OneOne | Pattern::OneTwo | Pattern::OneTwoOne | Pattern::OneTwoTwoOne => {
                self.a_shape(pattern)
            }
            Pattern::Reduction => self.a_reduction().into(),
            Pattern::Hole => self.a_hole().into(),
            Pattern::Overlap => self.an_overlap().into(),
            Pattern::ThreeClues => self.a_three_clues().into(),
            Pattern::Chain => self.a_chain().into(),
            Pattern::MineCount => self.a_mine_count().into(),
        }
    }

    pub fn explain(&self, hint: &Hint, odds: &Odds) -> Explanation {
        match hint {
            Hint::Safe(proof) => self.explain_proof(proof),
            Hint::Guess(cell, risk) => {
                let mut draft = Draft::default();
                let cell = draft.chip(Highlight::Guess, &[*cell]);
                draft.say(self.must_guess(odds));
                draft.say(self.safest(cell, self.percentage(*risk, odds.exact)));
                self.single_picture(self.guess_title(), draft)
            }
            Hint::OnlyMinesLeft => {
                let mut draft = Draft::default();
                draft.say(self.only_mines_left());
                self.single_picture(self.pattern_mine_count(), draft)
            }
        }
    }

    pub fn explain_proof(&self, proof: &Proof) -> Explanation {
        self.tell(proof, Medium::Pictures)
    }

    fn tell(&self, proof: &Proof, medium: Medium) -> Explanation {
        let mut drafts = Teller::new(self, medium, proof).drafts();
        if medium == Medium::Pictures {
            keep_marks_of_sets(&mut drafts);
            keep_proved_cells(&mut drafts);
            let gap = self.between_sentences();
            drafts = drafts.into_iter().flat_map(|it| it.paged(gap)).collect();
        }
        Explanation {
            title: self.pattern(proof.pattern),
            clues: clues_to_look_at(proof),
            steps: self.finish(drafts),
        }
    }

    /// The whole proof as one paragraph, with coordinates.
    pub fn proof(&self, proof: &Proof) -> String {
        let explanation = self.tell(proof, Medium::Paragraph);
        let text = self.paragraph(&explanation, Some(proof.cell));
        // Players know shapes such as 1-2-1 by name. The other titles would add nothing.
        if proof.pattern.is_printed_shape() {
            self.titled(explanation.title, text)
        } else {
            text
        }
    }

    pub fn must_guess(&self, odds: &Odds) -> &str {
        if odds.exact {
            self.no_safe_cell()
        } else {
            self.no_safe_cell_found()
        }
    }

    /// Sentences, one after another.
    pub fn join(&self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences
            .into_iter()
            .collect::<Vec<_>>()
            .join(self.between_sentences())
    }

    /// "A, B and C".
    fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.both(items.join(self.between_items()), last)
        }
    }

    /// Like `list`, for clauses, which Chinese joins in another way.
    fn clauses(&self, mut clauses: Vec<String>) -> String {
        let last = clauses.pop().unwrap_or_default();
        if clauses.is_empty() {
            last
        } else {
            self.both_clauses(clauses.join(self.between_clauses()), last)
        }
    }

    /// The whole explanation as plain text. A list of cells that is cut short still names `answer`.
    fn paragraph(&self, explanation: &Explanation, answer: Option<Pos>) -> String {
        self.join(self.with_coordinates(explanation, answer))
    }

    fn single_picture(&self, title: &str, draft: Draft) -> Explanation {
        Explanation {
            title: title.into(),
            clues: Vec::new(),
            steps: self.finish(vec![draft]),
        }
    }

    fn finish(&self, drafts: Vec<Draft>) -> Vec<HintPicture> {
        let mut pictures = Vec::with_capacity(drafts.len());
        for draft in drafts {
            pictures.push(draft.finish(self.between_sentences(), &pictures));
        }
        letter_like_clues(&mut pictures);
        pictures
    }
}

/// The clues to light before the proof is shown, in reading order.
fn clues_to_look_at(proof: &Proof) -> Vec<Pos> {
    let mut clues = Vec::new();
    for step in &proof.steps {
        // These two kinds of step use most of the board, which is no help to look at.
        if !matches!(step.reason, Reason::MinesFound | Reason::WholeBoard) {
            clues.extend(step.clues.iter().map(|clue| clue.pos));
        }
    }
    clues.sort_unstable();
    clues.dedup();
    clues
}
