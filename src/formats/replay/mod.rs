//! The replays of other programs. Each reader feeds mouse events to the one `Recorder`.

pub mod avf;
pub mod evf;
pub mod evf_writer;
pub mod rawvf;
mod recorder;
pub mod rmv;

use recorder::{Mouse, Options, Pixel, Recorder};
