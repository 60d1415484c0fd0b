use proptest::prelude::*;

use super::*;
use crate::engine::{Game, Minefield, Move, Pos, Spec, Status, View};
use crate::formats::text_layout;
use crate::solver::tests::{brute_force, budget};
use crate::solver::{Budget, odds};
use crate::tests::generators::seeded;

fn no_guess(spec: Spec, start: Pos, dice: &mut Dice) -> Result<Minefield, NoBoard> {
    deal_no_guess(
        spec,
        start,
        dice,
        &mut Budget::new(DEALING_STEPS / 50, None),
    )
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
        safe.into_iter()
            .for_each(|pos| _ = game.play(Move::Reveal(pos)));
        safe = if game.status() == Status::Playing {
            safe_cells(&game.view())
        } else {
            Vec::new()
        };
    }
    game.status() == Status::Won
}

fn by_brute_force(view: &View) -> Vec<Pos> {
    brute_force(view)
        .unwrap()
        .into_iter()
        .filter(|risk| risk.1 == 0.0)
        .map(|risk| risk.0)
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
            prop_assert_eq!((field.spec(), field.number(start)), (spec, 0));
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
            let field = deal_no_guess(
                spec,
                start,
                &mut dice,
                &mut Budget::new(DEALING_STEPS, None),
            )
            .unwrap();
            assert_eq!(
                spec.size()
                    .positions()
                    .filter(|&pos| field.is_mine(pos))
                    .count() as i64,
                mines
            );
            assert!(field.number(start) == 0 && is_cleared_by(by_odds, &field, start));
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
        for seed in (0..seeds).map(Seed) {
            let (start, mut dice) = (spec.size().centre(), Dice::new(seed));
            let mut classic = std::iter::repeat_with(|| {
                deal_classic(spec, FirstReveal::Opening, start, &mut dice)
            });
            let first = classic.find(|field| is_cleared_by(by_odds, field, start));
            assert_eq!(no_guess(spec, start, &mut Dice::new(seed)).ok(), first);
        }
    }
}

#[test]
fn an_impossible_board_is_refused() {
    let deal = |rows, cols, mines, start| {
        no_guess(
            Spec::new(rows, cols, mines).unwrap(),
            start,
            &mut Dice::new(Seed(1)),
        )
    };
    assert_eq!(
        deal(5, 5, 24, Pos::new(2, 2)),
        Err(NoBoard::TooDense { most_mines: 16 })
    );
    // One mine in two rows always leaves a column with a coin toss.
    assert_eq!(deal(2, 9, 1, Pos::new(0, 0)), Err(NoBoard::NoneFound));
}

#[test]
fn daily_boards_never_change() {
    let dates = ["2026-12-25", "2027-01-01", "2028-02-29", "2040-07-04"];
    let layout = |date: &str| {
        format!(
            "{date}\n{}",
            text_layout::write(&daily(date.parse().unwrap()).unwrap())
        )
    };
    assert_eq!(
        dates.map(layout).concat(),
        include_str!("../../tests/fixtures/daily.txt")
    );
}
