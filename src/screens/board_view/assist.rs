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
        if !self.shows_odds {
            return None;
        }
        self.known_odds()
    }

    /// The odds, whether or not the player has asked to see them.
    pub fn known_odds(&self) -> Option<&Odds> {
        Some(&self.analysis.as_ref()?.odds)
    }

    /// Whether the player has asked for a hint or a proof. A verdict comes unasked.
    pub fn is_explaining(&self) -> bool {
        !matches!(self.stage, HintStage::Off | HintStage::Verdict)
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
        match self.stage {
            HintStage::Verdict | HintStage::VerdictStep(_) => self.verdict()?.proof.as_ref(),
            _ => None,
        }
    }

    /// The verdict, while it is what the caption shows.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        match self.stage {
            HintStage::Verdict => self.verdict(),
            _ => None,
        }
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

    /// Takes the hint one stage further, and puts it away after its last step. `step_count` is `None`
    /// until the solver has given the hint.
    pub(super) fn advance_hint(&mut self, step_count: Option<usize>, status: Status) {
        // The flags may have changed since an earlier hint was put away.
        if self.stage == HintStage::Off
            && let Some(analysis) = &mut self.analysis
        {
            analysis.hint = None;
        }
        self.stage = match (self.stage, step_count) {
            (HintStage::Off, _) => HintStage::Clues,
            (HintStage::Verdict, _) => self.stage_after_verdict(),
            (HintStage::Clues, _) | (_, None) => HintStage::Step(0),
            (HintStage::Step(index), Some(count)) if index + 1 < count => {
                HintStage::Step(index + 1)
            }
            (HintStage::VerdictStep(index), Some(count)) if index + 1 < count => {
                HintStage::VerdictStep(index + 1)
            }
            _ => self.unasked_stage(status),
        };
    }

    /// A verdict leads to its own proof, or else to the hint. One that is still to come is waited for.
    fn stage_after_verdict(&self) -> HintStage {
        match &self.verdict {
            None => HintStage::Verdict,
            Some(verdict) if verdict.proof.is_some() => HintStage::VerdictStep(0),
            Some(_) => HintStage::Step(0),
        }
    }

    /// What is shown while the player asks for nothing.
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
        let is_advised = self.advice().is_some_and(|advice| advice.cell == cell);
        let is_in_proof = match self.hint() {
            Some((Hint::Safe(proof), _)) => {
                proof.flags.contains(&cell) || proof.wrong_flags.contains(&cell)
            }
            _ => false,
        };
        if is_advised || is_in_proof {
            self.stage = HintStage::Off;
        }
    }

    pub(super) fn toggle_odds(&mut self, status: Status) {
        self.shows_odds = !self.shows_odds;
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
        if !wants_hint && !wants_odds {
            return None;
        }
        Some(Job::Analyse {
            view: play.view(),
            flags: play.game().flags(),
            hint_near: wants_hint.then_some(cursor),
        })
    }

    /// A position that has no analysis has no help to show, so all that was asked is dropped.
    pub(super) fn receive(&mut self, analysis: Option<Box<Analysis>>) {
        match analysis {
            Some(_) => self.analysis = analysis,
            None => *self = Self::default(),
        }
    }

    /// The cell that the hint names, once it names one.
    pub(super) fn answer_cell(&self) -> Option<Pos> {
        match self.stage {
            HintStage::VerdictStep(_) => Some(self.verdict_proof()?.cell),
            HintStage::Step(_) => match self.hint()? {
                (Hint::Safe(proof), _) => Some(proof.cell),
                (Hint::Guess(..), _) => Some(self.advice()?.cell),
                (Hint::OnlyMinesLeft, _) => None,
            },
            HintStage::Off | HintStage::Clues | HintStage::Verdict => None,
        }
    }

    /// One of the highlighted clues, while the hint shows only its clues.
    pub(super) fn main_clue(&self) -> Option<Pos> {
        if self.stage != HintStage::Clues {
            return None;
        }
        let (Hint::Safe(proof), _) = self.hint()? else {
            return None;
        };
        let last_step = proof.steps.last()?;
        Some(last_step.clues.first()?.pos)
    }
}
