//! The summary as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;
use strum::VariantArray;

use super::games::{Games, LevelTallies};
use crate::cli::json::{self, GameJson, SpecJson};
use crate::coach::{Cause, Tally};
use crate::record::{History, Standing, utc_date};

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
    id: Cow<'a, str>,
    date: Option<String>,
    ranked: bool,
    kind: &'static str,
    no_guess: bool,
    #[serde(flatten)]
    game: GameJson,
}

#[derive(Serialize)]
struct LevelJson {
    #[serde(flatten)]
    spec: SpecJson,
    kind: &'static str,
    no_guess: bool,
    first_reveal: &'static str,
    played: usize,
    won: usize,
    best_ms: Option<u64>,
    streak: usize,
    best_streak: usize,
    #[serde(flatten)]
    review: Option<LevelReviewJson>,
}

#[derive(Serialize)]
struct LevelReviewJson {
    losses: BTreeMap<&'static str, usize>,
    false_starts: usize,
    coached: CoachedJson,
}

#[derive(Serialize)]
struct CoachedJson {
    games: usize,
    losses: BTreeMap<&'static str, usize>,
}

pub fn write(games: &Games, out: &mut impl Write) -> io::Result<()> {
    let history = &games.history;
    let mut stats = StatsJson {
        games: Vec::with_capacity(history.games.len()),
        levels: Vec::new(),
        daily: daily_json(history),
    };
    for place in games.listing_order() {
        stats.games.push(game_json(games, place));
    }
    for (index, standing) in history.standings.iter().enumerate() {
        let tallies = games.tallies.get(index);
        stats.levels.push(level_json(standing, tallies));
    }

    serde_json::to_writer(&mut *out, &stats)?;
    writeln!(out)
}

fn daily_json(history: &History) -> DailyJson {
    let dailies = &history.dailies;
    let today = utc_date(Timestamp::now());
    DailyJson {
        played: dailies.played(),
        won: dailies.won(),
        streak: dailies.streak(today),
        best_streak: dailies.best_streak(),
    }
}

fn game_json(games: &Games, place: usize) -> HistoryGameJson<'_> {
    let game = &games.history.games[place];
    HistoryGameJson {
        id: games.id(place),
        date: games.begun(place).map(json::date),
        ranked: game.ranked,
        kind: game.rules.kind.into(),
        no_guess: game.rules.kind.is_no_guess(),
        game: GameJson::new(game.rules.spec, &game.figures),
    }
}

fn level_json(standing: &Standing, tallies: Option<&LevelTallies>) -> LevelJson {
    LevelJson {
        spec: SpecJson::new(standing.rules.spec),
        kind: standing.rules.kind.into(),
        no_guess: standing.rules.kind.is_no_guess(),
        first_reveal: standing.rules.first_reveal.into(),
        played: standing.played,
        won: standing.wins.len(),
        best_ms: standing.best_times.first().map(|best| best.time.0),
        streak: standing.streak,
        best_streak: standing.best_streak,
        review: tallies.map(|tallies| review_json(standing, tallies)),
    }
}

fn review_json(standing: &Standing, tallies: &LevelTallies) -> LevelReviewJson {
    LevelReviewJson {
        losses: losses_by_cause(&tallies.with_false_starts),
        false_starts: standing.false_starts,
        coached: CoachedJson {
            games: tallies.coached.games,
            losses: losses_by_cause(&tallies.coached),
        },
    }
}

fn losses_by_cause(tally: &Tally) -> BTreeMap<&'static str, usize> {
    Cause::VARIANTS
        .iter()
        .map(|&cause| (cause.into(), tally.lost_by(cause)))
        .collect()
}
