//! What the map of the course shows.

use crate::widgets::menu::Row;

pub struct CourseMap<C> {
    pub sections: Vec<CourseSection<C>>,
}

/// A chapter, or what lies beyond the last one.
pub struct CourseSection<C> {
    pub title: String,
    pub rows: Vec<CourseRow<C>>,
}

pub struct CourseRow<C> {
    pub row: Row<C>,
    /// A row that can never be finished has none.
    pub tick: Option<Tick>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tick {
    ToDo,
    Done,
}

impl<C> CourseMap<C> {
    /// The selection runs through the rows of one section, and then of the next.
    pub fn rows(&self) -> impl Iterator<Item = &CourseRow<C>> {
        self.sections.iter().flat_map(|section| &section.rows)
    }

    pub fn into_rows(self) -> Vec<Row<C>> {
        let rows = self.sections.into_iter().flat_map(|section| section.rows);
        rows.map(|row| row.row).collect()
    }
}
