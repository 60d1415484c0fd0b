//! The one-clue and two-clue rules as a person would use them, remembering what leans on what.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use super::{Clue, Overlap, Pattern, Proof, Reason, Step};
use crate::engine::{Pos, View};
use crate::solver::{Budget, Known, Logic};

/// The cost in steps of comparing a clue with all those near it.
const PAIR_STEPS: usize = 5000;

#[derive(Clone, Copy)]
pub enum Goal {
    SafeCell { near: Pos },
    Absurdity,
}

/// A step, and the earlier ones that it leans on.
#[derive(Clone, Debug)]
pub struct Inference {
    step: Step,
    premises: Vec<usize>,
}

impl std::ops::Deref for Inference {
    type Target = Step;

    fn deref(&self) -> &Step {
        &self.step
    }
}

#[derive(Clone)]
pub struct Reasoner<'a> {
    pub view: &'a View,
    /// What has been concluded of a cell, and by which inference.
    found: HashMap<Pos, (Known, usize)>,
    /// Each with the number of clues in its whole argument.
    inferences: Vec<Rc<(Inference, usize)>>,
}

impl<'a> Reasoner<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, found: HashMap::new(), inferences: Vec::new() }
    }

    /// The open cells that touch a covered one.
    pub fn clues(&self) -> Vec<Pos> {
        let is_clue =
            |&pos: &Pos| self.view.numbers[pos].is_some() && self.covered(pos).next().is_some();
        self.view.size().positions().filter(is_clue).collect()
    }

    pub fn mines(&self) -> Vec<Pos> {
        self.view.size().positions().filter(|&pos| self.known(pos) == Known::Mine).collect()
    }

    /// The position with the mines found so far, and no other deduction.
    pub fn logic(&self) -> Logic {
        let mut logic = Logic::of_view(self.view);
        self.mines()
            .into_iter()
            .for_each(|mine| logic.decide(logic.mesh().spot(mine), Known::Mine));
        logic
    }

    /// Applies the rules to `clues`, which are in reading order, until one reaches the goal.
    pub fn search(&mut self, clues: &[Pos], goal: Goal, budget: &mut Budget) -> Option<Inference> {
        loop {
            budget.spend(clues.len() * PAIR_STEPS / 10).ok()?;
            let mut inferences: Vec<_> =
                clues.iter().filter_map(|&clue| self.one_clue(clue)).collect();
            if inferences.is_empty() {
                let unmet: Vec<Pos> = clues
                    .iter()
                    .copied()
                    .filter(|&clue| {
                        self.covered(clue).any(|cell| self.known(cell) == Known::Nothing)
                    })
                    .collect();
                budget.spend(unmet.len() * PAIR_STEPS).ok()?;
                let with_others = |&giver: &Pos| {
                    self.sharing(giver)
                        .filter(|taker| unmet.binary_search(taker).is_ok())
                        .map(move |taker| (giver, taker))
                };
                inferences.extend(
                    unmet
                        .iter()
                        .flat_map(with_others)
                        .filter_map(|(giver, taker)| self.two_clues(giver, taker)),
                );
            }
            let distance = |inference: &Inference| match goal {
                Goal::SafeCell { near } => {
                    inference.safe.iter().map(|cell| cell.distance(near)).min()
                }
                Goal::Absurdity => {
                    (inference.safe.is_empty() && inference.mines.is_empty()).then_some(0)
                }
            };
            inferences.sort_by_cached_key(|inference| (self.cost(inference), distance(inference)));
            if let Some(reached) =
                inferences.iter().position(|inference| distance(inference).is_some())
            {
                return Some(inferences.swap_remove(reached));
            }
            if inferences.is_empty() {
                return None;
            }
            inferences.into_iter().for_each(|inference| self.accept(inference));
        }
    }

    pub fn suppose_mine(&mut self, cell: Pos) {
        self.accept(Inference {
            step: Step { mines: vec![cell], ..Step::new(Reason::Suppose(cell)) },
            premises: Vec::new(),
        });
    }

    /// `last` after all that it leans on.
    pub fn proof(&self, cell: Pos, last: Inference) -> Proof {
        let mut steps = self.argument(last.premises);
        // Mines that the last step also finds are beside the point.
        steps.push(Step { mines: Vec::new(), ..last.step });
        Proof { cell, steps }
    }

    /// The steps that find the mines among `cells`.
    pub fn argument_for(&self, cells: impl Iterator<Item = Pos>) -> Vec<Step> {
        self.argument(self.sources(cells, Known::Mine).collect())
    }

    fn argument(&self, mut pending: Vec<usize>) -> Vec<Step> {
        let mut needed = BTreeSet::new();
        while let Some(index) = pending.pop() {
            if needed.insert(index) {
                pending.extend(&self.inferences[index].0.premises);
            }
        }
        needed.into_iter().map(|index| self.inferences[index].0.step.clone()).collect()
    }

    fn accept(&mut self, inference: Inference) {
        let index = self.inferences.len();
        for (cells, known) in [(&inference.mines, Known::Mine), (&inference.safe, Known::Safe)] {
            for &cell in cells {
                self.found.entry(cell).or_insert((known, index));
            }
        }
        let cost = self.cost(&inference);
        self.inferences.push(Rc::new((inference, cost)));
    }

    fn cost(&self, inference: &Inference) -> usize {
        let premises: BTreeSet<usize> = inference.premises.iter().copied().collect();
        premises.into_iter().fold(inference.clues.len(), |cost, index| {
            cost.saturating_add(self.inferences[index].1)
        })
    }

    fn known(&self, cell: Pos) -> Known {
        self.found.get(&cell).map_or(Known::Nothing, |found| found.0)
    }

    fn sources(
        &self,
        cells: impl Iterator<Item = Pos>,
        known: Known,
    ) -> impl Iterator<Item = usize> {
        cells.filter_map(move |cell| {
            self.found.get(&cell).filter(|found| found.0 == known).map(|found| found.1)
        })
    }

    pub fn covered(&self, clue: Pos) -> impl Iterator<Item = Pos> + Clone + use<'a> {
        let view = self.view;
        view.size().neighbours(clue).filter(move |&near| view.numbers[near].is_none())
    }

    /// The other open cells that touch one of this clue's covered ones.
    fn sharing(&self, clue: Pos) -> impl Iterator<Item = Pos> {
        let around = self.covered(clue).flat_map(|cell| self.view.size().neighbours(cell));
        around
            .filter(|&other| other != clue && self.view.numbers[other].is_some())
            .collect::<BTreeSet<_>>()
            .into_iter()
    }

    fn clue(&self, pos: Pos) -> Option<Clue> {
        self.view.numbers[pos].map(|number| Clue { pos, number })
    }

    fn those(&self, cells: impl Iterator<Item = Pos>, known: Known) -> Vec<Pos> {
        cells.filter(|&cell| self.known(cell) == known).collect()
    }

    fn one_clue(&self, pos: Pos) -> Option<Inference> {
        let (clue, cells) = (self.clue(pos)?, self.covered(pos));
        let [mines, unknown, safe] = [Known::Mine, Known::Nothing, Known::Safe]
            .map(|known| self.those(cells.clone(), known));
        let (number, possible) = (usize::from(clue.number), mines.len() + unknown.len());
        let (step, leans_on) = match number {
            _ if mines.len() > number => (Step::new(Reason::TooMany(clue)), Known::Mine),
            _ if possible < number => (Step::new(Reason::TooFew(clue)), Known::Safe),
            _ if unknown.is_empty() => return None,
            _ if mines.len() == number => {
                (Step { safe: unknown, ..Step::new(Reason::Satisfied(clue)) }, Known::Mine)
            }
            _ if possible == number => {
                let reason = if safe.is_empty() {
                    Reason::AllMines(clue)
                } else {
                    Reason::RestAreMines(clue)
                };
                (Step { mines: [mines, unknown].concat(), ..Step::new(reason) }, Known::Safe)
            }
            _ => return None,
        };
        Some(Inference {
            step: Step { clues: vec![pos], ..step },
            premises: self.sources(cells, leans_on).collect(),
        })
    }

    fn two_clues(&self, giver: Pos, taker: Pos) -> Option<Inference> {
        let own =
            |clue: Pos, other: Pos| self.covered(clue).filter(move |cell| cell.distance(other) > 1);
        let (givers, takers) = (own(giver, taker), own(taker, giver));
        let possible: Vec<Pos> =
            givers.clone().filter(|&cell| self.known(cell) != Known::Safe).collect();
        let taker_has = self.those(takers.clone(), Known::Mine).len() as u8;
        let mut overlap = Overlap {
            giver: self.clue(giver)?,
            taker: self.clue(taker)?,
            own_cells: possible.len() as u8,
            taker_has,
            pattern: None,
        };
        let safe = self.those(takers.clone(), Known::Nothing);
        let finds_mines = possible.iter().any(|&cell| self.known(cell) == Known::Nothing);
        let step = match overlap.shared_mines() + taker_has {
            mines if mines > overlap.taker.number => Step::new(Reason::Overflow(overlap)),
            mines if mines == overlap.taker.number && (finds_mines || !safe.is_empty()) => {
                overlap.pattern = Pattern::of(overlap, self.view);
                Step {
                    mines: if finds_mines { possible.clone() } else { Vec::new() },
                    safe,
                    ..Step::new(Reason::Overlap(overlap))
                }
            }
            _ => return None,
        };
        let premises =
            self.sources(givers, Known::Safe).chain(self.sources(takers, Known::Mine)).collect();
        Some(Inference {
            step: Step { clues: vec![giver, taker], own_cells: possible, ..step },
            premises,
        })
    }
}
