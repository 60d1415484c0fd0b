//! All that is worked out about a position that someone brings to study.

#![allow(dead_code, unused_imports, reason = "its users are being written")]

mod diagram;

pub use diagram::{Cuts, Diagram, Side, Square};
