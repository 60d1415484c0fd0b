//! The sentences for a step that takes one clue.

use super::{Draft, Teller};
use crate::engine::Pos;
use crate::solver::Clue;

impl Teller<'_> {
    /// The clue has all its mines, so its other cells are safe.
    pub(super) fn satisfied(&self, clue: &Clue) -> Draft {
        let words = self.words;
        let mut draft = Draft::default();
        let chip = draft.clue(clue);
        if clue.number == 0 {
            let outcome = self.outcome(&mut draft, &[], &clue.undecided);
            draft.say(words.step_blank(chip, outcome));
            return draft;
        }

        let known = self.describe_known_mines(&mut draft, clue);
        let outcome = self.others_are_safe(&mut draft, &clue.undecided);
        draft.say(words.step_has_its_mines(chip, known));
        draft.say(words.step_so(outcome));
        draft
    }

    /// The clue needs a mine in each of these cells. Some of them may have flags already.
    pub(super) fn no_other_room(&self, clue: &Clue, mines: &[Pos]) -> Vec<Draft> {
        let mut clue = clue.clone();
        clue.undecided.clear();
        for cell in mines {
            if self.is_flagged(cell) {
                clue.known_mines.push(*cell);
            } else {
                clue.undecided.push(*cell);
            }
        }

        self.all_mines(&clue)
    }

    /// The clue needs a mine in each of its undecided cells.
    pub(super) fn all_mines(&self, clue: &Clue) -> Vec<Draft> {
        let count = clue.undecided.len();
        let mut draft = Draft::default();
        let chip = self.mine_chip(&mut draft, &clue.undecided);
        self.say_room(&mut draft, clue, chip);
        let outcome = self.are_mines(self.words.those_cells(count), count);
        draft.say(self.words.step_so(outcome));
        self.subtraction(clue, &[])
            .into_iter()
            .chain([draft])
            .collect()
    }

    pub(super) fn too_many(&self, clue: &Clue) -> Draft {
        let mut draft = Draft::default();
        let chip = draft.clue(clue);
        let known = self.describe_known_mines(&mut draft, clue);
        draft.say(self.words.step_too_many(chip, known));
        draft
    }

    pub(super) fn too_few(&self, clue: &Clue) -> Vec<Draft> {
        let mut draft = Draft::default();
        let need = self.needs(&mut draft, clue);
        if clue.undecided.is_empty() {
            draft.say(self.words.step_no_room(need));
        } else {
            let room = self.room(clue, clue.undecided.len());
            draft.say(self.words.step_too_little_room(need, room));
        }
        self.subtraction(clue, &[])
            .into_iter()
            .chain([draft])
            .collect()
    }
}
