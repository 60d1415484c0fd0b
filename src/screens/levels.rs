//! The difficulty dialog.

use strum::VariantArray;

use super::common::{
    Context, Dialog, MenuScreen, Nav, Route, Start, custom_spec, default_spec, make_default,
    menu_action, menu_buttons,
};
use crate::config::{Action, DefaultLevel, Key, Level, LevelName};
use crate::generate::BoardKind;
use crate::widgets::menu::{Menu, Row};
use crate::widgets::text::right_aligned;
use crate::widgets::{KeyButton, Tone, Way};

const MAKE_DEFAULT: Key = Key::letter('d');
const NEXT_KIND: Key = Key::letter('g');
const DENSITY_WIDTH: u16 = 14;

pub struct LevelMenu;

pub enum LevelChoice {
    Level(Level),
    Kind,
}

impl LevelMenu {
    /// The level last played is selected.
    pub fn open(cx: &Context) -> Dialog<Self> {
        let levels = &cx.settings().levels;
        let spec = cx.game().last_played.unwrap_or(default_spec(cx));
        let current = levels.name_of(spec);
        let row = levels.all().iter().position(|level| &level.name == current);
        Dialog::at_row(row.unwrap_or(0), Self)
    }
}

/// The levels as the dialog lists them. Custom has the size that its form would start from.
fn listed_levels(cx: &Context) -> Vec<Level> {
    let mut levels = cx.settings().levels.all().to_vec();
    for level in &mut levels {
        if level.name == LevelName::Custom {
            level.spec = custom_spec(cx);
        }
    }
    levels
}

fn level_row(level: Level, cx: &Context) -> Row<LevelChoice> {
    let words = cx.words();
    let name = level.name.label(&words);
    let label = if is_default(&level, cx) {
        format!("{name} ({})", words.default_mark())
    } else {
        name.to_owned()
    };
    let size = words.spec(level.spec);
    let density = words.percent_mines(level.spec.density());
    let about = match level.name {
        LevelName::Easy => words.about_easy(),
        LevelName::Normal => words.about_normal(),
        LevelName::Hard => words.about_hard(),
        LevelName::Expert => words.about_expert(),
        LevelName::Custom => words.about_custom(),
        LevelName::Own(_) => words.about_own_level(),
    };
    Row::new(label, LevelChoice::Level(level))
        .detail(size + &right_aligned(&density, DENSITY_WIDTH))
        .about(about)
}

fn kind_row(cx: &Context) -> Row<LevelChoice> {
    let words = cx.words();
    let kind = cx.settings().game.kind;
    Row::new(words.row_kind(), LevelChoice::Kind)
        .value(words.kind(kind))
        .about(words.promise(kind))
}

fn step_kind(way: Way, cx: &mut Context) {
    let kinds = BoardKind::VARIANTS;
    let current = cx.settings().game.kind;
    let index = kinds.iter().position(|&kind| kind == current).unwrap_or(0);
    let next = kinds[way.around(index, kinds.len())];
    cx.change_settings(|settings| settings.game.kind = next);
}

/// The size is compared too, because Custom may be listed with a size that is not the saved one.
fn is_default(level: &Level, cx: &Context) -> bool {
    let settings = cx.settings();
    settings.default_level == DefaultLevel::Named(level.name.clone())
        && level.spec == settings.default_spec(None)
}

impl MenuScreen for LevelMenu {
    type Choice = LevelChoice;

    fn menu(&self, cx: &Context) -> Menu<LevelChoice> {
        let words = cx.words();
        let levels = listed_levels(cx).into_iter();
        let mut rows = Row::numbered(levels.map(|level| level_row(level, cx)));

        rows.push(kind_row(cx));
        Menu::new(words.menu_difficulty(), rows)
    }

    fn choose(&mut self, choice: LevelChoice, _: &mut usize, cx: &mut Context) -> Nav {
        match choice {
            LevelChoice::Level(level) if level.name == LevelName::Custom => {
                Nav::Open(Route::Custom)
            }
            LevelChoice::Level(level) => Nav::Play(Start::Deal(level.spec)),
            LevelChoice::Kind => {
                step_kind(Way::Forward, cx);
                Nav::Stay
            }
        }
    }

    fn change(&mut self, _: LevelChoice, way: Way, cx: &mut Context) {
        step_kind(way, cx);
    }

    fn own_key(&mut self, key: Key, selected: &mut usize, cx: &mut Context) -> Option<Nav> {
        let letter = key.latin().small();
        if letter == NEXT_KIND {
            step_kind(Way::Forward, cx);
            // The level stays selected, and a low window may not show the kind's row.
            let kind = cx.settings().game.kind;
            cx.say(Tone::Plain, cx.words().named_promise(kind));
            return Some(Nav::Stay);
        }
        if letter == MAKE_DEFAULT
            && let Some(level) = listed_levels(cx).get(*selected)
        {
            make_default(level.clone(), cx);
            return Some(Nav::Stay);
        }
        // The key that opened the dialog closes it too.
        match menu_action(key, cx) {
            Some(Action::Levels) => Some(Nav::Back),
            _ => None,
        }
    }

    fn keys(&self, cx: &Context) -> Vec<KeyButton> {
        let own = [
            KeyButton::new(NEXT_KIND, cx.words().key_kind()),
            KeyButton::new(MAKE_DEFAULT, cx.words().key_default()),
        ];
        menu_buttons(own, cx)
    }
}
