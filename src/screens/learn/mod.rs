//! Learn: its menu, the first lesson, each pattern's worked example, and the drills.
//!
//! Each of these owns a bare `Play`, so none can touch the live game or the history. `exercise`
//! holds what the three that show a board have in common, and `course` reads `assets/lessons`.

mod course;
mod drills;
mod example;
mod exercise;
mod lesson;
mod menu;

pub use drills::Drills;
pub use example::Example;
#[cfg(test)]
pub use exercise::SmallBoard;
pub use exercise::{Exercise, ExerciseScreen};
pub use lesson::Lesson;
pub use menu::LearnMenu;
