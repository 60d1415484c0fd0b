//! Checks the drills as they are shown against a plain count of every layout, and tries to pass
//! them without thinking.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use strum::VariantArray;

use super::*;
use crate::coach::{Answer, Learned, Milestone, Progress, Skill};
use crate::engine::View;
use crate::generate::Seed;
use crate::record::Millis;

/// A whole number of decks of each skill.
const DRILLS: usize = 60;
const ROUNDING: f64 = 1e-9;

/// The drills of one long sitting at each skill.
static SITTINGS: LazyLock<BTreeMap<GuessSkill, Vec<GuessDrill>>> = LazyLock::new(|| {
    let mut dice = Dice::new(Seed(1));
    let mut sittings = BTreeMap::new();
    for &skill in GuessSkill::VARIANTS {
        let mut deck = Deck::new(skill);
        let mut drills = Vec::new();
        for _ in 0..DRILLS {
            drills.push(GuessDrill::deal(deck.draw(&mut dice), &mut dice));
        }
        sittings.insert(skill, drills);
    }
    sittings
});

/// Counts layouts from the numbers and the mine count alone. It takes no flag on trust.
struct Census {
    view: View,
    near: Vec<Pos>,
    far: Vec<Pos>,
    /// The mines of the near cells, with the number of ways to put the rest on the far ones.
    fitting: Vec<(Vec<Pos>, f64)>,
}

impl Census {
    fn of(drill: &GuessDrill) -> Self {
        let view = drill.stall.play().view();
        let size = view.size();
        let is_open = |pos: Pos| view.numbers[pos].is_some();
        let unopened = size.positions().filter(|&pos| !is_open(pos));
        let (near, far) = unopened.partition(|&pos| size.neighbours(pos).any(is_open));
        let mut census = Self {
            view,
            near,
            far,
            fitting: Vec::new(),
        };
        census.try_from(0, &mut Vec::new());
        census
    }

    fn try_from(&mut self, index: usize, mines: &mut Vec<Pos>) {
        if !self.may_fit(mines, &self.near[index..]) {
            return;
        }
        if let Some(&cell) = self.near.get(index) {
            self.try_from(index + 1, mines);
            mines.push(cell);
            self.try_from(index + 1, mines);
            mines.pop();
        } else if let Some(rest) = self.view.mines.checked_sub(mines.len())
            && rest <= self.far.len()
        {
            let far = self.far.len();
            let ways = factorial(far) / factorial(rest) / factorial(far - rest);
            self.fitting.push((mines.clone(), ways));
        }
    }

    fn may_fit(&self, mines: &[Pos], undecided: &[Pos]) -> bool {
        self.view.size().positions().all(|pos| {
            let Some(number) = self.view.numbers[pos] else {
                return true;
            };
            let placed = count_around(pos, mines);
            (placed..=placed + count_around(pos, undecided)).contains(&number.into())
        })
    }

    fn risk(&self, cell: Pos) -> f64 {
        let mut all = 0.0;
        let mut mined = 0.0;
        for (mines, ways) in &self.fitting {
            all += ways;
            if self.far.contains(&cell) {
                mined += ways * (self.view.mines - mines.len()) as f64 / self.far.len() as f64;
            } else if mines.contains(&cell) {
                mined += ways;
            }
        }
        mined / all
    }

    fn is_sure_mine(&self, cell: Pos) -> bool {
        self.risk(cell) > 1.0 - ROUNDING
    }

    /// Whether any cell that may be safe would show another number if the pair's mine changed sides.
    fn can_tell_apart(&self, [one, other]: [Pos; 2]) -> bool {
        let mut outside = self.view.size().positions();
        outside.any(|pos| {
            let sees_a_change = count_around(pos, &[one]) != count_around(pos, &[other]);
            pos != one && pos != other && sees_a_change && !self.is_sure_mine(pos)
        })
    }

    #[track_caller]
    fn check_layout(&self, drill: &GuessDrill, unflagged: &[Pos]) {
        let mut mines = drill.stall.play().game().flags();
        mines.extend(unflagged);
        mines.sort();
        mines.dedup();
        assert_eq!(mines.len(), self.view.mines);
        assert!(self.may_fit(&mines, &[]));
    }
}

fn count_around(centre: Pos, cells: &[Pos]) -> usize {
    cells
        .iter()
        .filter(|cell| cell.distance(centre) == 1)
        .count()
}

fn factorial(number: usize) -> f64 {
    (1..=number).map(|factor| factor as f64).product()
}

fn pairs(drill: &GuessDrill) -> &Pairs {
    let Question::FiftyFifty(pairs) = &drill.question else {
        panic!("no pairs in {drill:?}");
    };
    pairs
}

#[test]
fn every_drill_is_fresh_and_has_true_flags_and_true_odds() {
    for drills in SITTINGS.values() {
        for (index, drill) in drills.iter().enumerate() {
            assert!(!drills[..index].contains(drill));
            let census = Census::of(drill);
            for flag in drill.stall.play().game().flags() {
                assert!(census.is_sure_mine(flag));
            }
            for cell in drill.stall.covered_cells() {
                let shown = drill.stall.risk(cell).probability();
                assert!((shown - census.risk(cell)).abs() < ROUNDING);
            }
        }
    }
}

#[test]
fn half_have_a_safe_cell_and_just_the_safe_cells_are_right() {
    let mut with_a_safe_cell = 0;
    for drill in &SITTINGS[&GuessSkill::IsItAGuess] {
        let census = Census::of(drill);
        let mut has_one = false;
        for cell in drill.stall.covered_cells() {
            let is_safe = census.risk(cell) == 0.0;
            assert_eq!(drill.is_right(Choice::Cell(cell)), is_safe);
            has_one |= is_safe;
        }
        assert_eq!(drill.is_right(Choice::NoSafeCell), !has_one);
        with_a_safe_cell += usize::from(has_one);
    }
    assert_eq!(with_a_safe_cell, DRILLS / 2);
}

#[test]
fn the_layouts_that_are_shown_fit_and_put_a_mine_on_each_cell_that_is_not_safe() {
    for drill in &SITTINGS[&GuessSkill::IsItAGuess] {
        let census = Census::of(drill);
        let stall = &drill.stall;
        for cell in stall.covered_cells() {
            let layout = stall.layout_with_mine_at(cell);
            assert_eq!(layout.is_some(), census.risk(cell) > 0.0);
            if let Some(layout) = layout {
                assert!(layout.contains(&cell));
                census.check_layout(drill, &layout);
            }
        }

        let layouts = stall.layouts_over_near_cells();
        for layout in &layouts {
            census.check_layout(drill, layout);
        }
        for cell in stall.near_cells() {
            assert_eq!(layouts.concat().contains(&cell), census.risk(cell) > 0.0);
        }
    }
}

#[test]
fn a_guess_five_points_above_the_safest_is_poor_and_at_least_half_are() {
    for drill in &SITTINGS[&GuessSkill::SaferCell] {
        let census = Census::of(drill);
        let covered = drill.stall.covered_cells();
        let risks = covered.iter().map(|&cell| census.risk(cell));
        let lowest = risks.fold(1.0, f64::min);
        assert!(lowest > 0.0);

        let mut poor = 0;
        for &cell in &covered {
            let is_poor = census.risk(cell) - lowest >= 0.05;
            assert_eq!(drill.is_right(Choice::Cell(cell)), !is_poor);
            poor += usize::from(is_poor);
        }
        assert!(2 * poor >= covered.len());
    }
}

#[test]
fn both_pairs_are_even_and_the_right_one_is_that_which_no_cell_can_tell_apart() {
    for drill in &SITTINGS[&GuessSkill::FiftyFifty] {
        let census = Census::of(drill);
        let mut right_pairs = 0;
        for pair in pairs(drill).left_to_right() {
            for (mines, _) in &census.fitting {
                assert_ne!(
                    mines.contains(&pair.cells[0]),
                    mines.contains(&pair.cells[1])
                );
            }
            let is_hopeless = !census.can_tell_apart(pair.cells);
            for cell in pair.cells {
                assert!((census.risk(cell) - 0.5).abs() < ROUNDING);
                assert_eq!(drill.is_right(Choice::Cell(cell)), is_hopeless);
            }
            right_pairs += usize::from(is_hopeless);
        }
        assert_eq!(right_pairs, 1);
    }
}

/// A way to answer without thinking.
type Habit = fn(&GuessDrill) -> Choice;

fn say_none(_: &GuessDrill) -> Choice {
    Choice::NoSafeCell
}

/// Of the cells that answer the question, the first with the lowest key.
fn lowest_by(drill: &GuessDrill, key: impl Fn(Pos) -> u8) -> Choice {
    let mut cells = drill.stall.covered_cells();
    cells.retain(|&cell| drill.accepts(Choice::Cell(cell)));
    Choice::Cell(cells.into_iter().min_by_key(|&cell| key(cell)).unwrap())
}

/// With no corner left to take, it gives up.
fn take_a_corner(drill: &GuessDrill) -> Choice {
    let size = drill.stall.size();
    let mut cells = drill.stall.covered_cells().into_iter();
    let corner = cells.find(|&cell| size.neighbours(cell).count() == 3);
    corner.map_or(Choice::NoSafeCell, Choice::Cell)
}

fn go_near_a_corner(drill: &GuessDrill) -> Choice {
    let size = drill.stall.size();
    lowest_by(drill, |cell| {
        cell.row.min(size.rows() - 1 - cell.row) + cell.col.min(size.cols() - 1 - cell.col)
    })
}

fn take_a_far_cell(drill: &GuessDrill) -> Choice {
    lowest_by(drill, |cell| {
        drill.stall.odds().touches_a_number(cell).into()
    })
}

fn take_a_near_cell(drill: &GuessDrill) -> Choice {
    lowest_by(drill, |cell| {
        (!drill.stall.odds().touches_a_number(cell)).into()
    })
}

fn take_the_top(drill: &GuessDrill) -> Choice {
    lowest_by(drill, |cell| cell.row)
}

fn take_the_left_pair(drill: &GuessDrill) -> Choice {
    Choice::Cell(pairs(drill).left_to_right()[0].cells[0])
}

fn take_the_right_pair(drill: &GuessDrill) -> Choice {
    Choice::Cell(pairs(drill).left_to_right()[1].cells[0])
}

fn passes(skill: GuessSkill, habit: Habit) -> bool {
    let mut progress = Progress::default();
    for drill in &SITTINGS[&skill] {
        let answer = if drill.is_right(habit(drill)) {
            Answer::Right(Millis(1000))
        } else {
            Answer::Missed
        };
        progress.add(Learned::Drill {
            skill: Skill::Guess(skill),
            answer,
            at: jiff::Timestamp::default(),
        });
    }
    progress.has_passed(Milestone::Drill(Skill::Guess(skill)))
}

fn share_right(skill: GuessSkill, habit: Habit) -> f64 {
    let drills = SITTINGS[&skill].iter();
    drills.filter(|drill| drill.is_right(habit(drill))).count() as f64 / DRILLS as f64
}

#[test]
fn a_fixed_answer_never_passes() {
    assert!(!passes(GuessSkill::IsItAGuess, say_none));
    assert!(!passes(GuessSkill::SaferCell, take_a_far_cell));
    assert!(!passes(GuessSkill::SaferCell, take_a_corner));
    assert!(!passes(GuessSkill::FiftyFifty, take_the_left_pair));
    assert!(!passes(GuessSkill::FiftyFifty, take_the_right_pair));
}

#[test]
fn where_a_cell_lies_tells_little() {
    let habits: [Habit; 4] = [
        go_near_a_corner,
        take_a_far_cell,
        take_a_near_cell,
        take_the_top,
    ];
    for habit in habits {
        assert!(!passes(GuessSkill::IsItAGuess, habit));
        assert!(share_right(GuessSkill::SaferCell, habit) < 0.4);
        assert!((0.35..0.65).contains(&share_right(GuessSkill::FiftyFifty, habit)));
    }
}
