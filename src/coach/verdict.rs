//! Judges the moves that were not sure to be safe.

use std::cell::Cell;
use std::ops::ControlFlow;

use crate::engine::{Face, Game, Move, Pos, Status};
use crate::record::{Act, Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Odds, Risk, Watcher};

/// The strum names are those of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum GuessKind {
    /// The cell was provably a mine.
    #[strum(serialize = "mistake")]
    Mistake,
    /// Another cell was provably safe, or was marked as the safe start.
    #[strum(serialize = "needless_guess")]
    Needless,
    /// No cell was provably safe.
    #[strum(serialize = "forced_guess")]
    Forced,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guess {
    pub cell: Pos,
    pub risk: Risk,
    pub kind: GuessKind,
    /// Whether the odds were counted, not estimated.
    pub exact: bool,
}

/// A guess, and when in its game it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayedGuess {
    /// The index of its entry in the record.
    pub entry: usize,
    pub guess: Guess,
}

impl Guess {
    /// The riskiest of the cells that one move opened, by the odds before it.
    fn among(cells: impl Iterator<Item = Pos>, odds: &Odds) -> Option<Self> {
        let risks = cells
            .filter_map(|cell| Some((cell, odds.risks[cell].filter(|&risk| risk > Risk::SAFE)?)));
        let (cell, risk) =
            risks.reduce(|worst, next| if next.1 > worst.1 { next } else { worst })?;
        let kind = match risk {
            Risk::MINE => GuessKind::Mistake,
            _ if odds.safe_cells().next().is_some() => GuessKind::Needless,
            _ => GuessKind::Forced,
        };
        Some(Self { cell, risk, kind, exact: odds.exact })
    }

    /// The guess that lost the game, given the odds just before the last move.
    pub fn fatal(play: &Play, odds: &Odds) -> Option<Self> {
        let (game, board) = (play.game(), play.record().board.as_ref()?);
        let hit = game.size().positions().filter(|&pos| game.face(pos) == Face::HitMine);
        let mut guess = Self::among(hit, odds)?;
        // The solver sees only the numbers, but the player was also shown the safe start.
        let had_safe_start = board.start.is_some_and(|start| {
            !board.minefield.is_mine(start) && !matches!(game.face(start), Face::Open(_))
        });
        if guess.kind == GuessKind::Forced && had_safe_start {
            guess.kind = GuessKind::Needless;
        }
        Some(guess)
    }
}

/// Each guess of a game, in order. A first reveal counts only if it lost.
pub fn guesses(record: &Record, watcher: Option<Watcher>) -> Vec<PlayedGuess> {
    let mut play = Play::start_of(record);
    let mut found = Vec::new();
    // A cell that is proved safe stays safe until an undo, so most moves need no new analysis.
    let mut earlier: Option<Odds> = None;
    let is_cancelled = Cell::new(false);
    for (index, &entry) in record.entries.iter().enumerate() {
        let (cells, was_begun) = (opened_by(entry.act, play.game()), play.is_begun());
        let is_proved = cells
            .iter()
            .all(|&cell| earlier.as_ref().is_some_and(|odds| odds.risks[cell] == Some(Risk::SAFE)));
        let before = (!is_proved).then(|| play.game().view());
        let is_legal = play.apply(entry).is_ok();
        let is_fatal = play.game().status() == Status::Lost;
        earlier = earlier.filter(|_| entry.act != Act::Undo);
        let Some(view) = before.filter(|_| is_legal && (was_begun || is_fatal)) else { continue };
        let watch = |_| {
            let flow = watcher.map_or(ControlFlow::Continue(()), |watch| {
                watch((index * 100 / record.entries.len()) as u8)
            });
            is_cancelled.set(flow.is_break());
            flow
        };
        if is_cancelled.get() || watch(0).is_break() {
            break;
        }
        earlier = solver::odds(&view, &mut Budget::new(ANALYSIS_STEPS, Some(&watch))).ok();
        let guess = earlier.as_ref().and_then(|odds| match is_fatal {
            true => Guess::fatal(&play, odds),
            false => Guess::among(cells.into_iter(), odds),
        });
        found.extend(guess.map(|guess| PlayedGuess { entry: index, guess }));
    }
    found
}

/// The cells that the player asks to open, if the move is legal.
fn opened_by(act: Act, game: &Game) -> Vec<Pos> {
    let can_open = |&pos: &Pos| matches!(game.face(pos), Face::Covered | Face::Doubt);
    let flags_around = |pos| {
        game.size().neighbours(pos).filter(|&near| game.face(near) == Face::Flag).count() as u8
    };
    match act {
        Act::Move(Move::Reveal(pos)) => [pos].into_iter().filter(can_open).collect(),
        Act::Move(Move::Chord(pos)) if game.face(pos) == Face::Open(flags_around(pos)) => {
            game.size().neighbours(pos).filter(can_open).collect()
        }
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::generators::played;

    #[test]
    fn guesses_are_judged_by_what_could_be_known() {
        let kinds = |layout, cells: &[_]| -> Vec<_> {
            guesses(played(layout, cells).record(), None)
                .into_iter()
                .map(|PlayedGuess { entry, guess }| (entry, guess.kind, guess.risk.percent()))
                .collect()
        };
        assert_eq!(kinds("...*\n....", &[(0, 0), (0, 3)]), [(1, GuessKind::Forced, 50)]);
        assert_eq!(kinds("..*..*", &[(0, 0), (0, 2)]), [(1, GuessKind::Mistake, 100)]);
        assert_eq!(
            kinds("...*.\n.....", &[(0, 0), (1, 4), (1, 3)]),
            [(2, GuessKind::Needless, 50)]
        );
    }
}
