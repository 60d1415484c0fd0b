//! Puts a new board on the table, and deals its mines at the first reveal.

use crate::app::{App, Table};
use crate::engine::{Board, Pos, Spec};
use crate::generate::{self, Dice};
use crate::record::{Origin, Rules};

impl App {
    pub(in crate::app) fn deal(&mut self, spec: Spec) {
        // A given layout may have had no mines; a dealt one has at least one.
        let spec = spec.resized(None, None, None).unwrap_or(Spec::EASY);
        let (origin, seed) = match self.first_seed.take() {
            Some(seed) => (Origin::Seeded, seed),
            None => (Origin::Random, self.dice.seed()),
        };
        self.lay(Table::undealt(self.rules(spec), origin, seed));
    }

    pub(in crate::app) fn play_board(&mut self, board: Board) {
        self.lay(Table::dealt(self.rules(board.minefield.spec()), Origin::Given, board));
    }

    pub(super) fn deal_again(&mut self) {
        self.deal(self.table.game().spec());
    }

    pub(super) fn retry(&mut self) {
        let record = self.table.play.record();
        self.lay(match record.board.clone() {
            Some(board) => Table::dealt(record.rules, Origin::Retry, board),
            None => Table::undealt(record.rules, record.origin, self.table.seed),
        });
    }

    fn rules(&self, spec: Spec) -> Rules {
        Rules { spec, first_reveal: self.settings.game.first_reveal }
    }

    fn lay(&mut self, table: Table) {
        self.last_played = Some(table.game().spec());
        self.table = table;
        self.centre_on_cursor();
        self.show_board();
    }

    pub(super) fn deal_mines(&mut self, start: Pos) {
        let Rules { spec, first_reveal } = self.table.play.record().rules;
        let minefield =
            generate::deal_classic(spec, first_reveal, start, &mut Dice::new(self.table.seed));
        self.table.play.deal(Board { minefield, start: Some(start) });
        self.reveal(start);
    }
}
