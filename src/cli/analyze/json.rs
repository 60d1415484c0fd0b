//! The findings as a line of JSON.

use serde::Serialize;
use serde_json::Number;

use super::findings::{PositionFindings, Requested};
use crate::cli::json::risk_number;
use crate::engine::{Pos, Size};
use crate::i18n::Words;
use crate::solver::{Hint, NumberChances, Odds, Risk};

#[derive(Serialize)]
struct AnalysisJson {
    rows: u8,
    cols: u8,
    mines: Option<usize>,
    exact: bool,
    probabilities: Vec<Vec<Option<Number>>>,
    #[serde(skip_serializing_if = "Requested::is_not_asked")]
    hint: Requested<HintJson>,
    #[serde(skip_serializing_if = "Requested::is_not_asked")]
    best: Requested<BestJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    asked: Option<AskedJson>,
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

#[derive(Serialize)]
struct AskedJson {
    cell: [u16; 2],
    risk: Option<Number>,
    text: String,
    numbers: NumberChances,
    win_chance: Option<f64>,
}

pub fn write(findings: &PositionFindings, words: &Words) -> serde_json::Result<String> {
    let answers = &findings.answers;
    let size = answers.diagram.size();
    let analysis = AnalysisJson {
        rows: size.rows(),
        cols: size.cols(),
        mines: answers.diagram.count(),
        exact: answers.odds.exact,
        probabilities: probabilities(&answers.odds, size),
        hint: hint_json(findings, words),
        best: best_json(findings, words),
        asked: asked_json(findings, words),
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
    let frame = findings.answers.frame;
    match hint {
        Hint::Safe(proof) => Requested::Found(HintJson {
            cell: frame.numbered(proof.cell),
            kind: "safe",
            risk: risk_number(Risk::SAFE),
            pattern: Some(proof.pattern.into()),
            text: words.diagram_hint(hint, &findings.answers),
            clues: proof
                .clues
                .iter()
                .map(|&clue| frame.numbered(clue))
                .collect(),
            uses_mine_count: proof.uses_mine_count,
        }),
        Hint::Guess(cell, risk) => Requested::Found(HintJson {
            cell: frame.numbered(*cell),
            kind: "guess",
            risk: risk_number(*risk),
            pattern: None,
            text: words.diagram_hint(hint, &findings.answers),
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
            text: words.advice(advice, &findings.answers.odds),
            win_chance: advice.win_chance,
        }),
    }
}

fn asked_json(findings: &PositionFindings, words: &Words) -> Option<AskedJson> {
    let asked = findings.asked.as_ref()?;
    Some(AskedJson {
        cell: asked.cell.numbered(),
        risk: risk_number(asked.risk),
        text: words.asked(asked, &findings.answers),
        numbers: asked.numbers,
        win_chance: asked.win_chance,
    })
}
