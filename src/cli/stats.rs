//! `stats`: the history and its summary.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;

use super::common::Common;
use super::json::{self, GameJson, SpecJson};
use super::setup::Setup;
use super::source;
use crate::generate::BoardKind;
use crate::i18n::Words;
use crate::record::{History, Standing, Summary};

const LATEST_GAMES: usize = 10;

#[derive(Debug, clap::Args)]
pub struct StatsArgs {
    /// Print one JSON object, with every game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    games: Vec<HistoryGameJson<'a>>,
    levels: Vec<LevelJson>,
}

#[derive(Serialize)]
struct HistoryGameJson<'a> {
    id: &'a str,
    ranked: bool,
    no_guess: bool,
    #[serde(flatten)]
    game: GameJson,
}

#[derive(Serialize)]
struct LevelJson {
    #[serde(flatten)]
    spec: SpecJson,
    no_guess: bool,
    first_reveal: &'static str,
    played: usize,
    won: usize,
    best_ms: Option<u64>,
    streak: usize,
    best_streak: usize,
}

pub fn run(common: &Common, args: &StatsArgs) -> Result<()> {
    let (setup, history) = (Setup::load(common)?, source::history());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json {
        let stats = StatsJson {
            games: history.games.iter().map(game_json).collect(),
            levels: history.standings.iter().map(level_json).collect(),
        };
        serde_json::to_writer(&mut out, &stats).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_text(&history, &setup.words(), &mut out)?;
    }
    Ok(out.flush()?)
}

fn game_json(game: &Summary) -> HistoryGameJson<'_> {
    let no_guess = game.rules.kind == BoardKind::NoGuess;
    HistoryGameJson {
        id: game.id.as_str(),
        ranked: game.ranked,
        no_guess,
        game: json::game(game.rules.spec, &game.figures),
    }
}

fn level_json(standing: &Standing) -> LevelJson {
    LevelJson {
        spec: json::spec(standing.rules.spec),
        no_guess: standing.rules.kind == BoardKind::NoGuess,
        first_reveal: standing.rules.first_reveal.into(),
        played: standing.played,
        won: standing.wins.len(),
        best_ms: standing.best_times.first().map(|time| time.0),
        streak: standing.streak,
        best_streak: standing.best_streak,
    }
}

fn write_text(history: &History, words: &Words, out: &mut impl Write) -> io::Result<()> {
    for standing in &history.standings {
        let rules = standing.rules;
        writeln!(out, "{}  {}", words.spec(rules.spec), words.dealing_rule(rules))?;
        for (label, value) in words.standing(standing) {
            writeln!(out, "  {label}: {value}")?;
        }
        let times: Vec<_> = standing.best_times.iter().map(|time| time.in_seconds()).collect();
        let times = if times.is_empty() { "-".into() } else { times.join(" ") };
        writeln!(out, "  {}: {times}", words.best_times())?;
        writeln!(out)?;
    }
    let title = if history.games.is_empty() { words.no_games_yet() } else { words.newest_games() };
    writeln!(out, "{title}")?;
    for Summary { id, rules, figures, ranked, .. } in history.games.iter().rev().take(LATEST_GAMES)
    {
        let (time, rank) =
            (words.seconds(figures.time.in_seconds()), if *ranked { "" } else { words.unranked() });
        let line = format!(
            "  {id}  {}  {} {time}  {rank}",
            words.spec(rules.spec),
            words.outcome(figures.outcome)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
