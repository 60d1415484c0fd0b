//! Tells of one covered cell: its proof, or else its risk, its numbers and how good a move it is.

use crate::i18n::explain::draft::Draft;
use crate::i18n::explain::picture::{Explanation, Highlight};
use crate::i18n::words::Words;
use crate::solver::{Advice, Motive, NumberChances, Risk};
use crate::study::{Answers, Asked};

/// A number that shows less often than this is only named.
const RARE: f64 = 0.01;
/// Chances that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;

impl Words {
    pub fn explain_asked(&self, asked: &Asked, answers: &Answers) -> Explanation {
        if let Some(proof) = &asked.proof {
            return self.explain_proof(proof);
        }
        if answers.takes_on_trust(asked.cell) {
            let mut draft = Draft::default();
            let flag = draft.chip(Highlight::WouldBeMine, &[answers.frame.outer(asked.cell)]);
            draft.say(self.asked_on_trust(flag));
            return self.single_picture(self.trusting_title(), draft);
        }
        let mut draft = self.risk_draft(asked, answers);
        let cell = draft.chip(Highlight::Guess, &[answers.frame.outer(asked.cell)]);
        draft.say(self.numbers_shown(cell, &asked.numbers));
        Explanation {
            title: self.guess_title().into(),
            clues: Vec::new(),
            steps: self.finish(draft.paged(self.between_sentences())),
        }
    }

    /// The explanation as one paragraph, with coordinates in place of chips.
    pub fn asked(&self, asked: &Asked, answers: &Answers) -> String {
        let Some(proof) = &asked.proof else {
            let explanation = self.explain_asked(asked, answers);
            return self.diagram_paragraph(explanation, None, answers.frame);
        };
        let [row, col] = asked.cell.numbered();
        let verdict = if asked.risk == Risk::SAFE {
            self.cell_is_safe(row, col)
        } else {
            self.cell_is_a_mine(row, col)
        };
        self.join([verdict, self.diagram_proof(proof, answers.frame)])
    }

    fn risk_draft(&self, asked: &Asked, answers: &Answers) -> Draft {
        let mut draft = Draft::default();
        let cell = draft.chip(Highlight::Guess, &[answers.frame.outer(asked.cell)]);
        draft.say(self.asked_risk(cell, self.percentage(asked.risk, answers.odds.exact)));

        let Some(best) = &asked.best else {
            return draft;
        };
        if best.cell == asked.cell {
            draft.say(self.asked_is_best());
            if let Some(win_chance) = asked.win_chance {
                draft.say(self.advice_wins(self.chance(win_chance)));
            }
            return draft;
        }

        let highlight = if best.risk == Risk::SAFE {
            Highlight::Safe
        } else {
            Highlight::Better
        };
        let other = draft.chip(highlight, &[answers.frame.outer(best.cell)]);
        let comparison = match (asked.win_chance, best.win_chance) {
            (Some(own), Some(most)) => self.compare_wins(own, other, most),
            _ => self.compare_risks(asked.risk, other, best, answers),
        };
        draft.say(comparison);
        draft
    }

    fn compare_wins(&self, own: f64, best_cell: String, most: f64) -> String {
        if are_equal(own, most) {
            self.asked_wins_as_often(self.chance(own), best_cell)
        } else if self.chance(own) == self.chance(most) {
            self.asked_wins_nearly_as_often(self.chance(own), best_cell)
        } else {
            self.asked_wins_less(self.chance(own), best_cell, self.chance(most))
        }
    }

    fn compare_risks(&self, own: Risk, cell: String, best: &Advice, answers: &Answers) -> String {
        let risk = self.percentage(best.risk, answers.odds.exact);
        match best.motive {
            Motive::Safe => self.advice_safe(cell),
            Motive::FiftyFifty => self.asked_best_is_fifty_fifty(cell),
            _ if are_equal(own.probability(), best.risk.probability()) => {
                self.asked_best_is_as_risky(cell)
            }
            _ if best.risk < own => self.asked_best_is_safer(cell, risk),
            _ => self.asked_best_is_riskier(cell, risk),
        }
    }

    /// The chances are those once the cell has turned out safe, so they add up to 100%.
    fn numbers_shown(&self, cell: String, numbers: &NumberChances) -> String {
        let safety: f64 = numbers.iter().sum();
        let mut usual = Vec::new();
        let mut rare = Vec::new();
        for (number, &chance) in numbers.iter().enumerate() {
            let share = chance / safety;
            if share >= RARE {
                usual.push(self.asked_number(number, self.chance(share)));
            } else if share > 0.0 {
                rare.push(number.to_string());
            }
        }

        if !rare.is_empty() {
            let usual = usual.join(self.between_items());
            return self.asked_shows_or_rarely(cell, usual, self.alternatives(rare));
        }
        match numbers.iter().position(|&chance| chance == safety) {
            Some(only) => self.asked_shows_only(cell, only),
            None => self.asked_shows(cell, self.alternatives(usual)),
        }
    }

    /// "A, B or C".
    fn alternatives(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.asked_either(items.join(self.between_items()), last)
        }
    }
}

fn are_equal(one: f64, other: f64) -> bool {
    (one - other).abs() <= ROUNDING * one.max(other)
}
