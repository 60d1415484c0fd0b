//! The list of key bindings, and the dialog that takes a new key.

use super::Choice;
use crate::app::dialog::{Dialog, Row};
use crate::app::{App, Effect, Notice, Tone};
use crate::config::{Action, Change, Direction, Key, Keyword, Reach};
use crate::i18n::Words;

impl App {
    pub(super) fn keys_dialog(&self) -> Dialog {
        let words = &self.look.words;
        let row = |&action| {
            Row::new(&label(action, words), Choice::Rebind(action)).detail(self.keys_of(&[action]))
        };
        Dialog::titled(words.help_keys_title(), Action::ALL.iter().map(row).collect())
    }

    pub(super) fn rebind_dialog(&self, action: Action) -> Dialog {
        let words = &self.look.words;
        let restore = Row::new(words.rebind_default(), Choice::DefaultKeys(action))
            .detail(Key::BACKSPACE.to_string());
        let note = Some(Notice::new(Tone::Plain, words.rebind_note(label(action, words))));
        Dialog { note, ..Dialog::titled(words.rebind_title(), vec![restore]) }
    }

    /// Whether the key was taken: every key is, but Esc.
    pub(super) fn on_rebind_key(&mut self, action: Action, key: Key) -> bool {
        match key {
            Key::ESC => return false,
            Key::BACKSPACE => self.restore_keys(action),
            _ if Key::from_name(&key.name()) == Some(key) => self.rebind(action, key),
            _ => self.warn(self.look.words.rebind_impossible().to_owned()),
        }
        true
    }

    fn rebind(&mut self, action: Action, key: Key) {
        let keymap = &mut self.settings.keymap;
        let loser = Action::ALL
            .iter()
            .copied()
            .find(|&other| other != action && keymap.keys(other).any(|held| held == key));
        // The file may not give one key to two actions, but a default gives way by itself.
        let rewritten = loser.filter(|_| keymap.chosen_for(key).is_some());
        keymap.bind(action, Some(vec![key]));
        let changes = rewritten
            .into_iter()
            .chain([action])
            .map(|changed| Change::keys(&self.settings, changed));
        self.effects.push(Effect::SaveSettings(changes.collect()));
        self.back();
        if let Some(loser) = loser {
            self.warn(self.look.words.rebind_taken(key, label(loser, &self.look.words)));
        }
    }

    pub(super) fn restore_keys(&mut self, action: Action) {
        self.settings.keymap.bind(action, None);
        self.effects.push(Effect::SaveSettings(vec![Change::default_keys(action)]));
        self.back();
    }
}

fn label(action: Action, words: &Words) -> String {
    let way = |direction| match direction {
        Direction::Left => words.action_left(),
        Direction::Down => words.action_down(),
        Direction::Up => words.action_up(),
        Direction::Right => words.action_right(),
    };
    String::from(match action {
        Action::Move(direction, Reach::One) => way(direction),
        Action::Move(direction, Reach::Five) => return words.action_five(way(direction)),
        Action::Move(direction, Reach::Edge) => return words.action_edge(way(direction)),
        Action::Next => words.action_next(),
        Action::Previous => words.action_previous(),
        Action::GoTo => words.action_go_to(),
        Action::Reveal => words.tool_reveal(),
        Action::Flag => words.tool_flag(),
        Action::Doubt => words.tool_doubt(),
        Action::Chord => words.action_chord(),
        Action::Tool => words.action_tool(),
        Action::Levels => words.menu_difficulty(),
        Action::NewBoard => words.action_new_board(),
        Action::Retry => words.action_retry(),
        Action::Pause => words.help_pause(),
        Action::Help => words.menu_help(),
        Action::Menu => words.main_menu(),
        Action::Quit => words.menu_quit(),
    })
}
