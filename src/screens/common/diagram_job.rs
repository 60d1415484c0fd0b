//! The work on a position that is being studied.

use crate::engine::Pos;
use crate::solver::{ADVICE_STEPS, ANALYSIS_STEPS, Advice, Budget, Watcher};
use crate::study::{ASKING_STEPS, Answers, Asked, Diagram, Impossible, Trusted};

#[derive(Clone, Debug, PartialEq)]
pub enum DiagramJob {
    Answer(Diagram),
    FindBest(Answers),
    Ask {
        answers: Answers,
        cell: Pos,
        best: Option<Advice>,
    },
}

#[derive(Debug)]
pub enum DiagramResult {
    Answered(Result<Box<Findings>, Impossible>),
    /// `None` if only mines are left.
    Best(Option<Advice>),
    /// `None` for an open cell.
    Asked(Option<Box<Asked>>),
}

#[derive(Debug)]
pub struct Findings {
    pub answers: Answers,
    /// What follows if the flags are right, where that gives more safe cells.
    pub trusted: Option<Trusted>,
}

impl DiagramJob {
    pub(super) fn run(self, watcher: Option<Watcher>) -> DiagramResult {
        match self {
            Self::Answer(diagram) => {
                DiagramResult::Answered(Findings::of(&diagram, watcher).map(Box::new))
            }
            Self::FindBest(answers) => {
                DiagramResult::Best(answers.best_move(&mut Budget::new(ADVICE_STEPS, watcher)))
            }
            Self::Ask {
                answers,
                cell,
                best,
            } => {
                let mut budget = Budget::new(ASKING_STEPS, watcher);
                DiagramResult::Asked(answers.ask(cell, best, &mut budget).map(Box::new))
            }
        }
    }
}

impl Findings {
    fn of(diagram: &Diagram, watcher: Option<Watcher>) -> Result<Self, Impossible> {
        let answers = Answers::of(diagram, &mut Budget::new(ANALYSIS_STEPS, watcher))?;
        let trusted = answers.trusting_flags(&mut Budget::new(ANALYSIS_STEPS, watcher));
        Ok(Self { answers, trusted })
    }
}
