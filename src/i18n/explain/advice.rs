//! Puts the best move into words.

use super::picture::{Explanation, Highlight};
use super::steps::one;
use crate::i18n::words::Words;
use crate::solver::{Advice, Motive, Odds, Risk};

impl Words {
    /// One picture, with the cell as a chip. `odds` are those that the advice was made from.
    pub fn explain_advice(&self, advice: &Advice, odds: &Odds) -> Explanation {
        let highlight = if advice.risk == Risk::SAFE {
            Highlight::Safe
        } else {
            Highlight::Guess
        };
        let drafts = one(|draft| {
            let cell = draft.chip(highlight, &[advice.cell]);
            self.join(
                [self.motive(advice, cell, odds)]
                    .into_iter()
                    .chain(self.outlook(advice)),
            )
        });
        let title = self.action_hint().into();
        Explanation {
            title,
            clues: Vec::new(),
            steps: self.finish(drafts),
        }
    }

    /// The same as one paragraph, with coordinates.
    pub fn advice(&self, advice: &Advice, odds: &Odds) -> String {
        self.join(self.with_coordinates(&self.explain_advice(advice, odds), None))
    }

    fn motive(&self, advice: &Advice, cell: String, odds: &Odds) -> String {
        let percentage = |risk| self.percentage(risk, odds.exact);
        let risk = percentage(advice.risk);
        let safest = percentage(odds.safest().map_or(advice.risk, |(_, lowest)| lowest));
        match advice.motive {
            Motive::Safe => self.advice_safe(cell),
            Motive::FiftyFifty => self.advice_fifty_fifty(cell),
            Motive::SafeOrFiftyFifty => self.advice_safe_or_fifty_fifty(cell, risk),
            Motive::Sealed { clear_chance } if advice.win_chance.is_none() => {
                self.advice_sealed(cell, risk, self.chance(clear_chance))
            }
            // "12% against 12%" would only puzzle.
            Motive::Exact | Motive::Sealed { .. } | Motive::OpensAWay | Motive::LooksBetter
                if safest == risk =>
            {
                self.advice_best_guess(cell, risk)
            }
            Motive::Exact | Motive::Sealed { .. } => self.advice_wins_most(cell, risk, safest),
            Motive::OpensAWay => self.advice_opens_a_way(cell, risk, safest),
            Motive::LooksBetter => self.advice_looks_better(cell, risk, safest),
            Motive::Safest => self.advice_safest(cell, risk),
            Motive::OutOfBudget => self.advice_out_of_budget(cell, risk),
        }
    }

    fn outlook(&self, advice: &Advice) -> Option<String> {
        advice
            .win_chance
            .map(|win_chance| self.advice_wins(self.chance(win_chance)))
    }

    /// To a whole percent, but never 0%, and 100% only if certain.
    pub fn chance(&self, share: f64) -> String {
        match share {
            ..0.01 => self.chance_tiny().into(),
            0.995..1.0 => self.chance_near_certain().into(),
            _ => format!("{:.0}%", share * 100.0),
        }
    }
}
