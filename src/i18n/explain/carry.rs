//! Keeps what a proof has shown on the board in its later pictures.

use std::collections::BTreeSet;

use super::draft::Draft;
use super::picture::{COLOURS, Highlight};
use crate::engine::Pos;

/// A proved mine or safe cell stays marked to the end.
pub fn keep_proved_cells(drafts: &mut [Draft]) {
    let mut mines = BTreeSet::new();
    let mut safe = BTreeSet::new();
    for draft in drafts {
        light_unlit(draft, Highlight::FoundMines, &mines);
        light_unlit(draft, Highlight::Safe, &safe);
        for group in draft.groups() {
            match group.highlight {
                Highlight::Mine => mines.extend(&group.cells),
                Highlight::Safe => safe.extend(&group.cells),
                _ => {}
            }
        }
    }
}

/// A set stays lit until its last use, in each picture that has its cells and a colour to spare.
pub fn keep_sets_in_use(drafts: &mut [Draft]) {
    let named: Vec<Vec<Vec<Pos>>> = drafts.iter().map(sets_of).collect();
    let mut in_use: Vec<&Vec<Pos>> = Vec::new();
    for (index, draft) in drafts.iter_mut().enumerate() {
        let later = &named[index + 1..];
        in_use.retain(|set| !named[index].contains(set));
        in_use.retain(|set| later.iter().any(|sets| sets.contains(set)));
        for set in &in_use {
            if has_room_for(draft, set) {
                draft.set(set);
            } else {
                draft.reserve_mark(set);
            }
        }
        in_use.extend(&named[index]);
    }
}

fn has_room_for(draft: &Draft, set: &[Pos]) -> bool {
    let lit = lit_cells(draft);
    // One colour is for the clues.
    sets_of(draft).len() < COLOURS - 1 && !set.iter().any(|cell| lit.contains(cell))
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
