//! ratatui widgets. Each takes plain data, and knows neither the app nor any screen.
//!
//! A widget that can be clicked also has a `hit_test`, which says what [`Target`] lies at a point.

mod appearance;
pub mod board;
mod calendar;
pub mod course_map;
mod frame;
mod game_graph;
mod glyphs;
mod key_bar;
mod large_number;
mod logo;
pub mod menu;
mod notice;
pub mod page;
pub mod pictures;
mod progress_bar;
mod row_pen;
mod scrolling;
mod smooth_number;
pub mod study;
mod target;
pub mod text;
mod theme_sample;
mod time_bar;
mod timeline;
mod trend_charts;
pub mod window;

pub use appearance::Appearance;
pub use calendar::Calendar;
pub use frame::Frame;
pub use game_graph::{Cleared, GameGraph};
pub use key_bar::{KeyBar, KeyButton, Overflow};
pub use logo::Logo;
pub use notice::{Notice, Tone};
pub use scrolling::ScrollMarks;
pub use target::{Target, Way};
pub use theme_sample::ThemeSample;
pub use time_bar::{TimeBar, moment_mark};
pub use timeline::Timeline;
pub use trend_charts::TrendCharts;
