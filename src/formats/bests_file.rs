//! The small file that start-up reads in place of the history. `docs/storage.md` describes it.

use super::checksum::{Fields, push_line};
use super::index_file::{Stamp, read_rules, read_summary, rules_text, summary_text};
use crate::record::{Bests, DailyTry, GameId, Millis, OlderDays, Streak, TryEnd};

const SIGNATURE: &str = "tui-mines bests 2\n";
/// The file lists this many daily tries at most, so that it does not grow with the years.
const DAYS_LISTED: usize = 31;

#[derive(Debug, PartialEq, Eq)]
pub struct BestsFile {
    pub bests: Bests,
    /// The files in the history whose names have something added to an id.
    pub copies: Vec<GameId>,
    /// The stamp that the history folder had when it was read.
    pub stamp: Stamp,
}

pub fn write(
    BestsFile {
        bests,
        copies,
        stamp: Stamp(stamp),
    }: &BestsFile,
) -> String {
    let mut dailies = bests.dailies.clone();
    dailies.shorten(DAYS_LISTED);
    let mut lines = Vec::new();
    lines.extend(
        bests
            .fastest
            .values()
            .map(|game| format!("fastest {}", summary_text(game))),
    );
    // A fastest game already shows that one was won.
    lines.extend((bests.has_won && bests.fastest.is_empty()).then(|| "won".into()));
    lines.extend(
        bests
            .latest
            .iter()
            .map(|game| format!("latest {}", summary_text(game))),
    );
    for (
        &rules,
        Streak {
            wins,
            ended,
            last_games,
        },
    ) in &bests.streaks
    {
        let ids = Vec::from_iter(last_games.iter().map(GameId::as_str)).join(" ");
        lines.push(format!(
            "streak {} {wins} {} {ids}",
            rules_text(rules),
            ended.as_millisecond()
        ));
    }
    lines.extend(
        dailies
            .older
            .map(|OlderDays { last, streak }| format!("older {last} {streak}")),
    );
    for DailyTry { date, id, end } in dailies.first_tries() {
        lines.extend(end.map(
            |TryEnd {
                 at,
                 result,
                 time: Millis(time),
             }| { format!("day {date} {id} {} {result} {time}", at.as_millisecond()) },
        ));
    }
    lines.extend(copies.iter().map(|id| format!("copy {id}")));
    lines.push(format!("end {} {stamp}", lines.len()));
    let mut file = String::from(SIGNATURE);
    lines
        .iter()
        .for_each(|line| push_line(&mut file, format_args!("{line}")));
    file
}

/// `None` if any of it is damaged or missing.
pub fn read(file: &str) -> Option<BestsFile> {
    let (mut bests, mut copies) = (Bests::default(), Vec::new());
    for (index, line) in file.strip_prefix(SIGNATURE)?.lines().enumerate() {
        let fields = &mut Fields::of(line)?;
        match fields.word()? {
            "fastest" => {
                let game = read_summary(fields)?;
                bests.fastest.insert(game.rules, game);
                bests.has_won = true;
            }
            "won" => bests.has_won = true,
            "latest" => bests.latest = Some(read_summary(fields)?),
            "streak" => {
                let (rules, wins) = (read_rules(fields)?, fields.parse()?);
                let ended = fields.timestamp()?;
                let ids = std::iter::from_fn(|| fields.word()).map(GameId::parse);
                let last_games = ids.collect::<Option<_>>()?;
                bests.streaks.insert(
                    rules,
                    Streak {
                        wins,
                        ended,
                        last_games,
                    },
                );
            }
            "older" => {
                let (last, streak) = (fields.parse()?, fields.parse::<u32>()? as usize);
                bests.dailies.older = Some(OlderDays { last, streak });
            }
            "day" => {
                let (date, id) = (fields.parse()?, GameId::parse(fields.word()?)?);
                let (at, result) = (fields.timestamp()?, fields.parse()?);
                let end = Some(TryEnd {
                    at,
                    result,
                    time: Millis(fields.parse()?),
                });
                bests.dailies.add(DailyTry { date, id, end });
            }
            "copy" => copies.push(GameId::parse(fields.word()?)?),
            "end" if fields.parse() == Some(index) => {
                return Some(BestsFile {
                    bests,
                    copies,
                    stamp: Stamp(fields.parse()?),
                });
            }
            _ => return None,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::index_file;
    use crate::record::History;

    const BESTS: &str = include_str!("../../tests/fixtures/v2/data/bests-2");
    const INDEX: &str = include_str!("../../tests/fixtures/v2/data/index-2");

    #[test]
    fn the_frozen_files_are_read_and_written_as_they_are() {
        let index_file::IndexFile { games, is_whole } = index_file::read(INDEX);
        assert!(is_whole);
        assert_eq!(
            index_file::write(games.iter().map(|game| (game.0, &game.1))),
            INDEX
        );
        let history = History::new(games.into_iter().map(|game| game.1).collect());
        let file = read(BESTS).unwrap();
        assert_eq!(
            file.bests,
            Bests::as_of(&history.games, jiff::Timestamp::MAX)
        );
        assert_eq!(write(&file), BESTS);
    }

    #[test]
    fn a_file_that_lacks_a_line_is_refused() {
        for line in BESTS.split_inclusive('\n') {
            assert_eq!(read(&BESTS.replace(line, "")), None, "{line}");
        }
    }
}
