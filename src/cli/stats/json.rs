//! The summary as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::{self, Write};

use jiff::Timestamp;
use serde::Serialize;
use strum::VariantArray;

use super::games::Games;
use crate::cli::json::{self, GameJson, SpecJson};
use crate::coach::{Cause, Tally};
use crate::generate::BoardKind;
use crate::record::{Standing, Summary, utc_date};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    losses: Option<BTreeMap<&'static str, usize>>,
}

pub fn write(games: &Games, out: &mut impl Write) -> io::Result<()> {
    let (history, dailies) = (&games.history, &games.history.dailies);
    let standings = history.standings.iter().enumerate();
    let stats = StatsJson {
        games: history
            .games
            .iter()
            .enumerate()
            .map(|(place, it)| game(games.id(place), it))
            .collect(),
        levels: standings
            .map(|(index, standing)| level(standing, games.tallies.get(index)))
            .collect(),
        daily: DailyJson {
            played: dailies.played(),
            won: dailies.won(),
            streak: dailies.streak(utc_date(Timestamp::now())),
            best_streak: dailies.best_streak(),
        },
    };
    serde_json::to_writer(&mut *out, &stats)?;
    writeln!(out)
}

fn game<'a>(id: Cow<'a, str>, game: &Summary) -> HistoryGameJson<'a> {
    let no_guess = game.rules.kind == BoardKind::NoGuess;
    HistoryGameJson {
        id,
        ranked: game.ranked,
        no_guess,
        game: json::game(game.rules.spec, &game.figures),
    }
}

fn level(standing: &Standing, tally: Option<&Tally>) -> LevelJson {
    let losses = |tally: &Tally| {
        Cause::VARIANTS
            .iter()
            .map(|&it| (it.into(), tally.lost_by(it)))
            .collect()
    };
    LevelJson {
        spec: json::spec(standing.rules.spec),
        no_guess: standing.rules.kind == BoardKind::NoGuess,
        first_reveal: standing.rules.first_reveal.into(),
        played: standing.played,
        won: standing.wins.len(),
        best_ms: standing.best_times.first().map(|time| time.0),
        streak: standing.streak,
        best_streak: standing.best_streak,
        losses: tally.map(losses),
    }
}
