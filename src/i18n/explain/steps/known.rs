//! Shows and tells what is already known around a clue, and what the clue still needs.

use std::collections::BTreeSet;

use super::{Draft, Highlight, Medium, Teller};
use crate::engine::Pos;
use crate::solver::Clue;

/// Mines that are known in one way: by their flags, by an earlier step, or by a supposition.
pub(super) struct KnownMines {
    highlight: Highlight,
    count: usize,
    chip: String,
}

impl Teller<'_> {
    /// The picture that subtracts the known mines from a clue, if it touches any.
    pub(super) fn subtraction(&self, clue: &Clue) -> Option<Draft> {
        if !clue.is_reduced() {
            return None;
        }
        let mut draft = Draft::default();
        let chip = draft.clue(clue);
        let known = self.describe_known_mines(&mut draft, clue);
        let mines = self.spelled_mines(clue.number.into());
        let need = self.spelled(clue.need());
        draft.say(self.words.step_needs_more(chip, mines, known, need));
        Some(draft)
    }

    /// "The 2 needs only one more mine", where the point is that it can take no more.
    pub(super) fn needs_only(&self, draft: &mut Draft, clue: &Clue) -> String {
        let chip = draft.clue(clue);
        let need = clue.need();
        self.light_known_mines(draft, [clue]);
        if clue.is_reduced() {
            self.words
                .clue_needs_only_more(chip, self.spelled(need), need)
        } else {
            self.words.clue_needs_only(chip, self.spelled_mines(need))
        }
    }

    /// "The 2 needs two mines", where the point is that it has few cells for them.
    pub(super) fn needs(&self, draft: &mut Draft, clue: &Clue) -> String {
        let chip = draft.clue(clue);
        let need = clue.need();
        self.light_known_mines(draft, [clue]);
        if !clue.known_safe.is_empty() {
            self.safe_chip(draft, &clue.known_safe);
        }
        if clue.is_reduced() {
            self.words.clue_needs_more(chip, self.spelled(need), need)
        } else {
            self.words.clue_needs(chip, self.spelled_mines(need))
        }
    }

    /// Says what the clue needs, and that its undecided cells, which `chip` marks, are all it has.
    pub(super) fn say_room(&self, draft: &mut Draft, clue: &Clue, chip: String) {
        let need = self.needs(draft, clue);
        draft.say(
            self.words
                .step_room(need, self.room(clue), self.marked(chip)),
        );
    }

    /// "Two covered cells". A cell that the proof has decided is covered too, but does not count.
    pub(super) fn room(&self, clue: &Clue) -> String {
        let count = clue.undecided.len();
        let are_all_flagged = clue.known_mines.iter().all(|cell| self.is_flagged(cell));
        if are_all_flagged && clue.known_safe.is_empty() {
            self.words.covered_cells(self.spelled(count), count)
        } else {
            self.words.undecided_cells(self.spelled(count), count)
        }
    }

    /// "One flag and one mine found earlier", and the like.
    pub(super) fn describe_known_mines(&self, draft: &mut Draft, clue: &Clue) -> String {
        let words = self.words;
        let mut phrases = Vec::new();
        for known in self.light_known_mines(draft, [clue]) {
            let word = self.spelled(known.count);
            phrases.push(match known.highlight {
                Highlight::Flags => self.describe_flags(known),
                Highlight::FoundMines => words.found_mines(word, known.count, known.chip),
                _ => words.supposed_mines(word, known.count, known.chip),
            });
        }
        words.list(phrases)
    }

    /// On the board a flag speaks for itself, so it gets no chip.
    fn describe_flags(&self, flags: KnownMines) -> String {
        let phrase = self
            .words
            .flagged_mines(self.spelled(flags.count), flags.count);
        match self.medium {
            Medium::Pictures => phrase,
            Medium::Paragraph => self.words.flags_at(phrase, flags.chip),
        }
    }

    pub(super) fn light_known_mines<'c>(
        &self,
        draft: &mut Draft,
        clues: impl IntoIterator<Item = &'c Clue>,
    ) -> Vec<KnownMines> {
        let mut mines: BTreeSet<Pos> = BTreeSet::new();
        for clue in clues {
            mines.extend(&clue.known_mines);
        }

        let mut known = Vec::new();
        for highlight in [
            Highlight::Flags,
            Highlight::FoundMines,
            Highlight::WouldBeMine,
        ] {
            let mut cells: Vec<Pos> = mines.iter().copied().collect();
            cells.retain(|cell| self.highlight_of_mine(cell) == highlight);
            if !cells.is_empty() {
                known.push(KnownMines {
                    highlight,
                    count: cells.len(),
                    chip: draft.chip(highlight, &cells),
                });
            }
        }
        known
    }

    fn highlight_of_mine(&self, cell: &Pos) -> Highlight {
        if self.is_flagged(cell) {
            Highlight::Flags
        } else if self.supposed.is_some_and(|cells| cells.contains(cell)) {
            Highlight::WouldBeMine
        } else {
            Highlight::FoundMines
        }
    }

    pub(super) fn is_flagged(&self, cell: &Pos) -> bool {
        self.proof.flags.binary_search(cell).is_ok()
    }
}
