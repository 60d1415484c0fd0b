//! One page of a worked example, and the pages of a pattern's.

use super::material;
use crate::coach::Drill;
use crate::i18n::{Highlight, LitGroup, Words};
use crate::record::Play;
use crate::screens::board_view::{plain_caption, step_caption};
use crate::solver::{Odds, Pattern};
use crate::widgets::board::Caption;

pub struct Slide {
    pub play: Play,
    pub caption: Caption,
    /// The odds that lie over the board, if any do.
    pub odds: Option<Odds>,
}

/// The pattern's idea, and then the hint's own pictures.
pub fn pattern_slides(pattern: Pattern, words: Words) -> Option<Vec<Slide>> {
    let page = material::pattern_pages().remove(&pattern)?;
    let (faces, minefield) = page.board.read()?;
    let drill = Drill::of_position(faces, minefield)?;
    let explanation = words.explain_proof(drill.proof());

    let clues = LitGroup {
        highlight: Highlight::Clues,
        cells: explanation.clues.clone(),
    };
    let idea = page.idea.get(words).into();
    let mut captions = vec![plain_caption(words.the_idea(), idea, vec![clues])];
    for step in 0..explanation.steps.len() {
        captions.push(step_caption(explanation.clone(), step));
    }

    let slides = captions.into_iter().map(|caption| Slide {
        play: drill.play(),
        caption,
        odds: None,
    });
    Some(slides.collect())
}
