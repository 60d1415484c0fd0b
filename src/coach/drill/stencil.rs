//! The cells of a drill's board that are fixed before the other mines are dealt.

use crate::engine::{Pos, Size};
use crate::generate::Dice;
use crate::solver::Pattern;

/// The shapes to deal a pattern's board around. `/` ends a row, `*` is a mine, and `o` an open cell.
/// Those two must be on the board. `.` is open and `#` is covered but safe, unless it is off the board.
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
        let centre = size.pos(dice.below(size.cells())).numbered().map(i64::from);
        let shapes = shapes(pattern);
        let shape = shapes[dice.below(shapes.len())];
        let is_turned = dice.below(2) == 1;
        let [downward, rightward] = [(); 2].map(|()| [1, -1][dice.below(2)]);
        let mut stencil = Self::default();
        for (down, line) in (-1..).zip(shape.split('/')) {
            for (right, mark) in (-(line.len() as i64 / 2)..).zip(line.chars()) {
                let (down, right) = if is_turned {
                    (right, down)
                } else {
                    (down, right)
                };
                let cell = size.cell(centre[0] + down * downward, centre[1] + right * rightward);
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
        [&self.mines, &self.open, &self.covered]
            .iter()
            .any(|cells| cells.contains(&pos))
    }
}
