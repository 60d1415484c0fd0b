//! How long each pattern takes a player, and what that costs them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::record::Millis;
use crate::solver::Pattern;

/// Fewer moves than this say nothing of a pattern's typical time.
const FEWEST_MOVES: usize = 5;
/// A pattern that costs a game less than this is not worth naming as the costliest.
const LEAST_COST: Millis = Millis(50);

#[derive(Clone, Debug, PartialEq)]
pub struct PatternCosts {
    /// The player's own time for one clue, which the patterns are measured against.
    pub one_clue: PatternCost,
    /// The costliest comes first.
    pub patterns: Vec<PatternCost>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PatternCost {
    pub pattern: Pattern,
    /// The median, so that one break for tea changes nothing.
    pub typical: Millis,
    pub moves_a_game: f64,
    /// What a game would gain if these moves were as quick as those by one clue.
    pub cost: Millis,
}

impl PatternCost {
    /// It has no cost yet. `None` if there are too few moves.
    fn of(pattern: Pattern, times: &[Millis], games: usize) -> Option<Self> {
        if times.len() < FEWEST_MOVES {
            return None;
        }
        Some(Self {
            pattern,
            typical: Millis::median(times.to_vec())?,
            moves_a_game: times.len() as f64 / games as f64,
            cost: Millis::ZERO,
        })
    }

    /// Adds the cost of being slower than this time for one clue.
    fn beyond(self, one_clue: Millis) -> Self {
        let extra = self.typical - one_clue;
        let cost = Millis((extra.0 as f64 * self.moves_a_game) as u64);
        Self { cost, ..self }
    }
}

impl PatternCosts {
    /// Takes the time of every move in some games. `None` if too few moves were by one clue.
    pub fn of(times: &BTreeMap<Pattern, Vec<Millis>>, games: usize) -> Option<Self> {
        let one_clue = PatternCost::of(Pattern::OneClue, times.get(&Pattern::OneClue)?, games)?;
        let mut patterns = Vec::new();
        for (&pattern, times) in times {
            if pattern != Pattern::OneClue
                && let Some(each) = PatternCost::of(pattern, times, games)
            {
                patterns.push(each.beyond(one_clue.typical));
            }
        }
        patterns.sort_by_key(|each| Reverse(each.cost));
        Some(Self { one_clue, patterns })
    }

    pub fn costliest(&self) -> Option<&PatternCost> {
        self.patterns
            .first()
            .filter(|first| first.cost >= LEAST_COST)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_pattern_can_cost_more_than_a_slow_one_and_a_break_changes_nothing() {
        let mut holes = vec![Millis(2400); 4];
        holes.push(Millis(600_000));
        let times = BTreeMap::from([
            (Pattern::OneClue, vec![Millis(400); 50]),
            (Pattern::OneOne, vec![Millis(300); 20]),
            (Pattern::Reduction, vec![Millis(1400); 20]),
            (Pattern::Hole, holes),
            (Pattern::Chain, vec![Millis(60_000); 4]),
        ]);

        let costs = PatternCosts::of(&times, 10).unwrap();

        let in_order = costs.patterns.iter().map(|it| (it.pattern, it.cost.0));
        assert_eq!(
            in_order.collect::<Vec<_>>(),
            [
                (Pattern::Reduction, 2000),
                (Pattern::Hole, 1000),
                (Pattern::OneOne, 0)
            ]
        );
    }
}
