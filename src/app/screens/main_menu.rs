//! The main menu.

use super::{Choice, Page};
use crate::app::App;
use crate::app::dialog::{Dialog, Heading, Row};
use crate::engine::Spec;

impl App {
    pub(super) fn open_main_menu(&mut self) {
        self.show_board();
        let rows = self.main_menu().rows;
        self.open_page(
            Page::MainMenu,
            rows.iter().position(|row| row.choice == Choice::Continue).unwrap_or(0),
        );
    }

    pub(super) fn main_menu(&self) -> Dialog {
        let words = &self.look.words;
        let unfinished = self.table.is_under_way().then(|| {
            let detail = format!(
                "{}  {}",
                self.short_name(self.table.game().spec()),
                self.table.clock.elapsed().on_clock()
            );
            Row::new(words.menu_continue(), Choice::Continue).detail(detail)
        });
        let default_level = self.short_name(self.settings.default_spec(self.last_played));
        let items = [
            Some(Row::new(words.menu_play(), Choice::Play).detail(default_level)),
            unfinished,
            Some(Row::new(words.menu_difficulty(), Choice::Levels)),
            Some(Row::new(words.menu_help(), Choice::Help)),
        ];
        let mut rows = Row::numbered(items.into_iter().flatten());
        rows.push(Row { digit: Some('0'), ..Row::new(words.menu_quit(), Choice::Quit) });
        Dialog { heading: Heading::Logo, rows, note: None, buttons: Vec::new() }
    }

    /// A level's name, or the figures of a board that has none.
    fn short_name(&self, spec: Spec) -> String {
        match self.settings.levels.name_of(spec) {
            crate::config::LevelName::Custom => self.look.words.spec(spec),
            name => name.label(&self.look.words).into(),
        }
    }
}
