//! Gives the groups of an explanation the colours and the letters that tell them apart.

use std::collections::HashMap;

use super::picture::{COLOURS, Highlight, LitGroup, Picture};
use crate::engine::Pos;

/// A group keeps its colour if it comes back within this many pictures.
const PICTURES_REMEMBERED: usize = 6;
/// The colours that each kind of group tries, in order. A set's mark goes with its colour.
const CLUE_COLOURS: [usize; COLOURS] = [0, 2, 3, 1];
const SET_COLOURS: [usize; COLOURS] = [1, 3, 2, 0];
const LETTERS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

/// Each group keeps its recent colour, unless another has claimed it. The rest get free ones.
/// `before` holds the earlier pictures of the same explanation.
pub fn choose_colours(groups: &mut [LitGroup], before: &[Picture]) {
    let recent = &before[before.len().saturating_sub(PICTURES_REMEMBERED)..];
    let mut coloured: Vec<&mut LitGroup> = groups.iter_mut().collect();
    coloured.retain(|group| group.highlight.colour().is_some());
    // Sets go first, because their marks must stay the same from one picture to the next.
    coloured.sort_by_key(|group| !is_set(group));

    let mut taken = Vec::new();
    let mut newcomers = Vec::new();
    for group in coloured {
        match recent_colour(group, recent) {
            Some(colour) if !taken.contains(&colour) => paint(group, colour, &mut taken),
            _ => newcomers.push(group),
        }
    }
    for group in newcomers {
        let colour = free_colour(group, &taken, recent);
        paint(group, colour, &mut taken);
    }
}

fn is_set(group: &LitGroup) -> bool {
    matches!(group.highlight, Highlight::Set { .. })
}

fn paint(group: &mut LitGroup, new_colour: usize, taken: &mut Vec<usize>) {
    if let Highlight::Clue { colour, .. } | Highlight::Set { colour } = &mut group.highlight {
        *colour = new_colour;
    }
    taken.push(new_colour);
}

/// The colour that the same cells last had. A set that joins others takes the colour of the first.
fn recent_colour(group: &LitGroup, recent: &[Picture]) -> Option<usize> {
    for picture in recent.iter().rev() {
        if let Some(same) = picture.groups.iter().find(|old| old.cells == group.cells) {
            return same.highlight.colour();
        }
        let sets: Vec<&LitGroup> = picture.groups.iter().filter(|old| is_set(old)).collect();
        let mut joined: Vec<Pos> = sets.iter().flat_map(|set| set.cells.clone()).collect();
        joined.sort_unstable();
        if joined == group.cells {
            return sets.first()?.highlight.colour();
        }
    }
    None
}

/// It avoids the colour of a recent set, which may come back.
fn free_colour(group: &LitGroup, taken: &[usize], recent: &[Picture]) -> usize {
    let order = if is_set(group) {
        SET_COLOURS
    } else {
        CLUE_COLOURS
    };
    let free = order.into_iter().filter(|colour| !taken.contains(colour));
    let oldest = free.min_by_key(|&colour| last_use_by_a_set(colour, recent));
    oldest.unwrap_or_default()
}

fn last_use_by_a_set(colour: usize, recent: &[Picture]) -> Option<usize> {
    let is_that_set = |group: &LitGroup| group.highlight == Highlight::Set { colour };
    recent
        .iter()
        .rposition(|picture| picture.groups.iter().any(is_that_set))
}

/// Clues that show the same number get a letter each, in the order in which they first appear.
pub fn letter_like_clues(pictures: &mut [Picture]) {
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
