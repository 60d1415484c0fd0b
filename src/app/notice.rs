//! What the message line says.

use crate::config::Warning;
use crate::i18n::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Plain,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    pub(super) fn of_warnings(warnings: &[Warning], words: &Words) -> Option<Self> {
        let (first, others) = warnings.split_first()?;
        let mut text = first.describe(words);
        if !others.is_empty() {
            text = format!("{text} {}", words.more_warnings(others.len()));
        }
        Some(Self::new(Tone::Warning, text))
    }
}
