//! Puts results and statistics into words.

use super::words::Words;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Figures, Mode, Origin, Outcome, Rules, Standing};

const NONE: &str = "-";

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
        match origin {
            Origin::Import(Mode::UNKNOWN) => Some(self.mode_is_unknown()),
            _ => origin.is_rigged().then(|| self.verdict_may_not_apply()),
        }
    }

    pub fn dealing_rule(&self, rules: Rules) -> &str {
        match (rules.kind, rules.first_reveal) {
            (BoardKind::Classic, FirstReveal::Safe) => self.kind_safe_start(),
            (kind, _) => self.kind(kind),
        }
    }

    /// The 3BV, after how much of it was solved if that is not all.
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
        [
            (self.bbbv(), self.solved(figures)),
            (
                self.speed(),
                figures
                    .speed()
                    .map_or(NONE.into(), |speed| format!("{speed:.2}")),
            ),
            (self.clicks(), figures.clicks.total().to_string()),
            (
                self.efficiency(),
                figures
                    .efficiency()
                    .map_or(NONE.into(), |percent| format!("{percent}%")),
            ),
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
            (self.wins(), won.unwrap_or(NONE.into())),
            (self.streak(), standing.streak.to_string()),
            (self.best_streak(), standing.best_streak.to_string()),
            (self.best_speed(), speed.unwrap_or(NONE.into())),
        ]
    }

    pub fn age(&self, seconds: i64) -> String {
        match seconds / 60 {
            ..1 => self.just_now().into(),
            minutes @ ..60 => self.minutes_ago(minutes),
            minutes @ ..1440 => self.hours_ago(minutes / 60),
            minutes => self.days_ago(minutes / 1440),
        }
    }
}
