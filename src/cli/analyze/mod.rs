//! `analyze`: the odds of positions, a hint, and the best move.

mod findings;
mod json;
mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::common::Common;
use super::report;
use super::setup::Setup;
use crate::engine::{Pos, View};
use crate::formats;
use crate::formats::position::Position;
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Contradiction};
use crate::store::{self, SizeLimit};
use findings::{PositionFindings, Requested};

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

pub fn run(common: &Common, args: &AnalyzeArgs) -> Result<ExitCode> {
    let words = Setup::load(common)?.words();
    let with_titles = !args.json;
    report::answer_each(&args.files, with_titles, |path| {
        let findings = analyze(read(path)?, args)?;
        if args.json {
            Ok(json::write(&findings, &words)?)
        } else {
            Ok(text::write(&findings, &words))
        }
    })
}

fn read(path: &Path) -> Result<Position> {
    let bytes = if path == Path::new("-") {
        LIMIT.read(io::stdin())?
    } else {
        store::read_limited(path, LIMIT)?
    };
    let position = formats::read_position(&formats::text::decode(&bytes))?;
    if let Some(warning) = &position.warnings {
        report::warning(&format!("{}: {warning}", store::shown(path)));
    }
    Ok(position)
}

fn analyze(position: Position, args: &AnalyzeArgs) -> Result<PositionFindings> {
    let Position { view, flags, .. } = position;
    let mut budget = Budget::new(ANALYSIS_STEPS, None);
    let odds = solver::odds(&view, &mut budget)
        .map_err(|contradiction| impossible(contradiction, &view))?;

    let mut hint = None;
    if args.hint {
        let top_left = Pos::default();
        hint = Some(solver::hint(&view, &flags, &odds, top_left, &mut budget));
    }

    let mut best = Requested::NotAsked;
    if args.best {
        let mut own_budget = Budget::new(ADVICE_STEPS, None);
        best = match solver::best_move(&view, &odds, &mut own_budget) {
            Some(advice) => Requested::Found(advice),
            None => Requested::OnlyMinesLeft,
        };
    }

    Ok(PositionFindings {
        view,
        odds,
        hint,
        best,
    })
}

fn impossible(contradiction: Contradiction, view: &View) -> anyhow::Error {
    match contradiction {
        Contradiction::Clue(pos) => {
            let [row, col] = pos.numbered();
            let number = view.numbers[pos].unwrap_or_default();
            anyhow!(
                "impossible position: no arrangement of mines fits the {number} at row {row}, \
                 column {col} together with the numbers near it"
            )
        }
        Contradiction::MineCount { least, most } => anyhow!(
            "impossible position: no arrangement has exactly the {} mines of the header; \
             the numbers and covered cells take from {least} to {most}",
            view.mines
        ),
    }
}
