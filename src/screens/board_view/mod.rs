//! Shows a board on any screen, whoever owns its game.
//!
//! [`BoardView`] holds the cursor and the scrolling, and draws. Its [`Assist`] holds the hints and
//! the odds. [`chosen_move`] is the one place where keys and clicks become moves.

mod answers;
mod assist;
mod cursor;
mod moves;
mod paging;
mod seam;
mod view;

pub use assist::Assist;
pub use moves::chosen_move;
pub use view::{BoardView, Scene};
