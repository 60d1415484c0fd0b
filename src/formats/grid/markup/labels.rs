//! Strips the labels of a grid that counts its columns along the top and its rows down the left.

use super::PlainLine;

/// Fewer labels could be the digits of a grid.
const FEWEST_COLUMNS: usize = 3;
const FEWEST_ROWS: usize = 2;
const DIVIDERS: [char; 4] = ['|', ',', ';', ':'];

/// What a line, with this index among the lines, would be without its label.
struct UnlabelledRow {
    index: usize,
    text: String,
}

/// Leaves the lines as they are, unless both the columns and the rows have labels.
pub fn remove(lines: &mut Vec<PlainLine>) {
    let Some(top) = lines.iter().position(|line| labels_columns(&line.text)) else {
        return;
    };

    let mut labels: Vec<&str> = Vec::new();
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate().skip(top + 1) {
        // Rules and empty lines have no label.
        if !line.text.contains(char::is_alphanumeric) {
            continue;
        }
        let (label, row) = split_label(&line.text);
        if label != label_at(labels.len(), labels.first().unwrap_or(&label)) {
            break;
        }
        labels.push(label);
        rows.push(UnlabelledRow {
            index,
            text: row.to_owned(),
        });
    }

    if rows.len() < FEWEST_ROWS {
        return;
    }

    // Rows with empty cells have fewer signs. Then only an empty corner shows that these are labels.
    let columns = signs(&lines[top].text).len();
    let widest = rows
        .iter()
        .map(|row| signs(&row.text).len())
        .max()
        .unwrap_or(0);
    let has_empty_corner = indent(&lines[top]) > indent(&lines[rows[0].index]);
    if widest > columns || (widest < columns && !has_empty_corner) {
        return;
    }
    for row in rows {
        lines[row.index].text = row.text;
    }
    lines.remove(top);
}

fn labels_columns(line: &str) -> bool {
    let labels = signs(line);
    let is_in_order = |(index, label): (usize, &&str)| *label == label_at(index, labels[0]);
    labels.len() >= FEWEST_COLUMNS && labels.iter().enumerate().all(is_in_order)
}

/// Labels count from 0, from 1 or from `a`, as the first of them shows.
fn label_at(index: usize, first: &str) -> String {
    match first {
        "0" => index.to_string(),
        "a" => ('a'..='z').nth(index).into_iter().collect(),
        _ => (index + 1).to_string(),
    }
}

/// The first word of a line, and what follows the divider or the space after it.
fn split_label(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    let (label, rest) = line.split_at(line.find(parts_words).unwrap_or(line.len()));
    let after_divider = rest.trim_start().strip_prefix(DIVIDERS);
    let after_space = rest.strip_prefix(char::is_whitespace);
    (label, after_divider.or(after_space).unwrap_or(rest))
}

/// The words of a line or, if it has only one, the characters of that.
fn signs(line: &str) -> Vec<&str> {
    let words: Vec<&str> = line
        .split(parts_words)
        .filter(|word| !word.is_empty())
        .collect();
    match words[..] {
        [only] => only.split_inclusive(|_| true).collect(),
        _ => words,
    }
}

fn indent(line: &PlainLine) -> usize {
    line.text
        .chars()
        .take_while(|&sign| parts_words(sign))
        .count()
}

fn parts_words(sign: char) -> bool {
    sign.is_whitespace() || DIVIDERS.contains(&sign)
}
