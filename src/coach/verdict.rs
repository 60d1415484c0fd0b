//! Judges one move by what the player could know, not by how it turned out.

use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};

use crate::engine::{Board, Face, Game, Move, Pos, Status};
use crate::record::{Act, Play};
use crate::solver::{
    self, ADVICE_STEPS, ANALYSIS_STEPS, Better, Budget, Comparison, Odds, Pattern, Proof, Risk,
    Watcher,
};

/// The coarse verdict of the first release. The strum names are those of the JSON output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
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

/// Why a move lost, or would have, with what the player should be shown. The first that fits holds.
#[derive(Clone, Copy, Debug, PartialEq, EnumDiscriminants)]
#[strum_discriminants(name(Cause), derive(PartialOrd, Ord, IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "snake_case"))]
pub enum Finding {
    /// A chord trusted this flag, which was on a provably safe cell.
    WrongFlag(Pos),
    MissedMine,
    /// The guess could have waited, and this was the nearest safe cell.
    NeedlessGuess(Pos),
    PoorGuess(Better),
    BadLuck {
        is_fifty_fifty: bool,
    },
}

/// The judgement of a move that was not sure to be safe.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    /// The riskiest cell that the move opened or, if it lost, the riskiest mine that it hit.
    pub cell: Pos,
    pub risk: Risk,
    /// Whether the odds were counted, not estimated.
    pub is_exact: bool,
    pub is_fatal: bool,
    pub kind: GuessKind,
    pub finding: Finding,
    /// A flag with no mine under it, which the move trusted, though nothing proved it wrong.
    pub unlucky_flag: Option<Pos>,
    /// The proof for the cell that the finding is about. It is `None` until `prove` is called.
    pub proof: Option<Proof>,
}

/// A move, in the position just before it.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    pub game: &'a Game,
    pub board: &'a Board,
    pub played: Move,
}

impl Situation<'_> {
    /// The solver sees only the numbers, but the player was also shown the safe start.
    pub(super) fn safe_start(&self) -> Option<Pos> {
        let is_covered = |&start: &Pos| !self.game.is_open(start);
        self.board
            .start
            .filter(|&start| !self.board.minefield.is_mine(start))
            .filter(is_covered)
    }

    /// The cells that the move is judged by: the mines that it hits, or else all that it opens.
    pub(super) fn cells(&self) -> Vec<Pos> {
        let (mut cells, minefield) = (self.game.targets(self.played), &self.board.minefield);
        let is_fatal = cells.iter().any(|&cell| minefield.is_mine(cell));
        cells
            .retain(|&cell| minefield.is_mine(cell) == is_fatal && Some(cell) != self.safe_start());
        cells
    }

    /// The flags around a chord that have no mine under them.
    fn wrong_flags(&self) -> Vec<Pos> {
        let Move::Chord(number) = self.played else {
            return Vec::new();
        };
        let is_wrong =
            |&pos: &Pos| self.game.face(pos) == Face::Flag && !self.board.minefield.is_mine(pos);
        self.game
            .size()
            .neighbours(number)
            .filter(is_wrong)
            .collect()
    }

    /// `None` if the move was sure to be safe.
    pub(super) fn judge(&self, odds: &Odds, budget: &mut Budget) -> Option<Verdict> {
        let risks = self
            .cells()
            .into_iter()
            .filter_map(|cell| Some((cell, odds.risks[cell]?)));
        let riskiest = risks.reduce(|worst, next| if next.1 > worst.1 { next } else { worst });
        let (cell, risk) = riskiest.filter(|&(_, risk)| risk > Risk::SAFE)?;
        let (start, wrong_flags) = (self.safe_start(), self.wrong_flags());
        let safe = odds.nearest_safe(cell).or(start);
        let kind = match safe {
            _ if risk == Risk::MINE => GuessKind::Mistake,
            Some(_) => GuessKind::Needless,
            None => GuessKind::Forced,
        };
        let provable = wrong_flags
            .iter()
            .find(|&&flag| odds.risks[flag] == Some(Risk::SAFE));
        let finding = match (provable, start) {
            (Some(&flag), _) => Finding::WrongFlag(flag),
            _ if risk == Risk::MINE => Finding::MissedMine,
            (_, Some(start)) => Finding::NeedlessGuess(safe.unwrap_or(start)),
            (None, None) => match solver::compare(&self.game.view(), odds, cell, budget) {
                Comparison::CouldWait => Finding::NeedlessGuess(safe?),
                Comparison::Worse(better) => Finding::PoorGuess(better),
                fair => Finding::BadLuck {
                    is_fifty_fifty: fair == Comparison::FiftyFifty,
                },
            },
        };
        Some(Verdict {
            cell,
            risk,
            is_exact: odds.exact,
            is_fatal: self.board.minefield.is_mine(cell),
            kind,
            finding,
            unlucky_flag: wrong_flags.first().copied().filter(|_| provable.is_none()),
            proof: None,
        })
    }
}

impl Verdict {
    /// The verdict on the move that lost, with its proof. `None` if the game is not lost.
    pub fn of_loss(play: &Play, watcher: Option<Watcher>) -> Option<Self> {
        let record = Some(play.record()).filter(|_| play.game().status() == Status::Lost)?;
        let Act::Move(played) = record.entries.last()?.act else {
            return None;
        };
        let (game, budget) = (&*play.position(), &mut Budget::new(ANALYSIS_STEPS, watcher));
        let odds = solver::odds(&game.view(), budget).ok()?;
        let situation = Situation {
            game,
            board: record.board.as_ref()?,
            played,
        };
        let mut verdict = situation.judge(&odds, &mut Budget::new(ADVICE_STEPS, watcher))?;
        verdict.prove(game, &odds, budget);
        Some(verdict)
    }

    pub fn cause(&self) -> Cause {
        self.finding.into()
    }

    /// Whether the player could have done better.
    pub fn is_mistake(&self) -> bool {
        self.cause() != Cause::BadLuck
    }

    /// An estimate may overlook a safe cell or misjudge a risk, but what it calls certain is so.
    pub fn is_sure(&self) -> bool {
        self.is_exact || matches!(self.cause(), Cause::WrongFlag | Cause::MissedMine)
    }

    /// The pattern that the player did not see.
    pub fn pattern(&self) -> Option<Pattern> {
        self.proof.as_ref().map(|proof| proof.pattern)
    }

    /// The cell that logic could have decided.
    pub fn provable_cell(&self) -> Option<Pos> {
        match self.finding {
            Finding::WrongFlag(cell) | Finding::NeedlessGuess(cell) => Some(cell),
            Finding::MissedMine => Some(self.cell),
            Finding::PoorGuess(_) | Finding::BadLuck { .. } => None,
        }
    }

    /// `game` and `odds` are those just before the move.
    pub(super) fn prove(&mut self, game: &Game, odds: &Odds, budget: &mut Budget) {
        let prove = |cell| solver::prove(&game.view(), &game.flags(), odds, cell, budget);
        self.proof = self.provable_cell().and_then(prove);
    }
}
