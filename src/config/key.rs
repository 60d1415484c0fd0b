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

/// Windows reports AltGr as Ctrl+Alt.
const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

const LAST_FUNCTION_KEY: u8 = 24;

/// The letters of the Russian and Greek layouts, each paired with what a US keyboard has in the
/// same places.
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
    /// The byte that may end a terminal's reply reads as Ctrl+G.
    pub const BELL: Self = Self {
        code: KeyCode::Char('g'),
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
        match code {
            // Shift is dropped, since the character is already the shifted one.
            KeyCode::Char(typed) => Self::of_character(typed, modifiers - KeyModifiers::SHIFT),
            KeyCode::BackTab => Self {
                code: KeyCode::Tab,
                modifiers: KeyModifiers::SHIFT,
            },
            _ => Self { code, modifiers },
        }
    }

    fn of_character(typed: char, modifiers: KeyModifiers) -> Self {
        if modifiers == KeyModifiers::CONTROL {
            return Self::with_control(typed);
        }
        if modifiers == ALT_GR && !typed.is_ascii_alphabetic() {
            return Self::letter(typed);
        }
        Self {
            code: KeyCode::Char(text::narrow(typed)),
            modifiers,
        }
    }

    fn with_control(typed: char) -> Self {
        // Windows reports Ctrl with the layout's own letter, where other terminals send Ctrl+C.
        match latin_in_place_of(typed) {
            // A terminal sends the same bytes for these as for the keys that they become.
            'h' => Self::BACKSPACE,
            'i' => Self::plain(KeyCode::Tab),
            'j' | 'm' => Self::ENTER,
            other => Self {
                code: KeyCode::Char(text::narrow(other)),
                modifiers: KeyModifiers::CONTROL,
            },
        }
    }

    /// Reads a name such as `x`, `f2` or `shift-h`. It refuses keys that terminals cannot send.
    pub fn from_name(name: &str) -> Option<Self> {
        if let Ok(only) = name.parse::<char>() {
            let is_printable = text::printable(name) == name;
            let key = Self::new(KeyCode::Char(only), KeyModifiers::NONE);
            return is_printable.then_some(key.small());
        }

        let name = name.trim().to_ascii_lowercase();
        let (modifiers, rest) = split_modifiers(&name)?;
        let code = code_named(rest)?;
        if let KeyCode::Char(letter @ 'a'..='z') = code
            && modifiers == KeyModifiers::SHIFT
        {
            return Some(Self::letter(letter.to_ascii_uppercase()));
        }
        if !can_be_sent(code, modifiers) {
            return None;
        }
        Some(Self::new(code, modifiers))
    }

    /// The spelling that `from_name` reads.
    pub fn name(self) -> String {
        if let KeyCode::Char(capital @ 'A'..='Z') = self.code {
            return format!("shift-{}", capital.to_ascii_lowercase());
        }
        let english_label = self.to_string();
        english_label
            .replace("Ctrl+", "ctrl-")
            .replace("Shift+", "shift-")
            .to_ascii_lowercase()
    }

    /// The key as players call it: `Space`, `Shift+Left`, `H`.
    pub fn label(self, words: Words) -> String {
        let mut label = String::new();
        if self.modifiers.contains(KeyModifiers::CONTROL) {
            label.push_str("Ctrl+");
        }
        if self.modifiers.contains(KeyModifiers::SHIFT) {
            label.push_str("Shift+");
        }
        label + &code_label(self.code, words)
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

    /// The character of a key that is pressed with Alt, which terminals send after an ESC.
    pub fn typed_with_alt(self) -> Option<char> {
        if self.modifiers == KeyModifiers::ALT {
            self.code.as_char()
        } else {
            None
        }
    }

    /// Whether this is a letter outside ASCII that has no Latin key in its place.
    pub fn is_foreign_letter(self) -> bool {
        let typed = self.latin().typed();
        typed.is_some_and(|letter| letter.is_alphabetic() && !letter.is_ascii())
    }

    /// For a Russian or Greek letter, the key in the same place on a US keyboard.
    pub fn latin(self) -> Self {
        self.map_character(latin_in_place_of)
    }

    /// The same key, with a capital turned into its small letter.
    pub fn small(self) -> Self {
        self.map_character(small_letter)
    }

    fn map_character(self, change: fn(char) -> char) -> Self {
        let KeyCode::Char(typed) = self.code else {
            return self;
        };
        Self {
            code: KeyCode::Char(change(typed)),
            ..self
        }
    }
}

fn small_letter(typed: char) -> char {
    typed.to_lowercase().next().unwrap_or(typed)
}

/// A capital gives a capital. A character that is not in `LAYOUTS` stays as it is.
fn latin_in_place_of(typed: char) -> char {
    let small = small_letter(typed);
    let mut pairs = LAYOUTS
        .iter()
        .flat_map(|(own, latin)| own.chars().zip(latin.chars()));
    let Some((_, latin)) = pairs.find(|&(own, _)| own == small) else {
        return typed;
    };

    if typed == small {
        latin
    } else {
        latin.to_ascii_uppercase()
    }
}

/// Splits `ctrl-shift-left` into its modifiers and `left`. An unknown modifier gives `None`.
fn split_modifiers(name: &str) -> Option<(KeyModifiers, &str)> {
    let mut modifiers = KeyModifiers::NONE;
    let mut rest = name;
    while let Some((prefix, after)) = rest.split_once(['-', '+']) {
        match prefix {
            "ctrl" => modifiers |= KeyModifiers::CONTROL,
            "shift" => modifiers |= KeyModifiers::SHIFT,
            // With nothing before it, the `-` or `+` is the key itself.
            "" => break,
            _ => return None,
        }
        rest = after;
    }
    Some((modifiers, rest))
}

/// Whether terminals have a way to say that these modifiers were held with this key.
fn can_be_sent(code: KeyCode, modifiers: KeyModifiers) -> bool {
    if modifiers.is_empty() {
        return true;
    }
    match code {
        KeyCode::Tab => modifiers == KeyModifiers::SHIFT,
        KeyCode::Char('a'..='z' | ' ') => modifiers == KeyModifiers::CONTROL,
        KeyCode::Char(_) | KeyCode::Enter | KeyCode::Esc | KeyCode::Backspace => false,
        _ => true,
    }
}

fn code_named(name: &str) -> Option<KeyCode> {
    if let Ok(only) = name.parse::<char>()
        && only.is_ascii_graphic()
    {
        return Some(KeyCode::Char(only));
    }

    let code = match name {
        "space" => KeyCode::Char(' '),
        "enter" | "return" => KeyCode::Enter,
        "esc" | "escape" => KeyCode::Esc,
        "tab" => KeyCode::Tab,
        "backtab" => KeyCode::BackTab,
        "backspace" => KeyCode::Backspace,
        "delete" | "del" => KeyCode::Delete,
        "insert" => KeyCode::Insert,
        "home" => KeyCode::Home,
        "end" => KeyCode::End,
        "pageup" => KeyCode::PageUp,
        "pagedown" => KeyCode::PageDown,
        "left" => KeyCode::Left,
        "down" => KeyCode::Down,
        "up" => KeyCode::Up,
        "right" => KeyCode::Right,
        _ => function_key_named(name)?,
    };
    Some(code)
}

fn function_key_named(name: &str) -> Option<KeyCode> {
    let number = name.strip_prefix('f')?.parse().ok()?;
    let exists = (1..=LAST_FUNCTION_KEY).contains(&number);
    exists.then_some(KeyCode::F(number))
}

fn code_label(code: KeyCode, words: Words) -> String {
    match code {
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
    }
}

/// The key's English label.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.label(Words::new(Language::English)))
    }
}
