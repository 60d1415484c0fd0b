//! The menu widget. Every dialog is a [`Menu`] of rows, and each row holds its screen's own choice.

mod columns;
mod layout;
mod model;
mod view;

pub use layout::MenuLayout;
pub use model::{Menu, PicturePlace, PictureRoom, Row};
pub use view::MenuView;
