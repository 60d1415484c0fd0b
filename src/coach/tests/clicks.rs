//! Spare clicks and ZiNi, against their definitions worked out in the plainest way.

use std::collections::BTreeSet;

use super::{SMALL, careless_game, new_game, review};
use crate::engine::{Face, Mark, Minefield, Move, Pos, Spec};
use crate::generate::{Dice, FirstReveal, Seed, deal_classic};
use crate::record::{Act, Figures, Play, Record, zini};
use crate::tests::generators::acted;

fn solves_bbbv(record: &Record, index: usize) -> bool {
    let solved = |entries| Figures::of(&Play::after(record, entries)).solved_bbbv;
    solved(index + 1) > solved(index)
}

/// Whether a chord uses the flag on `cell` before the cell is flagged again.
fn is_used_later(record: &Record, index: usize, cell: Pos) -> bool {
    let mut play = Play::after(record, index + 1);
    for entry in &record.entries[index + 1..] {
        let is_flagged = play.game().face(cell) == Face::Flag;
        match (play.apply(entry), entry.act) {
            (Ok(()), Act::Move(Move::Mark(pos, Some(Mark::Flag)))) if pos == cell => return false,
            (Ok(()), Act::Move(Move::Chord(pos))) if is_flagged && pos.distance(cell) == 1 => {
                return true;
            }
            _ => {}
        }
    }
    false
}

fn is_spare(record: &Record, index: usize) -> bool {
    let entry = &record.entries[index];
    match (Play::after(record, index).apply(entry), entry.act) {
        (Ok(()), Act::Move(Move::Mark(cell, Some(Mark::Flag)))) => {
            !is_used_later(record, index, cell)
        }
        (Ok(()), Act::Move(_)) => !solves_bbbv(record, index),
        _ => false,
    }
}

#[test]
fn the_spare_clicks_of_seeded_games_are_those_of_the_definition() {
    let mut dice = Dice::new(Seed(7));
    for _ in 0..300 {
        let ended = careless_game(Spec::new(5, 6, 5).unwrap(), &mut dice);
        let record = ended.record();
        let spare = (0..record.entries.len()).filter(|&index| is_spare(record, index));
        assert_eq!(
            review(&ended).spare_clicks,
            spare.count() as u64,
            "{record:?}"
        );
    }
}

#[test]
fn a_flag_is_spare_until_a_chord_uses_it() {
    let flagged = "0 open 1,1; 1 flag 1,5";
    assert_eq!(review(&acted(SMALL, flagged)).spare_clicks, 1);
    let chorded = format!("{flagged}; 2 chord 1,4");
    assert_eq!(review(&acted(SMALL, &chorded)).spare_clicks, 0);
}

/// Plays by the greedy rule, and works out every premium afresh for each step.
struct PlainPlayer<'a> {
    minefield: &'a Minefield,
    play: Play,
    /// Each opening's zeros, and each lone cell by itself.
    units: BTreeSet<Vec<Pos>>,
}

impl<'a> PlainPlayer<'a> {
    fn new(minefield: &'a Minefield) -> Self {
        let size = minefield.size();
        let is_zero = |pos| !minefield.is_mine(pos) && minefield.number(pos) == 0;
        let mut units = BTreeSet::new();
        for pos in size.positions().filter(|&pos| !minefield.is_mine(pos)) {
            if is_zero(pos) {
                let mut play = new_game(minefield);
                play.make(Move::Reveal(pos)).unwrap();
                let opened = size.positions().filter(|&cell| play.game().is_open(cell));
                units.insert(opened.filter(|&cell| is_zero(cell)).collect());
            } else if !size.neighbours(pos).any(is_zero) {
                units.insert(vec![pos]);
            }
        }
        Self {
            minefield,
            play: new_game(minefield),
            units,
        }
    }

    fn unopened_units(&self) -> impl Iterator<Item = &Vec<Pos>> {
        self.units
            .iter()
            .filter(|unit| !self.play.game().is_open(unit[0]))
    }

    fn unflagged_mines(&self, pos: Pos) -> Vec<Pos> {
        let around = self.minefield.size().neighbours(pos);
        around
            .filter(|&near| self.minefield.is_mine(near) && self.play.game().can_open(near))
            .collect()
    }

    fn premium(&self, pos: Pos) -> i32 {
        let is_near = |unit: &&Vec<Pos>| unit.iter().any(|cell| cell.distance(pos) <= 1);
        let units = self.unopened_units().filter(is_near).count() as i32;
        let flags = self.unflagged_mines(pos).len() as i32;
        units - flags - 1 - i32::from(!self.play.game().is_open(pos))
    }

    fn next_moves(&self) -> Vec<Move> {
        let cells = self.minefield.size().positions();
        let safe = cells.filter(|&pos| !self.minefield.is_mine(pos));
        let best = safe
            .min_by_key(|&pos| (-self.premium(pos), pos.col, pos.row))
            .unwrap();
        if self.premium(best) < 0 {
            let first = self
                .unopened_units()
                .flatten()
                .min_by_key(|pos| (pos.col, pos.row));
            return vec![Move::Reveal(*first.unwrap())];
        }

        let mut moves = Vec::new();
        if !self.play.game().is_open(best) {
            moves.push(Move::Reveal(best));
        }
        for mine in self.unflagged_mines(best) {
            moves.push(Move::Mark(mine, Some(Mark::Flag)));
        }
        moves.push(Move::Chord(best));
        moves
    }

    fn clicks_to_clear(mut self) -> usize {
        while !self.play.game().status().is_over() {
            for played in self.next_moves() {
                self.play.make(played).unwrap();
            }
        }
        self.play.record().entries.len()
    }
}

#[test]
fn zini_is_that_of_the_greedy_rule() {
    let boards = [(1, 9, 2), (4, 4, 9), (8, 8, 10), (7, 12, 18), (9, 5, 3)];
    let mut dice = Dice::new(Seed(8));
    for (rows, cols, mines) in boards.into_iter().cycle().take(200) {
        let spec = Spec::new(rows, cols, mines).unwrap();
        let minefield = deal_classic(spec, FirstReveal::Safe, Pos::new(0, 0), &mut dice);
        let expected = PlainPlayer::new(&minefield).clicks_to_clear();
        assert_eq!(zini(&minefield) as usize, expected, "{minefield:?}");
    }
}
