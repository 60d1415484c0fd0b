//! Generators that the property tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::engine::{Board, Mark, Minefield, Move, Pos, Size, Spec};
use crate::formats::text_layout;
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Act, Entry, Millis, Origin, Play, Rules};

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Boards of up to `max_side` a side, with up to a third of their cells mined.
pub fn minefields(max_side: u8) -> impl Strategy<Value = Minefield> {
    (1..=max_side, 2..=max_side)
        .prop_flat_map(|(rows, cols)| minefields_of(Size::new(rows, cols).unwrap()))
}

fn minefields_of(size: Size) -> impl Strategy<Value = Minefield> {
    let cells: Vec<_> = size.positions().collect();
    let most_mines = (size.cells() / 3).max(1);
    proptest::sample::subsequence(cells, 1..=most_mines).prop_map(move |mines| {
        let spec = Spec::of_layout(size, mines.len()).unwrap();
        Minefield::with_mines(spec, mines)
    })
}

pub fn moves(size: Size) -> impl Strategy<Value = Vec<Move>> {
    let one = (0..size.cells(), 0..9).prop_map(move |(index, kind)| {
        let pos = size.pos(index);
        match kind {
            0 => Move::Reveal(pos),
            1 | 2 => Move::Mark(pos, Some(Mark::Flag)),
            3 => Move::Mark(pos, Some(Mark::Doubt)),
            4 => Move::Mark(pos, None),
            5 => Move::FlagAround(pos),
            _ => Move::Chord(pos),
        }
    });
    proptest::collection::vec(one, 0..60)
}

pub fn play_on(board: Board) -> Play {
    let rules = Rules {
        spec: board.minefield.spec(),
        kind: BoardKind::Classic,
        first_reveal: FirstReveal::Opening,
    };
    let mut play = Play::new(rules, Origin::Given);
    play.deal(board);
    play
}

/// Games of random moves, with now and then an undo or a hint.
pub fn plays() -> impl Strategy<Value = Play> {
    minefields(7)
        .prop_flat_map(|field| (moves(field.size()), Just(field), any::<bool>()))
        .prop_map(|(moves, minefield, is_assisted)| play_out(minefield, moves, is_assisted))
}

/// In an assisted game, an undo and a hint take the place of two moves in every nine.
fn play_out(minefield: Minefield, moves: Vec<Move>, is_assisted: bool) -> Play {
    const MILLIS_PER_MOVE: u64 = 137;
    let mut play = play_on(Board {
        minefield,
        start: None,
    });
    for (index, played) in (0..).zip(moves) {
        let act = match index % 9 {
            5 if is_assisted => Act::Undo,
            7 if is_assisted => Act::Hint,
            _ => Act::Move(played),
        };
        let at = if play.is_begun() {
            Millis(MILLIS_PER_MOVE * index)
        } else {
            Millis::ZERO
        };
        // Many random moves can do nothing, and are refused.
        let _ = play.apply(&Entry::new(at, act));
    }
    play
}

/// A game on the layout, with moves such as `0 open 1,1; 2.5 flag 2,4`. Each begins with its second,
/// and cells count from 1.
pub fn acted(layout: &str, moves: &str) -> Play {
    let mut play = play_on(text_layout::read(layout).unwrap());
    for written in moves.split(';') {
        let entry = read_entry(written, play.game().size());
        // A test may want a wasted click, which is refused.
        let _ = play.apply(&entry);
    }
    play
}

/// Any verb but `open`, `chord` and `flag` clears the cell's mark.
fn read_entry(written: &str, size: Size) -> Entry {
    let words: Vec<&str> = written.trim().split([' ', ',']).collect();
    let [second, verb, row, col] = words[..] else {
        panic!("{written}")
    };
    let pos = size
        .cell(row.parse().unwrap(), col.parse().unwrap())
        .unwrap();
    let played = match verb {
        "open" => Move::Reveal(pos),
        "chord" => Move::Chord(pos),
        "flag" => Move::Mark(pos, Some(Mark::Flag)),
        _ => Move::Mark(pos, None),
    };
    let second: f64 = second.parse().unwrap();
    Entry::new(Millis((second * 1000.0).round() as u64), Act::Move(played))
}

/// A game on the layout in which these cells are revealed, a second apart. Cells count from 0.
pub fn played(layout: &str, cells: &[(u8, u8)]) -> Play {
    let mut play = play_on(text_layout::read(layout).unwrap());
    for (second, &(row, col)) in (0..).zip(cells) {
        let entry = Entry::new(
            Millis(1000 * second),
            Act::Move(Move::Reveal(Pos::new(row, col))),
        );
        play.apply(&entry).unwrap();
    }
    play
}
