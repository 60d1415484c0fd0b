//! The difficulty dialog.

use super::{Choice, Page};
use crate::app::App;
use crate::app::dialog::{Dialog, Row};
use crate::config::{Level, LevelName};

impl App {
    pub(super) fn open_levels(&mut self) {
        let levels = &self.settings.levels;
        let current = levels.name_of(self.last_played.unwrap_or(self.settings.default_spec(None)));
        self.open_page(
            Page::Levels,
            levels.all().iter().position(|level| &level.name == current).unwrap_or(0),
        );
    }

    pub(super) fn levels_dialog(&self) -> Dialog {
        let words = &self.look.words;
        let row = |level: &Level| {
            let detail = match level.name {
                LevelName::Custom => words.any_size().into(),
                _ => words.spec(level.spec),
            };
            Row::new(level.name.label(words), Choice::Level(level.name.clone())).detail(detail)
        };
        Dialog::titled(
            words.menu_difficulty(),
            Row::numbered(self.settings.levels.all().iter().map(row)),
        )
    }
}
