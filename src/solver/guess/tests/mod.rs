mod brute_force;

use std::cell::Cell;
use std::ops::ControlFlow;

pub use brute_force::BruteForce;
use proptest::prelude::*;

use super::position::ChainedPosition;
use super::probe::{LANES, Probe};
use super::{ADVICE_STEPS, Advice, Motive, best_move, fifty_fifty};
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::solver::tests::{budget, covered_and_open, view_of};
use crate::solver::{Budget, Odds, Risk, odds};
use crate::tests::generators::{minefields, seeded};

fn odds_of(view: &View) -> Odds {
    odds(view, &mut budget()).unwrap()
}

fn advise(view: &View) -> Option<Advice> {
    best_move(view, &odds_of(view), &mut Budget::new(ADVICE_STEPS, None))
}

/// Opens provably safe cells until there is none.
fn play_until_stuck(minefield: &Minefield, view: &mut View) {
    loop {
        let safe: Vec<Pos> = odds_of(view).safe_cells().collect();
        if safe.is_empty() {
            return;
        }
        for cell in safe {
            view.numbers[cell] = Some(minefield.number(cell));
        }
    }
}

/// The positions in which the adviser has to guess, in games from a corner.
pub fn guesses(spec: Spec, games: usize) -> Vec<(View, Odds, Advice)> {
    let mut dice = Dice::new(Seed(5));
    let mut met = Vec::new();
    for _ in 0..games {
        let minefield = deal_classic(spec, FirstReveal::Safe, Pos::default(), &mut dice);
        let mut view = view_of(&minefield, |pos| pos == Pos::default());
        play_until_stuck(&minefield, &mut view);
        while let Some(advice) = advise(&view) {
            met.push((view.clone(), odds_of(&view), advice));
            if minefield.is_mine(advice.cell) {
                break;
            }
            view.numbers[advice.cell] = Some(minefield.number(advice.cell));
            play_until_stuck(&minefield, &mut view);
        }
    }
    met
}

fn covered_cells(view: &View) -> usize {
    let (covered, _) = covered_and_open(view);
    covered.len()
}

/// Opens the safe cells that have their bit in `open_mask`, and perhaps plays on from there.
fn partly_open(minefield: &Minefield, open_mask: u32, plays_on: bool) -> View {
    let size = minefield.size();
    let mut view = view_of(minefield, |pos| (open_mask >> size.index(pos)) & 1 == 1);
    if plays_on {
        play_until_stuck(minefield, &mut view);
    }
    view
}

fn small_views() -> impl Strategy<Value = View> {
    (minefields(5), any::<u32>(), any::<bool>())
        .prop_map(|(minefield, open_mask, plays_on)| partly_open(&minefield, open_mask, plays_on))
        .prop_filter("too many covered cells", |view| covered_cells(view) <= 11)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_move_and_its_chance_match_brute_force(view in small_views()) {
        let mut brute_force = BruteForce::new(&view);
        let Some(advice) = advise(&view) else {
            prop_assert_eq!(brute_force.cells.len(), view.mines);
            return Ok(());
        };
        let best = brute_force.chance();
        prop_assert!((advice.win_chance.unwrap() - best).abs() < 1e-12);
        prop_assert_eq!(brute_force.chance_after(advice.cell), best);

        let has_safe_cell = odds_of(&view).safe_cells().next().is_some();
        prop_assert_eq!(advice.risk == Risk::SAFE, has_safe_cell);
    }
}

#[test]
fn exact_moves_and_fifty_fifties_met_in_play_lose_nothing() {
    let mut sealed = 0;
    let mut linked = 0;
    let mut tossed = 0;
    for (view, odds, advice) in guesses(Spec::new(4, 6, 6).unwrap(), 400) {
        if covered_cells(&view) > 13 {
            continue;
        }
        let mut brute_force = BruteForce::new(&view);
        let best = brute_force.chance();
        assert!(
            (advice.win_chance.unwrap() - best).abs() < 1e-12,
            "{view:?}"
        );
        assert_eq!(brute_force.chance_after(advice.cell), best, "{view:?}");

        let position = ChainedPosition::new(&view, &odds, &mut budget()).unwrap();
        let by_links = fifty_fifty::cells_in_fifty_fifties(&position);
        let by_shape = fifty_fifty::tosses(&position, &mut budget())
            .unwrap()
            .free_cells;
        for &spot in by_links.iter().chain(by_shape.first()) {
            let cell = position.logic.mesh().pos(spot);
            assert_eq!(brute_force.chance_after(cell), best, "{view:?}");
        }
        for &spot in position.chain.all_cells() {
            let is_in_one = fifty_fifty::is_in_fifty_fifty(&position.logic, spot);
            assert_eq!(is_in_one, by_links.contains(&spot), "{view:?}");
        }

        sealed += usize::from(matches!(advice.motive, Motive::Sealed { .. }));
        linked += usize::from(!by_links.is_empty());
        tossed += usize::from(!by_shape.is_empty());
    }
    assert!(
        sealed > 5 && linked > 5 && tossed > 5,
        "{sealed} {linked} {tossed}"
    );
}

#[test]
fn a_probe_gives_the_odds_after_each_number() {
    let mut probe = Probe::default();
    let mut compared = 0;
    for (view, before, advice) in guesses(Spec::new(8, 8, 14).unwrap(), 20) {
        let position = ChainedPosition::new(&view, &before, &mut budget()).unwrap();
        let mesh = position.logic.mesh();
        probe
            .open(&position, mesh.spot(advice.cell), &mut budget())
            .unwrap();
        let safety = f64::from(probe.chances.iter().sum::<f32>());
        assert!((safety + advice.risk.probability() - 1.0).abs() < 1e-4);

        let neighbours = view.size().neighbours(advice.cell);
        let known_mines = neighbours
            .filter(|&near| before.risks[near] == Some(Risk::MINE))
            .count();
        for lane in 0..LANES - known_mines {
            let mut next = view.clone();
            next.numbers[advice.cell] = Some((known_mines + lane) as u8);
            let after = odds(&next, &mut budget());
            assert_eq!(after.is_ok(), probe.chances[lane] > 0.0);
            let Ok(after) = after else { continue };

            for &other in position.chain.all_cells() {
                if other == probe.cell {
                    continue;
                }
                let expected = after.risks[mesh.pos(other)].unwrap().probability();
                let probed = f64::from(probe.risks(&position, other)[lane]);
                assert!((probed - expected).abs() < 1e-4);
                compared += 1;
            }
        }
    }
    assert!(compared > 1000);
}

#[test]
fn each_motive_is_true_of_its_cell() {
    let mut riskier = 0;
    for (_, odds, advice) in guesses(Spec::new(9, 9, 16).unwrap(), 60) {
        let risk = advice.risk.probability();
        let (_, lowest) = odds.safest().unwrap();
        assert_eq!(odds.risks[advice.cell], Some(advice.risk));
        match advice.motive {
            Motive::FiftyFifty => assert!((risk - 0.5).abs() < 1e-9),
            Motive::Safest => assert!(risk - lowest.probability() < 1e-9),
            Motive::OpensAWay | Motive::LooksBetter => {
                assert!(advice.risk > lowest);
                riskier += 1;
            }
            Motive::Exact => assert!(advice.win_chance.unwrap() <= 1.0 - risk + 1e-9),
            Motive::Sealed { clear_chance } => assert!(clear_chance <= 1.0 - risk + 1e-9),
            Motive::SafeOrFiftyFifty => assert!(risk < 0.5),
            Motive::Safe | Motive::OutOfBudget => panic!("{advice:?}"),
        }
    }
    assert!(riskier > 0);
}

#[test]
fn out_of_budget_or_cancelled_it_gives_the_safest_cell_and_says_so() {
    let mut view = View {
        numbers: Grid::filled(Size::new(16, 30).unwrap(), None),
        mines: 99,
    };
    view.numbers[Pos::default()] = Some(1);
    let odds = odds_of(&view);
    let (cell, risk) = odds.safest().unwrap();
    let fallback = Some(Advice {
        cell,
        risk,
        motive: Motive::OutOfBudget,
        win_chance: None,
    });
    assert_ne!(advise(&view), fallback);

    let mut too_small = Budget::new(100, None);
    assert_eq!(best_move(&view, &odds, &mut too_small), fallback);

    let calls = Cell::new(0);
    let cancel = |_| {
        calls.set(calls.get() + 1);
        ControlFlow::Break(())
    };
    let mut cancelled = Budget::new(4_000_000, Some(&cancel));
    assert_eq!(best_move(&view, &odds, &mut cancelled), fallback);
    assert_eq!(calls.get(), 1);

    let estimated = Odds {
        exact: false,
        ..odds
    };
    let mut ample = Budget::new(ADVICE_STEPS, None);
    assert_eq!(best_move(&view, &estimated, &mut ample), fallback);
}
