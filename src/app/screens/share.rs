//! Sharing a board as a code, and playing one that is pasted.

use super::Screen;
use crate::app::layout::Button;
use crate::app::{App, Effect};
use crate::config::{Action, Key};
use crate::formats::share_code::{self, CodeError};
use crate::formats::{Content, read_text, shared_board};

/// Gives the mouse back to the terminal. Until then the screen's buttons can be clicked.
const SELECT: Key = Key::letter('m');

impl App {
    /// The code gives the mines away, so it waits for the result.
    pub(super) fn share(&mut self) {
        match self.table.play.record().board.as_ref().filter(|_| self.table.result.is_some()) {
            Some(board) => {
                let code = share_code::write(board);
                self.effects.push(Effect::Copy(code.clone()));
                self.open(Screen::Share { code, is_selecting: false });
            }
            None => self.warn(self.look.words.share_needs_result().to_owned()),
        }
    }

    pub(super) fn on_share_key(&mut self, key: Key) {
        let action = self.navigation(key);
        match (self.screens.top_mut(), key.small(), action) {
            (Screen::Share { is_selecting, .. }, SELECT, _) => *is_selecting = true,
            (.., Some(Action::Quit)) => self.quit(),
            _ => self.back(),
        }
    }

    pub(super) fn select_button(&self) -> Button {
        Button::new(SELECT, self.look.words.key_select())
    }

    pub(super) fn play_pasted(&mut self, pasted: &str) {
        let words = &self.look.words;
        let board = match read_text(pasted) {
            Ok(Content::Board(board)) => Some(Ok(board)),
            _ => shared_board(pasted),
        };
        match board {
            Some(Ok(board)) => {
                self.notice = None;
                self.play_board(board);
            }
            Some(Err(CodeError::Length { found, expected })) => {
                self.warn(words.code_wrong_length(found, expected))
            }
            Some(Err(_)) => self.warn(words.code_damaged().to_owned()),
            None => self.warn(words.not_a_code().to_owned()),
        }
    }
}
