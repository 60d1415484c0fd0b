//! The pause dialog. It hides the board while the clock is stopped.

use super::common::{Context, MenuScreen, Nav, Route, menu_action};
use crate::config::{Action, Key};
use crate::widgets::menu::{Menu, Row};

pub struct PauseMenu;

pub enum Choice {
    Resume,
    MainMenu,
}

impl MenuScreen for PauseMenu {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let words = cx.words();
        let time = cx
            .settings()
            .game
            .show_clock
            .then(|| cx.game().clock().elapsed().on_clock());
        let rows = [
            Row::new(words.resume(), Choice::Resume)
                .detail(time.unwrap_or_default())
                .about(words.about_resume()),
            Row::new(words.main_menu(), Choice::MainMenu).about(words.about_leaving()),
        ];
        Menu::new(words.paused(), Row::numbered(rows))
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, _: &mut Context) -> Nav {
        match choice {
            Choice::Resume => Nav::Back,
            Choice::MainMenu => Nav::Replace(Route::MainMenu),
        }
    }

    fn own_key(&mut self, key: Key, _: &mut usize, cx: &mut Context) -> Option<Nav> {
        (menu_action(key, cx) == Some(Action::Pause)).then_some(Nav::Back)
    }
}
