//! Keeps what a proof has shown on the board in its later pictures.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::picture::Highlight;
use crate::engine::Pos;

/// A proved mine or safe cell stays marked to the end.
pub fn keep_proved_cells(drafts: &mut [Draft]) {
    let mut mines = BTreeSet::new();
    let mut safe = BTreeSet::new();
    for draft in drafts {
        light_unlit(draft, Highlight::FoundMines, &mines);
        light_unlit(draft, Highlight::FoundSafe, &safe);
        for group in draft.groups() {
            match group.highlight {
                Highlight::Mine => mines.extend(&group.cells),
                Highlight::Safe => safe.extend(&group.cells),
                _ => {}
            }
        }
    }
}

/// While a set is out of sight, no other takes its mark if it is going to come back.
pub fn keep_marks_of_sets(drafts: &mut [Draft]) {
    let lit: Vec<Vec<Vec<Pos>>> = drafts.iter().map(sets_of).collect();
    let mut seen = BTreeSet::new();
    for (index, draft) in drafts.iter_mut().enumerate() {
        for set in lit[index + 1..].iter().flatten() {
            if seen.contains(set) {
                draft.reserve_mark(set);
            }
        }
        seen.extend(&lit[index]);
    }
}

fn light_unlit(draft: &mut Draft, highlight: Highlight, cells: &BTreeSet<Pos>) {
    let unlit: Vec<Pos> = cells.difference(&lit_cells(draft)).copied().collect();
    if !unlit.is_empty() {
        draft.chip(highlight, &unlit);
    }
}

fn lit_cells(draft: &Draft) -> BTreeSet<Pos> {
    let groups = draft.groups().iter();
    groups.flat_map(|group| group.cells.clone()).collect()
}

fn sets_of(draft: &Draft) -> Vec<Vec<Pos>> {
    let sets = draft.groups().iter().filter(|group| group.is_set());
    sets.map(|set| set.cells.clone()).collect()
}
