//! Puts a new board on the table, and deals its mines at the first reveal.

use jiff::civil::Date;
use jiff::tz::Offset;

use super::{Choice, Page};
use crate::app::dialog::{Dialog, Row};
use crate::app::job::Work;
use crate::app::{App, Job, Notice, Table, Tone};
use crate::engine::{Board, Minefield, Pos, Spec};
use crate::generate::{self, BoardKind, Dice, FirstReveal, NoBoard};
use crate::record::{Origin, Rules};

impl App {
    pub(in crate::app) fn deal(&mut self, spec: Spec) {
        let (origin, seed) = match self.first_seed.take() {
            Some(seed) => (Origin::Seeded, seed),
            None => (Origin::Random, self.dice.seed()),
        };
        self.lay(Table::undealt(self.rules(spec), origin, seed));
    }

    pub(in crate::app) fn play_board(&mut self, board: Board) {
        self.lay(Table::dealt(self.classic_rules(board.minefield.spec()), Origin::Given, board));
    }

    pub(super) fn today(&self) -> Date {
        Offset::UTC.to_datetime(self.now.wall).date()
    }

    pub(in crate::app) fn play_daily(&mut self) {
        if let Some(board) = generate::daily(self.today()) {
            self.lay(Table::dealt(no_guess_rules(board.minefield.spec()), Origin::Daily, board));
        }
    }

    pub(super) fn deal_again(&mut self) {
        self.deal(self.table.game().spec().dealable());
    }

    pub(super) fn retry(&mut self) {
        let record = self.table.play.record();
        self.lay(match record.board.clone() {
            Some(board) => Table::dealt(record.rules, Origin::Retry, board),
            None => Table::undealt(record.rules, record.origin, self.table.seed),
        });
    }

    pub(super) fn rules(&self, spec: Spec) -> Rules {
        match self.settings.game.no_guess {
            true => no_guess_rules(spec),
            false => self.classic_rules(spec),
        }
    }

    fn classic_rules(&self, spec: Spec) -> Rules {
        Rules { spec, kind: BoardKind::Classic, first_reveal: self.settings.game.first_reveal }
    }

    pub(super) fn deal_mines(&mut self, start: Pos) {
        let (Rules { spec, kind, first_reveal }, seed) =
            (self.table.play.record().rules, self.table.seed);
        match kind {
            BoardKind::Classic => self.on_dealt(
                start,
                Ok(generate::deal_classic(spec, first_reveal, start, &mut Dice::new(seed))),
            ),
            BoardKind::NoGuess if self.jobs.work() == Some(Work::Dealing) => {}
            BoardKind::NoGuess => self.start_job(Job::DealNoGuess { spec, start, seed }),
        }
    }

    pub(in crate::app) fn on_dealt(&mut self, start: Pos, minefield: Result<Minefield, NoBoard>) {
        match minefield {
            Ok(minefield) => {
                self.table.play.deal(Board { minefield, start: Some(start) });
                self.reveal(start);
            }
            Err(cause) => self.open_page(Page::NoBoard { start, cause }, 0),
        }
    }

    pub(super) fn no_board_dialog(&self, start: Pos, cause: NoBoard) -> Dialog {
        let words = &self.look.words;
        let rows = Row::numbered([
            Row::new(words.deal_classic(), Choice::DealClassic(start)),
            Row::new(words.menu_difficulty(), Choice::Levels),
        ]);
        let why = match cause {
            NoBoard::TooDense { most_mines } => words.no_room_for_opening(most_mines),
            NoBoard::NoneFound => words.none_found().into(),
        };
        Dialog {
            note: Some(Notice::new(Tone::Warning, why)),
            ..Dialog::titled(words.no_board_title(), rows)
        }
    }

    pub(super) fn deal_classic_instead(&mut self, start: Pos) {
        self.table.play.amend_rules(self.classic_rules(self.table.game().spec()));
        self.show_board();
        self.reveal(start);
    }
}

fn no_guess_rules(spec: Spec) -> Rules {
    Rules { spec, kind: BoardKind::NoGuess, first_reveal: FirstReveal::Opening }
}
