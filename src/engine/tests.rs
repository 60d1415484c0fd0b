use proptest::prelude::*;

use super::*;
use crate::tests::generators::{minefields, moves, seeded};

/// The rules written as simply as possible, to compare the engine with.
struct PlainRules {
    minefield: Minefield,
    open: Grid<bool>,
    marks: Grid<Option<Mark>>,
}

impl PlainRules {
    fn new(minefield: Minefield) -> Self {
        Self {
            open: Grid::filled(minefield.size(), false),
            marks: Grid::filled(minefield.size(), None),
            minefield,
        }
    }

    fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        self.minefield.size().positions()
    }

    fn around(&self, pos: Pos) -> Vec<Pos> {
        self.cells()
            .filter(|other| other.distance(pos) == 1)
            .collect()
    }

    fn number(&self, pos: Pos) -> usize {
        let around = self.around(pos).into_iter();
        around.filter(|&near| self.minefield.is_mine(near)).count()
    }

    fn flagged(&self, pos: Pos) -> bool {
        !self.open[pos] && self.marks[pos] == Some(Mark::Flag)
    }

    fn lost(&self) -> bool {
        self.cells()
            .any(|pos| self.open[pos] && self.minefield.is_mine(pos))
    }

    fn won(&self) -> bool {
        self.cells()
            .all(|pos| self.open[pos] != self.minefield.is_mine(pos))
    }

    fn reveal(&mut self, pos: Pos) {
        if self.open[pos] || self.flagged(pos) {
            return;
        }
        self.open[pos] = true;
        if !self.minefield.is_mine(pos) && self.number(pos) == 0 {
            for near in self.around(pos) {
                self.reveal(near);
            }
        }
    }

    fn play(&mut self, played: Move) {
        if self.lost() || self.won() {
            return;
        }
        let around = self.around(played.pos());
        let flags = around.iter().filter(|&&near| self.flagged(near)).count();
        let covered = around.iter().filter(|&&near| !self.open[near]).count();
        match played {
            Move::Reveal(pos) => self.reveal(pos),
            Move::Mark(pos, mark) => self.marks[pos] = mark,
            Move::Chord(pos) if self.open[pos] && flags == self.number(pos) => {
                for near in around {
                    self.reveal(near);
                }
            }
            Move::FlagAround(pos) if self.open[pos] && covered == self.number(pos) => {
                for near in around {
                    self.marks[near] = Some(Mark::Flag);
                }
            }
            Move::Chord(_) | Move::FlagAround(_) => {}
        }
    }

    fn face(&self, pos: Pos) -> Face {
        let is_mine = self.minefield.is_mine(pos);
        if self.open[pos] && is_mine {
            Face::HitMine
        } else if self.open[pos] {
            Face::Open(self.number(pos) as u8)
        } else if self.won() {
            Face::Flag
        } else if self.flagged(pos) && self.lost() && !is_mine {
            Face::WrongFlag
        } else if self.flagged(pos) {
            Face::Flag
        } else if self.lost() && is_mine {
            Face::Mine
        } else if self.marks[pos] == Some(Mark::Doubt) {
            Face::Doubt
        } else {
            Face::Covered
        }
    }
}

fn dealt(minefield: &Minefield) -> Game {
    let mut game = Game::new(minefield.spec());
    game.deal(minefield.clone());
    game
}

fn minefields_with_moves() -> impl Strategy<Value = (Minefield, Vec<Move>)> {
    minefields(7).prop_flat_map(|field| (Just(field.clone()), moves(field.size())))
}

fn flags_shown(game: &Game) -> usize {
    game.size()
        .positions()
        .filter(|&pos| matches!(game.face(pos), Face::Flag | Face::WrongFlag))
        .count()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn plays_like_the_reference((minefield, moves) in minefields_with_moves()) {
        let size = minefield.size();
        let mut game = dealt(&minefield);
        let mut reference = PlainRules::new(minefield);
        for played in moves {
            let before = game.clone();
            if game.play(played).is_err() {
                prop_assert_eq!(&game, &before);
            }
            reference.play(played);
            for pos in size.positions() {
                prop_assert_eq!(game.face(pos), reference.face(pos));
            }
            prop_assert_eq!(game.status() == Status::Won, reference.won());
            prop_assert_eq!(game.status() == Status::Lost, reference.lost());
            let mines = i32::from(game.spec().mines());
            prop_assert_eq!(game.counter(), mines - flags_shown(&game) as i32);
        }
    }
}

#[test]
fn the_largest_board_floods_in_one_move() {
    let spec = Spec::new(255, 255, 1).unwrap();
    let mut game = dealt(&Minefield::with_mines(spec, [Pos::new(254, 254)]));
    game.play(Move::Reveal(Pos::new(0, 0))).unwrap();
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn marks_made_before_the_deal_stay() {
    let spec = Spec::new(1, 5, 1).unwrap();
    let mut game = Game::new(spec);
    game.play(Move::Mark(Pos::new(0, 1), Some(Mark::Flag)))
        .unwrap();
    assert_eq!(
        game.play(Move::Reveal(Pos::new(0, 0))).err(),
        Some(IllegalMove::Undealt)
    );
    game.deal(Minefield::with_mines(spec, [Pos::new(0, 4)]));
    game.play(Move::Reveal(Pos::new(0, 0))).unwrap();
    assert_eq!(game.face(Pos::new(0, 1)), Face::Flag);
    assert_eq!(game.face(Pos::new(0, 2)), Face::Covered);
}

#[test]
fn a_spec_names_the_dimension_that_is_out_of_range() {
    let refused = |dimension, max| Err(SpecError::OutOfRange { dimension, max });
    assert_eq!(Spec::new(0, 9, 1), refused(Dimension::Rows, 255));
    assert_eq!(Spec::new(9, 256, 1), refused(Dimension::Cols, 255));
    assert_eq!(Spec::new(5, 5, 25), refused(Dimension::Mines, 24));
    assert_eq!(Spec::new(5, 5, 0), refused(Dimension::Mines, 24));
    assert_eq!(Spec::new(1, 1, 1), Err(SpecError::SingleCell));
}

#[test]
fn resizing_keeps_the_density() {
    assert_eq!(
        Spec::EXPERT.resized(Some(32), None, None),
        Spec::new(32, 30, 198)
    );
    assert_eq!(
        Spec::EASY.resized(Some(1), Some(2), None),
        Spec::new(1, 2, 1)
    );
}
