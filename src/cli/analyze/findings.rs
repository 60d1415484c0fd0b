//! What `analyze` has found out about a position, before it is written as text or JSON.

use serde::Serialize;

use crate::engine::View;
use crate::solver::{Advice, Hint, Odds};

pub struct PositionFindings {
    pub view: View,
    pub odds: Odds,
    /// This is `None` unless a hint was asked for.
    pub hint: Option<Hint>,
    pub best: Requested<Advice>,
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
