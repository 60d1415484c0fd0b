//! Lists of game summaries. They are derived from the game files, and can always be made again.

use super::checksum::{Fields, push_line};
use crate::engine::{Size, Spec};
use crate::record::{Clicks, Difficulty, Figures, GameId, Millis, Rules, Summary};

const SIGNATURE: &str = "tui-mines index 1\n";

/// Tells whether a file or folder has changed since a line was derived from it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stamp(pub u128);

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
    let Summary { id, ended, rules, ranked, figures } = game;
    let (rows, cols, mines) =
        (rules.spec.size().rows(), rules.spec.size().cols(), rules.spec.mines());
    let Difficulty { bbbv, openings, islands } = figures.difficulty;
    let Clicks { left, right, chord } = figures.clicks;
    let (ended, time, solved) = (ended.as_millisecond(), figures.time.0, figures.solved_bbbv);
    let (Rules { kind, first_reveal, .. }, outcome) = (rules, figures.outcome);
    push_line(
        file,
        format_args!(
            "{stamp} {id} {ended} {rows} {cols} {mines} {kind} {first_reveal} {ranked} \
             {bbbv} {openings} {islands} {outcome} {time} {solved} {left} {right} {chord}"
        ),
    );
}

/// The games whose lines are undamaged, and whether the last line is an `end` that counts them.
pub fn read(file: &str) -> (Vec<(Stamp, Summary)>, bool) {
    let lines = file.strip_prefix(SIGNATURE).unwrap_or_default().lines();
    let games: Vec<_> = lines.clone().filter_map(read_line).collect();
    let mut end = String::new();
    push_line(&mut end, format_args!("end {}", games.len()));
    (games, lines.clone().next_back() == Some(end.trim_end()))
}

fn read_line(line: &str) -> Option<(Stamp, Summary)> {
    let mut fields = Fields::of(line)?;
    let (stamp, id, ended) =
        (Stamp(fields.parse()?), GameId::parse(fields.word()?)?, fields.timestamp()?);
    let spec = Spec::of_layout(Size::new(fields.parse()?, fields.parse()?)?, fields.parse()?)?;
    let (rules, ranked) =
        (Rules { spec, kind: fields.parse()?, first_reveal: fields.parse()? }, fields.parse()?);
    let figures = Figures {
        difficulty: Difficulty {
            bbbv: fields.parse()?,
            openings: fields.parse()?,
            islands: fields.parse()?,
        },
        outcome: fields.parse()?,
        time: Millis(fields.parse()?),
        solved_bbbv: fields.parse()?,
        clicks: Clicks { left: fields.parse()?, right: fields.parse()?, chord: fields.parse()? },
    };
    Some((stamp, Summary { id, ended, rules, ranked, figures }))
}
