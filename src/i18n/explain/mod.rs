//! Puts the solver's hints and odds into words.
//!
//! A hint becomes an [`Explanation`]: pictures whose captions point at groups of cells. The game
//! draws those groups as coloured chips. The command line writes the same captions with coordinates.

mod advice;
mod coordinates;
mod draft;
mod picture;
mod steps;
#[cfg(test)]
mod tests;
mod verdict;

pub use picture::{COLOURS, Explanation, Group, Highlight, Picture, Piece};

use crate::i18n::words::Words;
use crate::solver::{Hint, Odds, Pattern, Proof, Reason, Risk};
use draft::Draft;
use steps::{Medium, Teller, one};

impl Words {
    /// To a tenth of a percent, but 0% or 100% only if certain.
    pub fn percentage(&self, risk: Risk, exact: bool) -> String {
        let percent = risk.probability() * 100.0;
        match risk {
            Risk::SAFE | Risk::MINE => format!("{percent}%"),
            _ if !exact => self.estimated_percent(risk.percent()),
            _ => format!("{:.1}%", percent.clamp(0.1, 99.9)).replace(".0%", "%"),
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
        let (title, drafts) = match hint {
            Hint::Safe(proof) => return self.explain_proof(proof),
            Hint::Guess(cell, risk) => {
                let drafts = one(|draft| {
                    draft.say(self.must_guess(odds));
                    self.safest(
                        draft.chip(Highlight::Guess, &[*cell]),
                        self.percentage(*risk, odds.exact),
                    )
                });
                (self.guess_title(), drafts)
            }
            Hint::OnlyMinesLeft => (
                self.pattern_mine_count(),
                one(|_| self.only_mines_left().into()),
            ),
        };
        Explanation {
            title: title.into(),
            clues: Vec::new(),
            steps: self.finish(drafts),
        }
    }

    pub fn explain_proof(&self, proof: &Proof) -> Explanation {
        self.tell(proof, Medium::Pictures)
    }

    fn tell(&self, proof: &Proof, medium: Medium) -> Explanation {
        let teller = Teller::new(self, medium, &proof.flags);
        let mut drafts: Vec<Draft> = proof
            .steps
            .iter()
            .flat_map(|step| teller.step(step))
            .collect();
        if let wrong @ [_, ..] = &proof.wrong_flags[..] {
            drafts.extend(one(|draft| {
                self.step_wrong_flags(wrong.len(), draft.chip(Highlight::WrongFlag, wrong))
            }));
        }
        // These two kinds of step use most of the board, which is no help to look at.
        let pointed = proof.steps.iter();
        let pointed =
            pointed.filter(|step| !matches!(step.reason, Reason::MinesFound | Reason::WholeBoard));
        let mut clues = Vec::from_iter(pointed.flat_map(|step| &step.clues).map(|clue| clue.pos));
        clues.sort_unstable();
        clues.dedup();
        Explanation {
            title: self.pattern(proof.pattern),
            clues,
            steps: self.finish(drafts),
        }
    }

    /// The whole hint as one paragraph, with coordinates.
    pub fn hint(&self, hint: &Hint, odds: &Odds) -> String {
        match hint {
            Hint::Safe(proof) => self.proof(proof),
            _ => self.join(self.with_coordinates(&self.explain(hint, odds), None)),
        }
    }

    pub fn proof(&self, proof: &Proof) -> String {
        let explanation = self.tell(proof, Medium::Paragraph);
        let text = self.join(self.with_coordinates(&explanation, Some(proof.cell)));
        // Players say these four names aloud. The others only describe the sentences.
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
        match &clauses[..] {
            [] => last,
            others => self.both_clauses(others.join(self.between_clauses()), last),
        }
    }

    fn finish(&self, drafts: Vec<Draft>) -> Vec<Picture> {
        let mut pictures = Vec::with_capacity(drafts.len());
        for draft in drafts {
            pictures.push(draft.finish(self.between_sentences(), &pictures));
        }
        pictures
    }
}
