//! The 50/50s that nothing can settle, against brute force.

use super::reference::Reference;
use super::{new_game, odds_of};
use crate::coach::{Finding, GuessKind, Verdict};
use crate::engine::{Move, Pos, Spec};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::record::Play;
use crate::solver::guess_tests::BruteForce;
use crate::solver::{Follower, Outlook};
use crate::tests::generators::played;

const MOST_COVERED: usize = 11;

/// Opens safe cells at random, until brute force can take over.
fn small_position(spec: Spec, dice: &mut Dice) -> Play {
    let size = spec.size();
    let start = size.pos(dice.below(size.cells()));
    let minefield = deal_classic(spec, FirstReveal::Safe, start, dice);
    let mut play = new_game(&minefield);
    while size.cells() - play.game().open_cells() > MOST_COVERED {
        let pos = size.pos(dice.below(size.cells()));
        if !minefield.is_mine(pos) {
            // It may be open already.
            let _ = play.make(Move::Reveal(pos));
        }
    }
    play
}

#[test]
fn taking_a_fifty_fifty_at_once_never_lowers_the_chance_to_win() {
    let boards = [(4, 4, 5), (3, 6, 5), (2, 8, 4), (4, 5, 6), (5, 5, 6)];
    let mut dice = Dice::new(Seed(4));
    let mut met = 0;
    let mut met_with_a_safe_cell = 0;
    for (rows, cols, mines) in boards.into_iter().cycle().take(2500) {
        let play = small_position(Spec::new(rows, cols, mines).unwrap(), &mut dice);
        let game = play.game();
        let odds = odds_of(&play);
        let reference = Reference::new(game);
        let mut brute_force = BruteForce::new(&game.view());
        for cell in brute_force.cells.clone() {
            if odds.risk(cell).unwrap().is_certain() {
                continue;
            }
            let is_in_one = odds.is_in_even_fifty_fifty(game, cell);
            assert_eq!(
                is_in_one,
                reference.is_in_even_fifty_fifty(cell),
                "{game:?}"
            );
            if is_in_one {
                assert_eq!(
                    brute_force.chance_after(cell),
                    brute_force.chance(),
                    "{game:?}"
                );
                met += 1;
                met_with_a_safe_cell += odds.safe_cells().take(1).count();
            }
        }
    }
    assert!(met >= 100, "{met}");
    assert!(met_with_a_safe_cell >= 50, "{met_with_a_safe_cell}");
}

/// The pair in the top left corner is a 50/50. One of the cells below it is covered and safe.
const BESIDE_A_SAFE_CELL: &str = "*.*....\n..*....\n.*.....\n.......\n.......";

#[test]
fn a_fifty_fifty_is_bad_luck_though_it_touches_other_covered_cells() {
    let lost = played(BESIDE_A_SAFE_CELL, &[(0, 6), (2, 0), (1, 1), (0, 0)]);
    let verdict = Verdict::of_loss(&lost, None).unwrap();
    assert_eq!(verdict.kind, GuessKind::Needless);
    let fair = Finding::BadLuck {
        is_fifty_fifty: true,
    };
    assert_eq!(verdict.finding, fair);

    let game = lost.position();
    let corner = Pos::new(0, 0);
    let mut follower = Follower::new(&game);
    let estimates = follower.look_around(&game, corner);
    assert!(estimates.is_in_even_fifty_fifty(&game, corner));
}
