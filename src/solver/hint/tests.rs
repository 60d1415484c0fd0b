use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::LazyLock;

use strum::VariantArray;

use super::brute_force::{Facts, check_steps, decided, finds_a_safe_cell, mines_at, open_cells};
use super::notebook::Notebook;
use super::*;
use crate::engine::{Grid, Minefield, Pos, Size, Spec, View};
use crate::formats::read_diagram;
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::solver::tests::{budget, view_of};
use crate::solver::{ANALYSIS_STEPS, Budget, Known, Logic, Odds, Risk, Spot, odds};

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
        let diagram = read_diagram(text.as_bytes()).unwrap().diagram;
        let numbers = Grid::from_fn(diagram.size(), |pos| diagram.squares[pos].number());
        let mines = diagram.mines.unwrap();
        Self::new(View { numbers, mines }, diagram.flags())
    }

    pub fn proof(&self) -> Option<&Proof> {
        match &self.hint {
            Hint::Safe(proof) => Some(proof),
            Hint::Guess(..) | Hint::OnlyMinesLeft => None,
        }
    }

    /// The cell of lowest risk among those that truly hold no mine.
    fn lucky_guess(&self, field: &Minefield) -> Option<Pos> {
        let risk = |pos: Pos| self.odds.risks[pos].unwrap().probability();
        field
            .size()
            .positions()
            .filter(|&pos| self.view.numbers[pos].is_none() && !field.is_mine(pos))
            .min_by(|&one, &other| risk(one).total_cmp(&risk(other)))
    }
}

/// Each position of some Expert games in which one-clue logic has stalled, with its mines flagged.
pub static EXPERT_STALLS: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(1));
    let start = Spec::EXPERT.size().centre();
    let mut samples = Vec::new();
    for _ in 0..50 {
        let field = deal_classic(Spec::EXPERT, FirstReveal::Opening, start, &mut dice);
        samples.extend(stalls(&field, start));
    }
    samples
});

/// Plays by one-clue logic, and follows a hint wherever that stalls. A guess is always lucky.
fn stalls(field: &Minefield, start: Pos) -> Vec<Sample> {
    let mut logic = Logic::new(field.size(), field.spec().mines().into());
    let mesh = logic.mesh();
    let mut samples = Vec::new();
    let mut next = Some(start);
    while let Some(pos) = next {
        logic.open(mesh.spot(pos), field.number(pos));
        logic.apply_one_clue_rule().unwrap();
        next = logic.take_safe().map(|spot| mesh.pos(spot));
        if next.is_none() && logic.unknown_cells() > 0 {
            let sample = sample_with_mines_flagged(field, &logic);
            next = match sample.proof() {
                Some(proof) => Some(proof.cell),
                None => sample.lucky_guess(field),
            };
            samples.push(sample);
        }
    }
    samples
}

fn sample_with_mines_flagged(field: &Minefield, logic: &Logic) -> Sample {
    let known = |pos| logic.known(logic.mesh().spot(pos));
    let view = view_of(field, |pos| known(pos) == Known::Open);
    let flags = field
        .size()
        .positions()
        .filter(|&pos| known(pos) == Known::Mine);
    Sample::new(view, flags.collect())
}

/// Small boards with numbers open at random, and with no flags, right ones, or any at all.
pub static SCATTERED: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(2));
    let styles = [FlagStyle::None, FlagStyle::Right, FlagStyle::Random];
    let styles = styles.into_iter().cycle().take(1500);
    styles
        .map(|style| scattered_sample(style, &mut dice))
        .collect()
});

#[derive(Clone, Copy)]
enum FlagStyle {
    None,
    Right,
    Random,
}

fn scattered_sample(style: FlagStyle, dice: &mut Dice) -> Sample {
    let spec = Spec::new(4, 5, 4 + dice.below(5) as i64).unwrap();
    let field = deal_classic(spec, FirstReveal::Safe, Pos::default(), dice);
    let open_bits = dice.seed().0;
    let flag_bits = dice.seed().0;
    let is_in = |bits: u64, pos| bits & (1 << spec.size().index(pos)) != 0;

    let view = view_of(&field, |pos| is_in(open_bits, pos) && field.number(pos) > 0);
    let flags = spec.size().positions().filter(|&pos| match style {
        FlagStyle::None => false,
        FlagStyle::Right => field.is_mine(pos),
        FlagStyle::Random => view.numbers[pos].is_none() && is_in(flag_bits, pos),
    });
    let flags = flags.collect();
    Sample::new(view, flags)
}

#[test]
fn each_step_follows_from_its_clues_and_from_flags_that_can_be_proved() {
    let mut patterns = HashSet::new();
    for sample in SCATTERED.iter().chain(&*EXPERT_STALLS) {
        let Some(proof) = sample.proof() else {
            continue;
        };
        check_steps(&sample.view, proof, false);
        for &flag in &proof.flags {
            assert!(sample.flags.contains(&flag));
            assert_eq!(sample.odds.risks[flag], Some(Risk::MINE));
        }
        patterns.insert(proof.pattern);
    }
    assert_eq!(patterns.len(), Pattern::VARIANTS.len());
}

#[test]
fn each_certain_cell_has_a_proof_of_its_own() {
    let mut proofs = 0;
    for sample in SCATTERED.iter().chain(EXPERT_STALLS.iter().step_by(20)) {
        let Sample {
            view, flags, odds, ..
        } = sample;
        for cell in view.size().positions().filter(|cell| !flags.contains(cell)) {
            let is_certain = matches!(odds.risks[cell], Some(Risk::SAFE | Risk::MINE));
            let proof = prove(view, flags, odds, cell, &mut budget());
            assert_eq!(proof.is_some(), is_certain);
            let Some(proof) = proof else { continue };

            assert_eq!(proof.cell, cell);
            proofs += 1;
            assert_ne!(
                proof.steps[0].reason,
                Reason::WholeBoard,
                "{cell:?} of {view:?}"
            );
            check_steps(view, &proof, true);
        }
    }
    assert!(proofs > 5000, "only {proofs} proofs");
}

/// The lowest tier that finds a safe cell, given that there is one.
fn lowest_tier(view: &View, flags: &Facts) -> Tier {
    if finds_a_safe_cell(view, flags.clone(), 1) {
        return Tier::OneClue;
    }
    if finds_a_safe_cell(view, flags.clone(), 2) {
        return Tier::TwoClues;
    }
    let by_clues = decided(view, flags, &open_cells(view), false).unwrap();
    if by_clues.values().any(|is_mine| !is_mine) {
        Tier::MoreClues
    } else {
        Tier::MineCount
    }
}

/// The flags that are on provable mines or, if not `is_mine`, those on provably safe cells.
fn flags_on(flags: &[Pos], truth: &Facts, is_mine: bool) -> Vec<Pos> {
    let flags = flags.iter().copied();
    flags
        .filter(|flag| truth.get(flag) == Some(&is_mine))
        .collect()
}

#[test]
fn a_hint_takes_the_lowest_tier_and_names_all_that_it_rests_on() {
    let nothing = Facts::new();
    for sample in SCATTERED.iter() {
        let view = &sample.view;
        let all_clues = open_cells(view);
        let truth = decided(view, &nothing, &all_clues, true).unwrap();
        let Some(proof) = sample.proof() else {
            assert!(truth.values().all(|&is_mine| is_mine));
            continue;
        };
        assert_eq!(proof.wrong_flags, flags_on(&sample.flags, &truth, false));

        let without_flags = decided(view, &nothing, &proof.clues, proof.uses_mine_count).unwrap();
        assert_eq!(without_flags.get(&proof.cell), Some(&false), "{proof:?}");

        let right_flags = mines_at(&flags_on(&sample.flags, &truth, true));
        let lowest = lowest_tier(view, &right_flags);
        assert_eq!(proof.pattern.tier(), lowest, "{proof:?}");
        if proof.pattern == Pattern::Chain {
            assert!(!finds_a_safe_cell(view, right_flags, 3), "{proof:?}");
        }

        let by_clues = decided(view, &nothing, &all_clues, false).unwrap();
        let a_flag_needs_the_count = proof.flags.iter().any(|flag| !by_clues.contains_key(flag));
        assert_eq!(
            proof.uses_mine_count,
            lowest == Tier::MineCount || a_flag_needs_the_count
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

/// The side of the square board on which the shapes are laid.
const SIDE: u8 = 8;

/// The symbol of each cell of a shape.
type Symbols = BTreeMap<Pos, char>;

/// A shape in one of its eight turns and mirrors, which the three bits of `turn` choose.
fn turned(shape: &str, turn: u8) -> Symbols {
    let mut symbols = Symbols::new();
    for (row, line) in (0..).zip(shape.split('/')) {
        for (col, symbol) in (0..).zip(line.chars()) {
            let mut pos = Pos::new(row, col);
            if turn & 1 != 0 {
                pos.row = SIDE - 1 - pos.row;
            }
            if turn & 2 != 0 {
                pos.col = SIDE - 1 - pos.col;
            }
            if turn & 4 != 0 {
                pos = Pos::new(pos.col, pos.row);
            }
            symbols.insert(pos, symbol);
        }
    }
    symbols
}

fn cells_with(symbols: &Symbols, wanted: char) -> Vec<Pos> {
    let cells = symbols.keys().copied();
    cells.filter(|pos| symbols[pos] == wanted).collect()
}

fn logic_of(symbols: &Symbols) -> Logic {
    let size = Size::new(SIDE, SIDE).unwrap();
    let mut logic = Logic::new(size, 10);
    for pos in size.positions() {
        let spot = logic.mesh().spot(pos);
        match symbols.get(&pos).copied().unwrap_or('.') {
            '.' => logic.decide(spot, Known::Safe),
            'F' => logic.decide(spot, Known::Mine),
            '#' | 'S' | 'M' => {}
            digit => logic.open(spot, digit as u8 - b'0'),
        }
    }
    logic
}

/// The steps of the lowest tier that has any, short of the mine count.
fn first_steps(logic: &Logic, safe: &[Pos]) -> Vec<Step> {
    let mut notebook = Notebook::new(logic.clone(), logic.clues());
    let steps = notebook.simple_steps(&mut budget()).unwrap();
    if !steps.is_empty() {
        return steps;
    }
    let safe: Vec<Spot> = safe.iter().map(|&pos| logic.mesh().spot(pos)).collect();
    many_clues::steps(logic, &safe, Known::Safe, &mut budget())
}

#[test]
fn each_shape_gets_its_name_and_all_its_cells_in_every_turn_and_mirror() {
    for (pattern, shape) in SHAPES {
        for turn in 0..8 {
            let symbols = turned(shape, turn);
            let safe = cells_with(&symbols, 'S');
            let mines = cells_with(&symbols, 'M');
            let steps = first_steps(&logic_of(&symbols), &safe);

            let is_whole = |step: &Step| step.safe == safe && step.mines == mines;
            assert!(
                steps.iter().any(is_whole),
                "{shape}, turn {turn}: {steps:#?}"
            );
            for step in steps {
                assert_eq!(step.pattern, pattern, "{shape}, turn {turn}");
                let is_forward = !matches!(step.reason, Reason::Suppose(_) | Reason::Arrangements);
                assert!(is_forward, "{shape}");
            }
        }
    }
}

fn proof_of(position: &str) -> Proof {
    Sample::read(position).proof().unwrap().clone()
}

#[test]
fn only_a_flag_that_can_be_proved_is_taken_as_read() {
    let flagged = proof_of("3x2x2\nFHF\n121");
    assert_eq!(flagged.pattern, Pattern::OneClue);
    assert_eq!(flagged.steps.len(), 1);
    assert!(
        flagged.clues.len() > 1,
        "the clues behind the flag count too"
    );

    // The flag is on one of two cells that share a mine, so it may be wrong.
    let hopeful = proof_of("4x2x2\nFHHH\n11HH");
    assert!(hopeful.flags.is_empty());
    assert!(hopeful.wrong_flags.is_empty());
    assert_eq!(hopeful.pattern, Pattern::OneOne);

    let mistaken = proof_of("3x2x2\nHFH\n121");
    assert_eq!(mistaken.pattern, Pattern::OneTwoOne);
    assert_eq!(mistaken.wrong_flags, [Pos::new(0, 1)]);
}

#[test]
fn of_equally_short_proofs_the_nearest_is_given() {
    let Sample { view, odds, .. } = Sample::read("7x2x4\nHHH2HHH\n1212121");
    for cell in [Pos::new(0, 1), Pos::new(0, 5)] {
        let Hint::Safe(proof) = hint(&view, &[], &odds, cell, &mut budget()) else {
            panic!("the hint has no safe cell");
        };
        assert_eq!(proof.cell, cell);
    }
}

#[test]
fn a_search_that_is_cancelled_or_out_of_budget_still_gives_a_safe_cell() {
    let is_chain = |proof: &Proof| proof.pattern == Pattern::Chain;
    let hard = EXPERT_STALLS
        .iter()
        .find(|sample| sample.proof().is_some_and(is_chain));
    let Sample {
        view, flags, odds, ..
    } = hard.unwrap();

    let cancel = |_| ControlFlow::Break(());
    let empty = Budget::new(0, None);
    let cancelled = Budget::new(ANALYSIS_STEPS / 1000, Some(&cancel));
    for mut budget in [empty, cancelled] {
        let Hint::Safe(proof) = hint(view, flags, odds, Pos::default(), &mut budget) else {
            panic!("the hint has no safe cell");
        };
        assert_eq!(odds.risks[proof.cell], Some(Risk::SAFE));
        assert!(proof.uses_mine_count);
        assert_eq!(proof.steps[0].reason, Reason::WholeBoard);
    }
}
