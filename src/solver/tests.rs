use proptest::prelude::*;

use super::*;
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::tests::generators::{minefields, seeded};

pub fn budget() -> Budget<'static> {
    Budget::new(ANALYSIS_STEPS, None)
}

/// Every arrangement of mines in `cells` that fits `clues`, and `total` if there is one. An
/// arrangement has a bit for each of `cells`.
pub fn arrangements(view: &View, cells: &[Pos], clues: &[Pos], total: Option<usize>) -> Vec<u32> {
    let mut fitting: Vec<u32> = (0..1 << cells.len()).collect();
    if let Some(total) = total {
        fitting.retain(|mines| mines.count_ones() as usize == total);
    }
    for &clue in clues {
        let around = bits_around(clue, cells);
        let number = u32::from(view.numbers[clue].unwrap());
        fitting.retain(|mines| (mines & around).count_ones() == number);
    }
    fitting
}

fn bits_around(clue: Pos, cells: &[Pos]) -> u32 {
    let mut bits = 0;
    for (bit, cell) in cells.iter().enumerate() {
        if cell.distance(clue) == 1 {
            bits |= 1 << bit;
        }
    }
    bits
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
    if all.is_empty() {
        return None;
    }
    let mut risks = Vec::new();
    for (bit, &cell) in cells.iter().enumerate() {
        let mined = all.iter().filter(|&mines| mines & (1 << bit) != 0).count();
        risks.push((cell, mined as f64 / all.len() as f64));
    }
    Some(risks)
}

pub fn view_of(minefield: &Minefield, is_open: impl Fn(Pos) -> bool) -> View {
    let numbers = Grid::from_fn(minefield.size(), |pos| {
        let shows_number = is_open(pos) && !minefield.is_mine(pos);
        shows_number.then(|| minefield.number(pos))
    });
    View {
        numbers,
        mines: minefield.spec().mines().into(),
    }
}

fn small_views() -> impl Strategy<Value = View> {
    let views = (minefields(5), any::<u32>()).prop_map(|(field, open_bits)| {
        view_of(&field, |pos| {
            open_bits & (1 << field.size().index(pos)) != 0
        })
    });
    views.prop_filter("too many covered cells", |view| {
        let (covered, _) = covered_and_open(view);
        covered.len() <= 16
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn odds_and_certainty_match_brute_force(
        mut view in small_views(),
        slip in 0..8usize,
        at: usize,
    ) {
        // Some positions get a wrong total or a wrong number, which often makes them impossible.
        let pos = view.size().pos(at % view.size().cells());
        match slip {
            0 => view.mines += 2,
            1 => view.mines -= 1,
            2 => view.numbers[pos] = view.numbers[pos].map(|number| (number + 1) % 9),
            _ => {}
        }

        let found = odds(&view, &mut budget());
        let expected = brute_force(&view);
        prop_assert_eq!(found.is_ok(), expected.is_some());
        for (pos, expected) in expected.unwrap_or_default() {
            let found = found.as_ref().unwrap().risks[pos].unwrap().probability();
            prop_assert!((found - expected).abs() < 1e-12);
            prop_assert_eq!(found == 0.0, expected == 0.0);
            prop_assert_eq!(found == 1.0, expected == 1.0);
        }
    }

    #[test]
    fn a_hint_is_safe_or_else_the_safest(view in small_views()) {
        let risks = brute_force(&view).unwrap();
        let lowest = risks.iter().map(|&(_, risk)| risk).fold(1.0, f64::min);
        let odds = odds(&view, &mut budget()).unwrap();
        match hint(&view, &[], &odds, Pos::default(), &mut budget()) {
            Hint::Safe(proof) => prop_assert!(risks.contains(&(proof.cell, 0.0))),
            Hint::Guess(_, risk) => {
                prop_assert!(lowest > 0.0);
                prop_assert!((risk.probability() - lowest).abs() < 1e-9);
            }
            Hint::OnlyMinesLeft => prop_assert_eq!(lowest, 1.0),
        }
    }
}

fn deal(spec: Spec, seed: Seed) -> Minefield {
    deal_classic(
        spec,
        FirstReveal::Safe,
        Pos::default(),
        &mut Dice::new(seed),
    )
}

/// A clue in every second row and column: the hardest kind of position to count.
fn lattice(spec: Spec) -> (Minefield, View) {
    let field = deal(spec, Seed(3));
    let view = view_of(&field, |pos| pos.row % 2 == 0 && pos.col % 2 == 0);
    (field, view)
}

#[test]
fn past_the_budget_the_odds_are_a_close_estimate_that_says_so() {
    let (field, view) = lattice(Spec::EXPERT);
    let exact = odds(&view, &mut budget()).unwrap();
    assert!(exact.exact);

    let mut logic = Logic::of_view(&view);
    logic.settle().unwrap();
    let clues = logic.frontier().to_vec();
    let estimates = estimate::estimate(
        &logic,
        &clues,
        estimate::Remaining::of(&logic),
        &mut budget(),
    );
    let mut total_error = 0.0;
    for spot in logic.unknown_spots() {
        let risk = exact.risks[logic.mesh().pos(spot)].unwrap();
        total_error += (estimates[spot] - risk.probability()).abs();
    }
    let mean_error = total_error / logic.unknown_cells() as f64;
    assert!(mean_error < 0.03);

    let cut_short = odds(&view, &mut Budget::new(1000, None)).unwrap();
    assert!(!cut_short.exact);
    assert!(cut_short.safe_cells().all(|pos| !field.is_mine(pos)));
}

#[test]
fn counts_too_large_for_a_float_still_add_up() {
    let field = deal(Spec::new(255, 255, 20_000).unwrap(), Seed(1));
    let view = view_of(&field, |pos| pos.row % 8 == 0 && pos.col % 8 < 2);
    let odds = odds(&view, &mut budget()).unwrap();
    let risks = view.size().positions().filter_map(|pos| odds.risks[pos]);
    let total: f64 = risks.map(Risk::probability).sum();
    assert!(odds.exact);
    assert!((total - 20_000.0).abs() < 1e-6, "{total}");
}

#[test]
fn a_watcher_sees_progress_and_can_cancel() {
    let (_, view) = lattice(Spec::new(60, 60, 800).unwrap());
    let calls = std::cell::Cell::new(0);
    let cancel = |_| {
        calls.set(calls.get() + 1);
        std::ops::ControlFlow::Break(())
    };
    let odds = odds(&view, &mut Budget::new(ANALYSIS_STEPS, Some(&cancel))).unwrap();
    assert!(!odds.exact);
    assert_eq!(calls.get(), 1);
}

#[test]
fn a_percentage_is_0_or_100_only_if_certain() {
    let view = View {
        numbers: Grid::filled(Size::new(30, 30).unwrap(), None),
        mines: 1,
    };
    let odds = odds(&view, &mut budget()).unwrap();
    let (_, risk) = odds.safest().unwrap();
    assert_eq!(risk.percent(), 1);
}
