//! The file that holds a player's progress in Learn. `docs/internals/storage.md` describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::coach::{Answer, GOAL, LessonName, Milestone, MistakeId, Practice, Progress, Skill};
use crate::record::Millis;

const VERSION: u32 = 2;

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

#[derive(Deserialize)]
struct Version1Json {
    first_lesson_done: bool,
    patterns: BTreeMap<String, PracticeJson>,
    #[serde(default)]
    solved_mistakes: Vec<String>,
}

#[derive(Deserialize, Serialize)]
struct ProgressJson {
    version: u32,
    passed: Vec<String>,
    drills: BTreeMap<String, PracticeJson>,
    /// Each is 16 hexadecimal digits, since many JSON readers would round a number that large.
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
    let progress = match serde_json::from_str(text) {
        Ok(VersionJson { version: 1 }) => read_version_1(text),
        Ok(VersionJson { version: VERSION }) => read_version_2(text),
        Ok(VersionJson { version }) if version > VERSION => return Err(ProgressError::Newer),
        _ => None,
    };
    progress.ok_or(ProgressError::Damaged)
}

/// Version 1 lists no milestones, so its drills are passed if their latest answers reach the goal.
fn read_version_1(text: &str) -> Option<Progress> {
    let file: Version1Json = serde_json::from_str(text).ok()?;
    let practice = read_drills(&file.patterns)?;

    let mut passed = BTreeSet::new();
    if file.first_lesson_done {
        passed.insert(Milestone::Lesson(LessonName::First));
    }
    for (&skill, practice) in &practice {
        if practice.toward_goal(skill) >= GOAL {
            passed.insert(Milestone::Drill(skill));
        }
    }

    Some(Progress {
        passed,
        practice,
        solved: read_solved(&file.solved_mistakes)?,
    })
}

fn read_version_2(text: &str) -> Option<Progress> {
    let file: ProgressJson = serde_json::from_str(text).ok()?;

    let mut passed = BTreeSet::new();
    for name in &file.passed {
        passed.insert(find_named(name, Milestone::all())?);
    }
    Some(Progress {
        passed,
        practice: read_drills(&file.drills)?,
        solved: read_solved(&file.solved_mistakes)?,
    })
}

fn find_named<T: Display>(name: &str, mut known: impl Iterator<Item = T>) -> Option<T> {
    known.find(|item| item.to_string().eq_ignore_ascii_case(name))
}

fn read_drills(stored: &BTreeMap<String, PracticeJson>) -> Option<BTreeMap<Skill, Practice>> {
    let mut drills = BTreeMap::new();
    for (name, practice) in stored {
        drills.insert(find_named(name, Skill::all())?, read_practice(practice)?);
    }
    Some(drills)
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

fn read_solved(stored: &[String]) -> Option<Vec<MistakeId>> {
    let mut solved = Vec::new();
    for digits in stored {
        solved.push(MistakeId(u64::from_str_radix(digits, 16).ok()?));
    }
    Some(solved)
}

pub fn write(progress: &Progress) -> String {
    let mut drills = BTreeMap::new();
    for (skill, practice) in &progress.practice {
        drills.insert(skill.to_string(), practice_json(practice));
    }
    let solved_mistakes = progress.solved.iter().map(|id| format!("{:016x}", id.0));

    let file = ProgressJson {
        version: VERSION,
        passed: progress.passed.iter().map(Milestone::to_string).collect(),
        drills,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::Pattern;

    const VERSION_1: &str = include_str!("../../tests/fixtures/progress-1/progress.json");
    const VERSION_2: &str = include_str!("../../tests/fixtures/progress-2/progress.json");

    #[test]
    fn version_1_opens_whole_and_loses_nothing_when_it_is_written_again() {
        let progress = read(VERSION_1).unwrap();
        let practice = &progress.practice[&Skill::Pattern(Pattern::OneTwo)];
        assert_eq!(practice.answers.len(), 3);
        assert_eq!(practice.usual_time(), Some(Millis(3350)));
        assert_eq!(progress.solved, [MistakeId(0x00c0_ffee_1234_5678)]);
        let lesson = Milestone::Lesson(LessonName::First);
        assert_eq!(progress.passed, BTreeSet::from([lesson]));

        assert_eq!(read(&write(&progress)), Ok(progress));
    }

    #[test]
    fn five_right_in_version_1_pass_the_drill_and_four_do_not() {
        let drill = Milestone::Drill(Skill::Pattern(Pattern::OneTwo));
        let four = VERSION_1.replace("[4200,", "[1,null,2,4200,");
        assert!(!read(&four).unwrap().has_passed(drill));
        let five = VERSION_1.replace("[4200,", "[1,null,2,3,4200,");
        assert!(read(&five).unwrap().has_passed(drill));
    }

    #[test]
    fn version_2_names_every_milestone_and_is_written_as_it_was_frozen() {
        let progress = read(VERSION_2).unwrap();
        assert_eq!(progress.next_milestone(), None);
        assert_eq!(write(&progress), VERSION_2);
    }

    #[test]
    fn an_unknown_name_is_damage_and_a_later_version_is_not() {
        for name in ["evil-game", "safer-cell\":"] {
            let text = VERSION_2.replace(name, &format!("x{name}"));
            assert_eq!(read(&text), Err(ProgressError::Damaged));
        }
        assert_eq!(read(r#"{"version":3}"#), Err(ProgressError::Newer));
    }
}
