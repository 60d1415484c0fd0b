//! The JSON objects that several commands share.

use jiff::civil::DateTime;
use serde::Serialize;

use crate::engine::Spec;
use crate::record::{Difficulty, Figures};
use crate::solver::Risk;

#[derive(Serialize)]
pub struct SpecJson {
    rows: u8,
    cols: u8,
    mines: u16,
}

#[derive(Serialize)]
pub struct BoardJson {
    #[serde(flatten)]
    spec: SpecJson,
    bbbv: u32,
    openings: u32,
    islands: u32,
}

#[derive(Serialize)]
pub struct GameJson {
    #[serde(flatten)]
    board: BoardJson,
    outcome: &'static str,
    time_ms: u64,
    solved_bbbv: u32,
    left: u32,
    right: u32,
    chord: u32,
}

impl SpecJson {
    pub fn new(spec: Spec) -> Self {
        Self {
            rows: spec.size().rows(),
            cols: spec.size().cols(),
            mines: spec.mines(),
        }
    }
}

impl BoardJson {
    pub fn new(spec: Spec, difficulty: Difficulty) -> Self {
        Self {
            spec: SpecJson::new(spec),
            bbbv: difficulty.bbbv,
            openings: difficulty.openings,
            islands: difficulty.islands,
        }
    }
}

impl GameJson {
    pub fn new(spec: Spec, figures: &Figures) -> Self {
        Self {
            board: BoardJson::new(spec, figures.difficulty),
            outcome: figures.outcome.into(),
            time_ms: figures.time.0,
            solved_bbbv: figures.solved_bbbv,
            left: figures.clicks.left,
            right: figures.clicks.right,
            chord: figures.clicks.chord,
        }
    }
}

/// A certain risk is written as the integer 0 or 1.
pub fn risk_number(risk: Risk) -> Option<serde_json::Number> {
    match risk {
        Risk::SAFE => Some(0.into()),
        Risk::MINE => Some(1.into()),
        _ => serde_json::Number::from_f64(risk.probability()),
    }
}

/// The day on which a game began, as `YYYY-MM-DD`.
pub fn date(begun: DateTime) -> String {
    begun.date().to_string()
}
