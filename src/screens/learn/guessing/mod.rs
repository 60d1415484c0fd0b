//! The chapter on guessing: each drill's example, and the drill itself.

mod drills;
mod slides;

pub use drills::GuessDrills;
pub(super) use slides::guess_slides;

use crate::i18n::GuessPage;
use crate::widgets::board::Caption;

/// A page under this title, with no step counter.
fn page_caption(page: &GuessPage, title: &str) -> Caption {
    Caption {
        title: title.into(),
        picture: page.picture.clone(),
        step: 1,
        step_count: 1,
    }
}
