//! The report's first line: the result, and a few figures.

use crate::coach::{Reader, Report};
use crate::i18n::words::Words;
use crate::record::Outcome;

impl Words {
    pub fn headline(&self, board: &str, report: &Report) -> String {
        let seconds = report.figures.time.in_seconds();
        match report.figures.outcome {
            Outcome::Won => self.headline_won(board, seconds),
            Outcome::Lost => self.headline_lost(board, seconds),
            Outcome::Abandoned => self.headline_abandoned(board, seconds),
        }
    }

    /// The headline for a line that has no room for the board's name.
    pub fn result_in_brief(&self, report: &Report) -> String {
        let outcome = self.outcome(report.figures.outcome);
        self.headline_brief(outcome, report.figures.time.in_seconds())
    }

    /// The figures beside the headline, the most telling first.
    pub fn headline_figures(&self, report: &Report) -> Vec<String> {
        let figures = &report.figures;
        let clicks = figures.clicks.total();
        if report.reader == Reader::Newcomer {
            return vec![self.click_count(clicks)];
        }
        let mut items = vec![format!("{} {}", self.bbbv(), self.solved(figures))];
        if let Some(speed) = figures.speed() {
            items.push(format!("{speed:.2} {}", self.speed()));
        }
        if report.is_won() {
            items.push(self.clicks_and_zini(clicks, report.zini));
        } else {
            items.push(self.click_count(clicks));
        }
        items
    }
}
