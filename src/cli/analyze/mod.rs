//! `analyze`: the odds of positions, a hint, the best move, and what is known of one cell.

mod cell;
mod findings;
mod json;
mod text;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::common::Common;
use super::diagram_options::DiagramOptions;
use super::report;
use super::setup::Setup;
use super::source;
use crate::i18n::{Language, Words};
use crate::solver::{ADVICE_STEPS, ANALYSIS_STEPS, Budget};
use crate::store;
use crate::study::{ASKING_STEPS, Answers, Cuts, Diagram, Flaw, Impossible, Mend};
use cell::TypedCell;
use findings::{PositionFindings, Requested};

const NO_HEADER: &str = "it gives no mine count, and was read as a whole board with four walls; \
    give the count with --mines N, or if it is a crop, its cut sides with --cut (such as --cut all)";
const UNUSED_COUNT: &str = "--mines was not used, since the mine count says nothing about a crop";

#[derive(Debug, clap::Args)]
pub struct AnalyzeArgs {
    /// Positions, as text; - is standard input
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
    /// Also tell what is known of this covered cell
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, value_parser = TypedCell::parse)]
    cell: Option<TypedCell>,
    #[command(flatten)]
    diagram: DiagramOptions,
}

pub fn run(common: &Common, args: &AnalyzeArgs) -> Result<ExitCode> {
    let words = Setup::load(common)?.words();
    let with_titles = !args.json;
    report::answer_each(&args.files, with_titles, |path| {
        let mut diagram = source::read_diagram(path)?;
        args.diagram.apply(&mut diagram);
        let findings = analyze(&diagram, args)?;
        if diagram.mines.is_none() && diagram.cuts == Cuts::NONE {
            report::warning(&format!("{}: {NO_HEADER}", store::shown(path)));
        }
        if args.diagram.has_unused_count(&diagram) {
            report::warning(&format!("{}: {UNUSED_COUNT}", store::shown(path)));
        }
        if args.json {
            Ok(json::write(&findings, &words)?)
        } else {
            Ok(text::write(&findings, &words))
        }
    })
}

fn analyze(diagram: &Diagram, args: &AnalyzeArgs) -> Result<PositionFindings> {
    let asked_cell = args.cell.map(|cell| cell.covered_in(diagram)).transpose()?;
    let mut budget = Budget::new(ANALYSIS_STEPS, None);
    let answers = Answers::of(diagram, &mut budget).map_err(|impossible| refusal(&impossible))?;

    let mut hint = None;
    if args.hint {
        hint = Some(answers.hint(&mut budget));
    }

    // An asked cell is compared with the best move.
    let mut advice = None;
    if args.best || asked_cell.is_some() {
        advice = answers.best_move(&mut Budget::new(ADVICE_STEPS, None));
    }
    let mut best = Requested::NotAsked;
    if args.best {
        best = advice.map_or(Requested::OnlyMinesLeft, Requested::Found);
    }

    let mut asked = None;
    if let Some(cell) = asked_cell {
        asked = answers.ask(cell, advice, &mut Budget::new(ASKING_STEPS, None));
    }

    Ok(PositionFindings {
        answers,
        hint,
        best,
        asked,
    })
}

/// Like every refusal, it is in English.
fn refusal(impossible: &Impossible) -> anyhow::Error {
    let words = Words::new(Language::English);
    let mut message = words.flaw(&impossible.flaw);
    if let Some(first_letter) = message.get_mut(..1) {
        first_letter.make_ascii_lowercase();
    }
    if impossible.flaw == Flaw::TooLargeToCut {
        return anyhow!(message);
    }

    for &mend in &impossible.mends {
        let option = match mend {
            Mend::Count(mines) => format!("--mines {mines}"),
            Mend::Crop => "--cut all".into(),
        };
        let sentence = words.mend(mend);
        message += &format!(" {}: try {option}.", sentence.trim_end_matches('.'));
    }
    anyhow!("impossible position: {message}")
}
