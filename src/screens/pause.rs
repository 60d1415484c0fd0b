//! The pause dialog. It hides the board while the clock is stopped.

use super::common::{Context, MenuScreen, Nav, Route, menu_action};
use crate::config::{Action, Key};
use crate::widgets::menu::{Menu, Row};

pub struct PauseMenu;

pub enum PauseChoice {
    Resume,
    MainMenu,
}

impl MenuScreen for PauseMenu {
    type Choice = PauseChoice;

    fn menu(&self, cx: &Context) -> Menu<PauseChoice> {
        let words = cx.words();
        let mut resume = Row::new(words.resume(), PauseChoice::Resume).about(words.about_resume());
        if cx.settings().game.show_clock {
            resume = resume.detail(cx.game().clock().elapsed().on_clock());
        }
        let leave = Row::new(words.main_menu(), PauseChoice::MainMenu).about(words.about_leaving());
        Menu::new(words.paused(), Row::numbered([resume, leave]))
    }

    fn choose(&mut self, choice: PauseChoice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            PauseChoice::Resume => Nav::Back,
            PauseChoice::MainMenu => Nav::Replace(Route::MainMenu),
        }
    }

    /// The key that paused the game also resumes it.
    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        match menu_action(key, cx) {
            Some(Action::Pause) => Some(Nav::Back),
            _ => None,
        }
    }
}
