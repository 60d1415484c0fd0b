//! The course as the player sees it: a box for each chapter, and a bar for the whole.

mod banner;
mod layout;
mod model;
mod view;

pub use banner::CourseBanner;
pub use layout::CourseLayout;
pub use model::{CourseMap, CourseRow, CourseSection, Tick};
pub use view::CourseView;
