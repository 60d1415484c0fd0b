//! The main menu.

use super::{Choice, Screen};
use crate::app::dialog::{Dialog, Heading, Row};
use crate::app::{App, Notice, Tone};
use crate::config::LevelName;
use crate::engine::Spec;

impl App {
    pub(super) fn open_main_menu(&mut self) {
        self.show_board();
        self.open(Screen::main_menu());
        self.look_for_stored_game();
    }

    pub(super) fn play_default_level(&mut self) {
        self.replace_stored_game();
        self.deal(self.settings.default_spec(self.last_played));
    }

    pub(super) fn main_menu(&self) -> Dialog {
        let words = &self.look.words;
        let unfinished = self.continuable().map(|(spec, clock)| {
            let clock = self.settings.game.show_clock.then(|| clock.on_clock());
            let detail =
                [self.short_name(spec)].into_iter().chain(clock).collect::<Vec<_>>().join("  ");
            // Its digit is its own, so that the others never shift.
            Row {
                digit: Some('9'),
                ..Row::new(words.menu_continue(), Choice::Continue).detail(detail)
            }
        });
        let default_level = self.short_name(self.settings.default_spec(self.last_played));
        let items = [
            Row::new(words.menu_play(), Choice::Play).detail(default_level),
            Row::new(words.menu_difficulty(), Choice::Levels),
            Row::new(words.menu_daily(), Choice::Daily).detail(self.today().to_string()),
            Row::new(words.menu_statistics(), Choice::Statistics),
            Row::new(words.menu_settings(), Choice::Settings),
            Row::new(words.menu_help(), Choice::Help),
        ];
        let mut rows: Vec<Row> = unfinished.into_iter().chain(Row::numbered(items)).collect();
        rows.push(Row { digit: Some('0'), ..Row::new(words.menu_quit(), Choice::Quit) });
        Dialog {
            heading: Heading::Logo,
            rows,
            note: Some(Notice::new(Tone::Quiet, words.paste_a_code())),
            buttons: Vec::new(),
        }
    }

    /// A level's name, or the figures of a board that has none.
    pub(super) fn short_name(&self, spec: Spec) -> String {
        match self.settings.levels.name_of(spec) {
            LevelName::Custom => self.look.words.spec(spec),
            name => name.label(&self.look.words).into(),
        }
    }
}
