//! `info`: the figures of games and boards.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::common::Common;
use super::json::{BoardJson, GameJson, date, risk_number};
use super::meter::Meter;
use super::setup::Setup;
use super::{report, review_text, source};
use crate::coach::{MoveLogic, Review, Verdict};
use crate::engine::{Board, Spec};
use crate::formats::Content;
use crate::i18n::Words;
use crate::record::{Difficulty, Figures, Play};
use crate::store::shown;

#[derive(Debug, clap::Args)]
pub struct InfoArgs {
    /// last, an id of the history, a file, a share code or a link
    #[arg(required = true, value_name = "GAME")]
    games: Vec<PathBuf>,
    /// Add the report on each game: its guesses, pauses, wrong flags and wasted clicks
    #[arg(long)]
    review: bool,
    /// Print a JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct InfoJson {
    #[serde(flatten)]
    game: GameJson,
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    loss: Option<LossJson>,
    #[serde(flatten)]
    review: Option<ReviewJson>,
}

#[derive(Serialize)]
struct GuessJson {
    cell: [u16; 2],
    risk: Option<serde_json::Number>,
    cause: &'static str,
}

#[derive(Serialize)]
struct LossJson {
    #[serde(flatten)]
    guess: GuessJson,
    kind: &'static str,
}

#[derive(Serialize)]
struct ReviewedGuessJson {
    #[serde(flatten)]
    guess: GuessJson,
    in_start: bool,
}

#[derive(Serialize)]
struct ReviewJson {
    guesses: Vec<ReviewedGuessJson>,
    wasted_clicks: u64,
    spare_clicks: u64,
    zini: u32,
    time_by_logic: BTreeMap<&'static str, u64>,
}

/// A game, and what the coach says of it.
struct JudgedGame {
    play: Box<Play>,
    loss: Option<Verdict>,
    review: Option<Review>,
}

impl JudgedGame {
    fn new(play: Box<Play>, wants_review: bool) -> Self {
        let review = if wants_review {
            review_with_meter(&play)
        } else {
            None
        };
        let loss = match &review {
            Some(review) => review.loss().map(|(_, verdict)| verdict.clone()),
            None => Verdict::of_loss(&play, None),
        };
        Self { play, loss, review }
    }
}

fn review_with_meter(play: &Play) -> Option<Review> {
    let meter = Meter::new(100);
    let show_progress = |percent: u8| {
        meter.show(percent.into());
        ControlFlow::Continue(())
    };
    Review::of(play.record(), Some(&show_progress))
}

pub fn run(common: &Common, args: &InfoArgs) -> Result<ExitCode> {
    let words = Setup::load(common)?.words();
    let with_titles = !args.json;
    report::answer_each(&args.games, with_titles, |source| {
        let answer = match source::read(source)? {
            Content::Board(board) => describe_board(&board, args, &words)?,
            Content::Game(play) => describe_game(source, play, args, &words)?,
        };
        Ok(answer + "\n")
    })
}

fn describe_board(board: &Board, args: &InfoArgs, words: &Words) -> Result<String> {
    let spec = board.minefield.spec();
    let difficulty = Difficulty::of(&board.minefield);
    if args.json {
        Ok(serde_json::to_string(&BoardJson::new(spec, difficulty))?)
    } else {
        Ok(board_text(spec, difficulty, words))
    }
}

fn describe_game(source: &Path, play: Box<Play>, args: &InfoArgs, words: &Words) -> Result<String> {
    if let Some(warning) = words.mode_warning(play.record().origin) {
        report::warning(&format!("{}: {warning}", shown(source)));
    }

    let game = JudgedGame::new(play, args.review);
    if args.json {
        Ok(serde_json::to_string(&game_json(&game))?)
    } else {
        Ok(game_text(&game, words))
    }
}

fn game_json(game: &JudgedGame) -> InfoJson {
    let spec = game.play.game().spec();
    InfoJson {
        game: GameJson::new(spec, &Figures::of(&game.play)),
        date: game.play.record().begun.map(date),
        loss: game.loss.as_ref().map(loss_json),
        review: game.review.as_ref().map(review_json),
    }
}

fn loss_json(verdict: &Verdict) -> LossJson {
    LossJson {
        guess: guess_json(verdict),
        kind: verdict.kind.into(),
    }
}

fn review_json(review: &Review) -> ReviewJson {
    let guesses = review.guesses().map(|(moment, verdict)| ReviewedGuessJson {
        guess: guess_json(verdict),
        in_start: moment.is_in_start(),
    });
    let mut time_by_logic = BTreeMap::from([(MoveLogic::Guess.name(), 0)]);
    for (logic, time) in review.time_by_logic() {
        time_by_logic.insert(logic.name(), time.0);
    }
    ReviewJson {
        guesses: guesses.collect(),
        wasted_clicks: review.wasted_clicks,
        spare_clicks: review.spare_clicks,
        zini: review.zini,
        time_by_logic,
    }
}

fn guess_json(verdict: &Verdict) -> GuessJson {
    GuessJson {
        cell: verdict.cell.numbered(),
        risk: risk_number(verdict.risk),
        cause: verdict.cause().into(),
    }
}

fn board_text(spec: Spec, difficulty: Difficulty, words: &Words) -> String {
    let size = words.spec(spec);
    let figures = words.difficulty(difficulty.bbbv, difficulty.openings, difficulty.islands);
    format!("{size}\n{figures}")
}

fn game_text(game: &JudgedGame, words: &Words) -> String {
    let figures = Figures::of(&game.play);
    let mut lines = vec![
        board_text(game.play.game().spec(), figures.difficulty, words),
        words.outcome(figures.outcome).into(),
    ];
    for (label, value) in words.figures(&figures) {
        lines.push(format!("  {label}: {value}"));
    }
    let clicks = figures.clicks;
    lines.push(words.click_kinds(clicks.left, clicks.right, clicks.chord));

    if let Some(verdict) = &game.loss {
        lines.push(words.lost_at(words.place(verdict.cell)));
        lines.push(words.verdict(verdict));
        if let Some(proof) = &verdict.proof {
            lines.push(words.proof(proof));
        }
    }

    if let Some(review) = &game.review {
        lines.push(String::new());
        lines.extend(review_text::lines(review, words));
    }
    lines.join("\n")
}
