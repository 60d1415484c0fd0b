//! The screens, one file each.

mod board;
mod board_mouse;
mod board_text;
mod choice;
mod custom;
mod dealing;
mod field;
mod help;
mod interruptions;
mod key_bindings;
mod key_line;
mod levels;
mod main_menu;
mod routing;
mod settings;
mod share;
mod stack;
mod statistics;
mod viewer;

pub use board::Prompt;
pub use choice::Choice;
pub use help::HelpLine;
pub use stack::Screens;
pub use statistics::Chart;

use super::dialog::Dialog;
use super::{App, Playback};
use crate::config::Action;
use crate::engine::Pos;
use crate::generate::NoBoard;
use custom::Form;
use key_bindings::Binding;
use statistics::Statistics;

#[derive(Debug)]
pub enum Screen {
    Board(Option<Prompt>),
    Viewer(Box<Playback>),
    Share { code: String, is_selecting: bool },
    Dialog { page: Page, selected: usize },
    Help { scroll: usize },
}

#[derive(Debug)]
pub enum Page {
    MainMenu,
    Levels,
    Custom(Form),
    Pause,
    ConfirmRetry,
    /// `None` while the history is being read.
    Statistics(Option<Statistics>),
    NoBoard {
        start: Pos,
        cause: NoBoard,
    },
    Settings,
    Keys,
    Rebind(Action),
    /// Waits for a key to add to these.
    AwaitKey(Binding),
}

impl Screen {
    pub(super) fn main_menu() -> Self {
        Self::Dialog { page: Page::MainMenu, selected: 0 }
    }
}

impl App {
    pub fn dialog(&self, page: &Page, selected: usize) -> Dialog {
        let mut dialog = match page {
            Page::MainMenu => self.main_menu(),
            Page::Levels => self.levels_dialog(),
            Page::Custom(form) => self.custom_dialog(form),
            Page::Pause => self.pause_dialog(),
            Page::ConfirmRetry => self.retry_dialog(),
            Page::NoBoard { start, cause } => self.no_board_dialog(*start, *cause),
            Page::Settings => self.settings_dialog(selected),
            Page::Statistics(statistics) => self.statistics_dialog(statistics.as_ref()),
            Page::Keys => self.keys_dialog(),
            Page::Rebind(action) => self.rebind_dialog(*action),
            Page::AwaitKey(binding) => self.await_key_dialog(binding.action),
        };
        dialog.note = self.notice.clone().or(dialog.note);
        dialog
    }
}
