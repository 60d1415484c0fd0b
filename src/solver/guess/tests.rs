use std::cell::Cell;
use std::collections::{BTreeMap, HashMap};
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::position::Position;
use super::probe::Probe;
use super::*;
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::solver::tests::{arrangements, budget, covered_and_open, view_of};
use crate::solver::{Budget, Odds, Risk, odds};
use crate::tests::generators::{minefields, seeded};

/// Plays a position in every way, with no notion of dead cells, regions or bounds.
pub struct BruteForce {
    pub cells: Vec<Pos>,
    /// A bit for each of `cells`.
    pub layouts: Vec<u32>,
    known: HashMap<(Vec<u32>, u32), usize>,
}

impl BruteForce {
    pub fn new(view: &View) -> Self {
        let (cells, clues) = covered_and_open(view);
        let layouts = arrangements(view, &cells, &clues, Some(view.mines));
        Self {
            cells,
            layouts,
            known: HashMap::new(),
        }
    }

    /// The game on these cells alone. No other undecided cell may touch them.
    pub fn within(&self, cells: &[Pos]) -> Self {
        let bits = Vec::from_iter(
            cells
                .iter()
                .map(|cell| self.cells.binary_search(cell).unwrap()),
        );
        let part = |layout: &u32| {
            (0..)
                .zip(&bits)
                .map(|(to, from)| (layout >> from & 1) << to)
                .sum()
        };
        let layouts = std::collections::BTreeSet::from_iter(self.layouts.iter().map(part));
        Self {
            cells: cells.into(),
            layouts: Vec::from_iter(layouts),
            known: HashMap::new(),
        }
    }

    pub fn chance(&mut self) -> f64 {
        self.wins(self.layouts.clone(), 0) as f64 / self.layouts.len() as f64
    }

    pub fn chance_after(&mut self, cell: Pos) -> f64 {
        let bit = self.cells.iter().position(|&other| other == cell).unwrap();
        self.open(&self.layouts.clone(), 0, bit) as f64 / self.layouts.len() as f64
    }

    fn wins(&mut self, layouts: Vec<u32>, opened: u32) -> usize {
        if layouts.len() == 1 {
            return 1;
        }
        if let Some(&wins) = self.known.get(&(layouts.clone(), opened)) {
            return wins;
        }
        let covered = (0..self.cells.len()).filter(|bit| opened >> bit & 1 == 0);
        let wins = covered
            .map(|bit| self.open(&layouts, opened, bit))
            .max()
            .unwrap();
        self.known.insert((layouts, opened), wins);
        wins
    }

    fn open(&mut self, layouts: &[u32], opened: u32, bit: usize) -> usize {
        let near = (0..)
            .zip(&self.cells)
            .filter(|(_, it)| it.distance(self.cells[bit]) == 1);
        let around: u32 = near.map(|(other, _)| 1 << other).sum();
        let mut parts = BTreeMap::<u32, Vec<u32>>::new();
        for &layout in layouts.iter().filter(|&layout| layout >> bit & 1 == 0) {
            parts
                .entry((layout & around).count_ones())
                .or_default()
                .push(layout);
        }
        parts
            .into_values()
            .map(|part| self.wins(part, opened | 1 << bit))
            .sum()
    }
}

fn odds_of(view: &View) -> Odds {
    odds(view, &mut budget()).unwrap()
}

fn advise(view: &View) -> Option<Advice> {
    best_move(view, &odds_of(view), &mut Budget::new(ADVICE_STEPS, None))
}

/// Opens provably safe cells until there is none.
fn play_until_stuck(minefield: &Minefield, view: &mut View) {
    loop {
        let safe = Vec::from_iter(odds_of(view).safe_cells());
        if safe.is_empty() {
            return;
        }
        safe.into_iter()
            .for_each(|cell| view.numbers[cell] = Some(minefield.number(cell)));
    }
}

/// The positions in which the adviser has to guess, in games from a corner.
pub fn guesses(spec: Spec, games: usize) -> Vec<(View, Odds, Advice)> {
    let (mut dice, mut met) = (Dice::new(Seed(5)), Vec::new());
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

fn small_views() -> impl Strategy<Value = View> {
    let view = (minefields(5), any::<u32>(), any::<bool>()).prop_map(|(field, open, plays_on)| {
        let mut view = view_of(&field, |pos| open >> field.size().index(pos) & 1 == 1);
        if plays_on {
            play_until_stuck(&field, &mut view);
        }
        view
    });
    view.prop_filter("too many covered cells", |view| {
        covered_and_open(view).0.len() <= 11
    })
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
        prop_assert_eq!(advice.risk == Risk::SAFE, odds_of(&view).safe_cells().next().is_some());
    }
}

#[test]
fn exact_moves_and_fifty_fifties_met_in_play_lose_nothing() {
    let (mut sealed, mut linked, mut tossed) = (0, 0, 0);
    for (view, odds, advice) in guesses(Spec::new(4, 6, 6).unwrap(), 400) {
        if covered_and_open(&view).0.len() > 13 {
            continue;
        }
        let mut brute_force = BruteForce::new(&view);
        let best = brute_force.chance();
        assert!(
            (advice.win_chance.unwrap() - best).abs() < 1e-12,
            "{view:?}"
        );
        assert_eq!(brute_force.chance_after(advice.cell), best, "{view:?}");

        let position = Position::new(&view, &odds, &mut budget()).unwrap();
        let by_links = links::fifty_fifties(&position);
        let by_shape = toss::tosses(&position, &mut budget()).unwrap().free_cells;
        for &spot in by_links.iter().chain(by_shape.first()) {
            assert_eq!(
                brute_force.chance_after(position.logic.mesh().pos(spot)),
                best,
                "{view:?}"
            );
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
    let (mut probe, mut compared) = (Probe::default(), 0);
    for (view, before, Advice { cell, risk, .. }) in guesses(Spec::new(8, 8, 14).unwrap(), 20) {
        let position = Position::new(&view, &before, &mut budget()).unwrap();
        let mesh = position.logic.mesh();
        probe
            .open(&position, mesh.spot(cell), &mut budget())
            .unwrap();
        let safety = f64::from(probe.chances.iter().sum::<f32>());
        assert!((safety + risk.probability() - 1.0).abs() < 1e-4);
        let found = view
            .size()
            .neighbours(cell)
            .filter(|&it| before.risks[it] == Some(Risk::MINE));
        for (lane, number) in (found.count() as u8..8).enumerate() {
            let mut next = view.clone();
            next.numbers[cell] = Some(number);
            let after = odds(&next, &mut budget());
            assert_eq!(after.is_ok(), probe.chances[lane] > 0.0);
            let Ok(after) = after else { continue };
            for &other in position
                .chain
                .all_cells()
                .iter()
                .filter(|&&it| it != probe.cell)
            {
                let expected = after.risks[mesh.pos(other)].unwrap().probability();
                assert!((f64::from(probe.risks(&position, other)[lane]) - expected).abs() < 1e-4);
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
        let (risk, lowest) = (advice.risk.probability(), odds.safest().unwrap().1);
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
    assert_eq!(
        best_move(&view, &odds, &mut Budget::new(100, None)),
        fallback
    );

    let calls = Cell::new(0);
    let cancel = |_| {
        calls.set(calls.get() + 1);
        ControlFlow::Break(())
    };
    assert_eq!(
        best_move(&view, &odds, &mut Budget::new(4_000_000, Some(&cancel))),
        fallback
    );
    assert_eq!(calls.get(), 1);

    let estimated = Odds {
        exact: false,
        ..odds
    };
    assert_eq!(
        best_move(&view, &estimated, &mut Budget::new(ADVICE_STEPS, None)),
        fallback
    );
}
