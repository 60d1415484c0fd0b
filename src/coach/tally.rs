//! Adds up many games: why they were lost, which patterns were missed, and how long each took.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::costs::PatternCosts;
use super::moves::MoveLogic;
use super::review::Review;
use super::verdict::Cause;
use crate::record::Millis;
use crate::solver::Pattern;

/// The coach looks at this many of the latest games.
pub const RECENT_GAMES: usize = 100;
const MOST_PATTERNS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: usize,
    losses: BTreeMap<Cause, usize>,
    /// The losses whose cause rests on estimated odds.
    pub unsure_losses: usize,
    missed: BTreeMap<Pattern, usize>,
    /// The time of every move that each pattern proved.
    move_times: BTreeMap<Pattern, Vec<Millis>>,
}

impl Tally {
    pub fn of(review: &Review) -> Self {
        let mut tally = Self {
            games: 1,
            ..Self::default()
        };
        if let Some((_, loss)) = review.loss() {
            tally.losses.insert(loss.cause(), 1);
            if !loss.is_sure() {
                tally.unsure_losses = 1;
            }
        }
        for (moment, verdict) in review.verdicts() {
            if let Some(pattern) = verdict.pattern()
                && !moment.is_in_start()
            {
                *tally.missed.entry(pattern).or_default() += 1;
            }
        }
        for timed in &review.moves {
            if let MoveLogic::Pattern(pattern) = timed.logic {
                let times = tally.move_times.entry(pattern).or_default();
                times.push(timed.took);
            }
        }
        tally
    }

    pub fn add(&mut self, other: &Self) {
        self.games += other.games;
        self.unsure_losses += other.unsure_losses;
        for (&cause, count) in &other.losses {
            *self.losses.entry(cause).or_default() += count;
        }
        for (&pattern, count) in &other.missed {
            *self.missed.entry(pattern).or_default() += count;
        }
        for (&pattern, times) in &other.move_times {
            self.move_times.entry(pattern).or_default().extend(times);
        }
    }

    /// This sorts the times of all the moves, so keep its answer.
    pub fn costs(&self) -> Option<PatternCosts> {
        PatternCosts::of(&self.move_times, self.games)
    }

    pub fn lost(&self) -> usize {
        self.losses.values().sum()
    }

    pub fn lost_by(&self, cause: Cause) -> usize {
        self.losses.get(&cause).copied().unwrap_or(0)
    }

    /// The causes of any loss, with the commonest first.
    pub fn causes(&self) -> Vec<(Cause, usize)> {
        commonest_first(&self.losses)
    }

    /// The few patterns that were missed most often, whether or not that lost a game.
    pub fn patterns(&self) -> Vec<(Pattern, usize)> {
        commonest_first(&self.missed)
            .into_iter()
            .take(MOST_PATTERNS)
            .collect()
    }
}

fn commonest_first<T: Copy>(counts: &BTreeMap<T, usize>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = counts.iter().map(|(&item, &count)| (item, count)).collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
