//! The live game's moves.

use super::dealing::NoGuessDeal;
use super::game::LiveGame;
use crate::engine::{Board, Face, IllegalMove, Minefield, Move, Pos, Status};
use crate::generate::{self, BoardKind, Dice};
use crate::record::{Act, Entry};

impl LiveGame {
    /// The first reveal deals a classic board. On a no-guess board it fails with `Undealt`: run
    /// [`Self::no_guess_deal`], and hand its mines to [`Self::begin_with`].
    pub fn apply(&mut self, act: Act) -> Result<(), IllegalMove> {
        let Some(start) = self.forced_start(act) else {
            return self.apply_as_aimed(act);
        };
        // A flag on the start would block its reveal.
        if self.play().game().face(start) == Face::Flag {
            self.apply_as_aimed(Act::Move(Move::Mark(start, None)))?;
        }
        self.apply_as_aimed(Act::Move(Move::Reveal(start)))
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

    fn apply_as_aimed(&mut self, act: Act) -> Result<(), IllegalMove> {
        let rules = self.play().record().rules;
        let entries_before = self.play().record().entries.len();
        let entry = Entry {
            at: self.current.clock.elapsed(),
            act,
        };
        let result = self.current.play.apply(entry);

        if result == Err(IllegalMove::Undealt)
            && rules.kind == BoardKind::Classic
            && let Act::Move(Move::Reveal(start)) = act
        {
            let mut dice = Dice::new(self.current.seed);
            let mines = generate::deal_classic(rules.spec, rules.first_reveal, start, &mut dice);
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

    pub fn no_guess_deal(&self, start: Pos) -> NoGuessDeal {
        NoGuessDeal {
            spec: self.spec(),
            start,
            seed: self.current.seed,
        }
    }

    pub fn begin_with(&mut self, minefield: Minefield, start: Pos) -> Result<(), IllegalMove> {
        self.current.play.deal(Board {
            minefield,
            start: Some(start),
        });
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// Begins as a classic game, for when no board without guesses was found.
    pub fn begin_classic(&mut self, start: Pos) -> Result<(), IllegalMove> {
        let rules = self.dealer.classic_rules(self.spec());
        self.current.play.amend_rules(rules);
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// A result stays in the history for good, so an undo after it goes on in a branch.
    pub fn undo(&mut self) -> Result<(), IllegalMove> {
        if self.current.ending.take().is_some() {
            self.current.play = self.play().branch();
        }
        self.apply(Act::Undo)
    }
}
