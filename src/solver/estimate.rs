//! Odds by belief propagation, for positions that are too hard to count.
//!
//! It works with *ratios*: the chance of a mine divided by the chance of none. A cell's ratio is a
//! *prior*, which all cells share, times a *message* from each of its clues. In each round, every
//! clue renews its messages from what the other clues say, and the prior is then corrected so that
//! the expected number of mines is the true one.

use arrayvec::ArrayVec;

use super::budget::{Budget, Exhausted};
use super::logic::Logic;
use super::mesh::{MAX_NEIGHBOURS, Spot};

const ROUNDS: usize = 40;
/// The cost in steps of one clue in one round.
const CLUE_STEPS: usize = 700;
/// How far one clue may move a cell's ratio. Without a limit, a ring of clues amplifies itself.
const MAX_INFLUENCE: f64 = 200.0;
/// The mine count is kept this far from none and from all, so that the prior is finite.
const MINE_MARGIN: f64 = 0.01;
const LOWEST_PRIOR: f64 = 1e-6;
const HIGHEST_PRIOR: f64 = 1e6;

/// The unknown cells of a whole board, and the mines among them.
#[derive(Clone, Copy)]
pub struct Remaining {
    unknown: usize,
    mines: usize,
}

impl Remaining {
    pub fn of(logic: &Logic) -> Self {
        Self {
            unknown: logic.unknown_cells(),
            mines: logic.mines_left().unwrap_or(0),
        }
    }
}

/// The chance of a mine at each spot. It is valid only for unknown cells. `logic` may be a part of
/// the board that `remaining` is of.
pub fn estimate(
    logic: &Logic,
    clues: &[Spot],
    remaining: Remaining,
    budget: &mut Budget,
) -> Vec<f64> {
    let target = MineTarget::new(logic, clues, remaining);
    let mut beliefs = Beliefs::new(logic, clues, target.mines / (target.unknown - target.mines));
    for _ in 0..ROUNDS {
        if beliefs.hear_every_clue(budget).is_err() {
            break;
        }
        beliefs.correct_prior(&target);
    }
    beliefs.into_chances()
}

/// Like [`estimate`], where there is no mine count. The prior then stays at `density`.
pub fn estimate_at_density(
    logic: &Logic,
    clues: &[Spot],
    density: f64,
    budget: &mut Budget,
) -> Vec<f64> {
    let mut beliefs = Beliefs::new(logic, clues, density / (1.0 - density));
    for _ in 0..ROUNDS {
        if beliefs.hear_every_clue(budget).is_err() {
            break;
        }
    }
    beliefs.into_chances()
}

/// The mine count that the chances must add up to.
struct MineTarget {
    /// The cells that touch one of the clues.
    touched: Vec<Spot>,
    /// The numbers of unknown cells, and of mines among them.
    unknown: f64,
    mines: f64,
}

impl MineTarget {
    fn new(logic: &Logic, clues: &[Spot], remaining: Remaining) -> Self {
        let mut touched: Vec<Spot> = clues
            .iter()
            .flat_map(|&clue| logic.unknown_around(clue))
            .collect();
        touched.sort_unstable();
        touched.dedup();

        let unknown = remaining.unknown as f64;
        let most_mines = (unknown - MINE_MARGIN).max(MINE_MARGIN);
        Self {
            touched,
            unknown,
            mines: (remaining.mines as f64).clamp(MINE_MARGIN, most_mines),
        }
    }
}

struct Beliefs<'a> {
    logic: &'a Logic,
    clues: &'a [Spot],
    /// For each clue, a message to each of its unknown cells, in reading order.
    messages: Vec<[f64; MAX_NEIGHBOURS]>,
    prior: f64,
    /// For each spot, the product of the messages to it.
    evidence: Vec<f64>,
}

impl<'a> Beliefs<'a> {
    fn new(logic: &'a Logic, clues: &'a [Spot], prior: f64) -> Self {
        Self {
            logic,
            clues,
            messages: vec![[1.0; MAX_NEIGHBOURS]; clues.len()],
            prior,
            evidence: vec![1.0; logic.mesh().spot_count()],
        }
    }

    fn hear_every_clue(&mut self, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(self.clues.len() * CLUE_STEPS)?;
        for index in 0..self.clues.len() {
            self.renew_messages(index);
        }
        Ok(())
    }

    fn renew_messages(&mut self, clue_index: usize) {
        let clue = self.clues[clue_index];
        let messages = &mut self.messages[clue_index];
        let cells: ArrayVec<Spot, MAX_NEIGHBOURS> = self.logic.unknown_around(clue).collect();
        // A clue must not hear its own message back, so that is divided out.
        let mut chances = ArrayVec::<f64, MAX_NEIGHBOURS>::new();
        for (&cell, message) in cells.iter().zip(messages.iter()) {
            chances.push(chance(self.prior * self.evidence[cell] / message));
        }

        let need = self.logic.need(clue).clamp(1, MAX_NEIGHBOURS as i8) as usize;
        for (index, &cell) in cells.iter().enumerate() {
            let other_cells = chances[..index].iter().chain(&chances[index + 1..]);
            let counts = mine_counts(other_cells);
            let fits_if_mine = counts[need - 1] + f64::EPSILON;
            let fits_if_safe = counts[need] + f64::EPSILON;
            let wanted = (fits_if_mine / fits_if_safe).clamp(MAX_INFLUENCE.recip(), MAX_INFLUENCE);

            // Going only halfway, to the geometric mean, keeps the rounds from oscillating.
            let halfway = (wanted * messages[index]).sqrt();
            self.evidence[cell] *= halfway / messages[index];
            messages[index] = halfway;
        }
    }

    fn correct_prior(&mut self, target: &MineTarget) {
        let in_touched_cells: f64 = target
            .touched
            .iter()
            .map(|&cell| chance(self.prior * self.evidence[cell]))
            .sum();
        let other_cells = target.unknown - target.touched.len() as f64;
        let expected = in_touched_cells + other_cells * chance(self.prior);

        // The correction is the true ratio divided by the expected one.
        let mine_factor = target.mines / expected;
        let safe_factor = (target.unknown - expected) / (target.unknown - target.mines);
        let correction = mine_factor * safe_factor;
        self.prior = (self.prior * correction).clamp(LOWEST_PRIOR, HIGHEST_PRIOR);
    }

    fn into_chances(self) -> Vec<f64> {
        self.evidence
            .into_iter()
            .map(|evidence| chance(self.prior * evidence))
            .collect()
    }
}

fn chance(ratio: f64) -> f64 {
    ratio / (1.0 + ratio)
}

/// The probability of each number of mines among independent cells.
pub fn mine_counts<'a>(chances: impl Iterator<Item = &'a f64>) -> [f64; MAX_NEIGHBOURS + 1] {
    let mut counts = [0.0; MAX_NEIGHBOURS + 1];
    counts[0] = 1.0;
    for chance in chances {
        let before = counts;
        counts[0] *= 1.0 - chance;
        for mines in 1..counts.len() {
            counts[mines] = before[mines] * (1.0 - chance) + before[mines - 1] * chance;
        }
    }
    counts
}
