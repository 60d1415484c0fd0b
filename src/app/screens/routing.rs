//! Hands keys, gestures and pastes to the screen on top.

use super::{Page, Prompt, Screen};
use crate::app::App;
use crate::app::input::Gesture;
use crate::config::{Action, Key};

impl App {
    pub(in crate::app) fn on_key(&mut self, key: Key) {
        match self.screen() {
            Screen::Viewer(_) => self.on_viewer_key(key),
            Screen::Share { .. } => self.on_share_key(key),
            Screen::Board(None) => self.on_board_key(key),
            Screen::Board(Some(_)) => self.on_prompt_key(key),
            Screen::Help { scroll } => self.on_help_key(*scroll, key),
            &Screen::Dialog { ref page, selected } => {
                let dialog = self.dialog(page, selected);
                let is_taken = match page {
                    Page::Custom(_) => self.on_form_key(selected, key),
                    Page::ConfirmRetry => self.on_retry_key(key),
                    Page::Levels => self.on_levels_key(selected, key),
                    Page::AwaitKey(binding) => self.on_awaited_key(binding.clone(), key),
                    _ => false,
                };
                if !is_taken {
                    self.on_dialog_key(&dialog, selected, key);
                }
            }
        }
    }

    pub(in crate::app) fn on_gesture(&mut self, gesture: Gesture) {
        match self.screen() {
            Screen::Board(_) => self.on_board_gesture(gesture),
            Screen::Share { .. } => {}
            Screen::Viewer(_) => self.on_viewer_gesture(gesture),
            Screen::Help { scroll } => self.on_help_gesture(*scroll, gesture),
            Screen::Dialog { page, selected } => {
                self.on_dialog_gesture(&self.dialog(page, *selected), *selected, gesture)
            }
        }
    }

    /// A paste is text for a field or a board for the main menu, and never a command.
    pub(in crate::app) fn on_paste(&mut self, text: &str) {
        match self.screens.top_mut() {
            Screen::Board(Some(Prompt::GoTo(field))) => field.paste(text),
            Screen::Dialog { page: Page::Custom(form), selected } => form.paste(*selected, text),
            Screen::Dialog { page: Page::MainMenu, .. } => self.play_pasted(text),
            _ => {}
        }
    }

    /// The key that opens a screen also closes it.
    pub(in crate::app) fn on_action_off_board(&mut self, action: Action) {
        match (action, self.screen()) {
            (Action::Quit, _) => self.quit(),
            (Action::Menu, _)
            | (Action::Help, Screen::Help { .. })
            | (Action::Pause, Screen::Dialog { page: Page::Pause, .. })
            | (Action::Levels, Screen::Dialog { page: Page::Levels | Page::Custom(_), .. }) => {
                self.back()
            }
            (Action::Levels, Screen::Dialog { page: Page::MainMenu, .. }) => self.open_levels(),
            (Action::Help, _) => self.open_help(),
            _ => {}
        }
    }
}
