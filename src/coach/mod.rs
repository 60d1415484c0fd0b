//! Judges how games were played, from what the player could know. It has no words and no I/O.
//!
//! A [`Verdict`] gives the [`Cause`] of one move that was not sure to be safe. A [`Review`] holds
//! the [`Moment`]s of one game that mattered, and its [`Report`] is what the player is told.
//! A [`Digest`] of many games has their [`Tally`], and each [`Mistake`] to practise again.
//!
//! A [`Drill`] is a small position in which to practise one pattern, and a [`GuessDrill`] one in
//! which to practise guessing. [`Progress`] is what the player has learned, and which
//! [`Milestone`]s of the course they have passed. `docs/internals/coach.md` has the rules.

mod choosing;
mod costs;
mod course;
mod digest;
mod drill;
mod grade;
mod guess_drill;
mod guesses;
mod habits;
mod loss;
mod mistake;
mod moment;
mod moves;
mod pace;
mod progress;
mod report;
mod review;
mod situation;
mod spare_clicks;
mod tally;
#[cfg(test)]
mod tests;
mod trend;
mod verdict;
mod watching;

pub use costs::{PatternCost, PatternCosts};
pub use course::{Chapter, LessonName, Milestone, Skill};
pub use digest::Digest;
pub use drill::{Drill, set_up};
pub use grade::{Grade, Miss};
pub use guess_drill::{
    Choice, Deck, GuessDrill, GuessSkill, Pairs, Question, RiskAccount, Shift, Stall, Twist,
    even_share,
};
pub use mistake::{Mistake, MistakeId};
pub use moment::{Happening, Moment, Pause};
pub use moves::MoveLogic;
pub use pace::SlowPattern;
pub use progress::{Answer, GOAL, Learned, Practice, Progress};
pub use report::{Lead, Luck, Reader, Report};
pub use review::Review;
pub use situation::Situation;
pub use tally::{RECENT_GAMES, Tally};
pub use trend::{Measure, Series, Trend};
pub use verdict::{Alternative, Cause, Finding, GuessKind, Verdict};
