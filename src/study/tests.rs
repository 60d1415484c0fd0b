use std::collections::BTreeMap;
use std::ops::ControlFlow;

use proptest::prelude::*;

use super::*;
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::i18n::{Language, Words};
use crate::solver::tests::{arrangements, budget, covered_and_open, view_of};
use crate::solver::{ANALYSIS_STEPS, Hint, Proof, Reason, Risk};
use crate::tests::generators::{minefields, seeded};

const DENSITY: f64 = 99.0 / 480.0;
const MOST_COVERED: usize = 14;

/// Rows are parted by spaces. `F` is a flag, and any other sign but a digit is a covered cell.
fn drawn(text: &str, mines: Option<usize>, cuts: Cuts) -> Diagram {
    let rows: Vec<&[u8]> = text.split(' ').map(str::as_bytes).collect();
    let size = Size::new(rows.len() as u8, rows[0].len() as u8).unwrap();
    let squares = Grid::from_fn(size, |pos| match rows[pos.row as usize][pos.col as usize] {
        b'F' => Square::Flagged,
        digit @ b'0'..=b'8' => Square::Number(digit - b'0'),
        _ => Square::Covered,
    });
    Diagram {
        squares,
        mines,
        cuts,
    }
}

/// Every layout of a diagram's frame, found by trying them all.
struct Reference {
    frame: CropFrame,
    view: View,
    cells: Vec<Pos>,
    /// Each has a bit for each of `cells`.
    layouts: Vec<u32>,
}

impl Reference {
    fn of(diagram: &Diagram) -> Self {
        let frame = CropFrame::of(diagram).unwrap();
        let view = frame.view(diagram);
        let (cells, clues) = covered_and_open(&view);
        let layouts = arrangements(&view, &cells, &clues, diagram.count());
        Self {
            frame,
            view,
            cells,
            layouts,
        }
    }

    /// The cell is one of the frame.
    fn is_mine(&self, layout: u32, cell: Pos) -> bool {
        let bit = self.cells.iter().position(|&other| other == cell);
        bit.is_some_and(|bit| layout & (1 << bit) != 0)
    }

    /// `None` for a mine.
    fn shown(&self, layout: u32, cell: Pos) -> Option<usize> {
        if self.is_mine(layout, cell) {
            return None;
        }
        let around = self.view.size().neighbours(cell);
        Some(around.filter(|&near| self.is_mine(layout, near)).count())
    }

    /// With a count, all layouts have as many mines, and so the same weight.
    fn chance(&self, holds: impl Fn(u32) -> bool) -> f64 {
        let weight = |layout: &u32| (DENSITY / (1.0 - DENSITY)).powi(layout.count_ones() as i32);
        let holding = self.layouts.iter().filter(|&&layout| holds(layout));
        holding.map(weight).sum::<f64>() / self.layouts.iter().map(weight).sum::<f64>()
    }

    fn risk(&self, cell: Pos) -> f64 {
        self.chance(|layout| self.is_mine(layout, self.frame.outer(cell)))
    }

    /// How many of these layouts are won by opening the cell, and then playing best.
    fn wins_from(&self, layouts: &[u32], cell: Pos) -> usize {
        let mut parts: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for &layout in layouts {
            if let Some(number) = self.shown(layout, cell) {
                parts.entry(number).or_default().push(layout);
            }
        }
        parts.values().map(|part| self.wins(part)).sum()
    }

    fn wins(&self, layouts: &[u32]) -> usize {
        let mut most = 1;
        for &cell in &self.cells {
            let first = self.shown(layouts[0], cell);
            if layouts.iter().any(|&it| self.shown(it, cell) != first) {
                most = most.max(self.wins_from(layouts, cell));
            }
        }
        most
    }
}

fn covered_cells(diagram: &Diagram) -> Vec<Pos> {
    let cells = diagram.size().positions();
    cells
        .filter(|&pos| diagram.squares[pos].number().is_none())
        .collect()
}

fn is_small(diagram: &Diagram) -> bool {
    let view = CropFrame::of(diagram).unwrap().view(diagram);
    covered_and_open(&view).0.len() <= MOST_COVERED
}

/// The part of a view from `corner` on, with a cut wherever the board goes on.
fn crop(view: &View, corner: Pos, size: Size) -> Diagram {
    let board = view.size();
    let mut diagram = Diagram::covered(size);
    for pos in size.positions() {
        if let Some(number) = view.numbers[Pos::new(corner.row + pos.row, corner.col + pos.col)] {
            diagram.squares[pos] = Square::Number(number);
        }
    }
    let goes_on = |side: &Side| match side {
        Side::Top => corner.row > 0,
        Side::Bottom => corner.row + size.rows() < board.rows(),
        Side::Left => corner.col > 0,
        Side::Right => corner.col + size.cols() < board.cols(),
    };
    diagram.cuts = Side::ALL.into_iter().filter(goes_on).collect();
    diagram
}

/// Whole boards with a count and without, and crops. Some covered cells are flagged at random.
fn small_diagrams() -> impl Strategy<Value = Diagram> {
    let parts = (
        minefields(5),
        any::<[u32; 3]>(),
        0..2u8,
        0..2u8,
        any::<bool>(),
    );
    let diagrams = parts.prop_map(|(field, [open, flagged, also], top, left, has_count)| {
        let board = field.size();
        let view = view_of(&field, |pos| open & (1 << board.index(pos)) != 0);
        let corner = Pos::new(top.min(board.rows() - 1), left);
        let size = Size::new(board.rows() - corner.row, board.cols() - corner.col).unwrap();
        let mut diagram = crop(&view, corner, size);
        diagram.mines = has_count.then_some(view.mines);
        for cell in covered_cells(&diagram) {
            if flagged & also & (1 << size.index(cell)) != 0 {
                diagram.squares[cell] = Square::Flagged;
            }
        }
        diagram
    });
    diagrams.prop_filter("too many covered cells", is_small)
}

fn assert_same_chance(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-9, "{found} for {expected}");
    assert_eq!(found == 0.0, expected == 0.0);
}

fn assert_risks_match(answers: &Answers, reference: &Reference) {
    for cell in covered_cells(&answers.diagram) {
        let risk = answers.odds.risks[cell].unwrap();
        assert_same_chance(risk.probability(), reference.risk(cell));
        assert_eq!(risk == Risk::MINE, reference.risk(cell) == 1.0);
    }
}

fn assert_uses_no_count(proof: &Proof) {
    assert!(!proof.uses_mine_count);
    for step in &proof.steps {
        assert!(!matches!(
            step.reason,
            Reason::Count { .. } | Reason::WholeBoard
        ));
    }
}

fn ask(answers: &Answers, cell: Pos) -> Asked {
    let best = answers.best_move(&mut budget());
    answers
        .ask(cell, best, &mut Budget::new(ASKING_STEPS, None))
        .unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn risks_and_numbers_match_brute_force(diagram in small_diagrams()) {
        let reference = Reference::of(&diagram);
        let answers = Answers::of(&diagram, &mut budget()).unwrap();
        assert_risks_match(&answers, &reference);

        for cell in covered_cells(&diagram) {
            let asked = answers.ask(cell, None, &mut budget()).unwrap();
            let in_frame = reference.frame.outer(cell);
            for (number, &found) in asked.numbers.iter().enumerate() {
                let shows_it = |layout| reference.shown(layout, in_frame) == Some(number);
                assert_same_chance(found, reference.chance(shows_it));
            }
        }
    }

    #[test]
    fn the_chance_to_win_matches_brute_force(diagram in small_diagrams()) {
        let reference = Reference::of(&diagram);
        prop_assume!(reference.layouts.len() <= 12);
        let answers = Answers::of(&diagram, &mut budget()).unwrap();

        for cell in covered_cells(&diagram) {
            let asked = ask(&answers, cell);
            prop_assert_eq!(asked.win_chance.is_some(), diagram.count().is_some());
            if let Some(found) = asked.win_chance {
                let wins = reference.wins_from(&reference.layouts, cell);
                assert_same_chance(found, wins as f64 / reference.layouts.len() as f64);
            }
        }
    }

    #[test]
    fn every_sure_cell_has_a_proof_whose_numbers_are_enough(diagram in small_diagrams()) {
        let Reference { frame, view, cells, .. } = Reference::of(&diagram);
        let answers = Answers::of(&diagram, &mut budget()).unwrap();

        for cell in covered_cells(&diagram) {
            let risk = answers.odds.risks[cell].unwrap();
            let proof = answers.prove(cell, &mut budget());
            prop_assert_eq!(proof.is_some(), risk.is_certain());
            let Some(proof) = proof else { continue };
            if diagram.count().is_none() {
                assert_uses_no_count(&proof);
            }
            let count = if proof.uses_mine_count { diagram.count() } else { None };
            let bit = cells.iter().position(|&it| it == frame.outer(cell)).unwrap();
            for layout in arrangements(&view, &cells, &proof.clues, count) {
                prop_assert_eq!(layout & (1 << bit) != 0, risk == Risk::MINE);
            }
        }
    }

    #[test]
    fn trusting_the_flags_gives_what_the_layouts_with_those_mines_give(diagram in small_diagrams()) {
        let answers = Answers::of(&diagram, &mut budget()).unwrap();
        let all = Reference::of(&diagram);
        let mut flagged = Reference::of(&diagram);
        for flag in diagram.flags() {
            flagged.layouts.retain(|&layout| all.is_mine(layout, all.frame.outer(flag)));
        }
        let mut gained = covered_cells(&diagram);
        gained.retain(|&cell| flagged.risk(cell) == 0.0 && all.risk(cell) > 0.0);

        let Some(trusted) = answers.trusting_flags(&mut budget()) else {
            prop_assert_eq!(gained, []);
            return Ok(());
        };
        prop_assert_eq!(&trusted.safe, &gained);
        assert_risks_match(&trusted.answers, &flagged);
        for cell in covered_cells(&diagram) {
            let asked = ask(&trusted.answers, cell);
            let is_flag = diagram.squares[cell] == Square::Flagged;
            prop_assert_eq!(asked.proof.is_some(), asked.risk.is_certain() && !is_flag);
        }
    }

    #[test]
    fn an_impossible_diagram_gets_a_least_clash_and_mends_that_work(
        mut diagram in small_diagrams(),
        at: usize,
        slip in 0..4usize,
    ) {
        let pos = diagram.size().pos(at % diagram.size().cells());
        match diagram.squares[pos].number() {
            Some(0) => diagram.squares[pos] = Square::Number(1),
            Some(number) if slip > 0 => diagram.squares[pos] = Square::Number(number - 1),
            _ => diagram.mines = diagram.mines.map(|mines| mines + slip),
        }
        let Reference { frame, view, cells, layouts } = Reference::of(&diagram);
        let result = Answers::of(&diagram, &mut budget());
        prop_assert_eq!(result.is_err(), layouts.is_empty());
        let Err(impossible) = result else { return Ok(()) };

        let clash: Vec<Pos> = impossible.clashing().iter().map(|&pos| frame.outer(pos)).collect();
        if let Flaw::Count { mines, .. } = impossible.flaw {
            let uncounted = Reference::of(&Diagram { mines: None, ..diagram.clone() });
            let counts = uncounted.layouts.iter().map(|layout| layout.count_ones() as usize);
            let nearest = counts.min_by_key(|&count| (count.abs_diff(mines), count)).unwrap();
            prop_assert_eq!(impossible.mends[0], Mend::Count(nearest));
        } else {
            prop_assert!(arrangements(&view, &cells, &clash, None).is_empty());
        }
        for spared in 0..clash.len() {
            let mut others = clash.clone();
            others.remove(spared);
            prop_assert!(!arrangements(&view, &cells, &others, None).is_empty());
        }
        for mend in impossible.mends {
            let mut mended = diagram.clone();
            mend.apply(&mut mended);
            prop_assert!(Answers::of(&mended, &mut budget()).is_ok());
        }
    }
}

/// An Expert game some way in. Each round opens every safe cell or, if there is none, a lucky guess.
fn game_under_way(seed: u64, rounds: u64) -> (Minefield, View) {
    let start = Pos::new(7, 14);
    let mut dice = Dice::new(Seed(seed));
    let field = deal_classic(Spec::EXPERT, FirstReveal::Opening, start, &mut dice);
    let mut view = view_of(&field, |pos| pos == start);
    for _ in 0..rounds {
        let odds = crate::solver::odds(&view, &mut budget()).unwrap();
        let mut cells: Vec<Pos> = odds.safe_cells().collect();
        if cells.is_empty() {
            let (covered, _) = covered_and_open(&view);
            let mut lucky = covered.into_iter().filter(|&pos| !field.is_mine(pos));
            cells.extend(lucky.find(|&pos| odds.touches_a_number(pos)));
        }
        for cell in cells {
            view.numbers[cell] = Some(field.number(cell));
        }
    }
    (field, view)
}

/// Whether the covered cells can be given mines that fit every number, by plain backtracking.
/// `cells` are those that are still to be chosen, and `chosen` says which of the others are mines.
fn can_fit(view: &View, cells: &[Pos], chosen: &mut Grid<Option<bool>>) -> bool {
    let size = view.size();
    for clue in size.positions() {
        let Some(number) = view.numbers[clue] else {
            continue;
        };
        let mines = size
            .neighbours(clue)
            .filter(|&near| chosen[near] == Some(true))
            .count();
        let room = size
            .neighbours(clue)
            .filter(|&near| chosen[near] != Some(false))
            .count();
        if !(mines..=room).contains(&number.into()) {
            return false;
        }
    }
    let Some((&cell, rest)) = cells.split_first() else {
        return true;
    };
    for is_mine in [false, true] {
        chosen[cell] = Some(is_mine);
        if can_fit(view, rest, chosen) {
            return true;
        }
    }
    chosen[cell] = None;
    false
}

fn can_be(view: &View, cell: Pos, is_mine: bool) -> bool {
    let size = view.size();
    let (mut cells, _) = covered_and_open(view);
    cells.retain(|&pos| pos != cell);
    cells.retain(|&pos| {
        size.neighbours(pos)
            .any(|near| view.numbers[near].is_some())
    });
    cells.sort_by_key(|pos| pos.distance(cell));
    let mut chosen = Grid::from_fn(size, |pos| view.numbers[pos].map(|_| false));
    chosen[cell] = Some(is_mine);
    can_fit(view, &cells, &mut chosen)
}

#[test]
fn a_crop_of_a_real_game_proves_all_that_it_can_and_nothing_false() {
    let size = Size::new(4, 5).unwrap();
    let mut certain_cells = 0;
    for seed in 0..12 {
        let (field, view) = game_under_way(seed, 4 + seed);
        for corner in Size::new(13, 26)
            .unwrap()
            .positions()
            .skip(seed as usize)
            .step_by(12)
        {
            let answers = Answers::of(&crop(&view, corner, size), &mut budget()).unwrap();
            for cell in covered_cells(&answers.diagram) {
                let risk = answers.odds.risks[cell].unwrap();
                let is_mine = field.is_mine(Pos::new(corner.row + cell.row, corner.col + cell.col));
                let could_differ = can_be(&answers.view, answers.frame.outer(cell), !is_mine);
                assert_eq!(
                    risk.is_certain(),
                    !could_differ,
                    "{seed} {corner:?} {cell:?}"
                );
                if risk.is_certain() {
                    assert_eq!(risk == Risk::MINE, is_mine);
                    certain_cells += 1;
                }
            }
        }
    }
    assert!(certain_cells > 300, "{certain_cells}");
}

#[test]
fn the_moves_of_a_crop_stay_inside_it_and_every_cell_can_be_told_of() {
    let size = Size::new(6, 7).unwrap();
    for seed in 0..40 {
        let (_, view) = game_under_way(seed, 6);
        let corner = Pos::new(seed as u8 % 10, 8 + seed as u8 % 7);
        let answers = Answers::of(&crop(&view, corner, size), &mut budget()).unwrap();
        let safest = answers.odds.safest().map(|(_, risk)| risk.percent());

        let hinted = match answers.hint(&mut budget()) {
            Hint::Safe(proof) => Some(proof.cell),
            Hint::Guess(cell, _) => Some(cell),
            Hint::OnlyMinesLeft => None,
        };
        let hinted = hinted.map(|cell| answers.frame.inner(cell).unwrap());
        let best = answers.best_move(&mut budget()).map(|advice| advice.cell);
        for chosen in [hinted, best] {
            assert_eq!(
                chosen.map(|cell| answers.odds.risks[cell].unwrap().percent()),
                safest
            );
        }

        for cell in covered_cells(&answers.diagram) {
            let asked = ask(&answers, cell);
            if let Some(proof) = &asked.proof {
                assert_uses_no_count(proof);
            }
            let [row, col] = cell.numbered();
            let text = Words::new(Language::English).asked(&asked, &answers);
            assert!(
                text.starts_with(&format!("Row {row}, column {col} ")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_proof_that_runs_out_of_budget_still_uses_no_count() {
    let diagram = drawn("HHHH 1211 0000", None, Cuts::NONE);
    let answers = Answers::of(&diagram, &mut budget()).unwrap();
    let proof = answers
        .prove(Pos::new(0, 1), &mut Budget::new(0, None))
        .unwrap();
    assert_uses_no_count(&proof);
}

#[test]
fn a_crop_is_offered_only_where_it_would_help() {
    let at_the_edge = drawn("HHHHH HHHHH 42212 10001", None, Cuts::NONE);
    let inside = drawn("HHHHH H1H0H H3HHH 00000 00000", None, Cuts::NONE);
    let mends = |diagram| Answers::of(diagram, &mut budget()).unwrap_err().mends;
    assert_eq!(mends(&at_the_edge), [Mend::Crop]);
    assert_eq!(mends(&inside), []);
}

#[test]
fn a_cut_cannot_make_a_side_longer_than_any_board() {
    let mut diagram = Diagram::covered(Size::new(254, 3).unwrap());
    diagram.cuts.toggle(Side::Top);
    assert!(Answers::of(&diagram, &mut budget()).is_ok());
    diagram.cuts.toggle(Side::Bottom);
    assert_eq!(
        Answers::of(&diagram, &mut budget()).unwrap_err().flaw,
        Flaw::TooLargeToCut
    );
}

#[test]
fn cancelled_work_gives_estimates_and_calls_nothing_false_certain() {
    let spec = Spec::new(60, 60, 800).unwrap();
    let field = deal_classic(
        spec,
        FirstReveal::Safe,
        Pos::default(),
        &mut Dice::new(Seed(3)),
    );
    let lattice = view_of(&field, |pos| pos.row % 2 == 0 && pos.col % 2 == 0);
    let diagram = crop(&lattice, Pos::default(), Size::new(58, 58).unwrap());
    let cancel = |_| ControlFlow::Break(());

    let answers = Answers::of(&diagram, &mut Budget::new(ANALYSIS_STEPS, Some(&cancel))).unwrap();

    assert_eq!(answers.basis, Basis::TooHard);
    let (certain, uncertain): (Vec<Pos>, Vec<Pos>) = covered_cells(&diagram)
        .into_iter()
        .partition(|&cell| answers.odds.risks[cell].unwrap().is_certain());
    assert!(!certain.is_empty());
    for cell in certain {
        assert_eq!(
            answers.odds.risks[cell] == Some(Risk::MINE),
            field.is_mine(cell)
        );
    }
    let asked = ask(&answers, uncertain[0]);
    assert_same_chance(asked.numbers.iter().sum(), 1.0 - asked.risk.probability());
}
