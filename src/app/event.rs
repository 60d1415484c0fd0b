//! What goes into the reducer.

use crossterm::event::MouseEvent;
use ratatui::layout::Rect;

use crate::coach::Progress;
use crate::config::Key;
use crate::screens::{JobId, JobResult};
use crate::store::{FileFault, Loaded, ProgressFault};
use crate::widgets::pictures::CharacterSize;

#[derive(Debug)]
pub enum Event {
    Key(Key),
    Mouse(MouseEvent),
    Paste(String),
    /// This is also sent at the start, and after a suspend.
    Resize(Rect),
    /// This follows each `Resize`. It is `None` where the terminal gives no size in pixels.
    CharacterSize(Option<CharacterSize>),
    Tick,
    /// The terminal was asked for its version at the start. This is its reply, if one came in time.
    Version(Option<String>),
    /// The answer to that question is not all there. This is what came of its last sequence.
    AnswerOverdue(String),
    Loaded(Loaded),
    /// Saving games has begun to fail, or with `None`, works again.
    SaveFault(Option<FileFault>),
    /// The job has spent this percentage of its budget.
    JobProgress(JobId, u8),
    JobDone(JobId, JobResult),
    SettingsNotSaved(FileFault),
    Progress(Result<Progress, ProgressFault>),
    Suspend,
    Terminate,
}
