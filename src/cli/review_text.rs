//! The report on a game as text, for `info --review`.

use crate::coach::{Lead, Moment, Reader, Report, Review};
use crate::i18n::Words;
use crate::widgets::text::{padded, wrap};

const LINE_WIDTH: u16 = 79;
const LABEL_WIDTH: u16 = 8;

/// The heading and the cause of a loss are left out, because `info` has just given them.
pub fn lines(review: &Review, words: &Words) -> Vec<String> {
    let report = Report::of(review);
    let mut lines = Vec::new();
    if !matches!(report.lead, Lead::Loss(_)) {
        lines.extend(wrap(&words.lead(&report), LINE_WIDTH));
    }
    for section in words.sections(&report) {
        let mut label = section.label;
        for part in wrap(&section.text, LINE_WIDTH - LABEL_WIDTH) {
            lines.push(padded(label, LABEL_WIDTH) + &part);
            label = "";
        }
    }

    if !lines.is_empty() && !report.moments.is_empty() {
        lines.push(String::new());
    }
    for moment in &report.moments {
        lines.push(moment_line(moment, report.reader, words));
    }
    lines
}

/// With no board to show it on, a moment gets its row and column.
fn moment_line(moment: &Moment, reader: Reader, words: &Words) -> String {
    let time = moment.at.with_tenths();
    let [row, col] = moment.cell().numbered();
    let cell = format!("({row},{col})");
    let title = words.moment_title(moment, reader);
    format!("{time:>9}  {cell:<9} {title}")
}
