//! Reviews many games at once.

use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::sync::Arc;

use super::mistake::Mistake;
use super::review::Review;
use super::tally::Tally;
use super::verdict::Cause;
use crate::record::Record;
use crate::solver::Watcher;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Study {
    pub tally: Tally,
    /// The newest game's come first, and none comes twice.
    pub mistakes: Vec<Mistake>,
    /// For each cause, the newest game that was lost by it.
    pub examples: BTreeMap<Cause, Arc<Record>>,
}

impl Study {
    /// The oldest game comes first. `None` if the watcher cancelled the work.
    pub fn of(games: &[Arc<Record>], watcher: Option<Watcher>) -> Option<Self> {
        let (mut study, mut seen) = (Self::default(), HashSet::new());
        for (done, record) in games.iter().rev().enumerate() {
            let percent = |own: u8| ((100 * done + usize::from(own)) / games.len()) as u8;
            let watch =
                |own| watcher.map_or(ControlFlow::Continue(()), |watch| watch(percent(own)));
            let review = Review::of(record, Some(&watch))?;
            study.tally = study.tally.plus(Tally::of(&review));
            study.mistakes.extend(
                Mistake::all(record, &review)
                    .into_iter()
                    .filter(|it| seen.insert(it.id)),
            );
            if let Some((_, verdict)) = review.loss() {
                study
                    .examples
                    .entry(verdict.cause())
                    .or_insert_with(|| Arc::clone(record));
            }
        }
        Some(study)
    }
}
