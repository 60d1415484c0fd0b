//! Forward arguments by three or more clues.
//!
//! Each clue tells its neighbours how many mines their shared cells can hold. A clue that hears
//! this about some of its cells learns something about the rest, and passes that on. The search
//! goes by the number of clues in the argument, so it finds the shortest first.
//!
//! A [`Claim`] limits the mines in some cells. A [`Fact`] is a claim by one clue, together with the
//! argument for it. A [`Premise`] is the part of a fact that a neighbouring clue has heard.

use super::Pattern;
use super::proof::{Bound, Limit, Step};
use super::sets::{Cells, bound, conclude, partners, unknown_cells, within, without};
use crate::solver::{Budget, Exhausted, Logic, Spot};

/// The costs in steps of trying a premise at a clue, and of passing on what follows.
const TRY_STEPS: usize = 60;
const PASS_STEPS: usize = 1500;
/// More premises than this for one clue are too many for a player to follow.
const MOST_PREMISES: usize = 3;

/// These cells hold at most, or at least, so many mines.
#[derive(Clone)]
struct Claim {
    cells: Cells,
    limit: Limit,
    mines: i8,
}

impl Claim {
    /// What it says about a part of its cells. `None` if that is true of any cells.
    fn narrowed(&self, cells: Cells) -> Option<Self> {
        let limit = self.limit;
        if limit == Limit::AtMost {
            let mines = self.mines;
            (mines < cells.len() as i8).then_some(Self {
                cells,
                limit,
                mines,
            })
        } else {
            // Each cell that is left out may hold one of the mines.
            let left_out = self.cells.len() - cells.len();
            let mines = self.mines - left_out as i8;
            (mines > 0).then_some(Self {
                cells,
                limit,
                mines,
            })
        }
    }

    fn decides_its_cells(&self) -> bool {
        if self.cells.is_empty() {
            false
        } else if self.limit == Limit::AtMost {
            self.mines == 0
        } else {
            self.mines == self.cells.len() as i8
        }
    }

    fn is_as_strong_as(&self, other: &Self) -> bool {
        if self.limit != other.limit || self.cells != other.cells {
            false
        } else if self.limit == Limit::AtMost {
            self.mines <= other.mines
        } else {
            self.mines >= other.mines
        }
    }
}

#[derive(Clone)]
struct Premise {
    /// The index of the fact that the claim follows from.
    source: usize,
    claim: Claim,
}

/// What a clue says about the `rest` of its cells, which are those outside its premises.
#[derive(Clone)]
struct Fact {
    clue: Spot,
    premises: Vec<Premise>,
    rest: Claim,
    /// Every clue that the argument uses.
    clues: Vec<Spot>,
}

impl Fact {
    /// What a clue says about all its cells, with no help from others.
    fn of_clue(logic: &Logic, clue: Spot, limit: Limit) -> Self {
        Self {
            clue,
            premises: Vec::new(),
            rest: Claim {
                cells: unknown_cells(logic, clue),
                limit,
                mines: logic.need(clue),
            },
            clues: vec![clue],
        }
    }
}

pub struct Chains<'a> {
    logic: &'a Logic,
    /// The clues that may be used, in reading order.
    clues: Vec<Spot>,
    /// For each of them, what its neighbours have said.
    heard: Vec<Vec<Premise>>,
    /// The facts that have been passed on, from the shortest argument to the longest.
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

    /// The steps that take the fewest clues, if that is at most `longest`. A later call goes on
    /// from the length at which this one stopped.
    pub fn shortest(
        &mut self,
        longest: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Step>, Exhausted> {
        while self.length < longest.min(self.longest_possible()) {
            self.length += 1;
            let facts = self.facts_of_this_length(budget)?;
            let steps: Vec<Step> = facts
                .iter()
                .filter(|fact| fact.rest.decides_its_cells())
                .map(|fact| self.step_of(fact))
                .collect();
            if !steps.is_empty() {
                return Ok(steps);
            }
            for fact in facts {
                self.pass_on(fact);
            }
        }
        Ok(Vec::new())
    }

    /// No new argument can be longer than one clue with all its premises from the longest fact.
    fn longest_possible(&self) -> usize {
        let longest_fact = self.facts.last().map_or(0, |fact| fact.clues.len());
        MOST_PREMISES * longest_fact + 1
    }

    fn facts_of_this_length(&self, budget: &mut Budget) -> Result<Vec<Fact>, Exhausted> {
        let mut facts = Vec::new();
        for (&clue, heard) in self.clues.iter().zip(&self.heard) {
            for limit in [Limit::AtMost, Limit::AtLeast] {
                let alone = Fact::of_clue(self.logic, clue, limit);
                self.combine(alone, heard, &mut facts, budget)?;
            }
        }
        Ok(facts)
    }

    /// Finds each way to add some of `heard` to `fact` that makes an argument of the right length.
    fn combine(
        &self,
        fact: Fact,
        heard: &[Premise],
        found: &mut Vec<Fact>,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if fact.clues.len() == self.length {
            budget.spend(PASS_STEPS)?;
            found.push(fact);
            return Ok(());
        }
        if fact.premises.len() == MOST_PREMISES {
            return Ok(());
        }
        budget.spend(heard.len() * TRY_STEPS)?;
        for (index, premise) in heard.iter().enumerate() {
            if let Some(longer) = self.with_premise(&fact, premise) {
                self.combine(longer, &heard[index + 1..], found, budget)?;
            }
        }
        Ok(())
    }

    /// What is left of `fact` once the premise's cells are set aside. `None` if the premise is of
    /// no use to it.
    fn with_premise(&self, fact: &Fact, premise: &Premise) -> Option<Fact> {
        // If a part holds at least so many mines, the rest holds at most so many, and the other
        // way round. So only a premise of the opposite limit helps.
        if premise.claim.limit == fact.rest.limit {
            return None;
        }
        let added_clues = &self.facts[premise.source].clues;
        if fact.clues.len() + added_clues.len() > self.length {
            return None;
        }
        if added_clues.iter().any(|clue| fact.clues.contains(clue)) {
            return None;
        }
        let shared = within(&premise.claim.cells, &fact.rest.cells);
        let claim = premise.claim.narrowed(shared)?;

        let mut longer = fact.clone();
        longer.rest.cells = without(&fact.rest.cells, &claim.cells);
        longer.rest.mines -= claim.mines;
        longer.premises.push(Premise {
            source: premise.source,
            claim,
        });
        longer.clues.extend(added_clues);
        Some(longer)
    }

    /// Tells the fact to each neighbour for which it is news, and keeps it if there is one.
    fn pass_on(&mut self, fact: Fact) {
        let source = self.facts.len();
        let mut is_news = false;
        for partner in partners(self.logic, fact.clue) {
            if fact.clues.contains(&partner) {
                continue;
            }
            let shared = within(&fact.rest.cells, &unknown_cells(self.logic, partner));
            if let Some(claim) = fact.rest.narrowed(shared) {
                is_news |= self.tell(partner, Premise { source, claim });
            }
        }
        if is_news {
            self.facts.push(fact);
        }
    }

    /// Returns whether the clue may be used, and had heard nothing as strong.
    fn tell(&mut self, clue: Spot, premise: Premise) -> bool {
        let Ok(index) = self.clues.binary_search(&clue) else {
            return false;
        };
        let heard = &mut self.heard[index];
        if heard
            .iter()
            .any(|old| old.claim.is_as_strong_as(&premise.claim))
        {
            return false;
        }
        heard.push(premise);
        true
    }

    fn step_of(&self, fact: &Fact) -> Step {
        let pattern = Pattern::of_many(self.length);
        conclude(self.logic, fact.clue, self.bounds(fact), pattern)
    }

    /// The fact's premises, in the form that a proof holds.
    fn bounds(&self, fact: &Fact) -> Vec<Bound> {
        let mut bounds = Vec::with_capacity(fact.premises.len());
        for Premise { source, claim } in &fact.premises {
            let source = &self.facts[*source];
            let given = self.bounds(source);
            bounds.push(bound(
                self.logic,
                source.clue,
                given,
                &claim.cells,
                claim.limit,
            ));
        }
        bounds
    }
}
