//! What a page shows.

use crate::coach::Trend;
use crate::config::{Key, Role};
use crate::widgets::menu::{Menu, Row};
use crate::widgets::notice::Notice;

pub struct Page<'a, C> {
    pub title: String,
    /// Whether the title stands between two arrows, which are the Left and Right keys.
    pub has_arrows: bool,
    pub cards: Vec<Card>,
    pub trend: Option<&'a Trend>,
    /// These stand side by side. The selection runs through the rows of one, and then of the next.
    pub tables: Vec<PageTable<C>>,
    /// A message under the tables. Without one, the selected row is described there.
    pub note: Option<Notice>,
}

/// One figure, shown as large as there is room for.
pub struct Card {
    pub title: String,
    /// It holds only digits and points. It is `None` if there is no such figure yet.
    pub number: Option<String>,
    pub unit: String,
    pub ink: Role,
    /// A small card shows only the first of these.
    pub captions: Vec<String>,
    /// A click on the card presses this key.
    pub key: Option<Key>,
}

/// A table in a box.
pub struct PageTable<C> {
    pub title: String,
    /// A sentence that stands out above the rows, and a plain one after it. Both may be empty.
    pub answer: String,
    pub advice: String,
    /// One for each column of cells. A narrow table drops its last columns.
    pub headings: Vec<&'static str>,
    pub rows: Vec<PageRow<C>>,
}

pub struct PageRow<C> {
    /// Its detail is shown only if there are no cells.
    pub row: Row<C>,
    pub ink: Role,
    /// The length of a bar after the label, from 0 to 1.
    pub bar: Option<f64>,
    pub cells: Vec<String>,
}

impl<C> Page<'_, C> {
    pub fn rows(&self) -> impl Iterator<Item = &PageRow<C>> {
        self.tables.iter().flat_map(|table| &table.rows)
    }

    /// The same choices as a plain menu, which is all that keys and clicks need.
    pub fn into_menu(self) -> Menu<C> {
        let rows = self.tables.into_iter().flat_map(|table| table.rows);
        Menu::new(self.title, rows.map(|row| row.row).collect())
    }
}

impl Card {
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            number: None,
            unit: String::new(),
            ink: Role::Text,
            captions: Vec::new(),
            key: None,
        }
    }

    pub fn figure(self, number: impl ToString, unit: impl Into<String>) -> Self {
        Self {
            number: Some(number.to_string()),
            unit: unit.into(),
            ..self
        }
    }

    pub fn ink(self, ink: Role) -> Self {
        Self { ink, ..self }
    }

    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.captions.push(caption.into());
        self
    }
}

impl<C> PageTable<C> {
    pub fn new(title: impl Into<String>, rows: Vec<PageRow<C>>) -> Self {
        Self {
            title: title.into(),
            answer: String::new(),
            advice: String::new(),
            headings: Vec::new(),
            rows,
        }
    }

    pub fn headings(self, headings: impl Into<Vec<&'static str>>) -> Self {
        Self {
            headings: headings.into(),
            ..self
        }
    }
}

impl<C> PageRow<C> {
    pub fn new(row: Row<C>) -> Self {
        Self {
            row,
            ink: Role::Text,
            bar: None,
            cells: Vec::new(),
        }
    }

    pub fn ink(self, ink: Role) -> Self {
        Self { ink, ..self }
    }

    pub fn bar(self, length: f64) -> Self {
        Self {
            bar: Some(length),
            ..self
        }
    }

    pub fn cells(self, cells: impl Into<Vec<String>>) -> Self {
        Self {
            cells: cells.into(),
            ..self
        }
    }
}
