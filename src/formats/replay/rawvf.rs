//! RAWVF, the text form of a replay.
//!
//! A header of `key: value` lines ends with `Board:`. The rows of the board follow, and then a line
//! for each event.

use super::dates;
use super::recorder::{MouseEvent, Pixel, Recorder, ReplaySettings};
use crate::engine::{Grid, Minefield, Size};
use crate::formats::bytes::{ReadError, checked_size};
use crate::formats::grid::cells_of;
use crate::formats::text::{self, value_of};
use crate::record::{Mode, Play};

const MOST_HEADER_LINES: usize = 200;
/// A line with a time beyond this many seconds is taken to be no event.
const LONGEST_TIME: f64 = 1e9;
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
    let header = RawvfHeader(first_lines(text::lines(source)).collect());
    let has = |key| header.value(key).is_some();
    let has_number = |key| header.value(key).and_then(text::integer).is_some();
    has("rawvf_version")
        || (has("width") && has("board"))
        || (has_number("width") && has_number("height"))
}

pub fn read(source: &str) -> Result<Play, ReadError> {
    let mut lines = text::lines(source);
    let above_board = first_lines(&mut lines).take_while(|line| value_of(line, "board").is_none());
    let header = RawvfHeader(above_board.collect());

    let minefield = read_minefield(&mut lines, header.size()?)?;
    if let Some(mines) = header.value("mines")
        && mines.parse() != Ok(minefield.spec().mines())
    {
        return Err(ReadError::WRONG_MINE_COUNT);
    }

    let mut recorder = Recorder::new(minefield, header.settings())?;
    for (_, line) in lines {
        if let Some(event) = RawvfEvent::parse(line) {
            recorder.feed(event.ms, event.mouse, event.at);
        }
    }

    let begun = header.value("timestamp").and_then(dates::from_any_text);
    let play = recorder.finish(begun);
    if ends_in_half_an_event(source) && !play.game().status().is_over() {
        return Err(ReadError::Truncated);
    }
    Ok(play)
}

/// As many lines as a header can have, without their numbers.
fn first_lines<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> impl Iterator<Item = &'a str> {
    lines.take(MOST_HEADER_LINES).map(|(_, line)| line)
}

struct RawvfHeader<'a>(Vec<&'a str>);

impl RawvfHeader<'_> {
    fn value(&self, key: &str) -> Option<&str> {
        self.0.iter().find_map(|line| value_of(line, key))
    }

    fn is_on(&self, key: &str) -> bool {
        self.value(key)
            .is_some_and(|switch| switch.eq_ignore_ascii_case("on"))
    }

    fn size(&self) -> Result<Size, ReadError> {
        checked_size(self.side("height")?, self.side("width")?)
    }

    fn side(&self, key: &str) -> Result<u8, ReadError> {
        let side = self.value(key).and_then(|side| side.parse().ok());
        side.ok_or(ReadError::Damaged(
            "its Width or Height is missing, or not from 1 to 255",
        ))
    }

    fn settings(&self) -> ReplaySettings {
        let mut settings = ReplaySettings {
            doubts: self.is_on("marks") || self.is_on("questionmarks"),
            super_click: self.is_on("superclick"),
            ..ReplaySettings::DEFAULT
        };
        if let Some(pixels) = self.value("squaresize") {
            // The recorder refuses a size of 0.
            settings.cell_size = pixels.parse().unwrap_or(0);
        }
        if let Some(name) = self.value("mode") {
            settings.mode = mode_named(name);
        }
        settings
    }
}

/// `None` for a mode that we do not know.
fn mode_named(name: &str) -> Option<Mode> {
    match name.to_ascii_lowercase().as_str() {
        "classic ng" => Some(Mode::NO_GUESS),
        name => STANDARD_MODES.contains(&name).then_some(Mode::STANDARD),
    }
}

fn read_minefield<'a>(
    mut lines: impl Iterator<Item = (usize, &'a str)>,
    size: Size,
) -> Result<Minefield, ReadError> {
    const BAD_ROW: ReadError =
        ReadError::Damaged("a row of its board is not Width cells of * and 0");
    let mut cells = Vec::new();
    for _ in 0..size.rows() {
        let (_, line) = lines.next().ok_or(ReadError::Truncated)?;
        let row = cells_of(line);
        let is_valid = |cell: &char| matches!(cell, '*' | '.' | '0'..='8');
        if row.len() != usize::from(size.cols()) || !row.iter().all(is_valid) {
            return Err(BAD_ROW);
        }
        cells.extend(row);
    }
    let mined = Grid::from_fn(size, |pos| cells[size.index(pos)] == '*');
    Minefield::new(mined).ok_or(ReadError::WRONG_MINE_COUNT)
}

/// Whether the last line begins like a mouse event, but stops short. Such an event has a time with
/// a decimal point, and then a name of two letters.
fn ends_in_half_an_event(source: &str) -> bool {
    let last_line = source.rsplit(['\n', '\r']).next().unwrap_or_default();
    let name = last_line.split_whitespace().nth(1).unwrap_or_default();
    last_line.contains('.') && name.len() <= 2 && RawvfEvent::parse(last_line).is_none()
}

struct RawvfEvent {
    ms: i64,
    mouse: MouseEvent,
    at: Pixel,
}

impl RawvfEvent {
    /// `SECONDS NAME [COL ROW] (X Y)`. Programs disagree on COL and ROW, so the pixels are used.
    fn parse(line: &str) -> Option<Self> {
        let (head, rest) = line.split_once('(')?;
        let (in_brackets, _) = rest.split_once(')')?;

        let mut words = head.split_ascii_whitespace();
        let seconds: f64 = words.next()?.replace(',', ".").parse().ok()?;
        if seconds.is_nan() || seconds.abs() >= LONGEST_TIME {
            return None;
        }
        let ms = (seconds * 1000.0).round() as i64;
        let mouse = words.next()?.parse().ok()?;

        let mut pixels = in_brackets.split_ascii_whitespace();
        let at = Pixel {
            x: pixels.next()?.parse().ok()?,
            y: pixels.next()?.parse().ok()?,
        };
        Some(Self { ms, mouse, at })
    }
}
