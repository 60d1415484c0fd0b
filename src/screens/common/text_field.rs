//! A short line of typed text.

use crate::formats::text;

const LONGEST: usize = 12;

#[derive(Debug, Default)]
pub struct TextField {
    text: String,
    /// Whether the next character replaces the text, as if it were selected.
    replacing: bool,
}

impl TextField {
    pub fn holding(value: impl ToString) -> Self {
        Self {
            text: value.to_string(),
            replacing: true,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn select_all(&mut self) {
        self.replacing = true;
    }

    pub fn insert(&mut self, character: char) {
        if self.replacing {
            self.replacing = false;
            self.text.clear();
        }
        if self.text.len() < LONGEST {
            self.text.push(as_ascii(character));
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        for character in pasted.trim().chars().take(LONGEST) {
            self.insert(character);
        }
    }

    pub fn backspace(&mut self) {
        self.replacing = false;
        self.text.pop();
    }
}

/// Only ASCII can be valid in a field, and every terminal can show it.
fn as_ascii(character: char) -> char {
    let character = text::narrow(character);
    if character.is_ascii_graphic() {
        character
    } else if character.is_whitespace() {
        ' '
    } else {
        '?'
    }
}
