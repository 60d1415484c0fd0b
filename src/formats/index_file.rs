//! Lists of game summaries. They are derived from the game files, and can always be made again.

use super::checksum::{Fields, push_line};
use crate::engine::{Size, Spec};
use crate::record::{Clicks, DailyGame, Difficulty, Figures, GameId, Millis, Rules, Summary};

const SIGNATURE: &str = "tui-mines index 3\n";
const SIGNATURE_2: &str = "tui-mines index 2\n";
const SIGNATURE_1: &str = "tui-mines index 1\n";

/// Tells whether a file or folder has changed since a line was derived from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp(pub u128);

impl Stamp {
    /// The stamp of a file or folder that is not there.
    pub const MISSING: Self = Self(0);
}

pub struct IndexFile {
    /// The games whose lines are undamaged, each with the stamp of its file.
    pub games: Vec<(Stamp, Summary)>,
    /// Whether the last line is an `end` that counts them all.
    pub is_whole: bool,
}

pub fn write<'a>(games: impl IntoIterator<Item = (Stamp, &'a Summary)>) -> String {
    let mut file = String::from(SIGNATURE);
    let mut count = 0;
    for (stamp, game) in games {
        push_game(&mut file, stamp, game);
        count += 1;
    }
    push_line(&mut file, format_args!("end {count}"));
    file
}

/// Adds the line of one game. It may also be appended after the list's `end` line.
pub fn push_game(file: &mut String, Stamp(stamp): Stamp, game: &Summary) {
    push_line(file, format_args!("{stamp} {}", summary_text(game)));
}

pub(super) fn rules_text(rules: Rules) -> String {
    let rows = rules.spec.size().rows();
    let cols = rules.spec.size().cols();
    let mines = rules.spec.mines();
    format!(
        "{rows} {cols} {mines} {} {}",
        rules.kind, rules.first_reveal
    )
}

pub(super) fn summary_text(game: &Summary) -> String {
    let Summary { id, ranked, .. } = game;
    let ended = game.ended.as_millisecond();
    let rules = rules_text(game.rules);
    let Difficulty {
        bbbv,
        openings,
        islands,
    } = game.figures.difficulty;
    let outcome = game.figures.outcome;
    let time = game.figures.time.0;
    let solved = game.figures.solved_bbbv;
    let Clicks { left, right, chord } = game.figures.clicks;
    let daily = match game.daily {
        Some(DailyGame { date, merit }) => format!(" {date} {merit}"),
        None => String::new(),
    };
    format!(
        "{id} {ended} {rules} {ranked} {bbbv} {openings} {islands} \
         {outcome} {time} {solved} {left} {right} {chord}{daily}"
    )
}

pub fn read(file: &str) -> IndexFile {
    let body = file.strip_prefix(SIGNATURE).unwrap_or_default();
    let games: Vec<_> = body.lines().filter_map(read_line).collect();

    let mut expected_end = String::new();
    push_line(&mut expected_end, format_args!("end {}", games.len()));
    let is_whole = body.lines().next_back() == Some(expected_end.trim_end());
    IndexFile { games, is_whole }
}

/// A version 2 list has the same lines, but none for the later kinds of board, so it is never whole.
pub fn read_version_2(file: &str) -> IndexFile {
    let body = file.strip_prefix(SIGNATURE_2).unwrap_or_default();
    IndexFile {
        games: body.lines().filter_map(read_line).collect(),
        is_whole: false,
    }
}

/// The games of a version 1 list. It does not say which of them were on daily boards.
pub fn read_version_1(file: &str) -> Vec<Summary> {
    let body = file.strip_prefix(SIGNATURE_1).unwrap_or_default();
    body.lines()
        .filter_map(read_line)
        .map(|(_, game)| game)
        .collect()
}

fn read_line(line: &str) -> Option<(Stamp, Summary)> {
    let mut fields = Fields::of(line)?;
    let stamp = Stamp(fields.parse()?);
    let game = read_summary(&mut fields)?;
    Some((stamp, game))
}

pub(super) fn read_rules(fields: &mut Fields) -> Option<Rules> {
    let rows = fields.parse()?;
    let cols = fields.parse()?;
    let mines = fields.parse()?;
    Some(Rules {
        spec: Spec::of_layout(Size::new(rows, cols)?, mines)?,
        kind: fields.parse()?,
        first_reveal: fields.parse()?,
    })
}

pub(super) fn read_summary(fields: &mut Fields) -> Option<Summary> {
    let mut game = Summary {
        id: GameId::parse(fields.word()?)?,
        ended: fields.timestamp()?,
        rules: read_rules(fields)?,
        ranked: fields.parse()?,
        figures: read_figures(fields)?,
        daily: None,
    };
    if let Some(date) = fields.word() {
        game.daily = Some(DailyGame {
            date: date.parse().ok()?,
            merit: fields.parse()?,
        });
    }
    Some(game)
}

fn read_figures(fields: &mut Fields) -> Option<Figures> {
    Some(Figures {
        difficulty: Difficulty {
            bbbv: fields.parse()?,
            openings: fields.parse()?,
            islands: fields.parse()?,
        },
        outcome: fields.parse()?,
        time: Millis(fields.parse()?),
        solved_bbbv: fields.parse()?,
        clicks: Clicks {
            left: fields.parse()?,
            right: fields.parse()?,
            chord: fields.parse()?,
        },
    })
}
