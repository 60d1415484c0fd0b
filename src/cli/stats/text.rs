//! The summary as text.

use std::io::{self, Write};

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::games::Games;
use crate::cli::setup::Setup;
use crate::coach::{RECENT_GAMES, Tally, Trend};
use crate::i18n::Words;
use crate::record::{History, Standing, utc_date};
use crate::widgets::text::plain_lines;
use crate::widgets::{Appearance, TrendCharts};

const LATEST_GAMES: usize = 10;
/// Fewer games than this show no trend.
const FEWEST_IN_A_TREND: usize = 3;
/// The empty columns on each side of the charts.
const CHART_MARGIN: u16 = 2;

pub fn write(games: &Games, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
    let history = &games.history;
    let words = setup.words();
    for (index, standing) in history.standings.iter().enumerate() {
        write_standing(standing, words, out)?;
        if let Some(tally) = games.tallies.get(index)
            && tally.games > 0
        {
            write_tally(tally, words, out)?;
            let trend = Trend::of(&history.latest(standing, RECENT_GAMES));
            write_trend(&trend, setup, out)?;
        }
        writeln!(out)?;
    }

    let has_missed_patterns = |tally: &Tally| !tally.patterns().is_empty();
    if games.tallies.iter().any(has_missed_patterns) {
        writeln!(out, "{}\n", words.why_drills())?;
    }
    write_dailies(history, words, out)?;
    write_latest_games(games, words, out)
}

fn write_standing(standing: &Standing, words: Words, out: &mut impl Write) -> io::Result<()> {
    let board = words.spec(standing.rules.spec);
    let rule = words.dealing_rule(standing.rules);
    writeln!(out, "{board}  {rule}")?;
    for (label, value) in words.standing(standing) {
        writeln!(out, "  {label}: {value}")?;
    }
    writeln!(out, "  {}: {}", words.best_times(), best_times(standing))
}

fn best_times(standing: &Standing) -> String {
    if standing.best_times.is_empty() {
        return "-".into();
    }
    let times = standing.best_times.iter().map(|time| time.in_seconds());
    times.collect::<Vec<_>>().join(" ")
}

fn write_tally(tally: &Tally, words: Words, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n  {}", words.tally_summary(tally))?;
    for (cause, count) in tally.causes() {
        let share = words.sentence(words.why_share(count, tally.lost()));
        let share_and_tip = words.join([share, words.tip(cause).into()]);
        let line = words.titled(words.cause(cause), share_and_tip);
        writeln!(out, "    {line}")?;
    }
    for (pattern, count) in tally.patterns() {
        let missed = words.why_missed(words.a_pattern(pattern));
        let times = words.why_times(count);
        writeln!(out, "    {missed}{}{times}", words.between_clauses())?;
    }
    Ok(())
}

/// Draws the game's own charts into a buffer, and prints its characters.
fn write_trend(trend: &Trend, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
    if trend.games < FEWEST_IN_A_TREND {
        return Ok(());
    }

    let width = TrendCharts::WIDTH + 2 * CHART_MARGIN;
    let mut buf = Buffer::empty(Rect::new(0, 0, width, TrendCharts::HEIGHT));
    let area = buf.area.inner(Margin::new(CHART_MARGIN, 0));
    let appearance = &Appearance::new(&setup.settings, setup.terminal);
    TrendCharts { appearance, trend }.render(area, &mut buf);
    write!(out, "\n{}", plain_lines(&buf))
}

fn write_dailies(history: &History, words: Words, out: &mut impl Write) -> io::Result<()> {
    let dailies = &history.dailies;
    if dailies.played() == 0 {
        return Ok(());
    }

    let today = utc_date(Timestamp::now());
    let line = words.daily_figures_line(
        dailies.played(),
        dailies.won(),
        dailies.streak(today),
        dailies.best_streak(),
    );
    writeln!(out, "{line}\n")
}

fn write_latest_games(games: &Games, words: Words, out: &mut impl Write) -> io::Result<()> {
    let summaries = &games.history.games;
    if !summaries.is_empty() {
        writeln!(out, "{}", words.newest_games())?;
    } else if games.are_stored() {
        writeln!(out, "{}", words.no_games_yet())?;
    }

    for (place, game) in summaries.iter().enumerate().rev().take(LATEST_GAMES) {
        let id = games.id(place);
        let board = words.spec(game.rules.spec);
        let outcome = words.outcome(game.figures.outcome);
        let time = words.seconds(game.figures.time.in_seconds());
        let tag = words.game_tag(game);
        let line = format!("  {id}  {board}  {outcome} {time}  {tag}");
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}
