//! Tells a rule from a row of dashes. A rule underlines a title, or frames a table.

use std::collections::BTreeSet;

use super::cells::Row;
use super::faults::GridWarning;
use super::signs::Sign;
use super::titles;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Board,
    Position,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RulePlace {
    UnderTitle,
    UnderTableHead,
    Elsewhere,
}

/// What the lines that are surely rows show of the signs in use.
struct Evidence {
    width: usize,
    purpose: Purpose,
    signs: BTreeSet<char>,
}

impl Evidence {
    fn of(lines: &[Row], width: usize, purpose: Purpose) -> Self {
        let mut signs = BTreeSet::new();
        for row in lines {
            if row.width() == width && !looks_like_rule(row) && !titles::has_year(row) {
                signs.extend(&row.cells);
            }
        }
        Self {
            width,
            purpose,
            signs,
        }
    }

    fn is_rule(&self, row: &Row, place: RulePlace) -> bool {
        let stroke = row.cells[0];
        let is_in_use = self.signs.contains(&stroke);
        let is_one_sign = row.cells.iter().all(|&cell| cell == stroke);
        let could_be_a_row = row.width() == self.width && (is_one_sign || is_in_use);
        match place {
            // Under a row with a mine or a number, no row of a board is all zeros.
            RulePlace::UnderTableHead if self.purpose == Purpose::Board && stroke == '-' => true,
            RulePlace::UnderTableHead => !could_be_a_row || !is_in_use,
            RulePlace::UnderTitle if !could_be_a_row => true,
            _ if is_in_use => false,
            _ => !could_be_a_row || !self.needs(stroke),
        }
    }

    /// Whether the grid lacks a sign for something that this stroke could stand for.
    fn needs(&self, stroke: char) -> bool {
        let has =
            |is_wanted: fn(Sign) -> bool| self.signs.iter().any(|&cell| is_wanted(Sign::of(cell)));
        match (self.purpose, Sign::of(stroke)) {
            (Purpose::Board, Sign::Blank) => !has(Sign::may_be_zero),
            (Purpose::Board, _) => !has(|sign| !matches!(sign, Sign::Number(_) | Sign::Blank)),
            (Purpose::Position, Sign::Blank) => {
                !self.signs.contains(&'0') || !has(Sign::may_be_covered)
            }
            (Purpose::Position, _) => !has(Sign::may_be_covered),
        }
    }
}

/// Warns of a line that it keeps where a rule would stand. `title` is the line above `lines`.
pub fn without_rules<'a>(
    lines: &'a [Row],
    title: Option<&Row>,
    width: usize,
    purpose: Purpose,
    warnings: &mut Vec<GridWarning>,
) -> Vec<&'a Row> {
    let evidence = Evidence::of(lines, width, purpose);
    let has_title = title.is_some_and(|title| !title.is_fence());
    let table_head = lines.iter().position(|row| row.text.contains('|'));

    let mut kept = Vec::new();
    for (index, row) in lines.iter().enumerate() {
        if !looks_like_rule(row) {
            kept.push(row);
            continue;
        }
        let head = table_head
            .filter(|head| head + 1 == index)
            .map(|head| &lines[head]);
        let place = match head {
            Some(head) if is_table_rule(head, row) => RulePlace::UnderTableHead,
            _ if index == 0 && has_title => RulePlace::UnderTitle,
            _ => RulePlace::Elsewhere,
        };
        if evidence.is_rule(row, place) {
            continue;
        }
        if head.is_some() || place == RulePlace::UnderTitle {
            warnings.push(GridWarning::RuleAsRow { line: row.line });
        }
        kept.push(row);
    }
    kept
}

/// Whether `row` could be the rule of a Markdown table whose first row is `head`.
pub fn is_table_rule(head: &Row, row: &Row) -> bool {
    row.text.contains('|') && looks_like_rule(row) && !looks_like_rule(head)
}

pub fn looks_like_rule(row: &Row) -> bool {
    let is_stroke = |cell: &char| matches!(cell, '-' | '=' | '─'..='╿');
    let is_joint = |cell: &char| matches!(cell, '+' | ':');
    let is_drawn = row
        .cells
        .iter()
        .all(|cell| is_stroke(cell) || is_joint(cell));
    is_drawn && row.width() > 1 && row.cells.iter().any(is_stroke)
}
