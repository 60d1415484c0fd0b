//! What the app starts from.

use crate::config::{Settings, TerminalTraits, Warning};
use crate::engine::{Board, Spec};
use crate::formats::ReadDiagram;
use crate::generate::Seed;
use crate::record::Record;
use crate::screens::{Context, Nav, Route, Start};
use crate::store::Loaded;

#[derive(Debug)]
pub struct Launch {
    pub settings: Settings,
    pub warnings: Vec<Warning>,
    pub terminal: TerminalTraits,
    pub opening: Opening,
    /// All the randomness of this run comes from this seed.
    pub entropy: Seed,
    /// The player's seed for the first board.
    pub first_seed: Option<Seed>,
    pub last_played: Option<Spec>,
    /// What the data folder holds.
    pub loaded: Vec<Loaded>,
}

/// What the command line asks to see first.
#[derive(Debug)]
pub enum Opening {
    Menu,
    CustomForm,
    Deal(Spec),
    Board(Board),
    Daily,
    Learn,
    Resume,
    Review(Record),
    Study(Option<ReadDiagram>),
}

impl Opening {
    /// The way there from the main menu.
    pub(super) fn nav(self) -> Nav {
        match self {
            Self::Menu => Nav::Stay,
            Self::CustomForm => Nav::Open(Route::Custom),
            Self::Deal(spec) => Nav::Play(Start::Deal(spec)),
            Self::Board(board) => Nav::Play(Start::Given(board)),
            Self::Daily => Nav::Play(Start::Daily),
            Self::Learn => Nav::Open(Route::Learn),
            Self::Study(diagram) => Nav::Open(Route::Study(diagram)),
            Self::Resume => Nav::Play(Start::Continue),
            Self::Review(record) => Nav::Open(Route::report_on(&record)),
        }
    }
}

/// Shows the config's first warning, and says how many more there are.
pub(super) fn show_warnings(warnings: &[Warning], cx: &mut Context) {
    let Some((first, others)) = warnings.split_first() else {
        return;
    };
    let words = cx.words();
    let mut text = first.describe(&words);
    if !others.is_empty() {
        text = format!("{text} {}", words.more_warnings(others.len()));
    }
    cx.warn(text);
}
