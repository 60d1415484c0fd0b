//! The findings as text: a grid of the odds, and then the moves that were asked for.

use super::findings::{PositionFindings, Requested};
use crate::engine::{Pos, View};
use crate::i18n::Words;
use crate::solver::{Hint, Odds};

const ROW_LABEL_WIDTH: usize = 3;
const CELL_WIDTH: usize = 5;

pub fn write(findings: &PositionFindings, words: &Words) -> String {
    let PositionFindings { view, odds, .. } = findings;
    let size = view.size();
    let quality = if odds.exact {
        words.odds_are_exact()
    } else {
        words.odds_are_estimates()
    };

    let mut lines = vec![
        words.size_and_mines(size.rows(), size.cols(), view.mines),
        quality.into(),
    ];
    lines.extend(grid_lines(view, odds));
    lines.extend(move_lines(findings, words));
    lines.join("\n") + "\n"
}

fn grid_lines(view: &View, odds: &Odds) -> Vec<String> {
    let size = view.size();
    let column_numbers = (1..=size.cols()).map(|col| col.to_string());
    let mut lines = vec![grid_line("", column_numbers)];
    for row in 0..size.rows() {
        let label = (row + 1).to_string();
        let cells = (0..size.cols()).map(|col| cell_text(Pos::new(row, col), view, odds));
        lines.push(grid_line(&label, cells));
    }
    lines
}

fn grid_line(label: &str, cells: impl Iterator<Item = String>) -> String {
    let mut line = format!("{label:>ROW_LABEL_WIDTH$}");
    for cell in cells {
        line += &format!("{cell:>CELL_WIDTH$}");
    }
    line
}

/// A covered cell shows its risk, and an open one shows its number in brackets.
fn cell_text(pos: Pos, view: &View, odds: &Odds) -> String {
    if let Some(risk) = odds.risks[pos] {
        return format!("{}%", risk.percent());
    }
    match view.numbers[pos] {
        Some(0) | None => "[ ]".into(),
        Some(number) => format!("[{number}]"),
    }
}

fn move_lines(findings: &PositionFindings, words: &Words) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(hint) = &findings.hint {
        if let Hint::Safe(proof) = hint {
            let [row, col] = proof.cell.numbered();
            lines.push(words.cell_is_safe(row, col));
        }
        lines.push(words.hint(hint, &findings.odds));
    }

    match &findings.best {
        Requested::Found(advice) => lines.push(words.advice(advice, &findings.odds)),
        // A hint has already said that only mines are left.
        Requested::OnlyMinesLeft if findings.hint.is_some() => {}
        Requested::OnlyMinesLeft => lines.push(words.only_mines_left().into()),
        Requested::NotAsked => {}
    }
    lines
}
