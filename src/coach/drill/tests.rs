use std::cmp::Ordering;
use std::collections::HashSet;

use strum::VariantArray;

use super::Drill;
use crate::engine::{Pos, View};
use crate::formats::position;
use crate::generate::{Dice, Seed};
use crate::solver::brute_force::{decided, finds_a_safe_cell, mines_at, open_cells};
use crate::solver::hint_tests::Sample;
use crate::solver::{Pattern, Tier};

const DRILLS: usize = 12;

/// The name of each pair of clues that decides something, worked out from the board alone.
fn names_of_pairs(view: &View, flags: &[Pos]) -> HashSet<Pattern> {
    let clues = open_cells(view);
    let mut names = HashSet::new();
    for &one in &clues {
        for &other in &clues {
            if one >= other || one.distance(other) > 2 {
                continue;
            }
            let cells = decided(view, &mines_at(flags), &[one, other], false).unwrap();
            if !cells.is_empty() {
                names.insert(name_of_pair(view, flags, one, other));
            }
        }
    }
    names
}

fn name_of_pair(view: &View, flags: &[Pos], one: Pos, other: Pos) -> Pattern {
    let around = |clue| view.size().neighbours(clue);
    let flags_around = |clue| around(clue).filter(|cell| flags.contains(cell)).count();
    let need = |clue: Pos| usize::from(view.numbers[clue].unwrap()) - flags_around(clue);

    let shared: Vec<Pos> = around(one)
        .filter(|cell| cell.distance(other) == 1)
        .filter(|cell| view.numbers[*cell].is_none() && !flags.contains(cell))
        .collect();
    let &[first, second] = &shared[..] else {
        return Pattern::Overlap;
    };

    let is_in_line = one.row == other.row || one.col == other.col;
    let is_wall = is_in_line && one.distance(other) == 1 && first.distance(second) == 1;
    let is_reduced = flags_around(one) + flags_around(other) > 0;
    let mut needs = [need(one), need(other)];
    needs.sort_unstable();
    match needs {
        [1, 1 | 2] if is_wall && is_reduced => Pattern::Reduction,
        [1, 1] if is_wall => Pattern::OneOne,
        [1, 2] if is_wall => Pattern::OneTwo,
        [1, 1] => Pattern::Hole,
        _ => Pattern::Overlap,
    }
}

/// Whether a row or a column shows these numbers one after another.
fn spells(view: &View, numbers: &[u8]) -> bool {
    view.size().positions().any(|start| {
        spells_from(view, numbers, start, 0, 1) || spells_from(view, numbers, start, 1, 0)
    })
}

fn spells_from(view: &View, numbers: &[u8], start: Pos, down: u8, right: u8) -> bool {
    (0..).zip(numbers).all(|(step, &number)| {
        let pos = Pos::new(start.row + step * down, start.col + step * right);
        view.size().contains(pos) && view.numbers[pos] == Some(number)
    })
}

/// Checks a drill as it is printed, by brute force.
fn check(drill: &Drill, pattern: Pattern) {
    let text = position::write_faces(drill.minefield().spec(), |pos| drill.faces()[pos]);
    let sample = Sample::read(&text);
    assert_eq!(sample.proof(), Some(drill.proof()), "{text}");
    assert_eq!(drill.proof().pattern, pattern, "{text}");

    let Sample { view, flags, .. } = sample;
    assert!(view.size().rows() <= 7 && view.size().cols() <= 9);
    check_answers(drill, &view, &text);
    if pattern == Pattern::OneClue {
        assert!(flags.is_empty(), "{text}");
    } else {
        assert_eq!(flags, mines_by_one_clue(&view), "{text}");
    }
    if pattern.tier() == Tier::TwoClues {
        check_pairs(pattern, &view, &flags, &text);
    }
    check_difficulty(pattern, &view, &text);
}

/// The drill's safe cells and its minefield agree with all that the position proves.
fn check_answers(drill: &Drill, view: &View, text: &str) {
    let truth = decided(view, &mines_at(&[]), &open_cells(view), true);
    let mut safe = Vec::new();
    for (cell, is_mine) in truth.expect("the position is possible") {
        assert_eq!(drill.minefield().is_mine(cell), is_mine, "{text}");
        if !is_mine {
            safe.push(cell);
        }
    }
    assert!(drill.odds().safe_cells().eq(safe), "{text}");
}

fn mines_by_one_clue(view: &View) -> Vec<Pos> {
    let mut mines = Vec::new();
    for clue in open_cells(view) {
        for (cell, is_mine) in decided(view, &mines_at(&[]), &[clue], false).unwrap() {
            if is_mine {
                mines.push(cell);
            }
        }
    }
    mines.sort_unstable();
    mines.dedup();
    mines
}

/// Every pair of clues that decides something is the pattern, or a part of it.
fn check_pairs(pattern: Pattern, view: &View, flags: &[Pos], text: &str) {
    let (pair, numbers): (_, &[u8]) = match pattern {
        Pattern::OneTwoOne => (Pattern::OneTwo, &[1, 2, 1]),
        Pattern::OneTwoTwoOne => (Pattern::OneTwo, &[1, 2, 2, 1]),
        _ => (pattern, &[]),
    };
    assert_eq!(names_of_pairs(view, flags), HashSet::from([pair]), "{text}");
    assert!(spells(view, numbers), "{text}");
}

/// No safe cell can be found with less than the pattern uses.
fn check_difficulty(pattern: Pattern, view: &View, text: &str) {
    let fewest_clues = (1..=3).find(|&clues| finds_a_safe_cell(view, mines_at(&[]), clues));
    let expected = match pattern {
        Pattern::OneClue => Some(1),
        Pattern::ThreeClues => Some(3),
        Pattern::Chain | Pattern::MineCount => None,
        _ => Some(2),
    };
    assert_eq!(fewest_clues, expected, "{text}");

    let without_count = decided(view, &mines_at(&[]), &open_cells(view), false).unwrap();
    let needs_the_count = without_count.values().all(|&is_mine| is_mine);
    assert_eq!(needs_the_count, pattern == Pattern::MineCount, "{text}");
}

/// How many different values `feature` has among the drills.
fn variety<T: std::fmt::Debug>(drills: &[Drill], feature: impl Fn(&Drill) -> T) -> usize {
    let values: HashSet<String> = drills
        .iter()
        .map(|drill| format!("{:?}", feature(drill)))
        .collect();
    values.len()
}

/// On which side of the proof's first clue the answer lies.
fn side_of_answer(drill: &Drill) -> (Ordering, Ordering) {
    let clue = drill.proof().steps[0].clues[0].pos;
    let answer = drill.proof().cell;
    (answer.row.cmp(&clue.row), answer.col.cmp(&clue.col))
}

#[test]
fn drills_are_possible_and_varied_and_need_their_pattern() {
    for &pattern in Pattern::VARIANTS {
        let mut dice = Dice::new(Seed(1));
        let drills: Vec<Drill> = (0..DRILLS)
            .map(|_| Drill::deal(pattern, &mut dice))
            .collect();
        for drill in &drills {
            check(drill, pattern);
        }

        let positions = variety(&drills, |drill| drill.faces().clone());
        assert_eq!(positions, DRILLS, "{pattern}");
        let sizes = variety(&drills, |drill| drill.faces().size());
        assert!(sizes >= 4, "{pattern}");
        // The shapes turn, so the answer lies on several sides of the first clue.
        assert!(variety(&drills, side_of_answer) >= 3, "{pattern}");
    }
}
