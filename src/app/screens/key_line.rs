//! The buttons that each screen offers at its foot.

use crossterm::event::KeyCode;

use super::{Page, Screen};
use crate::app::layout::Button;
use crate::app::{App, MouseMode};
use crate::config::{Action, Key};

impl App {
    /// The key line of the screen on top.
    pub fn buttons(&self) -> Vec<Button> {
        let words = &self.look.words;
        let mut buttons = match self.screen() {
            Screen::Board(prompt) => return self.board_buttons(prompt.as_ref()),
            Screen::Help { .. } => self.help_buttons(),
            Screen::Share { .. } if self.mouse_mode() == MouseMode::Off => Vec::new(),
            Screen::Share { .. } => vec![self.select_button()],
            Screen::Viewer(playback) => self.viewer_buttons(playback),
            Screen::Dialog { page: Page::AwaitKey(_), .. } => {
                return vec![Button::new(Key::ESC, words.key_back())];
            }
            Screen::Dialog { page, selected } => {
                let choose = Button::new(Key::ENTER, words.key_choose());
                [choose].into_iter().chain(self.dialog(page, *selected).buttons).collect()
            }
        };
        if self.screens.can_go_back() {
            buttons.push(Button::new(Key::ESC, words.key_back()).vital());
        }
        let quit = self.button(Action::Quit, words.key_quit());
        buttons.extend(quit.filter(|quit| self.navigation(quit.key) == Some(Action::Quit)));
        buttons
    }

    pub(super) fn change_button(&self) -> Button {
        Button::new(Key::plain(KeyCode::Right), self.look.words.key_change())
    }

    pub(super) fn button(&self, action: Action, label: &str) -> Option<Button> {
        self.settings.keymap.keys(action).next().map(|key| Button::new(key, label))
    }
}
