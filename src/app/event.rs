//! What goes into the reducer, and what comes out.

use crossterm::event::MouseEvent;
use jiff::Timestamp;
use ratatui::layout::Rect;

use super::job::{Job, JobId, JobResult};
use crate::config::{Edit, Key};
use crate::record::Millis;
use crate::store::{FileFault, Loaded, Query, Save};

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
    SaveSettings(Vec<Edit>),
    Suspend,
    Quit,
}
