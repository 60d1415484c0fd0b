//! The words that say at which sides a position is cut from a larger board, as `cut: top, left`.

use crate::formats::grid::{GridFault, TextRow};
use crate::study::{Cuts, Side};

pub const LABEL: &str = "cut:";
const NO_SIDE: &str = "none";
const ALL_SIDES: &str = "all";

pub fn write(cuts: Cuts) -> String {
    let names: Vec<&str> = match cuts {
        Cuts::NONE => vec![NO_SIDE],
        Cuts::ALL => vec![ALL_SIDES],
        _ => cuts.sides().map(Into::into).collect(),
    };
    format!("{LABEL} {}", names.join(", "))
}

/// A text that names no cuts has four walls.
pub fn read(lines: &[TextRow]) -> Result<Cuts, GridFault> {
    for row in lines {
        if let Some(names) = names_in(row) {
            return parse_sides(names).ok_or(GridFault::UnknownSide { line: row.line });
        }
    }
    Ok(Cuts::NONE)
}

/// Whether the line names the cuts, and nothing else.
pub fn is_own_line(row: &TextRow) -> bool {
    row.text.trim_start().starts_with(LABEL)
}

/// The label begins its line, or follows the numbers of a header.
fn names_in(row: &TextRow) -> Option<&str> {
    let (before, names) = row.text.split_once(LABEL)?;
    let follows_a_word = before.contains(|sign: char| sign.is_alphabetic() && sign != 'x');
    (!follows_a_word).then_some(names)
}

fn parse_sides(names: &str) -> Option<Cuts> {
    let names: Vec<&str> = names
        .split([' ', '\t', ',', ';'])
        .filter(|name| !name.is_empty())
        .collect();
    match names[..] {
        [NO_SIDE] => Some(Cuts::NONE),
        [ALL_SIDES] => Some(Cuts::ALL),
        [] => None,
        _ => names.iter().map(|name| name.parse::<Side>().ok()).collect(),
    }
}
