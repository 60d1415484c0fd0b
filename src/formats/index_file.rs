//! Lists of games in brief, which are derived from the game files and can always be made again.

use super::sealed::{Fields, Named, push_line};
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

/// Such a line may also follow the end of a list.
pub fn push_game(file: &mut String, Stamp(stamp): Stamp, game: &Summary) {
    let Summary { id, ended, rules, ranked, figures } = game;
    let (rows, cols, mines) =
        (rules.spec.size().rows(), rules.spec.size().cols(), rules.spec.mines());
    let Difficulty { bbbv, openings, islands } = figures.difficulty;
    let Clicks { left, right, chord } = figures.clicks;
    let (ended, time, solved) = (ended.as_millisecond(), figures.time.0, figures.solved_bbbv);
    let (kind, first_reveal, outcome) =
        (rules.kind.name(), rules.first_reveal.name(), figures.outcome.name());
    push_line(
        file,
        format_args!(
            "{stamp} {id} {ended} {rows} {cols} {mines} {kind} {first_reveal} {ranked} \
             {bbbv} {openings} {islands} {outcome} {time} {solved} {left} {right} {chord}"
        ),
    );
}

/// The lines that are sound, and whether that is all of them.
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
        (Stamp(fields.number()?), GameId::parse(fields.word()?)?, fields.timestamp()?);
    let spec = Spec::of_layout(Size::new(fields.number()?, fields.number()?)?, fields.number()?)?;
    let (rules, ranked) =
        (Rules { spec, kind: fields.named()?, first_reveal: fields.named()? }, fields.number()?);
    let figures = Figures {
        difficulty: Difficulty {
            bbbv: fields.number()?,
            openings: fields.number()?,
            islands: fields.number()?,
        },
        outcome: fields.named()?,
        time: Millis(fields.number()?),
        solved_bbbv: fields.number()?,
        clicks: Clicks { left: fields.number()?, right: fields.number()?, chord: fields.number()? },
    };
    Some((stamp, Summary { id, ended, rules, ranked, figures }))
}
