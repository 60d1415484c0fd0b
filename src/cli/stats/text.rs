//! The summary as text.

use std::io::{self, Write};

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::Widget;

use super::games::Games;
use crate::cli::setup::Setup;
use crate::coach::{Tally, Trend};
use crate::i18n::{NO_FIGURE, Reply, Words};
use crate::record::{History, Standing, utc_date};
use crate::widgets::text::plain_lines;
use crate::widgets::{Appearance, TrendCharts};

const LATEST_GAMES: usize = 10;
const CHARTS_WIDTH: u16 = 76;
const CHARTS_HEIGHT: u16 = 8;
/// The empty columns on each side of the charts.
const CHART_MARGIN: u16 = 2;

pub fn write(games: &Games, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
    let history = &games.history;
    let words = setup.words();
    for (index, standing) in history.standings.iter().enumerate() {
        write_standing(standing, words, out)?;
        write_best_times(standing, games, words, out)?;
        if let Some(tallies) = games.tallies.get(index) {
            write_losses(&tallies.coached, standing.false_starts, words, out)?;
            write_costs(&tallies.coached, words, out)?;
            write_trend(&Trend::of(history, standing), setup, out)?;
        }
        writeln!(out)?;
    }

    if games.tallies.iter().any(|it| names_a_pattern(&it.coached)) {
        writeln!(out, "{}\n", words.why_drills())?;
    }
    if games.are_stored() {
        write_today(history, words, out)?;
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
    let [latest, earlier] = standing.latest_means();
    let Some(latest) = latest else {
        return Ok(());
    };
    let mean = words.seconds(latest.time.in_seconds());
    write!(out, "  {}: {mean}", words.latest_wins(latest.wins))?;
    if let Some(earlier) = earlier {
        let before = words.wins_before(earlier.wins, earlier.time.in_seconds());
        write!(out, " ({before})")?;
    }
    writeln!(out)
}

fn write_best_times(
    standing: &Standing,
    games: &Games,
    words: Words,
    out: &mut impl Write,
) -> io::Result<()> {
    if standing.best_times.is_empty() {
        return writeln!(out, "  {}: {NO_FIGURE}", words.best_times());
    }
    writeln!(out, "  {}:", words.best_times())?;
    for best in standing.podium() {
        let mut facts = vec![words.seconds(best.time.in_seconds())];
        facts.extend(games.begun(best.place).map(|it| it.date().to_string()));
        facts.push(words.bbbv_and_flags(&games.history, best.place));
        facts.push(games.id(best.place).into());
        writeln!(out, "    {}", facts.join("  "))?;
    }
    Ok(())
}

fn names_a_pattern(tally: &Tally) -> bool {
    let has_costliest = tally
        .costs()
        .is_some_and(|costs| costs.costliest().is_some());
    has_costliest || !tally.patterns().is_empty()
}

fn write_reply(question: &str, reply: Reply, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n  {question}\n  {}", reply.answer)?;
    if !reply.advice.is_empty() {
        writeln!(out, "  {}", reply.advice)?;
    }
    Ok(())
}

fn write_costs(tally: &Tally, words: Words, out: &mut impl Write) -> io::Result<()> {
    let Some(costs) = tally.costs() else {
        return Ok(());
    };
    write_reply(words.slow_title(), words.slow_reply(Some(&costs)), out)?;
    for pattern in &costs.patterns {
        writeln!(out, "    {}", words.cost_sentence(pattern))?;
    }
    Ok(())
}

fn write_losses(
    tally: &Tally,
    false_starts: usize,
    words: Words,
    out: &mut impl Write,
) -> io::Result<()> {
    write_reply(words.why_title(), words.why_reply(tally, false_starts), out)?;
    for (cause, count) in tally.causes() {
        let share = words.sentence(words.why_share(count, tally.lost()));
        let line = words.titled(words.cause(cause), share);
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
    if trend.series.is_empty() {
        return Ok(());
    }

    let mut buf = Buffer::empty(Rect::new(0, 0, CHARTS_WIDTH, CHARTS_HEIGHT));
    let area = buf.area.inner(Margin::new(CHART_MARGIN, 0));
    let appearance = &Appearance::new(&setup.settings, setup.terminal);
    TrendCharts { appearance, trend }.render(area, &mut buf);
    write!(out, "\n{}", plain_lines(&buf))
}

fn write_today(history: &History, words: Words, out: &mut impl Write) -> io::Result<()> {
    let today = history.day(utc_date(Timestamp::now()));
    if today.games == 0 {
        return Ok(());
    }
    let games = format!("{} {}", today.games, words.games_unit(today.games));
    let counts = [games, words.today_won(today.won)].join(words.between_items());
    writeln!(out, "{}\n", words.titled(words.today_title(), counts))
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
