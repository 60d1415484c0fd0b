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
        if std::mem::take(&mut self.replacing) {
            self.text.clear();
        }
        if self.text.len() < LONGEST {
            // Only ASCII can be valid in a field, and every terminal can show it.
            let character = text::narrow(character);
            self.text.push(match character {
                _ if character.is_ascii_graphic() => character,
                _ if character.is_whitespace() => ' ',
                _ => '?',
            });
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        pasted
            .trim()
            .chars()
            .take(LONGEST)
            .for_each(|character| self.insert(character));
    }

    pub fn backspace(&mut self) {
        self.replacing = false;
        self.text.pop();
    }
}
