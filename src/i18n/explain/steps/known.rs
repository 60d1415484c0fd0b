//! Shows and tells what is already known around a clue, and what the clue still needs.

use std::collections::BTreeSet;

use super::{Draft, Highlight, Medium, Teller};
use crate::engine::Pos;
use crate::solver::{Bound, Clue};

/// Mines that are known in one way: by their flags, by an earlier step, or by a supposition.
pub(super) struct KnownMines {
    highlight: Highlight,
    count: usize,
    chip: String,
}

impl Teller<'_> {
    /// The picture that subtracts the known mines from a clue, if it touches any. The `sets` stay
    /// in sight, for the picture that follows.
    pub(super) fn subtraction(&self, clue: &Clue, sets: &[Bound]) -> Option<Draft> {
        if !clue.is_reduced() {
            return None;
        }
        let mut draft = Draft::default();
        let chip = draft.clue(clue);
        self.light_sets(&mut draft, sets);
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
        self.light_supposed_safe(draft, clue);
        if clue.is_reduced() {
            self.words.clue_needs_more(chip, self.spelled(need), need)
        } else {
            self.words.clue_needs(chip, self.spelled_mines(need))
        }
    }

    /// Says what the clue needs, and that its undecided cells, which `chip` marks, are all it has.
    pub(super) fn say_room(&self, draft: &mut Draft, clue: &Clue, chip: String) {
        let need = self.needs(draft, clue);
        let room = self.room(clue, clue.undecided.len());
        draft.say(self.words.step_room(need, room, self.marked(chip)));
    }

    /// "Two covered cells", of the clue's undecided ones.
    pub(super) fn room(&self, clue: &Clue, count: usize) -> String {
        let cells = self.kind_of_cells(clue, count);
        self.words.so_many_cells(self.spelled(count), cells)
    }

    /// "Covered cells", or a narrower word if the clue also touches some that do not count.
    pub(super) fn kind_of_cells(&self, clue: &Clue, count: usize) -> String {
        let are_all_flagged = clue.known_mines.iter().all(|cell| self.is_flagged(cell));
        if !are_all_flagged || !clue.known_safe.is_empty() {
            self.words.undecided_cells(count)
        } else if clue.is_reduced() {
            self.words.unflagged_cells(count)
        } else {
            self.words.covered_cells(count)
        }
    }

    /// A cell that is safe only by a supposition is not kept on the board, as a proved one is.
    fn light_supposed_safe(&self, draft: &mut Draft, clue: &Clue) {
        let mut cells = clue.known_safe.clone();
        cells.retain(|cell| self.is_supposed(cell));
        if !cells.is_empty() {
            draft.chip(Highlight::WouldBeSafe, &cells);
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
        } else if self.is_supposed(cell) {
            Highlight::WouldBeMine
        } else {
            Highlight::FoundMines
        }
    }

    fn is_supposed(&self, cell: &Pos) -> bool {
        self.supposed.is_some_and(|cells| cells.contains(cell))
    }

    pub(super) fn is_flagged(&self, cell: &Pos) -> bool {
        self.proof.flags.binary_search(cell).is_ok()
    }
}
