//! `stats`: the history and its summary.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;

use super::common::Common;
use super::json::{self, GameJson, SpecJson};
use super::setup::Setup;
use super::source;
use crate::generate::BoardKind;
use crate::i18n::Words;
use crate::record::{Dailies, History, Standing, Summary, utc_date};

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
    daily: DailyJson,
}

#[derive(Serialize)]
struct DailyJson {
    played: usize,
    won: usize,
    streak: usize,
    best_streak: usize,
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
    let daily = daily_json(&history.dailies, utc_date(Timestamp::now()));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    if args.json {
        let stats = StatsJson {
            games: history.games.iter().map(game_json).collect(),
            levels: history.standings.iter().map(level_json).collect(),
            daily,
        };
        serde_json::to_writer(&mut out, &stats).map_err(io::Error::from)?;
        writeln!(out)?;
    } else {
        write_text(&history, daily, &setup.words(), &mut out)?;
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

fn daily_json(dailies: &Dailies, today: Date) -> DailyJson {
    DailyJson {
        played: dailies.played(),
        won: dailies.won(),
        streak: dailies.streak(today),
        best_streak: dailies.best_streak(),
    }
}

fn write_text(
    history: &History,
    daily: DailyJson,
    words: &Words,
    out: &mut impl Write,
) -> io::Result<()> {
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
    if !history.games.is_empty() {
        let DailyJson { played, won, streak, best_streak } = daily;
        writeln!(out, "{}\n", words.daily_figures_line(played, won, streak, best_streak))?;
    }
    let title = if history.games.is_empty() { words.no_games_yet() } else { words.newest_games() };
    writeln!(out, "{title}")?;
    for game in history.games.iter().rev().take(LATEST_GAMES) {
        let Summary { id, rules, figures, .. } = game;
        let (time, tag) = (words.seconds(figures.time.in_seconds()), words.game_tag(game));
        let line = format!(
            "  {id}  {}  {} {time}  {tag}",
            words.spec(rules.spec),
            words.outcome(figures.outcome)
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
