//! 50/50s: two patterns of mines that nothing can tell apart.
//!
//! Take some cells that can hold their mines in two patterns, each the opposite of the other. A
//! *lookout* is a cell outside them that would show a different number for each pattern. If every
//! lookout is a mine, no play can settle which pattern is the true one.
//!
//! The two patterns are found in two ways:
//!
//! - `links` reads them from the clues. It finds 50/50s of any length that are certain.
//! - `tosses` tries small shapes everywhere. It also finds those that are only likely, because
//!   some of their lookouts are still unknown.

mod links;
mod tosses;

use arrayvec::ArrayVec;

pub use links::{cells_in_fifty_fifties, is_in_even_fifty_fifty, is_in_fifty_fifty};
pub use tosses::tosses;

use crate::solver::logic::{Known, Logic};
use crate::solver::mesh::Spot;

/// With more unknown lookouts than this, a 50/50 is too unlikely to matter.
const MOST_LOOKOUTS: usize = 3;

/// The lookouts that have yet to prove to be mines for two patterns to be a 50/50. If there are
/// none, it is one already.
///
/// Returns `None` if a 50/50 is ruled out by a lookout that is safe, or is too unlikely to matter.
fn unknown_lookouts(
    logic: &Logic,
    lookouts: impl Iterator<Item = Spot>,
) -> Option<ArrayVec<Spot, MOST_LOOKOUTS>> {
    let mut unknown = ArrayVec::new();
    for cell in lookouts {
        match logic.known(cell) {
            Known::Nothing => unknown.try_push(cell).ok()?,
            Known::Open | Known::Safe => return None,
            Known::Mine | Known::OffBoard => {}
        }
    }
    Some(unknown)
}
