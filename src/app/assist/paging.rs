//! Cuts an answer into as many pages as the message area needs.

use std::ops::Range;

use crate::app::{App, layout};
use crate::config::Action;
use crate::solver::Hint;

/// As much of an answer as the message area holds.
pub(super) struct Page {
    pub text: String,
    pub steps: Range<usize>,
}

impl App {
    /// One for each step of a proof. After a loss, the first begins with the verdict.
    fn passages(&self) -> Vec<String> {
        let words = &self.look.words;
        let Some((hint, odds)) = self.table().assist.hint() else { return Vec::new() };
        match (hint, self.verdict(odds)) {
            (Hint::Safe(proof), verdict) => {
                let mut passages = words.proof(proof);
                if let Some((verdict, first)) = verdict.zip(passages.first_mut()) {
                    *first = words.join([verdict, words.you_missed().into(), first.clone()]);
                }
                passages
            }
            (_, verdict) => vec![verdict.unwrap_or_else(|| words.hint(hint, odds))],
        }
    }

    /// A resize may have left fewer pages.
    pub(super) fn page(&self, number: usize) -> Option<Page> {
        self.pages().into_iter().take(number + 1).next_back()
    }

    pub(super) fn pages(&self) -> Vec<Page> {
        let (words, area) = (&self.look.words, self.board_layout().message);
        let key = self.key_name(Action::Hint);
        let numbered =
            |text: &str, page, pages| format!("{text} {}", words.page_mark(page, pages, &key));
        let fits = |text: &str| layout::wrap(text, area.width).len() <= area.height.into();
        let passages = self.passages();
        let whole = words.join(passages.clone());
        if fits(&whole) {
            return vec![Page { text: whole, steps: 0..passages.len() }];
        }
        let mut pages: Vec<Page> = Vec::new();
        let sentences = passages.iter().enumerate().flat_map(|(step, passage)| {
            layout::sentences(passage).map(move |sentence| (step, sentence))
        });
        for (step, sentence) in sentences {
            if let Some(page) = pages.last_mut() {
                let joined = words.join([page.text.clone(), sentence.into()]);
                if fits(&numbered(&joined, 99, 99)) {
                    (page.text, page.steps.end) = (joined, step + 1);
                    continue;
                }
            }
            let parts = layout::paginate(sentence, area, layout::width(&numbered("", 99, 99)));
            pages.extend(parts.into_iter().map(|text| Page { text, steps: step..step + 1 }));
        }
        let count = pages.len();
        (1..)
            .zip(pages)
            .map(|(number, page)| Page { text: numbered(&page.text, number, count), ..page })
            .collect()
    }
}
