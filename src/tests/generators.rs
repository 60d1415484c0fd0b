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
    (1..=max_side, 2..=max_side).prop_flat_map(|(rows, cols)| {
        let size = Size::new(rows, cols).unwrap();
        let cells: Vec<_> = size.positions().collect();
        proptest::sample::subsequence(cells, 1..=(size.cells() / 3).max(1)).prop_map(move |mines| {
            Minefield::with_mines(Spec::of_layout(size, mines.len()).unwrap(), mines)
        })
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
    let games =
        minefields(7).prop_flat_map(|field| (moves(field.size()), Just(field), any::<bool>()));
    games.prop_map(|(moves, minefield, is_assisted)| {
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
            let _ = play.apply(Entry {
                at: if play.is_begun() {
                    Millis(137 * index)
                } else {
                    Millis::ZERO
                },
                act,
            });
        }
        play
    })
}

/// A game on the layout, with moves such as `0 open 1,1; 2.5 flag 2,4`. Each begins with its second,
/// and cells count from 1.
pub fn acted(layout: &str, moves: &str) -> Play {
    let mut play = play_on(text_layout::read(layout).unwrap());
    for written in moves.split(';') {
        let [second, verb, row, col] = Vec::from_iter(written.trim().split([' ', ',']))[..] else {
            panic!("{written}")
        };
        let pos = play
            .game()
            .size()
            .cell(row.parse().unwrap(), col.parse().unwrap())
            .unwrap();
        let played = match verb {
            "open" => Move::Reveal(pos),
            "chord" => Move::Chord(pos),
            _ => Move::Mark(pos, (verb == "flag").then_some(Mark::Flag)),
        };
        let at = Millis((second.parse::<f64>().unwrap() * 1000.0).round() as u64);
        let _ = play.apply(Entry {
            at,
            act: Act::Move(played),
        });
    }
    play
}

/// A game on the layout in which these cells are revealed, a second apart.
pub fn played(layout: &str, cells: &[(u8, u8)]) -> Play {
    let mut play = play_on(text_layout::read(layout).unwrap());
    for (second, &(row, col)) in (0..).zip(cells) {
        play.apply(Entry {
            at: Millis(1000 * second),
            act: Act::Move(Move::Reveal(Pos::new(row, col))),
        })
        .unwrap();
    }
    play
}
