//! A table with a row for each level, and for each other kind of board that was played.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::choice::Choice;
use crate::config::{LevelName, Role};
use crate::record::{History, Standing};
use crate::screens::common::{Context, kind_name};
use crate::widgets::menu::{PictureRoom, Place, Row};
use crate::widgets::text::{right, right_aligned};

const COLUMN_WIDTHS: [u16; 4] = [7, 7, 10, 11];
pub const HEADINGS: PictureRoom = PictureRoom {
    place: Place::AboveRows,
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

pub fn rows(history: &History, cx: &Context) -> Vec<Row<Choice>> {
    let (words, levels) = (cx.words(), &cx.settings().levels);
    let played = |(index, standing): (usize, &Standing)| {
        let share = standing
            .win_percent()
            .map_or("-".into(), |percent| format!("{percent}%"));
        let best = standing
            .best_times
            .first()
            .map(|time| words.seconds(time.in_seconds()));
        let (games, streak) = (standing.played.to_string(), standing.streak.to_string());
        let figures = columns([&games, &share, &streak, best.as_deref().unwrap_or("-")]);
        // A narrow window has no room for the headings, so it gets only the best time.
        let detail = if cx.area.width < HEADINGS.least_width {
            best.unwrap_or("-".into())
        } else {
            figures
        };
        let row = Row::new(kind_name(standing.rules, cx), Choice::Show(index));
        row.detail(detail).about(words.about_standing())
    };
    let is_only_daily = |it: &Standing| {
        it.games
            .iter()
            .all(|&game| history.games[game].daily.is_some())
    };
    let standings = || {
        history
            .standings
            .iter()
            .enumerate()
            .filter(|(_, it)| !is_only_daily(it))
    };
    let mut rows = Vec::new();
    for level in levels
        .all()
        .iter()
        .filter(|level| level.name != LevelName::Custom)
    {
        if levels.name_of(level.spec) != &level.name {
            continue;
        }
        let before = rows.len();
        rows.extend(
            standings()
                .filter(|(_, it)| it.rules.spec == level.spec)
                .map(played),
        );
        if rows.len() == before {
            let row = Row::new(level.name.label(&words), Choice::Play(level.spec));
            rows.push(row.detail("-").about(words.about_unplayed()));
        }
    }
    let is_custom =
        |(_, it): &(usize, &Standing)| levels.name_of(it.rules.spec) == &LevelName::Custom;
    rows.extend(standings().filter(is_custom).map(played));
    rows.push(Row::new(words.why_title(), Choice::Losses).about(words.about_why()));
    if let Some(index) = history.standings.iter().position(is_only_daily) {
        let row = Row::new(words.daily_games(), Choice::Show(index));
        rows.push(row.about(words.about_game_row()));
    }
    rows
}
