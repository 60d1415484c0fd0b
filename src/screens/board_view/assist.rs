//! What the player has asked of the solver, and what it has answered.

use crate::config::Action;
use crate::engine::{Face, Pos, Status};
use crate::record::Play;
use crate::screens::common::{Analysis, Job};
use crate::solver::{Advice, Hint, Odds, Proof};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum HintStage {
    #[default]
    Off,
    /// The hint says whether a safe move exists, and highlights its clues.
    Clues,
    /// The game is lost, and the fatal move is judged.
    Verdict,
    /// The hint shows this step of its proof.
    Step(usize),
}

#[derive(Debug, Default)]
pub struct Assist {
    /// The analysis of the position that is now on the board.
    analysis: Option<Box<Analysis>>,
    pub(super) stage: HintStage,
    shows_odds: bool,
}

impl Assist {
    fn shows_hint(&self) -> bool {
        self.stage != HintStage::Off
    }

    /// Whether this kind of help is on screen already.
    pub(super) fn shows(&self, action: Action) -> bool {
        if action == Action::Odds { self.shows_odds } else { self.shows_hint() }
    }

    /// The odds to lay over the board, once they are known.
    pub fn odds(&self) -> Option<&Odds> {
        self.analysis.as_ref().filter(|_| self.shows_odds).map(|analysis| &analysis.odds)
    }

    pub(super) fn hint(&self) -> Option<(&Hint, &Odds)> {
        let analysis = self.analysis.as_ref()?;
        Some((analysis.hint.as_ref()?, &analysis.odds))
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.analysis.as_ref()?.advice.as_ref()
    }

    /// `steps` is `None` until the solver has given the hint. After the last step it is put away.
    pub(super) fn advance_hint(&mut self, steps: Option<usize>, status: Status) {
        self.stage = match (self.stage, steps) {
            (HintStage::Off, _) => {
                // The flags may have changed since an earlier hint was put away.
                self.analysis.iter_mut().for_each(|analysis| analysis.hint = None);
                HintStage::Clues
            }
            (HintStage::Clues | HintStage::Verdict, _) | (_, None) => HintStage::Step(0),
            (HintStage::Step(index), Some(steps)) if index + 1 < steps => {
                HintStage::Step(index + 1)
            }
            (HintStage::Step(_), Some(_)) => unasked_stage(status),
        };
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
        self.stage = if self.shows_odds { HintStage::Off } else { unasked_stage(status) };
    }

    /// Forgets all that was known of the old position. The odds stay on until the game ends.
    pub fn position_changed(&mut self, status: Status) {
        let shows_odds = self.shows_odds && !status.is_over();
        *self = Self { analysis: None, stage: unasked_stage(status), shows_odds };
    }

    /// The job that would find what is asked for but not yet known.
    pub fn wanted_job(&self, play: &Play, cursor: Pos) -> Option<Job> {
        let wants_hint = self.shows_hint() && self.hint().is_none();
        let wants_odds = self.shows_odds && self.analysis.is_none();
        let is_flag = |&pos: &Pos| matches!(play.game().face(pos), Face::Flag | Face::WrongFlag);
        (wants_hint || wants_odds).then(|| Job::Analyse {
            view: play.view(),
            flags: play.game().size().positions().filter(is_flag).collect(),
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

/// A loss is judged without being asked.
fn unasked_stage(status: Status) -> HintStage {
    if status == Status::Lost { HintStage::Verdict } else { HintStage::Off }
}
