//! The ways in which a screen can ask for a game to play.

use crate::engine::{Board, Pos, Spec};
use crate::formats::game_file::Bookmark;
use crate::generate::BoardKind;
use crate::record::Play;

/// A screen only names the game. The app changes the live game, and shows it.
#[derive(Debug)]
pub enum Start {
    /// A random board of this size.
    Deal(Spec),
    /// A random board of this size and kind, whatever the settings say. It changes none of them.
    /// If the live game is such a one and is under way, it goes on instead.
    OfKind { spec: Spec, kind: BoardKind },
    /// A random board of the default size, in place of the game that Continue offers.
    DefaultBoard,
    /// A random board of the live game's size.
    SameSize,
    /// The live game's own board again.
    Retry,
    /// Exactly this board.
    Given(Board),
    /// Today's unfinished try, or else today's board.
    Daily,
    /// The game that Continue offers.
    Continue,
    /// An unranked copy of another game, from the position that it has reached.
    Branch(Box<Play>, Bookmark),
    /// The live game, dealt as another kind around the same first reveal.
    AsKind { kind: BoardKind, first_reveal: Pos },
}
