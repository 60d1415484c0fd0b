//! The cells of a drill's board that are fixed before the other mines are dealt.

use crate::engine::{Pos, Size};
use crate::generate::Dice;
use crate::solver::Pattern;

/// The shapes to deal a pattern's board around. In a shape, `/` ends a row.
///
/// | Mark | Cell | May fall off the board |
/// |---|---|---|
/// | `*` | A mine | No |
/// | `o` | Open | No |
/// | `.` | Open | Yes |
/// | `#` | Covered, but safe | Yes |
fn shapes(pattern: Pattern) -> &'static [&'static str] {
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
        // An opening, as a game begins with.
        _ => &[".../.o./..."],
    }
}

#[derive(Default)]
pub struct Stencil {
    pub mines: Vec<Pos>,
    pub open: Vec<Pos>,
    covered: Vec<Pos>,
}

impl Stencil {
    /// Turns and mirrors a shape at random, and puts it anywhere. `None` if it does not fit there.
    pub fn place(pattern: Pattern, size: Size, dice: &mut Dice) -> Option<Self> {
        let anchor = size.pos(dice.below(size.cells()));
        let [anchor_row, anchor_col] = anchor.numbered().map(i64::from);
        let shape = dice.pick(shapes(pattern))?;
        let orientation = Orientation::random(dice);

        let mut stencil = Self::default();
        for (row, line) in (0..).zip(shape.split('/')) {
            // The middle of the shape's second row lies on the anchor.
            let middle = line.len() as i64 / 2;
            for (col, mark) in (0..).zip(line.chars()) {
                let (down, right) = orientation.apply(row - 1, col - middle);
                let cell = size.cell(anchor_row + down, anchor_col + right);
                match mark {
                    '*' => stencil.mines.push(cell?),
                    'o' => stencil.open.push(cell?),
                    '.' => stencil.open.extend(cell),
                    _ => stencil.covered.extend(cell),
                }
            }
        }
        Some(stencil)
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
