//! Puts the best move into words.

use super::draft::Draft;
use super::picture::{Explanation, Highlight};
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
        let mut draft = Draft::default();
        let cell = draft.chip(highlight, &[advice.cell]);
        draft.say(self.motive(advice, cell, odds));
        if let Some(win_chance) = advice.win_chance {
            draft.say(self.advice_wins(self.chance(win_chance)));
        }
        self.single_picture(self.action_hint(), draft)
    }

    /// The explanation as one paragraph, with coordinates in place of chips.
    pub fn advice(&self, advice: &Advice, odds: &Odds) -> String {
        self.paragraph(&self.explain_advice(advice, odds), None)
    }

    fn motive(&self, advice: &Advice, cell: String, odds: &Odds) -> String {
        let lowest_risk = odds.safest().map_or(advice.risk, |(_, lowest)| lowest);
        let risk = self.percentage(advice.risk, odds.exact);
        let safest = self.percentage(lowest_risk, odds.exact);
        match advice.motive {
            Motive::Safe => self.advice_safe(cell),
            Motive::FiftyFifty => self.advice_fifty_fifty(cell),
            Motive::SafeOrFiftyFifty => self.advice_safe_or_fifty_fifty(cell, risk),
            Motive::Sealed { clear_chance } if advice.win_chance.is_none() => {
                self.advice_sealed(cell, risk, self.chance(clear_chance))
            }
            // Risks that read the same are not compared: "12% against 12%" would puzzle.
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

    /// To a whole percent, but never 0%, and 100% only if certain.
    pub fn chance(&self, share: f64) -> String {
        match share {
            ..0.01 => self.chance_tiny().into(),
            0.995..1.0 => self.chance_near_certain().into(),
            _ => format!("{:.0}%", share * 100.0),
        }
    }
}
