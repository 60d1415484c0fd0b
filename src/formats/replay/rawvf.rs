//! RAWVF, the text form of a replay.

use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::engine::{Grid, Minefield};
use crate::formats::bytes::{ReadError, size};
use crate::formats::text;
use crate::record::{Mode, Play};

const LONGEST_HEADER: usize = 200;

/// The value, if the line is `key: value`. Letter case does not matter.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.split_once(':')
        .filter(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value.trim())
}

pub fn is_rawvf(source: &str) -> bool {
    text::lines(source)
        .take(LONGEST_HEADER)
        .any(|(_, line)| value(line, "width").or(value(line, "rawvf_version")).is_some())
}

pub fn read(source: &str) -> Result<Play, ReadError> {
    let mut lines = text::lines(source).map(|(_, line)| line);
    let header: Vec<&str> = lines
        .by_ref()
        .take(LONGEST_HEADER)
        .take_while(|line| value(line, "board").is_none())
        .collect();
    let find = |key| header.iter().find_map(|line| value(line, key));
    let side = |key| {
        find(key)
            .and_then(|side| side.parse().ok())
            .ok_or(ReadError::Damaged("its Width or Height is missing, or not from 1 to 255"))
    };
    let size = size(side("height")?, side("width")?)?;
    let is_on = |key| find(key).is_some_and(|switch| switch.eq_ignore_ascii_case("on"));
    let cell_size = find("squaresize")
        .map_or(ReplaySettings::DEFAULT.cell_size, |pixels| pixels.parse().unwrap_or(0));
    let is_fair = find("mode").is_none_or(|mode| {
        ["classic", "normal", "standard", "upk", "cheat", "density"]
            .iter()
            .any(|fair| fair.eq_ignore_ascii_case(mode))
    });
    let settings = ReplaySettings {
        cell_size,
        doubts: is_on("marks") || is_on("questionmarks"),
        super_click: is_on("superclick"),
        mode: if is_fair { Mode::STANDARD } else { Mode::RIGGED },
    };

    let rows: Vec<&[u8]> = lines.by_ref().take(size.rows().into()).map(str::as_bytes).collect();
    if rows.len() < usize::from(size.rows()) {
        return Err(ReadError::Truncated);
    }
    if rows.iter().any(|row| {
        row.len() != usize::from(size.cols())
            || !row.iter().all(|cell| matches!(cell, b'*' | b'.' | b'0'..=b'8'))
    }) {
        return Err(ReadError::Damaged("a row of its board is not Width cells of * and 0"));
    }
    let minefield = Minefield::new(Grid::from_fn(size, |pos| {
        rows[usize::from(pos.row)][usize::from(pos.col)] == b'*'
    }));
    let is_as_many = |found: &Minefield| {
        find("mines").is_none_or(|mines| mines.parse() == Ok(found.spec().mines()))
    };
    let mut recorder = Recorder::new(
        minefield
            .filter(is_as_many)
            .ok_or(ReadError::Damaged("its mines do not match their count"))?,
        settings,
    )?;
    lines.filter_map(event).for_each(|(ms, mouse, at)| recorder.feed(ms, mouse, at));
    let play = recorder.finish();
    let last_line = source.rsplit(['\n', '\r']).next().unwrap_or_default();
    let ends_in_half_an_event = last_line.contains('.')
        && event(last_line).is_none()
        && last_line.split_whitespace().nth(1).is_none_or(|kind| kind.len() <= 2);
    if ends_in_half_an_event && !play.game().status().is_over() {
        Err(ReadError::Truncated)
    } else {
        Ok(play)
    }
}

/// `SECONDS KIND [COL ROW] (X Y)`. Programs disagree on COL and ROW, so the pixels are used.
fn event(line: &str) -> Option<(i64, MouseEvent, Pixel)> {
    let (head, rest) = line.split_once('(')?;
    let (mut words, mut pixels) =
        (head.split_ascii_whitespace(), rest.split_once(')')?.0.split_ascii_whitespace());
    let seconds: f64 = words.next()?.replace(',', ".").parse().ok()?;
    let at = Pixel { x: pixels.next()?.parse().ok()?, y: pixels.next()?.parse().ok()? };
    (seconds.abs() < 1e9).then_some((
        (seconds * 1000.0).round() as i64,
        words.next()?.parse().ok()?,
        at,
    ))
}
