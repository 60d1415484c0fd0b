//! The file that holds a player's progress in Learn. `docs/learning.md` describes it.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::{Answer, MistakeId, Practice, Progress};
use crate::record::Millis;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgressError {
    Damaged,
    Newer,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Deserialize, Serialize)]
struct File {
    version: u32,
    first_lesson_done: bool,
    patterns: BTreeMap<String, PatternEntry>,
    /// Each is 16 hexadecimal digits, since many JSON readers would round a number that large.
    #[serde(default)]
    solved_mistakes: Vec<String>,
}

#[derive(Deserialize, Serialize)]
struct PatternEntry {
    /// Each is the time of a right answer in milliseconds, or null for a miss.
    recent: Vec<Option<u64>>,
    /// In seconds since 1970.
    last_seen: i64,
}

pub fn read(text: &str) -> Result<Progress, ProgressError> {
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => read_version_1(text).ok_or(ProgressError::Damaged),
        Ok(Header { version }) if version > VERSION => Err(ProgressError::Newer),
        _ => Err(ProgressError::Damaged),
    }
}

fn read_version_1(text: &str) -> Option<Progress> {
    let file: File = serde_json::from_str(text).ok()?;
    let pattern = |(name, entry): (String, PatternEntry)| {
        let answer =
            |time: Option<u64>| time.map_or(Answer::Missed, |it| Answer::Right(Millis(it)));
        let answers = entry.recent.into_iter().map(answer).collect();
        let last_seen = Timestamp::from_second(entry.last_seen).ok()?;
        Some((name.parse().ok()?, Practice { answers, last_seen }))
    };
    let patterns = file
        .patterns
        .into_iter()
        .map(pattern)
        .collect::<Option<_>>()?;
    let id = |digits: &String| u64::from_str_radix(digits, 16).ok().map(MistakeId);
    let solved = file.solved_mistakes.iter().map(id).collect::<Option<_>>()?;
    Some(Progress {
        has_done_lesson: file.first_lesson_done,
        patterns,
        solved,
    })
}

pub fn write(progress: &Progress) -> String {
    let time = |answer: &Answer| {
        if let Answer::Right(time) = answer {
            Some(time.0)
        } else {
            None
        }
    };
    let patterns = progress.patterns.iter().map(|(pattern, practice)| {
        let recent = practice.answers.iter().map(time).collect();
        (
            pattern.to_string(),
            PatternEntry {
                recent,
                last_seen: practice.last_seen.as_second(),
            },
        )
    });
    let first_lesson_done = progress.has_done_lesson;
    let solved_mistakes = progress
        .solved
        .iter()
        .map(|id| format!("{:016x}", id.0))
        .collect();
    let file = File {
        version: VERSION,
        first_lesson_done,
        patterns: patterns.collect(),
        solved_mistakes,
    };
    // JSON has a form for every one of these types, so this cannot fail.
    serde_json::to_string(&file).unwrap_or_default() + "\n"
}
