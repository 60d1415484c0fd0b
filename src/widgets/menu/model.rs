//! What a menu shows.

use crate::widgets::notice::{Notice, Tone};

pub struct Menu<C> {
    pub title: String,
    pub rows: Vec<Row<C>>,
    /// A message under the box. Without one, the selected row is described there.
    pub note: Option<Notice>,
    pub picture: Option<PictureRoom>,
}

/// The room that a menu keeps for a picture, which its screen then draws.
#[derive(Clone, Copy)]
pub struct PictureRoom {
    pub place: PicturePlace,
    pub width: u16,
    pub height: u16,
    /// The picture is left out of a window narrower than this.
    pub least_width: u16,
    /// The picture is also left out where it would leave room for fewer rows than this.
    pub least_rows: u16,
}

/// Where a menu's picture goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PicturePlace {
    AboveBox,
    AboveRows,
}

pub struct Row<C> {
    /// Typing this digit chooses the row.
    pub digit: Option<char>,
    pub label: String,
    /// A value between two arrows, which Left and Right change.
    pub value: Option<String>,
    /// A few quiet words at the right of the row.
    pub detail: String,
    /// A sentence that says what the row does.
    pub about: String,
    pub choice: C,
}

impl<C> Menu<C> {
    pub fn new(title: impl Into<String>, rows: Vec<Row<C>>) -> Self {
        Self {
            title: title.into(),
            rows,
            note: None,
            picture: None,
        }
    }

    pub fn note(self, tone: Tone, text: impl Into<String>) -> Self {
        Self {
            note: Some(Notice::new(tone, text)),
            ..self
        }
    }

    pub fn picture(self, picture: PictureRoom) -> Self {
        Self {
            picture: Some(picture),
            ..self
        }
    }
}

impl<C> Row<C> {
    pub fn new(label: impl Into<String>, choice: C) -> Self {
        Self {
            digit: None,
            label: label.into(),
            value: None,
            detail: String::new(),
            about: String::new(),
            choice,
        }
    }

    pub fn digit(self, digit: char) -> Self {
        Self {
            digit: Some(digit),
            ..self
        }
    }

    pub fn value(self, value: impl Into<String>) -> Self {
        Self {
            value: Some(value.into()),
            ..self
        }
    }

    pub fn detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self {
            about: about.into(),
            ..self
        }
    }

    /// Gives the first nine rows their digits.
    pub fn numbered(rows: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut rows: Vec<Self> = rows.into_iter().collect();
        let mut digits = '1'..='9';
        for row in &mut rows {
            row.digit = digits.next();
        }
        rows
    }
}
