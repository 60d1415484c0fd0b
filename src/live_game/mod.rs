//! The game that the player is playing. It is the only game that is ever saved.
//!
//! [`LiveGame`] deals boards, applies moves, and queues a `Save` for each change. It also knows
//! which game Continue offers, and when a replaced game counts as abandoned. It does no I/O.

mod attempt;
mod clock;
mod dealing;
mod game;
mod moves;
mod results;
mod saving;
mod switching;
mod tool;

pub use clock::Now;
pub use dealing::{Dealer, PromisedDeal};
pub use game::{LiveDaily, LiveGame};
pub use tool::Tool;
