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
    for (Stamp(stamp), Summary { id, ended, rules, ranked, figures }) in games {
        let (rows, cols, mines) =
            (rules.spec.size().rows(), rules.spec.size().cols(), rules.spec.mines());
        let Figures {
            difficulty: Difficulty { bbbv, openings, islands },
            clicks: Clicks { left, right, chord },
            solved_bbbv,
            ..
        } = figures;
        let (ended, time) = (ended.as_millisecond(), figures.time.0);
        let (kind, first_reveal, outcome) =
            (rules.kind.name(), rules.first_reveal.name(), figures.outcome.name());
        push_line(
            &mut file,
            format_args!(
                "{stamp} {id} {ended} {rows} {cols} {mines} {kind} {first_reveal} {ranked} \
                 {bbbv} {openings} {islands} {outcome} {time} {solved_bbbv} {left} {right} {chord}"
            ),
        );
        count += 1;
    }
    push_line(&mut file, format_args!("end {count}"));
    file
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
