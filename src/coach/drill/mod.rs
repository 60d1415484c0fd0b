//! Small positions that each need one pattern.
//!
//! A drill comes from play: small boards are dealt and played by one-clue logic, and each position
//! where that stalls is tested. Where it does not suit, a lucky click lets the game go on.

mod stencil;
#[cfg(test)]
mod tests;

use crate::engine::{Board, Face, Grid, Mark, Minefield, Move, Pos, Size, Spec, View};
use crate::generate::{BoardKind, Dice, FirstReveal};
use crate::record::{Origin, Play, Rules};
use crate::solver::{
    self, ANALYSIS_STEPS, Budget, Counting, Hint, Known, Logic, Odds, Pattern, Proof, Reason, Risk,
    Step, Tier,
};
use stencil::Stencil;

/// With fewer undecided cells than this, a blind click would too often be right.
const FEWEST_UNDECIDED: usize = 3;
/// There are so few positions with less open that they would come again and again.
const FEWEST_OPEN: usize = 6;
/// A longer chain or count would teach no more.
const MOST_CLUES: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    faces: Grid<Face>,
    minefield: Minefield,
    odds: Odds,
    proof: Proof,
}

impl Drill {
    /// It takes a few milliseconds, so it needs no worker.
    pub fn deal(pattern: Pattern, dice: &mut Dice) -> Self {
        loop {
            if let Some(drill) = Game::deal(pattern, dice).and_then(|game| game.play(pattern, dice))
            {
                return drill;
            }
        }
    }

    /// A position that was made by hand. It is `None` if no cell is provably safe.
    pub fn of_position(faces: Grid<Face>, minefield: Minefield) -> Option<Self> {
        let (play, budget) = (
            set_up(&faces, minefield.clone()),
            &mut Budget::new(ANALYSIS_STEPS, None),
        );
        let (view, flags) = (play.view(), play.game().flags());
        let odds = solver::odds(&view, budget).ok()?;
        let Hint::Safe(proof) = solver::hint(&view, &flags, &odds, Pos::default(), budget) else {
            return None;
        };
        Some(Self {
            faces,
            minefield,
            odds,
            proof,
        })
    }

    pub fn play(&self) -> Play {
        set_up(&self.faces, self.minefield.clone())
    }

    /// Each is `Open`, `Flag` or `Covered`.
    pub fn faces(&self) -> &Grid<Face> {
        &self.faces
    }

    /// One layout that fits the faces. It has the size and the mine count, and the number under
    /// each safe cell.
    pub fn minefield(&self) -> &Minefield {
        &self.minefield
    }

    /// Exact. Any cell whose risk is `Risk::SAFE` is a right answer.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The proof that `analyze --hint` gives.
    pub fn proof(&self) -> &Proof {
        &self.proof
    }
}

/// A game on this minefield, played as far as these faces.
pub fn set_up(faces: &Grid<Face>, minefield: Minefield) -> Play {
    let rules = Rules {
        spec: minefield.spec(),
        kind: BoardKind::Classic,
        first_reveal: FirstReveal::Safe,
    };
    let mut play = Play::new(rules, Origin::Given);
    play.deal(Board {
        minefield,
        start: None,
    });
    for pos in faces.size().positions() {
        let played = match faces[pos] {
            Face::Open(_) => Move::Reveal(pos),
            Face::Flag => Move::Mark(pos, Some(Mark::Flag)),
            _ => continue,
        };
        // A blank cell may have opened this one already.
        let _ = play.make(played);
    }
    play
}

/// A small board, and what one-clue logic knows of it.
struct Game {
    minefield: Minefield,
    logic: Logic,
}

impl Game {
    /// `None` if the dice gave a board that cannot be used.
    fn deal(pattern: Pattern, dice: &mut Dice) -> Option<Self> {
        let size = Size::new(4 + dice.below(3) as u8, 5 + dice.below(4) as u8)?;
        let stencil = Stencil::place(pattern, size, dice)?;
        let mut free = Vec::from_iter(size.positions().filter(|&pos| !stencil.covers(pos)));
        let percent = 18 + dice.below(14);
        let count = free.len() * percent / 100;
        let mines = [&stencil.mines[..], dice.choose(&mut free, count)].concat();
        let minefield = Minefield::with_mines(Spec::of_layout(size, mines.len())?, mines);
        let logic = Logic::new(size, minefield.spec().mines().into());
        let mut game = Self { minefield, logic };
        stencil.open.iter().for_each(|&pos| game.reveal(pos));
        Some(game)
    }

    /// The first position on the way that is a drill of the pattern.
    fn play(mut self, pattern: Pattern, dice: &mut Dice) -> Option<Drill> {
        if pattern == Pattern::OneClue {
            return self.drill(pattern);
        }
        loop {
            self.play_by_one_clue()?;
            if self.offers_only(pattern)
                && let Some(drill) = self.drill(pattern)
            {
                return Some(drill);
            }
            let lucky = self.lucky_cell(dice)?;
            self.reveal(lucky);
        }
    }

    fn known(&self, pos: Pos) -> Known {
        self.logic.known(self.logic.mesh().spot(pos))
    }

    /// Opens the cell, and the cells around each blank one, as a click does.
    fn reveal(&mut self, pos: Pos) {
        if self.known(pos) != Known::Open {
            let number = self.minefield.number(pos);
            self.logic.open(self.logic.mesh().spot(pos), number);
            if number == 0 {
                self.minefield
                    .size()
                    .neighbours(pos)
                    .for_each(|near| self.reveal(near));
            }
        }
    }

    fn play_by_one_clue(&mut self) -> Option<()> {
        loop {
            self.logic.apply_one_clue_rule().ok()?;
            let Some(safe) = self.logic.take_safe() else {
                return Some(());
            };
            self.reveal(self.logic.mesh().pos(safe));
        }
    }

    /// A covered cell beside an open one that has no mine. `None` if too little would be left.
    fn lucky_cell(&self, dice: &mut Dice) -> Option<Pos> {
        let size = self.minefield.size();
        let is_lucky = |&pos: &Pos| {
            self.known(pos) == Known::Nothing
                && !self.minefield.is_mine(pos)
                && size
                    .neighbours(pos)
                    .any(|near| self.known(near) == Known::Open)
        };
        let cells: Vec<Pos> = size.positions().filter(is_lucky).collect();
        let has_room = self.logic.unknown_cells() > FEWEST_UNDECIDED + 1;
        cells
            .get(dice.below(cells.len()))
            .copied()
            .filter(|_| has_room)
    }

    /// Whether two clues offer no way round the pattern. This is a quick test, made before the proof.
    fn offers_only(&self, pattern: Pattern) -> bool {
        let mut offered = solver::two_clue_patterns(&self.logic).peekable();
        let is_offered = offered.peek().is_some();
        is_offered == (pattern.tier() == Tier::TwoClues) && offered.all(|other| other == pattern)
    }

    fn drill(&self, pattern: Pattern) -> Option<Drill> {
        let size = self.minefield.size();
        let faces = Grid::from_fn(size, |pos| match self.known(pos) {
            Known::Open => Face::Open(self.minefield.number(pos)),
            Known::Mine => Face::Flag,
            _ => Face::Covered,
        });
        let number = |pos| {
            if let Face::Open(number) = faces[pos] {
                Some(number)
            } else {
                None
            }
        };
        let mines = self.minefield.spec().mines().into();
        let view = View {
            numbers: Grid::from_fn(size, number),
            mines,
        };
        if size.positions().filter_map(number).count() < FEWEST_OPEN {
            return None;
        }
        let budget = &mut Budget::new(ANALYSIS_STEPS, None);
        let odds = solver::odds(&view, budget).ok()?;

        let is_undecided = |risk: Risk| !risk.is_certain();
        let undecided = size
            .positions()
            .filter(|&pos| odds.risks[pos].is_some_and(is_undecided));
        if undecided.count() < FEWEST_UNDECIDED.max(odds.safe_cells().count()) {
            return None;
        }
        let flags: Vec<Pos> = size
            .positions()
            .filter(|&pos| faces[pos] == Face::Flag)
            .collect();
        match solver::hint(&view, &flags, &odds, Pos::default(), budget) {
            Hint::Safe(proof) if proof.pattern == pattern && is_plain(&proof.steps) => {
                Some(Drill {
                    faces,
                    minefield: self.minefield.clone(),
                    odds,
                    proof,
                })
            }
            _ => None,
        }
    }
}

/// Whether a proof is one forward step, and then at most one that takes a single clue.
fn is_plain(steps: &[Step]) -> bool {
    let Some((first, others)) = steps.split_first() else {
        return false;
    };
    let is_forward = match &first.reason {
        Reason::Count {
            counting: Counting::Sets(sets),
            ..
        } => !sets.is_empty(),
        Reason::NoOtherRoom(_) | Reason::Satisfied(..) | Reason::NeedsTheRest(..) | Reason::Row => {
            true
        }
        _ => false,
    };
    is_forward
        && first.clues.len() <= MOST_CLUES
        && others.len() <= 1
        && others.iter().all(|step| step.pattern == Pattern::OneClue)
}
