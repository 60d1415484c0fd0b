//! What the player has asked of the solver, and what it has answered.

use crate::coach::Verdict;
use crate::config::Action;
use crate::engine::{Pos, Status};
use crate::record::Play;
use crate::screens::common::{Analysis, Job};
use crate::solver::{Advice, Hint, Odds, Proof};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HintStage {
    #[default]
    Off,
    /// The hint says whether a safe move exists, and highlights its clues.
    Clues,
    /// The hint shows this step of its proof.
    Step(usize),
    /// The verdict on a move is shown. A loss is judged without being asked.
    Verdict,
    /// This step of the verdict's proof is shown.
    VerdictStep(usize),
}

#[derive(Debug, Default)]
pub struct Assist {
    /// The analysis of the position that is now on the board.
    analysis: Option<Box<Analysis>>,
    /// The verdict on the move that lost, or in a replay, on the next move.
    verdict: Option<Box<Verdict>>,
    pub(super) stage: HintStage,
    shows_odds: bool,
}

impl Assist {
    fn shows_hint(&self) -> bool {
        self.stage != HintStage::Off
    }

    pub(super) fn is_at_a_step(&self) -> bool {
        matches!(self.stage, HintStage::Step(_) | HintStage::VerdictStep(_))
    }

    /// Whether this kind of help is on screen already.
    pub(super) fn shows(&self, action: Action) -> bool {
        if action == Action::Odds {
            self.shows_odds
        } else {
            self.shows_hint()
        }
    }

    /// The odds to lay over the board, once they are known.
    pub fn odds(&self) -> Option<&Odds> {
        self.analysis
            .as_ref()
            .filter(|_| self.shows_odds)
            .map(|analysis| &analysis.odds)
    }

    pub(super) fn hint(&self) -> Option<(&Hint, &Odds)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis.hint.as_ref()?, &analysis.odds))
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.analysis.as_ref()?.advice.as_ref()
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_deref()
    }

    /// The proof whose steps the hint key turns, if it is the verdict's.
    pub(super) fn verdict_proof(&self) -> Option<&Proof> {
        let is_in_view = matches!(self.stage, HintStage::Verdict | HintStage::VerdictStep(_));
        self.verdict().filter(|_| is_in_view)?.proof.as_ref()
    }

    /// The verdict, while it is what the caption shows.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        self.verdict().filter(|_| self.stage == HintStage::Verdict)
    }

    /// Shows a verdict, unless the player is looking at a hint or the odds.
    pub fn offer_verdict(&mut self, verdict: Option<Box<Verdict>>) {
        if matches!(self.stage, HintStage::Off | HintStage::Verdict) {
            let is_shown = verdict.is_some() && !self.shows_odds;
            self.stage = if is_shown {
                HintStage::Verdict
            } else {
                HintStage::Off
            };
        }
        self.verdict = verdict;
    }

    /// `steps` is `None` until the solver has given the hint. After the last step it is put away.
    pub(super) fn advance_hint(&mut self, steps: Option<usize>, status: Status) {
        self.stage = match (self.stage, steps) {
            (HintStage::Off, _) => {
                // The flags may have changed since an earlier hint was put away.
                self.analysis
                    .iter_mut()
                    .for_each(|analysis| analysis.hint = None);
                HintStage::Clues
            }
            (HintStage::Verdict, _) if self.verdict.is_none() => HintStage::Verdict,
            (HintStage::Verdict, _) if self.verdict_proof().is_some() => HintStage::VerdictStep(0),
            (HintStage::Clues | HintStage::Verdict, _) | (_, None) => HintStage::Step(0),
            (HintStage::Step(index), Some(steps)) if index + 1 < steps => {
                HintStage::Step(index + 1)
            }
            (HintStage::VerdictStep(index), Some(steps)) if index + 1 < steps => {
                HintStage::VerdictStep(index + 1)
            }
            _ => self.unasked_stage(status),
        };
    }

    fn unasked_stage(&self, status: Status) -> HintStage {
        let has_verdict = status == Status::Lost || self.verdict.is_some();
        if has_verdict {
            HintStage::Verdict
        } else {
            HintStage::Off
        }
    }

    /// A hint on screen stays while its mines are flagged, but not once a flag that it speaks of
    /// has changed, or its guess is marked.
    pub fn mark_changed(&mut self, cell: Pos) {
        let speaks_of =
            |proof: &Proof| proof.flags.contains(&cell) || proof.wrong_flags.contains(&cell);
        let is_advised = self.advice().is_some_and(|advice| advice.cell == cell);
        if is_advised || matches!(self.hint(), Some((Hint::Safe(proof), _)) if speaks_of(proof)) {
            self.stage = HintStage::Off;
        }
    }

    pub(super) fn toggle_odds(&mut self, status: Status) {
        self.shows_odds ^= true;
        self.stage = if self.shows_odds {
            HintStage::Off
        } else {
            self.unasked_stage(status)
        };
    }

    /// Forgets all that was known of the old position. The odds stay on until the game ends.
    pub fn position_changed(&mut self, status: Status) {
        let shows_odds = self.shows_odds && !status.is_over();
        *self = Self {
            shows_odds,
            ..Self::default()
        };
        self.stage = self.unasked_stage(status);
    }

    /// The job that would find what is asked for but not yet known.
    pub fn wanted_job(&self, play: &Play, cursor: Pos) -> Option<Job> {
        if self.stage == HintStage::Verdict && self.verdict.is_none() {
            return Some(Job::Judge(Box::new(play.record().clone())));
        }
        let wants_hint =
            matches!(self.stage, HintStage::Clues | HintStage::Step(_)) && self.hint().is_none();
        let wants_odds = self.shows_odds && self.analysis.is_none();
        (wants_hint || wants_odds).then(|| Job::Analyse {
            view: play.view(),
            flags: play.game().flags(),
            hint_near: wants_hint.then_some(cursor),
        })
    }

    pub(super) fn receive(&mut self, analysis: Option<Box<Analysis>>) {
        match analysis {
            Some(_) => self.analysis = analysis,
            None => *self = Self::default(),
        }
    }

    /// The cell that the hint names, once it names one.
    pub(super) fn answer_cell(&self) -> Option<Pos> {
        if let HintStage::VerdictStep(_) = self.stage {
            return self.verdict_proof().map(|proof| proof.cell);
        }
        match (self.stage, self.hint()?.0) {
            (HintStage::Step(_), Hint::Safe(proof)) => Some(proof.cell),
            (HintStage::Step(_), Hint::Guess(..)) => Some(self.advice()?.cell),
            _ => None,
        }
    }

    /// One of the highlighted clues, while the hint shows only its clues.
    pub(super) fn main_clue(&self) -> Option<Pos> {
        match (self.stage, self.hint()?.0) {
            (HintStage::Clues, Hint::Safe(proof)) => Some(proof.steps.last()?.clues.first()?.pos),
            _ => None,
        }
    }
}
