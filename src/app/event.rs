//! What goes into the reducer, and what comes out.

use crossterm::event::MouseEvent;
use jiff::Timestamp;
use ratatui::layout::Rect;

use super::job::{Job, JobId, JobResult};
use super::keeping::{Loaded, Query, Save};
use crate::config::{Change, Key};
use crate::i18n::Words;
use crate::record::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// Since the program began. It never runs backwards.
    pub uptime: Millis,
    pub wall: Timestamp,
}

#[derive(Debug)]
pub enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    /// Also sent at the start, and after a suspend.
    Resize(Rect),
    Tick,
    Loaded(Loaded),
    /// Games can no longer be saved, or can again.
    SaveFault(Option<FileFault>),
    /// With the percentage of its budget that the job has spent.
    JobProgress(JobId, u8),
    JobDone(JobId, JobResult),
    SettingsNotSaved(FileFault),
    Suspend,
    Terminate,
}

/// Why a file could not be written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    NoHome,
    ReadOnly,
    DiskFull,
    /// The config was edited since the start, and is now wrong at this line.
    Malformed {
        line: usize,
    },
    /// In the system's own words.
    Other(String),
}

impl FileFault {
    pub fn describe(&self, words: &Words) -> String {
        match self {
            Self::NoHome => words.fault_no_home().into(),
            Self::ReadOnly => words.fault_read_only().into(),
            Self::DiskFull => words.fault_disk_full().into(),
            Self::Malformed { line } => words.fault_malformed(line),
            Self::Other(cause) => cause.clone(),
        }
    }
}

/// Work for the runtime.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(Save),
    /// Answered by `Event::Loaded` before any other event.
    Ask(Query),
    /// Answered by `Event::Loaded` in its own time.
    ReadHistory,
    /// Also cancels the job before it.
    StartJob(JobId, Job),
    CancelJob,
    /// To the clipboard.
    Copy(String),
    SaveSettings(Vec<Change>),
    Suspend,
    Quit,
}
