//! Strips the labels of a grid that counts its columns along the top and its rows down the left.

use super::markup::PlainLine;

/// Fewer labels could be the digits of a grid.
const FEWEST_COLUMNS: usize = 3;
const FEWEST_ROWS: usize = 2;

/// The ways in which labels count.
#[derive(Clone, Copy)]
enum Counting {
    FromZero,
    FromOne,
    Letters,
}

impl Counting {
    fn beginning_with(label: &str) -> Option<Self> {
        match label {
            "0" => Some(Self::FromZero),
            "1" => Some(Self::FromOne),
            "a" => Some(Self::Letters),
            _ => None,
        }
    }

    fn label(self, index: usize) -> String {
        match self {
            Self::FromZero => index.to_string(),
            Self::FromOne => (index + 1).to_string(),
            Self::Letters => ('a'..='z').nth(index).into_iter().collect(),
        }
    }
}

/// Leaves the lines as they are, unless both the columns and the rows have labels.
pub fn remove(lines: &mut Vec<PlainLine>) {
    let Some(top) = lines.iter().position(|line| labels_columns(&line.text)) else {
        return;
    };
    let columns = words(&lines[top].text).count();

    let mut labelled = Vec::new();
    for (index, line) in lines.iter().enumerate().skip(top + 1) {
        // Rules and empty lines have no label.
        if !line.text.contains(char::is_alphanumeric) {
            continue;
        }
        // With its label a row is one longer than the line of labels.
        if words(&line.text).count() != columns + 1 {
            break;
        }
        labelled.push(index);
    }
    let labels: Vec<&str> = labelled
        .iter()
        .filter_map(|&index| words(&lines[index].text).next())
        .collect();
    if labels.len() < FEWEST_ROWS || !count_up(&labels) {
        return;
    }

    for index in labelled {
        let cells: Vec<&str> = words(&lines[index].text).skip(1).collect();
        lines[index].text = cells.join("|");
    }
    lines.remove(top);
}

fn labels_columns(line: &str) -> bool {
    let labels: Vec<&str> = words(line).collect();
    labels.len() >= FEWEST_COLUMNS && count_up(&labels)
}

fn count_up(labels: &[&str]) -> bool {
    let Some(counting) = labels
        .first()
        .and_then(|first| Counting::beginning_with(first))
    else {
        return false;
    };
    labels
        .iter()
        .enumerate()
        .all(|(index, label)| *label == counting.label(index))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(parts_words).filter(|word| !word.is_empty())
}

fn parts_words(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '|' | ',' | ';' | ':')
}
