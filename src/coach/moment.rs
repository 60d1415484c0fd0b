//! The moments of a game that mattered.

use std::cmp::Reverse;

use super::guesses::nearly_done;
use super::moves::{MoveLogic, TimedMove};
use super::report::Pace;
use super::verdict::Verdict;
use crate::engine::{Move, Pos};
use crate::record::{Millis, Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Proof, Risk, Watcher};

/// A proof takes time in proportion to the board, so only the riskiest mistakes get one.
const MOST_PROOFS: usize = 20;
/// No report lists more pauses than this.
const MOST_PAUSES: usize = 3;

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
#[derive(Clone, Debug, PartialEq)]
pub struct Pause {
    pub length: Millis,
    /// The move that ended it.
    pub played: Move,
    pub logic: MoveLogic,
    /// The proof for its cell. A guess and a chord have none.
    pub proof: Option<Proof>,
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
            | Happening::WrongFlag(WrongFlag { cell, .. }) => cell,
            Happening::Pause(Pause { played, .. }) => played.pos(),
        }
    }

    /// Whether it came in the game's start, when fast players click about to find an opening.
    pub fn is_in_start(&self) -> bool {
        self.at.is_in_start()
    }

    /// Whether it is forgiven as a gamble of the start. A no-luck game allows no such gamble.
    pub fn is_opening_gamble(&self) -> bool {
        let is_ruled_on = self.verdict().is_some_and(|verdict| verdict.fate.is_some());
        self.is_in_start() && !is_ruled_on
    }

    /// How long a pause lasted, or how long a flag stood before it was taken off.
    pub fn length(&self) -> Option<Millis> {
        match self.what {
            Happening::Guess(_) => None,
            Happening::Pause(Pause { length, .. }) => Some(length),
            Happening::WrongFlag(flag) => flag.stood_for,
        }
    }

    /// Whether it is a move that might have been safe. To open a sure mine is no guess.
    pub fn is_a_guess(&self) -> bool {
        self.verdict()
            .is_some_and(|verdict| verdict.risk < Risk::MINE)
    }

    /// Whether the odds explain it, because no proof can.
    pub fn is_a_matter_of_odds(&self) -> bool {
        match &self.what {
            Happening::Guess(verdict) => verdict.provable_cell().is_none(),
            Happening::Pause(pause) => pause.logic == MoveLogic::Guess,
            Happening::WrongFlag(_) => false,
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

/// Every guess and wrong flag, with the longest pauses, in the order of play.
pub fn choose_moments(
    record: &Record,
    moves: &[TimedMove],
    wrong_flags: Vec<Moment>,
    guesses: Vec<Moment>,
    watcher: Option<Watcher>,
) -> Vec<Moment> {
    let mut moments = longest_pauses(moves);
    moments.extend(wrong_flags);
    moments.extend(guesses);
    moments.sort_by_key(|moment| moment.entry);
    add_proofs(&mut moments, record, watcher);
    moments
}

/// The longest pauses, and the longest before a move of the game's slow pattern.
fn longest_pauses(moves: &[TimedMove]) -> Vec<Moment> {
    let mut pairs: Vec<&[TimedMove]> = moves.windows(2).collect();
    pairs.sort_by_key(|pair| Reverse(pair[1].at - pair[0].at));
    let slow_logic = Pace::of(moves)
        .slow_pattern
        .map(|slow| MoveLogic::Pattern(slow.pattern));
    let slow_rank = pairs
        .iter()
        .position(|pair| Some(pair[1].logic) == slow_logic);

    let mut pauses = Vec::new();
    for (rank, pair) in pairs.into_iter().enumerate() {
        if rank < MOST_PAUSES || Some(rank) == slow_rank {
            pauses.push(pause_between(&pair[0], &pair[1]));
        }
    }
    pauses
}

fn pause_between(earlier: &TimedMove, later: &TimedMove) -> Moment {
    let pause = Pause {
        length: later.at - earlier.at,
        played: later.played,
        logic: later.logic,
        proof: None,
    };
    Moment {
        entry: later.entry,
        at: earlier.at,
        what: Happening::Pause(pause),
    }
}

/// Replays the game to prove the move after each pause, and the riskiest mistakes.
fn add_proofs(moments: &mut [Moment], record: &Record, watcher: Option<Watcher>) {
    let watch = nearly_done(watcher);
    let mut finder = ProofFinder {
        budget: Budget::new(ANALYSIS_STEPS, Some(&watch)),
        least_risk: least_risk_to_prove(moments),
        proofs_left: MOST_PROOFS,
    };

    let mut play = Play::start_of(record);
    let mut pending = moments.iter_mut().peekable();
    for (index, entry) in record.entries.iter().enumerate() {
        while let Some(moment) = pending.next_if(|moment| moment.entry == index) {
            match &mut moment.what {
                Happening::Guess(verdict) => finder.add_proof(verdict, &play),
                Happening::Pause(pause) => pause.proof = finder.proof_after(pause, &play),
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
struct ProofFinder<'a> {
    budget: Budget<'a>,
    least_risk: f64,
    /// More than [`MOST_PROOFS`] mistakes may reach `least_risk`, because risks can be equal.
    proofs_left: usize,
}

impl ProofFinder<'_> {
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

    fn proof_after(&mut self, pause: &Pause, play: &Play) -> Option<Proof> {
        let game = play.game();
        let cell = pause.played.pos();
        if pause.logic == MoveLogic::Guess || !game.can_open(cell) {
            return None;
        }
        let view = game.view();
        let odds = solver::odds(&view, &mut self.budget).ok()?;
        solver::prove(&view, &game.flags(), &odds, cell, &mut self.budget)
    }
}
