//! The screens that are open, one over another.

use super::{Page, Screen};
use crate::app::App;

/// A stack that is never empty.
#[derive(Debug)]
pub struct Screens {
    top: Screen,
    below: Vec<Screen>,
    changes: u64,
}

impl Screens {
    pub fn new(top: Screen) -> Self {
        Self { top, below: Vec::new(), changes: 0 }
    }

    pub fn top(&self) -> &Screen {
        &self.top
    }

    /// How often the screen on top has been replaced.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn can_go_back(&self) -> bool {
        !self.below.is_empty()
    }

    pub fn top_mut(&mut self) -> &mut Screen {
        &mut self.top
    }
}

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        self.leave_screen();
        self.screens.below.push(std::mem::replace(&mut self.screens.top, screen));
    }

    pub(super) fn open_page(&mut self, page: Page, selected: usize) {
        self.open(Screen::Dialog { page, selected });
    }

    pub(super) fn back(&mut self) {
        if let Some(screen) = self.screens.below.pop() {
            self.leave_screen();
            self.uncover(screen);
        }
    }

    pub(in crate::app) fn show_board(&mut self) {
        self.leave_screen();
        self.screens.below.clear();
        self.uncover(Screen::Board(None));
    }

    fn uncover(&mut self, screen: Screen) {
        self.screens.top = screen;
        // The window or the look may have changed while its board was hidden.
        self.keep_in_view(0);
    }

    fn leave_screen(&mut self) {
        // A deal must not start a game behind another screen. An analysis starts again by itself.
        self.cancel_job();
        self.input.pointer.cancel();
        self.screens.changes += 1;
    }
}
