//! The ways in which a position's mines could lie. One with a mine on a cell shows a player at a
//! glance why that cell is not safe.

use super::stall::Stall;
use crate::engine::Pos;
use crate::solver::Clue;

impl Stall {
    /// The unflagged mines of one layout that fits the position. `None` if the cell is safe.
    pub fn layout_with_mine_at(&self, cell: Pos) -> Option<Vec<Pos>> {
        let mut layouts = self.arrangements().into_iter();
        layouts.find_map(|near_mines| {
            let layout = self.add_far_mines(near_mines, &[cell]);
            layout.contains(&cell).then_some(layout)
        })
    }

    /// A few layouts that between them put a mine on every near cell that is not safe.
    pub fn layouts_over_near_cells(&self) -> Vec<Vec<Pos>> {
        let arrangements = self.arrangements();
        let mut unmined = self.covered_cells();
        let mut layouts = Vec::new();
        while let Some(best) = covering_most(&unmined, &arrangements) {
            let layout = self.add_far_mines(best.clone(), &unmined);
            unmined.retain(|cell| !layout.contains(cell));
            layouts.push(layout);
        }
        layouts
    }

    pub(super) fn layout_count(&self) -> f64 {
        let far = self.far_cells().len();
        let mines_left = self.mines_left();
        let mut count = 0.0;
        for near_mines in self.arrangements() {
            count += ways_to_choose(mines_left - near_mines.len(), far);
        }
        count
    }

    /// Puts the rest of the mines on far cells, and on the wanted ones first.
    fn add_far_mines(&self, mut mines: Vec<Pos>, wanted: &[Pos]) -> Vec<Pos> {
        let mut far = self.far_cells();
        far.sort_by_key(|cell| !wanted.contains(cell));
        far.truncate(self.mines_left() - mines.len());
        mines.extend(far);
        mines
    }

    /// Each set of mines on the near cells that fits the numbers and the mine count.
    fn arrangements(&self) -> Vec<Vec<Pos>> {
        let mut arrangements = vec![Vec::new()];
        for cell in self.near_cells() {
            let clues = self.clues_around(cell);
            let mut longer = Vec::new();
            for without in arrangements {
                let with = [without.as_slice(), &[cell]].concat();
                for mines in [without, with] {
                    if clues.iter().all(|clue| can_be_met(clue, &mines, cell)) {
                        longer.push(mines);
                    }
                }
            }
            arrangements = longer;
        }

        let most = self.mines_left();
        let fewest = most.saturating_sub(self.far_cells().len());
        arrangements.retain(|mines| (fewest..=most).contains(&mines.len()));
        arrangements
    }
}

/// The arrangement with the most mines on these cells. `None` if none has any.
fn covering_most<'a>(cells: &[Pos], arrangements: &'a [Vec<Pos>]) -> Option<&'a Vec<Pos>> {
    let best = arrangements
        .iter()
        .max_by_key(|mines| common_cells(mines, cells))?;
    (common_cells(best, cells) > 0).then_some(best)
}

fn common_cells(one: &[Pos], other: &[Pos]) -> usize {
    one.iter().filter(|cell| other.contains(cell)).count()
}

/// The cells are decided in reading order, and `last` is the latest of them.
fn can_be_met(clue: &Clue, mines: &[Pos], last: Pos) -> bool {
    let placed = common_cells(&clue.undecided, mines);
    let undecided = clue.undecided.iter().filter(|&&cell| cell > last).count();
    (placed..=placed + undecided).contains(&clue.need())
}

fn ways_to_choose(chosen: usize, all: usize) -> f64 {
    let mut ways = 1.0;
    for step in 0..chosen {
        ways *= (all - step) as f64 / (step + 1) as f64;
    }
    ways
}
