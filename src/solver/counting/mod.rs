//! Weighs every arrangement by the ways to place the remaining mines, for exact odds.
//!
//! Components are independent, except that all their mines must add up to the mine count. So:
//!
//! 1. `paths` counts each component's arrangements by the mines that they use.
//! 2. Those counts are multiplied together, and then with the ways to place the other mines in the
//!    floating cells.
//! 3. Each component is told the ways to complete the board *outside* it, for each number of mines
//!    that it may use. From that, `paths` gives each of its cells a risk.
//!
//! `drawing` uses the same counts to pick one layout at random, and `density` weighs the arrangements
//! where there is no mine count.

mod density;
mod drawing;
mod paths;

use super::big_count::BigCount;
use super::budget::{Budget, Exhausted};
use super::logic::Logic;
use super::mesh::Spot;
use super::risk::Risk;
use super::trellis::Trellis;
pub use density::{risks_at, weight_at};
pub use drawing::draw_portions;
use paths::PathCounts;

/// The cost in steps of a multiplication.
const MULTIPLY_STEPS: usize = 4;

pub struct Counted {
    /// The fewest mines that the clues need, and the most that the unknown cells can hold.
    pub least: usize,
    pub most: usize,
    /// `None` if no arrangement has the right number of mines.
    pub risks: Option<Risks>,
}

pub struct Risks {
    /// The risk of each cell that is in a component.
    pub touched: Vec<(Spot, Risk)>,
    /// The risk of every other unknown cell.
    pub floating: Risk,
}

impl Risks {
    pub fn of(&self, cell: Spot) -> Risk {
        match self.touched.iter().find(|&&(spot, _)| spot == cell) {
            Some(&(_, risk)) => risk,
            None => self.floating,
        }
    }
}

/// Places the mines that are left in the unknown cells of `logic`. Those that are in no trellis
/// count as floating. Each trellis must have at least one path.
pub fn count(
    trellises: &[Trellis],
    logic: &Logic,
    budget: &mut Budget,
) -> Result<Counted, Exhausted> {
    let touched_cells = touched_cells(trellises);
    let floating_cells = logic.unknown_cells() - touched_cells;
    let product = Product::of(trellises, budget)?;
    let mut counted = Counted {
        least: product.ways.least,
        most: product.ways.most() + floating_cells,
        risks: None,
    };

    let spare_mines = match logic.mines_left() {
        Some(mines) if mines >= counted.least => mines - counted.least,
        _ => return Ok(counted),
    };
    budget.spend(spare_mines.min(floating_cells) * MULTIPLY_STEPS)?;
    let floating = FloatingPart::weigh(floating_cells, spare_mines, &product.ways);
    if floating.fits(&product.ways) {
        let mut touched = Vec::with_capacity(touched_cells);
        product.add_risks(floating.placings, &mut touched);
        counted.risks = Some(Risks {
            touched,
            floating: floating.weights.risk(),
        });
    }
    Ok(counted)
}

/// The number of layouts that [`count`] weighs.
pub fn layouts(
    trellises: &[Trellis],
    logic: &Logic,
    budget: &mut Budget,
) -> Result<BigCount, Exhausted> {
    let floating_cells = logic.unknown_cells() - touched_cells(trellises);
    let ways = Product::of(trellises, budget)?.ways;
    let spare_mines = match logic.mines_left() {
        Some(mines) if mines >= ways.least => mines - ways.least,
        _ => return Ok(BigCount::ZERO),
    };
    budget.spend(spare_mines.min(floating_cells) * MULTIPLY_STEPS)?;
    let floating = FloatingPart::weigh(floating_cells, spare_mines, &ways);
    Ok(ways.completed_by(&floating.placings))
}

fn touched_cells(trellises: &[Trellis]) -> usize {
    trellises
        .iter()
        .map(|trellis| trellis.component.cells().count())
        .sum()
}

/// The number of ways to place `mines` in `cells`.
pub fn binomial(cells: usize, mines: u8) -> f64 {
    let mut ways = 1;
    for placed in 0..usize::from(mines) {
        ways = ways * (cells - placed) / (placed + 1);
    }
    ways as f64
}

/// The number of arrangements that use each number of mines, from `least` up.
#[derive(Clone, Debug)]
struct Ways {
    least: usize,
    counts: Vec<BigCount>,
}

impl Ways {
    fn most(&self) -> usize {
        self.least + self.counts.len() - 1
    }

    /// The layouts of the whole board. `outside` holds the ways to complete it, for each entry.
    fn completed_by(&self, outside: &[BigCount]) -> BigCount {
        let pairs = self.counts.iter().zip(outside);
        pairs.map(|(&count, &rest)| count * rest).sum()
    }

    /// The arrangements of two independent parts together.
    fn combined_with(&self, other: &Self) -> Self {
        let mut counts = vec![BigCount::ZERO; self.counts.len() + other.counts.len() - 1];
        for (offset, &count) in self.counts.iter().enumerate() {
            for (sum, &other_count) in counts[offset..].iter_mut().zip(&other.counts) {
                *sum += count * other_count;
            }
        }
        Self {
            least: self.least + other.least,
            counts,
        }
    }

    /// The ways to complete the board outside this part, for each of its entries. `outside_both`
    /// holds the same for this part combined with `sibling`.
    fn outside(&self, sibling: &Self, outside_both: &[BigCount]) -> Vec<BigCount> {
        let mut outside = Vec::with_capacity(self.counts.len());
        for offset in 0..self.counts.len() {
            let pairs = outside_both[offset..].iter().zip(&sibling.counts);
            outside.push(pairs.map(|(&rest, &count)| rest * count).sum());
        }
        outside
    }
}

/// For a set of cells that all have the same risk: the mines and the safe cells in it, each summed
/// over all layouts.
#[derive(Clone, Copy)]
struct Weights {
    mined: BigCount,
    safe: BigCount,
}

impl Weights {
    const ZERO: Self = Self {
        mined: BigCount::ZERO,
        safe: BigCount::ZERO,
    };

    /// Adds so many `layouts`, in each of which the set has `mines` among its `cells`.
    fn add(&mut self, layouts: BigCount, mines: usize, cells: usize) {
        self.mined += layouts.times(mines as f64);
        self.safe += layouts.times((cells - mines) as f64);
    }

    fn risk(self) -> Risk {
        if self.mined.is_zero() {
            Risk::SAFE
        } else if self.safe.is_zero() {
            Risk::MINE
        } else {
            Risk::uncertain(self.mined.share_of(self.mined + self.safe))
        }
    }
}

/// How the floating cells take the mines that the components leave.
struct FloatingPart {
    /// For each entry of the components' `Ways`, the ways to place the remaining mines.
    placings: Vec<BigCount>,
    weights: Weights,
}

impl FloatingPart {
    /// `spare_mines` are left over when the components use as few as they can.
    fn weigh(cells: usize, spare_mines: usize, components: &Ways) -> Self {
        let mut placings = vec![BigCount::ZERO; components.counts.len()];
        let mut weights = Weights::ZERO;
        // This is the binomial of `cells` and `mines`, each computed from the one before.
        let mut choices = BigCount::ONE;
        for mines in 0..=spare_mines.min(cells) {
            let entry = spare_mines - mines;
            if let Some(&arrangements) = components.counts.get(entry) {
                placings[entry] = choices;
                weights.add(arrangements * choices, mines, cells);
            }
            choices = choices.times((cells - mines) as f64 / (mines + 1) as f64);
        }
        Self { placings, weights }
    }

    /// Whether any arrangement of the components leaves mines that the floating cells can take.
    fn fits(&self, components: &Ways) -> bool {
        let mut pairs = self.placings.iter().zip(&components.counts);
        pairs.any(|(placings, arrangements)| !placings.is_zero() && !arrangements.is_zero())
    }
}

/// The components as a binary tree of products. Walking down it gives each component the combined
/// counts of all the others, in little memory.
struct Product<'a> {
    ways: Ways,
    factors: Factors<'a>,
}

enum Factors<'a> {
    None,
    One(PathCounts<'a>),
    Halves(Box<[Product<'a>; 2]>),
}

impl<'a> Product<'a> {
    fn of(trellises: &'a [Trellis], budget: &mut Budget) -> Result<Self, Exhausted> {
        match trellises {
            [] => Ok(Self {
                ways: Ways {
                    least: 0,
                    counts: vec![BigCount::ONE],
                },
                factors: Factors::None,
            }),
            [only] => {
                let paths = PathCounts::new(only, budget)?;
                Ok(Self {
                    ways: paths.ways(),
                    factors: Factors::One(paths),
                })
            }
            _ => {
                let (left, right) = trellises.split_at(trellises.len() / 2);
                let left = Self::of(left, budget)?;
                let right = Self::of(right, budget)?;
                // Each pair is multiplied once on the way up the tree, and twice on the way down.
                let pairs = left.ways.counts.len() * right.ways.counts.len();
                budget.spend(3 * pairs * MULTIPLY_STEPS)?;
                Ok(Self {
                    ways: left.ways.combined_with(&right.ways),
                    factors: Factors::Halves(Box::new([left, right])),
                })
            }
        }
    }

    /// `outside` holds the ways to complete the board, for each entry of `self.ways`.
    fn add_risks(&self, outside: Vec<BigCount>, risks: &mut Vec<(Spot, Risk)>) {
        match &self.factors {
            Factors::None => {}
            Factors::One(paths) => paths.add_risks(outside, risks),
            Factors::Halves(halves) => {
                let [left, right] = &**halves;
                left.add_risks(left.ways.outside(&right.ways, &outside), risks);
                right.add_risks(right.ways.outside(&left.ways, &outside), risks);
            }
        }
    }
}
