//! Puts the best move into words.

use super::picture::{Explanation, Highlight};
use super::steps::one;
use crate::i18n::Words;
use crate::solver::{Advice, Motive, Odds, Risk};

impl Words {
    /// One picture, with the cell as a chip. `odds` are those that the advice was made from.
    pub fn explain_advice(&self, advice: &Advice, odds: &Odds) -> Explanation {
        let highlight = if advice.risk == Risk::SAFE { Highlight::Safe } else { Highlight::Guess };
        let drafts = one(|draft| {
            let cell = draft.chip(highlight, &[advice.cell]);
            self.join([self.motive(advice, cell, odds)].into_iter().chain(self.outlook(advice)))
        });
        let title = self.advice_title().into();
        Explanation { title, clues: Vec::new(), steps: self.finish(drafts) }
    }

    /// The same as one paragraph, with coordinates.
    pub fn advice(&self, advice: &Advice, odds: &Odds) -> String {
        self.join(self.with_coordinates(&self.explain_advice(advice, odds), None))
    }

    fn motive(&self, advice: &Advice, cell: String, odds: &Odds) -> String {
        let percentage = |risk| self.percentage(risk, odds.exact);
        let risk = percentage(advice.risk);
        match advice.motive {
            Motive::Safe => self.advice_safe(cell),
            Motive::FiftyFifty => self.advice_fifty_fifty(cell),
            Motive::SafeOrFiftyFifty => self.advice_safe_or_fifty_fifty(cell, risk),
            Motive::Sealed { clear_chance } if advice.win_chance.is_none() => {
                self.advice_sealed(cell, risk, chance(clear_chance))
            }
            Motive::Exact | Motive::Sealed { .. } => self.advice_exact(cell, risk),
            // "12% against 12%" would only puzzle.
            Motive::OpensAWay { safest } | Motive::PaysLater { safest }
                if percentage(safest) == risk =>
            {
                self.advice_safest(cell, risk)
            }
            Motive::OpensAWay { safest } => self.advice_opens_a_way(cell, risk, percentage(safest)),
            Motive::PaysLater { safest } => self.advice_pays_later(cell, risk, percentage(safest)),
            Motive::Safest => self.advice_safest(cell, risk),
            Motive::OutOfBudget => self.advice_out_of_budget(cell, risk),
        }
    }

    fn outlook(&self, advice: &Advice) -> Option<String> {
        advice.win_chance.map(|win_chance| self.advice_wins(chance(win_chance)))
    }
}

/// To a whole percent, but never 0%, and 100% only if certain.
fn chance(share: f64) -> String {
    let highest = if share < 1.0 { 99.0 } else { 100.0 };
    format!("{:.0}%", (share * 100.0).clamp(1.0, highest))
}
