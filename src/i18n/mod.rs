//! Every word that the game shows, as typed messages over the catalogues in `assets/locales`.
//!
//! `build.rs` makes each message a method of [`Words`]. The method is named like the message's key,
//! and takes one argument for each placeholder.

mod course;
mod daily;
mod explain;
mod kinds;
mod phrases;
mod reading;
mod report;
mod results;
mod statistics;
mod template;
mod words;

pub use explain::{COLOURS, Explanation, GuessPage, Highlight, HintPicture, LitGroup, Piece};
pub use results::NO_FIGURE;
pub use statistics::Reply;
pub use words::{Language, Words};
