mod graded;
mod reference;

use proptest::prelude::*;

use super::*;
use crate::engine::{Game, Minefield, Move, Pos, Spec, Status, View};
use crate::formats::text_layout;
use crate::solver::tests::{brute_force, budget};
use crate::solver::{Budget, odds};
use crate::tests::generators::seeded;

fn no_guess(spec: Spec, start: Pos, dice: &mut Dice) -> Result<Minefield, NoBoard> {
    let mut budget = Budget::new(DEALING_STEPS / 50, None);
    deal_promised(Promise::NoGuess, spec, start, dice, &mut budget)
}

/// Plays the real game, opening only what `safe_cells` finds in the player's view.
fn is_cleared_by(
    safe_cells: impl Fn(&View) -> Vec<Pos>,
    minefield: &Minefield,
    start: Pos,
) -> bool {
    let mut game = Game::new(minefield.spec());
    game.deal(minefield.clone());
    let mut safe = vec![start];
    while !safe.is_empty() {
        for pos in safe {
            // A blank cell may have opened this one already.
            let _ = game.play(Move::Reveal(pos));
        }
        if game.status() != Status::Playing {
            break;
        }
        safe = safe_cells(&game.view());
    }
    game.status() == Status::Won
}

fn by_brute_force(view: &View) -> Vec<Pos> {
    brute_force(view)
        .unwrap()
        .into_iter()
        .filter(|&(_, risk)| risk == 0.0)
        .map(|(cell, _)| cell)
        .collect()
}

fn by_odds(view: &View) -> Vec<Pos> {
    odds(view, &mut budget()).unwrap().safe_cells().collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn brute_force_clears_each_small_board(rows in 2..5i64, mines in 1..8i64, at: usize, seed: u64) {
        let spec = Spec::new(rows, 5, mines).unwrap();
        let start = spec.size().pos(at % spec.size().cells());
        if let Ok(field) = no_guess(spec, start, &mut Dice::new(Seed(seed))) {
            prop_assert_eq!(field.spec(), spec);
            prop_assert_eq!(field.number(start), 0);
            prop_assert!(is_cleared_by(by_brute_force, &field, start));
        } else {
            prop_assert!(rows < 4 || mines > 5, "a sparse board must be found");
        }
    }
}

#[test]
fn repaired_boards_are_cleared_from_any_start() {
    let mut dice = Dice::new(Seed(1));
    for (rows, cols, mines) in [(16, 30, 170), (9, 9, 35), (40, 40, 380), (3, 60, 40)] {
        let spec = Spec::new(rows, cols, mines).unwrap();
        for _ in 0..5 {
            let start = spec.size().pos(dice.below(spec.size().cells()));
            let mut budget = Budget::new(DEALING_STEPS, None);
            let field =
                deal_promised(Promise::NoGuess, spec, start, &mut dice, &mut budget).unwrap();

            let placed = spec.size().positions().filter(|&pos| field.is_mine(pos));
            assert_eq!(placed.count() as i64, mines);
            assert_eq!(field.number(start), 0);
            assert!(is_cleared_by(by_odds, &field, start));
        }
    }
}

fn first_classic_deal_that_can_be_cleared(spec: Spec, start: Pos, seed: Seed) -> Minefield {
    let mut dice = Dice::new(seed);
    loop {
        let field = deal_classic(spec, FirstReveal::Opening, start, &mut dice);
        if is_cleared_by(by_odds, &field, start) {
            return field;
        }
    }
}

/// This is why, on the four levels, every board that can be cleared is equally likely.
#[test]
fn a_level_is_the_first_classic_deal_that_can_be_cleared() {
    for (spec, seeds) in [
        (Spec::EASY, 200),
        (Spec::NORMAL, 60),
        (Spec::HARD, 10),
        (Spec::EXPERT, 20),
    ] {
        let start = spec.size().centre();
        for seed in (0..seeds).map(Seed) {
            let expected = first_classic_deal_that_can_be_cleared(spec, start, seed);
            assert_eq!(no_guess(spec, start, &mut Dice::new(seed)), Ok(expected));
        }
    }
}

#[test]
fn an_impossible_board_is_refused() {
    let crowded = Spec::new(5, 5, 24).unwrap();
    let dealt = no_guess(crowded, Pos::new(2, 2), &mut Dice::new(Seed(1)));
    assert_eq!(dealt, Err(NoBoard::TooDense { most_mines: 16 }));

    // One mine in two rows always leaves a column with a coin toss.
    let narrow = Spec::new(2, 9, 1).unwrap();
    let dealt = no_guess(narrow, Pos::new(0, 0), &mut Dice::new(Seed(1)));
    let nearest = BoardKind::Classic;
    assert_eq!(dealt, Err(NoBoard::NoneFound { nearest }));
}

#[test]
fn daily_boards_never_change() {
    let mut layouts = String::new();
    for date in ["2026-12-25", "2027-01-01", "2028-02-29", "2040-07-04"] {
        let board = daily(date.parse().unwrap()).unwrap();
        layouts += &format!("{date}\n{}", text_layout::write(&board));
    }
    assert_eq!(layouts, include_str!("../../../tests/fixtures/daily.txt"));
}
