//! The live game's moves.

use super::dealing::PromisedDeal;
use super::game::LiveGame;
use crate::engine::{Board, Face, IllegalMove, Minefield, Move, Pos, Status};
use crate::generate::{self, BoardKind, Dice};
use crate::no_luck::Gamble;
use crate::record::{Act, Entry, Ruling};

impl LiveGame {
    /// The first reveal deals a random board. On a kind with a promise it fails with `Undealt`: run
    /// [`Self::promised_deal`], and hand its mines to [`Self::begin_with`].
    pub fn apply(&mut self, act: Act) -> Result<(), IllegalMove> {
        self.apply_ruled(act, None)
    }

    /// In a no-luck game, the work of ruling on a move that may be a guess. Run it, and hand its
    /// ruling to [`Self::apply_ruled`].
    pub fn gamble(&mut self, played: Move) -> Option<Gamble> {
        self.current.referee.gamble(&self.current.play, played)
    }

    pub fn apply_ruled(&mut self, act: Act, ruling: Option<Ruling>) -> Result<(), IllegalMove> {
        let Some(start) = self.forced_start(act) else {
            return self.apply_as_aimed(act, ruling);
        };
        // A flag on the start would block its reveal.
        if self.play().game().face(start) == Face::Flag {
            self.apply_as_aimed(Act::Move(Move::Mark(start, None)), None)?;
        }
        self.apply_as_aimed(Act::Move(Move::Reveal(start)), None)
    }

    /// The cell that `act` opens wherever it is aimed, if it is a daily board's first reveal.
    pub fn forced_start(&self, act: Act) -> Option<Pos> {
        let is_reveal = matches!(act, Act::Move(Move::Reveal(_)));
        let is_fresh = self.play().game().status() == Status::Fresh;
        if !(is_reveal && is_fresh && self.current.is_daily_try()) {
            return None;
        }
        self.play().record().board.as_ref()?.start
    }

    fn apply_as_aimed(&mut self, act: Act, ruling: Option<Ruling>) -> Result<(), IllegalMove> {
        let rules = self.play().record().rules;
        let entries_before = self.play().record().entries.len();
        let entry = Entry {
            at: self.current.clock.elapsed(),
            act,
            ruling,
        };
        let result = self.current.play.apply(&entry);
        if result.is_ok() {
            self.current.referee.see(&self.current.play, act);
        }

        if result == Err(IllegalMove::Undealt)
            && rules.kind.promise().is_none()
            && let Act::Move(Move::Reveal(start)) = act
        {
            let mut dice = Dice::new(self.current.seed);
            let mines = generate::deal_classic(rules.spec, rules.first_reveal, start, &mut dice);
            self.current.play.set_seed(self.current.seed);
            return self.begin_with(mines, start);
        }

        // Some refused moves are recorded too, since they count as clicks.
        if self.play().record().entries.len() > entries_before {
            self.save_entry(entry);
            if self.play().game().status().is_over() {
                self.finish();
            }
        }
        result
    }

    /// `None` if the live game's kind is dealt at random.
    pub fn promised_deal(&self, start: Pos) -> Option<PromisedDeal> {
        Some(PromisedDeal {
            promise: self.play().record().rules.kind.promise()?,
            spec: self.spec(),
            start,
            seed: self.current.seed,
        })
    }

    pub fn begin_with(&mut self, minefield: Minefield, start: Pos) -> Result<(), IllegalMove> {
        self.current.play.deal(Board {
            minefield,
            start: Some(start),
        });
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// Changes the kind of this game alone: for Learn, or where no board of its own kind was found.
    pub fn change_kind(&mut self, kind: BoardKind) {
        let rules = self.dealer.rules_of(kind, self.spec());
        self.current.play.amend_rules(rules);
    }

    /// A result stays in the history for good, so an undo after it goes on in a branch.
    pub fn undo(&mut self) -> Result<(), IllegalMove> {
        if self.current.ending.take().is_some() {
            self.current.play = self.play().branch();
        }
        self.apply(Act::Undo)
    }
}
