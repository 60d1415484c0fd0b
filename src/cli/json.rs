//! The JSON objects that `info` and `stats` share.

use serde::Serialize;

use crate::engine::Spec;
use crate::record::{Clicks, Difficulty, Figures};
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

pub fn spec(spec: Spec) -> SpecJson {
    SpecJson {
        rows: spec.size().rows(),
        cols: spec.size().cols(),
        mines: spec.mines(),
    }
}

pub fn board(
    of: Spec,
    Difficulty {
        bbbv,
        openings,
        islands,
    }: Difficulty,
) -> BoardJson {
    BoardJson {
        spec: spec(of),
        bbbv,
        openings,
        islands,
    }
}

pub fn game(spec: Spec, figures: &Figures) -> GameJson {
    let Figures {
        solved_bbbv,
        clicks: Clicks { left, right, chord },
        ..
    } = *figures;
    let (board, outcome) = (board(spec, figures.difficulty), figures.outcome.into());
    GameJson {
        board,
        outcome,
        time_ms: figures.time.0,
        solved_bbbv,
        left,
        right,
        chord,
    }
}

/// A certain risk is written as the integer 0 or 1.
pub fn risk(risk: Risk) -> Option<serde_json::Number> {
    match risk {
        Risk::SAFE | Risk::MINE => Some(u8::from(risk == Risk::MINE).into()),
        _ => serde_json::Number::from_f64(risk.probability()),
    }
}
