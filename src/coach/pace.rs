//! Where a game's time went.

use std::collections::BTreeMap;

use super::moves::{MoveLogic, TimedMove};
use crate::record::Millis;
use crate::solver::Pattern;

/// With fewer timed moves than this, a game has no pace to speak of.
const FEWEST_MOVES: usize = 5;
/// One or two slow moves are pauses, and not yet a slow pattern.
const FEWEST_OF_A_PATTERN: u64 = 3;
/// A slow pattern must cost at least this, and one part in `PARTS_OF_A_GAME` of the time.
const LEAST_COST: Millis = Millis(500);
const PARTS_OF_A_GAME: u64 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pace {
    pub on_single_clues: Millis,
    pub on_patterns: Millis,
    pub before_guesses: Millis,
    /// The median time of a move.
    pub typical_move: Millis,
    pub longest_move: Millis,
    pub slow_pattern: Option<SlowPattern>,
    timed_moves: usize,
}

/// The pattern that took most time beyond what as many single clues took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SlowPattern {
    pub pattern: Pattern,
    pub moves: u64,
    /// The mean time of one of its moves.
    pub each: Millis,
    /// The mean time of a move by one clue.
    pub single_clue: Millis,
    /// The time that it would have saved to be as fast at it as at one clue.
    pub cost: Millis,
}

#[derive(Clone, Copy, Default)]
struct PatternTime {
    moves: u64,
    time: Millis,
}

impl PatternTime {
    fn mean(self) -> Millis {
        Millis(self.time.0 / self.moves)
    }
}

impl Pace {
    pub fn of(moves: &[TimedMove]) -> Self {
        let mut pace = Self::default();
        let mut by_pattern: BTreeMap<Pattern, PatternTime> = BTreeMap::new();
        for timed in moves {
            match timed.logic {
                MoveLogic::Pattern(Pattern::OneClue) => pace.on_single_clues += timed.took,
                MoveLogic::Pattern(_) => pace.on_patterns += timed.took,
                MoveLogic::Guess => pace.before_guesses += timed.took,
            }
            if let MoveLogic::Pattern(pattern) = timed.logic {
                let sum = by_pattern.entry(pattern).or_default();
                sum.moves += 1;
                sum.time += timed.took;
            }
        }

        // The first move only starts the clock.
        let mut times: Vec<Millis> = moves.iter().skip(1).map(|timed| timed.took).collect();
        times.sort();
        pace.timed_moves = times.len();
        pace.typical_move = times.get(times.len() / 2).copied().unwrap_or_default();
        pace.longest_move = times.last().copied().unwrap_or_default();
        pace.slow_pattern = slow_pattern(&by_pattern, pace.total());
        pace
    }

    pub fn total(&self) -> Millis {
        self.on_single_clues + self.on_patterns + self.before_guesses
    }

    pub fn has_few_moves(&self) -> bool {
        self.timed_moves < FEWEST_MOVES
    }
}

fn slow_pattern(by_pattern: &BTreeMap<Pattern, PatternTime>, total: Millis) -> Option<SlowPattern> {
    let single_clue = by_pattern.get(&Pattern::OneClue)?.mean();
    let least_cost = LEAST_COST.max(Millis(total.0 / PARTS_OF_A_GAME));

    let mut candidates = Vec::new();
    for (&pattern, &sum) in by_pattern {
        let cost = sum.time - Millis(single_clue.0.saturating_mul(sum.moves));
        if pattern != Pattern::OneClue && sum.moves >= FEWEST_OF_A_PATTERN && cost >= least_cost {
            candidates.push(SlowPattern {
                pattern,
                moves: sum.moves,
                each: sum.mean(),
                single_clue,
                cost,
            });
        }
    }
    candidates.into_iter().max_by_key(|slow| slow.cost)
}
