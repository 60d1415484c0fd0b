//! Writes positions, as JSMinesweeper's `.mine` files: a line `COLSxROWSxMINES`, then a line a row.

use super::grid::cuts;
use super::text;
use crate::engine::{Face, Game, Minefield, Pos, Spec};
use crate::study::{Cuts, Diagram, Square};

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
pub fn write_diagram(diagram: &Diagram) -> String {
    let size = diagram.size();
    let mut header = format!("{}x{}", size.cols(), size.rows());
    if let Some(mines) = diagram.mines {
        header += &format!("x{mines}");
    }
    if diagram.cuts != Cuts::NONE || diagram.mines.is_none() {
        header += &format!(" {}", cuts::write(diagram.cuts));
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
