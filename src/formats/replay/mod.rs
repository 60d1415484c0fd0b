//! The replays of other programs, a file for each format.
//!
//! A reader finds the board and the timed mouse events. It feeds them to the `recorder`, which
//! turns them into moves. `evf_writer` goes the other way.

pub mod avf;
mod dates;
pub mod evf;
pub mod evf_writer;
pub mod rawvf;
mod recorder;
pub mod rmv;
