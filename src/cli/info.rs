//! `info`: the figures of games and boards.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::common::Common;
use super::json::{self, GameJson};
use super::setup::Setup;
use super::{report, source};
use crate::coach::Guess;
use crate::engine::{Spec, Status};
use crate::formats::Content;
use crate::i18n::Words;
use crate::record::{Difficulty, Figures, Play};
use crate::solver::{self, ANALYSIS_STEPS, Budget};
use crate::store::shown;

#[derive(Debug, clap::Args)]
pub struct InfoArgs {
    /// last, an id of the history, a file, a share code or a link
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct InfoJson {
    #[serde(flatten)]
    game: GameJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<LossJson>,
}

#[derive(Serialize)]
struct LossJson {
    cell: [u16; 2],
    risk: Option<serde_json::Number>,
    kind: &'static str,
}

pub fn run(common: &Common, args: &InfoArgs) -> Result<ExitCode> {
    let setup = Setup::load(common)?;
    let words = (!args.json).then(|| setup.words());
    report::answer_each(&args.games, !args.json, |game| {
        let content = source::read(game)?;
        if let Content::Game(play) = &content
            && let Some(warning) = setup.words().mode_warning(play.record().origin)
        {
            report::warning(&format!("{}: {warning}", shown(game)));
        }
        let answer = match (content, &words) {
            (Content::Board(board), None) => serde_json::to_string(&json::board(
                board.minefield.spec(),
                Difficulty::of(&board.minefield),
            ))?,
            (Content::Board(board), Some(words)) => {
                board_text(board.minefield.spec(), Difficulty::of(&board.minefield), words)
            }
            (Content::Game(play), None) => serde_json::to_string(&game_json(&play))?,
            (Content::Game(play), Some(words)) => game_text(&play, words),
        };
        Ok(answer + "\n")
    })
}

fn fatal_guess(play: &Play) -> Option<Guess> {
    let view = (play.game().status() == Status::Lost).then(|| play.view())?;
    Guess::fatal(play, &solver::odds(&view, &mut Budget::new(ANALYSIS_STEPS, None)).ok()?)
}

fn game_json(play: &Play) -> InfoJson {
    let loss = fatal_guess(play).map(|guess| LossJson {
        cell: guess.cell.numbered(),
        risk: json::risk(guess.risk),
        kind: guess.kind.into(),
    });
    InfoJson { game: json::game(play.game().spec(), &Figures::of(play)), loss }
}

fn board_text(spec: Spec, difficulty: Difficulty, words: &Words) -> String {
    let Difficulty { bbbv, openings, islands } = difficulty;
    format!("{}\n{}", words.spec(spec), words.difficulty(bbbv, openings, islands))
}

fn game_text(play: &Play, words: &Words) -> String {
    let figures = Figures::of(play);
    let mut lines = vec![
        board_text(play.game().spec(), figures.difficulty, words),
        words.outcome(figures.outcome).into(),
    ];
    lines.extend(words.figures(&figures).map(|(label, value)| format!("  {label}: {value}")));
    lines.push(words.click_kinds(figures.clicks.left, figures.clicks.right, figures.clicks.chord));
    lines.extend(
        fatal_guess(play).map(|guess| {
            words.join([words.lost_at(words.place(guess.cell)), words.verdict(guess)])
        }),
    );
    lines.join("\n")
}
