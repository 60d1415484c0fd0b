//! The findings as text: a grid of the odds, and then all else that was asked for.

use super::findings::{PositionFindings, Requested};
use crate::engine::Pos;
use crate::i18n::Words;
use crate::solver::Hint;
use crate::study::{Answers, Basis};

const ROW_LABEL_WIDTH: usize = 3;
const CELL_WIDTH: usize = 5;

pub fn write(findings: &PositionFindings, words: &Words) -> String {
    let answers = &findings.answers;
    let quality = match answers.basis {
        _ if answers.odds.exact => words.odds_are_exact(),
        Basis::TooHard => words.odds_are_estimates(),
        Basis::Count | Basis::Density => words.odds_are_by_density(),
    };

    let mut lines = vec![words.diagram(&answers.diagram), quality.into()];
    lines.extend(grid_lines(answers));
    lines.extend(move_lines(findings, words));
    lines.join("\n") + "\n"
}

fn grid_lines(answers: &Answers) -> Vec<String> {
    let size = answers.diagram.size();
    let column_numbers = (1..=size.cols()).map(|col| col.to_string());
    let mut lines = vec![grid_line("", column_numbers)];
    for row in 0..size.rows() {
        let label = (row + 1).to_string();
        let cells = (0..size.cols()).map(|col| cell_text(Pos::new(row, col), answers));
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
fn cell_text(pos: Pos, answers: &Answers) -> String {
    if let Some(risk) = answers.odds.risks[pos] {
        return format!("{}%", risk.percent());
    }
    match answers.diagram.squares[pos].number() {
        Some(0) | None => "[ ]".into(),
        Some(number) => format!("[{number}]"),
    }
}

fn move_lines(findings: &PositionFindings, words: &Words) -> Vec<String> {
    let answers = &findings.answers;
    let mut lines = Vec::new();
    if let Some(hint) = &findings.hint {
        if let Hint::Safe(proof) = hint {
            let [row, col] = answers.frame.numbered(proof.cell);
            lines.push(words.cell_is_safe(row, col));
        }
        lines.push(words.diagram_hint(hint, answers));
    }

    match &findings.best {
        Requested::Found(advice) => lines.push(words.advice(advice, &answers.odds)),
        // A hint has already said that only mines are left.
        Requested::OnlyMinesLeft if findings.hint.is_some() => {}
        Requested::OnlyMinesLeft => lines.push(words.only_mines_left().into()),
        Requested::NotAsked => {}
    }

    if let Some(asked) = &findings.asked {
        lines.push(words.asked(asked, answers));
    }
    lines
}
