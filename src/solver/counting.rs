//! Weighs every arrangement by the ways to place the remaining mines, for exact odds.
//!
//! A forward pass counts each trellis's paths by the mines that they use. The components are then
//! combined with the floating cells, and a backward pass gives each group its risk.

use std::ops::Range;

use super::big_count::BigCount;
use super::budget::{Budget, Exhausted};
use super::mesh::Spot;
use super::risk::Risk;
use super::trellis::Trellis;

/// The cost of storing a count. It also bounds the memory.
const STORED_STEPS: usize = 60;
/// The cost of a multiplication.
const PRODUCT_STEPS: usize = 4;

/// The ways to use each number of mines, from `least` up.
#[derive(Clone, Debug)]
struct Ways {
    least: usize,
    counts: Vec<BigCount>,
}

/// The numbers of mines on the paths to a node, and where their counts are stored.
#[derive(Clone, Copy, Default)]
struct Span {
    least: u16,
    length: u16,
    start: u32,
}

impl Span {
    fn stored(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    /// Where the count for this many mines is stored.
    fn index_of(self, mines: u16) -> usize {
        self.start as usize + usize::from(mines - self.least)
    }
}

struct Forward<'a> {
    trellis: &'a Trellis,
    spans: Vec<Span>,
    counts: Vec<BigCount>,
}

/// The number of ways to place `mines` in `cells`.
pub fn binomial(cells: usize, mines: u8) -> f64 {
    (0..usize::from(mines)).fold(1, |ways, taken| ways * (cells - taken) / (taken + 1)) as f64
}

impl<'a> Forward<'a> {
    fn new(trellis: &'a Trellis, budget: &mut Budget) -> Result<Self, Exhausted> {
        let mut spans = vec![Span::default(); trellis.node_count()];
        spans[0].length = 1;
        let mut products = 0;
        for edge in trellis.all_edges() {
            let (from, to) = (spans[edge.from as usize], &mut spans[edge.to as usize]);
            let mut least = from.least + u16::from(edge.mines);
            let mut end = least + from.length;
            if to.length > 0 {
                (least, end) = (least.min(to.least), end.max(to.least + to.length));
            }
            (to.least, to.length) = (least, end - least);
            products += usize::from(from.length);
        }
        let stored: usize = spans.iter().map(|span| usize::from(span.length)).sum();
        budget.spend(stored * STORED_STEPS + 3 * products * PRODUCT_STEPS)?;
        spans.iter_mut().fold(0, |start, span| {
            span.start = start;
            start + u32::from(span.length)
        });

        let mut counts = vec![BigCount::ZERO; stored];
        counts[0] = BigCount::ONE;
        for (group, layer) in trellis.component.groups.iter().zip(&trellis.layers) {
            for edge in trellis.edges(layer) {
                let (from, to) = (spans[edge.from as usize], spans[edge.to as usize]);
                let ways = binomial(group.cells.len(), edge.mines);
                let landing = to.index_of(from.least + u16::from(edge.mines));
                for (source, target) in from.stored().zip(landing..) {
                    let count = counts[source].times(ways);
                    counts[target] += count;
                }
            }
        }
        Ok(Self {
            trellis,
            spans,
            counts,
        })
    }

    fn ways(&self) -> Ways {
        let end = self.spans.last().copied().unwrap_or_default();
        Ways {
            least: end.least.into(),
            counts: self.counts[end.stored()].into(),
        }
    }

    /// `outside` holds the ways to complete the board, for each entry of `ways`.
    fn backward(&self, outside: Vec<BigCount>, risks: &mut Vec<(Spot, Risk)>) {
        let trellis = self.trellis;
        let stored_from = |node: usize| self.spans[node].start as usize;
        let mut later = outside;
        for (index, (group, layer)) in trellis
            .component
            .groups
            .iter()
            .zip(&trellis.layers)
            .enumerate()
            .rev()
        {
            let base = index
                .checked_sub(1)
                .map_or(0, |before| stored_from(trellis.layers[before].nodes.start));
            let later_base = stored_from(layer.nodes.start);
            let mut earlier = vec![BigCount::ZERO; later_base - base];
            let (mut mined, mut safe) = (BigCount::ZERO, BigCount::ZERO);
            for edge in trellis.edges(layer) {
                let (from, to) = (self.spans[edge.from as usize], self.spans[edge.to as usize]);
                let ways = binomial(group.cells.len(), edge.mines);
                let landing = to.index_of(from.least + u16::from(edge.mines));
                let mut through = BigCount::ZERO;
                for (source, onward) in from.stored().zip(&later[landing - later_base..]) {
                    let onward = onward.times(ways);
                    earlier[source - base] += onward;
                    through += self.counts[source] * onward;
                }
                mined += through.times(edge.mines.into());
                safe += through.times(group.cells.len() as f64 - f64::from(edge.mines));
            }
            risks.extend(group.cells.iter().map(|&cell| (cell, risk(mined, safe))));
            later = earlier;
        }
    }
}

fn risk(mined: BigCount, safe: BigCount) -> Risk {
    match (mined.is_zero(), safe.is_zero()) {
        (true, _) => Risk::SAFE,
        (_, true) => Risk::MINE,
        _ => Risk::uncertain(mined.share_of(mined + safe)),
    }
}

/// The components as a binary tree of products. Walking down it gives each component the combined
/// counts of all the others, in little memory.
enum Product<'a> {
    None,
    One(Forward<'a>),
    Pair(Box<[(Ways, Product<'a>); 2]>),
}

impl<'a> Product<'a> {
    fn of(trellises: &'a [Trellis], budget: &mut Budget) -> Result<(Ways, Self), Exhausted> {
        let halves = match trellises {
            [] => {
                return Ok((
                    Ways {
                        least: 0,
                        counts: vec![BigCount::ONE],
                    },
                    Self::None,
                ));
            }
            [only] => {
                return Forward::new(only, budget)
                    .map(|forward| (forward.ways(), Self::One(forward)));
            }
            _ => trellises.split_at(trellises.len() / 2),
        };
        let pair = [Self::of(halves.0, budget)?, Self::of(halves.1, budget)?];
        let [(one, _), (other, _)] = &pair;
        budget.spend(3 * one.counts.len() * other.counts.len() * PRODUCT_STEPS)?;
        let mut counts = vec![BigCount::ZERO; one.counts.len() + other.counts.len() - 1];
        for (offset, &count) in one.counts.iter().enumerate() {
            for (sum, &by) in counts[offset..].iter_mut().zip(&other.counts) {
                *sum += count * by;
            }
        }
        Ok((
            Ways {
                least: one.least + other.least,
                counts,
            },
            Self::Pair(Box::new(pair)),
        ))
    }

    fn spread(&self, outside: Vec<BigCount>, risks: &mut Vec<(Spot, Risk)>) {
        match self {
            Self::None => {}
            Self::One(forward) => forward.backward(outside, risks),
            Self::Pair(pair) => {
                for ((own, half), (sibling, _)) in [(&pair[0], &pair[1]), (&pair[1], &pair[0])] {
                    let with_sibling = |used| {
                        let pairs = outside[used..].iter().zip(&sibling.counts);
                        pairs.map(|(&rest, &by)| rest * by).sum()
                    };
                    half.spread((0..own.counts.len()).map(with_sibling).collect(), risks);
                }
            }
        }
    }
}

pub struct Count {
    /// The fewest mines that the clues need, and the most that the cells can hold.
    pub least: usize,
    pub most: usize,
    /// `None` if no arrangement has the right number of mines.
    pub risks: Option<Risks>,
}

pub struct Risks {
    pub touched: Vec<(Spot, Risk)>,
    /// The risk of every cell that is in no component.
    pub floating: Risk,
}

/// Places `mines` in `cells` unknown cells, which include those of the trellises. Each trellis
/// must have at least one path.
pub fn count(
    trellises: &[Trellis],
    cells: usize,
    mines: Option<usize>,
    budget: &mut Budget,
) -> Result<Count, Exhausted> {
    let floating = cells
        - trellises
            .iter()
            .map(|trellis| trellis.component.cells().count())
            .sum::<usize>();
    let (ways, product) = Product::of(trellises, budget)?;
    let (least, most) = (ways.least, ways.least + ways.counts.len() - 1 + floating);
    let Some(spare) = mines.and_then(|mines| mines.checked_sub(least)) else {
        return Ok(Count {
            least,
            most,
            risks: None,
        });
    };
    budget.spend(spare.min(floating) * PRODUCT_STEPS)?;
    let mut outside = vec![BigCount::ZERO; ways.counts.len()];
    let (mut mined, mut safe) = (BigCount::ZERO, BigCount::ZERO);
    let mut floating_ways = BigCount::ONE;
    for placed in 0..=spare.min(floating) {
        if let Some(&inside) = ways.counts.get(spare - placed) {
            outside[spare - placed] = floating_ways;
            mined += (inside * floating_ways).times(placed as f64);
            safe += (inside * floating_ways).times((floating - placed) as f64);
        }
        floating_ways = floating_ways.times((floating - placed) as f64 / (placed + 1) as f64);
    }
    let fits = outside
        .iter()
        .zip(&ways.counts)
        .any(|(rest, inside)| !rest.is_zero() && !inside.is_zero());
    let risks = fits.then(|| {
        let mut touched = Vec::with_capacity(cells - floating);
        product.spread(outside, &mut touched);
        Risks {
            touched,
            floating: risk(mined, safe),
        }
    });
    Ok(Count { least, most, risks })
}
