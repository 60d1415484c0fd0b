//! The two small dialogs that interrupt a game: pause, and the question before a retry.

use super::Choice;
use crate::app::App;
use crate::app::dialog::{Dialog, Row};
use crate::config::{Action, Key};

impl App {
    pub(super) fn pause_dialog(&self) -> Dialog {
        let words = &self.look.words;
        let mut resume = Row::new(words.resume(), Choice::Back);
        if self.settings.game.show_clock {
            resume = resume.detail(self.table.clock.elapsed().on_clock());
        }
        Dialog::titled(
            words.paused(),
            Row::numbered([resume, Row::new(words.main_menu(), Choice::MainMenu)]),
        )
    }

    pub(super) fn retry_dialog(&self) -> Dialog {
        let words = &self.look.words;
        let yes = Row::new(words.retry_yes(), Choice::Retry).detail("y");
        let no = Row::new(words.retry_no(), Choice::Back).detail("n");
        Dialog::titled(words.retry_title(), Row::numbered([yes, no]))
    }

    /// Whether the key answered the question.
    pub(super) fn on_retry_key(&mut self, key: Key) -> bool {
        match (key.small().typed(), self.settings.keymap.action(key)) {
            (Some('n'), _) => self.back(),
            (Some('y'), _) | (_, Some(Action::Retry)) => self.retry(),
            _ => return false,
        }
        true
    }
}
