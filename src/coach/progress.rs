//! What the player has learned, and which pattern they should practise next.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use jiff::Timestamp;
use strum::VariantArray;

use super::course::{Milestone, Skill};
use super::mistake::{Mistake, MistakeId};
use crate::generate::Dice;
use crate::record::Millis;
use crate::solver::Pattern;

/// A drill is passed once this many of its latest answers are right.
pub const GOAL: usize = 5;
/// Only this many of a drill's latest answers are kept.
const RECENT: usize = 10;
/// A pattern that takes this long counts as fully slow.
const SLOW: Millis = Millis(15_000);
/// A pattern that was not seen for this many days counts as forgotten.
const FORGOTTEN_AFTER_DAYS: i64 = 7;
const SECONDS_PER_DAY: i64 = 86_400;
/// Only this many solved mistakes are kept. That is far more than the recent games hold.
const MOST_SOLVED: usize = 10_000;

/// In mixed practice, the weight of a pattern that was never practised.
const UNPRACTISED_WEIGHT: usize = 30;
/// The weight of a pattern that is known well.
const BASE_WEIGHT: usize = 10;
/// The most that misses add to a pattern's weight.
const MISSED_WEIGHT: usize = 60;
/// The most that slow answers add.
const SLOW_WEIGHT: u64 = 20;
/// The most that a long time without practice adds.
const UNSEEN_WEIGHT: i64 = 20;
/// What is added for the pattern that costs the player the most time in real games.
const COSTLIEST_WEIGHT: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// What is once passed stays so, whatever the later answers are.
    pub passed: BTreeSet<Milestone>,
    pub practice: BTreeMap<Skill, Practice>,
    /// The player's own mistakes that were solved at the first try. The oldest comes first.
    pub solved: Vec<MistakeId>,
}

/// The latest drills of one skill.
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
    Passed(Milestone),
    Drill {
        skill: Skill,
        answer: Answer,
        at: Timestamp,
    },
    Solved(MistakeId),
}

impl Progress {
    pub fn add(&mut self, learned: Learned) {
        match learned {
            Learned::Passed(milestone) => {
                self.passed.insert(milestone);
            }
            Learned::Drill { skill, answer, at } => {
                let practice = self.practice.entry(skill).or_default();
                practice.answers.push(answer);
                keep_latest(&mut practice.answers, RECENT);
                practice.last_seen = at;
                if practice.toward_goal(skill) >= GOAL {
                    self.passed.insert(Milestone::Drill(skill));
                }
            }
            Learned::Solved(id) => {
                self.solved.retain(|&other| other != id);
                self.solved.push(id);
                keep_latest(&mut self.solved, MOST_SOLVED);
            }
        }
    }

    pub fn is_begun(&self) -> bool {
        !self.passed.is_empty() || !self.practice.is_empty()
    }

    pub fn has_passed(&self, milestone: Milestone) -> bool {
        self.passed.contains(&milestone)
    }

    /// The first milestone that is not passed. It is `None` once the course is complete.
    pub fn next_milestone(&self) -> Option<Milestone> {
        Milestone::all().find(|&milestone| !self.has_passed(milestone))
    }

    /// The next milestone to do after this one. What was skipped comes at the end.
    pub fn next_after(&self, milestone: Milestone) -> Option<Milestone> {
        let mut onward = Milestone::all().skip_while(|&other| other != milestone);
        let next = onward.find(|&other| !self.has_passed(other));
        next.or_else(|| self.next_milestone())
    }

    pub fn toward_goal(&self, skill: Skill) -> usize {
        let practice = self.practice.get(&skill);
        practice.map_or(0, |practice| practice.toward_goal(skill))
    }

    pub fn unsolved<'a>(&self, mistakes: &'a [Mistake]) -> impl Iterator<Item = &'a Mistake> {
        let solved: HashSet<MistakeId> = self.solved.iter().copied().collect();
        mistakes
            .iter()
            .filter(move |mistake| !solved.contains(&mistake.id))
    }

    /// Draws a pattern for mixed practice. It leans toward the costliest, and toward what was
    /// missed, slow or long unseen.
    pub fn pick(&self, costliest: Option<Pattern>, now: Timestamp, dice: &mut Dice) -> Pattern {
        let weight = |pattern: &Pattern| self.weight(*pattern, costliest, now);
        let total = Pattern::VARIANTS.iter().map(weight).sum();

        let mut ticket = dice.below(total);
        for pattern in Pattern::VARIANTS {
            if ticket < weight(pattern) {
                return *pattern;
            }
            ticket -= weight(pattern);
        }
        // The ticket is below the total, so the loop has always returned.
        Pattern::OneClue
    }

    fn weight(&self, pattern: Pattern, costliest: Option<Pattern>, now: Timestamp) -> usize {
        let from_drills = match self.practice.get(&Skill::Pattern(pattern)) {
            Some(practice) => practice.weight(now),
            None => UNPRACTISED_WEIGHT,
        };
        if costliest == Some(pattern) {
            from_drills + COSTLIEST_WEIGHT
        } else {
            from_drills
        }
    }
}

fn keep_latest<T>(items: &mut Vec<T>, most: usize) {
    let excess = items.len().saturating_sub(most);
    items.drain(..excess);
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

    /// The right answers that count toward the goal of this skill's drill.
    pub fn toward_goal(&self, skill: Skill) -> usize {
        if !skill.needs_a_run() {
            return self.right();
        }
        let latest_first = self.answers.iter().rev();
        latest_first
            .take_while(|&&answer| answer != Answer::Missed)
            .count()
    }

    /// The median time of the right answers.
    pub fn usual_time(&self) -> Option<Millis> {
        Millis::median(self.times().collect())
    }

    /// How strongly mixed practice leans toward this pattern.
    fn weight(&self, now: Timestamp) -> usize {
        let misses = self.answers.len() - self.right();
        let for_misses = MISSED_WEIGHT * misses / self.answers.len().max(1);

        let time = self.usual_time().unwrap_or(SLOW).min(SLOW);
        let for_slowness = SLOW_WEIGHT * time.0 / SLOW.0;

        let days = (now.as_second() - self.last_seen.as_second()) / SECONDS_PER_DAY;
        let for_age = UNSEEN_WEIGHT * days.clamp(0, FORGOTTEN_AFTER_DAYS) / FORGOTTEN_AFTER_DAYS;

        BASE_WEIGHT + for_misses + for_slowness as usize + for_age as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::GuessSkill;
    use crate::generate::Seed;

    #[test]
    fn a_drill_is_passed_for_good_once_any_ten_answers_in_a_row_hold_five_right() {
        let skill = Skill::Pattern(Pattern::Hole);
        let mut dice = Dice::new(Seed(1));
        for _ in 0..200 {
            let mut progress = Progress::default();
            let mut were_right = Vec::new();
            let mut expected = false;
            for _ in 0..30 {
                let is_right = dice.below(3) == 0;
                were_right.push(is_right);
                let last_ten = were_right.iter().rev().take(10);
                expected |= last_ten.filter(|&&it| it).count() >= 5;

                let answer = if is_right {
                    Answer::Right(SLOW)
                } else {
                    Answer::Missed
                };
                let at = Timestamp::UNIX_EPOCH;
                progress.add(Learned::Drill { skill, answer, at });
                assert_eq!(progress.has_passed(Milestone::Drill(skill)), expected);
            }
        }
    }

    #[test]
    fn a_drill_with_two_answers_is_passed_only_by_five_right_in_a_row() {
        let skill = Skill::Guess(GuessSkill::FiftyFifty);
        let at = Timestamp::UNIX_EPOCH;
        let mut answers = [Answer::Right(SLOW); 10];
        answers[4] = Answer::Missed;

        let mut progress = Progress::default();
        for answer in answers {
            assert!(!progress.has_passed(Milestone::Drill(skill)));
            progress.add(Learned::Drill { skill, answer, at });
        }
        assert!(progress.has_passed(Milestone::Drill(skill)));
    }

    #[test]
    fn mixed_practice_leans_toward_what_was_costly_missed_slow_or_long_unseen() {
        let now = Timestamp::from_second(30 * SECONDS_PER_DAY).unwrap();
        let quick = Answer::Right(Millis(1000));
        let mut progress = Progress::default();
        for &pattern in Pattern::VARIANTS {
            let (answer, at) = match pattern {
                Pattern::Hole => (Answer::Missed, now),
                Pattern::Chain => (Answer::Right(Millis(20_000)), now),
                Pattern::OneTwo => (quick, Timestamp::UNIX_EPOCH),
                _ => (quick, now),
            };
            for _ in 0..12 {
                progress.add(Learned::Drill {
                    skill: Skill::Pattern(pattern),
                    answer,
                    at,
                });
            }
        }
        let hole = &progress.practice[&Skill::Pattern(Pattern::Hole)];
        assert_eq!(hole.answers.len(), RECENT);

        let mut dice = Dice::new(Seed(1));
        let costliest = Some(Pattern::Overlap);
        let picks: Vec<Pattern> = (0..4000)
            .map(|_| progress.pick(costliest, now, &mut dice))
            .collect();
        let count = |pattern| picks.iter().filter(|&&pick| pick == pattern).count();
        assert!(
            count(Pattern::MineCount) > 100,
            "a known pattern still comes up"
        );
        for weak in [
            Pattern::Hole,
            Pattern::Chain,
            Pattern::OneTwo,
            Pattern::Overlap,
        ] {
            assert!(count(weak) > 2 * count(Pattern::OneOne), "{weak}");
        }
    }
}
