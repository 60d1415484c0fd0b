//! JSMinesweeper's `.mine` positions: a line `COLSxROWSxMINES`, then a line a row.

use std::collections::BTreeSet;
use std::fmt;

use thiserror::Error;

use super::text;
use super::text_grid::{GridError, Sign, TextGrid};
use crate::engine::{Board, Face, Game, Grid, Minefield, Pos, Size, Spec, View};
use crate::study::{Cuts, Diagram, Square};

/// A title or a code fence may come first, but not a whole other text.
const LINES_BEFORE_HEADER: usize = 4;

#[derive(Debug, Error, PartialEq, Eq)]
pub enum PositionError {
    #[error("it does not begin with a line COLSxROWSxMINES, such as 30x16x99")]
    NoHeader,
    #[error(
        "line {line}: a side must be from 1 to 255, and the mines from 0 to the number of cells"
    )]
    OutOfRange { line: usize },
    #[error("{0}; the header is COLSxROWSxMINES, columns first")]
    Grid(GridError),
    #[error(
        "either '{0}' or '{1}' could be the open zero; write 0 for that, and H for a covered cell"
    )]
    TwoBlanks(char, char),
    #[error(
        "its flags are not all the mines, or do not fit its numbers, so it is no board; use analyze on it"
    )]
    NotABoard,
}

/// With `#[from]` the cause would be a source too, and be printed twice.
impl From<GridError> for PositionError {
    fn from(error: GridError) -> Self {
        Self::Grid(error)
    }
}

/// Where a position may have been read in another way than it was meant.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum PositionWarning {
    #[error("'{0}' was read as an open zero; if it is a covered cell, write H for it")]
    ReadAsZero(char),
    #[error("'{0}' was read as a covered cell; if it is an open zero, write 0 for it")]
    ReadAsCovered(char),
    #[error("line {0} looks like a row, but was left out; if it is one, correct the header's rows")]
    ExtraRow(usize),
    #[error("line {0} begins another position, which was left out; give each a file of its own")]
    AnotherPosition(usize),
}

/// One or more warnings, which are shown on one line.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct PositionWarnings(pub Vec<PositionWarning>);

impl fmt::Display for PositionWarnings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<String> = self.0.iter().map(PositionWarning::to_string).collect();
        f.write_str(&texts.join("; "))
    }
}

pub struct Position {
    pub view: View,
    pub flags: Vec<Pos>,
    pub warnings: Option<PositionWarnings>,
    /// Two blanks that each fit as the open zero. Both are covered in `view`.
    rival_blanks: Option<(char, char)>,
    /// Flagged, or shown as a mine.
    marked: Grid<bool>,
}

impl Position {
    /// A digit is an open cell, and anything else is covered.
    pub(super) fn of(grid: &TextGrid, mines: usize) -> Self {
        let numbers = Grid::from_fn(grid.size(), |pos| grid.sign(pos).number());
        let is_marked = |pos| matches!(grid.sign(pos), Sign::Flag | Sign::Start | Sign::Doubt);
        let marked = Grid::from_fn(grid.size(), is_marked);
        let flags = grid
            .size()
            .positions()
            .filter(|&pos| grid.sign(pos) == Sign::Flag)
            .collect();
        let warning = grid
            .extra_row
            .map(|line| PositionWarnings(vec![PositionWarning::ExtraRow(line)]));
        Self {
            view: View { numbers, mines },
            flags,
            warnings: warning,
            rival_blanks: None,
            marked,
        }
    }

    /// The only warning that also holds for the position as a board.
    pub(super) fn extra_row(&self) -> Option<PositionWarning> {
        let PositionWarnings(warnings) = self.warnings.as_ref()?;
        warnings
            .iter()
            .copied()
            .find(|warning| matches!(warning, PositionWarning::ExtraRow(_)))
    }

    /// The board that the position gives away. Its mines are the marked cells, or else all the
    /// covered cells, provided that they are as many as the mines and fit every number.
    pub fn board(self) -> Result<Board, PositionError> {
        let view = self.view;
        let covered = Grid::from_fn(view.size(), |pos| view.numbers[pos].is_none());
        for mines in [self.marked, covered] {
            if let Some(minefield) = Minefield::new(mines)
                && fits_view(&minefield, &view)
            {
                return Ok(Board {
                    minefield,
                    start: None,
                });
            }
        }
        Err(PositionError::NotABoard)
    }

    /// Blanks are covered cells, unless another sign is used for those and they fit as zeros.
    fn settle_blanks(&mut self, grid: &TextGrid) {
        let is_unflagged =
            |&pos: &Pos| !matches!(grid.sign(pos), Sign::Number(_) | Sign::Flag | Sign::Start);
        let signs: BTreeSet<char> = grid
            .size()
            .positions()
            .filter(is_unflagged)
            .map(|pos| grid.cells[pos])
            .collect();
        let has_zeros = grid.find(|sign| sign == Sign::Number(0)).is_some();
        let is_blank = |&sign: &char| signs.len() > 1 && Sign::of(sign) == Sign::Blank;
        let blanks: Vec<char> = signs.iter().copied().filter(is_blank).collect();
        let mut fitting = Vec::new();
        for &blank in &blanks {
            let view = self.view_with_zeros_for(blank, grid);
            if !has_zeros && could_arise_in_play(&view) {
                fitting.push((blank, view));
            }
        }
        let mut fitting = fitting.into_iter();
        match (fitting.next(), fitting.next()) {
            (Some((one, _)), Some((other, _))) => self.rival_blanks = Some((one, other)),
            (Some((blank, view)), None) => {
                self.view = view;
                self.warn(PositionWarning::ReadAsZero(blank));
            }
            (None, _) => {
                for &blank in &blanks {
                    self.warn(PositionWarning::ReadAsCovered(blank));
                }
            }
        }
    }

    /// The view, if this character of the grid stands for an open zero.
    fn view_with_zeros_for(&self, blank: char, grid: &TextGrid) -> View {
        let mut view = self.view.clone();
        for pos in grid.size().positions() {
            if grid.cells[pos] == blank {
                view.numbers[pos] = Some(0);
            }
        }
        view
    }

    fn warn(&mut self, warning: PositionWarning) {
        self.warnings.get_or_insert_default().0.push(warning);
    }
}

fn fits_view(minefield: &Minefield, view: &View) -> bool {
    let agrees = |pos| view.numbers[pos].is_none_or(|number| number == minefield.number(pos));
    usize::from(minefield.spec().mines()) == view.mines && view.size().positions().all(agrees)
}

/// In play a zero opens all its neighbours, and the covered cells have room for every mine.
fn could_arise_in_play(view: &View) -> bool {
    let size = view.size();
    let is_covered = |&pos: &Pos| view.numbers[pos].is_none();
    for pos in size.positions() {
        let Some(number) = view.numbers[pos] else {
            continue;
        };
        let covered = size.neighbours(pos).filter(is_covered).count();
        if usize::from(number) > covered || (number == 0 && covered > 0) {
            return false;
        }
    }
    view.mines <= size.positions().filter(is_covered).count()
}

pub fn write(game: &Game) -> String {
    write_faces(game.spec(), |pos| game.face(pos))
}

pub fn write_faces(spec: Spec, face: impl Fn(Pos) -> Face) -> String {
    write_cells(spec, |pos| match face(pos) {
        Face::Open(number) => char::from(b'0' + number),
        Face::Flag | Face::WrongFlag => 'F',
        _ => 'H',
    })
}

/// All covered, with a flag on each mine.
pub fn write_layout(minefield: &Minefield) -> String {
    write_cells(minefield.spec(), |pos| {
        if minefield.is_mine(pos) { 'F' } else { 'H' }
    })
}

/// A `.mine` file if the diagram has a count and no cut. Otherwise the header names the cuts.
#[allow(dead_code, reason = "the Study screen is being written")]
pub fn write_diagram(diagram: &Diagram) -> String {
    let size = diagram.size();
    let mut header = format!("{}x{}", size.cols(), size.rows());
    if let Some(mines) = diagram.mines {
        header += &format!("x{mines}");
    }
    if diagram.cuts != Cuts::NONE {
        let sides: Vec<&str> = diagram.cuts.sides().map(Into::into).collect();
        header += &format!(" cut: {}", sides.join(", "));
    } else if diagram.mines.is_none() {
        header += " cut: none";
    }
    let rows = text::grid(size, |pos| match diagram.squares[pos] {
        Square::Number(number) => char::from(b'0' + number),
        Square::Flagged => 'F',
        Square::Covered => 'H',
    });
    format!("{header}\n{rows}")
}

fn write_cells(spec: Spec, cell: impl Fn(Pos) -> char) -> String {
    let size = spec.size();
    let rows = text::grid(size, cell);
    format!("{}x{}x{}\n{rows}", size.cols(), size.rows(), spec.mines())
}

fn header(line: &str) -> Option<[i64; 3]> {
    // A spreadsheet pads the line to the width of the rows.
    let numbers = line
        .trim_matches([',', ';', '"'])
        .split(|character| matches!(text::narrow(character), 'x' | 'X' | '×'))
        .map(text::integer);
    numbers.take(4).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub fn read(source: &str) -> Result<Position, PositionError> {
    let position = read_for_board(source)?;
    match position.rival_blanks {
        Some((one, other)) => Err(PositionError::TwoBlanks(one, other)),
        None => Ok(position),
    }
}

/// Lets unclear blanks pass, since the flags of a board tell all of its cells.
pub(super) fn read_for_board(source: &str) -> Result<Position, PositionError> {
    let mut lines = text::lines(source);
    let found = lines
        .by_ref()
        .take(LINES_BEFORE_HEADER + 1)
        .find_map(|(line, written)| Some((line, header(written)?)));
    let (line, [cols, rows, mines]) = found.ok_or(PositionError::NoHeader)?;
    let (size, mines) =
        checked_header(rows, cols, mines).ok_or(PositionError::OutOfRange { line })?;
    let another = lines
        .clone()
        .skip(size.rows().into())
        .find(|(_, written)| header(written).is_some());
    let grid = TextGrid::read_last(lines, size)?;
    let mut position = Position::of(&grid, mines);
    position.settle_blanks(&grid);
    if let Some((line, _)) = another {
        position
            .warnings
            .get_or_insert_default()
            .0
            .push(PositionWarning::AnotherPosition(line));
    }
    Ok(position)
}

/// `None` if a side or the mine count is out of range.
pub(super) fn checked_header(rows: i64, cols: i64, mines: i64) -> Option<(Size, usize)> {
    let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?)?;
    let mines = usize::try_from(mines).ok()?;
    (mines <= size.cells()).then_some((size, mines))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_as_people_save_them_read_like_clean_ones() {
        let clean = read("3x2x2\nHHH\n121\n").unwrap().view;
        for saved in [
            "3X2X2 \r\n\r\nfh?  \r\n121\r\nGame created by",
            "Look:\n```\n3 x 2 x 2\nMIO\n121\n```",
            "3x2x2\nx x x\n1 2 1",
            "3x2x2\nH\tH\tH\n1\t2\t1",
            "3x2x2,,\nH, F, H\n1,2,1,",
            "3x2x2\n🚩⬜⬜\n1️⃣2️⃣1️⃣",
            "3x2x2\nH H\n121",
        ] {
            assert_eq!(read(saved).unwrap().view, clean);
        }
    }

    #[test]
    fn blanks_are_zeros_only_beside_another_covered_sign_and_where_they_fit() {
        use PositionWarning::{ReadAsCovered, ReadAsZero};
        for (written, meant, warning) in [
            ("xxx\n111\n...", "HHH\n111\n000", Some(ReadAsZero('.'))),
            ("?F?\n111\n...", "HHH\n111\n000", Some(ReadAsZero('.'))),
            ("###\n111\n___", "HHH\n111\n000", Some(ReadAsZero('_'))),
            ("H1.\n11.\n...", "H10\n110\n000", Some(ReadAsZero('.'))),
            ("F1.\n11.\n...", "H1H\n11H\nHHH", None),
            ("...\n111\n...", "HHH\n111\nHHH", None),
            ("?..\n111\n...", "HHH\n111\nHHH", Some(ReadAsCovered('.'))),
            ("H10\n11.\n...", "H10\n11H\nHHH", Some(ReadAsCovered('.'))),
            ("H1.\n11.\n..1", "H1H\n11H\nHH1", Some(ReadAsCovered('.'))),
        ] {
            let [found, meant] =
                [written, meant].map(|rows| read(&format!("3x3x1\n{rows}")).unwrap());
            let warning = warning.map(|warning| PositionWarnings(vec![warning]));
            assert_eq!(
                (found.view, found.warnings),
                (meant.view, warning),
                "{written}"
            );
        }
    }

    #[test]
    fn a_second_position_is_not_left_out_in_silence() {
        let warning = read("3x2x2\nHHH\n121\n\n3x2x1\nHHH\n111").unwrap().warnings;
        assert_eq!(
            warning,
            Some(PositionWarnings(vec![PositionWarning::AnotherPosition(5)]))
        );
        assert_eq!(read("5x2x2\nxxxxx\n1x1x1").unwrap().warnings, None);
    }

    #[test]
    fn two_blanks_are_refused_only_if_both_fit_as_the_zero() {
        assert_eq!(
            read("4x3x2\n----\n1211\n....").err(),
            Some(PositionError::TwoBlanks('-', '.'))
        );
        let clean = read("4x1x2\nHH10").unwrap().view;
        for written in ["4x1x2\n--1.", "4x1x2\n..1-"] {
            assert_eq!(read(written).unwrap().view, clean, "{written}");
        }
        assert!(read_for_board("5x1x1\n.1F1-").unwrap().board().is_ok());
    }

    #[test]
    fn a_row_past_the_headers_count_is_warned_of() {
        for (next, is_row) in [
            ("0000", true),
            ("x x 1 F", true),
            ("Good", false),
            ("000", false),
        ] {
            let position = read(&format!("4x2x2\nxxxx\n1211\n{next}")).unwrap();
            assert_eq!(
                position.extra_row(),
                is_row.then_some(PositionWarning::ExtraRow(4)),
                "{next}"
            );
        }
    }

    #[test]
    fn a_fault_is_named_with_its_place() {
        let fault = |source| read(source).err().unwrap();
        assert_eq!(fault("HHH\n121"), PositionError::NoHeader);
        assert_eq!(fault("256x2x2"), PositionError::OutOfRange { line: 1 });
        assert_eq!(
            fault("3x2x2\nHHH\n12"),
            GridError::WrongWidth {
                line: 3,
                found: 2,
                expected: 3
            }
            .into()
        );
        assert_eq!(
            fault("3x2x2\nHHH\n```"),
            GridError::TooFewRows {
                found: 1,
                expected: 2
            }
            .into()
        );
    }
}
