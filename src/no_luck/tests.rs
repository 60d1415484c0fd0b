//! Plays no-luck games on boards so small that every layout can be listed.

use std::collections::BTreeMap;

use super::Referee;
use crate::coach::{Cause, Review, Situation};
use crate::engine::{Board, Game, Mark, Minefield, Move, PackedMines, Pos, Spec, Status};
use crate::formats::{game_file, text_layout};
use crate::generate::{BoardKind, Dice, FirstReveal, Seed, deal_classic};
use crate::record::{Act, Entry, Fate, Millis, Origin, Play, Rules, Ruling};
use crate::solver::tests::{arrangements, budget, covered_and_open};
use crate::solver::{self, Risk};

/// A no-luck game with its referee.
struct Table {
    play: Play,
    referee: Referee,
}

impl Table {
    fn new(board: Board, seed: u64) -> Self {
        let rules = Rules {
            spec: board.minefield.spec(),
            kind: BoardKind::NoLuck,
            first_reveal: FirstReveal::Safe,
        };
        let mut play = Play::new(rules, Origin::Seeded);
        play.deal(board);
        play.set_seed(Seed(seed));
        Self::resumed(play)
    }

    fn resumed(play: Play) -> Self {
        let referee = Referee::default();
        Self { play, referee }
    }

    /// A random board, after a first reveal in its corner.
    fn dealt(spec: Spec, seed: u64) -> Self {
        let corner = Pos::new(0, 0);
        let minefield = deal_classic(spec, FirstReveal::Safe, corner, &mut Dice::new(Seed(seed)));
        let start = Some(corner);
        let mut table = Self::new(Board { minefield, start }, seed);
        table.make(Move::Reveal(corner));
        table
    }

    fn on(layout: &str, seed: u64) -> Self {
        Self::new(text_layout::read(layout).unwrap(), seed)
    }

    fn make(&mut self, played: Move) -> Entry {
        let gamble = self.referee.gamble(&self.play, played);
        self.apply(Entry {
            at: Millis::ZERO,
            act: Act::Move(played),
            ruling: gamble.and_then(|gamble| gamble.rule(None)),
        })
    }

    fn apply(&mut self, entry: Entry) -> Entry {
        self.play.apply(&entry).unwrap();
        self.referee.see(&self.play, entry.act);
        entry
    }

    fn game(&self) -> &Game {
        self.play.game()
    }

    fn minefield(&self) -> &Minefield {
        &self.play.record().board.as_ref().unwrap().minefield
    }

    fn fork(&self, seed: u64) -> Self {
        let mut play = self.play.clone();
        play.set_seed(Seed(seed));
        Self::resumed(play)
    }

    /// Opens a safe cell if logic gives one, and otherwise any cell that may be safe.
    fn follow_logic(&mut self, dice: &mut Dice) {
        let odds = solver::odds(&self.game().view(), &mut budget()).unwrap();
        let mut cells: Vec<Pos> = odds.safe_cells().collect();
        if cells.is_empty() {
            let may_be_safe = |&pos: &Pos| odds.risks[pos].is_some_and(|risk| risk < Risk::MINE);
            cells.extend(self.game().size().positions().filter(may_be_safe));
        }
        self.make(Move::Reveal(dice.pick(&cells).unwrap()));
    }
}

/// Every layout that fits a position, with a bit for each covered cell.
struct Layouts {
    covered: Vec<Pos>,
    all: Vec<u32>,
}

impl Layouts {
    fn of(game: &Game) -> Self {
        let view = game.view();
        let (covered, open) = covered_and_open(&view);
        let all = arrangements(&view, &covered, &open, Some(view.mines));
        Self { covered, all }
    }

    fn bits(&self, is_wanted: impl Fn(Pos) -> bool) -> u32 {
        let mut bits = 0;
        for (bit, &pos) in self.covered.iter().enumerate() {
            bits |= u32::from(is_wanted(pos)) << bit;
        }
        bits
    }

    /// `None` unless the cell is a mine in all of these layouts, or in none.
    fn is_mine_in(&self, layouts: &[u32], cell: Pos) -> Option<bool> {
        let bit = 1 << self.covered.iter().position(|&pos| pos == cell)?;
        let first = layouts[0] & bit;
        let agree = layouts.iter().all(|layout| layout & bit == first);
        agree.then_some(first != 0)
    }

    fn is_mine(&self, cell: Pos) -> Option<bool> {
        self.is_mine_in(&self.all, cell)
    }

    fn safe_cells(&self, layouts: &[u32]) -> Vec<Pos> {
        let mut cells = self.covered.clone();
        cells.retain(|&cell| self.is_mine_in(layouts, cell) == Some(false));
        cells
    }

    /// Whether opening safe cells alone could come to decide the cell.
    fn may_be_spared(&self, layouts: &[u32], cell: Pos) -> bool {
        if self.is_mine_in(layouts, cell).is_some() {
            return true;
        }
        let safe_cells = self.safe_cells(layouts);
        let mut by_numbers: BTreeMap<Vec<u32>, Vec<u32>> = BTreeMap::new();
        for &layout in layouts {
            let number =
                |safe: &Pos| (layout & self.bits(|pos| pos.distance(*safe) == 1)).count_ones();
            let numbers = safe_cells.iter().map(number).collect();
            by_numbers.entry(numbers).or_default().push(layout);
        }
        by_numbers.len() > 1
            && by_numbers
                .values()
                .any(|part| self.may_be_spared(part, cell))
    }
}

/// Every position of some small games that follow logic.
fn small_positions(games: u64) -> Vec<Table> {
    let shapes = [(4, 4, 4), (3, 5, 4), (2, 8, 4), (4, 4, 6), (1, 12, 4)];
    let mut positions = Vec::new();
    for (seed, &(rows, cols, mines)) in (0..games).zip(shapes.iter().cycle()) {
        let mut table = Table::dealt(Spec::new(rows, cols, mines).unwrap(), seed);
        let mut dice = Dice::new(Seed(!seed));
        while table.game().status() == Status::Playing {
            positions.push(table.fork(seed));
            table.follow_logic(&mut dice);
        }
    }
    positions
}

/// What the coach would call this guess in a classic game.
fn is_needless_in_classic(table: &Table, cell: Pos) -> bool {
    let situation = Situation {
        game: table.game(),
        board: table.play.record().board.as_ref().unwrap(),
        kind: BoardKind::Classic,
        played: Move::Reveal(cell),
    };
    let odds = solver::odds(&table.game().view(), &mut budget()).unwrap();
    situation.judge(&odds, &mut budget()).unwrap().cause() == Cause::NeedlessGuess
}

#[test]
fn every_reveal_on_small_boards_meets_the_fate_that_brute_force_gives() {
    let mut early_guesses = 0;
    let mut needless_guesses = 0;
    for table in small_positions(100) {
        let layouts = Layouts::of(table.game());
        let has_safe_cell = !layouts.safe_cells(&layouts.all).is_empty();
        for &cell in &layouts.covered {
            let mut after = table.fork(7);
            let entry = after.make(Move::Reveal(cell));
            let is_lost = after.game().status() == Status::Lost;

            assert!(table.game().fits(after.minefield()));
            let had_to_move = table.minefield().is_mine(cell) != is_lost;
            assert_eq!(after.minefield() != table.minefield(), had_to_move);

            if let Some(is_mine) = layouts.is_mine(cell) {
                assert_eq!((entry.fate(), is_lost), (None, is_mine));
            } else if is_lost {
                assert_eq!(entry.fate(), Some(Fate::Needless));
                assert!(has_safe_cell && is_needless_in_classic(&table, cell));
                needless_guesses += 1;
            } else {
                assert_eq!(entry.fate(), Some(Fate::Forced));
                assert!(!layouts.may_be_spared(&layouts.all, cell));
                if has_safe_cell {
                    assert!(!is_needless_in_classic(&table, cell));
                    early_guesses += 1;
                }
            }
        }
    }
    assert!(early_guesses > 10 && needless_guesses > 100);
}

#[test]
fn a_player_who_follows_logic_always_wins_and_the_coach_finds_no_fault() {
    let mut forced_guesses = 0;
    for seed in 0..30 {
        let mut table = Table::dealt(Spec::new(9, 9, 15 + seed as i64).unwrap(), seed);
        let mut dice = Dice::new(Seed(!seed));
        while table.game().status() == Status::Playing {
            table.follow_logic(&mut dice);
        }
        assert_eq!(table.game().status(), Status::Won);

        let review = Review::of(table.play.record(), None).unwrap();
        assert!(review.verdicts().all(|(_, verdict)| !verdict.is_mistake()));
        assert_eq!(review.verdicts().count(), table.play.forced_guesses());
        forced_guesses += table.play.forced_guesses();
    }
    assert!(forced_guesses > 100);
}

#[test]
fn new_layouts_are_even() {
    const DRAWS_OF_EACH: usize = 40;
    let mut chi_squared = 0.0;
    let mut freedom = 0.0;
    for table in small_positions(25) {
        let layouts = Layouts::of(table.game());
        let moves_mines = |&cell: &Pos| {
            table
                .fork(0)
                .make(Move::Reveal(cell))
                .moved_mines()
                .is_some()
        };
        let Some(cell) = layouts.covered.iter().copied().find(moves_mines) else {
            continue;
        };
        let bit = layouts.bits(|pos| pos == cell);
        let dealt = layouts.bits(|pos| table.minefield().is_mine(pos));
        let fitting = layouts
            .all
            .iter()
            .filter(|&layout| (layout ^ dealt) & bit != 0);
        let mut drawn: BTreeMap<u32, usize> = fitting.map(|&layout| (layout, 0)).collect();
        if drawn.len() > 60 {
            continue;
        }

        for draw in 0..DRAWS_OF_EACH * drawn.len() {
            let mut after = table.fork((freedom as u64) << 32 | draw as u64);
            after.make(Move::Reveal(cell));
            let layout = layouts.bits(|pos| after.minefield().is_mine(pos));
            *drawn.get_mut(&layout).unwrap() += 1;
        }
        for &count in drawn.values() {
            assert!(count > 0);
            chi_squared += count.abs_diff(DRAWS_OF_EACH).pow(2) as f64 / DRAWS_OF_EACH as f64;
        }
        freedom += (drawn.len() - 1) as f64;
    }
    assert!(freedom > 300.0, "{freedom}");
    let four_deviations = 4.0 * f64::sqrt(2.0 * freedom);
    assert!(
        (chi_squared - freedom).abs() < four_deviations,
        "{chi_squared} {freedom}"
    );
}

#[test]
fn a_game_is_the_same_whether_or_not_it_is_saved_and_resumed_at_each_move() {
    let spec = Spec::new(9, 9, 25).unwrap();
    let mut straight = Table::dealt(spec, 3);
    let mut interrupted = Table::dealt(spec, 3);
    let mut dice = Dice::new(Seed(1));
    while straight.game().status() == Status::Playing {
        interrupted.follow_logic(&mut dice.clone());
        straight.follow_logic(&mut dice);
        let file = game_file::begin(interrupted.play.record());
        interrupted = Table::resumed(game_file::read(&file).unwrap().play);
    }
    assert!(straight.play.record().dealt_mines.is_some());
    assert_eq!(interrupted.play.record(), straight.play.record());
}

#[test]
fn a_file_that_is_cut_anywhere_holds_the_game_up_to_some_move() {
    let mut table = Table::dealt(Spec::new(5, 5, 9).unwrap(), 2);
    let mut dice = Dice::new(Seed(1));
    let mut shown = vec![table.play.clone()];
    while table.game().status() == Status::Playing {
        table.follow_logic(&mut dice);
        shown.push(table.play.clone());
    }
    assert!(table.play.record().dealt_mines.is_some());

    let file = game_file::begin(table.play.record());
    for length in game_file::begin(shown[0].record()).len()..=file.len() {
        let play = game_file::read(&file[..length]).unwrap().play;
        let moves = file[..=length.min(file.len() - 1)].matches('\n').count() - 2;
        assert_eq!(play.record(), shown[moves - 1].record());
    }
}

#[test]
fn a_chord_on_two_unproved_cells_is_needless_though_no_cell_is_safe() {
    let corner = Pos::new(0, 0);
    let mut table = Table::on("...\n.*.\n..*\n", 1);
    table.make(Move::Reveal(corner));
    table.make(Move::Mark(Pos::new(1, 1), Some(Mark::Flag)));

    assert_eq!(table.make(Move::Chord(corner)).fate(), Some(Fate::Needless));
    assert_eq!(table.game().status(), Status::Lost);
    let review = Review::of(table.play.record(), None).unwrap();
    assert_eq!(review.loss().unwrap().1.cause(), Cause::NeedlessGuess);
}

#[test]
fn a_chord_on_one_unproved_cell_is_judged_as_its_reveal() {
    let middle = Pos::new(0, 1);
    let mut table = Table::on("*..\n", 1);
    table.make(Move::Reveal(middle));
    table.make(Move::Mark(Pos::new(0, 2), Some(Mark::Flag)));

    assert_eq!(table.make(Move::Chord(middle)).fate(), Some(Fate::Forced));
    assert_eq!(table.game().status(), Status::Won);
}

#[test]
fn a_replay_shows_what_was_open_before_an_undo_though_the_mines_moved_after_it() {
    for seed in 0..20 {
        let mut table = Table::dealt(Spec::new(5, 5, 9).unwrap(), seed);
        let mut dice = Dice::new(Seed(!seed));
        let mut shown = Vec::new();
        for turn in 0..12 {
            if table.game().status().is_over() || turn % 3 == 2 {
                let layout = table.minefield().clone();
                table.apply(Entry::new(Millis::ZERO, Act::Undo));
                assert_eq!(table.minefield(), &layout);
            } else {
                table.follow_logic(&mut dice);
                assert_ne!(table.game().status(), Status::Lost);
            }
            shown.push(table.game().clone());
        }
        for (entries, game) in (2..).zip(&shown) {
            assert_eq!(Play::after(table.play.record(), entries).game(), game);
        }
    }
}

#[test]
fn a_record_whose_mines_move_against_an_open_number_is_refused() {
    let mut table = Table::on("*....\n", 1);
    table.make(Move::Reveal(Pos::new(0, 1)));
    let mut record = table.play.record().clone();
    let mut entry = Entry::new(Millis::ZERO, Act::Move(Move::Reveal(Pos::new(0, 0))));
    let elsewhere = text_layout::read("....*\n").unwrap().minefield;
    entry.ruling = Some(Ruling {
        fate: Fate::Forced,
        moved_mines: Some(PackedMines::of(&elsewhere)),
    });
    record.entries.push(entry);
    assert!(Play::replay(&record).is_err());
}

#[test]
fn where_the_odds_are_estimates_no_mine_moves() {
    // Open cells on a lattice make one component that is far too wide to count.
    let spec = Spec::new(81, 81, 1900).unwrap();
    let mut table = Table::dealt(spec, 1);
    let is_on_lattice = |pos: &Pos| pos.row % 2 == 1 && pos.col % 2 == 1;
    for pos in spec.size().positions().filter(is_on_lattice) {
        if !table.minefield().is_mine(pos) && table.game().can_open(pos) {
            table.apply(Entry::new(Millis::ZERO, Act::Move(Move::Reveal(pos))));
        }
    }
    let before = table.minefield().clone();
    let entry = table.make(Move::Reveal(Pos::new(40, 40)));
    assert_eq!(entry.fate(), Some(Fate::Unjudged));
    assert_eq!(table.minefield(), &before);
}

#[test]
fn a_click_on_a_mine_stays_spare_after_the_mine_has_moved_away() {
    let cell = Pos::new(0, 3);
    let mut table = Table::on(".*.*.", 1);
    table.make(Move::Reveal(Pos::new(0, 0)));
    table.apply(Entry::new(Millis::ZERO, Act::Move(Move::Reveal(cell))));
    table.apply(Entry::new(Millis::ZERO, Act::Undo));
    let moved = text_layout::read(".*..*").unwrap().minefield;
    table.apply(Entry {
        at: Millis::ZERO,
        act: Act::Move(Move::Reveal(cell)),
        ruling: Some(Ruling {
            fate: Fate::Forced,
            moved_mines: Some(PackedMines::of(&moved)),
        }),
    });

    let review = Review::of(table.play.record(), None).unwrap();
    assert_eq!(review.spare_clicks, 1);
}
