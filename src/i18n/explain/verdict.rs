//! Puts the verdict on a move into a picture.

use super::draft::Draft;
use super::picture::{Explanation, Highlight};
use crate::coach::{Alternative, Cause, Finding, GuessKind, Verdict};
use crate::i18n::words::Words;
use crate::record::Fate;
use crate::solver::{Pattern, Risk};

impl Words {
    pub fn cause(&self, cause: Cause) -> &'static str {
        match cause {
            Cause::WrongFlag => self.cause_wrong_flag(),
            Cause::MissedMine => self.cause_missed_mine(),
            Cause::NeedlessGuess => self.cause_needless_guess(),
            Cause::PoorGuess => self.cause_poor_guess(),
            Cause::BadLuck => self.cause_bad_luck(),
        }
    }

    /// What to do about losses of this cause.
    pub fn tip(&self, cause: Cause) -> &'static str {
        match cause {
            Cause::WrongFlag => self.tip_wrong_flag(),
            Cause::MissedMine => self.tip_missed_mine(),
            Cause::NeedlessGuess => self.tip_needless_guess(),
            Cause::PoorGuess => self.tip_poor_guess(),
            Cause::BadLuck => self.tip_bad_luck(),
        }
    }

    fn verdict_title(&self, verdict: &Verdict) -> &'static str {
        if verdict.is_fatal || verdict.is_mistake() {
            self.cause(verdict.cause())
        } else if verdict.fate == Some(Fate::Forced) {
            self.forced_guess()
        } else {
            self.fair_guess()
        }
    }

    /// A risk within a verdict. An estimate says only "about N%", since the verdict has its own caveat.
    pub fn risk_in(&self, verdict: &Verdict, risk: Risk) -> String {
        if verdict.is_exact {
            self.exact_percentage(risk)
        } else {
            self.about_percent(risk.percent())
        }
    }

    /// The end of a sentence, which names the pattern that the player missed.
    pub fn missed_pattern_clause(&self, verdict: &Verdict) -> String {
        match &verdict.proof {
            Some(proof) if proof.pattern == Pattern::OneClue && proof.steps.len() > 1 => {
                self.by_single_clues().into()
            }
            Some(proof) => self.by_pattern(self.a_pattern(proof.pattern)),
            None => String::new(),
        }
    }

    /// One picture. The verdict's proof has pictures of its own.
    pub fn explain_verdict(&self, verdict: &Verdict) -> Explanation {
        let mut draft = Draft::default();
        if let Some(flag) = verdict.unlucky_flag {
            let flag = draft.chip(Highlight::WrongFlag, &[flag]);
            draft.say(self.verdict_unlucky_flag(flag));
        }
        let finding = self.finding(verdict, &mut draft);
        draft.say(finding);
        if verdict.fate == Some(Fate::Unjudged) {
            draft.say(self.guess_was_unjudged());
        } else if !verdict.is_sure() {
            draft.say(self.verdict_unsure());
        }
        self.single_picture(self.verdict_title(verdict), draft)
    }

    /// The explanation as one paragraph, with coordinates in place of chips.
    pub fn verdict(&self, verdict: &Verdict) -> String {
        let explanation = self.explain_verdict(verdict);
        self.titled(&explanation.title, self.paragraph(&explanation, None))
    }

    /// The verdict's main sentence. The cells that it names are lit in `draft`.
    fn finding(&self, verdict: &Verdict, draft: &mut Draft) -> String {
        let played = Highlight::Played {
            is_fatal: verdict.is_fatal,
        };
        let cell = draft.chip(played, &[verdict.cell]);
        let risk = self.risk_in(verdict, verdict.risk);
        let how = self.missed_pattern_clause(verdict);

        match verdict.finding {
            Finding::WrongFlag(flag) => {
                self.verdict_wrong_flag(draft.chip(Highlight::WrongFlag, &[flag]), how)
            }
            Finding::MissedMine => self.verdict_missed_mine(cell, how),
            Finding::NeedlessGuess(alternative) => {
                self.needless_finding(verdict, alternative, cell, draft)
            }
            Finding::PoorGuess(better) => {
                let other = draft.chip(Highlight::Better, &[better.cell]);
                let Some(chances) = better.chances else {
                    let lower = self.risk_in(verdict, better.risk);
                    return self.verdict_riskier(cell, risk, other, lower);
                };
                let taken = self.chance(chances.taken);
                let best = self.chance(chances.better);
                if chances.are_regional {
                    self.verdict_clears_less(cell, taken, other, best)
                } else {
                    self.verdict_wins_less(cell, taken, other, best)
                }
            }
            Finding::BadLuck { is_fifty_fifty } => {
                if verdict.fate == Some(Fate::Forced) {
                    self.verdict_made_safe(cell)
                } else if is_fifty_fifty {
                    self.verdict_fifty_fifty(cell)
                } else if !verdict.is_exact {
                    self.verdict_none_found(cell, risk)
                } else if verdict.kind == GuessKind::Forced {
                    self.verdict_forced(cell, risk)
                } else {
                    self.verdict_sealed(cell, risk)
                }
            }
        }
    }

    /// No risk is given where the loss was certain, or it would look like bad luck.
    fn needless_finding(
        &self,
        verdict: &Verdict,
        alternative: Alternative,
        cell: String,
        draft: &mut Draft,
    ) -> String {
        let risk = self.risk_in(verdict, verdict.risk);
        let Alternative::SafeCell(safe) = alternative else {
            if verdict.was_made_a_mine() {
                return self.verdict_chord_made_mine(cell);
            }
            return self.verdict_needless_chord(cell, risk);
        };
        let safe = draft.chip(Highlight::Safe, &[safe]);
        let how = self.missed_pattern_clause(verdict);
        if verdict.was_made_a_mine() {
            self.verdict_made_mine(safe, how, cell)
        } else {
            self.verdict_needless(cell, risk, safe, how)
        }
    }
}
