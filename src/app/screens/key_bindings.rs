//! The list of key bindings, and the dialogs that change one.

use super::Choice;
use crate::app::dialog::{Dialog, Row};
use crate::app::{App, Effect, Notice, Tone};
use crate::config::{Action, Direction, Edit, Key, Keymap, Keyword, Reach};
use crate::i18n::Words;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub action: Action,
    keys: Vec<Key>,
}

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
        let kept = self.settings.keymap.keys(action).take(Keymap::MOST_KEYS - 1).collect();
        let rows = Row::numbered([
            Row::new(words.rebind_add(), Choice::AwaitKey(Binding { action, keys: kept })),
            Row::new(
                words.rebind_replace(),
                Choice::AwaitKey(Binding { action, keys: Vec::new() }),
            ),
            Row::new(words.rebind_clear(), Choice::Bind(Binding { action, keys: Vec::new() })),
            Row::new(
                words.rebind_default(),
                Choice::Bind(Binding { action, keys: action.default_keys().collect() }),
            ),
        ]);
        Dialog {
            note: Some(Notice::new(Tone::Plain, self.keys_of(&[action]))),
            ..Dialog::titled(&label(action, words), rows)
        }
    }

    pub(super) fn await_key_dialog(&self, action: Action) -> Dialog {
        let words = &self.look.words;
        Dialog::titled(&label(action, words), vec![Row::new(words.rebind_prompt(), Choice::Back)])
    }

    /// Whether the key was taken: every key is, but Esc.
    pub(super) fn on_awaited_key(&mut self, mut binding: Binding, key: Key) -> bool {
        if key == Key::ESC {
            return false;
        }
        if Key::from_name(&key.name()) == Some(key) {
            binding.keys.retain(|&kept| kept != key);
            binding.keys.push(key);
            self.back();
            self.bind(binding);
        } else {
            self.warn(self.look.words.rebind_impossible().to_owned());
        }
        true
    }

    pub(super) fn bind(&mut self, Binding { action, keys }: Binding) {
        let keymap = &mut self.settings.keymap;
        let holder = |&key: &Key| {
            Some((
                key,
                Action::ALL
                    .iter()
                    .copied()
                    .find(|&other| other != action && keymap.keys(other).any(|held| held == key))?,
            ))
        };
        let taken = keys.iter().find_map(holder);
        // The file may not give one key to two actions, but a default gives way by itself.
        let mut changed: Vec<Action> =
            keys.iter().filter_map(|&key| keymap.chosen_for(key)).collect();
        changed.push(action);
        keymap.bind(action, keys);
        self.effects.push(Effect::SaveSettings(
            changed.into_iter().map(|action| Edit::keys(&self.settings, action)).collect(),
        ));
        self.back();
        if let Some((key, loser)) = taken {
            self.warn(self.look.words.rebind_taken(key, label(loser, &self.look.words)));
        }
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
        Action::Hint => words.action_hint(),
        Action::Odds => words.action_odds(),
        Action::Undo => words.action_undo(),
        Action::Review => words.action_review(),
        Action::Share => words.share_title(),
        Action::Help => words.menu_help(),
        Action::Menu => words.main_menu(),
        Action::Quit => words.menu_quit(),
    })
}
