//! The small file that start-up reads in place of the history. `docs/internals/storage.md` describes it.

use std::collections::BTreeSet;

use super::checksum::{Fields, push_line};
use super::index_file::{Stamp, read_rules, read_summary, rules_text, summary_text};
use crate::record::{Bests, Dailies, DailyTry, GameId, Millis, OlderDays, Rules, Streak, TryEnd};

const SIGNATURE: &str = "tui-mines bests 3\n";
const SIGNATURE_2: &str = "tui-mines bests 2\n";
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

pub fn write(file: &BestsFile) -> String {
    let mut lines = game_lines(&file.bests);
    for (&rules, streak) in &file.bests.streaks {
        lines.push(streak_line(rules, streak));
    }
    lines.extend(daily_lines(&file.bests.dailies));
    for id in &file.copies {
        lines.push(format!("copy {id}"));
    }
    lines.push(format!("end {} {}", lines.len(), file.stamp.0));

    let mut text = String::from(SIGNATURE);
    for line in lines {
        push_line(&mut text, format_args!("{line}"));
    }
    text
}

fn game_lines(bests: &Bests) -> Vec<String> {
    let mut lines = Vec::new();
    for game in bests.fastest.values() {
        lines.push(format!("fastest {}", summary_text(game)));
    }
    // A fastest game already shows that one was won.
    if bests.has_won && bests.fastest.is_empty() {
        lines.push("won".into());
    }
    if let Some(game) = &bests.latest {
        lines.push(format!("latest {}", summary_text(game)));
    }
    lines
}

fn streak_line(rules: Rules, streak: &Streak) -> String {
    let rules = rules_text(rules);
    let wins = streak.wins;
    let ended = streak.ended.as_millisecond();
    let ids: Vec<&str> = streak.last_games.iter().map(GameId::as_str).collect();
    format!("streak {rules} {wins} {ended} {}", ids.join(" "))
}

fn daily_lines(dailies: &Dailies) -> Vec<String> {
    let mut dailies = dailies.clone();
    dailies.shorten(DAYS_LISTED);

    let mut lines = Vec::new();
    if let Some(OlderDays { last, streak }) = dailies.older {
        lines.push(format!("older {last} {streak}"));
    }
    for DailyTry { date, id, end } in dailies.first_tries() {
        if let Some(end) = end {
            let at = end.at.as_millisecond();
            lines.push(format!(
                "day {date} {id} {at} {} {}",
                end.result, end.time.0
            ));
        }
    }
    lines
}

/// `None` if any of it is damaged or missing.
pub fn read(file: &str) -> Option<BestsFile> {
    read_lines(file.strip_prefix(SIGNATURE)?)
}

/// Version 2 has the same lines, but leaves out the games of the later kinds of board.
pub fn read_version_2(file: &str) -> Option<Bests> {
    let file = read_lines(file.strip_prefix(SIGNATURE_2)?)?;
    Some(file.bests)
}

fn read_lines(body: &str) -> Option<BestsFile> {
    let mut bests = Bests::default();
    let mut copies = Vec::new();
    for (lines_before, line) in body.lines().enumerate() {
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
                let rules = read_rules(fields)?;
                bests.streaks.insert(rules, read_streak(fields)?);
            }
            "older" => bests.dailies.older = Some(read_older_days(fields)?),
            "day" => bests.dailies.add(read_daily_try(fields)?),
            "copy" => copies.push(GameId::parse(fields.word()?)?),
            "end" => {
                if fields.parse::<usize>()? != lines_before {
                    return None;
                }
                let stamp = Stamp(fields.parse()?);
                return Some(BestsFile {
                    bests,
                    copies,
                    stamp,
                });
            }
            _ => return None,
        }
    }
    None
}

fn read_streak(fields: &mut Fields) -> Option<Streak> {
    let wins = fields.parse()?;
    let ended = fields.timestamp()?;
    let mut last_games = BTreeSet::new();
    while let Some(id) = fields.word() {
        last_games.insert(GameId::parse(id)?);
    }
    Some(Streak {
        wins,
        ended,
        last_games,
    })
}

fn read_older_days(fields: &mut Fields) -> Option<OlderDays> {
    Some(OlderDays {
        last: fields.parse()?,
        // A streak of this width cannot overflow when later wins are added to it.
        streak: fields.parse::<u32>()? as usize,
    })
}

fn read_daily_try(fields: &mut Fields) -> Option<DailyTry> {
    let date = fields.parse()?;
    let id = GameId::parse(fields.word()?)?;
    let end = TryEnd {
        at: fields.timestamp()?,
        result: fields.parse()?,
        time: Millis(fields.parse()?),
    };
    Some(DailyTry {
        date,
        id,
        end: Some(end),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::index_file;
    use crate::record::History;

    const BESTS: &str = include_str!("../../tests/fixtures/v3/data/bests-3");
    const INDEX: &str = include_str!("../../tests/fixtures/v3/data/index-3");
    const BESTS_2: &str = include_str!("../../tests/fixtures/v2/data/bests-2");
    const INDEX_2: &str = include_str!("../../tests/fixtures/v2/data/index-2");

    #[test]
    fn the_frozen_files_of_version_2_are_still_read() {
        let index = index_file::read_version_2(INDEX_2);
        let history = History::new(index.games.into_iter().map(|(_, game)| game).collect());
        let expected = Bests::as_of(&history.games, jiff::Timestamp::MAX);
        assert_eq!(read_version_2(BESTS_2), Some(expected));
    }

    #[test]
    fn the_frozen_files_are_read_and_written_as_they_are() {
        let index = index_file::read(INDEX);
        assert!(index.is_whole);
        let stamped_games = index.games.iter().map(|(stamp, game)| (*stamp, game));
        assert_eq!(index_file::write(stamped_games), INDEX);

        let history = History::new(index.games.into_iter().map(|(_, game)| game).collect());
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
