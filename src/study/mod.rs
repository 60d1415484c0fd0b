//! All that is worked out about a position that someone brings to study.
//!
//! A [`Diagram`] is the position as it was typed or read. Its [`CropFrame`] adds a line of unknown
//! cells beyond each cut, and is what the solver gets. [`Answers::of`] is the quick answer to an edit:
//! the odds, or why the diagram is [`Impossible`]. The slower ones are methods of the [`Answers`]: the
//! best move, a hint, and what is known of an [`Asked`] cell. `docs/internals/study.md` has the method.

mod answers;
mod asked;
mod diagram;
pub mod editor;
mod frame;
mod impossible;
mod proving;
#[cfg(test)]
mod tests;

pub use answers::{Answers, Basis, Trusted};
pub use asked::{ASKING_STEPS, Asked};
pub use diagram::{Cuts, Diagram, Side, Square};
pub use frame::CropFrame;
pub use impossible::{Flaw, Impossible, Mend, Numeral};

use crate::solver::Budget;

impl Answers {
    /// Flags are only notes here. The budget is [`ANALYSIS_STEPS`](crate::solver::ANALYSIS_STEPS).
    pub fn of(diagram: &Diagram, budget: &mut Budget) -> Result<Self, Impossible> {
        let frame = CropFrame::of(diagram).ok_or_else(Impossible::too_large_to_cut)?;
        Self::given(diagram, frame, &[], budget)
            .map_err(|contradiction| Impossible::of(diagram, frame, contradiction, budget))
    }
}
