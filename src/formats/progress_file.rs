//! The file that holds a player's progress in Learn. `docs/internals/storage.md` describes it.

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

/// The one field that every version of the file has.
#[derive(Deserialize)]
struct VersionJson {
    version: u32,
}

#[derive(Deserialize, Serialize)]
struct ProgressJson {
    version: u32,
    first_lesson_done: bool,
    patterns: BTreeMap<String, PracticeJson>,
    /// Each is 16 hexadecimal digits, since many JSON readers would round a number that large.
    #[serde(default)]
    solved_mistakes: Vec<String>,
}

#[derive(Deserialize, Serialize)]
struct PracticeJson {
    /// Each is the time of a right answer in milliseconds, or null for a miss.
    recent: Vec<Option<u64>>,
    /// In seconds since 1970.
    last_seen: i64,
}

pub fn read(text: &str) -> Result<Progress, ProgressError> {
    match serde_json::from_str(text) {
        Ok(VersionJson { version: VERSION }) => read_version_1(text).ok_or(ProgressError::Damaged),
        Ok(VersionJson { version }) if version > VERSION => Err(ProgressError::Newer),
        _ => Err(ProgressError::Damaged),
    }
}

fn read_version_1(text: &str) -> Option<Progress> {
    let file: ProgressJson = serde_json::from_str(text).ok()?;

    let mut patterns = BTreeMap::new();
    for (name, practice) in &file.patterns {
        patterns.insert(name.parse().ok()?, read_practice(practice)?);
    }
    let mut solved = Vec::new();
    for digits in &file.solved_mistakes {
        solved.push(MistakeId(u64::from_str_radix(digits, 16).ok()?));
    }

    Some(Progress {
        has_done_lesson: file.first_lesson_done,
        patterns,
        solved,
    })
}

fn read_practice(stored: &PracticeJson) -> Option<Practice> {
    let answers = stored.recent.iter().map(|time| match *time {
        Some(time) => Answer::Right(Millis(time)),
        None => Answer::Missed,
    });
    Some(Practice {
        answers: answers.collect(),
        last_seen: Timestamp::from_second(stored.last_seen).ok()?,
    })
}

pub fn write(progress: &Progress) -> String {
    let mut patterns = BTreeMap::new();
    for (pattern, practice) in &progress.patterns {
        patterns.insert(pattern.to_string(), practice_json(practice));
    }
    let solved_mistakes = progress.solved.iter().map(|id| format!("{:016x}", id.0));

    let file = ProgressJson {
        version: VERSION,
        first_lesson_done: progress.has_done_lesson,
        patterns,
        solved_mistakes: solved_mistakes.collect(),
    };
    // JSON has a form for every one of these types, so this cannot fail.
    serde_json::to_string(&file).unwrap_or_default() + "\n"
}

fn practice_json(practice: &Practice) -> PracticeJson {
    let times = practice.answers.iter().map(|answer| match answer {
        Answer::Right(time) => Some(time.0),
        Answer::Missed => None,
    });
    PracticeJson {
        recent: times.collect(),
        last_seen: practice.last_seen.as_second(),
    }
}
