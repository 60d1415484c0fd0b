//! The name of every screen.

use std::sync::Arc;

use crate::coach::{GuessSkill, LessonName, Milestone, Mistake, Skill};
use crate::config::{Action, Key};
use crate::engine::Pos;
use crate::formats::ReadDiagram;
use crate::generate::NoBoard;
use crate::record::{DailyCard, Record};
use crate::solver::Pattern;

/// A screen to open, with the data that it starts from.
#[derive(Debug)]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(derive(strum::VariantArray)))]
pub enum Route {
    /// The live game.
    Board,
    /// The report on a game, with its replay.
    Report(Arc<Record>),
    Share {
        code: String,
    },
    /// A daily result, as a card to send to a friend.
    ShareResult(DailyCard),
    /// A position as text, to copy.
    SharePosition {
        text: String,
    },
    /// Study, on this position or else on the one that it had.
    Study(Option<ReadDiagram>),
    Pause,
    ConfirmRetry,
    /// No board without guesses could be dealt around the first reveal.
    NoBoard {
        start: Pos,
        cause: NoBoard,
    },
    Help(HelpTopic),
    Levels,
    Custom,
    MainMenu,
    Settings,
    KeyList,
    /// The ways to change an action's keys, with this row selected.
    Rebind {
        action: Action,
        row: usize,
    },
    /// Waits for a key to add to the binding.
    AwaitKey(Binding),
    Statistics,
    Learn,
    Lesson(LessonName),
    Example(Skill),
    Drills(DrillsOf),
    GuessDrills(GuessSkill),
    /// The ending of a lesson or a drill.
    Passed(Milestone),
    /// What to play after the course.
    CourseEnd,
    /// Looks through the recent games, and then gives way to their `Mistakes`.
    FindMistakes,
    Mistakes(Vec<Mistake>),
    /// The daily board's statistics.
    Daily,
}

impl Route {
    pub fn report_on(record: &Record) -> Self {
        Self::Report(Arc::new(record.clone()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillsOf {
    Pattern(Pattern),
    Mixed,
}

/// The part of the help page that is in view at first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpTopic {
    Rules,
    Replay,
    Study,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub action: Action,
    pub keys: Vec<Key>,
}
