//! Gives the groups of an explanation the colours and the letters that tell them apart.

use std::collections::HashMap;

use super::picture::{COLOURS, Highlight, HintPicture, LitGroup};
use crate::engine::Pos;

/// Clues have this colour, so that a ring suggests no link with a set. Sets take it last.
const CLUE_COLOUR: usize = 0;
/// The colours that sets try, in order. A set's mark goes with its colour.
const SET_COLOURS: [usize; COLOURS] = [1, 3, 2, CLUE_COLOUR];
const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// Each set keeps the colour that it had `before`, in the earlier pictures of the same explanation.
/// New sets get free ones, and leave alone those of the `waiting` sets.
pub fn choose_colours(groups: &mut [LitGroup], waiting: &[Vec<Pos>], before: &[HintPicture]) {
    let mut taken = Vec::new();
    let mut newcomers = Vec::new();
    for set in groups.iter_mut().filter(|group| group.is_set()) {
        match earlier_colour(&set.cells, before) {
            Some(colour) if !taken.contains(&colour) => {
                paint(set, colour);
                taken.push(colour);
            }
            _ => newcomers.push(set),
        }
    }

    let reserved = waiting.iter().filter_map(|set| earlier_colour(set, before));
    let reserved: Vec<usize> = reserved.collect();
    for set in newcomers {
        let best = free_colours(&taken).min_by_key(|&colour| {
            let is_reserved = reserved.contains(&colour);
            (
                is_reserved,
                colour == CLUE_COLOUR,
                last_use_by_a_set(colour, before),
            )
        });
        let colour = best.unwrap_or_default();
        paint(set, colour);
        taken.push(colour);
    }

    let colour = clue_colour(&taken, before);
    for group in groups.iter_mut().filter(|group| !group.is_set()) {
        paint(group, colour);
    }
}

/// If a set has the usual colour, clues take the one that sets have left alone for longest.
fn clue_colour(taken: &[usize], before: &[HintPicture]) -> usize {
    if !taken.contains(&CLUE_COLOUR) {
        return CLUE_COLOUR;
    }
    let oldest = free_colours(taken).min_by_key(|&colour| last_use_by_a_set(colour, before));
    oldest.unwrap_or_default()
}

fn free_colours(taken: &[usize]) -> impl Iterator<Item = usize> {
    SET_COLOURS
        .into_iter()
        .filter(|colour| !taken.contains(colour))
}

fn paint(group: &mut LitGroup, new_colour: usize) {
    if let Highlight::Clue { colour, .. } | Highlight::Set { colour } = &mut group.highlight {
        *colour = new_colour;
    }
}

/// The colour that a set of these cells last had.
fn earlier_colour(cells: &[Pos], before: &[HintPicture]) -> Option<usize> {
    let mut groups = before.iter().rev().flat_map(|picture| &picture.groups);
    let same = groups.find(|old| old.is_set() && old.cells == cells)?;
    same.highlight.colour()
}

fn last_use_by_a_set(colour: usize, before: &[HintPicture]) -> Option<usize> {
    let is_that_set = |group: &LitGroup| group.highlight == Highlight::Set { colour };
    before
        .iter()
        .rposition(|picture| picture.groups.iter().any(is_that_set))
}

/// Clues that show the same number get a letter each, in the order in which they first appear.
pub fn letter_like_clues(pictures: &mut [HintPicture]) {
    let mut by_number: HashMap<u8, Vec<Pos>> = HashMap::new();
    for group in pictures.iter().flat_map(|picture| &picture.groups) {
        if let Highlight::Clue { number, .. } = group.highlight {
            let alike = by_number.entry(number).or_default();
            if !alike.contains(&group.cells[0]) {
                alike.push(group.cells[0]);
            }
        }
    }

    for group in pictures.iter_mut().flat_map(|picture| &mut picture.groups) {
        if let Highlight::Clue { number, letter, .. } = &mut group.highlight
            && by_number[number].len() > 1
        {
            let index = by_number[number]
                .iter()
                .position(|&it| it == group.cells[0]);
            *letter = index.map(|index| LETTERS[index % LETTERS.len()]);
        }
    }
}
