//! The difficulty dialog.

use super::{Choice, Page};
use crate::app::dialog::{Dialog, Row};
use crate::app::layout::Button;
use crate::app::{App, Effect, Notice, Order, Tone};
use crate::config::{DefaultLevel, Edit, Key, Level, LevelName, Setting};

const MAKE_DEFAULT: Key = Key::letter('d');
const SWITCH_KIND: Key = Key::letter('g');

impl App {
    pub(super) fn open_levels(&mut self) {
        let levels = &self.settings.levels;
        let current = levels.name_of(self.last_played.unwrap_or(self.settings.default_spec(None)));
        self.open_page(
            Page::Levels,
            levels.all().iter().position(|level| &level.name == current).unwrap_or(0),
        );
    }

    /// The levels as the dialog lists them: Custom has the size that its form would start from.
    fn listed_levels(&self) -> impl Iterator<Item = Level> {
        self.settings.levels.all().iter().map(|level| match level.name {
            LevelName::Custom => Level { name: LevelName::Custom, spec: self.custom_spec() },
            _ => level.clone(),
        })
    }

    pub(super) fn levels_dialog(&self) -> Dialog {
        let words = &self.look.words;
        let row = |Level { name, spec }| {
            let is_default = self.settings.default_level == DefaultLevel::Named(name.clone())
                && spec == self.settings.default_spec(None);
            let label = match is_default {
                true => format!("{} ({})", name.label(words), words.default_mark()),
                false => name.label(words).into(),
            };
            Row::new(&label, Choice::Level(name)).detail(words.spec(spec))
        };
        let mut rows = Row::numbered(self.listed_levels().map(row));
        rows.push(
            Row::new(words.setting_no_guess(), Choice::Setting(Setting::NoGuess))
                .detail(self.value_label(Setting::NoGuess)),
        );
        let buttons = vec![
            Button::new(SWITCH_KIND, words.key_no_guess()),
            Button::new(MAKE_DEFAULT, words.key_default()),
        ];
        let note =
            self.settings.game.no_guess.then(|| Notice::new(Tone::Quiet, words.about_no_guess()));
        Dialog { buttons, note, ..Dialog::titled(words.menu_difficulty(), rows) }
    }

    /// Whether the key is one of this dialog's own.
    pub(super) fn on_levels_key(&mut self, selected: usize, key: Key) -> bool {
        let level = self.listed_levels().nth(selected);
        match (key.small(), level) {
            (SWITCH_KIND, _) => self.step_setting(Setting::NoGuess, Order::Forward),
            (MAKE_DEFAULT, Some(level)) => self.make_default(level),
            _ => return false,
        }
        true
    }

    pub(super) fn make_default(&mut self, level: Level) {
        let words = &self.look.words;
        self.notice = Some(Notice::new(
            Tone::Good,
            words.now_default(level.name.label(words), words.spec(level.spec)),
        ));
        self.settings.default_level = DefaultLevel::Named(level.name.clone());
        let mut changes = vec![Edit::setting(&self.settings, Setting::DefaultLevel)];
        if level.name == LevelName::Custom {
            changes.extend(Edit::level(&level));
            self.settings.levels.set(level);
        }
        self.effects.push(Effect::SaveSettings(changes));
    }
}
