//! Forward arguments by three or more clues.
//!
//! Each clue tells its neighbours how many mines their shared cells can hold. A clue that hears
//! this about some of its cells learns something about the rest, and passes that on. The search
//! goes by the number of clues in the argument, so it finds the shortest first.

use super::Pattern;
use super::proof::{Bound, Limit, Step};
use super::sets::{Cells, bound, conclude, partners, unknown_cells, within, without};
use crate::solver::{Budget, Exhausted, Logic, Spot};

/// The costs in steps of trying a fact at a clue, and of passing on what follows.
const TRY_STEPS: usize = 60;
const PASS_STEPS: usize = 1500;
/// More sets than this inside one clue are too many to follow.
const MOST_PARTS: usize = 3;

/// These cells hold at most, or at least, so many mines.
#[derive(Clone)]
struct Claim {
    cells: Cells,
    limit: Limit,
    mines: i8,
}

impl Claim {
    /// What it says about a part of its cells, unless that is nothing.
    fn narrowed(&self, cells: Cells) -> Option<Self> {
        let (mines, says_something) = if self.limit == Limit::AtMost {
            (self.mines, self.mines < cells.len() as i8)
        } else {
            let mines = self.mines - (self.cells.len() - cells.len()) as i8;
            (mines, mines > 0)
        };
        says_something.then_some(Self {
            cells,
            limit: self.limit,
            mines,
        })
    }

    fn decides_its_cells(&self) -> bool {
        let decisive = if self.limit == Limit::AtMost {
            0
        } else {
            self.cells.len() as i8
        };
        !self.cells.is_empty() && self.mines == decisive
    }

    fn is_as_strong_as(&self, other: &Self) -> bool {
        let margin = self.mines - other.mines;
        (self.limit, &self.cells) == (other.limit, &other.cells)
            && if self.limit == Limit::AtMost {
                margin <= 0
            } else {
                margin >= 0
            }
    }
}

/// A claim that follows from the fact with this index.
type Part = (usize, Claim);

/// What a clue says about its cells outside the given parts.
#[derive(Clone)]
struct Fact {
    clue: Spot,
    given: Vec<Part>,
    rest: Claim,
    /// Every clue that the argument uses.
    clues: Vec<Spot>,
}

pub struct Chains<'a> {
    logic: &'a Logic,
    /// The clues that may be used, in reading order.
    clues: Vec<Spot>,
    /// For each of them, what its neighbours have said.
    heard: Vec<Vec<Part>>,
    facts: Vec<Fact>,
    /// The number of clues in the longest arguments that have been tried.
    length: usize,
}

impl<'a> Chains<'a> {
    /// No step of one clue or two may be left among `clues`, which are in reading order.
    pub fn new(logic: &'a Logic, clues: Vec<Spot>) -> Self {
        Self {
            logic,
            heard: vec![Vec::new(); clues.len()],
            clues,
            facts: Vec::new(),
            length: 0,
        }
    }

    /// The steps that take the fewest clues, if that is at most `longest`.
    pub fn shortest(
        &mut self,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Exhausted> {
        while self.length < longest.min(self.longest_possible()) {
            self.length += 1;
            let mut facts = Vec::new();
            for (&clue, heard) in self.clues.iter().zip(&self.heard) {
                for limit in [Limit::AtMost, Limit::AtLeast] {
                    let cells = unknown_cells(self.logic, clue);
                    let rest = Claim {
                        cells,
                        limit,
                        mines: self.logic.need(clue),
                    };
                    let alone = Fact {
                        clue,
                        given: Vec::new(),
                        rest,
                        clues: vec![clue],
                    };
                    self.combine(alone, heard, &mut facts, budget)?;
                }
            }
            let decisive = facts.iter().filter(|fact| fact.rest.decides_its_cells());
            let pattern = Pattern::of_many(self.length);
            let steps: Vec<Step> = decisive
                .map(|fact| conclude(self.logic, fact.clue, self.bounds(fact), pattern))
                .collect();
            if !steps.is_empty() {
                return Ok(steps);
            }
            facts.into_iter().for_each(|fact| self.pass_on(fact));
        }
        Ok(Vec::new())
    }

    fn longest_possible(&self) -> usize {
        MOST_PARTS * self.facts.last().map_or(0, |fact| fact.clues.len()) + 1
    }

    /// Finds each way to add some of `heard` to `fact` that makes an argument of the right length.
    fn combine(
        &self,
        fact: Fact,
        heard: &[Part],
        found: &mut Vec<Fact>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if fact.clues.len() == self.length {
            budget.spend(PASS_STEPS)?;
            found.push(fact);
            return Ok(());
        }
        if fact.given.len() == MOST_PARTS {
            return Ok(());
        }
        budget.spend(heard.len() * TRY_STEPS)?;
        for (place, (source, claim)) in heard.iter().enumerate() {
            let behind = &self.facts[*source].clues;
            // If a part holds at least so many mines, the rest holds at most so many.
            if claim.limit == fact.rest.limit
                || fact.clues.len() + behind.len() > self.length
                || behind.iter().any(|clue| fact.clues.contains(clue))
            {
                continue;
            }
            let Some(part) = claim.narrowed(within(&claim.cells, &fact.rest.cells)) else {
                continue;
            };
            let mut longer = fact.clone();
            longer.rest.cells = without(&fact.rest.cells, &part.cells);
            longer.rest.mines -= part.mines;
            longer.given.push((*source, part));
            longer.clues.extend(behind);
            self.combine(longer, &heard[place + 1..], found, budget)?;
        }
        Ok(())
    }

    /// Tells the fact to each neighbour for which it is news.
    fn pass_on(&mut self, fact: Fact) {
        let mut is_news = false;
        for partner in partners(self.logic, fact.clue) {
            let shared = within(&fact.rest.cells, &unknown_cells(self.logic, partner));
            if !fact.clues.contains(&partner)
                && let Some(claim) = fact.rest.narrowed(shared)
                && let Ok(place) = self.clues.binary_search(&partner)
                && !self.heard[place]
                    .iter()
                    .any(|(_, old)| old.is_as_strong_as(&claim))
            {
                self.heard[place].push((self.facts.len(), claim));
                is_news = true;
            }
        }
        if is_news {
            self.facts.push(fact);
        }
    }

    fn bounds(&self, fact: &Fact) -> Vec<Bound> {
        let as_bound = |(source, claim): &Part| {
            let source = &self.facts[*source];
            bound(
                self.logic,
                source.clue,
                self.bounds(source),
                &claim.cells,
                claim.limit,
            )
        };
        fact.given.iter().map(as_bound).collect()
    }
}
