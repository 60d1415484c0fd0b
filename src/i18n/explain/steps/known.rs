//! Shows and tells what is already known around the clues of a step.

use std::collections::BTreeSet;

use super::{Draft, Highlight, Teller};
use crate::engine::Pos;
use crate::solver::Clue;

impl Teller<'_> {
    /// Says what each clue that touches known mines counts as without them.
    pub(super) fn subtract_known(&self, draft: &mut Draft, clues: &[&Clue]) {
        let words = self.words;
        let known = self.light_known(draft, clues.iter().copied());
        let reduced: Vec<&Clue> = clues
            .iter()
            .copied()
            .filter(|clue| clue.is_reduced())
            .collect();
        let Some((first, others)) = reduced.split_first() else {
            return;
        };

        let are_alike = !others.is_empty() && others.iter().all(|clue| clue.need() == first.need());
        let counts = if are_alike {
            let chips = reduced.iter().map(|clue| draft.clue(clue)).collect();
            words.clues_count_as(words.list(chips), first.need())
        } else {
            let mut clauses = vec![words.clue_counts_as(draft.clue(first), first.need())];
            for clue in others {
                clauses.push(words.next_clue_counts_as(draft.clue(clue), clue.need()));
            }
            words.clauses(clauses)
        };
        draft.say(words.step_less_known(known, counts));
    }

    /// Lights the known cells around the clues, and returns a list of the chips of the mines.
    pub(super) fn light_known<'c>(
        &self,
        draft: &mut Draft,
        clues: impl IntoIterator<Item = &'c Clue>,
    ) -> String {
        let mut mines: BTreeSet<Pos> = BTreeSet::new();
        let mut safe: BTreeSet<Pos> = BTreeSet::new();
        for clue in clues {
            mines.extend(&clue.known_mines);
            safe.extend(&clue.known_safe);
        }

        let (supposed_safe, proved_safe): (Vec<Pos>, Vec<Pos>) =
            safe.into_iter().partition(|cell| self.is_supposed(cell));
        light(draft, Highlight::Safe, &proved_safe);
        light(draft, Highlight::WouldBeSafe, &supposed_safe);

        let (flagged, unflagged): (Vec<Pos>, Vec<Pos>) = mines
            .into_iter()
            .partition(|cell| self.flags.binary_search(cell).is_ok());
        let (supposed_mines, found_mines): (Vec<Pos>, Vec<Pos>) = unflagged
            .into_iter()
            .partition(|cell| self.is_supposed(cell));
        let chips = [
            light(draft, Highlight::Flags, &flagged),
            light(draft, Highlight::FoundMines, &found_mines),
            light(draft, Highlight::WouldBeMine, &supposed_mines),
        ];
        self.words.list(chips.into_iter().flatten().collect())
    }

    fn is_supposed(&self, cell: &Pos) -> bool {
        self.supposed.is_some_and(|cells| cells.contains(cell))
    }
}

/// Lights the cells and returns their chip, unless there are none.
fn light(draft: &mut Draft, highlight: Highlight, cells: &[Pos]) -> Option<String> {
    if cells.is_empty() {
        None
    } else {
        Some(draft.chip(highlight, cells))
    }
}
