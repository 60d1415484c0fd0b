//! What the rows of the statistics screen do.

use crate::coach::Cause;
use crate::engine::Spec;
use crate::record::GameId;
use crate::solver::Pattern;

pub enum StatisticsChoice {
    /// Lists the games of the standing with this index.
    Show(usize),
    Play(Spec),
    Review(GameId),
    /// Turns to this page of games.
    Page(usize),
    /// Turns between all the games and the wins alone.
    Filter,
    Ask(PlayerQuestion),
    /// Opens the report on the latest game that was lost by this cause.
    Example(Cause),
    Drills(Pattern),
    /// Opens the drills of the unsolved mistakes: those of one cause, or else all.
    Mistakes(Option<Cause>),
    Daily,
    Back,
}

#[derive(Clone, Copy)]
pub enum PlayerQuestion {
    WhyDoILose,
    WhatSlowsMeDown,
}
