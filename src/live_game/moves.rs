//! The live game's moves, and what is saved of them.

use super::attempt::{Attempt, Ending};
use super::clock::Now;
use super::dealing::NoGuessDeal;
use super::game::{LiveGame, Replaced};
use crate::engine::{Board, Face, IllegalMove, Minefield, Move, Pos, Status};
use crate::formats::game_file::Bookmark;
use crate::generate::{self, BoardKind, Dice};
use crate::record::{Act, DailyTry, Entry, Figures, GameId, Summary};
use crate::store::Save;

impl LiveGame {
    /// The first reveal deals a classic board. On a no-guess board it fails with `Undealt`: run
    /// [`Self::no_guess_deal`], and hand its mines to [`Self::begin_with`].
    pub fn apply(&mut self, act: Act) -> Result<(), IllegalMove> {
        let Some(start) = self.forced_start(act) else {
            return self.apply_as_aimed(act);
        };
        if self.play().game().face(start) == Face::Flag {
            self.apply_as_aimed(Act::Move(Move::Mark(start, None)))?;
        }
        self.apply_as_aimed(Act::Move(Move::Reveal(start)))
    }

    /// The cell that `act` opens wherever it is aimed, if it is a daily board's first reveal.
    pub fn forced_start(&self, act: Act) -> Option<Pos> {
        let is_first_reveal = matches!(act, Act::Move(Move::Reveal(_)))
            && self.play().game().status() == Status::Fresh;
        self.play()
            .record()
            .board
            .as_ref()?
            .start
            .filter(|_| is_first_reveal && self.current.is_daily_try())
    }

    fn apply_as_aimed(&mut self, act: Act) -> Result<(), IllegalMove> {
        let (rules, logged) = (
            self.play().record().rules,
            self.play().record().entries.len(),
        );
        let entry = Entry {
            at: self.current.clock.elapsed(),
            act,
        };
        let result = self.current.play.apply(entry);
        if let (Err(IllegalMove::Undealt), Act::Move(Move::Reveal(start)), BoardKind::Classic) =
            (result, act, rules.kind)
        {
            let dice = &mut Dice::new(self.current.seed);
            let mines = generate::deal_classic(rules.spec, rules.first_reveal, start, dice);
            return self.begin_with(mines, start);
        }
        if self.play().record().entries.len() > logged {
            match self.current.id.clone() {
                Some(id) => self.saves.push(Save::Append(id, entry)),
                None => self.begin_saving(),
            }
            if self.play().game().status().is_over() {
                self.finish();
            }
        }
        result
    }

    pub fn no_guess_deal(&self, start: Pos) -> NoGuessDeal {
        NoGuessDeal {
            spec: self.play().game().spec(),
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
        self.current
            .play
            .amend_rules(self.dealer.classic_rules(self.play().game().spec()));
        self.apply(Act::Move(Move::Reveal(start)))
    }

    /// A result stays in the history for good, so an undo after it goes on in a branch.
    pub fn undo(&mut self) -> Result<(), IllegalMove> {
        if self.current.ending.take().is_some() {
            self.current.play = self.play().branch();
        }
        self.apply(Act::Undo)
    }

    /// Saves the cursor and the clock, which the moves alone do not give.
    pub fn save_bookmark(&mut self) {
        let Attempt {
            id, clock, cursor, ..
        } = &self.current;
        let bookmark = Bookmark {
            clock: clock.elapsed(),
            cursor: *cursor,
        };
        self.saves
            .extend(id.clone().map(|id| Save::Bookmark(id, bookmark)));
    }

    /// A board gets its file at the first reveal, so one that is never begun leaves no trace.
    pub(super) fn begin_saving(&mut self) {
        if !self.play().is_begun() {
            return;
        }
        let id = GameId::new(self.now.wall, self.dealer.seed());
        self.current.id = Some(id.clone());
        match self.replaced.take() {
            Some(Replaced::InMemory(old)) if self.current.abandons(&old) => {
                self.add_to_history(summary(&old, self.now))
            }
            Some(Replaced::InMemory(old)) => self.saves.extend(old.id.map(Save::Release)),
            Some(Replaced::Stored(old)) if self.current.abandons_others() => {
                self.saves.push(Save::Abandon(old, self.now.wall))
            }
            Some(Replaced::Stored(_)) | None => {}
        }
        if let Some(date) = self
            .current
            .daily_date
            .filter(|_| self.current.is_daily_try())
        {
            self.results.add_begun(DailyTry {
                date,
                id: id.clone(),
                end: None,
            });
        }
        self.saves
            .push(Save::Begin(id, Box::new(self.play().record().clone())));
    }

    fn finish(&mut self) {
        let earlier_best = self.bests().time(self.play().record().rules);
        self.add_to_history(summary(&self.current, self.now));
        self.current.ended_as = self.current.id.take();
        let figures = Figures::of(self.play());
        self.current.ending = Some(Ending {
            figures,
            at: self.now.uptime,
            earlier_best,
        });
    }

    fn add_to_history(&mut self, ended: Option<(Summary, usize)>) {
        if let Some((summary, entries)) = ended {
            self.results.add_ended(summary.clone(), self.now.wall);
            self.saves.push(Save::End { summary, entries });
        }
    }
}

/// A saved game's summary, and the number of its entries.
fn summary(attempt: &Attempt, now: Now) -> Option<(Summary, usize)> {
    let summary = Summary::of(attempt.id.clone()?, &attempt.play, now.wall);
    Some((summary, attempt.play.record().entries.len()))
}
