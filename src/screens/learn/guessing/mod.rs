//! The chapter on guessing: each drill's introduction, and the drill itself.

mod drills;
mod intro;

pub use drills::GuessDrills;
pub use intro::GuessIntro;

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
