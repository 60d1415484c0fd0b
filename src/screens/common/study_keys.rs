//! What keys mean in Study.
//!
//! The keys that type a square are fixed. Every command always has a key, whatever the keymap says,
//! since its button works by pressing that key.

use crossterm::event::KeyCode;
use strum::VariantArray;

use super::context::Context;
use super::keys::menu_action;
use crate::config::{Action, Key};
use crate::formats::text;
use crate::study::Square;
use crate::widgets::KeyButton;

/// Each command has a function key to fall back on, counted from this one.
const FIRST_SPARE_KEY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum StudyCommand {
    Why,
    Answers,
    Undo,
    Copy,
    Redo,
    Clear,
    Crop,
    ToggleSide,
    MineCount,
    /// Takes up what the screen offers: another mine count, or trusting the flags.
    Accept,
}

impl StudyCommand {
    pub fn of_key(key: Key, cx: &Context) -> Option<Self> {
        let action = menu_action(key, cx);
        let mut commands = Self::VARIANTS.iter().copied();
        commands.find(|command| {
            let is_own_key = key == command.key(cx);
            let is_same_letter = is_unused(action) && key.latin().small() == command.key(cx);
            is_own_key || is_same_letter || (action.is_some() && action == command.action())
        })
    }

    /// The key of the board's action that means the same, or else a letter that is free.
    pub fn key(self, cx: &Context) -> Key {
        if let Some(action) = self.action()
            && let Some(key) = cx.settings().keymap.keys(action).find(|&key| !edits(key))
            && menu_action(key, cx) == Some(action)
        {
            return key;
        }
        let letter = Key::letter(self.letter());
        if is_unused(menu_action(letter, cx)) {
            letter
        } else {
            Key::plain(KeyCode::F(FIRST_SPARE_KEY + self as u8))
        }
    }

    pub fn key_name(self, cx: &Context) -> String {
        self.key(cx).label(cx.words())
    }

    pub fn button(self, label: &'static str, cx: &Context) -> KeyButton {
        KeyButton::new(self.key(cx), label)
    }

    fn action(self) -> Option<Action> {
        match self {
            Self::Why => Some(Action::Hint),
            Self::Answers => Some(Action::Odds),
            Self::Undo => Some(Action::Undo),
            Self::Copy => Some(Action::Share),
            _ => None,
        }
    }

    fn letter(self) -> char {
        match self {
            Self::Why => 't',
            Self::Answers => 'o',
            Self::Undo => 'u',
            Self::Copy => 's',
            Self::Redo => 'r',
            Self::Clear => 'n',
            Self::Crop => 'c',
            Self::ToggleSide => 'w',
            Self::MineCount => 'm',
            Self::Accept => 'y',
        }
    }
}

/// Whether a key with this meaning on the board is free to mean something else here.
fn is_unused(action: Option<Action>) -> bool {
    use Action::{Chord, Doubt, Levels, NewBoard, Pause, Retry, Reveal, Review, Tool};
    matches!(
        action,
        None | Some(Reveal | Doubt | Chord | Tool | Levels | NewBoard | Retry | Pause | Review)
    )
}

/// The character of a key, as it would be without a Chinese input method.
pub fn plain_character(key: Key) -> Option<char> {
    match key.typed()? {
        '。' => Some('.'),
        typed => Some(text::narrow(typed)),
    }
}

fn edits(key: Key) -> bool {
    fixed_square(key).is_some() || matches!(plain_character(key), Some('+' | '-'))
}

/// A number pad can type a whole position, whether its decimal sign is a point or a comma.
fn fixed_square(key: Key) -> Option<Square> {
    match plain_character(key)? {
        digit @ '0'..='8' => Some(Square::Number(digit as u8 - b'0')),
        ' ' => Some(Square::Number(0)),
        '.' | ',' => Some(Square::Covered),
        '*' => Some(Square::Flagged),
        _ => None,
    }
}

/// The square that a key types. Signs that people also write are taken where they are not bound.
pub fn typed_square(key: Key, cx: &Context) -> Option<Square> {
    if let Some(square) = fixed_square(key) {
        return Some(square);
    }
    match (menu_action(key, cx), plain_character(key.latin().small())) {
        (Some(Action::Flag), _) | (None, Some('f')) => Some(Square::Flagged),
        (None, Some('x' | '#')) => Some(Square::Covered),
        _ => None,
    }
}

/// The key that the screen names for typing a flag.
pub fn flag_key(cx: &Context) -> Key {
    let mut keys = cx.settings().keymap.keys(Action::Flag);
    let types_flag = |&key: &Key| typed_square(key, cx) == Some(Square::Flagged);
    keys.find(types_flag).unwrap_or(Key::letter('*'))
}
