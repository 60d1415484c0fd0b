use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::LazyLock;

use strum::VariantArray;

use super::brute_force::{check_steps, decided, finds_a_safe_cell, mines_at, open_cells};
use super::notebook::Notebook;
use super::sets::sorted;
use super::*;
use crate::engine::{Minefield, Pos, Size, Spec, View};
use crate::formats::position;
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::solver::tests::{budget, view_of};
use crate::solver::{ANALYSIS_STEPS, Budget, Known, Logic, Odds, Risk, odds};

/// A position, and the hint for it.
pub struct Sample {
    pub view: View,
    pub flags: Vec<Pos>,
    pub odds: Odds,
    pub hint: Hint,
}

impl Sample {
    fn new(view: View, flags: Vec<Pos>) -> Self {
        let odds = odds(&view, &mut budget()).unwrap();
        let hint = hint(&view, &flags, &odds, Pos::default(), &mut budget());
        Self {
            view,
            flags,
            odds,
            hint,
        }
    }

    pub fn read(text: &str) -> Self {
        let position = position::read(text).unwrap();
        Self::new(position.view, position.flags)
    }

    pub fn proof(&self) -> Option<&Proof> {
        if let Hint::Safe(proof) = &self.hint {
            Some(proof)
        } else {
            None
        }
    }
}

/// Each position of some Expert games in which one-clue logic has stalled, with its mines flagged.
pub static EXPERT_STALLS: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(1));
    let start = Spec::EXPERT.size().centre();
    let fields =
        (0..50).map(|_| deal_classic(Spec::EXPERT, FirstReveal::Opening, start, &mut dice));
    fields.flat_map(|field| stalls(&field, start)).collect()
});

/// Plays by one-clue logic, and follows a hint wherever that stalls. A guess is always lucky.
fn stalls(field: &Minefield, start: Pos) -> Vec<Sample> {
    let mut logic = Logic::new(field.size(), field.spec().mines().into());
    let (mesh, mut samples) = (logic.mesh(), Vec::new());
    let mut next = Some(start);
    while let Some(pos) = next {
        logic.open(mesh.spot(pos), field.number(pos));
        logic.apply_one_clue_rule().unwrap();
        next = logic.take_safe().map(|spot| mesh.pos(spot));
        if next.is_none() && logic.unknown_cells() > 0 {
            let known = |pos| logic.known(mesh.spot(pos));
            let cells = field.size().positions();
            let flags = cells
                .clone()
                .filter(|&pos| known(pos) == Known::Mine)
                .collect();
            let sample = Sample::new(view_of(field, |pos| known(pos) == Known::Open), flags);
            let risk = |pos: &Pos| sample.odds.risks[*pos].map(Risk::probability);
            let lucky = cells.filter(|&pos| known(pos) == Known::Nothing && !field.is_mine(pos));
            let safest = lucky.min_by(|one, other| risk(one).partial_cmp(&risk(other)).unwrap());
            next = sample.proof().map(|proof| proof.cell).or(safest);
            samples.push(sample);
        }
    }
    samples
}

/// Small boards with numbers open at random, and with no flags, right ones, or any at all.
pub static SCATTERED: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(2));
    let sample = |index: usize| {
        let spec = Spec::new(4, 5, 4 + dice.below(5) as i64).unwrap();
        let field = deal_classic(spec, FirstReveal::Safe, Pos::default(), &mut dice);
        let [open, flagged] = [(); 2].map(|()| dice.seed().0);
        let is_in = |set: u64, pos| set >> spec.size().index(pos) & 1 == 1;
        let view = view_of(&field, |pos| is_in(open, pos) && field.number(pos) > 0);
        let is_flagged = |&pos: &Pos| match index % 3 {
            0 => false,
            1 => field.is_mine(pos),
            _ => view.numbers[pos].is_none() && is_in(flagged, pos),
        };
        let flags = spec.size().positions().filter(is_flagged).collect();
        Sample::new(view, flags)
    };
    (0..1500).map(sample).collect()
});

#[test]
fn each_step_follows_from_its_clues_and_from_flags_that_can_be_proved() {
    let mut patterns = HashSet::new();
    for sample in SCATTERED.iter().chain(&*EXPERT_STALLS) {
        let Some(proof) = sample.proof() else {
            continue;
        };
        check_steps(&sample.view, proof, false);
        let is_proved = |flag| sample.odds.risks[flag] == Some(Risk::MINE);
        assert!(
            proof
                .flags
                .iter()
                .all(|flag| sample.flags.contains(flag) && is_proved(*flag))
        );
        patterns.insert(proof.pattern);
    }
    assert_eq!(patterns.len(), Pattern::VARIANTS.len());
}

#[test]
fn each_certain_cell_has_a_proof_of_its_own() {
    let (mut proofs, mut long_ones) = (0, 0);
    for Sample {
        view, flags, odds, ..
    } in SCATTERED.iter().chain(EXPERT_STALLS.iter().step_by(20))
    {
        for cell in view.size().positions().filter(|cell| !flags.contains(cell)) {
            let is_certain = [Some(Risk::SAFE), Some(Risk::MINE)].contains(&odds.risks[cell]);
            let proof = prove(view, flags, odds, cell, &mut budget());
            assert_eq!(
                proof.as_ref().map(|proof| proof.cell),
                is_certain.then_some(cell)
            );
            let Some(proof) = proof else { continue };
            let is_long = proof.steps[0].reason == Reason::WholeBoard;
            if !is_long {
                check_steps(view, &proof, true);
            }
            (proofs, long_ones) = (proofs + 1, long_ones + usize::from(is_long));
        }
    }
    assert!(
        proofs > 5000 && long_ones * 20 < proofs,
        "{long_ones} of {proofs} have no short proof"
    );
}

#[test]
fn a_hint_takes_the_lowest_tier_and_names_all_that_it_rests_on() {
    for Sample {
        view, flags, hint, ..
    } in &*SCATTERED
    {
        let all = open_cells(view);
        let truth = decided(view, &mines_at(&[]), &all, true).unwrap();
        let flags_on = |is_mine| {
            Vec::from_iter(
                flags
                    .iter()
                    .copied()
                    .filter(|flag| truth.get(flag) == Some(&is_mine)),
            )
        };
        let Hint::Safe(proof) = hint else {
            assert!(truth.values().all(|&is_mine| is_mine));
            continue;
        };
        assert_eq!(proof.wrong_flags, flags_on(false));
        let unflagged = decided(view, &mines_at(&[]), &proof.clues, proof.uses_mine_count).unwrap();
        assert_eq!(unflagged.get(&proof.cell), Some(&false), "{proof:?}");

        let read = mines_at(&flags_on(true));
        let by_clues = |facts| decided(view, facts, &all, false).unwrap();
        let lowest = match () {
            () if finds_a_safe_cell(view, read.clone(), 1) => Tier::OneClue,
            () if finds_a_safe_cell(view, read.clone(), 2) => Tier::TwoClues,
            () if by_clues(&read).values().any(|is_mine| !is_mine) => Tier::MoreClues,
            () => Tier::MineCount,
        };
        assert_eq!(proof.pattern.tier(), lowest, "{proof:?}");
        let by_clues = decided(view, &mines_at(&[]), &all, false).unwrap();
        let a_flag_needs_it = proof.flags.iter().any(|flag| !by_clues.contains_key(flag));
        assert_eq!(
            proof.uses_mine_count,
            lowest == Tier::MineCount || a_flag_needs_it
        );
        assert!(
            proof.pattern != Pattern::Chain || !finds_a_safe_cell(view, read, 3),
            "{proof:?}"
        );
    }
}

/// A digit is the mines that a clue needs, `F` a flagged mine, and `.` a cell that tells nothing.
/// `#` stays unknown, `S` is proved safe, and `M` a mine.
const SHAPES: [(Pattern, &str); 21] = [
    (Pattern::OneClue, "FSS/.1."),
    (Pattern::OneOne, "##S/11."),
    (Pattern::OneOne, "##S/11S/..S"),
    (Pattern::OneTwo, "##M/12."),
    (Pattern::OneTwo, "S##M/.12."),
    (Pattern::OneTwoOne, "SMSMS/.121."),
    (Pattern::OneTwoTwoOne, "SSMMSS/.1221."),
    (Pattern::Reduction, "##S/12./..F"),
    (Pattern::Reduction, "S##M/.22./F..."),
    (Pattern::Reduction, "SMSMS/.232./..F.."),
    (Pattern::Reduction, "SSMMSS/.2331./..F..."),
    (Pattern::Hole, "SSS/#1#/.1."),
    (Pattern::Hole, "SSS/.1./#1#"),
    (Pattern::Hole, "SSS/.1S/.##/.1."),
    (Pattern::Overlap, "SSS/#1#/#2./M.."),
    (Pattern::Overlap, "SSS/#2#/#3./M.."),
    (Pattern::Overlap, "S##M/S24./S#.M"),
    (Pattern::ThreeClues, "S##M/.13#/..1#/...S"),
    (Pattern::ThreeClues, "M##S/.22#/..2#/...M"),
    (Pattern::ThreeClues, ".S/1S/##/2#/1#/.S"),
    (Pattern::Chain, ".#.#.#.S/1.2.2.1./.#.#.#.."),
];

/// The marks of a shape in one of its eight turns and mirrors.
fn turned(shape: &str, turn: u8) -> Vec<(Pos, char)> {
    let flip = |bit: u8, at: u8| if turn & bit == 0 { at } else { 7 - at };
    let place = |row, col| match (flip(1, row), flip(2, col)) {
        (row, col) if turn & 4 == 0 => Pos::new(row, col),
        (row, col) => Pos::new(col, row),
    };
    let rows = (0..).zip(shape.split('/'));
    sorted(rows.flat_map(|(row, line)| {
        (0..)
            .zip(line.chars())
            .map(move |(col, mark)| (place(row, col), mark))
    }))
}

#[test]
fn each_shape_gets_its_name_and_all_its_cells_in_every_turn_and_mirror() {
    let size = Size::new(8, 8).unwrap();
    for ((pattern, shape), turn) in SHAPES
        .into_iter()
        .flat_map(|it| (0..8).map(move |turn| (it, turn)))
    {
        let marks = turned(shape, turn);
        let cells =
            |wanted| Vec::from_iter(marks.iter().filter(|it| it.1 == wanted).map(|it| it.0));
        let mut logic = Logic::new(size, 10);
        for pos in size.positions() {
            let spot = logic.mesh().spot(pos);
            match marks.iter().find(|it| it.0 == pos).map_or('.', |it| it.1) {
                '.' => logic.decide(spot, Known::Safe),
                'F' => logic.decide(spot, Known::Mine),
                '#' | 'S' | 'M' => {}
                digit => logic.open(spot, digit as u8 - b'0'),
            }
        }
        let mut steps = Notebook::new(logic.clone(), logic.clues())
            .simple_steps(&mut budget())
            .unwrap();
        if steps.is_empty() {
            let safe = Vec::from_iter(cells('S').into_iter().map(|pos| logic.mesh().spot(pos)));
            steps = many_clues::steps(&logic, &safe, Known::Safe, &mut budget());
        }
        let is_whole = |step: &Step| step.safe == cells('S') && step.mines == cells('M');
        assert!(
            steps.iter().any(is_whole),
            "{shape}, turn {turn}: {steps:#?}"
        );
        for step in steps {
            assert_eq!(step.pattern, pattern, "{shape}, turn {turn}");
            assert!(
                !matches!(step.reason, Reason::Suppose(_) | Reason::Arrangements),
                "{shape}"
            );
        }
    }
}

#[test]
fn only_a_flag_that_can_be_proved_is_taken_as_read() {
    let proof = |text| Sample::read(text).proof().unwrap().clone();
    let flagged = proof("3x2x2\nFHF\n121");
    assert_eq!(
        (flagged.pattern, flagged.steps.len()),
        (Pattern::OneClue, 1)
    );
    assert!(
        flagged.clues.len() > 1,
        "the clues behind the flag count too"
    );

    // The flag is on one of two cells that share a mine, so it may be wrong.
    let hopeful = proof("4x2x2\nFHHH\n11HH");
    assert!(hopeful.flags.is_empty() && hopeful.wrong_flags.is_empty());
    assert_eq!(hopeful.pattern, Pattern::OneOne);

    let mistaken = proof("3x2x2\nHFH\n121");
    assert_eq!(
        (mistaken.pattern, mistaken.wrong_flags),
        (Pattern::OneTwoOne, vec![Pos::new(0, 1)])
    );
}

#[test]
fn of_equally_short_proofs_the_nearest_is_given() {
    let Sample { view, odds, .. } = Sample::read("7x2x4\nHHH2HHH\n1212121");
    for cell in [Pos::new(0, 1), Pos::new(0, 5)] {
        let Hint::Safe(proof) = hint(&view, &[], &odds, cell, &mut budget()) else {
            panic!()
        };
        assert_eq!(proof.cell, cell);
    }
}

#[test]
fn a_search_that_is_cancelled_or_out_of_budget_still_gives_a_safe_cell() {
    let is_hard = |sample: &&Sample| {
        sample
            .proof()
            .is_some_and(|it| it.pattern == Pattern::Chain)
    };
    let Sample {
        view, flags, odds, ..
    } = EXPERT_STALLS.iter().find(is_hard).unwrap();
    let cancel = |_| ControlFlow::Break(());
    for mut budget in [
        Budget::new(0, None),
        Budget::new(ANALYSIS_STEPS / 1000, Some(&cancel)),
    ] {
        let Hint::Safe(proof) = hint(view, flags, odds, Pos::default(), &mut budget) else {
            panic!()
        };
        assert_eq!(odds.risks[proof.cell], Some(Risk::SAFE));
        assert!(proof.uses_mine_count && proof.steps[0].reason == Reason::WholeBoard);
    }
}
