//! The report on a game as text, for `info --review`.

use crate::coach::{Moment, Review};
use crate::i18n::Words;
use crate::widgets::text::width;

/// The width of the column that says what happened at a moment.
const MOMENT_WIDTH: u16 = 21;

pub fn lines(review: &Review, words: &Words) -> Vec<String> {
    let mut lines = vec![words.takeaway(review), words.report_facts(review)];
    for moment in &review.moments {
        lines.push(moment_line(moment, words));
    }
    lines
}

fn moment_line(moment: &Moment, words: &Words) -> String {
    let time = moment.at.with_tenths();
    let [row, col] = moment.cell().numbered();
    let cell = format!("({row},{col})");
    let (what, detail) = words.moment(moment);
    // `format!` pads by characters, but a Chinese character takes two columns.
    let padding = " ".repeat(MOMENT_WIDTH.saturating_sub(width(&what)).into());
    format!("{time:>9}  {cell:<9} {what}{padding}  {detail}")
}
