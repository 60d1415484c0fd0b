//! What the player has learned, and which pattern they should practise next.

use std::collections::BTreeMap;

use jiff::Timestamp;
use strum::VariantArray;

use super::mistake::{Mistake, MistakeId};
use crate::generate::Dice;
use crate::record::Millis;
use crate::solver::Pattern;

/// Only this many of a pattern's latest drills are kept.
const RECENT: usize = 10;
/// A pattern that takes this long counts as fully slow.
const SLOW: Millis = Millis(15_000);
/// A pattern that was not seen for this many days counts as forgotten.
const FORGOTTEN_AFTER_DAYS: i64 = 7;
/// This is far more mistakes than the recent games hold.
const MOST_SOLVED: usize = 10_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub has_done_lesson: bool,
    pub patterns: BTreeMap<Pattern, Practice>,
    /// The player's own mistakes that were solved at the first try. The oldest comes first.
    pub solved: Vec<MistakeId>,
}

/// The latest drills of one pattern.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// The oldest comes first.
    pub answers: Vec<Answer>,
    pub last_seen: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Right(Millis),
    /// The player chose a cell that was not proved safe, or asked for the hint.
    Missed,
}

/// Something to add to the progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learned {
    Lesson,
    Drill {
        pattern: Pattern,
        answer: Answer,
        at: Timestamp,
    },
    Solved(MistakeId),
}

impl Progress {
    pub fn add(&mut self, learned: Learned) {
        match learned {
            Learned::Lesson => self.has_done_lesson = true,
            Learned::Drill {
                pattern,
                answer,
                at,
            } => {
                let practice = self.patterns.entry(pattern).or_default();
                practice.answers.push(answer);
                practice
                    .answers
                    .drain(..practice.answers.len().saturating_sub(RECENT));
                practice.last_seen = at;
            }
            Learned::Solved(id) => {
                self.solved.retain(|&other| other != id);
                self.solved.push(id);
                self.solved
                    .drain(..self.solved.len().saturating_sub(MOST_SOLVED));
            }
        }
    }

    pub fn unsolved<'a>(&self, mistakes: &'a [Mistake]) -> impl Iterator<Item = &'a Mistake> {
        mistakes
            .iter()
            .filter(|mistake| !self.solved.contains(&mistake.id))
    }

    /// Draws a pattern for mixed practice. It leans toward what was missed, slow or long unseen.
    pub fn pick(&self, now: Timestamp, dice: &mut Dice) -> Pattern {
        let weight = |pattern| {
            self.patterns
                .get(pattern)
                .map_or(30, |practice| practice.weight(now))
        };
        let mut left = dice.below(Pattern::VARIANTS.iter().map(weight).sum());
        for pattern in Pattern::VARIANTS {
            match left.checked_sub(weight(pattern)) {
                Some(rest) => left = rest,
                None => return *pattern,
            }
        }
        Pattern::OneClue
    }
}

impl Practice {
    fn times(&self) -> impl Iterator<Item = Millis> {
        self.answers.iter().filter_map(|answer| match answer {
            Answer::Right(time) => Some(*time),
            Answer::Missed => None,
        })
    }

    pub fn right(&self) -> usize {
        self.times().count()
    }

    pub fn right_in_a_row(&self) -> usize {
        self.answers
            .iter()
            .rev()
            .take_while(|&&answer| answer != Answer::Missed)
            .count()
    }

    /// The median time of the right answers.
    pub fn usual_time(&self) -> Option<Millis> {
        let mut times: Vec<Millis> = self.times().collect();
        times.sort_unstable();
        let (lower, upper) = (
            times[times.len().checked_sub(1)? / 2],
            times[times.len() / 2],
        );
        Some(Millis(lower.0.midpoint(upper.0)))
    }

    /// A pattern that is known well weighs 10. Misses add up to 60, slowness and age up to 20 each.
    fn weight(&self, now: Timestamp) -> usize {
        let missed = 60 * (self.answers.len() - self.right()) / self.answers.len().max(1);
        let slow = 20 * self.usual_time().unwrap_or(SLOW).min(SLOW).0 / SLOW.0;
        let days = (now.as_second() - self.last_seen.as_second()) / 86_400;
        let unseen = 20 * days.clamp(0, FORGOTTEN_AFTER_DAYS) / FORGOTTEN_AFTER_DAYS;
        10 + missed + slow as usize + unseen as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::Seed;

    #[test]
    fn mixed_practice_leans_toward_what_was_missed_slow_or_long_unseen() {
        let (now, quick) = (
            Timestamp::from_second(86_400 * 30).unwrap(),
            Answer::Right(Millis(1000)),
        );
        let mut progress = Progress::default();
        for &pattern in Pattern::VARIANTS {
            let (answer, at) = match pattern {
                Pattern::Hole => (Answer::Missed, now),
                Pattern::Chain => (Answer::Right(Millis(20_000)), now),
                Pattern::OneTwo => (quick, Timestamp::UNIX_EPOCH),
                _ => (quick, now),
            };
            (0..12).for_each(|_| {
                progress.add(Learned::Drill {
                    pattern,
                    answer,
                    at,
                })
            });
        }
        assert_eq!(progress.patterns[&Pattern::Hole].answers.len(), RECENT);
        let mut dice = Dice::new(Seed(1));
        let picks = [(); 4000].map(|()| progress.pick(now, &mut dice));
        let count = |pattern| picks.iter().filter(|&&pick| pick == pattern).count();
        assert!(
            count(Pattern::MineCount) > 100,
            "a known pattern still comes up"
        );
        for weak in [Pattern::Hole, Pattern::Chain, Pattern::OneTwo] {
            assert!(count(weak) > 2 * count(Pattern::OneOne), "{weak}");
        }
    }
}
