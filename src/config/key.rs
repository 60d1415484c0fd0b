//! One key press, in the one form that all terminals and the config agree on.

use std::fmt;

use crossterm::event::{KeyCode, KeyModifiers};

use crate::formats::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    pub const ENTER: Self = Self::plain(KeyCode::Enter);
    pub const ESC: Self = Self::plain(KeyCode::Esc);
    pub const BACKSPACE: Self = Self::plain(KeyCode::Backspace);
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const SUSPEND: Self = Self { code: KeyCode::Char('z'), modifiers: KeyModifiers::CONTROL };

    pub const fn plain(code: KeyCode) -> Self {
        Self { code, modifiers: KeyModifiers::NONE }
    }

    pub const fn letter(character: char) -> Self {
        Self::plain(KeyCode::Char(character))
    }

    pub fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        // Windows reports AltGr as Ctrl+Alt.
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match (code, modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Self::BACKSPACE,
            (KeyCode::Char('i'), KeyModifiers::CONTROL) => Self::plain(KeyCode::Tab),
            (KeyCode::Char('j' | 'm'), KeyModifiers::CONTROL) => Self::ENTER,
            (KeyCode::Char(typed), held) if held == alt_gr && !typed.is_ascii_alphabetic() => {
                Self::letter(typed)
            }
            // A character's case already tells of Shift.
            (KeyCode::Char(typed), modifiers) => {
                Self { code: KeyCode::Char(text::narrow(typed)), modifiers }
            }
            (KeyCode::BackTab, _) => Self { code: KeyCode::Tab, modifiers: KeyModifiers::SHIFT },
            _ => Self { code, modifiers },
        }
    }

    /// Reads a name such as `x`, `f2` or `shift-h`. `None` also for keys that terminals cannot send.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            let key = Self::new(KeyCode::Char(only), KeyModifiers::NONE).small();
            return (text::printable(name) == name).then_some(key);
        }
        let name =
            name.trim().to_ascii_lowercase().replace("ctrl+", "ctrl-").replace("shift+", "shift-");
        let parsed = crokey::parse(match name.as_str() {
            "escape" => "esc",
            "return" => "enter",
            name => name,
        });
        let crokey::KeyCombination { codes: crokey::OneToThree::One(code), modifiers } =
            parsed.ok()?
        else {
            return None;
        };
        let sendable = match (code, modifiers) {
            (KeyCode::Char(typed), _) if typed.is_control() => false,
            (_, KeyModifiers::NONE) | (KeyCode::Tab | KeyCode::BackTab, KeyModifiers::SHIFT) => {
                true
            }
            (KeyCode::Char(typed), KeyModifiers::SHIFT) => typed.is_ascii_alphabetic(),
            (KeyCode::Char(typed), KeyModifiers::CONTROL) => {
                typed.is_ascii_alphabetic() || typed == ' '
            }
            (
                KeyCode::Char(_)
                | KeyCode::Enter
                | KeyCode::Esc
                | KeyCode::Tab
                | KeyCode::Backspace,
                _,
            ) => false,
            _ => (KeyModifiers::SHIFT | KeyModifiers::CONTROL).contains(modifiers),
        };
        sendable.then(|| Self::new(code, modifiers))
    }

    /// The spelling that `from_name` reads.
    pub fn name(self) -> String {
        match self.code {
            KeyCode::Char(capital @ 'A'..='Z') => format!("shift-{}", capital.to_ascii_lowercase()),
            _ => self
                .to_string()
                .replace("Ctrl+", "ctrl-")
                .replace("Shift+", "shift-")
                .to_ascii_lowercase(),
        }
    }

    /// Ctrl+C and Ctrl+Z cannot be bound.
    pub fn is_fixed(self) -> bool {
        matches!(self, Self::INTERRUPT | Self::SUSPEND)
    }

    /// The key itself, if no modifier is held.
    pub fn bare(self) -> Option<KeyCode> {
        self.modifiers.is_empty().then_some(self.code)
    }

    /// The character that the key types, if any.
    pub fn typed(self) -> Option<char> {
        self.bare()?.as_char()
    }

    /// The same key without Caps Lock.
    pub fn small(self) -> Self {
        match self.code {
            KeyCode::Char(typed) => {
                Self { code: KeyCode::Char(typed.to_lowercase().next().unwrap_or(typed)), ..self }
            }
            _ => self,
        }
    }
}

/// The key as a keyboard labels it: `Space`, `Shift+Left`, `H`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (modifier, prefix) in
            [(KeyModifiers::CONTROL, "Ctrl+"), (KeyModifiers::SHIFT, "Shift+")]
        {
            if self.modifiers.contains(modifier) {
                f.write_str(prefix)?;
            }
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("Space"),
            KeyCode::Char(typed) => write!(f, "{typed}"),
            KeyCode::F(number) => write!(f, "F{number}"),
            // Unlike crossterm's `Display`, the variants' names are the same on every platform.
            code => write!(f, "{code:?}"),
        }
    }
}
