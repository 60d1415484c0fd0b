//! Finds the mines of a whole board, and checks every other cell against them.
//!
//! A layout has `*` for a mine, `.` for a safe cell and `o` for the start. A solved grid has digits,
//! which must agree with its mines, and any one sign for a mine. A position may give its mines away.

use crate::engine::{Board, Grid, Minefield, Pos};
use crate::formats::grid::GridFault;
use crate::formats::grid::rows::TextGrid;
use crate::formats::grid::signs::Sign;

pub fn board_of(grid: &TextGrid) -> Result<Board, GridFault> {
    if grid.has(Sign::is_number) {
        solved_board(grid)
    } else {
        layout_board(grid)
    }
}

fn layout_board(grid: &TextGrid) -> Result<Board, GridFault> {
    let minefield = mines_written_as('*', grid)?;
    let is_bad = |&pos: &Pos| !minefield.is_mine(pos) && !matches!(grid.cells[pos], '.' | 'o');
    if let Some(pos) = grid.size().positions().find(is_bad) {
        return Err(GridFault::BadCell(grid.written(pos)));
    }
    let start = only_start(grid, &minefield)?;
    Ok(Board { minefield, start })
}

fn solved_board(grid: &TextGrid) -> Result<Board, GridFault> {
    let first_mine = first_mine(grid)?;
    let minefield = mines_written_as(grid.cells[first_mine], grid)?;
    let start = only_start(grid, &minefield)?;
    match check_numbers(grid, &minefield) {
        Ok(()) => Ok(Board { minefield, start }),
        // Where it cannot be the mines, this is the usual sign of a covered cell.
        Err(_) if grid.cells[first_mine] == '#' => {
            Err(GridFault::Covered(grid.written(first_mine)))
        }
        Err(fault) => Err(fault),
    }
}

/// The first cell with the sign that a solved grid has for a mine.
fn first_mine(grid: &TextGrid) -> Result<Pos, GridFault> {
    if let Some(pos) = grid.find(|sign| matches!(sign, Sign::Covered | Sign::Doubt)) {
        return Err(GridFault::Covered(grid.written(pos)));
    }
    // One line such as `1x1` proves too little, unless its mines are unmistakable.
    let likeliest_first: &[Sign] = match grid.size().rows() {
        1 => &[Sign::Mine],
        _ => &[Sign::Mine, Sign::Flag, Sign::Other, Sign::Start],
    };
    for &wanted in likeliest_first {
        if let Some(pos) = grid.find(|sign| sign == wanted) {
            return Ok(pos);
        }
    }
    Err(GridFault::NoMineSign)
}

/// A star, a bomb and an explosion count as one sign.
fn mines_written_as(mine: char, grid: &TextGrid) -> Result<Minefield, GridFault> {
    let is_mine = |pos| match Sign::of(mine) {
        Sign::Mine => grid.sign(pos) == Sign::Mine,
        _ => grid.cells[pos] == mine,
    };
    Minefield::new(Grid::from_fn(grid.size(), is_mine)).ok_or(GridFault::NoSafeCell)
}

fn only_start(grid: &TextGrid, minefield: &Minefield) -> Result<Option<Pos>, GridFault> {
    let is_start = |&pos: &Pos| grid.sign(pos) == Sign::Start && !minefield.is_mine(pos);
    let mut starts = grid.size().positions().filter(is_start);
    let start = starts.next();
    match starts.next() {
        Some(second) => Err(GridFault::SecondStart(grid.written(second))),
        None => Ok(start),
    }
}

/// A blank is a zero. Anything looser would take a position for a board.
fn check_numbers(grid: &TextGrid, minefield: &Minefield) -> Result<(), GridFault> {
    let mut first_wrong = None;
    for pos in grid.size().positions() {
        let number = match grid.sign(pos) {
            _ if minefield.is_mine(pos) => continue,
            Sign::Start => continue,
            Sign::Number(number) => number,
            Sign::Blank => 0,
            _ => return Err(GridFault::SecondMineSign(grid.written(pos))),
        };
        if number != minefield.number(pos) {
            first_wrong.get_or_insert(pos);
        }
    }
    match first_wrong {
        Some(pos) => Err(GridFault::WrongNumber {
            cell: grid.written(pos),
            mines_around: minefield.number(pos),
        }),
        None => Ok(()),
    }
}

/// The board that a position gives away. Its mines are the marked cells, or else all the covered
/// cells, provided that they are as many as `mines` and fit every number.
pub fn given_away(grid: &TextGrid, mines: Option<usize>) -> Result<Board, GridFault> {
    let size = grid.size();
    let is_marked = |pos| matches!(grid.sign(pos), Sign::Flag | Sign::Start | Sign::Doubt);
    let marked = Grid::from_fn(size, is_marked);
    let covered = Grid::from_fn(size, |pos| !grid.sign(pos).is_number());
    // The blanks of a position may be its zeros.
    let is_sign = |pos| !matches!(grid.sign(pos), Sign::Number(_) | Sign::Blank);
    let covered_but_blanks = Grid::from_fn(size, is_sign);

    for mined in [marked, covered, covered_but_blanks] {
        if let Some(minefield) = Minefield::new(mined)
            && mines == Some(minefield.spec().mines().into())
            && fits_numbers(&minefield, grid)
        {
            return Ok(Board {
                minefield,
                start: None,
            });
        }
    }
    Err(GridFault::NotABoard)
}

fn fits_numbers(minefield: &Minefield, grid: &TextGrid) -> bool {
    let agrees = |pos| {
        grid.sign(pos)
            .number()
            .is_none_or(|number| number == minefield.number(pos))
    };
    grid.size().positions().all(agrees)
}
