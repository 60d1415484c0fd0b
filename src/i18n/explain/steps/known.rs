//! Shows and tells what is already known around a clue, and what the clue still needs.

use std::collections::BTreeSet;

use super::{Draft, Highlight, Teller};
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
        let need = self.spelled_need(clue);
        draft.say(self.words.step_needs_more(chip, known, need));
        Some(draft)
    }

    fn spelled_need(&self, clue: &Clue) -> String {
        self.words
            .more_mines(self.spelled(clue.need()), clue.need())
    }

    /// "The 2 needs only one mine", where the point is that it can take no more.
    pub(super) fn needs_only(&self, draft: &mut Draft, clue: &Clue) -> String {
        let mines = self.spelled_mines(clue.need());
        let clause = self.words.clue_needs_only(draft.clue(clue), mines);
        let known = self.light_known_mines(draft, [clue]);
        self.apart_from(known.into_iter().map(|it| it.chip).collect(), clause)
    }

    /// "The 2 needs two mines", where the point is that it has few cells for them.
    pub(super) fn needs(&self, draft: &mut Draft, clue: &Clue) -> String {
        let mines = self.spelled_mines(clue.need());
        let clause = self.words.clue_needs(draft.clue(clue), mines);
        self.apart_from(self.light_known(draft, clue), clause)
    }

    /// Says what the clue needs, and that its undecided cells, which `chip` marks, are all it has.
    pub(super) fn say_room(&self, draft: &mut Draft, clue: &Clue, chip: String) {
        let count = clue.undecided.len();
        let room = self.words.covered_cells(self.spelled(count), count);
        let need = self.needs(draft, clue);
        draft.say(self.words.step_room(need, room, self.marked(chip)));
    }

    fn apart_from(&self, known: Vec<String>, clause: String) -> String {
        if known.is_empty() {
            return clause;
        }
        self.words.apart_from(self.words.list(known), clause)
    }

    /// Lights the decided cells around a clue, and names them.
    fn light_known(&self, draft: &mut Draft, clue: &Clue) -> Vec<String> {
        let mines = self.light_known_mines(draft, [clue]);
        let mut names: Vec<String> = mines.into_iter().map(|it| it.chip).collect();
        if !clue.known_safe.is_empty() {
            let chip = self.safe_chip(draft, &clue.known_safe);
            names.push(self.words.the_safe_cells(clue.known_safe.len(), chip));
        }
        names
    }

    /// "One flagged mine", and so on, with their chips.
    pub(super) fn describe_known_mines(&self, draft: &mut Draft, clue: &Clue) -> String {
        let words = self.words;
        let mut phrases = Vec::new();
        for known in self.light_known_mines(draft, [clue]) {
            let word = self.spelled(known.count);
            phrases.push(match known.highlight {
                Highlight::Flags => words.flagged_mines(word, known.count, known.chip),
                Highlight::FoundMines => words.found_mines(word, known.count, known.chip),
                _ => words.supposed_mines(word, known.count, known.chip),
            });
        }
        words.list(phrases)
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
