//! Chooses the sentences for each kind of step.

mod counts;
mod sets;

use std::collections::BTreeSet;
use std::ops::Range;

use super::draft::Draft;
use super::picture::Highlight;
use crate::engine::Pos;
use crate::i18n::words::Words;
use crate::solver::{Bound, Clue, Reason, Step};

/// Where the steps will be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    /// A long step is split, so that each picture fits the screen.
    Pictures,
    /// No step is split, so nothing needs to be said twice.
    Paragraph,
}

#[derive(Clone, Copy)]
pub struct Teller<'a> {
    words: &'a Words,
    medium: Medium,
    /// The flags that the proof takes as read, in reading order.
    flags: &'a [Pos],
    /// While it tells a supposition, the cells that are only supposed to be decided.
    supposed: Option<&'a [Pos]>,
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, medium: Medium, flags: &'a [Pos]) -> Self {
        Self {
            words,
            medium,
            flags,
            supposed: None,
        }
    }

    pub fn step(&self, step: &Step) -> Vec<Draft> {
        let words = self.words;
        match &step.reason {
            Reason::Satisfied(clue, sets) if sets.is_empty() => self.satisfied(step, clue),
            Reason::TooMany(clue, sets) if sets.is_empty() => {
                self.about(step, clue, |clue, _| words.step_too_many(clue))
            }
            Reason::TooFew(short) => self.about(step, short, |clue, _| {
                words.step_too_few(clue, short.number)
            }),
            Reason::NoOtherRoom(full) if full.known_safe.is_empty() => {
                let word = self.word(full.number.into());
                self.about(step, full, |clue, so| {
                    words.step_all_mines(clue, word, full.number, so)
                })
            }
            Reason::NoOtherRoom(full) if self.supposed.is_none() => {
                self.about(step, full, |clue, so| words.step_no_other_room(clue, so))
            }
            Reason::NoOtherRoom(clue) => one(|draft| {
                self.light_known(draft, [clue]);
                let (clue, cells) = (
                    draft.clue(clue),
                    draft.chip(Highlight::WouldBeMine, &step.mines),
                );
                words.step_would_need_rest(clue, cells, step.mines.len())
            }),
            Reason::Satisfied(clue, sets)
            | Reason::NeedsTheRest(clue, sets)
            | Reason::TooMany(clue, sets) => self.by_sets(step, clue, sets),
            Reason::Row => self.row(step),
            Reason::Suppose(steps) => self.supposition(step, steps),
            Reason::Arrangements => one(|draft| {
                let clues = all_clues(draft, step);
                self.light_known(draft, &step.clues);
                words.step_arrangements(clues, self.outcome(draft, &step.mines, &step.safe))
            }),
            Reason::MinesFound => {
                one(|draft| words.step_mines_found(self.outcome(draft, &step.mines, &step.safe)))
            }
            Reason::Count {
                found,
                left,
                counting,
            } => self.count(step, *found, *left, counting),
            Reason::WholeBoard => {
                one(|draft| words.step_whole_board(self.outcome(draft, &step.mines, &step.safe)))
            }
        }
    }

    fn satisfied(&self, step: &Step, clue: &Clue) -> Vec<Draft> {
        let words = self.words;
        if self.supposed.is_some() {
            return self.about(step, clue, |clue, so| words.step_would_satisfy(clue, so));
        }
        if clue.number == 0 {
            return self.about(step, clue, |clue, so| words.step_blank(clue, so));
        }
        one(|draft| {
            let (known, chip) = (self.light_known(draft, [clue]), draft.clue(clue));
            words.step_has_its_mines(
                known,
                chip,
                clue.number,
                self.outcome(draft, &[], &step.safe),
            )
        })
    }

    /// A step of one clue. `sentence` is given the clue's chip and the outcome.
    fn about(
        &self,
        step: &Step,
        clue: &Clue,
        sentence: impl FnOnce(String, String) -> String,
    ) -> Vec<Draft> {
        one(|draft| {
            self.light_known(draft, [clue]);
            sentence(
                draft.clue(clue),
                self.outcome(draft, &step.mines, &step.safe),
            )
        })
    }

    fn row(&self, step: &Step) -> Vec<Draft> {
        let words = self.words;
        let is_reduced = step.clues.iter().any(Clue::is_reduced);
        let count = 1 + usize::from(is_reduced);
        self.pack(count, |parts| {
            let mut draft = Draft::default();
            let chips: Vec<String> = step.clues.iter().map(|clue| draft.clue(clue)).collect();
            if parts.start == 0 {
                self.reduce(&mut draft, &Vec::from_iter(&step.clues));
            }
            if parts.end == count {
                let so = self.outcome(&mut draft, &step.mines, &step.safe);
                draft.say(match &chips[..] {
                    [first, two, other, last] => {
                        words.step_one_two_two_one(two, first, other, last, so)
                    }
                    chips => words.step_one_two_one(&chips[1], &chips[0], &chips[2], so),
                });
            }
            draft
        })
    }

    fn supposition(&self, step: &Step, steps: &[Step]) -> Vec<Draft> {
        let words = self.words;
        let decided = steps
            .iter()
            .chain([step])
            .flat_map(|it| it.mines.iter().chain(&it.safe));
        let supposed: Vec<Pos> = decided.copied().collect();
        let supposing = Teller {
            supposed: Some(&supposed),
            ..*self
        };
        let mut drafts = one(|draft| match &step.safe[..] {
            [] => words.step_suppose_safe(draft.chip(Highlight::WouldBeSafe, &step.mines)),
            cell => words.step_suppose_mine(draft.chip(Highlight::WouldBeMine, cell)),
        });
        drafts.extend(steps.iter().flat_map(|step| supposing.step(step)));
        drafts.extend(one(|draft| {
            words.step_impossible(self.outcome(draft, &step.mines, &step.safe))
        }));
        drafts
    }

    /// Tells `count` parts in as few drafts as will hold them. `write` drafts a run of parts.
    fn pack(&self, count: usize, write: impl Fn(Range<usize>) -> Draft) -> Vec<Draft> {
        if self.medium == Medium::Paragraph {
            return vec![write(0..count)];
        }
        let (mut drafts, mut start) = (Vec::new(), 0);
        while start < count {
            let fits = |end: &usize| write(start..*end).fits(self.words.between_sentences());
            let end = (start + 2..=count)
                .take_while(fits)
                .last()
                .unwrap_or(start + 1);
            drafts.push(write(start..end));
            start = end;
        }
        drafts
    }

    /// Subtracts the known mines from those of the clues that touch any.
    fn reduce(&self, draft: &mut Draft, clues: &[&Clue]) {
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
        let said = if !others.is_empty() && others.iter().all(|clue| clue.need() == first.need()) {
            let chips = words.list(reduced.iter().map(|clue| draft.clue(clue)).collect());
            words.clues_count_as(chips, first.need())
        } else {
            let mut clauses = vec![words.clue_counts_as(draft.clue(first), first.need())];
            clauses.extend(
                others
                    .iter()
                    .map(|it| words.next_clue_counts_as(draft.clue(it), it.need())),
            );
            words.clauses(clauses)
        };
        draft.say(words.step_less_known(known, said));
    }

    /// Lights what is known around the clues, and returns the chips of the mines among that.
    fn light_known<'c>(
        &self,
        draft: &mut Draft,
        clues: impl IntoIterator<Item = &'c Clue>,
    ) -> String {
        let (mut mines, mut safe) = (BTreeSet::new(), BTreeSet::new());
        for clue in clues {
            mines.extend(&clue.known_mines);
            safe.extend(&clue.known_safe);
        }
        let is_supposed = |cell| self.supposed.is_some_and(|cells| cells.contains(&cell));
        let role_of_mine = |cell| match self.flags.binary_search(&cell) {
            Ok(_) => Highlight::Flags,
            Err(_) if is_supposed(cell) => Highlight::WouldBeMine,
            Err(_) => Highlight::FoundMines,
        };
        let role_of_safe = |cell| {
            if is_supposed(cell) {
                Highlight::WouldBeSafe
            } else {
                Highlight::Safe
            }
        };
        let mut light = |cells: &BTreeSet<Pos>,
                         role_of: &dyn Fn(Pos) -> Highlight,
                         roles: &[Highlight]| {
            let chip = |&highlight: &Highlight| {
                let cells =
                    Vec::from_iter(cells.iter().copied().filter(|&it| role_of(it) == highlight));
                (!cells.is_empty()).then(|| draft.chip(highlight, &cells))
            };
            roles.iter().filter_map(chip).collect()
        };
        light(
            &safe,
            &role_of_safe,
            &[Highlight::Safe, Highlight::WouldBeSafe],
        );
        self.words.list(light(
            &mines,
            &role_of_mine,
            &[
                Highlight::Flags,
                Highlight::FoundMines,
                Highlight::WouldBeMine,
            ],
        ))
    }

    /// What is decided, as the end of a sentence.
    fn outcome(&self, draft: &mut Draft, mines: &[Pos], safe: &[Pos]) -> String {
        let words = self.words;
        let mines = (!mines.is_empty()).then(|| match self.supposed {
            None => words.are_mines(draft.chip(Highlight::Mine, mines), mines.len()),
            Some(_) => words.would_be_mines(draft.chip(Highlight::WouldBeMine, mines), mines.len()),
        });
        let safe = (!safe.is_empty()).then(|| match self.supposed {
            None => words.are_safe(draft.chip(Highlight::Safe, safe), safe.len()),
            Some(_) => words.would_be_safe(draft.chip(Highlight::WouldBeSafe, safe)),
        });
        words.clauses(mines.into_iter().chain(safe).collect())
    }

    /// A small number as a word, so that it cannot be taken for a clue.
    fn word(&self, number: usize) -> String {
        let word = self.words.small_numbers().split(' ').nth(number);
        word.map_or_else(|| number.to_string(), String::from)
    }

    fn mines(&self, count: usize) -> String {
        self.words.so_many_mines(self.word(count), count)
    }
}

/// A single draft, which ends with the sentence that `write` returns.
pub fn one(write: impl FnOnce(&mut Draft) -> String) -> Vec<Draft> {
    let mut draft = Draft::default();
    let sentence = write(&mut draft);
    draft.say(sentence);
    vec![draft]
}

fn all_clues(draft: &mut Draft, step: &Step) -> String {
    draft.chip(
        Highlight::Clues,
        &Vec::from_iter(step.clues.iter().map(|clue| clue.pos)),
    )
}

fn total<'b>(sets: impl IntoIterator<Item = &'b Bound>) -> usize {
    sets.into_iter().map(|set| set.mines).sum()
}
