//! Grades a board by listing arrangements of mines. It uses nothing of the solver or the generator.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Grid, Minefield, Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Gentle,
    Tricky,
    Evil,
    /// Logic clears it, but needs the mine count as soon as two clues get stuck.
    CountsFirst,
    NeedsAGuess,
}

pub fn grade(minefield: &Minefield, start: Pos) -> Grade {
    let mut player = PlainPlayer::new(minefield, start);
    if player.clears_by(&[PlainPlayer::by_one_clue]) {
        return Grade::Gentle;
    }
    if player.clears_by(&[PlainPlayer::by_one_clue, PlainPlayer::by_two_clues]) {
        return Grade::Tricky;
    }
    let proved = player.by_all_clues();
    let more_clues_give_a_safe_cell = proved.iter().any(|&cell| !minefield.is_mine(cell));
    if !player.clears_by(&EVERY_METHOD) {
        Grade::NeedsAGuess
    } else if more_clues_give_a_safe_cell {
        Grade::Evil
    } else {
        Grade::CountsFirst
    }
}

pub fn needs_the_count(minefield: &Minefield, start: Pos) -> bool {
    !PlainPlayer::new(minefield, start).clears_by(&EVERY_METHOD[..3])
}

pub fn is_cleared_by_three_clues(minefield: &Minefield, start: Pos) -> bool {
    PlainPlayer::new(minefield, start).clears_by(&[
        PlainPlayer::by_one_clue,
        PlainPlayer::by_two_clues,
        PlainPlayer::by_three_clues,
    ])
}

/// A way to find cells whose content is certain.
type Method = fn(&PlainPlayer) -> Vec<Pos>;

const EVERY_METHOD: [Method; 4] = [
    PlainPlayer::by_one_clue,
    PlainPlayer::by_two_clues,
    PlainPlayer::by_all_clues,
    PlainPlayer::by_the_count,
];

/// So many of these cells are mines.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Sum {
    cells: Vec<Pos>,
    mines: usize,
}

impl Sum {
    fn overlaps(&self, other: &Self) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }
}

struct PlainPlayer {
    minefield: Minefield,
    /// Whether a cell is open, or is known to be a mine.
    is_decided: Grid<bool>,
}

impl PlainPlayer {
    fn new(minefield: &Minefield, start: Pos) -> Self {
        Self {
            minefield: minefield.clone(),
            is_decided: Grid::from_fn(minefield.size(), |pos| pos == start),
        }
    }

    fn clears_by(&mut self, methods: &[Method]) -> bool {
        while self.step_by(methods) {}
        let undecided = self.undecided();
        self.mines_among(&undecided) == undecided.len()
    }

    /// Uses the first method that decides a cell, and returns whether there was one.
    fn step_by(&mut self, methods: &[Method]) -> bool {
        for method in methods {
            let cells = method(self);
            for &cell in &cells {
                self.is_decided[cell] = true;
            }
            if !cells.is_empty() {
                return true;
            }
        }
        false
    }

    fn undecided(&self) -> Vec<Pos> {
        let cells = self.minefield.size().positions();
        cells.filter(|&cell| !self.is_decided[cell]).collect()
    }

    fn mines_among(&self, cells: &[Pos]) -> usize {
        let is_mine = |cell: &&Pos| self.minefield.is_mine(**cell);
        cells.iter().filter(is_mine).count()
    }

    /// What the open numbers say of the undecided cells.
    fn clues(&self) -> Vec<Sum> {
        let size = self.minefield.size();
        let mut clues = BTreeSet::new();
        for pos in size.positions() {
            if !self.is_decided[pos] || self.minefield.is_mine(pos) {
                continue;
            }
            let around = size.neighbours(pos);
            let cells: Vec<Pos> = around.filter(|&near| !self.is_decided[near]).collect();
            let mines = self.mines_among(&cells);
            if !cells.is_empty() {
                clues.insert(Sum { cells, mines });
            }
        }
        clues.into_iter().collect()
    }

    fn by_one_clue(&self) -> Vec<Pos> {
        let mut clues = self.clues();
        clues.retain(|clue| clue.mines == 0 || clue.mines == clue.cells.len());
        clues.into_iter().flat_map(|clue| clue.cells).collect()
    }

    fn by_two_clues(&self) -> Vec<Pos> {
        let clues = self.clues();
        let mut certain = Vec::new();
        for pair in overlapping_pairs(&clues) {
            certain.extend(Arrangements::of(&pair).certain(|_| true));
        }
        certain
    }

    fn by_three_clues(&self) -> Vec<Pos> {
        let clues = self.clues();
        let mut certain = Vec::new();
        for [one, other] in overlapping_pairs(&clues) {
            for third in &clues {
                if third.overlaps(one) || third.overlaps(other) {
                    certain.extend(Arrangements::of(&[one, other, third]).certain(|_| true));
                }
            }
        }
        certain
    }

    fn by_all_clues(&self) -> Vec<Pos> {
        let groups = connected_groups(&self.clues());
        groups
            .iter()
            .flat_map(|group| group.certain(|_| true))
            .collect()
    }

    fn by_the_count(&self) -> Vec<Pos> {
        let mut groups = connected_groups(&self.clues());
        let mut untouched = self.undecided();
        let mines_left = self.mines_among(&untouched);
        untouched.retain(|cell| !groups.iter().any(|group| group.cells.contains(cell)));
        groups.push(Arrangements::of_free_cells(untouched));

        let mut certain = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            let elsewhere = totals_without(index, &groups);
            let fits = |mines: usize| elsewhere.iter().any(|other| other + mines == mines_left);
            certain.extend(group.certain(fits));
        }
        certain
    }
}

fn overlapping_pairs(clues: &[Sum]) -> Vec<[&Sum; 2]> {
    let mut pairs = Vec::new();
    for (index, one) in clues.iter().enumerate() {
        for other in &clues[..index] {
            if one.overlaps(other) {
                pairs.push([one, other]);
            }
        }
    }
    pairs
}

fn connected_groups(clues: &[Sum]) -> Vec<Arrangements> {
    let mut left: Vec<&Sum> = clues.iter().collect();
    let mut groups = Vec::new();
    while let Some(first) = left.pop() {
        let mut group = vec![first];
        while let Some(index) = left.iter().position(|clue| overlaps_any(clue, &group)) {
            group.push(left.remove(index));
        }
        groups.push(Arrangements::of(&group));
    }
    groups
}

fn overlaps_any(clue: &Sum, others: &[&Sum]) -> bool {
    others.iter().any(|other| other.overlaps(clue))
}

/// The numbers of mines that all the groups but one can hold together.
fn totals_without(left_out: usize, groups: &[Arrangements]) -> BTreeSet<usize> {
    let mut totals = BTreeSet::from([0]);
    for (index, group) in groups.iter().enumerate() {
        if index == left_out {
            continue;
        }
        let earlier = std::mem::take(&mut totals);
        for mines in group.by_mines.keys() {
            totals.extend(earlier.iter().map(|total| total + mines));
        }
    }
    totals
}

/// What a cell is in at least one arrangement.
#[derive(Clone, Copy, Default)]
struct Seen {
    mined: bool,
    safe: bool,
}

struct Arrangements {
    cells: Vec<Pos>,
    /// For each number of mines that the cells can hold, what each of them can then be.
    by_mines: BTreeMap<usize, Vec<Seen>>,
}

impl Arrangements {
    fn of(clues: &[&Sum]) -> Self {
        let mut cells = Vec::new();
        for &cell in clues.iter().flat_map(|clue| &clue.cells) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        let mut arrangements = Self {
            cells,
            by_mines: BTreeMap::new(),
        };
        arrangements.complete(&mut Vec::new(), clues);
        arrangements
    }

    fn of_free_cells(cells: Vec<Pos>) -> Self {
        let mut by_mines = BTreeMap::new();
        for mines in 0..=cells.len() {
            let seen = Seen {
                mined: mines > 0,
                safe: mines < cells.len(),
            };
            by_mines.insert(mines, vec![seen; cells.len()]);
        }
        Self { cells, by_mines }
    }

    /// Notes every arrangement in which the first cells are mined as `chosen` says.
    fn complete(&mut self, chosen: &mut Vec<bool>, clues: &[&Sum]) {
        let Some(&next) = self.cells.get(chosen.len()) else {
            self.note(chosen);
            return;
        };
        for is_mine in [false, true] {
            chosen.push(is_mine);
            let mut touching = clues.iter().filter(|clue| clue.cells.contains(&next));
            if touching.all(|clue| self.can_meet(clue, chosen)) {
                self.complete(chosen, clues);
            }
            chosen.pop();
        }
    }

    fn can_meet(&self, clue: &Sum, chosen: &[bool]) -> bool {
        let mut least = 0;
        let mut most = clue.cells.len();
        for (cell, &is_mine) in self.cells.iter().zip(chosen) {
            if clue.cells.contains(cell) {
                least += usize::from(is_mine);
                most -= usize::from(!is_mine);
            }
        }
        (least..=most).contains(&clue.mines)
    }

    fn note(&mut self, chosen: &[bool]) {
        let mines = chosen.iter().filter(|&&is_mine| is_mine).count();
        let nothing_seen = vec![Seen::default(); chosen.len()];
        let cells = self.by_mines.entry(mines).or_insert(nothing_seen);
        for (seen, &is_mine) in cells.iter_mut().zip(chosen) {
            seen.mined |= is_mine;
            seen.safe |= !is_mine;
        }
    }

    /// The cells that are the same in all the arrangements whose number of mines `fits`.
    fn certain(&self, fits: impl Fn(usize) -> bool) -> Vec<Pos> {
        let mut fitting = self.by_mines.clone();
        fitting.retain(|&mines, _| fits(mines));

        let mut certain = Vec::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            let can_be_mined = fitting.values().any(|seen| seen[index].mined);
            let can_be_safe = fitting.values().any(|seen| seen[index].safe);
            if can_be_mined != can_be_safe {
                certain.push(cell);
            }
        }
        certain
    }
}
