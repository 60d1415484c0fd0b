//! The parts of sentences that many kinds of step share.

use super::{Draft, Highlight, Medium, Teller};
use crate::engine::Pos;
use crate::solver::{Limit, Step};

impl Teller<'_> {
    /// A small number as a word, so that it cannot be taken for a clue.
    pub(super) fn spelled(&self, number: usize) -> String {
        let word = self.words.small_numbers().split(' ').nth(number);
        word.map_or_else(|| number.to_string(), String::from)
    }

    /// "One mine", "two mines", and so on.
    pub(super) fn spelled_mines(&self, count: usize) -> String {
        self.words.so_many_mines(self.spelled(count), count)
    }

    /// "At most one mine", and the like.
    pub(super) fn amount(&self, limit: Limit, count: usize) -> String {
        self.limited(limit, self.spelled_mines(count))
    }

    pub(super) fn limited(&self, limit: Limit, mines: String) -> String {
        match limit {
            Limit::Exactly => self.words.exactly_so_many(mines),
            Limit::AtMost => self.words.at_most_so_many(mines),
            Limit::AtLeast => self.words.at_least_so_many(mines),
        }
    }

    /// "Marked ~", which follows the words that say what the mark stands for.
    pub(super) fn marked(&self, chip: String) -> String {
        match self.medium {
            Medium::Pictures => self.words.marked_with(chip),
            Medium::Paragraph => chip,
        }
    }

    /// "The ~ cells", where `count` cells have the mark.
    pub(super) fn the_cells(&self, chip: String, count: usize) -> String {
        match self.medium {
            Medium::Pictures => self.words.the_marked_cells(chip, count),
            Medium::Paragraph => chip,
        }
    }

    /// Lights all the step's clues alike, with what is known around them, and names them.
    pub(super) fn all_clues(&self, draft: &mut Draft, step: &Step) -> String {
        self.light_known_mines(draft, &step.clues);
        let cells: Vec<Pos> = step.clues.iter().map(|clue| clue.pos).collect();
        let chip = draft.chip(Highlight::Clues, &cells);
        match self.medium {
            Medium::Pictures => self.words.the_lit_numbers().into(),
            Medium::Paragraph => chip,
        }
    }

    pub(super) fn mine_chip(&self, draft: &mut Draft, cells: &[Pos]) -> String {
        match self.supposed {
            Some(_) => draft.chip(Highlight::WouldBeMine, cells),
            None => draft.chip(Highlight::Mine, cells),
        }
    }

    fn safe_chip(&self, draft: &mut Draft, cells: &[Pos]) -> String {
        match self.supposed {
            Some(_) => draft.chip(Highlight::WouldBeSafe, cells),
            None => draft.chip(Highlight::Safe, cells),
        }
    }

    pub(super) fn are_mines(&self, subject: String, count: usize) -> String {
        match self.supposed {
            Some(_) => self.words.would_be_mines(subject, count),
            None => self.words.are_mines(subject, count),
        }
    }

    fn are_safe(&self, subject: String, count: usize) -> String {
        match self.supposed {
            Some(_) => self.words.would_be_safe(subject),
            None => self.words.are_safe(subject, count),
        }
    }

    /// "Its other cells are safe", of the clue that was just named.
    pub(super) fn others_are_safe(&self, draft: &mut Draft, cells: &[Pos]) -> String {
        let marked = self.marked(self.safe_chip(draft, cells));
        let subject = self.words.its_other_cells(cells.len(), marked);
        self.are_safe(subject, cells.len())
    }

    /// What is decided, as the end of a sentence.
    pub(super) fn outcome(&self, draft: &mut Draft, mines: &[Pos], safe: &[Pos]) -> String {
        let mut clauses = Vec::new();
        if !mines.is_empty() {
            let subject = self.the_cells(self.mine_chip(draft, mines), mines.len());
            clauses.push(self.are_mines(subject, mines.len()));
        }
        if !safe.is_empty() {
            let subject = self.the_cells(self.safe_chip(draft, safe), safe.len());
            clauses.push(self.are_safe(subject, safe.len()));
        }
        self.words.clauses(clauses)
    }
}
