//! A table with a row for each level, and for each other kind of board that was played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::choice::StatisticsChoice;
use crate::config::{LevelName, Role};
use crate::engine::Spec;
use crate::record::{History, Standing};
use crate::screens::common::{Context, kind_name};
use crate::widgets::menu::{PicturePlace, PictureRoom, Row};
use crate::widgets::text::{right, right_aligned};

/// This stands for a figure that does not exist yet.
const NO_FIGURE: &str = "-";
const COLUMN_WIDTHS: [u16; 4] = [7, 7, 10, 11];
pub const HEADINGS: PictureRoom = PictureRoom {
    place: PicturePlace::AboveRows,
    width: 62,
    height: 1,
    least_width: 56,
    least_rows: 1,
};

fn columns(cells: [&str; 4]) -> String {
    cells
        .into_iter()
        .zip(COLUMN_WIDTHS)
        .map(|(cell, width)| right_aligned(cell, width))
        .collect()
}

pub fn draw_headings(area: Rect, cx: &Context, buf: &mut Buffer) {
    let words = cx.words();
    let headings = columns([
        words.ranked_games(),
        words.win_rate(),
        words.streak(),
        words.best(),
    ]);
    right(&headings, cx.appearance.bold(Role::Text), area, buf);
}

pub fn rows(history: &History, cx: &Context) -> Vec<Row<StatisticsChoice>> {
    let words = cx.words();
    let levels = &cx.settings().levels;
    let mut rows = Vec::new();

    for level in levels.all() {
        // Of two levels with the same board, only the one that gives the board its name is listed.
        if level.name == LevelName::Custom || levels.name_of(level.spec) != &level.name {
            continue;
        }
        let played = standing_rows(history, |spec| spec == level.spec, cx);
        if played.is_empty() {
            let unplayed = Row::new(level.name.label(&words), StatisticsChoice::Play(level.spec))
                .detail(NO_FIGURE)
                .about(words.about_unplayed());
            rows.push(unplayed);
        } else {
            rows.extend(played);
        }
    }
    let is_custom = |spec| levels.name_of(spec) == &LevelName::Custom;
    rows.extend(standing_rows(history, is_custom, cx));

    rows.push(Row::new(words.why_title(), StatisticsChoice::Losses).about(words.about_why()));
    let mut standings = history.standings.iter();
    if let Some(index) = standings.position(|standing| is_only_daily(standing, history)) {
        let row = Row::new(words.daily_games(), StatisticsChoice::Show(index));
        rows.push(row.about(words.about_game_row()));
    }
    rows
}

/// A row for each standing on a wanted board. The daily games are listed apart from these.
fn standing_rows(
    history: &History,
    is_wanted: impl Fn(Spec) -> bool,
    cx: &Context,
) -> Vec<Row<StatisticsChoice>> {
    let mut rows = Vec::new();
    for (index, standing) in history.standings.iter().enumerate() {
        if is_wanted(standing.rules.spec) && !is_only_daily(standing, history) {
            let row = Row::new(kind_name(standing.rules, cx), StatisticsChoice::Show(index))
                .detail(figures(standing, cx))
                .about(cx.words().about_standing());
            rows.push(row);
        }
    }
    rows
}

fn figures(standing: &Standing, cx: &Context) -> String {
    let best = match standing.best_times.first() {
        Some(time) => cx.words().seconds(time.in_seconds()),
        None => NO_FIGURE.into(),
    };
    // A narrow window has no room for the headings, so it gets only the best time.
    if cx.area.width < HEADINGS.least_width {
        return best;
    }

    let games = standing.played.to_string();
    let win_rate = match standing.win_percent() {
        Some(percent) => format!("{percent}%"),
        None => NO_FIGURE.into(),
    };
    let streak = standing.streak.to_string();
    columns([&games, &win_rate, &streak, &best])
}

fn is_only_daily(standing: &Standing, history: &History) -> bool {
    let is_daily = |&index: &usize| history.games[index].daily.is_some();
    standing.games.iter().all(is_daily)
}
