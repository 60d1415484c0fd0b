//! Names the logic of every move of a game, and judges those that were not sure to be safe.
//!
//! To solve each position afresh would be slow. A [`Follower`] keeps what is known from move to
//! move, and the odds are counted only for a move that it cannot prove safe.

use super::moment::{Happening, Moment};
use super::moves::{MoveLogic, TimedMove};
use super::situation::Situation;
use super::verdict::Verdict;
use super::watching::{nearly_done, report_progress};
use crate::engine::{Board, Mark, Move, Status};
use crate::record::{Act, Entry, Millis, Play, Record};
use crate::solver::{Budget, Follower, Known, Pattern, Watcher};

/// A whole game's budget for counting odds. Real games use a small part of each budget.
const COUNTING_STEPS: u64 = 80_000_000;
/// A whole game's budget for comparing its guesses with the best ones.
const COMPARING_STEPS: u64 = 3_000_000_000;
/// A whole game's budget for naming the logic of its moves.
const NAMING_STEPS: u64 = 1_000_000_000;
/// What each entry of the record adds to the first two budgets, and to the third.
const ENTRY_STEPS: u64 = 25_000;
const ENTRY_NAMING_STEPS: u64 = 250_000;

#[derive(Default)]
pub struct JudgedMoves {
    /// In order. Only one that lost the game has its proof, and a first reveal counts only if it lost.
    pub guesses: Vec<Moment>,
    pub moves: Vec<TimedMove>,
}

impl JudgedMoves {
    fn add_move(&mut self, entry: usize, at: Millis, played: Move, logic: MoveLogic) {
        let previous = self.moves.last().map_or(Millis::ZERO, |timed| timed.at);
        self.moves.push(TimedMove {
            entry,
            at,
            took: at - previous,
            played,
            logic,
        });
    }

    fn end_at(&mut self, end: Millis) {
        if let Some(last) = self.moves.last_mut() {
            last.took += end - last.at;
        }
    }
}

/// `None` if the watcher cancelled the work.
pub fn judge_moves(record: &Record, watcher: Option<Watcher>) -> Option<JudgedMoves> {
    let Some(board) = record.first_board() else {
        return Some(JudgedMoves::default());
    };
    let mut judge = GameJudge::new(record, board);
    let mut judged = JudgedMoves::default();
    let mut reported_percent = None;

    for (index, entry) in record.entries.iter().enumerate() {
        let percent = (index * 100 / record.entries.len()) as u8;
        if reported_percent != Some(percent) {
            reported_percent = Some(percent);
            if report_progress(watcher, percent).is_break() {
                return None;
            }
        }

        let is_last = index + 1 == record.entries.len();
        let mut verdict = judge.verdict_on(entry, is_last);
        let proved_by = match verdict {
            Some(_) => None,
            None => judge.proved_by(entry),
        };
        let has_changed = judge.advance(entry);
        // The final loss gets a position's full budget, as it does on the result's screen.
        if is_last && judge.play.game().status() == Status::Lost {
            verdict = Verdict::of_loss(&judge.play, Some(&nearly_done(watcher)));
        }

        if has_changed && let Act::Move(played) = entry.act {
            let logic = match (proved_by, &verdict) {
                (Some(pattern), None) => MoveLogic::Pattern(pattern),
                _ => MoveLogic::Guess,
            };
            judged.add_move(index, entry.at, played, logic);
        }
        if let Some(verdict) = verdict {
            judged.guesses.push(Moment {
                entry: index,
                at: entry.at,
                what: Happening::Guess(verdict),
            });
        }
    }
    judged.end_at(judge.play.time());
    Some(judged)
}

/// Replays a game, and judges each move before it is made.
struct GameJudge {
    /// It has the mines where the move that is being judged found them.
    board: Board,
    play: Play,
    /// It is made when it is first needed, and again after an undo has taken knowledge away.
    follower: Option<Follower>,
    counting: Budget<'static>,
    comparing: Budget<'static>,
    naming: Budget<'static>,
}

impl GameJudge {
    fn new(record: &Record, board: Board) -> Self {
        let entries = record.entries.len() as u64;
        let extra_steps = ENTRY_STEPS * entries;
        Self {
            board,
            play: Play::start_of(record),
            follower: None,
            counting: Budget::new(COUNTING_STEPS + extra_steps, None),
            comparing: Budget::new(COMPARING_STEPS + extra_steps, None),
            naming: Budget::new(NAMING_STEPS + ENTRY_NAMING_STEPS * entries, None),
        }
    }

    /// `None` if the entry is no guess. A last entry that hits a mine is left to the caller.
    fn verdict_on(&mut self, entry: &Entry, is_last: bool) -> Option<Verdict> {
        let Act::Move(played) = entry.act else {
            return None;
        };
        if !self.play.is_begun() {
            return None;
        }

        if let Some(mines) = entry.moved_mines() {
            self.board.minefield = mines.unpack();
        }

        let kind = self.play.record().rules.kind;
        let game = self.play.game();
        let situation = Situation {
            game,
            board: &self.board,
            kind,
            played,
        };
        let cells = situation.judged_cells();
        let first = *cells.first()?;
        let is_fatal = self.board.minefield.is_mine(first);
        // A no-luck game has ruled on every guess, so any other move that was survived was safe.
        let was_found_safe = kind.is_no_luck() && entry.ruling.is_none() && !is_fatal;
        if was_found_safe || (is_last && is_fatal) {
            return None;
        }

        let follower = self.follower.get_or_insert_with(|| Follower::new(game));
        if follower.knows_safe(&cells) {
            return None;
        }
        let mut verdict = match follower.count(&mut self.counting) {
            Some(odds) => situation.judge(&odds, &mut self.comparing),
            None => {
                let outlook = follower.look_around(game, played.pos());
                situation.judge(&outlook, &mut self.comparing)
            }
        }?;
        verdict.accept(entry.fate());
        Some(verdict)
    }

    /// The pattern that shows the entry's move to be right. A chord or an unmarking needs no more
    /// than one clue, unless its verdict makes it a guess.
    fn proved_by(&mut self, entry: &Entry) -> Option<Pattern> {
        if !self.play.is_begun() {
            return None;
        }
        let (cell, known) = match entry.act {
            Act::Move(Move::Reveal(cell)) => (cell, Known::Safe),
            Act::Move(Move::Mark(cell, Some(Mark::Flag))) => (cell, Known::Mine),
            _ => return Some(Pattern::OneClue),
        };
        let game = self.play.game();
        if !game.can_open(cell) {
            return None;
        }
        let follower = self.follower.get_or_insert_with(|| Follower::new(game));
        follower.pattern(game, cell, known, &mut self.counting, &mut self.naming)
    }

    /// Returns whether the entry was carried out. A record also holds clicks that changed nothing.
    fn advance(&mut self, entry: &Entry) -> bool {
        let open_before = self.play.game().open_cells();
        let result = self.play.apply(entry);
        let open_now = self.play.game().open_cells();

        if open_now < open_before {
            self.follower = None;
        } else if open_now > open_before
            && let Some(follower) = &mut self.follower
        {
            follower.see(self.play.game(), self.play.last_changed());
        }
        result.is_ok()
    }
}
