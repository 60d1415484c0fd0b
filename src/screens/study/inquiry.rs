//! Keeps the answers up with the position, one job at a time.
//!
//! The odds come first, then whatever the player has asked, and then the best move. The answers to
//! the last position stay in view until the new ones come, so that the board does not blink.

use crate::engine::Pos;
use crate::i18n::{Explanation, Words};
use crate::screens::board_view::step_caption;
use crate::screens::common::{Context, DiagramJob, DiagramResult, Findings, Job};
use crate::solver::{Advice, Risk};
use crate::study::{Answers, Diagram, Impossible, Trusted};
use crate::widgets::board::Caption;

#[derive(Default)]
pub struct Inquiry {
    subject: Option<Diagram>,
    outcome: Option<Result<Box<Findings>, Impossible>>,
    /// Whether the outcome is that of the subject, and not of the position before it.
    is_current: bool,
    trusts_flags: bool,
    best: BestMove,
    question: Option<Asking>,
    running: Option<Task>,
}

#[derive(Clone, Copy, Default)]
enum BestMove {
    #[default]
    Unknown,
    /// `None` if only mines are left.
    Known(Option<Advice>),
}

enum Asking {
    /// Where to play, and why.
    OfBest,
    OfCell(Pos),
    Answered {
        explanation: Explanation,
        step: usize,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Answer,
    FindBest,
    Ask(Pos),
}

impl Inquiry {
    pub fn follow(&mut self, diagram: &Diagram) {
        if self.subject.as_ref() == Some(diagram) {
            return;
        }
        self.subject = Some(diagram.clone());
        self.is_current = false;
        self.best = BestMove::Unknown;
        self.running = None;
    }

    pub fn answers(&self) -> Option<&Answers> {
        match self.trusted() {
            Some(trusted) if self.trusts_flags => Some(&trusted.answers),
            _ => Some(&self.findings()?.answers),
        }
    }

    /// What trusting the flags gives, whether or not they are trusted.
    pub fn trusted(&self) -> Option<&Trusted> {
        self.findings()?.trusted.as_ref()
    }

    /// Whether the cell is certain without any trust in the flags.
    pub fn is_proved(&self, cell: Pos) -> bool {
        let risk = self
            .findings()
            .and_then(|findings| findings.answers.odds.risks[cell]);
        risk.is_some_and(Risk::is_certain)
    }

    fn findings(&self) -> Option<&Findings> {
        self.outcome.as_ref()?.as_deref().ok()
    }

    pub fn impossible(&self) -> Option<&Impossible> {
        self.outcome.as_ref()?.as_ref().err()
    }

    pub fn is_current(&self) -> bool {
        self.is_current
    }

    /// The best move, where no cell is sure to be safe.
    pub fn best_guess(&self) -> Option<Advice> {
        self.advice().filter(|advice| advice.risk != Risk::SAFE)
    }

    fn advice(&self) -> Option<Advice> {
        match self.best {
            BestMove::Known(advice) => advice,
            BestMove::Unknown => None,
        }
    }

    pub fn trusts_flags(&self) -> bool {
        self.trusts_flags
    }

    pub fn toggle_trust(&mut self, words: Words) {
        let Some(trusted) = self.trusted() else {
            return;
        };
        if !self.trusts_flags && self.is_current {
            self.show(words.explain_trusted(trusted));
        }
        self.trusts_flags = !self.trusts_flags;
        self.best = BestMove::Unknown;
        self.running = None;
    }

    /// Asks of a covered cell, or else where to play.
    pub fn ask(&mut self, cell: Option<Pos>) {
        self.question = Some(cell.map_or(Asking::OfBest, Asking::OfCell));
    }

    pub fn show(&mut self, explanation: Explanation) {
        self.question = Some(Asking::Answered {
            explanation,
            step: 0,
        });
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub fn drop_question(&mut self) {
        self.question = None;
    }

    /// Turns to the explanation's next step, and puts it away after its last.
    pub fn turn_step(&mut self) {
        if let Some(Asking::Answered { explanation, step }) = &mut self.question {
            *step += 1;
            if *step == explanation.steps.len() {
                self.question = None;
            }
        }
    }

    /// Its cells are counted in the position's `CropFrame`.
    pub fn caption(&self) -> Option<Caption> {
        match self.question.as_ref()? {
            Asking::Answered { explanation, step } => {
                Some(step_caption(explanation.clone(), *step))
            }
            Asking::OfBest | Asking::OfCell(_) => None,
        }
    }

    /// Turns the question of where to play into one about a cell, once that cell is known.
    pub fn choose_best(&mut self, near: Pos, words: Words) -> Option<Pos> {
        if !self.is_current || !matches!(self.question, Some(Asking::OfBest)) {
            return None;
        }
        let answers = self.answers()?;
        if let Some(safe) = answers.odds.nearest_safe(near) {
            self.ask(Some(safe));
            return Some(safe);
        }
        let BestMove::Known(advice) = self.best else {
            return None;
        };
        let Some(advice) = advice else {
            self.question = None;
            return None;
        };
        self.show(words.explain_best(&advice, answers));
        Some(advice.cell)
    }

    pub fn receive(&mut self, result: DiagramResult, words: Words) {
        let Some(task) = self.running.take() else {
            return;
        };
        match result {
            DiagramResult::Answered(outcome) => {
                if outcome.is_err() {
                    self.question = None;
                }
                self.outcome = Some(outcome);
                self.is_current = true;
                self.trusts_flags &= self.trusted().is_some();
            }
            DiagramResult::Best(advice) => self.best = BestMove::Known(advice),
            DiagramResult::Asked(asked) if Some(task) == self.wanted_task() => {
                match asked.zip(self.answers()) {
                    Some((asked, answers)) => self.show(words.explain_asked(&asked, answers)),
                    None => self.question = None,
                }
            }
            DiagramResult::Asked(_) => {}
        }
    }

    /// Starting a job cancels the one before it.
    pub fn start_wanted_job(&mut self, cx: &mut Context) {
        if cx.jobs.running().is_none() {
            self.running = None;
        }
        // Old answers bridge only a wait that is too short to notice.
        if self.running == Some(Task::Answer) && cx.job_progress().is_some() {
            self.outcome = None;
        }
        let wanted = self.wanted_task();
        if wanted == self.running {
            return;
        }
        self.running = wanted;
        match wanted.and_then(|task| self.job_for(task)) {
            Some(job) => cx.start_job(Job::Diagram(Box::new(job))),
            None => cx.cancel_job(),
        }
    }

    fn wanted_task(&self) -> Option<Task> {
        if !self.is_current {
            return Some(Task::Answer);
        }
        let odds = &self.answers()?.odds;
        let knows_best = matches!(self.best, BestMove::Known(_));
        // A proof need not wait for the best move, but any other cell is compared with it.
        if let Some(Asking::OfCell(cell)) = self.question {
            let is_sure = odds.risks[cell].is_some_and(Risk::is_certain);
            if is_sure || knows_best {
                return Some(Task::Ask(cell));
            }
        }
        let needs_best = self.question.is_some() || odds.safe_cells().next().is_none();
        (needs_best && !knows_best).then_some(Task::FindBest)
    }

    fn job_for(&self, task: Task) -> Option<DiagramJob> {
        Some(match task {
            Task::Answer => DiagramJob::Answer(self.subject.clone()?),
            Task::FindBest => DiagramJob::FindBest(self.answers()?.clone()),
            Task::Ask(cell) => DiagramJob::Ask {
                answers: self.answers()?.clone(),
                cell,
                best: self.advice(),
            },
        })
    }
}
