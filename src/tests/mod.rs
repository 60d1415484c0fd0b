//! Tests that play through the reducer and read the screen.

mod chinese;
mod coaching;
mod course;
mod daily;
mod daily_card;
pub mod generators;
mod guess_drills;
mod highlights;
mod hints;
mod keys;
mod kinds;
mod learning;
mod look;
mod menus;
mod mouse;
mod no_luck;
mod pictures;
mod player;
mod random_input;
mod replies;
mod report;
mod review;
mod run;
mod saving;
mod screens;
mod settings;
mod sharing;
mod solving;
mod statistics;
mod streaks;
mod study;
mod tiles;

use player::Player;
pub use screens::every_screen;

/// Revealing the start leaves the two right columns and the corner's mine covered.
const SMALL: &str = "\
o...*.
......
....*.
*.....
";

/// After the start, two cells share one mine.
const COIN_TOSS: &str = "\
o..*
....
";

const NO_GUESS: &str = "game.no_guess = true";
const NO_LUCK: &str = "game.kind = \"no-luck\"";

/// The name and the value of an environment variable.
type Variable<'a> = (&'a str, &'a str);

const ASCII: Variable = ("LANG", "C");
const UNICODE: Variable = ("LANG", "C.UTF-8");
const CHINESE: Variable = ("LANG", "zh_CN.UTF-8");
const NO_COLOR: Variable = ("NO_COLOR", "1");
