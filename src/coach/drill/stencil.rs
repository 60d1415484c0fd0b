//! The cells of a drill's board that are fixed before the other mines are dealt.

use crate::engine::{Pos, Size};
use crate::generate::Dice;
use crate::solver::Pattern;

const PLACES_TRIED: usize = 20;

/// An opening, as a game begins with.
pub const OPENING: &[&str] = &[".../.o./..."];

/// The shapes to deal a pattern's board around.
pub fn shapes(pattern: Pattern) -> &'static [&'static str] {
    match pattern {
        // Play alone meets these three too seldom.
        Pattern::OneTwoOne => &["#*#*#/.ooo./....."],
        Pattern::OneTwoTwoOne => &["##**##/.oooo./......"],
        Pattern::Chain => &[
            "..***#./.oo#oo*/#*####*",
            "...***#./.ooo*oo./.*#####.",
            "....../.o**o*/..#oo#/*#.*##",
            "...../###o./*o*../#oo*./*#*..",
            "...../.o###/..*o*/.*oo#/#.##*",
            ".*##/#oo#/.o*#/.*o./*...",
            ".*#/.o*/*o#/*#./*o*/#o#/...",
            ".../*o./#o*/*#*/*o*/#o./#*.",
        ],
        _ => OPENING,
    }
}

/// It is made from a shape, in which `/` ends a row.
///
/// | Mark | Cell | May fall off the board |
/// |---|---|---|
/// | `*` | A mine | No |
/// | `m` | A mine | Yes |
/// | `o` | Open | No |
/// | `.` | Open | Yes |
/// | `#` | Covered, but safe | Yes |
/// | `-` | Safe, and spared | No |
/// | `?` | Dealt like any other, and spared | Yes |
/// | `x` | None: the board ends here | It must |
/// | A space | Dealt like any other | Yes |
#[derive(Default)]
pub struct Stencil {
    pub mines: Vec<Pos>,
    pub open: Vec<Pos>,
    covered: Vec<Pos>,
    /// No lucky click opens these.
    pub spared: Vec<Pos>,
}

impl Stencil {
    /// Turns and mirrors one of the shapes at random, and puts it anywhere. `None` if it does not fit there.
    pub fn place(shapes: &[&str], size: Size, dice: &mut Dice) -> Option<Self> {
        let anchor = size.pos(dice.below(size.cells()));
        let [anchor_row, anchor_col] = anchor.numbered().map(i64::from);
        let shape = dice.pick(shapes)?;
        let orientation = Orientation::random(dice);

        let mut stencil = Self::default();
        for (row, line) in (0..).zip(shape.split('/')) {
            // The middle of the shape's second row lies on the anchor.
            let middle = line.len() as i64 / 2;
            for (col, mark) in (0..).zip(line.chars()) {
                let (down, right) = orientation.apply(row - 1, col - middle);
                let cell = size.cell(anchor_row + down, anchor_col + right);
                stencil.add(mark, cell)?;
            }
        }
        Some(stencil)
    }

    /// `cell` is `None` off the board.
    fn add(&mut self, mark: char, cell: Option<Pos>) -> Option<()> {
        match mark {
            '*' => self.mines.push(cell?),
            'm' => self.mines.extend(cell),
            'o' => self.open.push(cell?),
            '.' => self.open.extend(cell),
            '#' => self.covered.extend(cell),
            '-' => {
                self.covered.push(cell?);
                self.spared.push(cell?);
            }
            '?' => self.spared.extend(cell),
            'x' if cell.is_some() => return None,
            _ => {}
        }
        Some(())
    }

    /// Adds one of the shapes, at the first of a few places where it fits beside the others.
    pub fn and(mut self, shapes: &[&str], size: Size, dice: &mut Dice) -> Option<Self> {
        for _ in 0..PLACES_TRIED {
            if let Some(other) = Self::place(shapes, size, dice)
                && !self.overlaps(&other)
            {
                self.mines.extend(other.mines);
                self.open.extend(other.open);
                self.covered.extend(other.covered);
                self.spared.extend(other.spared);
                return Some(self);
            }
        }
        None
    }

    fn overlaps(&self, other: &Self) -> bool {
        let lists = [&other.mines, &other.open, &other.covered, &other.spared];
        let mut cells = lists.into_iter().flatten();
        cells.any(|&pos| self.covers(pos) || self.spared.contains(&pos))
    }

    pub fn covers(&self, pos: Pos) -> bool {
        self.mines.contains(&pos) || self.open.contains(&pos) || self.covered.contains(&pos)
    }
}

/// One of the eight ways to turn and mirror a shape.
struct Orientation {
    swaps_axes: bool,
    /// Each sign is -1 to mirror its axis, and else 1.
    row_sign: i64,
    col_sign: i64,
}

impl Orientation {
    fn random(dice: &mut Dice) -> Self {
        const SIGNS: [i64; 2] = [1, -1];
        Self {
            swaps_axes: dice.below(2) == 1,
            row_sign: SIGNS[dice.below(2)],
            col_sign: SIGNS[dice.below(2)],
        }
    }

    /// Turns an offset in the shape into an offset on the board.
    fn apply(&self, down: i64, right: i64) -> (i64, i64) {
        if self.swaps_axes {
            (right * self.row_sign, down * self.col_sign)
        } else {
            (down * self.row_sign, right * self.col_sign)
        }
    }
}
