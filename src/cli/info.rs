//! `info`: the figures of games and boards.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;

use super::common::Common;
use super::json::{self, GameJson};
use super::meter::Meter;
use super::setup::Setup;
use super::{report, source};
use crate::coach::{Review, Verdict};
use crate::engine::Spec;
use crate::formats::Content;
use crate::i18n::Words;
use crate::record::{Difficulty, Figures, Play};
use crate::store::shown;
use crate::widgets::text::width;

/// The width of the column that says what happened at a moment.
const MOMENT_WIDTH: u16 = 21;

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
struct ReviewJson {
    guesses: Vec<GuessJson>,
    wasted_clicks: u64,
}

/// A game, and what the coach says of it.
struct Judged {
    play: Box<Play>,
    loss: Option<Verdict>,
    review: Option<Review>,
}

impl Judged {
    fn new(play: Box<Play>, wants_review: bool) -> Self {
        let review = wants_review.then(|| Meter::new(100)).and_then(|meter| {
            let watch = |percent: u8| {
                meter.show(percent.into());
                ControlFlow::Continue(())
            };
            Review::of(play.record(), Some(&watch))
        });
        let loss = match &review {
            Some(review) => review.loss().map(|(_, verdict)| verdict.clone()),
            None => Verdict::of_loss(&play, None),
        };
        Self { play, loss, review }
    }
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
            (Content::Board(board), Some(words)) => board_text(
                board.minefield.spec(),
                Difficulty::of(&board.minefield),
                words,
            ),
            (Content::Game(play), None) => {
                serde_json::to_string(&game_json(&Judged::new(play, args.review)))?
            }
            (Content::Game(play), Some(words)) => game_text(&Judged::new(play, args.review), words),
        };
        Ok(answer + "\n")
    })
}

fn guess_json(verdict: &Verdict) -> GuessJson {
    GuessJson {
        cell: verdict.cell.numbered(),
        risk: json::risk(verdict.risk),
        cause: verdict.cause().into(),
    }
}

fn game_json(Judged { play, loss, review }: &Judged) -> InfoJson {
    InfoJson {
        game: json::game(play.game().spec(), &Figures::of(play)),
        loss: loss.as_ref().map(|it| LossJson {
            guess: guess_json(it),
            kind: it.kind.into(),
        }),
        review: review.as_ref().map(|review| ReviewJson {
            guesses: review
                .guesses()
                .map(|(_, verdict)| guess_json(verdict))
                .collect(),
            wasted_clicks: review.wasted_clicks,
        }),
    }
}

fn board_text(spec: Spec, difficulty: Difficulty, words: &Words) -> String {
    let Difficulty {
        bbbv,
        openings,
        islands,
    } = difficulty;
    format!(
        "{}\n{}",
        words.spec(spec),
        words.difficulty(bbbv, openings, islands)
    )
}

fn game_text(Judged { play, loss, review }: &Judged, words: &Words) -> String {
    let figures = Figures::of(play);
    let mut lines = vec![
        board_text(play.game().spec(), figures.difficulty, words),
        words.outcome(figures.outcome).into(),
    ];
    lines.extend(
        words
            .figures(&figures)
            .map(|(label, value)| format!("  {label}: {value}")),
    );
    lines.push(words.click_kinds(
        figures.clicks.left,
        figures.clicks.right,
        figures.clicks.chord,
    ));
    if let Some(verdict) = loss {
        lines.extend([
            words.lost_at(words.place(verdict.cell)),
            words.verdict(verdict),
        ]);
        lines.extend(verdict.proof.iter().map(|proof| words.proof(proof)));
    }
    lines.extend(review.iter().flat_map(|review| report_lines(review, words)));
    lines.join("\n")
}

fn report_lines(review: &Review, words: &Words) -> Vec<String> {
    let mut lines = vec![
        String::new(),
        words.priority(review),
        words.report_facts(review),
    ];
    for moment in &review.moments {
        let ((what, detail), [row, col]) = (words.moment(moment), moment.cell().numbered());
        let (time, cell) = (moment.at.with_tenths(), format!("({row},{col})"));
        let gap = " ".repeat(MOMENT_WIDTH.saturating_sub(width(&what)).into());
        lines.push(format!("{time:>9}  {cell:<9} {what}{gap}  {detail}"));
    }
    lines
}
