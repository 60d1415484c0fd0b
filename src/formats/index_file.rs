//! Lists of game summaries. They are derived from the game files, and can always be made again.

use super::checksum::{Fields, push_line};
use crate::engine::{Size, Spec};
use crate::record::{Clicks, DailyGame, Difficulty, Figures, GameId, Millis, Rules, Summary};

const SIGNATURE: &str = "tui-mines index 2\n";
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

pub(super) fn rules_text(
    Rules {
        spec,
        kind,
        first_reveal,
    }: Rules,
) -> String {
    let (rows, cols, mines) = (spec.size().rows(), spec.size().cols(), spec.mines());
    format!("{rows} {cols} {mines} {kind} {first_reveal}")
}

pub(super) fn summary_text(
    Summary {
        id,
        ended,
        rules,
        ranked,
        figures,
        daily,
    }: &Summary,
) -> String {
    let Difficulty {
        bbbv,
        openings,
        islands,
    } = figures.difficulty;
    let Clicks { left, right, chord } = figures.clicks;
    let (ended, time, solved) = (ended.as_millisecond(), figures.time.0, figures.solved_bbbv);
    let (rules, outcome) = (rules_text(*rules), figures.outcome);
    let daily = daily
        .map(|DailyGame { date, merit }| format!(" {date} {merit}"))
        .unwrap_or_default();
    format!(
        "{id} {ended} {rules} {ranked} {bbbv} {openings} {islands} \
         {outcome} {time} {solved} {left} {right} {chord}{daily}"
    )
}

pub fn read(file: &str) -> IndexFile {
    let lines = file.strip_prefix(SIGNATURE).unwrap_or_default().lines();
    let games: Vec<_> = lines.clone().filter_map(read_line).collect();
    let mut end = String::new();
    push_line(&mut end, format_args!("end {}", games.len()));
    IndexFile {
        games,
        is_whole: lines.clone().next_back() == Some(end.trim_end()),
    }
}

/// The games of a version 1 list. It does not say which of them were on daily boards.
pub fn read_version_1(file: &str) -> Vec<Summary> {
    let lines = file.strip_prefix(SIGNATURE_1).unwrap_or_default().lines();
    lines.filter_map(read_line).map(|game| game.1).collect()
}

fn read_line(line: &str) -> Option<(Stamp, Summary)> {
    let mut fields = Fields::of(line)?;
    Some((Stamp(fields.parse()?), read_summary(&mut fields)?))
}

pub(super) fn read_rules(fields: &mut Fields) -> Option<Rules> {
    let spec = Spec::of_layout(
        Size::new(fields.parse()?, fields.parse()?)?,
        fields.parse()?,
    )?;
    Some(Rules {
        spec,
        kind: fields.parse()?,
        first_reveal: fields.parse()?,
    })
}

pub(super) fn read_summary(fields: &mut Fields) -> Option<Summary> {
    let (id, ended) = (GameId::parse(fields.word()?)?, fields.timestamp()?);
    let (rules, ranked) = (read_rules(fields)?, fields.parse()?);
    let figures = Figures {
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
    };
    let daily = match fields.word() {
        Some(date) => Some(DailyGame {
            date: date.parse().ok()?,
            merit: fields.parse()?,
        }),
        None => None,
    };
    Some(Summary {
        id,
        ended,
        rules,
        ranked,
        figures,
        daily,
    })
}
