//! The question before a game under way is started again.

use super::common::{Context, Dialog, MenuScreen, Nav, Start};
use crate::config::{Action, Key};
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};

pub struct ConfirmRetry;

pub enum Choice {
    Retry,
    KeepPlaying,
}

impl ConfirmRetry {
    /// "Keep playing" is selected, because the next key may well be Space.
    pub fn open() -> Dialog<Self> {
        Dialog::at_row(1, Self)
    }
}

impl MenuScreen for ConfirmRetry {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let words = cx.words();
        let is_first_try = cx.game().daily().is_some_and(|daily| !daily.is_practice);
        let rows = [
            Row::new(words.retry_yes(), Choice::Retry)
                .detail("y")
                .about(words.about_retry()),
            Row::new(words.retry_no(), Choice::KeepPlaying)
                .detail("n")
                .about(words.about_keep_playing()),
        ];
        let menu = Menu::new(words.retry_title(), Row::numbered(rows));
        if is_first_try {
            menu.note(Tone::Warning, words.about_giving_up())
        } else {
            menu
        }
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            Choice::KeepPlaying => Nav::Back,
            Choice::Retry => Nav::Play(Start::Retry),
        }
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let choice = match (
            key.latin().small().typed(),
            cx.settings().keymap.action(key),
        ) {
            (Some('n'), _) => Choice::KeepPlaying,
            (Some('y'), _) | (_, Some(Action::Retry)) => Choice::Retry,
            _ => return None,
        };
        Some(self.choose(choice, selected, cx))
    }
}
