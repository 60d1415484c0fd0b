//! Reviews many games at once.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::costs::PatternCosts;
use super::mistake::Mistake;
use super::review::Review;
use super::tally::Tally;
use super::verdict::Cause;
use super::watching::report_progress;
use crate::record::Record;
use crate::solver::Watcher;

/// What the reviews of many games add up to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Digest {
    pub tally: Tally,
    pub costs: Option<PatternCosts>,
    /// The mistakes of the newest game come first. One that two games share is listed once.
    pub mistakes: Vec<Mistake>,
    /// For each cause, the newest game that was lost by it.
    pub examples: BTreeMap<Cause, Arc<Record>>,
}

impl Digest {
    /// The oldest game comes first. `None` if the watcher cancelled the work.
    pub fn of(games: &[Arc<Record>], watcher: Option<Watcher>) -> Option<Self> {
        let mut digest = Self::default();
        let mut seen = HashSet::new();
        for (games_done, record) in games.iter().rev().enumerate() {
            let watch_game = |percent_of_game: u8| {
                let percent = (100 * games_done + usize::from(percent_of_game)) / games.len();
                report_progress(watcher, percent as u8)
            };
            let review = Review::of(record, Some(&watch_game))?;

            digest.tally.add(&Tally::of(&review));
            for mistake in Mistake::all(record, &review) {
                if seen.insert(mistake.id) {
                    digest.mistakes.push(mistake);
                }
            }
            if let Some((_, loss)) = review.loss() {
                digest
                    .examples
                    .entry(loss.cause())
                    .or_insert_with(|| Arc::clone(record));
            }
        }
        digest.costs = digest.tally.costs();
        Some(digest)
    }
}
