//! What Study says, lights and offers when a position is impossible.

use super::StudyScreen;
use crate::i18n::{Explanation, Highlight, HintPicture, LitGroup, Piece};
use crate::screens::common::{Context, StudyCommand};
use crate::study::{CropFrame, Impossible, Mend};
use crate::widgets::{Notice, Tone};

impl StudyScreen {
    /// Half a position is often impossible, so that is not said until the typing stops.
    pub(super) fn shown_impossible(&self, cx: &Context) -> Option<&Impossible> {
        if self.is_explaining_entry(cx) {
            return None;
        }
        self.inquiry.impossible()
    }

    /// The other mine count with which an impossible position would be possible.
    pub(super) fn offered_count(&self, cx: &Context) -> Option<Mend> {
        let mends = &self.shown_impossible(cx)?.mends;
        let count = mends.iter().find(|mend| matches!(mend, Mend::Count(_)));
        count.copied()
    }

    /// All that is said of an impossible position, as a caption, which any window shows whole.
    pub(super) fn explain_impossible(&self, cx: &Context) -> Option<Explanation> {
        let words = cx.words();
        let impossible = self.inquiry.impossible()?;
        let mut sentences = vec![words.flaw(&impossible.flaw)];
        sentences.extend(offers(impossible, cx));
        let mut groups = Vec::new();
        if let Some(mut group) = clash(impossible)
            && let Some(frame) = CropFrame::of(cx.editor.diagram())
        {
            group.cells = group.cells.iter().map(|&pos| frame.outer(pos)).collect();
            groups.push(group);
        }
        let picture = HintPicture {
            groups,
            sentence: vec![Piece::Text(words.join(sentences))],
        };
        Some(Explanation {
            title: words.study_impossible().into(),
            clues: Vec::new(),
            steps: vec![picture],
        })
    }
}

pub fn on_impossible(impossible: &Impossible, cx: &Context) -> Vec<Notice> {
    // A typist who has only paused has done nothing wrong.
    let tone = if cx.editor.is_unfinished() {
        Tone::Plain
    } else {
        Tone::Bad
    };
    let mut remarks = vec![Notice::new(tone, cx.words().flaw(&impossible.flaw))];
    for offer in offers(impossible, cx) {
        remarks.push(Notice::new(Tone::Warning, offer));
    }
    remarks
}

/// The numbers that cannot all be right.
pub fn clash(impossible: &Impossible) -> Option<LitGroup> {
    let cells = impossible.clashing();
    (!cells.is_empty()).then_some(LitGroup {
        highlight: Highlight::Clues,
        cells,
    })
}

fn offers(impossible: &Impossible, cx: &Context) -> Vec<String> {
    let words = cx.words();
    let mut offers = Vec::new();
    for &mend in &impossible.mends {
        let key = match mend {
            Mend::Crop => words.study_cut_all(StudyCommand::Crop.key_name(cx)),
            Mend::Count(_) => words.study_take_count(StudyCommand::Accept.key_name(cx)),
        };
        offers.push(words.join([words.mend(mend), key]));
    }
    offers
}
