//! Learn: the map of the course, its lessons, examples and drills, and the player's own mistakes.
//!
//! Each of these owns a bare `Play`, so none can touch the live game or the history. `exercise`
//! holds what those that show a board have in common, and `goal` what the drills have. `path` leads
//! from one to the next, and `material` reads `assets/lessons`.

mod course_end;
mod drills;
mod example;
mod exercise;
mod goal;
mod guessing;
mod lesson;
mod material;
mod menu;
mod mistake_finder;
mod mistakes;
mod passed;
mod path;
mod slide;

pub use course_end::CourseEnd;
pub use drills::Drills;
pub use example::Example;
#[cfg(test)]
pub use exercise::PracticeBoard;
pub use exercise::{Exercise, ExerciseScreen};
pub use guessing::GuessDrills;
pub use lesson::Lesson;
pub use menu::LearnScreen;
pub use mistake_finder::MistakeFinder;
pub use mistakes::Mistakes;
pub use passed::Passed;
