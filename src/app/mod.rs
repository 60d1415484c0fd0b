//! The app's state and its one reducer, [`App::update`], which does no I/O.
//!
//! The app cleans up what the terminal reports, and hands it to the screen on top of its stack.
//! All that is particular to one screen is in `screens`.

mod drawing;
mod escape;
mod event;
mod input;
mod launch;
mod pointer;
mod reducer;
mod stack;
mod starting;

pub use crate::live_game::Now;
pub use crate::screens::{Effect, Job, JobId};
pub use event::Event;
pub use input::MouseMode;
pub use launch::{Launch, Opening};
pub use reducer::App;
