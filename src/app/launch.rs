//! What the app starts from.

use crate::config::{Settings, TerminalTraits, Warning};
use crate::engine::{Board, Spec};
use crate::generate::Seed;
use crate::record::Record;
use crate::screens::{Context, Effect, Nav, Route};
use crate::store::{Loaded, Query};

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
}

impl Opening {
    /// Does what the player could have done from the main menu.
    pub(super) fn carry_out(self, cx: &mut Context) -> Nav {
        match self {
            Self::Menu => return Nav::Stay,
            Self::Learn => return Nav::Open(Route::Learn),
            Self::CustomForm => return Nav::Open(Route::Custom),
            Self::Review(record) => return Nav::Open(Route::report_on(&record)),
            Self::Resume => {
                cx.request(Effect::Ask(Query::Resume));
                return Nav::Stay;
            }
            Self::Deal(spec) => cx.game.deal(spec),
            Self::Board(board) => cx.game.start_board(board),
            Self::Daily => return cx.play_daily(),
        }
        Nav::Play
    }
}

/// Shows the config's first warning, and says how many more there are.
pub(super) fn show_warnings(warnings: &[Warning], cx: &mut Context) {
    let words = cx.words();
    match warnings {
        [] => {}
        [only] => cx.warn(only.describe(&words)),
        [first, others @ ..] => cx.warn(format!(
            "{} {}",
            first.describe(&words),
            words.more_warnings(others.len())
        )),
    }
}
