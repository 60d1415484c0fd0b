use proptest::prelude::*;

use super::*;
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::tests::generators::{minefields, seeded};

pub fn budget() -> Budget<'static> {
    Budget::new(ANALYSIS_STEPS, None)
}

/// Every arrangement of mines in `cells` that fits `clues`, and `total` if there is one.
pub fn arrangements(view: &View, cells: &[Pos], clues: &[Pos], total: Option<usize>) -> Vec<u32> {
    let mask = |clue: Pos| {
        (0..)
            .zip(cells)
            .filter(|(_, cell)| cell.distance(clue) == 1)
            .map(|(bit, _)| 1 << bit)
            .sum::<u32>()
    };
    let needs: Vec<_> = clues
        .iter()
        .map(|&clue| (mask(clue), u32::from(view.numbers[clue].unwrap())))
        .collect();
    let fits = |mines: &u32| {
        total.is_none_or(|total| mines.count_ones() as usize == total)
            && needs
                .iter()
                .all(|&(mask, need)| (mines & mask).count_ones() == need)
    };
    (0..1 << cells.len()).filter(fits).collect()
}

pub fn covered_and_open(view: &View) -> (Vec<Pos>, Vec<Pos>) {
    view.size()
        .positions()
        .partition(|&pos| view.numbers[pos].is_none())
}

/// The risk of each covered cell, by trying every arrangement. `None` if none fits.
pub fn brute_force(view: &View) -> Option<Vec<(Pos, f64)>> {
    let (cells, clues) = covered_and_open(view);
    let all = arrangements(view, &cells, &clues, Some(view.mines));
    let risk = |bit: usize| {
        all.iter().filter(|&mines| mines >> bit & 1 == 1).count() as f64 / all.len() as f64
    };
    (!all.is_empty()).then(|| {
        cells
            .iter()
            .enumerate()
            .map(|(bit, &cell)| (cell, risk(bit)))
            .collect()
    })
}

pub fn view_of(minefield: &Minefield, is_open: impl Fn(Pos) -> bool) -> View {
    let number = |pos| (is_open(pos) && !minefield.is_mine(pos)).then(|| minefield.number(pos));
    View {
        numbers: Grid::from_fn(minefield.size(), number),
        mines: minefield.spec().mines().into(),
    }
}

fn small_views() -> impl Strategy<Value = View> {
    let view = (minefields(5), any::<u32>())
        .prop_map(|(field, open)| view_of(&field, |pos| open >> field.size().index(pos) & 1 == 1));
    view.prop_filter("too many covered cells", |view| {
        covered_and_open(view).0.len() <= 16
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_and_certainty_match_brute_force(mut view in small_views(), slip in 0..8usize, at: usize) {
        // Some positions get a wrong total or a wrong number, which often makes them impossible.
        let pos = view.size().pos(at % view.size().cells());
        match slip {
            0 => view.mines += 2,
            1 => view.mines -= 1,
            2 => view.numbers[pos] = view.numbers[pos].map(|number| (number + 1) % 9),
            _ => {}
        }
        let (found, expected) = (odds(&view, &mut budget()), brute_force(&view));
        prop_assert_eq!(found.is_ok(), expected.is_some());
        for (pos, expected) in expected.into_iter().flatten() {
            let found = found.as_ref().unwrap().risks[pos].unwrap().probability();
            prop_assert!((found - expected).abs() < 1e-12);
            prop_assert_eq!((found == 0.0, found == 1.0), (expected == 0.0, expected == 1.0));
        }
    }

    #[test]
    fn a_hint_is_safe_or_else_the_safest(view in small_views()) {
        let risks = brute_force(&view).unwrap();
        let lowest = risks.iter().map(|risk| risk.1).fold(1.0, f64::min);
        match hint(&view, &[], &odds(&view, &mut budget()).unwrap(), Pos::default(), &mut budget()) {
            Hint::Safe(proof) => prop_assert!(risks.contains(&(proof.cell, 0.0))),
            Hint::Guess(_, risk) => prop_assert!(lowest > 0.0 && (risk.probability() - lowest).abs() < 1e-9),
            Hint::OnlyMinesLeft => prop_assert_eq!(lowest, 1.0),
        }
    }
}

/// A clue in every second row and column: the hardest kind of position to count.
fn lattice(spec: Spec) -> (Minefield, View) {
    let field = deal_classic(
        spec,
        FirstReveal::Safe,
        Pos::default(),
        &mut Dice::new(Seed(3)),
    );
    let view = view_of(&field, |pos| pos.row % 2 == 0 && pos.col % 2 == 0);
    (field, view)
}

#[test]
fn past_the_budget_the_odds_are_a_close_estimate_that_says_so() {
    let (field, view) = lattice(Spec::EXPERT);
    let exact = odds(&view, &mut budget()).unwrap();
    let mut logic = Logic::of_view(&view);
    logic.settle().unwrap();
    let clues = logic.frontier().to_vec();
    let estimates = estimate::estimate(&logic, &clues, &mut budget());
    let unknown = view
        .size()
        .positions()
        .filter(|&pos| logic.known(logic.mesh().spot(pos)) == Known::Nothing);
    let errors: Vec<f64> = unknown
        .map(|pos| {
            (estimates[logic.mesh().spot(pos)] - exact.risks[pos].unwrap().probability()).abs()
        })
        .collect();
    assert!(exact.exact && errors.iter().sum::<f64>() / (errors.len() as f64) < 0.03);

    let cut_short = odds(&view, &mut Budget::new(1000, None)).unwrap();
    assert!(!cut_short.exact && cut_short.safe_cells().all(|pos| !field.is_mine(pos)));
}

#[test]
fn counts_too_large_for_a_float_still_add_up() {
    let field = deal_classic(
        Spec::new(255, 255, 20_000).unwrap(),
        FirstReveal::Safe,
        Pos::default(),
        &mut Dice::new(Seed(1)),
    );
    let view = view_of(&field, |pos| pos.row % 8 == 0 && pos.col % 8 < 2);
    let odds = odds(&view, &mut budget()).unwrap();
    let total: f64 = view
        .size()
        .positions()
        .filter_map(|pos| odds.risks[pos])
        .map(Risk::probability)
        .sum();
    assert!(odds.exact && (total - 20_000.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_watcher_sees_progress_and_can_cancel() {
    let (_, view) = lattice(Spec::new(60, 60, 800).unwrap());
    let calls = std::cell::Cell::new(0);
    let cancel = |_| {
        calls.set(calls.get() + 1);
        std::ops::ControlFlow::Break(())
    };
    assert!(
        !odds(&view, &mut Budget::new(ANALYSIS_STEPS, Some(&cancel)))
            .unwrap()
            .exact
    );
    assert_eq!(calls.get(), 1);
}

#[test]
fn a_percentage_is_0_or_100_only_if_certain() {
    let view = View {
        numbers: Grid::filled(Size::new(30, 30).unwrap(), None),
        mines: 1,
    };
    assert_eq!(
        odds(&view, &mut budget())
            .unwrap()
            .safest()
            .unwrap()
            .1
            .percent(),
        1
    );
}
