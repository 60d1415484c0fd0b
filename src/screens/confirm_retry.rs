//! The question before a game under way is started again.

use super::common::{Context, Dialog, MenuScreen, Nav, Start};
use crate::config::{Action, Key};
use crate::widgets::Tone;
use crate::widgets::menu::{Menu, Row};

const KEEP_PLAYING_ROW: usize = 1;

pub struct ConfirmRetry;

pub enum RetryChoice {
    Retry,
    KeepPlaying,
}

impl ConfirmRetry {
    /// "Keep playing" is selected, because the next key may well be Space.
    pub fn open() -> Dialog<Self> {
        Dialog::at_row(KEEP_PLAYING_ROW, Self)
    }
}

impl MenuScreen for ConfirmRetry {
    type Choice = RetryChoice;

    fn menu(&self, cx: &Context) -> Menu<RetryChoice> {
        let words = cx.words();
        let rows = [
            Row::new(words.retry_yes(), RetryChoice::Retry)
                .detail("y")
                .about(words.about_retry()),
            Row::new(words.retry_no(), RetryChoice::KeepPlaying)
                .detail("n")
                .about(words.about_keep_playing()),
        ];
        let menu = Menu::new(words.retry_title(), Row::numbered(rows));
        if cx.game().is_first_daily_try() {
            menu.note(Tone::Warning, words.about_giving_up())
        } else {
            menu
        }
    }

    fn choose(&mut self, choice: RetryChoice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            RetryChoice::KeepPlaying => Nav::Back,
            RetryChoice::Retry => Nav::Play(Start::Retry),
        }
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        let letter = key.latin().small().typed();
        if letter == Some('n') {
            return Some(Nav::Back);
        }
        let is_retry_key = cx.settings().keymap.action(key) == Some(Action::Retry);
        if letter == Some('y') || is_retry_key {
            return Some(Nav::Play(Start::Retry));
        }
        None
    }
}
