//! Shows a board on any screen, whoever owns its game.
//!
//! [`BoardView`] holds the cursor and the scrolling, and its [`Assist`] the hints and the odds.
//! A [`Scene`] is one frame of it.
//! [`chosen_move`] is the one place where keys and clicks become moves.

mod answers;
mod assist;
mod cells;
mod cursor;
mod drawing;
mod go_to;
mod help;
mod moves;
mod scene;
mod scrolling;
mod staging;
mod view;

pub use answers::{odds_legend, plain_caption, step_caption};
pub use assist::Assist;
pub use cells::lay_odds_over;
pub use cursor::moved;
pub use go_to::{GoTo, GoToReply};
pub use help::Permission;
pub use moves::chosen_move;
pub use scene::{Scene, highlights_of};
pub use scrolling::{nearest_in_view, scroll_showing, scrolled};
pub use view::BoardView;
