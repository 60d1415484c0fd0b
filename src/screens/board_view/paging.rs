//! Cuts a long answer into pages that each fit the message area.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::i18n::Words;
use crate::widgets::text::{width, wrap};

pub struct AnswerPage {
    pub text: String,
    /// The steps of the proof that this page speaks of.
    pub steps: Range<usize>,
}

/// `passages` has one text for each step. `key` is the name of the key that turns the pages.
pub fn paginate(passages: &[String], area: Rect, key: &str, words: Words) -> Vec<AnswerPage> {
    let numbered =
        |text: &str, page, pages| format!("{text} {}", words.page_mark(page, pages, key));
    let fits = |text: &str| wrap(text, area.width).len() <= area.height.into();
    let whole = words.join(passages.to_vec());
    if fits(&whole) {
        return vec![AnswerPage { text: whole, steps: 0..passages.len() }];
    }
    let mut pages: Vec<AnswerPage> = Vec::new();
    for (step, passage) in passages.iter().enumerate() {
        let sentences = passage.split_inclusive(". ").flat_map(|part| part.split_inclusive('。'));
        let room = area.width.saturating_sub(width(&numbered("", 99, 99)));
        // A sentence that is too long for a page of its own is cut into short lines.
        let parts = sentences.map(str::trim).flat_map(|sentence| {
            if fits(&numbered(sentence, 99, 99)) {
                vec![sentence.into()]
            } else {
                wrap(sentence, room)
            }
        });
        for part in parts {
            let joined = pages.last().map(|page| words.join([page.text.clone(), part.clone()]));
            match (pages.last_mut(), joined.filter(|joined| fits(&numbered(joined, 99, 99)))) {
                (Some(page), Some(joined)) => (page.text, page.steps.end) = (joined, step + 1),
                _ => pages.push(AnswerPage { text: part, steps: step..step + 1 }),
            }
        }
    }
    let count = pages.len();
    (1..)
        .zip(&mut pages)
        .for_each(|(number, page)| page.text = numbered(&page.text, number, count));
    pages
}
