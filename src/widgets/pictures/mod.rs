//! Pictures in pixels, for terminals that show them in place of characters.
//!
//! A widget describes a [`Picture`] and hands it to the [`Gallery`], which puts placeholders into
//! the buffer. Pixels are made only when the runtime finds that the terminal lacks the picture.

mod canvas;
mod emblem;
mod gallery;
mod key;
mod lettering;
mod paint;
mod picture;
mod smiley;

pub use emblem::Emblem;
pub use gallery::{Gallery, PictureId};
pub use key::{Body, KeyPicture};
pub use paint::Paint;
pub use picture::{CharacterSize, Picture, Pixels, Subject};
pub use smiley::{Mood, SmileyPicture};
