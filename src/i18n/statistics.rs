//! Puts what many games show into words.

use super::results::NO_FIGURE;
use super::words::Words;
use crate::coach::{Measure, PatternCost, PatternCosts, Tally};
use crate::record::{FlagUse, History};

/// The answer to a player's question, and the advice that goes with it, which may be empty.
pub struct Reply {
    pub answer: String,
    pub advice: String,
}

impl Words {
    pub fn measure(&self, measure: Measure) -> &'static str {
        match measure {
            Measure::Seconds => self.trend_time(),
            Measure::Speed => self.trend_speed(),
            Measure::WinPercent => self.trend_win_rate(),
        }
    }

    /// Such as "3BV 139, no flags", for the game at this place in the history.
    pub fn bbbv_and_flags(&self, history: &History, place: usize) -> String {
        let solved = self.solved(&history.games[place].figures);
        let bbbv = format!("{} {solved}", self.bbbv());
        let flags = match history.flag_use(place) {
            FlagUse::WithFlags => self.with_flags(),
            FlagUse::NoFlags => self.without_flags(),
        };
        [&bbbv, flags].join(self.between_items())
    }

    /// A game's date, its 3BV, and whether flags were used.
    pub fn game_facts(&self, history: &History, place: usize) -> String {
        let date = history.games[place].date().to_string();
        [date, self.bbbv_and_flags(history, place)].join(self.between_items())
    }

    /// After the advice, it says which games the answer rests on.
    pub fn why_reply(&self, tally: &Tally, false_starts: usize) -> Reply {
        let mut sentences = Vec::new();
        let answer = if let Some(&(cause, count)) = tally.causes().first() {
            sentences.push(self.tip(cause).into());
            sentences.push(self.why_summary(tally.lost(), tally.games));
            if tally.unsure_losses > 0 {
                sentences.push(self.why_unsure(tally.unsure_losses));
            }
            let share = self.sentence(self.why_share(count, tally.lost()));
            self.titled(self.cause(cause), share)
        } else if tally.games > 0 {
            self.why_no_losses(tally.games)
        } else {
            self.why_no_games().into()
        };
        if false_starts > 0 {
            sentences.push(self.sentence(self.false_starts_left_out(false_starts)));
        }
        Reply {
            answer,
            advice: self.join(sentences),
        }
    }

    pub fn slow_reply(&self, costs: Option<&PatternCosts>) -> Reply {
        let Some(costs) = costs else {
            return Reply {
                answer: self.slow_too_few_moves().into(),
                advice: String::new(),
            };
        };
        let one_clue = costs.one_clue.typical.in_seconds();
        let Some(costliest) = costs.costliest() else {
            return Reply {
                answer: self.slow_no_pattern().into(),
                advice: self.slow_one_clue(one_clue),
            };
        };
        let cost = self.slow_cost(costliest.cost.in_seconds());
        Reply {
            answer: self.titled(self.pattern(costliest.pattern), cost),
            advice: self.slow_advice(costliest.typical.in_seconds(), one_clue),
        }
    }

    /// The headings for `cost_figures`.
    pub fn cost_headings(&self) -> [&'static str; 4] {
        [
            self.cost_a_game(),
            self.cost_typical(),
            self.cost_ratio(),
            self.cost_moves(),
        ]
    }

    pub fn cost_figures(&self, figures: &PatternCost, one_clue: &PatternCost) -> [String; 4] {
        let ratio = match one_clue.typical.0 {
            0 => NO_FIGURE.into(),
            base => format!("{:.1}x", figures.typical.0 as f64 / base as f64),
        };
        [
            self.seconds(figures.cost.in_seconds()),
            self.seconds(figures.typical.in_seconds()),
            ratio,
            format!("{:.1}", figures.moves_a_game),
        ]
    }

    /// The figures of one pattern as a sentence.
    pub fn cost_sentence(&self, figures: &PatternCost) -> String {
        let moves = format!("{:.1}", figures.moves_a_game);
        let text = self.slow_figures(
            figures.typical.in_seconds(),
            moves,
            figures.cost.in_seconds(),
        );
        self.titled(self.pattern(figures.pattern), text)
    }
}
