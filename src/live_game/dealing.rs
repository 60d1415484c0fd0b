//! Chooses the rules and the seed of each new board.

use jiff::civil::Date;

use super::attempt::Attempt;
use crate::config::GameOptions;
use crate::engine::{Board, Minefield, Pos, Spec};
use crate::generate::{self, BoardKind, DEALING_STEPS, Dice, FirstReveal, NoBoard, Seed};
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
        let rules = self.classic_rules(board.minefield.spec());
        Attempt::dealt(rules, Origin::Given, board)
    }

    pub(super) fn daily(date: Date, board: Board) -> Attempt {
        let rules = no_guess_rules(board.minefield.spec());
        let mut attempt = Attempt::dealt(rules, Origin::Daily, board);
        attempt.daily_date = Some(date);
        attempt
    }

    pub(super) fn rules(&self, spec: Spec) -> Rules {
        if self.options.no_guess {
            no_guess_rules(spec)
        } else {
            self.classic_rules(spec)
        }
    }

    pub(super) fn classic_rules(&self, spec: Spec) -> Rules {
        Rules {
            spec,
            kind: BoardKind::Classic,
            first_reveal: self.options.first_reveal,
        }
    }
}

fn no_guess_rules(spec: Spec) -> Rules {
    Rules {
        spec,
        kind: BoardKind::NoGuess,
        first_reveal: FirstReveal::Opening,
    }
}

/// The search for a board that needs no guess. It can be slow, so it runs as a job.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoGuessDeal {
    pub(super) spec: Spec,
    pub start: Pos,
    pub(super) seed: Seed,
}

impl NoGuessDeal {
    pub fn run(self, watcher: Option<Watcher>) -> Result<Minefield, NoBoard> {
        let mut dice = Dice::new(self.seed);
        let mut budget = Budget::new(DEALING_STEPS, watcher);
        generate::deal_no_guess(self.spec, self.start, &mut dice, &mut budget)
    }
}
