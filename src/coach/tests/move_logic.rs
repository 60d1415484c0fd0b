//! The logic and the time of moves, against a proof that is built afresh for each.

use std::collections::BTreeSet;

use super::{careless_game, new_game, odds_of, review};
use crate::coach::MoveLogic;
use crate::engine::{Mark, Move, Pos, Spec};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::record::{Act, Entry, Millis, Play};
use crate::solver::{self, Follower, Outlook, Pattern, Risk};
use crate::tests::generators::acted;

fn logic_by_proof(before: &Play, played: Move) -> MoveLogic {
    if !before.is_begun() {
        return MoveLogic::Guess;
    }
    let game = before.game();
    let odds = odds_of(before);
    let targets = game.targets(played);
    if targets
        .iter()
        .any(|&cell| odds.risks[cell] != Some(Risk::SAFE))
    {
        return MoveLogic::Guess;
    }
    let cell = match played {
        Move::Reveal(cell) => cell,
        Move::Mark(cell, Some(Mark::Flag)) if odds.risks[cell] == Some(Risk::MINE) => cell,
        Move::Mark(_, Some(Mark::Flag)) => return MoveLogic::Guess,
        _ => return MoveLogic::Pattern(Pattern::OneClue),
    };
    let mut budget = solver::tests::budget();
    let proof = solver::prove(&game.view(), &game.flags(), &odds, cell, &mut budget);
    MoveLogic::Pattern(proof.unwrap().pattern)
}

#[test]
fn the_logic_of_each_move_is_the_pattern_of_its_proof() {
    let boards = [(5, 5, 5), (6, 8, 10), (9, 9, 14)];
    let mut dice = Dice::new(Seed(5));
    let mut met = BTreeSet::new();
    for (rows, cols, mines) in boards.into_iter().cycle().take(450) {
        let ended = careless_game(Spec::new(rows, cols, mines).unwrap(), &mut dice);
        let record = ended.record();
        let mut expected = Vec::new();
        let mut play = Play::start_of(record);
        for (index, entry) in record.entries.iter().enumerate() {
            let before = play.clone();
            if let (Ok(()), Act::Move(played)) = (play.apply(entry), entry.act) {
                expected.push((index, logic_by_proof(&before, played)));
            }
        }

        let review = review(&ended);
        let found: Vec<_> = review
            .moves
            .iter()
            .map(|timed| (timed.entry, timed.logic))
            .collect();
        assert_eq!(found, expected, "{record:?}");
        let total: u64 = review.time_by_logic().values().map(|time| time.0).sum();
        assert_eq!(total, ended.time().0);
        met.extend(review.time_by_logic().into_keys());
    }
    assert!(met.len() >= 10, "{met:?}");
}

#[test]
fn a_move_has_the_time_since_the_last_change_and_the_last_has_the_rest() {
    let moves = "0 open 1,1; 1 open 1,1; 2 open 2,5; 2.5 flag 1,5; 9 open 1,1";
    let review = review(&acted(super::SMALL, moves));
    let times: Vec<u64> = review.moves.iter().map(|timed| timed.took.0).collect();
    assert_eq!(times, [0, 2000, 7000]);
}

/// Opens the safe cells of a board in random order, and stops with about half of them open.
fn scattered_game(spec: Spec, dice: &mut Dice) -> Play {
    let size = spec.size();
    let minefield = deal_classic(spec, FirstReveal::Safe, Pos::new(0, 0), dice);
    let mut play = new_game(&minefield);
    while play.game().open_cells() < spec.safe_cells() / 2 {
        let pos = size.pos(dice.below(size.cells()));
        if !minefield.is_mine(pos) {
            let at = play.time() + Millis::SECOND;
            let act = Act::Move(Move::Reveal(pos));
            // It may be open already.
            let _ = play.apply(&Entry::new(at, act));
        }
    }
    play
}

#[test]
fn local_estimates_are_near_the_odds_and_certain_only_where_those_are() {
    let mut dice = Dice::new(Seed(6));
    let mut errors = Vec::new();
    for _ in 0..2 {
        let play = scattered_game(Spec::EXPERT, &mut dice);
        let game = play.game();
        let odds = odds_of(&play);
        assert!(odds.exact);
        let mut follower = Follower::new(game);
        for cell in game.size().positions() {
            let Some(risk) = odds.risks[cell] else {
                continue;
            };
            let outlook = follower.look_around(game, cell);
            let estimate = outlook.risk(cell).unwrap();
            assert!(!estimate.is_certain() || estimate == risk);
            if let Some(safe) = outlook.safe_cell_near(cell) {
                assert_eq!(odds.risks[safe], Some(Risk::SAFE));
            }
            if !risk.is_certain() {
                errors.push((estimate.probability() - risk.probability()).abs());
            }
        }
    }
    let mean_error = errors.iter().sum::<f64>() / errors.len() as f64;
    assert!(mean_error < 0.08, "{mean_error}");
}
