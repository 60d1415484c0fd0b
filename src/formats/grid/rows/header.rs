//! The line that gives a position's size, mines and cuts.

use super::sized::{self, SizedGrid};
use super::{TextGrid, cuts};
use crate::engine::Size;
use crate::formats::grid::{GridFault, GridWarning, TextRow, signs};
use crate::formats::text;
use crate::study::Cuts;

/// Besides any prose, a few lines may stand above the header, but not a whole other grid.
const LINES_BEFORE_HEADER: usize = 4;

/// A grid under a header.
pub struct HeadedGrid {
    pub grid: TextGrid,
    pub mines: Option<usize>,
    pub cuts: Cuts,
    pub warnings: Vec<GridWarning>,
}

/// `COLSxROWSxMINES`, as it is written. With the cuts after it, the mines may be missing.
struct Header {
    cols: i64,
    rows: i64,
    mines: Option<i64>,
}

impl Header {
    fn parse(row: &TextRow) -> Option<Self> {
        let labelled = row.text.split_once(cuts::LABEL);
        let numbers = labelled.map_or(row.text.as_str(), |(before, _)| before);
        // A spreadsheet pads the line to the width of the rows.
        let numbers = numbers.trim().trim_matches([',', ';']).split(['x', '×']);
        let numbers: Option<Vec<i64>> = numbers.take(4).map(text::integer).collect();
        match numbers?[..] {
            [cols, rows, mines] => Some(Self {
                cols,
                rows,
                mines: Some(mines),
            }),
            [cols, rows] if labelled.is_some() => Some(Self {
                cols,
                rows,
                mines: None,
            }),
            _ => None,
        }
    }

    /// A row such as `1x2x1` looks like a header. It is as wide as the rows that share its `x`.
    fn is_a_row(&self, row: &TextRow, lines: &[TextRow]) -> bool {
        let width = row.width() as i64;
        let is_alike = |other: &TextRow| {
            other.line != row.line && other.width() == row.width() && other.cells.contains(&'x')
        };
        let next = lines
            .iter()
            .find(|other| other.line > row.line && !other.is_empty());
        let has_its_width = next.is_some_and(|next| next.width() as i64 == self.cols);
        // A header that gives the rows first is still one, unless a row stands above it.
        let is_under_a_row = lines
            .iter()
            .take_while(|other| other.line < row.line)
            .any(is_alike);
        let is_swapped = self.rows == width && !is_under_a_row;
        !has_its_width && !is_swapped && lines.iter().any(is_alike)
    }
}

/// `None` if there is no header.
pub fn read(lines: &[TextRow]) -> Option<Result<HeadedGrid, GridFault>> {
    let (index, header) = find(lines)?;
    Some(read_under(&header, lines, index))
}

fn find(lines: &[TextRow]) -> Option<(usize, Header)> {
    let mut passed = 0;
    for (index, row) in lines.iter().enumerate() {
        if let Some(header) = Header::parse(row)
            && !header.is_a_row(row, lines)
        {
            return Some((index, header));
        }
        if !row.is_empty() && (!signs::is_prose(row) || row.text.contains(cuts::LABEL)) {
            passed += 1;
        }
        if passed > LINES_BEFORE_HEADER {
            break;
        }
    }
    None
}

fn read_under(header: &Header, lines: &[TextRow], index: usize) -> Result<HeadedGrid, GridFault> {
    let line = lines[index].line;
    let below = &lines[index + 1..];
    let (size, mines) = checked(header.rows, header.cols, header.mines.unwrap_or(0))
        .ok_or(GridFault::HeaderOutOfRange { line })?;
    let SizedGrid { grid, mut warnings } = match sized::take_rows(below, size) {
        Ok(sized) => sized,
        Err(_) if fits_when_turned(below, size) => return Err(GridFault::SwappedHeader { line }),
        Err(fault) => return Err(fault),
    };

    let is_another = |row: &TextRow| row.line > grid.last_line() && Header::parse(row).is_some();
    let end = lines.iter().position(is_another).unwrap_or(lines.len());
    if let Some(another) = lines.get(end) {
        warnings.push(GridWarning::AnotherPosition { line: another.line });
    }
    Ok(HeadedGrid {
        grid,
        mines: header.mines.and(Some(mines)),
        cuts: cuts::read(&lines[..end])?,
        warnings,
    })
}

/// `None` if a side or the mine count is out of range.
pub fn checked(rows: i64, cols: i64, mines: i64) -> Option<(Size, usize)> {
    let size = Size::new(rows.try_into().ok()?, cols.try_into().ok()?)?;
    let mines = usize::try_from(mines).ok()?;
    (mines <= size.cells()).then_some((size, mines))
}

fn fits_when_turned(lines: &[TextRow], size: Size) -> bool {
    let turned = Size::new(size.cols(), size.rows());
    turned.is_some_and(|turned| sized::take_rows(lines, turned).is_ok())
}
