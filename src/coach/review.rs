//! All that the coach has to say of one game.

use std::cmp::Reverse;

use super::guesses::{guesses, nearly_done};
use super::habits::Habits;
use super::moment::{Happening, Moment, Pause};
use super::verdict::Verdict;
use crate::record::{Figures, Millis, Outcome, Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint, Pattern, Risk, Watcher};

/// A proof takes time in proportion to the board, so only the riskiest mistakes get one.
const MOST_PROOFS: usize = 20;
/// More wrong flags than this would crowd the guesses out of a report.
pub const MOST_FLAGS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub figures: Figures,
    /// In the order of play.
    pub moments: Vec<Moment>,
    pub wasted_clicks: u64,
    /// The number of all wrong flags, including those that are not among the moments.
    pub wrong_flags: usize,
    /// The index in the record of the first reveal.
    first_reveal: usize,
}

impl Review {
    /// `None` if the watcher cancelled the work.
    pub fn of(record: &Record, watcher: Option<Watcher>) -> Option<Self> {
        let (habits, ended) = Habits::of(record);
        let wrong_flags = habits.wrong_flags.len();

        let mut moments = habits.pauses;
        moments.extend(longest_standing(habits.wrong_flags, ended.time()));
        moments.extend(guesses(record, watcher)?);
        moments.sort_by_key(|moment| moment.entry);
        add_patterns(&mut moments, record, watcher);

        Some(Self {
            figures: Figures::of(&ended),
            moments,
            wasted_clicks: habits.wasted_clicks,
            wrong_flags,
            first_reveal: habits.first_reveal,
        })
    }

    /// Each move that was not sure to be safe. A first reveal is among them only if it lost.
    pub fn verdicts(&self) -> impl DoubleEndedIterator<Item = (&Moment, &Verdict)> + Clone {
        self.moments
            .iter()
            .filter_map(|moment| Some((moment, moment.verdict()?)))
    }

    /// Like `verdicts`, but never the first reveal.
    pub fn guesses(&self) -> impl Iterator<Item = (&Moment, &Verdict)> {
        self.verdicts()
            .filter(|(moment, _)| moment.entry > self.first_reveal)
    }

    /// The move that lost the game, if it was lost.
    pub fn loss(&self) -> Option<(&Moment, &Verdict)> {
        if self.figures.outcome != Outcome::Lost {
            return None;
        }
        self.verdicts().next_back()
    }

    /// The number of guesses, and the chance to survive them all. To open a sure mine is no guess.
    pub fn survival(&self) -> (usize, f64) {
        let mut guesses = 0;
        let mut chance = 1.0;
        for (_, verdict) in self.verdicts() {
            if verdict.risk < Risk::MINE {
                guesses += 1;
                chance *= 1.0 - verdict.risk.probability();
            }
        }
        (guesses, chance)
    }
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
