//! Chooses the rules and the seed of each new board.

use jiff::civil::Date;

use super::attempt::Attempt;
use crate::config::GameOptions;
use crate::engine::{Board, Minefield, Pos, Spec};
use crate::generate::{self, BoardKind, DEALING_STEPS, Dice, FirstReveal, NoBoard, Promise, Seed};
use crate::record::{Origin, Rules};
use crate::solver::{Budget, Watcher};

#[derive(Debug)]
pub struct Dealer {
    dice: Dice,
    /// The player's own seed. Only the first board uses it.
    first_seed: Option<Seed>,
    pub(super) options: GameOptions,
}

impl Dealer {
    pub fn new(entropy: Seed, first_seed: Option<Seed>, options: GameOptions) -> Self {
        Self {
            dice: Dice::new(entropy),
            first_seed,
            options,
        }
    }

    pub(super) fn seed(&mut self) -> Seed {
        self.dice.seed()
    }

    pub(super) fn random(&mut self, spec: Spec) -> Attempt {
        let rules = self.rules(spec);
        match self.first_seed.take() {
            Some(seed) => Attempt::undealt(rules, Origin::Seeded, seed),
            None => Attempt::undealt(rules, Origin::Random, self.dice.seed()),
        }
    }

    pub(super) fn given(&self, board: Board) -> Attempt {
        let rules = self.rules_of(BoardKind::Classic, board.minefield.spec());
        Attempt::dealt(rules, Origin::Given, board)
    }

    pub(super) fn daily(date: Date, board: Board) -> Attempt {
        let rules = Rules {
            spec: board.minefield.spec(),
            kind: BoardKind::NoGuess,
            first_reveal: FirstReveal::Opening,
        };
        let mut attempt = Attempt::dealt(rules, Origin::Daily, board);
        attempt.daily_date = Some(date);
        attempt
    }

    pub(super) fn rules(&self, spec: Spec) -> Rules {
        self.rules_of(self.options.kind, spec)
    }

    pub(super) fn rules_of(&self, kind: BoardKind, spec: Spec) -> Rules {
        let first_reveal = if kind.is_no_guess() {
            FirstReveal::Opening
        } else {
            self.options.first_reveal
        };
        Rules {
            spec,
            kind,
            first_reveal,
        }
    }
}

/// The search for a board that keeps a promise. It can be slow, so it runs as a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PromisedDeal {
    pub(super) promise: Promise,
    pub(super) spec: Spec,
    pub start: Pos,
    pub(super) seed: Seed,
}

impl PromisedDeal {
    pub fn run(self, watcher: Option<Watcher>) -> Result<Minefield, NoBoard> {
        let mut dice = Dice::new(self.seed);
        let mut budget = Budget::new(DEALING_STEPS, watcher);
        generate::deal_promised(self.promise, self.spec, self.start, &mut dice, &mut budget)
    }
}
