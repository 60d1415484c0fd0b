//! What comes out of the reducer.

use super::job::{Job, JobId};
use crate::coach::Learned;
use crate::config::Edit;
use crate::record::GameId;
use crate::store::{Query, Save};

/// Work for the runtime.
#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(Save),
    /// No frame is drawn until the saves before it are written, or have failed.
    AwaitSaves,
    /// The runtime waits for the answer, and sends it before any other event.
    Ask(Query),
    /// The answers to these two come later, as events.
    ReadHistory,
    ReadGames(Vec<GameId>),
    /// Starting a job cancels the one before it.
    StartJob(JobId, Job),
    CancelJob,
    CopyToClipboard(String),
    SaveSettings(Vec<Edit>),
    /// Reads the progress in Learn, and saves this addition if there is one. It is answered at once.
    UpdateProgress(Option<Learned>),
    /// Some terminals leave slivers of a wide glyph behind, which only a full repaint clears.
    Repaint,
    /// Asks the terminal for its version. The answer comes among the keys, or never.
    AskVersion,
    Suspend,
    Quit,
}
