//! What stands around the grid of a position that is being studied.

mod layout;
mod legend;
mod paper;
mod remarks;
mod sides;
mod toolbar;

pub use layout::{StudyLayout, TextPlace};
pub use legend::legend;
pub use paper::Paper;
pub use remarks::Remarks;
pub use sides::{LitBeyond, Sides};
pub use toolbar::Toolbar;

use crate::engine::Face;
use crate::study::Square;

pub fn face_of(square: Square) -> Face {
    match square {
        Square::Covered => Face::Covered,
        Square::Flagged => Face::Flag,
        Square::Number(number) => Face::Open(number),
    }
}
