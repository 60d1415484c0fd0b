//! `analyze`: the odds of positions, a hint, and the best move.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use serde::Serialize;

use super::common::Common;
use super::setup::Setup;
use super::{json, report};
use crate::engine::{Pos, View};
use crate::formats::position::Position;
use crate::formats::{self, text};
use crate::i18n::Words;
use crate::solver::{
    self, ADVICE_STEPS, ANALYSIS_STEPS, Advice, Budget, Contradiction, Hint, Odds, Risk,
};
use crate::store::{self, SizeLimit};

const LIMIT: SizeLimit = SizeLimit { mebibytes: 1 };

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// Positions, as .mine files or Metasweeper's text; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
    /// Also give a safe cell with its proof, or else the safest
    #[arg(long)]
    hint: bool,
    /// Also give the move that is likeliest to win the game
    #[arg(long)]
    best: bool,
}

#[derive(Serialize)]
struct AnalysisJson {
    rows: u8,
    cols: u8,
    mines: usize,
    exact: bool,
    probabilities: Vec<Vec<Option<serde_json::Number>>>,
    /// Left out unless asked for, and null where only mines are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<Option<HintJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<BestJson>>,
}

#[derive(Serialize)]
struct BestJson {
    cell: [u16; 2],
    risk: Option<serde_json::Number>,
    text: String,
    win_chance: Option<f64>,
}

/// What was asked for beside the odds.
struct Answers {
    hint: Option<Hint>,
    /// It holds `None` where only mines are left.
    best: Option<Option<Advice>>,
}

#[derive(Serialize)]
struct HintJson {
    cell: [u16; 2],
    kind: &'static str,
    risk: Option<serde_json::Number>,
    pattern: Option<&'static str>,
    text: String,
    clues: Vec<[u16; 2]>,
    uses_mine_count: bool,
}

pub fn run(common: &Common, args: &AnalyzeArgs) -> Result<ExitCode> {
    let words = Setup::load(common)?.words();
    report::answer_each(&args.files, !args.json, |path| {
        let Position { view, flags, .. } = read(path)?;
        let budget = &mut Budget::new(ANALYSIS_STEPS, None);
        let odds = solver::odds(&view, budget)
            .map_err(|contradiction| impossible(contradiction, &view))?;
        let hint = args
            .hint
            .then(|| solver::hint(&view, &flags, &odds, Pos::default(), budget));
        let advise = || solver::best_move(&view, &odds, &mut Budget::new(ADVICE_STEPS, None));
        let answers = Answers {
            hint,
            best: args.best.then(advise),
        };
        Ok(match args.json {
            true => serde_json::to_string(&as_json(&view, &odds, answers, &words))? + "\n",
            false => as_grid(&view, &odds, answers, &words),
        })
    })
}

fn read(path: &Path) -> Result<Position> {
    let bytes = if path == Path::new("-") {
        LIMIT.read(io::stdin())
    } else {
        store::read_limited(path, LIMIT)
    };
    let position = formats::read_position(&text::decode(&bytes?))?;
    if let Some(warning) = &position.warning {
        report::warning(&format!("{}: {warning}", store::shown(path)));
    }
    Ok(position)
}

fn impossible(contradiction: Contradiction, view: &View) -> anyhow::Error {
    match contradiction {
        Contradiction::Clue(pos) => {
            let ([row, col], number) = (pos.numbered(), view.numbers[pos].unwrap_or_default());
            anyhow!(
                "impossible position: no arrangement of mines fits the {number} at row {row}, column {col} together with the numbers near it"
            )
        }
        Contradiction::MineCount { least, most } => {
            anyhow!(
                "impossible position: no arrangement has exactly the {} mines of the header; the numbers and covered cells take from {least} to {most}",
                view.mines
            )
        }
    }
}

fn as_json(
    view: &View,
    odds: &Odds,
    Answers { hint, best }: Answers,
    words: &Words,
) -> AnalysisJson {
    let (rows, cols) = (view.size().rows(), view.size().cols());
    let row = |row| {
        (0..cols)
            .map(|col| odds.risks[Pos::new(row, col)].and_then(json::risk))
            .collect()
    };
    let hint = hint.map(|hint| {
        let (cell, kind, risk, proof) = match &hint {
            Hint::Safe(proof) => (proof.cell, "safe", Risk::SAFE, Some(proof)),
            Hint::Guess(cell, risk) => (*cell, "guess", *risk, None),
            Hint::OnlyMinesLeft => return None,
        };
        let clues = proof
            .iter()
            .flat_map(|proof| &proof.clues)
            .map(|clue| clue.numbered())
            .collect();
        Some(HintJson {
            cell: cell.numbered(),
            kind,
            risk: json::risk(risk),
            pattern: proof.map(|proof| proof.pattern.into()),
            text: words.hint(&hint, odds),
            clues,
            uses_mine_count: proof.is_some_and(|proof| proof.uses_mine_count),
        })
    });
    let best_json = |advice: Advice| BestJson {
        cell: advice.cell.numbered(),
        risk: json::risk(advice.risk),
        text: words.advice(&advice, odds),
        win_chance: advice.win_chance,
    };
    AnalysisJson {
        rows,
        cols,
        mines: view.mines,
        exact: odds.exact,
        probabilities: (0..rows).map(row).collect(),
        hint,
        best: best.map(|advice| advice.map(best_json)),
    }
}

fn as_grid(view: &View, odds: &Odds, Answers { hint, best }: Answers, words: &Words) -> String {
    let size = view.size();
    let cell = |pos| match (odds.risks[pos], view.numbers[pos]) {
        (Some(risk), _) => format!("{}%", risk.percent()),
        (None, Some(number @ 1..)) => format!("[{number}]"),
        (None, _) => "[ ]".into(),
    };
    let line = |label: String, cells: Vec<String>| {
        format!(
            "{label:>3}{}",
            cells
                .iter()
                .map(|cell| format!("{cell:>5}"))
                .collect::<String>()
        )
    };
    let quality = if odds.exact {
        words.odds_are_exact()
    } else {
        words.odds_are_estimates()
    };
    let mut lines = vec![
        words.size_and_mines(size.rows(), size.cols(), view.mines),
        quality.into(),
    ];
    lines.push(line(
        String::new(),
        (1..=size.cols()).map(|col| col.to_string()).collect(),
    ));
    lines.extend((0..size.rows()).map(|row| {
        line(
            (row + 1).to_string(),
            (0..size.cols())
                .map(|col| cell(Pos::new(row, col)))
                .collect(),
        )
    }));
    if let Some(Hint::Safe(proof)) = &hint {
        let [row, col] = proof.cell.numbered();
        lines.push(words.cell_is_safe(row, col));
    }
    lines.extend(hint.as_ref().map(|hint| words.hint(hint, odds)));
    match best {
        Some(Some(advice)) => lines.push(words.advice(&advice, odds)),
        Some(None) if hint.is_none() => lines.push(words.only_mines_left().into()),
        _ => {}
    }
    lines.join("\n") + "\n"
}
