//! What the rows of the statistics screen do.

use crate::engine::Spec;
use crate::record::GameId;

pub enum StatisticsChoice {
    /// Shows the standing with this index in detail.
    Show(usize),
    Play(Spec),
    /// Steps to another kind of board.
    Kind,
    Review(GameId),
    /// Turns to this page of games.
    Page(usize),
    Losses,
    Daily,
    Back,
}
