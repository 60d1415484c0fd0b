//! Gentle, tricky and evil boards, as the reference grades them.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::reference::{Grade, grade, is_cleared_by_three_clues, needs_the_count};
use crate::engine::{Board, Minefield, Pos, Spec};
use crate::formats::text_layout;
use crate::generate::*;
use crate::solver::{Budget, Pattern, Tier};

const GRADED: [(Promise, Grade); 3] = [
    (Promise::Gentle, Grade::Gentle),
    (Promise::Tricky, Grade::Tricky),
    (Promise::Evil, Grade::Evil),
];

fn deal(promise: Promise, spec: Spec, start: Pos, seed: u64) -> Result<Minefield, NoBoard> {
    let mut budget = Budget::new(DEALING_STEPS, None);
    let mut dice = Dice::new(Seed(seed));
    deal_promised(promise, spec, start, &mut dice, &mut budget)
}

fn first_classic_deal(wanted: Grade, spec: Spec, start: Pos, seed: u64) -> Minefield {
    let mut dice = Dice::new(Seed(seed));
    loop {
        let field = deal_classic(spec, FirstReveal::Opening, start, &mut dice);
        if grade(&field, start) == wanted {
            return field;
        }
    }
}

/// This is why every board that keeps the promise is equally likely.
#[test]
fn a_level_is_the_first_classic_deal_that_keeps_the_promise() {
    for (promise, wanted, spec, seeds) in [
        (Promise::Gentle, Grade::Gentle, Spec::EASY, 50),
        (Promise::Tricky, Grade::Tricky, Spec::EASY, 50),
        (Promise::Evil, Grade::Evil, Spec::EASY, 8),
        (Promise::Gentle, Grade::Gentle, Spec::NORMAL, 10),
        (Promise::Tricky, Grade::Tricky, Spec::NORMAL, 10),
        (Promise::Evil, Grade::Evil, Spec::NORMAL, 2),
        (Promise::Gentle, Grade::Gentle, Spec::HARD, 1),
        (Promise::Tricky, Grade::Tricky, Spec::EXPERT, 3),
    ] {
        let start = spec.size().centre();
        for seed in 0..seeds {
            let expected = first_classic_deal(wanted, spec, start, seed);
            assert_eq!(deal(promise, spec, start, seed), Ok(expected));
        }
    }
}

fn assert_promises_kept(spec: Spec, seeds: u64) {
    for (promise, wanted) in GRADED {
        for seed in 0..seeds {
            let size = spec.size();
            let start = size.pos(Dice::new(Seed(seed)).below(size.cells()));
            let case = format!("{promise:?} {spec:?} {seed}");
            let field = deal(promise, spec, start, seed).expect(&case);

            let mines = size.positions().filter(|&pos| field.is_mine(pos));
            assert_eq!(mines.count(), usize::from(spec.mines()), "{case}");
            assert_eq!(field.number(start), 0, "{case}");
            assert_eq!(grade(&field, start), wanted, "{case}");
        }
    }
}

#[test]
fn the_levels_keep_each_promise_from_any_start() {
    for spec in [Spec::EASY, Spec::NORMAL, Spec::HARD, Spec::EXPERT] {
        assert_promises_kept(spec, 4);
    }
}

#[test]
fn small_dense_narrow_and_sparse_boards_keep_each_promise() {
    for (rows, cols, mines) in [
        (5, 5, 6),
        (9, 9, 28),
        (16, 30, 140),
        (3, 40, 24),
        (30, 30, 12),
        (40, 50, 50),
    ] {
        assert_promises_kept(Spec::new(rows, cols, mines).unwrap(), 2);
    }
}

#[test]
fn most_easy_no_guess_boards_are_gentle_and_few_are_evil() {
    let start = Spec::EASY.size().centre();
    let mut grades = Vec::new();
    for seed in 0..2000 {
        let field = deal(Promise::NoGuess, Spec::EASY, start, seed).unwrap();
        grades.push(grade(&field, start));
    }
    let per_mille = |wanted| grades.iter().filter(|&&found| found == wanted).count() / 2;

    assert!((690..750).contains(&per_mille(Grade::Gentle)));
    assert!((150..210).contains(&per_mille(Grade::Tricky)));
    assert!((1..12).contains(&per_mille(Grade::Evil)));
    assert_eq!(grades.iter().max(), Some(&Grade::CountsFirst));
}

#[test]
fn the_nearest_kind_is_one_that_the_same_seed_deals() {
    let corner = Pos::new(0, 0);
    // In a single row, no two clues share a cell.
    let row = Spec::new(1, 200, 1).unwrap();
    let refusal = deal(Promise::Tricky, row, corner, 1).unwrap_err();
    assert_eq!(refusal.nearest_kind(), BoardKind::Gentle);
    assert!(deal(Promise::Gentle, row, corner, 1).is_ok());
}

#[test]
fn a_hopeless_search_can_be_cancelled() {
    let reports = Cell::new(0);
    let cancel = |_| {
        reports.set(reports.get() + 1);
        ControlFlow::Break(())
    };
    let mut budget = Budget::new(DEALING_STEPS, Some(&cancel));
    let spec = Spec::new(9, 9, 1).unwrap();
    let mut dice = Dice::new(Seed(1));
    let dealt = deal_promised(Promise::Evil, spec, Pos::new(4, 4), &mut dice, &mut budget);

    // A search that went on would report again, and would find a no-guess board to offer.
    assert_eq!(reports.get(), 1);
    assert_eq!(dealt.unwrap_err().nearest_kind(), BoardKind::Classic);
}

fn hardest_pattern(minefield: &Minefield, start: Pos) -> Pattern {
    let board = Board {
        minefield: minefield.clone(),
        start: Some(start),
    };
    match hardest_step(&board) {
        Some(HardestStep::Named(pattern)) => pattern,
        unnamed => panic!("{unnamed:?} for\n{}", text_layout::write(&board)),
    }
}

#[test]
fn the_hardest_step_of_an_evil_board_is_the_easiest_that_clears_it() {
    let start = Spec::NORMAL.size().centre();
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let field = deal(Promise::Evil, Spec::NORMAL, start, seed).unwrap();
        let expected = if needs_the_count(&field, start) {
            Pattern::MineCount
        } else if is_cleared_by_three_clues(&field, start) {
            Pattern::ThreeClues
        } else {
            Pattern::Chain
        };
        assert_eq!(hardest_pattern(&field, start), expected, "{seed}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn the_hardest_step_of_a_gentle_or_tricky_board_is_of_its_tier() {
    let start = Spec::EXPERT.size().centre();
    let gentle = deal(Promise::Gentle, Spec::EXPERT, start, 1).unwrap();
    assert_eq!(hardest_pattern(&gentle, start), Pattern::OneClue);

    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let tricky = deal(Promise::Tricky, Spec::EXPERT, start, seed).unwrap();
        seen.insert(hardest_pattern(&tricky, start));
    }
    assert!(seen.iter().all(|pattern| pattern.tier() == Tier::TwoClues));
    assert!(seen.len() > 2, "{seen:?}");
}
