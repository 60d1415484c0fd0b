//! A key press. Terminals report some keys in several ways, and `Key` makes those equal.

use std::fmt;

use crossterm::event::{KeyCode, KeyModifiers};

use crate::formats::text;
use crate::i18n::{Language, Words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Key {
    code: KeyCode,
    modifiers: KeyModifiers,
}

/// The letters of the Russian and Greek layouts, over the keys that a US keyboard has there.
const LAYOUTS: [(&str, &str); 2] = [
    (
        "йцукенгшщзхъфывапролджэячсмитьбюё",
        "qwertyuiop[]asdfghjkl;'zxcvbnm,.`",
    ),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
];

impl Key {
    pub const ENTER: Self = Self::plain(KeyCode::Enter);
    pub const ESC: Self = Self::plain(KeyCode::Esc);
    pub const BACKSPACE: Self = Self::plain(KeyCode::Backspace);
    pub const INTERRUPT: Self = Self {
        code: KeyCode::Char('c'),
        modifiers: KeyModifiers::CONTROL,
    };
    pub const SUSPEND: Self = Self {
        code: KeyCode::Char('z'),
        modifiers: KeyModifiers::CONTROL,
    };

    pub const fn plain(code: KeyCode) -> Self {
        Self {
            code,
            modifiers: KeyModifiers::NONE,
        }
    }

    pub const fn letter(character: char) -> Self {
        Self::plain(KeyCode::Char(character))
    }

    pub fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        // Windows reports AltGr as Ctrl+Alt.
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        // Windows reports Ctrl with the layout's own letter, where other terminals send Ctrl+C.
        let is_ctrl = modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let code = if is_ctrl {
            Self::plain(code).latin().code
        } else {
            code
        };
        match (code, modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char('h'), KeyModifiers::CONTROL) => Self::BACKSPACE,
            (KeyCode::Char('i'), KeyModifiers::CONTROL) => Self::plain(KeyCode::Tab),
            (KeyCode::Char('j' | 'm'), KeyModifiers::CONTROL) => Self::ENTER,
            (KeyCode::Char(typed), held) if held == alt_gr && !typed.is_ascii_alphabetic() => {
                Self::letter(typed)
            }
            // Shift is dropped, since the character is already the shifted one.
            (KeyCode::Char(typed), modifiers) => Self {
                code: KeyCode::Char(text::narrow(typed)),
                modifiers,
            },
            (KeyCode::BackTab, _) => Self {
                code: KeyCode::Tab,
                modifiers: KeyModifiers::SHIFT,
            },
            _ => Self { code, modifiers },
        }
    }

    /// Reads a name such as `x`, `f2` or `shift-h`. It refuses keys that terminals cannot send.
    pub fn from_name(name: &str) -> Option<Self> {
        let mut characters = name.chars();
        if let (Some(only), None) = (characters.next(), characters.next()) {
            let key = Self::new(KeyCode::Char(only), KeyModifiers::NONE).small();
            return (text::printable(name) == name).then_some(key);
        }
        let small = name.trim().to_ascii_lowercase();
        let (mut rest, mut modifiers) = (small.as_str(), KeyModifiers::NONE);
        while let Some((modifier, key)) = rest
            .split_once(['-', '+'])
            .filter(|(modifier, _)| !modifier.is_empty())
        {
            modifiers |= match modifier {
                "ctrl" => KeyModifiers::CONTROL,
                "shift" => KeyModifiers::SHIFT,
                _ => return None,
            };
            rest = key;
        }
        let code = match (code_named(rest)?, modifiers) {
            (KeyCode::Char(letter @ 'a'..='z'), KeyModifiers::SHIFT) => {
                KeyCode::Char(letter.to_ascii_uppercase())
            }
            (code, KeyModifiers::NONE)
            | (code @ KeyCode::Tab, KeyModifiers::SHIFT)
            | (code @ KeyCode::Char('a'..='z' | ' '), KeyModifiers::CONTROL) => code,
            (
                KeyCode::Char(_)
                | KeyCode::Enter
                | KeyCode::Esc
                | KeyCode::Tab
                | KeyCode::Backspace,
                _,
            ) => return None,
            (code, _) => code,
        };
        Some(Self::new(code, modifiers))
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

    /// The key as players call it: `Space`, `Shift+Left`, `H`.
    pub fn label(self, words: Words) -> String {
        let name: String = match self.code {
            KeyCode::Char(' ') => words.name_space().into(),
            KeyCode::Char(typed) => typed.into(),
            KeyCode::F(number) => format!("F{number}"),
            KeyCode::Enter => words.name_enter().into(),
            KeyCode::Backspace => words.name_backspace().into(),
            KeyCode::Left => words.name_left().into(),
            KeyCode::Down => words.name_down().into(),
            KeyCode::Up => words.name_up().into(),
            KeyCode::Right => words.name_right().into(),
            KeyCode::PageUp => words.name_page_up().into(),
            KeyCode::PageDown => words.name_page_down().into(),
            KeyCode::Delete => words.name_delete().into(),
            KeyCode::Insert => words.name_insert().into(),
            // Unlike crossterm's `Display`, the variants' names are the same on every platform.
            code => format!("{code:?}"),
        };
        let held = |modifier, prefix| {
            if self.modifiers.contains(modifier) {
                prefix
            } else {
                ""
            }
        };
        [
            held(KeyModifiers::CONTROL, "Ctrl+"),
            held(KeyModifiers::SHIFT, "Shift+"),
            &name,
        ]
        .concat()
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

    /// For a Russian or Greek letter, the key in the same place on a US keyboard.
    pub fn latin(self) -> Self {
        let mut pairs = LAYOUTS
            .iter()
            .flat_map(|(own, latin)| own.chars().zip(latin.chars()));
        let small = self.small().code;
        match pairs.find(|&(own, _)| small == KeyCode::Char(own)) {
            Some((_, latin)) if small == self.code => Self {
                code: KeyCode::Char(latin),
                ..self
            },
            Some((_, latin)) => Self {
                code: KeyCode::Char(latin.to_ascii_uppercase()),
                ..self
            },
            None => self,
        }
    }

    /// The same key, with a capital turned into its small letter.
    pub fn small(self) -> Self {
        match self.code {
            KeyCode::Char(typed) => Self {
                code: KeyCode::Char(typed.to_lowercase().next().unwrap_or(typed)),
                ..self
            },
            _ => self,
        }
    }
}

fn code_named(name: &str) -> Option<KeyCode> {
    Some(match (name, name.as_bytes()) {
        ("space", _) => KeyCode::Char(' '),
        ("enter" | "return", _) => KeyCode::Enter,
        ("esc" | "escape", _) => KeyCode::Esc,
        ("tab", _) => KeyCode::Tab,
        ("backtab", _) => KeyCode::BackTab,
        ("backspace", _) => KeyCode::Backspace,
        ("delete" | "del", _) => KeyCode::Delete,
        ("insert", _) => KeyCode::Insert,
        ("home", _) => KeyCode::Home,
        ("end", _) => KeyCode::End,
        ("pageup", _) => KeyCode::PageUp,
        ("pagedown", _) => KeyCode::PageDown,
        ("left", _) => KeyCode::Left,
        ("down", _) => KeyCode::Down,
        ("up", _) => KeyCode::Up,
        ("right", _) => KeyCode::Right,
        (_, &[only]) if only.is_ascii_graphic() => KeyCode::Char(only.into()),
        _ => KeyCode::F(
            name.strip_prefix('f')?
                .parse()
                .ok()
                .filter(|number| (1..=24).contains(number))?,
        ),
    })
}

/// The key's English label.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label(Words::new(Language::English)))
    }
}
