//! The moments of a game that mattered.

use std::cmp::Reverse;

use super::guesses::nearly_done;
use super::verdict::Verdict;
use crate::engine::Pos;
use crate::record::{Millis, Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint, Pattern, Watcher};

/// A proof takes time in proportion to the board, so only the riskiest mistakes get one.
const MOST_PROOFS: usize = 20;
/// More wrong flags than this would crowd the guesses out of a report.
pub const MOST_FLAGS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    /// The index in the record of the move that the moment leads up to.
    pub entry: usize,
    /// The time of that move, or of the start of a pause.
    pub at: Millis,
    pub what: Happening,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Happening {
    Guess(Verdict),
    Pause(Pause),
    WrongFlag(WrongFlag),
}

/// The time between two moves that changed the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub length: Millis,
    /// The cell of the move that ended it.
    pub cell: Pos,
    /// The easiest way to a safe cell, if there was one.
    pub pattern: Option<Pattern>,
}

/// A flag that was put on a cell with no mine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongFlag {
    pub cell: Pos,
    /// How long it stood, if it was taken off again.
    pub stood_for: Option<Millis>,
}

impl Moment {
    pub fn cell(&self) -> Pos {
        match self.what {
            Happening::Guess(Verdict { cell, .. })
            | Happening::Pause(Pause { cell, .. })
            | Happening::WrongFlag(WrongFlag { cell, .. }) => cell,
        }
    }

    /// Whether it came in the game's start, when fast players click about to find an opening.
    pub fn is_in_start(&self) -> bool {
        self.at.is_in_start()
    }

    /// How long a pause lasted, or how long a flag stood before it was taken off.
    pub fn length(&self) -> Option<Millis> {
        match self.what {
            Happening::Guess(_) => None,
            Happening::Pause(pause) => Some(pause.length),
            Happening::WrongFlag(flag) => flag.stood_for,
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Happening::Guess(verdict) = &self.what {
            Some(verdict)
        } else {
            None
        }
    }
}

/// Every guess, with the longest pauses and wrong flags, in the order of play.
pub fn choose_moments(
    record: &Record,
    pauses: Vec<Moment>,
    wrong_flags: Vec<Moment>,
    guesses: Vec<Moment>,
    watcher: Option<Watcher>,
) -> Vec<Moment> {
    let end = record.entries.last().map_or(Millis::ZERO, |entry| entry.at);
    let mut moments = pauses;
    moments.extend(longest_standing(wrong_flags, end));
    moments.extend(guesses);
    moments.sort_by_key(|moment| moment.entry);
    add_patterns(&mut moments, record, watcher);
    moments
}

/// The wrong flags that a report lists. One that was never taken off stood until `end`.
fn longest_standing(mut flags: Vec<Moment>, end: Millis) -> Vec<Moment> {
    flags.sort_by_key(|flag| Reverse(flag.length().unwrap_or(end - flag.at)));
    flags.truncate(MOST_FLAGS);
    flags
}

/// Replays the game to find what there was to see in each pause, and at the riskiest mistakes.
fn add_patterns(moments: &mut [Moment], record: &Record, watcher: Option<Watcher>) {
    let watch = nearly_done(watcher);
    let mut finder = PatternFinder {
        budget: Budget::new(ANALYSIS_STEPS, Some(&watch)),
        least_risk: least_risk_to_prove(moments),
        proofs_left: MOST_PROOFS,
    };

    let mut play = Play::start_of(record);
    let mut pending = moments.iter_mut().peekable();
    for (index, &entry) in record.entries.iter().enumerate() {
        while let Some(moment) = pending.next_if(|moment| moment.entry == index) {
            match &mut moment.what {
                Happening::Guess(verdict) => finder.add_proof(verdict, &play),
                Happening::Pause(pause) => pause.pattern = finder.easiest_pattern(pause, &play),
                Happening::WrongFlag(_) => {}
            }
        }
        // A record also holds clicks that changed nothing.
        let _ = play.apply(entry);
    }
}

fn lacks_proof(verdict: &Verdict) -> bool {
    verdict.provable_cell().is_some() && verdict.proof.is_none()
}

/// The risk that a mistake must have to be among the [`MOST_PROOFS`] riskiest that lack a proof.
fn least_risk_to_prove(moments: &[Moment]) -> f64 {
    let mut risks: Vec<f64> = moments
        .iter()
        .filter_map(Moment::verdict)
        .filter(|verdict| lacks_proof(verdict))
        .map(|verdict| verdict.risk.probability())
        .collect();
    risks.sort_by(|one, other| other.total_cmp(one));
    risks.get(MOST_PROOFS - 1).copied().unwrap_or(0.0)
}

/// Asks the solver about the moments of one game. Each method is given the game just before one.
struct PatternFinder<'a> {
    budget: Budget<'a>,
    least_risk: f64,
    /// More than [`MOST_PROOFS`] mistakes may reach `least_risk`, because risks can be equal.
    proofs_left: usize,
}

impl PatternFinder<'_> {
    fn add_proof(&mut self, verdict: &mut Verdict, play: &Play) {
        let deserves_proof = lacks_proof(verdict) && verdict.risk.probability() >= self.least_risk;
        if !deserves_proof || self.proofs_left == 0 {
            return;
        }
        self.proofs_left -= 1;
        if let Ok(odds) = solver::odds(&play.view(), &mut self.budget) {
            verdict.prove(play.game(), &odds, &mut self.budget);
        }
    }

    fn easiest_pattern(&mut self, pause: &Pause, play: &Play) -> Option<Pattern> {
        let odds = solver::odds(&play.view(), &mut self.budget).ok()?;
        let game = play.game();
        match solver::hint(
            &game.view(),
            &game.flags(),
            &odds,
            pause.cell,
            &mut self.budget,
        ) {
            Hint::Safe(proof) => Some(proof.pattern),
            _ => None,
        }
    }
}
