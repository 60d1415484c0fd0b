//! Learn: its menu, the first lesson, each pattern's worked example, the drills, and the player's
//! own mistakes.
//!
//! Each of these owns a bare `Play`, so none can touch the live game or the history. `exercise`
//! holds what those that show a board have in common, and `course` reads `assets/lessons`.

mod course;
mod drills;
mod example;
mod exercise;
mod lesson;
mod menu;
mod mistake_finder;
mod mistakes;

pub use drills::Drills;
pub use example::Example;
#[cfg(test)]
pub use exercise::PracticeBoard;
pub use exercise::{Exercise, ExerciseScreen};
pub use lesson::Lesson;
pub use menu::LearnMenu;
pub use mistake_finder::MistakeFinder;
pub use mistakes::Mistakes;
