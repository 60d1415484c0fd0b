//! The difficulty dialog.

use super::common::{
    Context, Dialog, MenuScreen, Nav, Route, Start, custom_spec, default_spec, make_default,
    menu_action, menu_buttons,
};
use crate::config::{Action, DefaultLevel, Key, Level, LevelName};
use crate::widgets::KeyButton;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::text::right_aligned;

const MAKE_DEFAULT: Key = Key::letter('d');
const SWITCH_KIND: Key = Key::letter('g');

pub struct LevelMenu;

pub enum Choice {
    Level(Level),
    SwitchKind,
}

impl LevelMenu {
    /// The level last played is selected.
    pub fn open(cx: &Context) -> Dialog<Self> {
        let levels = &cx.settings().levels;
        let current = levels.name_of(cx.game().last_played.unwrap_or(default_spec(cx)));
        let row = levels.all().iter().position(|level| &level.name == current);
        Dialog::at_row(row.unwrap_or(0), Self)
    }
}

/// The levels as the dialog lists them. Custom has the size that its form would start from.
fn listed(cx: &Context) -> impl Iterator<Item = Level> {
    cx.settings()
        .levels
        .all()
        .iter()
        .map(|level| match level.name {
            LevelName::Custom => Level {
                name: LevelName::Custom,
                spec: custom_spec(cx),
            },
            _ => level.clone(),
        })
}

impl MenuScreen for LevelMenu {
    type Choice = Choice;

    fn menu(&self, cx: &Context) -> Menu<Choice> {
        let (words, settings) = (cx.words(), cx.settings());
        let row = |level: Level| {
            let is_default = settings.default_level == DefaultLevel::Named(level.name.clone())
                && level.spec == settings.default_spec(None);
            let label = match is_default {
                true => format!("{} ({})", level.name.label(&words), words.default_mark()),
                false => level.name.label(&words).into(),
            };
            let (size, density) = (
                words.spec(level.spec),
                words.percent_mines(level.spec.density()),
            );
            let about = match level.name {
                LevelName::Easy => words.about_easy(),
                LevelName::Normal => words.about_normal(),
                LevelName::Hard => words.about_hard(),
                LevelName::Expert => words.about_expert(),
                LevelName::Custom => words.about_custom(),
                LevelName::Own(_) => words.about_own_level(),
            };
            Row::new(label, Choice::Level(level))
                .detail(size + &right_aligned(&density, 14))
                .about(about)
        };
        let mut rows = Row::numbered(listed(cx).map(row));
        let kind = Row::new(words.setting_no_guess(), Choice::SwitchKind);
        rows.push(
            kind.detail(words.switch(settings.game.no_guess))
                .about(words.about_kinds()),
        );
        Menu::new(words.menu_difficulty(), rows)
    }

    fn choose(&mut self, choice: Choice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            Choice::Level(Level {
                name: LevelName::Custom,
                ..
            }) => Nav::Open(Route::Custom),
            Choice::Level(level) => Nav::Play(Start::Deal(level.spec)),
            Choice::SwitchKind => {
                cx.change_settings(|settings| settings.game.no_guess ^= true);
                Nav::Stay
            }
        }
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let level = listed(cx).nth(*selected);
        match (key.latin().small(), level) {
            (SWITCH_KIND, _) => Some(self.choose(Choice::SwitchKind, selected, cx)),
            (MAKE_DEFAULT, Some(level)) => {
                make_default(level, cx);
                Some(Nav::Stay)
            }
            _ => (menu_action(key, cx) == Some(Action::Levels)).then_some(Nav::Back),
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        menu_buttons(
            [
                KeyButton::new(SWITCH_KIND, cx.words().key_no_guess()),
                KeyButton::new(MAKE_DEFAULT, cx.words().key_default()),
            ],
            cx,
        )
    }
}
