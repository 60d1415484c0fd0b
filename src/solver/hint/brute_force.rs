//! A reference for the tests, which tries every arrangement and shares no code with the solver.

use std::collections::BTreeMap;

use super::sets::sorted;
use super::{Bound, Limit, Proof, Reason, Step, Tier};
use crate::engine::{Pos, View};

/// For each decided cell, whether it is a mine.
pub type Facts = BTreeMap<Pos, bool>;

pub fn mines_at(cells: &[Pos]) -> Facts {
    cells.iter().map(|&cell| (cell, true)).collect()
}

fn add_safe(facts: &mut Facts, cells: &[Pos]) {
    facts.extend(cells.iter().map(|&cell| (cell, false)));
}

fn mine_total(facts: &Facts) -> usize {
    facts.values().filter(|&&is_mine| is_mine).count()
}

fn is_unknown(view: &View, facts: &Facts, cell: Pos) -> bool {
    view.numbers[cell].is_none() && !facts.contains_key(&cell)
}

fn unknown_around(view: &View, facts: &Facts, clue: Pos) -> Vec<Pos> {
    let around = view.size().neighbours(clue);
    around
        .filter(|&cell| is_unknown(view, facts, cell))
        .collect()
}

fn need(view: &View, facts: &Facts, clue: Pos) -> i32 {
    let around = view.size().neighbours(clue);
    let known_mines = around.filter(|cell| facts.get(cell) == Some(&true));
    i32::from(view.numbers[clue].unwrap()) - known_mines.count() as i32
}

/// Every way to place mines in the unknown cells that some clues touch.
struct Fillings {
    cells: Vec<Pos>,
    /// Each has a bit for each of `cells`, which is set for a mine.
    ways: Vec<u128>,
}

impl Fillings {
    fn of(view: &View, facts: &Facts, clues: &[Pos]) -> Self {
        let mut fillings = Self {
            cells: Vec::new(),
            ways: vec![0],
        };
        for &clue in clues {
            fillings.add_clue(&unknown_around(view, facts, clue), need(view, facts, clue));
        }
        fillings
    }

    /// Extends each way to the clue's new cells, and keeps those that give it its need.
    fn add_clue(&mut self, around: &[Pos], need: i32) {
        let first_new = self.cells.len();
        for &cell in around {
            if !self.cells.contains(&cell) {
                self.cells.push(cell);
            }
        }
        let new_cells = self.cells.len() - first_new;
        let touched = self.bits(around);

        for way in std::mem::take(&mut self.ways) {
            for new_mines in 0..1u128 << new_cells {
                let longer = way | (new_mines << first_new);
                if (longer & touched).count_ones() as i32 == need {
                    self.ways.push(longer);
                }
            }
        }
    }

    fn bits(&self, chosen: &[Pos]) -> u128 {
        (0..self.cells.len())
            .filter(|&bit| chosen.contains(&self.cells[bit]))
            .map(|bit| 1 << bit)
            .sum()
    }

    /// Keeps the ways that fit the mine count, and returns what they decide of the other cells.
    fn apply_mine_count(&mut self, view: &View, facts: &Facts) -> Facts {
        let others: Vec<Pos> = view
            .size()
            .positions()
            .filter(|&pos| is_unknown(view, facts, pos) && !self.cells.contains(&pos))
            .collect();
        let left = view.mines - mine_total(facts);
        let left_over = |way: &u128| left.checked_sub(way.count_ones() as usize);
        self.ways
            .retain(|way| left_over(way).is_some_and(|mines| mines <= others.len()));

        let mut found = Facts::new();
        if self.ways.iter().all(|way| left_over(way) == Some(0)) {
            add_safe(&mut found, &others);
        } else if self
            .ways
            .iter()
            .all(|way| left_over(way) == Some(others.len()))
        {
            found = mines_at(&others);
        }
        found
    }
}

/// What the clues decide, with the mine count or without. `None` if they are impossible.
pub fn decided(view: &View, facts: &Facts, clues: &[Pos], with_count: bool) -> Option<Facts> {
    let mut fillings = Fillings::of(view, facts, clues);
    let mut found = Facts::new();
    if with_count {
        found = fillings.apply_mine_count(view, facts);
    }

    let first = *fillings.ways.first()?;
    let mut varying = 0;
    for way in &fillings.ways {
        varying |= way ^ first;
    }
    for (bit, &cell) in fillings.cells.iter().enumerate() {
        if varying & (1 << bit) == 0 {
            found.insert(cell, first & (1 << bit) != 0);
        }
    }
    Some(found)
}

pub fn open_cells(view: &View) -> Vec<Pos> {
    view.size()
        .positions()
        .filter(|&pos| view.numbers[pos].is_some())
        .collect()
}

/// Whether up to `at_once` clues at a time, repeated as needed, give a safe cell.
pub fn finds_a_safe_cell(view: &View, mut facts: Facts, at_once: usize) -> bool {
    let mut clues = open_cells(view);
    clues.retain(|&clue| !unknown_around(view, &facts, clue).is_empty());
    let sets = nearby_sets(&clues, at_once);
    loop {
        let before = facts.len();
        for set in &sets {
            facts.extend(decided(view, &facts, set, false).unwrap());
            if facts.values().any(|is_mine| !is_mine) {
                return true;
            }
        }
        if facts.len() == before {
            return false;
        }
    }
}

/// Every set of up to `largest` clues in which each is near enough to another to share a cell.
fn nearby_sets(clues: &[Pos], largest: usize) -> Vec<Vec<Pos>> {
    let mut sets: Vec<Vec<Pos>> = clues.iter().map(|&clue| vec![clue]).collect();
    for _ in 1..largest {
        for set in sets.clone() {
            for &clue in clues {
                if set.iter().any(|member| member.distance(clue) <= 2) {
                    sets.push(sorted(set.iter().copied().chain([clue])));
                }
            }
        }
        sets = sorted(sets);
    }
    sets
}

/// Checks that each step follows from its own clues, the flags, and the steps before it.
///
/// A step of one clue or two must also give every cell that those decide. With `may_skip`, as on
/// the way to one chosen cell, it may leave out safe cells, which some other step may have found.
pub fn check_steps(view: &View, proof: &Proof, may_skip: bool) {
    let mut facts = mines_at(&proof.flags);
    for step in &proof.steps {
        check_step(view, &mut facts, step, may_skip);
    }
    let last = proof.steps.last().unwrap();
    assert!(last.safe.contains(&proof.cell) || last.mines.contains(&proof.cell));
}

/// Checks one step against the `facts` before it, and then adds its claims to them.
fn check_step(view: &View, facts: &mut Facts, step: &Step, may_skip: bool) {
    let mut given = check_given(view, facts, step);
    let mut claims = mines_at(&step.mines);
    add_safe(&mut claims, &step.safe);

    match &step.reason {
        Reason::Satisfied(_, sets) | Reason::NeedsTheRest(_, sets) | Reason::TooMany(_, sets) => {
            for bound in Bound::in_order(sets) {
                check_bound(view, &given, bound);
            }
        }
        Reason::Suppose(steps) => check_supposition(view, &given, &claims, steps, may_skip),
        Reason::Count { found, left, .. } => {
            assert_eq!(*found, mine_total(facts));
            assert_eq!(found + left, view.mines);
            given = facts.clone();
        }
        _ => {}
    }
    facts.extend(&claims);

    let clues: Vec<Pos> = step.clues.iter().map(|clue| clue.pos).collect();
    let Some(found) = decided(view, &given, &clues, step.counts_mines()) else {
        assert!(is_contradiction(step), "{step:?}");
        return;
    };
    assert!(!claims.is_empty(), "{step:?}");
    for (cell, is_mine) in &claims {
        assert_eq!(
            found.get(cell).or(given.get(cell)),
            Some(is_mine),
            "{step:?}"
        );
    }
    if step.pattern.tier() <= Tier::TwoClues {
        for (cell, &is_mine) in &found {
            assert!(
                facts.contains_key(cell) || (may_skip && !is_mine),
                "{step:?}"
            );
        }
    }
}

/// Checks that all that the step takes as known is among `facts`, and returns it.
fn check_given(view: &View, facts: &Facts, step: &Step) -> Facts {
    let mut given = Facts::new();
    for clue in &step.clues {
        assert_eq!(view.numbers[clue.pos], Some(clue.number));
        given.extend(mines_at(&clue.known_mines));
        add_safe(&mut given, &clue.known_safe);
    }
    if step.reason == Reason::MinesFound {
        // It stands for many steps, of which the later ones know what the earlier ones found.
        let is_its_own = |cell: &Pos| step.mines.contains(cell) || step.safe.contains(cell);
        given.retain(|cell, _| !is_its_own(cell) || facts.contains_key(cell));
    }
    for (cell, is_mine) in &given {
        assert_eq!(facts.get(cell), Some(is_mine), "{step:?}");
    }
    given
}

/// Checks that the steps lead from the opposite of the claims to a contradiction.
fn check_supposition(view: &View, given: &Facts, claims: &Facts, steps: &[Step], may_skip: bool) {
    let mut supposed = given.clone();
    supposed.extend(claims.iter().map(|(&cell, is_mine)| (cell, !is_mine)));
    for step in steps {
        check_step(view, &mut supposed, step, may_skip);
    }
    assert!(is_contradiction(steps.last().unwrap()));
}

fn is_contradiction(step: &Step) -> bool {
    matches!(step.reason, Reason::TooMany(..) | Reason::TooFew(_))
}

fn check_bound(view: &View, given: &Facts, bound: &Bound) {
    let behind = Bound::in_order(std::slice::from_ref(bound));
    let clues: Vec<Pos> = behind.iter().map(|bound| bound.clue.pos).collect();
    let fillings = Fillings::of(view, given, &clues);
    let set = fillings.bits(&bound.cells);
    assert_eq!(set.count_ones() as usize, bound.cells.len());
    for way in fillings.ways {
        let mines = (way & set).count_ones() as usize;
        let holds = match bound.limit {
            Limit::AtMost => mines <= bound.mines,
            Limit::AtLeast => mines >= bound.mines,
            Limit::Exactly => mines == bound.mines,
        };
        assert!(holds, "{bound:?}");
    }
}
