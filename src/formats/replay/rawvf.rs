//! RAWVF, the text form of a replay.

use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::engine::{Grid, Minefield};
use crate::formats::bytes::{ReadError, size};
use crate::formats::text::{self, value_of};
use crate::formats::text_grid::{GridError, TextGrid};
use crate::record::{Mode, Play};

const LONGEST_HEADER: usize = 200;
/// The modes in which no mine moves, besides the no-guess one.
const STANDARD_MODES: [&str; 8] = [
    "classic",
    "normal",
    "standard",
    "upk",
    "cheat",
    "density",
    "cheat (hinted)",
    "eff boards",
];

pub fn is_rawvf(source: &str) -> bool {
    let header = text::lines(source).take(LONGEST_HEADER);
    let find = |key| header.clone().find_map(|(_, line)| value_of(line, key));
    let has_number = |key| find(key).and_then(text::integer).is_some();
    find("rawvf_version").is_some()
        || find("width").and(find("board")).is_some()
        || has_number("width") && has_number("height")
}

/// `None` for a mode that we do not know.
fn mode(name: &str) -> Option<Mode> {
    match name.to_ascii_lowercase().as_str() {
        "classic ng" => Some(Mode::NO_GUESS),
        name => STANDARD_MODES.contains(&name).then_some(Mode::STANDARD),
    }
}

pub fn read(source: &str) -> Result<Play, ReadError> {
    let mut lines = text::lines(source);
    let header = lines.by_ref().take(LONGEST_HEADER).map(|(_, line)| line);
    let header: Vec<&str> = header
        .take_while(|line| value_of(line, "board").is_none())
        .collect();
    let find = |key| header.iter().find_map(|line| value_of(line, key));
    let side = |key| {
        find(key)
            .and_then(|side| side.parse().ok())
            .ok_or(ReadError::Damaged(
                "its Width or Height is missing, or not from 1 to 255",
            ))
    };
    let size = size(side("height")?, side("width")?)?;
    let is_on = |key| find(key).is_some_and(|switch| switch.eq_ignore_ascii_case("on"));
    let cell_size = find("squaresize").map_or(ReplaySettings::DEFAULT.cell_size, |pixels| {
        pixels.parse().unwrap_or(0)
    });
    let settings = ReplaySettings {
        cell_size,
        doubts: is_on("marks") || is_on("questionmarks"),
        super_click: is_on("superclick"),
        mode: find("mode").map_or(Some(Mode::STANDARD), mode),
    };

    let is_cell = |cell| matches!(cell, '*' | '.' | '0'..='8');
    let grid = match TextGrid::read_sized(&mut lines, size) {
        Ok(grid) if size.positions().all(|pos| is_cell(grid.cells[pos])) => grid,
        Err(GridError::TooFewRows { .. }) => return Err(ReadError::Truncated),
        _ => {
            return Err(ReadError::Damaged(
                "a row of its board is not Width cells of * and 0",
            ));
        }
    };
    let minefield = Minefield::new(Grid::from_fn(size, |pos| grid.cells[pos] == '*'));
    let is_as_many = |found: &Minefield| {
        find("mines").is_none_or(|mines| mines.parse() == Ok(found.spec().mines()))
    };
    let mut recorder = Recorder::new(
        minefield
            .filter(is_as_many)
            .ok_or(ReadError::Damaged("its mines do not match their count"))?,
        settings,
    )?;
    lines
        .filter_map(|(_, line)| event(line))
        .for_each(|(ms, mouse, at)| recorder.feed(ms, mouse, at));
    let play = recorder.finish();
    let last_line = source.rsplit(['\n', '\r']).next().unwrap_or_default();
    let ends_in_half_an_event = last_line.contains('.')
        && event(last_line).is_none()
        && last_line
            .split_whitespace()
            .nth(1)
            .is_none_or(|kind| kind.len() <= 2);
    if ends_in_half_an_event && !play.game().status().is_over() {
        Err(ReadError::Truncated)
    } else {
        Ok(play)
    }
}

/// `SECONDS KIND [COL ROW] (X Y)`. Programs disagree on COL and ROW, so the pixels are used.
fn event(line: &str) -> Option<(i64, MouseEvent, Pixel)> {
    let (head, rest) = line.split_once('(')?;
    let (mut words, mut pixels) = (
        head.split_ascii_whitespace(),
        rest.split_once(')')?.0.split_ascii_whitespace(),
    );
    let seconds: f64 = words.next()?.replace(',', ".").parse().ok()?;
    let at = Pixel {
        x: pixels.next()?.parse().ok()?,
        y: pixels.next()?.parse().ok()?,
    };
    (seconds.abs() < 1e9).then_some((
        (seconds * 1000.0).round() as i64,
        words.next()?.parse().ok()?,
        at,
    ))
}
