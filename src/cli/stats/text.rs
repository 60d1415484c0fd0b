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
use crate::record::{Standing, Summary, utc_date};
use crate::widgets::text::plain_lines;
use crate::widgets::{Appearance, TrendCharts};

const LATEST_GAMES: usize = 10;
/// Fewer games than this show no trend.
const FEWEST_IN_A_TREND: usize = 3;

pub fn write(games: &Games, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
    let (history, words) = (&games.history, setup.words());
    for (index, standing) in history.standings.iter().enumerate() {
        write_standing(standing, words, out)?;
        if let Some(tally) = games.tallies.get(index).filter(|tally| tally.games > 0) {
            write_tally(tally, words, out)?;
            write_trend(
                &Trend::of(&history.latest(standing, RECENT_GAMES)),
                setup,
                out,
            )?;
        }
        writeln!(out)?;
    }
    if games
        .tallies
        .iter()
        .any(|tally| !tally.patterns().is_empty())
    {
        writeln!(out, "{}\n", words.why_drills())?;
    }
    if history.dailies.played() > 0 {
        let (dailies, today) = (&history.dailies, utc_date(Timestamp::now()));
        let (streak, best) = (dailies.streak(today), dailies.best_streak());
        writeln!(
            out,
            "{}\n",
            words.daily_figures_line(dailies.played(), dailies.won(), streak, best)
        )?;
    }
    if !history.games.is_empty() {
        writeln!(out, "{}", words.newest_games())?;
    } else if games.are_stored() {
        writeln!(out, "{}", words.no_games_yet())?;
    }
    for (place, game) in history.games.iter().enumerate().rev().take(LATEST_GAMES) {
        let (id, Summary { rules, figures, .. }) = (games.id(place), game);
        let (time, tag) = (
            words.seconds(figures.time.in_seconds()),
            words.game_tag(game),
        );
        let (board, outcome) = (words.spec(rules.spec), words.outcome(figures.outcome));
        writeln!(
            out,
            "{}",
            format!("  {id}  {board}  {outcome} {time}  {tag}").trim_end()
        )?;
    }
    Ok(())
}

fn write_standing(standing: &Standing, words: Words, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{}  {}",
        words.spec(standing.rules.spec),
        words.dealing_rule(standing.rules)
    )?;
    for (label, value) in words.standing(standing) {
        writeln!(out, "  {label}: {value}")?;
    }
    let times: Vec<_> = standing
        .best_times
        .iter()
        .map(|time| time.in_seconds())
        .collect();
    let times = if times.is_empty() {
        "-".into()
    } else {
        times.join(" ")
    };
    writeln!(out, "  {}: {times}", words.best_times())
}

fn write_tally(tally: &Tally, words: Words, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n  {}", words.tally_summary(tally))?;
    for (cause, count) in tally.causes() {
        let share = words.sentence(words.why_share(count, tally.lost()));
        writeln!(
            out,
            "    {}",
            words.titled(
                words.cause(cause),
                words.join([share, words.tip(cause).into()])
            )
        )?;
    }
    for (pattern, count) in tally.patterns() {
        let missed = [
            words.why_missed(words.a_pattern(pattern)),
            words.why_times(count),
        ];
        writeln!(out, "    {}", missed.join(words.between_clauses()))?;
    }
    Ok(())
}

fn write_trend(trend: &Trend, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
    if trend.games < FEWEST_IN_A_TREND {
        return Ok(());
    }
    let appearance = &Appearance::new(&setup.settings, setup.terminal);
    let mut buf = Buffer::empty(Rect::new(0, 0, TrendCharts::WIDTH + 4, TrendCharts::HEIGHT));
    TrendCharts { appearance, trend }.render(buf.area.inner(Margin::new(2, 0)), &mut buf);
    write!(out, "\n{}", plain_lines(&buf))
}
