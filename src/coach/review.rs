//! All that the coach has to say of one game.

use std::cmp::Reverse;

use super::guesses::{guesses, nearly_done};
use super::habits::Habits;
use super::moment::{Happening, Moment};
use super::verdict::Verdict;
use crate::record::{Figures, Outcome, Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint, Risk, Watcher};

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
    /// How many there were, also those that are not among the moments.
    pub wrong_flags: usize,
    /// The index in the record of the first reveal.
    first_reveal: usize,
}

impl Review {
    /// `None` if the watcher cancelled the work.
    pub fn of(record: &Record, watcher: Option<Watcher>) -> Option<Self> {
        let (
            Habits {
                pauses,
                wrong_flags: mut flags,
                wasted_clicks,
                first_reveal,
                ..
            },
            play,
        ) = Habits::of(record);
        let wrong_flags = flags.len();
        flags.sort_by_key(|flag| Reverse(flag.length().unwrap_or(play.time() - flag.at)));
        flags.truncate(MOST_FLAGS);
        let mut moments = [pauses, flags, guesses(record, watcher)?].concat();
        moments.sort_by_key(|moment| moment.entry);
        add_patterns(&mut moments, record, watcher);
        Some(Self {
            figures: Figures::of(&play),
            moments,
            wasted_clicks,
            wrong_flags,
            first_reveal,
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

    pub fn loss(&self) -> Option<(&Moment, &Verdict)> {
        self.verdicts()
            .next_back()
            .filter(|_| self.figures.outcome == Outcome::Lost)
    }

    /// The number of guesses, and the chance to survive them all. To open a sure mine is no guess.
    pub fn survival(&self) -> (usize, f64) {
        let risks = self
            .verdicts()
            .map(|(_, verdict)| verdict.risk)
            .filter(|&it| it < Risk::MINE);
        (
            risks.clone().count(),
            risks.map(|risk| 1.0 - risk.probability()).product(),
        )
    }
}

/// Finds what there was to see in each pause, and at the riskiest mistakes.
fn add_patterns(moments: &mut [Moment], record: &Record, watcher: Option<Watcher>) {
    let lacks_proof = |it: &&Verdict| it.provable_cell().is_some() && it.proof.is_none();
    let unproved = moments
        .iter()
        .filter_map(Moment::verdict)
        .filter(lacks_proof);
    let mut risks: Vec<f64> = unproved.map(|verdict| verdict.risk.probability()).collect();
    risks.sort_by(|one, other| other.total_cmp(one));
    let least_risk = risks.get(MOST_PROOFS - 1).copied().unwrap_or(0.0);

    let watch = nearly_done(watcher);
    let (budget, mut proofs) = (
        &mut Budget::new(ANALYSIS_STEPS, Some(&watch)),
        0..MOST_PROOFS,
    );
    let mut play = Play::start_of(record);
    let mut pending = moments.iter_mut().peekable();
    for (index, &entry) in record.entries.iter().enumerate() {
        while let Some(moment) = pending.next_if(|moment| moment.entry == index) {
            let (game, mut odds) = (play.game(), || solver::odds(&play.view(), budget).ok());
            match &mut moment.what {
                Happening::Guess(verdict) if lacks_proof(&&*verdict) => {
                    if verdict.risk.probability() >= least_risk
                        && let Some(odds) = proofs.next().and_then(|_| odds())
                    {
                        verdict.prove(game, &odds, budget);
                    }
                }
                Happening::Pause(pause) => {
                    let odds = odds();
                    let hint = odds.map(|odds| {
                        solver::hint(&game.view(), &game.flags(), &odds, pause.cell, budget)
                    });
                    if let Some(Hint::Safe(proof)) = hint {
                        pause.pattern = Some(proof.pattern);
                    }
                }
                Happening::Guess(_) | Happening::WrongFlag(_) => {}
            }
        }
        let _ = play.apply(entry);
    }
}
