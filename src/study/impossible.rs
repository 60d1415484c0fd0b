//! What is wrong with a diagram that no layout fits, and what would mend it.

use super::answers::{Answers, Basis};
use super::diagram::{Cuts, Diagram};
use super::frame::CropFrame;
use crate::engine::{Pos, View};
use crate::solver::{self, Budget, Contradiction};

/// The budgets for finding the numbers that clash, and for trying the mends.
const CLASH_STEPS: u64 = 200_000_000;
const MENDING_STEPS: u64 = 700_000_000;
/// A count that lies in a gap between possible ones is moved by at most this much.
const WIDEST_GAP: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible {
    pub flaw: Flaw,
    /// Each of them alone makes the diagram possible. The smaller change comes first.
    pub mends: Vec<Mend>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The number touches only `room` covered cells.
    NoRoom { numeral: Numeral, room: usize },
    /// These numbers cannot all be met. They are in reading order.
    Clash(Vec<Numeral>),
    /// Some numbers around this one clash, and the budget was not enough to find which.
    ClashNear(Numeral),
    /// The numbers and covered cells take from `least` to `most` mines, but never just `mines`.
    Count {
        mines: usize,
        least: usize,
        most: usize,
    },
    /// The diagram has no [`CropFrame`].
    TooLargeToCut,
}

/// An open cell of the diagram, and the number that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Numeral {
    pub pos: Pos,
    pub number: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mend {
    /// The nearest mine count that fits.
    Count(usize),
    /// A cut at every side. Fewer might do, but a wall where the board goes on would prove falsehoods.
    Crop,
}

impl Mend {
    pub fn apply(self, diagram: &mut Diagram) {
        match self {
            Self::Count(mines) => diagram.mines = Some(mines),
            Self::Crop => diagram.cuts = Cuts::ALL,
        }
    }

    fn works_on(self, diagram: &Diagram, budget: &mut Budget) -> bool {
        let mut mended = diagram.clone();
        self.apply(&mut mended);
        let Some(frame) = CropFrame::of(&mended) else {
            return false;
        };
        // An estimate can fail to notice that a position is impossible.
        let answers = Answers::given(&mended, frame, &[], budget);
        answers.is_ok_and(|answers| answers.basis != Basis::TooHard)
    }
}

impl Impossible {
    pub(super) fn too_large_to_cut() -> Self {
        Self {
            flaw: Flaw::TooLargeToCut,
            mends: Vec::new(),
        }
    }

    /// The `contradiction` is that of the frame.
    pub(super) fn of(
        diagram: &Diagram,
        frame: CropFrame,
        contradiction: Contradiction,
        budget: &mut Budget,
    ) -> Self {
        let view = frame.view(diagram);
        let flaw = match contradiction {
            Contradiction::Clue(near) => flaw_of_numbers(&view, frame, near, budget),
            Contradiction::MineCount { least, most } => Flaw::Count {
                mines: view.mines,
                least,
                most,
            },
        };
        let mends = budget.part(MENDING_STEPS, |budget| mends(diagram, &flaw, budget));
        Self { flaw, mends }
    }

    /// The numbers that are at fault. There are none if the count is.
    pub fn clashing(&self) -> Vec<Pos> {
        match &self.flaw {
            Flaw::NoRoom { numeral, .. } | Flaw::ClashNear(numeral) => vec![numeral.pos],
            Flaw::Clash(numerals) => numerals.iter().map(|numeral| numeral.pos).collect(),
            Flaw::Count { .. } | Flaw::TooLargeToCut => Vec::new(),
        }
    }
}

fn flaw_of_numbers(view: &View, frame: CropFrame, near: Pos, budget: &mut Budget) -> Flaw {
    // A number that is wrong by itself is the plainest flaw, wherever it is.
    for pos in view.size().positions() {
        let neighbours = view.size().neighbours(pos);
        let room = neighbours
            .filter(|&cell| view.numbers[cell].is_none())
            .count();
        if view.numbers[pos].is_some_and(|number| usize::from(number) > room) {
            let numeral = numeral_at(pos, view, frame);
            return Flaw::NoRoom { numeral, room };
        }
    }

    let Some(clash) = budget.part(CLASH_STEPS, |budget| solver::clash(view, near, budget)) else {
        return Flaw::ClashNear(numeral_at(near, view, frame));
    };
    let numerals = clash.into_iter().map(|pos| numeral_at(pos, view, frame));
    Flaw::Clash(numerals.collect())
}

/// `pos` is an open cell of the frame, and so lies in the diagram.
fn numeral_at(pos: Pos, view: &View, frame: CropFrame) -> Numeral {
    Numeral {
        pos: frame.inner(pos).unwrap_or_default(),
        number: view.numbers[pos].unwrap_or_default(),
    }
}

fn mends(diagram: &Diagram, flaw: &Flaw, budget: &mut Budget) -> Vec<Mend> {
    let mut mends = Vec::new();
    if let &Flaw::Count { mines, least, most } = flaw {
        let mut counts = counts_to_try(mines, least, most)
            .into_iter()
            .map(Mend::Count);
        mends.extend(counts.find(|mend| mend.works_on(diagram, budget)));
    }
    if diagram.cuts != Cuts::ALL && Mend::Crop.works_on(diagram, budget) {
        mends.push(Mend::Crop);
    }
    mends
}

/// Counts from `least` to `most`, the nearest to `mines` first.
fn counts_to_try(mines: usize, least: usize, most: usize) -> Vec<usize> {
    let nearest = mines.clamp(least, most);
    let lowest = nearest.saturating_sub(WIDEST_GAP).max(least);
    let highest = (nearest + WIDEST_GAP).min(most);
    let mut counts: Vec<usize> = (lowest..=highest).collect();
    counts.sort_by_key(|count| count.abs_diff(mines));
    counts
}
