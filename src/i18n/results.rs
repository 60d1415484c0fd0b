//! Puts results and statistics into words.

use super::words::Words;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Figures, Mode, Origin, Outcome, Rules, Standing};

/// Stands for a figure that has no value.
pub const NO_FIGURE: &str = "-";
const MINUTES_PER_DAY: i64 = 24 * 60;

impl Words {
    pub fn outcome(&self, outcome: Outcome) -> &str {
        match outcome {
            Outcome::Won => self.outcome_won(),
            Outcome::Lost => self.outcome_lost(),
            Outcome::Abandoned => self.outcome_abandoned(),
        }
    }

    /// What to say of an imported game whose mode may have moved mines.
    pub fn mode_warning(&self, origin: Origin) -> Option<&str> {
        if matches!(origin, Origin::Import(Mode::UNKNOWN)) {
            Some(self.mode_is_unknown())
        } else if origin.is_rigged() {
            Some(self.verdict_may_not_apply())
        } else {
            None
        }
    }

    pub fn dealing_rule(&self, rules: Rules) -> &str {
        match (rules.kind, rules.first_reveal) {
            (BoardKind::Classic, FirstReveal::Safe) => self.kind_safe_start(),
            (BoardKind::NoLuck, FirstReveal::Safe) => self.kind_no_luck_safe_start(),
            (BoardKind::Classic | BoardKind::NoLuck, FirstReveal::Opening)
            | (BoardKind::NoGuess | BoardKind::Gentle | BoardKind::Tricky | BoardKind::Evil, _) => {
                self.kind(rules.kind)
            }
        }
    }

    /// The 3BV of a win, such as "120". For any other game, how much was solved: "45/120".
    pub fn solved(&self, figures: &Figures) -> String {
        match figures.outcome {
            Outcome::Won => figures.difficulty.bbbv.to_string(),
            _ => format!("{}/{}", figures.solved_bbbv, figures.difficulty.bbbv),
        }
    }

    /// A game's labelled figures.
    pub fn figures(&self, figures: &Figures) -> [(&str, String); 5] {
        let [bbbv, speed, clicks, efficiency] = self.lesser_figures(figures);
        [
            (self.time(), figures.time.in_seconds()),
            bbbv,
            speed,
            clicks,
            efficiency,
        ]
    }

    /// The figures that come after the time.
    pub fn lesser_figures(&self, figures: &Figures) -> [(&str, String); 4] {
        let speed = figures.speed().map(|speed| format!("{speed:.2}"));
        let efficiency = figures.efficiency().map(|percent| format!("{percent}%"));
        [
            (self.bbbv(), self.solved(figures)),
            (self.speed(), speed.unwrap_or(NO_FIGURE.into())),
            (self.clicks(), figures.clicks.total().to_string()),
            (self.efficiency(), efficiency.unwrap_or(NO_FIGURE.into())),
        ]
    }

    /// A kind of board's labelled figures.
    pub fn standing(&self, standing: &Standing) -> [(&str, String); 5] {
        let won = standing
            .win_percent()
            .map(|percent| format!("{} ({percent}%)", standing.wins.len()));
        let speed = standing.best_speed.map(|speed| format!("{speed:.2}"));
        [
            (self.ranked_games(), standing.played.to_string()),
            (self.wins(), won.unwrap_or(NO_FIGURE.into())),
            (self.streak(), standing.streak.to_string()),
            (self.best_streak(), standing.best_streak.to_string()),
            (self.best_speed(), speed.unwrap_or(NO_FIGURE.into())),
        ]
    }

    pub fn age(&self, seconds: i64) -> String {
        let minutes = seconds / 60;
        match minutes {
            ..1 => self.just_now().into(),
            1..60 => self.minutes_ago(minutes),
            60..MINUTES_PER_DAY => self.hours_ago(minutes / 60),
            _ => self.days_ago(minutes / MINUTES_PER_DAY),
        }
    }
}
