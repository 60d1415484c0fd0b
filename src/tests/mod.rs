//! Tests that play through the reducer and read the screen.

mod chinese;
mod coaching;
mod daily;
pub mod generators;
mod hints;
mod keys;
mod learning;
mod look;
mod menus;
mod mouse;
mod player;
mod random_input;
mod review;
mod saving;
mod screens;
mod settings;
mod sharing;
mod solving;

use player::Player;
pub use screens::every_screen;

/// Revealing the start leaves the two right columns and the corner's mine covered.
const SMALL: &str = "\
o...*.
......
....*.
*.....
";
