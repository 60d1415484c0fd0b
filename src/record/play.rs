//! A record, and the game that it leads to.

use super::{Act, Entry, Millis, Origin, Record, Rules};
use crate::engine::{Board, Game, IllegalMove};

#[derive(Clone, Debug)]
pub struct Play {
    record: Record,
    game: Game,
}

impl Play {
    pub fn new(rules: Rules, origin: Origin) -> Self {
        let record = Record { rules, origin, board: None, entries: Vec::new() };
        Self { record, game: Game::new(rules.spec) }
    }

    pub fn deal(&mut self, board: Board) {
        self.game.deal(board.minefield.clone());
        self.record.board.get_or_insert(board);
    }

    /// Rules that change before the deal still apply to this game.
    pub fn amend_rules(&mut self, rules: Rules) {
        if self.record.board.is_none() && rules.spec == self.record.rules.spec {
            self.record.rules = rules;
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The time of the last entry.
    pub fn time(&self) -> Millis {
        self.record.entries.last().map_or(Millis::ZERO, |entry| entry.at)
    }

    /// Applies an entry and logs it, unless it lies outside the game.
    pub fn apply(&mut self, entry: Entry) -> Result<(), IllegalMove> {
        let Act::Move(played) = entry.act;
        let result = self.game.play(played);
        if !matches!(
            result,
            Err(IllegalMove::GameOver | IllegalMove::OffBoard | IllegalMove::Undealt)
        ) {
            self.record.entries.push(entry);
        }
        result
    }
}
