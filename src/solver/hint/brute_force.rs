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

fn unknown_around(view: &View, facts: &Facts, clue: Pos) -> Vec<Pos> {
    let around = view.size().neighbours(clue);
    around
        .filter(|&cell| view.numbers[cell].is_none() && !facts.contains_key(&cell))
        .collect()
}

/// The unknown cells that the clues touch, and each way to fill them, as a bit for each cell.
fn arrangements(view: &View, facts: &Facts, clues: &[Pos]) -> (Vec<Pos>, Vec<u128>) {
    let (mut cells, mut ways) = (Vec::new(), vec![0u128]);
    for &clue in clues {
        let (around, first_new) = (unknown_around(view, facts, clue), cells.len());
        cells.extend(Vec::from_iter(
            around.iter().filter(|cell| !cells.contains(*cell)),
        ));
        let touched = bits(&cells, &around);
        let known = view
            .size()
            .neighbours(clue)
            .filter(|cell| facts.get(cell) == Some(&true));
        let need = i32::from(view.numbers[clue].unwrap()) - known.count() as i32;
        let choices = 0..1u128 << (cells.len() - first_new);
        let longer = ways
            .iter()
            .flat_map(|way| choices.clone().map(move |new| way | new << first_new));
        ways = longer
            .filter(|way| (way & touched).count_ones() as i32 == need)
            .collect();
    }
    (cells, ways)
}

fn bits(cells: &[Pos], chosen: &[Pos]) -> u128 {
    (0..cells.len())
        .filter(|&bit| chosen.contains(&cells[bit]))
        .map(|bit| 1 << bit)
        .sum()
}

/// What the clues decide, with the mine count or without. `None` if they are impossible.
pub fn decided(view: &View, facts: &Facts, clues: &[Pos], with_count: bool) -> Option<Facts> {
    let (cells, mut ways) = arrangements(view, facts, clues);
    let mut found = Facts::new();
    if with_count {
        let is_untouched = |pos: &Pos| {
            view.numbers[*pos].is_none() && !facts.contains_key(pos) && !cells.contains(pos)
        };
        let untouched: Vec<Pos> = view.size().positions().filter(is_untouched).collect();
        let left = view.mines - facts.values().filter(|&&is_mine| is_mine).count();
        let over = |way: &u128| left.checked_sub(way.count_ones() as usize);
        ways.retain(|way| over(way).is_some_and(|over| over <= untouched.len()));
        for (mines, is_mine) in [(0, false), (untouched.len(), true)] {
            if ways.iter().all(|way| over(way) == Some(mines)) {
                found.extend(untouched.iter().map(|&cell| (cell, is_mine)));
            }
        }
    }
    let first = *ways.first()?;
    let changing = ways
        .iter()
        .fold(0, |changing, way| changing | (way ^ first));
    let steady = (0..cells.len()).filter(|bit| changing >> bit & 1 == 0);
    found.extend(steady.map(|bit| (cells[bit], first >> bit & 1 == 1)));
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
    let mut sets: Vec<Vec<Pos>> = clues.iter().map(|&clue| vec![clue]).collect();
    for _ in 1..at_once {
        for set in sets.clone() {
            let near = clues
                .iter()
                .filter(|&&clue| set.iter().any(|it| it.distance(clue) <= 2));
            sets.extend(near.map(|&clue| sorted(set.iter().copied().chain([clue]))));
        }
        sets = sorted(sets);
    }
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

/// Checks that each step follows from its own clues, the flags, and the steps before it.
pub fn check_steps(view: &View, proof: &Proof, may_skip: bool) {
    let mut facts = mines_at(&proof.flags);
    proof
        .steps
        .iter()
        .for_each(|step| check_step(view, &mut facts, step, may_skip));
    let last = proof.steps.last().unwrap();
    assert!(last.safe.contains(&proof.cell) || last.mines.contains(&proof.cell));
}

fn check_step(view: &View, facts: &mut Facts, step: &Step, may_skip: bool) {
    let mut given = Facts::new();
    for clue in &step.clues {
        assert_eq!(view.numbers[clue.pos], Some(clue.number));
        given.extend(mines_at(&clue.known_mines));
        given.extend(clue.known_safe.iter().map(|&cell| (cell, false)));
    }
    if step.reason == Reason::MinesFound {
        // It stands for many steps, of which the later ones know what the earlier ones found.
        let is_its_own = |cell: &Pos| step.mines.contains(cell) || step.safe.contains(cell);
        given.retain(|cell, _| !is_its_own(cell) || facts.contains_key(cell));
    }
    assert!(
        given
            .iter()
            .all(|(cell, is_mine)| facts.get(cell) == Some(is_mine)),
        "{step:?}"
    );
    let mut claims = mines_at(&step.mines);
    claims.extend(step.safe.iter().map(|&cell| (cell, false)));
    let clues: Vec<Pos> = step.clues.iter().map(|clue| clue.pos).collect();
    match &step.reason {
        Reason::Satisfied(_, sets) | Reason::NeedsTheRest(_, sets) | Reason::TooMany(_, sets) => {
            Bound::in_order(sets)
                .into_iter()
                .for_each(|bound| check_bound(view, &given, bound));
        }
        Reason::Suppose(steps) => {
            let mut supposed = given.clone();
            supposed.extend(claims.iter().map(|(&cell, is_mine)| (cell, !is_mine)));
            steps
                .iter()
                .for_each(|step| check_step(view, &mut supposed, step, may_skip));
            assert!(matches!(
                steps.last().unwrap().reason,
                Reason::TooMany(..) | Reason::TooFew(_)
            ));
        }
        Reason::Count { found, left, .. } => {
            let mines = facts.values().filter(|&&is_mine| is_mine).count();
            assert_eq!((*found, found + left), (mines, view.mines));
            given = facts.clone();
        }
        _ => {}
    }
    match decided(view, &given, &clues, step.counts_mines()) {
        Some(found) => {
            assert!(!claims.is_empty(), "{step:?}");
            let is_true = |(cell, is_mine)| found.get(cell).or(given.get(cell)) == Some(is_mine);
            assert!(claims.iter().all(is_true), "{step:?}");
            // A step of one clue or two gives every cell that those decide. Only on the way to one
            // chosen cell may it leave out the safe cells that some other step has found.
            let is_given = |cell| claims.contains_key(cell) || facts.contains_key(cell);
            let is_told = |(cell, is_mine): (_, &bool)| is_given(cell) || may_skip && !is_mine;
            assert!(
                step.pattern.tier() > Tier::TwoClues || found.iter().all(is_told),
                "{step:?}"
            );
        }
        None => assert!(
            matches!(step.reason, Reason::TooMany(..) | Reason::TooFew(_)),
            "{step:?}"
        ),
    }
    facts.extend(claims);
}

fn check_bound(view: &View, given: &Facts, bound: &Bound) {
    let behind = Bound::in_order(std::slice::from_ref(bound));
    let (cells, ways) = arrangements(
        view,
        given,
        &Vec::from_iter(behind.iter().map(|it| it.clue.pos)),
    );
    let set = bits(&cells, &bound.cells);
    assert_eq!(set.count_ones() as usize, bound.cells.len());
    for mines in ways.iter().map(|way| (way & set).count_ones() as usize) {
        let holds = match bound.limit {
            Limit::AtMost => mines <= bound.mines,
            Limit::AtLeast => mines >= bound.mines,
            Limit::Exactly => mines == bound.mines,
        };
        assert!(holds, "{bound:?}");
    }
}
