//! The findings as a line of JSON.

use serde::Serialize;
use serde_json::Number;

use super::findings::{PositionFindings, Requested};
use crate::cli::json::risk_number;
use crate::engine::{Pos, Size};
use crate::i18n::Words;
use crate::solver::{Hint, Odds, Risk};

#[derive(Serialize)]
struct AnalysisJson {
    rows: u8,
    cols: u8,
    mines: usize,
    exact: bool,
    probabilities: Vec<Vec<Option<Number>>>,
    #[serde(skip_serializing_if = "Requested::is_not_asked")]
    hint: Requested<HintJson>,
    #[serde(skip_serializing_if = "Requested::is_not_asked")]
    best: Requested<BestJson>,
}

#[derive(Serialize)]
struct HintJson {
    cell: [u16; 2],
    kind: &'static str,
    risk: Option<Number>,
    pattern: Option<&'static str>,
    text: String,
    clues: Vec<[u16; 2]>,
    uses_mine_count: bool,
}

#[derive(Serialize)]
struct BestJson {
    cell: [u16; 2],
    risk: Option<Number>,
    text: String,
    win_chance: Option<f64>,
}

pub fn write(findings: &PositionFindings, words: &Words) -> serde_json::Result<String> {
    let size = findings.view.size();
    let analysis = AnalysisJson {
        rows: size.rows(),
        cols: size.cols(),
        mines: findings.view.mines,
        exact: findings.odds.exact,
        probabilities: probabilities(&findings.odds, size),
        hint: hint_json(findings, words),
        best: best_json(findings, words),
    };
    Ok(serde_json::to_string(&analysis)? + "\n")
}

/// The risk of each cell, row by row. An open cell has none.
fn probabilities(odds: &Odds, size: Size) -> Vec<Vec<Option<Number>>> {
    let mut rows = Vec::new();
    for row in 0..size.rows() {
        let risks = (0..size.cols()).map(|col| odds.risks[Pos::new(row, col)]);
        rows.push(risks.map(|risk| risk.and_then(risk_number)).collect());
    }
    rows
}

fn hint_json(findings: &PositionFindings, words: &Words) -> Requested<HintJson> {
    let Some(hint) = &findings.hint else {
        return Requested::NotAsked;
    };
    match hint {
        Hint::Safe(proof) => Requested::Found(HintJson {
            cell: proof.cell.numbered(),
            kind: "safe",
            risk: risk_number(Risk::SAFE),
            pattern: Some(proof.pattern.into()),
            text: words.hint(hint, &findings.odds),
            clues: proof.clues.iter().map(|clue| clue.numbered()).collect(),
            uses_mine_count: proof.uses_mine_count,
        }),
        Hint::Guess(cell, risk) => Requested::Found(HintJson {
            cell: cell.numbered(),
            kind: "guess",
            risk: risk_number(*risk),
            pattern: None,
            text: words.hint(hint, &findings.odds),
            clues: Vec::new(),
            uses_mine_count: false,
        }),
        Hint::OnlyMinesLeft => Requested::OnlyMinesLeft,
    }
}

fn best_json(findings: &PositionFindings, words: &Words) -> Requested<BestJson> {
    match &findings.best {
        Requested::NotAsked => Requested::NotAsked,
        Requested::OnlyMinesLeft => Requested::OnlyMinesLeft,
        Requested::Found(advice) => Requested::Found(BestJson {
            cell: advice.cell.numbered(),
            risk: risk_number(advice.risk),
            text: words.advice(advice, &findings.odds),
            win_chance: advice.win_chance,
        }),
    }
}
