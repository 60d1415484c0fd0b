//! What `analyze` has found out about a position, before it is written as text or JSON.

use serde::Serialize;

use crate::solver::{Advice, Hint};
use crate::study::{Answers, Asked};

pub struct PositionFindings {
    pub answers: Answers,
    /// This is `None` unless a hint was asked for. Its cells are those of the answers' frame.
    pub hint: Option<Hint>,
    pub best: Requested<Advice>,
    pub asked: Option<Asked>,
}

/// A move that is looked for only if a flag asks for it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Requested<T> {
    NotAsked,
    /// There is no move to make. In JSON this is `null`.
    OnlyMinesLeft,
    Found(T),
}

impl<T> Requested<T> {
    pub fn is_not_asked(&self) -> bool {
        matches!(self, Self::NotAsked)
    }
}
