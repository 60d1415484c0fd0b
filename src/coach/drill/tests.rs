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
    let around = |clue| view.size().neighbours(clue);
    let printed = |clue: Pos| usize::from(view.numbers[clue].unwrap());
    let need = |clue| printed(clue) - around(clue).filter(|cell| flags.contains(cell)).count();
    let clues = open_cells(view);
    let pairs = clues
        .iter()
        .flat_map(|&one| clues.iter().map(move |&other| (one, other)));
    let name = |(one, other): (Pos, Pos)| {
        let is_shared = |cell: &Pos| {
            cell.distance(other) == 1 && view.numbers[*cell].is_none() && !flags.contains(cell)
        };
        let shared: Vec<Pos> = around(one).filter(is_shared).collect();
        let &[first, second] = &shared[..] else {
            return Pattern::Overlap;
        };
        let is_in_line = one.row == other.row || one.col == other.col;
        let is_wall = is_in_line && one.distance(other) == 1 && first.distance(second) == 1;
        let is_reduced = need(one) + need(other) < printed(one) + printed(other);
        match (need(one).min(need(other)), need(one).max(need(other))) {
            (1, 1 | 2) if is_wall && is_reduced => Pattern::Reduction,
            (1, 1) if is_wall => Pattern::OneOne,
            (1, 2) if is_wall => Pattern::OneTwo,
            (1, 1) => Pattern::Hole,
            _ => Pattern::Overlap,
        }
    };
    let decides = |&(one, other): &(Pos, Pos)| {
        one < other
            && one.distance(other) <= 2
            && !decided(view, &mines_at(flags), &[one, other], false)
                .unwrap()
                .is_empty()
    };
    pairs.filter(decides).map(name).collect()
}

/// Whether a row or a column shows these numbers one after another.
fn spells(view: &View, numbers: &[u8]) -> bool {
    let size = view.size();
    let spelled = |start: Pos, (down, right): (u8, u8)| {
        let cells = (0..).map(|step| Pos::new(start.row + step * down, start.col + step * right));
        numbers
            .iter()
            .zip(cells)
            .all(|(&it, pos)| size.contains(pos) && view.numbers[pos] == Some(it))
    };
    size.positions()
        .any(|start| spelled(start, (0, 1)) || spelled(start, (1, 0)))
}

/// Checks a drill as it is printed, by brute force.
fn check(drill: &Drill, pattern: Pattern) {
    let text = position::write_faces(drill.minefield().spec(), |pos| drill.faces()[pos]);
    let sample = Sample::read(&text);
    assert_eq!(
        (sample.proof(), drill.proof().pattern),
        (Some(drill.proof()), pattern),
        "{text}"
    );
    let Sample { view, flags, .. } = sample;
    assert!(view.size().rows() <= 7 && view.size().cols() <= 9);

    let (clues, nothing) = (open_cells(&view), mines_at(&[]));
    let truth = decided(&view, &nothing, &clues, true).expect("the position is possible");
    let safe = truth.iter().filter(|it| !it.1).map(|it| *it.0);
    assert!(safe.eq(drill.odds().safe_cells()), "{text}");
    assert!(
        truth
            .iter()
            .all(|(&cell, &is_mine)| drill.minefield().is_mine(cell) == is_mine)
    );

    let by_one_clue = clues
        .iter()
        .flat_map(|&clue| decided(&view, &nothing, &[clue], false).unwrap());
    let mut plain_mines: Vec<Pos> = by_one_clue.filter(|it| it.1).map(|it| it.0).collect();
    plain_mines.sort_unstable();
    plain_mines.dedup();
    assert_eq!(
        flags,
        if pattern == Pattern::OneClue {
            Vec::new()
        } else {
            plain_mines
        },
        "{text}"
    );

    if pattern.tier() == Tier::TwoClues {
        let (pair, numbers): (_, &[u8]) = match pattern {
            Pattern::OneTwoOne => (Pattern::OneTwo, &[1, 2, 1]),
            Pattern::OneTwoTwoOne => (Pattern::OneTwo, &[1, 2, 2, 1]),
            _ => (pattern, &[]),
        };
        assert_eq!(
            names_of_pairs(&view, &flags),
            HashSet::from([pair]),
            "{text}"
        );
        assert!(spells(&view, numbers), "{text}");
    }

    let fewest_clues = (1..=3).find(|&clues| finds_a_safe_cell(&view, nothing.clone(), clues));
    let without_count = decided(&view, &nothing, &clues, false).unwrap();
    let expected = match pattern {
        Pattern::OneClue => Some(1),
        Pattern::ThreeClues => Some(3),
        Pattern::Chain | Pattern::MineCount => None,
        _ => Some(2),
    };
    assert_eq!(fewest_clues, expected, "{text}");
    assert_eq!(
        without_count.values().all(|&is_mine| is_mine),
        pattern == Pattern::MineCount
    );
}

#[test]
fn drills_are_possible_and_varied_and_need_their_pattern() {
    for &pattern in Pattern::VARIANTS {
        let mut dice = Dice::new(Seed(1));
        let drills = [(); DRILLS].map(|()| Drill::deal(pattern, &mut dice));
        drills.iter().for_each(|drill| check(drill, pattern));
        let kinds =
            |key: fn(&Drill) -> String| HashSet::<_>::from_iter(drills.iter().map(key)).len();
        assert_eq!(
            kinds(|drill| format!("{:?}", drill.faces())),
            DRILLS,
            "{pattern}"
        );
        assert!(
            kinds(|drill| format!("{:?}", drill.faces().size())) >= 4,
            "{pattern}"
        );
        // The shapes turn, so the answer lies on several sides of the first clue.
        let side = |drill: &Drill| {
            let (clue, cell) = (drill.proof().steps[0].clues[0].pos, drill.proof().cell);
            format!("{:?}", (cell.row.cmp(&clue.row), cell.col.cmp(&clue.col)))
        };
        assert!(kinds(side) >= 3, "{pattern}");
    }
}
